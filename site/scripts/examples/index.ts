// What the playground needs before it fetches the bundle `examples.js`. Nothing else here goes into its own.

import { pythonLanguage } from "@codemirror/lang-python";
import { ANSWER, CHECK } from "../course/roles";
import { part } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import { Failure } from "../errors/failure";
import { type Attempt, closeDialog, dialog, singlePress } from "../page/attempt";
import { t } from "../page/t";
import { loadScript } from "../page/updates";
import type { MarkAnswer } from "./answer";
import type { ExampleTable } from "./table";

declare global {
  var pygamesExamples: typeof ExampleTable | undefined;
}

/** `answer.file` gives the name of the answer's script, or fails if there is none. */
export function wireExamples(
  bench: Workbench,
  bundle: string,
  answer: { file(): string; mark: MarkAnswer },
  attempt: Attempt,
): void {
  const { element, editor, runner, notice } = bench;
  const [view, keep] = [dialog("examples"), part(document, "keep-run")];
  let table: ExampleTable | undefined;

  async function load(): Promise<ExampleTable> {
    if (!globalThis.pygamesExamples) await loadScript(bundle);
    if (!globalThis.pygamesExamples) {
      throw new Failure(t("The table did not arrive."), t("Check the connection, then try again."));
    }
    table ??= new globalThis.pygamesExamples(view, bench, pythonLanguage.parser, answer.mark);
    return table;
  }

  async function runAnswer(): Promise<void> {
    closeDialog();
    editor.choose(answer.file());
    await bench.run();
    notice.show(t("Answer its questions as a student would. Then press “Keep this run”."));
  }

  async function keepRun(): Promise<void> {
    const [{ last }, { files }] = [runner, bench.runnable()];
    const isCurrent = [...files].every(
      ([name, content]) => CHECK.test(name) || last?.project.files.get(name) === content,
    );
    if (!last || !isCurrent) return runAnswer();
    // A run hands over its recording as it stops.
    const [loaded] = await Promise.all([load(), runner.stop()]);
    notice.hide();
    await loaded.keep(last.recording);
  }

  const showKeep = () => {
    const isScript = ["text", "turtle"].includes(runner.start?.kind ?? "");
    keep.hidden = !(isScript && ANSWER.test(editor.current));
  };
  for (const type of ["choose", "change", "started"]) element.addEventListener(type, showKeep);

  keep.onclick = singlePress(() => attempt(keepRun));
  part(view, "run-answer").onclick = () => attempt(runAnswer);
  part(view, "test").onclick = () => {
    view.close();
    part(document, "test-lesson").click();
  };
  part(document, "open-examples").onclick = singlePress(() =>
    attempt(async () => (await load()).open()),
  );
}
