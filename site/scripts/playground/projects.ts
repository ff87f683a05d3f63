// Which project is open: the address's fragment says, and everything else only changes that.

import { openFeedback } from "../course/feedback-button";
import type { Lesson } from "../course/folder";
import { byItsName, type Places, sendToLesson, study, unreachable } from "../course/returning";
import { isLesson } from "../course/roles";
import { type SavedWork, workInScript } from "../course/saved-work";
import { part } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import { Failure } from "../errors/failure";
import { isPageName } from "../feedback/kept";
import type { Remote } from "../loader/format";
import { fetchFiles } from "../loader/pack";
import { type Attempt, closeDialog } from "../page/attempt";
import { t } from "../page/t";
import { restore } from "../project/backup";
import { checkCode, toProject } from "../project/contents";
import { stem } from "../project/items";
import { checkLimits, fold } from "../project/limits";
import { withSettings } from "../project/settings";
import { type Bytes, bytesOf } from "../work/encoding";
import { explain } from "../work/explain";
import { isScriptName, MAIN, sameFiles, type Texts, textsOf } from "../work/files";
import { type Named, readLink } from "../work/link";
import { newId } from "../work/media";
import { isProject } from "../work/portfolio";
import { openZip } from "./open-zip";

export interface Examples {
  sample: string;
  packs: Record<string, { title: string; files: Remote }>;
}

const LONGEST_NAME = 60;

export class Projects {
  private guest?: Named;
  private title = document.title;
  /** Counts the requests, so that one which waited for its files gives way to a later one. */
  private turn = 0;
  /** Ends the opening that is under way, when something else is shown. */
  private opening = new AbortController();

  constructor(
    private bench: Workbench,
    private examples: Examples,
    private places: Required<Places>,
    private attempt: Attempt,
  ) {
    const field = part<HTMLInputElement>(document, "project-name");
    field.maxLength = LONGEST_NAME;
    const showName = () => {
      if (document.activeElement !== field) field.value = bench.draft.name;
      document.title = `${bench.draft.name} · ${this.title}`;
    };
    field.oninput = () => field.value.trim() && bench.draft.rename(field.value.trim());
    field.onblur = showName;
    bench.element.addEventListener("change", showName);
    bench.element.addEventListener("gone", () => this.leaveGone());
  }

  /** Opens what the address names. Whatever goes wrong, some project is open afterwards. */
  async follow(): Promise<void> {
    const [, kind, value] = /^#(\w+)=(.*)$/s.exec(location.hash) ?? [];
    const turn = ++this.turn;
    try {
      if (kind === "code" || kind === "edit") {
        const project = await this.linked(value);
        if (turn !== this.turn) return;
        if (kind === "code") this.present(project, value);
        else await this.adopt(project);
        return;
      }
      if (kind === "example") return await this.create(value);
      if (kind === "project") return await this.open(`project/${value}`);
    } catch (error) {
      await this.openLatest();
      throw error;
    }
    if (this.guest || !this.bench.draft.key) await this.openLatest();
    else this.setAddress(this.bench.draft.key);
  }

  async openLatest(): Promise<void> {
    const latest = this.bench.portfolio.works().find(([key]) => isProject(key));
    await (latest ? this.open(latest[0]) : this.create("sample"));
  }

  async open(key: string): Promise<void> {
    const work = this.bench.portfolio.work(key);
    if (!work) {
      throw new Failure(
        t("That project is not in this browser."),
        t("To send a project to someone, use Share."),
      );
    }
    if (work.deleted) {
      throw new Failure(
        t("{name} was deleted.", { name: work.name }),
        t("To bring it back, look under Projects."),
      );
    }
    this.setAddress(key);
    const signal = this.overtake();
    await this.bench
      .open({ key, name: work.name, files: new Map(work.start) }, signal)
      .finally(() => signal.aborted || this.showGuest(undefined));
    if (!signal.aborted) void this.bench.autorun();
  }

  async create(example: string): Promise<void> {
    const turn = ++this.turn;
    const project = await this.example(example);
    if (turn !== this.turn) return;
    await this.adopt(project);
    if (this.bench.files.has("task.md")) this.bench.editor.choose("task.md");
  }

  async copy(key: string): Promise<void> {
    const { portfolio, draft, notice, runner } = this.bench;
    // A game hands over its latest saved values as it stops.
    if (key === draft.key) await Promise.all([draft.keep(), runner.stop()]);
    const work = portfolio.work(key);
    if (!work) return;
    const name = t("{name} (copy)", { name: work.name });
    // A copy of a lesson is another lesson.
    const texts = textsOf(withSettings(new Map(work.texts), { id: "" }));
    // Reset goes back to the copy as it is now, without what runs have made.
    const isMade = ([name]: Texts[0]) => work.made?.includes(name);
    const start = [...texts.filter((file) => !isMade(file)), ...work.start.filter(isMade)];
    await this.open(
      portfolio.addProject({ ...work, name, texts, start, updated: Date.now() }, key),
    );
    notice.show(t("This is a copy. Changing it leaves {name} as it is.", { name: work.name }));
  }

  async bringBack(key: string): Promise<void> {
    this.bench.portfolio.bringBack(key);
    await this.open(key);
  }

  /** From a shared game to its code. Back returns to the game, which remembers that project. */
  async editGuest(): Promise<void> {
    if (!this.guest) return;
    const work = this.bench.portfolio.work(history.state?.project ?? "");
    const project = work && !work.deleted ? history.state.project : await this.store(this.guest);
    history.replaceState({ project }, "");
    history.pushState(null, "", location.href);
    await this.open(project);
  }

