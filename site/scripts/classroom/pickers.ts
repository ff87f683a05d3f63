// The places that take files. What is dropped outside all of them goes to the last.

import { part } from "../editor/parts";
import { type Item, itemOf, itemsIn } from "../project/items";

type Take = (items: Promise<Item[]>) => void;

async function dropped({ items }: DataTransfer): Promise<Item[]> {
  const lists = [...items]
    .filter(({ kind }) => kind === "file")
    .map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? itemsIn(entry) : [itemOf(item.getAsFile() as File)];
    });
  return (await Promise.all(lists)).flat();
}

export function wirePickers(zones: [HTMLElement, Take][]): void {
  for (const [zone, take] of zones) {
    const picker = zone.querySelector("input[type=file]") as HTMLInputElement;
    part(zone, "pick").onclick = () => picker.click();
    picker.onchange = () => {
      const items = [...(picker.files ?? [])].map((file) => itemOf(file));
      picker.value = ""; // or the same file could not be picked twice
      if (items.length) take(Promise.resolve(items));
    };
  }
  const follow = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [target, take] =
      zones.find(([zone]) => zone.contains(event.target as Node)) ?? zones[zones.length - 1];
    for (const [zone] of zones)
      zone.classList.toggle("over", zone === target && event.type === "dragover");
    if (event.type === "drop") take(dropped(event.dataTransfer));
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, follow);
}
