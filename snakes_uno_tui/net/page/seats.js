// The players: in a ring round the piles, or beside a board or for want of room, in a list.

import { avatar, byId, changed, html, icon, nameAmong, set } from "./dom.js";
import { t } from "./language.js";

const MOST_BACKS = 9;

const list = byId("seats");
const cramped = matchMedia("(max-height: 740px) and (max-width: 959px), (max-height: 559px)");

export function seatPlayers(players, viewer) {
  set(list, "data-count", players.length);
  byId("table").classList.toggle("crowded", players.length > 6);
  const names = players.map(({ name }) => name);
  const seats = players.map((player, seat) => {
    // The viewer sits at the bottom of the ring, and the others follow clockwise.
    const angle = (2 * Math.PI * (seat - (viewer ?? 0))) / players.length;
    const place = { "--x": squared(-Math.sin(angle)), "--y": squared(Math.cos(angle)) };
    const [own, name] = [seat === viewer, nameAmong(player.name, names)];
    set(name, "aria-hidden", true);
    return html(
      "li",
      { class: own ? "seat own" : "seat", "data-seat": seat, "data-tint": player.tint, ...place },
      html("span", { class: "backs" }),
      avatar(player),
      name,
      own && html("span", { class: "you" }, t("You")),
      html("span", { class: "score", "aria-hidden": true }),
      html("span", { class: "facts", "aria-hidden": true }),
      html("span", { class: "flag", "aria-hidden": true }),
      html("span", { class: "unseen" }),
    );
  });
  list.replaceChildren(...seats);
  arrange();
}

function arrange() {
  const { classList } = byId("table");
  const noRoom = cramped.matches && classList.contains("crowded");
  const listed = classList.toggle("listed", classList.contains("with-board") || noRoom);
  classList.toggle("ringed", !listed);
}

cramped.addEventListener("change", arrange);

export function drawSeats(seats, players) {
  seats.forEach((state, seat) => {
    const item = list.children[seat];
    if (!changed(item, state)) return;
    const { label, cards, square, score, flag } = state;
    const fill = (part, ...children) => item.querySelector(part).replaceChildren(...children);
    for (const name of ["active", "away", "urgent", "is_next"])
      item.classList.toggle(name, state[name]);
    set(item, "aria-current", state.active || null);
    fill(".backs", ...backs(Math.min(cards, MOST_BACKS)));
    fill(".facts", square === null ? "" : fact("square", square), fact("cards", cards));
    fill(".score", score && fact("star", score));
    item.querySelector(".avatar").replaceWith(avatar(players[seat], state.mood));
    item.querySelector(".flag").textContent = flag;
    fill(".unseen", label);
  });
}

export const seatOf = (seat) => list.children[seat];

const fact = (name, value) => html("span", { class: `fact ${name}` }, icon(name), `${value}`);

const backs = (count) =>
  Array.from({ length: count }, (_, n) => html("i", { "--place": n - (count - 1) / 2 }));

/** Push a point of a circle toward the corners, where a narrow screen has room to spare. */
const squared = (offset) => (Math.sign(offset) * Math.abs(offset) ** 0.8).toFixed(3);
