// Short sounds, made from tones. A browser allows none before the first tap or key.

import { byId, set } from "./dom.js";
import { recall, remember } from "./storage.js";

const VOLUME = 0.2;

// Each tone has its start and length in seconds, its pitch in hertz, and any pitch to glide to.
const run = (gap, length, ...pitches) => pitches.map((pitch, n) => [n * gap, length, pitch]);
const SOUNDS = {
  turn: run(0.14, 0.5, 784, 1175),
  card: [[0, 0.06, 520, 180]],
  ladder: run(0.09, 0.16, 392, 494, 587, 784, 988),
  snake: [[0, 0.7, 700, 130]],
  flip: [
    [0, 0.3, 200, 800],
    [0.28, 0.3, 800, 260],
  ],
  win: [...run(0.13, 0.2, 523, 659, 784), [0.42, 0.9, 1047], [0.42, 0.9, 659]],
};

const button = byId("mute");
let muted = Boolean(recall("muted"));
let context = null;
let isStale = false;

export function play(name) {
  if (muted || context?.state !== "running") return;
  for (const [delay, length, pitch, endPitch = pitch] of SOUNDS[name]) {
    const [start, end] = [context.currentTime + delay, context.currentTime + delay + length];
    const [tone, volume] = [context.createOscillator(), context.createGain()];
    tone.type = "triangle";
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(endPitch, end);
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.005, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}

function wake() {
  if (muted || !globalThis.AudioContext) return;
  if (isStale) context?.close().catch(() => {});
  if (isStale || !context) [context, isStale] = [new AudioContext(), false];
  context.resume().catch(() => {});
}

button.addEventListener("click", ({ detail }) => {
  muted = !muted;
  remember("muted", muted ? "yes" : "");
  set(button, "aria-pressed", muted);
  if (detail) button.blur();
  play("card");
});
set(button, "aria-pressed", muted);

for (const name of ["click", "keydown"]) document.addEventListener(name, wake);
// After a screen lock an iPhone's context can claim to run and be silent, so a tap makes a new one.
document.addEventListener("visibilitychange", () => {
  isStale = true;
  if (context && !document.hidden) context.resume().catch(() => {});
});
