// The controls that a question is answered with, and what has been picked or typed so far.

import { button, h, local, numberPad, toggled } from "../kit/index.js";

export function answering(page) {
  const given = local(page, { picked: [], typed: "" });
  const entry = () => page.state.lesson?.entry;
  const send = (answer) => page.send({ type: "answer", answer }, { once: true });
  const type = given.setter("typed");
  const pick = (code) => given.set({ picked: toggled(given.picked, code, entry().size ?? 99) });
  const ready = ({ length } = given.picked) => length > 0 && length === (entry().size ?? length);

  function submit() {
    if (ready()) send(given.picked);
    else page.toast(entry().size > 1 ? `Pick ${entry().size} cards first.` : "Pick a card first.");
  }

  page.keys({ Escape: () => given.set({ picked: [] }) });

  const forms = {
    number: ({ label }) => numberPad({ value: given.typed, onchange: type, onsubmit: send, label }),
    options: ({ options }) =>
      h(
        "div.lesson-options",
        { role: "group", "aria-label": "Answers" },
        options.map((option) => button(option, () => send(option))),
      ),
    card: ({ none }) =>
      h(
        "div.lesson-buttons",
        h("span.cb-muted", "Tap a card to play it."),
        none && button(none, () => send([]), { shortcut: "G" }),
      ),
    cards: ({ label, none }) =>
      h(
        "div.lesson-buttons",
        button(label, submit, { primary: true, shortcut: "C", "aria-disabled": !ready() }),
        none && button(none, () => send([]), { shortcut: "A" }),
      ),
  };

  return {
    controls: () => forms[entry().type](entry()),
    /** After a reply, cards that were picked out of a hand stay picked, to be put right. */
    clear({ sameStep }) {
      given.typed = "";
      if (!sameStep || entry()?.size || entry()?.none) given.picked = [];
    },
    /** The options for each card that can be tapped, or null if the answer is not cards. */
    cards({ lifted }) {
      const { type: kind, dimmed = [] } = entry() ?? {};
      if (kind === "card") {
        return (code) => ({ onclick: () => send([code]), dimmed: dimmed.includes(code) });
      }
      if (kind !== "cards") return null;
      return (code) => ({
        onclick: () => pick(code),
        picked: given.picked.includes(code),
        marked: lifted.includes(code),
        lifted: false,
      });
    },
  };
}
