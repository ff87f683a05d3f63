// What the page and its sandboxed frame say to each other.

import type { Report } from "../errors/failure";
import type { Extra, Files, Runtime } from "../loader/format";
import type { Start as HowToStart } from "../project/reader";
import { type Changes, isInside } from "../storage/tree";
import type { Moves } from "../work/moves";

export type Parts = Record<keyof Runtime | "reader", ArrayBuffer>;

export interface Project {
  title: string;
  files: Files;
  start: HowToStart;
  /** What the game saved before, as the frame last sent it. */
  saved: string;
  /** What earlier runs have written, where that is not among `files`. */
  written?: Changes;
}

export interface Start {
  moves?: string;
  focus: boolean;
  /** The game waits for a first touch or key. */
  paused?: boolean;
  /** The label of a button to press first. Such a game is only played, so it has no inspector. */
  invitation?: string;
}

export type Request =
  | { type: "prepare"; parts: Parts }
  | { type: "run"; project: Project; start: Start }
  | { type: "saved"; saved: string }
  | { type: "edit"; changes: Changes }
  | { type: "interrupt" }
  | { type: "picture" }
  | { type: "read"; question: string; contents: Files }
  | { type: "supply"; kind: Extra; pack: ArrayBuffer | Report }
  | { type: "stop" }
  | { type: "ping" };

export type Notice =
  | { type: "reply"; id: number; value: unknown }
  | { type: "print"; lines: string[] }
  | { type: "failure"; report: Report }
  | { type: "save"; saved: string }
  | { type: "files"; changes: Changes }
  | { type: "need"; kind: Extra }
  | { type: "drag" }
  | { type: "moves"; moves: Moves }
  | { type: "run"; sameMoves: boolean }
  | { type: "leave" };

export const MOST_LINES = 500;
export const LONGEST_LINE = 2000;
export const LONGEST_SAVED = 300_000;

// The frame runs other people's code, which can send anything at all.

export const cleanText = (value: unknown) =>
  typeof value === "string" ? value.slice(0, LONGEST_LINE) : "";

export function cleanChanges(value: unknown): Changes {
  const changes: Changes = new Map();
  for (const [name, bytes] of value instanceof Map ? value : []) {
    if (typeof name !== "string" || name.length > LONGEST_LINE || !isInside(name)) continue;
    // A copy, since the view may be of a much larger buffer.
    if (bytes === null || bytes instanceof Uint8Array) changes.set(name, bytes?.slice() ?? null);
  }
  return changes;
}

export function cleanMoves(value: unknown): Moves {
  const { replay, isPlayed, hasCrashed } = Object(value);
  return {
    replay: typeof replay === "string" ? replay : "",
    isPlayed: isPlayed === true,
    hasCrashed: hasCrashed === true,
  };
}

export function cleanReport(value: unknown): Report {
  const { message, hint, file, line, source } = Object(value);
  return {
    message: cleanText(message),
    hint: cleanText(hint),
    file: cleanText(file),
    line: Number.isInteger(line) && line > 0 ? line : undefined,
    source: cleanText(source),
  };
}
