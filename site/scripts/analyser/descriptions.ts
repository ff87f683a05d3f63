// Says what the name under the pointer is, and goes to its definition.

import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { wholeTree } from "../editor/whole-tree";
import { t } from "../page/t";
import { make } from "../player/make";
import { type Analyser, placeOf } from "./client";
import type { Description } from "./seam";

export interface Ways {
  goTo(file: string, line: number): void;
  /** Opens the reference at a name of the kit's. */
  lookUp(name: string): void;
  tell(text: string): void;
}

export function descriptions(analyser: Analyser, file: string, ways: Ways): Extension {
  async function describe(job: "describe" | "define", state: EditorState, pos: number) {
    const word = state.wordAt(pos);
    const isName = word && /Name$/.test(wholeTree(state).resolveInner(word.from, 1).name);
    const found = isName && (await analyser.ask(job, placeOf(file, state, word.from)));
    return found ? { ...found, word } : undefined;
  }

  function follow(found?: Description): void {
    if (found?.place) ways.goTo(found.place.file, found.place.line);
    else if (found?.isInKit) ways.lookUp(found.name);
    else if (found) ways.tell(t("{name} is not defined in this project.", { name: found.name }));
  }

  function goFrom({ state }: EditorView, pos = state.selection.main.head): boolean {
    void describe("define", state, pos).then(follow);
    return true;
  }

  function card(found: Description): HTMLElement {
    const label = found.place ? t("Go to the definition") : t("Open the reference");
    const button = make("button", { type: "button" }, label);
    button.onclick = () => follow(found);
    return make(
      "div",
      { class: "code-description" },
      make("code", {}, found.heading),
      found.text && make("p", {}, found.text),
      (!!found.place || found.isInKit) && button,
    );
  }

  return [
    hoverTooltip(
      async ({ state }, pos) => {
        const found = await describe("describe", state, pos);
        if (!found) return null;
        return { pos: found.word.from, end: found.word.to, create: () => ({ dom: card(found) }) };
      },
      { hideOnChange: true },
    ),
    // A Chromebook has no F12.
    keymap.of(["F12", "Mod-g"].map((key) => ({ key, run: (view) => goFrom(view) }))),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const pos = (event.ctrlKey || event.metaKey) && !event.button && view.posAtCoords(event);
        return typeof pos === "number" && goFrom(view, pos);
      },
    }),
  ];
}
