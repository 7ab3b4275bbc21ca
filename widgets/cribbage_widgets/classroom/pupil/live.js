// A live activity on a pupil's screen.

import { countLines } from "../../counting/index.js";
import {
  button,
  chips,
  counted,
  h,
  handRow,
  local,
  notice,
  numberPad,
  toggled,
} from "../../kit/index.js";
import { NINETEEN, histogram, meanScore, prompt, sum } from "../parts.js";

export function liveActivity(page) {
  const given = local(page, { id: null, typed: "", picked: [] });
  const send = (action) => page.send({ ...action, activity: page.state.live.id });
  const pick = (code) => given.set({ picked: toggled(given.picked, code, 2) });

  const onchange = given.setter("typed");
  async function sendNumber(total) {
    if ((await send({ type: "answer", total })).ok) onchange("");
  }
  const pad = (label) =>
    numberPad({ value: given.typed, onchange, onsubmit: sendNumber, label, submitLabel: "Send" });

  function counting({ question, solution }) {
    const hand = handRow("Hand", question.cards, { starter: question.starter });
    if (!solution) return [hand, pad("Your count")];
    const lines = countLines({ ...solution.count, empty: "Nothing scores." });
    return [hand, h("div.cb-panel", lines)];
  }

  function discarding({ question, solution }) {
    const { picked } = given;
    const best = solution?.right[0].split(" ");
    const look = (code) =>
      solution
        ? { marked: best.includes(code) }
        : { picked: picked.includes(code), onclick: () => pick(code) };
    const ready = picked.length === 2;
    const sendPair = () => ready && send({ type: "answer", cards: picked });
    return [
      handRow("Your hand", question.cards, { look }),
      solution
        ? h("p", "The best discard is ", chips(best), ".")
        : button("Send to crib", sendPair, { primary: true, "aria-disabled": !ready }),
    ];
  }

  function experimenting({ stage, batches, pooled, last_hand: last, solution }) {
    if (stage === "asking") return pad("Your prediction");
    const deal = (hands) =>
      button(hands === 1 ? "Deal a hand" : `Deal ${hands}`, () => send({ type: "deal", hands }), {
        primary: hands === 1,
      });
    return [
      handRow("Hand", last?.[0].cards ?? Array(4).fill(null), { starter: last?.[0].starter }),
      h("p.pupil-score", last ? `This hand scores ${last[1].total}.` : "Deal, and see."),
      h("div.cb-row", batches.map(deal)),
      h(
        "div.cb-panel.pupil-own-hands",
        h(
          "p",
          `You have dealt ${counted(sum(pooled), "hand")}. `,
          sum(pooled) > 0 && h("b", `Your average is ${meanScore(pooled).toFixed(2)}. `),
          "The whole class's are on the board.",
        ),
        sum(pooled) > 0 && histogram("Your hands, by score", pooled, solution?.hands),
      ),
    ];
  }

  const BODIES = { count: counting, discard: discarding, experiment: experimenting };
  return (activity) => {
    if (activity.id !== given.id) {
      const picked = (activity.kind === "discard" && activity.answer?.split(" ")) || [];
      Object.assign(given, { id: activity.id, typed: "", picked });
    }
    return h(
      "div.cb-felt.pupil-live",
      { key: activity.id },
      h("h1", prompt(activity)),
      BODIES[activity.kind](activity),
      h("div.pupil-verdict", { role: "status" }, verdict(activity)),
    );
  };
}

function verdict({ kind, stage, answer, right, remark }) {
  if (answer == null) {
    return stage === "revealed" && kind !== "experiment" && notice("info", "You gave no answer.");
  }
  const given = kind === "discard" ? chips(answer.split(" ")) : h("b", answer);
  const said = kind === "experiment" ? "You predicted " : "You answered ";
  if (remark)
    return notice(right ? "good" : "warn", said, given, right ? ": right! " : ". ", remark);
  const open = kind !== "experiment" || stage === "asking";
  const meaning = kind === "count" && answer === "19" && ` ${NINETEEN}`;
  return notice("info", said, given, ".", meaning, open && " You can still change your mind.");
}
