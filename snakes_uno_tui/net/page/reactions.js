// The fixed words that a player may call out, and the bubbles in which they appear.

import { byId, changed, html } from "./dom.js";
import { announce } from "./log.js";

const BUBBLE_STAYS = 3500;

/** Fill every row of reactions with buttons that call `send`. */
export function offerReactions(texts, send) {
  if (!changed(byId("reactions"), texts)) return;
  for (const row of document.querySelectorAll(".reactions")) {
    row.replaceChildren(...texts.map((text) => html("button", { type: "button" }, text)));
    row.onclick = ({ target, detail }) => {
      if (target === row) return;
      if (detail) target.blur();
      send(target.textContent);
    };
  }
}

/** By the seat's name at the table, and on the score sheet. */
export function showReaction({ seat, text }) {
  const places = document.querySelectorAll(`[data-seat="${seat}"]`);
  for (const place of places) {
    place.querySelector(".bubble")?.remove();
    const bubble = place.appendChild(html("span", { class: "bubble", "aria-hidden": true }, text));
    setTimeout(() => bubble.remove(), BUBBLE_STAYS);
  }
  if (places.length) announce(`${places[0].querySelector(".name").textContent}: ${text}`);
}
