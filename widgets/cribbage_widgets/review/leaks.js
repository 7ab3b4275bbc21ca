// The kinds of mistake across games, ranked by cost.

import { button, counted, h, linkButton, percent } from "../kit/index.js";
import { study } from "./study.js";

const aGame = (points) => `${points.toFixed(points < 0.095 ? 2 : 1)} points a game`;

function finding({ leaks, games }) {
  const [worst, total] = [leaks[0], leaks.reduce((sum, leak) => sum + leak.points, 0)];
  if (!worst) return `I found no clear mistake in ${counted(games, "game")}. Well played!`;
  return (
    `Your biggest leak is ${worst.name}: ${aGame(worst.points)}. ` +
    `All told, clear mistakes cost you ${aGame(total)} over ${counted(games, "game")}.`
  );
}

export function leaksPanel(page, state) {
  const widest = Math.max(0.01, ...state.leaks.map((leak) => leak.points));
  const row = ({ kind, name, advice, times, points, win, worst: [id, at] }) =>
    h(
      "li.cb-panel.review-leak",
      { key: kind },
      h("h2", name),
      h("strong.cb-number", aGame(points)),
      h("span.cb-bar", h("span", { style: { width: `${(100 * points) / widest}%` } })),
      h(
        "p",
        advice,
        h(
          "small.cb-muted",
          counted(times, "time"),
          win !== null && ` · ${percent(win, 1)} winning chance a game`,
        ),
      ),
      h(
        "div.cb-row",
        button("See the worst", () => page.send({ type: "open", id, at }, { queue: true }), {
          small: true,
          "aria-label": `See the worst case of ${name}`,
        }),
        page.inApp &&
          linkButton(
            "Practise",
            page.link("train", kind === "miscount" ? { drill: "count" } : { skill: kind }),
            { small: true, "aria-label": `Practise: ${name}` },
          ),
      ),
    );
  const list = () => h("ol.review-leaks", { "aria-label": "Leaks" }, state.leaks.map(row));
  return study(page, state, () => finding(state), list);
}
