// Each live activity as the room sees it: the question, the class's answers, the exact analysis.

import { countLines } from "../../counting/index.js";
import {
  barChart,
  card,
  cardRow,
  chips,
  dataTable,
  h,
  handWithStarter,
  icon,
  meter,
  stat,
} from "../../kit/index.js";
import { counted, histogram, meanScore, percent, sum } from "../parts.js";

const BEST_SHOWN = 3;

const panel = (title, ...children) =>
  h(
    "section.cb-panel.cb-stack",
    { key: title, tabindex: 0, "aria-label": title },
    h("h2", title),
    children,
  );

// Nobody scrolls a projector, so a long list is set smaller.
const shrunk = (rows, content) => h("div.teach-rows", { style: { "--rows": rows } }, content);

function waiting({ answered }, here) {
  const expected = Math.max(here, answered);
  return h(
    "div.teach-waiting",
    h("p.teach-tally", `${answered} of ${expected} answered`),
    meter(answered / (expected || 1), "Answers in"),
  );
}

/** Scores go in their own order, and discards by how many chose them. */
function votesChart({ kind, votes, solution }) {
  const right = solution?.right ?? [];
  const answers = [...new Set([...Object.keys(votes), ...right])];
  answers.sort(kind === "discard" ? (a, b) => votes[b] - votes[a] : (a, b) => a - b);
  if (!answers.length) return h("p.cb-muted", "Nobody has answered yet.");
  const bar = (answer) => ({
    label: [
      kind === "discard" ? chips(answer.split(" ")) : answer,
      right.includes(answer) && [" ", icon("check"), h("span.cb-hidden", "right")],
    ],
    value: votes[answer] ?? 0,
    text: counted(votes[answer] ?? 0, "pupil"),
    highlight: right.includes(answer),
  });
  return shrunk(answers.length, barChart({ label: "The class's answers", bars: answers.map(bar) }));
}

function counting(live, here, pace) {
  const { question, solution, votes } = live;
  const lifted = solution?.count.items[pace.active]?.cards ?? [];
  const hand = handWithStarter(question.cards, question.starter, (code) => ({
    lifted: lifted.includes(code),
  }));
  if (!votes) return h("div.teach-asking", hand, waiting(live, here));
  const answers = panel("The class's answers", votesChart(live));
  if (!solution) return [hand, answers];
  const { shown, active, point } = pace;
  const count = countLines({
    ...solution.count,
    shown,
    active,
    onpoint: point,
    empty: "Nothing scores.",
  });
  return [
    h("div.teach-column", hand, answers),
    panel("The count", shrunk(solution.count.items.length, count)),
  ];
}

function analysis({ question, solution, votes }) {
  const most = Math.max(1, ...Object.values(votes));
  const row = ({ answer, hand, crib, net }) => {
    const chose = votes[answer] ?? 0;
    return [
      [
        chips(answer.split(" ")),
        solution.right.includes(answer) && [" ", icon("star"), h("span.cb-hidden", "best")],
      ],
      hand.toFixed(2),
      `${question.dealer ? "+" : "−"}${crib.toFixed(2)}`,
      h("b", net.toFixed(2).replace("-", "−")),
      h("span.teach-votes", meter(chose / most, `Chose ${answer}`), chose),
    ];
  };
  const figures = ["Hand", "Crib", "Net"].map((label) => ({ label, numeric: true }));
  const rows = solution.options.filter(({ answer }, rank) => rank < BEST_SHOWN || answer in votes);
  return [
    shrunk(
      rows.length,
      dataTable({
        caption: "Average points for each discard",
        columns: ["Discard", ...figures, "Pupils"],
        rows: rows.map(row),
      }),
    ),
    h(
      "small.cb-muted",
      "Over all 46 starters, with the other crib cards from a skilled opponent. Rounded, and without pegging.",
    ),
  ];
}

function discarding(live, here) {
  const best = live.solution?.right[0].split(" ") ?? [];
  const look = (code) => card(code, { marked: best.includes(code) });
  const hand = cardRow({ label: "The six cards" }, live.question.cards.map(look));
  if (!live.votes) return h("div.teach-asking", hand, waiting(live, here));
  return [
    hand,
    live.solution
      ? panel("Average points", analysis(live))
      : panel("The class's answers", votesChart(live)),
  ];
}

function experimenting(live, here) {
  const { pooled, solution, gap } = live;
  const faceDown = cardRow(
    { label: "Five cards, face down" },
    Array(5)
      .fill(null)
      .map(() => card(null)),
  );
  if (!live.votes) return h("div.teach-asking", faceDown, waiting(live, here));
  const dealt = sum(pooled);
  const exactMean = solution && ` (exactly, ${meanScore(solution.hands).toFixed(2)})`;
  const figures = h(
    "div.teach-figures",
    stat(dealt.toLocaleString("en"), dealt === 1 ? "hand dealt" : "hands dealt"),
    dealt > 0 && stat(meanScore(pooled).toFixed(2), ["average score", exactMean]),
    gap != null && stat(percent(gap, 1), "gap: hands that would have to move to match the lines"),
  );
  return [
    panel(
      "The class's hands",
      figures,
      histogram("The class's hands, by score", pooled, solution?.hands),
    ),
    panel("Predicted commonest", votesChart(live)),
  ];
}

export const SCENES = { count: counting, discard: discarding, experiment: experimenting };
