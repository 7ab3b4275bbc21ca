// The table: lays out its parts, and tells screen readers what has happened.

import { board, button, face, h, scoreSign } from "../kit/index.js";
import { actions } from "./actions.js";
import { centre, hand, pad } from "./centre.js";
import { bindKeys, controls } from "./controls.js";
import { tableMenu } from "./menu.js";
import { counter, pauseFor, stepper } from "./pace.js";
import { nameplate, otherSeats, stock } from "./position.js";

const COUNTING = { text: "Let’s count it…", mood: "thinking" };
const CHALLENGED = { text: "Muggins? Then what is it really worth?", mood: "surprised" };

export default function view(page) {
  const restartTimer = stepper(page, () => ui.isHeld());
  const menu = tableMenu(page, restartTimer);
  const ui = controls(page, { onhold: restartTimer, isMenuOpen: menu.isOpen });
  const linesOf = counter(page);
  bindKeys(page, ui, menu);
  // The game may have been played on in another tab.
  const catchUp = () => document.hidden || page.ask({ type: "catch-up" });
  document.addEventListener("visibilitychange", catchUp, { signal: page.signal });
  page.onSnapshot((state, previous) => {
    restartTimer();
    announce(page, state, previous);
    if (!menu.isOpen()) guideFocus(page, state, previous);
  });
  return (state) =>
    state.review ? review(page, state) : table(page, state, ui, menu, linesOf(state));
}

function table(page, state, ui, menu, lines) {
  const { position, show, caption } = state;
  const saying = lines && !lines.done;
  const talk = (saying && COUNTING) || (ui.caller !== null && CHALLENGED) || state.talk;
  const spread = Boolean(show || state.cuts || state.result);
  const oncut = state.step === "cut" ? ui.press("cut") : undefined;
  const { seat, cards } = position.seats[1];
  const cribFrom = (index) =>
    state.step === "discard" ? `seat ${seat} ${cards.length}` : ui.sent[index % ui.sent.length];
  const onStock = {
    starter: show ? null : position.starter,
    crib: show?.crib ? { ...position.crib, size: 0 } : position.crib,
  };
  const title = h("h1.table-title", state.title);
  const calling = !show && ui.isCounting();
  return h(
    "div.table.cb-felt.cb-fill",
    {
      "data-step": state.step,
      "data-pace": state.pace,
      class: [spread && "table-spread", calling && "table-calling"],
    },
    !spread && h("div.table-mat"),
    otherSeats(position, { Quincy: talk.mood }),
    speech(talk, state.advice, position),
    stock(onStock, { oncut, cribFrom, central: !spread && position.count === null }),
    h("div.table-centre", centre(state, ui, lines, page.narrow)),
    !state.result &&
      h("p.table-caption", !saying && caption && h("span", { key: caption }, caption)),
    !spread && h("div.table-hand", hand(state, ui), calling && pad(ui)),
    h("div.table-me", nameplate(position.seats[0], "calm"), page.narrow && title),
    actions(state, ui, lines),
    pegging(page, state, saying),
    h(
      "div.table-tools",
      button("Scores", () => menu.open("scores"), { icon: "list", shortcut: "L" }),
      button("Menu", () => menu.open("menu"), { icon: "menu" }),
      !page.narrow && title,
    ),
    menu.draw(state),
  );
}

// Across a table for two, the bubble points at Quincy. Otherwise he speaks from beside it.
function speech({ text, mood }, advice, { seats }) {
  const opposite = seats.length === 2 && seats[1].name === "Quincy";
  const words = advice
    ? [
        h("p", advice.text),
        h(
          "ul.table-details",
          advice.details.map((line) => h("li", line)),
        ),
      ]
    : text;
  return h(
    "div.table-talk",
    { class: [opposite && "table-opposite", advice && "table-advice"] },
    !opposite && (advice || text) && face("quincy", mood),
    h("div.cb-bubble", words),
  );
}

// While a count is being said, the pegs stay where they were before it.
function pegging(page, state, saying) {
  const { lanes: now, target, skunkLines } = state.position;
  const earlier = ([back, front], lane) => ({ ...now[lane], back, front });
  const lanes = saying ? state.show.pegsBefore.map(earlier) : now;
  const hopMs = pauseFor(state, "hop");
  return [
    h("div.table-sign", scoreSign(lanes)),
    h("div.table-board", board({ lanes, target, skunkLines, vertical: !page.narrow, hopMs })),
  ];
}

const review = (page, state) =>
  h(
    "div.table-review",
    button("Back to the table", () => page.send({ type: "close-review" }), {
      icon: "left",
      autofocus: true,
    }),
    page.embed(state.review),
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
