// The strip above a drill: the way back, its title, and how the round is going.

import { button, h, icon, meter } from "../kit/index.js";

const MOST_MARKS = 12;

export function roundBar(state, ui) {
  const { round, fixed, screen } = state;
  const small = { quiet: true, small: true };
  const adjustable = screen === "question" && round && !fixed && round.drill !== "timed";
  const options = () => ui.set({ optionsOpen: true });
  return h(
    "div.trainer-bar",
    !fixed && button("Drills", ui.menu, { ...small, icon: "left" }),
    h(fixed ? "h2.trainer-title" : "h1.trainer-title", round?.title ?? "Your own hand"),
    round && screen !== "ready" && h("div.trainer-standing", marks(state), tally(state, ui)),
    adjustable && button("Options", options, small),
  );
}

export function marks({ round: { marks: given, length }, screen, turn }) {
  const label = `${given.length} of ${length} answered, ${given.filter(Boolean).length} right`;
  if (length > MOST_MARKS) {
    return h("div.trainer-meter", meter(given.length / length, label), `${given.length}/${length}`);
  }
  const current = screen === "question" && !turn.outcome && given.length;
  const holes = Array.from({ length }, (_, place) => mark(given[place], place === current));
  return h("div.trainer-marks", { role: "img", "aria-label": label }, holes);
}

export function mark(right, current) {
  if (right == null) return h("span.trainer-mark", { class: current && "trainer-now" });
  const [kind, picture] = right ? ["right", "check"] : ["wrong", "cross"];
  return h(`span.trainer-mark.trainer-${kind}`, icon(picture));
}

function tally({ round, settings, running, screen }, ui) {
  if (round.drill === "count" && settings.muggins) {
    return h("p.trainer-tally", `You ${round.pegged[0]}, Quincy ${round.pegged[1]}`);
  }
  if (round.drill !== "timed" || screen !== "question") return null;
  const since = ui.snapshotAt ? (performance.now() - ui.snapshotAt) / 1000 : 0;
  const seconds = Math.floor(round.seconds + (running == null ? 0 : running + since));
  const time = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  return h("p.trainer-tally.trainer-clock", { role: "timer" }, time);
}
