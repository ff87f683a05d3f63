// A project that stays linked to a zip on the computer, such as one in a synced folder.

import { part } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import { Failure } from "../errors/failure";
import type { Files } from "../loader/format";
import { type Attempt, closeDialog, dialog } from "../page/attempt";
import { onSaveKey } from "../page/save-key";
import { t } from "../page/t";
import { itemOf, readAll, readNote, stem } from "../project/items";
import { ownZip } from "../project/opening";
import { unzipped } from "../project/unzip";
import type { Draft } from "../work/draft";
import { canLinkFiles, type FileLink } from "../work/file-links";
import { fileName } from "../work/files";
import { idOf, listingOf } from "../work/history/contents";
import { PROJECT_NOTE, projectZip, saveAs } from "../work/save-as";
import { identify } from "./authoring";
import type { Projects } from "./projects";

/** The parts of the File System Access API that TypeScript does not declare. */
declare global {
  function showSaveFilePicker(options: object): Promise<FileSystemFileHandle>;
  function showOpenFilePicker(options: object): Promise<FileSystemFileHandle[]>;
  interface FileSystemFileHandle {
    queryPermission(options: object): Promise<PermissionState>;
    requestPermission(options: object): Promise<PermissionState>;
  }
}

const PICKER = { id: "pygames", types: [{ accept: { "application/zip": [".zip"] } }] };
const WRITING = { mode: "readwrite" };

interface Found {
  file: File;
  /** It depends only on the files inside, since a zip also holds the time at which it was made. */
  id: string;
  /** Only if it is a project's zip, which Ctrl+S could write again with nothing left out. */
  files?: Files;
}

async function inspect(stored: File): Promise<Found> {
  // A File from a handle can't be read once the file has changed.
  const file = new File([await stored.arrayBuffer()], stored.name);
  try {
    const items = await unzipped(itemOf(file));
    const id = idOf(JSON.stringify(listingOf(await readAll(items)).sort()));
    const { format, lesson } = await readNote(items, PROJECT_NOTE);
    return { file, id, files: format && !lesson ? await ownZip(items) : undefined };
  } catch {
    return { file, id: "" }; // it may be only half synced
  }
}

async function read(handle: FileSystemFileHandle): Promise<Found> {
  const { name } = handle;
  if ((await handle.requestPermission(WRITING)) !== "granted") {
    throw new Failure(
      t("The browser was not allowed to change {name}.", { name }),
      t("Try again, and allow it."),
    );
  }
  return inspect(
    await handle.getFile().catch(() => {
      throw new Failure(
        t("{name} has been moved or deleted.", { name }),
        t("Under Download, unlink it and link a file again."),
      );
    }),
  );
}

/** Resolves to nothing if the visitor closes the picker. */
const picked = <Result>(picking: Promise<Result>) =>
  picking.catch((error) => (error.name === "AbortError" ? undefined : Promise.reject(error)));

export class LinkedFile {
  private section = part(document, "linking");

