import { part, stamp } from "./parts";

/** What the visitor may do about some news, by the label of its button. */
export type Offers = Record<string, () => unknown>;

/** A line of news, which stays until it is closed or replaced. */
export class Notice {
  constructor(private element: HTMLElement) {
    part(element, "close").onclick = () => this.hide();
  }

  show(text: string, { isBad = false, offers = {} }: { isBad?: boolean; offers?: Offers } = {}) {
    const box = part(this.element, "box");
    const isRepeat = !box.hidden && part(box, "text").textContent === text;
    box.hidden = false;
    box.classList.toggle("bad", isBad);
    part(box, "text").textContent = text;
    const buttons = Object.entries(offers).map(([label, act]) => {
      const button = stamp(this.element, "offer");
      button.textContent = label;
      button.onclick = () => {
        this.hide();
        act();
      };
      return button;
    });
    part(box, "offers").replaceChildren(...buttons);
    if (!isRepeat) box.scrollIntoView({ block: "nearest" });
  }

  hide(): void {
    part(this.element, "box").hidden = true;
    part(this.element, "text").textContent = "";
  }
}
