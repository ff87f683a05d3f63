// Starts the game unseen, in a Python of its own in a sandboxed frame, to learn its tiles' looks.

import type { Order, Reply } from "../../marking/messages";
import type { Frame } from "../../sandbox/frame";
import type { Request } from "../../sandbox/messages";
import { isLevelFile } from "../code/subject";
import type { Studio } from "../tool";
import { cleanFindings, type Findings } from "./looks";

/** The addresses of two bundles: marking's frame, which runs any worker, and ours. */
export interface Scripts {
  frame: string;
  worker: string;
}

async function fetched(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** The frame limits the game's own time, but not that of Python's start. */
const LONGEST_WAIT = 90_000; // ms

let last: { code: string; findings: Findings } | undefined;

/** Resolves to nothing for a program that is not a kit game. It never rejects. */
export async function probe(studio: Studio, signal: AbortSignal): Promise<Findings | undefined> {
  // A student goes back and forth between the map and the game, and only the maps change.
  const code = JSON.stringify(
    [...studio.files].map(([name, content]) => [
      name,
      typeof content === "string" && !isLevelFile(name) && content.replace(/("""|''').*?\1/gs, ""),
    ]),
  );
  if (last?.code === code) return last.findings;
  const findings = await start(studio, signal);
  if (findings && !findings.hasFailed) last = { code, findings };
  return findings;
}

async function start(studio: Studio, signal: AbortSignal): Promise<Findings | undefined> {
  const scripts = studio.settings as Scripts;
  let frame: Frame | undefined;
  const ask = async (order: Order, transfer: Transferable[] = []): Promise<Reply> =>
    Object(await frame?.ask(order as unknown as Request, transfer));
  signal.addEventListener("abort", () => frame?.close());
  try {
    const { kind, main, directory } = await studio.start();
    if (kind !== "kit") return undefined;
    const [parts, script, worker] = await Promise.all([
      studio.python(),
      fetched(scripts.frame).then((response) => response.text()),
      fetched(scripts.worker).then((response) => response.arrayBuffer()),
    ]);
    frame = await studio.openFrame(script);
    signal.throwIfAborted();
    setTimeout(() => frame?.close(), LONGEST_WAIT);
    const all = { ...parts, worker };
    await ask({ type: "prepare", parts: all, tools: new Map() }, Object.values(all));
    // The frame passes `check` on unread, so it can say where the program starts.
    const check = JSON.stringify([main, directory]);
    const { result } = await ask({ type: "open", files: studio.files, check });
    return cleanFindings(JSON.parse(result as string));
  } catch {
    return cleanFindings(undefined);
  } finally {
    frame?.close();
  }
}
