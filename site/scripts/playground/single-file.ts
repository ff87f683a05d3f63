// A project as one HTML file that plays with no network, as `pygames build --single-file` writes.

import type { Runner } from "../editor/runner";
import { FORMAT } from "../loader/format";
import { pack } from "../loader/pack";
import { bytesOf, compress, dataUrl, toBase64 } from "../work/encoding";
import { mainOf } from "../work/files";
import type { Named } from "../work/link";

const inline = (bytes: Uint8Array) => ({ url: dataUrl(bytes), size: bytes.length });

/** `project` is in the keys of its saves, so they are not another game's and outlast a new version. */
export async function singleFile(
  { name, files }: Named,
  blank: Blob,
  player: Blob,
  runner: Runner,
  project: string,
): Promise<Blob> {
  const { script: _, ...runtime } = await runner.supplies.get();
  const kind = await runner.kindOf(files);
  const extra = kind === "kit" ? {} : { [kind]: await runner.supplies.kind(kind) };
  const parts = Object.entries({ ...runtime, ...extra }).map(async ([part, blob]) => [
    part,
    inline(await bytesOf(blob)),
  ]);
  const game = {
    format: FORMAT,
    id: (name.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? ["game"]).join("-"),
    project,
    title: name,
    main: mainOf(files),
    kind,
    library: true,
    files: inline(await compress(pack(files), "gzip")),
    runtime: Object.fromEntries(await Promise.all(parts)),
  };
  const values: Record<string, string> = {
    TITLE: name.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`),
    GAME: JSON.stringify(game).replaceAll("<", "\\u003c"),
    PLAYER: toBase64(await bytesOf(player)),
  };
  const page = (await blank.text()).replace(/@@(TITLE|GAME|PLAYER)@@/g, (_, key) => values[key]);
  return new Blob([page], { type: "text/html" });
}
