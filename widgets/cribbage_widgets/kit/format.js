// Numbers and words as every view writes them.

/** @type {(text: string) => string} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(number: number, one: string, many?: string) => string} */
export const counted = (number, one, many = `${one}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

/** @type {(share: number, places?: number) => string} */
export const percent = (share, places = 0) => `${(100 * share).toFixed(places)}%`;

/** @type {(value: number, places?: number) => string} With a true minus, and never "−0.00". */
export const decimal = (value, places = 2) =>
  Number(value.toFixed(places)).toFixed(places).replace("-", "−");

/** @type {(value: number, places?: number) => string} */
export const signed = (value, places = 2) =>
  (Number(value.toFixed(places)) > 0 ? "+" : "") + decimal(value, places);

/** @type {(...parts: number[]) => number} Of the parts as written, so that a line adds up. */
export const writtenSum = (...parts) => parts.reduce((sum, n) => sum + Number(n.toFixed(2)), 0);

/** @type {(seconds: number) => string} */
export const dateText = (seconds) =>
  new Date(1000 * seconds).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
