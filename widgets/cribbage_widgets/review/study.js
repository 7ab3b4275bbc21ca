// What the two studies of many games share: how many games, and how far the work has got.

import { choice, counted, h, meter, speech } from "../kit/index.js";

/** Quincy's finding beside the choice of games, then `body` once there is something to show. */
export function study(page, state, finding, body) {
  const total = state.games + state.waiting;
  if (!total) {
    return speech(
      "Finish a game or two, and I will have something to show you here. " +
        "A shared or added game counts once you open it and say which player you were." +
        (state.fairness ? " A game that is known only in part is left out here." : ""),
    );
  }
  const spans = state.spans.map((value) => ({ value, label: value > 0 ? `Last ${value}` : "All" }));
  const choose = (games) => page.send({ type: "span", games }, { queue: true });
  return [
    h(
      "div.review-bar",
      state.waiting
        ? speech(`I have looked at ${state.games} of ${counted(total, "game")}…`, {
            mood: "thinking",
          })
        : speech(finding()),
      choice("Games", spans, state.span, choose),
    ),
    state.waiting > 0 && meter(state.games / total, "Games looked at"),
    state.games > 0 && body(),
  ];
}
