// What a page gives a player to keep its values and files in, in place of the browser's storage.

import type { Changes, Tree } from "./tree";

/** What a store may ask of the disk that uses it. */
export interface Client {
  /** Write any changes now. */
  save(): void;
  /** Write any changes now, and no later ones. */
  close(): void;
  /** Another tab has written. `all` is what `read` gives now. */
  onStored(all: Changes): void;
  /** An editor has changed the game's own files. */
  onEdit(changes: Changes): void;
}

export interface FileStore {
  /** How the files differ from the game's own. */
  read(): Promise<Changes>;
  /** `shipped` is the game's own files. It rejects if the changes won't outlast the page. */
  write(changes: Changes, shipped: Tree, isLeaving?: boolean): Promise<void>;
  connect(client: Client): void;
}

/** `files` takes the place of IndexedDB for the files that a program writes. */
export type Backing = Pick<Storage, "getItem" | "setItem"> & { files?: FileStore };
