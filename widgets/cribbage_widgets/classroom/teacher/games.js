// The Games tab: pairing the class, each table's score, and the standings.

import { button, counted, dateText, h, icon, listOf, local, select } from "../../kit/index.js";
import { named, panel, press, small } from "../parts.js";
import { byHandDialog, optionsDialog, playersDialog } from "./pairing.js";
import { resultDialog } from "./result.js";
import { choicesNote, scoreLines, standingsTable } from "./standings.js";

/** @import { Entrant, Game, Overview, Plan, TeacherSnapshot } from "../../types.js" */
/** @import { Desk } from "./desk.js" */
/** @typedef {Record<string, boolean>} Ticks */

/** @param {Desk} desk */
export function gamesTab(desk) {
  const draft = local(desk.page, {
    plan: /** @type {?Plan} */ (null),
    /** The pupils whom the teacher has ticked or unticked since `round` was paired. */
    ticks: /** @type {Ticks} */ ({}),
    round: 0,
  });
  Object.assign(draft, JSON.parse(sessionStorage.cribbagePairing ?? "{}"));
  desk.page.onSnapshot(
    (/** @type {TeacherSnapshot} */ { games }, /** @type {?TeacherSnapshot} */ previous) => {
      if (games && games.round !== draft.round) keep({ ticks: {}, round: games.round });
      const already = new Set(previous?.games?.games.filter((it) => it.stalled).map((it) => it.id));
      for (const { id, board, stalled } of games?.games ?? []) {
        if (stalled && !already.has(id))
          desk.page.announce(`Table ${board} has stalled. ${stalled}.`);
      }
    },
  );

  /**
   * The class holds nothing of a round until it is paired, so the tab keeps this through a reload.
   * @param {{ plan?: Plan, ticks?: Ticks, round?: number }} changes
   */
  function keep(changes) {
    draft.set(changes);
    sessionStorage.cribbagePairing = JSON.stringify(draft);
  }

  /** @param {Overview} games */
  function nextRound(games) {
    const { running } = games;
    const plan = running ? games.plan : (draft.plan ?? games.plan);
    const isPlaying = running && games.games.some((game) => !game.is_settled);
    const round = isPlaying ? games.round : running ? games.round + 1 : 1;
    const free = games.entrants.filter((it) => !(isPlaying && it.playing));
    const byDefault = plan.real_boards && !running;
    /** @param {Entrant} entrant */
    const plays = ({ id, expected }) => draft.ticks[id] ?? (byDefault || expected);
    /** @type {(id: string, on: boolean) => void} */
    const tick = (id, on) => keep({ ticks: { ...draft.ticks, [id]: on } });
    const players = free.filter(plays);
    if (isPlaying && !free.length) return null;
    const ids = players.map((it) => it.id);
    /** @type {(label: string, how: string, primary: boolean) => unknown} */
    const pair = (label, how, primary) =>
      press(label, () => desk.send({ type: "pair", round, how, players: ids, plan }), {
        primary,
        disabled: !ids.length,
      });
    const oddOne =
      ids.length % 2 ? (plan.real_boards ? " One has a bye." : " One plays Quincy.") : "";
    return panel(
      h("h2", isPlaying ? "Latecomers" : running ? `Round ${round}` : "Pair the class"),
      h(
        "div.cb-row",
        h(
          "p",
          ids.length ? `${counted(ids.length, "player")}.${oddOne}` : "Nobody is waiting to play.",
        ),
        small("Choose who plays", () => desk.show(playersDialog(free, plays, tick))),
        !running &&
          small("Options", () => desk.show(optionsDialog(plan, (plan) => keep({ plan })))),
      ),
      (ids.length > 0 || !isPlaying) &&
        h(
          "div.cb-row",
          pair("Pair at random", "random", round === 1),
          pair("Pair by skill", "skill", round > 1),
          button("Pair by hand", () => desk.show(byHandDialog(players, round, plan)), {
            disabled: !ids.length,
          }),
        ),
      !isPlaying &&
        h(
          "small.cb-muted",
          "By skill goes by the standings, and where they are level by answers in drills. Nobody meets twice.",
        ),
    );
  }

  /** @type {(game: Game, games: Overview) => unknown} */
  function tile(game, { plan, round }) {
    const { id, board, names, stalled } = game;
    const isLive = !plan.real_boards && game.round === round && !game.is_settled;
    /** @param {number} seat */
    const standIn = (seat) =>
      small(
        h("span", "Quincy plays for ", named(names[seat])),
        () => desk.send({ type: "stand-in", game: id, seat }),
        { key: seat },
      );
    const result = {
      "aria-label": `Result of round ${game.round}, table ${board}`,
      quiet: !plan.real_boards || game.is_settled,
    };
    return h(
      "li.teach-game",
      { key: id, class: stalled && "teach-stuck" },
      h("p.cb-eyebrow", `Table ${board}`, game.note && ` · ${game.note}`),
      scoreLines(game),
      stalled && h("span.teach-trouble", icon("warning"), named(stalled)),
      h(
        "div.cb-row",
        isLive &&
          small("Follow", () => desk.go({ tab: "projector", board: id }), {
            "aria-label": `Follow table ${board}`,
          }),
        small("Result", () => desk.show(resultDialog(game, plan.terms.target)), result),
        game.can_stand_in.map(standIn),
      ),
    );
  }

  /** @type {(games: Overview, round: number) => unknown} */
  function roundOf(games, round) {
    const played = games.games.filter((game) => game.round === round);
    const tiles = h(
      "ul.teach-games",
      played.map((game) => tile(game, games)),
    );
    if (round < games.round)
      return h("details", { key: round }, h("summary", `Round ${round}`), tiles);
    const done = played.filter((game) => game.is_settled).length;
    const cancel = () =>
      desk.confirm(
        `Cancel round ${round}?`,
        "Its games and results are deleted.",
        "Cancel the round",
        { type: "cancel-round", round },
      );
    return h(
      "section.cb-stack",
      { key: round },
      h(
        "div.class-spread",
        h("h2", `Round ${round}: ${done} of ${played.length} finished`),
        games.running && small("Cancel the round", cancel, { quiet: true }),
      ),
      tiles,
    );
  }

  /** @param {Overview} games */
  function standings(games) {
    const end = () =>
      desk.confirm(
        "End the tournament?",
        "Games that are still going are stopped, and do not count.",
        "End it",
        { type: "end-tournament" },
      );
    const remove = () =>
      desk.confirm(
        "Delete this tournament?",
        "Its games and standings cannot be brought back.",
        "Delete it",
        { type: "delete-tournament", tournament: games.id },
      );
    const dates = games.dates.map(([id, date]) => [id, dateText(date)]);
    return panel(
      h("h2", games.running ? "Standings" : "Final standings"),
      dates.length > 1 &&
        select("Tournament", dates, games.id, (/** @type {string} */ tournament) =>
          desk.go({ tournament }),
        ),
      listOf("ul.together-terms", games.terms),
      standingsTable(games.standings, games.plan.same_deals),
      choicesNote(games),
      h(
        "div.cb-row",
        button("On the projector", () => desk.go({ tab: "projector", board: "standings" })),
        desk.exportButton("Standings", "standings"),
        desk.exportButton("Results", "games"),
        games.running
          ? button("End the tournament", end)
          : button("Delete", remove, { quiet: true }),
      ),
    );
  }

  return (/** @type {{ games: Overview }} */ { games }) => {
    const rounds = Array.from({ length: games.round }, (_, n) => games.round - n);
    const isLatest = games.id === (games.dates[0]?.[0] ?? null);
    return h(
      "div.cb-page.teach-tournament",
      h("h1.cb-hidden", "Games"),
      h(
        "div.cb-stack",
        isLatest && nextRound(games),
        rounds.map((round) => roundOf(games, round)),
      ),
      games.id && standings(games),
    );
  };
}
