// A project's own files: the strip under the editor, and what is added to it.

import type { Offers } from "../editor/notice";
import { part } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import { Failure } from "../errors/failure";
import { freeName } from "../files/names";
import { isPicture, mayBePhoto, type Prepared, preparePicture } from "../files/pictures";
import { stampFile } from "../files/thumbnail";
import type { Attempt } from "../page/attempt";
import { t } from "../page/t";
import { checkCode, toProject } from "../project/contents";
import { checkLimits, fold, isPrivate } from "../project/limits";
import { bytesOf } from "../work/encoding";
import { fileName, mediaOf } from "../work/files";
import { type Sizes, sizesOf } from "../work/sizes";
import { editorFor, PIXELS } from "./file-editors";
import type { FilePanel } from "./file-panel";
import { StudioPanel } from "./studio-panel";
import { placeOf, startOf, usage } from "./usage";

async function prepare(file: File, mayScale: boolean): Promise<Prepared> {
  const name = fileName(file.name);
  if (isPrivate(file.name) || !name) {
    throw new Failure(t("A project can't hold a file named “{name}”.", { name: file.name }));
  }
  if (isPicture(file)) return preparePicture(file, mayScale);
  return { name: name.replace(/\.py$/i, ".py"), bytes: await bytesOf(file) };
}

export class FileStrip {
  private chips = part(document, "chips");

  constructor(
    private bench: Workbench,
    private panel: FilePanel,
    private attempt: Attempt,
  ) {
    part(document, "new-picture").onclick = () =>
      attempt(async () => panel.open(placeOf("sprite.png", 0, await startOf(bench)), PIXELS, true));
    bench.element.addEventListener("change", () => this.show());
    new StudioPanel(bench, attempt);
  }

  /**
   * Adds all of them or, if one is refused, none. They take the place of the files `replaced`.
   * Each of the offers `instead` takes them out again first.
   */
  async add(
    picked: File[],
    { mayScale = true, replaced = [] as string[], instead = {} as Offers } = {},
  ): Promise<void> {
    const { bench } = this;
    const { draft } = bench;
    const whole = picked.filter((file) => !mayScale || !mayBePhoto(file));
    const sizes: Sizes = whole.map((file) => [file.name, file.size]);
    checkLimits([...sizesOf(this.without(replaced)), ...sizes]);
    const prepared: Prepared[] = [];
    for (const file of picked) prepared.push(await prepare(file, mayScale));
    checkCode(prepared.map(({ name, bytes }) => [name, bytes]));
    const start = await startOf(bench);
    if (draft !== bench.draft) return;

    const files = this.without(replaced);
    const olderOf = new Map<string, string>();
    const names = prepared.map(({ name, bytes }) => {
      const place = placeOf(name, bytes.length, start);
      const free = freeName(place, files.keys());
      const older = [...files.keys()].find((each) => fold(each) === fold(place));
      if (older) olderOf.set(free, older);
      files.set(free, bytes);
      return free;
    });
    await bench.setFiles(toProject(files));

    const offers: Offers = {};
    if (olderOf.size) {
      const label = t("Replace {names}", { names: [...olderOf.values()].join(", ") });
      offers[label] = () => this.replace(olderOf);
    }
    for (const [label, act] of Object.entries(instead)) {
      offers[label] = () => bench.setFiles(this.without(names)).then(act);
    }
    const scalings = prepared.flatMap(({ scaling }) => scaling ?? []);
    if (scalings.length) {
      offers[t("Keep the full size")] = () =>
        this.attempt(() => this.add(picked, { mayScale: false, replaced: names }));
    }
    const added = t("Added {names}. Use it like this: {code}", {
      names: names.join(", "),
      code: usage(names[0], prepared[0].bytes.length, start),
    });
    bench.notice.show([...scalings, added].join(" "), { offers });
    this.chips.scrollLeft = this.chips.scrollWidth;
  }

  /** Each of the files that were just added takes the place of the older one of its name. */
  private replace(olderOf: Map<string, string>): void {
    const { bench } = this;
    const [before, files] = [bench.files, bench.files];
    for (const [name, older] of olderOf) {
      const content = files.get(name);
      if (content !== undefined) files.set(older, content).delete(name);
    }
    void bench.setFiles(files);
    const both = [...before].filter(([name]) => [...olderOf].flat().includes(name));
    const undo = () => bench.setFiles(new Map([...bench.files, ...both]));
    const names = [...olderOf.values()].join(", ");
    bench.notice.show(t("Replaced {names}.", { names }), { offers: { [t("Undo")]: undo } });
  }

  private without(names: string[]) {
    return new Map([...this.bench.files].filter(([name]) => !names.includes(name)));
  }

  private show(): void {
    const { panel } = this;
    const { files } = this.bench;
    this.chips.replaceChildren(
      ...mediaOf(files).map(([name, content]) => {
        const chip = stampFile("chip", name, content);
        part(chip, "name").textContent = name;
        const editor = editorFor(name, content, files);
        chip.classList.toggle("editable", !!editor);
        chip.title = editor ? t("Edit {name}", { name }) : t("Put “{name}” in the code", { name });
        chip.onclick = () =>
          this.attempt(() => (editor ? panel.open(name, editor) : panel.putInCode(name)));
        return chip;
      }),
    );
  }
}
