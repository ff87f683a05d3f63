import { Gradebook } from "../scripts/course/gradebook";
import type { CourseWindow } from "../scripts/course/progress";
import { connect } from "../scripts/scorm/lms";
import { explainUngradedVisit } from "../scripts/scorm/notice";

const frame = document.querySelector("iframe") as HTMLIFrameElement;
const slugs = frame.dataset.slugs?.split(" ") ?? [];
const codes = frame.dataset.languages?.split(" ") ?? [];
const root = new URL(".", location.href).href;
const lms = connect();

const folder = (code: string) => (code === codes[0] ? "learn/" : `${code}/learn/`);
const pages = codes.flatMap((code) =>
  ["", ...slugs.map((slug) => `${slug}/`)].map((page) => `${folder(code)}${page}index.html`),
);

const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
const language = spoken.find((code) => codes.includes(code)) ?? codes[0];

function firstPage(): string {
  if (lms && pages.includes(lms.bookmark)) return lms.bookmark;
  const start = frame.dataset.start ?? ""; // a lesson by itself needs no index
  return `${folder(language)}${start}index.html`;
}

if (lms) {
  explainUngradedVisit(lms, language);
  (window as CourseWindow).gradebook = new Gradebook(lms, slugs, "byPoints" in frame.dataset);
  frame.onload = () => {
    const here = pages.find((page) => frame.contentDocument?.URL.startsWith(root + page));
    if (here) lms.bookmark = here;
  };
}
frame.src = firstPage();
