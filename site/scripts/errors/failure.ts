// Errors that are worded for the visitor. Every other folder may use them.

/** One of the program's own calls that was under way at an error. */
export interface Call {
  file: string;
  line: number;
  /** Empty at the top level of a file. */
  function: string;
  source: string;
  values: string[][];
  /** How many calls are left out between this one and the next. */
  skipped: number;
}

/** What went wrong. For an error in a game, it says where. */
export interface Report {
  message: string;
  hint?: string;
  file?: string;
  line?: number;
  source?: string;
  /** The innermost first. */
  calls?: Call[];
}

export class Failure extends Error {
  constructor(
    message: string,
    readonly hint = "",
  ) {
    super(message);
  }
}

export function reportOf(error: unknown): Report {
  if (error instanceof Failure) return { message: error.message, hint: error.hint };
  return { message: `${error}` };
}
