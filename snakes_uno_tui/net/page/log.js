// The log of the game, and the live region that reads its news aloud.

import { byId, html, words } from "./dom.js";

const log = byId("log");
const ANNOUNCEMENTS_KEPT = 8;

export function drawLog(kept, lines) {
  if (kept === log.children.length && !lines.length) return;
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  while (log.children.length > kept) log.lastElementChild.remove();
  for (const line of lines) {
    const kind = line.turn === null ? {} : { class: "turn", "data-turn": line.turn || "" };
    log.append(html("li", kind, html("span", {}, ...words(line.words))));
  }
  if (following || !kept) showLatest();
  // The whole history, as comes after a reload, is not news.
  if (kept) for (const line of lines) announce(line.words.map(({ text }) => text).join(""));
}

function showLatest() {
  log.scrollTop = log.scrollHeight;
}

// It has no height while it is closed.
new ResizeObserver(showLatest).observe(log);

export function announce(text) {
  const region = byId("announcer");
  region.append(html("p", {}, text));
  while (region.children.length > ANNOUNCEMENTS_KEPT) region.firstElementChild.remove();
}
