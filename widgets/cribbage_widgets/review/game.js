// One game, stepped through on the table. Every step is in the snapshot, so stepping is instant.

import { board, button, dialog, download, h, lineChart, scoreSign } from "../kit/index.js";
import { select, speech, toggle } from "../kit/index.js";
import { drawPosition } from "../table/position.js";
import { decisionList, isMistake, verdictTag } from "./decisions.js";
import { dateText } from "./format.js";
import { ledger } from "./ledger.js";

const MOODS = { best: "happy", close: "calm", slip: "thinking", costly: "sorry" };

export function gameScreen(page) {
  let shown = { opening: null, at: 0, unit: "points", all: false, removing: false };
  const change = (changes) => {
    shown = { ...shown, ...changes };
    page.redraw();
  };

  function goTo(index) {
    const step = page.state.steps?.[index];
    if (!step || index === shown.at) return;
    change({ at: index });
    const { grade } = step;
    page.announce(grade ? `${step.line} ${grade.label}. ${grade.reason}` : step.line);
  }

  function nextMistake() {
    const mistakes = page.state.steps?.flatMap((step, index) => (isMistake(step) ? index : []));
    if (mistakes?.length) goTo(mistakes.find((index) => index > shown.at) ?? mistakes[0]);
  }

  page.keys({
    ArrowLeft: () => goTo(shown.at - 1),
    ArrowRight: () => goTo(shown.at + 1),
    n: () => goTo(shown.at + 1),
    b: () => goTo(shown.at - 1),
    m: nextMistake,
  });

  async function exportRecord() {
    const { ok, reply } = await page.ask({ type: "export" });
    if (ok) download(reply.name, reply.text, "application/toml");
  }

  const heading = (state) =>
    h(
      "div.review-head",
      button("Games", () => page.send({ type: "close" }), { icon: "left", quiet: true }),
      h(
        "div",
        h("h1", state.title),
        h("small.cb-muted", state.about, state.date && ` · ${dateText(state.date)}`),
      ),
      select(
        "Seen by",
        state.players.map((label, value) => ({ label, value })),
        state.seat,
        (seat) => page.send({ type: "seat", seat, at: state.steps[shown.at].action }),
      ),
      button("Export", exportRecord, { icon: "download", "aria-label": "Export the record" }),
    );

  function stepper({ steps }) {
    const { at } = shown;
    const move = (label, to, options) =>
      button(label, () => goTo(to), { "aria-disabled": !steps[to], ...options });
    return h(
      "div.review-stepper",
      move("Back", at - 1, { icon: "left" }),
      move("Next", at + 1, { primary: true, icon: "right", "data-focus": true }),
      h("input", {
        type: "range",
        min: 0,
        max: steps.length - 1,
        value: at,
        "aria-label": "Place in the game",
        "aria-valuetext": `Deal ${steps[at].deal}, step ${at + 1} of ${steps.length}`,
        oninput: (event) => goTo(Number(event.target.value)),
      }),
      steps.some(isMistake) && button("Next mistake", nextMistake, { shortcut: "M" }),
    );
  }

  const addedControls = (state) =>
    h(
      "div.cb-panel.review-bar",
      toggle(
        `I played as ${state.players[state.seat]}`,
        state.own === state.seat,
        (own) => page.send({ type: "own", own }),
        { note: "Your own games count towards your leaks and come back as drills." },
      ),
      button("Remove this record", () => change({ removing: true })),
    );

  const removeDialog = (state) =>
    dialog(
      {
        title: "Remove this record?",
        onclose: () => change({ removing: false }),
        actions: [
          button("Keep it", () => change({ removing: false })),
          button("Remove", () => page.send({ type: "remove", id: state.id }), { danger: true }),
        ],
      },
      h("p", "It cannot be brought back, unless you have exported it."),
    );

  function showOnTable(index) {
    goTo(index);
    page.root.querySelector(".review-main").scrollIntoView({ block: "nearest" });
  }

  return (state) => {
    if (state.opening !== shown.opening)
      shown = { ...shown, opening: state.opening, at: state.start, removing: false };
    const step = state.steps[shown.at];
    return h(
      "div.cb-page.review.review-game",
      { key: "game" },
      heading(state),
      h(
        "div.review-main",
        table(step),
        stepper(state),
        comment(state, shown.at),
        chart(state, step, goTo),
      ),
      h(
        "div.review-below",
        ledger(state, shown.unit, (unit) => change({ unit })),
        decisionList(state, { ...shown, onall: (all) => change({ all }), onstep: showOnTable }),
      ),
      state.added && addedControls(state),
      shown.removing && removeDialog(state),
    );
  };
}

function table({ position, lifted, grade }) {
  const better = grade?.kind ? grade.best : [];
  const look = (code) => ({ lifted: lifted.includes(code), marked: better.includes(code) });
  const pegs = h("div.review-pegs", board({ ...position, hopMs: 25 }), scoreSign(position.lanes));
  return h("div.review-table.cb-felt", drawPosition(position, look), pegs);
}

function comment(state, at) {
  const { deal, line, grade } = state.steps[at];
  const opening = at === 0 && [
    h("p", `${state.verdict} ${state.accuracy}`),
    state.note && h("p", state.note),
  ];
  const words = [
    h("p", h("strong", `Deal ${deal}. `), line),
    grade && [
      h("p.review-grade", verdictTag(grade), grade.kind && h("span", `Lost ${grade.cost}`)),
      h("p", grade.reason),
    ],
    opening,
  ];
  return h("div.review-comment", speech(words, { mood: MOODS[grade?.verdict] }));
}

function chart({ steps, note, players, seat }, current, goTo) {
  const title = note ? "Lead in points" : "Chance of winning";
  const point = (step) => ({ x: step.place, y: note ? step.lead : step.chance });
  const reach = 5 + Math.max(...steps.map((step) => Math.abs(step.lead)));
  const scale = note
    ? { yMin: -reach, yMax: reach, baseline: 0 }
    : { yMin: 0, yMax: 1, baseline: 0.5, formatY: (y) => `${100 * y}%` };
  const mistakes = steps.filter(isMistake).map((step) => ({
    ...point(step),
    label: `Deal ${step.deal}: ${step.grade.kind}`,
    onclick: () => goTo(steps.indexOf(step)),
  }));
  return h(
    "section.cb-panel.review-chart",
    h("div.review-bar", h("h2", title), h("strong", current.standing)),
    lineChart({
      label: `${title} for ${players[seat]}, deal by deal`,
      series: [{ name: title, points: steps.map((step) => Object.values(point(step))) }],
      formatX: (x) => (Number.isInteger(x) ? `${x}` : ""),
      xLabel: mistakes.length ? "Deal. Dots are mistakes." : "Deal",
      marks: [...mistakes, { ...point(current), label: "Now", selected: true }],
      ...scale,
    }),
  );
}
