// Numbers and cards as the explorer writes them.

import { cardLabel, cardName } from "../kit/index.js";

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."CDHS"];

export const points = (value, places = 2) =>
  Number(value.toFixed(places)).toFixed(places).replace("-", "−");
export const signed = (value, places = 2) =>
  (Number(value.toFixed(places)) > 0 ? "+" : "") + points(value, places);
/** The sum of the parts as they are written, so that a line of figures adds up. */
export const total = (...parts) => points(parts.reduce((sum, n) => sum + Number(n.toFixed(2)), 0));
export const percent = (chance, places = 1) => `${(100 * chance).toFixed(places)}%`;
export const labels = (cards) => cards.map(cardLabel).join(" ");
export const inWords = (cards) => cards.map(cardName).join(" and ");
