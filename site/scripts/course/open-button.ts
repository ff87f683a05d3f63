// What a lesson's page needs before it fetches the bundle `opening.js`, which reads saved work.

import { stamp } from "../editor/parts";
import { isPageName } from "../feedback/kept";
import { t } from "../page/t";
import { loadScript } from "../page/updates";
import { explain } from "../work/explain";
import { wireDrop, wirePicker } from "../work/picking";
import { openFeedback } from "./feedback-button";
import type { Opening } from "./opening";
import { findProgress } from "./progress";

declare global {
  var pygamesOpening: typeof Opening | undefined;
}

/** Resolves to whether another page has sent work here, which is then running already. */
export async function wireOpening(...given: ConstructorParameters<typeof Opening>) {
  const [bench, , places, , signal] = given;
  const login = findProgress(bench.portfolio).student;
  const button = stamp(document, "open-button");
  document.getElementById("download-code")?.after(button);

  async function load(): Promise<Opening | undefined> {
    if (!globalThis.pygamesOpening) await loadScript(button.dataset.bundle ?? "");
    if (globalThis.pygamesOpening) return new globalThis.pygamesOpening(...given);
    const text = `${t("Your work could not be opened.")} ${t("Check the connection, then try again.")}`;
    bench.notice.show(text, { isBad: true });
    return undefined;
  }

  async function open(files: File[]): Promise<void> {
    if (files.length > 1 || !isPageName(files[0].name)) return (await load())?.open(files);
    await openFeedback(bench.portfolio, files[0], places, login).catch((error) => {
      bench.editor.choose(bench.editor.current); // a phone may be showing another pane
      bench.notice.show(explain(error), { isBad: true });
    });
  }

  wirePicker(button, open, signal);
  wireDrop(t("Drop your saved work here"), open, signal);

  const [, rest = "exercise", id] = /^#(?:(.*)&)?open=(\w+)$/.exec(location.hash) ?? [];
  // Until the bundle has come, the address stays, so that a reload tries again.
  const opening = bench.portfolio.work(`project/${id}`) && (await load());
  if (!opening || signal.aborted) return false;
  history.replaceState(null, "", `#${rest}`);
  await opening.receive(`project/${id}`);
  return true;
}
