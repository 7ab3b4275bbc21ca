// A friend's cards: the invitation, the table, and then the two games side by side.

import { button, errorBox, formOf, h, labelled, linkButton, local, speech } from "../kit/index.js";
import { friendsLink } from "../table/send.js";
import { dealsCompared, totalsCompared } from "./comparison.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { TwoGames, FriendsSnapshot } from "../types.js" */

/** @param {PageView} page */
export default function view(page) {
  const known = local(page, {
    asked: /** @type {?string} */ (null),
    comparison: /** @type {?TwoGames} */ (null),
    error: /** @type {?string} */ (null),
  });

  page.onSnapshot(async (/** @type {FriendsSnapshot} */ { own_game: game }) => {
    if (page.inner || game === known.asked) return;
    Object.assign(known, { asked: game, comparison: null });
    if (!game) return;
    const { reply } = await page.ask({ type: "comparison" });
    known.set({ comparison: reply });
    page.announce(reply?.verdict);
  });

  /** @param {object} typed */
  async function open(typed) {
    const { error } = await page.send({ type: "open", ...typed }, { quiet: true, once: true });
    known.set({ error });
  }

  /** @param {?string} trouble */
  const askForLink = (trouble) => [
    speech(
      "Finish a game against me, and you can send its cards to a friend. They play the same deals, and I set the two games side by side.",
    ),
    formOf(
      "form.cb-panel.cb-stack",
      open,
      labelled(
        "A link that a friend has sent you",
        h("textarea", { name: "link", rows: 3, required: true }),
        null,
      ),
      errorBox(known.error ?? trouble),
      h(
        "div.cb-row",
        button("Open it", null, { primary: true, type: "submit" }),
        page.canLeave && linkButton("Play a game to send", page.link("play")),
      ),
    ),
  ];

  /** @param {string} about */
  const invitation = (about) => [
    speech(
      "A friend has played these cards against me. Now you get the same deals, with no hints. Then I will show you where your choices differed.",
      { mood: "happy" },
    ),
    h(
      "div.cb-panel.cb-stack",
      h("h2", about),
      h(
        "div.cb-row",
        button("Play the same cards", () => page.send({ type: "play" }, { once: true }), {
          primary: true,
          autofocus: true,
        }),
      ),
    ),
  ];

  /** @type {(state: FriendsSnapshot, comparison: TwoGames) => unknown} */
  const result = ({ reply, own_game: game }, comparison) => [
    speech(comparison.verdict),
    h(
      "div.cb-grid",
      totalsCompared(comparison),
      h(
        "section.cb-panel.cb-stack",
        h("h2", "Send your game back"),
        friendsLink(page, reply ?? ""),
        page.canLeave &&
          h(
            "div.cb-row",
            linkButton("Review your game", page.link("review", { game: game ?? "" }), {
              small: true,
            }),
          ),
      ),
    ),
    dealsCompared(comparison),
  ];

  /** @param {FriendsSnapshot} state */
  function content(state) {
    if (!state.about) return askForLink(state.trouble);
    if (!state.own_game) return invitation(state.about);
    return known.comparison
      ? result(state, known.comparison)
      : h("p", { role: "status" }, "Comparing the two games…");
  }

  return (/** @type {FriendsSnapshot} */ state) => {
    if (!page.inner) return h("div.cb-page.friend", h("h1", "A friend’s cards"), content(state));
    const compare = button("Compare the games", () => page.send({ type: "compare" }), {
      small: true,
      primary: true,
    });
    return h(
      "div.friend-playing",
      h("div.table-bar", h("p", h("strong", "A friend’s cards.")), state.own_game && compare),
      page.inner,
    );
  };
}
