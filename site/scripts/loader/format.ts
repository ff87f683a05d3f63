// The shape of game.json. docs/architecture.md describes it.

export const FORMAT = 2;

/** A file to download, and its exact length in bytes. */
export interface Remote {
  url: string;
  size: number;
}

/** pygames/project/kind.py decides which a program is. */
export const KINDS = ["kit", "text", "turtle", "pygame", "pgzero"] as const;
export type Kind = (typeof KINDS)[number];
/** The kinds that have a download of their own. */
export type Extra = Exclude<Kind, "kit">;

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
  /** The working directory, if it is not the root. It ends in a slash. */
  directory?: string;
  files: Remote | Files;
  /** Whether to fetch the rest of the standard library before the first start. */
  library: boolean;
  /** Whether it may start before the rest of CPython has arrived. */
  early?: boolean;
  /** With none, it is a kit game. */
  kind?: Kind;
  runtime: Runtime & Partial<Record<Extra, Remote>>;
}
