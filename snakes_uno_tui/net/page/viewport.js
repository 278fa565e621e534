// How much of the board is on show. One that is too large to read whole follows the play.

import { byId, changed, set } from "./dom.js";
import { stillness } from "./motion.js";

// In pixels: the smallest number, and the smallest square that has room for it.
const LEAST_TEXT = 9.2;
const LEAST_SQUARE = 22;
const ENLARGED_SQUARE = 56;
const ROWS_IN_SIGHT = 11;
// In hundredths of a square, as the board is drawn.
const USUAL_TEXT = 29;

const stage = byId("stage");
let board = null;
let enlarged = false;
// The point to keep in sight, as shares of the board's width and height.
let centre = { x: 0, y: 1 };

/** Put a board on the stage, or with null, none. */
export function showBoard(next) {
  [board, enlarged] = [next, false];
  stage.replaceChildren(board?.element ?? "");
  if (board) set(byId("table"), "--ratio", board.across / board.down);
  fit();
}

/** The same point twice moves nothing, so that the viewer may scroll away from it. */
export function follow(point) {
  if (!changed(board.element, point)) return;
  centre = point;
  scroll(stillness.matches ? "auto" : "smooth");
}

export function toggleEnlarged() {
  enlarged = !enlarged;
  fit();
}

function fit() {
  if (!board || !stage.clientHeight) return;
  const toFillWidth = stage.clientWidth / board.across;
  const whole = Math.min(toFillWidth, stage.clientHeight / board.down);
  let square = whole;
  if (enlarged) square = Math.max(ENLARGED_SQUARE, whole * 1.6);
  else if (whole < LEAST_SQUARE) {
    square = Math.min(toFillWidth, Math.max(LEAST_SQUARE, stage.clientHeight / ROWS_IN_SIGHT));
  }
  set(board.element, "--width", `${Math.floor(square * board.across)}px`);
  set(board.element, "--text", Math.max(USUAL_TEXT, (100 * LEAST_TEXT) / square));
  stage.classList.toggle("enlarged", enlarged);
  scroll("auto");
}

function scroll(behavior) {
  const left = centre.x * board.element.offsetWidth - stage.clientWidth / 2;
  const top = centre.y * board.element.offsetHeight - stage.clientHeight / 2;
  stage.scrollTo({ left, top, behavior });
}

stage.addEventListener("click", ({ clientX, clientY, target }) => {
  if (!board || target.closest("[data-action]")) return;
  const { left, top, width, height } = board.element.getBoundingClientRect();
  centre = { x: (clientX - left) / width, y: (clientY - top) / height };
  toggleEnlarged();
});
new ResizeObserver(fit).observe(stage);
