// What is being asked: the cards, the seat, the opponent, the game and the score.

import {
  button,
  capital,
  card,
  cardName,
  cardRow,
  chip,
  choice,
  dialog,
  field,
  h,
  notice,
  select,
} from "../kit/index.js";
import { RANKS, SUITS } from "./format.js";

const SEATS = [
  { value: "dealer", label: "Yours" },
  { value: "pone", label: "Theirs" },
];
const isUnusual = ({ opponent, game, mine }) =>
  opponent !== "skilled" || game !== "six-card" || mine !== "";

function picker(picked, wanted, { onpick, onclose, onuse }) {
  const cell = (code) =>
    h(
      "button",
      {
        type: "button",
        "aria-label": cardName(code),
        "aria-pressed": picked.includes(code),
        onclick: () => onpick(code),
      },
      chip(code),
    );
  const actions = [
    h("span.cb-muted", { role: "status" }, `${picked.length} of ${wanted} picked`),
    button("Use these cards", onuse, { primary: true, disabled: picked.length !== wanted }),
  ];
  const deck = RANKS.flatMap((rank) => SUITS.map((suit) => cell(rank + suit)));
  return dialog(
    { title: `Pick ${wanted} cards`, onclose, actions, wide: true },
    h("div.explorer-deck", deck),
  );
}

/** Returns the function that draws the form. What is typed stays until it is accepted. */
export function questionForm(page) {
  let problem = null;
  let picked = null;
  let more; // whether the further settings are unfolded

  async function ask(changes) {
    const action = changes.type ? changes : { type: "change", changes };
    const { error } = await page.send(action, { quiet: true, queue: true });
    problem = error ?? null;
    page.redraw();
  }
  function pick(cards) {
    picked = cards;
    page.redraw();
  }
  const submit = (event) => {
    event.preventDefault();
    const typed = event.currentTarget.querySelectorAll("input[type=text]");
    ask(Object.fromEntries([...typed].map((input) => [input.name, input.value])));
  };
  const picking = {
    onpick: (code) =>
      pick(picked.includes(code) ? picked.filter((other) => other !== code) : [...picked, code]),
    onclose: () => pick(null),
    onuse() {
      ask({ hand: picked.join(" ") });
      pick(null);
    },
  };

  function scores({ question, has_winning }) {
    if (!has_winning)
      return h("p.cb-muted", "Winning chances are known only for six-card cribbage.");
    const score = (label, name) =>
      field(label, { name, value: question[name], inputmode: "numeric", maxlength: 3 });
    const clear = () => ask({ mine: "", theirs: "" });
    return h(
      "form.explorer-line",
      { onsubmit: submit, key: "scores" },
      score("Your score", "mine"),
      score("Their score", "theirs"),
      h("button.cb-button", "Rank by winning"),
      question.mine !== "" && button("Clear scores", clear, { quiet: true }),
    );
  }

  function settings(state) {
    const { question, games, has_skilled } = state;
    const models = [
      { value: "skilled", label: "Skilled", disabled: !has_skilled },
      { value: "uniform", label: "Uniform" },
    ];
    const named = games.map((value) => ({ value, label: capital(value) }));
    return h(
      "div.explorer-line",
      choice("Opponent", models, question.opponent, (opponent) => ask({ opponent })),
      select("Game", named, question.game, (game) => ask({ game })),
    );
  }

  return (state) =>
    h(
      "section.explorer-question.cb-felt.cb-stack",
      { "aria-label": "The deal" },
      cardRow(
        { label: "Cards dealt" },
        state.dealt.map((code, place) => card(code, { key: `${code} ${place}` })),
      ),
      h(
        "form.explorer-line.explorer-typing",
        { onsubmit: submit },
        field("Your cards", {
          name: "hand",
          value: state.dealt.join(" "),
          spellcheck: "false",
          autocapitalize: "characters",
        }),
        h("button.cb-button.cb-primary", "Analyse"),
        button("Pick cards", () => pick([])),
        button("Deal", () => ask({ type: "deal" })),
        choice("Whose crib", SEATS, state.question.seat, (seat) => ask({ seat })),
      ),
      h(
        "div",
        { role: "alert", class: !problem && "cb-hidden" },
        problem && notice("bad", problem),
      ),
      h(
        "details",
        {
          open: (more ??= isUnusual(state.question)),
          ontoggle: (event) => (more = event.target.open),
        },
        h("summary", "Opponent, game and score"),
        h("div.cb-stack", settings(state), scores(state)),
      ),
      picked && picker(picked, state.dealt.length, picking),
    );
}
