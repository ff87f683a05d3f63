import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Its effect marks the line with that number, or none. The mark goes once its line is edited. */
function lineMark(className: string) {
  const set = StateEffect.define<number | undefined>();
  const mark = Decoration.line({ class: className });
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marks, { effects, changes, state, startState }) {
      for (const effect of effects) {
        if (!effect.is(set)) continue;
        if (!effect.value) return Decoration.none;
        const line = state.doc.line(Math.min(effect.value, state.doc.lines));
        return Decoration.set(mark.range(line.from));
      }
      if (!marks.size) return marks;
      const { from, to } = startState.doc.lineAt(marks.iter().from);
      return changes.touchesRange(from, to) ? Decoration.none : marks.map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return { set, field };
}

export const errorLine = lineMark("error-line");
/** Where the debugger is. */
export const currentLine = lineMark("current-line");
