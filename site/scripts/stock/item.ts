// The entries of the stock's `index.json`. tools/assets/stock/ writes it.

interface Named {
  /** The file's name without its ending. */
  name: string;
  category: string;
  /** By language: its title, then other words that find it. */
  words: Record<string, string[]>;
}

export interface Picture extends Named {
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
  seconds: number;
}

export interface Index {
  pictures: Picture[];
  sounds: Sound[];
}
