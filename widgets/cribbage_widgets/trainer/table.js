// The cards of each kind of question, and the figures behind a choice.

import { capital, chips, h, percent, signed, tableOf, termsOf, writtenSum } from "../kit/index.js";
import { drawScene } from "../table/scene.js";

export function cardsOnTable({ turn: { question, outcome, drill }, tapping }, ui) {
  const { scene, said, picks, too_high } = question;
  const { choices, chosen } = outcome?.comparison ?? {};
  const line = (outcome ? outcome.count : said)?.items[ui.pace.active];
  const lifted = choices?.[chosen].cards ?? line?.cards ?? ((ui.pace.done && outcome?.cards) || []);
  // The first card that can be chosen takes the focus when a question appears.
  const first = (scene.rows[0]?.cards ?? scene.hand).find((code) => !too_high.includes(code));
  const choosing = (code) =>
    drill === "play"
      ? { onclick: () => ui.answerByOnePress({ cards: [code] }) }
      : { picked: ui.picked.includes(code), onclick: () => ui.pick(code, picks || 5) };
  const press = (code) => ({
    dimmed: too_high.includes(code),
    ...(!outcome && (picks || tapping) && { ...choosing(code), "data-focus": code === first }),
  });
  const upright = !ui.page.narrow;
  return drawScene({ ...scene, lifted, marked: choices ? outcome.cards : [] }, { press, upright });
}

export function knownCards({ known }) {
  const facts = known.map(([label, value]) => [label, Array.isArray(value) ? chips(value) : value]);
  return termsOf("dl.trainer-facts", facts);
}

// What the crib adds for this side: a loss if it is theirs, and half of one among three players.
const cribShare = ({ points, hand, pegging }) => points - hand - pegging;
const total = (option) => writtenSum(option.hand, cribShare(option), option.pegging);

export function optionsTable({ drill, outcome }) {
  const { choices: options, chosen, ranking, unit } = outcome.comparison;
  const discarding = drill === "discard";
  const wins = (option, places) => percent(option.win, places);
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
    first.win != null && !(unit && discarding) && ["Wins", (option) => wins(option, others.some(hidden) ? 2 : 1)],
    first.expected && [capital(unit), (option) => option.expected],
  ].filter(Boolean);
  const row = (option, rank) =>
    h(
      "tr",
      { class: rank === chosen && "trainer-chosen" },
      h(
        "th",
        { scope: "row" },
        chips(option.cards),
        h("small", [rank === 0 && "★ best", rank === chosen && "yours"].filter(Boolean).join(", ")),
      ),
      columns.map(([, figure], place) =>
        h("td.cb-number", place === columns.length - 1 ? h("b", figure(option)) : figure(option)),
      ),
    );
  const headings = columns.map(([name]) => h("th.cb-number", { scope: "col" }, name));
  const corner = h("th", { scope: "col" }, discarding ? "Lay away" : "Card");
  const net = discarding
    ? "Averages. Play is what you peg less what they peg, and Total is all three together."
    : "Net is what you peg less what they peg, on average, to the end of the play.";
  return [
    h("p.trainer-ranking", ranking),
    tableOf("table.trainer-options", null, [corner, headings], options.map(row)),
    h("small.cb-muted", net),
  ];
}
