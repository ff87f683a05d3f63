// The class page: it opens the class book, and joins the page's parts to it.

import { Marker } from "../marking/marker";
import type { Item } from "../project/items";
import { Portfolio } from "../work/portfolio";
import { Classes } from "./book/classes";
import { takeOver } from "./book/one-tab";
import { BrowserStorage } from "./book/storage";
import { attempt, Context, find } from "./context";
import { Intake } from "./intake/taking";
import { lessonsIn } from "./lessons/adding";
import { Catalogue } from "./lessons/catalogue";
import { LessonChoice } from "./lessons/choosing";
import { Queue } from "./marks/queue";
import { wireDownloads } from "./output/downloads";
import { WorksheetDialog } from "./output/worksheet-dialog";
import { wirePickers } from "./pickers";
import { Reading } from "./reading";
import { Viewer } from "./review/viewer";
import { type Settings, Store } from "./settings";
import { drawQuestions } from "./students/questions";
import { RosterDialog } from "./students/roster-dialog";
import { wireClassTools } from "./views/class-tools";
import { wireResults } from "./views/results";

const isTable = ([first, ...more]: Item[]) => !more.length && /\.(csv|tsv)$/i.test(first?.path);

async function open(settings: Settings): Promise<void> {
  const store = new Store(settings);
  const root = new URL(settings.root, location.href);
  const name = `pygames:${root.href}:classes`;
  const storage = new BrowserStorage(name);
  const markers = Array.from(
    { length: navigator.hardwareConcurrency > 4 ? 3 : 2 },
    () => new Marker(find("marking"), store.downloads, settings.marking),
  );
  let isLost = false;
  takeOver(name, () => {
    isLost = true;
    storage.close();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    [find("book").hidden, find("elsewhere").hidden] = [true, false];
  });
  find("use-here").onclick = () => location.reload();
  const classes = new Classes(storage);
  await classes.start();

  const python = new Reading(find("reading"), store.downloads);
  const context = new Context(classes, new Queue(markers, python), python);
  const lessons = new URL(settings.lessons, location.href).href;
  const catalogue = new Catalogue(lessons, new Portfolio(root), python);
  const choice = new LessonChoice(context, catalogue);
  const intake = new Intake(context, catalogue, choice);
  const [roster, worksheet] = [new RosterDialog(context), new WorksheetDialog(context)];
  new Viewer(context, intake, store.downloads);
  wireClassTools(context);
  wireResults(context);
  wireDownloads(context, store, () => intake.isBusy);
  context.onDraw(() => drawQuestions(context));
  const takeRoster = async (items: Promise<Item[]>) => roster.open((await items)[0]);
  const takeTable = async (items: Promise<Item[]>) => worksheet.open((await items)[0]);
  wirePickers([
    [find("lesson-zone"), (items) => choice.add(items.then((each) => lessonsIn(python, each)))],
    [find("roster-zone"), (items) => attempt("roster-problem", () => takeRoster(items))],
    [find("worksheet-zone"), (items) => attempt("output-news", () => takeTable(items))],
    [
      find("hand-in-zone"),
      // A table is no hand-in. It is to be filled in if there are marks for it, and is a roster if not.
      async (items) => {
        if (!isTable(await items)) return intake.take(items);
        const take = find("outputs").hidden ? takeRoster : takeTable;
        return attempt("hand-in-news", () => take(items));
      },
    ],
  ]);
  addEventListener("beforeunload", (event) => {
    if (!isLost && (intake.isBusy || !classes.lasting)) event.preventDefault();
  });
  find("book").hidden = isLost;
  store.fetchAll().catch(() => {}); // whatever needs a file tries again, and reports
}

export const openClassPage = (settings: Settings) => attempt("book-news", () => open(settings));
