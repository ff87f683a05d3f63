import { type CompletionSource, closeBrackets } from "@codemirror/autocomplete";
import { history, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import {
  Annotation,
  type ChangeSpec,
  Compartment,
  EditorState,
  type Extension,
  type StateEffect,
  type TransactionSpec,
} from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  lineNumbers,
} from "@codemirror/view";
import { t } from "../page/t";
import { MAIN, mainOf, type Texts } from "../work/files";
import { breakpoints, breakpointsIn } from "./breakpoints";
import { completion, plainSuggestions } from "./completion";
import { difference } from "./difference";
import { placeForFile } from "./file-place";
import { pythonIndentation, usualIndentation } from "./indentation";
import { wireKeyRow } from "./key-row";
import { keys, passThrough } from "./keys";
import { currentLine, errorLine } from "./line-marks";
import { part, stamp } from "./parts";
import { hangingIndent, highlighting, html } from "./theme";

/** On a phone, the tools stick to the top of the screen and the key row to its bottom. */
const CLEAR_OF_BARS = { top: 64, bottom: 56 };

const notTyped = Annotation.define<boolean>();
/** Holds all that depends on a file's name. */
const named = new Compartment();

/** The order of the tabs after the first script's. A subfolder's files come last. */
const KINDS = [/^[^/]*\.py$/, /^[^/]*\.html$/, /^[^/]*$/, /./];

/** What a later download adds to each file's editor. */
export interface Addition {
  extension: Extension;
  suggestions?: CompletionSource;
}

/** CodeMirror, with a tab and an undo history for each file. */
export class Editor {
  readonly view: EditorView;
  private additions = new Map<string, (file: string) => Addition | undefined>();
  private states = new Map<string, EditorState>();
  /** Where each file was scrolled to, as it was left. */
  private scrolls = new Map<string, StateEffect<unknown>>();
  /** The file that is shown. */
  current = MAIN;
  private tabs: HTMLElement;

  constructor(
    private element: HTMLElement,
    private onEdit: (name: string, text: string) => void,
  ) {
    this.tabs = part(element, "tabs");
    this.view = new EditorView({ parent: part(element, "editor") });
    passThrough(this.view);
    wireKeyRow(part(element, "key-row"), this.view);
  }

  get hasFocus(): boolean {
    return this.view.hasFocus;
  }

  focus(): void {
    this.view.focus();
  }

  /** Each file's state, in the order of the tabs. */
  get files(): ReadonlyMap<string, EditorState> {
    return this.states;
  }

  /** It replaces whatever was added under the same key. */
  add(key: string, addition: (file: string) => Addition | undefined): void {
    this.additions.set(key, addition);
    for (const name of this.states.keys()) {
      this.change(name, { effects: named.reconfigure(this.extensionsFor(name)) });
    }
  }

  /** Changes any file as typing in it would. */
  edit(name: string, changes: ChangeSpec): void {
    this.change(name, { changes, annotations: isolateHistory.of("full") });
    const state = this.states.get(name);
    if (state && state !== this.view.state) this.onEdit(name, state.doc.toString());
  }

  /** Shows other work, with no history. */
  open(texts: Texts): void {
    this.states.clear();
    this.scrolls.clear();
    this.update(texts);
  }

  /** Call it before `update`, so that the file keeps its cursor, its breakpoints and its undo. */
  rename(old: string, name: string): void {
    const move = <T>(map: Map<string, T>) => {
      const value = map.get(old);
      map.delete(old);
      if (value) map.set(name, value);
    };
    move(this.states);
    move(this.scrolls);
    if (this.current === old) this.current = name;
    this.change(name, { effects: named.reconfigure(this.extensionsFor(name)) });
  }

  /** Takes up changes that were not typed here. Undo takes them back. */
  update(texts: Texts): void {
    const main = mainOf(new Map(texts));
    const rank = (name: string) =>
      name === main ? -1 : KINDS.findIndex((kind) => kind.test(name));
    const sorted = texts.toSorted(([a], [b]) => rank(a) - rank(b) || a.localeCompare(b));
    const isNew = !this.states.has(this.current);
    this.states = new Map(
      sorted.map(([name, text]) => [name, this.states.get(name) ?? this.createState(name, text)]),
    );
    for (const [name, exact] of sorted) {
      const old = this.states.get(name)?.doc.toString() ?? "";
      const text = exact.replace(/\r\n?/g, "\n");
      if (old === text) continue;
      const annotations = [notTyped.of(true), isolateHistory.of("full")];
      this.change(name, { changes: difference(old, text), annotations });
    }
    this.showTabs([...this.states.keys()]);
    this.show(isNew || !this.states.has(this.current) ? main : this.current);
  }

  /** New buttons would lose the focus, and a click that has begun. */
  private showTabs(names: string[]): void {
    const shown = [...this.tabs.children].map((tab) => tab.textContent);
    if (shown.join("\0") === names.join("\0")) return;
    this.tabs.replaceChildren(
      ...names.map((name) => {
        const tab = stamp(this.element, "tab");
        tab.textContent = name;
        tab.onclick = () => this.choose(name);
        return tab;
      }),
    );
  }

