// One work's history as a file of a backup or a hand-in. docs/playground.md has the format.

import { strFromU8 } from "fflate";
import { type Bytes, fromBase64, toBase64 } from "../work/encoding";
import { idOf, isTextId, lengthOf, unpacked } from "../work/history/contents";
import type { Archive } from "../work/history/store";
import { CAUSES, type Version } from "../work/history/versions";
import { pairs } from "../work/link";
import { HAND_IN_HISTORY } from "../work/save-as";
import { checkPath } from "./contents";
import type { Item } from "./items";
import { MOST_BYTES } from "./limits";

const FORMAT = 1;

export const historyFile = ({ versions, contents }: Archive) =>
  JSON.stringify({
    format: FORMAT,
    versions,
    contents: [...contents].map(([id, bytes]) => [id, toBase64(bytes)]),
  });

/** A teacher needs no picture or sound that was deleted, and an LMS limits a file's size. */
export const withoutMedia = ({ versions, contents }: Archive): Archive => ({
  versions,
  contents: new Map([...contents].filter(([id]) => isTextId(id))),
});

function checkedVersion({ time, cause, files }: Version): Version {
  if (Number.isNaN(+new Date(+time)) || !CAUSES.includes(cause)) throw new TypeError("no version");
  const listing = pairs(files);
  for (const [name, id] of listing) {
    checkPath(name);
    if (!/^[tb]\w+-\w+-\w+$/.test(id)) throw new TypeError("not an id");
  }
  return { time: +time, cause, files: listing };
}

function checkedContent([id, base64]: [string, string]): [string, Bytes] {
  const bytes = fromBase64(base64);
  const isRight = lengthOf(id) <= MOST_BYTES && idOf(unpacked(id, bytes)) === id;
  if (!isRight) throw new RangeError("wrong checksum");
  return [id, bytes];
}

/** Undefined if it is damaged, or from a later release. */
export function readHistoryFile(file: Bytes = new Uint8Array()): Archive | undefined {
  try {
    const { format, versions, contents } = JSON.parse(strFromU8(file));
    if (format !== FORMAT) return undefined;
    return {
      versions: versions.map(checkedVersion),
      contents: new Map(pairs(contents).map(checkedContent)),
    };
  } catch {
    return undefined;
  }
}

/** The history among a hand-in's files, if it has one that can be read. */
export async function historyIn(items: Item[]): Promise<Archive | undefined> {
  const item = items.find(({ path, size }) => path === HAND_IN_HISTORY && size <= MOST_BYTES);
  return readHistoryFile(await item?.read().catch(() => undefined));
}
