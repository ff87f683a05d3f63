// A grid of notes for a `Tune(…)`.

import { t } from "../../page/t";
import { icon, setPressed, setUsable } from "../../pixels/controls";
import { label, make } from "../../player/make";
import type { Score } from "../../player/seam";
import type { Call } from "../code/call";
import type { Literal } from "../code/literals";
import type { OpenTool, Studio } from "../tool";
import { button, group, iconButton, PLUS, row, Stepper } from "../widgets";
import { lockedNews, PLAY, range, Slider, Waves } from "./controls";
import { EditedCall } from "./edited-call";
import {
  HOLD,
  heldUntil,
  hertzOf,
  isWord,
  nameOf,
  notesOf,
  REST,
  scoreOf,
  withWord,
} from "./notes";
import { Preview } from "./preview";
import { Roll } from "./roll";
import { settingOf, TUNE_DEFAULTS, withSetting } from "./settings";
import { barOf, voicesOf, withLength, withNewVoice, withWords } from "./voices";

const FIRST = 'Tune("- - - - | - - - - | - - - - | - - - -", bpm=240)';
const FIRST_BEATS = 16;
const MOST_BEATS = 256;
const MOST_VOICES = 4;
const STOP = "M6 6h12v12H6z";
const TRASH = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";

export class TuneGrid implements OpenTool {
  private edited: EditedCall;
  private preview = new Preview();
  private voice = 0;
  private hasBlackKeys = false;
  /** The request for the playhead's next move. None while the tune is not playing. */
  private animation?: number;
  private roll = new Roll(
    (beat, key) => this.toggleNote(beat, key),
    (beat) => this.toggleHold(beat),
  );
  private playButton = button("", () => this.togglePlaying(), "primary");
  private voiceButtons = group(t("Voices"), "voices");
  private addVoice = iconButton(t("Add a voice, such as a bass"), PLUS, () => {
    this.voice = this.call.positional.length;
    this.edited.change(withNewVoice(this.call, this.beats));
  });
  private removeVoice = iconButton(t("Delete this voice"), TRASH, () =>
    this.edited.change(this.call.remove(this.call.positional[this.voice])),
  );
  private blackKeys = button("♯ ♭", () => this.toggleBlackKeys(), "quiet");
  private length = new Stepper(t("Beats"), MOST_BEATS, (beats) =>
    this.edited.change(withLength(this.voicedCall, beats)),
  );
  private speed = new Slider(t("Speed"), range(40, 600, 10), String, (bpm) => this.set("bpm", bpm));
  private waves = new Waves((wave) => this.set("wave", wave));
  private news = make("p", { class: "note", role: "status" });

  constructor(parent: HTMLElement, studio: Studio) {
    const element = make("div", { class: "studio-tool tune-grid" });
    const kind = {
      tool: "tune" as const,
      callee: "Tune",
      method: "music",
      first: FIRST,
      name: () => "TUNE",
      isKeptAtOnce: true,
      piece: () => this.score,
    };
    this.edited = new EditedCall(element, studio, kind, () => {
      this.show();
      if (this.animation) void this.preview.loop(this.score);
    });
    label(this.blackKeys, t("Show sharps and flats"));
    const { undoButton, doneButton } = this.edited;
    element.append(
      row(
        this.playButton,
        undoButton,
        make("div", { class: "voices" }, this.voiceButtons, this.addVoice, this.removeVoice),
        this.blackKeys,
        doneButton,
      ),
      this.news,
      this.roll.element,
      this.roll.status,
      make("p", { class: "muted" }, t("Tap the bottom row to hold a note until that beat.")),
      make(
        "div",
        { class: "tune-settings" },
        this.length.element,
        this.speed.element,
        this.waves.element,
      ),
    );
    parent.append(element);
    this.showPlaying();
    this.show();
  }

  refresh(): void {
    this.edited.refresh();
  }

  close(): void {
    if (this.animation) cancelAnimationFrame(this.animation);
    this.preview.close();
  }

  private get call(): Call {
    return this.edited.call;
  }

  /** `Tune()` gets its first voice when that is needed. */
  private get voicedCall(): Call {
    return this.call.positional.length ? this.call : withNewVoice(this.call, this.beats);
  }

