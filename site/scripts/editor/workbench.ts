import type { Report } from "../errors/failure";
import type { Files, Remote } from "../loader/format";
import { onRunKeys } from "../page/shortcut";
import { t } from "../page/t";
import { announceUpdate } from "../page/updates";
import type { Needs } from "../sandbox/downloads";
import { Draft } from "../work/draft";
import { mediaOf, sameFiles, sameTexts, textsOf } from "../work/files";
import { showCaution } from "../work/persistence";
import { Portfolio } from "../work/portfolio";
import { saveWork } from "../work/save-as";
import type { Contents } from "../work/written";
import { type AssistFiles, wireAssistance } from "./assistance";
import { Editor } from "./editor";
import { firstUse } from "./file-uses";
import { wireLayout } from "./layout";
import { Notice } from "./notice";
import { Output } from "./output";
import { part } from "./parts";
import { DraftFiles, guestFiles } from "./run-files";
import { type Runnable, Runner } from "./runner";
import { type DebuggerFiles, Stepping } from "./stepping";

const isInDialog = () => !!document.querySelector("dialog[open]");

interface Settings {
  needs: Needs;
  assist: AssistFiles;
  debugger: DebuggerFiles;
}

/**
 * An editor beside its running result, on the markup of templates/workbench.html. Its element
 * sends "edit" at each key, "choose" when the visitor turns to a file, "run" when they ask for the
 * stage, "change" when other work or other files are shown, "opened" as well if it is other work,
 * and "gone" when another tab has deleted or cleared the open work. The page must then open something.
 * A panel sends "panel" through it before taking the place of the code, so that any other closes.
 */
export class Workbench {
  readonly root: URL;
  readonly portfolio: Portfolio;
  readonly editor: Editor;
  readonly runner: Runner;
  readonly notice: Notice;
  readonly stepping: Stepping;
  draft: Draft;
  /** Names that a run should take from other files of the work, as from a lesson's answer. */
  standIns = () => new Map<string, string>();
  /** Hands the visitor their work. A lesson adds what leads the file back to it. */
  saveCopy: (name: string, files: Files) => void = saveWork;
  private output: Output;
  private hidden: Files = new Map();
  /** A game that is shown alone, with no editor. */
  private guest?: Runnable;
  /** False between one work and the next. */
  private isOpen = false;
  /** Whether an earlier work may be only in this page's memory. */
  private hasLeftUnsaved = false;
  private keysTyped = 0;

  constructor(readonly element: HTMLElement) {
    const settings: Settings = JSON.parse(element.dataset.settings ?? "");
    this.root = new URL(element.dataset.root ?? "", location.href);
    this.portfolio = new Portfolio(this.root);
    this.draft = new Draft(this.portfolio, "", "", []);
    this.notice = new Notice(part(element, "notice"));
    this.editor = new Editor(element, (name, text) => {
      this.keysTyped++;
      this.draft.setText(name, text);
      this.runner.followEdits();
      element.dispatchEvent(new Event("edit"));
    });
    this.stepping = new Stepping(this, settings.debugger);
    this.output = new Output(
      element,
      (file, line) => this.editor.goTo(this.standIns().get(file) ?? file, line),
      () => this.stepping.throughLastRun(),
    );
    this.runner = new Runner(element, settings.needs, this.root, this.portfolio, {
      onClear: () => {
        this.output.clear();
        this.editor.mark();
      },
      onPrint: (lines) => this.output.print(lines),
      onFailure: (report) => this.mark(report, true),
      onRun: (sameMoves) => this.run({ sameMoves }),
      onNoMoves: () =>
        this.notice.show(t("There are no moves to repeat yet. Play this game first.")),
      onLeave: () => this.takeFocusBack(),
      onEnd: () => this.stepping.ended(),
      onHalt: () => this.stepping.halted(),
      onProgress: (share) => this.stepping.panel?.showProgress(share),
      onPick: (sprite) => this.stepping.panel?.pick(sprite),
    });
    this.wireControls();
    wireAssistance(this, settings.assist);
    wireLayout(element, this.portfolio, this.editor.view);
    this.watchPortfolio();
  }

  /** The files as they are now. */
  get files(): Files {
    return new Map(this.draft.files);
  }

  /** The same, without what runs have made of them. */
  get ownFiles(): Files {
    return this.draft.ownFiles;
  }

