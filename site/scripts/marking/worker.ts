// A Python that marks one student's hand-in, and is then thrown away.

import { interruptBuffer } from "../adapter/interrupts";
import { LIBRARY, remove, write } from "../loader/files";
import { startInWorker, type Unpacked } from "../loader/in-worker";
import { importScript } from "../loader/scripts";
import { WorkClock } from "./clock";
import { HEARTBEAT, type Task } from "./messages";

const SAMPLE_EVERY = 50; // ms
const BEAT_EVERY = 1000; // ms
/** The scripts of a kind's download that a check needs. */
const SCRIPTS = ["switching", "pygame"];

/** What a snapshot spares. Each test's folder uses the two databases, and the seed is an old one. */
const IMPORTS = "import dbm, sqlite3, random, pygames.testing.marking.worker; random.seed()";

/** Pyodide polls this as Python runs. Like player/sampler.ts, it wakes the loop guard. */
function interrupts(clock: WorkClock, beat: () => void): object {
  const { now: time } = Date;
  let [sampleAt, beatAt] = [0, 0];
  const buffer = interruptBuffer(() => {
    const now = time();
    clock.tick(now);
    if (now < sampleAt) return false;
    sampleAt = now + SAMPLE_EVERY;
    if (now >= beatAt) {
      beatAt = now + BEAT_EVERY;
      beat();
    }
    return true;
  });
  const rewind = () => {
    sampleAt = time() + SAMPLE_EVERY;
  };
  return Object.assign(buffer, { rewind });
}

/** Resolves to the function that does the frame's tasks, and to a snapshot if it had none. */
async function start(parts: Unpacked, beat: () => void) {
  const started = await startInWorker(parts);
  const python = started.pyodide;
  python.runPython(IMPORTS);
  const snapshot = parts.snapshot ? undefined : started.snapshot();
  const clock = new WorkClock();
  const { Job } = python.pyimport("pygames.testing.marking.worker");
  const { open, prepare, mark } = Job(interrupts(clock, beat), () => clock.seconds);
  const plain = { dict_converter: Object.fromEntries };

  const perform = async (task: Task): Promise<unknown> => {
    if (task.type === "add") {
      write(python.FS, LIBRARY, task.pack);
      for (const name of SCRIPTS.filter((each) => task.pack.has(`${each}.mjs`))) {
        const script = await importScript(task.pack, `${name}.mjs`);
        python.registerJsModule(`pygames_script_${name}`, { ...script });
      }
      await Promise.all(prepare().toJs());
      return undefined;
    }
    if (task.type === "open") {
      python.FS.mkdirTree("/game");
      remove(python.FS, "/game");
      write(python.FS, "/game", task.files);
      write(python.FS, "/tools", new Map([["check.py", task.check]]));
      return open().toJs(plain);
    }
    clock.resume(Date.now());
    // Only a program that waits needs `callPromising`, and not every browser has it.
    const canWait = "promising" in WebAssembly;
    return (canWait ? await mark.callPromising(task.test) : mark(task.test)).toJs(plain);
  };
  return { perform, snapshot };
}

/** The port is in no variable that a student's code can reach, so only we can answer. */
export async function work(parts: Unpacked, port: MessagePort): Promise<void> {
  const send = port.postMessage.bind(port);
  const crash = (error: unknown) => send({ crash: `${error}` });
  // With it, a hand-in could keep the processor from the others.
  Object.assign(self, { Worker: undefined });
  try {
    const { perform, snapshot } = await start(parts, () => send(HEARTBEAT));
    port.onmessage = ({ data }) => perform(data).then((result) => send({ result }), crash);
    send({ snapshot });
  } catch (error) {
    crash(error);
  }
}
