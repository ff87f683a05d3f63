// The editors for files that are not text. The first that accepts a file opens it.

import type { Files } from "../loader/format";
import { canEdit, loadPixels } from "../pixels";
import type { Bytes } from "../work/encoding";
import { textsOf } from "../work/files";
import { rowsIn } from "./sheet-rows";
import { framesIn } from "./sheets";

export interface Opening {
  name: string;
  /** With none, it is a new file. */
  bytes?: Bytes;
  /** The rest of the project. */
  files: Files;
  onChange(bytes: Bytes): void;
}

export interface OpenFile {
  readonly bytes: Bytes;
  readonly frames: number;
  readonly rows: number;
  rename(name: string): void;
  close(): void;
}

export interface FileEditor {
  accepts(name: string, bytes: Bytes, files: Files): boolean;
  /** Fetches the editor, the first time. `bundles` has each one's address. */
  load(bundles: Record<string, string>): Promise<(parent: HTMLElement, file: Opening) => OpenFile>;
}

function inCode(countIn: typeof framesIn, name: string, files: Files): number | undefined {
  return textsOf(files)
    .map(([, text]) => countIn(text, name))
    .find(Boolean);
}

export const PIXELS: FileEditor = {
  accepts: (name, bytes, files) =>
    /\.png$/i.test(name) && (canEdit(bytes) || canEdit(bytes, inCode(rowsIn, name, files))),
  async load(bundles) {
    const open = await loadPixels(bundles.pixels);
    return (parent, file) => {
      const [frames, rows] = [framesIn, rowsIn].map((each) => inCode(each, file.name, file.files));
      return open(parent, { ...file, frames, rows });
    };
  },
};

const EDITORS = [PIXELS];

export const editorFor = (name: string, bytes: Bytes, files: Files) =>
  EDITORS.find((editor) => editor.accepts(name, bytes, files));
