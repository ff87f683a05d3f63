// The fields in which the teacher edits the games' titles.

import { part, stamp } from "../../editor/parts";
import { type Entry, type Naming, openEntry, ownTitle, tellsName } from "./entry";

interface Line {
  entry: Entry;
  element: HTMLElement;
  naming?: Naming;
}

export class Titles {
  private lines = new Map<string, Line>();
  private isReading = false;

  constructor(
    private readonly details: HTMLDetailsElement,
    private readonly names: HTMLInputElement,
    private readonly onTitle: (id: string, title: string) => void,
  ) {
    details.addEventListener("toggle", () => void this.read());
    names.addEventListener("change", () => this.updateAll());
  }

  /** Each has the title that is in its field now. */
  get entries(): Entry[] {
    return [...this.lines.values()].map(({ entry }) => entry);
  }

  show(entries: Entry[]): void {
    const before = this.lines;
    this.lines = new Map(
      entries.map((entry) => {
        const line = before.get(entry.id) ?? this.newLine(entry);
        // What is being typed is newer than what was stored.
        const isTyping = line.element.matches(":focus-within");
        line.entry = { ...entry, title: isTyping ? line.entry.title : entry.title };
        return [entry.id, line];
      }),
    );
    // A field that is put in again loses the focus.
    if (`${[...before.keys()]}` !== `${[...this.lines.keys()]}`) {
      const elements = [...this.lines.values()].map(({ element }) => element);
      part(this.details, "gallery-titles").replaceChildren(...elements);
    }
    this.details.hidden = !entries.length;
    this.updateAll();
    void this.read();
  }

  private newLine(entry: Entry): Line {
    const line = { entry, element: stamp(this.details, "gallery-line") };
    const field = part<HTMLInputElement>(line.element, "game-title");
    field.oninput = () => {
      const title = field.value.trim();
      line.entry.title = title;
      this.update(line);
      this.onTitle(entry.id, title);
    };
    // An empty field gets the game's own title back.
    field.onblur = () => this.update(line);
    return line;
  }

  private updateAll(): void {
    for (const line of this.lines.values()) this.update(line);
  }

  private update({ entry, element, naming }: Line): void {
    const field = part<HTMLInputElement>(element, "game-title");
    const hasNames = this.names.checked;
    part(element, "game-author").textContent = entry.student;
    field.placeholder = naming ? ownTitle(entry, naming, hasNames) : "…";
    if (!field.matches(":focus")) field.value = entry.title || (naming ? field.placeholder : "");
    const tells = !hasNames && tellsName(entry.title ?? "", naming?.names ?? [entry.student]);
    part(element, "game-warning").hidden = !tells;
  }

  /** A game's own title is in its files, which are opened only once the fields are in view. */
  private async read(): Promise<void> {
    if (this.isReading) return;
    this.isReading = true;
    while (this.details.open) {
      const line = [...this.lines.values()].find(({ naming }) => !naming);
      if (!line) break;
      // The download says why a game can't be read.
      const opened = await openEntry(line.entry).catch(() => {});
      line.naming = opened?.naming ?? { titles: [], names: [line.entry.student] };
      this.update(line);
    }
    this.isReading = false;
  }
}
