// The clock of the loop guard, pygames/browser/host/guard.py.

import { interruptBuffer } from "../adapter/interrupts";

const SAMPLE_MS = 50;

export function sampler(): object {
  let due = 0;
  const rewind = () => {
    due = Date.now() + SAMPLE_MS;
  };
  const buffer = interruptBuffer(() => {
    if (Date.now() < due) return false;
    rewind();
    return true;
  });
  return Object.assign(buffer, { rewind });
}
