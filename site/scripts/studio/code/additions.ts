// Where new imports and constants go in a script.

import { type Change, childrenOf, type Node, type Script, sourceOf, wholeText } from "./script";

const insertion = (at: number, insert: string): Change => ({ from: at, to: at, insert });

const isDocstring = (node: Node) =>
  node.name === "ExpressionStatement" && node.firstChild?.name === "String";

/** The end of the line of the last import at the top, or else of the docstring. 0 with neither. */
function endOfImports(script: Script): number {
  let end = 0;
  for (const node of childrenOf(script.tree.topNode)) {
    if (node.name === "ImportStatement" || (!end && isDocstring(node))) end = node.to;
    else if (node.name !== "Comment") break;
  }
  return end && `${wholeText(script)}\n`.indexOf("\n", end);
}

/** The changes that import these names from pygames, in alphabetical order if the others are. */
export function importing(script: Script, names: string[]): Change[] {
  const lists = childrenOf(script.tree.topNode)
    .filter((node) => node.name === "ImportStatement")
    .filter((node) => /^from\s+pygames\s+import\b/.test(sourceOf(script, node)))
    .map((node) => childrenOf(node).slice(3));
  if (lists.flat().some((node) => sourceOf(script, node) === "*")) return [];
  const isName = (node: Node) => node.name === "VariableName";
  const known = lists.flat().filter((node) => isName(node) && node.nextSibling?.name !== "as");
  const missing = [...new Set(names)]
    .filter((name) => !known.some((node) => sourceOf(script, node) === name))
    .sort();
  if (!missing.length) return [];
  const listed = lists[0]?.filter(isName) ?? [];
  if (!listed.length) {
    const [at, line] = [endOfImports(script), `from pygames import ${missing.join(", ")}`];
    return [insertion(at, at ? `\n${line}` : `${line}\n`)];
  }
  return missing.map((name) => {
    const next = listed.find(
      (node) => node.prevSibling?.name !== "as" && sourceOf(script, node) > name,
    );
    const { from, to } = next ?? listed[listed.length - 1];
    const gap = /\n[ \t]*$/.exec(script.text.slice(0, from))?.[0] ?? " ";
    return next ? insertion(from, `${name},${gap}`) : insertion(to, `,${gap}${name}`);
  });
}

/** `name`, or `name_2` if the script has that word already. */
export function freeWord(script: Script, name: string): string {
  const words = new Set(wholeText(script).match(/[\p{L}\p{N}_]+/gu));
  let free = name;
  for (let number = 2; words.has(free); number++) free = `${name}_${number}`;
  return free;
}

/** The change that adds a statement below the imports, with a blank line on each side. */
export function belowImports(script: Script, statement: string): Change {
  const at = endOfImports(script);
  const rest = wholeText(script).slice(at);
  if (!at) return insertion(0, `\n${statement}\n${/^(\n|$)/.test(rest) ? "" : "\n"}`);
  return insertion(at, `\n\n${statement}${/^\n./.test(rest) ? "\n" : ""}`);
}

/** The statement `game = Game(…)`, or the body of `setup` in a game's class. */
function setupOf(script: Script): Node | undefined {
  const starting = (nodes: Node[], pattern: RegExp) =>
    nodes.find((node) => pattern.test(sourceOf(script, node)));
  const top = childrenOf(script.tree.topNode);
  const body = starting(top, /^class \w+\((pygames\.)?Game\)/)?.getChild("Body");
  const setup = body && starting(childrenOf(body), /^(async )?def setup\(self\)/);
  return body ? (setup?.getChild("Body") ?? body) : starting(top, /^\w+ *= *(pygames\.)?Game\(/);
}

/** What the code that sets a game up calls it. */
export function gameIn(script: Script): string {
  const setup = setupOf(script);
  if (setup?.name === "Body") return "self";
  return setup?.firstChild ? sourceOf(script, setup.firstChild) : "game";
}

/** The change that adds a statement to the setting up of the game. None if it has no plain place. */
export function setupPlace(script: Script, statement: string): Change | undefined {
  const setup = setupOf(script);
  const isInSetup = setup?.parent?.name === "FunctionDefinition";
  if (!setup || (setup.name === "Body" && !isInSetup)) return undefined;
  const text = `${wholeText(script)}\n`;
  if (!isInSetup) return insertion(text.indexOf("\n", setup.to), `\n${statement}`);
  const first = childrenOf(setup).find(
    (node) => /Statement$/.test(node.name) && !isDocstring(node),
  );
  const [indent] = (first && /\n[ \t]*$/.exec(text.slice(0, first.from))) || [];
  return first && indent ? insertion(first.from, statement + indent) : undefined;
}
