// <pygames-player>. docs/player.md describes it.

import { Failure, type Report } from "../errors/failure";
import type { Files, GameFile } from "../loader/format";
import { readGame } from "../loader/game";
import type { Backing } from "../storage/backing";
import { Bridge } from "./bridge";
import { GAME, Launcher } from "./launcher";
import { linkedReplay } from "./replay-link";
import type { Answer, Entrance, State } from "./seam";
import { Shell } from "./shell";

interface Opening {
  /** "invited" is "play", unless the visitor has left by the time that the game has loaded. */
  entrance?: Entrance | "invited";
  replay?: string;
  moves?: string;
  /** Whether to bring the game back to the step at which it needed a part that had not come. */
  resumes?: boolean;
}

export class Player extends HTMLElement {
  static observedAttributes = ["src"];

  readonly #shell = new Shell(this, () => this.#retry());
  readonly #launcher = new Launcher(this.#shell, () => this.#recover());
  /** Gives the game to load: from `src`, or as `open` was given it. */
  #source?: () => Promise<GameFile>;
  #opening: Opening = {};
  #game?: GameFile;
  #recovery?: Promise<void>;
  /** Counts the loads, so that a load can tell when a newer one has begun. */
  #turn = 0;
  #presence?: AbortController;

  get state(): State {
    return this.#shell.status.state;
  }

  get score(): number {
    return this.#shell.status.score;
  }

  get lives(): number {
    return this.#shell.status.lives;
  }

  get played(): boolean {
    return this.#shell.status.played;
  }

  get storage(): Backing | undefined {
    return this.#shell.storage.backing;
  }

  set storage(backing: Backing | undefined) {
    this.#shell.storage.backing = backing;
  }

  storageChanged(): void {
    this.#shell.storageChanged();
  }

  connectedCallback(): void {
    if (this.#presence) return;
    this.#presence = new AbortController();
    const { signal } = this.#presence;
    const { stage } = this.#shell;
    stage.watch(true);
    addEventListener("resize", () => stage.fit(), { signal }); // zooming changes the pixel ratio
    addEventListener("hashchange", () => this.#linked() && this.reload(), { signal });
    this.#shell.watch(signal);
    this.#launcher.disk.watch(signal);
    this.#begin();
  }

  disconnectedCallback(): void {
    // A page that only moves the element has put it back by then.
    queueMicrotask(async () => {
      if (this.isConnected || !this.#presence) return;
      this.#presence.abort();
      this.#presence = undefined;
      this.#shell.stage.watch(false);
      await this.stop();
      if (this.#presence) return;
      this.#launcher.discard();
      this.#shell.speaker.close();
    });
  }

  attributeChangedCallback(_name: string, before: string | null, now: string | null): void {
    if (!this.#presence || before === now) return;
    this.stop();
    this.#begin();
  }

  #linked(): string {
    return this.hasAttribute("page") ? linkedReplay() : "";
  }

  #begin(): void {
    const shell = this.#shell;
    const src = this.getAttribute("src");
    const [width, height] = (this.getAttribute("size") ?? "").split(/[ ,x]+/).map(Number);
    if (width > 0 && height > 0) shell.stage.resize(width, height);
    shell.title = this.getAttribute("name") ?? "";
    shell.showPicture(this.getAttribute("picture"));
    if (!src) {
      shell.rest("loading"); // until an editor or PyScript brings a game
      return;
    }
    this.#source = async () => {
      if (src.startsWith("#")) await parsed();
      return readGame(src);
    };
    if (this.hasAttribute("autostart")) {
      this.reload();
      return;
    }
    shell.rest("idle");
    const turn = this.#turn;
    this.#source().then(
      (game) => turn === this.#turn && this.#introduce(game, "idle"),
      (error) => turn === this.#turn && shell.fail(reportOf(error, shell)),
    );
  }

  #introduce(game: GameFile, state: State): void {
    const shell = this.#shell;
    shell.title = this.getAttribute("name") ?? game.title;
    shell.outbox.game = game.id;
    shell.storage.belongTo(game);
    shell.showPicture(this.getAttribute("picture") ?? game.picture);
    if (game.size) shell.stage.resize(...game.size);
    shell.rest(state);
  }

