// The fields of one deal on the sheet, and what a tap does to the text in them.

import { cardLabel } from "../kit/index.js";

/** @import { Shape } from "../types.js" */

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {string} advice
 * @property {number} size How many cards fill it. None, for a total.
 * @property {boolean} [aside] Whether the way from one field to the next passes it by.
 */

/** @type {(shape: Shape, sides: string[]) => Field[]} */
export function fieldsOf({ seats, dealt, laid_away: away }, sides) {
  const kept = dealt - away;
  const theirs = [
    {
      key: "their_hand",
      label: "Their hand",
      advice: "Only needed if the play does not show it.",
      size: kept,
      aside: true,
    },
    {
      key: "their_discard",
      label: "Their discard",
      advice: "If you saw the crib, this lets its count be checked.",
      size: away,
      aside: true,
    },
  ];
  const totals = sides.map((name, side) => ({
    key: `total${side}`,
    label: `Total: ${name}`,
    advice: "The score so far, after this deal.",
    size: 0,
  }));
  return [
    {
      key: "hand",
      label: "Your cards",
      advice: `The ${dealt} dealt, or just the ${kept} you kept. Ranks will do.`,
      size: dealt,
    },
    { key: "laid_away", label: "Your discard", advice: "What you laid away.", size: away },
    { key: "starter", label: "Starter", advice: "The card that was cut.", size: 1 },
    { key: "play", label: "The play", advice: "Everyone’s cards, in order.", size: seats * kept },
    ...(seats === 2 ? theirs : []),
    ...totals,
  ];
}

/** @type {(text: string) => string[]} */
const words = (text) => text.split(/\s+/).filter(Boolean);

/** @type {(text: string) => number} */
export const cardsIn = (text) => words(text).filter((word) => !/^go$|^\(/i.test(word)).length;

/** @type {(text: string, word: string) => string} */
export const withWord = (text, word) => [...words(text), word].join(" ");

/** @type {(text: string) => string} */
export const withoutLast = (text) => words(text).slice(0, -1).join(" ");

/** @type {(text: string, suit: string) => string} */
export const withSuit = (text, suit) =>
  text.replace(/(?<=^|\s)(10|[2-9ATJQK])[♣♦♥♠CDHS]?\s*$/i, (_, rank) =>
    cardLabel(`${rank === "10" ? "T" : rank.toUpperCase()}${suit}`),
  );
