// What publish/site/classroom.py tells the page, and the downloads that follow from it.

import type { Extra, Remote } from "../loader/format";
import { Downloads, type Needs } from "../sandbox/downloads";

export interface Settings {
  root: string;
  needs: Needs;
  lessons: string;
  marking: Remote;
  /** The blank page, and the files that it needs besides the sandbox's. */
  gallery: { page: Remote; files: Remote[] };
}

export class Store {
  readonly downloads: Downloads;

  constructor(readonly settings: Settings) {
    const root = new URL(settings.root, location.href);
    this.downloads = new Downloads(settings.needs, root, () => {});
  }

  fetch(remote: Remote): Promise<Blob> {
    return this.downloads.file(remote);
  }

  /** An update of the site removes these files, and a reload would lose a drop that is being read. */
  async fetchAll(): Promise<void> {
    const { needs, marking, gallery } = this.settings;
    await this.downloads.get();
    await Promise.all(
      [marking, gallery.page, ...gallery.files].map((remote) => this.fetch(remote)),
    );
    for (const kind of Object.keys(needs.kinds) as Extra[]) await this.downloads.kind(kind);
  }
}
