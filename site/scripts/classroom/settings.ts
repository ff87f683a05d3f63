// What publish/site/classroom.py tells the page, and the downloads that follow from it.

import { download } from "../loader/download";
import type { Remote } from "../loader/format";
import { type Needs, Supplies } from "../sandbox/supplies";

export interface Settings {
  root: string;
  needs: Needs;
  lessons: string;
  marking: Remote;
  /** The blank page, and the files that it needs besides the sandbox's. */
  gallery: { page: Remote; files: Remote[] };
}

export class Store {
  readonly supplies: Supplies;
  private root: URL;

  constructor(
    readonly settings: Settings,
    onProgress: (received: number, total: number) => void,
  ) {
    this.root = new URL(settings.root, location.href);
    this.supplies = new Supplies(settings.needs, this.root, onProgress);
  }

  fetch({ url, size }: Remote): Promise<Blob> {
    return download({ url: new URL(url, this.root).href, size });
  }
}
