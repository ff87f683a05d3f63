// Watches a page's other scripts, and names the cause when one can't run. It keeps to ES5.

import { isTooOld, notify, sayTooOld, t, whenParsed } from "./notice";

function fileName(url: string): string {
  return /^data:/.test(url) ? document.title : url.replace(/[?#].*/, "").replace(/.*\//, "");
}

function sayWebPage(url: string): void {
  notify(
    t("A web page arrived in place of {file}.", { file: fileName(url) }),
    t("A network filter or a sign-in page may be in the way."),
  );
}

function explain(url: string, answer: XMLHttpRequest): void {
  var file = fileName(url);
  var type = (answer.getResponseHeader("Content-Type") || "").split(";")[0];
  if (answer.status >= 400) {
    notify(
      t("The server answered {status} for {file}.", { status: answer.status, file: file }),
      t("The file is missing, or a filter blocks it."),
    );
  } else if (/^\s*</.test(answer.responseText)) {
    sayWebPage(url);
  } else if (answer.status && !/(java|ecma)script/i.test(type)) {
    notify(
      t("The browser refused {file}, because the server sent it with the MIME type “{type}”.", {
        file: file,
        type: type,
      }),
      t("Whoever runs the server must make it send scripts as “text/javascript”."),
    );
  } else {
    notify(
      t("The file {file} could not be downloaded.", { file: file }),
      t("Check the connection, then try again."),
    );
  }
}

/** A browser never says why a script failed to load, so ask for the file again and look. */
function investigate(url: string): void {
  var request = new XMLHttpRequest();
  request.onloadend = () => whenParsed(() => explain(url, request));
  request.open("GET", url);
  request.send();
}

function onError(event: ErrorEvent): void {
  var script = event.target;
  if (script instanceof HTMLScriptElement) {
    if (!script.hasAttribute("data-optional")) investigate(script.src);
  } else if (isUnreadable(event)) {
    if (/['"]<['"]/.test(event.message)) whenParsed(() => sayWebPage(event.filename));
    else sayTooOld();
  }
}

/** Whether one of the page's own script files could not be parsed. */
function isUnreadable(event: ErrorEvent): boolean {
  var isFile = (script: HTMLScriptElement) => script.src === event.filename;
  return (
    event.error instanceof SyntaxError &&
    !/JSON/.test(event.message) &&
    Array.prototype.some.call(document.scripts, isFile)
  );
}

/** PyScript brings Pyodide in by `import()`, which fails with no event on any element. */
function onRejection(event: PromiseRejectionEvent): void {
  var module = /imported module: (\S+\.mjs)/.exec(String(event.reason));
  if (module) investigate(module[1]);
}

export function watchScripts(): void {
  document.documentElement.setAttribute("data-scripts-run", "");
  if (isTooOld()) sayTooOld();
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onRejection);
}
