// A teacher's lesson, from a link or a file. With none, the page lists those that were opened here.

import { keepLesson, keptLesson, keptLessons, passKey } from "../scripts/course/assignments";
import { type Lesson, lessonFromLink } from "../scripts/course/folder";
import { lessonFromZip } from "../scripts/course/handout";
import { toHtml } from "../scripts/course/markdown";
import { practise } from "../scripts/course/practice";
import { LESSON_NOTE } from "../scripts/course/roles";
import { showTask } from "../scripts/course/task-view";
import { showTicks } from "../scripts/course/ticks";
import { part, stamp } from "../scripts/editor/parts";
import { Workbench } from "../scripts/editor/workbench";
import { Failure } from "../scripts/errors/failure";
import { t } from "../scripts/page/t";
import { withSettings } from "../scripts/project/settings";
import { explain } from "../scripts/work/explain";
import { mediaOf, textsOf } from "../scripts/work/files";

const view = part(document, "assignment");
const { tools } = JSON.parse(part(document, "settings").textContent);
const bench = new Workbench(document.querySelector(".workbench") as HTMLElement);
const { portfolio } = bench;

async function editCopy({ title, published, editable }: Lesson): Promise<void> {
  const files = withSettings(published, { editable });
  files.delete(LESSON_NOTE); // the copy is another lesson, and gets an id of its own
  const [texts, media] = [textsOf(files), await portfolio.media.put(mediaOf(files))];
  const key = portfolio.addProject({
    name: title,
    texts,
    start: texts,
    media,
    updated: Date.now(),
  });
  location.href = `../playground/#${key.replace("/", "=")}`;
}

async function show(sent: Lesson, isNewAddress = false): Promise<void> {
  const lesson = await keepLesson(portfolio, sent);
  if (isNewAddress) history.pushState(null, "", `#kept=${lesson.key}`);
  document.title = `${lesson.title} · pygames`;
  showTask(view, lesson, toHtml);
  part(view, "paper-hint").replaceChildren(part(view, "hint").cloneNode(true));
  part(view, "practice").dataset.lesson = passKey(lesson);
  part(view, "check").hidden = !lesson.check;
  for (const [name] of textsOf(lesson.starter)) {
    const listing = stamp(view, "listing");
    part(listing, "name").textContent = part(listing, "lines").dataset.file = name;
    document.getElementById("worksheet-code")?.append(listing);
  }
  part(view, "edit-copy").onclick = () => editCopy(lesson);
  part(view, "edit-copy").hidden = !portfolio.lasting;
  document.body.dataset.shows = "lesson";
  await practise(bench, lesson, tools, passKey(lesson));
  await bench.autorun();
}

function list(trouble?: unknown): void {
  const rows = keptLessons(portfolio).map((lesson) => {
    const row = stamp(document, "kept-lesson");
    part(row, "name").textContent = lesson.title;
    part<HTMLAnchorElement>(row, "link").href = `#kept=${lesson.key}`;
    row.dataset.lesson = passKey(lesson);
    return row;
  });
  part(document, "kept").replaceChildren(...rows);
  part(document, "trouble").textContent = trouble ? explain(trouble) : "";
  showTicks(portfolio.passed());
  document.body.dataset.shows = "list";
}

async function follow(): Promise<void> {
  const [, kind, value] = /^#(\w+)=(.*)$/s.exec(location.hash) ?? [];
  if (!kind) return list();
  const lesson = await (kind === "kept"
    ? keptLesson(portfolio, value)
    : lessonFromLink(location.hash));
  if (lesson) return show(lesson);
  throw new Failure(
    t("That lesson is not in this browser."),
    t("Open the link or the file that your teacher gave you."),
  );
}

async function openFile(file?: File): Promise<void> {
  if (!file) return;
  part(document, "trouble").textContent = t("Opening {name}…", { name: file.name });
  await show(await lessonFromZip(bench.runner, file), true);
}

const picker = part<HTMLInputElement>(document, "picker");
part(document, "open").onclick = () => picker.click();
picker.onchange = () => {
  const [file] = picker.files ?? [];
  picker.value = ""; // or the same file could not be picked twice
  void openFile(file).catch(list);
};
const isListing = () => document.body.dataset.shows === "list";
addEventListener("dragover", (event) => isListing() && event.preventDefault());
addEventListener("drop", (event) => {
  if (!isListing()) return;
  event.preventDefault();
  void openFile(event.dataTransfer?.files[0]).catch(list);
});

// A page is wired to one lesson for good.
addEventListener("hashchange", () => (isListing() ? follow().catch(list) : location.reload()));
void follow().catch(list);
