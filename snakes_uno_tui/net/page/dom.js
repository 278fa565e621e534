// Elements are only ever built from parts, so text from outside cannot become markup.

const SVG = "http://www.w3.org/2000/svg";
const LETTERS_BEFORE_DIFFERENCE = 1;
const SHORTEST_CUT = 7;

export const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) set(element, name, value);
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

/** Set an attribute, or a custom property if the name begins with "--". Null removes it. */
export function set(element, name, value) {
  if (name.startsWith("--")) element.style.setProperty(name, value);
  else if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));
}

export function avatar({ mark, tint, portraits }, mood = "calm") {
  const src = portraits?.[mood];
  const look = { class: src ? "avatar portrait" : "avatar", "data-tint": tint };
  return html("span", { ...look, "aria-hidden": true }, src ? html("img", { src, alt: "" }) : mark);
}

/** A name that may be cut short. If another begins alike, the part that they share is cut first. */
export function nameAmong(name, names) {
  const letters = [...name];
  const sharedWith = (other) => letters.findIndex((letter, n) => letter !== [...other][n]);
  const cut = Math.max(...names.map(sharedWith)) - LETTERS_BEFORE_DIFFERENCE;
  const parts = cut < SHORTEST_CUT ? [letters] : [letters.slice(0, cut), letters.slice(cut)];
  return html("bdi", { class: "name" }, ...parts.map((part) => html("span", {}, part.join(""))));
}

/** A sentence. `bdi` keeps a right-to-left name from reordering the words around it. */
export function words(spans) {
  return spans.map(({ text, tint, chip }) =>
    tint ? html("bdi", { class: chip ? "chip" : "tinted", "data-tint": tint }, text) : text,
  );
}

const drawnFrom = new WeakMap();

/** Whether `data` differs from what the element was last drawn from. It is then remembered. */
export function changed(element, data) {
  const text = JSON.stringify(data);
  if (drawnFrom.get(element) === text) return false;
  drawnFrom.set(element, text);
  return true;
}

/** Keep one button for each item, so that focus and transitions outlive a redraw. */
export function keepButtons(parent, items, draw) {
  while (parent.children.length > items.length) parent.lastElementChild.remove();
  items.forEach((item, place) => {
    const button = parent.children[place] ?? parent.appendChild(html("button", { type: "button" }));
    set(button, "data-action", item.action || null);
    set(button, "aria-disabled", !item.action);
    draw(button, item, place);
  });
}

export function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width };
}
