// Numbers and cards as the explorer writes them.

import { cardLabel, cardName, decimal, writtenSum } from "../kit/index.js";

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."CDHS"];

/** The sum of the parts as they are written, so that a line of figures adds up. */
export const total = (...parts) => decimal(writtenSum(...parts));
export const labels = (cards) => cards.map(cardLabel).join(" ");
export const inWords = (cards) => cards.map(cardName).join(" and ");
