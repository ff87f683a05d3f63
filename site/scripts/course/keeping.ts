// The course page's buttons that take all work out of this browser, and bring it back.

import { part } from "../editor/parts";
import { Failure } from "../errors/failure";
import { t } from "../page/t";
import { backUp, restore } from "../project/backup";
import { explain } from "../work/explain";
import { nameField, newsOfSwitch, studentSwitch } from "../work/next-student";
import { showCaution } from "../work/persistence";
import { onPick, wireDrop } from "../work/picking";
import type { Portfolio } from "../work/portfolio";
import { saveAs } from "../work/save-as";
import { allFeedbackButton, openFeedback } from "./feedback-button";
import {
  byItsName,
  placesOnSite,
  readArrival,
  sendToLesson,
  study,
  unreachable,
} from "./returning";

const slugsOnPage = () =>
  Object.fromEntries(
    [...document.querySelectorAll<HTMLAnchorElement>(".lesson-link")].map((link) => [
      link.querySelector("strong")?.textContent,
      link.pathname.split("/").at(-2),
    ]),
  );

export function wireKeeping(
  section: HTMLElement,
  portfolio: Portfolio,
  onRestore: () => void,
): void {
  const picker = part<HTMLInputElement>(section, "picker");
  const news = part(section, "news");

  async function tell(action: () => Promise<string>): Promise<void> {
    try {
      news.textContent = await action();
      news.className = "note good";
    } catch (error) {
      news.textContent = explain(error);
      news.className = "note bad";
    }
    news.scrollIntoView({ block: "nearest" }); // a file can be dropped anywhere on the page
  }

  async function download(): Promise<string> {
    const { file, name } = await backUp(portfolio);
    saveAs(file, name);
    return t("{name} is in your downloads.", { name });
  }

  async function bringBack(files: File[]): Promise<string> {
    const { backup, lesson, work, feedback } = await readArrival(files);
    const [{ name }, places] = [files[0], placesOnSite(slugsOnPage())];
    if (backup) {
      const outcome = await restore(portfolio, backup);
      onRestore();
      return outcome;
    }
    const named = work && byItsName(portfolio, work, places);
    if (feedback) await openFeedback(portfolio, feedback, places);
    else if (lesson) await study(portfolio, lesson, places.assignment);
    else if (!named?.slug) {
      throw new Failure(
        t("{name} is not work that was saved from a lesson.", { name }),
        t("The playground opens other files."),
      );
    } else if (!(await sendToLesson(portfolio, named, places))) throw unreachable(named);
    return "";
  }

  part(section, "back-up").onclick = () => tell(download);
  part(section, "bring-back").onclick = () => picker.click();
  const open = (files: File[]) => tell(() => bringBack(files));
  onPick(picker, open);
  wireDrop(t("Drop your saved work here"), open);
  showCaution(portfolio, part(section, "caution"));
  part(section, "back-up").parentElement?.before(nameField(portfolio));
  const attempt = (action: () => Promise<void>) => tell(() => action().then(() => ""));
  part(section, "bring-back").after(allFeedbackButton(portfolio, placesOnSite({}), attempt));
  section.append(studentSwitch(portfolio));
  const switched = newsOfSwitch(portfolio);
  if (switched) void tell(async () => switched.text);
}
