// Finds things by the beginnings of their words.

export interface Findable {
  /** Lists of phrases, the most telling first: a title, then keywords, then the category's. */
  phrases: string[][];
  /** The same in other languages, which count only if nothing else is found. */
  foreign?: string[];
}

/** A word that finds nothing loses up to this many letters, so that "cats" finds "cat". */
const ENDING = 2;
const SHORTEST_STEM = 3;

/** In small letters, and without accents. */
export const wordsIn = (text: string) =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);

/** Lower is better: a whole word comes before a beginning, and then an earlier list does. */
function rankOf(word: string, lists: string[][]): number {
  const whole = lists.findIndex((list) => list.includes(word));
  if (whole >= 0) return whole;
  const begun = lists.findIndex((list) => list.some((each) => each.startsWith(word)));
  return begun >= 0 ? lists.length + begun : Infinity;
}

/** Returns a function that gives the things that have every word of a query, the best first. */
export function searcher<Thing extends Findable>(things: Thing[]): (query: string) => Thing[] {
  const entries = things.map((thing) => {
    const own = thing.phrases.map((list) => list.flatMap(wordsIn));
    return { thing, own, all: [...own, (thing.foreign ?? []).flatMap(wordsIn)] };
  });
  return (query) => {
    for (const scope of ["own", "all"] as const) {
      for (let cut = 0; cut <= ENDING; cut++) {
        const words = wordsIn(query).map((word) =>
          word.slice(0, Math.max(word.length - cut, SHORTEST_STEM)),
        );
        const found = entries
          .map((entry) => ({
            thing: entry.thing,
            rank: words.reduce((sum, word) => sum + rankOf(word, entry[scope]), 0),
          }))
          .filter(({ rank }) => rank < Infinity);
        if (found.length) return found.sort((a, b) => a.rank - b.rank).map(({ thing }) => thing);
      }
    }
    return [];
  };
}
