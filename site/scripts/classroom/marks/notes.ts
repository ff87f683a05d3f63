// What the teacher should know of a work, besides its marks.

import type { Report } from "../../errors/failure";
import { t } from "../../page/t";
import type { Task } from "../book/records";
import { type Row, workOf } from "../book/register";
import { isReviewed, type Score } from "./score";

const MOST_NAMES = 3;

export function errorText({ message, file, line }: Report): string {
  return line ? t("{file}, line {line}: {message}", { file: file ?? "", line, message }) : message;
}

/** How the work was read and marked. These go into the files of marks too. */
export function remarks(
  row: Row,
  task: Task,
  { work, outcome, checks, criteria }: Score,
): string[] {
  const changed = checks.flatMap(({ isOverridden }, index) => (isOverridden ? [index + 1] : []));
  const isBehind = work && !isReviewed(work) && row.works.get(task.id)?.some(isReviewed);
  return [
    ...(outcome?.warnings ?? []),
    !row.student && t("Say whose hand-in this is."),
    changed.length &&
      t("Checks that you have overridden: {numbers}.", { numbers: changed.join(", ") }),
    work && criteria.some(({ points }) => points === null) && t("Not yet marked by hand."),
    isBehind && t("Your marks and comments are on another version."),
  ].filter((remark): remark is string => typeof remark === "string");
}

export function withError(row: Row, task: Task, score: Score): string {
  const { error } = score.outcome ?? {};
  return [...(error ? [errorText(error)] : []), ...remarks(row, task, score)].join(" ");
}

/** It names other students, so it is only ever shown on the teacher's page. */
export function likeness(rows: Row[], row: Row, task: Task, { outcome }: Score): string[] {
  if (outcome?.isStarter) return [t("Identical to the starter")];
  const own = outcome?.fingerprint;
  const twins = rows
    .filter((other) => own && other !== row && workOf(other, task)?.outcome?.fingerprint === own)
    .map(({ name }) => name);
  const names = [...twins.slice(0, MOST_NAMES), ...(twins[MOST_NAMES] ? ["…"] : [])].join(", ");
  return twins.length ? [t("Identical to: {names}", { names })] : [];
}
