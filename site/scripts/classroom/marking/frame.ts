// The sandboxed frame in which hand-ins are marked. Each gets a new worker, which can be ended
// even in the middle of a long call into C. The next ones start up in the meantime.

import type { Runtime } from "../../loader/format";
import { fetchPart, fetchWasm } from "../../loader/runtime";
import type { Request } from "../../sandbox/messages";
import type { Job, Start } from "./job";

const SPARES = navigator.hardwareConcurrency > 4 ? 3 : 2;

interface Reply {
  result?: unknown;
  error?: string;
}

class Python {
  readonly started: Promise<Reply>;
  private worker: Worker;
  private port: MessagePort;

  constructor(script: string, start: Start) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.worker = new Worker(script);
    this.started = this.reply();
    this.worker.postMessage(start, [port2]);
  }

  async mark(job: Job): Promise<Reply> {
    this.port.postMessage(job);
    const reply = await this.reply();
    this.worker.terminate();
    this.port.close();
    return reply;
  }

  private reply(): Promise<Reply> {
    return new Promise((resolve) => {
      this.port.onmessage = ({ data }) => resolve(data);
      this.worker.onerror = (event) => {
        event.preventDefault();
        resolve({ error: `${event.message}` });
      };
    });
  }
}

async function unpacked(parts: Record<string, ArrayBuffer>): Promise<() => Python> {
  const remotes = Object.entries(parts).map(([name, bytes]) => {
    const url = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
    return [name, { url, size: bytes.byteLength }];
  });
  const runtime: Runtime & Record<string, Runtime["kit"]> = Object.fromEntries(remotes);
  const { worker, decoder, wasm, rest, ...packed } = runtime;
  const halves = [wasm, rest].map((half) => fetchWasm(runtime, half, () => {}));
  const { core, ...packs } = Object.fromEntries(
    await Promise.all(
      Object.entries(packed).map(async ([name, part]) => [
        name,
        await fetchPart(runtime, part, () => {}),
      ]),
    ),
  );
  const start = { wasm: await halves[0], rest: await halves[1], core, packs };
  return () => new Python(worker.url, start);
}

export function serveMarking(port: MessagePort): void {
  const waiting: Python[] = [];
  let hire: () => Python;

  /** "prepare" answers once a Python is ready, so that no deadline includes its start. */
  async function answer(request: Request): Promise<Reply | undefined> {
    if (request.type === "prepare") {
      hire ??= await unpacked(request.parts);
      while (waiting.length < SPARES) waiting.push(hire());
      return waiting[0].started;
    }
    if (request.type !== "evaluate") return undefined;
    const { project, tools, module } = request;
    return waiting.shift()?.mark({ files: project.files, tools, module });
  }

  port.onmessage = async ({ data: { id, request } }) => {
    const value = await answer(request).catch((error) => ({ error: `${error}` }));
    port.postMessage({ type: "reply", id, value });
  };
}
