// The bar under the grid: what is selected, and then the code that uses it.

import type { Kind } from "../loader/format";
import { singlePress } from "../page/attempt";
import { t } from "../page/t";
import { codeBeforeCursor } from "../picker/before-cursor";
import { make } from "../player/make";
import { nameInCode } from "../playground/usage";
import type { Studio } from "../studio/tool";
import type { Add, Use } from "./recipes";

export interface Offer {
  title: string;
  about: string;
  /** Where the code goes, if that is not plain. */
  advice?(kind: Kind): string;
  pick(kind: Kind, add: Add): Promise<Use>;
}

const button = (text: string, look = "") =>
  make("button", { type: "button", class: `button ${look}` }, text);

export class Details {
  readonly element = make(
    "div",
    { class: "stock-details" },
    make("p", {}, t("Pick a picture or a sound. They are all free to use in any game.")),
  );

  constructor(private studio: Studio) {}

  offer(offer: Offer): void {
    const add = button(t("Add to the project"), "primary");
    const about = make("p", {}, make("b", {}, offer.title), offer.about);
    add.onclick = singlePress(async () => {
      add.setAttribute("aria-disabled", "true");
      await this.studio.attempt(() => this.add(offer, about));
      add.removeAttribute("aria-disabled");
    });
    this.element.replaceChildren(about, add);
  }

  private async add(offer: Offer, about: HTMLElement): Promise<void> {
    const { studio } = this;
    const start = await studio.start();
    const paths: string[] = [];
    const { lines, value } = await offer.pick(start.kind, async (name, content) => {
      const path = await studio.addFile(name, content);
      paths.push(path);
      return nameInCode(path, start);
    });
    const names = paths.length > 1 ? `${paths[0]} … ${paths.at(-1)}` : paths[0];
    // Something else has been selected meanwhile, or the picker has closed.
    if (!about.isConnected) return studio.tell(t("Added {names}.", { names }));

    const news = `${t("Added {names}.", { names })} ${offer.advice?.(start.kind) ?? ""}`;
    const code = make(
      "pre",
      { id: "stock-code", translate: "no", tabindex: "0" },
      lines.join("\n"),
    );
    const copy = button(t("Copy"));
    copy.dataset.copies = code.id;
    const buttons = [copy];
    if (value?.after.test(codeBeforeCursor(studio))) {
      buttons.unshift(button(t("Put in the code"), "primary"));
      buttons[0].onclick = () => {
        if (studio.putValue(value.code, value.imports)) {
          studio.close();
          studio.rerun();
        } else studio.tell(t("It does not fit at the cursor. Copy the code instead."));
      };
    }
    const status = make("p", { role: "status" });
    this.element.replaceChildren(make("p", { id: "stock-news" }, news), code, ...buttons, status);
    buttons[0].setAttribute("aria-describedby", `stock-news ${code.id}`);
    buttons[0].focus();
  }
}
