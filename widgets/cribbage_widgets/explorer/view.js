// The discard explorer: a question on the felt, and every answer to it as a bar.

import { analysisLink, button, download, h, local } from "../kit/index.js";
import { advicePanel, spokenAdvice } from "./advice.js";
import { detail } from "./detail.js";
import { optionChart } from "./options.js";
import { questionForm } from "./question.js";

export default function view(page) {
  const form = questionForm(page);
  // Places in the list of options, and what the grid of starters shows.
  const shown = local(page, { opened: null, compared: null, measure: "hand" });
  const changed = (state, previous) =>
    JSON.stringify(state.question) !== JSON.stringify(previous.question);

  page.onSnapshot((state, previous) => {
    if (!previous || !changed(state, previous)) return;
    shown.set({ opened: null, compared: null });
    page.announce(spokenAdvice(state.advice));
  });

  async function saveTable() {
    const { ok, reply } = await page.ask({ type: "csv" });
    if (ok) download(`discards-${page.state.question.hand}.csv`, reply, "text/csv");
  }

  return (state) =>
    h(
      "div.explorer.cb-stack",
      form(state),
      advicePanel(state.advice),
      h(
        "section.cb-panel.cb-stack",
        { "aria-label": "Every discard" },
        h("p.cb-muted", state.situation, " ★ is Master’s choice. Choose a row to open it."),
        optionChart(state, shown.opened, {
          onopen: (opened) => shown.set({ opened, compared: null }),
          detail: () => detail(state, shown, page.narrow),
        }),
        h("p.explorer-notes.cb-muted", state.notes.join(" ")),
        h(
          "div.cb-row",
          button("Download CSV", saveTable, { small: true, icon: "download" }),
          analysisLink(page, state.position),
        ),
      ),
    );
}
