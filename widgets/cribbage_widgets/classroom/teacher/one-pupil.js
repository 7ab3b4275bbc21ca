// One pupil: their work, their skills, their mistakes and their personal code.

import {
  barChart,
  button,
  counted,
  dataTable,
  dateText,
  dialog,
  field,
  h,
  listOf,
  local,
} from "../../kit/index.js";
import { code, named, small, standing } from "../parts.js";
import { A_COUNT, AN_ESTIMATE } from "./skills.js";

const SIGNED_OUT =
  " keeps all their work, but is signed out everywhere and needs the new code to get back in.";
const GONE = " and all their work are deleted. This cannot be undone.";

export function lastSeen({ here, seen }) {
  if (here) return "Here now";
  if (seen == null) return "Not joined yet";
  return `Last here ${dateText(seen)}`;
}

const renameDialog = (pupil) => (desk) => () =>
  desk.formDialog(
    "Rename",
    "Rename",
    ({ name }) => ({ type: "rename-pupil", pupil: pupil.id, name }),
    field("Nickname", { name: "name", value: pupil.name, required: true, autofocus: true }),
  );

function report({ work, skills, mistakes, live: [liveRight, answered] }) {
  const section = (title, shown, content, note) =>
    shown && h("section.cb-stack", h("h3", title), note && h("small.cb-muted", note), content);
  const bar = ([label, [right, tries]]) => ({
    label,
    value: right / tries,
    text: `${right} of ${tries}`,
  });
  const slips = mistakes.map(({ label, times }) => `${label}: ${counted(times, "time")}`);
  return [
    section(
      "Assignments",
      work.length > 0,
      dataTable({
        caption: "Assignments",
        columns: ["Assignment", "Result"],
        rows: work.map(([title, result]) => [named(title), standing(result, title)]),
      }),
    ),
    section("Commonest mistakes, all time", slips.length > 0, listOf("ul", slips), AN_ESTIMATE),
    section(
      "Skills, all time",
      skills.length > 0,
      barChart({ label: "Share right, by skill", max: 1, bars: skills.map(bar) }),
      A_COUNT,
    ),
    answered > 0 && h("p", `Live activities: ${liveRight} of ${answered} right.`),
  ];
}

export function pupilDialog(desk) {
  // Whose code is uncovered; the screen may be on the projector.
  const shown = local(desk.page, { code: null });

  function close() {
    shown.code = null;
    desk.go({});
  }

  return ({ pupil: whole }) => {
    const { pupil } = whole;
    const about = (type) => ({ type, pupil: pupil.id });
    const name = named(pupil.name);
    const newCode = () =>
      desk.confirm("Give a new code?", [name, SIGNED_OUT], "Change the code", about("change-code"));
    const remove = () =>
      desk.confirm("Remove this pupil?", [name, GONE], "Remove the pupil", about("remove-pupil"));
    const actions = [
      whole.hand_up && button("Lower their hand", () => desk.send(about("lower-hand"))),
      button("Done", close, { primary: true }),
    ];
    return dialog(
      { title: pupil.name, wide: true, onclose: close, actions },
      h(
        "div.class-spread",
        h("p.cb-muted", lastSeen(pupil)),
        shown.code === pupil.id
          ? h("p", "Personal code ", code(pupil.code))
          : small("Show the code", () => shown.set({ code: pupil.id })),
        small("New code", newCode),
        small("Rename", () => desk.show(renameDialog(pupil))),
        small("Remove", remove, { danger: true }),
      ),
      report(whole),
    );
  };
}
