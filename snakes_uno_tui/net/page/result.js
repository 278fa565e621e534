// The end of a game: the winner and the score sheet.

import { card } from "./cards.js";
import { avatar, byId, changed, html, icon } from "./dom.js";
import { announce } from "./log.js";

const sheet = byId("result");

export function drawResult(result, players) {
  if (!changed(sheet, result)) return;
  sheet.hidden = !result;
  byId("show-result").hidden = !result;
  if (!result) return;
  const { headline, detail, winner, standings } = result;
  byId("winner").hidden = winner === null;
  byId("winner-avatar").replaceChildren(winner === null ? "" : avatar(players[winner]));
  byId("headline").textContent = headline;
  byId("result-detail").textContent = detail;
  byId("standings").replaceChildren(...standings.map((row) => standing(row, players[row.seat])));
  announce(`${headline} ${detail}`);
}

function standing({ place, detail, cards, total }, player) {
  return html(
    "li",
    { "data-tint": player.tint },
    html("span", { class: "place" }, `${place}`),
    avatar(player),
    html("bdi", { class: "name" }, player.name),
    html("span", { class: "detail" }, detail),
    total && html("span", { class: "total" }, icon("star"), total),
    cards.length > 0 && html("span", { class: "left" }, ...cards.map(card)),
  );
}

byId("hide-result").addEventListener("click", () => {
  sheet.hidden = true;
});
byId("show-result").addEventListener("click", () => {
  sheet.hidden = false;
});
