// What pygames/studio/map_looks.py tells of a game. It has run the game's code, so nothing is trusted.

import type { Rows } from "./text";

export interface Look {
  shape: "box" | "disc" | "text" | "picture";
  /** The words, or the path of the picture. */
  content: string;
  color: string;
  /** Of a box's corners, in tiles. */
  radius: number;
  /** The grid of a sheet, and the cell to show. */
  columns: number;
  rows: number;
  column: number;
  row: number;
}

export interface Theme {
  /** Those of the map that the game made with these looks. */
  rows: Rows;
  looks: Map<string, Look>;
  background: string;
}

export interface Findings {
  themes: Theme[];
  /** The characters that the code has constants for, or looks for with `find`. */
  names: Map<string, string>;
  /** Whether the game stopped with an error. */
  hasFailed: boolean;
}

const MOST = 200;
const SHAPES = ["box", "disc", "text", "picture"] as const;

const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value.slice(0, MOST) : []);
const text = (value: unknown) => (typeof value === "string" ? value.slice(0, 1000) : "");
const amount = (value: unknown, least: number) => Math.max(Number(value) || 0, least);

/** Whether it can be a tile. A mark that joins the character before it would shift the row. */
export const isTile = (character: string) => /^([^\p{C}\p{M}\s]| )$/u.test(character);

const byCharacter = <T>(value: unknown, clean: (each: unknown) => T) =>
  new Map(
    listed(Object.entries(Object(value)))
      .map((entry) => entry as [string, unknown])
      .filter(([character]) => isTile(character))
      // An object lists digits first. Among tiles that look the same, they are the likely markers.
      .sort(([a], [b]) => Number(/\d/.test(a)) - Number(/\d/.test(b)))
      .map(([character, each]) => [character, clean(each)]),
  );

export function cleanLook(value: unknown): Look {
  const look = Object(value);
  return {
    shape: SHAPES.find((shape) => shape === look.shape) ?? "text",
    content: text(look.content),
    color: text(look.color),
    radius: amount(look.radius, 0),
    columns: amount(look.columns, 1),
    rows: amount(look.rows, 1),
    column: amount(look.column, 0),
    row: amount(look.row, 0),
  };
}

export function cleanFindings(value: unknown): Findings {
  const { themes, names, has_failed } = Object(value);
  return {
    themes: listed(themes).map((theme) => ({
      rows: listed(Object(theme).rows).map(text),
      looks: byCharacter(Object(theme).looks, cleanLook),
      background: text(Object(theme).background),
    })),
    names: byCharacter(names, text),
    hasFailed: has_failed !== false,
  };
}

/** The theme that the game gave this very map or, failing that, the one that suits it best. */
export function themeFor(rows: Rows, { themes }: Findings): Theme | undefined {
  const used = [...new Set(rows.join(""))];
  const score = (theme: Theme) =>
    theme.rows.join("\n") === rows.join("\n")
      ? Number.MAX_VALUE
      : used.filter((character) => theme.looks.has(character)).length;
  return themes.toSorted((a, b) => score(b) - score(a))[0];
}