  /** Shows a file that the visitor has asked for. */
  choose(name: string): void {
    this.show(name);
    this.element.dispatchEvent(new Event("choose"));
  }

  /** Shows a file, and leaves any panel that covers the code where it is. */
  show(name: string): void {
    const { view, scrolls } = this;
    const state = this.states.get(name);
    if (!state) return;
    const isOther = state !== view.state;
    if (isOther && this.states.get(this.current) === view.state) {
      scrolls.set(this.current, view.scrollSnapshot());
    }
    this.current = name;
    if (isOther) {
      view.setState(state);
      view.scrollDOM.scrollTo(0, 0);
      view.dispatch({ effects: scrolls.get(name) });
    }
    for (const tab of this.tabs.querySelectorAll("button")) {
      tab.setAttribute("aria-selected", String(tab.textContent === name));
      tab.tabIndex = tab.textContent === name ? 0 : -1;
    }
  }

  /** Puts a file's name in quotes at the cursor. False if it has no place there. */
  insertFileName(name: string): boolean {
    const place = this.current.endsWith(".py") && placeForFile(this.view.state);
    if (!place) return false;
    const { from, to } = place;
    const insert = JSON.stringify(name);
    this.view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      scrollIntoView: true,
    });
    this.focus();
    return true;
  }

  /** Marks one line, or with no arguments none. It never disturbs someone who is typing. */
  mark(file?: string, line?: number): void {
    for (const name of this.states.keys()) {
      this.change(name, { effects: errorLine.set.of(name === file ? line : undefined) });
    }
    if (!file || !line || !this.states.has(file) || this.hasFocus) return;
    this.reveal(file, line);
  }

  /** Shows where the debugger is or, with no arguments, that it has closed. */
  pointAt(file?: string, line?: number): void {
    for (const name of this.states.keys()) {
      this.change(name, { effects: currentLine.set.of(name === file ? line : undefined) });
    }
    if (file && line && this.states.has(file)) this.reveal(file, line);
  }

  get breakpoints(): [file: string, line: number][] {
    return [...this.states].flatMap(([name, state]) =>
      breakpointsIn(state).map((line): [string, number] => [name, line]),
    );
  }

  /** Only the editor scrolls, and the page stays where it is. */
  private reveal(file: string, line: number): void {
    this.scrolls.delete(file);
    this.show(file);
    const { scrollDOM } = this.view;
    const { top, height } = this.view.lineBlockAt(this.lineEnd(line));
    const { scrollTop, clientHeight } = scrollDOM;
    const isInView = top - height > scrollTop && top + 3 * height < scrollTop + clientHeight;
    if (!isInView) scrollDOM.scrollTop = top - clientHeight / 2;
  }

  goTo(file: string, line: number): void {
    if (!this.states.has(file)) return;
    this.choose(file);
    const anchor = this.lineEnd(line);
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.view.dispatch({ selection: { anchor }, effects });
    this.focus();
  }

  private lineEnd(line: number): number {
    const { doc } = this.view.state;
    return doc.line(Math.min(line, doc.lines)).to;
  }

  change(name: string, change: TransactionSpec): void {
    const state = this.states.get(name);
    if (state === this.view.state) this.view.dispatch(change);
    else if (state) this.states.set(name, state.update(change).state);
  }

  private createState(name: string, doc: string): EditorState {
    return EditorState.create({
      doc,
      extensions: [
        named.of(this.extensionsFor(name)),
        [lineNumbers(), highlightActiveLine(), highlightActiveLineGutter()],
        [history(), keys, usualIndentation, highlightSpecialChars(), highlighting, errorLine.field],
        EditorView.scrollMargins.of(() => CLEAR_OF_BARS),
        EditorView.darkTheme.of(true),
        EditorState.phrases.of({ Completions: t("Suggestions") }),
      ],
    });
  }

  private extensionsFor(name: string): Extension {
    const added = [...this.additions.values()].flatMap((addition) => addition(name) ?? []);
    const better = added.flatMap(({ suggestions }) => suggestions ?? []);
    const pythonic = [
      pythonLanguage,
      pythonIndentation,
      completion(better.length ? better : plainSuggestions),
      closeBrackets(),
      indentOnInput(),
      bracketMatching(),
      breakpoints,
      currentLine.field,
    ];
    return [
      // A suggestion may arrive after another file is shown, and needs the extension there too.
      name.endsWith(".py") ? pythonic : completion([]),
      added.map(({ extension }) => extension),
      name.endsWith(".html") ? html : [],
      /\.(py|html|md)$/.test(name) ? hangingIndent : [], // a level's rows must stay rows
      EditorView.contentAttributes.of({
        "aria-label": t("The code of {file}", { file: name }),
        "aria-describedby": part(this.element, "way-out").id,
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ state, docChanged, transactions }) => {
        this.states.set(name, state);
        if (docChanged && !transactions.some((each) => each.annotation(notTyped))) {
          this.onEdit(name, state.doc.toString());
        }
      }),
    ];
  }
}
