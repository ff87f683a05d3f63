// The two ways in which a visitor gives a page some files.

type Taker = (files: File[]) => unknown;

/** `button` asks for a script, a zip or a teacher's feedback. */
export function wirePicker(button: HTMLElement, take: Taker, signal?: AbortSignal): void {
  const picker = Object.assign(document.createElement("input"), {
    type: "file",
    accept: ".py,.zip,.html",
    hidden: true,
  });
  document.body.append(picker);
  signal?.addEventListener("abort", () => picker.remove());
  button.onclick = () => picker.click();
  onPick(picker, take);
}

export function onPick(picker: HTMLInputElement, take: Taker): void {
  picker.onchange = () => {
    const files = [...(picker.files ?? [])];
    picker.value = ""; // or the same file could not be picked twice
    if (files.length) take(files);
  };
}

/** Takes a drop anywhere on the page, until `signal` ends that. `label` shows during the drag. */
export function wireDrop(label: string, take: Taker, signal?: AbortSignal): void {
  // It covers the game's frame, which would take the drop itself.
  const target = document.body.appendChild(document.createElement("div"));
  Object.assign(target, { className: "drop-target", textContent: label, hidden: true });
  const drop = (event: DragEvent) => {
    target.hidden = true;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    // Captured and stopped, or CodeMirror would paste a file's bytes as text.
    event.preventDefault();
    event.stopPropagation();
    take(files);
  };
  const drag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.hidden = false;
  };
  const dragOverGame = () => {
    target.hidden = !!document.querySelector(".workbench.alone");
  };
  addEventListener("drop", drop, { capture: true, signal });
  addEventListener("dragover", drag, { signal });
  addEventListener("filedrag", dragOverGame, { signal });
  signal?.addEventListener("abort", () => target.remove());
  target.ondragleave = target.onpointermove = () => {
    target.hidden = true;
  };
}
