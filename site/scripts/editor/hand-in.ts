// Hand in: one zip under the student's name. docs/playground.md says what it holds.

import type { Files } from "../loader/format";
import { t } from "../page/t";
import { type HandedSet, lessonKey, packSet } from "../project/backup";
import { historyFile, withoutMedia } from "../project/history-file";
import { bytesOf } from "../work/encoding";
import { explain } from "../work/explain";
import { mainOf } from "../work/files";
import { newsOfSwitch, studentSwitch } from "../work/next-student";
import { HAND_IN_HISTORY, HAND_IN_NOTE, saveAs, zip, zipName } from "../work/save-as";
import { isName, setStudentName, studentName, tidyName } from "../work/students";
import { part } from "./parts";
import type { Workbench } from "./workbench";

const FORMAT = 1;
/** The longest wait for a program to start and have its picture taken. */
const PATIENCE = 15_000; // ms
/** A program that has only just started has drawn nothing yet. */
const WARMING = 1200; // ms

const wait = (ms: number) => new Promise<undefined>((resolve) => setTimeout(resolve, ms));

export interface Assignment {
  /** The slug of the lesson that the work is for. */
  lesson?: string;
  /** Who is signed in, where several people may use one browser. */
  student?: string;
  /** Adds what a browser needs that has never seen the lesson. */
  complete?(files: Files): Files;
  /** With it, the zip holds the work on all of these tasks, and no work need be open. */
  set?: HandedSet;
}

async function photograph(bench: Workbench): Promise<Blob | undefined> {
  const stage = part(bench.element, "stage");
  // Out of view it gets no frames, and on a phone another pane may have hidden it all along.
  const wasHidden = getComputedStyle(stage).visibility === "hidden";
  if (wasHidden) bench.element.dispatchEvent(new Event("run"));
  if (wasHidden || !bench.runner.isRunning) {
    stage.scrollIntoView({ block: "nearest" });
    if (!bench.runner.isRunning) await bench.autorun();
    if (!bench.runner.isRunning) return undefined;
    await wait(WARMING);
  }
  return bench.runner.picture();
}

/** A hand-in's zip, and a sentence on what it lacks. */
type Made = [file: Blob, lacking?: string];

async function packWork(bench: Workbench, student: string, assignment: Assignment): Promise<Made> {
  const { lesson = "", complete = (files) => files } = assignment;
  const { draft, portfolio } = bench;
  const [{ files, name: title }, time] = [bench.runnable(), Date.now()];
  const made = lesson && draft.made.length ? draft.made : undefined;
  await draft.keepVersion("hand-in");
  // Where the history can't be read, the work itself must still get out.
  const archive = await portfolio.history.archive(draft.key).catch(() => undefined);
  const taken = await Promise.race([photograph(bench), wait(PATIENCE)]);
  const picture = draft.key === bench.draft.key && taken; // another lesson may be open by now
  const about = { format: FORMAT, student, time, title, lesson, main: mainOf(files), made };
  const all = new Map(complete(files)).set(HAND_IN_NOTE, JSON.stringify(about, null, 1));
  if (archive?.versions.length) all.set(HAND_IN_HISTORY, historyFile(withoutMedia(archive)));
  if (!picture) return [zip(all), t("It has no picture, because the program did not run.")];
  const ending = picture.type === "image/webp" ? "webp" : "jpg";
  return [zip(all.set(`.pygames/picture.${ending}`, await bytesOf(picture)))];
}

async function packTasks(bench: Workbench, student: string, set: HandedSet, login = "") {
  const { portfolio, draft } = bench;
  if (portfolio.work(draft.key)) await Promise.all([draft.keep(), draft.keepVersion("hand-in")]);
  const begun = set.tasks.filter(({ key }) => portfolio.work(lessonKey(key, login))).length;
  const lacking = t("Tasks that you have not started: {left} of {count}.", {
    left: set.tasks.length - begun,
    count: set.tasks.length,
  });
  const file = await packSet(portfolio, set, student, login);
  return [file, begun < set.tasks.length ? lacking : undefined] satisfies Made;
}

function announceSwitch({ portfolio, notice, element, draft }: Workbench): void {
  const news = newsOfSwitch(portfolio);
  if (!news) return;
  const show = () => notice.show(news.text, { offers: news.undo && { [t("Undo")]: news.undo } });
  if (draft.key) show();
  else element.addEventListener("opened", show, { once: true }); // which clears the notice
}

export function wireHandIn(
  bench: Workbench,
  button: HTMLElement,
  assignment: Assignment = {},
): void {
  const { set, student: login } = assignment;
  const { portfolio } = bench;
  const dialog = document.getElementById("hand-in") as HTMLDialogElement;
  const field = part<HTMLInputElement>(dialog, "student");
  const save = part(dialog, "confirm");

  function tell(text: string, mood: "" | "good" | "bad" = ""): void {
    Object.assign(part(dialog, "outcome"), { textContent: text, className: `note ${mood}` });
    if (mood && !dialog.open) bench.notice.show(text, { isBad: mood === "bad" });
  }

  async function handIn(student: string): Promise<void> {
    const name = zipName(student, set?.title ?? bench.draft.name);
    tell(t("Making {name}…", { name }));
    const [file, lacking = ""] = await (set
      ? packTasks(bench, student, set, login)
      : packWork(bench, student, assignment));
    saveAs(file, name);
    const saved = t("{name} is in your downloads. Give that file to your teacher.", { name });
    tell(`${saved} ${lacking}`.trim(), "good");
  }

  async function confirm(): Promise<void> {
    if (save.ariaDisabled) return;
    const student = tidyName(field.value);
    const advice = t("Write your name, so that your teacher can find it.");
    field.setCustomValidity(isName(student) ? "" : advice);
    if (!field.reportValidity()) return;
    setStudentName(portfolio, student, login);
    save.ariaDisabled = "true";
    part(dialog, "switch").inert = true; // its reload would end this before the zip is saved
    await handIn(student).catch((error) => tell(explain(error), "bad"));
    save.ariaDisabled = null;
    part(dialog, "switch").inert = false;
  }

  function open(): void {
    // No <form>, which a course host's frame may forbid.
    save.onclick = confirm;
    field.oninput = () => field.setCustomValidity("");
    field.onkeydown = (event) => {
      if (event.key === "Enter" && !event.isComposing && !event.repeat) void confirm();
    };
    part(dialog, "about-one").hidden = !!set;
    part(dialog, "about-set").hidden = !set;
    // An LMS knows who is signed in, and each login has its own work already.
    part(dialog, "switch").replaceChildren(login ? "" : studentSwitch(portfolio));
    if (!save.ariaDisabled) tell("");
    field.value = studentName(portfolio, login);
    field.setCustomValidity("");
    dialog.showModal();
    // A name that is there is only to be read, and a tablet's keyboard would cover the rest.
    (field.value ? save : field).focus();
  }

  button.onclick = open;
  announceSwitch(bench);
}