  /** Work on a lesson goes back to it, unless it is one of several files that are opened together. */
  async openFile(file: File, isAlone = true): Promise<void> {
    const { portfolio } = this.bench;
    const resume = (work: SavedWork) => this.resume(work, isAlone);
    if (isScriptName(file.name)) return resume(await workInScript(file));
    if (isPageName(file.name)) return openFeedback(portfolio, file, this.places);
    if (!fold(file.name).endsWith(".zip")) {
      throw new Failure(t("Open takes a .py file, a .zip file or your teacher's feedback."));
    }
    const opener = {
      adopt: (project: Named) => this.adoptFile(file.name, project),
      resume,
      study: (lesson: Lesson) => study(portfolio, lesson, this.places.assignment),
      restore: (backup: Map<string, Bytes>) => this.openBackup(backup),
    };
    await openZip(file, this.bench, opener, this.attempt);
  }

  private async resume(work: SavedWork, mayLeave: boolean): Promise<void> {
    const { portfolio, notice } = this.bench;
    const project = { name: stem(work.name), files: work.files, history: work.history };
    if (!work.slug) return this.adoptFile(work.name, project);
    if (mayLeave && (await sendToLesson(portfolio, work, this.places))) return;
    await this.adopt(project);
    if (mayLeave) notice.show(`${explain(unreachable(work))} ${t("For now it is a project.")}`);
  }

  /** A name is only a hint that the file is from a lesson, so the student decides. */
  private async adoptFile(name: string, project: Named): Promise<void> {
    const { portfolio, notice } = this.bench;
    const { files } = project;
    await this.adopt(project);
    const work = byItsName(portfolio, { name, files, made: [], slug: "", title: "" }, this.places);
    if (!work.slug || isLesson(files)) return;
    const send = async () => {
      const now = { ...work, files: this.bench.files };
      if (!(await sendToLesson(portfolio, now, this.places))) throw unreachable(work);
    };
    notice.show(t("Is this your work on the lesson “{title}”?", { title: work.title }), {
      offers: { [t("Open it in the lesson")]: () => this.attempt(send) },
    });
  }

  private async openBackup(found: Map<string, Bytes>): Promise<void> {
    const news = await restore(this.bench.portfolio, found);
    await this.dropIfUntouched();
    await this.openLatest();
    this.bench.notice.show(news);
  }

  /** Opens a main.py and the files that came with it. */
  async openFolder(files: File[]): Promise<void> {
    checkLimits(files.map(({ name, size }) => [name, size]));
    const found = new Map<string, Bytes>();
    for (const file of files) found.set(file.name.normalize("NFC"), await bytesOf(file));
    checkCode(found);
    await this.adopt({ name: t("My game"), files: toProject(found) });
  }

  /** Whatever is opened is a new project, so that no edit to it can reach another. Gives its key. */
  async adopt(project: Named): Promise<string> {
    const key = await this.store(project);
    await this.open(key);
    return key;
  }

  private overtake(): AbortSignal {
    this.turn++;
    this.opening.abort();
    this.opening = new AbortController();
    return this.opening.signal;
  }

  private store({ name, files, history }: Named): Promise<string> {
    return this.bench.portfolio.addFiles(this.tidy(name), files, undefined, history);
  }

  /** Shows a fresh sample in place of work that another tab took. Its first edit stores it. */
  private async leaveGone(): Promise<void> {
    const { portfolio, notice, draft } = this.bench;
    const { name, files } = await this.example("sample");
    closeDialog();
    history.replaceState(null, "", location.pathname + location.search);
    await this.bench.open({ key: `project/${newId()}`, name: portfolio.freeName(name), files });
    if (portfolio.work(draft.key)) {
      const offers = { [t("Undo")]: () => this.attempt(() => this.bringBack(draft.key)) };
      notice.show(t("{name} was deleted in another tab.", { name: draft.name }), { offers });
    } else notice.show(t("The work in this browser was cleared in another tab."));
  }

  /** The project that a cleared browser starts with should not hide the restored ones. */
  private async dropIfUntouched(): Promise<void> {
    const { portfolio, draft } = this.bench;
    const sample = await this.example("sample");
    const work = portfolio.work(draft.key);
    if (work?.name === sample.name && sameFiles(await portfolio.filesOf(work), sample.files)) {
      await this.bench.close();
      await portfolio.destroy([draft.key]);
    }
  }

  private tidy(name: string): string {
    return [...name.normalize("NFC").trim()].slice(0, LONGEST_NAME).join("") || t("My game");
  }

  private async linked(value: string): Promise<Named> {
    const { name, files } = await readLink(value);
    return { name: this.tidy(name), files: toProject(files) };
  }

  private async example(name: string): Promise<Named> {
    const { sample, packs } = this.examples;
    if (name === "sample") return { name: t("My game"), files: new Map([[MAIN, sample]]) };
    if (name === "blank") return { name: t("My project"), files: new Map([[MAIN, ""]]) };
    if (!Object.hasOwn(packs, name)) {
      throw new Failure(t("There is no example named “{name}”.", { name }));
    }
    const { title, files } = packs[name];
    const url = new URL(files.url, this.bench.root).href;
    return { name: title, files: toProject(await fetchFiles({ ...files, url })) };
  }

  private present(game: Named, link: string): void {
    this.overtake();
    this.showGuest(game);
    document.title = `${game.name} · ${this.title}`;
    // A link ends in its checksum, which keeps one game's saved values from another's.
    void this.bench.present({ key: `link/${link.slice(-12)}`, ...game });
  }

  private showGuest(game: Named | undefined): void {
    this.guest = game;
    document.body.dataset.shows = game ? "game" : "code";
    part(document, "guest-name").textContent = game?.name ?? "";
  }

  private setAddress(key: string): void {
    history.replaceState(null, "", `#${key.replace("/", "=")}`);
  }
}
