// Example hands for any score.

import { button, capital, h, handRow } from "../kit/index.js";

const written = (number) => Math.round(number).toLocaleString("en");

function rarity({ score, counts }) {
  const hands = counts[score];
  if (!hands) return `No hand scores ${score}.`;
  const all = counts.reduce((sum, count) => sum + count);
  return `${written(hands)} hands score ${score}: one in ${written(all / hands)}.`;
}

export default function view(page) {
  const show = (score) => page.send({ type: "show", score }, { queue: true });
  page.onSnapshot((state, previous) => previous && page.announce(rarity(state)));

  const example = ([hand, starter, { spoken }], place) =>
    h(
      "figure.cb-stack",
      handRow(`Example ${place + 1}`, hand, { starter }),
      h("figcaption", capital(spoken), "."),
    );

  return (state) => {
    const key = (hands, score) =>
      button(`${score}`, () => show(score), {
        small: true,
        primary: score === state.score,
        "aria-pressed": score === state.score,
        class: !hands && "gallery-impossible",
      });
    return h(
      "section.gallery.cb-felt.cb-stack",
      { "aria-label": "Example hands" },
      h("div.gallery-scores", { role: "group", "aria-label": "Score" }, state.counts.map(key)),
      h("p.gallery-rarity", rarity(state)),
      h("div.cb-grid", state.examples.map(example)),
      state.examples.length > 1 &&
        h(
          "div.cb-row",
          button("More examples", () => show(state.score)),
        ),
    );
  };
}
