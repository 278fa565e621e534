// The fixed words that a player may call out, and the bubbles in which they appear.

import { byId, changed, html } from "./dom.js";
import { announce } from "./log.js";

const BUBBLE_STAYS = 3500;

/** Fill every row of reactions with buttons that call `send`. */
export function offerReactions(texts, send) {
  if (!changed(byId("reactions"), texts)) return;
  for (const row of document.querySelectorAll(".reactions")) {
    const button = ([value, label]) => html("button", { type: "button", value }, label);
    row.replaceChildren(...Object.entries(texts).map(button));
    row.onclick = ({ target, detail }) => {
      if (target === row) return;
      if (detail) target.blur();
      send(target.value);
    };
  }
}

/** By the seat's name at the table, and on the score sheet. */
export function showReaction({ seat, text }) {
  const places = document.querySelectorAll(`[data-seat="${seat}"]`);
  const face = places[0]?.querySelector(".portrait")?.cloneNode(true);
  for (const place of face ? [byId("table")] : places) {
    place.querySelector(":scope > .bubble")?.remove();
    const look = { class: "bubble", "aria-hidden": true, "data-tint": places[0].dataset.tint };
    const bubble = place.appendChild(html("span", look, face, text));
    setTimeout(() => bubble.remove(), BUBBLE_STAYS);
  }
  if (places.length) announce(`${places[0].querySelector(".name").textContent}: ${text}`);
}
