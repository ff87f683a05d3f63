// Sends every call through a function pointer to one small function for each signature.
//
// Where such a call has had only a few targets, V8 optimises on the guess that it has no others.
// A wrong guess throws the whole caller back to baseline code. For the interpreter's loop that
// happens up to ten times, each followed by a compilation of 0.2 s, and a loop that is running
// never gets the optimised code again. A shared call has many targets, so V8 makes no guess.

import binaryen from "binaryen";
import { functionsOf, setBody } from "./module.mjs";

// The fields of binaryen's expressions that hold others.
const ONE = "body condition dest ifFalse ifTrue left ptr right size source target value".split(" ");
const MANY = ["catchBodies", "children", "operands"];
const { ConstId, LocalGetId, NopId, PopId, RefNullId, UnreachableId } = binaryen;
const LEAVES = [ConstId, LocalGetId, NopId, PopId, RefNullId, UnreachableId];

/** @type {(expression: number) => any} It gives the fields as properties. The types lack it. */
const fieldsOf = Reflect.get(binaryen, "Expression");

/**
 * @param {number} expression
 * @param {(call: any) => number} replace
 * @returns {number}
 */
function withCallsReplaced(expression, replace) {
  const id = binaryen.getExpressionId(expression);
  if (LEAVES.includes(id)) return expression;
  const node = fieldsOf(expression);
  for (const field of ONE) {
    const child = node[field];
    if (child && typeof child === "number") node[field] = withCallsReplaced(child, replace);
  }
  for (const field of MANY) {
    /** @type {number[] | undefined} */
    const children = node[field];
    if (children) node[field] = children.map((child) => withCallsReplaced(child, replace));
  }
  return id === binaryen.CallIndirectId ? replace(node) : expression;
}

/**
 * @param {binaryen.Module} module
 * @param {Set<string>} callers
 */
export function shareIndirectCalls(module, callers) {
  const { i32, expandType, createType } = binaryen;
  /** @param {{table: string, target: number, operands: number[], params: number, results: number}} call */
  const replace = ({ table, target, operands, params, results }) => {
    const name = `indirect ${table} ${params} ${results}`;
    if (!module.getFunction(name)) {
      const types = [...expandType(params), i32];
      const values = types.map((type, index) => module.local.get(index, type));
      const body = module.call_indirect(table, values.pop() ?? 0, values, params, results);
      module.addFunction(name, createType(types), results, [], body);
    }
    return module.call(name, [...operands, target], results);
  };
  for (const { ref, name, body } of functionsOf(module)) {
    if (body && callers.has(name)) setBody(ref, withCallsReplaced(body, replace));
  }
}
