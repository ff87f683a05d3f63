// What the bundle assist.js uses of CodeMirror's core, of which a page must have only one copy.
// tools/assets/scripts.mjs points that bundle's imports here, and fails on a name that is missing.

export { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
export {
  CharCategory,
  codePointAt,
  codePointSize,
  combineConfig,
  EditorSelection,
  EditorState,
  Facet,
  findClusterBreak,
  fromCodePoint,
  Prec,
  RangeSet,
  RangeSetBuilder,
  StateEffect,
  StateField,
} from "@codemirror/state";
export {
  activateHover,
  Decoration,
  EditorView,
  GutterMarker,
  getDialog,
  getPanel,
  gutter,
  hoverTooltip,
  keymap,
  logException,
  runScopeHandlers,
  showDialog,
  showPanel,
  showTooltip,
  ViewPlugin,
  WidgetType,
} from "@codemirror/view";
