// Typing in a result: from a real board, or for a game that has run out of time.

import { button, choice, field, h, local } from "../../kit/index.js";

/** @import { Game } from "../../types.js" */
/** @import { Desk } from "./desk.js" */

/** @type {(game: Game, target: number) => (desk: Desk) => () => unknown} */
export const resultDialog = (game, target) => (desk) => {
  const [first, second] = game.scores ?? [0, 0];
  const lead = Math.abs(first - second);
  const form = local(desk.page, { winner: lead ? Number(second > first) : null });
  const names = game.names.map((label, value) => ({ label, value }));
  const isGoing = game.scores && !game.is_settled;
  const score = {
    name: "score",
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: target - 1,
    required: true,
  };
  /** @type {any} tsc misreads the kit's optional options. */
  const about = {
    note:
      isGoing && `Saving stops the game.${lead ? " This score keeps the lead as it stands." : ""}`,
  };
  /** @param {{ score: string }} typed */
  const toAction = (typed) => ({
    type: "type-result",
    game: game.id,
    winner: form.winner,
    losers_score: Number(typed.score),
  });
  const uncounted = () => desk.finish({ type: "leave-uncounted", game: game.id });
  return () =>
    desk.formDialog(
      `Round ${game.round}, table ${game.board}`,
      "Save the result",
      toAction,
      choice("Winner", names, form.winner, form.setter("winner")),
      field("The loser’s score", { ...score, value: lead ? target - lead : "" }, about),
      h("div.cb-row", button("Do not count this game", uncounted, { small: true, quiet: true })),
    );
};
