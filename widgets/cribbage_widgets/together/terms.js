// The options of a shared table, as a host or a teacher chooses them.

import { choice, h, select, stakesSelect, toggle } from "../kit/index.js";

/** @import { GameKind, Terms } from "../types.js" */

const COUNTING = [
  { value: "game", label: "The game", note: "Every hand is counted out for both to see." },
  { value: "self", label: "The players", note: "Each states the total of their hand and crib." },
  { value: "club", label: "Club", note: "They call their points in the play too, under muggins." },
];
const HELP = [
  { value: "none", label: "None" },
  { value: "hints", label: "Hints" },
  { value: "coach", label: "Coach", note: "Hints, and Quincy offers a costly move back." },
];
const PACES = ["Slow", "Normal", "Fast", "Instant"].map((it) => [it.toLowerCase(), it]);

/** @typedef {(changes: Partial<Terms>) => void} Change */

/** @type {(games: GameKind[], terms: Terms) => GameKind} */
export const gameOf = (games, { variant, target }) =>
  games.find((game) => game.variant === variant && game.target === target) ?? games[0];

/** @type {(games: GameKind[], terms: Terms, change: Change) => unknown} */
export function gameChoice(games, terms, change) {
  const options = games.map(({ title, about }) => ({ value: title, label: title, note: about }));
  return choice("Game", options, gameOf(games, terms).title, (/** @type {string} */ title) => {
    const { variant, target } = games.find((game) => game.title === title) ?? games[0];
    change({ variant, target });
  });
}

/** @type {(game: GameKind, terms: Terms, change: Change) => unknown} */
export function termsFields(game, terms, change) {
  /** @type {(name: keyof Terms) => (value: unknown) => void} */
  const set = (name) => (value) => change({ [name]: value });
  const { counting } = terms;
  /** @param {string} chosen */
  const count = (chosen) =>
    change({ counting: chosen, muggins: terms.muggins && chosen === "self" });
  /** @type {any} tsc misreads the kit's optional options. */
  const muggins = { note: "Points missed go to whoever calls it.", disabled: counting !== "self" };
  return h(
    "div.cb-stack",
    choice("Who counts", COUNTING, counting, count),
    toggle("Muggins", terms.muggins || counting === "club", set("muggins"), muggins),
    choice("Help", HELP, terms.help, set("help")),
    h(
      "div.together-selects",
      terms.best_of === 1 && stakesSelect(terms.stakes, set("stakes")),
      select("Quincy’s level", game.levels, terms.level, set("level")),
      select("Pace", PACES, terms.speed, set("speed")),
    ),
  );
}