  constructor(
    private bench: Workbench,
    private projects: Projects,
    private attempt: Attempt,
  ) {
    const save = () => {
      // A shared game that is only played is not the open project.
      if (document.body.dataset.shows === "code") void attempt(() => this.save());
    };
    onSaveKey(save);
    bench.element.addEventListener("savekey", save);
    if (!canLinkFiles()) return;
    this.section.hidden = false;
    const actions = {
      "link-new": () => this.linkNew(),
      "link-old": () => this.openLinked(),
      "save-linked": () => this.save(),
      unlink: () => this.unlink(),
    };
    for (const [name, action] of Object.entries(actions)) {
      part(this.section, name).onclick = () => {
        closeDialog();
        void attempt(action);
      };
    }
    document.querySelector('[data-opens="download"]')?.addEventListener("click", () => this.show());
    bench.element.addEventListener("opened", () => attempt(() => this.lookForChanges(true)));
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) void attempt(() => this.lookForChanges(false));
    });
  }

  private async show(): Promise<FileLink | undefined> {
    const { portfolio, draft } = this.bench;
    const link = canLinkFiles() ? await portfolio.links.get(draft.key) : undefined;
    part(this.section, "unlinked").hidden = !!link;
    part(this.section, "linked").hidden = !link;
    part(this.section, "linked-name").textContent = link?.handle.name ?? "";
    return link;
  }

  /** One tab at a time reads or writes a project's file. */
  private withLink(draft: Draft, action: (link: FileLink) => Promise<void>): Promise<void> {
    const { links, prefix } = this.bench.portfolio;
    return navigator.locks.request(`${prefix}${draft.key}`, async () => {
      const link = await links.get(draft.key);
      if (link) await action(link);
    }) as Promise<never>;
  }

  /** Work that was done at home should show before anyone carries on from the older version. */
  private async lookForChanges(mayAsk: boolean): Promise<void> {
    const { draft, notice } = this.bench;
    const look = () =>
      this.withLink(draft, async ({ handle, seen }) => {
        const found = await read(handle);
        if (found.id !== seen) this.offerChoice(draft, found);
      });
    const link = await this.show();
    if (!link || draft !== this.bench.draft) return;
    if ((await link.handle.queryPermission(WRITING)) === "granted") return look();
    if (!mayAsk) return;
    const text = t("This project is linked to {name}, which may have changed since.", {
      name: link.handle.name,
    });
    notice.show(text, { offers: { [t("Look at the file")]: () => this.attempt(look) } });
  }

  private async save(): Promise<void> {
    const { draft } = this.bench;
    if (!(await this.show())) {
      if (!document.querySelector("dialog[open]")) dialog("download").showModal();
      return;
    }
    await this.withLink(draft, async ({ handle, seen }) => {
      const found = await read(handle);
      if (found.id === seen) await this.write(draft, handle);
      else this.offerChoice(draft, found);
    });
  }

  private offerChoice(draft: Draft, { file, files }: Found): void {
    if (draft !== this.bench.draft) return;
    const on = (action: (handle: FileSystemFileHandle) => Promise<void>) => () =>
      this.attempt(() => this.withLink(draft, ({ handle }) => action(handle)));
    const offers = {
      ...(files && { [t("Open the file's version")]: on((handle) => this.load(draft, handle)) }),
      [t("Save mine over it")]: on((handle) => this.overwrite(draft, handle)),
    };
    const text = t("{name} was changed somewhere else, so nothing has been saved to it.", {
      name: file.name,
    });
    this.bench.notice.show(text, { isBad: true, offers });
  }

  private async load(draft: Draft, handle: FileSystemFileHandle): Promise<void> {
    const { bench } = this;
    const [{ id, files }] = await Promise.all([read(handle), bench.runner.stop()]);
    if (!files) throw notAProject(handle.name);
    if (draft !== bench.draft) return;
    const news = t("This is the work from {name}.", { name: handle.name });
    bench.notice.show(news);
    const made = draft.made.filter((name) => files.has(name));
    const nameOfCopy = t("{name} (before Open)", { name: draft.name });
    bench.replace({ files, folders: [], made }, nameOfCopy, news);
    await draft.keep();
    // Until the browser has it all, the file is the only lasting copy.
    if (bench.portfolio.lasting) await bench.portfolio.links.set(draft.key, { handle, seen: id });
    void bench.run({ focus: false });
  }

  /** Whatever the file holds is put somewhere safe first. */
  private async overwrite(draft: Draft, handle: FileSystemFileHandle): Promise<void> {
    const { portfolio } = this.bench;
    const { file, files } = await read(handle);
    if (files) await portfolio.addFiles(t("{name} (from the file)", { name: draft.name }), files);
    const isProject = files && portfolio.lasting;
    if (file.size && !isProject) saveAs(file, file.name);
    const news = isProject
      ? t("The file's version is among your projects.")
      : t("The file's version is in your downloads.");
    await this.write(draft, handle, file.size ? news : "");
  }

  private async write(draft: Draft, handle: FileSystemFileHandle, news = ""): Promise<void> {
    const { bench } = this;
    if (draft === bench.draft) await identify(bench);
    const zip = projectZip(draft.files);
    const { id } = await inspect(new File([zip], handle.name));
    // The browser writes a temporary file, which takes the real one's place only when it is whole.
    await zip.stream().pipeTo(await handle.createWritable());
    await draft.keep();
    if (!draft.isGone) await bench.portfolio.links.set(draft.key, { handle, seen: id });
    const saved = t("Saved to {name} at {time}.", {
      name: handle.name,
      time: new Date().toLocaleTimeString(document.documentElement.lang),
    });
    bench.notice.show(`${saved} ${news}`.trim());
  }

  private async linkNew(): Promise<void> {
    const { draft } = this.bench;
    const suggestedName = `${fileName(draft.name) || "game"}.zip`;
    const handle = await picked(showSaveFilePicker({ ...PICKER, suggestedName }));
    if (handle) await this.overwrite(draft, handle);
  }

  /** On a second computer. A file that some project here is linked to opens that project. */
  private async openLinked(): Promise<void> {
    const { portfolio, notice } = this.bench;
    const [handle] = (await picked(showOpenFilePicker(PICKER))) ?? [];
    if (!handle) return;
    for (const [key] of portfolio.works()) {
      const link = await portfolio.links.get(key);
      if (await link?.handle.isSameEntry(handle)) return this.projects.open(key);
    }
    const { id, files } = await inspect(await handle.getFile());
    if (!files) throw notAProject(handle.name);
    const key = await this.projects.adopt({ name: stem(handle.name), files });
    await portfolio.links.set(key, { handle, seen: id });
    notice.show(t("Ctrl+S now saves this project to {name}.", { name: handle.name }));
  }

  private async unlink(): Promise<void> {
    const { portfolio, draft, notice } = this.bench;
    await portfolio.links.unlink(draft.key);
    notice.show(t("This project is no longer linked. The file stays as it is."));
  }
}

const notAProject = (name: string) =>
  new Failure(
    t("{name} is not a project's zip from Download.", { name }),
    t("Use Open for it, and then link a new file."),
  );
