// The front of the Puzzles page: the hand of the day, the solver's level, and the themes.

import { analysisLink, button, card, counted, h, notice, stat } from "../kit/index.js";
import { mark } from "../trainer/bar.js";
import { dayText } from "./calendar.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { Home, PuzzlesSnapshot, Theme } from "../types.js" */

const GROUPS = { discard: "In the discard", play: "In the play" };
/** @type {Record<string, string[]>} */
const KINDS = {
  discard: ["5H 5C KD", "Six cards, and the obvious two are not the ones."],
  card: ["4S 7H 9C", "One card does clearly better in the play."],
  ending: ["AD 2S JH", "The last holes, where the score changes everything."],
};

/**
 * @param {PuzzlesSnapshot} state
 * @param {Home} home
 * @param {PageView} page
 */
export function homeScreen(state, home, page) {
  /** @param {?string} theme */
  const start = (theme) => () => page.send({ type: "start", theme });
  const words = state.notice;
  return h(
    "div.cb-page.puzzles-home",
    h("h1", "Puzzles"),
    words && notice("info", h("div.cb-row", words.words, analysisLink(page, words.position))),
    h("div.puzzles-top", today(state, home, page), level(state, home, start)),
    h(
      "div.trainer-tiles",
      { role: "group", "aria-label": "Kinds of puzzle" },
      home.themes.filter(({ group }) => group === "kind").map((it) => tile(it, start(it.key))),
    ),
    h(
      "details.cb-panel.trainer-skills",
      h("summary", "Choose a theme"),
      Object.entries(GROUPS).map(([group, heading]) => {
        const themes = home.themes.filter((theme) => theme.group === group);
        const buttons = themes.map(({ key, label }) => button(label, start(key), { small: true }));
        return h("div.cb-stack", h("h2.cb-eyebrow", heading), h("div.cb-row", buttons));
      }),
    ),
  );
}

/** @type {(state: PuzzlesSnapshot, home: Home, page: PageView) => unknown} */
function today({ date }, { today: { cards, dealer, week, streak } }, page) {
  const played = week.at(-1)?.[1] !== null;
  /** @param {[string, ?boolean]} result */
  function day([when, right]) {
    const how = right === null ? "not played" : right ? "solved" : "missed";
    return h(
      "li",
      h(
        "span",
        { role: "img", "aria-label": `${dayText(when)}: ${how}` },
        mark(right, when === date),
      ),
      h("small", { "aria-hidden": true }, dayText(when, { weekday: "narrow" })),
    );
  }
  const running = streak.days ? `${counted(streak.days, "day")} in a row` : "Start a streak";
  const open = () => page.send({ type: "hand-of-the-day" });
  return h(
    "section.puzzles-today.cb-felt",
    h("div", h("h2", "Hand of the day"), h("p.cb-muted", dayText(date))),
    h("div.puzzles-cards", ...cards.map((code) => card(code))),
    h(
      "div.puzzles-foot",
      h(
        "div",
        h("ol.puzzles-week", { "aria-label": "The last seven days" }, week.map(day)),
        h(
          "p",
          h("b", running),
          streak.longest > streak.days && `. Your best is ${streak.longest}.`,
        ),
      ),
      h(
        "div.puzzles-open",
        button(played ? "See your answer" : "Solve it", open, { primary: !played }),
        h("small", played ? "A new one at midnight" : `It is ${dealer ? "your" : "their"} crib`),
      ),
    ),
  );
}

/** @type {(state: PuzzlesSnapshot, home: Home, start: (theme: ?string) => unknown) => unknown} */
function level(state, { due, tried, solved }, start) {
  return h(
    "section.cb-panel.puzzles-level",
    h("div.puzzles-foot", h("h2", `Level ${state.level.number}`), steps(state)),
    h(
      "p.cb-muted",
      "In each puzzle one move is clearly best, and a natural one is wrong. They get harder as you solve them, and what you miss comes round again.",
    ),
    tried > 0 && stat(`${solved} of ${tried}`, "solved at the first try"),
    h(
      "div.cb-row",
      button(tried ? "Next puzzle" : "Start", start(null), { primary: true }),
      due > 0 && button(`Second look (${due})`, start("missed")),
    ),
  );
}

/** @param {PuzzlesSnapshot} state How far the solver has come through their level. */
export function steps({ level: { number, steps: taken }, steps_a_level: length }) {
  const label = `Step ${taken + 1} of ${length} at level ${number}`;
  const holes = Array.from({ length }, (_, place) =>
    h("span.puzzles-step", { class: place <= taken && "puzzles-taken" }),
  );
  return h("span.puzzles-steps", { role: "img", "aria-label": label }, holes);
}

/** @type {(theme: Theme, onclick: unknown) => unknown} */
function tile({ key, label, puzzles, tried, solved }, onclick) {
  const [cards, words] = KINDS[key];
  const record = tried ? `. You solved ${solved} of ${tried}.` : "";
  return h(
    "button.trainer-tile",
    { key, type: "button", onclick },
    h("span.trainer-fan", { "aria-hidden": true }, ...cards.split(" ").map((code) => card(code))),
    h(
      "span.trainer-tile-words",
      h("b", label),
      h("span", words),
      h("span", counted(puzzles, "puzzle"), record),
    ),
  );
}
