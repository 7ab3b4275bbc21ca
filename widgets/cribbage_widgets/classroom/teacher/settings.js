// Renaming this class, starting another, and deleting this one.

import { button, counted, dialog, field, formOf } from "../../kit/index.js";
import { named } from "../parts.js";

export function settingsDialog(desk) {
  const naming = (type, label, value, verb) =>
    formOf(
      "form.teach-naming",
      ({ name }) => desk.finish({ type, name }),
      field(label, { name: "name", value, required: true, maxlength: 40 }),
      button(verb, null, { type: "submit" }),
    );

  return ({ name, enrolled }) => {
    const remove = () =>
      desk.confirm(
        "Delete this class?",
        [
          named(name),
          `, its ${counted(enrolled, "pupil")} and all their work are deleted from this computer. This cannot be undone.`,
        ],
        "Delete the class",
        { type: "delete-class" },
      );
    return dialog(
      {
        title: "Class settings",
        onclose: desk.close,
        actions: button("Delete this class", remove, { danger: true }),
      },
      naming("rename-class", "Name of this class", name, "Rename"),
      naming("create-class", "Name of a new class", "", "Create"),
      desk.error(),
    );
  };
}
