import assert from "node:assert/strict";
import { test } from "node:test";
import { hasSetting, withSettings } from "../../../site/scripts/project/settings";

const changed = (text: string | undefined, values: Record<string, string>) =>
  withSettings(new Map(text ? [["pyproject.toml", text]] : []), values).get("pyproject.toml");

test("a setting is written, replaced and removed, and all else stays", () => {
  const [before, after] = ['[project]\nmain = "x"\n\n', '[tool.ruff]\nkind = "y"\n'];
  assert.equal(changed(undefined, { main: '$&"é.py' }), '[tool.pygames]\nmain = "$&\\"é.py"\n');
  assert.equal(
    changed(`${before}[tool.pygames] # ours\r\nmain='a.py'\n${after}`, { main: "b.py" }),
    `${before}[tool.pygames] # ours\nmain = "b.py"\n${after}`,
  );
  assert.equal(
    changed("[project]", { kind: "text" }),
    '[project]\n\n[tool.pygames]\nkind = "text"\n',
  );
  assert.equal(changed('[tool.pygames]\nkind = "text"', { kind: "" }), undefined);
  assert.equal(hasSetting(new Map([["pyproject.toml", before + after]]), "kind"), false);
});
