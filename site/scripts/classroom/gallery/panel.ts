// The class page's controls for the gallery, which templates/classroom/gallery-panel.html holds.

import { part } from "../../editor/parts";
import { Failure } from "../../errors/failure";
import { t } from "../../page/t";
import { make } from "../../player/make";
import { listed, type Python } from "../../project/reader";
import { fileName } from "../../work/files";
import { saveAs } from "../../work/save-as";
import type { Store } from "../settings";
import type { Entry } from "./entry";
import { type Contents, packGallery } from "./site";
import { Titles } from "./titles";

const find = <Kind extends Element = HTMLElement>(name: string) => part<Kind>(document, name);

const explain = (error: unknown) =>
  error instanceof Failure ? `${error.message} ${error.hint}`.trim() : `${error}`;

function tell(news: string): void {
  find("gallery-news").textContent = news;
}

function showContents(contents: Contents[]): void {
  const rows = contents
    .toSorted((a, b) => Number(!a.failure) - Number(!b.failure) || a.name.localeCompare(b.name))
    .map(({ name, published, leftOut, failure }) =>
      make(
        "li",
        {},
        make("b", { translate: "no" }, name),
        make(
          "p",
          {},
          failure
            ? t("Not in the gallery. {reason}", { reason: explain(failure) })
            : t("Published: {names}.", { names: published.join(", ") }),
        ),
        leftOut.length > 0 &&
          make("p", { class: "muted" }, t("Left out: {names}.", { names: listed(leftOut) })),
      ),
    );
  find("gallery-contents").replaceChildren(...rows);
}

export class GalleryPanel {
  private readonly titles: Titles;
  private readonly button = find<HTMLButtonElement>("gallery-button");
  private readonly names = find<HTMLInputElement>("names");
  private isPacking = false;

  /** `onTitle` hears each edit of an entry's title. An empty one means the game's own. */
  constructor(
    private readonly store: Store,
    private readonly python: Python,
    onTitle: (id: string, title: string) => void,
  ) {
    this.titles = new Titles(find("gallery-editing"), this.names, onTitle);
    this.button.onclick = () => void this.save();
  }

  /** May be called at any change. With no entries, there is nothing to download. */
  show(entries: Entry[]): void {
    const ids = (each: Entry[]) => `${each.map(({ id }) => id)}`;
    if (!this.isPacking && ids(entries) !== ids(this.titles.entries)) {
      tell("");
      showContents([]);
    }
    this.titles.show(entries);
    this.setPacking(this.isPacking);
  }

  private setPacking(isPacking: boolean): void {
    this.isPacking = isPacking;
    this.button.disabled = isPacking || !this.titles.entries.length;
  }

  private async save(): Promise<void> {
    const title = find<HTMLInputElement>("gallery-title").value.trim() || t("Our games");
    this.setPacking(true);
    try {
      const { file, contents } = await packGallery(
        this.store,
        this.python,
        this.titles.entries,
        { title, hasNames: this.names.checked },
        (done) => tell(t("Packing game {number}…", { number: done + 1 })),
      );
      showContents(contents);
      if (!file) throw new Failure(t("None of the hand-ins has a game to show."));
      saveAs(file, `${fileName(title) || "gallery"}.zip`);
      const count = contents.filter(({ failure }) => !failure).length;
      tell(t("Games in the gallery: {count}.", { count }));
    } catch (error) {
      tell(explain(error));
    } finally {
      this.setPacking(false);
    }
  }
}
