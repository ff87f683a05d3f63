// Opens a zip: a backup, a lesson, work on one, a set, a project, or several programs to choose from.

import type { Lesson } from "../course/folder";
import { handoutOf } from "../course/handout";
import { arrivalIn } from "../course/returning";
import { isLesson } from "../course/roles";
import type { SavedWork } from "../course/saved-work";
import { part, stamp } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import type { Files } from "../loader/format";
import { type Attempt, dialog } from "../page/attempt";
import { t } from "../page/t";
import { historyIn } from "../project/history-file";
import { itemOf, itemsOf, stem } from "../project/items";
import { filesOf, ownZip } from "../project/opening";
import { type Choices, findPrograms, listed, readProject } from "../project/reader";
import { withSettings } from "../project/settings";
import { unzipped } from "../project/unzip";
import { openToEdit } from "../sets/editing";
import { studentsSet } from "../sets/folder";
import { receiveSet } from "../sets/sent";
import { editFragment } from "../sets/stored";
import type { Bytes } from "../work/encoding";
import { mainOf } from "../work/files";
import type { Named } from "../work/link";

export interface Opener {
  adopt(project: Named): Promise<void>;
  resume(work: SavedWork): Promise<void>;
  study(lesson: Lesson): Promise<void>;
  restore(backup: Map<string, Bytes>): Promise<void>;
}

const MOST_NAMES = 5;

export async function openZip(file: File, bench: Workbench, opener: Opener, attempt: Attempt) {
  const { runner, notice, portfolio } = bench;
  const [items, name] = [await unzipped(itemOf(file)), stem(file.name)];
  const { backup, lesson, work } = await arrivalIn(items, file);
  if (backup) return opener.restore(backup);
  if (lesson) return opener.study(lesson);
  if (work) return opener.resume(work);
  const sent = await studentsSet(items, name);
  if (sent) return location.assign(`../assignment/${await receiveSet(portfolio, sent)}`);
  const own = await ownZip(items);
  if (own) return opener.adopt({ name, files: own, history: await historyIn(items) });

  async function open(choices: Choices, title = name): Promise<void> {
    const project = await readProject(runner, items, choices);
    let files: Files = await filesOf(project.items, project.main);
    if (isLesson(files)) {
      const handout = await handoutOf(runner, itemsOf(files), name);
      if (!handout.isTeachers) return opener.study(handout.lesson);
    }
    const others = project.programs.filter((each) => files.has(each) && each !== project.main);
    if (choices.main && (others.length || mainOf(files) !== project.main)) {
      files = withSettings(files, { main: project.main });
    }
    await opener.adopt({ name: title, files });
    // The other programs of a collection were on the list.
    const leftOut = project.leftOut.filter(([each]) => !choices.main || !each.endsWith("/"));
    const whole = () => attempt(() => open({ ...choices, use: "whole", narrows: false }, title));
    const news = [
      others.length && !choices.main
        ? t("It starts with {name}. To start with another script, look under Files.", {
            name: project.main,
          })
        : "",
      leftOut.length ? t("Left out: {names}.", { names: listed(leftOut, MOST_NAMES) }) : "",
    ]
      .join(" ")
      .trim();
    if (news) notice.show(news, { offers: leftOut.length ? { [t("Open it whole")]: whole } : {} });
  }

  notice.show(t("Opening {name}…", { name: file.name }));
  // A set that can't be kept would be lost on the way to its page.
  const set = portfolio.lasting && (await openToEdit(portfolio, runner, items, name));
  if (set) return location.assign(`../sets/${editFragment(set)}`);
  const { programs, isPlain, isSet } = await findPrograms(runner, items, name);
  const choices: Choices = { use: "edit", name, narrows: true };
  if (isSet || (isPlain && programs.length <= 2)) return open(choices);
  notice.hide();
  offer(programs, (main, title) => attempt(() => open({ ...choices, main }, title)));
}

function offer(programs: string[], open: (main: string, title: string) => unknown): void {
  const chooser = dialog("programs");
  const rows = programs.map((main) => {
    const row = stamp(chooser, "program");
    const title = stem(/^(.+)\/main\.py$/i.exec(main)?.[1].concat(".py") ?? main);
    part(row, "name").textContent = title;
    part(row, "path").textContent = main;
    part(row, "open").onclick = () => {
      chooser.close();
      open(main, title);
    };
    return row;
  });
  part(chooser, "list").replaceChildren(...rows);
  chooser.showModal();
}
