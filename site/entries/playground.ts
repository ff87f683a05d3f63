import { placesOnSite } from "../scripts/course/returning";
import { wireHandIn } from "../scripts/editor/hand-in";
import { part } from "../scripts/editor/parts";
import { Workbench } from "../scripts/editor/workbench";
import { FileList } from "../scripts/files/file-list";
import { wireHistory } from "../scripts/history";
import { type Attempt, closeDialog, singlePress } from "../scripts/page/attempt";
import { wireAuthoring, wireStarters } from "../scripts/playground/authoring";
import { FilePanel } from "../scripts/playground/file-panel";
import { FileStrip } from "../scripts/playground/file-strip";
import { wireIncoming } from "../scripts/playground/incoming";
import { LinkedFile } from "../scripts/playground/linked-file";
import { wireProjectList } from "../scripts/playground/project-list";
import { Projects } from "../scripts/playground/projects";
import { wireSharing } from "../scripts/playground/sharing";
import { wireStartChoices } from "../scripts/playground/start-choices";
import { explain } from "../scripts/work/explain";

const settings = JSON.parse(part(document, "settings").textContent);
/** The addresses of the bundles that are fetched only when they are used. */
const bundles = JSON.parse(part(document, "bundles").textContent);
const bench = new Workbench(document.querySelector(".workbench") as HTMLElement);
const attempt: Attempt = async (action) => {
  try {
    await action();
  } catch (error) {
    bench.notice.show(explain(error), { isBad: true });
  }
};

const projects = new Projects(bench, settings.examples, placesOnSite(settings.slugs), attempt);
const showProjects = wireProjectList(bench, projects, attempt);
wireSharing(bench, settings.singleFile, attempt);
wireAuthoring(bench, { checks: settings.checks, ...bundles }, attempt);
const strip = new FileStrip(bench, new FilePanel(bench, bundles, attempt), attempt);
wireIncoming(projects, strip, attempt);
new FileList(bench);
new LinkedFile(bench, projects, attempt);
wireHistory(bench);
wireStartChoices(bench);
wireHandIn(bench, part(document, "hand-in"));
part(document, "copy-project").onclick = singlePress(() =>
  attempt(() => projects.copy(bench.draft.key)),
);
part(document, "see-code").onclick = singlePress(() => attempt(() => projects.editGuest()));
// The second click of a double click would make another copy, or press a button that has just appeared.
document
  .querySelector<HTMLElement>(".project-bar")
  ?.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);

const showStarters = wireStarters((name) => attempt(() => projects.create(name)));

async function follow(): Promise<void> {
  const { hash } = location;
  closeDialog();
  await attempt(() => projects.follow());
  if (hash === "#projects") showProjects();
  if (hash === "#new-lesson") showStarters();
}

addEventListener("hashchange", follow);
void follow().then(() => attempt(() => bench.portfolio.destroyLongDeleted()));
