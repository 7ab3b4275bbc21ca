// The progress page: the next thing to do, then every skill, each opening onto its history.

import {
  button,
  counted,
  h,
  icon,
  lineChart,
  linkButton,
  local,
  percent,
  speech,
  stat,
  tag,
} from "../kit/index.js";
import { ratingPanel } from "../rating/panel.js";

const STATUS = {
  weak: ["Needs work", "warn"],
  solid: ["Solid", "good"],
  learning: ["Learning", "info"],
  new: ["Not tried", null],
};

export default function view(page) {
  // `opened` is the key of the skill whose history shows; undefined until one is chosen.
  const shown = local(page, { opened: undefined, gathered: null });
  const tips = new Map();
  const rating = ratingPanel(page, go);

  // Looking through a game takes a moment, so the page is drawn first and then asks.
  page.onSnapshot(async () => {
    for (let more = true; more && !page.inner;) {
      const { reply } = await page.ask({ type: "gather" }, { quiet: true });
      more = reply?.[0];
      shown.set({ gathered: reply?.[1] });
    }
  });

  function tipFor(key) {
    if (!tips.has(key)) {
      tips.set(key, "");
      page.ask({ type: "tip", skill: key }).then(({ reply }) => (tips.set(key, reply), page.redraw()));
    }
    return tips.get(key);
  }

  function go({ label, page: name, query }, options) {
    if (page.inApp) return linkButton(label, page.link(name, query), options);
    return button(label, () => page.send({ type: "open", page: name, query }), options);
  }

  function skillRow(skill, slowest, isOpen) {
    const { key, label, status, recent, accuracy, seconds } = skill;
    const toggle = () => shown.set({ opened: isOpen ? null : key });
    return h(
      "li",
      { key },
      h(
        "button.progress-skill",
        { type: "button", "aria-expanded": isOpen, onclick: toggle },
        h("span.progress-name", icon("right"), label),
        h("span.progress-status", tag(...STATUS[status])),
        bar("accuracy", accuracy, accuracy != null && recent.join(" of "), "right"),
        bar("speed", seconds / slowest, seconds != null && `${seconds.toFixed(1)} s`, "an answer"),
      ),
      isOpen && history(skill, tipFor(key), go),
    );
  }

  function group([label, skills], open) {
    const slowest = Math.max(1, ...skills.map((skill) => skill.seconds));
    const heads = [
      h("span.progress-accuracy", "Right answers"),
      h("span.progress-speed", "Usual time"),
    ];
    return h(
      "section.cb-panel.progress-group",
      { key: label },
      h("div.progress-heads", h("h2", label), skills.some((skill) => skill.tries) && heads),
      h("ul", ...skills.map((skill) => skillRow(skill, slowest, skill.key === open))),
    );
  }

  return (state) => {
    if (page.inner) {
      const close = () => page.send({ type: "close" });
      const back = button("Your progress", close, { quiet: true, icon: "left" });
      return h("div.progress-inner", back, page.inner);
    }
    const ideas = shown.gathered ?? state.next;
    const skills = state.groups.flatMap(([, each]) => each);
    const { opened: open = skills.find((s) => s.status === "weak")?.key } = shown;
    const actions = ideas.map((idea, place) => go(idea, { primary: place === 0 }));
    return h(
      "div.progress-page.cb-page",
      h("h1", "Your progress"),
      h(
        "section.cb-felt.progress-next",
        { "aria-label": "What to do next" },
        speech(ideas[0].words),
        h("div.cb-row", actions),
      ),
      rating(),
      h("div.cb-panel.progress-figures", ...state.figures.map(([value, label]) => stat(value, label))),
      state.groups.map((each) => group(each, open)),
      h(
        "p.cb-muted",
        `Each skill shows your last ${state.recent} tries at it, and their median time. `,
        "A wrong total is wrong for every skill in that hand. ",
        "“Needs work” is Quincy's estimate of which skill is the cause.",
      ),
    );
  };
}

const bar = (kind, share, text, unit) =>
  h(
    `span.progress-measure.progress-${kind}`,
    text && [
      h("span.cb-bar", h("span", { style: { width: percent(share) } })),
      h("span.cb-number", text, h("span.cb-hidden", ` ${unit}`)),
    ],
  );

function history({ key, label, tries, history: points }, tip, go) {
  const chart = (title, column, axes) => {
    const line = points.filter((point) => point[column] != null).map((p) => [p[0], p[column]]);
    if (line.length < 2) return null;
    const said = `${title}, ${label}: from ${axes.formatY(line[0][1])} to ${axes.formatY(line.at(-1)[1])}`;
    return h(
      "div",
      h("h3.cb-eyebrow", title),
      lineChart({ label: said, points: line, xLabel: "Tries", formatX: String, ...axes }),
    );
  };
  const charts = [
    chart("Right answers", 1, { yMin: 0, yMax: 1, formatY: (share) => percent(share) }),
    chart("Usual time", 2, { formatY: (seconds) => `${seconds} s` }),
  ].filter(Boolean);
  const few =
    tries > 0 && `${counted(tries, "try", "tries")} so far. A few more will make a chart.`;
  return h(
    "div.progress-history.cb-stack",
    charts.length ? h("div.cb-grid", charts) : few && h("p.cb-muted", few),
    h(
      "div.cb-row",
      h("p", tip),
      go({ label: "Practise this", page: "train", query: { skill: key } }, { small: true }),
    ),
  );
}
