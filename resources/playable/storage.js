// Keeps progress in the browser. Where that is refused or damaged, the game only forgets.

import { settings } from "./dom.js";
import { Game } from "./game.js";

/** @param {string | number} name @returns {unknown} */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`mazedesk ${settings.id} ${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string | number} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`mazedesk ${settings.id} ${name}`, JSON.stringify(value));
  } catch {
    // A private window, a sandboxed frame or a full disk.
  }
}

/** @param {number} place @param {Game} game */
export function saveGame(place, game) {
  remember(place, [game.seconds, game.moves]);
}

/** @param {number} place @param {import("./table.js").Table} table */
export function savedGame(place, table) {
  const saved = recall(place);
  const [seconds, moves] = Array.isArray(saved) ? saved : [];
  const game = new Game(table);
  if (!(seconds >= 0 && Array.isArray(moves) && moves.every((move) => game.make(move)))) {
    return new Game(table);
  }
  game.seconds = Number(seconds);
  return game;
}
