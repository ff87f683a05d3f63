// Reads game.json.

import { Failure } from "../errors/failure";
import { damaged, distrust, download } from "./download";
import { FORMAT, type GameFile, type Remote, type Runtime } from "./format";
import { t } from "./text";

export async function readGame(src: string): Promise<GameFile> {
  const isInline = src.startsWith("#");
  const url = isInline ? document.baseURI : new URL(src, document.baseURI).href;
  const text = isInline
    ? document.getElementById(src.slice(1))?.textContent
    : await (await download({ url, size: 0 })).text();
  const absolute = (address: string) =>
    address.startsWith("data:") ? address : new URL(address, url).href;
  const locate = (remote: Remote): Remote => ({ ...remote, url: absolute(remote.url) });
  try {
    const game = JSON.parse(text ?? "");
    if (game.format > FORMAT) {
      throw new Failure(t("This game needs a newer player."), t("Reload the page."));
    }
    if (game.format < FORMAT) throw damaged(url);
    const parts = Object.entries<Remote>(game.runtime).map(([name, part]) => [name, locate(part)]);
    return {
      ...game,
      src: isInline ? undefined : url,
      picture: game.picture && absolute(game.picture),
      files: locate(game.files),
      runtime: Object.fromEntries(parts) as Runtime,
    };
  } catch (error) {
    throw error instanceof Failure ? error : damaged(url);
  }
}

/** Whether the host now has another version of the game, or of its runtime. */
export async function isOutdated({ src, ...game }: GameFile): Promise<boolean> {
  if (src) distrust(src);
  const latest = src && (await readGame(src).catch(() => {}));
  const parts = ({ files, runtime }: GameFile) => JSON.stringify([files, runtime]);
  return latest ? parts(latest) !== parts(game) : false;
}

/** Put a game's runtime in the browser's cache while the visitor reads, unless they save data. */
export async function prefetch(src: string): Promise<void> {
  if ((navigator as { connection?: { saveData: boolean } }).connection?.saveData) return;
  const { library: _, ...parts } = (await readGame(src)).runtime;
  // The small ones first: a download that the next page cuts off is wasted.
  for (const part of Object.values(parts).sort((a, b) => a.size - b.size)) await download(part);
}
