// Work on a part of the runtime that is done once for all the players in a page.

import { fileName } from "./download";
import type { Remote } from "./format";

type OnBytes = (received: number) => void;
export type Progress = (remote: Remote, received: number) => void;

interface Job {
  result: Promise<unknown>;
  received: number;
  watchers: Set<OnBytes>;
}

const jobs = new Map<string, Job>();

/** By file name, which holds a hash: two hosts' copies of one release count as one. */
const keyOf = ({ url, size }: Remote) => (url.startsWith("data:") ? `${size}` : fileName(url));

export function shared<T>(remote: Remote, progress: Progress, start: (on: OnBytes) => Promise<T>) {
  const key = keyOf(remote);
  let job = jobs.get(key);
  if (!job) {
    const fresh: Job = {
      received: 0,
      watchers: new Set(),
      result: start((received) => {
        fresh.received = received;
        for (const watcher of fresh.watchers) watcher(received);
      }),
    };
    fresh.result.catch(() => jobs.delete(key));
    jobs.set(key, fresh);
    job = fresh;
  }
  const { result, watchers, received } = job;
  const watcher = (bytes: number) => progress(remote, bytes);
  watcher(received);
  watchers.add(watcher);
  const leave = () => watchers.delete(watcher);
  result.then(leave, leave);
  return result as Promise<T>;
}

export function dropJob(remote: Remote): void {
  jobs.delete(keyOf(remote));
}
