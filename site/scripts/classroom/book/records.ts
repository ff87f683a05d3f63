// What a class book holds. docs/class-book.md describes the format.

import type { Report } from "../../errors/failure";
import type { Kind } from "../../loader/format";
import type { LeftOut } from "../../project/reader";

export const FORMAT = 1;

/** Names a pack of files, or some JSON, that is stored apart from the records. */
export type ContentId = string;

export interface Removable {
  id: string;
  /** When it was removed. It stays whole for a time, so that it can be brought back. */
  removed?: number;
}

export interface Class extends Removable {
  format: number;
  name: string;
  opened: number;
  backedUp?: number;
  /** The task or the set that was last in view. */
  view?: string;
}

export interface Student extends Removable {
  name: string;
  ids: Record<string, string>;
  /** Other names that the teacher has said are this student's. */
  aliases: string[];
  /** False for one who is known only from a hand-in. */
  isListed: boolean;
}

export interface Check {
  name: string;
  title: string;
}

/** Something that the teacher marks by hand. */
export interface Criterion extends Removable {
  title: string;
  total: number;
}

/** A copy of the lesson, so that no mark changes when the site or the teacher's project does. */
export interface Scheme {
  version: string;
  /** The starter and the hidden files, as two packs. */
  starter: ContentId;
  hidden: ContentId;
  check: string;
  editable: string[];
  heldBack: LeftOut;
}

export interface Task extends Removable {
  title: string;
  /** What a hand-in for it may call it. */
  slugs: string[];
  /** Only ours have one. */
  number?: string;
  /** The titles of the sets that it is in. */
  sets: string[];
  /** Its place among the tasks, which is not a time. */
  added: number;
  /** None for work that names no lesson, or one that the teacher has yet to add. */
  scheme?: Scheme;
  /** None until they have been listed. */
  checks?: Check[];
  criteria: Criterion[];
}

export interface Sender {
  name: string;
  /** The course system that gave the name, "typed" for Hand in, or else "file". */
  source: string;
  /** What the course system calls this student, such as "Ada King_41". */
  key: string;
  isAnonymous: boolean;
}

/** One file or folder from one student. */
export interface HandIn extends Removable {
  sender: Sender;
  /** None until the teacher has said whose it is. */
  student?: string;
  file: string;
  /** When the student made it or, if it doesn't say, when it was added. */
  time: number;
  /** When it was added, which is the same for all of one drop. */
  added: number;
  /** The same for a file that is added twice. */
  print: string;
  /** The tasks of its set, or true for a backup. With no work for one, that is not started. */
  covers: string[] | true;
  /** The works that it holds unchanged from an earlier hand-in, and that are not stored twice. */
  repeats: string[];
}

export interface Result {
  name: string;
  passed: boolean;
  timedOut: boolean;
  message: string;
}

export interface Outcome {
  /** Of the scheme that marked it. */
  version: string;
  results: Result[];
  error?: Report;
  /** None if the work could not be read. */
  fingerprint?: string;
  isStarter?: boolean;
  warnings: string[];
  /** What the failed tests did and saw, by their names. */
  evidence?: ContentId;
}

export interface Comment {
  file: string;
  line: number;
  text: string;
}

/** All that the teacher has added by hand. */
export interface Review {
  comment: string;
  comments: Comment[];
  /** By the id of each criterion. */
  points: Record<string, number>;
  /** Whether a check counts as passed, by its name. */
  overrides: Record<string, boolean>;
}

/** What one hand-in holds for one task. */
export interface Work extends Removable {
  handIn: string;
  task: string;
  files: ContentId;
  /** The same for the same files, whatever their picture, history and time. */
  print: string;
  /** Of a student's works for one task, that of the highest rank counts. It starts as the time. */
  rank: number;
  /** The name that it was read under, and the earlier versions of its files in an export. */
  name: string;
  superseded: string[];
  chosen: { main?: string; kind?: Kind };
  outcome?: Outcome;
  review?: Review;
  galleryTitle?: string;
}

export interface Tables {
  students: Student;
  tasks: Task;
  handIns: HandIn;
  works: Work;
}

export type Table = keyof Tables;
export const TABLES: Table[] = ["students", "tasks", "handIns", "works"];
export type Records = { [Name in Table]: Tables[Name][] };

/** Every content that some record needs. */
export const contentsOf = ({ tasks, works }: Pick<Records, "tasks" | "works">): Set<ContentId> =>
  new Set([
    ...tasks.flatMap(({ scheme }) => (scheme ? [scheme.starter, scheme.hidden] : [])),
    ...works.flatMap(({ files, outcome }) => [files, outcome?.evidence ?? files]),
  ]);
