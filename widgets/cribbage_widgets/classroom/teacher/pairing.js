// The dialogs before a round: its options, who plays, and pairing by hand.

import { button, dialog, h, local, toggle } from "../../kit/index.js";
import { gameChoice, gameOf, termsFields } from "../../together/terms.js";
import { named } from "../parts.js";

/** @import { Entrant, GameKind, Plan, Terms } from "../../types.js" */
/** @import { Desk } from "./desk.js" */
/** @typedef {(desk: Desk) => () => unknown} Dialog */

/** @type {(desk: Desk, title: string, wide: boolean, ...all: unknown[]) => unknown} */
function untilDone(desk, title, wide, ...children) {
  const actions = button("Done", desk.close, { primary: true });
  return dialog({ title, onclose: desk.close, wide, actions }, children);
}

/** @type {(label: string, on: boolean, set: (on: boolean) => void, note?: string) => unknown} */
const option = (label, on, set, note) => toggle(label, on, set, /** @type {any} */ ({ note }));

/** @type {(plan: Plan, keep: (plan: Plan) => void) => Dialog} */
export const optionsDialog = (first, keep) => (desk) => {
  const form = local(desk.page, { plan: first, games: /** @type {GameKind[]} */ ([]) });
  desk.ask({ type: "games" }).then(({ reply }) => form.set({ games: reply ?? [] }));
  /** @param {Partial<Plan>} changes */
  function change(changes) {
    form.plan = { ...form.plan, ...changes };
    keep(form.plan);
  }
  /** @param {Partial<Terms>} changes */
  const changeTerms = (changes) => change({ terms: { ...form.plan.terms, ...changes } });
  return () => {
    const { terms, real_boards, same_deals } = form.plan;
    const places = h(
      "div.cb-stack",
      option(
        "Real boards",
        real_boards,
        (on) => change({ real_boards: on }),
        "Nobody needs a device. You type in each result.",
      ),
      !real_boards &&
        option(
          "The same deals at every table",
          same_deals,
          (on) => change({ same_deals: on }),
          "Pupils are then ranked by their choices too.",
        ),
    );
    return untilDone(
      desk,
      "Options for the tournament",
      true,
      form.games.length > 0 && [
        gameChoice(form.games, terms, changeTerms),
        h(
          "div.together-form",
          places,
          !real_boards && termsFields(gameOf(form.games, terms), terms, changeTerms),
        ),
      ],
    );
  };
};

/**
 * @typedef {(id: string, on: boolean) => void} Tick
 * @type {(entrants: Entrant[], plays: (entrant: Entrant) => boolean, tick: Tick) => Dialog}
 */
export const playersDialog = (entrants, plays, tick) => (desk) => () => {
  /** @param {Entrant} entrant */
  function row(entrant) {
    const { id, name } = entrant;
    /** @param {{ target: HTMLInputElement }} event */
    const onchange = ({ target }) => tick(id, target.checked);
    const checked = plays(entrant);
    return h(
      "label",
      { key: id },
      h("input", { type: "checkbox", checked, onchange }),
      named(name),
    );
  }
  const empty = h(
    "p",
    "The class has no pupils yet. They can join, or you can add them under Pupils.",
  );
  return untilDone(
    desk,
    "Who plays",
    true,
    entrants.length ? h("div.teach-ticks", entrants.map(row)) : empty,
  );
};

/** @type {(players: Entrant[], round: number, plan: Plan) => Dialog} */
export const byHandDialog = (players, round, plan) => (desk) => {
  const form = local(desk.page, { order: /** @type {Entrant[]} */ ([]) });
  const nobody = plan.real_boards ? "a bye" : "Quincy";
  return () => {
    const { order } = form;
    const pairs = order.flatMap((_, place) => (place % 2 ? [] : [order.slice(place, place + 2)]));
    const left = players.filter((it) => !order.includes(it));
    /** @param {Entrant} player */
    const pick = (player) =>
      button(named(player.name), () => form.set({ order: [...order, player] }), {
        key: player.id,
        small: true,
        "data-focus": true,
      });
    /** @param {Entrant[]} pair */
    const table = ([first, second]) =>
      h(
        "li",
        named(first.name),
        " and ",
        second ? named(second.name) : nobody,
        first.met.includes(second?.id ?? null) && h("b.teach-trouble", "They have met already."),
      );
    const start = () =>
      desk.finish({
        type: "pair-by-hand",
        round,
        plan,
        pairs: pairs.map((pair) => pair.map((it) => it.id)),
      });
    const actions = [
      button("Undo", () => form.set({ order: order.slice(0, -1) }), { disabled: !order.length }),
      button("Start the games", start, {
        primary: true,
        disabled: !order.length,
        "data-focus": true,
      }),
    ];
    return dialog(
      { title: "Pair by hand", onclose: desk.close, wide: true, actions },
      left.length > 0 &&
        h("p", "Press two names for each table. Anyone left here sits the round out."),
      h("div.cb-row", left.map(pick)),
      h("ol", { "aria-label": "Tables", "aria-live": "polite" }, pairs.map(table)),
      desk.error(),
    );
  };
};
