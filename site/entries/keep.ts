// The button that keeps the whole course on the device.

import { keptPaths } from "../scripts/offline/contents";
import { keepAll, NoWorker } from "../scripts/offline/keep-all";
import { t } from "../scripts/page/t";

const box = document.getElementById("keep") as HTMLElement;
const button = box.querySelector("button") as HTMLButtonElement;
const bar = box.querySelector("progress") as HTMLProgressElement;
const status = box.querySelector("[role=status]") as HTMLElement;
const root = new URL(box.dataset.root as string, location.href).href;
const list = new URL(box.dataset.list as string, location.href).href;

const total = (sizes: number[]) => sizes.reduce((sum, size) => sum + size, 0);
const megabytes = (bytes: number) =>
  (Math.max(bytes, 1e5) / 1e6).toLocaleString(document.documentElement.lang, {
    maximumFractionDigits: 1,
  });

/** The size of the whole, and each file that is not kept yet, with its size. */
async function survey(): Promise<{ whole: number; missing: Map<string, number> }> {
  const sizes: Record<string, number> = await (await fetch(list)).json();
  const kept = await keptPaths(root);
  const missing = new Map(Object.entries(sizes).filter(([path]) => !kept.has(path)));
  return { whole: total(Object.values(sizes)), missing };
}

async function showState(): Promise<void> {
  const { whole, missing } = await survey();
  const size = megabytes(whole);
  const sentences = missing.size
    ? [t("It takes {size} MB.", { size })]
    : [t("It is all on this device ({size} MB), and works offline.", { size })];
  if (!missing.size && !(await navigator.storage.persisted())) {
    sentences.push(t("This browser may erase it later, so look here again before you need it."));
  }
  box.dataset.state = missing.size ? "wanted" : "kept";
  status.textContent = sentences.join(" ");
}

async function keep(): Promise<void> {
  const { whole, missing } = await survey();
  bar.max = whole;
  bar.value = whole - total([...missing.values()]);
  bar.hidden = false;
  await keepAll(root, [list.slice(root.length), ...missing.keys()], (path) => {
    bar.value += missing.get(path) ?? 0;
    const values = { done: megabytes(bar.value), size: megabytes(whole) };
    status.textContent = t("{done} of {size} MB", values);
  });
  status.ariaBusy = null;
  await showState();
}

function explain(error: unknown): string {
  if (error instanceof NoWorker) {
    return t(
      "This browser can't keep the site. It needs an https address, and a window that is not private.",
    );
  }
  return (error as Error).name === "QuotaExceededError"
    ? t("There is not enough room on this device.")
    : t("The download stopped. Check the connection, and press the button to go on.");
}

button.onclick = async () => {
  // Not `disabled`, which would drop the keyboard's focus.
  if (button.ariaDisabled) return;
  button.ariaDisabled = status.ariaBusy = "true";
  // Otherwise a browser that is short of room may erase it all. Firefox puts the question to the
  // visitor, and the download does not wait for the answer.
  navigator.storage
    ?.persist()
    .then(async () => {
      if (!button.ariaDisabled && box.dataset.state === "kept") await showState();
    })
    .catch(() => {});
  try {
    await keep();
  } catch (error) {
    status.textContent = explain(error);
  }
  button.ariaDisabled = status.ariaBusy = null;
  bar.hidden = true;
};

// Most visitors never come this far down, and need not fetch the list.
new IntersectionObserver((entries, observer) => {
  if (!entries.some((entry) => entry.isIntersecting)) return;
  observer.disconnect();
  if (!button.ariaDisabled) showState().catch(() => {});
}).observe(box);
