// The Class tab: who is here, who is stuck, and how the open assignments are going.

import { button, h, icon, listOf, meter } from "../../kit/index.js";
import { named, panel, standing } from "../parts.js";
import { assignDialog } from "./assign.js";
import { invitation, networkAdvice } from "./invitation.js";

const FIRST_STEPS = Object.entries({
  "Put the Projector tab on the board.":
    "Pupils scan the code or type the address, and choose a nickname.",
  "Start a live activity there.":
    "Everyone answers, you show the chart, then you reveal the exact answer.",
  "Set an assignment.": "This page then shows how each pupil is getting on, and who is stuck.",
});

export function roomTab(desk) {
  function tile({ id, name, stuck, doing, result }, { running }) {
    const idle = running ? "In the live activity" : "No assignment open";
    return h(
      "li",
      { key: id },
      h(
        "button.teach-tile",
        { type: "button", class: stuck && "teach-stuck", onclick: () => desk.go({ pupil: id }) },
        h("b", named(name)),
        stuck && h("span.teach-trouble", icon("warning"), stuck),
        h("small.cb-muted", running || !doing ? idle : named(doing)),
        result && h("small", { "aria-hidden": !result.finished }, standing(result, name)),
      ),
    );
  }

  function pupils(state) {
    const here = state.room.filter((pupil) => pupil.here);
    const away = state.room.filter((pupil) => !pupil.here);
    const [stuck, working] = [true, false].map((is) => here.filter((p) => !!p.stuck === is));
    const group = (title, members) =>
      members.length > 0 &&
      h(
        "section.cb-stack",
        { key: title, "aria-label": title },
        h("h2", `${title} (${members.length})`),
        h(
          "ul.teach-tiles",
          members.map((pupil) => tile(pupil, state)),
        ),
      );
    const absent = ({ id, name }) =>
      button(named(name), () => desk.go({ pupil: id }), { key: id, small: true, quiet: true });
    return [
      !here.length && firstSteps(),
      group("May need help", stuck),
      group(stuck.length ? "Also here" : "Here", working),
      away.length > 0 &&
        h(
          "details.teach-away",
          h("summary", `Not here (${away.length})`),
          h("div.cb-row", away.map(absent)),
        ),
    ];
  }

  const step = ([what, how]) => [h("b", `${what} `), how];
  const firstSteps = () =>
    panel(
      h("h2", "Nobody is here yet"),
      listOf("ol.teach-steps", FIRST_STEPS.map(step)),
      h(
        "div.cb-row",
        button("Open the projector", () => desk.go({ tab: "projector" }), { primary: true }),
      ),
    );

  function work({ assignments, enrolled }) {
    const row = ({ id, title, finished }) =>
      h(
        "li.class-standing",
        { key: id },
        desk.link(title, { assignment: id }),
        meter(finished / (enrolled || 1), title),
        h("small.cb-muted", `${finished} of ${enrolled} finished`),
      );
    return panel(
      h("h2", "Open assignments"),
      assignments.length ? h("ul.class-list", assignments.map(row)) : h("p.cb-muted", "None yet."),
      button("Set an assignment", () => desk.show(assignDialog)),
    );
  }

  return (state) =>
    h(
      "div.cb-page.teach-room",
      h("h1.cb-hidden", state.name),
      h("div.cb-stack.teach-pupils", pupils(state)),
      h(
        "div.cb-stack",
        panel({ "aria-label": "How to join" }, invitation(state), networkAdvice(state.join)),
        work(state),
      ),
    );
}
