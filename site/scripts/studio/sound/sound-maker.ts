// Presets and sliders for a `Sound(…)`.

import { t } from "../../page/t";
import { setUsable } from "../../pixels/controls";
import { make } from "../../player/make";
import type { Call } from "../code/call";
import type { Literal } from "../code/literals";
import type { OpenTool, Studio } from "../tool";
import { button, CROSS, codeView, group, iconButton, PLUS, row } from "../widgets";
import { lockedNews, PLAY, range, Slider, Waves } from "./controls";
import { EditedCall } from "./edited-call";
import { hertzOf } from "./notes";
import { presets } from "./presets";
import { Preview } from "./preview";
import { SOUND_DEFAULTS, settingOf, withSetting } from "./settings";
import { pitchesOf, toneOf, withPitch, withTone } from "./tone";

/** The notes of a piano from C1 up, so that several pitches are in tune with each other. */
const PITCHES = range(12, 96).map((key) => Math.round(hertzOf(key)));
const SECONDS = [
  0.02, 0.03, 0.05, 0.08, 0.1, 0.12, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.5, 2,
];
const MOST_PITCHES = 8;

type Name = keyof typeof SOUND_DEFAULTS;

export class SoundMaker implements OpenTool {
  private edited: EditedCall;
  private preview = new Preview();
  private name = "SOUND";
  private pitchRows: { slider: Slider; remove: HTMLElement }[] = [];
  private pitches = make("div");
  private addPitch = button(t("Add a pitch"), () => this.appendPitch(), "quiet", PLUS);
  private waves = new Waves((wave) => this.set("wave", wave));
  private seconds = new Slider(
    t("Length"),
    SECONDS,
    (seconds) => t("{seconds} s", { seconds }),
    (value) => this.set("seconds", value),
  );
  private volume = new Slider(t("Volume"), range(0.05, 1, 0.05), String, (value) =>
    this.set("volume", value),
  );
  private slide = make("input", { type: "checkbox" });
  private code = codeView();
  private news = make("p", { class: "note", role: "status" });

  constructor(parent: HTMLElement, studio: Studio) {
    const element = make("div", { class: "studio-tool sound-maker" });
    const kind = {
      tool: "sound" as const,
      callee: "Sound",
      method: "play",
      first: "Sound(440)",
      name: () => this.name,
      isKeptAtOnce: false,
      piece: () => toneOf(this.call),
    };
    this.edited = new EditedCall(element, studio, kind, () => {
      this.show();
      this.play();
    });
    const choices = Object.entries(presets()).map(([name, [label, tone]]) =>
      button(label, () => {
        this.name = name;
        this.edited.change(withTone(this.call, tone));
      }),
    );
    this.slide.onchange = () => this.set("slide", this.slide.checked);
    const { undoButton, doneButton } = this.edited;
    element.append(
      row(
        button(t("Listen"), () => this.play(), "primary", PLAY),
        undoButton,
        doneButton,
      ),
      this.news,
      group(t("Ready-made sounds"), "presets", ...choices),
      this.waves.element,
      make(
        "div",
        {},
        this.pitches,
        row(
          this.addPitch,
          make("label", { class: "tick" }, this.slide, t("Slide between pitches")),
        ),
        this.seconds.element,
        this.volume.element,
      ),
      row(this.code),
    );
    this.show();
    parent.append(element);
  }

  refresh(): void {
    this.edited.refresh();
  }

  close(): void {
    this.preview.close();
  }

  private get call(): Call {
    return this.edited.call;
  }

  private play(): void {
    this.preview.play(toneOf(this.call));
  }

  private set(name: Name, value: Literal): void {
    this.edited.change(withSetting<Literal>(this.call, name, SOUND_DEFAULTS[name], value));
  }

  /** A fifth above the last, so that the change can be heard. */
  private appendPitch(): void {
    const { pitches } = toneOf(this.call);
    const wanted = pitches[pitches.length - 1] * 1.49;
    const pitch = PITCHES.find((each) => each >= wanted) ?? PITCHES[PITCHES.length - 1];
    this.edited.change(withPitch(this.call, pitches.length, pitch));
  }

  private addPitchRow(index: number): void {
    const name = t("Pitch {number}", { number: index + 1 });
    const slider = new Slider(
      name,
      PITCHES,
      (hertz) => t("{hertz} Hz", { hertz }),
      (pitch) => this.edited.change(withPitch(this.call, index, pitch)),
    );
    const remove = iconButton(t("Delete {name}", { name }), CROSS, () => {
      this.edited.change(this.call.remove(this.call.positional[index]));
      if (!remove.isConnected) this.addPitch.focus();
    });
    this.pitches.appendChild(slider.element).append(remove);
    this.pitchRows.push({ slider, remove });
  }

  private show(): void {
    const { call, pitchRows } = this;
    const pitches = pitchesOf(call);
    while (pitchRows.length < pitches.length) this.addPitchRow(pitchRows.length);
    for (const { slider } of pitchRows.splice(pitches.length)) slider.element.remove();
    pitches.forEach((pitch, index) => {
      pitchRows[index].slider.show(pitch);
      setUsable(pitchRows[index].remove, pitches.length > 1 && !pitch.lockedBy);
    });
    // A comprehension can't have another argument beside it.
    const isListed = call.positional.every(({ node, code }) => node || code.startsWith("*"));
    setUsable(this.addPitch, isListed && pitches.length < MOST_PITCHES);
    const wave = settingOf(call, "wave", SOUND_DEFAULTS.wave);
    const seconds = settingOf(call, "seconds", SOUND_DEFAULTS.seconds);
    const volume = settingOf(call, "volume", SOUND_DEFAULTS.volume);
    const slide = settingOf(call, "slide", SOUND_DEFAULTS.slide);
    this.waves.show(wave);
    this.seconds.show(seconds);
    this.volume.show(volume);
    Object.assign(this.slide, { checked: slide.value, disabled: !!slide.lockedBy });
    this.news.textContent = lockedNews([...pitches, wave, seconds, volume, slide]);
    this.code.textContent = call.source;
  }
}
