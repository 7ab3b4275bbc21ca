// The discard explorer: a question on the felt, and every answer to it as a bar.

import { button, chips, download, h } from "../kit/index.js";
import { detail } from "./detail.js";
import { inWords, percent, points } from "./format.js";
import { optionChart } from "./options.js";
import { questionForm } from "./question.js";

function verdict({ options: [best, ...rest] }) {
  const measure = (option) => option.win ?? option.net;
  const ties = rest.filter((option) => measure(best) - measure(option) < 1e-6).length;
  const next = rest[ties];
  const tied = ties ? ` ${ties} other ${ties > 1 ? "discards are" : "discard is"} as good.` : "";
  if (best.win == null) {
    const margin = next ? `, ${points(best.net - next.net)} more than the next best` : "";
    return `It nets ${points(best.net)} points on average${margin}.${tied}`;
  }
  const cost = Math.max(...rest.map((option) => option.net)) - best.net;
  const trade = cost > 0.005 ? `, though it gives up ${points(cost)} points on average` : "";
  return `It wins the game ${percent(best.win)} of the time${trade}.${tied}`;
}

export default function view(page) {
  const form = questionForm(page);
  // Places in the list of options, and what the grid of starters shows.
  const shown = { opened: null, compared: null, measure: "hand" };
  const show = (changes) => {
    Object.assign(shown, changes);
    page.redraw();
  };
  const changed = (state, previous) =>
    JSON.stringify(state.question) !== JSON.stringify(previous.question);

  page.onSnapshot((state, previous) => {
    if (!previous || !changed(state, previous)) return;
    show({ opened: null, compared: null });
    page.setQuery(Object.fromEntries(Object.entries(state.question).map(blankToNull)));
    page.announce(`Lay away ${inWords(state.options[0].discard)}. ${verdict(state)}`);
  });

  async function saveTable() {
    const { ok, reply } = await page.ask({ type: "csv" });
    if (ok) download(`discards-${page.state.question.hand}.csv`, reply, "text/csv");
  }

  return (state) =>
    h(
      "div.explorer.cb-stack",
      form(state),
      h(
        "section.cb-panel.cb-stack",
        { "aria-label": "Every discard" },
        h(
          "p.explorer-verdict",
          h("strong", "Lay away ", chips(state.options[0].discard), ". "),
          verdict(state),
        ),
        h("p.cb-muted", state.situation, " Choose a row to open it."),
        optionChart(state, shown.opened, {
          onopen: (opened) => show({ opened, compared: null }),
          detail: () => detail(state, shown, show, page.narrow),
        }),
        h("p.explorer-notes.cb-muted", state.notes.join(" ")),
        h("div.cb-row", button("Download CSV", saveTable, { small: true, icon: "download" })),
      ),
    );
}

const blankToNull = ([name, value]) => [name, value || null];
