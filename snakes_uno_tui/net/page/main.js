// Joins the table at this page's address, and hands each message to the part that shows it.

import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { identity } from "./identity.js";
import { listen } from "./input.js";
import { askName, showSeats, turnAway } from "./lobby.js";
import { Table } from "./table.js";

const table = new Table(() => connection.send({ kind: "turn_shown" }));
// Why the host last hung up, if it said.
let reason = "";

const HANDLERS = {
  lobby(lobby) {
    table.forget();
    showSeats(lobby);
  },
  welcome: ({ note }) => table.forget(note),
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
      turnAway(kind, text);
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
    if (message.kind !== "refusal") identity.rename = false;
    HANDLERS[message.kind]?.(message);
  },
  lost: () => showTrouble(true),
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
byId("rename").addEventListener("click", backToForm);
for (const button of document.querySelectorAll(".leave")) {
  button.addEventListener("click", () => {
    const playing = byId("table").matches(":not([hidden], .watching)");
    if (playing && !confirm("Leave the table? A bot will finish for you.")) return;
    connection.send({ kind: "leave", for_good: true });
    identity.choose(null);
    backToForm();
  });
}
byId("retry").addEventListener("click", () => connection.open());

connection.open();
