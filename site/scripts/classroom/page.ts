// The class page: a lesson, the hand-ins, the marks, and what can be downloaded.

import { part } from "../editor/parts";
import type { Report } from "../errors/failure";
import { Marker } from "../marking/marker";
import { t } from "../page/t";
import { make } from "../player/make";
import type { Item } from "../project/items";
import { listed } from "../project/reader";
import { fileName } from "../work/files";
import { saveAs } from "../work/save-as";
import { marksCsv } from "./csv";
import { type Contents, packGallery } from "./gallery/pack";
import { gather } from "./intake/gather";
import { type Lesson, lessonsAt, lessonsIn, ourLessons } from "./lessons";
import { wirePickers } from "./pickers";
import { Reading } from "./reading";
import { type Settings, Store } from "./settings";
import { reportOf, Sheet } from "./sheet";
import { Table } from "./table";
import { Viewer } from "./viewer";

const find = <Kind extends Element = HTMLElement>(name: string) => part<Kind>(document, name);

function tell(name: string, report?: Report): void {
  find(name).textContent = report ? `${report.message} ${report.hint ?? ""}`.trim() : "";
}

/** Whatever goes wrong in `work` is said in the part of that name. */
async function attempt(name: string, work: () => Promise<unknown>): Promise<void> {
  tell(name);
  await work().catch((error) => tell(name, reportOf(error)));
}

function showContents(contents: Contents[]): void {
  const rows = contents
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ name, published, leftOut }) =>
      make(
        "li",
        {},
        make("b", { translate: "no" }, name),
        make("p", {}, t("Published: {names}.", { names: published.join(", ") })),
        leftOut.length > 0 &&
          make("p", { class: "muted" }, t("Left out: {names}.", { names: listed(leftOut) })),
      ),
    );
  find("gallery-contents").replaceChildren(...rows);
}

export class ClassPage {
  private store: Store;
  private sheet: Sheet;
  private lessons: Lesson[] = [];
  private isPacking = false;
  private isSaved = true;

  constructor(settings: Settings) {
    this.store = new Store(settings, (received, total) => {
      if (!this.sheet.done) find<HTMLProgressElement>("progress").value = (received / total) % 1;
    });
    const spares = navigator.hardwareConcurrency > 4 ? 3 : 2;
    const marker = new Marker(find("marking"), this.store.downloads, settings.marking, spares);
    const sheet = new Sheet(marker, new Reading(find("reading"), this.store.downloads));
    this.sheet = sheet;
    const table: Table = new Table(sheet, (row) => void viewer.open(row));
    const viewer = new Viewer(sheet, this.store.downloads, (row) => table.notes(row));
    sheet.addEventListener("change", () => this.showProgress());
    sheet.addEventListener("row", () => {
      this.isSaved = false;
      this.showProgress();
    });
    this.wireLessons();
    wirePickers([
      [
        find("lesson-zone"),
        (items) => this.addOwn(items.then((each) => lessonsIn(sheet.python, each))),
      ],
      [
        find("hand-in-zone"),
        (items) => attempt("hand-in-news", async () => this.addHandIns(await items)),
      ],
    ]);
    find("retry").onclick = () => sheet.resume();
    find("clear").onclick = () => sheet.remove(sheet.rows);
    find("marks-button").onclick = () => {
      saveAs(marksCsv(sheet), `${fileName(sheet.lesson?.title ?? "")} - ${t("marks")}.csv`);
      this.isSaved = true;
    };
    find("gallery-button").onclick = () => attempt("gallery-news", () => this.saveGallery());
    // The page stores nothing, so leaving it would lose the marks.
    addEventListener("beforeunload", (event) => {
      if (!this.isSaved && sheet.lesson && sheet.rows.length) event.preventDefault();
    });
    this.showProgress();
    this.store.fetchAll().catch(() => {}); // whatever needs a file tries again, and reports
  }

  private wireLessons(): void {
    const select = find<HTMLSelectElement>("lesson");
    select.onchange = () => {
      tell("lesson-news");
      this.choose(select.value ? this.lessons[Number(select.value)] : undefined);
    };
    const link = find<HTMLInputElement>("link");
    find("link-form").onsubmit = (event) => {
      event.preventDefault();
      void this.addOwn(lessonsAt(link.value));
    };
    const address = new URL(this.store.settings.lessons, location.href).href;
    void attempt("lesson-news", async () => this.list(await ourLessons(address)));
  }

  private choose(lesson?: Lesson): void {
    const names = listed(lesson?.heldBack ?? []);
    find("held-back").textContent =
      names && t("Not given to students, and not used to mark: {names}.", { names });
    this.sheet.choose(lesson);
  }

  private list(lessons: Lesson[]): void {
    const select = find<HTMLSelectElement>("lesson");
    for (const lesson of lessons) {
      const { chapter, number, title } = lesson;
      const group = [...select.querySelectorAll("optgroup")].find(({ label }) => label === chapter);
      const option = new Option(
        number ? `${number}. ${title}` : title,
        `${this.lessons.push(lesson) - 1}`,
      );
      if (group) group.append(option);
      else if (number) select.append(make("optgroup", { label: chapter }, option));
      else select.options[0].after(make("optgroup", { label: chapter }, option));
    }
  }

  private addOwn(reading: Promise<Lesson[]>): Promise<void> {
    return attempt("lesson-news", async () => {
      const lessons = await reading;
      this.list(lessons);
      find<HTMLSelectElement>("lesson").value = `${this.lessons.indexOf(lessons[0])}`;
      find<HTMLInputElement>("link").value = "";
      this.choose(lessons[0]);
    });
  }

  private async addHandIns(items: Item[]): Promise<void> {
    find("reading-news").hidden = false;
    const handIns = await gather(this.sheet.python, items).finally(() => {
      find("reading-news").hidden = true;
    });
    if (!handIns.length) tell("hand-in-news", { message: t("There are no hand-ins in it.") });
    this.sheet.add(handIns);
  }

  private showProgress(): void {
    const { rows, done, lesson, checks, trouble } = this.sheet;
    const isDone = done === rows.length && (!lesson || !!checks);
    find("results").hidden = !rows.length;
    find("trouble").hidden = !trouble;
    tell("trouble-text", trouble);
    find<HTMLProgressElement>("progress").value = rows.length ? done / rows.length : 0;
    find("count").textContent = !lesson
      ? t("Hand-ins: {count}. Choose a lesson to mark them.", { count: rows.length })
      : checks || trouble
        ? t("Marked: {done} of {count}", { done, count: rows.length })
        : t("Starting Python…");
    // Only the end is worth reading aloud.
    find("count").ariaBusy = `${!isDone}`;
    find<HTMLButtonElement>("marks-button").disabled = !isDone || !lesson;
    find<HTMLButtonElement>("gallery-button").disabled = !isDone || this.isPacking;
  }

  private async saveGallery(): Promise<void> {
    const title = find<HTMLInputElement>("gallery-title").value.trim() || t("Our games");
    const hasNames = find<HTMLInputElement>("names").checked;
    this.isPacking = true;
    this.showProgress();
    try {
      const { file, contents } = await packGallery(
        this.store,
        this.sheet,
        { title, hasNames },
        (done) =>
          tell("gallery-news", { message: t("Packing game {number}…", { number: done + 1 }) }),
      );
      saveAs(file, `${fileName(title) || "gallery"}.zip`);
      tell("gallery-news", {
        message: t("Games in the gallery: {count}.", { count: contents.length }),
      });
      showContents(contents);
    } finally {
      this.isPacking = false;
      this.showProgress();
    }
  }
}
