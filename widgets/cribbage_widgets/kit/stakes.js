// What a game is played for, wherever one is set up from a form.

import { select } from "./controls.js";

const STAKES = [
  { value: "win", label: "Win only" },
  { value: "skunks", label: "Skunks count" },
  { value: "tournament", label: "Tournament" },
];

/** @type {(stakes: string, onchange: (stakes: string) => void) => unknown} */
export const stakesSelect = (stakes, onchange) => select("Scoring", STAKES, stakes, onchange);
