import type { Files, Remote } from "../loader/format";
import type { HandedSet } from "../project/backup";

/** What publish/site/lesson_page.py tells a lesson's page. */
export interface Settings {
  slug: string;
  title: string;
  files: Record<string, string>;
  /** The starter's pictures and sounds, in base64. */
  media: Record<string, string>;
  /** Files that the game needs and the student doesn't see. */
  hidden: Record<string, string>;
  /** The data files that are the student's to edit. */
  editable: string[];
  /** The source of check.py, if the lesson has one. */
  check: string;
  /** The Python files that run a check, as JSON. */
  tools: Remote;
  /** A teacher's built course is handed in as a whole. */
  set?: HandedSet;
  /** The starter as a PyScript page, with `mark` in place of the site's address. */
  pyscript?: { page: string; mark: string };
  /** The starter's kind of program. */
  kind: string;
  /** The download of the next lesson's kind of program, where that is not this one's. */
  ahead?: string;
}

/** Throws if it is no lesson's page. */
export const settingsIn = (page: Document): Settings =>
  JSON.parse(page.getElementById("lesson")?.textContent ?? "");

export const asFiles = (texts: Record<string, string>) => new Map(Object.entries(texts));

export const asMedia = (media: Record<string, string>): Files =>
  new Map(
    Object.entries(media).map(([name, base64]) => [
      name,
      Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
    ]),
  );
