// The trainer: which screen is showing, and the keys and pacing that its screens share.

import { callKeys, reveal, toggled } from "../counting/index.js";
import { numberKeys } from "../kit/index.js";
import { menuScreen, ownScreen } from "./menu.js";
import { asksNumber, isTapping, questionScreen, spokenQuestion } from "./question.js";
import { readyScreen, summaryScreen } from "./summary.js";

const SCREENS = {
  menu: menuScreen,
  own: ownScreen,
  ready: readyScreen,
  question: questionScreen,
  summary: summaryScreen,
};
const TIMED_PAUSE_MS = 600;
const TICK_MS = 200;
// A second press of the key that answered must not skip the verdict.
const READING_MS = 400;

export default function view(page) {
  const fresh = () => ({ picked: [], typed: "", muggins: false });
  const ui = {
    page,
    ...fresh(),
    own: { cards: "", starter: "", crib: false, error: null },
    due: null,
    optionsOpen: false,
    pace: reveal(page),
    changedAt: 0,
    set(changes) {
      Object.assign(ui, changes);
      page.redraw();
    },
    start: (drill, skill) => page.send({ type: "start", drill, skill }),
    menu: () => page.send({ type: "menu" }),
    choose: (settings) => page.send({ type: "settings", ...settings }, { queue: true }),
    answer: (answer) =>
      page.send({ type: "answer", ...answer }, { queue: !!answer.tapped, quiet: !!answer.tapped }),
    pick: (code, most = 5) => ui.set({ picked: toggled(ui.picked, code).slice(-most) }),
    next() {
      const hasty = page.state.outcome && performance.now() - ui.changedAt < READING_MS;
      if (!hasty) page.send({ type: "next" });
    },
    async call(kind) {
      if (!isTapping(page.state)) return;
      // Cleared at once and queued, so that quick hands can pick the next cards meanwhile.
      const cards = ui.picked;
      ui.set({ picked: [] });
      const { ok } = await page.send({ type: "call", kind, cards }, { queue: true });
      if (ok) page.announce(page.state.question.call.reason);
    },
  };

  bindKeys(page, ui);

  let cancelTimer;
  function keepTime(state) {
    cancelTimer?.();
    if (state.round?.drill !== "timed" || state.screen !== "question") return;
    if (!state.outcome) cancelTimer = page.later(TICK_MS, () => (page.redraw(), keepTime(state)));
    else if (state.outcome.right) cancelTimer = page.later(TIMED_PAUSE_MS, ui.next);
  }

  // Looking through a game takes a moment, so the menu is drawn first and then asks.
  async function gather() {
    for (let more = true; more && page.state.screen === "menu";) {
      const { reply } = await page.ask({}, { quiet: true });
      more = reply?.more;
      ui.set({ due: reply?.due });
    }
  }

  function arrive(state) {
    const { screen, round, question, outcome, summary } = state;
    const lines = (outcome ? outcome.count : question?.said)?.items.length ?? 0;
    const hurried = round?.drill === "timed" || (outcome && question.found.items.length);
    ui.pace.start(lines);
    if (hurried || (outcome && question.said)) ui.pace.finish();
    page.setQuery({
      drill: round?.drill ?? (screen === "menu" ? null : "own"),
      skill: round?.skill,
    });
    if (screen === "menu") gather();
    if (outcome) page.announce([outcome.headline, outcome.reason, ...outcome.asides].join(" "));
    else if (question) page.announce(spokenQuestion(question));
    else if (summary) page.announce([...summary.figures.flat(), ...summary.words].join(" "));
  }

  const stepOf = (state) => `${state.screen} ${state.round?.marks.length} ${!!state.outcome}`;
  let step;
  page.onSnapshot((state, previous) => {
    ui.snapshotAt = performance.now();
    keepTime(state);
    if (!previous || stepOf(state) !== stepOf(previous)) arrive(state);
  });

  return (state) => {
    if (stepOf(state) !== step) {
      step = stepOf(state);
      Object.assign(ui, fresh(), { due: null, changedAt: performance.now(), snapshotAt: null });
    }
    return SCREENS[state.screen](state, ui);
  };
}

function bindKeys(page, ui) {
  const press = (name) => () => page.root.querySelector(`[aria-keyshortcuts=${name}]`)?.click();
  const pad = numberKeys(
    () => (asksNumber(page.state, ui) ? ui.typed : null),
    (typed) => ui.set({ typed }),
    (points) => ui.answer({ points }),
  );
  const cards = () => [...page.root.querySelectorAll(".trainer-table button.cb-card")];
  // Where no number is asked for, a digit is the card in that place.
  const digit = (key) => (event) =>
    asksNumber(page.state, ui) ? pad[key](event) : cards()[key - 1]?.click();
  page.keys({
    ...pad,
    ...Object.fromEntries([..."123456"].map((key) => [key, digit(key)])),
    ...callKeys(ui.call),
    ...Object.fromEntries([..."NACMY"].map((name) => [name.toLowerCase(), press(name)])),
    Escape: () => ui.set({ picked: [], typed: "", muggins: false }),
  });
}
