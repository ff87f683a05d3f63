import { Failure, type Report } from "../errors/failure";
import type { Files } from "../loader/format";
import { t } from "../page/t";
import { isUpdating } from "../page/updates";
import { howToStart } from "../project/reader";
import { Downloads, type Needs } from "../sandbox/downloads";
import type { Debugging, Project, Recorded, Start } from "../sandbox/messages";
import { Sandbox } from "../sandbox/sandbox";
import { KeptMoves } from "../work/moves";
import type { Portfolio } from "../work/portfolio";
import { Unfinished } from "../work/unfinished";
import { part } from "./parts";
import type { RunFiles } from "./run-files";

export interface Runnable {
  key: string;
  name: string;
  files: Files;
  /** With none, what the program writes is not kept. */
  runFiles?: RunFiles;
}

/** It is called once the last run has ended, since that may write files as it does so. */
type Source = () => Runnable | Promise<Runnable>;

export interface Listener {
  onClear(): void;
  onPrint(lines: string[]): void;
  onFailure(report: Report): void;
  onRun(sameMoves: boolean): void;
  /** Same moves found none, so a new game starts. */
  onNoMoves(): void;
  onLeave(): void;
  /** The program has come to its end, or has failed. */
  onEnd(): void;
  /** Whatever was on the stage is being taken off it. */
  onHalt(): void;
  onProgress(share: number): void;
  onPick(sprite: number): void;
}

/** The last run: its files as they were when it began, and its recording once it has been stopped. */
export interface LastRun {
  project: Project;
  recording: string;
}

/** A game that can be lost or won would do so by itself, before anyone has looked at it. */
const canEnd = (files: Files) =>
  [...files.values()].some(
    (text) => typeof text === "string" && /\.(lose|lose_life|win)\b/.test(text),
  );

type State = "stopped" | "loading" | "running" | "failed";

/** The stage beside the editor: what runs on it, and what covers it when nothing does. */
export class Runner {
  readonly downloads: Downloads;
  /** How the last run started. */
  start?: Project["start"];
  last?: LastRun;
  readonly sandbox: Sandbox;
  private moves: KeptMoves;
  private unfinished: Unfinished;
  /** The work that last ran. None once it is gone, so that nothing more is kept for it. */
  private key = "";
  private runFiles?: RunFiles;
  private isStarting = false;
  private isInterrupting = false;
  /** Counts the requests, so that one which had to wait gives way to a later one. */
  private turn = 0;

  constructor(
    private element: HTMLElement,
    needs: Needs,
    root: URL,
    private portfolio: Portfolio,
    private listener: Listener,
  ) {
    this.downloads = new Downloads(needs, root, (received, total) => {
      part<HTMLProgressElement>(element, "progress").value = received / total;
      const megabytes = (bytes: number) =>
        (bytes / 1e6).toLocaleString(document.documentElement.lang, {
          minimumFractionDigits: 1,
          maximumFractionDigits: 1,
        });
      part(element, "amount").textContent = t("{received} of {total} MB", {
        received: megabytes(received),
        total: megabytes(total),
      });
    });
    this.moves = new KeptMoves(portfolio);
    this.sandbox = new Sandbox(part(element, "frame"), this.downloads, {
      onPrint: listener.onPrint,
      onRun: listener.onRun,
      onLeave: listener.onLeave,
      onSave: (saved) => this.key && portfolio.write(`saved/${this.key}`, saved),
      onFiles: (changes) => this.runFiles?.take(changes),
      onMoves: (moves) => this.keep(moves),
      onProgress: listener.onProgress,
      onPick: listener.onPick,
      onFailure: (report) => this.fail(report),
      onLost: (report) => {
        listener.onHalt();
        this.unfinished.end(report);
        if (this.state !== "running" || this.isInterrupting) return;
        this.fail(report);
        this.show("failed", report);
      },
    });
    const isAnswering = () => (!this.isStarting || isUpdating) && this.sandbox.isAnswering;
    this.unfinished = new Unfinished(portfolio, isAnswering);
    portfolio.watch((key) => key === `saved/${this.key}` && this.sandbox.setSaved(this.saved));
  }

  get isRunning(): boolean {
    return this.state === "running";
  }

  /** Whether a new run would interrupt nobody. */
  get isUnattended(): boolean {
    return this.isRunning && !this.sandbox.hasFocus;
  }

  private get state(): State {
    return this.element.dataset.state as State;
  }

  private get saved(): string {
    return this.portfolio.read<string>(`saved/${this.key}`) ?? "";
  }

  /** Runs with no click, which code that failed or hung before must never do. */
  async autorun(key: string, source: Source): Promise<void> {
    const run = () => this.run(source, { focus: () => false });
    const failure = this.unfinished.failure(key);
    if (!failure && !this.unfinished.has(key)) return run();
    const turn = this.turn + 1;
    await this.stop();
    if (turn !== this.turn) return;
    if (failure) {
      const message = t("The last run of this code went wrong, so it has not started by itself.");
      this.show("stopped", { message, hint: failure.hint });
      this.listener.onFailure(failure);
    } else {
      const message = t(
        "The last run of this code has not ended, so it has not started by itself.",
      );
      this.show("stopped", { message });
      this.unfinished.askOtherTabs(key, () => turn === this.turn && run());
    }
  }

