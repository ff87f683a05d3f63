// Turns files from anywhere into a project: checked names, and text for what can be edited.

import { Failure } from "../errors/failure";
import type { Files } from "../loader/format";
import { t } from "../page/t";
import { type Bytes, toBytes } from "../work/encoding";
import { isScriptName, MAIN, MOST_TEXT } from "../work/files";
import { sizesOf } from "../work/sizes";
import { checkLimits, fold, isPrivate, isTooDeep, leadsOut } from "./limits";

const STAGE = "main.html";

export const isEditable = (name: string) => /\.(py|html|css|txt|json|csv|md|toml)$/i.test(name);

/** The file's text, or nothing if it is not UTF-8. A BOM is dropped. */
function decode(bytes: Bytes): string | undefined {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text.replace(/\r\n?/g, "\n");
  } catch {
    return undefined;
  }
}

const notUtf8 = (name: string) =>
  new Failure(
    t("{name} is not saved as UTF-8 text.", { name }),
    t("In your editor, use Save As and choose the encoding UTF-8."),
  );

/** Code must be text. Any other file that is not stays as it is, for the game to read. */
export function checkCode(found: Iterable<[string, Bytes]>): void {
  for (const [name, bytes] of found) {
    if (/\.py$|^(main\.html|task(\.[\w-]+)?\.md)$/i.test(name) && decode(bytes) === undefined)
      throw notUtf8(name);
  }
}

export function checkPath(name: string): void {
  if (leadsOut(name) || isTooDeep(name) || /\p{Cc}|\\|\/\/|\/$|^$/u.test(name)) {
    throw new Failure(t("A project can't hold a file named “{name}”.", { name }));
  }
}

export function toProject(found: Files, mostText = MOST_TEXT): Files {
  const names = [...found.keys()];
  names.forEach(checkPath);
  checkLimits(sizesOf(found));
  const main =
    (found.has(MAIN) ? MAIN : names.find((name) => fold(name) === MAIN)) ??
    names.find((name) => isScriptName(name) && !isPrivate(name));
  if (!main) throw new Failure(t("There is no Python script in it, such as a main.py."));
  const files: Files = new Map();
  let room = mostText;
  for (const original of new Set([main, ...names.filter((name) => !isPrivate(name))])) {
    // Windows lets "Main.py" and "Main.html" pass for the real names.
    const isStage = fold(original) === STAGE && !found.has(STAGE);
    const isMain = original === main;
    const name = (isMain && fold(main) === MAIN) || isStage ? fold(original) : original;
    const content = found.get(original) ?? "";
    const bytes = toBytes(content);
    const fits = isEditable(name) && bytes.length <= room;
    if (isMain && !fits) throw new Failure(t("The editor takes scripts of 1 MB at most."));
    const text = !fits ? undefined : typeof content === "string" ? content : decode(bytes);
    if (isMain && text === undefined) throw notUtf8(name);
    if (text !== undefined) room -= bytes.length;
    files.set(name, text ?? bytes);
  }
  return files;
}