  /**
   * Saved edits win over `files`, which Reset goes back to. `hidden` files only run. Once `signal`
   * is aborted, the work is no longer wanted.
   */
  async open(work: Runnable & { hidden?: Files }, signal?: AbortSignal): Promise<void> {
    if (signal?.aborted) return;
    const { key, name, files, hidden } = work;
    const draft = new Draft(this.portfolio, key, name, textsOf(files));
    draft.onGone = () => draft === this.draft && this.follow();
    this.isOpen = false;
    await Promise.all([this.runner.stop(), draft.refresh()]);
    await draft.refresh(); // the run that has just ended may have written to this same work
    await draft.migrateWritten();
    if (signal?.aborted) return;
    this.hasLeftUnsaved ||= this.draft.isAtRisk;
    this.isOpen = true;
    this.runner.last = undefined;
    this.draft = draft;
    this.hidden = hidden ?? new Map();
    this.guest = undefined;
    this.element.classList.remove("alone");
    this.notice.hide();
    announceUpdate((text) => this.notice.show(text));
    this.output.clear();
    this.editor.open(textsOf(draft.files));
    this.element.dispatchEvent(new Event("change"));
    this.element.dispatchEvent(new Event("opened"));
  }

  /** Lets go of the open work, before it is removed. */
  close(): Promise<void> {
    this.isOpen = false;
    return this.runner.abandon();
  }

  /** Shows a game alone, behind a Play button. */
  present(game: Runnable): Promise<void> {
    this.isOpen = false;
    this.guest = game;
    this.element.classList.add("alone");
    return this.run();
  }

  autorun(): Promise<void> {
    return this.runner.autorun(this.draft.key, () => this.toRun());
  }

  run({ focus = true, sameMoves = false } = {}): Promise<void> {
    const { keysTyped } = this;
    if (focus) {
      this.element.dispatchEvent(new Event("run"));
      part(this.element, "stage").scrollIntoView({ block: "nearest" });
    }
    return this.runner.run(() => this.toRun(), {
      // Whoever went on typing during a slow download keeps the keyboard.
      focus: () => focus && keysTyped === this.keysTyped && !isInDialog(),
      sameMoves,
      invitation: this.guest && t("Play"),
    });
  }

  /** `isOfRun` is false for an error that a check has met. */
  mark(report: Report, isOfRun = false): void {
    const { file: asRun = "", line = 0, source } = report;
    const file = this.standIns().get(asRun) ?? asRun;
    const canStep = isOfRun && line > 0 && !/^(Syntax|Indentation|Tab)Error/.test(report.message);
    this.output.report({ ...report, file }, canStep);
    // The code may have changed since, as when the report is from the last visit.
    const text = String(this.draft.files.get(file)).split("\n")[line - 1] ?? "";
    if (!source || text.includes(source.trim())) this.editor.mark(file, line);
  }

  /** Adds, renames or removes files. Resolves once they are saved. */
  setFiles(files: Files, folders?: string[]): Promise<void> {
    const saving = this.draft.setFiles(files, folders);
    this.showDraft();
    return saving;
  }

  /** Returns false if the code still has the old name, which the notice then says. */
  renameFile(old: string, name: string): boolean {
    const { editor, notice } = this;
    const rename = (from: string, to: string) => {
      if (this.files.has(to)) return;
      editor.rename(from, to);
      this.output.rename(from, to);
      const entries = [...this.files].map(
        ([n, content]) => [n === from ? to : n, content] as const,
      );
      void this.setFiles(new Map(entries));
    };
    rename(old, name);
    const use = old !== name && firstUse(textsOf(this.files), old);
    if (!use) return true;
    const [file, line] = use;
    const offers = {
      [t("Show the line")]: () => editor.goTo(file, line),
      [t("Undo")]: () => rename(name, old),
    };
    const text = t("Line {line} of {file} uses {name}, which has another name now.", {
      line,
      file,
      name: old,
    });
    notice.show(text, { isBad: true, offers });
    return false;
  }

  /** Shows other code. The student's own is kept, and `news` is shown with a way back to it. */
  replace(contents: Contents, nameOfCopy: string, news: string): void {
    const { draft, portfolio } = this;
    const before = { files: this.files, folders: draft.folders, made: draft.made };
    const copy = draft.replace(contents, nameOfCopy);
    this.showDraft();
    if (!copy) return;
    const undo = async () => {
      if (draft.made.length) await this.runner.stop();
      // What was typed meanwhile is worth a copy too, and a picture that was added stays.
      const { files } = draft.with(textsOf(before.files));
      for (const [name, content] of mediaOf(before.files)) {
        if (before.made.includes(name) && !files.has(name)) files.set(name, content);
      }
      draft.replace({ ...before, files }, nameOfCopy);
      this.showDraft();
      this.editor.focus();
      const isUnchanged = sameTexts(portfolio.work(copy)?.texts ?? [], textsOf(before.files));
      if (isUnchanged) await draft.keep().then(() => portfolio.destroy([copy]));
      await this.run({ focus: false });
    };
    // A frame's storage is apart from the playground's, and a packed course has no playground.
    const isReachable =
      portfolio.lasting && window === top && !document.querySelector("[data-packed]");
    const advice = isReachable
      ? t("Your version is among the playground's projects.")
      : t("To keep your version, download it now.");
    const download = {
      [t("Download my version")]: () => this.saveCopy(nameOfCopy, before.files),
    };
    const offers = { [t("Undo")]: undo, ...(isReachable ? {} : download) };
    this.notice.show(`${news} ${advice}`, { offers });
  }

