/** Does something that a visitor asked for, and tells them if it fails. */
export type Attempt = (action: () => unknown) => Promise<void>;

/** A handler that ignores a press while it is still at work. */
export function singlePress(action: () => Promise<void>): () => Promise<void> {
  let isBusy = false;
  return async () => {
    if (isBusy) return;
    isBusy = true;
    await action().finally(() => {
      isBusy = false;
    });
  };
}

export const dialog = (id: string) => document.getElementById(id) as HTMLDialogElement;

export const closeDialog = () => document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
