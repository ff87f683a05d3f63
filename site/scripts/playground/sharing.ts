// The Share and Download dialogs.

import { encode } from "uqr";
import { heldBackNews } from "../course/handout";
import { part } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import type { Remote } from "../loader/format";
import { type Attempt, closeDialog, dialog } from "../page/attempt";
import { absolute } from "../page/snippets";
import { t } from "../page/t";
import { explain } from "../work/explain";
import { fileName } from "../work/files";
import { cautionFor, linkFragment, type Named } from "../work/link";
import { projectZip, saveAs, zip } from "../work/save-as";
import { handout, identify, isTeachers } from "./authoring";
import { singleFile } from "./single-file";

/** The most that a QR code can hold. */
const LONGEST_QR = 2953;

function drawCode(canvas: HTMLCanvasElement, link: string): void {
  const { size, data } = encode(link, { ecc: "L", border: 3 });
  canvas.width = canvas.height = size;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  data.forEach((row, y) => {
    row.forEach((isDark, x) => {
      context.fillStyle = isDark ? "black" : "white";
      context.fillRect(x, y, 1, 1);
    });
  });
}

/** Text that stays text in an attribute or an element of the page that the snippet is pasted into. */
const quoted = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

async function fillSnippet(section: HTMLElement, project: Named): Promise<void> {
  const fragment = await linkFragment(project, "edit");
  const frame = `../embed/playground/${fragment}`;
  part(section, "frame-address").textContent = absolute(frame);
  part(section, "page-address").textContent = absolute(fragment);
  part(section, "frame-title").textContent = quoted(project.name);
  part(section, "page-title").textContent = quoted(
    t("Open “{title}” in its own page", { title: project.name }),
  );
  part<HTMLAnchorElement>(section, "try-frame").href = frame;
}

export function wireSharing(bench: Workbench, blankPage: Remote, attempt: Attempt): void {
  /** What others may have: all of a project, or a lesson without its answer. */
  const forOthers = async (): Promise<Named & { news: string }> => {
    if (!isTeachers(bench.files)) return { name: bench.draft.name, files: bench.files, news: "" };
    await identify(bench);
    const given = await handout(bench);
    return { name: given.lesson.title, files: given.lesson.published, news: heldBackNews(given) };
  };
  const named = (ending: string) => `${fileName(bench.draft.name) || "game"}${ending}`;

  const asFrame = part<HTMLDetailsElement>(document, "as-frame");
  asFrame.ontoggle = () => asFrame.scrollIntoView({ block: "nearest" });
  part(document, "share").onclick = () =>
    attempt(async () => {
      const share = dialog("share");
      const [shared, isLesson] = [await forOthers(), isTeachers(bench.files)];
      let link = "";
      try {
        const fragment = await linkFragment(shared, isLesson ? "lesson" : "code");
        link = new URL(isLesson ? `../assignment/${fragment}` : fragment, location.href).href;
        part<HTMLAnchorElement>(share, "try").href = link;
        part(share, "trouble").textContent = cautionFor(link);
      } catch (error) {
        part(share, "trouble").textContent = explain(error);
      }
      const hasCode = !!link && link.length <= LONGEST_QR;
      part(share, "as-link").hidden = !link;
      part(share, "qr").hidden = !hasCode;
      part(share, "as-file").hidden = !!link && !cautionFor(link);
      part(share, "link").textContent = link;
      for (const status of share.querySelectorAll("[role=status]")) status.textContent = "";
      asFrame.hidden = !link || isLesson;
      if (link && !isLesson) await fillSnippet(asFrame, shared);
      part(share, "held-back").textContent = shared.news;
      if (hasCode) drawCode(part(share, "qr"), link);
      share.showModal();
    });

  const makers: Record<string, () => Promise<{ file: Blob; news?: string }>> = {
    ".zip": async () => {
      await identify(bench);
      return { file: projectZip(bench.files) };
    },
    ".lesson.zip": async () => {
      const { files, news } = await forOthers();
      return { file: zip(files), news };
    },
    ".html": async () => {
      const [project, page, player] = await Promise.all([
        forOthers(),
        bench.fetch(blankPage),
        bench.fetch({ url: "player.js", size: 0 }), // its name has no hash, so no size is sure
      ]);
      return singleFile(project, page, player, bench.runner, bench.draft.key);
    },
  };
  for (const button of document.querySelectorAll<HTMLButtonElement>("[data-downloads]")) {
    const ending = button.dataset.downloads ?? "";
    button.onclick = () =>
      attempt(async () => {
        const name = named(ending);
        closeDialog();
        bench.notice.show(t("Making {name}…", { name }));
        const { file, news = "" } = await makers[ending]();
        saveAs(file, name);
        bench.notice.show(`${t("{name} is in your downloads.", { name })} ${news}`.trim());
      });
  }
}
