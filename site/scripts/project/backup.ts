// All of a browser's work and progress in one zip. docs/playground.md has the format.

import { strFromU8 } from "fflate";
import { Failure } from "../errors/failure";
import type { Files } from "../loader/format";
import { t } from "../page/t";
import type { Bytes } from "../work/encoding";
import { fileName, mediaOf, sameFiles, type Texts, textsOf } from "../work/files";
import { idOf } from "../work/history/contents";
import { pairs } from "../work/link";
import { isProgram, isProject, type Portfolio } from "../work/portfolio";
import { zip, zipName } from "../work/save-as";
import type { Sizes } from "../work/sizes";
import { studentName } from "../work/students";
import { toProject } from "./contents";
import { historyFile, readHistoryFile, withoutMedia } from "./history-file";
import { besides, type Item } from "./items";
import { checkLimits, MOST_BYTES } from "./limits";

const FORMAT = 1;
export const BACKUP_INDEX = "pygames-work.json";

/** Undefined for any other zip. A backup is not compressed, so it may be larger than a project. */
export async function readBackup(all: Item[], zipSize: number) {
  const items = besides(all, BACKUP_INDEX);
  if (!items) return undefined;
  const sizes: Sizes = items.map(({ path, size }) => [path, size]);
  if (sizes.reduce((sum, [, size]) => sum + size, 0) > Math.max(MOST_BYTES, zipSize * 2))
    checkLimits(sizes);
  const found = new Map<string, Bytes>();
  for (const { path, read } of items) found.set(path, await read());
  return found;
}

interface Entry {
  key: string;
  name: string;
  folder: string;
  start: Texts;
  saved: string;
  updated: number;
  /** The file that holds its earlier versions, if it has any. */
  history?: string;
}

/** What went into a backup, so that Clear can spare whatever came later. */
export interface Backup {
  file: Blob;
  name: string;
  works: Entry[];
  passed: string[];
}

/** A task's work is kept under its `key`, which is nearly always its slug. */
export interface HandedSet {
  id: string;
  title: string;
  tasks: { slug: string; key: string }[];
}

/** The work that is stored under `stored` goes into the zip as `key`. */
type Choice = { stored: string; key: string };

async function pack(
  portfolio: Portfolio,
  choices: Choice[],
  about: { student: string; passed: string[]; set?: object },
): Promise<[Blob, Entry[]]> {
  const files: Files = new Map();
  const works: Entry[] = [];
  for (const { stored, key } of choices) {
    const work = portfolio.work(stored);
    if (!work) continue;
    const { name, start, updated } = work;
    // The number keeps equal names apart, and makes a name like "x.env" a public one.
    const folder = `${key.split("/")[0]}s/${fileName(`${name} (${works.length + 1})`)}`;
    const saved = portfolio.read<string>(`saved/${stored}`) ?? "";
    // Where the history can't be read, the work itself must still get out.
    const archive = await portfolio.history.archive(stored).catch(() => undefined);
    const history = archive?.versions.length ? `history/${works.length + 1}.json` : undefined;
    if (archive && history)
      files.set(history, historyFile(about.set ? withoutMedia(archive) : archive));
    works.push({ key, name, folder, start, saved, updated, history });
    for (const [file, content] of await portfolio.filesOf(work))
      files.set(`${folder}/${file}`, content);
  }
  const index = { format: FORMAT, time: Date.now(), ...about, works };
  files.set(BACKUP_INDEX, JSON.stringify(index, null, 1));
  // Not compressed, so that Open can tell a large backup from a small zip that unpacks to a lot.
  return [zip(files, 0), works];
}

export async function backUp(portfolio: Portfolio): Promise<Backup> {
  const [student, passed] = [studentName(portfolio), [...portfolio.passed()]];
  const all = portfolio.works().map(([key]) => ({ stored: key, key }));
  const [file, works] = await pack(portfolio, all, { student, passed });
  const day = new Date().toLocaleDateString("sv"); // 2026-03-14
  return { file, name: zipName(student, `pygames-work-${day}`), works, passed };
}

/** The key of the work on a lesson. `login` is who is signed in to an LMS. */
export const lessonKey = (key: string, login = "") =>
  ["lesson", login, key].filter(Boolean).join("/");

