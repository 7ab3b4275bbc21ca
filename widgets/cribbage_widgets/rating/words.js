// How a rating is written.

/** @import { Rated } from "../types.js" */

/** @param {Rated} rated */
export const range = ({ interval: [low, high] }) => `likely ${low} to ${high}`;
