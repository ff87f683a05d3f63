// Shows what a call takes, from its opening bracket until the cursor leaves it.

import { type EditorState, type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { EditorView, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { wholeTree } from "../editor/whole-tree";
import { make } from "../player/make";
import { type Analyser, placeOf } from "./client";
import type { Signature } from "./seam";

const show = StateEffect.define<Tooltip | null>();

/** Where the brackets around the cursor open, if they are a call's. */
function callStart(state: EditorState): number | undefined {
  const { head } = state.selection.main;
  for (let at = wholeTree(state).resolveStack(head, -1); ; at = at.next) {
    const { name, from, to, lastChild } = at.node;
    if (name === "ArgList" && (head < to || lastChild?.name !== ")")) return from;
    if (!at.next) return undefined;
  }
}

const tooltip = StateField.define<Tooltip | null>({
  create: () => null,
  update(old, { effects, state, docChanged, selection }) {
    const effect = effects.find((each) => each.is(show));
    if (effect) return effect.value;
    return old && (docChanged || selection) && callStart(state) !== old.pos ? null : old;
  },
  provide: (field) => showTooltip.from(field),
});

function tooltipOf({ name, parameters, current }: Signature, pos: number): Tooltip {
  const parts = parameters.flatMap((text, at) => [
    at > 0 && ", ",
    at === current ? make("b", {}, text) : text,
  ]);
  const dom = make("div", { class: "code-signature" }, `${name}(`, ...parts, ")");
  return { pos, above: true, create: () => ({ dom }) };
}

export function signatures(analyser: Analyser, file: string): Extension {
  const hide = (view: EditorView) => {
    if (view.state.field(tooltip, false)) view.dispatch({ effects: show.of(null) });
    return false;
  };
  async function refresh(view: EditorView): Promise<void> {
    const { state } = view;
    const start = callStart(state);
    if (start === undefined) return;
    const found = await analyser.ask("signature", placeOf(file, state, state.selection.main.head));
    if (found?.parameters.length && view.hasFocus && callStart(view.state) === start) {
      view.dispatch({ effects: show.of(tooltipOf(found, start)) });
    }
  }
  return [
    tooltip,
    Prec.highest(keymap.of([{ key: "Escape", run: hide }])),
    EditorView.domEventObservers({ blur: (_, view) => void setTimeout(hide, 0, view) }),
    EditorView.updateListener.of(({ view, state, transactions }) => {
      const { head } = state.selection.main;
      const has = (event: string) => transactions.some((each) => each.isUserEvent(event));
      const isNewArgument = has("input") && /[(,=]/.test(state.sliceDoc(head - 1, head));
      const hasMoved = state.field(tooltip) && (has("select") || has("delete"));
      if (isNewArgument || hasMoved) void refresh(view);
    }),
  ];
}
