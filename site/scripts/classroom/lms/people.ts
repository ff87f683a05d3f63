// A person, as a roster, a hand-in or a course system's file names them.

/**
 * `idNumber` is the school's own number, and `canvas` is Canvas's. `participant` is Moodle's number
 * for a student in one assignment, so it belongs on a hand-in and never in a roster.
 */
export type IdKind = "email" | "idNumber" | "username" | "canvas" | "participant";

export type Ids = Partial<Record<IdKind, string>>;

export interface Person {
  name: string;
  ids: Ids;
  /** Other names that the teacher has confirmed as this person's. */
  aliases?: string[];
}

/** Letters whose accent Unicode doesn't separate, as people type them without it. */
const PLAIN: Record<string, string> = { ß: "ss", æ: "ae", ø: "o", ł: "l", đ: "d", ı: "i" };

/** The words of a name or a heading, without capitals, accents or punctuation. */
export const wordsOf = (text: string): string[] =>
  text
    .replace(/['’‘ʼ`´\p{Cf}]/gu, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ßæøłđı]/g, (letter) => PLAIN[letter])
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

export const plain = (text: string) => wordsOf(text).join(" ");

/** The number in the id that `pygames/project/exports.py` gives to a hand-in. */
export function idsOf({ id, system }: { id: string; system: string }): Ids {
  const number = /_(\d+)$/.exec(id)?.[1];
  if (number && system === "Moodle") return { participant: number };
  // In anonymous marking, the code is not the student's ID, even if it has only digits.
  if (number && system === "Canvas" && !/^anon_/i.test(id)) return { canvas: number };
  return {};
}
