// The Learn page: the map or the open lesson, with its keys, its focus and its announcements.

import { dialog, h } from "../kit/index.js";
import { answering } from "./answers.js";
import { mapView } from "./map.js";
import { inline, plain } from "./prose.js";
import { lessonView } from "./step.js";

// Where the keyboard should be when a step comes up, best first.
const FOCUS = [
  ".lesson-felt button.cb-card:not(.cb-dimmed)",
  ".lesson .cb-pad-submit",
  ".lesson-options button",
  "[data-focus]",
];

const placeOf = ({ lesson }) => lesson && `${lesson.id} ${lesson.step} ${lesson.frame}`;

export default function view(page) {
  const answers = answering(page);
  let words = null;
  let drawn = {};

  async function showWords() {
    words = (await page.ask({ type: "words" })).reply;
    page.redraw();
  }

  function next() {
    const { map, lesson, following } = page.state;
    const id = map ? map.next : lesson.stage === "end" && following?.id;
    if (id) page.send({ type: "open", lesson: id }, { once: true });
    else if (lesson?.stage === "end" && !page.state.only) page.send({ type: "map" });
    else if (["example", "solved"].includes(lesson?.stage)) {
      page.send({ type: "next" }, { once: true });
    }
  }

  page.keys({
    n: next,
    w: showWords,
    h: () => page.state.lesson?.may_hint && page.send({ type: "hint" }),
  });

  page.onSnapshot((state, previous) => {
    const { lesson } = state;
    const moved = !previous || placeOf(state) !== placeOf(previous);
    if (lesson) announce(page, lesson, moved ? {} : previous.lesson);
    if (moved || lesson?.stage !== previous.lesson?.stage) moveFocus(page, !previous);
    if (previous) bringIntoView(page, moved);
  });

  return (state) => {
    const [place, reply] = [placeOf(state), state.lesson?.feedback?.number];
    const sameStep = place === drawn.place;
    if (!sameStep || reply !== drawn.reply) answers.clear({ sameStep });
    drawn = { place, reply };
    const closeWords = () => ((words = null), page.redraw());
    return [
      state.map ? mapView(page, state.map, showWords) : lessonView(page, state, answers, showWords),
      words && glossary(words, closeWords),
    ];
  };
}

function announce(page, lesson, before) {
  const { feedback } = lesson;
  if (lesson.stage === "end") return page.announce("Lesson complete.");
  if (lesson.text !== before.text) page.announce(plain(lesson.text));
  if (lesson.hint !== before.hint) page.announce(plain(lesson.hint));
  if (feedback && feedback.number !== before.feedback?.number) {
    page.announce(plain(`${feedback.opening} ${feedback.text} ${lesson.after ?? ""}`).trim());
  }
}

function moveFocus(page, first) {
  // In a notebook, a widget that has not been touched leaves the focus with the cells.
  const ours = page.root.contains(document.activeElement);
  if (!ours && !(page.inApp && (first || document.activeElement === document.body))) return;
  if (page.inner) return;
  const target = FOCUS.map((selector) => page.root.querySelector(selector)).find(Boolean);
  (target ?? page.root).focus({ preventScroll: true });
}

// On a small screen a long step can run past the bottom.
function bringIntoView(page, moved) {
  if (moved && page.inApp) return scrollTo({ top: 0 });
  const selector = moved ? ".lesson-heading, .map-welcome" : ".lesson-controls";
  page.root.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

const glossary = (words, onclose) =>
  dialog(
    { title: "Cribbage words", onclose },
    h(
      "dl.lesson-glossary",
      words.map(([word, meaning]) => h("div", h("dt", word), h("dd", inline(meaning)))),
    ),
  );
