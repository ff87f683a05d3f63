// The little of a page that `t` reads. With it, every sentence stays in English.

Object.assign(globalThis, {
  PLAYER_TEXT: {},
  document: { getElementById: () => null, documentElement: { lang: "en", closest: () => null } },
});
