// The trainer: which screen is showing, and the keys and pacing that its screens share.

import { reveal } from "../counting/index.js";
import { local, toggled } from "../kit/index.js";
import { answering } from "./answering.js";
import { menuScreen, ownScreen } from "./menu.js";
import { questionScreen, spokenQuestion } from "./question.js";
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

export default function view(page) {
  const fresh = () => ({ picked: [], typed: "", muggins: false });
  const { isSettled, newStep } = answering(page);
  const ui = local(page, {
    page,
    ...fresh(),
    own: local(page, { cards: "", starter: "", crib: false, error: null }),
    due: null,
    optionsOpen: false,
    pace: reveal(page),
    start: (drill, skill) => page.send({ type: "start", drill, skill }),
    menu: () => page.send({ type: "menu" }),
    choose: (settings) => page.send({ type: "settings", ...settings }, { queue: true }),
    answer: (answer) => page.send({ type: "answer", ...answer }),
    answerByOnePress: (answer) => isSettled() && ui.answer(answer),
    finishTapping: () => page.send({ type: "answer", tapped: true }, { queue: true, once: true }),
    pick: (code, most = 5) => ui.set({ picked: toggled(ui.picked, code, most) }),
    next: () => isSettled() && page.send({ type: "next" }),
    async call(kind) {
      // Cleared at once and queued, so that quick hands can pick the next cards meanwhile.
      const cards = ui.picked;
      ui.set({ picked: [] });
      const { ok } = await page.send({ type: "call", kind, cards }, { queue: true });
      if (ok) page.announce(page.state.turn.call.reason);
    },
  });

  page.keys({ Escape: () => ui.set(fresh()) });

  let cancelTimer;
  function keepTime(state) {
    cancelTimer?.();
    if (state.round?.drill !== "timed" || state.screen !== "question") return;
    if (!state.turn?.outcome) cancelTimer = page.later(TICK_MS, () => (page.redraw(), keepTime(state)));
    else if (state.turn?.outcome.right) cancelTimer = page.later(TIMED_PAUSE_MS, ui.next);
  }

  // Looking through a game takes a moment, so the menu is drawn first and then asks.
  async function gather() {
    for (let more = true; more && page.state.screen === "menu";) {
      const { reply } = await page.ask({ type: "gather" }, { quiet: true });
      more = reply?.[0];
      ui.set({ due: reply?.[1] });
    }
  }

  function arrive(state) {
    newStep();
    const { screen, round, turn, summary } = state;
    const { question, outcome, found } = turn ?? {};
    const lines = (outcome ? outcome.count : question?.said)?.items.length ?? 0;
    const hurried = round?.drill === "timed" || (outcome && found.items.length);
    ui.pace.start(lines);
    if (hurried || (outcome && question.said)) ui.pace.finish();
    if (screen === "menu") gather();
    if (outcome) page.announce([outcome.headline, outcome.reason, ...outcome.asides].join(" "));
    else if (question) page.announce(spokenQuestion(question));
    else if (summary) page.announce([...summary.figures.flat(), ...summary.words].join(" "));
  }

  const stepOf = (state) => `${state.screen} ${state.round?.marks.length} ${!!state.turn?.outcome}`;
  let step;
  page.onSnapshot((state, previous) => {
    ui.snapshotAt = performance.now();
    keepTime(state);
    if (!previous || stepOf(state) !== stepOf(previous)) arrive(state);
  });

  return (state) => {
    if (stepOf(state) !== step) {
      step = stepOf(state);
      Object.assign(ui, fresh(), { due: null, snapshotAt: null });
    }
    return SCREENS[state.screen](state, ui);
  };
}
