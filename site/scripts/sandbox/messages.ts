// What the page and its sandboxed frame say to each other.

import type { Call, Report } from "../errors/failure";
import type { Extra, Files, Remote, Runtime } from "../loader/format";
import type { Start as HowToStart } from "../project/reader";
import { type Changes, isInside } from "../storage/tree";
import type { Moves } from "../work/moves";

export type Parts = Runtime & Record<Extra | "reader", Remote>;

/** What a new frame is told of Python's parts. It asks for each one when it needs it. */
export interface Provisions {
  parts: Parts;
  /** The addresses of those that the first start takes, because they need no network. */
  atHand: string[];
  snapshot?: Files;
}

/** The next unpacked bytes of a part, or its end. */
export interface Delivery {
  url: string;
  /** Of its download, in bytes. */
  received: number;
  piece?: Uint8Array<ArrayBuffer>;
  isDone?: boolean;
  trouble?: Report;
}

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
  /** The label of a button to press first. Such a game is only played, and has no editor. */
  invitation?: string;
}

export interface Debugging {
  project: Project;
  /** A Subject of the debugger's seam, as JSON. */
  subject: string;
  /** The debugger's download. */
  pack: Remote;
  /** The Python that runs a check. */
  tools?: Files;
}

/** A run so far. */
export interface Recorded extends Moves {
  /** Whether all of its input came from the moves of another. */
  isRepeat: boolean;
  hasEnded: boolean;
}

export type Request =
  | ({ type: "debug" } & Debugging)
  | { type: "question"; question: string }
  | { type: "cancel" }
  | { type: "shell"; code: string; pack: Remote }
  | { type: "prepare"; provisions: Provisions }
  | { type: "complete" }
  | { type: "run"; project: Project; start: Start }
  | { type: "saved"; saved: string }
  | { type: "edit"; changes: Changes }
  | { type: "interrupt" }
  | { type: "picture" }
  | { type: "read"; question: string; contents: Files }
  | { type: "supply"; delivery: Delivery }
  | { type: "stop" }
  | { type: "ping" };

export type Notice =
  | { type: "reply"; id: number; value: unknown }
  | { type: "print"; lines: string[] }
  | { type: "failure"; report: Report }
  | { type: "save"; saved: string }
  | { type: "files"; changes: Changes }
  | { type: "need" | "discard"; url: string }
  | { type: "snapshot"; memory?: Files }
  | { type: "drag" }
  | { type: "save-key" }
  | { type: "moves"; moves: Recorded }
  | { type: "progress"; share: number }
  | { type: "pick"; sprite: number }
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

export function cleanMoves(value: unknown): Recorded {
  const { replay, isPlayed, hasCrashed, isRepeat, hasEnded } = Object(value);
  return {
    replay: typeof replay === "string" ? replay : "",
    isPlayed: isPlayed === true,
    hasCrashed: hasCrashed === true,
    isRepeat: isRepeat === true,
    hasEnded: hasEnded === true,
  };
}

const MOST_LISTED = 10;

const listed = (value: unknown) => (Array.isArray(value) ? value.slice(0, MOST_LISTED) : []);
const cleanCount = (value: unknown) => (Number.isInteger(value) ? Math.max(value as number, 0) : 0);

function cleanCall(value: unknown): Call {
  const call = Object(value);
  return {
    file: cleanText(call.file),
    line: cleanCount(call.line),
    function: cleanText(call.function),
    source: cleanText(call.source),
    values: listed(call.values).map((pair) => [cleanText(pair?.[0]), cleanText(pair?.[1])]),
    skipped: cleanCount(call.skipped),
  };
}

export function cleanReport(value: unknown): Report {
  const { message, hint, file, line, source, calls } = Object(value);
  return {
    message: cleanText(message),
    hint: cleanText(hint),
    file: cleanText(file),
    line: Number.isInteger(line) && line > 0 ? line : undefined,
    source: cleanText(source),
    calls: listed(calls).map(cleanCall),
  };
}
