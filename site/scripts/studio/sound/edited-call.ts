import { Failure } from "../../errors/failure";
import { singlePress } from "../../page/attempt";
import { t } from "../../page/t";
import { onUndoKeys, setUsable } from "../../pixels/controls";
import type { Score, Tone } from "../../player/seam";
import { render } from "../../player/synth";
import { gameIn } from "../code/additions";
import { Call } from "../code/call";
import { sourceOf } from "../code/script";
import { subjectAt } from "../code/subject";
import { Spot } from "../spot";
import type { Studio } from "../tool";
import { button, iconButton } from "../widgets";
import { wavOf } from "./wav";

/** What differs between a sound and a tune. */
interface Kind {
  tool: "sound" | "tune";
  /** The class, and the method of a game that plays it. */
  callee: string;
  method: string;
  /** The code of a new one, and the name of its constant. */
  first: string;
  name(): string;
  /** Whether a new one goes into the code at its first change, since it takes long to make again. */
  isKeptAtOnce: boolean;
  piece(): Score | Tone;
}

/** The `Sound(…)` or `Tune(…)` that a tool shows: its history, and its place in the code. */
export class EditedCall {
  call: Call;
  readonly undoButton = iconButton(t("Undo"), "M9 4 4 9l5 5M4 9h11a5 5 0 0 1 0 11h-4", () =>
    this.travel(this.past, this.future),
  );
  /** It takes a new one into the project, and goes back to the code. */
  readonly doneButton: HTMLElement;
  private past: Call[] = [];
  private future: Call[] = [];
  private spot?: Spot;
  /** pygame and Pygame Zero have no `Sound(…)` of ours, and play files. */
  private needsFile: Promise<boolean>;

  constructor(
    element: HTMLElement,
    private studio: Studio,
    private kind: Kind,
    private onChange: () => void,
  ) {
    const { file, from } = studio.cursor;
    const script = studio.script(file);
    const { tool, node } = subjectAt(file, script, from) ?? {};
    if (node && tool === kind.tool) {
      this.spot = new Spot(studio, file, node.from, sourceOf(script, node));
    }
    this.call = new Call(studio.parse, this.spot?.source ?? kind.first);
    if (this.call.isBroken) {
      throw new Failure(
        t("This {name}(…) has a mistake in it. Fix that first.", { name: kind.callee }),
      );
    }
    const finish = singlePress(() => studio.attempt(() => this.finish()));
    this.doneButton = button(this.spot ? t("Done") : t("Put in the code"), finish);
    this.needsFile = this.spot
      ? Promise.resolve(false)
      : studio.start().then((start) => ["pygame", "pgzero"].includes(start.kind));
    void this.needsFile.then(
      (isSo) => isSo && this.doneButton.replaceChildren(t("Save as a file")),
    );
    setUsable(this.undoButton, false);
    onUndoKeys(element, (isRedo) =>
      isRedo ? this.travel(this.future, this.past) : this.travel(this.past, this.future),
    );
  }

  change(call: Call): void {
    if (call.source === this.call.source) return void this.onChange();
    this.future = [];
    this.travel([call], this.past);
  }

  refresh(): void {
    this.spot?.check();
  }

  private travel(from: Call[], trail: Call[]): void {
    const call = from.pop();
    if (!call) return;
    trail.push(this.call);
    this.call = call;
    setUsable(this.undoButton, this.past.length > 0);
    this.onChange();
    if (this.spot) this.spot.write(call.source);
    else if (this.kind.isKeptAtOnce) {
      void this.studio.attempt(async () => (await this.needsFile) || this.insert());
    }
  }

  private async finish(): Promise<void> {
    if (await this.needsFile) await this.saveFile();
    else this.insert();
    this.studio.close();
  }

  private async saveFile(): Promise<void> {
    const { studio, kind } = this;
    const buffer = await render(kind.piece());
    const wav = wavOf(buffer.getChannelData(0), buffer.sampleRate);
    const names = await studio.addFile(`${kind.name().toLowerCase()}.wav`, wav);
    const code = await studio.usage(names);
    studio.tell(t("Added {names}. Use it like this: {code}", { names, code }));
  }

  /** Where a value is missing at the cursor, as in `game.play()`, or else as a constant. */
  private insert(): void {
    if (this.spot) return;
    const { studio, kind } = this;
    const { source } = this.call;
    const { file, from } = studio.cursor;
    const isAwaited = /(\b(play|music)\(|^\s*[\w.]+ *=) *$/.test(
      studio.script(file).text.slice(0, from).replace(/^.*\n/s, ""),
    );
    const isGap = /^ *([),\n]|$)/.test(studio.script(file).text.slice(from));
    if (!(isAwaited && isGap && studio.putValue(source, [kind.callee]))) {
      const names = studio.define(kind.name(), source, [kind.callee]);
      const code = `${gameIn(studio.script(studio.cursor.file))}.${kind.method}(${names})`;
      studio.tell(t("Added {names}. Use it like this: {code}", { names, code }));
    }
    this.spot = Spot.beforeCursor(studio, source);
    this.doneButton.replaceChildren(t("Done"));
  }
}
