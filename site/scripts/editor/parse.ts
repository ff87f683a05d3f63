import { pythonLanguage } from "@codemirror/lang-python";

/** Python's whole syntax tree. An editor's own may stop short of the end of a long file. */
export const parse = (text: string) => ({ text, tree: pythonLanguage.parser.parse(text) });
