// The emoji picker.

import type { Remote } from "../loader/format";
import { t } from "../page/t";
import { picker } from "../picker/picker";
import { label, make } from "../player/make";
import type { Tool } from "../studio/tool";
import { insertEmoji } from "./insert";

/** One language's list, as tools/assets/emoji.mjs writes it. */
export type EmojiList = [
  category: string,
  members: [emoji: string, name: string, keywords: string, english?: string][],
][];

declare const EMOJI_LISTS: Record<string, Remote>;

export const emojiTool: Tool = (parent, studio) => {
  const place = parent.appendChild(make("p", { role: "status" }, t("Loading…")));
  void studio.attempt(async () => {
    const remote = EMOJI_LISTS[document.documentElement.lang] ?? EMOJI_LISTS.en;
    const blob = await studio.fetch(remote).catch((error) => {
      studio.close();
      throw error;
    });
    const list: EmojiList = JSON.parse(await blob.text());
    const choices = list.flatMap(([category, members]) =>
      members.map(([emoji, name, keywords, english = ""]) => {
        const button = make("button", { type: "button", class: "emoji-choice" }, emoji);
        label(button, name);
        button.onclick = () =>
          studio.attempt(() => {
            insertEmoji(studio, emoji);
            studio.close();
            studio.rerun();
          });
        return { category, button, phrases: [[name, emoji], [keywords]], foreign: [english] };
      }),
    );
    const categories = list.map(([category]) => category);
    place.replaceWith(picker(t("Emoji"), categories, choices));
    parent.scrollIntoView({ block: "nearest" });
  });
  return {};
};
