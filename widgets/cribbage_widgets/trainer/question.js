// A question: Quincy's words, the cards, the controls that answer it, and the working beside them.

import { callButtons, countLines } from "../counting/index.js";
import {
  analysisLink,
  button,
  capital,
  cardName,
  dialog,
  h,
  numberPad,
  speech,
  tag,
  termsOf,
} from "../kit/index.js";
import { roundBar } from "./bar.js";
import { settingsForm } from "./settings.js";
import { cardsOnTable, knownCards, optionsTable } from "./table.js";

const isTapping = ({ turn, tapping }) => tapping && !turn.outcome;

function asksNumber(state, ui) {
  const { drill, outcome } = state.turn ?? {};
  if (!drill || outcome || isTapping(state)) return false;
  return drill === "catch" ? ui.muggins : ["count", "peg"].includes(drill);
}

/** The question for a screen reader, cards and all. */
export function spokenQuestion({ scene: { hand, rows, pile }, said, prompt }) {
  const { cards = hand, starter } = rows[0] ?? {};
  const list = (label, codes) => codes?.length && `${label}: ${codes.map(cardName).join(", ")}.`;
  const parts = [list("Played", pile?.cards), list("Cards", cards), list("Starter", starter && [starter])];
  return [...parts, ...(said?.items ?? []).map((item) => `${item.spoken}.`), prompt]
    .filter(Boolean)
    .join(" ");
}

export function questionScreen(state, ui) {
  const options = { title: "Options", onclose: () => ui.set({ optionsOpen: false }) };
  return h(
    "div.trainer-drill.cb-felt",
    roundBar(state, ui),
    questionStage(state, ui),
    ui.optionsOpen && dialog(options, settingsForm(state, ui)),
  );
}

export const questionStage = (state, ui, onward) =>
  h(
    "div.trainer-stage",
    h("div.trainer-voice", quincySays(state, ui)),
    h("div.trainer-table", { "data-drill": state.turn.drill }, cardsOnTable(state, ui)),
    h("div.trainer-controls", (state.turn.outcome && onward) || controls(state, ui)),
    h("div.trainer-working.cb-panel", working(state, ui)),
  );

function quincySays(state, ui) {
  const { question, outcome, drill } = state.turn;
  if (outcome) {
    // A right count is said line by line beside the cards, so it is not said here too.
    const saidAlready = outcome.right && drill !== "peg" && outcome.count;
    const lines = [(!saidAlready || question.said) && outcome.reason, ...outcome.asides];
    const caught = drill === "catch" && outcome.cards.length;
    const mood = outcome.right ? (caught ? "surprised" : "happy") : "thinking";
    const words = [h("p", h("b", outcome.headline), " ", lines[0]), lines.slice(1).map(aside)];
    return speech(words, { mood });
  }
  if (isTapping(state)) {
    const { call } = state.turn;
    const prompt = "Pick the cards of each combination, then say what they make.";
    if (!call) return speech(prompt);
    return speech(call.right ? h("b", call.reason) : call.reason, {
      mood: call.right ? "happy" : "thinking",
    });
  }
  if (ui.muggins) return speech("Oh! How many points did I miss?", { mood: "surprised" });
  if (question.said && !ui.pace.done) {
    const line = question.said.items[ui.pace.active]?.spoken ?? "";
    return speech(`${capital(line)}…`, { mood: "thinking" });
  }
  return speech([state.turn.from_game && [tag("From your game", "info"), " "], question.prompt]);
}

const aside = (text) => h("p.trainer-aside", text);

function controls(state, ui) {
  const [{ question, outcome, drill }, { round }] = [state.turn, state];
  const main = { primary: true, autofocus: true };
  if (outcome) {
    const last = round && round.marks.length >= round.length;
    const label = round ? (last ? "Finish" : "Next") : "Another hand";
    return [
      button(label, ui.next, { ...main, shortcut: "N", "data-focus": true }),
      !ui.pace.done && button("Show all", ui.pace.finish, { shortcut: "A" }),
      analysisLink(ui.page, outcome.comparison?.position, "Analyse"),
    ];
  }
  if (asksNumber(state, ui)) {
    const pad = numberPad({
      value: ui.typed,
      label: ui.muggins ? "Points missed" : "Your count",
      onchange: (typed) => ui.set({ typed }),
      onsubmit: (points) => ui.answer({ points }),
    });
    return [pad, ui.muggins && button("Back", () => ui.set({ muggins: false }), { quiet: true })];
  }
  if (drill === "count") {
    const finish = button("That's all", ui.finishTapping, { primary: true, shortcut: "A" });
    return [callButtons(ui.call), finish];
  }
  if (drill === "catch") {
    const muggins = () => (ui.pace.finish(), ui.set({ muggins: true }));
    return [
      button("That's right", () => ui.answerByOnePress({ points: 0 }), { shortcut: "Y" }),
      button("Muggins!", muggins, { shortcut: "M" }),
    ];
  }
  if (drill === "play") return h("p.cb-muted", "Tap a card to play it.");
  const ready = ui.picked.length === question.picks;
  const send = () => ready && ui.answer({ cards: ui.picked });
  return button("Send to crib", send, { primary: true, shortcut: "C", "aria-disabled": !ready });
}

function working(state, ui) {
  const { question, outcome, drill } = state.turn;
  const heading = (text) => h("h2.cb-eyebrow", text);
  const paced = ({ items, total }) =>
    countLines({
      items,
      total,
      missed: outcome?.missed,
      shown: ui.pace.shown,
      active: ui.pace.active,
      onpoint: ui.pace.point,
      empty: "Nothing scores.",
    });
  if (outcome?.count) return [heading("The true count"), paced(outcome.count)];
  if (outcome) return [heading("How the choices compare"), optionsTable(state.turn)];
  if (question.said) return [heading("Quincy's count"), paced(question.said)];
  if (isTapping(state)) {
    const { items, total } = state.turn.found;
    return [heading("Your count"), countLines({ items, total, empty: "Nothing called yet." })];
  }
  if (question.known.length) return [heading("What you know"), knownCards(question)];
  return [heading("What scores"), termsOf("dl.trainer-facts", SCORES[drill])];
}

const SCORES = {
  count: [
    ["Each fifteen", "2"],
    ["Each pair", "2"],
    ["Each run of three or more", "1 a card"],
    ["A flush", "1 a card"],
    ["His nobs", "1"],
  ],
  peg: [
    ["Making 15 or 31", "2"],
    ["Two, three or four of a rank", "2, 6, 12"],
    ["A run, in any order", "1 a card"],
    ["The last card, short of 31", "1"],
  ],
};
