// The page on which a teacher makes sets. With no set in its address, it lists them.

import { part, stamp } from "../../editor/parts";
import { Failure } from "../../errors/failure";
import { closeDialog, singlePress } from "../../page/attempt";
import { t } from "../../page/t";
import { itemOf, stem } from "../../project/items";
import type { Python } from "../../project/reader";
import { unzipped } from "../../project/unzip";
import { explain } from "../../work/explain";
import { newId } from "../../work/media";
import { onPick, wireDrop } from "../../work/picking";
import type { Portfolio } from "../../work/portfolio";
import { openToEdit } from "../editing";
import { editFragment, setKey, storedSets, storeSet } from "../stored";
import { type OurLesson, SetEditor } from "./editor";
import { share } from "./sharing";

const find = <Kind extends Element = HTMLElement>(name: string) => part<Kind>(document, name);

function tell(text: string, isBad = false, undo?: () => void): void {
  Object.assign(find("told"), { hidden: !text, className: isBad ? "note bad" : "note" });
  find("words").textContent = text;
  Object.assign(find("undo"), { hidden: !undo, onclick: undo });
  if (text) find("told").scrollIntoView({ block: "nearest" });
}

/** Shows `doing` for as long as it takes, and then whatever went wrong. */
async function attempt(doing: string, work: () => Promise<void>): Promise<void> {
  tell(doing);
  await work().then(
    () => tell(""),
    (error) => tell(explain(error), true),
  );
}

export function wireSetsPage(portfolio: Portfolio, python: Python, ours: OurLesson[]): void {
  const editor = new SetEditor(find("editor"), portfolio, ours);

  function show(): void {
    editor.id = /^#edit=(.*)$/.exec(location.hash)?.[1] ?? "";
    const isEditing = !!editor.set;
    find("editor").hidden = !isEditing;
    find("overview").hidden = isEditing;
    find("unsaved").hidden = portfolio.lasting;
    editor.show();
    const rows = storedSets(portfolio, "mine").map(({ id, title, tasks }) => {
      const row = stamp(document, "set");
      part<HTMLAnchorElement>(row, "link").href = editFragment(id);
      part(row, "name").textContent = title;
      part(row, "count").textContent = t("Tasks: {count}", { count: tasks.length });
      return row;
    });
    find("sets").replaceChildren(...rows);
    if (editor.id && !isEditing) tell(t("That set is not in this browser."), true);
  }

  function go(id = ""): void {
    history.pushState(null, "", id ? editFragment(id) : location.pathname);
    tell("");
    show();
  }

  function open(files: File[]): Promise<void> {
    const [file] = files;
    const name = file.webkitRelativePath.split("/")[0] || file.name;
    return attempt(t("Opening {name}…", { name }), async () => {
      if (files.length > 1 && name === file.name) throw new Failure(t("Open one file at a time."));
      const items = file.webkitRelativePath
        ? files.map((each) => itemOf(each, each.webkitRelativePath))
        : await unzipped(itemOf(file));
      const id = await openToEdit(portfolio, python, items, stem(name));
      if (id) return go(id);
      throw new Failure(
        t("{name} is not a folder of lessons.", { name }),
        t("The playground opens other files."),
      );
    });
  }

  find("new").onclick = () => {
    const id = newId();
    storeSet(portfolio, "mine", { id, title: t("My set"), tasks: [] });
    go(id);
    find<HTMLInputElement>("title").focus();
    find<HTMLInputElement>("title").select();
  };
  find("delete").onclick = () => {
    const { id, set } = editor;
    portfolio.delete(setKey("mine", id));
    go();
    tell(t("Deleted {name}.", { name: set?.title ?? "" }), false, () => {
      portfolio.bringBack(setKey("mine", id));
      go(id);
    });
  };
  find("share").onclick = singlePress(() =>
    attempt(t("Making the link…"), async () => {
      if (editor.set) await share(portfolio, python, editor.set);
    }),
  );
  for (const kind of ["zip", "folder"]) {
    const picker = find<HTMLInputElement>(`${kind}-picker`);
    find(`open-${kind}`).onclick = () => picker.click();
    onPick(picker, open);
  }
  wireDrop(t("Drop a set's zip here"), open);
  addEventListener("hashchange", () => {
    closeDialog();
    tell("");
    show();
  });
  addEventListener("pageshow", show);
  portfolio.watch((key) => key.startsWith("work/") && show());
  portfolio.addEventListener("change", () => {
    find("unsaved").hidden = portfolio.lasting;
  });
  show();
}
