import { autocompletion, type Completion, type CompletionSource } from "@codemirror/autocomplete";
import { globalCompletion, localCompletionSource } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import type { Files } from "../loader/format";
import { BEFORE_A_FILE } from "./file-place";

const KIT = /\b(from|import) pygames\b(?!\.)/;

/** The kit's names, which the site's builder reads from the kit itself. */
export interface Names {
  top: Completion[];
  /** By class. */
  members: Record<string, Completion[]>;
  /** By class. */
  hooks: Record<string, Completion[]>;
  actions: string[];
}

// What a variable with this name nearly always holds. Any other is taken for a sprite.
const USUAL: Record<string, string> = {
  game: "Game",
  scene: "Scene",
  input: "Input",
  pointer: "Pointer",
  camera: "Camera",
  screen: "Screen",
};

/** The kit's class that the code at the end of `code` is a part of. */
function enclosingClass(code: string, names: Names): string | undefined {
  const head = code.match(/^[^\s#].*/gm)?.at(-1) ?? "";
  if (!head.startsWith("class ")) return undefined;
  const classes = [...code.matchAll(/^class (\w+)\(\s*(?:pygames\.)?(\w+)/gm)];
  let kind = /\w+/.exec(head.slice("class ".length))?.[0] ?? "";
  // A class comes after its base, so going upwards follows a line of descent.
  for (const [, name, base] of classes.reverse()) if (name === kind) kind = base;
  return Object.hasOwn(names.hooks, kind) ? kind : "Sprite";
}

function classOf(variable: string, code: string, names: Names): string | undefined {
  if (variable === "self") return enclosingClass(code, names);
  if (new RegExp(`^import .*\\b${variable}\\b`, "m").test(code)) return undefined;
  const made = new RegExp(`\\b${variable} *= *(?:[\\w.]+\\.add\\()?(\\w+)\\(`).exec(code)?.[1];
  if (made && Object.hasOwn(names.members, made)) return made;
  return Object.hasOwn(USUAL, variable) ? USUAL[variable] : "Sprite";
}

function kitCompletion(getNames: () => Promise<Names>, files: () => Files): CompletionSource {
  const fileNames = () => [...files().keys()].filter((name) => !/\.(py|html|md)$/.test(name));
  return async (context) => {
    if (![...files().values()].some((text) => typeof text === "string" && KIT.test(text)))
      return null; // a turtle has no use for a sprite's names
    const names = await getNames().catch(() => undefined); // typing goes on with no network
    if (!names) return null;
    const code = context.state.sliceDoc(0, context.pos);
    const line = code.slice(code.lastIndexOf("\n") + 1);
    const offer = (typed: string, options: Completion[] = []) => ({
      from: context.pos - typed.length,
      options,
      validFor: /^\w*$/,
    });
    const node = syntaxTree(context.state).resolveInner(context.pos, -1).name;
    if (node === "Comment" || node === "FormatString") return null;
    if (node === "String") {
      const [, before = "", typed = ""] = /^(.*)["']([^"']*)$/.exec(line) ?? [];
      const isAction = /(held\(|pressed\(|(action|direction) *== *)$/.test(before);
      const isFile = BEFORE_A_FILE.test(before);
      const labels = isAction ? names.actions : isFile ? fileNames() : [];
      return offer(
        typed,
        labels.map((label) => ({ label })),
      );
    }
    const hook = /^\s*def (\w*)$/.exec(line);
    if (hook) {
      const owner = /^\s/.test(line) ? enclosingClass(code, names) : undefined;
      const options = names.hooks[owner ?? "Game"].map(({ label, detail = "()" }) => {
        const parameters = [owner && "self", detail.slice(1, -1)].filter(Boolean).join(", ");
        return { label, detail, apply: `${label}(${parameters}):` };
      });
      return offer(hook[1], options);
    }
    const member = /\b([A-Za-z_]\w*)\.(\w*)$/.exec(line);
    if (member) {
      return offer(member[2], names.members[classOf(member[1], code, names) ?? ""]);
    }
    const word = /(?<![\w.])[A-Za-z_]\w*$/.exec(line)?.[0] ?? "";
    return word || context.explicit ? offer(word, names.top) : null;
  };
}

/** `source`, but silent where the line up to the cursor matches `unless`. */
function only(source: CompletionSource, unless: RegExp): CompletionSource {
  return (context) => {
    const { state, pos } = context;
    return unless.test(state.sliceDoc(state.doc.lineAt(pos).from, pos)) ? null : source(context);
  };
}

/** The kit's names, the script's own, and Python's. */
export function completion(getNames: () => Promise<Names>, files: () => Files) {
  // A name that is being made up, or that an import brings, is none of those that exist here.
  const isNew = /(?:\b(def|class|as) \w*|^\s*(import .*|from \S*|from .* import .*))$/;
  const isOfAnotherModule = /^\s*(import .*|from \S*|from (?!pygames\b).* import .*)$/;
  const override = [
    only(kitCompletion(getNames, files), isOfAnotherModule),
    only(localCompletionSource, isNew),
    only(globalCompletion, isNew),
  ];
  return autocompletion({
    override,
    icons: false,
    defaultKeymap: false,
    filterStrict: true,
    // No list knows every valid name, so Enter takes only a suggestion that someone has chosen.
    selectOnOpen: false,
  });
}
