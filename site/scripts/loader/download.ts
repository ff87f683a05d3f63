// Downloads that show their progress, and name every way in which they fail.

import { Failure } from "../errors/failure";
import type { Remote } from "./format";
import { t } from "./text";

const STALL_SECONDS = 15;

/** The host answered, but not with the file. */
export class NotServed extends Failure {}

const running = new Set<AbortController>();
const failed = new Set<string>();
let stallTimer: ReturnType<typeof setTimeout> | undefined;

/** One clock for all downloads: a file that waits behind a moving one has not stalled. */
function noteActivity(): void {
  clearTimeout(stallTimer);
  if (running.size === 0) return;
  stallTimer = setTimeout(() => {
    for (const download of running) download.abort();
  }, STALL_SECONDS * 1000);
}

export function fileName(url: string): string {
  return url.startsWith("data:") ? document.title : (url.split(/[?#]/)[0].split("/").pop() ?? url);
}

/** The next download of this file bypasses every cache. */
export function distrust(url: string): void {
  failed.add(url);
}

export function damaged(url: string): Failure {
  distrust(url);
  return new Failure(
    t("The file {file} arrived damaged.", { file: fileName(url) }),
    t("Try again. If it keeps happening, the game needs publishing again."),
  );
}

async function unreachable(url: string, signal: AbortSignal): Promise<Failure> {
  const file = fileName(url);
  if (url.startsWith("file:")) {
    return new Failure(
      t("This page was opened from a disk, where a browser won't load the game's files."),
      t("Run “pygames serve” in its folder, or build it with --single-file."),
    );
  }
  const isForeign = new URL(url, location.href).origin !== self.origin;
  const answers = () => fetch(url, { mode: "no-cors", method: "HEAD", signal }).catch(() => null);
  if (isForeign && (await answers())) {
    return new Failure(
      t("The game's host doesn't let this page read {file} (CORS).", { file }),
      t("It must send “Access-Control-Allow-Origin: *”, as GitHub Pages does."),
    );
  }
  if (signal.aborted) {
    return new Failure(
      t("The download of {file} has stalled.", { file }),
      t("Check the connection, then try again."),
    );
  }
  return new Failure(
    t("The file {file} could not be downloaded.", { file }),
    t("Check the connection, then try again."),
  );
}

/** The whole of an answer. A `size` of 0 accepts any length, and never trusts the cache. */
export async function download(
  { url, size }: Remote,
  onBytes: (received: number, chunk: Uint8Array<ArrayBuffer>) => void = () => {},
): Promise<Blob> {
  const file = fileName(url);
  const control = new AbortController();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  // A hashed name never changes its content, but a filter's block page may have been cached as it.
  const cache = failed.has(url) ? "reload" : size ? "force-cache" : "no-cache";
  failed.add(url);
  running.add(control);
  noteActivity();
  try {
    const response = await fetch(url, { cache, signal: control.signal });
    if (!response.ok || !response.body) {
      throw new NotServed(
        t("The server answered {status} for {file}.", { status: response.status, file }),
        t("The file is missing, or a filter blocks it."),
      );
    }
    let received = 0;
    for (const reader = response.body.getReader(); ; noteActivity()) {
      const { value } = await reader.read();
      if (!value) break;
      chunks.push(value);
      received += value.length;
      onBytes(received, value);
    }
  } catch (error) {
    throw error instanceof Failure ? error : await unreachable(url, control.signal);
  } finally {
    running.delete(control);
    noteActivity();
  }
  const whole = new Blob(chunks);
  if (whole.size !== size && /^\s*</.test(await whole.slice(0, 256).text())) {
    throw new NotServed(
      t("A web page arrived in place of {file}.", { file }),
      t("A network filter or a sign-in page may be in the way."),
    );
  }
  if (size && whole.size !== size) throw damaged(url);
  failed.delete(url);
  return whole;
}
