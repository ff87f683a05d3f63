// Whose work this browser holds: the student's name, and the students whose work is put away.

import { t } from "../page/t";
import type { Store } from "../storage/store";
import { isShared } from "./desk";
import { sameTexts } from "./files";
import { newId } from "./media";
import { isProgram, type Portfolio, storedWork, type Work } from "./portfolio";

const MOST_EARLIER_NAMES = 3;

export const tidyName = (typed: string) => typed.normalize("NFC").trim().replace(/\s+/g, " ");

export const isName = (name: string) => /[\p{L}\p{N}]/u.test(name);

/** `login` is who is signed in to an LMS. */
export const studentName = (store: Store, login = "") =>
  store.read<string>(`student/${login}`) ?? "";

/** Someone who types over the last student's name must not hide that student's work from them. */
export function setStudentName(store: Store, name: string, login = ""): void {
  const old = studentName(store, login);
  if (name === old) return;
  if (old && !login) {
    const earlier = new Set([old, ...(store.read<string[]>("names") ?? [])]);
    store.write("names", [...earlier].slice(0, MOST_EARLIER_NAMES));
  }
  store.write(`student/${login}`, name);
}

export interface Student {
  desk: string;
  /** Each name that was given at this desk, the latest first. */
  names: string[];
  /** What they last worked on. */
  latest?: Work;
}

/** The playground makes one for every visitor. */
const isUntouchedSample = ({ name, texts, start, media }: Work) =>
  name === t("My game") && texts.length === 1 && !media.length && sameTexts(texts, start);

/** Undefined if nobody has used the desk. */
function studentAt(desk: string, store: Store): Student | undefined {
  const names = [...new Set([studentName(store), ...(store.read<string[]>("names") ?? [])])];
  const works = store
    .keys("work/")
    .filter((key) => !isShared(`work/${key}`))
    .flatMap((key) => {
      const work = storedWork(store, key);
      return work && !isUntouchedSample(work) ? { key, ...work } : [];
    })
    .sort((a, b) => b.updated - a.updated);
  const latest = works.find(({ key }) => isProgram(key));
  const isUsed = works.length > 0 || names.some(Boolean) || store.keys("passed/").length > 0;
  return isUsed ? { desk, names: names.filter(Boolean), latest } : undefined;
}

/** Those whose work is put away, by name. */
export function otherStudents(portfolio: Portfolio): Student[] {
  return [...portfolio.desks()]
    .flatMap(([desk, store]) => (desk === portfolio.id ? [] : (studentAt(desk, store) ?? [])))
    .sort((a, b) => (a.names[0] ?? "").localeCompare(b.names[0] ?? ""));
}

/** A desk that nobody has used, so that pressing "Next student" again and again leaves no litter. */
export const freeDesk = (portfolio: Portfolio) =>
  [...portfolio.desks()].find(([desk, store]) => !studentAt(desk, store))?.[0] ?? newId();
