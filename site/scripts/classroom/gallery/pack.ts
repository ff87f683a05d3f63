// A static site of the class's games, as a zip.

import { part, stamp } from "../../editor/parts";
import { Failure } from "../../errors/failure";
import type { Files, Kind, Remote } from "../../loader/format";
import { pack } from "../../loader/pack";
import { t } from "../../page/t";
import { readAll } from "../../project/items";
import { type LeftOut, readWork } from "../../project/reader";
import { SETTINGS, withSettings } from "../../project/settings";
import type { Supplied } from "../../sandbox/downloads";
import { bytesOf, compress } from "../../work/encoding";
import { MAIN } from "../../work/files";
import { zip } from "../../work/save-as";
import { fingerprint } from "../intake/comparison";
import { openWork, type Work } from "../intake/work";
import type { Store } from "../settings";
import type { Row, Sheet } from "../sheet";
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
}

const words = (text: string) =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

/** The first title that there is. "Ada's maze" would give a name away, so it may be passed over. */
function titleOf(work: Work, hidden: string[], lesson = ""): string {
  const inCode = /\btitle\s*[=(]\s*(["'])(.{1,80}?)\1/i.exec(`${work.files.get(MAIN)}`)?.[2] ?? "";
  const names = hidden.flatMap(words).filter(({ length }) => length > 1);
  const tells = (title: string) =>
    words(title).some((word) => names.some((name) => word === name || word === `${name}s`));
  const own = [work.title === lesson ? "" : work.title, inCode].find(
    (title) => title && !tells(title),
  );
  return own ?? (lesson || t("A game"));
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

/** Work that can't be read has no game to show. */
const isShown = ({ outcome }: Row) => outcome?.fingerprint !== undefined;

const hasHung = ({ outcome }: Row) =>
  !!outcome?.error &&
  (!outcome.tests.size || [...outcome.tests.values()].some(({ timedOut }) => timedOut));

export async function packGallery(
  store: Store,
  { rows, lesson, python }: Sheet,
  { title, hasNames }: Choices,
  onProgress: (done: number) => void,
): Promise<{ file: Blob; contents: Contents[] }> {
  // The order of the register would tell who made what.
  const key = ({ outcome, name }: Row) => fingerprint(new Map([[name, `${outcome?.fingerprint}`]]));
  const shown = rows.filter(isShown);
  if (!hasNames) shown.sort((a, b) => key(a).localeCompare(key(b)));
  if (!shown.length) throw new Failure(t("None of the hand-ins has a game to show."));
  const files: Files = new Map();
  const kinds = new Set<Kind>();
  const contents: Contents[] = [];
  const blank = await (await store.fetch(store.settings.gallery.page)).text();
  const page = new DOMParser().parseFromString(blank, "text/html");
  page.title = part(page, "heading").textContent = title;
  const photographer = new Photographer(part(document, "studio"), store.downloads);
  for (const [index, row] of shown.entries()) {
    onProgress(index);
    const hidden = hasNames ? [] : [row.name];
    const onStudent = (typed: string) => hasNames || hidden.push(typed);
    const work = await openWork(python, row.handIn, { lesson, use: "edit", onStudent });
    // Read again, since the starter's files may use the student's.
    const { main, directory, kind, items, leftOut } = await readWork(python, work.files, "needed");
    const own = withSettings(await readAll(items), { main, directory: directory || ".", kind });
    kinds.add(kind);
    contents.push({
      name: row.name,
      published: items.map(({ path }) => path),
      leftOut: [...work.project.leftOut, ...leftOut].filter(([name]) => name !== SETTINGS),
    });
    const card = page.adoptNode(stamp(page, "card"));
    const link = part<HTMLAnchorElement>(card, "title");
    link.textContent = titleOf(work, hidden, lesson?.title);
    link.setAttribute("href", `#${index + 1}`);
    link.dataset.url = `games/${index + 1}.bin`;
    files.set(`games/${index + 1}.bin`, await compress(pack(own), "gzip"));
    part(card, "author").textContent = hasNames ? row.name : "";
    const picture = await photographer.pictureOf(work.picture, own, kind, !hasHung(row));
    if (picture) {
      const path = `games/${index + 1}.${picture.type.split("/")[1]}`;
      files.set(path, await bytesOf(picture));
      part(card, "picture").setAttribute("src", path);
    }
    part(card, picture ? "no-picture" : "picture").remove();
    part(page, "games").append(card);
  }
  await addSharedFiles(files, store, kinds);
  part(page, "card").remove();
  files.set("index.html", `<!doctype html>\n${page.documentElement.outerHTML}`);
  return { file: zip(files, 0), contents };
}
