// What the player keeps between visits. docs/player.md lists the keys.

import type { GameFile } from "../loader/format";
import type { Backing, FileStore } from "../storage/backing";
import { BrowserFiles } from "../storage/file-store";
import { Store } from "../storage/store";
import { splitSaved } from "../storage/tree";

const PREFIX = "pygames:";

type Name = "saved" | "scores" | "name" | "muted" | "files";

export class PlayerStorage {
  private store = new Store(PREFIX);
  private site = folderOf(location.href);
  private game = location.pathname;
  private browserFiles?: BrowserFiles;

  get backing(): Backing | undefined {
    return this.store.backing;
  }

  /** What the last backing refused is not this one's. */
  set backing(backing: Backing | undefined) {
    this.store = new Store(PREFIX);
    this.store.backing = backing;
    this.browserFiles = undefined;
  }

  /** False once a value could not be kept. */
  get lasting(): boolean {
    return this.store.lasting;
  }

  belongTo({ id, project, runtime }: GameFile): void {
    const { url } = runtime.wasm;
    this.site = url.startsWith("http") ? new URL("..", url).href : folderOf(location.href);
    this.game = id;
    if (url.startsWith("data:")) this.belongToFile(project ?? location.pathname.split("/").pop());
  }

  /**
   * Single files in one folder often have one title, so each also has its project or its own name
   * in its keys. It starts with a copy of what an earlier release stored under the title alone.
   */
  private belongToFile(owner = ""): void {
    const names = ["saved", "scores"] as const;
    const earlier = names.map((name) => this.get(name));
    this.game += `@${owner}`;
    names.forEach((name, at) => {
      if (earlier[at] !== undefined && this.get(name) === undefined) this.set(name, earlier[at]);
    });
  }

  get files(): FileStore {
    const key = this.key("files");
    if (this.browserFiles?.key !== key) this.browserFiles = new BrowserFiles(this.store, key);
    return this.backing?.files ?? this.browserFiles;
  }

  /** Moves the files that an earlier release kept among the saved values to their own store. */
  async migrateFiles(): Promise<void> {
    const [key, store] = [this.key("saved"), this.files];
    const [values, files] = splitSaved(String(this.store.read(key)));
    if (!files.size) return;
    // Each deletion among them is of one of the game's own files.
    const shipped = new Map([...files.keys()].map((name) => [name, new Uint8Array()]));
    await store.write(files, shipped).then(
      () => this.store.write(key, values),
      () => {}, // they stay where they are, and the store holds them until the page is closed
    );
  }

  private key(name: Name): string {
    const isShared = name === "muted" || name === "name";
    return `${this.site}:${isShared ? "" : `${this.game}:`}${name}`;
  }

  get(name: Name): unknown {
    return this.store.read(this.key(name));
  }

  set(name: Name, value: unknown): void {
    this.store.write(this.key(name), value);
  }

  /** Calls `listener` when another tab changes the saved values or Mute. Files follow by themselves. */
  watch(listener: () => void, signal: AbortSignal): void {
    const hear = (key: string) => {
      if (key === this.browserFiles?.key) void this.browserFiles.refresh();
      else if ([this.key("saved"), this.key("muted")].includes(key)) listener();
    };
    this.store.watch(hear, signal);
  }
}

function folderOf(address: string): string {
  return address.split(/[?#]/)[0].replace(/[^/]*$/, "");
}
