// The Files dialog, which makes, renames and deletes a project's files.

import { part, stamp } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import { Failure } from "../errors/failure";
import { dialog } from "../page/attempt";
import { t } from "../page/t";
import { type Bytes, toBytes } from "../work/encoding";
import { explain } from "../work/explain";
import { isScriptName, MAIN, mainOf } from "../work/files";
import { readableSize } from "../work/sizes";
import { freeName, nameOfNewFile, newName } from "./names";
import { stampFile } from "./thumbnail";

export class FileList {
  private dialog = dialog("files");
  private trouble = part(this.dialog, "trouble");
  private isRenaming = false;
  private listed = "";

  /** In a lesson it lists only what runs have added, since the exercise needs the rest. */
  constructor(
    private bench: Workbench,
    private isLesson = false,
  ) {
    // New rows would take away the target of a click, or a name that is being typed. A rename is
    // made as a click elsewhere begins, and a running program may write at any time.
    bench.element.addEventListener("change", () => {
      if (!this.isRenaming && !(this.dialog.open && this.listed === this.listing)) this.show();
    });
    for (const button of document.querySelectorAll('[data-opens="files"]')) {
      button.addEventListener("click", () => this.show());
    }
    const form = part<HTMLFormElement>(this.dialog, "new-file");
    form.onsubmit = (event) => {
      event.preventDefault();
      this.attempt(() => {
        const name = nameOfNewFile(part<HTMLInputElement>(form, "name").value, this.names);
        void bench.setFiles(bench.files.set(name, ""));
        form.reset();
        this.dialog.close();
        bench.editor.goTo(name, 1);
      });
    };
    this.dialog.addEventListener("close", () => this.trouble.replaceChildren());
  }

  private get names(): string[] {
    return [...this.bench.files.keys()];
  }

  private get listing(): string {
    return JSON.stringify([this.bench.draft.key, this.names, this.bench.draft.folders]);
  }

  private show(): void {
    const { files, draft, element } = this.bench;
    const given = new Map(this.isLesson ? draft.start : []);
    const rows = [
      ...[...files].flatMap(([name, content]) => (given.has(name) ? [] : this.row(name, content))),
      ...draft.folders.map((name) => this.folderRow(name)),
    ];
    part(this.dialog, "list").replaceChildren(...rows);
    if (this.isLesson) part(element, "open-files").hidden = !rows.length;
    this.listed = this.listing;
  }

  /** An empty folder, which only a program can make. */
  private folderRow(name: string): HTMLElement {
    const { bench } = this;
    const row = stamp(document, "file");
    part(row, "picture").replaceWith(stamp(document, "folder-icon"));
    const field = Object.assign(part<HTMLInputElement>(row, "name"), {
      value: name,
      readOnly: true,
    });
    field.setAttribute("aria-label", t("The name of {name}", { name }));
    const remove = part(row, "delete");
    remove.setAttribute("aria-label", t("Delete {name}", { name }));
    remove.onclick = () => {
      const others = bench.draft.folders.filter((folder) => !folder.startsWith(name));
      void bench.setFiles(bench.files, others);
    };
    return row;
  }

  private row(firstName: string, content: string | Bytes): HTMLElement {
    let name = firstName;
    const row = stampFile("file", name, content);
    const field = part<HTMLInputElement>(row, "name");
    const remove = part<HTMLButtonElement>(row, "delete");
    const showName = () => {
      field.value = name;
      field.setAttribute("aria-label", t("The name of {name}", { name }));
      remove.setAttribute("aria-label", t("Delete {name}", { name }));
    };
    showName();
    part(row, "size").textContent = readableSize(toBytes(content).length);
    field.readOnly = name === MAIN;
    remove.disabled = name === mainOf(this.bench.files);
    field.onchange = () => {
      this.attempt(() => {
        name = this.rename(name, field.value);
      });
      showName();
    };
    remove.onclick = () => this.remove(name);
    return row;
  }

  private rename(old: string, typed: string): string {
    const { bench } = this;
    const name = newName(old, typed, this.names);
    if (old === mainOf(bench.files) && !isScriptName(name)) {
      throw new Failure(t("The script that starts the program must stay a .py file."));
    }
    this.isRenaming = true;
    if (!bench.renameFile(old, name)) this.dialog.close(); // which would hide the notice
    this.isRenaming = false;
    return name;
  }

  private remove(name: string): void {
    const { bench } = this;
    const files = bench.files;
    const content = files.get(name) ?? "";
    files.delete(name);
    void bench.setFiles(files);
    this.dialog.close();
    const undo = () => bench.setFiles(bench.files.set(freeName(name, this.names), content));
    bench.notice.show(t("Deleted {name}.", { name }), { offers: { [t("Undo")]: undo } });
  }

  private attempt(action: () => void): void {
    this.trouble.replaceChildren();
    try {
      action();
    } catch (error) {
      this.trouble.textContent = explain(error);
    }
  }
}
