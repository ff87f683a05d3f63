// The Python in which probe.ts starts a game. It is thrown away afterwards.

import source from "../../../../pygames/studio/map_looks.py" with { type: "text" };
import { LIBRARY, write } from "../../loader/files";
import { startInWorker, type Unpacked } from "../../loader/in-worker";

const FOLDER = "/game";
const INSTALL_WHEELS = `
from pathlib import Path
from pygames.browser.host import wheels
wheels.install(Path("${FOLDER}"))`;

export async function work(parts: Unpacked, port: MessagePort): Promise<void> {
  const crash = (error: unknown) => port.postMessage({ crash: `${error}` });
  Object.assign(self, { Worker: undefined });
  try {
    const { pyodide: python } = await startInWorker(parts);
    write(python.FS, LIBRARY, new Map([["pygames/map_looks.py", source]]));
    port.onmessage = ({ data: { files, check } }) => {
      try {
        write(python.FS, FOLDER, files);
        python.runPython(INSTALL_WHEELS);
        const { answer } = python.pyimport("pygames.map_looks");
        port.postMessage({ result: answer(FOLDER, ...JSON.parse(check)) });
      } catch (error) {
        crash(error);
      }
    };
    port.postMessage({});
  } catch (error) {
    crash(error);
  }
}
