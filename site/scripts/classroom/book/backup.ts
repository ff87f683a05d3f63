// Every class in one zip. docs/class-book.md has the format.

import { Failure } from "../../errors/failure";
import type { Files } from "../../loader/format";
import { pack, unpack } from "../../loader/pack";
import { t } from "../../page/t";
import { besides, type Item, isZip, parseNote } from "../../project/items";
import { unzipped } from "../../project/unzip";
import { bytesOf, toBytes } from "../../work/encoding";
import { zip } from "../../work/save-as";
import type { Book } from "./book";
import { type Class, contentsOf, FORMAT, type Records, TABLES } from "./records";

const INDEX = "pygames-classes.json";

export interface Copy {
  about: Class;
  records: Records;
  contents: Files;
}

export async function backUp(classes: [Class, Book][]): Promise<Blob> {
  const files: Files = new Map();
  const index = [];
  for (const [about, book] of classes) {
    const { records } = book;
    const contents: Files = new Map();
    // Files that the browser has lost must not keep the marks from getting out.
    for (const id of contentsOf(records))
      await book.content(id).then(
        (bytes) => contents.set(id, bytes),
        () => {},
      );
    const file: string = `contents/${index.length + 1}.bin`;
    files.set(file, await bytesOf(pack(contents)));
    index.push({ about, records, contents: file });
  }
  files.set(INDEX, toBytes(JSON.stringify({ format: FORMAT, classes: index })));
  return zip(files, 0);
}

/** None if the files are no backup of a class book. Safari unpacks a zip as it downloads it. */
export async function readBackup(sent: Item[]): Promise<Copy[] | undefined> {
  const isOneZip = sent.length === 1 && isZip(sent[0]);
  const items = besides(isOneZip ? await unzipped(sent[0]).catch(() => []) : sent, INDEX);
  if (!items) return undefined;
  const damaged = new Failure(t("{name} is damaged.", { name: INDEX }));
  const read = (name: string) => items.find(({ path }) => path === name)?.read();
  const { classes } = parseNote(INDEX, new TextDecoder().decode(await read(INDEX)));
  if (!Array.isArray(classes)) throw damaged;
  const copies: Copy[] = [];
  for (const { about, records, contents } of classes.map(Object)) {
    const packed = await read(contents);
    const isWhole = packed && about?.id && TABLES.every((name) => Array.isArray(records?.[name]));
    if (!isWhole) throw damaged;
    copies.push({ about, records, contents: unpack(packed.buffer) });
  }
  return copies;
}
