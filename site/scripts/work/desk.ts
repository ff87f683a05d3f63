// On a shared computer each student has a desk: a prefix of their own for every key and database.
// "Next student" only changes which desk new pages use. Nothing is moved, so nothing can be lost,
// and a tab that has not heard of the change still writes to its own student's desk.

import { Store } from "../storage/store";

/** Holds the id of the desk that is in use. The first desk's is empty. */
const CURRENT = "desk";

/** What a teacher has sent holds nothing of any student's, so all desks share it. */
export const isShared = (key: string) => /^layout$|^work\/(task\/|set\/sent-)/.test(key);

const prefixOf = (site: Store, id: string) => site.prefix + (id && `${CURRENT}/${id}:`);

/** The desk that was in use when the page was opened. The page reloads when that changes. */
export class Desk extends Store {
  readonly id: string;

  constructor(private site: Store) {
    const id = site.read<string>(CURRENT) ?? "";
    super(prefixOf(site, id));
    this.id = id;
    site.addEventListener("change", () => this.dispatchEvent(new Event("change")));
    site.watch((key) => key === CURRENT && this.followSwitch());
    // A tab that slept has heard nothing.
    for (const type of ["pageshow", "visibilitychange"])
      addEventListener(type, () => this.followSwitch());
  }

  override get lasting(): boolean {
    return super.lasting && this.site.lasting;
  }

  override read<T>(key: string, format = 1): T | undefined {
    return isShared(key) ? this.site.read(key, format) : super.read(key, format);
  }

  override write(key: string, value: unknown, format = 1): void {
    if (isShared(key)) this.site.write(key, value, format);
    else super.write(key, value, format);
  }

  override erase(key: string): void {
    if (isShared(key)) this.site.erase(key);
    else super.erase(key);
  }

  override keys(folder: string): string[] {
    const shared = this.site.keys(folder).filter((key) => isShared(folder + key));
    return [...new Set([...super.keys(folder), ...shared])];
  }

  override watch(listener: (key: string) => void, signal?: AbortSignal): void {
    super.watch(listener, signal);
    if (this.id) this.site.watch((key) => isShared(key) && listener(key), signal);
  }

  /** What each desk holds, this one's too, by its id. */
  desks(): Map<string, Store> {
    const ids = this.site.keys(`${CURRENT}/`).map((key) => key.split(":")[0]);
    return new Map(["", this.id, ...ids].map((id) => [id, new Store(prefixOf(this.site, id))]));
  }

  /** Every open page of the site reloads at that desk. Returns false if the browser refuses. */
  switchTo(id: string, state: object = {}): boolean {
    this.site.write(CURRENT, id);
    if (!this.site.keeps(CURRENT)) {
      this.site.write(CURRENT, this.id); // or this tab would later follow the switch that failed
      return false;
    }
    this.site.erase("name"); // what the arcade's tables of scores suggest
    reload(state);
    return true;
  }

  private followSwitch(): void {
    if (document.hidden) return; // or every tab would start its Python again at once
    const current = this.site.read<string>(CURRENT);
    // The browser has erased everything, and this tab may hold the only copy of its work.
    if (current === undefined && this.id) this.site.write(CURRENT, this.id);
    else if ((current ?? "") !== this.id) reload(null);
  }
}

function reload(state: object | null): void {
  const address = new URL(location.href);
  if (address.hash.startsWith("#project=")) address.hash = ""; // it is the last student's
  history.replaceState(state, "", address);
  location.reload();
}
