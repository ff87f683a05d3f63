// Shows a teacher's comments in the editor, under those of their lines that the code still has.

import type { ChangeDesc, EditorState, Extension, Text } from "@codemirror/state";
import type { Workbench } from "../editor/workbench";
import { unchangedLines } from "../history/lines";
import { mainOf } from "../work/files";
import type { LineComment } from "./feedback";
import { loadFeedback } from "./keeping";
import { type Kept, type Subject, taskFor } from "./kept";

/** A page must have only one copy of CodeMirror's core, so it lends its own. */
export type Core = typeof import("../editor/shared");

/** The line that each comment is at now, if any. */
type Places = (number | undefined)[];

/** Where a line is after some changes. Undefined if one of them has replaced all of it. */
function followed(line: number, changes: ChangeDesc, before: Text, after: Text) {
  const { from, to } = before.line(line);
  let isReplaced = false;
  changes.iterChangedRanges((start, end) => {
    isReplaced ||= start <= from && end >= to && end > start;
  });
  return isReplaced ? undefined : after.lineAt(changes.mapPos(from, 1)).number;
}

/**
 * The style sheet draws each comment as a part of its line. A widget would be an element among the
 * code, and typing just before a block widget can remove the line's break.
 */
function marksAt(core: Core, doc: Text, places: Places, comments: LineComment[]) {
  const marks = [...new Set(places)].flatMap((line) => {
    if (!line) return [];
    const text = comments.flatMap(({ text }, at) => (places[at] === line ? text : [])).join("\n");
    const mark = core.Decoration.line({
      class: "has-comment",
      attributes: { "data-comment": text },
    });
    return mark.range(doc.line(line).from);
  });
  return core.Decoration.set(marks, true);
}

function commentsOn(core: Core, marked: string, comments: LineComment[]) {
  const find = ({ doc }: EditorState): Places => {
    const lines = unchangedLines(marked, doc.toString());
    return comments.map(({ line }) => lines.get(line));
  };
  return core.StateField.define<Places>({
    create: find,
    update(old, { docChanged, changes, startState, state }) {
      if (!docChanged) return old;
      // A comment stays with a line that is being corrected, until the work is opened again.
      return find(state).map((line, at) => {
        const was = old[at];
        return (was && followed(was, changes, startState.doc, state.doc)) ?? line;
      });
    },
    provide: (field) =>
      core.EditorView.decorations.compute([field], (state) =>
        marksAt(core, state.doc, state.field(field), comments),
      ),
  });
}

/** Resolves to what `Editor.add` takes. */
export async function commentsFor(bench: Workbench, core: Core, kept: Kept, subject: Subject) {
  const task = (await loadFeedback(bench.portfolio, kept)).tasks[taskFor(kept, subject)];
  const files = new Map(task.files);
  const fields = new Map<string, Extension>();
  for (const [name, marked] of files) {
    const comments = task.comments.filter(({ file }) => file === name);
    if (comments.length) fields.set(name, commentsOn(core, marked, comments));
  }
  return (file: string) => {
    // The class page marks a project's script as main.py, whatever its own name is.
    const isRenamed = !files.has(file) && file === mainOf(bench.files);
    const extension = fields.get(isRenamed ? task.main : file);
    return extension && { extension };
  };
}
