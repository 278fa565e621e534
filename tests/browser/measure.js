// Names all that is wrong with the table's layout: whatever is cut off, covered or too small.
() => {
  const faults = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (one) => one.getClientRects().length && getComputedStyle(one).visibility === "visible",
    );
  const nameOf = (one) => `${one.id || one.className || one.tagName} "${one.textContent.trim()}"`;
  const boxOf = (one) => one.getBoundingClientRect();
  const overlap = (a, b, slack) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;

  function isCutOff(one, box) {
    for (let outer = one; outer; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowX === "visible") continue;
      const { left, top, right, bottom } = boxOf(outer);
      if (box.left < left - 1.5 || box.right > right + 1.5) return true;
      if (box.top < top - 1.5 || box.bottom > bottom + 1.5) return true;
    }
    return false;
  }

  function textBoxOf(one) {
    const range = document.createRange();
    range.selectNodeContents(one);
    return range.getBoundingClientRect();
  }

  const texts = shown(`#prompt, #place, #note, #tip, #turns li, #talk .clock, #wanted, .seat .fact,
    .you, .choice small, #buttons > *, #reactions > *`).map((one) => [one, textBoxOf(one)]);
  const blocks = shown(`.choice, #piles .card, #tools > *, .with-board #stage, #tray .scroller,
    .seat .name, #journal, .invitation`).map((one) => [one, boxOf(one)]);
  for (const [one, box] of [...texts, ...blocks]) {
    if (isCutOff(one, box)) faults.push(`${nameOf(one)} is cut off`);
  }
  for (const [one, box] of texts) {
    for (const [other, otherBox] of [...texts, ...blocks]) {
      const belongs = other.contains(one) || (one.id === "wanted" && other.closest("#piles"));
      if (!belongs && overlap(box, otherBox, 4)) faults.push(`${nameOf(one)} meets ${nameOf(other)}`);
    }
  }

  const table = document.getElementById("table");
  if (table.matches(".our-turn:not(.asking)") && !shown("#note:not([data-tone=notice])").length) {
    if (document.querySelector(".personal[hidden]")) faults.push("personal news is left out");
  }
  if (!shown(".you, #place").length && !table.matches(".many-choices")) faults.push("who am I?");
  for (const end of shown(".name > :last-child:not(:first-child)")) {
    if (end.clientWidth < Math.min(end.scrollWidth, 24)) faults.push(`${nameOf(end)} is lost`);
  }
  for (const card of shown(".held[aria-pressed=true]")) {
    const { left, top } = boxOf(card);
    if (isCutOff(card, { left, top, right: left + 40, bottom: top + 40 })) {
      faults.push(`the picked ${card.ariaLabel} is out of sight`);
    }
  }

  const stage = boxOf(document.getElementById("stage"));
  if (stage.width < innerWidth * 0.35 || stage.height < 110) faults.push("the table is squeezed");
  for (const number of shown("#stage .number").slice(-1)) {
    const size = Number.parseFloat(getComputedStyle(number).fontSize) * number.getScreenCTM().a;
    if (size < 9) faults.push(`the board's numbers are ${size} px`);
  }
  if (!shown("#stage .ghost").length) {
    for (const token of shown(".token.active .groove")) {
      if (isCutOff(token, boxOf(token))) faults.push("the token whose turn it is is out of sight");
    }
  }

  // Each button has a square of 44 px to itself, once it is scrolled to.
  const scroller = document.querySelector(".scroller");
  const scrolled = scroller.scrollLeft;
  for (const button of shown("#table button:not(#deck), #deck[data-action]")) {
    if (scroller.contains(button)) scroller.scrollLeft += boxOf(button).left - boxOf(scroller).left - 20;
    const { left, top, width } = boxOf(button);
    const [x, y] = [button.matches(".held") ? 22 : width / 2, 22];
    const points = [[x, 1], [x - 21, y], [x + 21, y], [x, 43]];
    if (!points.every(([dx, dy]) => button.contains(document.elementFromPoint(left + dx, top + dy)))) {
      faults.push(`${nameOf(button)} is hard to tap`);
    }
  }
  scroller.scrollLeft = scrolled;
  return faults;
}
