// A live activity on a pupil's screen.

import { countLines, toggled } from "../../counting/index.js";
import {
  button,
  card,
  cardRow,
  chips,
  counted,
  h,
  handWithStarter,
  notice,
  numberKeys,
  numberPad,
} from "../../kit/index.js";
import { NINETEEN, histogram, meanScore, prompt, sum } from "../parts.js";

export function liveActivity(page) {
  let [shown, typed, picked] = [null, "", []];
  const live = () => page.state.live;
  const send = (action) => page.send({ ...action, activity: live().id });

  const takesNumber = ({ kind, stage }) =>
    kind === "count" ? stage !== "revealed" : kind === "experiment" && stage === "asking";
  function type(text) {
    typed = text;
    page.redraw();
  }
  async function sendNumber(total) {
    if ((await send({ type: "answer", total })).ok) type("");
  }
  page.keys(numberKeys(() => (live() && takesNumber(live()) ? typed : null), type, sendNumber));

  const pad = (label) =>
    numberPad({ value: typed, onchange: type, onsubmit: sendNumber, label, submitLabel: "Send" });

  function pick(code) {
    picked = toggled(picked, code).slice(-2);
    page.redraw();
  }

  function counting({ question, solution }) {
    const hand = handWithStarter(question.cards, question.starter);
    if (!solution) return [hand, pad("Your count")];
    const lines = countLines({ ...solution.count, empty: "Nothing scores." });
    return [hand, h("div.cb-panel", lines)];
  }

  function discarding({ question, solution }) {
    const best = solution?.right[0].split(" ");
    const look = (code) =>
      solution
        ? { marked: best.includes(code) }
        : { picked: picked.includes(code), onclick: () => pick(code) };
    const ready = picked.length === 2;
    const sendPair = () => ready && send({ type: "answer", cards: picked });
    return [
      cardRow(
        { label: "Your hand" },
        question.cards.map((code) => card(code, look(code))),
      ),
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
      handWithStarter(last?.[0].cards ?? Array(4).fill(null), last?.[0].starter),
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
    if (activity.id !== shown) {
      shown = activity.id;
      typed = "";
      picked = (activity.kind === "discard" && activity.answer?.split(" ")) || [];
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
