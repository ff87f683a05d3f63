import assert from "node:assert/strict";
import { test } from "node:test";
import binaryen from "binaryen";
import { safeOnIos } from "../../tools/assets/glue.mjs";
import { partData } from "../../tools/assets/split/data.mjs";
import { shareIndirectCalls } from "../../tools/assets/split/indirect-calls.mjs";

const memory = Uint8Array.from({ length: 9000 }, (_, at) => (at % 250) + 1);
const NAMES = {
  name: "Unicode's names",
  spans: [
    [100, 5000],
    [5004, 6000],
  ],
  readers: ["7", "8"],
};

function written(...segments) {
  const bytes = new Uint8Array(memory.length);
  for (const { offset, data } of segments) bytes.set(data, offset);
  return bytes;
}

test("the first half lacks only a table's bytes, and the rest supplies them", () => {
  const { first, rest } = partData(memory, [NAMES], new Set(["6"]));
  assert.deepEqual(written(...first), memory.slice().fill(0, 100, 5000).fill(0, 5004, 6000));
  assert.deepEqual(written(...first, ...rest), memory);
});

test("a reader in the first half stops the build, since it would read zeros", () => {
  assert.throws(
    () => partData(memory, [NAMES], new Set(["6", "8"])),
    /The first half reads Unicode's names, in function 8\./,
  );
});

test("calls through pointers give the same results from one call for each signature", () => {
  const module = binaryen.parseText(`(module
    (table funcref (elem $minus $double $seven))
    (func $minus (param i32 i32) (result i32) (i32.sub (local.get 0) (local.get 1)))
    (func $double (param i32) (result i32) (i32.mul (local.get 0) (i32.const 2)))
    (func $seven (param i32) (result i32) (i32.const 7))
    (func $main (export "main") (param i32) (result i32)
      (if (result i32) (local.get 0)
        (then (call_indirect (param i32 i32) (result i32)
          (i32.const 100)
          (call_indirect (param i32) (result i32) (i32.const 4) (local.get 0))
          (i32.const 0)))
        (else (call_indirect (param i32) (result i32) (i32.const 5) (i32.const 1))))))`);
  shareIndirectCalls(module, new Set(["main"]));
  assert.equal(module.emitText().match(/call_indirect/g).length, 2);
  const { main } = new WebAssembly.Instance(new WebAssembly.Module(module.emitBinary())).exports;
  assert.deepEqual([0, 1, 2].map(main), [10, 92, 93]);
  assert.throws(() => main(3), WebAssembly.RuntimeError);
});

const UNGUARDED = "export const start = (bytes) => WebAssembly.compile(bytes);";

test("a script with no test for iOS is given ours", async () => {
  const script = Buffer.from(safeOnIos("pyodide.mjs", Buffer.from(UNGUARDED)));
  const { start } = await import(`data:text/javascript;base64,${script.toString("base64")}`);
  const on = (userAgent) => {
    Object.defineProperty(globalThis, "navigator", { value: { userAgent }, configurable: true });
    return start(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  };
  delete WebAssembly.Suspending;
  assert.ok((await on("Android")) instanceof WebAssembly.Module);
  assert.throws(() => on("iPhone"), WebAssembly.CompileError);
});

test("a script that has changed its use of wasm-gc stops the build", () => {
  const patch = (script) => () => safeOnIos("pyodide.mjs", Buffer.from(script));
  assert.throws(patch("start();"), /no longer compiles wasm-gc where/);
  assert.throws(patch(UNGUARDED.repeat(2)), /no longer compiles wasm-gc where/);
  assert.throws(patch(`${UNGUARDED} /iPhone/`), /The test for iOS in pyodide.mjs has changed/);
});
