// What a game from a position adds to the table: a bar of ways on and back, or why it cannot start.

import { analysisLink, button, errorBox, h, linkButton, tableLink } from "../kit/index.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { Refusal, TableSnapshot } from "../types.js" */

/** @type {(page: PageView, state: TableSnapshot, tryAgain: (event: Event) => void) => unknown} */
export const positionBar = (page, { position, fixed, step }, tryAgain) =>
  h(
    "div.table-bar",
    { role: "group", "aria-label": "A game from a position" },
    h("p", h("strong", "A game from a position."), " It stays out of your statistics."),
    // Once the game is over, this is the table's main button.
    !fixed && step !== "over" && button("Try again", tryAgain, { small: true }),
    analysisLink(page, position),
    tableLink(page, "My own game", {}),
  );

/** @type {(page: PageView, refusal: Refusal) => unknown} */
export const refused = (page, { position, cause }) =>
  h(
    "div.cb-page.table-refused",
    h("h1", "This position cannot be played"),
    h("p", h("code", position)),
    errorBox(cause),
    h(
      "div.cb-row",
      linkButton("Analysis board", page.link("analysis", { position }), { primary: true }),
      linkButton("My own game", page.link("play")),
    ),
  );
