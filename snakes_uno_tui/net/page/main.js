// Joins the table at this page's address, and hands each message to the part that shows it.

import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { identity } from "./identity.js";
import { listen } from "./input.js";
import { askName, showSeats, turnAway } from "./lobby.js";
import { Table } from "./table.js";

const table = new Table();
// Why the host last hung up, if it said.
let reason = "";

const HANDLERS = {
  lobby: showSeats,
  welcome: () => table.forget(),
  game_info: (info) => table.receive(info),
  screen: (screen) => table.receive(screen),

  refusal({ reason: kind, text, retry }) {
    if (retry) {
      reason = text;
      showTrouble(true);
    } else if (kind === "name") {
      askName(identity.name ?? identity.usualName, identity.name === null ? "" : text);
    } else {
      table.forget();
      turnAway(text);
    }
  },
};

function showTrouble(trouble) {
  if (!trouble) reason = "";
  const text = trouble ? `${reason || "The host is out of reach."} Trying again…` : "";
  if (byId("connection").textContent !== text) byId("connection").textContent = text;
  document.body.classList.toggle("offline", trouble);
}

const connection = new Connection(identity, {
  message(message) {
    if (!message.retry) showTrouble(false);
    HANDLERS[message.kind]?.(message);
  },
  lost: () => showTrouble(true),
});

listen((action, number) => connection.send({ kind: "tap", move_number: number, action }));

byId("join").addEventListener("submit", (event) => {
  event.preventDefault();
  identity.rename(byId("name").value);
  connection.open();
});
byId("leave").addEventListener("click", () => {
  connection.send({ kind: "leave" });
  connection.close();
  showTrouble(false);
  askName(identity.name, "");
});
byId("retry").addEventListener("click", () => connection.open());

connection.open();
