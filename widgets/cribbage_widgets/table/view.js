// The table: lays out its parts, and tells screen readers what has happened.

import { button, face, focusIfScrolling, h, listOf } from "../kit/index.js";
import { ratingAfterGame } from "../rating/after-game.js";
import { actions } from "./actions.js";
import { centre, cover, handOptions, pad, tally } from "./centre.js";
import { controls } from "./controls.js";
import { positionBar, refused } from "./from-position.js";
import { tableMenu } from "./menu.js";
import { counter, pauseFor, stepper } from "./pace.js";
import { sceneParts } from "./scene.js";
import { SEND } from "./send.js";

const COUNTING = { text: "Let’s count it…", mood: "thinking" };
const CHALLENGED = { text: "Muggins? Then what is it really worth?", mood: "surprised" };

export default function view(page) {
  return tableView(page, {});
}

/** A shared table has a `bar` above it, and `dialogs` and buttons `afterGame` of its own. */
export function tableView(page, { bar: ownBar, dialogs, afterGame }) {
  const restartTimer = stepper(page, () => ui.isHeld());
  const menu = tableMenu(page, restartTimer, dialogs);
  const ui = controls(page, { onhold: restartTimer, isMenuOpen: menu.isOpen, afterGame });
  const linesOf = counter(page);
  const rating = ratingAfterGame(page);
  page.onSnapshot((state, previous) => {
    restartTimer();
    announce(page, state, previous);
    if (!menu.isOpen()) guideFocus(page, state, previous);
  });
  return (state) => {
    if (state.refusal) return refused(page, state.refusal);
    if (page.inner) return review(page);
    const bar = state.position ? positionBar(page, state, ui.press("again")) : ownBar?.(state, menu);
    return [bar, table(page, state, ui, menu, linesOf(state), rating)];
  };
}

function table(page, state, ui, menu, lines, rating) {
  const { scene, caption } = state;
  const saying = lines && !lines.done;
  const talk = (saying && COUNTING) || (ui.caller !== null && CHALLENGED) || state.talk;
  const { number, cards } = scene.seats[1];
  const title = h("h1.table-title", state.title);
  const calling = !scene.rows.length && ui.isCounting();
  // While a count is being said, the pegs stay where they were before it.
  const parts = sceneParts(saying ? { ...scene, board: state.tally.board } : scene, {
    press: handOptions(state, ui),
    lifted: state.tally?.count.items[lines.active]?.cards,
    upright: !page.narrow,
    hopMs: pauseFor(state, "hop"),
    mood: talk.mood,
    oncut: state.step === "cut" ? ui.press("cut") : undefined,
    cribFrom: (index) =>
      state.step === "discard" ? `seat ${number} ${cards.length}` : ui.sent[index % ui.sent.length],
    centre: centre(state, [rating.figures(state), state.can_send && send(menu)]),
    under: [lines ? tally(state.tally, lines) : pad(ui)],
    lines: state.tally?.count.items.length,
    inHand: state.step === "cover" ? cover(scene) : null,
    besideHand: calling && pad(ui),
    besideMe: page.narrow && title,
  });
  const felt = h(
    "div.table.cb-felt.cb-fill",
    { "data-step": state.step, "data-pace": state.pace, class: calling && "table-calling" },
    parts.slice(0, 2),
    speech(talk, state.advice, scene),
    parts.slice(2),
    !state.result &&
      h("p.table-caption", !saying && caption && h("span", { key: caption }, caption)),
    actions(state, ui, lines, rating),
    h(
      "div.table-tools",
      button("Scores", () => menu.open("scores"), { icon: "list", shortcut: "L" }),
      button("Menu", () => menu.open("menu"), { icon: "menu" }),
      !page.narrow && title,
    ),
    menu.draw(state),
  );
  return h("div.table-frame.cb-fill", felt);
}

// Across a table for two, the bubble points at Quincy. Otherwise he speaks from beside it.
function speech({ text, mood }, advice, { seats }) {
  const opposite = seats.length === 2 && seats[1].name === "Quincy";
  const words = advice ? [h("p", advice.text), listOf("ul.table-details", advice.details)] : text;
  return h(
    "div.table-talk",
    { class: [opposite && "table-opposite", advice && "table-advice"] },
    !opposite && (advice || text) && face("quincy", mood),
    h("div.cb-bubble", { hook: focusIfScrolling }, words),
  );
}

const send = (menu) =>
  button(SEND, () => menu.open("send"), { small: true, quiet: true, class: "table-send" });

const review = (page) =>
  h(
    "div.table-review",
    button("Back to the table", () => page.send({ type: "close-review" }), {
      icon: "left",
      autofocus: true,
    }),
    page.inner,
  );

function announce(page, state, previous) {
  const moved =
    !previous || state.moves !== previous.moves || `${state.news}` !== `${previous.news}`;
  if (moved) state.news.forEach(page.announce);
  if (!previous) page.announce(state.situation);
  const repeated = state.cue === previous?.cue && (!moved || state.step === "discard");
  if (!repeated) page.announce(state.cue);
  if (state.advice && (moved || !previous.advice)) {
    page.announce([state.advice.text, ...state.advice.details].join(" "));
  }
}

// Whatever is asked for next gets the focus, unless the player is elsewhere in a notebook.
function guideFocus(page, state, previous) {
  if (state.step === previous?.step && state.step !== "claim") return;
  const focused = document.activeElement;
  if (!page.root.contains(focused) || focused.closest(".table-tools")) return;
  if (state.step === "claim") page.focus(".cb-pad-submit");
  else if (!["discard", "play"].includes(state.step)) return;
  else if (!focused.matches(".table-hand button:not([aria-disabled])")) {
    page.focus(".table-hand [data-focus]");
  }
}
