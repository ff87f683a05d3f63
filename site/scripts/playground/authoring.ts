// A project with a task.md is a lesson: it gets a preview, and a test of its answer and its starter.

import { type Lesson, readLesson } from "../course/folder";
import { handoutOf, heldBackNews, withId } from "../course/handout";
import { describe, isPass, listTests, Marker, type Marks } from "../course/marks";
import { ANSWER, isLesson, TASK } from "../course/roles";
import { showTask } from "../course/task-view";
import { part } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import { Failure } from "../errors/failure";
import { wireExamples } from "../examples";
import type { Files, Remote } from "../loader/format";
import { type Attempt, closeDialog, dialog } from "../page/attempt";
import { t } from "../page/t";
import { loadScript } from "../page/updates";
import { itemsOf } from "../project/items";
import { hasSetting } from "../project/settings";
import { explain } from "../work/explain";
import { MAIN } from "../work/files";

export interface Tools {
  checks: Remote;
  /** The addresses of two bundles. */
  markdown: string;
  examples: string;
}

/** One that has lost its task.md counts too, or Share would give its answer away. */
export const isTeachers = (files: Files) =>
  isLesson(files) ||
  (files.has("check.py") && [...files.keys()].some((name) => ANSWER.exec(name)?.[1]));

const lessonOf = (bench: Workbench) => readLesson(bench.files, bench.draft.name);

export const handout = (bench: Workbench) =>
  handoutOf(bench.runner, itemsOf(bench.files), bench.draft.name);

/** A lesson gets its id as it first leaves the browser. */
export async function identify(bench: Workbench): Promise<void> {
  const { files } = bench;
  if (isTeachers(files) && !hasSetting(files, "id"))
    await bench.setFiles(withId(files, bench.draft.key));
}

function wirePreview(bench: Workbench, address: string): void {
  const { element, editor } = bench;
  const view = part(element, "preview");
  let isWanted = true;

  async function show(): Promise<void> {
    const name = editor.current;
    view.hidden = !(isWanted && TASK.test(name));
    if (view.hidden) return;
    try {
      if (!globalThis.pygamesMarkdown && !(await loadScript(address))) {
        throw new Failure(
          t("The preview did not arrive."),
          t("Check the connection, then try again."),
        );
      }
      // A translation is previewed in its own language, whatever the page's.
      const lesson = readLesson(bench.files, bench.draft.name, TASK.exec(name)?.[1] ?? "");
      if (globalThis.pygamesMarkdown) showTask(view, lesson, globalThis.pygamesMarkdown);
      part(view, "trouble").textContent = "";
    } catch (error) {
      part(view, "trouble").textContent = explain(error);
    }
  }

  for (const type of ["choose", "edit", "run"]) {
    element.addEventListener(type, () => {
      isWanted = type !== "run";
      void show();
    });
  }
  element.addEventListener("change", show);
}

function conclusion(answer: Marks | undefined, starter: Marks): [isGood: boolean, text: string] {
  if (!starter.tests.length) {
    return [false, t("The check itself did not run. See why below.")];
  }
  if (isPass(starter))
    return [false, t("The starter passes already, so a student has nothing to do.")];
  if (!answer) return [false, t("There is no answer to test. Add a file named answer/main.py.")];
  if (!isPass(answer)) return [false, t("The answer does not pass yet.")];
  return [true, t("The answer passes and the starter fails. The lesson is ready to share.")];
}

function showMarks(place: HTMLElement, marks?: Marks, names?: Lesson["answerNames"]): void {
  place.hidden = !marks;
  if (!marks) return;
  const error = inProject(marks.error, names);
  part(place, "error").textContent = error ? describe(error).join(" ") : "";
  part(place, "tests").replaceChildren(listTests(marks));
}

/** What students get, with the answer laid over it. Empty if there is no answer. */
function answerOf(bench: Workbench, { starter }: Lesson): Files {
  const [{ files }, { answerNames }] = [bench, lessonOf(bench)];
  const answer: Files = new Map(answerNames.size ? starter : []);
  for (const [name, own] of answerNames) answer.set(name, files.get(own) ?? "");
  return answer;
}

