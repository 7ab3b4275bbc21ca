// A match between two of Quincy's levels, drawn as it is played.

import {
  button,
  capital,
  choice,
  counted,
  h,
  lineChart,
  local,
  meter,
  percent,
  select,
} from "../kit/index.js";
import { control, stats, titled } from "./parts.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { MatchSnapshot, MatchStanding } from "../types.js" */

/** @type {(state: MatchSnapshot, standing: MatchStanding) => string} */
function verdict({ first, second, played }, { interval: [low, high] }) {
  if (low <= 0.5 && 0.5 <= high) return `After ${played} games, this could still be luck.`;
  return `After ${played} games, ${capital(low > 0.5 ? first : second)} is ahead by more than luck is likely to explain.`;
}

/** @type {(state: MatchSnapshot, standing: MatchStanding) => unknown} */
function answer(state, standing) {
  const { first, second, games, played } = state;
  const { seed, wins, interval, rates } = standing;
  const label = `${capital(first)}’s share of the games so far`;
  const axes = { yMin: 0, yMax: 1, baseline: 0.5, formatY: percent, formatX: String };
  const call = `cb.match("${first}", "${second}", games=${played}, seed=${seed})`;
  return [
    stats(
      [wins.join("–"), `${capital(first)} against ${capital(second)}`],
      [percent(wins[0] / played), `won by ${capital(first)}`],
      [interval.map((end) => percent(end)).join("–"), "95% interval"],
    ),
    titled(label, lineChart({ label, points: rates, xLabel: "Games played", ...axes })),
    // Judged at every step, luck would pass for skill far more often than one time in twenty.
    played === games && h("p", h("b", verdict(state, standing))),
    h("small.cb-muted", "In a notebook, ", h("code", call), " plays the same games."),
  ];
}

/** @param {PageView} page */
export default function view(page) {
  /** A press of Play starts a run, which ends as soon as it is no longer the one here. */
  const now = local(page, { run: /** @type {?object} */ (null) });
  /** @type {() => MatchSnapshot} */
  const latest = () => /** @type {any} */ (page.state);
  const isOver = () => latest().played === latest().games;
  const stop = () => now.set({ run: null });

  /** @param {Record<string, string>} changes */
  const begin = (changes) => page.send({ type: "change", changes }, { queue: true });

  async function play() {
    const run = {};
    now.set({ run });
    let ok = !isOver() || (await begin({})).ok;
    while (ok && now.run === run && !isOver()) {
      ({ ok } = await page.send({ type: "play-on" }, { queue: true }));
    }
    if (now.run === run) stop();
    const { standing } = latest();
    if (standing && isOver()) page.announce(verdict(latest(), standing));
  }

  /** @type {(name: string) => (value: string | number) => void} */
  const changer = (name) => (value) => {
    stop();
    begin({ [name]: `${value}` });
  };

  /** @param {MatchSnapshot} state */
  return (state) => {
    const { first, second, games, played, standing } = state;
    const levels = state.levels.map((level) => [level, capital(level)]);
    const start = played === games ? "Play another" : played ? "Play on" : "Play the match";
    const question = [
      h(
        "div.cb-stack",
        h(
          "div.ask-sides",
          select("First player", levels, first, changer("first")),
          select("Second player", levels, second, changer("second")),
        ),
        choice("Games", state.lengths, games, changer("games")),
      ),
      h(
        "div.cb-stack",
        button(now.run ? "Stop" : start, now.run ? stop : play, { primary: true, key: "play" }),
        meter(played / games, "Games played"),
        h("p", `${played.toLocaleString("en")} of ${counted(games, "game")} played`),
      ),
    ];
    return control("Your own match", question, standing && answer(state, standing));
  };
}
