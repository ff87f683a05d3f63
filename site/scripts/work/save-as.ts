import { zipSync } from "fflate";
import type { Files } from "../loader/format";
import { type Bytes, toBytes } from "./encoding";
import { fileName, mainOf } from "./files";

// These are hidden, so that the reader passes over them.
export const HAND_IN_NOTE = ".pygames/hand-in.json";
export const HAND_IN_HISTORY = ".pygames/history.json";
export const PROJECT_NOTE = ".pygames/project.json";

/** Its note tells Open to take every file, and tells the reader which script ran. */
export function projectZip(files: Files, more: object = {}): Blob {
  const note = JSON.stringify({ format: 1, main: mainOf(files), ...more });
  return zip(new Map(files).set(PROJECT_NOTE, note));
}

export function zip(files: Files, level: 0 | 6 = 6): Blob {
  const entries = Object.fromEntries([...files].map(([name, content]) => [name, toBytes(content)]));
  return new Blob([zipSync(entries, { level }) as Bytes], { type: "application/zip" });
}

/** "Ada - Sums.zip". A name may be 255 bytes long, and a browser may add to it. */
export function zipName(...parts: string[]): string {
  const letters = [...parts.filter(Boolean).join(" - ")];
  while (toBytes(letters.join("")).length > 200) letters.pop();
  return `${fileName(letters.join(""))}.zip`;
}

/** Hands the visitor a file. */
export function saveAs(content: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // Safari reads the address only after its own "Allow downloads?" question.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Hands the visitor a lone script as it is, and anything more as a zip. */
export function saveWork(name: string, files: Files): void {
  const stem = fileName(name) || "game";
  if (files.size > 1) saveAs(projectZip(files), `${stem}.zip`);
  else saveAs(new Blob([files.get(mainOf(files)) ?? ""], { type: "text/x-python" }), `${stem}.py`);
}
