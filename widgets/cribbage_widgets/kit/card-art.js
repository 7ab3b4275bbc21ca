// The faces and back of the cards, drawn on a sheet 100 wide and 140 high.

import { h } from "./dom.js";

// Each suit fills a square of side 20 around the origin.
const SUITS = {
  H: "M0 9.6C-3 5-9.6 1-9.6-4.2A5 5 0 0 1 0-5.8 5 5 0 0 1 9.6-4.2C9.6 1 3 5 0 9.6z",
  D: "M0-10.5Q3.5-4.5 8.3 0 3.5 4.5 0 10.5-3.5 4.5-8.3 0-3.5-4.5 0-10.5z",
  S: `M0-10.2C3-5.5 9.2-2.5 9.2 2.3A4.3 4.3 0 0 1 1.1 4.3Q1.3 8 3.8 10h-7.6
      Q-1.3 8-1.1 4.3A4.3 4.3 0 0 1-9.2 2.3C-9.2-2.5-3-5.5 0-10.2z`,
  C: `M-2.9-1.9A4.6 4.6 0 1 1 2.9-1.9 4.6 4.6 0 1 1 1 4Q1.2 8 3.8 10h-7.6
      Q-1.2 8-1 4A4.6 4.6 0 1 1-2.9-1.9z`,
};

const [LEFT, MIDDLE, RIGHT] = [35.5, 50, 64.5];
const pairs = (...rows) => rows.flatMap((y) => [LEFT, RIGHT].map((x) => [x, y]));
const singles = (...rows) => rows.map((y) => [MIDDLE, y]);
const PIPS = {
  2: singles(32, 108),
  3: singles(32, 70, 108),
  4: pairs(32, 108),
  5: [...pairs(32, 108), ...singles(70)],
  6: pairs(32, 70, 108),
  7: [...pairs(32, 70, 108), ...singles(51)],
  8: [...pairs(32, 70, 108), ...singles(51, 89)],
  9: [...pairs(29, 56, 84, 111), ...singles(70)],
  T: [...pairs(29, 56, 84, 111), ...singles(42.5, 97.5)],
};

const shape = (colour, d) => h("path", { class: `cb-art-${colour}`, d });
const dot = (colour, cx, cy, r) => h("circle", { class: `cb-art-${colour}`, cx, cy, r });
const bothEnds = (...half) => [h("g", half), h("g", { transform: "rotate(180 50 70)" }, half)];

function pip(suit, x, y, size) {
  const transform = `translate(${x} ${y}) scale(${size}) rotate(${y > 70 ? 180 : 0})`;
  return h("path", { d: SUITS[suit], transform });
}

const head = () => [shape("skin", "M43 32h24v10a12 13 0 0 1-24 0z")];
const eyes = () => [dot("ink", 50, 39.5, 1.5), dot("ink", 60, 39.5, 1.5)];
const robe = () => shape("robe", "M22 70q6-16 25-17h16q19 1 25 17z");

const COURTS = {
  K: () => [
    robe(),
    shape("gold", "M31 70l6-14 7-2.5L41 70zM79 70l-6-14-7-2.5L69 70z"),
    shape("silver", "M42 30q-6 10-4 20h34q2-10-4-20z"),
    head(),
    shape("silver", "M43 43q3 5 12 2 9 3 12-2 1 15-12 22-13-7-12-22z"),
    shape("line", "M51.5 50.5q3.5 2.5 7 0"),
    eyes(),
    shape("gold", "M41 32l-3-17 9 8 8-11 8 11 9-8-3 17z"),
    dot("robe", 55, 26, 2.6),
  ],
  Q: () => [
    shape("hair", "M55 24c-17 0-16 16-20 26q-2 8 8 9h24q10-1 8-9c-4-10-3-26-20-26z"),
    robe(),
    shape("gold", "M40 54.5Q44 69 55 69t15-14.5L63 53H47z"),
    shape("skin", "M47 53q2 9 8 9t8-9z"),
    head(),
    shape("hair", "M42 40q10-2 13-8 3 6 13 8V29H42z"),
    eyes(),
    shape("lips", "M51 47.5q4-1.5 8 0-4 5-8 0z"),
    shape("gold", "M44 29l-2-11 7.5 5L55 15l5.5 8 7.5-5-2 11z"),
    [dot("silver", 42, 17, 2.2), dot("silver", 55, 14, 2.2), dot("silver", 68, 17, 2.2)],
  ],
  J: () => [
    shape("gold", "M62 26q3-15 22-14-1 15-22 14z"),
    robe(),
    shape("gold", "M51.5 58h7v12h-7z"),
    shape("silver", "M42 53l6 10 7-6 7 6 6-10z"),
    shape("hair", "M41 30q-4 10-2 17h32q2-7-2-17z"),
    head(),
    shape("line", "M50.5 47q4.5 4 9 0"),
    eyes(),
    shape("robe", "M41 33q-10-8 2-13t25 1q7 5 1 12z"),
    shape("gold", "M40.5 30h29v4h-29z"),
  ],
};

function middle(rank, suit) {
  if (COURTS[rank]) {
    return [
      shape("frame", "M31 7h58q4 0 4 4v77H73v41q0 4-4 4H11q-4 0-4-4V52h20V11q0-4 4-4z"),
      bothEnds(h("g", COURTS[rank]())),
    ];
  }
  if (!suit) return h("text.cb-art-big", { x: 50, y: 88 }, rankText(rank));
  if (rank === "A") return pip(suit, 50, 70, 2.3);
  const size = { 7: 1, 8: 1, 9: 0.9, T: 0.86 }[rank] ?? 1.1;
  return PIPS[rank].map(([x, y]) => pip(suit, x, y, size));
}

export const rankText = (rank) => (rank === "T" ? "10" : rank);

function corner(rank, suit) {
  const squeeze = rank === "T" && { textLength: 23, lengthAdjust: "spacingAndGlyphs" };
  return [
    h("text", { x: 14.5, y: 27, ...squeeze }, rankText(rank)),
    suit && pip(suit, 14.5, 40.5, 0.8),
  ];
}

function back() {
  const diamond = (x, y) => `M${x} ${y - 7}l7 7-7 7-7-7z`;
  const lattice = Array.from({ length: 40 }, (_, n) =>
    diamond(22 + 14 * (n % 5), 21 + 14 * Math.floor(n / 5)),
  );
  return [
    h("rect.cb-art-back", { x: 5, y: 5, width: 90, height: 130, rx: 5 }),
    shape("lattice", lattice.join("")),
    h("rect.cb-art-rim", { x: 10, y: 10, width: 80, height: 120, rx: 3 }),
    dot("back", 50, 70, 18),
    dot("rim", 50, 70, 15),
    shape("brass", "M50 58l3.5 8.5L62 70l-8.5 3.5L50 82l-3.5-8.5L38 70l8.5-3.5z"),
  ];
}

const drawn = new Map();

/** The picture of a card, or of the back for null. Each is described once, so redraws skip it. */
export function cardArt(code) {
  if (!drawn.has(code)) {
    const [rank, suit] = code ?? "";
    const art = code ? [middle(rank, suit), bothEnds(corner(rank, suit))] : back();
    drawn.set(code, h("svg", { key: code, viewBox: "0 0 100 140", "aria-hidden": true }, art));
  }
  return drawn.get(code);
}

/** A suit's symbol as a drawing: as a character, some phones would show an emoji. */
export const suitArt = (suit) =>
  h("svg", { viewBox: "-11 -11 22 22", "aria-hidden": true }, h("path", { d: SUITS[suit] }));
