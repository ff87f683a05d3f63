// Hears of changes to Python's files, through the debugging hooks of Emscripten's file system.

import type { PyodideAPI } from "pyodide";

interface Tracked {
  trackingDelegate: Record<string, (path: string, detail: never) => void>;
  doTruncate(stream: unknown, node: unknown, length: number): void;
  getPath(node: unknown): string;
  onChange?(path: string): void;
}

const FOR_WRITING = 3 | 64; // O_ACCMODE | O_CREAT

/** Emscripten reports every change to a file but a truncation, so that one is added. */
export function trackChanges(system: PyodideAPI["FS"], onChange: (path: string) => void): void {
  const fs = system as unknown as Tracked;
  const isNew = !fs.onChange;
  fs.onChange = onChange;
  if (!isNew) return;
  const report = (path: string) => fs.onChange?.(path);
  Object.assign(fs.trackingDelegate, {
    onWriteToFile: report,
    willDeletePath: report,
    onMakeDirectory: report,
    onOpenFile: (path: string, flags: number) => flags & FOR_WRITING && report(path),
    onMovePath: (from: string, to: string) => [from, to].forEach(report),
  });
  const { doTruncate } = fs;
  fs.doTruncate = (stream, node, length) => {
    doTruncate(stream, node, length);
    report(fs.getPath(node));
  };
}
