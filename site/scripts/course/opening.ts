// Open, on a lesson's page: takes saved work back into the lesson.

import type { Workbench } from "../editor/workbench";
import { Failure } from "../errors/failure";
import type { Files } from "../loader/format";
import { t } from "../page/t";
import { readIndex, restore } from "../project/backup";
import { readHistoryFile } from "../project/history-file";
import type { Bytes } from "../work/encoding";
import { explain } from "../work/explain";
import { isScriptName, MAIN, sameFiles } from "../work/files";
import { keptKey, type Places, readArrival, sendToLesson, study, unreachable } from "./returning";
import { WORDS } from "./roles";
import type { SavedWork } from "./saved-work";

/** What it needs to know of the page's lesson. Only a teacher's has a `key`. */
interface Here {
  slug: string;
  key?: string;
  starter: Files;
  hidden: Files;
}

type Brought = Pick<SavedWork, "name" | "files" | "made" | "history">;

/** A frame shows the one lesson that its host has chosen, and downloads no Python unasked. */
const isFramed = window !== top;

export class Opening {
  /** `reopen` shows the lesson's stored work afresh. `leaving` is aborted when the lesson is left. */
  constructor(
    private bench: Workbench,
    private practice: Here,
    private places: Places,
    private reopen: () => Promise<void>,
    private leaving: AbortSignal,
  ) {}

  /** Takes up the work that another page has sent here as the project `key`. */
  async receive(key: string): Promise<void> {
    const { portfolio, draft } = this.bench;
    const work = portfolio.work(key);
    if (!work) return;
    await this.attempt(async () => {
      const files = await portfolio.filesOf(work);
      const history = await portfolio.history.archive(key).catch(() => undefined);
      await this.take({ name: work.name, files, made: work.made ?? [], history });
      await draft.keep();
      if (portfolio.lasting) await portfolio.destroy([key]);
    });
  }

  open(files: File[]): Promise<void> {
    return this.attempt(() => this.read(files));
  }

  private async read(files: File[]): Promise<void> {
    const { portfolio, notice } = this.bench;
    const { assignment } = this.places;
    const { backup, lesson, work } = await readArrival(files);
    this.leaving.throwIfAborted();
    if (backup) return this.restore(backup, files[0].name);
    if (lesson && assignment && !isFramed) return study(portfolio, lesson, assignment);
    if (!work) {
      throw new Failure(
        t("{name} is not work that was saved from a lesson.", { name: files[0].name }),
        t("The playground opens other files."),
      );
    }
    if (!work.slug) return this.take(this.named(work));
    if (this.isForThisLesson(work)) return this.take(work);
    if (!isFramed && (await sendToLesson(portfolio, work, this.places))) return;
    const offers = { [t("Open it here anyway")]: () => this.attempt(() => this.take(work)) };
    notice.show(explain(unreachable(work)), { isBad: true, offers });
  }

  private isForThisLesson(work: SavedWork): boolean {
    const { slug, key } = this.practice;
    return key ? keptKey(this.bench.portfolio, work) === key : work.slug === slug;
  }

  /** A lone script that is named after one of the lesson's modules takes that one's place. */
  private named(work: SavedWork): Brought {
    const { name, files } = work;
    const isModule = isScriptName(name) && this.practice.starter.has(name);
    return isModule ? { ...work, files: new Map([[name, files.get(MAIN) ?? ""]]) } : work;
  }

  private async restore(backup: Map<string, Bytes>, name: string): Promise<void> {
    const { portfolio, notice, runner } = this.bench;
    // A packed course has no page for the rest of a backup, and an LMS keeps the progress itself.
    if (!this.places.assignment) {
      const own = `lesson/${this.practice.slug}`;
      const work = readIndex(backup).works.find(({ key }) => key === own);
      if (!work) throw new Failure(t("This backup has no work for this lesson."));
      const history = readHistoryFile(backup.get(work.history ?? ""));
      return this.take({ name, files: work.files, made: [], history });
    }
    await runner.stop();
    const news = await restore(portfolio, backup);
    await this.reopen();
    notice.show(news);
  }

  /** The work that was here becomes a project, and a version in the history. */
  private async take({ name, files: brought, made, history }: Brought): Promise<void> {
    const { bench } = this;
    const { starter, hidden } = this.practice;
    this.leaving.throwIfAborted();
    await bench.runner.stop(); // a program may write as it ends
    this.leaving.throwIfAborted();
    const { draft } = bench;
    const own = bench.ownFiles;
    const files: Files = new Map(draft.start.map(([file, text]) => [file, own.get(file) ?? text]));
    for (const [file, content] of brought) {
      // A hand-in also holds what the lesson supplies by itself.
      const given = starter.get(file);
      const isGiven =
        typeof given === "object"
          ? sameFiles(new Map([[file, given]]), new Map([[file, content]]))
          : given === undefined && (hidden.has(file) || WORDS.test(file));
      if (!isGiven) files.set(file, content);
    }
    const news = t("This is the work from {name}.", { name });
    bench.notice.show(news);
    const contents = { files, folders: [], made: made.filter((file) => files.has(file)) };
    bench.replace(contents, t("{name} (before Open)", { name: draft.name }), news);
    if (!isFramed) void bench.run({ focus: false });
    if (history?.versions.length) void bench.portfolio.history.merge(draft.key, history);
  }

  private async attempt(action: () => Promise<void>): Promise<void> {
    const { editor, notice } = this.bench;
    editor.choose(editor.current); // a phone may be showing another pane
    await action().catch((error) => {
      if (!this.leaving.aborted) notice.show(explain(error), { isBad: true });
    });
  }
}
