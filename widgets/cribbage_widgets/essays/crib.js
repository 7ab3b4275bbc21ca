// What any two ranks make of a crib.

import {
  card,
  cardLabel,
  cardRow,
  cardSlot,
  choice,
  decimal,
  h,
  percent,
  RANKS,
  rankPad,
} from "../kit/index.js";
import { columns, control, stats } from "./parts.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { CribExplorerPageAction, CribSnapshot, CribWorth } from "../types.js" */

const LAST_BAR = 12;
const CRIBS = [
  ["yours", "Yours"],
  ["theirs", "Theirs"],
];
const OPPONENTS = [
  ["skilled", "With skill"],
  ["uniform", "At random"],
];

/** @type {(chances: number[]) => number} */
const total = (chances) => chances.reduce((sum, chance) => sum + chance);

/** @param {CribWorth} worth */
const answer = ({ average, place, discards, chances, by_starter }) => [
  stats(
    [decimal(average), "points on average"],
    [`${place}`, `of ${discards} discards, richest first`],
    [percent(total(chances.slice(0, 3))), "score 2 or less"],
    [percent(total(chances.slice(LAST_BAR))), `score ${LAST_BAR} or more`],
  ),
  h(
    "div.cb-grid",
    columns("The chance of each score", {
      labels: [...Array(LAST_BAR).keys()].map(String).concat(`${LAST_BAR}+`),
      values: [...chances.slice(0, LAST_BAR), total(chances.slice(LAST_BAR))],
      format: percent,
      xLabel: "Points in the crib",
    }),
    columns("The average after each cut", {
      labels: RANKS.map(cardLabel),
      values: by_starter,
      format: (points) => decimal(points, 1),
      xLabel: "The starter",
    }),
  ),
  h("small.cb-muted", "Averaged over the suits, and over whatever you may have kept."),
];

/** @param {PageView} page */
export default function view(page) {
  /** @param {CribExplorerPageAction} action */
  const send = (action) => page.send(action, { queue: true });
  /** @type {(name: string) => (value: string) => void} */
  const changer = (name) => (value) => send({ type: "change", changes: { [name]: value } });
  /** @type {(state: CribSnapshot, previous: ?CribSnapshot) => void} */
  const announce = ({ worth }, previous) =>
    previous && worth && page.announce(`${decimal(worth.average)} points on average.`);
  page.onSnapshot(announce);

  /** @param {CribSnapshot} state */
  return ({ cards, crib, opponent, worth }) => {
    const places = [0, 1].map((key) => (cards[key] ? card(cards[key], { key }) : cardSlot()));
    const pad = rankPad({
      label: "Ranks to lay away",
      onrank: (rank) => send({ type: "pick", rank }),
      onerase: () => send({ type: "erase" }),
    });
    const question = [
      h(
        "div.cb-stack",
        h("p", "Tap two ranks to lay away."),
        cardRow({ label: "Laid away", overlap: false }, places),
        pad,
      ),
      h(
        "div.cb-stack",
        choice("Whose crib", CRIBS, crib, changer("crib")),
        choice("They lay away", OPPONENTS, opponent, changer("opponent")),
      ),
    ];
    return control("Your own discard", question, worth && answer(worth));
  };
}
