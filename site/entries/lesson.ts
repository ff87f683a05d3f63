import { receiveEdits, sendEdits } from "../scripts/course/own-page";
import { practise } from "../scripts/course/practice";
import { pyscriptPage } from "../scripts/course/pyscript-page";
import { asFiles, asMedia, type Settings } from "../scripts/course/settings";
import { Workbench } from "../scripts/editor/workbench";
import { t } from "../scripts/page/t";
import { explain } from "../scripts/work/explain";
import { linkFragment } from "../scripts/work/link";
import { saveAs } from "../scripts/work/save-as";

const settings: Settings = JSON.parse(document.getElementById("lesson")?.textContent ?? "");
const { slug, title, editable, check, tools, pyscript } = settings;
const starter = new Map([...asFiles(settings.files), ...asMedia(settings.media)]);
const bench = new Workbench(document.querySelector(".workbench") as HTMLElement);

async function begin(): Promise<void> {
  const ownPage = document.querySelector<HTMLAnchorElement>("#own-page");
  if (ownPage) sendEdits(bench, ownPage);
  await practise(
    bench,
    { slug, title, starter, hidden: asFiles(settings.hidden), check, editable },
    tools,
  );
  await receiveEdits(bench);
  addEventListener("hashchange", () => receiveEdits(bench));
  // An embed downloads no runtime until it is asked to run.
  if (!ownPage) await bench.autorun();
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
