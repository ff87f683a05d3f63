// In the frame, which has no storage: the files that one run writes go to the page.

import type { Client, FileStore } from "../storage/backing";
import type { Changes } from "../storage/tree";

export class FrameFiles implements FileStore {
  client?: Client;

  constructor(
    private written: Changes,
    private send: (changes: Changes) => void,
  ) {}

  connect(client: Client): void {
    this.client = client;
  }

  async read(): Promise<Changes> {
    return this.written;
  }

  async write(changes: Changes): Promise<void> {
    this.written = new Map([...this.written, ...changes]);
    this.send(changes);
  }

  edit(changes: Changes): void {
    this.written = new Map([...this.written, ...changes]);
    this.client?.onEdit(changes);
  }
}
