// The drawing tools' buttons, for the pixel editor and the map editor.

import { t } from "../page/t";
import { label, make } from "../player/make";
import { icon, isUsable, setPressed, setUsable } from "./controls";
import type { Drawing, Tool } from "./drawing";

export interface Command {
  label: string;
  /** The path of its icon. */
  drawing: string;
  act(): unknown;
  isOn?(): boolean;
  isUseful?(): boolean;
}

const tools = (): Record<Tool, [label: string, drawing: string]> => ({
  pencil: [t("Pencil"), "m4 20 1-5L16 4l4 4L9 19zM14 7l3 3"],
  // Translators: a drawing tool, for a straight line.
  line: [t("Straight line"), "M5 19 19 5"],
  outline: [t("Rectangle"), "M4 6h16v12H4z"],
  box: [t("Solid rectangle"), "M4 6h16v12H4zm0 2h16M4 10h16M4 12h16M4 14h16M4 16h16"],
  fill: [t("Fill"), "m7 2 10 10-7 7-7-7 6-7M4 12h12m4 4q-3 5 0 5t0-5"],
  erase: [t("Erase"), "M20 20H8l-5-5L14 4l7 7-9 9M8 10l7 7"],
  select: [
    t("Select a part, then drag it to move it"),
    "M4 8V4h4m8 0h4v4m0 8v4h-4m-8 0H4v-4m8-7v6m-3-3h6",
  ],
  pick: [
    t("Pick a colour from the picture"),
    "m11 6 7 7m-5-5-8 8-2 5 5-2 8-8m-2-3 3-4a2 2 0 0 1 3 3l-4 3",
  ],
});

export function toolCommands(drawing: Drawing, names: Tool[]): Record<string, Command> {
  const command = (tool: Tool): Command => ({
    label: tools()[tool][0],
    drawing: tools()[tool][1],
    act: () => drawing.choose({ tool }),
    isOn: () => drawing.tool === tool,
  });
  return Object.fromEntries(names.map((tool) => [tool, command(tool)]));
}

export class Toolbar {
  readonly element = make("div", { class: "drawing-tools" });
  private buttons = new Map<HTMLElement, Command>();

  /** For the keys of Undo and Redo. */
  readonly travel: (isRedo: boolean) => void;

  /** Undo and Redo follow the `commands`. */
  constructor(drawing: Drawing, commands: Record<string, Command>, show: () => void) {
    const undo: Command = {
      label: t("Undo"),
      drawing: "M9 4 4 9l5 5M4 9h11a5 5 0 0 1 0 11h-4",
      act: () => drawing.undo(),
      isUseful: () => drawing.past.length > 0,
    };
    const redo: Command = {
      label: t("Redo"),
      drawing: "m15 4 5 5-5 5m5-5H9a5 5 0 0 0 0 11h4",
      act: () => drawing.redo(),
      isUseful: () => drawing.future.length > 0,
    };
    const perform = (command: Command) => {
      drawing.release();
      command.act();
      show();
    };
    for (const [name, command] of Object.entries({ ...commands, undo, redo })) {
      const button = make("button", { type: "button", name }, icon(command.drawing));
      label(button, command.label);
      button.onclick = () => isUsable(button) && perform(command);
      this.buttons.set(this.element.appendChild(button), command);
    }
    this.travel = (isRedo) => perform(isRedo ? redo : undo);
  }

  show(): void {
    for (const [button, { isOn, isUseful }] of this.buttons) {
      if (isOn) setPressed(button, isOn());
      if (isUseful) setUsable(button, isUseful());
    }
  }
}
