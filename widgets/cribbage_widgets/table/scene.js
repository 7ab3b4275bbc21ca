// The one drawing of a position: at the table, in a lesson, in a drill and in review.

import { countLines } from "../counting/index.js";
import * as kit from "../kit/index.js";
import { nameplate, otherSeats } from "./seats.js";

const { card, cardName, cardSlot, h } = kit;
/** @type {Record<"board" | "cardRow" | "deck", Function>} tsc misreads their optional options. */
const { board: drawBoard, cardRow, deck: drawDeck } = kit;

/** @import { Pile, Row, Scene, Stock } from "../types.js" */

/**
 * What may be pressed, and what the page adds.
 * @typedef {object} Config
 * @property {(code: string) => object} [press] Options for each card of the hand or the last row.
 * @property {string[]} [lifted] In place of the scene's own.
 * @property {boolean} [upright] Whether the board stands on end.
 * @property {number} [hopMs] How long a peg takes for each hole.
 * @property {string} [mood] Quincy's.
 * @property {?Function} [oncut]
 * @property {(index: number) => string} [cribFrom] Where a new card of the crib glides from.
 * @property {unknown} [centre] In place of the pile and the rows.
 * @property {unknown} [under] In place of the lines of a count, under the rows.
 * @property {number} [lines] How many lines that holds.
 * @property {unknown} [inHand] In place of the hand.
 * @property {unknown} [besideHand]
 * @property {unknown} [besideMe]
 */

/** @typedef {(code: ?string, options?: object, canPress?: boolean) => unknown} DrawCard */

/** @type {(scene: Scene, config?: Config) => unknown} A scene that fits the box it is given. */
export function drawScene(scene, config = {}) {
  const upright = config.upright && scene.seats.length > 0;
  const parts = sceneParts(scene, { ...config, upright });
  // Asked in CSS, with :has() before `> *`, this would restyle the whole page at every change.
  const isEmpty = !(config.centre || scene.pile || scene.rows.length || scene.stock);
  const marks = { "data-upright": upright, "data-empty": isEmpty };
  return h("div.table-inset.cb-felt", h("div.table-still", marks, parts));
}

/**
 * The parts alone, each in its named area, for the grid of the table itself.
 * @param {Scene} scene
 * @param {Config} config
 */
export function sceneParts(scene, config) {
  const { seats, stock, pile, rows, board, note } = scene;
  const draw = cardDrawer(scene, config);
  const middle = config.centre ?? [
    pile && h("div.table-centre", { key: "pile" }, drawPile(pile, scene, draw)),
    rows.length > 0 && h("div.table-centre", { key: "rows" }, drawRows(scene, config, draw)),
  ];
  const isBare = !(config.centre || pile || rows.length);
  const spread = Boolean(config.centre || (rows.length && !scene.hand.length));
  const pegs = board && { ...board, skunkLines: board.skunk_lines, hopMs: config.hopMs };
  return [
    !spread && (pile || stock) && h("div.table-mat"),
    seats.length > 0 && otherSeats(seats, draw, config.mood),
    note && h("p.table-note-above", kit.tag(note)),
    stock && drawStock(stock, config, isBare),
    !isBare && h("div.table-middle-ground", { class: spread && "table-spread-out" }, middle),
    !spread && (seats.length > 0 || scene.hand.length > 0) && drawHand(scene, config, draw),
    seats.length > 0 && h("div.table-me", nameplate(seats[0], "calm"), config.besideMe),
    pegs && h("div.table-sign", kit.scoreSign(pegs.lanes)),
    pegs && h("div.table-board", drawBoard({ ...pegs, vertical: config.upright })),
  ];
}

/** @type {(scene: Scene, config: Config) => DrawCard} */
function cardDrawer(scene, { lifted = scene.lifted, press }) {
  const toLift = [...lifted];
  return (code, options, canPress) => {
    if (!code) return card(null, options);
    const place = toLift.indexOf(code);
    // Without suits a hand can hold "5" twice, so each is used up as it is matched.
    if (place >= 0 && !code[1]) toLift.splice(place, 1);
    const look = { lifted: place >= 0, marked: scene.marked.includes(code), flip: !!code[1] };
    return card(code, { ...look, ...options, ...(canPress && press?.(code)) });
  };
}

/** @type {(scene: Scene, config: Config, draw: DrawCard) => unknown} */
function drawHand({ hand, seats, stock, pile }, { inHand, besideHand }, draw) {
  const from = { "data-flip-from": !pile && stock?.crib_size ? "crib 0" : "deck" };
  const hidden = hand.includes(null);
  const name = seats[0]?.name;
  const row = hidden ? { label: `${name}: hidden cards`, overlap: true } : { label: "Your hand" };
  const cards = hand.map((code, index) => draw(code, code ? from : { key: index }, true));
  const style = { "--held": Math.max(hand.length, 6) };
  return h("div.table-hand", { style }, inHand ?? cardRow(row, cards), besideHand);
}

