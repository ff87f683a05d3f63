import { Failure, type Report } from "../errors/failure";
import type { Files, Remote } from "../loader/format";
import { t } from "../page/t";
import type { Changes } from "../storage/tree";
import type { Downloads } from "./downloads";
import { Frame, FrameLost, frozenProcessEnded } from "./frame";
import {
  cleanChanges,
  cleanMoves,
  cleanReport,
  cleanText,
  type Debugging,
  LONGEST_SAVED,
  MOST_LINES,
  type Notice,
  type Project,
  type Recorded,
  type Start,
} from "./messages";
import { cleanPicture } from "./picture";
import { Supplies } from "./supplies";

export interface Listener {
  onPrint(lines: string[]): void;
  onFailure(report: Report): void;
  onSave(saved: string): void;
  /** The program has written or deleted files. Nothing limits their size. */
  onFiles?(changes: Changes): void;
  /** The frame stopped answering, and is gone. */
  onLost(report: Report): void;
  onMoves(moves: Recorded): void;
  /** How far the debugger has got, from 0 to 1. */
  onProgress?(share: number): void;
  /** A sprite was clicked under the debugger. */
  onPick?(sprite: number): void;
  /** Retry, or a key that runs the code, was pressed in the game. */
  onRun(sameMoves: boolean): void;
  /** Escape was pressed in the game. */
  onLeave(): void;
}

const lost = (): Report => ({
  message: t("The game stopped answering, so it was closed."),
  hint: t("Look for a very long calculation, such as a huge range or power."),
});

function check(trouble: unknown): void {
  if (!trouble) return;
  const { message, hint } = cleanReport(trouble);
  throw new Failure(message, hint);
}

/** Runs code in a frame that can reach nothing, and replaces that frame when it must. */
export class Sandbox {
  private frame?: Frame;
  private supplies?: Supplies;
  private ready?: Promise<Frame>;
  /** Whether the frame has been given nothing but our own code. */
  private isPristine = false;
  /** Whether the frame has been given code since the last stop. */
  private isEngaged = false;
  private isSoiled = false;
  private stopping = Promise.resolve();
  /** The name of each script that has run since `keepIf`, by its source. */
  private scripts = new Map<string, string>();

  constructor(
    private place: HTMLElement,
    private downloads: Downloads,
    private listener: Listener,
  ) {}

  get isAnswering(): boolean {
    return this.frame?.isAnswering ?? true;
  }

  get hasFocus(): boolean {
    return document.activeElement === this.frame?.element;
  }

  /** Downloads and starts all of Python, if need be. Rejects with a Failure. */
  async prepare(): Promise<Frame> {
    const frame = await this.prepareToRun();
    check(await frame.ask({ type: "complete" }).catch(lost));
    return frame;
  }

  /** Enough for `run`, whose program waits for the rest of Python only if it needs that. */
  prepareToRun(): Promise<Frame> {
    this.ready ??= this.createFrame().catch((error) => {
      this.discard();
      if (!(error instanceof FrameLost)) throw error;
      throw new Failure(
        t("The game's frame could not start."),
        t("A browser extension, or the security policy of this page's host, may block it."),
      );
    });
    return this.ready;
  }

  /** Call it after `prepareToRun`. Resolves once the game has started or failed. */
  async run(project: Project, start: Start): Promise<void> {
    const frame = this.engage(project);
    if (start.focus) frame.element.focus({ preventScroll: true });
    await frame.ask({ type: "run", project, start }).catch(() => {}); // the listener hears of a loss
  }

  /** Call it after `prepare`. The debugger is open until the next `stop`. Rejects with a Failure. */
  async debug(debugging: Debugging): Promise<void> {
    const frame = this.engage(debugging.project);
    const pack = this.offer(debugging.pack);
    check(await frame.ask({ type: "debug", ...debugging, pack }).catch(lost));
  }

  /** Resolves to the debugger's answer, or to nothing if it has been closed. */
  async question(question: { code?: string }): Promise<unknown> {
    this.scripts.set(question.code ?? "", "");
    const request = { type: "question", question: JSON.stringify(question) } as const;
    const answer = await this.frame?.ask(request).catch(() => {});
    return typeof answer === "string" ? JSON.parse(answer) : undefined;
  }

  /** Call it after `prepare`. `pack` is the debugger's download. Resolves to an Echo, or nothing. */
  async evaluate(code: string, pack: Remote): Promise<unknown> {
    const request = { type: "shell", code, pack: this.offer(pack) } as const;
    const { frame } = this;
    if (!frame) return undefined;
    frame.isWatched = this.isEngaged = true;
    this.scripts.set(code, "");
    this.isSoiled ||= /\b(js|pyodide)\b/.test(code);
    const answer = await frame.ask(request).catch(() => {});
    return typeof answer === "string" ? JSON.parse(answer) : undefined;
  }

  /** Has the debugger give up the question that it is working on. */
  cancel(): void {
    this.frame?.ask({ type: "cancel" }).catch(() => {});
  }

  /** What is on the stage now. */
  async picture(): Promise<Blob | undefined> {
    return cleanPicture(await this.frame?.ask({ type: "picture" }).catch(() => {}));
  }

  async read(question: string, contents: Files): Promise<unknown> {
    const frame = await this.prepare();
    const answer = await this.askReader(frame, question, contents);
    // A program may have changed the modules that the reader uses. The next try gets new ones.
    if (!answer && frame === this.frame) this.discard();
    return answer;
  }

