// The ways in which a map is written down. Each keeps the indentation and the quotes that it finds.

import { type Quoted, quotedIn } from "../code/literals";
import { childrenOf, type Parse, sourceOf } from "../code/script";
import { padded, plain, type Rows, rowsIn, withRows } from "./text";

export interface Format {
  read(source: string): Rows;
  write(source: string, rows: Rows): string;
}

export const WHOLE_FILE: Format = {
  read: (source) => rowsIn(source, true),
  write: (source, rows) => withRows(source, true, rows),
};

/** One of the levels of a file, which a blank line would end. */
export const BLOCK: Format = {
  ...WHOLE_FILE,
  read: (source) => rowsIn(source, true).filter((row) => row.trim()),
};

/** The same kind of string, with another value. */
function requoted({ prefix, quote, body, value: old }: Quoted, value: string): string {
  const [mark] = quote;
  const isLong = quote.length > 1;
  const endsEarly = isLong
    ? new RegExp(`${mark}(?=${mark}{2}|${mark}?$)`, "g")
    : new RegExp(mark, "g");
  const escaped = value.replaceAll("\\", "\\\\").replace(endsEarly, "\\$&");
  const canBeRaw =
    !value.match(endsEarly) && !value.endsWith("\\") && (isLong || !value.includes("\n"));
  if (/r/i.test(prefix) && canBeRaw) return prefix + quote + value + quote;
  const hasLines = isLong && (body.includes("\n") || !old.includes("\n"));
  const opening = body.startsWith("\\\n") && !prefix ? "\\\n" : "";
  const inside = opening + (hasLines ? escaped : escaped.replaceAll("\n", "\\n"));
  return prefix.replace(/r/i, "") + quote + inside + quote;
}

/** Its source must be one that `quotedIn` reads. */
export const STRING: Format = {
  read: (source) => rowsIn((quotedIn(source) as Quoted).value, false),
  write(source, rows) {
    const quoted = quotedIn(source) as Quoted;
    return requoted(quoted, withRows(quoted.value, false, rows));
  },
};

/** A list with a string for each row. What is between the strings, such as a comment, stays. */
export function listFormat(parse: Parse): Format {
  function itemsOf(source: string) {
    const script = parse(source);
    const list = script.tree.topNode.firstChild?.firstChild;
    return (list ? childrenOf(list) : [])
      .filter(({ name }) => name === "String")
      .map((node) => ({ node, quoted: quotedIn(sourceOf(script, node)) as Quoted }));
  }
  return {
    read: (source) => padded(itemsOf(source).map(({ quoted }) => plain(quoted.value))),
    write(source, rows) {
      const items = itemsOf(source);
      const last = items[items.length - 1];
      const [gap] = /\n[ \t]*$/.exec(source.slice(0, last.node.from)) ?? [" "];
      const added = rows.slice(items.length).map((row) => `,${gap}${requoted(last.quoted, row)}`);
      let changed = source.slice(0, last.node.to) + added.join("") + source.slice(last.node.to);
      for (const [at, { node, quoted }] of [...items.entries()].reverse()) {
        const [before, after] = [changed.slice(0, node.from), changed.slice(node.to)];
        if (at >= rows.length) {
          const rest = after.replace(/^,/, "");
          changed = (/^ *#/.test(rest) ? before : before.trimEnd()) + rest;
        } else if (plain(quoted.value) !== rows[at]) {
          changed = before + requoted(quoted, rows[at]) + after;
        }
      }
      return changed;
    },
  };
}
