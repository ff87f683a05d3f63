// An embed's storage is not its site's, so "Open in its own page" takes the edits in its address.

import type { Workbench } from "../editor/workbench";
import type { Files } from "../loader/format";
import { t } from "../page/t";
import { explain } from "../work/explain";
import { sameTexts, type Texts, textsOf } from "../work/files";
import { linkFragment, readLink } from "../work/link";

/** A lesson's own page has the starter already. */
export function editsOf({ draft: { files, start } }: Workbench): Files | undefined {
  return sameTexts(textsOf(files), start) ? undefined : files;
}

/** In an embed: keeps `link` up to date with the files that `toSend` gives. */
export function sendEdits(
  bench: Workbench,
  link: HTMLAnchorElement,
  toSend: () => Files | undefined,
): void {
  const page = link.href;
  let trouble: unknown;
  let updating = Promise.resolve();
  const update = async () => {
    const [{ name }, files] = [bench.draft, toSend()];
    trouble = undefined;
    try {
      link.href = page + (files ? await linkFragment({ name, files }, "edit") : "");
    } catch (error) {
      trouble = error;
    }
  };
  for (const type of ["edit", "change"]) {
    bench.element.addEventListener(type, () => {
      updating = updating.then(update);
    });
  }
  link.onclick = (event) => {
    if (!trouble) return;
    event.preventDefault();
    const offers = { [t("Download my code")]: () => bench.download() };
    bench.notice.show(explain(trouble), { isBad: true, offers });
  };
}

/** In the lesson's own page: takes up the edits that its address holds, if any. */
export async function receiveEdits(bench: Workbench): Promise<void> {
  const [, value] = /^#edit=(.*)$/s.exec(location.hash) ?? [];
  if (value === undefined) return;
  // A reload must not bring these edits back over later ones.
  history.replaceState(null, "", "#exercise");
  document.getElementById("exercise")?.scrollIntoView();
  const { draft } = bench;
  try {
    const sent = new Map(textsOf((await readLink(value)).files));
    if (draft !== bench.draft) return;
    const { name, start } = draft;
    const texts: Texts = start.map(([file, text]) => [file, sent.get(file) ?? text]);
    const nameOfCopy = t("{name} (before Open)", { name });
    bench.replace(
      bench.draft.with(texts),
      nameOfCopy,
      t("This is the code that came with the link."),
    );
  } catch (error) {
    bench.notice.show(explain(error), { isBad: true });
  }
}
