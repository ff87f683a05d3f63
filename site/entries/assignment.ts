// A teacher's lesson or set, from a link or a file. With none, the page lists those that were opened here.

import { keepLesson, keptLesson, keptLessons, passKey } from "../scripts/course/assignments";
import { allFeedbackButton, openFeedback } from "../scripts/course/feedback-button";
import { type Lesson, lessonFromLink } from "../scripts/course/folder";
import { copyToEdit, lessonFromZip } from "../scripts/course/handout";
import { toHtml } from "../scripts/course/markdown";
import { leaveLesson, type Practice, practise } from "../scripts/course/practice";
import {
  byItsName,
  placesOnSite,
  readArrival,
  sendToLesson,
  unreachable,
} from "../scripts/course/returning";
import { showTask } from "../scripts/course/task-view";
import { showTicks } from "../scripts/course/ticks";
import { arrive, replaceLesson } from "../scripts/course/turning";
import { part, stamp } from "../scripts/editor/parts";
import { Workbench } from "../scripts/editor/workbench";
import { Failure } from "../scripts/errors/failure";
import { t } from "../scripts/page/t";
import { restore } from "../scripts/project/backup";
import { itemOf, stem } from "../scripts/project/items";
import { unzipped } from "../scripts/project/unzip";
import { setFromLink, setIn, type TaskSet } from "../scripts/sets/folder";
import { showOurTask } from "../scripts/sets/our-task";
import { describeSet, keptSetFragment, receiveSet } from "../scripts/sets/sent";
import { type StoredSet, storedSet, storedSets } from "../scripts/sets/stored";
import { showSet, taskAddress, taskLinks } from "../scripts/sets/task-links";
import { explain } from "../scripts/work/explain";
import { textsOf } from "../scripts/work/files";
import { onPick, wireDrop } from "../scripts/work/picking";

/** Each task fills a copy of this. */
const blank = part(document, "assignment").cloneNode(true);
const newView = () => blank.cloneNode(true) as HTMLElement;
const settings = JSON.parse(part(document, "settings").textContent);
/** Those of our lessons and practice tasks, by their slugs. */
const titles: Record<string, string> = settings.titles;
const bench = new Workbench(document.querySelector(".workbench") as HTMLElement);
const { portfolio } = bench;
const places = placesOnSite(Object.fromEntries(Object.entries(titles).map(([a, b]) => [b, a])));
/** A lesson that is shown takes drops by itself. */
let listing: AbortController | undefined;
/** Counts the addresses, so that a task which had to wait gives way to a later one. */
let turns = 0;

const notHere = () =>
  new Failure(
    t("That lesson is not in this browser."),
    t("Open the link or the file that your teacher gave you."),
  );

async function editCopy(lesson: Lesson): Promise<void> {
  const key = await portfolio.addFiles(lesson.title, copyToEdit(lesson));
  location.href = `../playground/#${key.replace("/", "=")}`;
}

function showOwn(view: HTMLElement, lesson: Lesson): void {
  showTask(view, lesson, toHtml);
  part(view, "edit-copy").onclick = () => editCopy(lesson);
  part(view, "edit-copy").hidden = !portfolio.lasting;
}

/** `view` has the task's text already. */
async function begin(view: HTMLElement, task: Practice, passedAs: string, turn: number) {
  if (turn === turns) await leaveLesson(bench);
  if (turn !== turns) return;
  document.title = `${task.title} · pygames`;
  part(document, "practice").dataset.lesson = passedAs;
  part(view, "check").hidden = !task.check;
  for (const [name] of textsOf(task.starter)) {
    const file = stamp(view, "listing");
    part(file, "name").textContent = part(file, "lines").dataset.file = name;
    view.querySelector("#worksheet-code")?.append(file);
  }
  replaceLesson(view);
  if (document.body.dataset.shows === "lesson") arrive();
  document.body.dataset.shows = "lesson";
  listing?.abort();
  listing = undefined;
  const isRunning = await practise(bench, task, settings.tools, places, passedAs);
  if (!isRunning) await bench.autorun();
}

async function show(sent: Lesson, isNewAddress = false): Promise<void> {
  const [view, turn] = [newView(), turns];
  const lesson = await keepLesson(portfolio, sent);
  if (isNewAddress) history.pushState(null, "", `#kept=${lesson.key}`);
  showOwn(view, lesson);
  await begin(view, lesson, passKey(lesson), turn);
}