/** A set's hand-in: a backup of that set, its tasks and the work on them, and of nothing else. */
export async function packSet(portfolio: Portfolio, set: HandedSet, student: string, login = "") {
  const { id, title, tasks } = set;
  const sent = [`set/sent-${id}`, ...tasks.map(({ key }) => `task/${key}`)];
  const choices = [
    ...tasks.map(({ key }) => ({ stored: lessonKey(key, login), key: lessonKey(key) })),
    ...sent.map((key) => ({ stored: key, key })),
  ];
  // A teacher's lesson is passed under its key and a hash of its check. An LMS keeps its own passes.
  const isOfSet = (pass: string) =>
    tasks.some(({ key }) => pass === key || (/^own-/.test(key) && pass.startsWith(`${key}-`)));
  const passed = login ? [] : [...portfolio.passed()].filter(isOfSet);
  const about = { student, passed, set: { id, title, tasks: tasks.map(({ slug }) => slug) } };
  return (await pack(portfolio, choices, about))[0];
}

export function clear(portfolio: Portfolio, { works, passed }: Backup): Promise<void> {
  const inBackup = new Map(works.map(({ key, updated }) => [key, updated]));
  const later = portfolio.works().filter(([key, { updated }]) => inBackup.get(key) !== updated);
  return portfolio.clear(
    later.map(([key]) => key),
    passed,
  );
}

/** A set and a teacher's feedback are kept as works, though they are no programs. */
const isRecord = (key: string) => /^(set|feedback)\//.test(key);

const recordFiles = (found: Map<string, Bytes>): Files =>
  new Map(
    [...found].map(([name, bytes]) => [name, name.endsWith(".json") ? strFromU8(bytes) : bytes]),
  );

export function readIndex(found: Map<string, Bytes>) {
  try {
    const { format, passed, works } = JSON.parse(
      strFromU8(found.get(BACKUP_INDEX) ?? new Uint8Array()),
    );
    if (format > FORMAT) throw new Failure(t("This file needs a newer release of pygames."));
    return {
      passed: (passed as unknown[]).map(String),
      works: (works as Entry[]).map(({ key, name, folder, start, saved, updated, history }) => {
        if (!/^(project|lesson|task|set|feedback)\/[\p{L}\p{M}\p{N}_-]+$/u.test(key))
          throw new TypeError("not a key");
        const inside = [...found]
          .filter(([path]) => path.startsWith(`${folder}/`))
          .map(([path, bytes]) => [path.slice(folder.length + 1), bytes] as const);
        return {
          key,
          saved: String(saved),
          history,
          // A program was all in an editor once, so none of its text is too long for one.
          files: isRecord(key)
            ? recordFiles(new Map(inside))
            : toProject(new Map(inside), Infinity),
          head: { name: String(name), start: pairs(start), updated: Number(updated) || 0 },
        };
      }),
    };
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(t("{name} is damaged.", { name: BACKUP_INDEX }));
  }
}

/** Adds a backup to what is here. Work that it would replace becomes a project of its own. */
export async function restore(portfolio: Portfolio, found: Map<string, Bytes>): Promise<string> {
  const { passed, works } = readIndex(found);
  for (const slug of passed) portfolio.pass(slug);
  for (const { key, saved, files, head } of works) {
    const here = portfolio.work(key);
    const filesHere = here && (await portfolio.filesOf(here));
    if (filesHere && sameFiles(filesHere, files)) {
      portfolio.bringBack(key);
      if (saved && !portfolio.read(`saved/${key}`)) portfolio.write(`saved/${key}`, saved);
      continue;
    }
    // Of what a student can't edit, the later version is the one to have.
    const isEdited = isProgram(key);
    if (!isEdited && here && here.updated > head.updated) continue;
    const media = await portfolio.media.put(mediaOf(files));
    if (isEdited && here && filesHere) {
      portfolio.addProject({ ...here, name: t("{name} (before Open)", { name: here.name }) }, key);
      const staying = new Set(mediaOf(files).map(([, bytes]) => idOf(bytes)));
      const leaving = mediaOf(filesHere).flatMap(([, bytes]) =>
        staying.has(idOf(bytes)) ? [] : [bytes],
      );
      void portfolio.history.keep(key, "replace", filesHere, leaving);
    }
    portfolio.setWork(key, { ...head, texts: textsOf(files), media });
    if (saved) portfolio.write(`saved/${key}`, saved);
    if (!isEdited) await portfolio.release(here?.media ?? []);
  }
  // The histories come last, so that they get only the room which the work has left.
  const without: string[] = [];
  for (const { key, history, head } of works) {
    if (!history) continue;
    const archive = readHistoryFile(found.get(history));
    if (!archive || !(await portfolio.history.merge(key, archive))) without.push(head.name);
  }
  portfolio.askToPersist();
  portfolio.dispatchEvent(new Event("restore"));
  const projects = works.filter(({ key }) => isProject(key)).length;
  const news = t("Your work is back. Projects: {projects}. Lessons passed: {passed}.", {
    projects,
    passed: passed.length,
  });
  if (!without.length) return news;
  return `${news} ${t("The history of {names} is damaged, or found no room.", { names: without.join(", ") })}`;
}
