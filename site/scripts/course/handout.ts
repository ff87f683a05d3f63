// What students get of a teacher's folder. pygames/project/handout.py decides.

import type { Files } from "../loader/format";
import { t } from "../page/t";
import { checkCode, toProject } from "../project/contents";
import { type Item, itemOf, itemsOf, readAll, stem } from "../project/items";
import { filesOf } from "../project/opening";
import { ask, type LeftOut, listed, type Python, readProject, reasons } from "../project/reader";
import { hasSetting, withSettings } from "../project/settings";
import { unzipped } from "../project/unzip";
import { type Lesson, readLesson } from "./folder";
import { ANSWER, LESSON_NOTE } from "./roles";

export interface Handout {
  lesson: Lesson;
  /** Besides the model answer. */
  heldBack: LeftOut;
  /** Whether the folder has anything like an answer, and so is a teacher's. */
  isTeachers: boolean;
  /** Its address in a course that `pygames build` made. */
  builtSlug: string;
}

/** A lesson's id comes from its project's key, so it is known before the lesson is first shared. */
export const withId = (files: Files, key: string) =>
  hasSetting(files, "id") ? files : withSettings(files, { id: key.replace("project/", "") });

/** `folder` is where the lesson is among `items`, and `name` is that folder's. */
export async function handoutOf(
  python: Python,
  items: Item[],
  name: string,
  folder = "",
): Promise<Handout> {
  const { files, heldBack, isTeachers, slug, id, kind, editable } = await ask(
    python,
    "lesson",
    items,
    { name, folder },
  );
  const given = new Set<string>(files);
  const inside = items
    .map((item) => ({ ...item, path: item.path.slice(folder.length), whole: item.path }))
    .filter(({ path, whole }) => whole.startsWith(folder) && given.has(path) && !ANSWER.test(path));
  const found: Files = await readAll(inside);
  if (!found.has(LESSON_NOTE))
    found.set(LESSON_NOTE, JSON.stringify({ format: 1, id, kind, editable }));
  return {
    lesson: readLesson(toProject(found), name),
    heldBack: reasons(heldBack),
    isTeachers: isTeachers === true,
    builtSlug: `${slug}`,
  };
}

export const heldBackNews = ({ heldBack }: Handout) =>
  heldBack.length
    ? t(
        "Held back from students: {names}. To give one, add {line} to pyproject.toml, under [tool.pygames].",
        {
          names: listed(heldBack),
          line: `give = [${JSON.stringify(heldBack[0][0])}]`,
        },
      )
    : "";

/** A lesson that was sent, as a project. It is another lesson, and gets an id of its own. */
export function copyToEdit({ published, editable }: Lesson): Files {
  const files = withSettings(published, { editable });
  files.delete(LESSON_NOTE);
  return files;
}

/** A file that was made for students opens at once, with no Python. */
export async function studentsZip(items: Item[], name: string): Promise<Lesson | undefined> {
  if (!items.some(({ path }) => path === LESSON_NOTE)) return undefined;
  const found = await readAll(items);
  checkCode(found);
  return readLesson(toProject(found), name);
}

/** A teacher's own folder, of which a student gets only the handout. */
export async function lessonFromZip(python: Python, file: File): Promise<Lesson> {
  const [items, name] = [await unzipped(itemOf(file)), stem(file.name)];
  const project = await readProject(python, items, { use: "edit", name });
  const files = await filesOf(project.items, project.main);
  return (await handoutOf(python, itemsOf(files), name)).lesson;
}
