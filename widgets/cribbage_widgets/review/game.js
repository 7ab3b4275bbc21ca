// One game, stepped through on the table. Every step is in the snapshot, so stepping is instant.

import {
  button,
  confirmDialog,
  dateText,
  download,
  h,
  local,
  select,
  toggle,
} from "../kit/index.js";
import { decisionList, isMistake } from "./decisions.js";
import { gaps } from "./gaps.js";
import { ledger } from "./ledger.js";
import { chart, comment, table } from "./moment.js";
import { moveList } from "./moves.js";

export function gameScreen(page) {
  const shown = local(page, { opening: null, at: 0, unit: "points", all: false, removing: false });

  function goTo(index) {
    const step = page.state.steps?.[index];
    if (!step || index === shown.at) return;
    shown.set({ at: index, unfolded: null });
    keepPlace();
    const { grade } = step;
    page.announce(grade ? `${step.line} ${grade.label}. ${grade.reason}` : step.line);
  }

  function keepPlace() {
    const { heading, steps } = page.state;
    if (heading?.id && page.canLeave && shown.at) page.address.add({ move: steps[shown.at].action });
    else if (heading?.id && page.address.query().move) page.address.add({ move: 0 });
  }
  page.onSnapshot(keepPlace);

  function nextMistake() {
    const mistakes = page.state.steps.flatMap((step, index) => (isMistake(step) ? index : []));
    goTo(mistakes.find((index) => index > shown.at) ?? mistakes[0]);
  }

  page.keys({
    ArrowLeft: () => goTo(shown.at - 1),
    ArrowRight: () => goTo(shown.at + 1),
    n: () => goTo(shown.at + 1),
    b: () => goTo(shown.at - 1),
  });

  async function exportRecord() {
    const { ok, reply } = await page.ask({ type: "export" });
    if (ok) download(reply.name, reply.text, "application/toml");
  }

  const tools = (state) =>
    h(
      "div.review-tools",
      { key: "tools" },
      select(
        "Seen by",
        state.players.map((label, value) => ({ label, value })),
        state.seat,
        (seat) => page.send({ type: "seat", seat, at: state.steps[shown.at].action }),
      ),
      button("Export", exportRecord, { icon: "download", "aria-label": "Export the record" }),
    );

  const heading = (state) =>
    h(
      "div.review-head",
      !state.alone && button("Games", () => page.send({ type: "close" }), { icon: "left", quiet: true }),
      h(
        "div",
        h("h1", state.heading.title),
        h(
          "small.cb-muted",
          state.heading.about,
          state.heading.date && !page.narrow && ` · ${dateText(state.heading.date)}`,
        ),
      ),
      !page.narrow && tools(state),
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

  const ownership = (state) =>
    h(
      "div.cb-panel.review-bar",
      toggle(
        state.played_as,
        state.heading.own,
        (own) => page.send({ type: "own", own }),
        {
          note:
            "Only your own games count in your leaks and odds, and come back as drills. " +
            "If you sat elsewhere, choose that seat under Seen by.",
        },
      ),
      state.heading.added &&
        h(
          "div.cb-row",
          state.can_correct &&
            button("Correct this game", () => page.send({ type: "enter", id: state.heading.id })),
          button("Remove this record", () => shown.set({ removing: true })),
        ),
    );

  const removeDialog = (state) =>
    confirmDialog(
      "Remove this record?",
      ["Keep it", () => shown.set({ removing: false })],
      button("Remove", () => page.send({ type: "remove", id: state.heading.id }), { danger: true }),
      h("p", "It cannot be brought back, unless you have exported it."),
    );

  function showOnTable(index) {
    goTo(index);
    page.root.querySelector(".review-main").scrollIntoView({ block: "start" });
  }

  return (state) => {
    if (state.opening !== shown.opening) {
      const { opening, start, unit } = state;
      Object.assign(shown, { opening, at: start, unit, removing: false, unfolded: null });
    }
    const step = state.steps[shown.at];
    return h(
      "div.cb-page.review.review-game",
      { key: "game" },
      heading(state),
      h(
        "div.review-main",
        h("div.review-left", table(step, !page.narrow), stepper(state)),
        comment(page, state, shown.at),
        chart(state, step, goTo),
      ),
      h(
        "div.review-below",
        state.points.length
          ? ledger(state, shown.unit, shown.setter("unit"))
          : gaps(state, showOnTable),
        decisionList(state, { ...shown, onall: shown.setter("all"), onstep: showOnTable }),
        moveList(state.steps, shown, showOnTable, shown.setter("unfolded")),
      ),
      page.narrow && tools(state),
      state.heading.date && ownership(state),
      shown.removing && removeDialog(state),
    );
  };
}
