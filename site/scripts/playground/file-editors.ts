// The editors for files that are not text. The first that accepts a file opens it.

import type { Files } from "../loader/format";
import { canEdit, loadPixels } from "../pixels";
import type { Bytes } from "../work/encoding";
import { textsOf } from "../work/files";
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
  rename(name: string): void;
  close(): void;
}

export interface FileEditor {
  accepts(name: string, bytes: Bytes): boolean;
  /** Fetches the editor, the first time. `bundles` has each one's address. */
  load(bundles: Record<string, string>): Promise<(parent: HTMLElement, file: Opening) => OpenFile>;
}

function framesOf({ name, files }: Opening): number | undefined {
  return textsOf(files)
    .map(([, text]) => framesIn(text, name))
    .find(Boolean);
}

export const PIXELS: FileEditor = {
  accepts: (name, bytes) => /\.png$/i.test(name) && canEdit(bytes),
  async load(bundles) {
    const open = await loadPixels(bundles.pixels);
    return (parent, file) => open(parent, { ...file, frames: framesOf(file) });
  },
};

const EDITORS = [PIXELS];

export const editorFor = (name: string, bytes: Bytes) =>
  EDITORS.find((editor) => editor.accepts(name, bytes));
