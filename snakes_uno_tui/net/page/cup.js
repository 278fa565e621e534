// Between two races of a cup: the three offers.

import { Board } from "./board.js";
import { byId, changed, html, words } from "./dom.js";
import { announce } from "./log.js";
import { openSheet, showSheet } from "./sheets.js";
import { play } from "./sound.js";

/** `choose` is called with the number of the race and the place of an offer. */
export function drawChoice(choice, choose) {
  if (!changed(byId("choice"), choice)) return;
  byId("show-result").dataset.opens = choice ? "choice" : "result";
  if (!choice) return openSheet() === "choice" && showSheet(null);
  byId("choice-title").textContent = choice.title;
  byId("choice-words").replaceChildren(...words(choice.words));
  const offers = choice.offers.map((one, place) => offer(one, () => choose(choice.race, place)));
  byId("offers").replaceChildren(...offers);
  showSheet("choice");
  byId("offers").focus();
  announce(byId("choice-words").textContent);
  if (choice.offers.some(({ is_open }) => is_open)) play("turn");
}

function offer({ name, board, flipped, line, twist, label, is_open, is_struck }, choose) {
  const picture = new Board(board, [], () => {});
  picture.face(flipped);
  const button = html("button", { type: "button", class: "button primary" }, label);
  button.ariaLabel = `${label}: ${name}`;
  button.onclick = choose;
  return html(
    "li",
    { class: is_struck ? "struck" : !is_open && label ? "picked" : null },
    picture.element,
    html(
      "div",
      {},
      html("h3", {}, name),
      html("p", {}, line),
      html("p", { class: "twist" }, twist),
      is_open ? button : html("strong", {}, label),
    ),
  );
}
