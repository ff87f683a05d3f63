// The course page's buttons that take all work out of this browser, and bring it back.

import { part } from "../editor/parts";
import { Failure } from "../errors/failure";
import { t } from "../page/t";
import { backUp, readBackup, restore } from "../project/backup";
import { itemOf } from "../project/items";
import { unzipped } from "../project/unzip";
import { explain } from "../work/explain";
import { showCaution } from "../work/persistence";
import type { Portfolio } from "../work/portfolio";
import { saveAs } from "../work/save-as";

export function wireKeeping(
  section: HTMLElement,
  portfolio: Portfolio,
  onRestore: () => void,
): void {
  const picker = part<HTMLInputElement>(section, "picker");
  const news = part(section, "news");

  async function tell(action: () => Promise<string>): Promise<void> {
    try {
      news.textContent = await action();
      news.className = "note good";
    } catch (error) {
      news.textContent = explain(error);
      news.className = "note bad";
    }
  }

  async function download(): Promise<string> {
    const { file, name } = await backUp(portfolio);
    saveAs(file, name);
    return t("{name} is in your downloads.", { name });
  }

  async function bringBack(file: File): Promise<string> {
    const found =
      /\.zip$/i.test(file.name) && (await readBackup(await unzipped(itemOf(file)), file.size));
    if (!found) {
      throw new Failure(
        t("{name} is not a download of all your work.", { name: file.name }),
        t("Choose a file whose name starts with pygames-work. The playground opens single games."),
      );
    }
    const outcome = await restore(portfolio, found);
    onRestore();
    return outcome;
  }

  part(section, "back-up").onclick = () => tell(download);
  part(section, "bring-back").onclick = () => picker.click();
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    picker.value = ""; // or the same file could not be picked twice
    if (file) void tell(() => bringBack(file));
  };
  showCaution(portfolio, part(section, "caution"));
}
