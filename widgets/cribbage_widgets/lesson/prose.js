// A lesson's text: a line is a paragraph, *stars* mark a new word, and "5♥" is drawn as a card.

import { chip, h } from "../kit/index.js";

const SUITS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
const MARKS = /(\*[^*]+\*|(?:10|[2-9AJQK])[♣♦♥♠]| ?[♣♦♥♠])/;

function span(piece, index) {
  if (index % 2 === 0) return piece;
  if (piece[0] === "*") return h("strong.lesson-word", piece.slice(1, -1));
  if (/^ ?.$/.test(piece)) {
    return h("span.lesson-suit", { class: /[♦♥]/.test(piece) && "lesson-red" }, piece);
  }
  return chip(piece.slice(0, -1).replace("10", "T") + SUITS[piece.at(-1)]);
}

export const inline = (text) => text.split(MARKS).map(span);

export const prose = (text) => (text ? text.split("\n").map((line) => h("p", inline(line))) : []);

export const plain = (text) => (text ?? "").replaceAll("*", "").replaceAll("\n", " ");
