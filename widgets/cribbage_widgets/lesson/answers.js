// The controls that a question is answered with, and what has been picked or typed so far.

import { toggled } from "../counting/index.js";
import { button, h, numberKeys, numberPad } from "../kit/index.js";

export function answering(page) {
  let picked = [];
  let typed = "";
  const entry = () => page.state.lesson?.entry;
  const send = (answer) => page.send({ type: "answer", answer }, { once: true });
  const change = (work) => (value) => (work(value), page.redraw());
  const type = change((text) => (typed = text));
  const pick = change((code) => (picked = toggled(picked, code).slice(-(entry().size ?? 99))));
  const ready = () => picked.length > 0 && picked.length === (entry().size ?? picked.length);

  function submit() {
    if (entry()?.type !== "cards") return;
    if (ready()) send(picked);
    else page.toast(entry().size > 1 ? `Pick ${entry().size} cards first.` : "Pick a card first.");
  }

  page.keys({
    ...numberKeys(() => (entry()?.type === "number" ? typed : null), type, send),
    c: submit,
    g: () => entry()?.none === "Go" && send([]),
    a: () => entry()?.type === "cards" && entry().none && send([]),
    Escape: change(() => (picked = [])),
  });

  const forms = {
    number: ({ label }) => numberPad({ value: typed, onchange: type, onsubmit: send, label }),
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
      typed = "";
      if (!sameStep || entry()?.size || entry()?.none) picked = [];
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
        picked: picked.includes(code),
        marked: lifted.includes(code),
        lifted: false,
      });
    },
  };
}
