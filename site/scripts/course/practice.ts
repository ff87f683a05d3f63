// A student's work on a lesson, whether it is one of ours or a teacher's.

import { wireHandIn } from "../editor/hand-in";
import { stamp } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import { FileList } from "../files/file-list";
import { wireHistory } from "../history";
import type { Files, Remote } from "../loader/format";
import { closeDialog } from "../page/attempt";
import { t } from "../page/t";
import { type HandedSet, lessonKey } from "../project/backup";
import { mediaOf } from "../work/files";
import { wireCheck } from "./checking";
import { wireFeedback } from "./feedback-in-editor";
import { isHarmless } from "./harmless";
import { isPass, Marker } from "./marks";
import { wireOpening } from "./open-button";
import { findProgress, followProgress } from "./progress";
import type { Places } from "./returning";
import { saveLessonWork, withLesson } from "./saving";
import { showTicks } from "./ticks";
import { wireWorksheet } from "./worksheet";

export interface Practice {
  slug: string;
  /** What its work is kept under, if that is not its slug. */
  key?: string;
  editable: string[];
  title: string;
  starter: Files;
  hidden: Files;
  check: string;
  /** All of a teacher's lesson, which goes into whatever the student saves. */
  published?: Files;
  /** The set that it is a task of. Hand in then takes the work on all of that. */
  set?: HandedSet;
}

/** The lesson that is open. Its signal ends its listeners, and whatever it still has under way. */
let current: { slugs: string[]; life: AbortController } | undefined;
let marker: Marker | undefined;

/** What the page keeps from one lesson to the next. None of it knows any one lesson. */
function wireOnce(bench: Workbench, tools: Remote, places: Places): Marker {
  const progress = findProgress(bench.portfolio);
  followProgress(bench.portfolio, () => showTicks(progress.passed()));
  new FileList(bench, true);
  wireHistory(bench);
  wireFeedback(bench, places, () => current?.slugs ?? [], progress.student);
  return new Marker(bench, tools);
}

/** Ends the lesson that is open. Once it resolves, the page may `practise` another. */
export async function leaveLesson(bench: Workbench): Promise<void> {
  const { runner, draft } = bench;
  current?.life.abort();
  closeDialog();
  await runner.stop(); // a program may write as it ends
  if (draft.isAtRisk) await draft.keep();
  runner.sandbox.keepIf(isHarmless);
}

/**
 * Opens the student's work. `passKey` is what a pass is remembered by. Resolves to whether there is
 * nothing to run: another page has sent work here, which is running already, or the lesson is left.
 */
export async function practise(
  bench: Workbench,
  practice: Practice,
  tools: Remote,
  places: Places,
  passKey = practice.slug,
): Promise<boolean> {
  const { slug, key = slug, editable, title, starter, hidden, check } = practice;
  const progress = findProgress(bench.portfolio);
  const tick = () => showTicks(progress.passed());
  current = { slugs: [slug, key], life: new AbortController() };
  const { signal } = current.life;
  marker ??= wireOnce(bench, tools, places);
  const work = {
    key: lessonKey(key, progress.student),
    name: title,
    files: starter,
    hidden: new Map([...hidden, ...mediaOf(starter)]),
  };
  const open = () => bench.open(work, signal);
  const startAfresh = async () => {
    await open();
    bench.notice.show(t("The work in this browser was cleared in another tab."));
  };
  bench.element.addEventListener("gone", startAfresh, { signal });
  tick();
  bench.saveCopy = (name, files) =>
    saveLessonWork(name, new Map([...mediaOf(starter), ...files]), bench.draft.made, practice);
  await open();
  if (signal.aborted) return true;
  let checked = bench.ownFiles;
  const button = document.getElementById("check") as HTMLElement;
  button.addEventListener("click", () => {
    if (button.ariaDisabled) return; // a check is under way
    checked = bench.ownFiles;
    void bench.draft.keepVersion("check");
  });
  wireCheck(bench, marker, signal, { check, tools, starter, editable }, (marks) => {
    const passed = marks.tests.filter((test) => test.passed);
    progress.score?.(passKey, passed.length / marks.tests.length);
    if (isPass(marks)) {
      progress.pass(passKey);
      void bench.portfolio.history.keep(bench.draft.key, "passed", checked);
    }
    tick();
  });
  wireWorksheet(bench, signal);
  const handIn = stamp(document, "hand-in-button");
  document.getElementById("lesson-actions")?.prepend(handIn);
  const complete = (files: Files) => withLesson(files, practice);
  wireHandIn(bench, handIn, {
    lesson: slug,
    student: progress.student,
    complete,
    set: practice.set,
  });
  document.getElementById("download-code")?.addEventListener("click", () => bench.download());
  const reopen = () => open().then(tick);
  return (await wireOpening(bench, practice, places, reopen, signal)) || signal.aborted;
}
