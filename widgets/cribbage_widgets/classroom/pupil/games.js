// A pupil's games in the class's tournament.

import { button, h } from "../../kit/index.js";
import { named } from "../parts.js";

/** @import { PageView } from "../../kit/mount.js" */
/** @import { MyGame } from "../../types.js" */

/** @type {(page: PageView, games: MyGame[]) => unknown} */
export function myGames(page, games) {
  /** @param {MyGame} game */
  function row({ id, round, board, against, result, has_table }) {
    const verb = result ? "Look again" : "Go to the table";
    const go = () => page.send({ type: "go-to-table", game: id });
    return h(
      "li.cb-panel.class-spread",
      { key: id },
      h("div", h("p.cb-eyebrow", `Round ${round} · Table ${board}`), h("h2", named(against))),
      result && h("b", result),
      has_table && button(verb, go, { primary: !result, "aria-label": `${verb}: round ${round}` }),
    );
  }
  return games.length > 0 && h("ul.class-list", { "aria-label": "Games" }, games.map(row));
}
