// The sandboxed frame in which hand-ins are marked. Each gets a new worker, which can be ended
// even in the middle of a long call into C. The next one starts up before it is needed.

import type { Files, Remote, Runtime } from "../loader/format";
import type { Unpacked } from "../loader/in-worker";
import { fetchPart, remoteOf, unpackAll } from "../loader/runtime";
import { HEARTBEAT, type Order, type Reply, type Task } from "./messages";

// Python stops a test after its 10 s. These limits, in seconds, are for when it can't: during one
// long call into C, or in code that has turned the loop guard off.
const LONGEST_SILENCE = 20;
const LONGEST_TEST = 150;

const ignore = () => {};

class Python {
  readonly started: Promise<Reply>;
  private worker: Worker;
  private port: MessagePort;
  private answer: (reply: Reply) => void = ignore;
  private silence = 0;

  constructor(script: string, start: Unpacked) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.worker = new Worker(script);
    this.started = this.reply();
    port1.onmessage = ({ data }) => {
      this.silence = 0;
      if (data === HEARTBEAT) return;
      if (data.crash) this.end(data);
      else this.answer(data);
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end({ crash: `${event.message}` });
    };
    this.worker.postMessage(start, [port2]);
  }

  async perform(task: Task): Promise<Reply> {
    this.port.postMessage(task);
    this.silence = 0;
    let seconds = 0;
    // Counted in ticks and not by the clock, so that a closed lid costs nobody their mark.
    const timer = setInterval(() => {
      if (++this.silence > LONGEST_SILENCE || ++seconds > LONGEST_TEST) this.end({ isStuck: true });
    }, 1000);
    const reply = await this.reply();
    clearInterval(timer);
    return reply;
  }

  /** `reply` answers the task that is under way, and any later one. */
  end(reply: Reply): void {
    this.worker.terminate();
    this.port.close();
    this.answer(reply);
    this.perform = async () => reply;
  }

  private reply(): Promise<Reply> {
    return new Promise((resolve) => {
      this.answer = resolve;
    });
  }
}

export function serveMarking(port: MessagePort): void {
  const kinds = new Map<string, Files>();
  let runtime: Runtime & Record<"reader" | "worker", Remote>;
  let start: Unpacked;
  let spare: Python | undefined;
  let current: Python | undefined;

  async function unpack(parts: Record<string, ArrayBuffer>, tools: Files): Promise<Unpacked> {
    const remotes = Object.entries(parts).map(([name, bytes]) => [name, remoteOf(bytes)]);
    runtime = Object.fromEntries(remotes);
    const unpacked = await unpackAll(runtime, [runtime.reader]);
    return { ...unpacked, packs: [...unpacked.packs, tools] };
  }

  function refill(): Python {
    spare ??= new Python(runtime.worker.url, start);
    return spare;
  }

  /**
   * Only a worker that has had no task gives a snapshot, and each later one gets its own copy. So
   * nobody's code is in it, or can change it.
   */
  async function prepare(): Promise<Reply> {
    const { snapshot, ...reply } = await refill().started;
    start.snapshot ??= snapshot;
    return reply; // after a crash, the page tries again in a new frame, which has no snapshot
  }

  async function answer(order: Order): Promise<Reply | undefined> {
    switch (order.type) {
      case "prepare":
        start ??= await unpack(order.parts, order.tools);
        return prepare();
      case "open":
        if (order.reuses) return current?.perform(order);
        current?.end({ crash: "stopped" });
        [current, spare] = [spare, undefined];
        return current?.perform(order);
      case "supply": {
        const pack =
          kinds.get(order.kind) ?? (await fetchPart(runtime, remoteOf(order.pack), ignore));
        kinds.set(order.kind, pack);
        return current?.perform({ type: "add", pack });
      }
      case "mark":
        return current?.perform(order);
      case "stop":
        current?.end({ crash: "stopped" });
        if (start) refill();
    }
    return undefined;
  }

  port.onmessage = async ({ data: { id, request } }) => {
    const value = await answer(request).catch((error) => ({ crash: `${error}` }));
    port.postMessage({ type: "reply", id, value });
  };
}
