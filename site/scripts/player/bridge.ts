// All that Python sees of a player. pygames/browser/seam/bridge.py declares it.

import { languageOf } from "../loader/text";
import type { Disk } from "../storage/disk";
import type { Speaker } from "./audio";
import type { Journal } from "./journal";
import { Renderer } from "./renderer";
import { sampler } from "./sampler";
import type * as seam from "./seam";
import type { Shell } from "./shell";
import type { Stage } from "./stage";

export class Bridge implements seam.Bridge {
  readonly interrupts = sampler();
  /** Aborting it removes all of Python's listeners, even when Python has crashed. */
  readonly leaving = new AbortController();
  readonly lifetime = this.leaving.signal;
  readonly calm = matchMedia("(prefers-reduced-motion: reduce)");
  readonly element: HTMLElement;
  readonly root: HTMLElement;
  readonly view: HTMLElement;
  readonly typing: HTMLInputElement;
  readonly stage: Stage;
  readonly speaker: Speaker;

  constructor(
    private readonly shell: Shell,
    readonly journal: Journal,
    readonly disk: Disk,
    readonly needLibrary: () => void,
  ) {
    this.element = shell.element;
    this.root = shell.root;
    this.view = shell.view;
    this.typing = shell.pad.typing;
    this.stage = shell.stage;
    this.speaker = shell.speaker;
  }

  private get isTrusted(): boolean {
    return !(this.journal.hasMissed || this.leaving.signal.aborted);
  }

  get language(): string {
    return languageOf(this.element);
  }

  get talk(): seam.Talk {
    return this.shell.talk;
  }

  connect(commands: seam.Commands): void {
    this.shell.python = commands;
  }

  newScope(): AbortController {
    const scope = new AbortController();
    this.leaving.signal.addEventListener("abort", () => scope.abort(), { signal: scope.signal });
    return scope;
  }

  whileAlive(callback: (...values: unknown[]) => void): (...values: unknown[]) => void {
    return (...values) => this.leaving.signal.aborted || callback(...values);
  }

  observer(callback: (records: MutationRecord[]) => void): MutationObserver {
    return new MutationObserver((records, observer) =>
      this.leaving.signal.aborted ? observer.disconnect() : callback(records),
    );
  }

  newRenderer(): Renderer {
    return new Renderer();
  }

  update(status: seam.Status): void {
    if (this.isTrusted) this.shell.update(status);
  }

  fail(report: seam.Report): void {
    if (this.isTrusted) this.shell.fail(report);
  }

  confirm(): void {
    queueMicrotask(() => this.shell.keys.fire());
  }

  get saved(): string {
    const text = this.shell.storage.get("saved");
    return typeof text === "string" ? text : "{}";
  }

  set saved(text: string) {
    if (!this.leaving.signal.aborted) this.shell.storage.set("saved", text);
  }
}
