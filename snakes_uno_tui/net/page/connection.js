// The socket to the host. It reconnects by itself, and notices when a sleeping phone lost it.

import { language } from "./language.js";

const VERSION = 1;
const PING_EVERY = 5000;
const PATIENCE = 4000;
// Ever more slowly, for about ten minutes. After that it takes a tap, or the page's being shown.
const RETRY_AFTER = [250, 1000, 2000, ...Array(20).fill(3000), ...Array(35).fill(15_000)];

export class Connection {
  #identity;
  #listener;
  #socket = null;
  #wanted = false;
  #failures = 0;
  #retry = 0;
  #deadline = 0;

  /** `listener` has `message(data)`, and `lost(isTrying)` for when the host is out of reach. */
  constructor(identity, listener) {
    [this.#identity, this.#listener] = [identity, listener];
    setInterval(() => this.#ping(), PING_EVERY);
    document.addEventListener("visibilitychange", () => this.#wake());
    addEventListener("online", () => this.#wake());
    addEventListener("pageshow", () => this.#wake());
  }

  open() {
    this.close();
    this.#wanted = true;
    // It would take the seat from the tab in front. It connects when it is shown.
    if (document.hidden) return;
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}${location.pathname}`);
    const { secret, name, rename, watch, leave } = this.#identity;
    const hello = { version: VERSION, client: "browser", secret, name, rename, watch, leave };
    socket.onopen = () => this.send({ kind: "hello", language, ...hello });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#expectAnswer();
  }

  /** Try at once, and then as eagerly as at first. */
  startOver() {
    this.#failures = 0;
    this.open();
  }

  /** Hang up, and do not try again. */
  close() {
    clearTimeout(this.#retry);
    this.#stopExpecting();
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    }
    [this.#socket, this.#wanted] = [null, false];
  }

  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
  }

  #receive(message) {
    this.#stopExpecting();
    if (message.kind !== "refusal") this.#failures = 0;
    else this.close();
    this.#listener.message(message);
    if (message.retry) this.#lose();
  }

  #lose() {
    this.close();
    this.#wanted = true;
    const delay = RETRY_AFTER[this.#failures++];
    if (delay) this.#retry = setTimeout(() => this.open(), delay);
    this.#listener.lost(Boolean(delay));
  }

  #wake() {
    if (document.hidden || !this.#wanted) return;
    if (this.#socket) this.#ping();
    else this.startOver();
  }

  #ping() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.send({ kind: "ping" });
    this.#expectAnswer();
  }

  /** A dead socket may never close, so silence has to count as a loss. A slow line gets longer. */
  #expectAnswer() {
    const patience = PATIENCE * (1 + Math.min(this.#failures, 2));
    this.#deadline ||= setTimeout(() => this.#lose(), patience);
  }

  #stopExpecting() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }
}
