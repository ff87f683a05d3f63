/** Ctrl+Enter is Run, and with Shift it is Same moves, on the page and in the game's frame. */
export function onRunKeys(run: (sameMoves: boolean) => void): void {
  const hear = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    // Otherwise the Enter would also press whichever button has the keyboard.
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) run(event.shiftKey);
  };
  addEventListener("keydown", hear, true);
}
