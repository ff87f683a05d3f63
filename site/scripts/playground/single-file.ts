// A project as one HTML file that plays with no network, as `pygames build --single-file` writes.

import type { Runner } from "../editor/runner";
import { FORMAT } from "../loader/format";
import { pack } from "../loader/pack";
import { t } from "../page/t";
import { readAll } from "../project/items";
import { listed, readWork } from "../project/reader";
import { bytesOf, compress, dataUrl, toBase64 } from "../work/encoding";
import type { Named } from "../work/link";

const inline = (bytes: Uint8Array) => ({ url: dataUrl(bytes), size: bytes.length });

/** `project` is in the keys of its saves, so they are not another game's and outlast a new version. */
export async function singleFile(
  { name, files }: Named,
  blank: Blob,
  player: Blob,
  runner: Runner,
  project: string,
): Promise<{ file: Blob; news: string }> {
  const { script: _, reader: __, ...runtime } = await runner.downloads.get();
  const { main, directory, kind, items, leftOut } = await readWork(runner, files, "build");
  const extra = kind === "kit" ? {} : { [kind]: await runner.downloads.kind(kind) };
  const parts = Object.entries({ ...runtime, ...extra }).map(async ([part, blob]) => [
    part,
    inline(await bytesOf(blob)),
  ]);
  const game = {
    format: FORMAT,
    id: (name.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? ["game"]).join("-"),
    project,
    title: name,
    main,
    directory,
    kind,
    library: true,
    files: inline(await compress(pack(await readAll(items)), "gzip")),
    runtime: Object.fromEntries(await Promise.all(parts)),
  };
  const values: Record<string, string> = {
    TITLE: name.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`),
    GAME: JSON.stringify(game).replaceAll("<", "\\u003c"),
    PLAYER: toBase64(await bytesOf(player)),
  };
  const page = (await blank.text()).replace(/@@(TITLE|GAME|PLAYER)@@/g, (_, key) => values[key]);
  const news = leftOut.length ? t("Left out: {names}.", { names: listed(leftOut) }) : "";
  return { file: new Blob([page], { type: "text/html" }), news };
}
