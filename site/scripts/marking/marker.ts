// The page's side of marking, for Check and for the class page. It trusts nothing that comes back.

import { Failure, type Report } from "../errors/failure";
import type { Files, Remote } from "../loader/format";
import { t } from "../page/t";
import type { Downloads } from "../sandbox/downloads";
import { Frame, frozenProcessEnded } from "../sandbox/frame";
import { cleanReport, cleanText, type Request } from "../sandbox/messages";
import { cleanEvidence, type Evidence } from "./evidence";
import type { Order, Reply } from "./messages";

const MOST_TESTS = 200;
const LONGEST_KEPT = 60_000; // characters

export interface Mark {
  name: string;
  title: string;
  passed: boolean;
  /** It failed because it took too long, so the answer may not be wrong. */
  timedOut: boolean;
  message: string;
  evidence?: Evidence;
  /** A run of the model answer, for the table of examples. */
  kept?: string;
}

export interface Marks {
  /** None if the check can't run. */
  tests: Mark[];
  /** The first crash. `isInCheck` if the fault is in check.py itself. */
  error?: Report & { isInCheck?: boolean };
}

export interface Options {
  /** Ends the marking at once, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called as each test begins, with how many are done. */
  onTest?(done: number, total: number): void;
  /** Whose code it is. One author's projects in a row share a Python, which is slow to start. */
  author?: string;
}

/** What publish/site/check_tools.py packs. */
interface Tools {
  frame: string;
  worker: string;
  files: Record<string, string>;
}

const cleanFault = (fault: unknown): Marks["error"] =>
  fault ? { ...cleanReport(fault), isInCheck: Object(fault).in_check === true } : undefined;

/** Why a worker is gone. */
function lossOf({ isStuck, crash = "" }: Reply): Report {
  if (!isStuck) {
    return {
      message: t("Python has crashed."),
      hint: cleanText(`${crash}`.trim().split("\n").pop()),
    };
  }
  return {
    message: t("This ran for too long, so it was stopped."),
    hint: t("Look for a very long calculation, such as a huge range or power."),
  };
}

/** Marks one project at a time. No two authors' code runs in one Python. */
export class Marker {
  private frame?: Frame;
  private turn: Promise<unknown> = Promise.resolve();
  /** Whose code has run in the Python that is still open, if that can take more. */
  private author?: string;

  constructor(
    private place: HTMLElement,
    private downloads: Downloads,
    private tools: Remote,
  ) {}

  /** Rejects with a Failure only if Python can't be started, which is no fault of the project's. */
  mark(files: Files, check: string, options: Options = {}): Promise<Marks> {
    return this.inTurn(() => this.markEach(files, check, options), options);
  }

  /** A check's tests, none of which is run. */
  list(check: string): Promise<Marks> {
    const author = "a listing";
    return this.inTurn(() => this.open(new Map(), check, author, false), { author });
  }

  close(): void {
    this.frame?.close();
    this.frame = this.author = undefined;
  }

