// A check reads the lesson's own data files, so that a mark depends only on the student's code.

import type { Files } from "../loader/format";
import { t } from "../page/t";
import { fold } from "../project/limits";
import { SETTINGS } from "../project/settings";
import { toBytes } from "../work/encoding";
import { sameFiles } from "../work/files";
import { WORDS } from "./roles";

export interface Given {
  starter: Files;
  /** The data files that the model answer changes, which are the student's to edit. */
  editable: string[];
}

const isCode = (name: string) => /\.(py|html|css)$/i.test(name) || name === SETTINGS;

/** Git and editors change the ends of lines, which is no edit. */
const tidy = (content: string | Uint8Array) =>
  new TextDecoder()
    .decode(toBytes(content as string))
    .replace(/\r\n?/g, "\n")
    .trimEnd();

/**
 * The files to check, and a sentence that names those of the student's that were passed over.
 * In work that was done in the lesson's page, any other data file is one that a run has written.
 */
export function withGivenData(own: Files, { starter, editable }: Given, isFromPage: boolean) {
  const isOwn = (name: string) =>
    isCode(name) || WORDS.test(name) || editable.map(fold).includes(fold(name));
  const fixed = new Map(
    [...starter].filter(([name]) => !isOwn(name)).map((file) => [fold(file[0]), file]),
  );
  const files: Files = new Map();
  const changed: string[] = [];
  for (const [name, content] of own) {
    const [, given] = fixed.get(fold(name)) ?? [];
    if (given === undefined) {
      if (isOwn(name) || !isFromPage) files.set(name, content);
    } else if (
      typeof given === "string"
        ? tidy(given) !== tidy(content)
        : !sameFiles(new Map([[name, given]]), new Map([[name, content]]))
    ) {
      changed.push(name);
    }
  }
  for (const [name, content] of fixed.values()) files.set(name, content);
  const names = changed.join(", ");
  return {
    files,
    news: names && t("The check used the lesson's own {names}, not the changed copy.", { names }),
  };
}
