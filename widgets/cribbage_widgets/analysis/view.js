// The analysis board: a position on the table, every move from it, and what they may hold.

import { button, chips, errorBox, field, formOf, h, local } from "../kit/index.js";
import { drawScene } from "../table/scene.js";
import { moveList } from "./moves.js";
import { playFromHere } from "./play.js";
import { readingPanel } from "./reading.js";
import { rolloutPanel } from "./rollout.js";
import { setUpDialog } from "./set-up.js";
import { shareDialog } from "./share.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { BoardSnapshot, Tried } from "../types.js" */

// A second tap would land on whichever move has taken the first one's place.
const DOUBLE_TAP_MS = 350;

/** @param {PageView} page */
export default function view(page) {
  const typed = local(page, { problem: /** @type {?string} */ (null) });
  const [setUp, share, play] = [setUpDialog(page), shareDialog(page), playFromHere(page)];
  const rollout = rolloutPanel(page);
  const moves = moveList(page, walk);
  let walkedAt = 0;

  /** @param {string[]} cards */
  async function walk(cards) {
    if (performance.now() - walkedAt < DOUBLE_TAP_MS) return;
    await page.send({ type: "walk", cards });
    walkedAt = performance.now();
    page.root.querySelector(".analysis-main").scrollIntoView({ block: "start" });
  }

  /** @param {number} to */
  const stepBack = (to) => page.send({ type: "step-back", to });

  page.onSnapshot((/** @type {BoardSnapshot} */ state, /** @type {?BoardSnapshot} */ previous) => {
    if (state.position === previous?.position) return;
    typed.set({ problem: state.refused?.[1] ?? null });
    if (previous) page.announce(`${state.position}. ${state.heading}`);
  });

  /** @param {{ text?: string }} form */
  async function read({ text }) {
    const { error } = await page.send({ type: "read", text }, { quiet: true, queue: true });
    typed.set({ problem: error });
  }

  /** @param {BoardSnapshot} state */
  const question = (state) =>
    formOf(
      "form.analysis-question",
      read,
      field("Position", {
        name: "text",
        value: state.refused?.[0] ?? state.position,
        spellcheck: "false",
        autocapitalize: "none",
        enterkeyhint: "go",
      }),
      h("button.cb-button", "Analyse"),
      button("Set up by tapping", () => setUp.open(state.parts), { primary: true }),
    );

  /** @type {(tried: Tried, index: number, line: Tried[]) => unknown} */
  const crumb = ({ who, cards }, index, line) =>
    h(
      "li",
      button(
        [h("small", who), " ", cards[0] === "go" ? "go" : chips(cards)],
        () => stepBack(index + 1),
        {
          small: true,
          quiet: true,
          "aria-current": index === line.length - 1,
        },
      ),
    );

  /** @param {BoardSnapshot} state */
  const line = ({ line }) =>
    line.length > 0 &&
    h(
      "div.analysis-line",
      button("Step back", () => stepBack(line.length - 1), {
        icon: "left",
        small: true,
        shortcut: "B",
      }),
      h("ol", { "aria-label": "The line so far" }, line.map(crumb)),
    );

  /** @param {BoardSnapshot} state */
  function table({ scene, moves }) {
    /** @param {string} code */
    const press = (code) =>
      moves.some(({ cards }) => `${cards}` === code) ? { onclick: () => walk([code]) } : {};
    return h("div.analysis-table", drawScene(scene, { hopMs: 25, upright: !page.narrow, press }));
  }

  /** @param {BoardSnapshot} state */
  const board = (state) =>
    h(
      "div.cb-page.analysis",
      h("h1.cb-hidden", "Analysis board"),
      question(state),
      errorBox(typed.problem, { class: !typed.problem && "cb-hidden" }),
      h(
        "div.analysis-main",
        h("div.analysis-left", table(state), line(state)),
        moves(state),
        h(
          "div.analysis-more.cb-stack",
          h(
            "div.cb-row",
            state.can_play && button("Play from here", play.open),
            button("Copy", share.open, { "aria-label": "Copy as a link or as text" }),
          ),
          state.readings.map(readingPanel),
          rollout(state),
        ),
      ),
      setUp.draw(state),
      share.draw(state),
      play.draw(state),
    );

  return (/** @type {BoardSnapshot} */ state) => play.table() ?? board(state);
}
