// Acts out what the host says happened. Times are milliseconds at the usual pace.

import { card } from "./cards.js";
import { byId, centreOf, html } from "./dom.js";
import { play } from "./sound.js";

const HOP = 130;
const LONGEST_WALK = 1100;
const SLIDE = 750;
const FLIP = 640;
const FLIGHT = 340;
const CARD_GAP = 110;
const SHOUT = 1300;
const BEFORE_RESULT = 900;
const CONFETTI = ["red", "yellow", "green", "blue", "pearl", "violet"];

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Resolves when the time is up, even if the page is hidden and its animations stand still. */
const wait = (duration) => new Promise((resolve) => setTimeout(resolve, duration));

/** Show an element above everything else for the length of one animation. */
function flash(element, frames, timing) {
  byId("effects").append(element);
  element.animate(frames, { fill: "both", ...timing });
  return wait(timing.duration + (timing.delay ?? 0)).then(() => element.remove());
}

async function moveToken(token, frames, timing) {
  token.style.transform = frames.at(-1).transform;
  token.animate(frames, timing);
  await wait(timing.duration);
}

const ACTS = {
  hop({ seat, squares }, { table, pace }) {
    const duration = Math.min(HOP * squares.length, LONGEST_WALK) * pace;
    return moveToken(table.board.lift(seat), table.board.hops(seat, squares), { duration });
  },

  slide({ seat, start, end }, { table, pace }) {
    const timing = { duration: SLIDE * pace, easing: "ease-in-out" };
    return moveToken(table.board.lift(seat), table.board.slide(start, end), timing);
  },

  async flip(_, { table, screen, pace }) {
    const duration = (FLIP / 2) * pace;
    const turned = (degrees) => ({ transform: `perspective(1100px) rotateX(${degrees}deg)` });
    table.board.element.animate([turned(0), turned(90)], { duration, easing: "ease-in" });
    await wait(duration);
    table.board.face(screen.flipped);
    table.board.element.animate([turned(-90), turned(0)], { duration, easing: "ease-out" });
    await wait(duration);
  },

  fly({ source, target, cards }, { table, pace }) {
    const to = table.placeOf(target);
    const size = Math.max(to.width, table.placeOf(source).width);
    const pose = ({ x, y, width }, degrees) => ({
      transform: `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${degrees}deg) scale(${width / size})`,
    });
    const flights = cards.map((face, n) => {
      const from = table.takeFrom(source, face);
      const flying = html("div", { class: "flying", "--width": `${size}px` }, card(face));
      const timing = { duration: FLIGHT * pace, delay: n * CARD_GAP * pace, easing: "ease-out" };
      return flash(flying, [pose(from, -14), pose(to, 0)], timing);
    });
    return Promise.all(flights);
  },

  shout({ seat, text }, { table, pace }) {
    const { x, y } = seat === null ? centreOf(byId("stage")) : table.placeOf(seat);
    const [left, top] = [Math.min(Math.max(x, 70), innerWidth - 70), Math.max(y, 40)];
    const pose = (offset, opacity, scale) => ({
      offset,
      opacity,
      transform: `translate(${left}px, ${top}px) translate(-50%, -50%) rotate(-5deg) scale(${scale})`,
    });
    const frames = [pose(0, 0, 0.3), pose(0.12, 1, 1.15), pose(0.2, 1, 1), pose(0.85, 1, 1)];
    flash(html("div", { class: "shout" }, text), [...frames, pose(1, 0, 1)], { duration: SHOUT });
    return wait((SHOUT / 3) * pace);
  },

  cheer(_, { pace }) {
    for (let n = 0; n < 70; n += 1) {
      const [x, drift] = [Math.random() * innerWidth, (Math.random() - 0.5) * 240];
      const spin = `rotate3d(${Math.random()}, 1, ${Math.random()}, ${720 + n * 9}deg)`;
      const frames = [
        { transform: `translate(${x}px, -20px) rotate3d(1, 1, 1, 0deg)` },
        { transform: `translate(${x + drift}px, ${innerHeight + 20}px) ${spin}` },
      ];
      const timing = { duration: 1900 + Math.random() * 1500, delay: n * 16, easing: "ease-in" };
      const tint = CONFETTI[n % CONFETTI.length];
      flash(html("i", { class: "confetti", "data-tint": tint }), frames, timing);
    }
    return wait(BEFORE_RESULT * pace);
  },
};

const SOUNDS = {
  slide: ({ start, end }) => play(end > start ? "ladder" : "snake"),
  flip: () => play("flip"),
  fly: ({ target }) => target === "discard" && play("card"),
  cheer: () => play("win"),
};

export function soundOut({ motions }) {
  for (const motion of motions) SOUNDS[motion.kind]?.(motion);
}

/** Act out a screen's motions together. `pace` is the share of the usual time to take. */
export function actOut(screen, table, pace) {
  const acts = screen.motions.map((motion) => ACTS[motion.kind]?.(motion, { table, screen, pace }));
  return Promise.all(acts);
}
