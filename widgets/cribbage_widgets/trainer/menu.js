// The menu of drills, and the form for a hand of the user's own.

import {
  button,
  card,
  errorBox,
  field,
  formOf,
  h,
  speech,
  tag,
  toggle,
} from "../kit/index.js";
import { roundBar } from "./bar.js";
import { settingsForm } from "./settings.js";

const DRILLS = [
  ["count", "5H 5C JD", "Say the total, or tap each combination."],
  ["catch", "7S 8D 8C", "He counts aloud and sometimes slips. Call muggins."],
  ["timed", "AH 4S KD", "Ten hands against the clock."],
  ["own", "2C 3H 4D", "Type any hand, and count it or have it counted."],
  ["peg", "4H 6S 5D", "A card is laid in the play. What does it peg?"],
  ["play", "3S 9H QC", "Choose a card, and see what the choice was worth."],
  ["discard", "6C 9D KH", "Six cards: which two go to the crib?"],
  ["review", "7H TC JS", "Skills that are due, and mistakes from your games."],
];

export function menuScreen(state, ui) {
  const { words, practise, titles, best, skills, unfinished } = state.menu;
  const due = ui.due ?? state.menu.due;
  const waiting = due.skills + due.from_games;
  const badges = {
    timed: best && tag(`Best ${best}`, "good"),
    review: waiting > 0 && tag(`${waiting} due`, "warn"),
  };
  const tile = ([drill, cards, about]) =>
    h(
      "button.trainer-tile",
      { key: drill, type: "button", onclick: () => ui.start(drill) },
      h("span.trainer-fan", { "aria-hidden": true }, ...cards.split(" ").map((code) => card(code))),
      h("span.trainer-tile-words", h("b", titles[drill] ?? "Your own hand"), h("span", about)),
      unfinished.includes(drill) ? tag("Carry on", "info") : badges[drill],
    );
  const practice =
    practise && button(practise.label, () => ui.start(null, practise.skill), { primary: true });
  return h(
    "div.trainer-menu.cb-page",
    h("div.trainer-head", h("h1", "Train"), speech([h("p", words), practice && h("p", practice)])),
    h("div.trainer-tiles", { role: "group", "aria-label": "Drills" }, DRILLS.map(tile)),
    h("section.cb-panel.trainer-settings", { "aria-label": "Options" }, settingsForm(state, ui)),
    h("details.cb-panel.trainer-skills", h("summary", "Practise one skill"), skillList(skills, ui)),
  );
}

function skillList(groups, ui) {
  const skill = ([key, label]) => button(label, () => ui.start(null, key), { small: true });
  const group = ([label, skills]) =>
    h("div.cb-stack", h("h2.cb-eyebrow", label), h("div.cb-row", skills.map(skill)));
  return groups.map(group);
}

export function ownScreen(state, ui) {
  const { own, page } = ui;
  async function send(tell) {
    const { cards, starter, crib } = own;
    const { error } = await page.send({ type: "own", cards, starter, crib, tell }, { quiet: true });
    own.set({ error });
  }
  const input = (name, placeholder) => ({
    value: own[name],
    placeholder,
    autocapitalize: "off",
    spellcheck: "false",
    oninput: (event) => (own[name] = event.target.value),
  });
  return h(
    "div.trainer-drill.cb-felt",
    roundBar(state, ui),
    h(
      "div.trainer-sheet",
      speech("Not sure about a hand? Type it any way you like. Suits are optional."),
      formOf(
        "form.cb-panel.cb-stack",
        () => send(true),
        field("Four cards", { ...input("cards", "4h 5c 6d 6s"), autofocus: true }),
        field("Starter", input("starter", "jack of clubs")),
        toggle("It is the crib", own.crib, (crib) => (own.crib = crib)),
        errorBox(own.error),
        h(
          "div.cb-row",
          button("Count it for me", null, { primary: true, type: "submit" }),
          button("Let me try first", () => send(false)),
        ),
      ),
    ),
  );
}
