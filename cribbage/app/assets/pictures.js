// Draws the pictures on the pages that have no kernel, with the same kit as the table.

import { board, card, face, h, render, speech } from "../kit/index.js";

const PEGGING_MS = 700;

function fan(cards) {
  const turn = (index) => ({ "--turn": index - (cards.length - 1) / 2 });
  return cards.map((code, index) => card(code, { style: turn(index) }));
}

function drawTable(element, pegs) {
  render(
    element,
    speech("Three fives, the jack, and the last five cut. That’s twenty-nine!", { mood: "happy" }),
    h("div.landing-fan", fan(["5H", "5C", "5S", "JD", "5D"])),
    board({ lanes: [pegs, { back: 64, front: 72 }], hopMs: 60 }),
  );
}

export function drawPictures() {
  for (const element of document.querySelectorAll("[data-table]")) {
    drawTable(element, { back: 47, front: 53 });
    setTimeout(() => drawTable(element, { back: 53, front: 82 }), PEGGING_MS);
  }
  for (const element of document.querySelectorAll("[data-cards]")) {
    render(element, fan(element.dataset.cards.split(" ")));
  }
  for (const element of document.querySelectorAll("[data-face]")) {
    render(element, face("quincy", element.dataset.face));
  }
}
