import { editsOf, receiveEdits, sendEdits } from "../scripts/course/own-page";
import { practise } from "../scripts/course/practice";
import { pyscriptPage } from "../scripts/course/pyscript-page";
import type { Places } from "../scripts/course/returning";
import { asFiles, asMedia, type Settings } from "../scripts/course/settings";
import { Workbench } from "../scripts/editor/workbench";
import { t } from "../scripts/page/t";
import { explain } from "../scripts/work/explain";
import { linkFragment } from "../scripts/work/link";
import { saveAs } from "../scripts/work/save-as";

const settings: Settings = JSON.parse(document.getElementById("lesson")?.textContent ?? "");
const { slug, title, editable, check, tools, pyscript, set } = settings;
const starter = new Map([...asFiles(settings.files), ...asMedia(settings.media)]);
const bench = new Workbench(document.querySelector(".workbench") as HTMLElement);

const isPacked = !!document.querySelector("[data-packed]");
const ownPage = document.querySelector<HTMLAnchorElement>("#own-page");
const places: Places = {
  lesson(other) {
    const { href } = new URL(`../${other}/${isPacked ? "index.html" : ""}`, location.href);
    // A lesson that was built by itself is its site's first page, and has no neighbours.
    return href.startsWith(bench.root.href) ? href : "";
  },
  assignment: isPacked
    ? undefined
    : new URL("../../assignment/", ownPage?.href ?? location.href).href,
};

async function begin(): Promise<void> {
  if (ownPage) sendEdits(bench, ownPage, () => editsOf(bench));
  const isRunning = await practise(
    bench,
    { slug, title, starter, hidden: asFiles(settings.hidden), check, editable, set },
    tools,
    places,
  );
  await receiveEdits(bench);
  addEventListener("hashchange", () => receiveEdits(bench));
  // An embed downloads no runtime until it is asked to run.
  if (!ownPage && !isRunning) await bench.autorun();
}

document.getElementById("download")?.addEventListener("click", () => {
  if (!pyscript) return;
  saveAs(pyscriptPage(pyscript.page, pyscript.mark, bench.root, bench.files), `${slug}.html`);
});

const toPlayground = document.getElementById("to-playground");
toPlayground?.addEventListener("click", async () => {
  const files = bench.runnable().files;
  try {
    const fragment = await linkFragment({ name: title, files }, "edit");
    location.href = toPlayground.dataset.playground + fragment;
  } catch (error) {
    const offers = { [t("Download my code")]: () => bench.download() };
    bench.notice.show(explain(error), { isBad: true, offers });
  }
});

void begin();
