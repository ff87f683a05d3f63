// A project in a link's fragment. docs/playground.md has the format.

import { Failure } from "../errors/failure";
import type { Files } from "../loader/format";
import { t } from "../page/t";
import { type Bytes, compress, fromBase64, toBase64 } from "./encoding";
import { mediaOf, textsOf } from "./files";
import type { Archive } from "./history/store";
import { nameTheLargest, readableNumber, sizesOf } from "./sizes";

export interface Named {
  name: string;
  files: Files;
  /** Only a hand-in brings one. It never goes into a link. */
  history?: Archive;
}

const FORMAT = 1;
const MOST_UNPACKED = 1_000_000; // bytes
/** Firefox's address bar shows no more than 65,536 characters. */
const LONGEST_LINK = 64_000;
/** The most that Google Classroom takes. */
const LONGEST_COMMON = 2024;

/** What to tell whoever shares this whole address. Empty if it is short enough for most places. */
export const cautionFor = ({ length }: string) =>
  length <= LONGEST_COMMON
    ? ""
    : t(
        "This link has {count} characters. Google Classroom takes {limit} at most, and chat apps may cut it.",
        { count: readableNumber(length), limit: readableNumber(LONGEST_COMMON) },
      );

/** A link opens on the game alone, on its code, as a lesson, or as a set of those. */
type Opens = "code" | "edit" | "lesson" | "set";

/** Fails if it is too big. */
export async function linkFragment({ name, files }: Named, opens: Opens) {
  const media = mediaOf(files);
  const tooBig = (limit: string) => new Failure(limit, nameTheLargest(sizesOf(files)));
  const tooMuch = t("This project is too big for a link, which holds 1 MB at most.");
  if (media.reduce((sum, [, bytes]) => sum + bytes.length, 0) > MOST_UNPACKED)
    throw tooBig(tooMuch);
  const json = new Blob([
    JSON.stringify({
      name,
      texts: textsOf(files),
      media: media.map(([file, bytes]) => [file, toBase64(bytes)]),
    }),
  ]);
  if (json.size > MOST_UNPACKED) throw tooBig(tooMuch);
  const packed = toBase64(await compress(json, "deflate"));
  const text = packed.replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "");
  if (text.length > LONGEST_LINK) {
    throw tooBig(
      t(
        "This project is too big for a link: it needs {count} characters, and the limit is {limit}.",
        {
          count: readableNumber(text.length),
          limit: readableNumber(LONGEST_LINK),
        },
      ),
    );
  }
  return `#${opens}=${FORMAT}.${text}`;
}

/** Reads what follows the "=" of such a fragment. Its files are not yet checked. */
export async function readLink(value: string): Promise<Named> {
  // Mail programs wrap long links, and a sentence may end right after one.
  const clean = value.replace(/%(20|0A|0D)|\s/gi, "");
  const [, format, packed = ""] = /^(\d+)\.([\w-]*)/.exec(clean) ?? [];
  if (Number(format) > FORMAT) throw new Failure(t("This link needs a newer release of pygames."));
  try {
    const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const { name, texts, media } = JSON.parse(await unpack(bytes));
    const files: Files = new Map(pairs(texts));
    for (const [file, content] of pairs(media)) files.set(file, fromBase64(content));
    return { name: String(name), files };
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(
      t("This link was cut short or damaged."),
      t("Ask for the whole link again, or for the project as a file."),
    );
  }
}

/** Checks JSON from outside for a list of names and texts. */
export function pairs(list: unknown[][]): [string, string][] {
  return list.map(([name, text]) => {
    if (typeof name !== "string" || typeof text !== "string") throw new TypeError("not text");
    return [name, text];
  });
}

async function unpack(packed: Bytes): Promise<string> {
  // Fed in small pieces, so that no more than a piece is unpacked past the limit.
  let at = 0;
  let size = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(stream) {
      if (at >= packed.length) stream.close();
      else stream.enqueue(packed.subarray(at, at + 1000));
      at += 1000;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: Bytes[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MOST_UNPACKED) {
      void reader.cancel().catch(() => {});
      throw new Failure(t("This link holds more than 1 MB, which is the limit for a link."));
    }
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}
