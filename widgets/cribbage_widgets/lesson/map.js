// The course as a cribbage board: four streets, with a hole for each lesson.

import { button, counted, h, icon, listOf, notice, speech } from "../kit/index.js";

const ORDINALS = ["First", "Second", "Third", "Fourth"];

export function mapView(page, { streets, next, problems }, showWords) {
  const open = (id) => () => page.send({ type: "open", lesson: id }, { once: true });
  const on_board = streets.filter((street) => street.on_board);
  const course = on_board.flatMap((street) => street.lessons);
  const stop = (lesson) => drawStop(lesson, course.indexOf(lesson) + 1, next, open(lesson.id));
  const street = ({ name, about, lessons }, index) =>
    h(
      "section.map-street",
      h("header", h("p", `${ORDINALS[index]} street`), h("h2", name), h("small", about)),
      h("ol", lessons.map(stop), index === on_board.length - 1 && gameHole(course)),
    );
  const tiles = (lessons) => lessons.map((lesson) => tile(lesson, open(lesson.id)));
  const aside = ({ name, about, lessons }) =>
    h(
      "section.map-aside",
      h("h2", name),
      h("p.cb-muted", about),
      listOf("ul.cb-grid", tiles(lessons)),
    );
  const upcoming = streets.flatMap(({ lessons }) => lessons).find(({ id }) => id === next);
  return h(
    "div.map.cb-page",
    h("h1.cb-hidden", "Learn cribbage"),
    welcome(course, upcoming, open(next), showWords),
    h("div.map-board", on_board.map(street)),
    streets.filter(({ on_board }) => !on_board).map(aside),
    problems.map((problem) => notice("warn", h("b", "A lesson could not be read. "), problem)),
  );
}

function welcome(course, upcoming, start, showWords) {
  const finished = course.filter((lesson) => lesson.finished).length;
  const fresh = course.every((lesson) => !lesson.done) && upcoming === course[0];
  let words = `You have finished ${finished} of ${course.length} lessons. `;
  if (fresh)
    words =
      "Hello, I’m Quincy. I’ll teach you cribbage, even if you have never held a card. This map is a cribbage board, and its four rows are called streets.";
  else if (finished < course.length) words += `Next is “${upcoming.title}”.`;
  else words = "You have pegged out: every lesson on the board is done. Well played!";
  const label = fresh ? "Start" : "Continue";
  return h(
    "div.map-welcome",
    speech(words, { mood: fresh || finished === course.length ? "happy" : "calm" }),
    h(
      "div.cb-row",
      upcoming && button(label, start, { primary: true, shortcut: "N", "data-focus": true }),
      button("Words", showWords, { quiet: true, shortcut: "W" }),
    ),
  );
}

function standing({ finished, done, steps }) {
  if (finished) return "finished";
  return done ? `${done} of ${counted(steps, "step")}` : "";
}

function drawStop(lesson, number, next, onclick) {
  const props = {
    type: "button",
    onclick,
    title: lesson.summary,
    "aria-label": [`${number}. ${lesson.title}`, standing(lesson)].filter(Boolean).join(", "),
    "aria-current": lesson.id === next ? "step" : null,
    class: lesson.finished && "map-pegged",
    style: { "--part": `${lesson.done / lesson.steps}turn` },
  };
  const hole = h("span.map-hole", lesson.finished ? icon("check") : number);
  return h("li", h("button.map-stop", props, hole, h("span.map-title", lesson.title)));
}

function gameHole(course) {
  const won = course.every((lesson) => lesson.finished);
  const hole = h("span.map-hole", { class: won && "map-won" }, won && icon("star"));
  return h("li.map-finish", { "aria-hidden": true }, hole);
}

const tile = (lesson, onclick) =>
  h(
    "button.map-tile.cb-panel",
    { type: "button", onclick },
    h("b", lesson.title, lesson.finished && icon("check")),
    h("span.cb-muted", lesson.summary),
    standing(lesson) && h("small.cb-eyebrow", standing(lesson)),
  );
