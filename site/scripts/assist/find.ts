// Find and replace, in all of the project's files. CodeMirror's own panel knows of only one.

import {
  closeSearchPanel,
  openSearchPanel,
  SearchQuery,
  search,
  searchPanelOpen,
  setSearchQuery,
} from "@codemirror/search";
import { EditorView } from "@codemirror/view";
import type { Host } from "../editor/assistance";
import { part, stamp } from "../editor/parts";
import { t } from "../page/t";

interface Match {
  file: string;
  from: number;
  to: number;
}

export class Finder {
  private bar: HTMLElement;
  private wanted: HTMLInputElement;
  private replacement: HTMLInputElement;

  constructor(private host: Host) {
    const { element, editor } = host;
    this.bar = stamp(element, "find-bar");
    part(element, "editor").before(this.bar);
    this.wanted = part(this.bar, "wanted");
    this.replacement = part(this.bar, "replacement");
    // CodeMirror marks the matches only while it has a panel open.
    const extension = search({ createPanel: () => ({ dom: document.createElement("span") }) });
    editor.add("find", () => ({ extension }));
    const actions = {
      previous: () => this.go(-1),
      next: () => this.go(1),
      replace: () => this.replace(),
      "replace-all": () => this.replaceAll(),
      close: () => this.close(),
    };
    for (const [name, act] of Object.entries(actions)) part(this.bar, name).onclick = act;
    this.wanted.oninput = () => this.go(0);
    for (const option of this.bar.querySelectorAll<HTMLElement>("[aria-pressed]")) {
      option.onclick = () => {
        option.setAttribute("aria-pressed", String(!this.isOn(option)));
        this.go(0);
      };
    }
    this.bar.onkeydown = (event) => {
      if (event.key === "Escape") this.close();
      if (event.key !== "Enter" || event.isComposing) return;
      if (event.target === this.wanted) this.go(event.shiftKey ? -1 : 1);
      if (event.target === this.replacement) this.replace();
    };
    element.addEventListener("opened", () => {
      this.bar.hidden = true;
    });
    for (const type of ["edit", "change", "choose"]) {
      element.addEventListener(type, () => this.bar.hidden || queueMicrotask(() => this.show()));
    }
  }

  open(): void {
    const { state } = this.host.editor.view;
    const selected = state.sliceDoc(state.selection.main.from, state.selection.main.to);
    if (selected && !selected.includes("\n")) this.wanted.value = selected;
    this.bar.hidden = false;
    this.show();
    this.wanted.focus();
    this.wanted.select();
  }

  private close(): void {
    this.bar.hidden = true;
    for (const name of this.host.editor.files.keys()) this.mark(name);
    closeSearchPanel(this.host.editor.view);
    this.host.editor.focus();
  }

  private isOn(option: HTMLElement): boolean {
    return option.getAttribute("aria-pressed") === "true";
  }

  private get query(): SearchQuery {
    return new SearchQuery({
      search: this.bar.hidden ? "" : this.wanted.value,
      literal: true,
      caseSensitive: this.isOn(part(this.bar, "case")),
      wholeWord: this.isOn(part(this.bar, "word")),
    });
  }

  private mark(file: string): void {
    this.host.editor.change(file, { effects: setSearchQuery.of(this.query) });
  }

  private get matches(): Match[] {
    const { query } = this;
    return [...(query.valid ? this.host.editor.files : [])].flatMap(([file, state]) =>
      Array.from({ [Symbol.iterator]: () => query.getCursor(state) }, (at) => ({ file, ...at })),
    );
  }

  private isSelected = ({ file, from, to }: Match): boolean => {
    const { current, view } = this.host.editor;
    const { main } = view.state.selection;
    return file === current && from === main.from && to === main.to;
  };

  /** With a `step` of 0, a match that starts at the cursor will do. */
  private go(step: -1 | 0 | 1): void {
    const [{ editor }, { matches }] = [this.host, this];
    const order = [...editor.files.keys()];
    const { from, to } = editor.view.state.selection.main;
    const side = (match: Match, cursor: number) =>
      order.indexOf(match.file) - order.indexOf(editor.current) || match.from - cursor;
    const found =
      step < 0
        ? (matches.findLast((match) => side(match, from) < 0) ?? matches.at(-1))
        : (matches.find((match) => side(match, step ? to : from) >= 0) ?? matches[0]);
    if (found) {
      if (found.file !== editor.current) editor.choose(found.file);
      editor.view.dispatch({
        selection: { anchor: found.from, head: found.to },
        effects: EditorView.scrollIntoView(found.from, { y: "nearest", yMargin: 80 }),
      });
    }
    this.show();
  }

  private show(): void {
    const [{ editor }, { matches }] = [this.host, this];
    if (!searchPanelOpen(editor.view.state)) openSearchPanel(editor.view);
    this.mark(editor.current);
    const [number, count] = [matches.findIndex(this.isSelected) + 1, matches.length];
    const files = new Set(matches.map(({ file }) => file)).size;
    const news = [
      number ? t("{number} of {count}", { number, count }) : t("Found: {count}", { count }),
      files > 1 ? t("Files: {count}", { count: files }) : "",
    ];
    part(this.bar, "count").textContent = this.wanted.value && news.filter(Boolean).join(" · ");
  }

  private replace(): void {
    const { editor } = this.host;
    const match = this.matches.find(this.isSelected);
    if (match) {
      const insert = this.replacement.value;
      editor.edit(match.file, { from: match.from, to: match.to, insert });
      editor.view.dispatch({ selection: { anchor: match.from + insert.length } });
    }
    this.go(0);
  }

  private replaceAll(): void {
    const [{ editor, notice }, { matches }] = [this.host, this];
    if (!matches.length) return;
    const files = [...new Set(matches.map(({ file }) => file))];
    const undoing = files.map((file) => {
      const before = editor.files.get(file);
      const changes = before?.changes(
        matches.flatMap((each) =>
          each.file === file ? { ...each, insert: this.replacement.value } : [],
        ),
      );
      editor.edit(file, changes ?? []);
      return {
        file,
        after: editor.files.get(file)?.doc,
        changes: before && changes?.invert(before.doc),
      };
    });
    const undo = () => {
      if (undoing.some(({ file, after }) => editor.files.get(file)?.doc !== after)) {
        return notice.show(t("The code has changed since. Press Ctrl+Z in each file to go back."));
      }
      for (const { file, changes } of undoing) editor.edit(file, changes ?? []);
    };
    const text = t("Replaced: {count}, in {files}.", {
      count: matches.length,
      files: files.join(", "),
    });
    notice.show(text, { offers: { [t("Undo")]: undo } });
  }
}
