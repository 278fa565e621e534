// The page's own words, in the language chosen here or else the browser's.

import { byId, html, set } from "./dom.js";
import { recall, remember } from "./storage.js";

const fetched = async (name) => (await fetch(`/page/${name}.json`)).json();
const names = await fetched("languages");
const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];

export const language = wishes.find((code) => Object.hasOwn(names, code)) ?? "en";
const words = language === "en" ? {} : await fetched(`words-${language}`);

export const t = (message) => words[message] ?? message;

document.documentElement.lang = language;
const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
while (texts.nextNode()) {
  const message = texts.currentNode.data.trim();
  if (message) texts.currentNode.data = texts.currentNode.data.replace(message, t(message));
}
for (const name of ["aria-label", "alt"]) {
  for (const element of document.querySelectorAll(`[${name}]`)) {
    element.setAttribute(name, t(element.getAttribute(name)));
  }
}
for (const [name, word] of Object.entries({ "--points": t("pts"), "--tip": t("Tip") })) {
  set(byId("table"), name, JSON.stringify(word));
}

for (const menu of document.querySelectorAll(".language")) {
  const option = ([code, name]) => html("option", { value: code, lang: code }, name);
  menu.append(...Object.entries(names).map(option));
  menu.value = language;
  menu.addEventListener("change", () => {
    remember("language", menu.value);
    location.reload();
  });
}