/** The error, with the name that its file has in the teacher's project. */
const inProject = (error: Marks["error"], names?: Lesson["answerNames"]) =>
  error && { ...error, file: (!error.isInCheck && names?.get(error.file ?? "")) || error.file };

function modelAnswer(bench: Workbench, marker: Marker) {
  function file(): string {
    const { answerNames } = lessonOf(bench);
    const name = answerNames.get(MAIN) ?? [...answerNames.values()][0];
    if (name) return name;
    throw new Failure(t("There is no answer to test. Add a file named answer/main.py."));
  }

  async function mark(check: string): Promise<Marks> {
    file();
    const { lesson } = await handout(bench);
    const marks = await marker.mark(check, new Map([...lesson.hidden, ...answerOf(bench, lesson)]));
    return { ...marks, error: inProject(marks.error, lessonOf(bench).answerNames) };
  }

  const failed = (error: unknown): Marks => ({ tests: [], error: { message: explain(error) } });
  return { file, mark: (check: string) => mark(check).catch(failed) };
}

function wireTest(bench: Workbench, marker: Marker, attempt: Attempt): void {
  const button = part(document, "test-lesson");
  const results = dialog("lesson-test");

  async function test(): Promise<void> {
    const { draft } = bench;
    const { answerNames } = lessonOf(bench);
    const given = await handout(bench);
    const { starter, hidden, check } = given.lesson;
    const answer = answerOf(bench, given.lesson);
    if (!check) throw new Failure(t("There is no check to run. Add a file named check.py."));
    const mark = (each: Files) => marker.mark(check, new Map([...hidden, ...each]));
    bench.element.dispatchEvent(new Event("run"));
    const ofStarter = await mark(starter);
    const isStuck = !ofStarter.tests.length || draft !== bench.draft;
    const ofAnswer = answer.size && !isStuck ? await mark(answer) : undefined;
    if (draft !== bench.draft) return;
    const [isGood, text] = conclusion(ofAnswer, ofStarter);
    const news = part(results, "conclusion");
    news.className = `note ${isGood ? "good" : "bad"}`;
    news.textContent = `${text} ${heldBackNews(given)}`.trim();
    showMarks(part(results, "of-answer"), ofAnswer, answerNames);
    showMarks(part(results, "of-starter"), ofStarter);
    results.showModal();
  }

  button.onclick = async () => {
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    await attempt(test);
    button.ariaDisabled = null;
  };
}

/** Returns what shows the choice of a new lesson's kind. `create` takes an example's name. */
export function wireStarters(create: (name: string) => unknown): () => void {
  const kinds = dialog("new-lesson");
  const show = () => {
    closeDialog();
    kinds.showModal();
  };
  part(document, "new-lesson").onclick = show;
  for (const button of kinds.querySelectorAll<HTMLElement>("[data-starter]")) {
    button.onclick = ({ detail }) => {
      if (detail > 1) return; // of a double click on New lesson
      kinds.close();
      create(button.dataset.starter ?? "");
    };
  }
  return show;
}

export function wireAuthoring(bench: Workbench, tools: Tools, attempt: Attempt): void {
  bench.element.addEventListener("change", () => {
    document.body.classList.toggle("writes-lesson", isTeachers(bench.files));
  });
  // Run plays the starter or, while one of the answer's files is shown, the answer.
  bench.standIns = () => {
    const { files, editor } = bench;
    const isAnswer = ANSWER.test(editor.current) && isLesson(files) && files.has(MAIN);
    return isAnswer ? lessonOf(bench).answerNames : new Map();
  };
  wirePreview(bench, tools.markdown);
  const marker = new Marker(bench, tools.checks);
  wireTest(bench, marker, attempt);
  wireExamples(bench, tools.examples, modelAnswer(bench, marker), attempt);
}
