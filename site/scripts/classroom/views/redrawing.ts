// The page is drawn again at every change. What has not changed keeps its elements and its focus.

const shown = new WeakMap<Element, string>();

/** Fills `element` unless it already shows this `state`. */
export function fill(
  element: Element,
  state: unknown,
  children: () => (Node | string | false | undefined)[],
): void {
  const key = JSON.stringify(state);
  if (shown.get(element) === key) return;
  shown.set(element, key);
  const controls = () => [...element.querySelectorAll<HTMLElement>("button, input, select")];
  const focused = controls().indexOf(document.activeElement as HTMLElement);
  element.replaceChildren(...children().filter((child): child is Node | string => !!child));
  if (focused >= 0) (controls()[focused] ?? controls().at(-1))?.focus({ preventScroll: true });
}

/** A live region would read the same words aloud again. */
export function say(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function button(
  label: string,
  kind: string,
  onPress: (event: MouseEvent) => unknown,
): HTMLButtonElement {
  const element = Object.assign(document.createElement("button"), { type: "button" });
  element.className = kind;
  element.textContent = label;
  element.onclick = onPress;
  return element;
}
