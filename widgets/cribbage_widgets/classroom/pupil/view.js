// A pupil's page: the join form, then the assignments, and any live activity in their place.

import { button, dialog, errorBox, h, local, speech } from "../../kit/index.js";
import { stayConnected } from "../../together/reconnect.js";
import { KIND_NAMES, code, named, prompt, standing } from "../parts.js";
import { myGames } from "./games.js";
import { joinForm } from "./join.js";
import { liveActivity } from "./live.js";

// A secret that outlasts a reload and nothing else. See sign_ins.py, and page.js, which drops it.
function tabName() {
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    return (sessionStorage.cribbageTab ??= fresh);
  } catch {
    return fresh; // storage is turned off
  }
}

export default function view(page) {
  stayConnected(page, () => page.state?.at_table);
  let greeted = false;
  const shown = local(page, { code: null }); // "welcome" just after joining, or "asked"
  const showCode = shown.setter("code");
  const newForm = () => joinForm(page, (way) => way === "join" && showCode("welcome"));
  let [join, live] = [newForm(), liveActivity(page)];
  const open = (assignment) => page.send({ type: "open", assignment });

  page.onSnapshot(async ({ pupil }, previous) => {
    if (previous) return;
    if (pupil) page.address.add({ class: pupil.class_code });
    const hello = { type: "hello", tab: tabName() };
    while (!greeted && !page.signal.aborted) {
      const { ok, error } = await page.send(hello, { queue: true });
      if (error) return;
      greeted = ok;
    }
    page.redraw();
  });

  // The browser may keep this page, to show again on Back.
  addEventListener("pagehide", () => (page.root.style.display = "none"));

  page.onSnapshot((state, previous) => {
    if (!previous?.pupil) return;
    if (!state.pupil) {
      // Nothing that one pupil chose, such as Remember me, is left for the next.
      [join, live] = [newForm(), liveActivity(page)];
      return showCode(null);
    }
    if (state.live && state.live.stage !== previous.live?.stage) page.announce(prompt(state.live));
    const [game] = state.games;
    if (game && game.id !== previous.games[0]?.id) {
      page.announce(`Round ${game.round}, table ${game.board}: ${game.against}.`);
    }
    if (!state.live && previous.live) page.announce("The activity has ended.");
    const known = new Set(previous.assignments.map(({ id }) => id));
    for (const { id, title } of state.assignments) {
      if (!known.has(id)) page.announce(`New assignment: ${title}`);
    }
  });

  function bar({ pupil, live: running }) {
    const hand = () => page.send({ type: "hand", up: !pupil.hand_up });
    return h(
      "div.pupil-bar",
      page.inner && !running
        ? button("Assignments", () => open(null), { small: true, quiet: true, icon: "left" })
        : h("b.pupil-clipped", named(pupil.class_name)),
      button(pupil.hand_up ? "Hand is up" : "I need help", hand, {
        key: "hand",
        small: true,
        primary: pupil.hand_up,
      }),
      button(h("span.pupil-clipped", named(pupil.name)), () => showCode("asked"), {
        key: "me",
        small: true,
        icon: "lock",
        "aria-label": `${pupil.name}: personal code and sign out`,
      }),
    );
  }

  function assignment({ id, kind, title, result }) {
    const verb = !result ? "Start" : result.finished ? "Look again" : "Carry on";
    return h(
      "li.cb-panel.class-spread",
      { key: id },
      h("div", h("p.cb-eyebrow", KIND_NAMES[kind]), h("h2", named(title))),
      result && standing(result, title),
      button(verb, () => open(id), {
        primary: !result?.finished,
        "aria-label": `${verb}: ${title}`,
      }),
    );
  }

  function home({ pupil, assignments, trouble, games }) {
    const waiting = assignments.filter(({ result }) => !result?.finished);
    const finished = assignments.filter(({ result }) => result?.finished);
    const words = waiting.length || games.some(({ result }) => !result)
      ? "Here is what your teacher has set."
      : `${finished.length ? "All done!" : "You are in."} Anything new will appear here by itself.`;
    return h(
      "div.cb-page.pupil-home",
      h("h1", "Hello, ", named(pupil.name)),
      speech(words, { mood: waiting.length ? "calm" : "happy" }),
      trouble && errorBox(trouble),
      myGames(page, games),
      assignments.length > 0 &&
        h(
          "ul.class-list",
          { "aria-label": "Assignments" },
          [...waiting, ...finished].map(assignment),
        ),
    );
  }

  function codeDialog({ pupil }) {
    const close = () => showCode(null);
    const signOut = async () => (await page.send({ type: "sign-out" })).ok && close();
    const actions =
      shown.code === "welcome"
        ? button("I have written it down", close, { primary: true })
        : [button("Sign out", signOut), button("Done", close, { primary: true })];
    return dialog(
      { title: "Your personal code", onclose: close, actions },
      h("p.pupil-big-code", code(pupil.code)),
      h(
        "p",
        "With the class code ",
        code(pupil.class_code),
        ", it brings your work back next time, on any device. Keep it to yourself.",
      ),
    );
  }

  return (state) => {
    if (!state.pupil) return h("div.pupil", greeted && join(state));
    return h(
      "div.pupil",
      bar(state),
      state.live ? live(state.live) : page.inner ? h("div.pupil-work", page.inner) : home(state),
      shown.code && codeDialog(state),
    );
  };
}
