// Stores a feedback file beside a student's work. It never changes the work itself.

import { Failure } from "../errors/failure";
import { t } from "../page/t";
import { itemOf, readAll } from "../project/items";
import type { Bytes } from "../work/encoding";
import { idOf } from "../work/history/contents";
import { isProject, type Portfolio } from "../work/portfolio";
import type { Feedback, TaskFeedback } from "./feedback";
import { readFeedback } from "./format";
import { ABOUT, FOLDER, FORMAT, type Kept, keptFeedback } from "./kept";

const FILE = "feedback.html";

/** The project that has, or once had, the script that was marked. Its name settles a tie. */
async function markedProject(portfolio: Portfolio, { slug, title, files, main }: TaskFeedback) {
  const script = new Map(files).get(main);
  if (script === undefined || portfolio.work(`lesson/${slug}`)) return undefined;
  const id = idOf(script);
  const found: [key: string, name: string][] = [];
  for (const [key, { name, texts }] of portfolio.works().filter(([key]) => isProject(key))) {
    const index = await portfolio.history.index(key).catch(() => undefined);
    const hadIt = index?.versions.some((version) => version.files.some((file) => file[1] === id));
    if (hadIt || texts.some(([, text]) => text === script)) found.push([key, name]);
  }
  return (found.length === 1 ? found[0] : found.find(([, name]) => name === title))?.[0];
}

function store(portfolio: Portfolio, { key, ...about }: Kept, media: string[]): void {
  portfolio.setWork(key, {
    name: t("Feedback for {student}", { student: about.student }),
    texts: [[ABOUT, JSON.stringify({ format: FORMAT, ...about })]],
    start: [],
    media,
    updated: Date.now(),
  });
  portfolio.dispatchEvent(new Event("feedback"));
}

/** The same file, opened again, is kept once. */
export async function keepFeedback(portfolio: Portfolio, file: File, login = ""): Promise<Kept> {
  const [bytes] = (await readAll([itemOf(file)])).values();
  const feedback = readFeedback(bytes, file.name);
  const key = FOLDER + idOf(JSON.stringify([login, feedback]));
  const tasks: Kept["tasks"] = [];
  for (const task of feedback.tasks) {
    const { slug, title } = task;
    tasks.push({ slug, title, project: await markedProject(portfolio, task) });
  }
  const { student, time } = feedback;
  const kept = { key, student, time, login, isHidden: false, tasks };
  // The file is in IndexedDB, so that it takes none of the room that the student's code needs.
  const media = await portfolio.media.put([[FILE, bytes]]);
  const old = portfolio.work(key)?.media ?? [];
  store(portfolio, kept, media);
  portfolio.askToPersist();
  await portfolio.release(old);
  return kept;
}

export async function loadFeedback(portfolio: Portfolio, { key }: Kept): Promise<Feedback> {
  const media = await portfolio.media.get(portfolio.work(key)?.media ?? []);
  const bytes: Bytes | undefined = new Map(media).get(FILE);
  if (bytes) return readFeedback(bytes, FILE);
  throw new Failure(
    t("This feedback is no longer in this browser."),
    t("Open your teacher's file again."),
  );
}

export function hideComments(portfolio: Portfolio, { key, login }: Kept, isHidden: boolean): void {
  const kept = keptFeedback(portfolio, login).find((each) => each.key === key);
  if (kept) store(portfolio, { ...kept, isHidden }, portfolio.work(key)?.media ?? []);
}

export async function removeFeedback(portfolio: Portfolio, { key }: Kept): Promise<void> {
  await portfolio.destroy([key]);
  portfolio.dispatchEvent(new Event("feedback"));
}
