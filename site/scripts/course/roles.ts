// What each file of a lesson's folder is for, by its name.

import type { Files } from "../loader/format";

export const TASK = /^task(?:\.([a-z]{2,3}(?:-\w+)?))?\.md$/i;
export const CHECK = /^check\.py$/i;
export const WORDS = /^text\/[a-z]{2,3}(-\w+)?\.json$/i;
/** Other names than answer/ count too, since a slip would hand the answer to the class. */
export const ANSWER = /^(?:answer|solution)s?(?:\/(.*)|\.py)$/i;
/** What the reader found in the teacher's folder, which a student's page can't see. */
export const LESSON_NOTE = "pygames-lesson.json";

export const isLesson = (files: Files) =>
  [...files.keys()].some((name) => /^task\.md$/i.test(name));
