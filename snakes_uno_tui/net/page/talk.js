// The words at the table: the recent turns, the prompt, a note or a tip, and the countdown.

import { byId, changed, html, set, words } from "./dom.js";
import { announce } from "./log.js";
import { recall, remember } from "./storage.js";

const MEANING_STAYS = 6000;
const LAST_SECONDS = 5;

const [table, news, turns, note, tip] = ["table", "news", "turns", "note", "tip"].map(byId);
let offer = null;
let meaningEnds = 0;

export function drawTalk(screen) {
  const isNew = changed(byId("talk"), screen.offer);
  offer = screen.offer;
  for (const line of [...turns.children]) {
    const turn = Number(line.dataset.turn);
    if (turn < screen.news_from || turn >= screen.news[0]?.turn) line.remove();
  }
  turns.append(...screen.news.map(newsLine));
  if (isNew) {
    say(byId("prompt"), offer.prompt);
    if (!meaningEnds || offer.move_number !== null) drawNote(offer.note);
    chooseTip();
  }
  const seconds = screen.seconds_left;
  for (const clock of document.querySelectorAll(".clock")) {
    clock.textContent = seconds ?? "";
    clock.classList.toggle("late", seconds <= LAST_SECONDS);
  }
  if (isNew || screen.news.length) fitNews();
  if (isNew && !tip.hidden) remember(`tip:${tip.dataset.name}`, "seen");
}

/** Say for a while what a card does. */
export function explain(meaning) {
  drawNote({ words: [{ text: meaning }], tone: "aside" });
  fitNews();
  meaningEnds = setTimeout(() => {
    drawNote(offer.note);
    fitNews();
  }, MEANING_STAYS);
}

function drawNote(shown) {
  clearTimeout(meaningEnds);
  meaningEnds = 0;
  set(note, "data-tone", shown?.tone);
  say(note, shown?.words ?? []);
  if (shown) tip.hidden = true;
}

function say(element, spans) {
  if (!changed(element, spans)) return;
  element.replaceChildren(...words(spans));
  if (spans.length && (element === note || offer.move_number !== null)) {
    announce(element.textContent);
  }
}

/** A tip stays until another card is picked, so that there is time to read it. */
function chooseTip() {
  const picked = offer.hand.filter((card) => card.picked).length;
  if (offer.note || !changed(tip, [offer.move_number, picked])) return;
  const [name, text] = offer.tips.find(([key]) => !recall(`tip:${key}`)) ?? [];
  Object.assign(tip, { hidden: !name, textContent: text ?? "" });
  set(tip, "data-name", name);
}

function newsLine({ turn, personal, words: spans }) {
  return html("li", { class: personal ? "personal" : null, "data-turn": turn }, ...words(spans));
}

/** The lines that are due get room, even from the board. The rest get what is spare. */
function fitNews() {
  const lines = [...turns.children].reverse();
  const overflows = () => news.scrollHeight > news.clientHeight + 1;
  const personal = table.matches(".our-turn") ? turns.querySelectorAll(".personal") : [];
  let due = [...new Set([...personal, ...lines.slice(0, 1)])];
  // Whoever has asked for a hint, or tapped a card, has had the chance to read them.
  if (["aside", "refusal"].includes(note.dataset.tone) || table.matches(".asking")) due = [];
  for (const line of lines) line.hidden = !due.includes(line);
  table.classList.remove("small-print");
  if (overflows()) tip.hidden = true;
  table.classList.toggle("small-print", overflows());
  while (due.length > 1 && overflows()) due.shift().hidden = true;
  const room = news.clientHeight;
  for (const line of lines.filter(({ hidden }) => hidden)) {
    line.hidden = false;
    if (news.clientHeight > room || overflows()) {
      line.hidden = true;
      break;
    }
  }
  news.scrollTop = due.length ? news.scrollHeight : 0;
  set(byId("show-log"), "data-unseen", lines.filter(({ hidden }) => hidden).length || null);
}

new ResizeObserver(fitNews).observe(table);
