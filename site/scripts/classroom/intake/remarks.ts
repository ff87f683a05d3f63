// What the teacher should know of how a hand-in was read.

import { t } from "../../page/t";
import { isZip } from "../../project/items";
import { listed } from "../../project/reader";
import type { Lesson } from "../lessons/lesson";
import type { Opened } from "./opening";

const MOST_NAMES = 5;

export function remarksOn(superseded: string[], work: Opened, lesson?: Lesson): string[] {
  const { programs, items, leftOut } = work.project;
  const [main, ...others] = programs;
  const unread = [
    ...superseded.map((name) => [name, t("an earlier version")]),
    ...items.filter(isZip).map(({ path }) => [path, t("a zip beside the program")]),
    ...leftOut,
  ] as typeof leftOut;
  const isForOther =
    work.lesson && lesson?.starter.get("main.py") && !lesson.slugs.includes(work.lesson);
  return [
    others.length &&
      t("Programs in it: {count}. This row is for {main}, not {others}. Open it to switch.", {
        count: programs.length,
        main,
        others: others.slice(0, MOST_NAMES).join(", ") + (others.length > MOST_NAMES ? ", …" : ""),
      }),
    unread.length && t("Left out: {names}.", { names: listed(unread, MOST_NAMES) }),
    isForOther && t("It was handed in for another lesson, or another version of this one."),
  ].filter((remark) => typeof remark === "string" && remark !== "") as string[];
}