  /** Work that was aborted may still be waiting for a download, so the next waits for it. */
  private inTurn(work: () => Promise<Marks>, { signal, author }: Options): Promise<Marks> {
    const stop = () => this.stop();
    const marks = this.turn.then(work).finally(() => (author && author === this.author) || stop());
    this.turn = marks.catch(() => {});
    return new Promise((resolve, reject) => {
      const abort = () => {
        stop();
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", abort);
      marks.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
    });
  }

  private stop(): void {
    this.author = undefined;
    void this.ask({ type: "stop" });
  }

  private async markEach(files: Files, check: string, options: Options): Promise<Marks> {
    const { signal, onTest, author } = options;
    signal?.throwIfAborted();
    const marks = await this.open(files, check, author);
    let isOpen = true;
    for (const [done, test] of marks.tests.entries()) {
      let reply: Reply | undefined;
      // A game that freezes while it is played takes this frame along, so a loss gets another try.
      for (let tries = 0; !reply && tries < 2; tries++) {
        signal?.throwIfAborted();
        if (!isOpen) await this.open(files, check);
        signal?.throwIfAborted();
        onTest?.(done, marks.tests.length);
        reply = await this.ask({ type: "mark", test: test.name });
        isOpen = !!reply?.result;
      }
      const { mark, error, tampered } = Object(reply?.result);
      // What has gone wrong in this Python must cost the author's next project nothing.
      if (!mark || mark.timed_out || /^MemoryError/.test(error?.message)) this.author = undefined;
      if (tampered) {
        const message = t("This program changes the checks ({name}), so it has no points.", {
          name: cleanText(tampered),
        });
        const tests = marks.tests.map((each) => ({ ...each, passed: false, message }));
        return { tests, error: { message } };
      }
      const loss = mark ? undefined : lossOf(reply ?? {});
      test.passed = mark?.passed === true;
      test.timedOut = mark?.timed_out === true || reply?.isStuck === true;
      test.message = loss?.message ?? cleanText(mark.message);
      test.evidence = test.passed ? undefined : cleanEvidence(mark?.evidence);
      if (typeof mark?.kept === "string") test.kept = mark.kept.slice(0, LONGEST_KEPT);
      marks.error ??= loss ?? cleanFault(error);
    }
    return marks;
  }

  /** Gives the files to a Python. Resolves to their tests, all failed so far. */
  private async open(files: Files, check: string, author?: string, willRun = true): Promise<Marks> {
    const attempt = async () => {
      await this.prepare().catch(() => this.prepare());
      return this.ask({ type: "open", files, check });
    };
    const reuses = !!author && author === this.author;
    let reply = reuses ? await this.ask({ type: "open", files, check, reuses }) : undefined;
    if (!reply?.result) reply = (await attempt()) ?? (await attempt()) ?? {};
    this.author = reply.result ? author : undefined;
    if (!reply.result) return { tests: [], error: lossOf(reply) };
    const { tests, error, kind } = Object(reply.result);
    if (tests.length > MOST_TESTS) {
      const message = t("A check can have {limit} tests at most.", { limit: MOST_TESTS });
      return { tests: [], error: { message, isInCheck: true } };
    }
    if (willRun && this.downloads.offers(kind)) {
      const pack = await (await this.downloads.kind(kind)).arrayBuffer();
      await this.ask({ type: "supply", kind, pack }, [pack]);
    }
    return {
      tests: tests.map(({ name, title }: Mark) => ({
        name: cleanText(name),
        title: cleanText(title),
        passed: false,
        timedOut: false,
        message: "",
      })),
      error: cleanFault(error),
    };
  }

  private async prepare(): Promise<void> {
    const order: Order = { type: "prepare", parts: {}, tools: new Map() };
    if (!this.frame || this.frame.isClosed) {
      const [{ script: _, ...runtime }, packed] = await Promise.all([
        this.downloads.get(),
        this.downloads.file(this.tools),
      ]);
      const tools: Tools = JSON.parse(await packed.text());
      for (const [name, blob] of Object.entries({ ...runtime, worker: new Blob([tools.worker]) })) {
        order.parts[name] = await blob.arrayBuffer();
      }
      order.tools = new Map(Object.entries(tools.files));
      await frozenProcessEnded;
      const ignore = () => {};
      this.frame = new Frame(tools.frame, t("Marking"), ignore, ignore);
      this.frame.element.hidden = true;
      this.place.append(this.frame.element);
    }
    const { crash } = (await this.ask(order, Object.values(order.parts))) ?? {
      crash: t("A browser extension, or the security policy of this page's host, may block it."),
    };
    if (!crash) return;
    this.close();
    throw new Failure(t("Python could not start in this browser."), cleanText(crash));
  }

  /** Resolves to nothing if the frame is lost. */
  private async ask(order: Order, transfer: Transferable[] = []): Promise<Reply | undefined> {
    return this.frame?.ask(order as unknown as Request, transfer).then(Object, () => undefined);
  }
}
