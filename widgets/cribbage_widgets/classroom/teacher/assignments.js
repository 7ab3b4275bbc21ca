// The Assignments tab, and the results of one assignment.

import { button, dataTable, dialog, h, meter, tag } from "../../kit/index.js";
import { KIND_NAMES, named, standing } from "../parts.js";
import { assignDialog } from "./assign.js";

export function assignmentsTab(desk) {
  function row({ id, kind, title, open, begun, finished, median }, enrolled) {
    const about = (verb) => ({
      key: verb === "Results" ? verb : "state",
      "aria-label": `${verb}: ${title}`,
    });
    const verb = open ? "Close" : "Reopen";
    return h(
      "li.cb-panel.class-spread.teach-assignment",
      { key: id },
      h(
        "div",
        h("p.cb-eyebrow", KIND_NAMES[kind], " ", !open && tag("Closed")),
        h("h2", named(title)),
      ),
      h(
        "div.class-standing",
        meter(finished / (enrolled || 1), title),
        h("small.cb-muted", `${finished} of ${enrolled} finished, ${begun - finished} under way`),
        median && h("small.cb-muted", median),
      ),
      button("Results", () => desk.go({ assignment: id }), about("Results")),
      button(
        verb,
        () => desk.send({ type: "open-assignment", assignment: id, open: !open }),
        about(verb),
      ),
    );
  }

  return ({ assignments, enrolled }) =>
    h(
      "div.cb-page",
      h(
        "div.class-spread",
        h("h1", "Assignments"),
        desk.exportButton("Results CSV", "assignments"),
        desk.exportButton("Live answers CSV", "live-answers"),
        button("Set an assignment", () => desk.show(assignDialog), { primary: true }),
      ),
      assignments.length
        ? h(
            "ul.class-list",
            assignments.map((each) => row(each, enrolled)),
          )
        : h(
            "p.cb-lead",
            "Set a lesson, a drill set, puzzles or a duplicate game. It appears on every pupil's page at once, and stays until you close it.",
          ),
    );
}

export function assignmentDialog(desk, { summary: { id, kind, title, median }, rows, waiting }) {
  const close = () => desk.go({});
  const remove = () =>
    desk.confirm(
      "Delete this assignment?",
      [
        named(title),
        " and its results leave the lists and the export. To keep them, close it instead.",
      ],
      "Delete the assignment",
      { type: "remove-assignment", assignment: id },
    );
  return dialog(
    {
      title,
      wide: true,
      onclose: close,
      actions: [
        button("Delete", remove, { danger: true }),
        button("Show the class, without names", () => desk.go({ tab: "projector", board: id })),
        button("Done", close, { primary: true }),
      ],
    },
    h(
      "p.cb-muted",
      KIND_NAMES[kind],
      ". ",
      median && `${median}. `,
      rows.length ? "Those who have finished come first, best at the top." : "Nobody has begun.",
    ),
    rows.length > 0 &&
      dataTable({
        caption: "Results",
        columns: ["Pupil", "Result"],
        rows: rows.map(([[pupil, name], done]) => [desk.link(name, { pupil }), standing(done, name)]),
      }),
    rows.length > 0 &&
      waiting.length > 0 &&
      h(
        "p.cb-muted",
        "Not begun: ",
        waiting.map((name, at) => [at > 0 && ", ", named(name)]),
      ),
  );
}
