// A student's work on a lesson, whether it is one of ours or a teacher's.

import { wireHandIn } from "../editor/hand-in";
import { stamp } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import { FileList } from "../files/file-list";
import type { Files, Remote } from "../loader/format";
import { t } from "../page/t";
import { mediaOf } from "../work/files";
import { wireCheck } from "./checking";
import { isPass } from "./marks";
import { findProgress, followProgress } from "./progress";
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
}

/** Opens the student's work. `passKey` is what a pass is remembered by. */
export async function practise(
  bench: Workbench,
  { slug, key = slug, editable, title, starter, hidden, check }: Practice,
  tools: Remote,
  passKey = slug,
): Promise<void> {
  const progress = findProgress(bench.portfolio);
  const tick = () => showTicks(progress.passed());
  const open = () =>
    bench.open({
      key: ["lesson", progress.student, key].filter(Boolean).join("/"),
      name: title,
      files: starter,
      hidden: new Map([...hidden, ...mediaOf(starter)]),
    });
  bench.element.addEventListener("gone", async () => {
    await open();
    bench.notice.show(t("The work in this browser was cleared in another tab."));
  });
  followProgress(bench.portfolio, tick);
  new FileList(bench, true);
  await open();
  wireCheck(bench, { check, tools, starter, editable }, (marks) => {
    const passed = marks.tests.filter((test) => test.passed);
    progress.score?.(passKey, passed.length / marks.tests.length);
    if (isPass(marks)) progress.pass(passKey);
    tick();
  });
  wireWorksheet(bench);
  const handIn = stamp(document, "hand-in-button");
  document.getElementById("lesson-actions")?.prepend(handIn);
  wireHandIn(bench, handIn, { lesson: slug, student: progress.student });
  document.getElementById("download-code")?.addEventListener("click", () => bench.download());
}
