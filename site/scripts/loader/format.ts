// The shape of game.json. docs/architecture.md describes it.

export const FORMAT = 2;

/** A file to download, and its exact length in bytes. */
export interface Remote {
  url: string;
  size: number;
}

/** The kinds of program that have a download of their own. pygames/kinds/which.py decides. */
export type Extra = "text" | "turtle" | "pygame" | "pgzero";
export type Kind = Extra | "kit";

export type Runtime = Record<"decoder" | "wasm" | "rest" | "core" | "kit" | "library", Remote>;

export type Files = Map<string, Uint8Array<ArrayBuffer> | string>;

export interface GameFile {
  format: number;
  /** The address that it was read from, if it was downloaded. */
  src?: string;
  id: string;
  /** In a single file from the playground: tells it from other games with the same title. */
  project?: string;
  title: string;
  size?: [number, number];
  picture?: string | null;
  main: string;
  files: Remote | Files;
  /** Whether to fetch the rest of the standard library before the first start. */
  library: boolean;
  /** Whether it may start before the rest of CPython has arrived. */
  early?: boolean;
  /** What the builder found, so that its download can begin before Python has started. */
  kind?: Kind;
  runtime: Runtime & Partial<Record<Extra, Remote>>;
  /** Where no builder has run: finds the download of a kind that `runtime` lacks. */
  supply?(kind: Extra): Promise<Remote>;
}

/** What went wrong. For an error in a game, it says where. */
export interface Report {
  message: string;
  hint?: string;
  file?: string;
  line?: number;
  source?: string;
}

export class Failure extends Error {
  constructor(
    message: string,
    readonly hint = "",
  ) {
    super(message);
  }
}
