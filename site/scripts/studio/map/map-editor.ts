// Paints a level file, or the text of a TileMap. Each stroke is an edit of that text.

import { Failure } from "../../errors/failure";
import { t } from "../../page/t";
import { onUndoKeys } from "../../pixels/controls";
import type { Tool } from "../../pixels/drawing";
import { type Command, Toolbar, toolCommands } from "../../pixels/toolbar";
import { label, make } from "../../player/make";
import { sourceOf } from "../code/script";
import { Spot } from "../spot";
import type { OpenTool, Studio } from "../tool";
import { button, codeView, iconButton, PLUS, row, Stepper } from "../widgets";
import { Board } from "./board";
import { findMaps } from "./finding";
import { BLOCK, type Format, STRING } from "./formats";
import { blankRows, characterOf, colorOf, Level } from "./level";
import { type Findings, isTile, themeFor } from "./looks";
import { NEW_SOURCE, NewMap, newFindings } from "./new-map";
import { Palette } from "./palette";
import { probe } from "./probe";
import { emptyTileIn, widthOf } from "./text";
import { Tileset } from "./tileset";

const TOOLS: Tool[] = ["pencil", "line", "outline", "box", "fill", "erase", "select"];
const LONGEST_SIDE = 300; // tiles
const MOST_TILES = LONGEST_SIDE ** 2;
const LENS = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L20 20M8 10.5h5";

interface Entry {
  format: Format;
  /** A new map has none until its first stroke. */
  spot?: Spot;
  level?: Level;
}

function isTooLarge(format: Format, source: string): boolean {
  if (source.length > 4 * MOST_TILES) return true;
  const rows = format.read(source);
  return rows.length * widthOf(rows[0] ?? "") > MOST_TILES;
}

export class MapEditor implements OpenTool {
  private element = make("div", { class: "studio-tool map-editor" });
  private entries: Entry[];
  private newMap?: NewMap;
  private closing = new AbortController();
  private findings: Findings = { themes: [], names: new Map(), hasFailed: false };
  private tileset = new Tileset();
  private background = "";
  /** These three belong to the level that is shown. */
  private level!: Level;
  private board!: Board;
  private toolbar!: Toolbar;
  private work = make("div", { class: "map-work" });
  private palette = new Palette((character) => this.choose(character));
  private levels = make("select", { class: "field" });
  private edge = make("select", { class: "field" });
  private columns = new Stepper(t("Columns"), LONGEST_SIDE, (width) => this.resize({ width }));
  private rows = new Stepper(t("Rows"), LONGEST_SIDE, (height) => this.resize({ height }));
  private news = make("p", { class: "muted", role: "status" });
  private code = codeView();
  private use = row(
    this.code,
    button(t("Add it to the game"), () => this.newMap?.addToGame()),
  );

  constructor(
    parent: HTMLElement,
    private studio: Studio,
  ) {
    const found = findMaps(studio);
    this.entries = found.map(({ file, format, ...span }) => ({
      format,
      spot: new Spot(studio, file, span.from, sourceOf(studio.script(file), span)),
    }));
    if (!found.length) {
      this.newMap = new NewMap(studio);
      this.entries.push({ format: STRING });
    }
    this.addControls();
    parent.append(this.element);
    const { file, from } = studio.cursor;
    this.turnTo(
      Math.max(
        found.findLastIndex((each) => each.file === file && each.from <= from),
        0,
      ),
    );
    void (this.newMap ? this.learn(newFindings()) : this.findLooks());
  }

  refresh(): void {
    this.entries.every(({ spot }) => spot?.check() ?? true);
  }

  close(): void {
    this.closing.abort();
  }

  private addControls(): void {
    const { levels, edge, entries } = this;
    label(levels, t("The level to edit"));
    levels.onchange = () => this.studio.attempt(() => this.turnTo(levels.selectedIndex));
    label(edge, t("Where the size changes"));
    edge.append(new Option(t("At the right and bottom")), new Option(t("At the left and top")));
    const canAdd = entries.every(({ format }) => format === BLOCK);
    const add = iconButton(t("Add a level"), PLUS, () => this.addLevel());
    this.use.hidden = true;
    onUndoKeys(this.element, (isRedo) => this.toolbar.travel(isRedo));
    this.element.append(
      ...(canAdd || entries.length > 1 ? [row(levels, canAdd && add)] : []),
      this.work,
      this.palette.element,
      this.news,
      this.use,
      make("div", { class: "map-size" }, this.columns.element, this.rows.element, edge),
    );
  }

  private commands(): Record<string, Command> {
    const { board, level } = this;
    const tools = toolCommands(level.drawing, TOOLS);
    for (const tool of Object.values(tools)) {
      const { act, isOn } = tool;
      tool.isOn = () => !board.isScrolling && !!isOn?.();
      tool.act = () => {
        board.isScrolling = false;
        act();
      };
    }
    const zoom = (label: string, drawing: string, step: number): Command => ({
      label,
      drawing,
      act: () => board.zoomBy(step),
      isUseful: () => board.canZoom(step),
    });
    const scroll: Command = {
      label: t("Scroll the map"),
      drawing: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3",
      act: () => Object.assign(board, { isScrolling: !board.isScrolling }),
      isOn: () => board.isScrolling,
    };
    const [out, into] = [zoom(t("Zoom out"), LENS, -1), zoom(t("Zoom in"), `${LENS}M10.5 8v5`, 1)];
    return { ...tools, scroll, out, into };
  }

