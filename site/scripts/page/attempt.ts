/** Does something that a visitor asked for, and tells them if it fails. */
export type Attempt = (action: () => unknown) => Promise<void>;

export const dialog = (id: string) => document.getElementById(id) as HTMLDialogElement;

export const closeDialog = () => document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
