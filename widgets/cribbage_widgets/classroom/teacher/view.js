// The teacher's page: the bar of classes and tabs, and whichever tab is open.

import { button, counted, field, formOf, h, notice, select, tabs } from "../../kit/index.js";
import { small } from "../parts.js";
import { assignmentDialog, assignmentsTab } from "./assignments.js";
import { Desk } from "./desk.js";
import { gamesTab } from "./games.js";
import { pupilDialog } from "./one-pupil.js";
import { projectorTab } from "./projector.js";
import { pupilsTab } from "./pupils.js";
import { roomTab } from "./room.js";
import { settingsDialog } from "./settings.js";
import { skillsTab } from "./skills.js";
import { worksheetsTab } from "./worksheets.js";

const TABS = {
  class: ["Class", roomTab],
  projector: ["Projector", projectorTab],
  games: ["Games", gamesTab],
  assignments: ["Assignments", assignmentsTab],
  skills: ["Skills", skillsTab],
  pupils: ["Pupils", pupilsTab],
  worksheets: ["Worksheets", worksheetsTab],
};

export default function view(page) {
  const desk = new Desk(page);
  const drawings = Object.fromEntries(Object.entries(TABS).map(([id, [, tab]]) => [id, tab(desk)]));
  const onePupil = pupilDialog(desk);

  page.onSnapshot(({ place, room }, previous) => {
    if (place && !previous) page.address.add({ class: place.class_code, tab: place.tab });
    const already = new Set(previous?.room?.filter((p) => p.stuck).map((p) => p.id));
    for (const { id, name, stuck } of room ?? []) {
      if (stuck && !already.has(id)) page.announce(`${name} may need help. ${stuck}.`);
    }
  });

  function bar({ classes, place, here }) {
    const sections = Object.entries(TABS).map(([value, [label]]) => ({ value, label }));
    const settings = { quiet: true, icon: "menu", "aria-label": "Class settings" };
    return h(
      "div.teach-bar",
      select("Class", classes, place.class_code, (code) => desk.go({ class_code: code })),
      button(null, () => desk.show(settingsDialog), { ...settings, title: "Class settings" }),
      tabs("Sections", sections, place.tab, (tab) => desk.go({ tab, board: "", tournament: "" })),
      h("p.teach-here", counted(here, "pupil"), " here"),
    );
  }

  function banners({ place, running, guessing, faults }) {
    if (place?.tab === "projector") return null;
    const offer = (kind, words, ...buttons) =>
      notice(kind, h("div.class-spread", h("span", words), buttons));
    return h(
      "div.teach-banners",
      faults.map((fault) => notice("bad", fault)),
      running &&
        offer(
          "info",
          `“${running}” is on every pupil's screen.`,
          small("Go to it", () => desk.go({ tab: "projector" })),
          small("End it", () => desk.send({ type: "end-activity" })),
        ),
      guessing &&
        offer(
          "warn",
          "Someone has tried too many wrong codes, and has to wait.",
          small("Let them try again", () => desk.send({ type: "forgive-guesses" })),
        ),
    );
  }

  const firstClass = () =>
    formOf(
      "form.cb-panel.cb-stack.teach-first",
      ({ name }) => desk.send({ type: "create-class", name }),
      h("h1", "Start a class"),
      field("Name of the class", { name: "name", required: true, autofocus: true }),
      button("Create the class", null, { primary: true, type: "submit" }),
    );

  return (state) => {
    if (state.locked) return h("div.cb-page", h("h1", "This page is the teacher's"));
    if (!state.place) return h("div.teach", banners(state), firstClass());
    return h(
      "div.teach",
      bar(state),
      banners(state),
      h("div", { key: state.place.tab }, drawings[state.place.tab](state)),
      desk.dialog(state) ||
        (state.pupil && onePupil(state)) ||
        (state.assignment && assignmentDialog(desk, state.assignment)),
    );
  };
}
