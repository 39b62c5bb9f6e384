import { extend } from "./table.js";

export const UNDO = -1;
export const HINT = -2;

/** One attempt at one maze. It is a list of moves, which is all that needs saving. */
export class Game {
  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    /** @type {number[]} Cells, UNDO and HINT. */
    this.moves = [];
    /** @type {number[]} */
    this.undoable = [];
    this.trail = [table.start];
    this.visited = new Set(this.trail);
    this.steps = 0;
    this.hints = 0;
    this.mistakes = 0;
    this.seconds = 0;
    this.isHinted = false;
  }

  get cell() {
    return this.trail[this.trail.length - 1];
  }

  get isSolved() {
    return this.cell === this.table.finish;
  }

  /** @param {number} cell @returns {string | undefined} What to say if it is a wrong answer. */
  refusal(cell) {
    return this.table.quiz?.[this.cell].refusals[cell];
  }

  /** @param {number} move @returns {boolean} Whether it was a move that can be made here. */
  make(move) {
    if (this.isSolved) return false;
    if (move === UNDO) {
      const back = this.undoable.pop();
      if (back === undefined) return false;
      this.go(back);
    } else if (move === HINT) {
      if (!this.table.hints || this.isHinted) return false;
      this.isHinted = true;
      this.hints += 1;
    } else if (!this.table.ways[this.cell].includes(move)) {
      return false;
    } else if (this.refusal(move)) {
      this.mistakes += 1;
    } else {
      this.undoable.push(this.cell);
      this.go(move);
    }
    this.moves.push(move);
    return true;
  }

  /** @param {number} cell */
  go(cell) {
    extend(this.trail, cell);
    this.visited.add(cell);
    this.steps += 1;
    this.isHinted = false;
  }
}