  async run(
    source: Source,
    options: { focus(): boolean; sameMoves?: boolean; invitation?: Start["invitation"] },
  ): Promise<void> {
    const turn = ++this.turn;
    const project = await this.clearStage(source, turn);
    if (!project || "message" in project) return;
    this.show("running");
    const isKit = project.start.kind === "kit";
    const moves = options.sameMoves ? this.moves.replayOf(this.key, isKit) : undefined;
    if (options.sameMoves && !moves) this.listener.onNoMoves();
    this.last = { project, recording: "" };
    const focus = options.focus();
    const paused = !focus && !moves && isKit && canEnd(project.files);
    this.isStarting = true;
    await this.sandbox.run(project, { moves, invitation: options.invitation, focus, paused });
    this.isStarting = false;
    if (turn !== this.turn) return;
    this.element.dataset.kind = project.start.kind;
    this.element.dispatchEvent(new Event("started"));
  }

  /**
   * Puts the debugger on the stage. `prepare` is called once the last run has been stopped.
   * Resolves to false if something else has been asked for meanwhile. Rejects with a Failure.
   */
  async debug(prepare: () => Promise<Debugging>): Promise<boolean> {
    const turn = ++this.turn;
    const slow = setTimeout(() => turn === this.turn && this.show("loading"), 150);
    try {
      await this.halt();
      const [debugging] = await Promise.all([prepare(), this.sandbox.prepare()]);
      if (turn !== this.turn) return false;
      await this.sandbox.debug(debugging);
      if (turn !== this.turn) return false;
      this.element.dataset.kind = debugging.project.start.kind;
      this.show("running");
      return true;
    } catch (error) {
      if (turn !== this.turn) return false;
      await this.stop();
      throw error;
    } finally {
      clearTimeout(slow);
    }
  }

  /** Empties the stage and the output for a check, and shows Python's download if that is needed. */
  async clearForCheck(): Promise<void> {
    const turn = ++this.turn;
    this.show("stopped");
    await this.halt();
    this.listener.onClear();
    const slow = setTimeout(() => turn === this.turn && this.show("loading"), 150);
    await this.downloads.get().finally(() => {
      clearTimeout(slow);
      if (turn === this.turn) this.show("stopped");
    });
  }

  /** Python is started if need be. Rejects with a Failure. */
  async read(question: string, contents: Files): Promise<unknown> {
    if (!this.sandbox.isAnswering) await this.stop();
    return (await this.sandbox.read(question, contents)) ?? this.sandbox.read(question, contents);
  }

  picture(): Promise<Blob | undefined> {
    return this.sandbox.picture();
  }

  /** Gives the running program the data files that the student has changed. */
  followEdits(): void {
    const changes = this.runFiles?.edits();
    if (changes?.size) this.sandbox.edit(changes);
  }

  /** For the Stop button. A script ends with its output in view, and a kit game is stopped. */
  async interrupt(): Promise<void> {
    const { turn } = this;
    this.isInterrupting = true;
    const isKept = this.isRunning && this.sandbox.isAnswering && (await this.sandbox.interrupt());
    this.isInterrupting = false;
    if (turn !== this.turn) return;
    if (isKept) this.unfinished.end();
    else await this.stop();
  }

  async stop(): Promise<void> {
    this.turn++;
    this.show("stopped");
    await this.halt();
  }

  /** Stops, and keeps nothing that the game still sends. */
  abandon(): Promise<void> {
    this.key = "";
    this.runFiles = undefined;
    this.unfinished.end();
    return this.stop();
  }

  private keep({ isRepeat, hasEnded, ...moves }: Recorded): void {
    if (this.last && moves.replay) this.last.recording = moves.replay;
    if (this.key && !isRepeat) this.moves.offer(this.key, moves);
    if (hasEnded) this.listener.onEnd();
  }

  private async halt(): Promise<void> {
    this.listener.onHalt();
    await this.sandbox.stop();
    await this.runFiles?.finish();
    this.unfinished.end(); // unless a failure has ended it already
  }

  /** Resolves to what to run, to why nothing can run, or to nothing if it is too late. */
  private async clearStage(source: Source, turn: number): Promise<Project | Report | undefined> {
    // A warm start shows no cover, which would only flash.
    const slow = setTimeout(() => turn === this.turn && this.show("loading"), 150);
    let work: Runnable;
    let start: Project["start"];
    try {
      await this.halt();
      await this.sandbox.prepareToRun();
      if (turn !== this.turn) return undefined;
      work = await source();
      const read = async (question: string, contents: Files) =>
        (await this.sandbox.readEarly(question, contents)) ?? this.read(question, contents);
      start = await howToStart({ read }, work.files);
    } catch (error) {
      const report = { message: String(Object(error).message), hint: "" };
      if (error instanceof Failure) report.hint = error.hint;
      if (turn === this.turn) this.show("failed", report);
      return report;
    } finally {
      clearTimeout(slow);
    }
    if (turn !== this.turn) return undefined;
    this.key = work.key;
    this.start = start;
    this.runFiles = work.runFiles;
    this.listener.onClear();
    this.unfinished.begin(work.key);
    const { name: title, files, runFiles } = work;
    return { title, files, start, saved: this.saved, written: runFiles?.written };
  }

  private fail(report: Report): void {
    this.unfinished.end(report);
    this.listener.onFailure(report);
  }

  private show(state: State, news?: Report): void {
    this.element.dataset.state = state;
    part(this.element, "frame").inert = state !== "running";
    part(this.element, "news").textContent = news?.message ?? "";
    part(this.element, "advice").textContent = news?.hint ?? "";
  }
}
