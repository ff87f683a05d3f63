// Brings a game's files and an interpreter together.

import type { PyCallable } from "pyodide/ffi";
import { Failure } from "../errors/failure";
import { NotServed } from "../loader/download";
import type { Extra, Files, GameFile, Kind, Remote, Runtime } from "../loader/format";
import { isOutdated } from "../loader/game";
import { Interpreter } from "../loader/interpreter";
import { fetchFiles } from "../loader/pack";
import { checkBrowser, fetchPart } from "../loader/runtime";
import { Disk } from "../storage/disk";
import { Bridge } from "./bridge";
import { Journal } from "./journal";
import type { Answer, Fault } from "./seam";
import type { Shell } from "./shell";
import { showUnkept } from "./unkept";

export const GAME = "/game";
const TOOLS = "/tools";
const PROGRESS_MS = 150; // painting the bar for every packet would slow the download

export class Launcher {
  /** Of the program that was put in place last. */
  kind: Kind = "kit";
  readonly journal = new Journal();
  readonly disk: Disk;
  /** What a game has turned out to need, which every later start waits for. */
  private needs = { rest: false, library: false };
  private evaluation?: Promise<unknown>;
  private interpreter?: Promise<Interpreter>;
  private runtime = "";
  private parts?: Runtime;
  private progressTimer?: ReturnType<typeof setTimeout>;
  private connected?: Interpreter;
  private readonly received = new Map<Remote, number>();

  constructor(
    private readonly shell: Shell,
    /** A game can't go on until it has been fetched again. */
    private readonly onMiss: () => void,
  ) {
    this.disk = new Disk({
      storage: shell.storage,
      journal: this.journal,
      onNews: () => shell.python?.syncSaved(),
      onUnkept: (unkept) => showUnkept(shell.root, shell.t, unkept),
    });
  }

  private readonly progress = (remote: Remote, received: number): void => {
    this.received.set(remote, received);
    this.progressTimer ??= setTimeout(() => {
      this.progressTimer = undefined;
      let [done, total] = [0, 0];
      for (const [{ size }, bytes] of this.received) {
        done += bytes;
        total += size;
      }
      this.shell.screens.progress(done, total);
    }, PROGRESS_MS);
  };

  /** Downloads all that a game needs, side by side. The result puts it in place. */
  async fetch(game: GameFile): Promise<(tools?: Files) => string> {
    try {
      return await this.fetchParts(game);
    } catch (error) {
      if (!(error instanceof NotServed && (await isOutdated(game)))) throw error;
      // The old version's files are gone, so Retry must not try to resume it.
      this.journal.clear();
      const { t } = this.shell;
      throw new Failure(t("This game has been updated."), t("Try again to play the new version."));
    }
  }

  private async fetchParts(game: GameFile): Promise<(tools?: Files) => string> {
    checkBrowser();
    const { runtime, files } = game;
    const hasLibrary = game.library || this.needs.library;
    const isEarly = Boolean(game.early) && !(hasLibrary || this.needs.rest);
    const identity = runtime.core.url + runtime.kit.url;
    if (identity !== this.runtime) this.discard();
    this.runtime = identity;
    this.received.clear();
    if (!this.interpreter) {
      const print = (line: string) => this.journal.isNewLine() && this.shell.outbox.print(line);
      const starting = Interpreter.start({ runtime, progress: this.progress, print, isEarly });
      starting.catch(() => {
        if (this.interpreter === starting) this.interpreter = undefined;
      });
      this.interpreter = starting;
    }
    const [interpreter, stored, own, library] = await Promise.all([
      this.interpreter,
      this.disk.load(),
      files instanceof Map ? files : fetchFiles(files, (bytes) => this.progress(files, bytes)),
      hasLibrary ? fetchPart(runtime, runtime.library, this.progress) : undefined,
      game.kind && game.kind !== "kit" && this.fetchKind(game, game.kind),
      this.evaluation,
    ]);
    if (!isEarly) await interpreter.complete(this.progress);
    const { kind = "kit" } = game;
    const isNeeded = kind !== "kit" && own.has(game.main);
    if (isNeeded) await interpreter.addKind(await this.fetchKind(game, kind));
    return (tools) => {
      this.kind = isNeeded ? kind : "kit";
      this.connect(interpreter);
      this.parts = runtime;
      this.shell.python?.close();
      if (library) interpreter.addLibrary(library);
      this.openJournal(interpreter);
      interpreter.replaceFolder(GAME, own);
      if (tools) interpreter.replaceFolder(TOOLS, tools);
      else this.disk.mount(interpreter.fs, GAME, own, stored);
      this.shell.python?.refresh(interpreter.hasLibrary);
      return `${GAME}/${game.main}`;
    };
  }

