// What the player can do, and the little that the page remembers: picks and a total being typed.

import { local, toggled } from "../kit/index.js";
import { presses } from "./presses.js";

const DOUBLE_CLICK_MS = 400;
// These still make sense after a step that is already on its way.
const QUEUED = ["discard", "hint", "undo", "uncover", "again"];
// These show and play nothing, so they may be pressed again at once.
const REPEATABLE = ["next", "review"];

export function controls(page, { onhold, isMenuOpen, afterGame }) {
  let [lastPress, held] = [-Infinity, false];
  const pressed = presses(page);

  // The second click of a double click would land on whatever has taken the first one's place.
  function send(action, event) {
    if (!REPEATABLE.includes(action.type) && pressed.isRepeat()) return;
    const now = performance.now();
    if (event?.detail > 1 && now - lastPress < DOUBLE_CLICK_MS) return;
    lastPress = now;
    const answered = page.send(action, { once: true, queue: QUEUED.includes(action.type) });
    if (action.type !== "hint") pressed.moved(answered);
  }

  const ui = local(page, {
    picked: [],
    sent: [],
    total: "",
    caller: null,
    afterGame,
    rests: pressed.rests,
    press: (type) => (event) => send({ type }, event),
    tap(code, event) {
      const { step, lay_away } = page.state;
      if (step === "play") return send({ type: "play", cards: [code] }, event);
      if (pressed.isRepeat()) return;
      ui.set({ picked: toggled(ui.picked, code, lay_away) });
    },
    sendToCrib(event) {
      if (ui.picked.length !== page.state.lay_away) return;
      ui.sent = ui.picked;
      send({ type: "discard", cards: ui.picked }, event);
    },
    isCounting: () => page.state.step === "claim" || ui.caller !== null,
    state(points) {
      if (ui.caller === null) send({ type: "claim", points });
      else send({ type: "muggins", seat: ui.caller, points });
    },
    challenge(caller) {
      ui.set({ caller, total: "" });
      page.focus(".cb-pad-submit");
    },
    isHeld: () => held || isMenuOpen(),
    hold(holding) {
      if (held === holding) return;
      held = holding;
      onhold();
      page.later(0, page.redraw); // a blur can come in the middle of a draw
    },
    review() {
      if (page.canLeave) page.address.visit(page.link("review", { game: page.state.game }));
      else send({ type: "review" });
    },
  });
  const clear = () => ui.set({ picked: [], total: "", caller: null });
  const enterHand = () => page.focus(".table-hand [data-focus]");
  page.keys({ ArrowLeft: enterHand, ArrowRight: enterHand, Escape: clear });

  page.onSnapshot((state, previous) => {
    if (!state.can_undo) held = false;
    const cards = ({ scene }) => `${scene.hand}`;
    const same = previous?.step === state.step && cards(previous) === cards(state);
    if (same && (state.step === "discard" || state.moves === previous.moves)) return;
    clear();
  });
  return ui;
}
