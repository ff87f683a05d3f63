// Errors that are worded for the visitor. Every other folder may use them.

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
