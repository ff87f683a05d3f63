// A static site of the class's games, as a zip.

import { part, stamp } from "../../editor/parts";
import { Failure } from "../../errors/failure";
import type { Files, Kind, Remote } from "../../loader/format";
import { pack } from "../../loader/pack";
import { readAll } from "../../project/items";
import { type LeftOut, type Python, readWork } from "../../project/reader";
import { SETTINGS, withSettings } from "../../project/settings";
import type { Supplied } from "../../sandbox/downloads";
import { type Bytes, bytesOf, compress } from "../../work/encoding";
import { zip } from "../../work/save-as";
import { fingerprint } from "../intake/comparison";
import type { Store } from "../settings";
import { type Entry, openEntry, ownTitle } from "./entry";
import { Photographer } from "./pictures";

export interface Choices {
  title: string;
  hasNames: boolean;
}

/** What the gallery has of one student's files. */
export interface Contents {
  name: string;
  published: string[];
  leftOut: LeftOut;
  /** Why the game is not in the gallery. */
  failure?: Failure;
}

interface Card {
  title: string;
  author: string;
  kind: Kind;
  game: Bytes;
  fingerprint: string;
  picture?: Blob;
}

/** Python, the page's own files, and the download of each of these kinds. */
async function addSharedFiles(files: Files, store: Store, kinds: Set<Kind>): Promise<void> {
  const { needs, gallery } = store.settings;
  const add = async ({ url }: Remote, blob: Blob) => files.set(url, await bytesOf(blob));
  for (const [name, blob] of Object.entries(await store.downloads.get())) {
    await add(needs[name as keyof Supplied], blob);
  }
  for (const remote of gallery.files) await add(remote, await store.fetch(remote));
  files.set(".nojekyll", "");
  for (const kind of kinds) {
    if (kind !== "kit") await add(needs.kinds[kind], await store.downloads.kind(kind));
  }
}

async function siteOf(store: Store, title: string, cards: Card[]): Promise<Blob> {
  const files: Files = new Map();
  const blank = await (await store.fetch(store.settings.gallery.page)).text();
  const page = new DOMParser().parseFromString(blank, "text/html");
  page.title = part(page, "heading").textContent = title;
  for (const [index, { title, author, game, picture }] of cards.entries()) {
    const card = page.adoptNode(stamp(page, "card"));
    const link = part<HTMLAnchorElement>(card, "title");
    link.textContent = title;
    link.setAttribute("href", `#${index + 1}`);
    link.dataset.url = `games/${index + 1}.bin`;
    files.set(link.dataset.url, game);
    part(card, "author").textContent = author;
    if (picture) {
      const path = `games/${index + 1}.${picture.type.split("/")[1]}`;
      files.set(path, await bytesOf(picture));
      part(card, "picture").setAttribute("src", path);
    }
    part(card, picture ? "no-picture" : "picture").remove();
    part(page, "games").append(card);
  }
  await addSharedFiles(files, store, new Set(cards.map(({ kind }) => kind)));
  part(page, "card").remove();
  files.set("index.html", `<!doctype html>\n${page.documentElement.outerHTML}`);
  return zip(files, 0);
}

/** There is no file if none of the games could be read. */
export async function packGallery(
  store: Store,
  python: Python,
  entries: Entry[],
  { title, hasNames }: Choices,
  onProgress: (done: number) => void,
): Promise<{ file?: Blob; contents: Contents[] }> {
  const photographer = new Photographer(part(document, "studio"), store.downloads);
  const cards: Card[] = [];

  async function add(entry: Entry): Promise<Omit<Contents, "name">> {
    const { game, naming } = await openEntry(entry);
    // Read again, since the starter's files may use the student's.
    const { main, directory, kind, items, leftOut } = await readWork(python, game.files, "needed");
    const own = withSettings(await readAll(items), { main, directory: directory || ".", kind });
    cards.push({
      title: entry.title || ownTitle(entry, naming, hasNames),
      author: hasNames ? entry.student : "",
      kind,
      game: await compress(pack(own), "gzip"),
      fingerprint: fingerprint(own),
      picture: await photographer.pictureOf(game.picture, own, kind, !entry.hasHung),
    });
    return {
      published: items.map(({ path }) => path),
      leftOut: [...game.project.leftOut, ...leftOut].filter(([name]) => name !== SETTINGS),
    };
  }

  await store.downloads.get(); // so that a broken connection is not blamed on each game
  const contents: Contents[] = [];
  for (const [index, entry] of entries.entries()) {
    onProgress(index);
    const added = await add(entry).catch((failure) => {
      if (!(failure instanceof Failure)) throw failure;
      return { published: [], leftOut: [], failure };
    });
    contents.push({ name: entry.student, ...added });
  }
  // The order of the register would tell who made what.
  const key = (card: Card) => `${card.fingerprint} ${card.title}`;
  if (!hasNames) cards.sort((a, b) => key(a).localeCompare(key(b)));
  return { file: cards.length ? await siteOf(store, title, cards) : undefined, contents };
}
