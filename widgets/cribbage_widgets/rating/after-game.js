// The rating under a game's result. It is asked for once the result is drawn.

import { button, capital, h, local } from "../kit/index.js";
import { range } from "./words.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { AfterGame, Rated, TableSnapshot } from "../types.js" */

/** @param {PageView} page */
export function ratingAfterGame(page) {
  const known = local(page, {
    game: /** @type {?string} */ (null),
    found: /** @type {?AfterGame} */ (null),
  });

  /** @param {string} game */
  async function ask(game) {
    const { reply } = await page.ask({ type: "rating" }, { quiet: true });
    if (known.game !== game || page.signal.aborted) return;
    known.set({ found: reply ?? { figures: [], note: "", next_level: null, waiting: false } });
    if (reply?.waiting) ask(game);
    else if (reply) page.announce([reply.note, ...reply.figures.map(spoken)].join(" ").trim());
  }

  page.onSnapshot((/** @type {TableSnapshot} */ state) => {
    const game = state.result && state.game;
    if (game === known.game) return;
    Object.assign(known, { game, found: null });
    if (game) ask(game);
  });

  /** @param {TableSnapshot} state */
  const foundFor = (state) => (state.game === known.game ? known.found : null);

  return {
    /** @param {TableSnapshot} state */
    figures(state) {
      if (!state.result || !state.game || !state.rated) return null;
      const found = foundFor(state);
      const busy = !found || found.waiting;
      return h(
        "div.rating-after",
        { role: "group", "aria-label": "Rating", "aria-busy": busy },
        found?.note && h("p.cb-muted", found.note),
        found?.figures.map(figure),
        busy && h("p.cb-muted", "Rating your choices…"),
      );
    },

    /** @type {(state: TableSnapshot, options: object) => unknown} */
    nextLevel(state, options) {
      const next = state.result && foundFor(state)?.next_level;
      if (!next) return null;
      const play = () => page.send({ type: "play-level", level: next.level }, { once: true });
      return button(`Try ${capital(next.level)}`, play, { ...options, title: next.words });
    },
  };
}

/** @param {Rated} rated */
const spoken = (rated) => `${rated.label}: ${rated.value}, ${rated.standing}.`;

/** @param {Rated} rated */
const figure = (rated) =>
  h(
    "p",
    h("span", rated.label, " ", h("strong", rated.value)),
    " ",
    h("small", range(rated)),
    " ",
    h("small", rated.standing),
  );
