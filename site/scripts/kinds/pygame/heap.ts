// Python's memory, and the WebAssembly that paints in it.

import { type Kernels, kernelsIn } from "./kernels";
import { Picture } from "./picture";

export class Heap {
  private readonly kernels: Kernels;
  private words: Int32Array = new Int32Array();
  private doubles: Float64Array = new Float64Array();

  constructor(private readonly memory: WebAssembly.Memory) {
    this.kernels = kernelsIn(memory);
  }

  // When Python's memory grows, the old views of it become empty.
  get numbers(): Float64Array {
    if (this.doubles.length === 0) this.doubles = new Float64Array(this.memory.buffer);
    return this.doubles;
  }

  list(at: number, count: number): Float64Array {
    return this.numbers.subarray(at, at + count);
  }

  /** `at` is the place of a Surface's header. */
  picture(at: number): Picture {
    if (this.words.length === 0) this.words = new Int32Array(this.memory.buffer);
    return new Picture(this.words, this.kernels, at | 0);
  }
}
