// The viewer's cards: overlapping in rows, and scrolling sideways once the rows are full.

import { card } from "./cards.js";
import { byId, changed, html, keepButtons, set } from "./dom.js";
import { t } from "./language.js";

// The least of each card that stays uncovered, for a finger.
const TARGET = 44;
const GAP = 6;

const hand = byId("hand");
const scroller = hand.parentElement;

export function drawHand(cards) {
  const pickedBefore = pickedCards();
  keepButtons(hand, cards, (button, { face, dimmed, picked, badge }) => {
    set(button, "class", dimmed ? "held dimmed" : "held");
    set(button, "aria-pressed", picked);
    // Out of turn a tap still says what the card does.
    set(button, "aria-disabled", null);
    if (changed(button, [face, badge, dimmed])) {
      const mark = badge && html("span", { class: "badge" }, badge);
      const unfit = dimmed ? html("span", { class: "unseen" }, t("cannot be played")) : "";
      button.replaceChildren(card(face), mark, unfit);
    }
  });
  const picked = pickedCards();
  if (picked.length < 2) hand.classList.remove("gathered");
  arrange();
  // A hint may pick cards, and a new turn may light them, beyond the edge.
  if (changed(scroller, Boolean(firstPlayable()))) bringIntoSight(firstPlayable());
  if (picked.every((button) => pickedBefore.includes(button) || isInSight(button))) return;
  showPicked();
}

function showPicked() {
  const picked = pickedCards();
  bringIntoSight(picked[0] ?? firstPlayable());
  if (picked.every(isInSight)) return;
  hand.classList.add("gathered");
  scroller.scrollLeft = 0;
}

const firstPlayable = () => hand.querySelector("[data-action]:not(.dimmed)");
const pickedCards = () => [...hand.querySelectorAll("[aria-pressed=true]")];

function bringIntoSight(button) {
  if (!button || isInSight(button)) return;
  const offset = button.getBoundingClientRect().left - scroller.getBoundingClientRect().left;
  scroller.scrollLeft += offset - TARGET / 2;
}

/** The button of a card that is about to leave the hand: a picked one, if there is one. */
export function heldCard(face) {
  const same = [...hand.children].filter((button) => {
    const held = button.firstElementChild.dataset.card;
    return held === face?.card && !button.classList.contains("gone");
  });
  return same.find((button) => button.getAttribute("aria-pressed") === "true") ?? same[0];
}

function isInSight(button) {
  const { left, right } = button.getBoundingClientRect();
  const edges = scroller.getBoundingClientRect();
  return left >= edges.left && right + GAP <= edges.right;
}

function arrange() {
  const count = hand.children.length;
  if (!count) return;
  const style = getComputedStyle(hand);
  const width = hand.firstElementChild.offsetWidth;
  const room = scroller.clientWidth - 2 * Number.parseFloat(style.marginLeft) - width;
  const fit = Math.max(1, Math.floor(room / TARGET) + 1);
  const rows = Math.min(Math.ceil(count / fit), Number(style.getPropertyValue("--most-rows")));
  const columns = Math.ceil(count / rows);
  const step = Math.max(TARGET, Math.min(width + GAP, room / Math.max(1, columns - 1)));
  set(hand, "--columns", columns);
  set(hand, "--step", `${Math.floor(step)}px`);
  scroller.classList.toggle("scrolls", columns > fit);
}

new ResizeObserver(() => {
  arrange();
  showPicked();
}).observe(scroller);
