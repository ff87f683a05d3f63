// Finds whose work something is. Whatever could be someone else's is left to the teacher.

import { type IdKind, type Person, wordsOf } from "./people";

export type Match<P> = { sure: P; doubtful?: never } | { sure?: never; doubtful: P[] };

/** A spreadsheet may drop the zeros at the start of a number, or give it decimals. */
const idOf = ({ ids }: Person, kind: IdKind) =>
  (ids[kind] ?? "")
    .trim()
    .toLowerCase()
    .replace(/^0*(\d+)([.,]0+)?$/, "$1");

const LASTING: IdKind[] = ["email", "idNumber", "username", "canvas"];

/** An address is the same id wherever it is found: many schools log in with it. */
function keysOf(person: Person): string[] {
  const keys = [...LASTING, "participant" as const].flatMap((kind) => {
    const id = idOf(person, kind);
    return !id ? [] : id.includes("@") ? id : `${kind} ${id}`;
  });
  return person.name.includes("@") ? [...keys, person.name.trim().toLowerCase()] : keys;
}

const idsDiffer = (a: Person, b: Person) =>
  LASTING.some((kind) => idOf(a, kind) && idOf(b, kind) && idOf(a, kind) !== idOf(b, kind));

const namesOf = ({ name, aliases = [] }: Person) => [name, ...aliases].map(wordsOf);

/** Whether the text is all of these words run together, in any order, as in Canvas's "kingada". */
const spells = (text: string, words: string[]): boolean =>
  words.length
    ? [...new Set(words)].some(
        (word) =>
          text.startsWith(word) &&
          spells(text.slice(word.length), words.toSpliced(words.indexOf(word), 1)),
      )
    : !text;

function isSameName(a: string[], b: string[]): boolean {
  if (a.length === 1) return spells(a[0], b);
  if (b.length === 1) return spells(b[0], a);
  return a.length > 0 && `${a.toSorted()}` === `${b.toSorted()}`;
}

/** Whether so many letters, added, dropped, changed or swapped, can turn one word into the other. */
function isWithin(slips: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (!slips || Math.abs(a.length - b.length) > slips) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const goesOn = (inA: number, inB: number) =>
    isWithin(slips - 1, a.slice(at + inA), b.slice(at + inB));
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return goesOn(1, 0) || goesOn(0, 1) || goesOn(1, 1) || (isSwap && goesOn(2, 2));
}

const [SAME, NEAR, INITIAL] = [4, 3, 1];

function wordLikeness(a: string, b: string): number {
  if (a === b) return SAME;
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (short.length < 3) return long.startsWith(short) ? INITIAL : 0;
  const isPart = long.startsWith(short) || long.endsWith(short);
  return isPart || isWithin(short.length < 7 ? 1 : 2, a, b) ? NEAR : 0;
}

/** Higher for a name that is more like the typed one, and 0 if it has too little in common. */
function likeness(typed: string[], name: string[]): number {
  const initials = name.map(([letter]) => letter);
  if (initials.length > 1 && spells(typed.join(""), initials)) return NEAR;
  const [few, many] = typed.length < name.length ? [typed, name] : [name, typed];
  const scores = many.map((word) => Math.max(0, ...few.map((each) => wordLikeness(word, each))));
  const sum = scores.reduce((total, score) => total + score, 0);
  return sum < NEAR ? 0 : sum;
}

/** The people whom this name may mean, the likeliest first. */
function candidates<P extends Person>(typed: string[], people: P[]): P[] {
  const scored = people.map((person) => {
    const ids = LASTING.map((kind) => wordsOf(idOf(person, kind).split("@")[0]));
    const byId = ids.some((id) => isSameName(typed, id)) ? SAME : 0;
    const byName = namesOf(person).map((name) => likeness(typed, name));
    return { person, score: Math.max(byId, ...byName) };
  });
  return scored
    .filter(({ score }) => score)
    .sort((a, b) => b.score - a.score)
    .map(({ person }) => person);
}

export function match<P extends Person>(who: Person, people: P[]): Match<P> {
  const keys = keysOf(who);
  const byId = people.filter((person) => keysOf(person).some((key) => keys.includes(key)));
  if (byId.length) return byId.length === 1 ? { sure: byId[0] } : { doubtful: byId };

  const typed = wordsOf(who.name);
  const named = people.filter((person) => namesOf(person).some((name) => isSameName(typed, name)));
  // One word may be the first name of someone else too, even if it is a confirmed alias.
  const sharing = people.filter(
    (person) => typed.length === 1 && namesOf(person).some((name) => name.includes(typed[0])),
  );
  const rivals = [...new Set([...named, ...sharing])];
  if (!named.length) return { doubtful: candidates(typed, people) };
  return rivals.length > 1 || idsDiffer(who, named[0]) ? { doubtful: rivals } : { sure: named[0] };
}
