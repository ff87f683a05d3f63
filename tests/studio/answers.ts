// Gives test_agreement.py the studio's own readings of the code on its standard input.

import { readFileSync } from "node:fs";
import { parse } from "../../site/scripts/editor/parse";
import { Call } from "../../site/scripts/studio/code/call";
import { BLOCK, STRING, WHOLE_FILE } from "../../site/scripts/studio/map/formats";
import { colorOf, Level } from "../../site/scripts/studio/map/level";
import { blocksIn } from "../../site/scripts/studio/map/text";
import { isWord, keyOf, nameOf, scoreOf } from "../../site/scripts/studio/sound/notes";
import { presets } from "../../site/scripts/studio/sound/presets";
import { MUSIC_VOLUME } from "../../site/scripts/studio/sound/preview";
import { settingOf, TUNE_DEFAULTS, WAVES } from "../../site/scripts/studio/sound/settings";
import { toneOf, withTone } from "../../site/scripts/studio/sound/tone";
import { voicesOf } from "../../site/scripts/studio/sound/voices";

const FORMATS = { string: STRING, file: WHOLE_FILE, block: BLOCK };

const JOBS: Record<string, (question: never) => unknown> = {
  constants: () => ({ waves: WAVES, musicVolume: MUSIC_VOLUME }),
  word: (word: string) =>
    isWord(word) && (keyOf(word) === undefined ? word : nameOf(keyOf(word) as number)),
  sound: (code: string) => toneOf(new Call(parse, code)),
  presets: (code: string) =>
    Object.values(presets()).map(([, tone]) => [
      withTone(new Call(parse, code), tone).source,
      tone,
    ]),
  tune(code: string) {
    const call = new Call(parse, code);
    const { bpm, wave } = TUNE_DEFAULTS;
    const voices = voicesOf(call).map(({ words }) => words);
    return scoreOf(voices, settingOf(call, "bpm", bpm).value, settingOf(call, "wave", wave).value);
  },
  blocks: (text: string) => blocksIn(text).map(({ from, to }) => BLOCK.read(text.slice(from, to))),
  map([format, source, strokes]: [keyof typeof FORMATS, string, [number, number, string][]]) {
    const level = new Level(FORMATS[format], source, () => {});
    const before = level.rows;
    for (const [x, y, tile] of strokes) {
      level.drawing.color = colorOf(tile);
      level.drawing.press([x, y]);
      level.drawing.release();
    }
    return { before, after: level.rows, source: level.write("_").source };
  },
};

const [job, questions] = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(questions.map(JOBS[job])));
