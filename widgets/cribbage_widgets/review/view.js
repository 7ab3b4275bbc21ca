// The review page: one open game, one being entered, or the lists and studies of all of them.

import { h, tabs } from "../kit/index.js";
import { entryScreen } from "./entry.js";
import { fairnessPanel } from "./fairness.js";
import { gameScreen } from "./game.js";
import { gamesPanel } from "./games.js";
import { leaksPanel } from "./leaks.js";

const TABS = [
  { value: "games", label: "Games" },
  { value: "leaks", label: "Leaks" },
  { value: "fairness", label: "Are the cards fair?" },
];

export default function view(page) {
  const screens = { game: gameScreen(page), entry: entryScreen(page) };
  const panels = {
    games: gamesPanel(page),
    leaks: (state) => leaksPanel(page, state),
    fairness: (state) => fairnessPanel(page, state),
  };

  page.onSnapshot((state, previous) => {
    // Games are examined a few at a time, so that the page answers while it works.
    if (state.waiting) page.later(50, () => page.state.waiting && catchUp());
    if (previous && screens[state.screen] !== screens[previous.screen]) {
      page.root.querySelector("h1").scrollIntoView({ block: "nearest" });
    }
  });
  const catchUp = () => page.send({ type: "catch-up" });

  const chooseTab = (tab) => page.send({ type: "tab", tab }, { queue: true });
  return (state) =>
    screens[state.screen]
      ? screens[state.screen](state)
      : h(
          "div.cb-page.review",
          { key: "lists" },
          h("h1", { tabindex: -1, "data-focus": true }, "Review"),
          tabs("Review", TABS, state.screen, chooseTab),
          panels[state.screen](state),
        );
}