  /** With nothing on the stage. Resolves to nothing if the reader needs the rest of Python. */
  async readEarly(question: string, contents: Files): Promise<unknown> {
    return this.askReader(await this.prepareToRun(), question, contents);
  }

  private async askReader(frame: Frame, question: string, contents: Files): Promise<unknown> {
    try {
      return JSON.parse((await frame.ask({ type: "read", question, contents })) as string);
    } catch {
      return undefined;
    }
  }

  private offer(pack: Remote): Remote {
    return this.supplies?.offer(pack) ?? pack;
  }

  /** Tells the running game of values that the same game saved in another tab. */
  setSaved(saved: string): void {
    if (this.isEngaged) this.frame?.ask({ type: "saved", saved }).catch(() => {});
  }

  /** Gives the running program the files that the student has changed. */
  edit(changes: Changes): void {
    if (this.isEngaged) this.frame?.ask({ type: "edit", changes }).catch(() => {});
  }

  /** Asks a script to end. Resolves to false for a kit game, or if the frame does not answer. */
  async interrupt(): Promise<boolean> {
    const { frame } = this;
    if (!frame || !this.isEngaged) return false;
    frame.isImpatient = true;
    const hasEnded = await frame.ask({ type: "interrupt" }).catch(() => false);
    frame.isImpatient = false;
    return hasEnded === true;
  }

  stop(): Promise<void> {
    this.stopping = this.stopping.then(async () => {
      const { frame } = this;
      if (!frame || !this.isEngaged) return;
      frame.isImpatient = true;
      await frame.ask({ type: "stop" }).catch(() => {});
      frame.isImpatient = frame.isWatched = this.isEngaged = false;
      if (this.isSoiled) this.discard();
    });
    return this.stopping;
  }

  /** Call it after `stop`. The next run gets a new Python, unless all that has run is harmless. */
  keepIf(isHarmless: (scripts: [name: string, source: string][]) => boolean): void {
    if (!isHarmless([...this.scripts].map(([source, name]) => [name, source]))) this.discard();
    this.scripts.clear();
  }

  private engage(project: Project): Frame {
    if (!this.frame) throw new Failure(lost().message);
    for (const [name, content] of project.files) {
      if (name.endsWith(".py") && typeof content === "string") this.scripts.set(content, name);
    }
    this.frame.isWatched = this.isEngaged = true;
    // Code that uses the bridge may leave loops and elements that only a new frame is free of.
    this.isSoiled = project.start.modules.some((name) => name === "js" || name === "pyodide");
    return this.frame;
  }

  private async createFrame(): Promise<Frame> {
    const script = this.downloads.script();
    const supplies = new Supplies(this.downloads);
    const provisions = supplies.provisions();
    await script;
    await frozenProcessEnded;
    const frame = new Frame(
      await script,
      t("The game"),
      (notice) => this.hear(notice),
      () => {
        this.discard();
        this.listener.onLost(lost());
      },
    );
    this.frame = frame;
    this.supplies = supplies;
    this.isPristine = true;
    this.place.append(frame.element);
    await frame.ask({ type: "ping" });
    frame.isWatched = false;
    const trouble = await frame.ask({ type: "prepare", provisions: await provisions });
    this.isPristine = false;
    check(trouble);
    return frame;
  }

  private discard(): void {
    this.frame?.close();
    this.frame = this.supplies = this.ready = undefined;
    this.isSoiled = this.isEngaged = false;
    this.scripts.clear();
  }

  private hear(notice: Notice): void {
    const { listener, frame, supplies } = this;
    if (notice.type === "print" && Array.isArray(notice.lines)) {
      listener.onPrint(notice.lines.slice(-MOST_LINES).map(cleanText));
    } else if (notice.type === "failure") {
      listener.onFailure(cleanReport(notice.report));
    } else if (notice.type === "save" && typeof notice.saved === "string") {
      if (notice.saved.length <= LONGEST_SAVED) listener.onSave(notice.saved);
    } else if (notice.type === "files") {
      listener.onFiles?.(cleanChanges(notice.changes));
    } else if (notice.type === "need") {
      supplies?.deliver(notice.url, (delivery) => frame?.send({ type: "supply", delivery }));
    } else if (notice.type === "discard") {
      supplies?.discard(notice.url);
    } else if (notice.type === "snapshot" && this.isPristine) {
      supplies?.keepSnapshot(notice.memory);
    } else if (notice.type === "drag") {
      this.place.dispatchEvent(new Event("filedrag", { bubbles: true }));
    } else if (notice.type === "save-key" && this.hasFocus) {
      this.place.dispatchEvent(new Event("savekey", { bubbles: true }));
    } else if (notice.type === "moves") {
      listener.onMoves(cleanMoves(notice.moves));
    } else if (notice.type === "progress") {
      listener.onProgress?.(Number(notice.share) || 0);
    } else if (notice.type === "pick" && Number.isInteger(notice.sprite)) {
      listener.onPick?.(notice.sprite);
    } else if (notice.type === "run" && this.hasFocus) {
      listener.onRun(notice.sameMoves === true);
    } else if (notice.type === "leave" && this.hasFocus) {
      listener.onLeave();
    }
  }
}
