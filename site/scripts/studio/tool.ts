// What a tool of the studio implements, and what the playground gives it. Each tool is a bundle.

import type { Files, Remote } from "../loader/format";
import type { Attempt } from "../page/attempt";
import type { Start } from "../project/reader";
import type { Frame } from "../sandbox/frame";
import type { Bytes } from "../work/encoding";
import type { Change, Parse, Script, Span } from "./code/script";

/** The open project, as a tool may see and change it. */
export interface Studio {
  /** The site's root, which the addresses in a tool's settings start from. */
  readonly root: URL;
  /** The `data-settings` of the tool's button, parsed. */
  readonly settings: unknown;
  /** The selection in the file that the editor shows. It follows edits. */
  readonly cursor: Span & { file: string };
  /** A copy of the project's files, as they are now. */
  readonly files: Files;
  /** The kind of program and its entry script. It may have to wait for Python. */
  start(): Promise<Start>;
  /** A text file as the editor has it now, with its syntax tree as Python. */
  script(file: string): Script;
  readonly parse: Parse;
  /** Downloads one of the site's files. */
  fetch(remote: Remote): Promise<Blob>;
  /**
   * Copies a file to where this kind of program looks for it, and resolves to its path. It gets
   * another name if a different file has this one. Throws a Failure if the project is full.
   */
  addFile(name: string, content: string | Bytes): Promise<string>;
  /** A line of code that uses one of the project's files. */
  usage(path: string): Promise<string>;
  /** Changes a text file in one undoable edit. `imports` are names that it needs from pygames. */
  edit(file: string, changes: Change[], imports?: string[]): void;
  /**
   * Puts an expression at the cursor, in place of a look or a file's name, or where an argument or
   * a value is missing. Returns false, and changes nothing, if it has no place there.
   */
  putValue(code: string, imports?: string[]): boolean;
  /**
   * Adds `NAME = code` below the imports of the shown script, or else of the main one, and moves
   * the cursor into it. Returns the name, which gets a number if the script uses it already.
   */
  define(name: string, code: string, imports?: string[]): string;
  /** The downloads that a new Python starts from. */
  python(): Promise<Record<string, ArrayBuffer>>;
  /** A hidden sandboxed frame that runs `script`. The project's code may run only in such a frame. */
  openFrame(script: string): Promise<Frame>;
  /** Starts a running game again once the changes pause, unless someone is playing it. */
  rerun(): void;
  /** Shows a line of news below the panel. */
  tell(news: string): void;
  /** Runs an action, and shows the Failure that it may throw. */
  attempt: Attempt;
  /** Goes back to the code. */
  close(): void;
}

export interface OpenTool {
  /** Stops its timers and sounds. The panel removes its elements. */
  close?(): void;
  /** The project was changed from outside the tool, as by another tab. */
  refresh?(): void;
}

/** Fills `parent`, which is in the place of the code. A Failure that it throws is shown. */
export type Tool = (parent: HTMLElement, studio: Studio) => OpenTool;

declare global {
  var pygamesTools: Record<string, Tool> | undefined;
}

/** A tool's entry calls this, with the `data-tool` of its button and its style sheet. */
export function register(name: string, tool: Tool, css: string): void {
  document.head.appendChild(document.createElement("style")).textContent = css;
  globalThis.pygamesTools = { ...globalThis.pygamesTools, [name]: tool };
}
