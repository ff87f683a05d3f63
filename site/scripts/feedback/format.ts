// The feedback file: a web page with no script, which also holds its data for the site's Open.
// docs/playground.md has the format.

import { Failure } from "../errors/failure";
import { t } from "../page/t";
import { make } from "../player/make";
import { parseNote } from "../project/items";
import { type Bytes, toBytes } from "../work/encoding";
import { fileName } from "../work/files";
import { checkedFeedback, type Feedback } from "./feedback";
import css from "./file.css";
import page from "./file.html";
import { drawFeedback } from "./view";

const FORMAT = 1;
/** The data has no "<" in it. A browser that saves the page again may reorder the attributes. */
const DATA = /<script\b[^<>]*\bid="pygames-feedback"[^<>]*>([^<]*)/;

export const feedbackFileName = ({ student }: Feedback) =>
  `${fileName(t("Feedback for {student}", { student }))}.html`;

/** It needs a page, whose language the file takes. */
export function feedbackFile(given: Feedback): Bytes {
  const feedback = checkedFeedback(given);
  const title = t("Feedback for {student}", { student: feedback.student });
  const advice = t(
    "To see these comments in your editor, open pygames, press Open and choose this file.",
  );
  const data = JSON.stringify({ format: FORMAT, ...feedback }).replaceAll("<", "\\u003c");
  // Elements turn every text into safe HTML as they are written out.
  const blanks: Record<string, string> = {
    language: document.documentElement.lang,
    title: make("title", {}, title).outerHTML,
    style: make("style", {}, css).outerHTML,
    main: make(
      "main",
      {},
      make("h1", {}, title),
      drawFeedback(feedback, { level: 2 }),
      make("footer", { class: "muted" }, advice),
    ).outerHTML,
    data,
  };
  return toBytes(page.replace(/\$\{(\w+)\}/g, (_, name) => blanks[name]));
}

/** `name` is the file's, for the Failure that says what is wrong with it. */
export function readFeedback(file: Uint8Array, name: string): Feedback {
  const data = DATA.exec(new TextDecoder().decode(file))?.[1];
  if (data === undefined) {
    throw new Failure(
      t("{name} is not feedback from a teacher.", { name }),
      t("Open takes a .py file, a .zip file or your teacher's feedback."),
    );
  }
  const note = parseNote(name, data);
  try {
    return checkedFeedback(note as unknown as Feedback);
  } catch {
    throw new Failure(t("{name} is damaged.", { name }));
  }
}