/** @type {(stock: Stock, config: Config, isCentral: boolean) => unknown} */
function drawStock({ starter, crib_label: label, crib_size: size }, config, isCentral) {
  const named = { label: `Starter: ${cardName(starter)}`, flip: true, "data-flip-from": "deck" };
  const deck = drawDeck({ onclick: config.oncut, class: config.oncut && "table-beckon" });
  const backs = Array.from({ length: size }, (_, index) =>
    card(null, { key: index, flip: `crib ${index}`, "data-flip-from": config.cribFrom?.(index) }),
  );
  const crib = { role: "img", "aria-label": `${kit.counted(size, "card")} in the crib` };
  return h(
    "div.table-stock",
    { class: isCentral && "table-central" },
    h(
      "div.table-stack",
      h("div.table-deck", deck, starter && card(starter, named)),
      h("small", starter ? "Starter" : "Deck"),
    ),
    label &&
      h(
        "div.table-stack",
        h("div.table-crib", crib, cardSlot(), backs),
        h("span.table-crib-tag", label),
      ),
  );
}

/** @type {(pile: Pile, scene: Scene, draw: DrawCard) => unknown} */
function drawPile({ cards, count, laid_by: laidBy, scored, earlier }, { seats }, draw) {
  const laid = cards.map((code, index) => {
    const seat = seats.find(({ number }) => number === laidBy[index]);
    const whose = seat && {
      label: `${cardName(code)}, from ${seat.name}`,
      "data-flip-from": `seat ${seat.number} ${seat.cards.length}`,
    };
    return h(
      "div.table-laid",
      { key: code, class: seat && seat === seats[0] && "table-near" },
      draw(code, { ...whose, class: scored.includes(code) && "table-scored" }),
      seat && kit.pegMark(seat.lane),
    );
  });
  const group = { role: "group", "aria-label": "The play" };
  return h(
    "div.table-play",
    h("div.table-count", h("small", "Count"), " ", h("strong", count ?? "?")),
    h("div.table-pile", group, laid.length ? laid : h("div.table-laid", cardSlot())),
    h("div.table-earlier", earlier.length > 0 && ["Played ", earlier.map(kit.chips)]),
  );
}

/** @type {(scene: Scene, config: Config, draw: DrawCard) => unknown} */
function drawRows({ rows, counted, hand }, config, draw) {
  const lines = config.lines ?? counted?.items.length ?? 0;
  const columns = Math.ceil(lines / (config.upright ? 5 : 8)) || 1;
  const widths = rows.map(({ cards, starter }) => cards.length + (starter ? 1.3 : 0));
  const pairs = widths.map((width, at) => (at % 2 ? 0 : width + (widths[at + 1] ?? 0) + 0.5));
  // The styles try the rows one above another and two abreast, and take whichever is larger.
  const style = {
    "--columns": columns,
    "--rows": Math.ceil(lines / columns) || 1,
    "--across": Math.max(...widths),
    "--down": rows.length,
    "--across-paired": Math.max(...pairs),
    "--down-paired": Math.ceil(rows.length / 2),
  };
  const said = counted && lines > 0 && countLines({ items: counted.items });
  const under = config.under ?? (counted && [said && h("div.table-lines.cb-panel", toEnd, said)]);
  return h(
    "div.table-show",
    {
      class: [under && "table-counting", columns > (config.upright ? 2 : 1) && "table-many"],
      style,
    },
    h(
      "div.table-rows",
      rows.map((row) => drawRow(row, draw, !hand.length && row === rows.at(-1))),
    ),
    under && h("div.table-tally", under),
  );
}

const toEnd = { tabindex: 0, hook: (/** @type {Element} */ el) => el.scrollTo(0, el.scrollHeight) };

/** @type {(row: Row, draw: DrawCard, canPress: boolean) => unknown} */
function drawRow({ label, cards, starter, crib, captions }, draw, canPress) {
  const places = cards.map((code, index) => {
    const drawn = draw(code, { "data-flip-from": crib && `crib ${index}` }, canPress);
    return h(
      "div.table-place",
      { key: code ?? index },
      drawn,
      captions[index] && h("b", captions[index]),
    );
  });
  const named = { label: `Starter: ${cardName(starter)}`, "data-flip-from": "deck" };
  const caption = captions[cards.length];
  const apart =
    starter &&
    h(
      "div.table-place.table-apart",
      draw(starter, named, canPress),
      caption && h("b", caption),
      h("small", "Starter"),
    );
  return h("div.table-row", { key: label }, h("h2", label), cardRow({ label }, places, apart));
}
