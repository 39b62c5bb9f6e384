import { Board } from "./board.js";
import { find, words } from "./dom.js";
import { Game, HINT, UNDO } from "./game.js";
import { savedGame, saveGame } from "./storage.js";
import { holding, readTable, valueAt } from "./table.js";

/**
 * @typedef {object} Listener
 * @property {(message: string, spoken: string) => void} changed
 * @property {() => void} solved
 * @property {() => void} zoomed
 */

/** One maze of the page, and what a key, a button or a finger can do to it. */
export class Player {
  /** @param {HTMLElement} section @param {number} place @param {Listener} listener */
  constructor(section, place, listener) {
    this.table = readTable(find("script", section).textContent ?? "");
    this.place = place;
    this.listener = listener;
    this.game = savedGame(place, this.table);
    this.board = new Board(section, this.table, listener.zoomed);
    /** @type {import("./table.js").Fork | null} */
    this.fork = null;
    /** @type {Game | null} What Start again threw away, in case that was a slip. */
    this.abandoned = null;
  }

  /** @param {number} direction @param {boolean} toJunction */
  steer(direction, toJunction = false) {
    const { game, table } = this;
    if (game.isSolved) return;
    const way = this.fork?.[direction] ?? valueAt(table.keys, game.cell)[direction];
    this.fork = null;
    if (way === undefined) {
      const [[x, y], turn] = [this.board.point, (direction * Math.PI) / 180];
      this.bump([x + Math.sin(turn), y - Math.cos(turn)], words("wall"));
    } else if (typeof way === "number") {
      const cells = [table.ways[game.cell][way]];
      if (toJunction && !table.quiz) cells.push(...holding(table, cells[0], direction));
      const junction = cells.findIndex((cell) => table.ways[cell].length !== 2);
      this.walk(junction < 0 ? cells : cells.slice(0, junction + 1));
    } else {
      this.fork = way;
      this.report(words(`fork${direction}`));
    }
  }

  /** @param {number[]} cells @returns {boolean} False if a wrong answer stopped it. */
  walk(cells) {
    const refusal = cells.length ? this.game.refusal(cells[0]) : undefined;
    if (refusal) {
      this.game.make(cells[0]);
      this.bump(this.table.centers[cells[0]], refusal);
    } else this.move(cells);
    return !refusal;
  }

  takeStairs() {
    const to = this.table.stairs[this.game.cell];
    if (to !== undefined) this.move([to]);
  }

  get canUndo() {
    return this.game.undoable.length > 0 || (this.abandoned !== null && this.game.steps === 0);
  }

  undo() {
    if (this.abandoned && this.game.steps === 0) this.replaceGame(this.abandoned, null, "");
    else this.move([UNDO]);
  }

  hint() {
    const hint = this.table.hints && valueAt(this.table.hints, this.game.cell);
    if (!hint) return;
    this.game.make(HINT);
    this.report(hint[1]);
  }

  startAgain() {
    const { game } = this;
    if (!game.moves.length) return;
    this.replaceGame(new Game(this.table), game, words("restarted"));
  }

  /** @param {Game} game @param {Game | null} abandoned @param {string} message */
  replaceGame(game, abandoned, message) {
    this.game = game;
    this.abandoned = abandoned;
    this.fork = null;
    this.board.jumpTo(game);
    this.report(message);
  }

  /** @param {number[]} moves */
  move(moves) {
    const { board, game } = this;
    const before = game.steps;
    for (const move of moves) {
      if (!game.make(move)) break;
      board.camera.comeClose(board.point);
      board.walkTo(game.cell);
    }
    if (game.steps === before) return;
    this.fork = null;
    this.report("");
    if (game.isSolved) {
      board.camera.showWhole();
      board.camera.isChosen = false;
      this.listener.solved();
    }
  }

  /** @param {number[]} toward @param {string} why */
  bump(toward, why) {
    this.board.bump(toward);
    this.report(why);
  }

  /** @param {string} message With none, a screen reader hears the ways that are open. */
  report(message) {
    this.board.mark(this.game, this.fork);
    this.save();
    const around = this.table.said.map((part) => valueAt(part, this.game.cell));
    this.listener.changed(message, message || around.join(""));
  }

  save() {
    saveGame(this.place, this.game);
  }
}
