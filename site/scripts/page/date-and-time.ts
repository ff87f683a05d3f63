/** In the page's language, such as "Mar 14, 2026, 9:05 AM". */
export const dateAndTime = (time: number) =>
  new Date(time).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
