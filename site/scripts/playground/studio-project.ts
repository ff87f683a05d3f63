// The open project, as the studio's tools see and change it.

import { placeForValue } from "../editor/file-place";
import { parse } from "../editor/parse";
import type { Workbench } from "../editor/workbench";
import { Failure } from "../errors/failure";
import { freeName } from "../files/names";
import type { Remote } from "../loader/format";
import type { Attempt } from "../page/attempt";
import { t } from "../page/t";
import { toProject } from "../project/contents";
import { Frame, frozenProcessEnded } from "../sandbox/frame";
import { belowImports, freeWord, importing } from "../studio/code/additions";
import type { Change, Script, Tree } from "../studio/code/script";
import type { Studio } from "../studio/tool";
import type { Draft } from "../work/draft";
import { type Bytes, toBytes } from "../work/encoding";
import { isScriptName, mainOf, sameFiles } from "../work/files";
import { rerunSoon } from "./rerun";
import { placeOf, startOf, usage } from "./usage";

export class StudioProject implements Studio {
  readonly root: URL;
  readonly parse = parse;
  private draft: Draft;

  constructor(
    private bench: Workbench,
    readonly settings: unknown,
    readonly attempt: Attempt,
    readonly close: () => void,
  ) {
    this.root = bench.root;
    this.draft = bench.draft;
  }

  /** A tool may finish its work after waiting for Python, when another project has been opened. */
  private checkIsOpen(): void {
    if (this.draft !== this.bench.draft) throw new Failure(t("Another project is open now."));
  }

  get cursor() {
    const { current, view } = this.bench.editor;
    const { from, to } = view.state.selection.main;
    return { file: current, from, to };
  }

  get files() {
    return this.bench.files;
  }

  start() {
    return startOf(this.bench);
  }

  script(file: string): Script {
    const text = this.bench.editor.files.get(file)?.doc.toString() ?? "";
    let tree: Tree | undefined;
    return {
      text,
      get tree() {
        tree ??= parse(isScriptName(file) ? text : "").tree;
        return tree;
      },
    };
  }

  fetch(remote: Remote) {
    return this.bench.fetch(remote);
  }

  async addFile(name: string, content: string | Bytes): Promise<string> {
    const { bench } = this;
    const place = placeOf(name, toBytes(content).length, await this.start());
    this.checkIsOpen();
    const { files } = bench;
    // It may be there already under a numbered name, if the project had a file of the plain one.
    const tried = new Set<string>();
    for (let path = place; files.has(path); path = freeName(place, tried.add(path))) {
      const old = new Map([[path, files.get(path) ?? ""]]);
      if (sameFiles(old, new Map([[path, content]]))) return path;
    }
    const path = freeName(place, files.keys());
    await bench.setFiles(toProject(files.set(path, content)));
    return path;
  }

  async usage(path: string): Promise<string> {
    return usage(path, this.files.get(path)?.length ?? 0, await this.start());
  }

  edit(file: string, changes: Change[], imports: string[] = []): void {
    this.checkIsOpen();
    const needed = imports.length ? importing(this.script(file), imports) : [];
    this.bench.editor.edit(file, [...needed, ...changes]);
  }

  putValue(code: string, imports: string[] = []): boolean {
    const { current, view } = this.bench.editor;
    const place = isScriptName(current) && placeForValue(view.state);
    if (place) this.put(current, { ...place, insert: code }, imports);
    return !!place;
  }

  define(wanted: string, code: string, imports: string[] = []): string {
    const { editor, runner, files } = this.bench;
    const isOwn = (file?: string) => file && isScriptName(file) && editor.files.has(file);
    const file = [editor.current, runner.start?.main].find(isOwn) ?? mainOf(files);
    const script = this.script(file);
    const name = freeWord(script, wanted);
    this.put(file, belowImports(script, `${name} = ${code}`), imports);
    return name;
  }

  /** Leaves the cursor at the end of the new code. */
  private put(file: string, change: Change, imports: string[]): void {
    this.checkIsOpen();
    const { editor } = this.bench;
    const needed = importing(this.script(file), imports);
    const before = needed.filter(({ from }) => from <= change.from);
    const shift = before.reduce((sum, { insert }) => sum + insert.length, 0);
    editor.show(file);
    editor.edit(file, [...needed, change]);
    const anchor = change.from + shift + change.insert.trimEnd().length;
    editor.change(file, { selection: { anchor } });
  }

  async python(): Promise<Record<string, ArrayBuffer>> {
    const { script: _, ...blobs } = await this.bench.runner.downloads.get();
    const parts = Object.entries(blobs).map(async ([name, blob]) => [
      name,
      await blob.arrayBuffer(),
    ]);
    return Object.fromEntries(await Promise.all(parts));
  }

  async openFrame(script: string): Promise<Frame> {
    await frozenProcessEnded;
    const ignore = () => {};
    const frame = new Frame(script, t("Studio"), ignore, ignore);
    frame.element.hidden = true;
    document.body.append(frame.element);
    return frame;
  }

  rerun(): void {
    rerunSoon(this.bench);
  }

  tell(news: string): void {
    this.bench.notice.show(news);
  }
}
