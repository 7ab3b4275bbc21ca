// Before a timed round, and after any round.

import { button, dataTable, h, linkButton, speech, stat, tag } from "../kit/index.js";
import { roundBar } from "./bar.js";

const sheet = (state, ui, ...children) =>
  h("div.trainer-drill.cb-felt", roundBar(state, ui), h("div.trainer-sheet", children));

const main = { primary: true, autofocus: true, "data-focus": true };

export const readyScreen = (state, ui) =>
  sheet(
    state,
    ui,
    speech(state.round.rules),
    h("div.cb-row", button("Start the clock", ui.next, { ...main, shortcut: "N" })),
    state.round.bests.length > 0 && h("div.cb-panel.cb-stack", bests(state.round)),
  );

export function summaryScreen(state, ui) {
  const { round, summary, fixed } = state;
  const { figures, words, practise } = summary;
  const elsewhere = practise && practise.skill !== round.skill;
  const again = round.drill === "review" ? round.length > 0 && "Look at more" : "Another round";
  const actions = [
    elsewhere && button(practise.label, () => ui.start(null, practise.skill), { primary: true }),
    again && button(again, () => ui.start(round.drill, round.skill), { primary: !elsewhere }),
    button("All drills", ui.menu),
    ui.page.inApp && linkButton("Your progress", ui.page.link("progress")),
  ];
  const mood = round.marks.filter(Boolean).length >= 0.7 * round.length ? "happy" : "calm";
  return sheet(
    state,
    ui,
    speech(
      words.map((line) => h("p", line)),
      { mood },
    ),
    figures.length > 0 &&
      h(
        "div.cb-panel.cb-stack",
        { tabindex: -1, "data-focus": true },
        h("div.trainer-figures", ...figures.map(([value, label]) => stat(value, label))),
        round.bests?.length > 0 && bests(round),
      ),
    !fixed && h("div.cb-row", actions),
  );
}

function bests({ bests: times, difficulty, length }) {
  const day = (when) =>
    new Date(1000 * when).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const row = ([time, right, when, isNew]) => [
    h("b", time),
    `${right} of ${length}`,
    isNew ? tag("Just now", "good") : day(when),
  ];
  const caption = `Personal bests, ${difficulty} hands`;
  return [
    h("h2.cb-eyebrow", caption),
    dataTable({ caption, columns: ["Time", "Right", "When"], rows: times.map(row) }),
  ];
}
