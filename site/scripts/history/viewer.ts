// The History dialog, on the markup of templates/history.html.

import { part, stamp } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import { stampFile } from "../files/thumbnail";
import { t } from "../page/t";
import { explain } from "../work/explain";
import { type Content, listingOf } from "../work/history/contents";
import { deletedFiles, type Version } from "../work/history/versions";
import { changesBetween, drawChange } from "./changes";
import { LABELS, readableTime } from "./labels";
import { contentsOf, restoreFile, restoreVersion } from "./restoring";

function showTime(row: HTMLElement, time: number): void {
  Object.assign(part(row, "when"), {
    dateTime: new Date(time).toISOString(),
    textContent: readableTime(time),
  });
}

export class Viewer {
  private versions: Version[] = [];
  private chosen = 0;
  private comparison: HTMLSelectElement;
  /** Counts the requests, so that one which had to wait gives way to a later one. */
  private turn = 0;

  constructor(
    private dialog: HTMLDialogElement,
    private bench: Workbench,
  ) {
    this.comparison = part(dialog, "comparison");
    this.comparison.onchange = () => this.choose(this.chosen);
    part(dialog, "restore").onclick = () => {
      const { files, time } = this.versions[this.chosen];
      this.closeAnd(() => restoreVersion(bench, files, readableTime(time)));
    };
    // Another tab may take the work away, or change what Restore would do.
    for (const type of ["opened", "gone"]) {
      bench.element.addEventListener(type, () => dialog.close());
    }
    bench.element.addEventListener("change", () => {
      if (dialog.open && this.versions.length) void this.choose(this.chosen);
    });
  }

  async open(): Promise<void> {
    const { dialog } = this;
    const { draft, portfolio } = this.bench;
    const index = await portfolio.history.index(draft.key).catch(() => undefined);
    this.versions = index?.versions ?? [];
    const why = index
      ? t(
          "There are no versions yet. Change your code, and one is kept each time you press Run or Check.",
        )
      : t("This browser keeps no history, because its storage is blocked.");
    part(dialog, "history-news").textContent = this.versions.length ? "" : why;
    part(dialog, "panes").hidden = !this.versions.length;
    part(dialog, "versions").replaceChildren(...this.versions.map((_, at) => this.row(at)));
    if (this.versions.length) await Promise.all([this.listDeleted(), this.choose(0)]);
    if (draft !== this.bench.draft) return;
    dialog.showModal();
    dialog.querySelector<HTMLElement>("[aria-current=true]")?.focus();
  }

  private changesIn(at: number) {
    return changesBetween(this.versions[at + 1]?.files ?? [], this.versions[at].files);
  }

  private row(at: number): HTMLElement {
    const { time, cause } = this.versions[at];
    const row = stamp(this.dialog, "version-row");
    showTime(row, time);
    row.dataset.cause = cause;
    part(row, "cause").textContent = LABELS[cause];
    const names = this.changesIn(at).map(({ name }) => name);
    part(row, "names").textContent = names.join(", ");
    const button = part(row, "choose");
    button.onclick = () => this.choose(at);
    button.onkeydown = (event) => {
      const next = { ArrowUp: row.previousElementSibling, ArrowDown: row.nextElementSibling }[
        event.key
      ];
      if (!next) return;
      event.preventDefault();
      part(next, "choose").focus();
      part(next, "choose").click();
    };
    return row;
  }

  private async choose(at: number): Promise<void> {
    const { dialog, bench } = this;
    const turn = ++this.turn;
    this.chosen = at;
    part(dialog, "versions")
      .querySelectorAll("button")
      .forEach((button, each) => {
        button.setAttribute("aria-current", String(each === at));
        button.tabIndex = each === at ? 0 : -1;
      });
    const byRestore = changesBetween(listingOf(bench.ownFiles), this.versions[at].files);
    part<HTMLButtonElement>(dialog, "restore").disabled = !byRestore.length;
    const changes = this.comparison.value === "now" ? byRestore : this.changesIn(at);
    const ids = changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
    const contents = await contentsOf(bench, ids);
    if (turn !== this.turn) return;
    const place = part(dialog, "changes");
    place.replaceChildren(...changes.map((change) => drawChange(change, contents)));
    if (!changes.length) {
      place.appendChild(document.createElement("p")).textContent = t("There are no differences.");
    }
    place.scrollTop = 0;
  }

  private async listDeleted(): Promise<void> {
    const { dialog, bench } = this;
    const now = listingOf(new Map([...bench.ownFiles, ...bench.files]));
    const deleted = [...deletedFiles(this.versions, now)].map(([name, { time, files }]) => {
      return { name, time, id: new Map(files).get(name) ?? "" };
    });
    const ids = deleted.map(({ id }) => id);
    const contents = await contentsOf(bench, ids);
    const rows = deleted.map(({ name, time, id }) => this.deletedRow(name, time, contents.get(id)));
    part(dialog, "deleted-rows").replaceChildren(...rows);
    part(dialog, "deleted-count").textContent = t("Deleted files: {count}", { count: rows.length });
    part(dialog, "deleted-files").hidden = !rows.length;
  }

  private deletedRow(name: string, time: number, content?: Content): HTMLElement {
    const row = stampFile("deleted-row", name, content ?? "");
    part(row, "file-name").textContent = name;
    showTime(row, time);
    const button = part(row, "restore-file");
    if (content === undefined) {
      button.replaceWith(t("no longer kept"));
    } else {
      button.ariaLabel = t("Restore {name}", { name });
      button.onclick = () => this.closeAnd(() => restoreFile(this.bench, name, content));
    }
    return row;
  }

  private closeAnd(action: () => Promise<void>): void {
    const { editor } = this.bench;
    this.dialog.close();
    editor.choose(editor.current); // a phone may be showing another pane
    action().catch((error) => this.bench.notice.show(explain(error), { isBad: true }));
  }
}
