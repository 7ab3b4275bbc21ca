// Setting a position up by touch: choose a place, and tap its cards.

import * as kit from "../kit/index.js";

const { button, capital, chip, choice, dialog, errorBox, field, h, local, rankPad, select } = kit;

/** @import { PageView } from "../kit/mount.js" */
/** @import { BoardSnapshot, GameShape, Parts } from "../types.js" */

/** @type {Record<string, string>} */
const PLACES = {
  hand: "Your cards",
  play: "Cards laid",
  laid_away: "Your discard",
  starter: "Starter",
};
/** @type {Record<string, string>} */
const CRIBS = { dealer: "Yours", "left deals": "Left’s", "partner deals": "Partner’s" };
/** @type {Record<string, string>} */
const HINTS = { hand: "Dealt or kept", play: "By all, in order" };
const MOST_CARDS = 30;

/** @param {PageView} page */
export function setUpDialog(page) {
  const form = local(page, {
    parts: /** @type {?Parts} */ (null),
    place: "hand",
    problem: /** @type {?string} */ (null),
  });
  /** @param {Partial<Parts>} changes */
  const change = (changes) =>
    form.parts && form.set({ parts: { ...form.parts, ...changes }, problem: null });
  const close = () => form.set({ parts: null });
  /** @param {Parts} parts */
  const open = (parts) => form.set({ parts, place: "hand", problem: null });

  function clear() {
    change({ cards: { hand: [], play: [], laid_away: [], starter: [] }, scores: [] });
    form.set({ place: "hand" });
  }

  /** @type {(parts: Parts, shape: GameShape) => Promise<void>} */
  async function submit(parts, { sides }) {
    const scores = Array.from({ length: sides }, (_, side) => parts.scores[side] ?? "");
    const { ok, error } = await page.send({ type: "set-up", ...parts, scores }, { quiet: true });
    form.set(ok ? { parts: null } : { problem: error });
  }

  /** @param {Parts} parts */
  const places = ({ cards }) =>
    Object.entries(PLACES).map(([place, label]) =>
      h(
        "button.analysis-place",
        {
          type: "button",
          "aria-pressed": place === form.place,
          onclick: () => form.set({ place }),
        },
        h("small", label),
        " ",
        h(
          "span",
          cards[place].map((code) => (code === "go" ? h("em", "go") : chip(code))),
          !cards[place].length && h("em", HINTS[place] ?? "Optional"),
        ),
      ),
    );

  /** @type {(parts: Parts, shape: GameShape) => unknown} */
  function pad({ cards }, shape) {
    const held = cards[form.place];
    const most = { starter: 1, laid_away: shape.laid_away }[form.place] ?? MOST_CARDS;
    /** @param {string[]} codes */
    const put = (codes) => change({ cards: { ...cards, [form.place]: codes.slice(-most) } });
    const last = held.at(-1);
    const go = () => form.place === "play" && put([...held, "go"]);
    return rankPad({
      label: `Add to ${PLACES[form.place].toLowerCase()}`,
      onrank: (rank) => put([...held, rank]),
      onsuit: (suit) => last && last !== "go" && put([...held.slice(0, -1), last[0] + suit]),
      onerase: () => put(held.slice(0, -1)),
      more: [
        button("Go", go, { "aria-disabled": form.place !== "play" }),
        button("Clear all", clear, { class: "analysis-clear" }),
      ],
    });
  }

  /** @type {(parts: Parts, shape: GameShape) => unknown} */
  function standing({ dealer, scores }, { dealers, sides }) {
    const names = sides > 2 ? ["Your score", "Left’s", "Right’s"] : ["Your score", "Their score"];
    const pone = dealers.length > 2 ? "Right’s" : "Theirs";
    const cribs = dealers.map((value) => ({ value, label: CRIBS[value] ?? pone }));
    /** @type {(name: string, side: number) => unknown} */
    const score = (name, side) =>
      field(name, {
        value: scores[side] ?? "",
        inputmode: "numeric",
        maxlength: 3,
        oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) =>
          change({ scores: Object.assign([...scores], { [side]: target.value }) }),
      });
    return h(
      "div.analysis-standing",
      choice("Whose crib", cribs, dealer, (/** @type {string} */ dealer) => change({ dealer })),
      names.map(score),
    );
  }

  /** @param {BoardSnapshot} state */
  function draw({ games }) {
    const { parts } = form;
    const shape = games.find(({ variant }) => variant === parts?.game);
    if (!parts || !shape) return null;
    const named = games.map(({ variant }) => ({ value: variant, label: capital(variant) }));
    /** @param {string} game */
    const playing = (game) =>
      change({ game, dealer: parts.dealer === "dealer" ? "dealer" : "pone" });
    const actions = [
      errorBox(form.problem, { class: form.problem ? "analysis-problem" : "cb-hidden" }),
      button("Analyse", () => submit(parts, shape), { primary: true }),
    ];
    return dialog(
      { title: "Set up a position", onclose: close, wide: false, actions },
      h("div.analysis-places", { role: "group", "aria-label": "Where cards go" }, places(parts)),
      pad(parts, shape),
      standing(parts, shape),
      h(
        "div.analysis-game",
        select("Game", named, parts.game, playing),
        kit.stakesSelect(parts.stakes, (stakes) => change({ stakes })),
      ),
    );
  }

  return { open, draw };
}