  private turnTo(index: number): void {
    const entry = this.entries[index];
    const source = entry.spot?.source ?? NEW_SOURCE;
    if (isTooLarge(entry.format, source)) {
      throw new Failure(t("This text is too large for the map editor."));
    }
    const before = this.level?.drawing;
    entry.level ??= new Level(entry.format, source, () =>
      this.studio.attempt(() => this.save(entry)),
    );
    this.level = entry.level;
    const { drawing } = this.level;
    const firstTile = [...this.level.rows.join("")].reverse().find((each) => !" .".includes(each));
    drawing.color = before?.color ?? colorOf(firstTile ?? "#");
    drawing.choose({ tool: before?.tool });
    this.board = new Board(drawing, () => this.show());
    this.toolbar = new Toolbar(drawing, this.commands(), () => this.show());
    this.work.replaceChildren(this.toolbar.element, this.board.element, this.board.status);
    this.listLevels(index);
    this.showLooks();
    this.board.fit();
    this.show();
    void this.learn(this.findings);
  }

  private listLevels(chosen: number): void {
    const options = this.entries.map(({ spot }, index) => {
      const file = spot?.file ?? "";
      const number = this.entries
        .slice(0, index + 1)
        .filter((each) => each.spot?.file === file).length;
      return new Option(t("Level {number} of {file}", { number, file }));
    });
    this.levels.replaceChildren(...options);
    this.levels.selectedIndex = chosen;
  }

  /** At the end of the file, and as large as the level that is shown. */
  private addLevel(): void {
    const { studio, entries } = this;
    const { file } = entries[this.levels.selectedIndex].spot as Spot;
    const index = entries.findLastIndex(({ spot }) => spot?.file === file);
    const last = entries[index].spot as Spot;
    if (!last.check()) return;
    const { width, height } = this.level.drawing.picture;
    const source = blankRows(width, height, this.filler).join("\n");
    const end = last.from + last.source.length;
    studio.edit(file, [{ from: end, to: end, insert: `\n\n${source}` }]);
    entries.splice(index + 1, 0, { format: BLOCK, spot: new Spot(studio, file, end + 2, source) });
    this.turnTo(index + 1);
  }

  private async findLooks(): Promise<void> {
    const { signal } = this.closing;
    this.news.textContent = t("Getting the looks from your game…");
    const findings = await probe(this.studio, signal);
    if (signal.aborted) return;
    if (findings) await this.learn(findings);
    const isLacking = findings?.hasFailed && !findings.themes.length;
    this.news.textContent = isLacking
      ? t("The game could not be started, so its tiles show as letters.")
      : "";
  }

  private async learn(findings: Findings): Promise<void> {
    const { level } = this;
    this.findings = findings;
    const theme = themeFor(level.rows, findings);
    const tileset = await Tileset.load(theme?.looks ?? new Map(), this.studio.files);
    if (level !== this.level || findings !== this.findings) return;
    this.tileset = tileset;
    this.background = theme?.background ?? "";
    this.showLooks();
    this.show();
  }

  /** A character that shows nothing, to stand where a space would be lost. */
  private get filler(): string {
    return [".", "_", "·"].find((each) => !this.tileset.looks.has(each)) ?? ".";
  }

  private showLooks(): void {
    const { level, tileset, findings } = this;
    const blank = emptyTileIn(level.rows) ?? this.filler;
    level.drawing.blank = colorOf(blank);
    const inUse = this.entries.flatMap(({ format, spot }) => [
      ...format
        .read(spot?.source ?? '""')
        .join("")
        .replaceAll(" ", ""),
    ]);
    const chosen = characterOf(level.drawing.color);
    const all = new Set([
      blank,
      ...inUse,
      ...tileset.looks.keys(),
      ...findings.names.keys(),
      chosen,
    ]);
    this.palette.fill([...all].filter(isTile), tileset, findings.names, this.background);
  }

  private choose(character: string): void {
    const { drawing } = this.level;
    drawing.release();
    drawing.chooseColor(colorOf(character));
    this.board.isScrolling = false;
    if (!this.palette.has(character)) this.showLooks();
    this.show();
  }

  private resize(size: { width?: number; height?: number }): void {
    this.level.resize(size, this.edge.selectedIndex === 1);
    this.show();
  }

  private async save(entry: Entry): Promise<void> {
    const { studio, newMap, filler } = this;
    const isKit = !entry.spot && (await studio.start()).kind === "kit";
    const { source, isAnchored } = (entry.level as Level).write(filler);
    if (isAnchored) {
      this.news.textContent = t(
        "An empty row or edge has a “{character}” in the text, so that the map keeps its size.",
        { character: filler },
      );
    }
    const { spot } = entry;
    if (!spot) {
      entry.spot = newMap?.define(source, isKit);
      this.code.textContent = newMap?.line ?? "";
      this.use.hidden = !isKit;
      return;
    }
    const growth = source.length - spot.source.length;
    spot.write(source);
    for (const { spot: other } of this.entries) {
      if (other?.file === spot.file && other.from > spot.from) other.from += growth;
    }
    studio.rerun();
  }

  private show(): void {
    const { picture, color } = this.level.drawing;
    this.board.show(this.tileset, this.background);
    this.toolbar.show();
    this.palette.show(characterOf(color));
    this.columns.show(picture.width);
    this.rows.show(picture.height);
  }
}