/** `base` is the fragment that opens the set. With no `key`, it is the first task not yet passed. */
async function showInSet(id: string, base: string, key?: string): Promise<void> {
  const [view, turn] = [newView(), turns];
  const stored = storedSet(portfolio, "sent", id);
  if (!stored) throw notHere();
  const [set, passed] = [describeSet(portfolio, stored, titles), portfolio.passed()];
  const task =
    set.tasks.find((each) => each.key === key) ??
    set.tasks.find((each) => !passed.has(each.passKey)) ??
    set.tasks[0];
  const [sentWork = ""] = /&open=\w+$/.exec(location.hash) ?? []; // for course/open-button.ts
  history.replaceState(null, "", taskAddress(base, task) + sentWork);
  const own = task.isOurs ? undefined : await keptLesson(portfolio, task.key);
  if (own) showOwn(view, own);
  else if (!task.isOurs) throw notHere();
  const practice = own ?? (await showOurTask(view, places.lesson(task.slug)));
  showSet(view, set, base, task);
  await begin(view, { ...practice, set }, task.passKey, turn);
}

const receive = async (set: TaskSet, key?: string) =>
  showInSet(set.id, await receiveSet(portfolio, set), key);

function tell(text: string, mood: "" | "good" | "bad"): void {
  Object.assign(part(document, "trouble"), { textContent: text, className: `note ${mood}` });
}

function list(trouble?: unknown): void {
  if (document.body.dataset.shows === "lesson") void leaveLesson(bench);
  if (!listing) {
    listing = new AbortController();
    wireDrop(t("Drop a lesson or your saved work here"), open, listing.signal);
  }
  const lessons = keptLessons(portfolio);
  const sets = storedSets(portfolio, "sent").map((set) =>
    describeSet(portfolio, set, titles, lessons),
  );
  const sections = sets.map((set) => {
    const section = stamp(document, "kept-set");
    part(section, "name").textContent = set.title;
    part(section, "list").append(...taskLinks(set, keptSetFragment(set.id)));
    return section;
  });
  const inSets = new Set(sets.flatMap(({ tasks }) => tasks.map(({ key }) => key)));
  const rows = lessons
    .filter(({ key }) => !inSets.has(key))
    .map((lesson) => {
      const row = stamp(document, "kept-lesson");
      part(row, "name").textContent = lesson.title;
      part<HTMLAnchorElement>(row, "link").href = `#kept=${lesson.key}`;
      row.dataset.lesson = passKey(lesson);
      return row;
    });
  part(document, "kept-sets").replaceChildren(...sections);
  part(document, "kept").replaceChildren(...rows);
  tell(trouble ? explain(trouble) : "", "bad");
  showTicks(portfolio.passed());
  document.body.dataset.shows = "list";
}

async function follow(): Promise<void> {
  const [, kind, value] = /^#(\w+)=([^&]*)/s.exec(location.hash) ?? [];
  const task = /&task=([\w-]+)/.exec(location.hash)?.[1];
  if (!kind) return list();
  if (kind === "set") return receive(await setFromLink(location.hash), task);
  if (kind === "tasks") return showInSet(value, keptSetFragment(value), task);
  // Feedback and saved work lead to a lesson by its key, and know nothing of its set.
  const isAround = ({ tasks }: StoredSet) => kind === "kept" && tasks.includes(`task/${value}`);
  const around = storedSets(portfolio, "sent").find(isAround);
  if (around) return showInSet(around.id, keptSetFragment(around.id), value);
  const lesson = await (kind === "kept"
    ? keptLesson(portfolio, value)
    : lessonFromLink(location.hash));
  if (!lesson) throw notHere();
  return show(lesson);
}

async function openFiles(files: File[]): Promise<void> {
  const [file] = files;
  tell(t("Opening {name}…", { name: file.name }), "");
  const { backup, lesson, work, feedback } = await readArrival(files);
  if (feedback) {
    await openFeedback(portfolio, feedback, places);
    list();
  } else if (backup) {
    const news = await restore(portfolio, backup);
    list();
    tell(news, "good");
  } else if (work) {
    const named = byItsName(portfolio, work, places);
    if (!(await sendToLesson(portfolio, named, places))) throw unreachable(named);
  } else {
    const set =
      !lesson && (await setIn(bench.runner, await unzipped(itemOf(file)), stem(file.name)));
    if (!set) return show(lesson ?? (await lessonFromZip(bench.runner, file)), true);
    history.pushState(null, "");
    await receive(set);
  }
}

const open = (files: File[]) => openFiles(files).catch(list);
const picker = part<HTMLInputElement>(document, "picker");
part(document, "open").onclick = () => picker.click();
picker.before(allFeedbackButton(portfolio, places, (action) => action().catch(list)));
onPick(picker, open);
const isListing = () => document.body.dataset.shows === "list";

addEventListener("hashchange", () => {
  const turn = ++turns;
  scrollTo(0, 0); // or a reload would keep the last task's place
  // A set's tasks share this page's Python. Any other lesson may be another teacher's.
  if (!isListing() && !location.hash.includes("&task=")) return location.reload();
  follow().catch((trouble) => turn === turns && list(trouble));
});
void follow().catch(list);
