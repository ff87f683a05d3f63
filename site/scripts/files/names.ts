// The names that a project's files may be given.

import { Failure } from "../errors/failure";
import { t } from "../page/t";
import { checkPath, isEditable } from "../project/contents";
import { fold, isPrivate } from "../project/limits";
import { fileName } from "../work/files";
import { pictureType } from "./pictures";

/** The ".5" of "level 1.5" is no ending. */
const endingOf = (name: string) => /\.[a-z]\w{0,4}$/i.exec(name)?.[0] ?? "";

const kindOf = (name: string) =>
  isEditable(name) ? "text" : (pictureType(name) ?? fold(endingOf(name)));

function checked(typed: string, usualEnding: string, taken: string[]): string {
  if (
    !/[^\s.]/.test(
      typed
        .replace(/^.*\//, "")
        .trim()
        .replace(/\.\w*$/, ""),
    )
  ) {
    throw new Failure(
      t("A file needs a name before its ending, such as “{name}”.", {
        name: `level${usualEnding}`,
      }),
    );
  }
  const clean = typed.split("/").map(fileName).join("/");
  checkPath(clean);
  // Python imports no module that ends in ".PY".
  const name = (endingOf(clean) ? clean : clean + usualEnding).replace(/\.py$/i, ".py");
  if (isPrivate(name)) {
    throw new Failure(t("A project can't hold a file named “{name}”.", { name }));
  }
  const clashes = (other: string) =>
    `${fold(other)}/`.startsWith(`${fold(name)}/`) || fold(name).startsWith(`${fold(other)}/`);
  if (taken.some(clashes)) {
    throw new Failure(t("There is already a file named “{name}”.", { name }));
  }
  return name;
}

export function nameOfNewFile(typed: string, taken: string[]): string {
  const name = checked(typed, ".py", taken);
  if (!isEditable(name)) throw new Failure(t("A new file ends in .py, .html or .txt."));
  return name;
}

/** A name that is typed with no ending keeps the old one. */
export function newName(old: string, typed: string, taken: string[]): string {
  const others = taken.filter((other) => other !== old);
  const name = checked(typed, endingOf(old), others);
  if (endingOf(old) && kindOf(name) !== kindOf(old)) {
    throw new Failure(
      t("A new name can't change what kind of file this is. Keep the ending {ending}.", {
        ending: endingOf(old),
      }),
    );
  }
  return name;
}

/** `name`, or "cat-2.png" where there is a "cat.png" already. A module's can be imported. */
export function freeName(name: string, taken: Iterable<string>): string {
  const folded = new Set([...taken].map(fold));
  const joint = /\.py$|^sounds\//.test(name) ? "_" : "-"; // code reads these names as words
  let free = name;
  for (let number = 2; folded.has(fold(free)); number++) {
    free = name.replace(/(\.[^./]*)?$/, `${joint}${number}$1`);
  }
  return free;
}
