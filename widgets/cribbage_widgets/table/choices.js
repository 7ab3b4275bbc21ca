// The dialogs in which the player chooses: Settings and New game.

import { button, choice, dialog, errorBox, h, notice, pegMark, toggle } from "../kit/index.js";

const COUNTING = [
  { value: "game", label: "The game", note: "Every hand is counted for you, line by line." },
  { value: "self", label: "I count", note: "You state the total of your hand and your crib." },
  { value: "club", label: "Club", note: "You call your points in the play too, under muggins." },
];
const SPEEDS = [
  { value: "wait", label: "Waits", note: "Quincy moves only when you press Next." },
  { value: "slow", label: "Slow" },
  { value: "normal", label: "Normal" },
  { value: "fast", label: "Fast" },
  { value: "instant", label: "Instant" },
];
const OPTION_NAMES = { muggins: "Muggins", skunks: "Skunks", club: "Club counting", scoring: "Tournament rules" };

export function settings({ data, close, changeSettings: change }, { fixed }) {
  const { settings: now, playing, next_game_only } = data;
  const set = (name) => (value) => change({ [name]: value });
  const speed = choice("Quincy’s speed", SPEEDS, now.speed, set("speed"));
  if (fixed) return dialog({ title: "Settings", onclose: close }, speed);
  const club = now.counting === "club";
  const tournament = now.scoring === "tournament" && now.best_of === 1;
  const skunksCount = tournament || now.best_of > 1;
  const later = next_game_only.map((option) => OPTION_NAMES[option]).join(" and ");
  return dialog(
    { title: "Settings", onclose: close, wide: true },
    h(
      "div.table-form",
      h(
        "div.cb-stack",
        data.has_levels && choice("Level", playing.levels, now.level, set("level")),
        choice("Who counts", COUNTING, now.counting, set("counting")),
        speed,
      ),
      h(
        "div.cb-stack",
        toggle("Muggins", now.muggins || club, set("muggins"), {
          note: "Points you miss go to your opponent.",
          disabled: club,
        }),
        toggle("Skunks", playing.sides === 2 && (now.skunks || skunksCount), set("skunks"), {
          note: skunkNote(now, playing),
          disabled: playing.sides > 2 || skunksCount,
        }),
        toggle("Tournament rules", tournament, (on) => set("scoring")(on ? "tournament" : "games"), {
          note: now.best_of > 1 ? "A match goes by games." : "2 game points a win, 3 a skunk, and strict counting.",
          disabled: now.best_of > 1,
        }),
        toggle("Coach", now.coach, set("coach"), { note: "Quincy offers a costly move back." }),
      ),
    ),
    h("div", { role: "status" }, later ? laterNotice(later) : h("small.cb-muted", when(data))),
  );
}

const laterNotice = (names) =>
  notice("warn", `${names}: from the next game, as it would change what this one has scored.`);

const when = ({ level_in_use }) =>
  "Changes apply at once." +
  (level_in_use ? " A game played at two levels is listed apart in the statistics." : "");

function skunkNote({ best_of: bestOf, scoring }, { sides }) {
  if (sides > 2) return "There are none with three players.";
  if (bestOf > 1) return "They always count in a match.";
  return scoring === "tournament" ? "They always count in a tournament." : "A heavy loss counts double.";
}

export function newGame(session) {
  const { data, close, error } = session;
  const { variant, target, level, best_of, seats } = data.settings;
  const draft = session.draft ?? { variant, target, level, best_of, seats };
  const change = (changes) => session.set({ draft: { ...draft, ...changes }, error: null });
  const same = (game) => game.variant === draft.variant && game.target === draft.target;
  const game = data.games.find(same) ?? data.playing;
  function chooseGame(title) {
    const { variant, target, seats: size } = data.games.find((other) => other.title === title);
    const seats = Array.from({ length: size }, (_, seat) => draft.seats[seat] ?? null);
    if (seats.every((name) => name === null)) seats[0] = "";
    change({ variant, target, seats });
  }
  const games = data.games.map(({ title, about }) => ({ value: title, label: title, note: about }));
  const lengths = data.match_lengths.map((value) => ({
    value,
    label: value > 1 ? `Best of ${value}` : "One game",
  }));
  const start = button("Start", () => session.start(draft), { primary: true });
  const warning = data.in_progress && h("small.table-loss", "The game in progress will be lost.");
  return dialog(
    { title: "New game", onclose: close, wide: true, actions: [warning, start] },
    error && errorBox(error),
    choice("Game", games, game.title, chooseGame),
    h(
      "div.table-form",
      seating(data, game, draft.seats, (seats) => change({ seats })),
      h(
        "div.cb-stack",
        data.has_levels &&
          draft.seats.includes(null) &&
          choice("Level", game.levels, draft.level, (level) => change({ level })),
        choice("Match", lengths, draft.best_of, (best_of) => change({ best_of })),
      ),
    ),
  );
}

function seating({ computers, longest_name }, game, seats, onchange) {
  const people = seats.filter((name) => name !== null).length;
  const first = seats.findIndex((name) => name !== null);
  const put = (seat, name) => onchange(seats.with(seat, name));
  function row(name, seat) {
    const computer = computers[seats.slice(0, seat).filter((other) => other === null).length];
    const kind = h(
      "select",
      {
        "aria-label": `Seat ${seat + 1}`,
        onchange: (event) => put(seat, event.target.value === "person" ? "" : null),
      },
      h("option", { value: "person", selected: name !== null }, "Person"),
      h(
        "option",
        { value: "computer", selected: name === null, disabled: people === 1 && name !== null },
        "Computer",
      ),
    );
    const input = h("input", {
      type: "text",
      "aria-label": `Name for seat ${seat + 1}`,
      placeholder: people === 1 ? "You" : `Player ${seat + 1}`,
      maxlength: longest_name,
      autocomplete: "off",
      value: name,
      oninput: (event) => put(seat, event.target.value),
    });
    const lane = (seat - first + seats.length) % game.sides;
    return h("div.table-chair", pegMark(lane), kind, name === null ? h("span", computer) : input);
  }
  return h(
    "fieldset.cb-choice",
    h("legend", "Players"),
    seats.map(row),
    people > 1 && h("small.cb-muted", "A screen hides the cards between turns."),
  );
}
