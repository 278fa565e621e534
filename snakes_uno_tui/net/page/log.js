// The log of the game, and the live region that reads its news aloud.

import { byId, html, words } from "./dom.js";

const log = byId("log");
const ANNOUNCEMENTS_KEPT = 40;
// Pieces that arrive within about this many milliseconds are read in any order, so they go as one.
const GATHERING = 250;
const unsaid = [];

export function drawLog(kept, lines) {
  if (kept === log.children.length && !lines.length) return;
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  // A turn's lines are sent again as it grows. The whole history, as after a reload, is no news.
  const heard = [...log.children].slice(kept).map((line) => line.textContent);
  const isNews = log.children.length > 0;
  while (log.children.length > kept) log.lastElementChild.remove();
  for (const line of lines) {
    const kind = line.turn === null ? {} : { class: "turn", "data-turn": line.turn || "" };
    log.append(html("li", kind, html("span", {}, ...words(line.words))));
  }
  if (following || !kept) showLatest();
  for (const [place, line] of isNews ? lines.entries() : []) {
    const said = line.words.map(({ text }) => text).join("");
    if (line.turn === null && said !== heard[place]) announce(said);
  }
}

function showLatest() {
  log.scrollTop = log.scrollHeight;
}

// It has no height while it is closed.
new ResizeObserver(showLatest).observe(log);

export function announce(text) {
  if (!unsaid.length) setTimeout(sayAll, GATHERING);
  unsaid.push(html("span", {}, text), " ");
}

function sayAll() {
  const region = byId("announcer");
  region.append(html("p", {}, ...unsaid.splice(0)));
  while (region.children.length > ANNOUNCEMENTS_KEPT) region.firstElementChild.remove();
}
