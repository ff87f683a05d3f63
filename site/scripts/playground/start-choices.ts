// Shows which script starts the project and what kind of program it is, and lets both be changed.

import { part } from "../editor/parts";
import type { Workbench } from "../editor/workbench";
import { KINDS } from "../loader/format";
import { dialog } from "../page/attempt";
import { t } from "../page/t";
import { howToStart, kindNames } from "../project/reader";
import { hasSetting, withSettings } from "../project/settings";
import { explain } from "../work/explain";

export function wireStartChoices(bench: Workbench): void {
  const files = dialog("files");
  const [main, kind] = ["main", "kind"].map((name) => part<HTMLSelectElement>(files, name));
  const [names, trouble] = [kindNames(), part(files, "start-trouble")];

  async function show(): Promise<void> {
    const work = bench.files;
    const scripts = [...work.keys()].filter((name) => name.endsWith(".py"));
    main.disabled = kind.disabled = true;
    trouble.textContent = "";
    const start = await howToStart(bench.runner, work);
    const isChosen = hasSetting(work, "kind");
    main.replaceChildren(...scripts.map((name) => new Option(name)));
    main.value = start.main;
    kind.replaceChildren(
      new Option(
        isChosen ? t("Automatic") : t("Automatic: {kind}", { kind: names[start.kind] }),
        "",
      ),
      ...KINDS.map((each) => new Option(names[each], each)),
    );
    kind.value = isChosen ? start.kind : "";
    main.disabled = kind.disabled = false;
  }

  const refresh = () =>
    show().catch((error) => {
      trouble.textContent = explain(error);
    });
  for (const button of document.querySelectorAll('[data-opens="files"]')) {
    button.addEventListener("click", refresh);
  }
  for (const [key, field] of Object.entries({ main, kind })) {
    field.onchange = async () => {
      void bench.setFiles(withSettings(bench.files, { [key]: field.value }));
      if (key === "main") bench.editor.choose(field.value);
      await bench.run({ focus: false });
      await refresh();
      field.focus();
    };
  }
}
