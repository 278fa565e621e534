// The end of a game: the winner, the score sheet, the story, and what comes next.

import { card } from "./cards.js";
import { avatar, byId, changed, html, icon, nameAmong, words } from "./dom.js";
import { announce } from "./log.js";
import { openSheet, showSheet } from "./sheets.js";

export function drawResult(result, players) {
  if (!changed(byId("result"), result)) return;
  byId("show-result").hidden = !result;
  if (!result) return openSheet() === "result" && showSheet(null);
  const { headline, detail, winner, standings, story, what_next, parting, podium } = result;
  byId("winner").hidden = winner === null || podium;
  const step = ({ seat, place }) =>
    html("div", { "--place": place }, avatar(players[seat]), html("b", {}, `${place}`));
  byId("podium").replaceChildren(...(podium ? standings.slice(0, 3).map(step) : []));
  byId("winner-avatar").replaceChildren(winner === null ? "" : avatar(players[winner], "glad"));
  byId("headline").textContent = headline;
  byId("result-detail").textContent = detail;
  const mood = parting?.seat === winner ? "glad" : "sour";
  const lastWord = parting
    ? [avatar(players[parting.seat], mood), html("q", {}, parting.text)]
    : [];
  byId("last-word").replaceChildren(...lastWord);
  byId("standings").replaceChildren(...standings.map((row) => standing(row, players)));
  byId("story").replaceChildren(
    ...story.flatMap((line) => [html("dt", {}, line.label), html("dd", {}, ...words(line.words))]),
  );
  byId("what-next").textContent = what_next;
  showSheet("result");
  announce(`${headline} ${detail}`);
}

function standing({ seat, place, detail, cards, total, bar }, players) {
  const player = players[seat];
  const names = players.map(({ name }) => name);
  return html(
    "li",
    { "data-tint": player.tint, "data-seat": seat, class: bar && "barred" },
    html("span", { class: "rank" }, `${place}`),
    avatar(player),
    nameAmong(player.name, names),
    html("span", { class: "detail" }, detail),
    total && html("span", { class: "total" }, icon("star"), total),
    bar && html("span", { class: "bar", "--before": bar[0], "--after": bar[1] }),
    cards.length > 0 && html("span", { class: "left" }, ...cards.map(card)),
  );
}
