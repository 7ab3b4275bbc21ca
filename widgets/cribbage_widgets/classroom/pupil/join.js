// Joining a class, or coming back to it with a personal code.

import {
  button,
  choice,
  errorBox,
  field,
  formOf,
  h,
  local,
  speech,
  toggle,
} from "../../kit/index.js";
import { named } from "../parts.js";

const WAYS = [
  { value: "join", label: "No, I am new" },
  { value: "resume", label: "Yes" },
];
const CODE = { required: true, autocapitalize: "characters", spellcheck: "false", maxlength: 20 };

export function joinForm(page, onJoined) {
  const form = local(page, { way: "join", remember: false, error: null });
  const choose = (way) => form.set({ way, error: null });

  async function submit(fields) {
    const { way, remember } = form;
    const { ok, error } = await page.send({ type: way, remember, ...fields }, { quiet: true });
    if (ok) onJoined(way);
    form.set({ error });
  }

  const otherClass = ([name, group]) =>
    h(
      "div.cb-panel.cb-stack",
      h(
        "p",
        "This link is for another class. You are signed in to ",
        h("b", named(group)),
        " as ",
        h("b", named(name)),
        ". If you join below, you will need your personal code to go back.",
      ),
      button("Stay in my class", () => page.send({ type: "stay" })),
    );

  const invited = new URLSearchParams(location.search).get("class") ?? "";
  const classCode = { ...CODE, name: "class_code", value: invited, autofocus: !invited };
  const nickname = { name: "nickname", required: true, maxlength: 40, autofocus: !!invited };
  return ({ other }) =>
    h(
      "div.cb-felt.cb-door.pupil-door",
      other
        ? otherClass(other)
        : speech("Hello! The class code is on the board.", { mood: "happy" }),
      formOf(
        "form.cb-panel.cb-stack",
        submit,
        h("h1", "Join your class"),
        choice("Do you have a personal code?", WAYS, form.way, choose),
        field("Class code", { ...classCode, class: "pupil-typed-code" }),
        form.way === "join"
          ? field("Nickname", nickname, { note: "One that your teacher will know you by." })
          : field(
              "Personal code",
              { ...CODE, name: "personal_code", class: "pupil-typed-code" },
              { note: "Forgotten it? Your teacher can look it up." },
            ),
        toggle("Remember me", form.remember, form.setter("remember"), {
          note: "Leave this off if other people use this device.",
        }),
        errorBox(form.error),
        button("Join", null, { primary: true, type: "submit" }),
      ),
    );
}
