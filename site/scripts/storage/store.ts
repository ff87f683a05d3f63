// Small values that outlast the page, each kept as {"format": N, "value": …}.

import type { Backing } from "./backing";

/** What the browser won't keep is kept in memory. It sends "change" when `lasting` may have. */
export class Store extends EventTarget {
  /** Takes the place of localStorage for `read` and `write`. */
  backing?: Backing;
  private refused = new Map<string, string>();

  constructor(readonly prefix: string) {
    super();
  }

  /** Whether all that was written will outlast the page. */
  get lasting(): boolean {
    return !this.refused.size;
  }

  /** Whether what was written to this key will outlast the page. */
  keeps(key: string): boolean {
    return !this.refused.has(key);
  }

  /** A value of any other format reads as missing. */
  read<T>(key: string, format = 1): T | undefined {
    const record = this.record(key);
    return record.format === format ? (record.value as T) : undefined;
  }

  write(key: string, value: unknown, format = 1): void {
    const text = JSON.stringify({ format, value });
    this.refused.delete(key);
    try {
      if ((this.record(key).format ?? 0) > format) throw new RangeError("a later release owns it");
      (this.backing ?? localStorage).setItem(this.prefix + key, text);
    } catch {
      this.refused.set(key, text);
    }
    this.dispatchEvent(new Event("change"));
  }

  erase(key: string): void {
    this.refused.delete(key);
    try {
      localStorage.removeItem(this.prefix + key);
    } catch {
      // It was only ever in memory.
    }
    this.dispatchEvent(new Event("change"));
  }

  /** The rest of each key that starts with `folder`. */
  keys(folder: string): string[] {
    const keys = new Set([...this.refused.keys()].map((key) => this.prefix + key));
    try {
      for (const key of Object.keys(localStorage)) keys.add(key);
    } catch {
      // They are all in memory.
    }
    const start = this.prefix + folder;
    return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  }

  /** Calls `listener` with each key that another tab writes or erases. */
  watch(listener: (key: string) => void, signal?: AbortSignal): void {
    const hear = ({ key }: StorageEvent) => {
      if (key?.startsWith(this.prefix)) listener(key.slice(this.prefix.length));
    };
    addEventListener("storage", hear, { signal });
  }

  private record(key: string): { format?: number; value?: unknown } {
    try {
      const text =
        this.refused.get(key) ?? (this.backing ?? localStorage).getItem(this.prefix + key);
      return JSON.parse(text ?? "{}") ?? {};
    } catch {
      return {}; // even naming localStorage throws in a restricted frame
    }
  }
}
