// The lines at which the debugger stops. Each moves with its line as the code is edited.

import { type EditorState, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";
import { t } from "../page/t";

const marker = new (class extends GutterMarker {
  override elementClass = "breakpoint";
})();
const toggled = StateEffect.define<number>();

const field = StateField.define<number[]>({
  create: () => [],
  update(starts, { effects, changes, state, docChanged }) {
    // Enter at the start of a line moves its code down, and the breakpoint goes with the code.
    const moved = docChanged
      ? starts.map((at) => state.doc.lineAt(changes.mapPos(at, 1)).from)
      : starts;
    const now = new Set(moved);
    for (const effect of effects) {
      if (effect.is(toggled) && !now.delete(effect.value)) now.add(effect.value);
    }
    return docChanged || now.size !== starts.length ? [...now] : starts;
  },
  provide: (field) =>
    gutterLineClass.from(field, (starts) =>
      RangeSet.of(
        starts.map((at) => marker.range(at)),
        true,
      ),
    ),
});

function toggle(view: EditorView, at: number): boolean {
  const { from, number: line } = view.state.doc.lineAt(at);
  const news = view.state.field(field).includes(from)
    ? t("Line {line} has no breakpoint now.", { line })
    : t("Line {line} has a breakpoint now.", { line });
  view.dispatch({ effects: [toggled.of(from), EditorView.announce.of(news)] });
  return true;
}

const atCursor = (view: EditorView) => toggle(view, view.state.selection.main.head);

export const breakpoints = [
  field,
  lineNumbers({ domEventHandlers: { click: (view, line) => toggle(view, line.from) } }),
  keymap.of(["Mod-b", "F9"].map((key) => ({ key, run: atCursor }))),
];

export const breakpointsIn = (state: EditorState): number[] =>
  (state.field(field, false) ?? []).map((at) => state.doc.lineAt(at).number);
