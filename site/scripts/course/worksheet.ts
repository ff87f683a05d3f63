import type { Workbench } from "../editor/workbench";
import { textsOf } from "../work/files";

/** An editor draws only the lines in view, so paper gets a listing of the code as it stands. */
export function wireWorksheet(bench: Workbench, signal: AbortSignal): void {
  document.getElementById("print")?.addEventListener("click", () => print());
  const fill = () => {
    const texts = new Map(textsOf(bench.files));
    for (const list of document.querySelectorAll<HTMLElement>("#worksheet-code ol")) {
      const lines = texts.get(list.dataset.file ?? "")?.trimEnd();
      if (lines !== undefined) list.replaceChildren(...lines.split("\n").map(item));
    }
  };
  addEventListener("beforeprint", fill, { signal });
}

const item = (textContent: string) => Object.assign(document.createElement("li"), { textContent });
