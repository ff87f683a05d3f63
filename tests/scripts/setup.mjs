// The little of a page that `t` and CodeMirror read. With it, every sentence stays in English.

Object.assign(globalThis, {
  PLAYER_TEXT: {},
  document: {
    getElementById: () => null,
    documentElement: { lang: "en", style: {}, closest: () => null },
  },
});
