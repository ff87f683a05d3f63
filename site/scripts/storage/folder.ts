// A folder of Python's file system, read and written as a tree.

import { trackChanges } from "../adapter/file-changes";
import type { FileSystem } from "../loader/files";
import { type Bytes, changesBetween, FOLDER, isFolder, isSame, type Tree } from "./tree";

/** Of all the files that a program has written. */
export const MOST_BYTES = 20 * 2 ** 20;
/** Stands for the content of a file that is over the limit, and so is not worth reading. */
export const TOO_LARGE: Bytes = Uint8Array.of(0xff, 0, 0xff, 0, 0xff, 0, 0xff, 0);

/** Until SQLite has begun to change a database, its journal starts with zero and is not needed. */
const isIdleJournal = (name: string, bytes: Bytes) => name.endsWith("-journal") && !bytes[0];

export class Folder {
  private tree: Tree;
  /** For each file, what shows that it has not changed since it was read. */
  private stamps = new Map<string, string>();

  /** `content` is what the folder holds now, if that is known. */
  constructor(
    private fs: FileSystem,
    private path: string,
    onChange: () => void,
    content: Tree = new Map(),
    private ignored = /(^|\/)__pycache__$/,
  ) {
    this.tree = content;
    for (const name of content.keys()) this.stamp(name);
    // A path may be relative, and then it is most likely in the working folder, which is this one.
    const isOurs = (changed: string) => !changed.startsWith("/") || changed.startsWith(`${path}/`);
    trackChanges(fs, (changed) => isOurs(changed) && onChange());
  }

  /** A file that has not changed keeps the identity of its bytes. */
  read(): Tree {
    const tree: Tree = new Map();
    this.readInto(tree, "");
    this.tree = tree;
    return tree;
  }

  /** Makes the folder hold `tree`. A file that is open stays the same file. */
  write(tree: Tree): void {
    const { fs } = this;
    for (const [name, bytes] of changesBetween(this.read(), tree)) {
      const path = `${this.path}/${name}`;
      if (bytes) fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      if (!isFolder(name)) bytes ? fs.writeFile(path, bytes) : fs.unlink(path);
      else if (!bytes && fs.readdir(path).length === 2) fs.rmdir(path);
      this.stamps.delete(name);
    }
    this.tree = tree;
  }

  /** Returns whether the file is sure to be as it was at the last call. */
  private stamp(name: string): boolean {
    const { ino, size, ctime } = this.fs.stat(`${this.path}/${name}`);
    const stamp = `${ino} ${size} ${+ctime}`;
    const isUnchanged = this.stamps.get(name) === stamp;
    // A second write in the same millisecond would leave the same stamp.
    this.stamps.set(name, +ctime < Date.now() || size > MOST_BYTES ? stamp : "");
    return isUnchanged;
  }

  private readInto(tree: Tree, folder: string): void {
    const { fs } = this;
    for (const last of fs.readdir(`${this.path}/${folder}`)) {
      const name = folder + last;
      if (last === "." || last === ".." || this.ignored.test(name)) continue;
      try {
        if (fs.isDir(fs.lstat(`${this.path}/${name}`).mode)) {
          tree.set(`${name}/`, FOLDER);
          this.readInto(tree, `${name}/`);
        } else {
          const bytes = this.readFile(name);
          if (!isIdleJournal(name, bytes)) tree.set(name, bytes);
        }
      } catch {
        // It is a broken link, or the program has made it unreadable.
        const known = this.tree.get(name);
        if (known) tree.set(name, known);
      }
    }
  }

  private readFile(name: string): Bytes {
    const [path, known] = [`${this.path}/${name}`, this.tree.get(name)];
    if (this.stamp(name) && known) return known;
    if (this.fs.stat(path).size > MOST_BYTES) return TOO_LARGE;
    const bytes = this.fs.readFile(path) as Bytes;
    return known && isSame(known, bytes) ? known : bytes;
  }
}
