// What opens over the table: the log, the guide and the result. Escape and Back close it.

import { byId, icon, set } from "./dom.js";

const table = byId("table");
let opener = null;

export const openSheet = () => table.dataset.sheet ?? null;

/** Open the sheet with this id in place of any other, or with null, close it. */
export function showSheet(id) {
  if (id === openSheet()) return;
  if (!openSheet()) opener = document.activeElement;
  set(table, "data-sheet", id);
  for (const part of table.children) {
    part.inert = id !== null && part.id !== id && part.id !== "your-turn";
  }
  if (id === null) return opener?.focus();
  spareHistoryEntry();
  byId(id).querySelector("[tabindex]").focus();
}

/** For Back to use up, instead of leaving the table. Safari skips one that no tap has made. */
function spareHistoryEntry() {
  if (!history.state?.sheet) history.pushState({ ...history.state, sheet: true }, "");
}

table.addEventListener("click", ({ target, detail }) => {
  spareHistoryEntry();
  const button = target.closest("[data-opens]");
  if (!button) return;
  // Else Enter would open it again, when it was meant to play a card.
  if (detail) button.blur();
  showSheet(button.dataset.opens || null);
});
for (const button of table.querySelectorAll("[data-icon]"))
  button.append(icon(button.dataset.icon));

addEventListener("popstate", () => showSheet(null));
