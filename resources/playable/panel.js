// What stands around the maze: the message, the buttons, the blanks, the clock and the finish.

import { enable, find, prefersStillness, settings, words } from "./dom.js";
import { padButtons } from "./keys.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./player.js").Player} Player */

const CONFETTI = 70;
const CONFETTI_MS = 4500;

/** What stays the same for as long as a maze is shown. @param {Player} player */
export function fitPanel({ table }) {
  for (const button of padButtons()) {
    button.classList.toggle("unused", !table.pad.includes(Number(button.value)));
  }
  find("#stairs").classList.toggle("unused", Object.keys(table.stairs).length === 0);
  find("#hint").hidden = !table.hints;
  find("#tools").classList.toggle("no-hints", !table.hints);
  find("#notes").classList.toggle("quiz", Boolean(table.quiz));
  find("#clock").hidden = !settings.timer;
}

/** @param {Player} player @param {string} message */
export function showProgress(player, message) {
  const { game, table } = player;
  const isOnStairs = table.stairs[game.cell] !== undefined;
  const question = table.quiz?.[game.cell].question;
  const advice = isOnStairs ? words("stairs") : game.steps || question ? "" : words("how");
  const lines = game.isSolved ? [] : [question, message || advice];
  document.body.dataset.cell = String(game.cell);
  document.body.dataset.state = game.isSolved ? "solved" : "playing";
  find("#message").textContent = lines.filter(Boolean).join("\n");
  enable("#undo", player.canUndo);
  enable("#again", game.moves.length > 0);
  enable("#stairs", isOnStairs);
  fillBlanks(player);
  showClock(game);
}

/** @param {Player} player */
export function showZoomButtons({ board }) {
  const { isZoomable } = board.camera;
  for (const name of ["#zoom-in", "#zoom-out", "#whole"]) {
    if (find(name).hidden === isZoomable) find(name).hidden = !isZoomable;
  }
}

/** @param {Game} game */
export function showClock(game) {
  find("#clock").textContent = clockText(game.seconds);
}

/** The same words twice would be no change, and so would go unspoken. @param {string} text */
export function speak(text) {
  const spoken = find("#spoken");
  spoken.textContent = spoken.textContent === text ? `${text}\u00a0` : text;
}

/** @param {Player} player */
function fillBlanks({ board, game, table }) {
  const row = find(".blanks", board.section);
  const letters = game.trail.map((cell) => table.letters[cell]).filter(Boolean);
  const blanks = [...row.querySelectorAll("i")];
  blanks.forEach((blank, n) => {
    blank.textContent = letters[n] ?? "";
  });
  const latest = blanks[Math.min(letters.length, blanks.length - 1)];
  if (latest) row.scrollTop = latest.offsetTop + latest.offsetHeight - row.clientHeight;
}

/** A line for each maze that is solved, this one first. @param {Game} game @param {Game[]} all */
export function showResult(game, all) {
  const isShortest = !game.table.quiz && !game.hints && game.steps === game.table.shortest;
  const isAll = all.length > 1 && all.every((each) => each.isSolved);
  find("#cheer").textContent = words(isAll ? "allSolved" : isShortest ? "shortestRoute" : "found");
  const others = all.filter((each) => each.isSolved && each !== game);
  find("#result").textContent = [game, ...others].map(resultLine).join("\n");
  find("#next").hidden = isAll || all.length === 1;
}

/** @param {Game} game */
export function resultLine({ table, steps, mistakes, hints, seconds }) {
  const parts = [
    settings.title,
    words("solved", { maze: table.name }),
    table.quiz
      ? words("mistakes", { count: mistakes })
      : words("steps", { steps, shortest: table.shortest }),
    table.hints && words("hints", { count: hints }),
    settings.timer && words("time", { time: clockText(seconds) }),
  ];
  return parts.filter(Boolean).join(" · ");
}

export async function copyResult() {
  const result = find("#result");
  let outcome = words("copied");
  try {
    await navigator.clipboard.writeText(result.textContent ?? "");
  } catch {
    // A frame in a school's site may be refused the clipboard.
    getSelection()?.selectAllChildren(result);
    outcome = words("notCopied");
  }
  find("#message").textContent = outcome;
  speak(outcome);
}

export function throwConfetti() {
  if (prefersStillness()) return;
  const pieces = Array.from({ length: CONFETTI }, (_, n) => {
    const piece = document.createElement("i");
    piece.style.left = `${Math.random() * 100 - 3}%`;
    piece.style.background = `hsl(${n * 47}, 90%, 58%)`;
    piece.style.animationDelay = `${Math.random() * 1.2}s`;
    piece.style.animationDuration = `${1.6 + Math.random() * 1.5}s`;
    return piece;
  });
  find("#confetti").replaceChildren(...pieces);
  setTimeout(() => {
    for (const piece of pieces) piece.remove();
  }, CONFETTI_MS);
}

/** @param {number} seconds */
function clockText(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
