// Files that are picked, dropped or pasted.

import { part } from "../editor/parts";
import { type Attempt, closeDialog } from "../page/attempt";
import { t } from "../page/t";
import { fold } from "../project/limits";
import { MAIN } from "../work/files";
import type { FileStrip } from "./file-strip";
import type { Projects } from "./projects";

export function wireIncoming(projects: Projects, strip: FileStrip, attempt: Attempt): void {
  const open = async (files: File[]) => {
    for (const file of files) await projects.openFile(file);
  };
  const add = (files: File[]) => strip.add(files);

  for (const [name, use] of Object.entries({ open, add })) {
    const picker = part<HTMLInputElement>(document, `${name}-picker`);
    for (const button of document.querySelectorAll<HTMLElement>(`[data-picks="${name}"]`)) {
      button.onclick = () => picker.click();
    }
    picker.onchange = () => {
      const files = [...(picker.files ?? [])];
      picker.value = ""; // or the same file could not be picked twice
      closeDialog();
      if (files.length) void attempt(() => use(files));
    };
  }

  /** A zip, and whatever has a main.py, is a project. Anything else joins the open one. */
  async function take(files: File[]): Promise<void> {
    const names = files.map(({ name }) => fold(name));
    const isScript = names.length === 1 && names[0].endsWith(".py");
    if (names.every((name) => name.endsWith(".zip"))) await open(files);
    else if (names.includes(MAIN)) await projects.openFolder(files);
    else if (document.body.dataset.shows === "code") {
      const offers = { [t("Open as a new project")]: () => attempt(() => open(files)) };
      await strip.add(files, { instead: isScript ? offers : {} });
    } else if (isScript) await open(files);
  }

  const receive = (event: Event, data: DataTransfer | null) => {
    const files = [...(data?.files ?? [])];
    if (!files.length) return;
    // Captured and stopped, or CodeMirror would paste a file's bytes as text.
    event.preventDefault();
    event.stopPropagation();
    void attempt(() => take(files));
  };
  addEventListener(
    "paste",
    (event) => {
      // Office programs copy a picture of the text along with it.
      const isText = event.clipboardData?.types.includes("text/rtf");
      if (!isText) receive(event, event.clipboardData);
    },
    true,
  );

  const target = part(document, "drop-target");
  const drop = (event: DragEvent) => {
    target.hidden = true;
    receive(event, event.dataTransfer);
  };
  addEventListener("drop", drop, true);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.hidden = false; // it covers the game's frame, which would take the drop itself
  });
  addEventListener("filedrag", () => {
    target.hidden = document.body.dataset.shows !== "code";
  });
  target.ondragleave = target.onpointermove = () => {
    target.hidden = true;
  };
}
