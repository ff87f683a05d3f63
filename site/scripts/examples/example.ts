// A row of the table of examples. pygames/testing/checks/examples.py judges by it.

import { t } from "../page/t";

export type Kind = "output" | "result" | "drawing";

/** `detail` is a dot's size, or a text. */
export type Figure = [kind: string, color: string, points: number[][], detail?: number | string];

/** Each kind leaves the others' fields empty. */
export interface Example {
  kind: Kind;
  /** Its test's. */
  name: string;
  /** Empty unless the teacher has written one. */
  title: string;
  forgive: string[];
  typed: string[];
  prompts: string[];
  printed: string[];
  ends: boolean;
  /** These two are Python. */
  call: string;
  result: string;
  drawn: Figure[];
}

export const FORGIVEN = ["capitals", "spacing", "prompts", "zeros"];

/** The differences that a check can forgive, and the kinds of example in which each can occur. */
export const FORGIVABLE: Record<string, Kind[]> = {
  capitals: ["output", "result"],
  spacing: ["output", "result"],
  prompts: ["output"],
  zeros: ["output", "result"],
  extras: ["output"],
  colors: ["drawing"],
  place: ["drawing"],
};

export const blank = (kind: Kind, name = ""): Example => ({
  ...{ kind, name, title: "", forgive: FORGIVEN },
  ...{ typed: [], prompts: [], printed: [], ends: false, call: "", result: "", drawn: [] },
});

const short = (text: string) => {
  const letters = [...text.replace(/\s+/g, " ")];
  return letters.length > 50 ? `${letters.slice(0, 49).join("")}…` : letters.join("");
};

/** What a student reads beside its tick, unless the teacher has written something else. */
export function usualTitle({ kind, typed, call, result }: Example): string {
  if (kind === "result")
    return t("{call} gives {result}.", { call: short(call), result: short(result) });
  const inputs = short(typed.map((each) => each.trim() || "↵").join(", "));
  if (kind === "drawing")
    return inputs
      ? t("It draws the picture for {inputs}.", { inputs })
      : t("It draws the picture.");
  return inputs
    ? t("It prints the right lines for {inputs}.", { inputs })
    : t("It prints the right lines.");
}

/** Warns of an example whose very point the check would forgive. */
export function caution({ kind, forgive, typed, printed, call, result }: Example): string {
  const quoted = (code: string) => [...code.matchAll(/(["'])(.*?)\1/g)].map((found) => found[2]);
  const [given, wanted] = kind === "result" ? [quoted(call), quoted(result)] : [typed, printed];
  const isOnly = (plain: (text: string) => string) =>
    wanted.some((line) => !given.includes(line) && given.map(plain).includes(plain(line)));
  if (forgive.includes("capitals") && isOnly((text) => text.toLowerCase()))
    return t("Here the capitals seem to matter. If they do, untick “Capitals” below.");
  const isLaidOut = printed.some((line) => /^\s+\S/.test(line));
  if (forgive.includes("spacing") && (isLaidOut || isOnly((text) => text.replace(/\s/g, ""))))
    return t("Here the spaces seem to matter. If they do, untick “Spacing” below.");
  return "";
}
