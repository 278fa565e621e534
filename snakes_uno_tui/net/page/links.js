// Snakes and ladders as drawings. Lengths are in hundredths of a square.

import { svg } from "./dom.js";

// The colours of a snake's skin, its outline and its spots.
const SKINS = [
  ["#3cb55e", "#14562a", "#e6f77a"],
  ["#e8588f", "#7a1740", "#ffd9e8"],
  ["#3d9be9", "#123f75", "#cdf1ff"],
  ["#f2703a", "#7d2a0a", "#ffe27a"],
  ["#9a6cf0", "#3c1c85", "#f2d4ff"],
  ["#a4c22c", "#44540a", "#3f6b17"],
  ["#1fb8ab", "#08524c", "#d2fff0"],
];
const RUNG_GAP = 30;
const SPINE_STEP = 9;

const spot = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;
const line = (points) => `M${points.map(spot).join("L")}`;
const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);
const degrees = (a, b) => (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;

/** The point a share of the way from `a` to `b`, and `aside` to the right of that line. */
function along(a, b, share, aside = 0) {
  const [dx, dy, length] = [b.x - a.x, b.y - a.y, distance(a, b)];
  return {
    x: a.x + dx * share - (dy / length) * aside,
    y: a.y + dy * share + (dx / length) * aside,
  };
}

/** A ladder's drawing, and the route that a token takes from one end to the other. */
export function ladder(start, end) {
  const rungs = Math.max(3, Math.round(distance(start, end) / RUNG_GAP));
  const across = Array.from({ length: rungs }, (_, n) =>
    line([-15, 15].map((aside) => along(start, end, (n + 0.5) / rungs, aside))),
  ).join("");
  const rails = [-16, 16].map((aside) => line([0, 1].map((n) => along(start, end, n, aside))));
  const path = (name, d) => svg("path", { class: name, d });
  const drawing = svg(
    "g",
    { class: "ladder" },
    path("shadow", across + rails.join("")),
    path("rung edge", across),
    path("rung", across),
    path("rail edge", rails.join("")),
    path("rail", rails.join("")),
  );
  return { drawing, route: [start, end] };
}

/** A snake's drawing, and the route from its head to its tail. `number` varies its looks. */
export function snake(head, tail, number) {
  const route = spine(head, tail, number % 2 ? 1 : -1);
  const girth = Math.min(17, 11 + distance(head, tail) / 70);
  const radius = (n) => {
    const share = n / (route.length - 1);
    return 1.5 + girth * Math.min(1, 0.72 + share * 1.6) * (1 - share ** 3.2);
  };
  const beside = (n, aside) => {
    const [before, after] = [route[n - 1] ?? route[n], route[n + 1] ?? route[n]];
    const onward = { x: route[n].x + after.x - before.x, y: route[n].y + after.y - before.y };
    return along(route[n], onward, 0, aside * radius(n));
  };
  const strip = (left, right) =>
    `${line([...route.map((_, n) => beside(n, left)), ...route.map((_, n) => beside(n, right)).reverse()])}Z`;
  const diamonds = [];
  for (let n = 4; n < route.length - 3; n += 3) {
    diamonds.push(`${line([route[n - 1], beside(n, 0.62), route[n + 1], beside(n, -0.62)])}Z`);
  }
  const [skin, dark, spots] = SKINS[number % SKINS.length];
  const drawing = svg(
    "g",
    { class: "snake", "--skin": skin, "--dark": dark, "--spots": spots },
    svg("path", { class: "shadow", d: strip(-1, 1) }),
    svg("path", { class: "body", d: strip(-1, 1) }),
    svg("path", { class: "shade", d: strip(0.45, 1) }),
    svg("path", { class: "pattern", d: diamonds.join("") }),
    svg("use", {
      href: "#snake-head",
      transform: `translate(${spot(head)}) rotate(${degrees(route[2], head)}) scale(${girth / 16})`,
    }),
  );
  return { drawing, route };
}

/** A wave from head to tail, with more bends the longer it is. */
function spine(head, tail, side) {
  const length = distance(head, tail);
  const bends = Math.max(2, Math.round(length / 125));
  const sway = Math.min(27, 8 + length / 14) * side;
  const steps = Math.ceil((length * 1.15) / SPINE_STEP);
  return Array.from({ length: steps + 1 }, (_, n) =>
    along(head, tail, n / steps, sway * Math.sin((n / steps) * bends * Math.PI)),
  );
}
