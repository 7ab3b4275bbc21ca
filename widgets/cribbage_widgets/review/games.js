// The list of past games, and the dialog that adds a record.

import {
  button,
  counted,
  dateText,
  dialog,
  errorBox,
  h,
  icon,
  linkButton,
  local,
  speech,
  tag,
  uploadButton,
} from "../kit/index.js";

const EXAMPLE = `format = 1
players = ["You", "North"]
start = [112, 118]

[[deal]]
dealer = 1
dealt = ["4H 5C 6D 6S 9C KD", "2C 3D 7H 8S TC QH"]
laid_away = ["9C KD", "2C 3D"]
starter = "KS"
play = "4H 8S 6D 7H 6S TC 5C QH"
`;
const LONGEST_PASTE = 1_000_000;

export function gamesPanel(page) {
  const adding = local(page, { open: false, text: "", error: null });
  const begin = (text) => adding.set({ open: true, text, error: null });

  async function add(content) {
    const tooLarge = content.base64 === null || content.text?.length > LONGEST_PASTE;
    const { ok, error } = tooLarge
      ? { error: "That is far too large to be a game record." }
      : await page.send({ type: "add", ...content }, { quiet: true, queue: true });
    adding.set({ open: adding.open && !ok, error });
  }

  const example = button("Start from an example", () => begin(EXAMPLE), { small: true });
  const addDialog = () =>
    dialog(
      {
        title: "Add a record",
        wide: true,
        onclose: () => adding.set({ open: false }),
        actions: [
          uploadButton("Upload a file", ({ base64 }) => add({ base64 }), { accept: ".toml,.txt" }),
          button("Review it", () => add({ text: adding.text }), { primary: true }),
        ],
      },
      h("p", "Paste or type a record. It may stop at any card, and ? stands for one not known."),
      adding.error && errorBox(adding.error),
      h("textarea.review-record", {
        key: "record",
        "aria-label": "Game record",
        rows: 11,
        spellcheck: false,
        autofocus: true,
        value: adding.text,
        oninput: (event) => adding.set({ text: event.target.value }),
      }),
      !adding.text && h("div", { key: "example" }, example),
    );

  const row = (game) =>
    h(
      "li",
      { key: game.id },
      h(
        "button.review-row",
        { type: "button", onclick: () => page.send({ type: "open", id: game.id }) },
        h(
          "span.review-result",
          { class: game.won && "review-won", "aria-hidden": true },
          game.won === null ? "–" : game.won ? "W" : "L",
        ),
        h("span", h("strong", game.title), h("small.cb-muted", game.about)),
        h(
          "span.review-when.cb-muted",
          game.added && tag("Added"),
          game.date && !game.own && tag("Not counted"),
          game.date && h("small", dateText(game.date)),
        ),
        icon("right"),
      ),
    );

  const turn = (label, to, pages) =>
    button(label, () => page.send({ type: "page", page: to }), { disabled: to < 0 || to >= pages });

  return (state) => [
    h(
      "div.review-bar",
      state.total
        ? h("p.cb-muted", `${counted(state.total, "game")}. Choose one to see where it turned.`)
        : speech("Finish a game and it will be here. Or enter one from a real board, or try a sample."),
      h(
        "div.cb-row",
        !state.total && page.inApp && linkButton("Play", page.link("play"), { primary: true }),
        button(state.half_entered ? "Finish entering your game" : "Enter a game", () =>
          page.send({ type: "enter" }),
        ),
        button("Add a record", () => begin(""), { icon: "upload" }),
      ),
    ),
    state.total > 0 && h("ul.review-games", { "aria-label": "Past games" }, state.games.map(row)),
    state.pages > 1 &&
      h(
        "div.review-bar",
        { key: "pages" },
        turn("Newer", state.page - 1, state.pages),
        h("span.cb-muted", `Page ${state.page + 1} of ${state.pages.toLocaleString()}`),
        turn("Older", state.page + 1, state.pages),
      ),
    h("h2", "Samples"),
    h("ul.review-games", { key: "samples", "aria-label": "Samples" }, state.samples.map(row)),
    adding.open && addDialog(),
  ];
}
