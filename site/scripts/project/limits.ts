// What the editor checks as a file is added or named. The figures are the reader's own.

import limits from "../../../pygames/project/limits.json";
import { Failure } from "../errors/failure";
import { t } from "../page/t";
import { nameTheLargest, readableSize, type Sizes } from "../work/sizes";

export const MOST_BYTES = limits.bytes;

export const fold = (name: string) => name.normalize("NFC").toLowerCase();

export const isPrivate = (path: string) =>
  fold(path)
    .split("/")
    .some((name) => /^\.|^~\$|\.env$|\.pyc$|~$/.test(name) || limits.ignored.includes(name));

export const leadsOut = (path: string) => /^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(path);

export const isTooDeep = (path: string) => path.split("/").length - 1 > limits.depth;

export function checkLimits(sizes: Sizes): void {
  const total = sizes.reduce((sum, [, bytes]) => sum + bytes, 0);
  if (sizes.length <= limits.files && total <= limits.bytes) return;
  throw new Failure(
    total > limits.bytes
      ? t("A project can be {limit} at most, and this would be {size}.", {
          limit: readableSize(limits.bytes),
          size: readableSize(total),
        })
      : t("A project can have {limit} files at most, and this would have {count}.", {
          limit: limits.files,
          count: sizes.length,
        }),
    nameTheLargest(sizes),
  );
}
