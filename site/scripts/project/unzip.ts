// Lists a zip, as Windows, macOS, a course system or this site makes one.

import { buf as crc32 } from "crc-32";
import { unzipRaw, type ZipEntry } from "unzipit";
import { Failure } from "../errors/failure";
import { t } from "../page/t";
import { readableSize } from "../work/sizes";
import type { Item } from "./items";

/** A zip is read whole, even if most of it is an environment that is left out. */
const LARGEST_ZIP = 500_000_000;
const [FILE_TYPE, LINK] = [0o170000, 0o120000];

export async function unzipped(zip: Item): Promise<Item[]> {
  if (zip.size > LARGEST_ZIP) {
    throw new Failure(t("A zip can be {limit} at most.", { limit: readableSize(LARGEST_ZIP) }));
  }
  const damaged = (): never => {
    const name = zip.path.replace(/^.*\//, "");
    throw new Failure(t("{name} is damaged, has a password, or is not a zip.", { name }));
  };
  const { entries } = await unzipRaw(await zip.read()).catch(damaged);
  const items = new Map<string, Item>();
  for (const entry of entries) {
    const path = pathOf(entry.nameBytes);
    const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === LINK;
    if (!path || path.endsWith("/") || isLink) continue;
    if (items.has(path)) throw new Failure(t("The zip holds “{name}” twice.", { name: path }));
    items.set(path, { path, size: entry.size, read: () => unpack(entry).catch(damaged) });
  }
  return [...items.values()];
}

async function unpack(entry: ZipEntry) {
  const bytes = new Uint8Array(await entry.arrayBuffer());
  // The library reads each entry's checksum, but neither compares it nor declares it in its types.
  const expected = (entry as unknown as { _rawEntry: { crc32: number } })._rawEntry.crc32;
  if (crc32(bytes) >>> 0 !== expected >>> 0) throw new RangeError("wrong checksum");
  return bytes;
}

/**
 * A name is read as UTF-8, since macOS leaves out the flag that says so. In one that is not, each
 * byte beyond ASCII becomes a lone surrogate, for pygames/project/stored_names.py to recover.
 */
function pathOf(stored: Uint8Array): string {
  const text = new TextDecoder().decode(stored);
  const escaped = () =>
    String.fromCharCode(...[...stored].map((byte) => byte + (byte > 127 ? 0xdc00 : 0)));
  return (text.includes("\ufffd") ? escaped() : text)
    .normalize("NFC")
    .replaceAll("\\", "/") // PowerShell writes backslashes
    .replace(/^(\.\/)+/, "");
}
