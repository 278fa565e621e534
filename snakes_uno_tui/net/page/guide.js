// How to play at this table: in the lobby, and on a sheet over the game.

import { Board } from "./board.js";
import { card } from "./cards.js";
import { byId, changed, html, set } from "./dom.js";
import { t } from "./language.js";

export function drawGuide(guide) {
  if (!changed(byId("guide"), { ...guide, tally: null })) return;
  byId("lobby-guide").replaceChildren(...sections(guide, guide.board));
  byId("guide-text").replaceChildren(...sections(guide, null));
}

function sections({ steps, matching, cards, choices, house_rules }, shape) {
  const rules = Object.entries(house_rules).map(([name, text]) => [html("b", {}, name), " ", text]);
  const [aim, turn, ...rest] = steps.map((step) => html("p", {}, step));
  return [
    section(t("At this table"), list("facts-list", [...choices.map((text) => [text]), ...rules])),
    section(
      t("How to play"),
      aim,
      turn,
      list("matching", matching.map(example)),
      ...rest,
      map(shape),
    ),
    section(
      t("The cards"),
      list("meanings", cards.map(named)),
      html("p", {}, t("In a game, tap any card to see what it does.")),
    ),
  ];
}

const section = (title, ...parts) => html("section", {}, html("h2", {}, title), ...parts);
const list = (name, items) =>
  html("ul", { class: name }, ...items.map((parts) => html("li", {}, ...parts)));
const example = ({ face, text }) => [card(face), html("span", {}, text)];
const named = ({ face, text }) => [
  card(face),
  html("span", {}, html("b", {}, face.label), " ", text),
];

function map(shape) {
  if (!shape) return null;
  const board = new Board(shape, []);
  board.face(false);
  set(board.element, "--across", board.across);
  return board.element;
}
