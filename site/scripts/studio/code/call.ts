import { type Literal, literalOf } from "./literals";
import { childrenOf, type Node, nodesIn, type Parse, type Script, type Span } from "./script";

export interface Argument extends Span {
  /** Its keyword, or "**" for `**options`. */
  name?: string;
  /** The expression, without the keyword. */
  code: string;
  /** None for `*values` and the like, which are not one expression. */
  node?: Node;
  /** None unless it is a literal. */
  value?: Literal;
}

/** The source of one call. Each change gives a new call, in which all else is as it was written. */
export class Call {
  readonly script: Script;
  readonly all: Argument[] = [];
  /** Whether it has a syntax error, so that its arguments can't be told apart. */
  readonly isBroken: boolean;
  private opening: number;

  constructor(
    private parse: Parse,
    readonly source: string,
  ) {
    this.script = parse(source);
    const top = this.script.tree.topNode;
    const list = top.firstChild?.firstChild?.getChild("ArgList");
    this.isBroken = !list || nodesIn(this.script, top, (node) => node.type.isError).length > 0;
    this.opening = (list?.from ?? 0) + 1;
    const groups: Node[][] = [[]];
    for (const node of list ? childrenOf(list).slice(1, -1) : []) {
      if (node.name === ",") groups.push([]);
      else if (node.name !== "Comment") groups[groups.length - 1].push(node);
    }
    for (const group of groups) if (group.length) this.all.push(this.argumentOf(group));
  }

  get positional(): Argument[] {
    return this.all.filter(({ name }) => !name);
  }

  keyword(name: string): Argument | undefined {
    return this.all.find((each) => each.name === name);
  }

  replace({ to, code: old }: Argument, code: string): Call {
    return this.splice(to - old.length, to, code);
  }

  setKeyword(name: string, code: string): Call {
    const given = this.keyword(name);
    return given ? this.replace(given, code) : this.addAfter(this.all.at(-1), `${name}=${code}`);
  }

  addPositional(code: string): Call {
    return this.addAfter(this.positional.at(-1), code);
  }

  /** A comment beside it stays. */
  remove(argument: Argument): Call {
    const { from, to } = argument;
    const [before, after] = [this.source.slice(0, from), this.source.slice(to)];
    const [comma] = /^\s*,/.exec(after) ?? [""];
    const [indent] = /\n[ \t]*$/.exec(before) ?? [""];
    const rest = after.slice(comma.length);
    if (indent && /^ *\n/.test(rest))
      return this.splice(from - indent.length, to + comma.length, "");
    if (comma) return this.splice(from, this.source.length - rest.replace(/^ +/, "").length, "");
    return this.splice(before.replace(/, *$/, "").length, to, "");
  }

  /** On a line of its own, if its neighbour is. */
  private addAfter(previous: Argument | undefined, code: string): Call {
    const neighbour = previous ?? this.all[0];
    if (!neighbour) return this.splice(this.opening, this.opening, code);
    const [indent] = /\n[ \t]*$/.exec(this.source.slice(0, neighbour.from)) ?? [];
    const gap = indent ?? " ";
    if (!previous) return this.splice(neighbour.from, neighbour.from, `${code},${gap}`);
    const [end] = (indent && /^, *(#.*)?(?=\n)/.exec(this.source.slice(previous.to))) || [""];
    const at = previous.to + end.length;
    return this.splice(at, at, end ? `${gap}${code},` : `,${gap}${code}`);
  }

  private splice(from: number, to: number, text: string): Call {
    return new Call(this.parse, this.source.slice(0, from) + text + this.source.slice(to));
  }

  private argumentOf(nodes: Node[]): Argument {
    const { source } = this;
    const [{ from }, { to }] = [nodes[0], nodes[nodes.length - 1]];
    const isKeyword = nodes.length > 2 && source.slice(nodes[1].from, nodes[1].to) === "=";
    const starred = source.startsWith("**", from) ? "**" : undefined;
    const name = isKeyword ? source.slice(from, nodes[0].to) : starred;
    const [first, ...others] = nodes.slice(isKeyword ? 2 : 0);
    const node = others.length ? undefined : first;
    const value = node && literalOf(this.script, node);
    return { from, to, name, code: source.slice(first.from, to), node, value };
  }
}
