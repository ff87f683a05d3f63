import assert from "node:assert/strict";
import { test } from "node:test";
import { avoidsWasmGc } from "../../../site/scripts/loader/wasm-gc";

const MAC = { userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)", platform: "MacIntel" };
const IPHONE = { userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1)", platform: "iPhone" };
const ANDROID = { userAgent: "Mozilla/5.0 (Linux; Android 10; K)", platform: "Linux armv81" };
const DEVICES = {
  iPhone: { ...IPHONE, maxTouchPoints: 5 },
  "iPhone's worker": IPHONE,
  iPad: { ...MAC, maxTouchPoints: 5 },
  "iPad's worker": MAC,
  Mac: { ...MAC, maxTouchPoints: 0 },
  Android: { ...ANDROID, maxTouchPoints: 5 },
  "Android's worker": ANDROID,
};

function guarded(hasJspi: boolean): string[] {
  Reflect.deleteProperty(WebAssembly, "Suspending");
  if (hasJspi) Object.assign(WebAssembly, { Suspending: class {} });
  return Object.entries(DEVICES).flatMap(([name, value]) => {
    Object.defineProperty(globalThis, "navigator", { value, configurable: true });
    return avoidsWasmGc() ? [name] : [];
  });
}

test("without JSPI, only iPhones and iPads avoid wasm-gc", () => {
  assert.deepEqual(guarded(false), ["iPhone", "iPhone's worker", "iPad", "iPad's worker"]);
});

test("with JSPI, no device does", () => {
  assert.deepEqual(guarded(true), []);
});
