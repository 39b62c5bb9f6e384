// Starts the game, and shows the page's mazes in turn.

import { enable, find, words } from "./dom.js";
import { listenToKeys } from "./keys.js";
import {
  copyResult,
  fitPanel,
  resultLine,
  showClock,
  showProgress,
  showResult,
  showZoomButtons,
  speak,
  throwConfetti,
} from "./panel.js";
import { Player } from "./player.js";
import { Pointers } from "./pointer.js";
import { recall, remember } from "./storage.js";

const TICK_MS = 250;

const chooser = /** @type {HTMLSelectElement} */ (find("#choose"));
const players = [...document.querySelectorAll("section")].map((section, place) => {
  const player = new Player(section, place, {
    changed,
    solved,
    zoomed: () => showZoomButtons(shown),
  });
  const { stage } = player.board;
  stage.tabIndex = 0;
  // So that a screen reader passes the arrow keys on.
  stage.setAttribute("role", "application");
  stage.setAttribute("aria-label", `${find("h1", section).textContent}. ${words("keys")}`);
  stage.setAttribute("aria-describedby", "spoken");
  find("svg", stage).setAttribute("aria-hidden", "true");
  new Pointers(player);
  chooser.add(new Option(optionText(player)));
  return player;
});
let shown = players[Number(recall("shown"))] ?? players[0];

/** @param {Player} player */
function optionText({ game, table }) {
  return table.name + (game.isSolved ? " ✓" : "");
}

/** @param {Player | undefined} player */
function show(player) {
  if (!player) return;
  shown.save();
  shown.board.section.classList.remove("current");
  shown = player;
  const { board, game, place } = player;
  board.section.classList.add("current");
  remember("shown", place);
  chooser.selectedIndex = place;
  enable("#previous", place > 0);
  enable("#following", place < players.length - 1);
  fitPanel(player);
  player.report("");
  board.jumpTo(game);
  board.camera.panBy([0, 0]);
}

function focusOnMaze() {
  shown.board.stage.focus({ preventScroll: true });
}

/** @param {string} message @param {string} spoken */
function changed(message, spoken) {
  showProgress(shown, message);
  chooser.options[shown.place].text = optionText(shown);
  const games = players.map((player) => player.game);
  if (shown.game.isSolved) showResult(shown.game, games);
  speak(shown.game.isSolved ? `${find("#cheer").textContent} ${resultLine(shown.game)}` : spoken);
}

function solved() {
  throwConfetti();
  find(find("#next").hidden ? "#copy" : "#next").focus({ preventScroll: true });
}

function nextUnsolved() {
  const inTurn = [...players.slice(shown.place + 1), ...players];
  return inTurn.find((player) => !player.game.isSolved);
}

function keepTime() {
  let before = performance.now();
  setInterval(() => {
    const { game } = shown;
    const now = performance.now();
    // A long gap is a sleeping device, which is nobody's playing time.
    const played = Math.min(now - before, 8 * TICK_MS) / 1000;
    before = now;
    if (document.hidden || game.isSolved || !game.moves.length) return;
    game.seconds += played;
    showClock(game);
  }, TICK_MS);
  addEventListener("pagehide", () => shown.save());
}

document.documentElement.classList.add("game");
find("#set").hidden = players.length === 1;
find("#previous").addEventListener("click", () => show(players[shown.place - 1]));
find("#following").addEventListener("click", () => show(players[shown.place + 1]));
find("#next").addEventListener("click", () => show(nextUnsolved()));
find("#copy").addEventListener("click", copyResult);
chooser.addEventListener("change", () => show(players[chooser.selectedIndex]));
chooser.addEventListener("pointerdown", () => {
  chooser.addEventListener("change", focusOnMaze, { once: true });
});
// The keys go back to the maze, unless the button was itself worked by keys and is still there.
document.addEventListener("click", ({ target, detail }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (button && !shown.game.isSolved && (detail > 0 || !button.offsetParent)) focusOnMaze();
});
addEventListener("resize", () => {
  shown.board.camera.panBy([0, 0]);
  shown.board.draw();
});
listenToKeys(() => shown);
keepTime();
show(shown);
focusOnMaze();
