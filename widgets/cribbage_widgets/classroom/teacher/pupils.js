// The Pupils tab: the class list, adding a roster, and slips with the personal codes.

import { button, dataTable, h, local, toggle } from "../../kit/index.js";
import { code, named } from "../parts.js";
import { addPupilsDialog } from "./add-pupils.js";
import { joinLine } from "./invitation.js";
import { lastSeen } from "./one-pupil.js";

const slip = (pupil, join) =>
  h(
    "li",
    h("b", named(pupil.name)),
    h("p", joinLine(join), "."),
    h("p", "Personal code ", code(pupil.code)),
  );

export function pupilsTab(desk) {
  const shown = local(desk.page, { codes: false });

  const row = (pupil) => [
    desk.link(pupil.name, { pupil: pupil.id }),
    shown.codes ? code(pupil.code) : h("span.cb-muted", "Hidden"),
    lastSeen(pupil),
  ];

  return ({ pupils, join, joining }) => [
    h(
      "div.cb-page.teach-screen-only",
      h(
        "div.class-spread",
        h("h1", "Pupils"),
        button("Print code slips", () => print(), { icon: "print", disabled: !pupils.length }),
        button("Add pupils", () => desk.show(addPupilsDialog), { primary: true }),
      ),
      h(
        "div.cb-grid.teach-switches",
        toggle(
          "New pupils may join",
          joining,
          (allowed) => desk.send({ type: "allow-joining", allowed }),
          { note: "When this is off, only personal codes get in." },
        ),
        toggle("Show personal codes", shown.codes, shown.setter("codes"), {
          note: "Not while this screen is on the projector.",
        }),
      ),
      pupils.length
        ? h(
            "div.cb-panel",
            dataTable({
              caption: "Pupils",
              columns: ["Nickname", "Personal code", "Seen"],
              rows: pupils.map(row),
            }),
          )
        : h("p.cb-lead", "Pupils appear here as they join. A class list is optional."),
    ),
    h(
      "ul.teach-slips",
      pupils.map((pupil) => slip(pupil, join)),
    ),
  ];
}
