// The Studio button, its menu, and the panel that holds a tool in the place of the code.

import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { part } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import { Failure } from "../errors/failure";
import { type Attempt, dialog } from "../page/attempt";
import { t } from "../page/t";
import { loadScript } from "../page/updates";
import { subjectAt } from "../studio/code/subject";
import type { OpenTool } from "../studio/tool";
import type { Draft } from "../work/draft";
import { StudioProject } from "./studio-project";

const CLEAR_OF_OFFER = 120; // px

function toolAtCursor(file: string, state: EditorState): string | undefined {
  const text = { length: state.doc.length, slice: state.sliceDoc.bind(state) };
  return subjectAt(file, { text, tree: syntaxTree(state) }, state.selection.main.from)?.tool;
}

export class StudioPanel {
  private element = part(document, "studio-panel");
  private offer = part(document, "edit-this");
  private menu = dialog("studio");
  private shown?: { draft: Draft; tool: OpenTool };
  /** Counts the requests, so that one which waited for its download gives way to a later one. */
  private turn = 0;

  constructor(
    private bench: Workbench,
    private attempt: Attempt,
  ) {
    part(document, "open-studio").onclick = () => this.showMenu();
    part(this.element, "done").onclick = () => this.backToCode();
    for (const button of this.buttons) button.onclick = () => attempt(() => this.open(button));
    this.menu.addEventListener("click", ({ target }) => {
      if ((target as Element).closest(".choice")) this.menu.close();
    });
    for (const type of ["choose", "panel"]) {
      bench.element.addEventListener(type, () => this.close());
    }
    bench.element.addEventListener("change", () => {
      if (this.shown?.draft === bench.draft) void attempt(() => this.shown?.tool.refresh?.());
      else if (this.shown) this.close();
      this.showOffer();
    });
    bench.element.addEventListener("choose", () => this.showOffer());
    const extension = [
      EditorView.updateListener.of(() => this.showOffer()),
      EditorView.scrollMargins.of(() => (this.offer.hidden ? null : { bottom: CLEAR_OF_OFFER })),
    ];
    bench.editor.add("studio", () => ({ extension }));
  }

  private get buttons(): HTMLElement[] {
    return [...this.menu.querySelectorAll<HTMLElement>("[data-tool]")];
  }

  private get buttonAtCursor(): HTMLElement | undefined {
    const { current, view } = this.bench.editor;
    const tool = toolAtCursor(current, view.state);
    return this.buttons.find((button) => button.dataset.tool === tool);
  }

  /** A button in the corner of the code leads straight to the tool for what the cursor is on. */
  private showOffer(): void {
    const [offer, button] = [this.offer, this.buttonAtCursor];
    offer.hidden = !button;
    if (!button) return;
    (offer.lastChild as HTMLElement).textContent =
      button.querySelector(".if-current")?.textContent ?? "";
    offer.onclick = () => this.attempt(() => this.open(button));
  }

  private showMenu(): void {
    const current = this.buttonAtCursor;
    this.menu.showModal();
    for (const button of this.buttons) {
      const isAtCursor = button === current;
      button.setAttribute("aria-current", String(isAtCursor));
      if (isAtCursor) button.focus();
    }
  }

  private async open(button: HTMLElement): Promise<void> {
    const { bench, element } = this;
    const { tool: name = "", bundle = "", settings = "null" } = button.dataset;
    const [{ draft }, turn] = [bench, ++this.turn];
    if (!globalThis.pygamesTools?.[name]) await loadScript(bundle);
    if (draft !== bench.draft || turn !== this.turn) return;
    const start = globalThis.pygamesTools?.[name];
    if (!start) {
      throw new Failure(t("This tool did not arrive."), t("Check the connection, then try again."));
    }
    bench.element.dispatchEvent(new Event("panel"));
    bench.notice.hide();
    const opened = this.turn;
    const close = () => opened === this.turn && this.backToCode();
    const project = new StudioProject(bench, JSON.parse(settings), this.attempt, close);
    part(element, "title").textContent = part(button, "title").textContent;
    element.hidden = false;
    element.focus({ preventScroll: true });
    try {
      this.shown = { draft, tool: start(part(element, "place"), project) };
    } catch (error) {
      this.backToCode();
      throw error;
    }
    element.scrollIntoView({ block: "nearest" });
  }

  private backToCode(): void {
    const { editor } = this.bench;
    this.close();
    editor.focus();
    editor.view.dispatch({ scrollIntoView: true });
  }

  private close(): void {
    const { shown } = this;
    this.turn++;
    this.shown = undefined;
    shown?.tool.close?.();
    part(this.element, "place").replaceChildren();
    this.element.hidden = true;
  }
}
