import { t } from "../../page/t";
import { setPressed } from "../../pixels/controls";
import { label, make } from "../../player/make";
import { group } from "../widgets";
import { isTile } from "./looks";
import { plain } from "./text";
import type { Tileset } from "./tileset";

const SIDE = 64; // px of a button's canvas

/** The characters to draw with, and a field for any other. */
export class Palette {
  readonly element = group(t("Tiles"), "map-palette");
  private field = make("input", {
    class: "field",
    placeholder: "+",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
  });
  private buttons = new Map<string, HTMLElement>();

  constructor(private onChoose: (character: string) => void) {
    const { field } = this;
    label(field, t("Type a character for a new kind of tile"));
    const take = (event: Event) => {
      if ((event as InputEvent).isComposing) return;
      const character = [...plain(field.value)].find(isTile);
      field.value = "";
      if (character) onChoose(character);
    };
    for (const type of ["input", "compositionend"]) field.addEventListener(type, take);
    this.element.append(field);
  }

  has(character: string): boolean {
    return this.buttons.has(character);
  }

  /** Buttons that are there already stay in their places, and keep the focus. */
  fill(
    characters: string[],
    tileset: Tileset,
    names: Map<string, string>,
    background: string,
  ): void {
    for (const character of characters) if (!this.has(character)) this.add(character);
    for (const [character, button] of this.buttons) {
      const canvas = button.firstChild as HTMLCanvasElement;
      Object.assign(canvas, { width: SIDE, height: SIDE });
      canvas.getContext("2d")?.drawImage(tileset.stamp(character, SIDE), 0, 0);
      canvas.style.backgroundColor = background;
      const name = t("Tile “{character}”", { character });
      label(button, `${name} ${names.get(character) ?? ""}`.trim());
    }
  }

  show(chosen: string): void {
    for (const [character, button] of this.buttons) setPressed(button, character === chosen);
  }

  private add(character: string): void {
    const caption = make("span", { translate: "no" }, character === " " ? "␣" : character);
    const button = make("button", { type: "button" }, make("canvas"), caption);
    button.onclick = () => this.onChoose(character);
    this.buttons.set(character, button);
    this.field.before(button);
  }
}
