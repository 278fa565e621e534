// How to play at this table: in the lobby, and on a sheet over the game.

import { Board } from "./board.js";
import { card } from "./cards.js";
import { byId, changed, html, set } from "./dom.js";

export function drawGuide(guide) {
  if (!changed(byId("guide"), { ...guide, tally: null })) return;
  byId("lobby-guide").replaceChildren(...sections(guide, guide.board));
  byId("guide-text").replaceChildren(...sections(guide, null));
}

function sections({ steps, matching, cards, choices, house_rules }, shape) {
  const rules = Object.entries(house_rules).map(([name, text]) => [html("b", {}, name), " ", text]);
  const [aim, turn, ...rest] = steps.map((step) => html("p", {}, step));
  return [
    section("At this table", list("facts-list", [...choices.map((text) => [text]), ...rules])),
    section("How to play", aim, turn, list("matching", matching.map(example)), ...rest, map(shape)),
    section(
      "The cards",
      list("meanings", cards.map(example)),
      html("p", {}, "In a game, tap any card to see what it does."),
    ),
  ];
}

const section = (title, ...parts) => html("section", {}, html("h2", {}, title), ...parts);
const list = (name, items) =>
  html("ul", { class: name }, ...items.map((parts) => html("li", {}, ...parts)));
const example = ({ face, text }) => [card(face), html("span", {}, text)];

function map(shape) {
  if (!shape) return null;
  const board = new Board(shape, []);
  board.face(false);
  set(board.element, "--across", board.across);
  return board.element;
}
