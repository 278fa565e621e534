// Cards, drawn to fill whatever width they are given.

import { html, icon } from "./dom.js";

function glyph({ text, symbol }) {
  return text ? html("span", { "data-text": text }, text) : icon(symbol);
}

/** A card's face, or with null its back. */
export function card(face) {
  if (!face) {
    const emblem = html("span", { class: "emblem" }, icon("snake"));
    return html("span", { class: "card back", "aria-hidden": true }, emblem);
  }
  const corner = (side) =>
    html("span", { class: `corner ${side}` }, glyph(face), html("small", {}, face.letter));
  return html(
    "span",
    {
      class: `card ${face.symbol}`,
      "data-card": face.card,
      "data-tint": face.tint,
      role: "img",
      "aria-label": face.label,
    },
    html("span", { class: "gem" }),
    html("span", { class: "glyph" }, glyph(face)),
    corner("top"),
    corner("bottom"),
  );
}
