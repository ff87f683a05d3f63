// Step through: opens the debugger on the last run, or on a test that has failed.

import { loadPanel, type OpenPanel, type Panel } from "../debugger";
import type { Subject } from "../debugger/seam";
import { Failure } from "../errors/failure";
import type { Files, Remote } from "../loader/format";
import { t } from "../page/t";
import { howToStart } from "../project/reader";
import type { Project } from "../sandbox/messages";
import { explain } from "../work/explain";
import type { Editor } from "./editor";
import type { Notice } from "./notice";
import type { Runnable, Runner } from "./runner";

export interface DebuggerFiles {
  panel: string;
  pack: Remote;
}

/** One test, as Check has run it. */
export interface FailedTest {
  files: Files;
  check: string;
  test: string;
  /** The file that runs a check. */
  tools: Remote;
}

interface Bench {
  readonly element: HTMLElement;
  readonly root: URL;
  readonly editor: Editor;
  readonly runner: Runner;
  readonly notice: Notice;
  standIns(): Map<string, string>;
  runnable(): Runnable;
  run(): Promise<void>;
}

type Opening = { project: Project; about: Partial<Subject>; tools?: Files };

const codeOf = (files: Files) =>
  JSON.stringify([...files].filter(([name]) => /\.(py|html)$/.test(name)).sort());

export class Stepping {
  panel?: Panel;
  /** The code had not run, so it is running now, and the debugger opens when it ends. */
  private isAwaitingEnd = false;

  constructor(
    private bench: Bench,
    private files: DebuggerFiles,
  ) {
    // Its lines would no longer be those of the run.
    bench.element.addEventListener("edit", () => this.panel && this.close());
  }

  /** Whether the last run was of the code as it is now. */
  private get hasRun(): boolean {
    const { last } = this.bench.runner;
    return !!last && codeOf(last.project.files) === codeOf(this.bench.runnable().files);
  }

  async throughLastRun(): Promise<void> {
    const { runner, notice } = this.bench;
    const { last } = runner;
    if (last && this.hasRun) {
      return this.open(async () => {
        if (last.recording) return { project: last.project, about: { recording: last.recording } };
        runner.last = undefined;
        throw new Failure(t("That run left no recording. Run the program again."));
      });
    }
    const running = this.bench.run();
    this.isAwaitingEnd = true;
    await running;
    if (this.isAwaitingEnd) {
      notice.show(t("Play until the bug shows, and then press Step through again."));
    }
  }

  throughTest({ files, check, test, tools }: FailedTest): Promise<void> {
    const { runner } = this.bench;
    return this.open(async () => {
      const [start, packed] = await Promise.all([
        howToStart(runner, files),
        runner.downloads.file(tools),
      ]);
      return {
        project: { title: "", files, start, saved: "" },
        about: { check, test },
        tools: new Map(Object.entries<string>(JSON.parse(await packed.text()).files)),
      };
    });
  }

  /** Runs a line of the shell, where the debugger is or else in the program on the stage. */
  async evaluate(code: string): Promise<unknown> {
    if (this.panel) return this.panel.evaluate(code);
    const { sandbox, downloads } = this.bench.runner;
    await Promise.all([downloads.file(this.files.pack), sandbox.prepare()]);
    return sandbox.evaluate(code, this.files.pack);
  }

  ended(): void {
    if (this.isAwaitingEnd) void this.throughLastRun();
  }

  halted(): void {
    this.isAwaitingEnd = false;
    this.panel?.remove();
    this.panel = undefined;
    this.bench.editor.pointAt();
  }

  private close(reason?: string): void {
    const { runner, notice, editor, element } = this.bench;
    this.halted(); // which brings back a phone's toolbar
    if (!editor.hasFocus) element.querySelector<HTMLElement>("[data-does=step-through]")?.focus();
    void runner.stop();
    if (reason) notice.show(reason, { isBad: true });
  }

  private async open(find: () => Promise<Opening>): Promise<void> {
    const { runner, notice, element, root } = this.bench;
    let [openPanel, kind]: [OpenPanel?, string?] = [];
    notice.hide();
    element.dispatchEvent(new Event("run"));
    try {
      const isOpen = await runner.debug(async () => {
        const [{ project, about, tools }, loaded] = await Promise.all([
          find(),
          loadPanel(new URL(this.files.panel, root).href),
          runner.downloads.file(this.files.pack),
        ]);
        const { main, directory = "" } = project.start;
        [openPanel, kind] = [loaded, project.start.kind];
        const subject: Subject = {
          kind,
          main,
          directory,
          recording: "",
          check: "",
          test: "",
          ...about,
        };
        return { project, subject: JSON.stringify(subject), pack: this.files.pack, tools };
      });
      if (isOpen && openPanel) this.show(openPanel, kind === "text");
    } catch (error) {
      notice.show(explain(error), { isBad: true });
    }
  }

  private show(openPanel: OpenPanel, hasOwnConsole: boolean): void {
    const { runner, editor, element } = this.bench;
    // A lesson's answer runs under the names of its starter.
    const standIns = this.bench.standIns();
    const asRun = new Map([...standIns].map(([name, own]) => [own, name]));
    this.panel = openPanel({
      element,
      hasOwnConsole,
      ask: (question) => runner.sandbox.question(question),
      cancel: () => runner.sandbox.cancel(),
      breakpoints: () =>
        editor.breakpoints
          .filter(([file]) => !standIns.has(file))
          .map(([file, line]) => [asRun.get(file) ?? file, line]),
      pointAt: (file, line) => editor.pointAt(standIns.get(file ?? "") ?? file, line),
      close: (reason) => this.close(reason),
    });
  }
}
