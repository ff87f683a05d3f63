// Files that are picked, dropped or pasted.

import { workInScript } from "../course/saved-work";
import { part } from "../editor/parts";
import { isFeedback } from "../feedback/kept";
import { type Attempt, closeDialog } from "../page/attempt";
import { t } from "../page/t";
import { fold } from "../project/limits";
import { MAIN } from "../work/files";
import { onPick, wireDrop } from "../work/picking";
import type { FileStrip } from "./file-strip";
import type { Projects } from "./projects";

export function wireIncoming(projects: Projects, strip: FileStrip, attempt: Attempt): void {
  const open = async (files: File[]) => {
    for (const file of files) await projects.openFile(file, files.length === 1);
  };
  const add = (files: File[]) => strip.add(files);

  for (const [name, use] of Object.entries({ open, add })) {
    const picker = part<HTMLInputElement>(document, `${name}-picker`);
    for (const button of document.querySelectorAll<HTMLElement>(`[data-picks="${name}"]`)) {
      button.onclick = () => picker.click();
    }
    onPick(picker, (files) => {
      closeDialog();
      void attempt(() => use(files));
    });
  }

  /** A zip, feedback, a lesson's script, or a main.py with its files is opened. The rest joins the project. */
  async function take(files: File[]): Promise<void> {
    const names = files.map(({ name }) => fold(name));
    const isScript = names.length === 1 && names[0].endsWith(".py");
    const isFromLesson = isScript && (await workInScript(files[0])).slug;
    const isMarked = (await Promise.all(files.map(isFeedback))).every(Boolean);
    if (isFromLesson || isMarked || names.every((name) => name.endsWith(".zip"))) await open(files);
    else if (names.includes(MAIN)) await projects.openFolder(files);
    else if (document.body.dataset.shows === "code") {
      const offers = { [t("Open as a new project")]: () => attempt(() => open(files)) };
      await strip.add(files, { instead: isScript ? offers : {} });
    } else if (isScript) await open(files);
  }

  const receive = (files: File[]) => attempt(() => take(files));
  const paste = (event: ClipboardEvent) => {
    const files = [...(event.clipboardData?.files ?? [])];
    // Office programs copy a picture of the text along with it.
    if (!files.length || event.clipboardData?.types.includes("text/rtf")) return;
    // Captured and stopped, or CodeMirror would paste a file's bytes as text.
    event.preventDefault();
    event.stopPropagation();
    void receive(files);
  };
  addEventListener("paste", paste, true);
  wireDrop(t("Drop pictures, sounds, code or a project here"), receive);
}
