// The menu, and which of its dialogs is open.

import { button, dialog, h, icon, local } from "../kit/index.js";
import { newGame, settings } from "./choices.js";
import { SEND, sendDialog } from "./send.js";
import { rules, scores, statistics } from "./sheets.js";

const DIALOGS = { menu, scores, settings, statistics, rules, "new-game": newGame };
const QUESTIONS = {
  menu: "waiting",
  send: "link",
  statistics: "statistics",
  settings: "choices",
  rules: "choices",
  "new-game": "choices",
};

/** `onchange` is called when a dialog opens or closes, as the game waits meanwhile. */
export function tableMenu(page, onchange, own = {}) {
  const dialogs = { ...DIALOGS, send: sendDialog(page), ...own };
  let [name, opener] = [null, null];
  const session = local(page, {
    /** What Python said about this dialog, and what has been chosen in it so far. */
    data: null,
    draft: null,
    error: null,
    async open(next) {
      const question = !own[next] && QUESTIONS[next];
      const { ok, reply } = question ? await page.ask({ type: question }) : { ok: true };
      if (!ok) return;
      if (!name) opener = document.activeElement;
      name = next;
      session.set({ data: reply, draft: null, error: null });
      onchange();
    },
    close() {
      name = null;
      page.redraw();
      // Back to the game, so that the next key plays it.
      const inGame = opener?.isConnected && opener.closest(".table-hand, .table-actions, .cb-pad");
      const onward = ".cb-pad-submit, .table-middle button:enabled, .table-hand [data-focus]";
      (inGame ? opener : page.root.querySelector(onward))?.focus();
      onchange();
    },
    async changeSettings(changes) {
      Object.assign(session.data.settings, changes);
      page.redraw();
      await page.send({ type: "change-settings", changes }, { queue: true });
      const { ok, reply } = await page.ask({ type: "choices" });
      if (ok && name === "settings") session.set({ data: reply });
    },
    async start(choices) {
      const options = { once: true, queue: true, quiet: true };
      const { ok, error } = await page.send({ type: "new-game", choices }, options);
      if (ok) session.close();
      else if (error) session.set({ error });
    },
    async resume(id) {
      await page.send({ type: "resume", id }, { once: true, queue: true });
      session.close();
    },
    isOpen: () => name !== null,
    draw: (state) => name && dialogs[name](session, state),
  });
  return session;
}

function menu({ data, open, close, resume }, { fixed, position, can_send }) {
  const item = (label, name) => button([label, icon("right")], () => open(name), { key: name });
  const waiting = ({ id, standing, about }) =>
    button([h("span", standing, h("small.cb-muted", about)), icon("right")], () => resume(id), {
      key: id,
    });
  return dialog(
    { title: "Menu", onclose: close },
    h(
      "div.table-menu",
      !fixed && !position && item("New game", "new-game"),
      can_send && item(SEND, "send"),
      item("Settings", "settings"),
      !fixed && item("Statistics", "statistics"),
      item("Rules", "rules"),
    ),
    !fixed &&
      data.length > 0 &&
      h(
        "section.table-menu",
        h("h3", "Other games in progress"),
        data.map(waiting),
        h("small.cb-muted", "Choose one to carry on with it. The game on the table is kept."),
      ),
  );
}
