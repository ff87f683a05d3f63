// A set's Share dialog: the link, the students' file, and the teacher's own copy.

import { heldBackNews } from "../../course/handout";
import { part } from "../../editor/parts";
import { Failure } from "../../errors/failure";
import { dialog } from "../../page/attempt";
import { t } from "../../page/t";
import { make } from "../../player/make";
import type { Python } from "../../project/reader";
import { explain } from "../../work/explain";
import { fileName } from "../../work/files";
import { cautionFor } from "../../work/link";
import type { Portfolio } from "../../work/portfolio";
import { saveAs, zip } from "../../work/save-as";
import { teachersFolder } from "../editing";
import { studentsFolder } from "../folder";
import { mapOwn } from "../own";
import { setLinkFragment } from "../sent";
import type { StoredSet } from "../stored";

export async function share(portfolio: Portfolio, python: Python, stored: StoredSet) {
  const view = dialog("share");
  const news: string[] = [];
  const set = await mapOwn(portfolio, stored, async ({ read, title }) => {
    const given = await read(python).catch((error) => {
      throw new Failure(`${title}:`, explain(error));
    });
    const unchecked = given.lesson.check ? "" : t("It has no check, so it can't be passed.");
    for (const text of [unchecked, heldBackNews(given)]) if (text) news.push(`${title}: ${text}`);
    return given.lesson;
  });
  const own = await teachersFolder(portfolio, stored);
  let [link, trouble] = ["", ""];
  try {
    link = new URL(`../assignment/${await setLinkFragment(set)}`, location.href).href;
    trouble = cautionFor(link);
  } catch (error) {
    trouble = explain(error);
  }
  part(view, "as-link").hidden = !link;
  part(view, "link").textContent = part<HTMLAnchorElement>(view, "try").href = link;
  part(view, "trouble").textContent = trouble && `${trouble} ${t("A file always arrives whole:")}`;
  part(view, "news").replaceChildren(...news.map((text) => make("p", { class: "note" }, text)));
  for (const status of view.querySelectorAll("[role=status]")) status.textContent = "";
  const stem = fileName(set.title) || "set";
  for (const [button, files, name] of [
    ["for-students", studentsFolder(set), `${stem}.set.zip`],
    ["own-copy", own, `${fileName(t("{name} (with answers)", { name: stem }))}.zip`],
  ] as const) {
    part(view, button).onclick = () => {
      saveAs(zip(files), name);
      part(view, "saved").textContent = t("{name} is in your downloads.", { name });
    };
  }
  view.showModal();
}