  download(): void {
    this.saveCopy(this.draft.name, this.files);
  }

  /** Downloads one of the site's files. */
  fetch(remote: Remote): Promise<Blob> {
    return this.runner.downloads.file(remote);
  }

  runnable(): Runnable {
    const { key, name, files } = this.draft;
    const all = new Map([...this.hidden, ...files]);
    for (const [asRun, own] of this.standIns()) all.set(asRun, files.get(own) ?? "");
    return { key, name, files: all };
  }

  private async toRun(): Promise<Runnable> {
    const { guest, draft } = this;
    const complain = (sentence: string) => this.notice.show(sentence, { isBad: true });
    if (guest) {
      const store = this.portfolio.writtenFiles(guest.key);
      return { ...guest, runFiles: await guestFiles(store, guest.files, complain) };
    }
    // What a lesson's answer writes must not become part of its starter.
    if (this.standIns().size) return this.runnable();
    const show = (before: Files) => draft === this.draft && this.showWritten(before);
    return { ...this.runnable(), runFiles: new DraftFiles(draft, show, complain) };
  }

  /** A log may grow ten times a second, and the lists of files must stay still meanwhile. */
  private showWritten(before: Files): void {
    const { files, folders } = this.draft;
    const isListed = ([name, now]: [string, unknown]) =>
      typeof now === "string" ? typeof before.get(name) === "string" : before.get(name) === now;
    if (folders.length || before.size !== files.size || ![...files].every(isListed))
      this.showDraft();
    else {
      this.editor.update(textsOf(files));
      this.runner.followEdits();
    }
  }

  private showDraft(): void {
    this.editor.update(textsOf(this.draft.files));
    this.runner.followEdits();
    this.element.dispatchEvent(new Event("change"));
  }

  private async reset(): Promise<void> {
    const { draft } = this;
    const { name, start, files, folders } = draft;
    if (sameFiles(files, draft.with(start).files) && !folders.length) {
      this.notice.show(t("This is the starting code already."));
      return;
    }
    // A program may write as it ends. One that has written nothing need not be waited for.
    if (draft.made.length) await this.runner.stop();
    if (draft !== this.draft) return;
    this.replace(
      draft.with(start),
      t("{name} (before Reset)", { name }),
      t("The starting code is back."),
    );
    if (this.isOpen) void this.run({ focus: false });
  }

  private takeFocusBack(): void {
    if (!this.guest) this.editor.focus();
  }

  private wireControls(): void {
    const actions: Record<string, () => unknown> = {
      run: () => this.run(),
      "same-moves": () => this.run({ sameMoves: true }),
      "step-through": () => this.stepping.throughLastRun(),
      stop: () => this.runner.interrupt(),
      reset: () => this.reset(),
      download: () => this.download(),
    };
    for (const button of document.querySelectorAll<HTMLElement>("[data-does]")) {
      button.onclick = actions[button.dataset.does ?? ""];
    }
    onRunKeys((sameMoves) => isInDialog() || this.run({ sameMoves }));
  }

  /** Shows what other tabs have done to the open work. */
  private async follow(): Promise<void> {
    if (!this.isOpen) return;
    if (this.draft.isGone) {
      void this.close();
      this.element.dispatchEvent(new Event("gone"));
    } else if (await this.draft.refresh()) this.showDraft();
  }

  private watchPortfolio(): void {
    const warn = () => {
      part(this.element, "unsaved").hidden = this.portfolio.lasting;
    };
    warn();
    this.portfolio.addEventListener("change", warn);
    showCaution(this.portfolio, part(this.element, "caution"));
    this.portfolio.watch(() => this.follow());
    // A tab that slept has heard nothing.
    for (const type of ["pageshow", "visibilitychange"])
      addEventListener(type, () => this.follow());
    addEventListener("beforeunload", (event) => {
      const isEarlierAtRisk = this.hasLeftUnsaved && !this.portfolio.lasting;
      if (this.draft.isAtRisk || isEarlierAtRisk) event.preventDefault();
    });
  }
}
