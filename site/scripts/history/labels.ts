// The words for a version's cause and time.

import { t } from "../page/t";
import type { Cause } from "../work/history/versions";

export const LABELS: Record<Cause, string> = {
  opened: t("As it was opened"),
  replace: t("Before it was replaced"),
  delete: t("Before a file was deleted"),
  run: t("Run"),
  check: t("Check"),
  "hand-in": t("Handed in"),
  passed: t("Passed"),
};

/** Today's versions are seconds apart, and need no date. */
export function readableTime(time: number): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(
    document.documentElement.lang,
    isToday ? { timeStyle: "medium" } : { dateStyle: "medium", timeStyle: "short" },
  );
}
