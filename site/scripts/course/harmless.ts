// Whether the next lesson may run in the Python that some code has run in. A run undoes what it has
// done to its own modules, its folder and the kit's classes, but not what it has done to Python's.
// A wrong "no" costs only the start of a new Python, so every doubt is one.

import { pythonLanguage } from "@codemirror/lang-python";

/** No call into these leaves anything that the next run meets. */
const PLAIN_MODULES =
  /^(pygames|turtle|math|random|time|string|abc|functools|itertools|collections|dataclasses|enum|typing|json|csv)$/;
/** Each of these reaches a module without naming it. */
const REFLECTION =
  /^(setattr|delattr|getattr|vars|globals|locals|exec|eval|__(?!(init|name|str|repr|eq|lt|len|add)__)\w+__)$/;
const OUTSIDE_THE_FOLDER = /^\w*["']+(\/\w|\.\.\/)/;

/** `scripts` has each one's file name and source. Lines of the shell have no name. */
export function isHarmless(scripts: [name: string, source: string][]): boolean {
  const own = scripts.map(([name]) => name.replace(/\.py$/, ""));
  const trees = scripts.map(([, source]) => [source, pythonLanguage.parser.parse(source)] as const);
  const [modules, members] = [new Set<string>(), new Set<string>()];
  /** Each name that is used other than to read an attribute, and each whose attribute is set. */
  const [passed, changed] = [new Set<string>(), new Set<string>()];
  let isDoubtful = false;
  for (const [source, tree] of trees) {
    tree.iterate({
      enter({ name: type, from, to, node }) {
        const text = source.slice(from, to);
        if (type === "ImportStatement") {
          const [, origin, list] = /^(?:from\s+(\S+)\s+)?import\b(.*)/s.exec(text) ?? ["", "?", ""];
          for (const each of list.replace(/#.*|[()\\]/g, "").split(",")) {
            const [name, , alias = name] = each.trim().split(/\s+/);
            const module = origin ?? name;
            isDoubtful ||= !(PLAIN_MODULES.test(module) || own.includes(module)) || name[0] === "_";
            (origin ? members : modules).add(alias);
          }
          return false;
        }
        if (type.endsWith("String")) isDoubtful ||= OUTSIDE_THE_FOLDER.test(text);
        else if (type.endsWith("Name")) isDoubtful ||= REFLECTION.test(text);
        if (type !== "VariableName") return true;
        let whole = node;
        while (whole.parent?.name === "MemberExpression" && whole.parent.from === from) {
          whole = whole.parent;
        }
        const use = source.slice(from, whole.to);
        const isWhole = whole === node;
        // A class that is given another name could be changed through that.
        const isRenamed =
          whole.prevSibling?.name === "AssignOp" && /(^|\.)[A-Z][a-z]\w*$/.test(use);
        if (isWhole) passed.add(text);
        if (isRenamed || (!isWhole && isTarget(whole)) || use.includes("._")) changed.add(text);
        return true;
      },
    });
  }
  const isImported = (name: string) =>
    modules.has(name) || members.has(name) || (members.has("*") && /^[A-Z]/.test(name));
  return !isDoubtful && ![...changed].some(isImported) && ![...passed].some((n) => modules.has(n));
}

type Node = ReturnType<typeof pythonLanguage.parser.parse>["topNode"];

/** Whether it is deleted, follows `as`, or comes before an assignment's `=` or a loop's `in`. */
function isTarget({ parent, prevSibling, to }: Node): boolean {
  if (!parent) return false;
  if (/^(Tuple|Array|Parenthesized)Expression$/.test(parent.name)) return isTarget(parent);
  const signs = ["AssignOp", "UpdateOp", "in"].flatMap((type) => parent.getChildren(type));
  const isBeforeSign = parent.name.endsWith("Statement") && signs.some(({ from }) => from >= to);
  return isBeforeSign || parent.name === "DeleteStatement" || prevSibling?.name === "as";
}
