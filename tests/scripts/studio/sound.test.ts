import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "../../../site/scripts/editor/parse";
import { Call } from "../../../site/scripts/studio/code/call";
import { heldUntil, withWord } from "../../../site/scripts/studio/sound/notes";
import { presets } from "../../../site/scripts/studio/sound/presets";
import { withPitch, withTone } from "../../../site/scripts/studio/sound/tone";
import {
  voicesOf,
  withLength,
  withNewVoice,
  withWords,
} from "../../../site/scripts/studio/sound/voices";

const call = (source: string) => new Call(parse, source);
const [, coin] = presets().COIN_SOUND;

test("a preset changes every literal, and nothing else", () => {
  for (const [before, after] of [
    ["Sound()", "Sound(988, 1319, seconds=0.12, volume=0.25)"],
    ["Sound(1, 2, 3, wave='sine', slide=True)", "Sound(988, 1319, seconds=0.12, volume=0.25)"],
    ["Sound(low, 2, seconds=LONG / 2)", "Sound(low, 2, seconds=LONG / 2, volume=0.25)"],
    ["Sound(*SCALE, **quiet)", "Sound(*SCALE, **quiet)"],
    [
      'Sound(1, wave="sqare", colour=3)',
      'Sound(988, 1319, wave="sqare", colour=3, seconds=0.12, volume=0.25)',
    ],
  ]) {
    assert.equal(withTone(call(before), coin).source, after);
  }
});

test("a second pitch keeps the first, even if that was only implied", () => {
  assert.equal(withPitch(call("Sound(seconds=1)"), 1, 660).source, "Sound(440, 660, seconds=1)");
});

test("only the words that change are written again", () => {
  const tune = call("Tune(\n  'Bb4  ~ | c H9 '  # intro\n  'E4 - |',\n  bpm=BEAT)");
  const [{ words }] = voicesOf(tune);
  assert.equal(
    withWords(tune, 0, withWord(words, 5, "G4")).source,
    tune.source.replace("E4 -", "E4 G4"),
  );
  assert.equal(withLength(tune, 9).source, tune.source.replace("E4 -", "E4 - | - - | -"));
  assert.equal(withLength(tune, 3).source, "Tune(\n  'Bb4  ~ | c '  # intro\n  ' |',\n  bpm=BEAT)");
  assert.equal(withNewVoice(call("Tune('C4 D4|E4')"), 3).source, "Tune('C4 D4|E4', '- - | -')");
});

test("a voice that code makes is heard if it can be, and is never changed", () => {
  const tune = call('Tune("A2 " * 2 + "C3", BASS, f"{x}", "C" "4", "C4\\nD4", "")');
  assert.deepEqual(
    voicesOf(tune).map(({ words, lockedBy }) => [words.join(" "), !!lockedBy]),
    [
      ["A2 A2 C3", true],
      ["", true],
      ["", true],
      ["C4", true],
      ["C4 D4", true],
      ["", false],
    ],
  );
  assert.equal(withLength(tune, 2).source, tune.source.replace('"")', '"- -")'));
});

test("a note is held over rests, and takes its holds along when it goes", () => {
  assert.deepEqual(heldUntil(["C4", "-"], 3), ["C4", "~", "~", "~"]);
  assert.equal(heldUntil(["-", "C4"], 1), undefined);
  assert.deepEqual(withWord(["C4", "~", "~", "D4", "~"], 0, "-"), ["-", "-", "-", "D4", "~"]);
});
