/** The smallest change from one text to another, so that the cursor keeps its place. */
export function difference(old: string, text: string) {
  let [from, fromEnd] = [0, 0];
  const shared = Math.min(old.length, text.length);
  while (from < shared && old[from] === text[from]) from++;
  while (from + fromEnd < shared && old.at(-1 - fromEnd) === text.at(-1 - fromEnd)) fromEnd++;
  return { from, to: old.length - fromEnd, insert: text.slice(from, text.length - fromEnd) };
}
