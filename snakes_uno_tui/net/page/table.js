// The table: draws the host's screens in order, each after its motion.

import { Board } from "./board.js";
import { card } from "./cards.js";
import { drawChoice } from "./cup.js";
import { avatar, byId, centreOf, changed, html, keepButtons, nameAmong, set } from "./dom.js";
import { drawHand, heldCard } from "./hand.js";
import { guardButtons } from "./input.js";
import { t } from "./language.js";
import { drawLog } from "./log.js";
import { actOut, soundOut, stillness } from "./motion.js";
import { drawResult } from "./result.js";
import { drawSeats, seatOf, seatPlayers } from "./seats.js";
import { openSheet, showSheet } from "./sheets.js";
import { play } from "./sound.js";
import { drawTalk } from "./talk.js";
import { follow, showBoard } from "./viewport.js";

// With this many screens waiting, motion is twice as fast; with the second, it is left out.
const HURRY_BEHIND = 6;
const SKIP_BEHIND = 30;
const KEYS = { Enter: t("enter"), Escape: "esc" };
const TURN_BUZZ = [60, 60, 60];

export class Table {
  board = null;
  #info = null;
  #waiting = [];
  #drawing = false;
  #send;

  /** `send` takes a message to the host. */
  constructor(send) {
    this.#send = send;
  }

  /** Take what stays the same in a game, or a screen. */
  async receive(message) {
    this.#waiting.push(message);
    if (this.#drawing) return;
    this.#drawing = true;
    try {
      while (this.#waiting.length) await this.#show(this.#waiting.shift());
    } finally {
      this.#drawing = false;
    }
  }

  /** Drop the screens not yet shown, since the host is about to start afresh. */
  forget() {
    this.#waiting.length = 0;
  }

  /** Where on screen the cards of a seat or a pile are, and how wide. */
  placeOf(holder) {
    if (typeof holder === "string") return centreOf(byId(holder));
    if (holder !== this.#info.seat) return { ...centreOf(seatOf(holder)), width: 26 };
    return { ...centreOf(byId("tray")), width: byId("hand").firstElementChild?.offsetWidth || 60 };
  }

  /** As `placeOf`, but one of the viewer's own cards is hidden, to fly from where it lay. */
  takeFrom(holder, face) {
    const button = holder === this.#info.seat && heldCard(face);
    if (!button) return this.placeOf(holder);
    button.classList.add("gone");
    return centreOf(button);
  }

  async #show(message) {
    if (message.kind === "game_info") return this.#setInfo(message);
    const behind = this.#waiting.length;
    if (message.motions.length && !document.hidden && behind < SKIP_BEHIND) {
      soundOut(message);
      set(byId("table"), "data-move", null);
      if (!stillness.matches) await actOut(message, this, behind < HURRY_BEHIND ? 1 : 0.5);
    }
    this.#draw(message);
  }

  #setInfo(info) {
    this.#info = info;
    this.board = info.board && new Board(info.board, info.players, follow);
    const { classList } = byId("table");
    classList.toggle("with-board", Boolean(this.board));
    classList.toggle("with-ring", !this.board);
    classList.toggle("in-points", info.in_points);
    byId("game-title").textContent = info.title;
    byId("caption").textContent = byId("conditions").textContent = info.caption;
    for (const id of ["turns", "log"]) byId(id).replaceChildren();
    seatPlayers(info.players, info.seat);
    if (byId("table").hidden) showSheet(null);
    byId("lobby").hidden = true;
    byId("table").hidden = false;
    showBoard(this.board);
  }

  #draw(screen) {
    if (byId("table").hidden) return;
    document.title = screen.title;
    this.board?.draw(screen);
    drawSeats(screen.seats, this.#info.players);
    drawPiles(screen.piles);
    drawLog(screen.log_kept, screen.log);
    drawResult(screen.result, this.#info.players);
    drawChoice(screen.choice, (race, place) => this.#send({ kind: "choose", race, place }));
    byId("unsaved").hidden = !screen.unsaved;
    if (changed(byId("surroundings"), screen.surroundings)) {
      byId("surroundings").replaceChildren(...screen.surroundings.map((l) => html("li", {}, l)));
    }
    this.#drawOffer(screen.offer);
    drawTalk(screen);
  }

  #drawOffer(offer) {
    const ours = offer.move_number !== null;
    const { classList } = byId("table");
    if (ours && !classList.contains("our-turn")) {
      play("turn");
      // Safari has no vibration, and others allow none before the first tap.
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(TURN_BUZZ);
      guardButtons();
    }
    classList.toggle("our-turn", ours);
    const isNew = byId("table").dataset.move !== `${offer.move_number}`;
    if (ours && isNew) this.#send({ kind: "turn_shown" });
    set(byId("table"), "data-move", offer.move_number);
    drawHand(offer.hand);
    // New answers get new buttons, and the focus, so that a screen reader names one.
    const isAsked = changed(
      byId("choices"),
      offer.choices.map(({ label }) => label),
    );
    if (isAsked) byId("choices").replaceChildren();
    drawChoices(offer.choices);
    drawButtons(offer.buttons);
    if (ours) focusDecision(isNew || isAsked);
  }
}

/** When a turn or a question comes, and whenever what had the focus has gone. */
function focusDecision(isNew) {
  const active = document.activeElement;
  const isGone = active === document.body || getComputedStyle(active).visibility === "hidden";
  if (openSheet() || !(isNew || isGone || !active.offsetParent)) return;
  const ways = [".choice[aria-pressed=true]", ".choice", ".held[aria-pressed=true]"];
  ways.push(".held:not(.dimmed)", "#buttons .primary");
  const first = ways.map((way) => byId("table").querySelector(way)).find(Boolean);
  first?.focus({ preventScroll: true });
}

function drawPiles({ top, tint, wanted, deck, deck_label, deck_action, direction }) {
  set(byId("table"), "data-tint", tint || null);
  set(byId("table"), "--direction", direction);
  if (changed(byId("discard"), top)) byId("discard").replaceChildren(card(top));
  byId("wanted").textContent = wanted;
  byId("deck-count").textContent = deck;
  set(byId("deck"), "aria-label", deck_label);
  set(byId("deck"), "data-action", deck_action || null);
  set(byId("deck"), "aria-disabled", !deck_action);
}

function drawChoices(choices) {
  const panel = byId("choices");
  byId("table").classList.toggle("asking", choices.length > 0);
  set(panel, "data-count", choices.length);
  byId("table").classList.toggle("many-choices", choices.length > 4);
  const labels = choices.map(({ label }) => label);
  keepButtons(panel, choices, (button, choice) => {
    set(button, "class", "choice");
    set(button, "data-tint", choice.tint || null);
    set(button, "aria-pressed", choice.chosen);
    const [label, detail] = [nameAmong(choice.label, labels), html("small", {}, choice.detail)];
    if (changed(button, { ...choice, chosen: null })) {
      button.replaceChildren(choice.mark && avatar(choice), label, " ", detail);
    }
  });
}

function drawButtons(buttons) {
  keepButtons(byId("buttons"), buttons, (button, { label, key, primary, pressed }) => {
    set(button, "class", primary ? "button primary" : "button");
    set(button, "aria-pressed", pressed);
    set(button, "aria-keyshortcuts", key || null);
    if (changed(button, [label, key])) {
      button.replaceChildren(
        label,
        html("span", { "aria-hidden": true, "data-key": KEYS[key] ?? key }),
      );
    }
  });
}

byId("deck").prepend(card(null));
