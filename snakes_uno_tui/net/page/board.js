// The board and its tokens. Lengths are in hundredths of a square.

import { changed, html, set, svg } from "./dom.js";
import { ladder, snake } from "./links.js";

const SQUARE = 100;
const RIM = 14;
const TOKEN_GAP = 76;
const TILE_SHADES = 5;

const at = ({ x, y }, scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;

export class Board {
  #shape;
  #players;
  #routes = new Map();
  #tokens;
  #links = svg("g");
  #signs = svg("g", { class: "signs" });
  #landings = svg("g", { class: "landings" });
  #reach = svg("g", { class: "reach" });
  #caption;
  #follow;

  /** `follow` is told where the play is, in shares of the board's width and height. */
  constructor(shape, players, follow) {
    [this.#shape, this.#players, this.#follow] = [shape, players, follow];
    const [width, height] = [shape.columns * SQUARE, shape.rows * SQUARE];
    const [wide, high] = [width + 2 * RIM, height + RIM + this.#foot];
    // Its size in squares, with the rim.
    [this.across, this.down] = [wide / SQUARE, high / SQUARE];
    const viewBox = `${-RIM} ${-RIM} ${wide} ${high}`;
    // Writing on the rim keeps its size on screen, however many squares share the width.
    const rimText = { y: height + this.#foot / 2, "font-size": Math.min(36, shape.columns * 3.6) };
    this.#caption = svg("text", { class: "caption", x: width - 8, ...rimText });
    this.#tokens = players.map(token);
    // Tokens have a layer of their own, so that a hop does not repaint the snakes.
    this.element = html(
      "div",
      { class: "board", role: "img", "aria-label": shape.label, "--ratio": wide / high },
      svg(
        "svg",
        { viewBox },
        svg("rect", { class: "rim", x: -RIM, y: -RIM, width: wide, height: high, rx: 26 }),
        ...this.#squares().map((square) => this.#tile(square)),
        this.#links,
        ...this.#squares().map((square) => this.#number(square)),
        this.#signs,
        svg("text", { class: "start", x: 8, ...rimText }, shape.start),
        this.#caption,
      ),
      svg("svg", { viewBox, class: "pieces" }, this.#reach, this.#landings, ...this.#tokens),
    );
  }

  draw({ seats, flipped, offer }) {
    this.face(flipped);
    seats.forEach(({ square, active }, seat) => {
      const sharing = seats.flatMap((other, n) => (other.square === square ? [n] : []));
      this.#tokens[seat].style.transform = this.#resting(square, sharing, seat);
      this.#tokens[seat].classList.toggle("active", active);
    });
    if (changed(this.#landings, offer.landings)) {
      this.#landings.replaceChildren(...offer.landings.map((landing) => this.#landing(landing)));
    }
    if (changed(this.#reach, offer.reach)) {
      this.#reach.replaceChildren(...offer.reach.map((mark) => this.#mark(mark)));
    }
    const watched = offer.landings.at(-1) ?? seats.find(({ active }) => active);
    if (watched) this.#lookAt(watched.square);
  }

  face(flipped) {
    if (!changed(this.#links, flipped)) return;
    const facing = flipped ? this.#shape.flipped : this.#shape.upright;
    this.element.classList.toggle("flipped", flipped);
    this.#caption.textContent = facing.caption;
    // Ladders lie lowest and short snakes on top, so that no head is hidden.
    const depth = ({ kind, start, end }) => (kind === "snake" ? Math.abs(end - start) : 1000);
    const links = [...facing.links].sort((a, b) => depth(b) - depth(a));
    this.#links.replaceChildren(
      ...links.map((link) => this.#link(link, facing.links.indexOf(link))),
    );
    const signed = facing.links.filter((link) => link.signed);
    this.#signs.replaceChildren(...signed.map((link) => this.#sign(link)));
  }

  /** Bring a token above the others, and return it. */
  lift(seat) {
    return this.#tokens[seat].parentNode.appendChild(this.#tokens[seat]);
  }

  /** Keyframes that hop a token along some squares. */
  hops(seat, squares) {
    this.#lookAt(squares.at(-1));
    const frames = [{ transform: this.#tokens[seat].style.transform }];
    let before = null;
    for (const square of squares) {
      const here = this.#centre(square, seat);
      const from = before ?? here;
      const top = { x: (from.x + here.x) / 2, y: (from.y + here.y) / 2 - 42 };
      frames.push({ transform: at(top, 1.25) }, { transform: at(here) });
      before = here;
    }
    return frames;
  }

  /** Keyframes that carry a token along the snake or ladder between two squares. */
  slide(start, end) {
    this.#lookAt(end);
    return this.#routes.get(`${start}-${end}`).map((point) => ({ transform: at(point, 1.15) }));
  }

  #lookAt(square) {
    const { x, y } = this.#centre(square);
    this.#follow({ x: (x + RIM) / SQUARE / this.across, y: (y + RIM) / SQUARE / this.down });
  }

  /** The depth of the strip under the first row, where tokens wait to start. */
  get #foot() {
    return SQUARE * this.#waitingScale;
  }

  /** Tokens at the start keep their size on screen, where the squares are small. */
  get #waitingScale() {
    const { columns, rows } = this.#shape;
    return rows > 12 ? Math.min(1, columns / 6) : Math.min(0.76, columns * 0.085);
  }

  #squares() {
    return this.#shape.places.map((_, n) => n + 1);
  }

  #corner(square) {
    const [column, row] = this.#shape.places[square - 1];
    return { x: column * SQUARE, y: row * SQUARE };
  }

  /** Square 0 is the start, where each seat has a place of its own. */
  #centre(square, seat = 0) {
    if (square === 0) {
      const { columns, rows } = this.#shape;
      const gap = TOKEN_GAP * this.#waitingScale;
      return {
        x: 30 + Math.min(120, columns * 12) + seat * gap,
        y: rows * SQUARE + this.#foot / 2,
      };
    }
    const { x, y } = this.#corner(square);
    return { x: x + SQUARE / 2, y: y + SQUARE / 2 };
  }

  /** Tokens that share a square stand in a ring. */
  #resting(square, sharing, seat) {
    const centre = this.#centre(square, seat);
    if (square === 0) return at(centre, this.#waitingScale);
    if (sharing.length === 1) return at(centre);
    const angle = 2 * Math.PI * (sharing.indexOf(seat) / sharing.length + 0.375);
    const [reach, scale] = sharing.length < 4 ? [25, 0.76] : [31, 0.6];
    const place = { x: centre.x + reach * Math.cos(angle), y: centre.y + reach * Math.sin(angle) };
    return at(place, scale);
  }

  #tile(square) {
    const { x, y } = this.#corner(square);
    const last = square === this.#shape.places.length;
    const shade = last ? "goal" : square % 2 ? "plain" : `shade-${(square / 2) % TILE_SHADES}`;
    const size = { width: SQUARE - 3, height: SQUARE - 3, rx: 10, fill: `var(--${shade})` };
    const tile = svg("rect", { class: "tile", x: x + 1.5, y: y + 1.5, ...size });
    const star = { class: "star", href: "#icon-star", x: x + 26, y: y + 28, width: 66, height: 66 };
    return last ? svg("g", {}, tile, svg("use", star)) : tile;
  }

  #number(square) {
    const { x, y } = this.#corner(square);
    return svg("text", { class: "number", x: x + 7, y: y + 4, dy: "0.9em" }, square);
  }

  #link({ kind, start, end, faded }, number) {
    const [from, to] = [this.#centre(start), this.#centre(end)];
    // A head that points down would lie under its sign.
    const head = { x: from.x, y: from.y - (end > start ? 16 : 2) };
    const { drawing, route } = kind === "snake" ? snake(head, to, number) : ladder(from, to);
    this.#routes.set(`${start}-${end}`, route).set(`${end}-${start}`, [...route].reverse());
    drawing.classList.toggle("faded", faded);
    return drawing;
  }

  #sign({ start, end }) {
    const { x, y } = this.#corner(start);
    const up = end > start;
    const width = 26 + 16 * String(end).length;
    const sign = svg(
      "g",
      { class: up ? "sign up" : "sign down", "--widest": (SQUARE - 4) / width },
      svg("rect", { x: -width, y: -28, width, height: 28, rx: 10 }),
      svg("path", { d: up ? `M${4 - width} -7h14l-7-14z` : `M${4 - width} -21h14l-7 14z` }),
      svg("text", { x: -4, y: -5 }, end),
    );
    return svg("g", { transform: `translate(${x + 98} ${y + 98})` }, sign);
  }

  #mark({ square, action, label }) {
    const { x, y } = this.#corner(square);
    const size = { x: x + 5, y: y + 5, width: SQUARE - 10, height: SQUARE - 10, rx: 12 };
    return svg("rect", { ...size, "data-action": action }, svg("title", {}, label));
  }

  #landing({ seat, square }) {
    const ghost = token(this.#players[seat]);
    set(ghost, "class", "token ghost");
    ghost.style.transform = at(this.#centre(square, seat));
    return ghost;
  }
}

function token({ mark, tint }) {
  return svg(
    "g",
    { class: "token", "data-tint": tint },
    svg("circle", { class: "halo", r: 50 }),
    svg("circle", { class: "shadow", r: 40, cy: 7 }),
    svg("circle", { class: "disc", r: 37 }),
    svg("circle", { class: "groove", r: 29 }),
    svg("text", { y: 12 }, mark),
  );
}
