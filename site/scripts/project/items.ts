// Files that are listed first and read only when their turn comes, so that memory stays flat.

import { Failure } from "../errors/failure";
import type { Files } from "../loader/format";
import { t } from "../page/t";
import { type Bytes, bytesOf, toBytes } from "../work/encoding";
import { checkLimits } from "./limits";

export interface Item {
  path: string;
  size: number;
  read(): Promise<Bytes>;
}

export const isZip = ({ path }: Item) => /\.zip$/i.test(path);
export const isScript = ({ path }: Item) => /\.py$/i.test(path);
export const stem = (path: string) => path.replace(/^.*\//, "").replace(/\.\w+$/, "");

export const itemOf = (file: File, path = file.name): Item => ({
  path: path.normalize("NFC"),
  size: file.size,
  read: () =>
    bytesOf(file).catch(() => {
      throw new Failure(t("{name} has been moved or changed. Add it again.", { name: path }));
    }),
});

export const itemsOf = (files: Files): Item[] =>
  [...files].map(([path, content]) => {
    const bytes = toBytes(content);
    return { path, size: bytes.length, read: async () => bytes };
  });

/** The files in a dropped folder. Safari unpacks a zip into one as it downloads it. */
export async function itemsIn(entry: FileSystemEntry): Promise<Item[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [itemOf(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const items: Item[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (!batch.length) return items;
    items.push(...(await Promise.all(batch.map(itemsIn))).flat());
  }
}

export const under = (items: Item[], folder: string): Item[] =>
  items
    .filter(({ path }) => path.startsWith(folder))
    .map((item) => ({ ...item, path: item.path.slice(folder.length) }));

/** The files beside one of this name, which is in no folder but those that are around them all. */
export function besides(items: Item[], name: string): Item[] | undefined {
  const shown = items.filter(({ path }) => !/(^|\/)(__MACOSX\/|\.DS_Store$)/.test(path));
  const folder = shown
    .find(({ path }) => `/${path}`.endsWith(`/${name}`))
    ?.path.slice(0, -name.length);
  const isAroundAll = folder !== undefined && shown.every(({ path }) => path.startsWith(folder));
  return isAroundAll ? under(shown, folder) : undefined;
}

/** Nothing is unpacked until the limits are checked. */
export async function readAll(items: Item[]): Promise<Map<string, Bytes>> {
  checkLimits(items.map(({ path, size }) => [path, size]));
  const files = new Map<string, Bytes>();
  for (const { path, read } of items) files.set(path, await read());
  return files;
}

/** One of our own JSON files, of format 1. */
export async function readNote(items: Item[], name: string): Promise<Record<string, unknown>> {
  const [content] = (await readAll(items.filter(({ path }) => path === name))).values();
  return content ? parseNote(name, new TextDecoder().decode(content)) : {};
}

export function parseNote(name: string, text: string): Record<string, unknown> {
  let note: Record<string, unknown>;
  try {
    note = Object(JSON.parse(text));
  } catch {
    throw new Failure(t("{name} is damaged.", { name }));
  }
  if (Number(note.format) > 1) throw new Failure(t("This file needs a newer release of pygames."));
  return note;
}
