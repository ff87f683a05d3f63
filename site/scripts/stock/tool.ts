// The picker of the stock's pictures and sounds.

import { gunzipSync } from "fflate";
import { t } from "../page/t";
import { type Choice, picker } from "../picker/picker";
import { make } from "../player/make";
import type { Tool } from "../studio/tool";
import type { Bytes } from "../work/encoding";
import { Details, type Offer } from "./details";
import { type Catalogue, findable, type Item, titleOf } from "./item";
import { aboutFrames, adviceFor } from "./notes";
import { preview, Speaker } from "./previews";
import { pickPicture, pickSound } from "./recipes";

declare const STOCK: Catalogue;

export const stockTool: Tool = (parent, studio) => {
  const language = document.documentElement.lang;
  const details = new Details(studio);
  const speaker = new Speaker();

  function choice(item: Item, face: HTMLElement, offer: Omit<Offer, "title">): Choice {
    const title = titleOf(item, language);
    const attributes = { type: "button", class: "stock-choice", "aria-pressed": "false", title };
    const button = make("button", attributes, face, make("small", {}, title));
    button.addEventListener("click", () => {
      for (const each of choices)
        each.button.setAttribute("aria-pressed", `${each.button === button}`);
      details.offer({ title, ...offer });
      button.scrollIntoView({ block: "nearest" });
    });
    return { button, ...findable(item, STOCK.categories, language) };
  }

  const pictures = STOCK.pictures.map((item) => {
    const bytes = () => Uint8Array.from(atob(item.png), (letter) => letter.charCodeAt(0));
    const made = choice(item, preview(item), {
      about: aboutFrames(item),
      advice: (kind) => adviceFor(item, kind),
      pick: (kind, add) => pickPicture(kind, item, bytes(), add),
    });
    made.button.onclick = () => speaker.stop();
    return made;
  });

  const sounds = STOCK.sounds.map((item) => {
    const bytes = async () =>
      gunzipSync(new Uint8Array(await (await studio.fetch(item.gzipped)).arrayBuffer())) as Bytes;
    const face = make("span", { class: `stock-sound ${item.category}` });
    const seconds = item.seconds.toLocaleString(language, { maximumSignificantDigits: 2 });
    const made = choice(item, face, {
      about: t("A sound of {seconds} s.", { seconds }),
      pick: async (kind, add) => pickSound(kind, item, await bytes(), add),
    });
    made.button.onclick = () => {
      if (!face.classList.toggle("playing")) return speaker.stop();
      void studio.attempt(() => speaker.play(bytes(), () => face.classList.remove("playing")));
    };
    return made;
  });

  const categories = STOCK.categories.map((category) => titleOf(category, language));
  const choices: Choice[] = [...pictures, ...sounds];
  const element = picker(t("Stock"), categories, choices);
  element.append(details.element);
  parent.append(element);
  return { close: () => speaker.close() };
};
