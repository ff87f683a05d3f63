// The frame's side: it passes the page's requests to the player, and the player's news back.

import { type Report, reportOf } from "../errors/failure";
import { type Files, FORMAT, type GameFile, type Remote } from "../loader/format";
import { isMiss } from "../loader/halves";
import { Interpreter } from "../loader/interpreter";
import { fetchPart, useSource } from "../loader/runtime";
import { onSaveKey } from "../page/save-key";
import { onRunKeys } from "../page/shortcut";
import type { Player } from "../player/element";
import { FrameDebugger } from "./debugging";
import { FrameFiles } from "./files";
import css from "./frame.css";
import { FromPage } from "./from-page";
import {
  type Debugging,
  LONGEST_LINE,
  LONGEST_SAVED,
  MOST_LINES,
  type Notice,
  type Parts,
  type Project,
  type Request,
  type Start,
} from "./messages";
import { pictureOf } from "./picture";

const PRINT_EVERY = 50; // ms
const READER = "pygames.project.in_a_page.answer";
const SHELL = "pygames.debugger.shell.live.answer";

/** Not a timer, which is slow in a frame that is out of view. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

export function serve(port: MessagePort): void {
  const tell = (notice: Notice) => port.postMessage(notice);
  const player = document.querySelector("pygames-player") as Player;
  const invitation = document.getElementById("invitation") as HTMLElement;
  let runtime: Parts;
  let fromPage: FromPage;
  /** While it is set, a failure is for whoever has asked, and is no program's. */
  let isPreparing = false;
  let failure: Report | undefined;
  let lines: string[] = [];
  let values = new Map<string, string>();
  let written: FrameFiles | undefined;
  let debugging: FrameDebugger | undefined;
  /** Of the run under way. A kit game that fails as it is set up has not begun. */
  const now = { hasMoves: false, isScript: false, isReplay: false, hasBegun: false };

  onRunKeys((sameMoves) => player.hasAttribute("editor") && tell({ type: "run", sameMoves }));
  onSaveKey(() => tell({ type: "save-key" }));
  const tellMoves = () => {
    if (!player.hasAttribute("editor")) return; // a shared game has no Same moves
    const { state, played: isPlayed } = player;
    const moves = {
      replay: player.recording(),
      isPlayed,
      // A script that has had no input would replace the answers that someone has typed.
      hasCrashed: state === "error" && now.hasBegun && (isPlayed || !now.isScript),
      isRepeat: now.isScript ? now.hasMoves && !isPlayed : now.isReplay,
      hasEnded: ["over", "won", "error"].includes(state),
    };
    tell({ type: "moves", moves });
  };
  // The page can't ask for them while it is being reloaded, so it gets them as each game ends.
  player.addEventListener("state", (event) => {
    const { state, replay } = (event as CustomEvent).detail;
    if (!["idle", "loading", "error"].includes(state)) {
      Object.assign(now, { hasBegun: true, isReplay: replay });
    }
    if (["over", "won"].includes(player.state)) setTimeout(tellMoves);
  });

  document.head.appendChild(document.createElement("style")).textContent = css;
  // No content security policy covers WebRTC.
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"]) {
    Reflect.deleteProperty(window, name);
  }

  const flush = () => {
    if (lines.length) tell({ type: "print", lines });
    lines = [];
  };
  player.addEventListener("print", (event) => {
    if (!lines.length) setTimeout(flush, PRINT_EVERY);
    lines.push((event as CustomEvent).detail.text.slice(0, LONGEST_LINE));
    if (lines.length > MOST_LINES) lines.shift();
  });
  player.addEventListener("failure", (event) => {
    failure = (event as CustomEvent<Report>).detail;
    if (isPreparing) return;
    flush();
    tell({ type: "failure", report: failure });
    setTimeout(tellMoves);
  });
  // The page has the code as it is now, which may be mended.
  player.addEventListener("retry", (event) => {
    if (!player.hasAttribute("editor")) return;
    event.preventDefault();
    tell({ type: "run", sameMoves: false });
  });
  // A file that is dragged straight onto the game never passes over the page.
  addEventListener("dragenter", ({ dataTransfer }) => {
    if (dataTransfer?.types.includes("Files")) tell({ type: "drag" });
  });
  // Later, so that the game hears the key first.
  const leave = ({ key }: KeyboardEvent) => {
    if (key === "Escape") setTimeout(() => tell({ type: "leave" }));
  };
  addEventListener("keydown", leave, true);
  // WebKit lets a frame focus nothing until it has had input of its own, so the first key lands on
  // the body.
  addEventListener("keydown", (event) => {
    if (event.target !== document.body || event.key === "Tab") return;
    if (player.hidden) return invitation.querySelector("button")?.focus();
    player.focus();
    const copy = new KeyboardEvent("keydown", event);
    if (player.shadowRoot?.activeElement?.dispatchEvent(copy) === false) event.preventDefault();
  });

  const game = (
    title: string,
    files: Files,
    start: { main: string; early: boolean },
  ): GameFile => ({
    format: FORMAT,
    id: "game",
    title,
    ...start,
    files,
    library: !start.early,
    runtime,
  });

  /** Starts a Python with nothing on its stage. Resolves to why it could not, if so. */
  async function prepare(early: boolean): Promise<Report | undefined> {
    failure = undefined;
    isPreparing = true;
    await player.prepare(game("", new Map(), { main: "main.py", early }));
    isPreparing = false;
    return failure;
  }

  /** Gives Python all that it lacks, and lets a running program go on meanwhile. */
  async function complete(): Promise<Report | undefined> {
    await player.complete();
    return Interpreter.latest?.deref()?.hasLibrary ? undefined : prepare(false);
  }

  function take(project: Project): GameFile {
    const { title, files, start, saved } = project;
    values = parse(saved);
    written = new FrameFiles(project.written ?? new Map(), (changes) =>
      tell({ type: "files", changes }),
    );
    player.storage = {
      files: written,
      getItem: (key) => values.get(key) ?? null,
      setItem(key, value) {
        const text = JSON.stringify([...new Map(values).set(key, value)]);
        if (text.length > LONGEST_SAVED) throw new RangeError("too much to save");
        values.set(key, value);
        tell({ type: "save", saved: text });
      },
    };
    return game(title, files, start);
  }

  async function run(project: Project, { focus, invitation: label, ...opening }: Start) {
    player.toggleAttribute("editor", !label);
    const isScript = project.start.kind !== "kit";
    Object.assign(now, {
      hasMoves: !!opening.moves,
      isScript,
      isReplay: !!opening.moves,
      hasBegun: false,
    });
    if (!label) {
      if (focus) player.focus();
      // A script's journal has no place for another run's moves.
      const early = project.start.early && !opening.moves;
      await player.open(take({ ...project, start: { ...project.start, early } }), opening);
      return follow();
    }
    // The button is in here, because WebKit slows a frame that has had no click of its own.
    const [heading, button] = invitation.children as unknown as [HTMLElement, HTMLElement];
    heading.textContent = project.title;
    button.textContent = label;
    invite(true);
    if (focus) button.focus({ preventScroll: true });
    button.onclick = async () => {
      invite(false);
      player.focus();
      await player.open(take(project));
      follow();
      if (player.state === "ready") await player.start();
    };
  }

  /** The library comes behind the program, for its next Run, its errors and the editor's tools. */
  function follow(): void {
    player.complete().catch(() => {});
  }

  function invite(isShown: boolean): void {
    invitation.hidden = !isShown;
    player.hidden = isShown;
  }

  /** Calls a function of the download `pack`. */
  async function call(pack: Remote, name: string, ...values: unknown[]): Promise<unknown> {
    await debugging?.idle;
    if (!Interpreter.latest?.deref()) await prepare(true);
    const python = Interpreter.latest?.deref();
    try {
      await python?.addKind(await fetchPart(runtime, pack, () => {}));
      return python?.call(name, ...values);
    } catch (error) {
      return python?.hasLibrary ? console.error(error) : undefined;
    }
  }

  /** Resolves to why it could not be opened, if so. */
  async function debug({ project, subject, pack, tools }: Debugging): Promise<Report | undefined> {
    const { title, files, start } = project;
    failure = written = undefined;
    player.toggleAttribute("editor", true);
    player.storage = {
      files: new FrameFiles(new Map(), () => {}),
      getItem: () => null,
      setItem() {},
    };
    // Even for a kit game, the debugger needs what all scripts share.
    const kind = start.kind === "kit" ? "text" : start.kind;
    await player.prepare({ ...game(title, files, { ...start, early: false }), kind });
    const python = Interpreter.latest?.deref();
    if (failure || !python) return failure;
    const parts = [runtime.reader, pack].map((part) => fetchPart(runtime, part, () => {}));
    const packs = [...(await Promise.all(parts)), ...(tools ? [tools] : [])];
    debugging = await FrameDebugger.open(player, python, packs, subject, tell);
    return undefined;
  }

  async function answer(request: Request): Promise<unknown> {
    switch (request.type) {
      case "prepare":
        runtime = request.provisions.parts;
        fromPage = new FromPage(request.provisions, tell);
        useSource(fromPage);
        return prepare(true);
      case "complete":
        return complete().catch(reportOf);
      case "run":
        return run(request.project, request.start);
      case "debug":
        return debug(request).catch((error) => ({ message: `${error}` }));
      case "question":
        return debugging?.ask(request.question);
      case "cancel":
        return debugging?.cancel();
      case "saved":
        values = parse(request.saved);
        return player.storageChanged();
      case "edit":
        return written?.edit(request.changes);
      case "interrupt":
        // A script takes the event, and ends with its output in view.
        return !player.dispatchEvent(new Event("interrupt", { cancelable: true }));
      case "picture":
        return pictureOf(player);
      case "read":
        return call(runtime.reader, READER, request.question, request.contents);
      case "shell":
        return call(request.pack, SHELL, request.code);
      case "supply":
        return fromPage.take(request.delivery);
      case "stop":
        if (debugging) await debugging.close();
        else tellMoves();
        debugging = undefined;
        await player.stop();
        await nextTask(); // a script closes its files as it unwinds
        written?.client?.close();
        return invite(false);
      case "ping":
    }
  }

  port.onmessage = async ({ data: { id, request } }) => {
    // If it is cut short by a call into the rest of CPython, it is for the next Python.
    const value = await answer(request).catch((error) => {
      if (!isMiss(error)) throw error;
      return answer(request);
    });
    flush();
    tell({ type: "reply", id, value });
  };
}

/** A game may have sent the page anything to keep. */
function parse(saved: string): Map<string, string> {
  try {
    return new Map(JSON.parse(saved));
  } catch {
    return new Map();
  }
}
