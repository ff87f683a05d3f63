import { Failure } from "../errors/failure";
import { t } from "../page/t";

/** What to tell the visitor about something that was thrown. */
export function explain(error: unknown): string {
  if (error instanceof Failure) return `${error.message} ${error.hint}`.trim();
  return t("That didn't work: {reason}", { reason: String(Object(error).message) });
}
