// The Projector tab. Only a tournament names pupils, and it shows no answer before the teacher reveals it.

import { reveal } from "../../counting/index.js";
import { button, chips, choice, counted, field, h, local } from "../../kit/index.js";
import { press, prompt } from "../parts.js";
import { board, boardButtons } from "./boards.js";
import { invitation, joinLine } from "./invitation.js";
import { SCENES } from "./scenes.js";
import { tournamentBoard } from "./standings.js";

const CRIBS = [
  { value: true, label: "Your crib" },
  { value: false, label: "Their crib" },
];

export function projectorTab(desk) {
  const { page } = desk;
  const pace = reveal(page, 900);
  const start = (kind, options) => desk.send({ type: "start-activity", kind, ...options });

  page.onSnapshot(({ live }, previous) => {
    if (live?.id === previous?.live?.id && live?.stage === previous?.live?.stage) return;
    if (live) page.announce(live.solution ? "The answer is revealed." : prompt(live));
    if (live?.solution?.count) pace.start(live.solution.count.items.length);
  });

  function fullScreen() {
    const toggle = () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : page.root.querySelector(".teach-stage").requestFullscreen();
    return document.fullscreenEnabled && button("Full screen", toggle, { quiet: true });
  }

  const ownCards = (kind) =>
    button("Choose the cards", () => desk.show(cardsDialog(kind)), { quiet: true });

  function lobby(state) {
    const offer = (title, cards, words, ...buttons) =>
      h(
        "section.cb-panel.teach-offer",
        { "aria-label": title },
        h("div.class-spread", h("h2", title), chips(cards.split(" "))),
        h("p.cb-muted", words),
        h("div.cb-row", buttons),
      );
    const go = (label, ...order) => button(label, () => start(...order), { primary: true });
    return [
      h(
        "div.teach-scene.teach-lobby",
        h("section.cb-panel.teach-welcome", h("h1", "Join the class"), invitation(state)),
        h(
          "div.cb-stack",
          offer(
            "Count the hand",
            "4H 5C 6D",
            "Everyone counts the same five cards.",
            go("Deal a hand", "count"),
            ownCards("count"),
          ),
          offer(
            "Which two cards?",
            "5S JD",
            "Everyone picks a discard from the same six.",
            CRIBS.map(({ value, label }) => go(label, "discard", { dealer: value })),
            ownCards("discard"),
          ),
          offer(
            "What does a hand score?",
            "7C 8H",
            "Predict, pool the class's deals, then compare with the exact odds.",
            go("Start the experiment", "experiment"),
          ),
        ),
      ),
      h(
        "div.class-spread",
        h("p.teach-tally", counted(state.here, "pupil"), " here"),
        boardButtons(desk, state),
        fullScreen(),
      ),
    ];
  }

  function controls({ id, kind, stage, question }) {
    const step = (label, type, primary) =>
      press(label, () => desk.send({ type, activity: id }), { primary, "data-focus": primary });
    const experiment = kind === "experiment";
    const revealLabel = experiment ? "Reveal the exact odds" : "Reveal the answer";
    const again = () => start(kind, { dealer: !question.dealer });
    return [
      stage === "asking" &&
        step(experiment ? "Start dealing" : "Show the chart", "show-activity", true),
      (stage === "showing" || (stage === "asking" && !experiment)) &&
        step(revealLabel, "reveal-activity", stage === "showing"),
      stage === "revealed" &&
        !experiment &&
        press("Another hand", again, { primary: true, "data-focus": true }),
      step("End the activity", "end-activity"),
    ];
  }

  const activity = ({ live, here, join }) => [
    h("h1", prompt(live)),
    h(
      "div.teach-scene",
      { key: live.id, class: `teach-${live.kind}` },
      SCENES[live.kind](live, here, pace),
    ),
    h("div.class-spread", h("p", joinLine(join)), controls(live), fullScreen()),
  ];

  function stage(state) {
    if (state.live) return activity(state);
    if (state.games) return tournamentBoard(desk, state, fullScreen());
    return state.mistakes || state.spread ? board(desk, state, fullScreen()) : lobby(state);
  }

  return (state) => h("div.cb-felt.teach-stage", stage(state));
}

const cardsDialog = (kind) => (desk) => {
  const form = local(desk.page, { dealer: true });
  const toAction = ({ cards }) => ({ type: "start-activity", kind, cards, ...form });
  const example =
    kind === "count" ? "4H 5C 6D 6S | JC, with the starter after the bar" : "5H 5C 6D 7S JC KD";
  return () =>
    desk.formDialog(
      "Choose the cards",
      "Start",
      toAction,
      field(
        "Cards",
        { name: "cards", required: true, autofocus: true },
        { note: `Like ${example}.` },
      ),
      kind === "discard" && choice("Whose crib", CRIBS, form.dealer, form.setter("dealer")),
    );
};