  private get beats(): number {
    return Math.max(0, ...voicesOf(this.call).map(({ words }) => words.length)) || FIRST_BEATS;
  }

  private get score(): Score {
    const { call } = this;
    return scoreOf(
      voicesOf(call).map(({ words }) => words),
      settingOf(call, "bpm", TUNE_DEFAULTS.bpm).value,
      settingOf(call, "wave", TUNE_DEFAULTS.wave).value,
    );
  }

  private set(name: keyof typeof TUNE_DEFAULTS, value: Literal): void {
    this.edited.change(withSetting<Literal>(this.call, name, TUNE_DEFAULTS[name], value));
  }

  private changeWords(change: (words: string[]) => string[] | undefined): void {
    const call = this.voicedCall;
    const { words, lockedBy } = voicesOf(call)[this.voice];
    const changed = !lockedBy && change(words);
    if (changed) this.edited.change(withWords(call, this.voice, changed));
  }

  private toggleNote(beat: number, key: number): void {
    this.changeWords((words) => {
      const note = notesOf(words).findLast((each) => each.beat <= beat);
      if (note?.key === key && beat < note.beat + note.beats) return withWord(words, beat, REST);
      const tone = { pitches: [hertzOf(key)], seconds: 0.2, volume: 0.5, slide: false };
      if (!this.animation) this.preview.play({ ...tone, wave: this.score.wave });
      return withWord(words, beat, nameOf(key));
    });
  }

  private toggleHold(beat: number): void {
    this.changeWords((words) =>
      words[beat] === HOLD ? withWord(words, beat, REST) : heldUntil(words, beat),
    );
  }

  private toggleBlackKeys(): void {
    this.hasBlackKeys = !this.hasBlackKeys;
    this.show();
  }

  private togglePlaying(): void {
    const follow = () => {
      this.roll.showProgress(this.preview.progress);
      this.animation = requestAnimationFrame(follow);
    };
    if (this.animation) {
      cancelAnimationFrame(this.animation);
      this.animation = undefined;
      this.preview.stop();
      this.roll.showProgress();
    } else {
      void this.preview.loop(this.score);
      follow();
    }
    this.showPlaying();
  }

  private showPlaying(): void {
    const [drawing, text] = this.animation ? [STOP, t("Stop")] : [PLAY, t("Listen")];
    this.playButton.replaceChildren(icon(drawing), text);
  }

  private showVoices(count: number): void {
    const buttons = this.voiceButtons;
    while (buttons.children.length > count) buttons.lastChild?.remove();
    for (let voice = buttons.children.length; voice < count; voice++) {
      const choose = () => {
        this.voice = voice;
        this.show();
        this.roll.centre();
      };
      const tab = buttons.appendChild(button(`${voice + 1}`, choose, "quiet"));
      label(tab, t("Voice {number}", { number: voice + 1 }));
    }
    for (const [at, tab] of [...buttons.children].entries()) setPressed(tab, at === this.voice);
  }

  private show(): void {
    const { call, beats, hasBlackKeys } = this;
    const voices = voicesOf(call);
    const count = Math.max(voices.length, 1);
    this.voice = Math.min(this.voice, count - 1);
    const lines = voices.map(({ words }) => words);
    this.roll.show({ voices: lines, voice: this.voice, beats, bar: barOf(call, 0), hasBlackKeys });
    this.showVoices(count);
    const { lockedBy } = voices[this.voice] ?? {};
    setUsable(this.addVoice, count < MOST_VOICES);
    setUsable(this.removeVoice, count > 1 && !lockedBy);
    setPressed(this.blackKeys, hasBlackKeys);
    const bpm = settingOf(call, "bpm", TUNE_DEFAULTS.bpm);
    const wave = settingOf(call, "wave", TUNE_DEFAULTS.wave);
    this.length.show(beats);
    this.speed.show(bpm);
    this.waves.show(wave);
    const unknown = [...new Set(lines.flat().filter((word) => !isWord(word)))].join(", ");
    this.news.textContent = [
      lockedBy && t("This voice is made by code, so it can be changed only there."),
      lockedNews([...voices.filter(({ words }) => !words.length), bpm, wave]),
      unknown && t("These are not notes, and will stop the game: {words}", { words: unknown }),
    ]
      .filter(Boolean)
      .join(" ");
  }
}
