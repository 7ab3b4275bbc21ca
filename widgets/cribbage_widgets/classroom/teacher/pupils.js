// The Pupils tab: the class list, adding a roster, and slips with the personal codes.

import { button, dataTable, dialog, h, toggle, uploadButton } from "../../kit/index.js";
import { code, counted, named } from "../parts.js";
import { joinLine } from "./invitation.js";
import { lastSeen } from "./one-pupil.js";

function rosterDialog(desk) {
  const form = { names: "" };
  const setNames = desk.setter(form, "names");

  async function read({ base64 }) {
    const { ok, reply } = await desk.ask({ type: "read_roster", base64 });
    if (ok) setNames(reply.join("\n"));
  }

  async function add(listed) {
    const { ok, reply } = await desk.finish({ type: "add_pupils", names: form.names });
    const others = reply < listed ? ` The other ${listed - reply} were already in the class.` : "";
    if (ok) desk.page.toast(`Added ${counted(reply, "pupil")}.${others}`);
  }

  return () => {
    const listed = form.names.split("\n").filter((line) => line.trim()).length;
    const actions = [
      button("Cancel", desk.close),
      button(`Add ${counted(listed, "pupil")}`, () => add(listed), {
        key: "add",
        primary: true,
        disabled: !listed,
      }),
    ];
    return dialog(
      { title: "Add pupils", onclose: desk.close, actions },
      h(
        "p",
        "Only names are read from a file. Each pupil gets a personal code to join with, which you can print.",
      ),
      uploadButton("Choose a CSV file", read, { accept: ".csv,.tsv,.txt,text/csv" }),
      desk.error(),
      h(
        "div.cb-field",
        h(
          "label",
          h("span", "Nicknames, one on each line"),
          h("textarea", {
            rows: 8,
            value: form.names,
            oninput: ({ target }) => setNames(target.value),
          }),
        ),
      ),
    );
  };
}

const slip = (pupil, join) =>
  h(
    "li",
    h("b", named(pupil.name)),
    h("p", joinLine(join), "."),
    h("p", "Personal code ", code(pupil.code)),
  );

export function pupilsTab(desk) {
  const shown = { codes: false };

  const row = (pupil) => [
    h(
      "button.teach-link",
      { type: "button", onclick: () => desk.go({ pupil: pupil.id }) },
      named(pupil.name),
    ),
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
        button("Add pupils", () => desk.show(rosterDialog), { primary: true }),
      ),
      h(
        "div.cb-grid.teach-switches",
        toggle(
          "New pupils may join",
          joining,
          (allowed) => desk.send({ type: "allow_joining", allowed }),
          { note: "When this is off, only personal codes get in." },
        ),
        toggle("Show personal codes", shown.codes, desk.setter(shown, "codes"), {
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
