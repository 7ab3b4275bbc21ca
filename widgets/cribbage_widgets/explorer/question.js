// What is being asked: the cards, the seat, the opponent, the game and the score.

import {
  button,
  capital,
  cardName,
  chip,
  choice,
  dialog,
  errorBox,
  field,
  formOf,
  h,
  handRow,
  local,
  RANKS,
  select,
  SUITS,
  toggled,
} from "../kit/index.js";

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
  const form = local(page, { problem: null, picked: null });
  const pick = form.setter("picked");
  let more; // whether the further settings are unfolded

  async function ask(changes) {
    const action = changes.type ? changes : { type: "change", changes };
    const { error } = await page.send(action, { quiet: true, queue: true });
    form.set({ problem: error });
  }
  const picking = {
    onpick: (code) => pick(toggled(form.picked, code)),
    onclose: () => pick(null),
    onuse() {
      ask({ hand: form.picked.join(" ") });
      pick(null);
    },
  };

  function scores({ question, has_winning }) {
    if (!has_winning)
      return h("p.cb-muted", "Winning chances are known only for six-card cribbage.");
    const score = (label, name) =>
      field(label, { name, value: question[name], inputmode: "numeric", maxlength: 3 });
    const clear = () => ask({ mine: "", theirs: "" });
    return formOf(
      "form.explorer-line",
      ask,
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
      handRow("Cards dealt", state.dealt),
      formOf(
        "form.explorer-line.explorer-typing",
        ({ hand }) => ask({ hand }),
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
      errorBox(form.problem, { class: !form.problem && "cb-hidden" }),
      h(
        "details",
        {
          open: (more ??= isUnusual(state.question)),
          ontoggle: (event) => (more = event.target.open),
        },
        h("summary", "Opponent, game and score"),
        h("div.cb-stack", settings(state), scores(state)),
      ),
      form.picked && picker(form.picked, state.dealt.length, picking),
    );
}
