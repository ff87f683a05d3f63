// Decides which thumb gets each of the pad's buttons.
//
// One player has movement on the left and actions on the right. In a game with two sets of
// movement keys, each player has a side, as they have on the keyboard.

import { WAYS } from "./actions";
import type { Action } from "./seam";

/** The action for each of `WAYS` that a player can move in. */
export type Moves = Map<string, Action>;

export interface Side {
  moves: Moves;
  others: Action[];
}

/** Sets of movement keys, each in the order of `WAYS`. */
const letters = (keys: string) => [...keys].map((letter) => `Key${letter}`);
const ARROWS = ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"];
const WASD = letters("AWSD");
/** These have other uses too, so they count as movement only in a game for two. */
const RARER_SETS = ["JIKL", " QA ", " AZ ", " ED ", " OL ", " PL ", " OK ", " KM "].map(letters);

const ROWS = ["1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const LEFT_HAND = /^(Escape|Space|Backquote|(Shift|Control|Alt)Left)$/;
const MIDDLE = 5; // the first column that a typist's right hand takes
const PAST_THE_LETTERS = 10;

/** How far across the keyboard a key is. */
function column(code = ""): number {
  if (LEFT_HAND.test(code)) return 0;
  const sign = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return sign ? Math.max(...ROWS.map((row) => row.indexOf(sign))) : PAST_THE_LETTERS;
}

const columnOf = (action: Action) => column(action.keys[0]);
const goesAcross = (moves: Moves) => moves.has("left") && moves.has("right");
const isSteering = (moves: Moves) => goesAcross(moves) || (moves.has("up") && moves.has("down"));

function movesBy(actions: Action[], fits: (action: Action, index: number) => boolean): Moves {
  const moves: Moves = new Map();
  WAYS.forEach((way, index) => {
    const action = without(actions, moves).find((each) => fits(each, index));
    if (action) moves.set(way, action);
  });
  return moves;
}

function movesOn(actions: Action[], sets: string[][]): Moves[] {
  return sets
    .map((codes) => movesBy(actions, ({ keys }, index) => keys.includes(codes[index])))
    .filter(isSteering);
}

function without(actions: Action[], ...taken: Moves[]): Action[] {
  return actions.filter((action) => !taken.some((moves) => [...moves.values()].includes(action)));
}

/** The fullest of the usual sets. In a quiz with the keys A to D, A and D are not movement. */
function usualMoves(actions: Action[]): Moves {
  const has = (code: string) => actions.some(({ keys }) => keys.includes(code));
  const isQuiz = has("KeyB") && has("KeyC") && !has("KeyW");
  const named = movesBy(actions, ({ name }, index) => name === WAYS[index]);
  const found = [...movesOn(actions, isQuiz ? [ARROWS] : [ARROWS, WASD]), named];
  return found.sort((a, b) => b.size - a.size)[0];
}

/** Two sets that move alike, the one on the left of the keyboard first. */
function twoPlayers(actions: Action[]): Moves[] | undefined {
  const usual = usualMoves(actions);
  const [first] = usual.size ? [usual] : movesOn(actions, RARER_SETS);
  if (!first || !isSteering(first)) return undefined;
  const second = movesOn(without(actions, first), [ARROWS, WASD, ...RARER_SETS]).find(
    (moves) => goesAcross(moves) === goesAcross(first) && moves.has("up") === first.has("up"),
  );
  const place = (moves: Moves) => columnOf([...moves.values()][0]);
  return second && [first, second].sort((a, b) => place(a) - place(b));
}

const wordsOf = ({ name }: Action): string[] =>
  name.match(/\p{Lu}?\p{Ll}+|\p{Lu}+|\p{Lo}+|\d+/gu) ?? [];

/** Whether an action is named as this player's moves are: "fire2" goes with "up2" and "down2". */
function isNamedFor(moves: Moves, action: Action): boolean {
  if (action.name === action.keys[0]) return false; // a script's button has only its key's name
  const names = [...moves.values()].map(wordsOf);
  return wordsOf(action).some((word) => names.every((words) => words.includes(word)));
}

/** The actions of the left player. Names decide first, and then places on the keyboard. */
function leftPlayersActions(actions: Action[], [left, right]: Moves[]): Set<Action> {
  const unnamed = actions.filter((each) => isNamedFor(left, each) === isNamedFor(right, each));
  const mine = new Set(
    actions.filter((each) =>
      unnamed.includes(each) ? columnOf(each) < MIDDLE : isNamedFor(left, each),
    ),
  );
  // The left player's keys may reach past the middle, as in G and H against K and L.
  const reachable = unnamed.filter((each) => each.keys[0]?.startsWith("Key") && !mine.has(each));
  for (const action of reachable.sort((a, b) => columnOf(a) - columnOf(b))) {
    if (actions.length - 2 * mine.size >= 2) mine.add(action);
  }
  return mine;
}

/** Returns the left side and the right side. */
export function layOut(actions: Action[]): [Side, Side] {
  const players = twoPlayers(actions);
  if (players) {
    const others = without(actions, ...players);
    const onLeft = leftPlayersActions(others, players);
    return [
      { moves: players[0], others: others.filter((action) => onLeft.has(action)) },
      { moves: players[1], others: others.filter((action) => !onLeft.has(action)) },
    ];
  }
  const moves = usualMoves(actions);
  // Up with no down is a jump or a thrust, which is pressed while the other thumb steers.
  if (!moves.has("down") || /jump/i.test(moves.get("up")?.name ?? "")) moves.delete("up");
  return [
    { moves, others: [] },
    { moves: new Map(), others: without(actions, moves) },
  ];
}
