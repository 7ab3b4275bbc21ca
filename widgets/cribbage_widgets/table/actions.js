// The row of buttons. The one that moves the game on is always in the middle.

import { button, h } from "../kit/index.js";
import { pauseFor } from "./pace.js";

const main = (label, onclick, shortcut, options) =>
  button(label, onclick, {
    primary: true,
    autofocus: true,
    "data-focus": true,
    shortcut,
    ...options,
  });

export function actions(state, ui, lines, rating) {
  const resting = { "aria-disabled": ui.rests("row") || undefined };
  const hint = button("Hint", ui.press("hint"), { ...resting, icon: "hint", shortcut: "H" });
  const [middle, right] = forStep(state, ui, lines, resting);
  return h(
    "div.table-actions",
    h(
      "div.table-left",
      state.can_undo ? undo(ui, resting) : state.can_hint && hint,
      rating.nextLevel(state, resting),
    ),
    h("div.table-middle", middle),
    h("div.table-right", right),
  );
}

// Quincy holds his cut while the player is on their way to this button.
const undo = (ui, resting) =>
  button("Undo", ui.press("undo"), {
    ...resting,
    icon: "undo",
    shortcut: "U",
    onpointermove: () => ui.hold(true),
    onpointerleave: () => ui.hold(false),
    onfocus: () => ui.hold(true),
    onblur: () => ui.hold(false),
  });

function forStep(state, ui, lines, resting) {
  const next = (options) => main("Next", ui.press("next"), "N", options);
  const move = (label, type, shortcut) => main(label, ui.press(type), shortcut, resting);
  switch (state.step) {
    case "deal":
      return [move("Deal", "deal", "N")];
    case "cover":
      return [move("Show my cards", "uncover", "N")];
    case "discard":
      return [
        main("Send to crib", ui.sendToCrib, "C", {
          autofocus: false,
          disabled: ui.picked.length !== state.lay_away,
        }),
      ];
    case "cut":
      return [move("Cut the deck", "cut", "C")];
    case "go":
      return [move("Go", "go", "G")];
    case "coach":
      return [move("Take it back", "take-back", "U"), button("Keep it", ui.press("keep"), resting)];
    case "claim":
      return [!state.scene.rows.length && button("No points", () => ui.state(0), resting)];
    case "challenge":
      return challenge(state, ui, next);
    case "counted":
      return [next(), !lines.done && button("Show all", lines.finish, { shortcut: "A" })];
    case "watch":
      return [next()];
    case "fault":
      return [main("Ask it again", ui.press("step"), null, { autofocus: false })];
    case "over":
      if (ui.afterGame) return ui.afterGame(state, ui.press);
      return state.fixed ? [] : afterTheGame(state, ui, resting);
  }
  if (!state.pace) return [];
  const pause = pauseFor(state);
  if (pause === undefined) return [next()];
  if (state.pace !== "cut" || !state.can_undo) return [];
  const timer = { class: !ui.isHeld() && "table-timed", style: { "--pause": `${pause}ms` } };
  return [next(timer)];
}

function challenge({ challengers, scene }, ui, next) {
  if (ui.caller === null) {
    return [next(), button("Muggins", () => ui.challenge(challengers[0]), { shortcut: "M" })];
  }
  const { name } = scene.seats.find(({ number }) => number === ui.caller);
  const other = challengers.find((seat) => seat !== ui.caller);
  return [
    other !== undefined && button(`By ${name}`, () => ui.challenge(other), { key: "caller" }),
    button("Cancel", () => ui.challenge(null)),
  ];
}

const afterTheGame = ({ match_goes_on, position, game }, ui, resting) => [
  main(position ? "Try again" : match_goes_on ? "Next game" : "Play again", ui.press("again"), null, {
    ...resting,
    autofocus: false,
  }),
  game && button("Review", ui.review),
];
