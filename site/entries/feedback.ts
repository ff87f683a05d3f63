// A page fetches this only when a teacher's feedback is opened in it, or is about its work.

import * as bundle from "../scripts/course/feedback-bundle";
import css from "../scripts/feedback/dialog.css";

document.head.appendChild(document.createElement("style")).textContent = css;
globalThis.pygamesFeedback = bundle;
