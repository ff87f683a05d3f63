import { difference } from "../editor/difference";
import { t } from "../page/t";
import { sourceOf } from "./code/script";
import type { Studio } from "./tool";

/** The piece of a file that a tool edits. */
export class Spot {
  constructor(
    private studio: Studio,
    readonly file: string,
    public from: number,
    public source: string,
  ) {}

  /** The code that `define` or `putValue` has just put before the cursor. */
  static beforeCursor(studio: Studio, source: string): Spot {
    const { file, from } = studio.cursor;
    return new Spot(studio, file, from - source.length, source);
  }

  /** If something else has changed or moved it, the tool closes, so that neither undoes the other. */
  check(): boolean {
    const { studio, file, from, source } = this;
    if (sourceOf(studio.script(file), { from, to: from + source.length }) === source) return true;
    studio.close();
    studio.tell(t("{name} was changed somewhere else, so the tool closed.", { name: file }));
    return false;
  }

  /** One undoable edit. */
  write(source: string): void {
    if (source === this.source || !this.check()) return;
    const { from, to, insert } = difference(this.source, source);
    this.source = source;
    this.studio.edit(this.file, [{ from: this.from + from, to: this.from + to, insert }]);
  }
}
