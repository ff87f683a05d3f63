import type { download } from "../loader/download";
import type { Extra, Remote, Runtime } from "../loader/format";
import { downloadFromSite } from "../page/updates";
import type { Parts } from "./messages";

/** What a page downloads for its frame, which has no cache and may fetch nothing. */
export type Needs = Runtime & { script: Remote; reader: Remote; kinds: Record<Extra, Remote> };

export type Supplied = Record<keyof Runtime | "script" | "reader", Blob>;

type OnBytes = Parameters<typeof download>[1];

/** Downloads each of the site's files once. After a failure, the next call tries it again. */
export class Downloads {
  /** The packs of `needs`, with their whole addresses. */
  readonly parts: Parts;
  /** The kind of program that is likely to run first, if the page can tell without Python. */
  likelyKind?: string;
  private fetched = new Map<string, Promise<Blob>>();
  private amounts = new Map<string, { size: number; received: number }>();

  constructor(
    private needs: Needs,
    private root: URL,
    private onProgress: (received: number, total: number) => void,
  ) {
    const { script: _, kinds, ...others } = needs;
    const parts = Object.entries({ ...others, ...kinds });
    this.parts = Object.fromEntries(
      parts.map(([name, part]) => [name, this.locate(part)]),
    ) as Parts;
  }

  locate({ url, size }: Remote): Remote {
    return { url: new URL(url, this.root).href, size };
  }

  /** All that a whole Python needs, still packed. */
  async get(): Promise<Supplied> {
    const { kinds: _, ...first } = this.needs;
    const parts = Object.entries(first).map(async ([name, remote]) => [
      name,
      await this.part(remote),
    ]);
    return Object.fromEntries(await Promise.all(parts));
  }

  /** The script of the sandbox's frame. */
  async script(): Promise<string> {
    return (await this.part(this.needs.script)).text();
  }

  offers(kind: unknown): kind is Extra {
    return typeof kind === "string" && Object.hasOwn(this.needs.kinds, kind);
  }

  /** The download of one kind of program. */
  kind(kind: Extra): Promise<Blob> {
    return this.part(this.needs.kinds[kind]);
  }

  /** Counts these in the progress before they begin, so that the bar does not go back. */
  expect(remotes: Remote[]): void {
    for (const { url, size } of remotes.map((each) => this.locate(each))) {
      if (!this.amounts.has(url)) this.amounts.set(url, { size, received: 0 });
    }
  }

  count(remote: Remote, received: number): void {
    this.amounts.set(this.locate(remote).url, { size: remote.size, received });
    const sum = (name: "size" | "received") =>
      [...this.amounts.values()].reduce((total, each) => total + each[name], 0);
    this.onProgress(sum("received"), sum("size"));
  }

  /** A file whose progress is shown. */
  async part(remote: Remote, onBytes?: OnBytes): Promise<Blob> {
    const { url, size } = this.locate(remote);
    const begun = this.fetched.get(url);
    if (begun) {
      const blob = await begun;
      onBytes?.(size, new Uint8Array(await blob.arrayBuffer()));
      return blob;
    }
    this.expect([remote]);
    return this.file(remote, (received, chunk) => {
      this.count(remote, received);
      onBytes?.(received, chunk);
    });
  }

  /** Any other file of the site. */
  file(remote: Remote, onBytes?: OnBytes): Promise<Blob> {
    const located = this.locate(remote);
    const blob = this.fetched.get(located.url) ?? downloadFromSite(located, onBytes);
    this.fetched.set(located.url, blob);
    blob.catch(() => this.forget(located));
    return blob;
  }

  forget(remote: Remote): void {
    this.fetched.delete(this.locate(remote).url);
  }
}
