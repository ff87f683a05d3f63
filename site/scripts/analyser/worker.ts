// The analyser's own Python. It only reads the code, so it needs no sandbox.

import { LIBRARY } from "../loader/files";
import type { Remote, Runtime } from "../loader/format";
import { startInWorker } from "../loader/in-worker";
import { remoteOf, unpackAll } from "../loader/runtime";

export interface Supplies {
  parts: Record<keyof Runtime | "reader" | "analyser", Blob>;
  language: string;
}

/** Answers each question with JSON. Its first message says whether it has started. */
export async function serve({ parts, language }: Supplies): Promise<void> {
  try {
    const remotes = Object.entries(parts).map(([name, blob]) => [name, remoteOf(blob)]);
    const runtime: Record<keyof typeof parts, Remote> = Object.fromEntries(remotes);
    const { pyodide: python } = await startInWorker(
      await unpackAll(runtime, [runtime.reader, runtime.analyser]),
    );
    const { Analyser } = python.pyimport("pygames.analyser.worker");
    const { answer } = Analyser("/game", `${LIBRARY}/analysed`, language);
    self.onmessage = ({ data }) => {
      try {
        postMessage(answer(data));
      } catch (error) {
        // jedi fails on some odd code, and can go on. Python itself may not.
        if (!(error instanceof python.ffi.PythonError)) throw error;
        console.warn(error);
        postMessage("null");
      }
    };
    postMessage("true");
  } catch (error) {
    reportError(error);
  }
}
