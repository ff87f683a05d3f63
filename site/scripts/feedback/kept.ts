// The list of the feedback that a student has opened. Every page reads it, so it is small: the
// feedback itself is in the bundle `feedback.js`. docs/playground.md has the format.

import type { Portfolio } from "../work/portfolio";

export const FOLDER = "feedback/";
export const ABOUT = "about.json";
export const FORMAT = 1;

export interface Kept {
  /** It is kept as a work, so that a backup takes it along. */
  key: string;
  student: string;
  time: number;
  /** Who was signed in to an LMS as it was opened. */
  login: string;
  /** Whether its comments are left out of the editor. */
  isHidden: boolean;
  /** `project` is the key of the project that was marked, if this browser has it. */
  tasks: { slug: string; title: string; project?: string }[];
}

/** The work in an editor. A lesson has `slugs`: each one that a teacher may know it by. */
export interface Subject {
  key: string;
  name: string;
  slugs: string[];
}

export const isPageName = (name: string) => /\.html?$/i.test(name);

/** Any other web page that is dropped on the playground joins the project. */
export const isFeedback = async (file: File) =>
  isPageName(file.name) && (await file.text()).includes('id="pygames-feedback"');

/** The latest first. */
export function keptFeedback(portfolio: Portfolio, login = ""): Kept[] {
  const read = (key: string): Kept[] => {
    try {
      const { format, ...about } = JSON.parse(new Map(portfolio.work(key)?.texts).get(ABOUT) ?? "");
      const isWanted = format === FORMAT && about.login === login;
      return isWanted ? [{ ...about, key, tasks: about.tasks.map(Object) }] : [];
    } catch {
      return []; // a backup may hold anything
    }
  };
  return portfolio
    .keys(`work/${FOLDER}`)
    .flatMap((id) => read(FOLDER + id))
    .sort((a, b) => b.time - a.time);
}

/** Which of its tasks is about this work, or -1. */
export const taskFor = ({ tasks }: Kept, { key, name, slugs }: Subject) =>
  tasks.findIndex(({ slug, title, project }) =>
    slugs.length ? slugs.includes(slug) : project ? project === key : !slug && title === name,
  );

/** Calls `show` now, and whenever the list may have changed. */
export function followFeedback(portfolio: Portfolio, show: () => void): void {
  show();
  for (const type of ["feedback", "restore"]) portfolio.addEventListener(type, show);
  portfolio.watch((key) => key.startsWith(`work/${FOLDER}`) && show());
}
