import { wireNavigation } from "../scripts/course/navigation";
import { editsOf, receiveEdits, sendEdits } from "../scripts/course/own-page";
import { leaveLesson, practise } from "../scripts/course/practice";
import { findProgress } from "../scripts/course/progress";
import { pyscriptPage } from "../scripts/course/pyscript-page";
import type { Places } from "../scripts/course/returning";
import { asFiles, asMedia, type Settings, settingsIn } from "../scripts/course/settings";
import { Workbench } from "../scripts/editor/workbench";
import { t } from "../scripts/page/t";
import { explain } from "../scripts/work/explain";
import { linkFragment } from "../scripts/work/link";
import { saveAs } from "../scripts/work/save-as";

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

function wireExports({ slug, title, pyscript }: Settings): void {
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
}

/** Starts the lesson whose markup is in the page. */
async function begin(): Promise<void> {
  const settings = settingsIn(document);
  const { slug, title, editable, check, tools, set, ahead } = settings;
  const starter = new Map([...asFiles(settings.files), ...asMedia(settings.media)]);
  bench.runner.downloads.likelyKind = settings.kind;
  wireExports(settings);
  const isRunning = await practise(
    bench,
    { slug, title, starter, hidden: asFiles(settings.hidden), check, editable, set },
    tools,
    places,
  );
  await receiveEdits(bench);
  // An embed downloads no runtime until it is asked to run.
  if (!ownPage && !isRunning) void bench.autorun().then(() => fetchAhead(ahead));
}

/** The browser's cache then has it. After a failure, the next lesson asks again. */
function fetchAhead(address?: string): void {
  if (!address) return;
  fetch(new URL(address, bench.root), { priority: "low" })
    .then((response) => response.blob())
    .catch(() => {});
}

function beginAnother(): Promise<void> {
  // An LMS's page sets its bookmark whenever its frame has loaded.
  if (findProgress(bench.portfolio) !== bench.portfolio) {
    frameElement?.dispatchEvent(new Event("load"));
  }
  return begin();
}

if (ownPage) sendEdits(bench, ownPage, () => editsOf(bench));
else if (places.lesson("any")) wireNavigation(() => leaveLesson(bench), beginAnother);
addEventListener("hashchange", () => bench.draft.key && receiveEdits(bench));
void begin();
