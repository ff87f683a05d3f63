// Writes a CPython that tells when it first enters each function. tools/profile.py runs it.

import { writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { finish, functionsOf, readPython, setBody } from "./module.mjs";

const python = readPython();
const own = functionsOf(python).filter(({ module }) => !module);
python.addFunctionImport("entered", "profile", "entered", binaryen.i32, binaryen.none);
python.addGlobal("whole", binaryen.i32, true, python.i32.const(1));
python.addGlobalExport("whole", "#whole"); // it stands in for the first half
for (const { ref, name, body, results } of own) {
  const seen = `seen${name}`;
  python.addGlobal(seen, binaryen.i32, true, python.i32.const(0));
  const tell = python.block(null, [
    python.global.set(seen, python.i32.const(1)),
    python.call("entered", [python.i32.const(Number(name))], binaryen.none),
  ]);
  const first = python.if(python.i32.eqz(python.global.get(seen, binaryen.i32)), tell);
  setBody(ref, python.block(null, [first, body], results));
}
writeFileSync(process.argv[2], finish(python));
