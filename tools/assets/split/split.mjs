// Splits CPython in two. docs/architecture.md says how the halves work together.

import binaryen from "binaryen";
import { memoryOf, partData, setData } from "./data.mjs";
import { shareIndirectCalls } from "./indirect-calls.mjs";
import { each, exportsOf, finish, functionsOf, readPython, setBody } from "./module.mjs";

const { none, i32 } = binaryen;
const SMALL = 300; // instructions
const PRUNE = ["remove-unused-module-elements"];
// site/scripts/loader/halves.ts knows these names. No C symbol begins with "#".
const LINKS = "#links";
const IS_WHOLE = "#whole";

/**
 * @param {binaryen.Module} module
 * @param {Set<string>} used
 */
const unusedIn = (module, used) =>
  functionsOf(module).filter(({ module, name }) => !module && !used.has(name));

/**
 * The unused functions that something in the first half can call. Each needs a stub there.
 * @param {Set<string>} used
 */
function entrances(used) {
  const python = readPython();
  for (const { ref } of unusedIn(python, used)) setBody(ref, python.unreachable());
  python.runPasses(PRUNE);
  const names = unusedIn(python, used).map(({ name }) => name);
  python.dispose();
  return names;
}

/**
 * A stub calls `missing` while the rest has not arrived, and then its slot in the table of links.
 * @param {binaryen.Module} first
 * @param {string[]} slots
 */
function makeStubs(first, slots) {
  first.addTable(LINKS, slots.length, slots.length);
  first.addTableExport(LINKS, LINKS);
  first.addGlobal(IS_WHOLE, i32, true, first.i32.const(0));
  first.addGlobalExport(IS_WHOLE, IS_WHOLE);
  first.addFunctionImport("missing", "halves", "missing", none, none);
  slots.forEach((name, slot) => {
    const ref = first.getFunction(name);
    const { params, results } = binaryen.getFunctionInfo(ref);
    const isEarly = first.i32.eqz(first.global.get(IS_WHOLE, i32));
    const values = binaryen.expandType(params).map((type, index) => first.local.get(index, type));
    const body = [
      first.if(isEarly, first.call("missing", [], none)),
      first.call_indirect(LINKS, first.i32.const(slot), values, params, results),
    ];
    setBody(ref, first.block(null, body, results));
    first.runPassesOnFunction(ref, ["reorder-locals"]); // which drops those of the old body
  });
}

/**
 * Leaves the unused functions, with a segment that puts them in their slots.
 * @param {binaryen.Module} rest
 * @param {Set<string>} used
 * @param {string[]} slots
 */
function keepUnused(rest, used, slots) {
  for (const { name } of exportsOf(rest)) rest.removeExport(name);
  rest.removeElementSegment("0");
  for (const { name, params, results } of functionsOf(rest)) {
    if (!used.has(name)) continue;
    rest.removeFunction(name);
    rest.addFunctionImport(name, "first", name, params, results);
  }
  rest.addTable(LINKS, slots.length, slots.length);
  rest.addTableImport(LINKS, "first", LINKS);
  rest.addActiveElementSegment(LINKS, "links", slots, rest.i32.const(0));
  rest.addMemoryImport("0", "first", "memory");
  rest.runPasses(PRUNE);
}

/**
 * All else that the rest uses is the first half's, which exports it if it didn't before.
 * @param {binaryen.Module} first
 * @param {binaryen.Module} rest
 */
function share(first, rest) {
  const known = new Map(
    exportsOf(first).map(({ kind, value, name }) => [`${kind} ${value}`, name]),
  );
  let count = 0;
  /** @type {(kind: number, inner: string, add: (inner: string, name: string) => void) => string} */
  const exported = (kind, inner, add) => {
    if (known.has(`${kind} ${inner}`)) return `${known.get(`${kind} ${inner}`)}`;
    add(inner, `#${++count}`);
    return `#${count}`;
  };
  for (const { name, params, results } of functionsOf(rest).filter(({ module }) => module)) {
    const outer = exported(binaryen.ExternalFunction, name, first.addFunctionExport);
    rest.addFunctionImport(name, "first", outer, params, results);
  }
  const globals = each(rest.getNumGlobals(), rest.getGlobalByIndex).map(binaryen.getGlobalInfo);
  for (const { name, type, mutable } of globals) {
    const outer = exported(binaryen.ExternalGlobal, name, first.addGlobalExport);
    rest.addGlobalImport(name, "first", outer, type, mutable);
  }
  const tables = each(rest.getNumTables(), rest.getTableByIndex).map(binaryen.getTableInfo);
  for (const { name } of tables) {
    rest.addTableImport(
      name,
      "first",
      exported(binaryen.ExternalTable, name, first.addTableExport),
    );
  }
  for (const { kind, value, name } of exportsOf(first)) {
    if (kind === binaryen.ExternalTag) rest.addTagImport(value, "first", name, i32, none);
  }
}

/**
 * CPython is linked in the order of its source: the bridge, the parser, the built-in types and the
 * evaluator, then the remainder of the runtime, from subinterpreters on, and then the modules.
 * @param {binaryen.Module} python
 */
function endOfLanguage(python) {
  const exported = new Map(exportsOf(python).map(({ name, value }) => [name, Number(value)]));
  const order = [
    "PyList_Append",
    "PyEval_EvalCode",
    "_PyXIData_GetNotShareableErrorType",
    "PyInit_math",
  ];
  const [types, evaluator, end, modules] = order.map((name) => exported.get(name) ?? Number.NaN);
  if (types < evaluator && evaluator < end && end < modules) return end;
  throw new Error(`CPython's functions are no longer in the order ${order.join(", ")}.`);
}

/**
 * The small functions of the language itself, such as one kind of iterator's. No profile has all
 * that games use, and they cost little more than their stubs would.
 * @param {binaryen.Module} python
 */
function smallOnes(python) {
  const end = endOfLanguage(python);
  return functionsOf(python)
    .filter(({ module, name }) => !module && Number(name) < end)
    .filter(({ body }) => binaryen.emitText(body).split("(").length < SMALL)
    .map(({ name }) => name);
}

/**
 * @param {string[]} profile
 * @param {import("./data.mjs").Table[]} tables
 */
export function split(profile, tables) {
  const [first, rest] = [readPython(), readPython()];
  const used = new Set([...profile, ...smallOnes(first)]);
  const slots = entrances(used);
  const data = partData(memoryOf(first), tables, used);
  setData(first, data.first);
  setData(rest, data.rest);
  shareIndirectCalls(first, used);
  makeStubs(first, slots);
  keepUnused(rest, used, slots);
  share(first, rest);
  first.runPasses(PRUNE);
  return { first: finish(first), rest: finish(rest) };
}
