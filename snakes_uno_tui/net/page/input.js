// Taps and keys. Both come down to the action that the host gave to some button.

import { byId } from "./dom.js";
import { openSheet, showSheet } from "./sheets.js";
import { toggleEnlarged } from "./viewport.js";

// For this many milliseconds after they change, the buttons take no tap.
const DOUBLE_TAP = 350;
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const table = byId("table");
let guardEnds = 0;

/** A tap that was meant for one button must not press another that has just taken its place. */
export function guardButtons() {
  table.classList.add("just-pressed");
  clearTimeout(guardEnds);
  guardEnds = setTimeout(() => table.classList.remove("just-pressed"), DOUBLE_TAP);
}

/** Call `act` with the action of whatever is pressed, and the number of the move on show. */
export function listen(act) {
  table.addEventListener("click", (event) => {
    const button = event.target.closest("[data-action]");
    const { move } = table.dataset;
    // A seat can be taken back at any time, but all else belongs to one move.
    if (!button || (move === undefined && button.dataset.action !== "take_back")) return;
    if (button.matches("#deck, #buttons > :not([aria-pressed])")) guardButtons();
    // Else Enter would press again whatever the mouse pressed last.
    if (event.detail) button.blur();
    act(button.dataset.action, Number(move));
  });
  document.addEventListener("keydown", (event) => {
    if (table.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    if (pressKey(event)) event.preventDefault();
  });
}

/** Returns whether the key was used. */
function pressKey({ key, repeat, target }) {
  if (openSheet()) {
    if (key === "Escape") showSheet(null);
    return false;
  }
  if (key === "?") showSheet("guide");
  if (key === "z") toggleEnlarged();
  if (key in STEPS && !target.matches("#log, #stage")) return step(STEPS[key]);
  // A held key must not play the next turn too.
  if (repeat) return key === "Enter" || key === " ";
  if (key === "Enter" && target.matches(".button, .round, .reactions *, #deck")) return false;
  const named = [...byId("buttons").children].find(
    (button) => button.getAttribute("aria-keyshortcuts")?.toLowerCase() === key.toLowerCase(),
  );
  const button = named ?? byId("choices").children[Number(key) - 1];
  if (!button?.dataset.action) return false;
  button.click();
  return true;
}

/** Move along the choices if there are any, and otherwise along the hand. */
function step(by) {
  const choices = [...byId("choices").children];
  const buttons = choices.length ? choices : [...byId("hand").children];
  const here = choices.length
    ? choices.findIndex((choice) => choice.matches("[aria-pressed=true]"))
    : buttons.indexOf(document.activeElement);
  const next = buttons.at(here < 0 ? Math.min(by, 0) : (here + by) % buttons.length);
  next?.focus();
  if (choices.length) next.click();
  return Boolean(next);
}
