// Cards, singly and in rows. A card is its text ("5H", "TC", "5" with no suit), or null face down.

import { cardArt, rankText, suitArt } from "./card-art.js";
import { h } from "./dom.js";

const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king", X: "ten-card" };
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const SUIT_SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

export function cardName(code) {
  if (!code) return "face-down card";
  const rank = RANK_NAMES[code[0]] ?? code[0];
  return code[1] ? `${rank} of ${SUIT_NAMES[code[1]]}` : rank;
}

export const cardLabel = (code) => rankText(code[0]) + (SUIT_SYMBOLS[code[1]] ?? "");

const colour = (code) => /[DH]$/.test(code) && "cb-red";

/** With `onclick` the card is a button; otherwise it is a picture. */
export function card(code, options = {}) {
  const { onclick, picked, lifted, dimmed, marked, label, flip, ...rest } = options;
  const states = Object.entries({ picked, lifted, dimmed, marked });
  const props = {
    key: code ?? undefined,
    "aria-label": label ?? cardName(code),
    "data-card": code,
    "data-flip": flip === true ? code : flip,
    ...rest,
    class: [colour(code), states.map(([state, on]) => on && `cb-${state}`), rest.class],
  };
  const face = h("span.cb-card-face", cardArt(code ?? null));
  if (!onclick) return h("span.cb-card", { role: "img", ...props }, face);
  const behaviour = {
    type: "button",
    "aria-pressed": picked,
    "aria-disabled": dimmed ? true : undefined,
    onclick: dimmed ? null : onclick,
  };
  return h("button.cb-card", { ...behaviour, ...props }, face);
}

/** An empty place for a card. */
export const cardSlot = () => h("span.cb-card.cb-slot", h("span.cb-card-face"));

export const deck = ({ onclick, label = "Deck", ...rest } = {}) =>
  card(null, { onclick, label, flip: "deck", ...rest, class: ["cb-deck", rest.class] });

/** A named group of cards. The arrow keys move along those that are buttons. */
export function cardRow({ label, overlap, ...rest }, ...cards) {
  const props = { role: "group", "aria-label": label, onkeydown: moveAlong, ...rest };
  return h("div.cb-cards", { ...props, class: [overlap && "cb-overlap", rest.class] }, cards);
}

function moveAlong(event) {
  const cards = [...event.currentTarget.querySelectorAll("button.cb-card")];
  const at = cards.indexOf(event.target);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (at < 0 || to === undefined) return;
  event.preventDefault();
  cards.at(to % cards.length).focus();
}

/** A hand, with any starter set apart. `look(code)` gives each card's options. */
export function handRow(label, cards, { starter, look = () => ({}) } = {}) {
  const held = cards.map((code, index) => card(code, { key: `${code} ${index}`, ...look(code) }));
  const turned = starter && h("div.cb-starter", card(starter, look(starter)), h("small", "Starter"));
  return cardRow({ label, class: starter && "cb-with-starter" }, held, turned);
}

/** A card small enough for a line of text. */
export const chip = (code) =>
  h(
    "span.cb-chip",
    { class: colour(code), role: "img", "aria-label": cardName(code) },
    rankText(code[0]),
    code[1] && suitArt(code[1]),
  );

export const chips = (codes) => h("span.cb-chips", codes.map(chip));

/** The picks after a tap on `code`. Past `most`, the earliest is put back. */
export const toggled = (picked, code, most = Infinity) =>
  picked.includes(code) ? picked.filter((other) => other !== code) : [...picked, code].slice(-most);