  /** Fetch the game, then do `use` with the path of its script, unless another load has begun. */
  async #load<T>(
    use: (main: string) => T | Promise<T>,
    { tools, resumes }: { tools?: Files; resumes?: boolean } = {},
  ): Promise<T | { error: Report }> {
    const shell = this.#shell;
    const turn = ++this.#turn;
    const overtaken = { error: { message: shell.t("The game was stopped.") } };
    const { journal } = this.#launcher;
    shell.onSettled();
    const quitting = shell.python?.quit();
    if (quitting) await quitting;
    if (turn !== this.#turn) return overtaken;
    shell.python?.close();
    if (!resumes) journal.reset();
    shell.root.classList.toggle("resuming", Boolean(resumes));
    shell.rest("loading");
    try {
      // The host may have a newer version by now, in which the same input would end elsewhere.
      const game = resumes ? this.#game : await this.#source?.();
      if (turn !== this.#turn || !game) return overtaken;
      this.#game = game;
      this.#introduce(game, "loading");
      const [install] = await Promise.all([this.#launcher.fetch(game), parsed()]);
      if (turn !== this.#turn) return overtaken;
      if (resumes) journal.rewind();
      return await use(install(tools));
    } catch (cause) {
      if (turn !== this.#turn) return overtaken;
      const error = reportOf(cause, shell);
      if (this.state !== "error") shell.fail(error);
      return { error };
    }
  }

  async #run(opening: Opening): Promise<void> {
    const shell = this.#shell;
    const { entrance = "title", replay, moves, resumes } = opening;
    this.#opening = opening;
    const recovery = this.#recovery;
    let isAttended = false;
    await this.#load(
      (main) =>
        new Promise<void>((resolve) => {
          shell.onSettled = resolve;
          if (this.hasAttribute("autofocus")) this.#takeFocus();
          shell.python?.open(GAME, main, this.#game?.directory ?? "", this.#launcher.kind);
          const recorded = replay || moves;
          if (recorded) shell.python?.watch(recorded, Boolean(replay));
          else if (entrance !== "invited") shell.python?.restart(entrance);
          else {
            isAttended = this.#isAttended();
            shell.python?.restart(isAttended ? "play" : "first-input");
          }
        }),
      { resumes },
    );
    // Whoever waits for this start waits for the one that has taken its place.
    if (this.#recovery !== recovery) return this.#recovery;
    this.#launcher.follow();
    // Scroll it into view again, since a pad may have made the player taller.
    if (isAttended && this.state === "playing") shell.welcome();
  }

  #isAttended(): boolean {
    const { top, bottom } = this.getBoundingClientRect();
    const isInView = bottom > 0 && top < innerHeight && !document.hidden;
    return isInView && this.matches(":focus-within");
  }

  /** Takes the focus, unless the visitor went on to a link or a field while the game loaded. */
  #takeFocus(): void {
    if ([document.body, this, null].includes(document.activeElement as HTMLElement)) this.focus();
  }

  #retry(): void {
    if (!this.dispatchEvent(new Event("retry", { cancelable: true, bubbles: true }))) return;
    const entrance = this.state === "idle" ? "invited" : "title";
    if (this.#launcher.journal.canResume) this.#run({ entrance: "play", resumes: true });
    else if (this.#source) this.#run({ replay: this.#linked(), entrance });
    else this.#shell.python?.restart("title");
  }

  /** Fetch the part of Python that the game turned out to need, and go on. */
  #recover(): void {
    const shell = this.#shell;
    const turn = ++this.#turn;
    // This waits for a microtask, since Python is in mid-call.
    this.#recovery = Promise.resolve().then(async () => {
      const { state } = shell.status;
      shell.speaker.forget();
      if (turn !== this.#turn || state === "idle") return;
      // With an empty journal too, so that Python says why the run can't go on.
      const resumes = this.#launcher.journal.canResume || state !== "loading";
      let { entrance } = this.#opening;
      if (state === "ready") entrance = "first-input";
      else if (state !== "loading") entrance = this.#isAttended() ? "invited" : "play";
      await this.#run(resumes ? { entrance, resumes } : this.#opening);
    });
  }

  #isRunning(): boolean {
    return !["idle", "loading", "error"].includes(this.state) || !this.#source;
  }

  async start(): Promise<void> {
    const resumes = this.#launcher.journal.canResume;
    if (!this.#isRunning()) await this.#run({ entrance: "play", resumes });
    else if (this.state === "over" || this.state === "won") await this.restart();
    else this.#shell.python?.play();
  }

  pause(): void {
    this.#shell.python?.pause();
  }

  async restart(): Promise<void> {
    if (this.#isRunning()) await this.#shell.restart("play");
    else await this.#run({ entrance: "play" });
  }

  async stop(): Promise<void> {
    const turn = ++this.#turn;
    this.#shell.onSettled();
    const quitting = this.#shell.python?.quit();
    if (quitting) await quitting;
    if (turn !== this.#turn) return;
    this.#shell.python?.close();
    this.#launcher.journal.reset();
    this.#shell.rest("idle");
  }

  override focus(): void {
    this.#shell.focus();
  }

  recording(): string {
    return this.#shell.python?.recording().text ?? "";
  }

  async watch(replay: string): Promise<void> {
    if (this.#source) await this.#run({ replay });
    else this.#shell.python?.watch(replay, true);
  }

  reload(): Promise<void> {
    return this.#run({ replay: this.#linked() });
  }

  open(
    game: GameFile,
    { moves, paused }: { moves?: string; paused?: boolean } = {},
  ): Promise<void> {
    this.#source = async () => game;
    return this.#run({ moves, entrance: paused ? "first-input" : "title" });
  }

  async prepare(game: GameFile): Promise<void> {
    this.#source = async () => game;
    await this.#load(() => this.#shell.rest("idle"));
  }

  /** For an editor: adds the rest of CPython and of its library, while a game goes on. */
  async complete(): Promise<void> {
    let recovery: Promise<void> | undefined;
    do {
      recovery = this.#recovery;
      await recovery;
      await this.#launcher.complete(true);
    } while (recovery !== this.#recovery);
  }

  evaluate(game: GameFile, tools: Files, module: string): Promise<Answer | { error: Report }> {
    this.#source = async () => ({ ...game, library: true });
    return this.#load(
      async (main) => {
        const turn = this.#turn;
        const outcome = await this.#launcher.evaluate(main, module);
        if (turn === this.#turn) this.#shell.rest("idle");
        return outcome ?? { error: { message: this.#shell.t("Python has crashed.") } };
      },
      { tools },
    );
  }

  /** For a Python that the page started itself, as PyScript does. */
  attach(): Bridge {
    return new Bridge(this.#shell, this.#launcher.journal, this.#launcher.disk, () => {});
  }
}

/** The player's children, and a game.json in the page, may come after this script. */
function parsed(): Promise<unknown> {
  if (document.readyState !== "loading") return Promise.resolve();
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

function reportOf(error: unknown, { t }: Shell): Report {
  if (error instanceof Failure) return { message: error.message, hint: error.hint };
  console.error(error);
  return { message: t("Python could not start in this browser."), hint: `${error}` };
}
