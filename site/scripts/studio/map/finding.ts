// Finds the maps that the cursor stands for: its own text, or whatever a TileMap's text comes from.

import { Failure } from "../../errors/failure";
import { t } from "../../page/t";
import { isScriptName } from "../../work/files";
import { quotedIn } from "../code/literals";
import {
  childrenOf,
  type Node,
  nodesIn,
  type Script,
  type Span,
  sourceOf,
  wholeText,
} from "../code/script";
import { isLevelFile, isListOfRows, mayBeMap, subjectAt } from "../code/subject";
import type { Studio } from "../tool";
import { BLOCK, type Format, listFormat, STRING, WHOLE_FILE } from "./formats";
import { blocksIn } from "./text";

export type Project = Pick<Studio, "files" | "cursor" | "script" | "parse">;

export interface Found extends Span {
  file: string;
  format: Format;
}

type Scripts = Map<string, Script>;

function inFile(project: Project, scripts: Scripts, file: string): Found[] {
  const text = wholeText(project.script(file));
  const isSplit = [...scripts.values()].some((each) => /read_levels|\\n\\n/.test(wholeText(each)));
  const blocks = isSplit ? blocksIn(text) : [];
  if (blocks.length) return blocks.map((block) => ({ file, ...block, format: BLOCK }));
  return [{ file, from: 0, to: text.length, format: isSplit ? BLOCK : WHOLE_FILE }];
}

/** The map that a node is, if it is one that can be written again. */
function inCode(project: Project, file: string, script: Script, node: Node): Found[] {
  const strings = node.name === "String" ? [node] : node.getChildren("String");
  if (!strings.every((each) => quotedIn(sourceOf(script, each)))) return [];
  const format = node.name === "String" ? STRING : listFormat(project.parse);
  return [{ file, from: node.from, to: node.to, format }];
}

/** The values that a script gives a name: by `=`, as a keyword, or in a `for`. */
function valuesOf(script: Script, name: string): Node[] {
  const isName = (node: Node) =>
    /^(Variable|Property)Name$/.test(node.name) && sourceOf(script, node) === name;
  return nodesIn(script, script.tree.topNode, isName).flatMap((node) => {
    let next = (node.name === "PropertyName" ? node.parent : node)?.nextSibling;
    if (next?.name === "TypeDef") next = next.nextSibling;
    return (next?.name === "AssignOp" || next?.name === "in") && next.nextSibling
      ? next.nextSibling
      : [];
  });
}

/** Follows the names in an expression, to every map and level file that it may come from. */
function behind(project: Project, scripts: Scripts, file: string, start: Node): Found[] {
  const found: Found[] = [];
  const seen = new Set(["self"]);
  const isNew = (name: string) => !seen.has(name) && !!seen.add(name);
  function follow(file: string, node: Node): void {
    const script = scripts.get(file) as Script;
    const source = sourceOf(script, node);
    const text = (node.name === "String" && quotedIn(source)?.value) || "";
    if (isLevelFile(text) && !text.includes("\n")) {
      const named = [...project.files.keys()].filter((each) =>
        `/${each}`.toLowerCase().endsWith(`/${text.toLowerCase()}`),
      );
      found.push(...named.filter(isNew).flatMap((each) => inFile(project, scripts, each)));
    } else if (isListOfRows(script, node) || mayBeMap(script, node) || /\S\n+\S/.test(text)) {
      found.push(...inCode(project, file, script, node));
    } else if (/^(Variable|Property)Name$/.test(node.name)) {
      if (!isNew(source)) return;
      for (const [other, each] of scripts)
        for (const value of valuesOf(each, source)) follow(other, value);
    } else if (node.name === "MemberExpression" && node.getChild("[") && node.firstChild) {
      follow(file, node.firstChild); // not the index, which only says which level it is
    } else for (const child of childrenOf(node)) follow(file, child);
  }
  follow(file, start);
  return found.filter(
    (one, at) =>
      found.findIndex((other) => other.file === one.file && other.from === one.from) === at,
  );
}

/** None if the cursor is not on a map. Throws a Failure if it is on one that can't be edited. */
export function findMaps(project: Project): Found[] {
  const { file, from } = project.cursor;
  const names = [...project.files.keys()].filter(isScriptName);
  const scripts: Scripts = new Map(names.map((name) => [name, project.script(name)]));
  const script = scripts.get(file) ?? project.script(file);
  const { tool, node } = subjectAt(file, script, from) ?? {};
  if (tool !== "map") return [];
  if (!node) return inFile(project, scripts, file);
  const list = node.getChild("ArgList");
  const keyword = list
    ?.getChildren("VariableName")
    .find((name) => sourceOf(script, name) === "text" && name.nextSibling?.name === "AssignOp");
  const first =
    list &&
    childrenOf(list)
      .slice(1, -1)
      .find(({ name }) => name !== "Comment");
  const text = list ? (keyword?.nextSibling?.nextSibling ?? first) : node;
  if (!text) return [];
  const found =
    text.name === "String"
      ? inCode(project, file, script, text)
      : behind(project, scripts, file, text);
  if (found.length) return found;
  throw new Failure(
    t("The text of this map is made by code."),
    t("To edit a map, put the cursor in its text, or open its file."),
  );
}
