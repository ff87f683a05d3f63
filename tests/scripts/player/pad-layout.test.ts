import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../../../site/scripts/player/pad-layout";
import type { Action } from "../../../site/scripts/player/seam";

const ARROWS: Record<string, string> = { "←": "Left", "↑": "Up", "↓": "Down", "→": "Right" };

function codeOf(key: string): string {
  if (key in ARROWS) return `Arrow${ARROWS[key]}`;
  return key.length === 1 ? `${/\d/.test(key) ? "Digit" : "Key"}${key}` : key;
}

/** A script's action is written as its key, and a kit game's as `name=key,key`. */
function action(text: string): Action {
  const [name, keys] = text.split("=");
  const own = keys ? name : (ARROWS[name]?.toLowerCase() ?? codeOf(name));
  return { name: own, label: name, keys: (keys ?? name).split(",").map(codeOf), onPad: true };
}

// The actions, and then the pad: its sides are parted by "|", and a cross is in brackets.
const PADS = [
  // One player
  ["A W D", "[A D] | W"],
  ["← ↑ → Space", "[← →] | ↑ Space"],
  ["left=←,A right=→,D jump=W", "[left right] | jump"],
  ["left=A right=D jump=W,Space duck=S", "[left duck right] | jump"],
  ["left=Z right=X fire=Space", "[left right] | fire"],
  ["W S Space", "[W S] | Space"],
  ["A W S D J K L", "[A W S D] | J K L"],
  ["← ↑ ↓ → A S D", "[← ↑ ↓ →] | A S D"],
  ["← → Q A", "[← →] | Q A"],
  ["↑", " | ↑"],
  ["A B C D", " | A B C D"],
  ["Q A", " | Q A"],
  // Pong
  ["↑ ↓ W S", "[W S] | [↑ ↓]"],
  ["↑ ↓ A Q Space", "[Q A] Space | [↑ ↓]"],
  ["W S I K", "[W S] | [I K]"],
  ["A Z K M", "[A Z] | [K M]"],
  ["up=↑ down=↓ up2=W down2=S", "[up2 down2] | [up down]"],
  // Fighters
  ["← ↑ → A W D F G K L", "[A W D] F G | [← ↑ →] K L"],
  ["← ↑ → A W D G H K L", "[A W D] G H | [← ↑ →] K L"],
  ["← ↑ ↓ → A W S D J K Numpad1 Numpad2", "[A W S D] J K | [← ↑ ↓ →] Numpad1 Numpad2"],
  ["← → A D Space Enter", "[A D] Space | [← →] Enter"],
  ["A W D J I L E O", "[A W D] E | [J I L] O"],
  [
    "left1=A right1=D fire1=Enter left2=← right2=→ fire2=Space",
    "[left1 right1] fire1 | [left2 right2] fire2",
  ],
  [
    "redLeft=A redRight=D redKick=M blueLeft=← blueRight=→ blueKick=N",
    "[redLeft redRight] redKick | [blueLeft blueRight] blueKick",
  ],
];

for (const [actions, expected] of PADS) {
  test(`the pad for ${actions} is ${expected}`, () => {
    const labels = (all: Iterable<Action>) => Array.from(all, ({ label }) => label).join(" ");
    const sides = layOut(actions.split(" ").map(action)).map(({ moves, others }) =>
      `${moves.size ? `[${labels(moves.values())}]` : ""} ${labels(others)}`.trim(),
    );
    assert.equal(sides.join(" | "), expected);
  });
}
