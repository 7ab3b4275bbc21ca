// Numbers and cards as the explorer writes them.

import { cardLabel, cardName, chips, dataTable, decimal, writtenSum } from "../kit/index.js";

/** The sum of the parts as they are written, so that a line of figures adds up. */
export const total = (...parts) => decimal(writtenSum(...parts));
export const labels = (cards) => cards.map(cardLabel).join(" ");
export const inWords = (cards) => cards.map(cardName).join(" and ");

/** A column for each discard, and a row for each of `lines`: [name, figure of a discard]. */
export function sideBySide(caption, options, lines) {
  const discards = options.map(({ discard }) => ({ label: chips(discard), numeric: true }));
  const rows = lines.filter(Boolean).map(([name, figure]) => [name, ...options.map(figure)]);
  return dataTable({ caption, columns: ["Lay away", ...discards], rows });
}
