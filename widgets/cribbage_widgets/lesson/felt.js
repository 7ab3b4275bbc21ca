// Draws a step's scene: the other players, the pile, rows of cards, a count, and the board.

import { countLines } from "../counting/index.js";
import { board, card, cardRow, cardSlot, chips, h, scoreSign, tag } from "../kit/index.js";

/** `answering(code)` gives the options of a card in the last row, while it can be tapped. */
export function felt(scene, answering, controls) {
  const { rows, seats, starter, pile, lifted, tags, counted } = scene;
  const resting = (code) => ({ lifted: lifted.includes(code) });
  const laid = rows.flatMap((row) => row.cards).length;
  const abreast = rows.length > 2 || laid <= 6;
  const bands =
    (abreast ? Math.ceil(laid / 7) : rows.length) + Boolean(pile) + Boolean(scene.board);
  const rowOf = (row, index) =>
    drawRow(row, (answering && index === rows.length - 1 && answering) || resting);
  const context = [seats.map(seat), starter && turned(starter), tags.map((text) => tag(text))];
  return h(
    "div.lesson-felt.cb-felt",
    {
      "data-bands": Math.min(bands, 3),
      class: [
        abreast && "lesson-abreast",
        abreast && laid > 8 && "lesson-crowded",
        counted && bands === 1 && "lesson-counting",
      ],
    },
    scene.board && h("div.lesson-board", board(scene.board), scoreSign(scene.board.lanes)),
    context.flat().some(Boolean) && h("div.lesson-context", context),
    pile && drawPile(scene, resting),
    rows.length > 0 && h("div.lesson-rows", rows.map(rowOf)),
    controls,
    counted?.length > 0 && h("div.lesson-count", countLines({ items: counted })),
  );
}

function drawRow({ label, cards, starter, captions }, optionsFor) {
  const place = (code, index, isStarter) =>
    h(
      "div.lesson-place",
      { key: code ?? index, class: isStarter && "lesson-apart" },
      card(code, code ? { flip: true, ...optionsFor(code) } : {}),
      captions[index] && h("b", captions[index]),
      isStarter && h("small", "Starter"),
    );
  const places = [
    cards.map((code, index) => place(code, index, false)),
    starter && place(starter, cards.length, true),
  ];
  return h(
    "div.lesson-row",
    { key: label },
    h("p.cb-eyebrow", { "aria-hidden": true }, label),
    cardRow({ label }, cards.length ? places : cardSlot()),
  );
}

function drawPile({ pile, count, earlier }, optionsFor) {
  return h(
    "div.lesson-pile",
    drawRow(pile, optionsFor),
    count != null && h("p.lesson-running", h("span", "Count "), h("strong", count)),
    earlier.length > 0 && h("p.lesson-earlier", "Played earlier ", chips(earlier)),
  );
}

const seat = ({ name, held, note }) =>
  h(
    "div.lesson-seat",
    h("b", name),
    h(
      "span.lesson-backs",
      { role: "img", "aria-label": `holds ${held} ${held === 1 ? "card" : "cards"}` },
      Array.from({ length: held }, (_, index) => card(null, { key: index })),
    ),
    note && tag(note, "warn"),
  );

const turned = (code) => h("div.lesson-seat", h("span", "Starter"), chips([code]));
