import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { searcher } from "../../../site/scripts/picker/search";
import { findable, type Index, titleOf } from "../../../site/scripts/stock/item";

const index: Index = JSON.parse(readFileSync("pygames/publish/assets/stock/index.json", "utf8"));
const items = [...index.pictures, ...index.sounds];

function searchIn(language: string) {
  const find = searcher(
    items.map((item) => ({ item, ...findable(item, index.categories, language) })),
  );
  return (query: string) => find(query).map(({ item }) => item.name);
}

test("every item is found by its title in each language", () => {
  for (const language of ["en", "es", "pt", "ru"]) {
    const find = searchIn(language);
    for (const item of items) assert.ok(find(titleOf(item, language)).includes(item.name));
  }
});

test("the best match comes first, whatever the capitals, accents and endings", () => {
  for (const [language, query, name] of [
    ["en", " Cat ", "cat"],
    ["en", "cats", "cat"],
    ["en", "tree", "tree"],
    ["en", "coin sound", "coin"],
    ["en", "tower_frost", "tower_frost"],
    ["es", "arbol", "tree"],
    ["es", "sol", "sun"],
    ["es", "knight", "knight"],
    ["pt", "DRAGAO", "dragon"],
    ["ru", "еж", "hedgehog"],
    ["ru", "монеты", "coin"],
    ["fr", "dog", "dog"],
  ]) {
    assert.equal(searchIn(language)(query)[0], name, query);
  }
});

test("a category's words find its items, and nonsense finds none", () => {
  const find = searchIn("en");
  assert.ok(find("enemy").includes("slime"));
  assert.ok(find("music").includes("tune_menu"));
  assert.deepEqual(find("xyzzy"), []);
  assert.equal(find("").length, items.length);
});
