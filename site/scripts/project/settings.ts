// Writes a user's choices under [tool.pygames], and leaves the rest of pyproject.toml as it is.

import type { Files } from "../loader/format";
import { toBytes } from "../work/encoding";

export const SETTINGS = "pyproject.toml";

const TABLE = /^[ \t]*\[tool\.pygames\].*\n(?:(?![ \t]*\[).*\n)*/m;

const textIn = (files: Files) =>
  new TextDecoder().decode(toBytes(files.get(SETTINGS) ?? "")).replace(/\r\n?|(?<=[^\n])$/g, "\n");

const lineOf = (key: string) => new RegExp(String.raw`^[ \t]*${key}[ \t]*=.*\n`, "m");

export const hasSetting = (files: Files, key: string) =>
  lineOf(key).test(TABLE.exec(textIn(files))?.[0] ?? "");

/** An empty value removes its setting. */
export function withSettings(files: Files, values: Record<string, string | string[]>): Files {
  const text = textIn(files);
  const [old = ""] = TABLE.exec(text) ?? [];
  if (!old && Object.values(values).every(({ length }) => !length)) return new Map(files);
  let table = old || "[tool.pygames]\n";
  for (const [key, value] of Object.entries(values)) {
    const line = value.length ? `${key} = ${JSON.stringify(value)}\n` : "";
    table = table.replace(lineOf(key), "").replace(/\n/, () => `\n${line}`);
  }
  if (table.trim() === "[tool.pygames]") table = "";
  const changed = old ? text.replace(old, () => table) : `${text}${text && table && "\n"}${table}`;
  const result = new Map(files).set(SETTINGS, changed);
  if (!changed) result.delete(SETTINGS);
  return result;
}
