// One step of a lesson: Quincy's words, the felt, and what to do next.

import {
  analysisLink,
  button,
  face,
  focusIfScrolling,
  h,
  icon,
  linkButton,
  listOf,
  notice,
  speech,
} from "../kit/index.js";
import { drawScene } from "../table/scene.js";
import { inline, prose } from "./prose.js";

const TONES = { right: "good", wrong: "warn", shown: "info" };
const scrolls = { hook: focusIfScrolling };
const MOODS = { right: "happy", wrong: "thinking" };

export function lessonView(page, state, answers, showWords) {
  const { lesson } = state;
  const act = (type) => () => page.send({ type }, { once: true });
  const bodies = { end: ending, table: atTheTable };
  const body = bodies[lesson.stage] ?? onTheFelt;
  return h(
    "div.lesson",
    { "data-stage": lesson.stage, "data-step": lesson.step },
    heading(state, act, showWords),
    body({ page, state, lesson, answers, act }),
  );
}

function heading({ lesson, only }, act, showWords) {
  const { step, steps, done } = lesson;
  const hole = (_, index) => h("i", { class: [index < done && "done", index === step && "here"] });
  const progress = {
    role: "progressbar",
    "aria-label": "Steps",
    "aria-valuemax": steps,
    "aria-valuenow": step,
    "aria-valuetext": step < steps ? `Step ${step + 1} of ${steps}` : "Finished",
  };
  return h(
    "div.lesson-heading",
    !only && button("Map", act("map"), { quiet: true, small: true, icon: "left" }),
    h("h1", lesson.title),
    h("div.lesson-holes", progress, Array.from({ length: steps }, hole)),
    button("Words", showWords, { quiet: true, small: true, shortcut: "W" }),
  );
}

const nextButton = (act) =>
  button("Next", act("next"), { primary: true, shortcut: "N", "data-focus": true });

const backButton = ({ step, frame }, act) =>
  step + frame > 0 && button("Back", act("back"), { quiet: true, small: true, icon: "undo" });

function onTheFelt({ page, state, lesson, answers, act }) {
  const { stage, scene, feedback, hint } = lesson;
  const asking = stage === "question";
  const tapping = answers.cards(scene);
  const quiet = { quiet: true, small: true };
  const aids = [
    backButton(lesson, act),
    lesson.may_hint && button("Hint", act("hint"), { ...quiet, icon: "hint", shortcut: "H" }),
    lesson.may_reveal && button("Show me", act("reveal"), quiet),
    asking && lesson.step < lesson.done && button("Skip", act("next"), quiet),
    !state.only && analysisLink(page, lesson.position, "Analyse"),
  ];
  return h(
    "div.lesson-body",
    h("div.lesson-speech", scrolls, speech(prose(lesson.text), { mood: MOODS[feedback?.tone] })),
    h("div.lesson-felt", drawScene(scene, { press: tapping, upright: !page.narrow })),
    h(
      "div.lesson-notes",
      scrolls,
      hint && h("p.lesson-hint", icon("hint"), h("span", inline(hint))),
      feedback && reply(feedback),
      lesson.after && h("div.lesson-after.cb-bubble", prose(lesson.after)),
    ),
    h(
      "div.lesson-controls",
      asking && answers.controls(),
      h("div.lesson-aids", aids, !asking && nextButton(act)),
    ),
  );
}

const reply = ({ tone, opening, text, number }) =>
  h(
    "div.lesson-feedback",
    { key: number, "data-tone": tone },
    notice(TONES[tone], opening && h("strong", opening, " "), inline(text)),
  );

function atTheTable({ page, lesson, act }) {
  const over = lesson.step < lesson.done;
  const onward = over
    ? button("Continue", act("next"), { primary: true, small: true })
    : button("Move on", act("next"), { small: true });
  return h(
    "div.lesson-game",
    h("div.lesson-banner", h("div", scrolls, prose(lesson.text)), backButton(lesson, act), onward),
    h("div.lesson-table", page.inner),
  );
}

function ending({ page, state, lesson, act }) {
  const [{ following }, { recap }] = [state, lesson];
  const open = () => page.send({ type: "open", lesson: following.id }, { once: true });
  const first = { primary: true, shortcut: "N", "data-focus": true };
  const onward = following
    ? button(`Next: ${following.title}`, open, first)
    : !state.only && button("Back to the map", act("map"), first);
  const linked = lesson.drill && page.inApp && !state.only;
  const practice = linked && linkButton("Practise", page.link("train", { drill: lesson.drill }));
  const ticked = (line) => [icon("check"), h("span", inline(line))];
  return h(
    "div.lesson-end.cb-felt",
    h(
      "div.cb-panel.cb-stack",
      face("quincy", "happy"),
      h("h2", "Lesson complete"),
      recap.length > 0 && h("p.cb-eyebrow", "To remember"),
      listOf("ul", recap.map(ticked)),
      h("div.lesson-buttons", onward, button("Take it again", act("restart")), practice),
    ),
  );
}
