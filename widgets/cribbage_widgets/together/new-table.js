// The host's dialog for setting a table.

import { button, choice, dialog, errorBox, h, local, pegMark, select } from "../kit/index.js";
import { gameChoice, gameOf, termsFields } from "./terms.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { GameKind, Terms } from "../types.js" */

const SITTERS = [
  ["me", "Me"],
  ["friend", "A friend"],
  ["computer", "Computer"],
];
const MATCHES = [1, 3, 5, 7].map((games) => [games, games > 1 ? `Best of ${games}` : "One game"]);

/** @type {(page: PageView, usual: Terms, games: GameKind[], close: () => void) => () => unknown} */
export function newTableDialog(page, usual, games, close) {
  const form = local(page, {
    terms: usual,
    sitters: ["me", "friend", "friend", "friend"],
    error: /** @type {?string} */ (null),
  });
  /** @param {Partial<Terms>} changes */
  const change = (changes) => form.set({ terms: { ...form.terms, ...changes }, error: null });

  return () => {
    const game = gameOf(games, form.terms);
    const sitters = form.sitters.slice(0, game.seats);
    async function setTable() {
      const action = { type: "set-table", terms: form.terms, sitters };
      const { ok, error } = await page.send(action, { once: true, quiet: true });
      if (ok) close();
      else form.set({ error });
    }
    /** @type {(sitter: string, seat: number) => unknown} */
    function chair(sitter, seat) {
      /** @param {string} kind */
      const put = (kind) => form.set({ sitters: form.sitters.with(seat, kind), error: null });
      const sits = select(`Seat ${seat + 1}`, SITTERS, sitter, put);
      return h("div.together-chair", { key: seat }, pegMark(seat % game.sides), sits);
    }
    const actions = button("Set the table", setTable, { primary: true });
    return dialog(
      { title: "A new table", onclose: close, wide: true, actions },
      form.error && errorBox(form.error),
      gameChoice(games, form.terms, change),
      h(
        "div.together-form",
        h(
          "div.cb-stack",
          sitters.map(chair),
          choice("Match", MATCHES, form.terms.best_of, (/** @type {number} */ best_of) =>
            change({ best_of }),
          ),
        ),
        termsFields(game, form.terms, change),
      ),
    );
  };
}
