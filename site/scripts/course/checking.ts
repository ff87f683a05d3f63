import type { Workbench } from "../editor/workbench";
import type { Files } from "../loader/format";
import { t } from "../page/t";
import { repeatAfterUpdate } from "../page/updates";
import { sameTexts, type Texts, textsOf } from "../work/files";
import { type Given, withGivenData } from "./given-data";
import { describe, isPass, listTests, type Marker, type Marks } from "./marks";
import type { Settings } from "./settings";

export function wireCheck(
  bench: Workbench,
  marker: Marker,
  leaving: AbortSignal,
  { check, tools, ...given }: Pick<Settings, "check" | "tools"> & Given,
  onMarks: (marks: Marks) => void,
): void {
  const button = document.getElementById("check") as HTMLButtonElement;
  const box = document.getElementById("verdict") as HTMLElement;
  /** The code that the verdict in the box is about. */
  let judged: Texts | undefined;
  let checking: AbortController | undefined;
  const stepThrough = (test: string) => {
    const { files } = withGivenData(marker.work(), given, true);
    void bench.stepping.throughTest({ files, check, test, tools });
  };
  const stop = Object.assign(document.createElement("button"), {
    type: "button",
    className: "button",
    textContent: t("Stop the check"),
    hidden: true,
    onclick: () => checking?.abort(),
  });
  box.append(stop);

  function show(mood: "" | "good" | "bad", heading: string, details = "", marks?: Marks): void {
    const [strong, rest] = [document.createElement("strong"), document.createElement("span")];
    strong.textContent = heading;
    rest.textContent = details;
    box.className = `verdict note shown ${mood}`;
    box.firstElementChild?.replaceChildren(
      strong,
      " ",
      rest,
      marks ? listTests(marks, stepThrough) : "",
    );
  }

  function withdraw(): void {
    if (!judged || sameTexts(judged, textsOf(bench.ownFiles))) return;
    judged = undefined;
    show("", t("The code has changed."), t("Check it again when you are ready."));
  }

  // Advice stays while the student follows it. Praise is only ever for the code that earned it.
  const on = (type: string, hear: () => void) =>
    bench.element.addEventListener(type, hear, { signal: leaving });
  on("edit", () => box.classList.contains("good") && withdraw());
  on("change", withdraw);
  leaving.addEventListener("abort", () => checking?.abort("gone"));
  on("gone", () => {
    checking?.abort("gone");
    judged = undefined;
    box.className = "verdict note";
    box.firstElementChild?.replaceChildren();
  });

  /** Resolves to nothing if the check is stopped. */
  async function mark(files: Files): Promise<Marks | undefined> {
    checking = new AbortController();
    const { signal } = checking;
    // `disabled` would drop the keyboard's focus.
    button.ariaDisabled = "true";
    stop.hidden = false;
    show("", t("Checking…"));
    // A screen reader is told the verdict, and not each test as it begins.
    const progress = Object.assign(document.createElement("span"), { ariaHidden: "true" });
    box.firstElementChild?.append(progress);
    const onTest = (done: number, total: number) => {
      progress.textContent = t("Test {number} of {total}", { number: done + 1, total });
    };
    const marks = await marker.mark(check, files, { signal, onTest }).catch(() => undefined);
    if (document.activeElement === stop) button.focus();
    stop.hidden = true;
    button.ariaDisabled = null;
    checking = undefined;
    if (!marks && signal.reason !== "gone") show("", t("The check was stopped."));
    return marks;
  }

  button.onclick = async () => {
    if (checking || leaving.aborted) return;
    judged = undefined;
    const texts = textsOf(bench.ownFiles);
    const { files, news } = withGivenData(marker.work(), given, true);
    const marks = await mark(files);
    if (!marks || leaving.aborted) return;
    judged = texts;
    const { tests, error } = marks;
    if (tests.length) onMarks(marks);
    if (error) {
      const [heading, details] = describe(error);
      const isBroken = error.isInCheck && !tests.length;
      const blame = isBroken ? t("The fault is in the lesson, so tell your teacher.") : "";
      if (tests.length && !error.isInCheck) bench.mark(error);
      show("bad", heading, `${details} ${blame} ${news}`.trim(), marks);
      return;
    }
    if (isPass(marks)) {
      show(
        "good",
        t("Well done!"),
        `${t("Your program does what the exercise asks.")} ${news}`.trim(),
        marks,
      );
      withdraw(); // the student may have typed on during the check
    } else show("bad", t("Not yet."), news, marks);
    // The student may have pressed Run during the check.
    if (!bench.runner.isRunning) await bench.run({ focus: false });
  };
  repeatAfterUpdate(button);
}
