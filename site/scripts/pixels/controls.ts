// Small parts of the controls of the pixel editor and of the studio's other tools.

const SVG = "http://www.w3.org/2000/svg";

/** `drawing` is a path in a box of 24 × 24. */
export function icon(drawing: string): SVGElement {
  const svg = document.createElementNS(SVG, "svg");
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", drawing);
  return svg;
}

export const setPressed = (button: Element, isOn: boolean) =>
  button.setAttribute("aria-pressed", `${isOn}`);

/** Not `disabled`, which would drop the keyboard's focus. */
export const setUsable = (button: Element, isUsable: boolean) =>
  button.setAttribute("aria-disabled", `${!isUsable}`);

export const isUsable = (button: Element) => button.getAttribute("aria-disabled") !== "true";

export function setVariables(element: HTMLElement, variables: object): void {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

export function onUndoKeys(element: HTMLElement, act: (isRedo: boolean) => void): void {
  element.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // On a layout with no Latin letters, the key's place stands for its letter.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
    if (letter !== "Z" && letter !== "Y") return;
    event.preventDefault();
    act(letter === "Y" || event.shiftKey);
  });
}