  /** Fetches the rest of CPython behind a running game. If that fails, a miss tries again too. */
  readonly follow = (): void => {
    const tried = new AbortController();
    // The network may be back before the download has been given up.
    const online = new Promise((done) =>
      addEventListener("online", done, { signal: tried.signal }),
    );
    this.complete(false)
      .catch(() => online.then(this.follow))
      .finally(() => tried.abort());
  };

  /** Adds to the Python that is running, and lets it run on. Rejects with a Failure. */
  async complete(withLibrary: boolean): Promise<void> {
    const { connected, parts, journal } = this;
    if (!connected || !parts) return;
    await connected.complete(() => {});
    this.openJournal(connected);
    if (!withLibrary || connected.hasLibrary) return;
    const library = await fetchPart(parts, parts.library, () => {});
    // After a miss, it is for the start that follows to add it.
    if (connected !== this.connected || journal.hasMissed) return;
    connected.addLibrary(library);
    this.openJournal(connected);
    this.shell.python?.refresh(true);
  }

  private openJournal(interpreter: Interpreter): void {
    if (interpreter !== this.connected) return;
    this.journal.isNeeded = !interpreter.hasLibrary;
    this.journal.isUrgent = !interpreter.isWhole;
  }

  private async fetchKind({ runtime }: GameFile, kind: Extra): Promise<Files> {
    const part = runtime[kind];
    if (part) return fetchPart(runtime, part, this.progress);
    const { t } = this.shell;
    throw new Failure(
      t("This page lacks the part that runs this kind of program: {kind}.", { kind }),
      t("Try again. If it keeps happening, the game needs publishing again."),
    );
  }

  /** A check that plays a program which waits must be able to wait for it in turn. */
  async evaluate(main: string, module: string): Promise<Answer | Fault | undefined> {
    const { python } = this.shell;
    if (!python || this.kind === "kit" || !("Suspending" in WebAssembly)) {
      return python?.evaluate(main, TOOLS, module);
    }
    const evaluate = (python.evaluate as unknown as PyCallable).copy() as PyCallable;
    const outcome = evaluate.callPromising(main, TOOLS, module).finally(() => evaluate.destroy());
    this.evaluation = outcome.catch(() => {});
    return outcome;
  }

  private connect(interpreter: Interpreter): void {
    const { shell } = this;
    if (this.connected === interpreter) return;
    const bridge = new Bridge(shell, this.journal, this.disk, () => {
      this.needs.library = true;
      this.onMiss();
    });
    this.connected = interpreter;
    interpreter.connect(bridge, (hasMissed) => {
      if (this.connected !== interpreter) return;
      if (hasMissed) this.journal.miss();
      shell.python = undefined;
      bridge.leaving.abort();
      this.discard();
      if (hasMissed) {
        this.needs.rest = true;
        return this.onMiss();
      }
      shell.fail({
        message: shell.t("Python has crashed."),
        hint: shell.t("It may have run out of memory, or a function may call itself for ever."),
      });
    });
  }

  /** Let go of the interpreter, so that the browser can free it. */
  discard(): void {
    this.shell.python?.dispose();
    this.shell.python = this.interpreter = this.connected = this.evaluation = undefined;
  }
}
