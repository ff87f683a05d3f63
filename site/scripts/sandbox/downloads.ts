import type { Extra, Remote, Runtime } from "../loader/format";
import { downloadFromSite } from "../page/updates";

/** What a page downloads for its frame, which has no cache and may fetch nothing. */
export type Needs = Runtime & { script: Remote; reader: Remote; kinds: Record<Extra, Remote> };

export type Supplied = Record<keyof Runtime | "script" | "reader", Blob>;

export class Downloads {
  private fetched = new Map<string, Promise<Blob>>();
  private sizes = new Map<string, number>();
  private received = new Map<string, number>();

  constructor(
    private needs: Needs,
    private root: URL,
    private onProgress: (received: number, total: number) => void,
  ) {}

  /** After a failure, the next call fetches only what is missing. */
  async get(): Promise<Supplied> {
    const { kinds: _, ...first } = this.needs;
    const parts = Object.entries(first).map(async ([name, remote]) => [
      name,
      await this.once(name, remote),
    ]);
    return Object.fromEntries(await Promise.all(parts));
  }

  offers(kind: unknown): kind is Extra {
    return typeof kind === "string" && Object.hasOwn(this.needs.kinds, kind);
  }

  /** The download of one kind of program. */
  kind(kind: Extra): Promise<Blob> {
    return this.once(kind, this.needs.kinds[kind]);
  }

  /** Any other file of the site. It is downloaded once, and is no part of the progress. */
  file({ url, size }: Remote): Promise<Blob> {
    const blob =
      this.fetched.get(url) ?? downloadFromSite({ url: new URL(url, this.root).href, size });
    this.fetched.set(url, blob);
    blob.catch(() => this.fetched.delete(url));
    return blob;
  }

  private once(name: string, remote: Remote): Promise<Blob> {
    const blob = this.fetched.get(name) ?? this.fetch(name, remote);
    this.fetched.set(name, blob);
    return blob;
  }

  private async fetch(name: string, { url, size }: Remote): Promise<Blob> {
    const sum = (numbers: Iterable<number>) => [...numbers].reduce((a, b) => a + b, 0);
    this.sizes.set(name, size);
    this.received.set(name, 0);
    try {
      return await downloadFromSite({ url: new URL(url, this.root).href, size }, (bytes) => {
        this.received.set(name, bytes);
        this.onProgress(sum(this.received.values()), sum(this.sizes.values()));
      });
    } catch (error) {
      this.fetched.delete(name);
      throw error;
    }
  }
}
