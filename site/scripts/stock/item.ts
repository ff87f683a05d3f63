// The entries of the stock's `index.json`. tools/assets/stock/ writes it.

import type { Remote } from "../loader/format";

interface Named {
  /** For an item, its file's name without the ending. */
  name: string;
  /** By language: its title, then other words that find it. */
  words: Record<string, string[]>;
}

export interface Picture extends Named {
  category: string;
  /** Of one frame. */
  width: number;
  height: number;
  /** In each row. */
  frames: number;
  rows: number;
  /** Absent if the frames are alternatives, such as a door that is shut or open. */
  fps?: number;
  /** The frames of the animation, if it is not all of them. */
  first?: number;
  last?: number;
  /** It is an effect, which plays once. */
  once?: number;
  /** It has a frame for each way in which a road can join its neighbours. */
  joins?: number;
}

export interface Sound extends Named {
  category: string;
  seconds: number;
}

export interface Index {
  /** In the order in which they are shown, which the items follow too. */
  categories: Named[];
  pictures: Picture[];
  sounds: Sound[];
}

export type Item = Picture | Sound;

/** The index as the picker's bundle has it. The pictures are in base64. */
export interface Catalogue extends Index {
  pictures: (Picture & { png: string })[];
  sounds: (Sound & { gzipped: Remote })[];
}

/** Only the kit enlarges pixel art by itself. At 3, a sprite has the kit's usual size, 48. */
export const SPRITE_SCALE = 3;
/** The frame of a road that joins to the left and the right. */
const STRAIGHT = 10;

/** The frame that stands for the whole picture. */
export const stillFrame = ({ joins }: Picture) => (joins ? STRAIGHT : 0);

export const isScenery = ({ category }: Picture) => ["backgrounds", "layers"].includes(category);

const wordsOf = ({ words }: Named, language: string) => words[language] ?? words.en;

export const titleOf = (named: Named, language: string) => wordsOf(named, language)[0];

/** The title of an item's category, and the words that find the item. */
export function findable(item: Item, categories: Named[], language: string) {
  const category = categories.find(({ name }) => name === item.category) as Named;
  const [title, ...keywords] = wordsOf(item, language);
  return {
    category: titleOf(category, language),
    phrases: [[title], keywords, wordsOf(category, language)],
    foreign: [item.name, ...[item, category].flatMap(({ words }) => Object.values(words).flat())],
  };
}
