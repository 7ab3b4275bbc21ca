// The Learn page: the map or the open lesson, with its keys, its focus and its announcements.

import { dialog, local, termsOf } from "../kit/index.js";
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
  const shown = local(page, { words: null });
  let drawn = {};
  const showWords = async () => shown.set({ words: (await page.ask({ type: "words" })).reply });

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
    return [
      state.map ? mapView(page, state.map, showWords) : lessonView(page, state, answers, showWords),
      shown.words && glossary(shown.words, () => shown.set({ words: null })),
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

function glossary(words, onclose) {
  const terms = words.map(([word, meaning]) => [word, inline(meaning)]);
  return dialog({ title: "Cribbage words", onclose }, termsOf("dl.lesson-glossary", terms));
}
