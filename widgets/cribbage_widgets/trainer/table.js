// The cards of each kind of question, and the figures behind a choice.

import { card, cardRow, cardSlot, chips, h, handWithStarter, tag } from "../kit/index.js";

export function cardsOnTable(state, ui, tapping) {
  const { question, outcome } = state;
  if (question.drill === "discard") return sixCards(question, outcome, ui);
  if (question.drill === "play") return thePlay(question, outcome, ui);
  const line = (outcome ? outcome.count : question.said)?.items[ui.pace.active];
  const toLift = [...(line?.cards ?? ((ui.pace.done && outcome?.cards) || []))];
  // Each is used up as it is matched, because a hand typed without suits can hold "5" twice.
  const isLifted = (code) => toLift.includes(code) && !!toLift.splice(toLift.indexOf(code), 1);
  if (question.drill === "peg") return thePile(question.pile, isLifted);
  const options = (code) =>
    tapping
      ? { picked: ui.picked.includes(code), onclick: () => ui.pick(code), ...entry(question, code) }
      : { lifted: isLifted(code) };
  const label = question.crib ? "Crib" : "Hand";
  const whose = question.said ? "Quincy's" : "Your";
  return [
    tag(`${whose} ${label.toLowerCase()}`, question.crib ? "warn" : null),
    handWithStarter(question.cards, question.starter, options, {
      label: `${whose} ${label.toLowerCase()}`,
    }),
  ];
}

// The first card that can be chosen takes the focus when a question appears.
const entry = ({ legal, cards }, code) =>
  code === cards.find((each) => !legal || legal.includes(each)) && { "data-focus": true };

function thePile(pile, isLifted) {
  const laid = (code) => card(code, { lifted: isLifted(code) });
  return cardRow(
    { label: "Cards played, in order", class: "trainer-pile" },
    pile.slice(0, -1).map(laid),
    h("div.cb-starter", laid(pile.at(-1)), h("small", "You lay")),
  );
}

function verdictOn(code, outcome) {
  const chosen = outcome.options.find((option) => option.chosen);
  return { lifted: chosen.cards.includes(code), marked: outcome.cards.includes(code) };
}

function sixCards(question, outcome, ui) {
  const held = (code) =>
    outcome
      ? verdictOn(code, outcome)
      : {
          picked: ui.picked.includes(code),
          onclick: () => ui.pick(code, question.picks),
          ...entry(question, code),
        };
  return [
    tag(
      question.ownCrib ? "The crib is yours" : "The crib is theirs",
      question.ownCrib ? "good" : "warn",
    ),
    cardRow({ label: "Your hand" }, ...question.cards.map((code) => card(code, held(code)))),
  ];
}

function thePlay(question, outcome, ui) {
  const { pile, mine, cards, legal, count } = question;
  const laid = (code) =>
    h(
      "div.trainer-laid",
      { key: code },
      card(code),
      h("small", mine.includes(code) ? "You" : "Them"),
    );
  const held = (code) => ({
    dimmed: !legal.includes(code),
    ...(outcome
      ? verdictOn(code, outcome)
      : { onclick: () => ui.answerByOnePress({ cards: [code] }), ...entry(question, code) }),
  });
  return [
    h(
      "div.trainer-played",
      cardRow({ label: "Cards played, in order" }, pile.length ? pile.map(laid) : cardSlot("Lead")),
      h("p.trainer-count", h("b", count), h("small", "Count")),
    ),
    cardRow(
      { label: "Your hand", class: "trainer-held" },
      cards.map((code) => card(code, held(code))),
    ),
  ];
}

const standing = ({ scores: [mine, ...theirs] }) => `You ${mine}, them ${theirs.join(" and ")}`;

export function knownCards({ scores, target, ownCrib, game, known = [] }) {
  const facts = [
    game && ["Game", game],
    [`Score, to ${target}`, standing({ scores })],
    ["Crib", ownCrib ? "Yours" : "Theirs"],
    ...known.map(([label, cards]) => [label, chips(cards)]),
  ];
  const fact = ([label, value]) => h("div", h("dt", label), h("dd", value));
  return h("dl.trainer-facts", facts.filter(Boolean).map(fact));
}

const rounded = (number) => Number(number.toFixed(2));
const signed = (number) => (rounded(number) < 0 ? "−" : "+") + Math.abs(number).toFixed(2);
// What the crib adds for this side: a loss if it is theirs, and half of one among three players.
const cribShare = ({ points, hand, pegging }) => points - hand - pegging;
// The parts as they are written, so that each row adds up.
const total = (option) =>
  rounded(option.hand) + rounded(cribShare(option)) + rounded(option.pegging);

export function optionsTable({ question, outcome: { options, ranking } }) {
  const discarding = question.drill === "discard";
  const wins = (option, places) => `${(100 * option.win).toFixed(places)}%`;
  const [first, ...others] = options;
  const hidden = (other) => other.win !== first.win && wins(other, 1) === wins(first, 1);
  // The last column is the one that ranks.
  const columns = [
    discarding && ["Hand", (option) => option.hand.toFixed(2)],
    discarding && ["Crib", (option) => signed(cribShare(option))],
    discarding && ["Play", (option) => signed(option.pegging)],
    discarding && ["Total", (option) => signed(total(option))],
    !discarding && ["Pegs now", (option) => option.now],
    !discarding && ["Net", (option) => signed(option.points)],
    first.win != null && ["Wins", (option) => wins(option, others.some(hidden) ? 2 : 1)],
  ].filter(Boolean);
  const row = (option) =>
    h(
      "tr",
      { class: option.chosen && "trainer-chosen" },
      h(
        "th",
        { scope: "row" },
        chips(option.cards),
        h("small", [option.best && "★ best", option.chosen && "yours"].filter(Boolean).join(", ")),
      ),
      columns.map(([, figure], place) =>
        h("td.cb-number", place === columns.length - 1 ? h("b", figure(option)) : figure(option)),
      ),
    );
  const headings = columns.map(([name]) => h("th.cb-number", { scope: "col" }, name));
  const net = discarding
    ? "Averages. Play is what you peg less what they peg, and Total is all three together."
    : "Net is what you peg less what they peg, on average, to the end of the play.";
  return [
    h("p.trainer-ranking", h("b", `${standing(question)}.`), " ", ranking),
    h(
      "table.trainer-options",
      h("thead", h("tr", h("th", { scope: "col" }, discarding ? "Lay away" : "Card"), headings)),
      h("tbody", options.map(row)),
    ),
    h("small.cb-muted", net),
  ];
}
