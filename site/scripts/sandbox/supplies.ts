// The page's side of from-page.ts: it unpacks each part that one frame asks for, as that downloads.

import { reportOf } from "../errors/failure";
import type { Files, Remote } from "../loader/format";
import { FromHost } from "../loader/source";
import type { Downloads } from "./downloads";
import type { Delivery, Provisions } from "./messages";

/** One part on its way. What comes before the frame has asked for it waits in `held`. */
interface Shipment {
  held: Delivery[];
  send?(delivery: Delivery): void;
}

export class Supplies {
  private readonly host: FromHost;
  private readonly shipments = new Map<string, Shipment>();
  private readonly offered: Map<string, Remote>;

  /** The first downloads begin at once, while the frame is still being made. */
  constructor(private readonly downloads: Downloads) {
    const { parts } = downloads;
    this.host = new FromHost((remote, onBytes) => downloads.part(remote, onBytes));
    this.offered = new Map(Object.values(parts).map((part) => [part.url, part]));
    downloads.expect([parts.wasm, parts.core, parts.kit, parts.reader]);
    for (const part of [parts.wasm, parts.core]) this.begin(part);
  }

  async provisions(): Promise<Provisions> {
    const { parts } = this.downloads;
    const [snapshot, hasRest] = await Promise.all([
      this.host.snapshot(parts),
      this.host.isAtHand(parts.rest),
    ]);
    return { parts, snapshot, atHand: hasRest ? [parts.rest.url] : [] };
  }

  /** Lets the frame ask for one more of the site's packs. */
  offer(remote: Remote): Remote {
    const part = this.downloads.locate(remote);
    this.offered.set(part.url, part);
    return part;
  }

  deliver(url: string, send: (delivery: Delivery) => void): void {
    const part = this.offered.get(url);
    if (!part) return;
    const shipment = this.begin(part);
    shipment.send = (delivery) => {
      if (delivery.isDone) this.shipments.delete(url);
      send(delivery);
    };
    for (const delivery of shipment.held.splice(0)) shipment.send(delivery);
    // A run needs these next, and Python is slower to start than the kit to come.
    const { parts, likelyKind } = this.downloads;
    if (part !== parts.kit) return;
    this.begin(parts.reader);
    const likely = this.downloads.offers(likelyKind) && parts[likelyKind];
    if (likely) this.begin(likely);
  }

  discard(url: string): void {
    const part = this.offered.get(url);
    if (!part) return;
    this.downloads.forget(part);
    void this.host.discard(part);
  }

  /** Players outside the sandbox start from it too, so no one's code may have run in the frame. */
  keepSnapshot(memory?: Files): void {
    this.host.keepSnapshot(this.downloads.parts, memory && (() => memory));
  }

  private begin(part: Remote): Shipment {
    const { url } = part;
    const known = this.shipments.get(url);
    if (known) return known;
    const shipment: Shipment = { held: [] };
    let received = 0;
    const pass = (news: Partial<Delivery>) => {
      const delivery = { url, received, ...news };
      if (shipment.send) shipment.send(delivery);
      else shipment.held.push(delivery);
    };
    const progress = (remote: Remote, bytes: number) => {
      if (remote === part) received = bytes;
      this.downloads.count(remote, bytes); // a kept part is no download
    };
    this.shipments.set(url, shipment);
    this.host
      .read(this.downloads.parts, part, progress, (piece) => pass({ piece }))
      .then(
        () => pass({ isDone: true }),
        (error) => {
          this.downloads.forget(part); // it may be whole, and damaged
          pass({ isDone: true, trouble: reportOf(error) });
        },
      );
    return shipment;
  }
}
