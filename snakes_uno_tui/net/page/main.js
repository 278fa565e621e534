// Joins the table at this page's address, and hands each message to the part that shows it.

import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { drawGuide } from "./guide.js";
import { CODE, identity } from "./identity.js";
import { listen } from "./input.js";
import { t } from "./language.js";
import { askCode, askName, showSeats, turnAway } from "./lobby.js";
import { offerReactions, showReaction } from "./reactions.js";
import { Table } from "./table.js";
import { explain } from "./talk.js";

const CODE_PATTERN = /^[0-9A-Z]{6}$/;

const table = new Table((message) => connection.send(message));
// Why the host last hung up, if it said.
let reason = "";
let meanings = {};

const HANDLERS = {
  lobby(lobby) {
    takePlace(lobby.seat, "");
    showSeats(lobby);
  },
  welcome: ({ seat, note }) => takePlace(seat, note),
  guide(guide) {
    meanings = guide.meanings;
    drawGuide(guide);
    offerReactions(guide.reactions, (text) => connection.send({ kind: "react", text }));
    fillAll(".tally", guide.tally);
  },
  invitation({ address, qr_code }) {
    for (const picture of document.querySelectorAll(".invitation img")) picture.src = qr_code;
    fillAll(".invitation figcaption", address);
  },
  reacted: showReaction,
  game_info: (info) => table.receive(info),
  screen: (screen) => table.receive(screen),

  refusal({ reason: kind, text, retry }) {
    if (retry) {
      reason = text;
    } else if (kind === "left") {
      identity.setLeaving(false);
    } else if (kind === "code") {
      askCode(CODE, text);
    } else if (kind === "name") {
      askName(identity.name ?? identity.usualName, identity.name === null ? "" : text);
    } else {
      if (kind === "removed") identity.choose(null);
      table.forget();
      turnAway(kind, text);
    }
  },
};

function fillAll(selector, text) {
  for (const element of document.querySelectorAll(selector)) element.textContent = text;
}

/** An onlooker's page may be on a television, from which others join. */
function takePlace(seat, note) {
  table.forget();
  fillAll(".place", note);
  document.body.classList.toggle("watching", seat === null);
  if (seat === null) connection.send({ kind: "invitation" });
}

function showTrouble(trouble, isTrying = true) {
  if (!trouble) reason = "";
  const cause = reason || t("The host is out of reach.");
  const text = trouble ? `${cause} ${isTrying ? t("Trying again…") : ""}` : "";
  byId("reconnect").hidden = !trouble || isTrying;
  if (byId("connection").textContent !== text) byId("connection").textContent = text;
  document.body.classList.toggle("offline", trouble);
}

const connection = new Connection(identity, {
  message(message) {
    if (!message.retry) showTrouble(false);
    if (message.kind !== "refusal") identity.rename = false;
    HANDLERS[message.kind]?.(message);
  },
  lost: (isTrying) => showTrouble(true, isTrying),
});

listen((action, number) =>
  connection.send(
    action === "take_back" ? { kind: action } : { kind: "tap", move_number: number, action },
  ),
);

function backToForm() {
  connection.close();
  table.forget();
  showTrouble(false);
  askName(identity.name ?? identity.usualName, "");
}

byId("table").addEventListener("click", ({ target }) => {
  // In the viewer's turn the host says what a card of the hand does.
  const face = target.closest(".held:not([data-action]), #discard")?.querySelector("[data-card]");
  const meaning = meanings[face?.dataset.card];
  if (meaning) explain(meaning);
});
byId("find").addEventListener("submit", (event) => {
  event.preventDefault();
  // The whole address may have been pasted.
  const typed = byId("code").value.split("/").filter(Boolean).at(-1) ?? "";
  const code = typed.replace(/[\s.-]/g, "").toUpperCase();
  if (CODE_PATTERN.test(code)) location.replace(`/${code}`);
  else askCode(typed, t("A code has six letters and digits. It is on the host's screen."));
});
byId("join").addEventListener("submit", (event) => {
  event.preventDefault();
  identity.choose(byId("name").value);
  connection.open();
});
byId("watch").addEventListener("click", () => {
  identity.choose(null, true);
  connection.open();
});
// The seat is kept meanwhile, as it is for any device that is not connected.
byId("rename").addEventListener("click", () => {
  backToForm();
  byId("cancel").hidden = false;
});
for (const button of document.querySelectorAll(".leave")) {
  button.addEventListener("click", () => {
    const inGame = byId("table").matches("body:not(.watching) > :not([hidden])");
    const playing = inGame && byId("show-result").hidden;
    if (playing && !confirm(t("Leave the table? A bot will finish for you."))) return;
    identity.choose(null);
    identity.setLeaving(true);
    backToForm();
    // A connection of its own is tried until the host has answered it.
    connection.startOver();
  });
}
for (const id of ["reconnect", "cancel"]) {
  byId(id).addEventListener("click", () => connection.startOver());
}
byId("retry").addEventListener("click", () =>
  identity.name === null && !identity.watch ? backToForm() : connection.startOver(),
);

if (identity.leave) backToForm();
if (CODE_PATTERN.test(CODE)) connection.open();
else askCode("", t("Type the six letters and digits that end the address on the host's screen."));
