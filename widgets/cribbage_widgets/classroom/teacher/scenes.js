// Each live activity as the room sees it: the question, the class's answers, the exact analysis.

import { countLines } from "../../counting/index.js";
import {
  barChart,
  chips,
  counted,
  dataTable,
  decimal,
  h,
  handRow,
  icon,
  meter,
  percent,
  signed,
  stat,
} from "../../kit/index.js";
import { NINETEEN, histogram, meanScore, panel, sum } from "../parts.js";
import { tally } from "./tally.js";

const BEST_SHOWN = 3;

const titled = (title, ...children) =>
  panel({ key: title, tabindex: 0, "aria-label": title }, h("h2", title), children);

// Nobody scrolls a projector, so a long list is set smaller.
const shrunk = (rows, content) => h("div.teach-rows", { style: { "--rows": rows } }, content);

function waiting(cards, { answered }, here) {
  const expected = Math.max(here, answered);
  const words = h("p.teach-tally", `${answered} of ${expected} answered`);
  const bar = meter(answered / (expected || 1), "Answers in");
  return h("div.teach-asking", cards, h("div.teach-waiting", words, bar));
}

const NOBODY = "Nobody has answered yet.";

/** In their own order, with the right one among them even if nobody gave it. */
function scoresChart({ kind, votes, solution }) {
  const right = solution?.right ?? [];
  const answers = [...new Set([...Object.keys(votes), ...right.slice(0, 1)])];
  if (!answers.length) return h("p.cb-muted", NOBODY);
  const bar = (answer) => ({
    label: [answer, right.includes(answer) && h("span.cb-hidden", " right")],
    pupils: votes[answer] ?? 0,
    highlight: right.includes(answer),
  });
  return [
    tally("The class's answers", answers.sort((a, b) => a - b).map(bar)),
    kind === "count" && "19" in votes && h("small.cb-muted", NINETEEN),
  ];
}

/** By how many chose them. */
function discardsChart({ votes }) {
  const bars = Object.entries(votes)
    .sort(([, a], [, b]) => b - a)
    .map(([answer, value]) => ({
      label: chips(answer.split(" ")),
      value,
      text: counted(value, "pupil"),
    }));
  if (!bars.length) return h("p.cb-muted", NOBODY);
  return shrunk(bars.length, barChart({ label: "The class's answers", bars }));
}

function counting(live, here, pace) {
  const { question, solution, votes } = live;
  const lifted = solution?.count.items[pace.active]?.cards ?? [];
  const look = (code) => ({ lifted: lifted.includes(code) });
  const hand = handRow("Hand", question.cards, { starter: question.starter, look });
  if (!votes) return waiting(hand, live, here);
  const answers = titled("The class's answers", scoresChart(live));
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
    titled("The count", shrunk(solution.count.items.length, count)),
  ];
}

function analysis({ question, solution, votes }) {
  const most = Math.max(1, ...Object.values(votes));
  const row = ({ answer, hand, crib, pegging, net, win }, rank) => {
    const chose = votes[answer] ?? 0;
    return [
      [
        chips(answer.split(" ")),
        solution.right.includes(answer) && [
          " ",
          icon(rank ? "check" : "star"),
          h("span.cb-hidden", rank ? "as good" : "best"),
        ],
      ],
      hand.toFixed(2),
      `${question.dealer ? "+" : "−"}${crib.toFixed(2)}`,
      signed(pegging),
      h("b", decimal(net)),
      percent(win, 1),
      h("span.teach-votes", meter(chose / most, `Chose ${answer}`), chose),
    ];
  };
  const figures = ["Hand", "Crib", "Pegging", "Net", "Wins"].map((label) => ({
    label,
    numeric: true,
  }));
  const rows = solution.options.filter(({ answer }, rank) => rank < BEST_SHOWN || answer in votes);
  const caption = "Average points for each discard";
  const columns = ["Discard", ...figures, "Pupils"];
  return h(
    "section.cb-panel",
    { tabindex: 0, "aria-label": "The discards" },
    shrunk(rows.length, dataTable({ caption, columns, rows: rows.map(row) })),
  );
}

function discarding(live, here) {
  const best = live.solution?.right[0].split(" ") ?? [];
  const look = (code) => ({ marked: best.includes(code) });
  const hand = handRow("The six cards", live.question.cards, { look });
  if (!live.votes) return waiting(hand, live, here);
  if (!live.solution) return [hand, titled("The class's answers", discardsChart(live))];
  const key = h(
    "p",
    "Hand is exact, over all 46 starters. The rest are estimates, against a skilled opponent ",
    "from 0–0. Pegging is your points less theirs.",
  );
  return [h("div.teach-column", hand, titled("Average points", key)), analysis(live)];
}

/** A bar of one hand in thousands looks like none, so the missing scores are listed. */
function unseen(pooled, exact) {
  const scores = [...pooled.keys()].filter((score) => !pooled[score]);
  const impossible = scores.filter((score) => exact?.[score] === 0);
  const awaited = scores.filter((score) => !impossible.includes(score));
  return [
    awaited.length > 0 && `Not dealt yet: ${awaited.join(", ")}. `,
    impossible.length > 0 && `No hand makes ${impossible.join(", ")}.`,
  ];
}

function experimenting(live, here) {
  const { pooled, solution, gap } = live;
  const faceDown = handRow("Five cards, face down", Array(5).fill(null));
  if (!live.votes) return waiting(faceDown, live, here);
  const dealt = sum(pooled);
  const exactMean = solution && ` (exactly, ${meanScore(solution.hands).toFixed(2)})`;
  const figures = h(
    "div.teach-figures",
    stat(dealt.toLocaleString("en"), dealt === 1 ? "hand dealt" : "hands dealt"),
    dealt > 0 && stat(meanScore(pooled).toFixed(2), ["average score", exactMean]),
    gap != null && stat(percent(gap, 1), "gap: hands that would have to move to match the lines"),
  );
  return [
    titled(
      "The class's hands",
      figures,
      histogram("The class's hands, by score", pooled, solution?.hands),
      dealt > 0 && h("small", unseen(pooled, solution?.hands)),
    ),
    titled("Predicted commonest", scoresChart(live)),
  ];
}

export const SCENES = { count: counting, discard: discarding, experiment: experimenting };
