// All that is not the table: the forms for a code and a name, the waiting room, and why one was turned away.

import { card } from "./cards.js";
import { avatar, byId, html, icon, nameAmong, set } from "./dom.js";
import { t } from "./language.js";

// In the order of the numbers that the host gives to tokens.
const TOKENS = ["pearl", "amber", "violet", "aqua", "pink", "lime", "sky", "coral", "sand", "mint"];
const FAN = [
  { tint: "red", text: "7" },
  { tint: "yellow", symbol: "reverse" },
  { tint: "green", text: "+2" },
  { tint: "blue", symbol: "skip" },
  { tint: "wild", symbol: "wild" },
];

/** Show the lobby with at most one of its parts: "find", "join", "waiting" or "retry". */
function show(part, title, text) {
  document.title = title;
  byId("lobby-title").textContent = title;
  byId("lobby-text").textContent = text;
  for (const id of ["find", "join", "waiting", "retry"]) byId(id).hidden = id !== part;
  byId("summary").textContent = "";
  byId("lobby").classList.toggle("seated", part === "waiting");
  byId("table").hidden = true;
  byId("lobby").hidden = false;
}

export function askCode(code, complaint) {
  show("find", t("Find the table"), complaint);
  byId("code").value = code;
  byId("code").focus();
}

export function askName(name, complaint) {
  show("join", t("Join the table"), complaint);
  byId("cancel").hidden = true;
  byId("name").value = name;
  byId("name").focus();
}

export function showSeats({ title, summary, note, seats, seat }) {
  show("waiting", title, note);
  byId("summary").textContent = summary;
  const names = seats.map(({ name }) => name ?? "");
  const chairs = seats.map((sitter, number) => chair(sitter, number === seat, names));
  byId("chairs").replaceChildren(...chairs);
}

export function turnAway(reason, text) {
  if (reason === "goodbye") show(null, t("Goodbye"), text);
  else show("retry", t("Not at the table"), text);
}

function chair({ name, token, detail }, own, names) {
  if (name === null) return html("li", { class: "chair empty" }, t("Empty seat"));
  return html(
    "li",
    { class: own ? "chair own" : "chair" },
    avatar({ mark: icon("square"), tint: TOKENS[token] }),
    nameAmong(name, names),
    html("small", {}, own ? t("you") : detail),
  );
}

FAN.forEach((face, place) => {
  set(byId("fan").appendChild(card({ symbol: "", ...face })), "--place", place - 2);
});
