// Holds the editor of a file that is not text, in the place of the code and beside the game.

import { firstUse } from "../editor/file-uses";
import { part } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import { freeName, newName } from "../files/names";
import type { Attempt } from "../page/attempt";
import { t } from "../page/t";
import { checkLimits } from "../project/limits";
import type { Draft } from "../work/draft";
import type { Bytes } from "../work/encoding";
import { isScriptName, mediaOf, textsOf } from "../work/files";
import { sizesOf } from "../work/sizes";
import { editorFor, type FileEditor, type OpenFile } from "./file-editors";
import { rerunSoon } from "./rerun";
import { withGrid } from "./sheet-rows";
import { framesIn } from "./sheets";
import { nameInCode, startOf, usage } from "./usage";

interface Shown {
  draft: Draft;
  name: string;
  /** The content that the project was last given, by which a renamed file is found. */
  bytes: Bytes;
  frames: number;
  rows: number;
  editor: OpenFile;
}

export class FilePanel {
  private element = part(document, "file-panel");
  private field = part<HTMLInputElement>(this.element, "name");
  private shown?: Shown;
  /** Counts the requests, so that one which waited for its download gives way to a later one. */
  private turn = 0;

  constructor(
    private bench: Workbench,
    private bundles: Record<string, string>,
    private attempt: Attempt,
  ) {
    bench.element.addEventListener("change", () => this.follow());
    for (const type of ["choose", "panel"]) {
      bench.element.addEventListener(type, () => this.close());
    }
    part(this.element, "done").onclick = () => {
      this.close();
      bench.editor.focus();
    };
    part(this.element, "insert").onclick = () => this.shown && this.putInCode(this.shown.name);
    this.field.onchange = () => attempt(() => this.rename());
  }

  /** With no file of that name, it makes one. */
  async open(wanted: string, kind: FileEditor, isNew = false): Promise<void> {
    const { bench } = this;
    const [{ draft }, turn] = [bench, ++this.turn];
    const start = await kind.load(this.bundles);
    if (draft !== bench.draft || turn !== this.turn) return;
    const { files } = bench;
    const name = isNew ? freeName(wanted, files.keys()) : wanted;
    const bytes = files.get(name) as Bytes | undefined;
    if (isNew) checkLimits([...sizesOf(files), [name, 0]]);
    else if (!bytes) return;
    bench.element.dispatchEvent(new Event("panel"));
    const onChange = (changed: Bytes) => this.save(changed);
    const editor = start(part(this.element, "place"), { name, bytes, files, onChange });
    const { frames, rows } = editor;
    this.shown = { draft, name, bytes: bytes ?? editor.bytes, frames, rows, editor };
    this.field.value = name;
    this.element.hidden = false;
    if (isNew) this.save(this.shown.bytes);
    this.element.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** At the cursor or, where it has no place there, in a line to copy. */
  async putInCode(name: string): Promise<void> {
    const { editor, files, notice } = this.bench;
    const start = await startOf(this.bench);
    const { frames, rows } =
      start.kind === "kit" && this.shown?.name === name ? this.shown : { frames: 1, rows: 1 };
    const word = nameInCode(name, start);
    this.close();
    if (editor.insertFileName(word)) {
      if (frames * rows > 1) this.setFrames(word, frames, rows);
    } else {
      const code = withGrid(usage(name, files.get(name)?.length ?? 0, start), word, frames, rows);
      notice.show(t("Use it like this: {code}", { code: code.replace("\n", "; ") }));
    }
  }

  private setFrames(word: string, frames: number, rows: number): void {
    const { files } = this.bench;
    for (const [name, text] of textsOf(files)) {
      if (isScriptName(name)) files.set(name, withGrid(text, word, frames, rows));
    }
    void this.bench.setFiles(files);
  }

  /** Code that has the old count would show the picture cut in the wrong places. */
  private async followFrames(shown: Shown, isAboutRows: boolean): Promise<void> {
    const { bench } = this;
    const start = await startOf(bench);
    const { name, draft, frames: count, rows } = shown;
    if (draft !== bench.draft || !firstUse(textsOf(bench.files), name)) return;
    const word = nameInCode(name, start);
    if (start.kind === "kit") this.setFrames(word, count, rows);
    if (isAboutRows) {
      const news = t("The number of rows in {name} is now {rows}. Check each row= in your code.", {
        name,
        rows,
      });
      return bench.notice.show(news);
    }
    const isInStep = textsOf(bench.files).some(([, text]) => framesIn(text, word) === count);
    bench.notice.show(
      isInStep
        ? t("The code now uses {name} with frames={count}.", { name, count })
        : t("The number of frames in {name} is now {count}. Check the code that uses it.", {
            name,
            count,
          }),
    );
  }

  private close(): void {
    this.turn++;
    this.shown?.editor.close();
    this.shown = undefined;
    this.element.hidden = true;
  }

  private save(bytes: Bytes): void {
    const { bench, shown } = this;
    if (!shown) return;
    shown.bytes = bytes;
    void bench.setFiles(bench.files.set(shown.name, bytes));
    const { frames, rows } = shown.editor;
    if (shown.frames !== frames || shown.rows !== rows) {
      const isAboutRows = shown.rows !== rows;
      void this.followFrames(Object.assign(shown, { frames, rows }), isAboutRows);
    }
    const word = bench.runner.start ? nameInCode(shown.name, bench.runner.start) : shown.name;
    if (textsOf(bench.files).some(([, text]) => text.includes(word))) rerunSoon(bench);
  }

  private rename(): void {
    const { bench, shown, field } = this;
    if (!shown) return;
    const typed = field.value;
    field.value = shown.name;
    bench.renameFile(shown.name, newName(shown.name, typed, [...bench.files.keys()]));
  }

  /** The file may be renamed, deleted, or changed by another tab. */
  private follow(): void {
    const { bench, shown } = this;
    if (!shown) return;
    const isSameWork = shown.draft === bench.draft;
    const media = isSameWork ? mediaOf(bench.files) : [];
    const [name] = media.find(([, bytes]) => bytes === shown.bytes) ?? [];
    if (name === shown.name) return;
    if (name) {
      this.field.value = shown.name = name;
      shown.editor.rename(name);
      return;
    }
    this.close();
    const [, bytes] = media.find(([each]) => each === shown.name) ?? [];
    const kind = bytes && editorFor(shown.name, bytes, bench.files);
    if (kind) void this.attempt(() => this.open(shown.name, kind));
  }
}
