// A tournament's standings and scores, for the Games tab and for the projector.

import { dataTable, decimal, h, pegMark, signed } from "../../kit/index.js";
import { drawScene } from "../../table/scene.js";
import { named, press } from "../parts.js";

/** @import { Followed, Game, Overview, Ranked } from "../../types.js" */
/** @import { Desk } from "./desk.js" */

const ROWS_IN_A_COLUMN = 12;

/** @type {(rows: Ranked[], byChoices: boolean) => unknown} */
export function standingsTable(rows, byChoices) {
  const figures = ["Games", "Game points", "Won", "Spread", ...(byChoices ? ["By choices"] : [])];
  const columns = ["Place", "Name", ...figures.map((label) => ({ label, numeric: true }))];
  /** @param {Ranked} row */
  const choices = ({ choices_place: place, lost }) =>
    lost === null ? "–" : [h("b", place), h("span.cb-muted", ` (${decimal(lost)})`)];
  const cells = rows.map((row) => [
    row.place,
    h("span.teach-ranked", { title: row.name }, named(row.name)),
    row.played,
    h("b", row.game_points),
    row.wins,
    signed(row.spread, 0),
    ...(byChoices ? [choices(row)] : []),
  ]);
  return dataTable({ caption: "Standings", columns, rows: cells });
}

/** @param {Overview} games */
export const choicesNote = ({ plan }) =>
  plan.same_deals &&
  h(
    "small.cb-muted",
    "By choices: the place, and the points that an average choice gave up beside Master’s.",
  );

/** @param {Game} game */
export const scoreLines = ({ names, scores }) =>
  names.map((name, seat) => h("p.teach-score", pegMark(seat), named(name), h("b", scores?.[seat])));

/** @param {Overview} games */
function standingsBoard(games) {
  const { standings, round } = games;
  const playing = games.games.filter((game) => game.round === round);
  if (
    games.running &&
    playing.some((game) => !game.is_settled) &&
    !standings.some((it) => it.played)
  ) {
    return [h("h1", `Round ${round}`), h("div.teach-scene.teach-board", tablesPanel(playing))];
  }
  const parts = Math.min(Math.ceil(standings.length / ROWS_IN_A_COLUMN), 2) || 1;
  const size = Math.ceil(standings.length / parts);
  const columns = Array.from({ length: parts }, (_, n) =>
    standings.slice(n * size, (n + 1) * size),
  );
  const tables = columns.map((rows) => standingsTable(rows, games.plan.same_deals));
  const style = { "--rows": size + 2, "--rows-that-fit": 13 };
  return [
    h("h1", games.running ? `Standings, round ${round}` : "Final standings"),
    h(
      "div.teach-scene.teach-standings",
      h(
        "section.cb-panel.cb-stack",
        { tabindex: 0, "aria-label": "The tournament" },
        h("div.teach-rows", { style }, tables),
        choicesNote(games),
      ),
      playing.some((game) => !game.is_settled) && tablesPanel(playing),
    ),
  ];
}

/** @param {Game[]} games */
function tablesPanel(games) {
  const tiles = games.map((game) =>
    h(
      "li.teach-game",
      { key: game.id },
      h("p.cb-eyebrow", `Table ${game.board}`),
      scoreLines(game),
    ),
  );
  return h("section.cb-panel", { tabindex: 0, "aria-label": "Tables" }, h("ul.teach-games", tiles));
}

/** @param {Followed} followed */
function followedBoard({ game, table, cards_hidden: hidden }) {
  const words = hidden
    ? "The cards are hidden until every table has played this deal."
    : table.caption;
  return [
    h("h1", `Table ${game.board}: `, named(game.names[0]), " and ", named(game.names[1])),
    h(
      "div.teach-scene.teach-followed",
      drawScene(table.scene, { upright: table.scene.seats.length > 0 }),
    ),
    h("p.teach-caption", named(words)),
  ];
}

/** @type {(desk: Desk, state: { games: Overview, followed: ?Followed }, extra: unknown) => unknown} */
export const tournamentBoard = (desk, { games, followed }, extra) => [
  followed ? followedBoard(followed) : standingsBoard(games),
  h(
    "div.class-spread",
    h("div.cb-row", followed && press("Standings", () => desk.go({ board: "standings" }))),
    press("Back to Games", () => desk.go({ tab: "games", board: "" }), {
      primary: true,
      "data-focus": true,
    }),
    extra,
  ),
];
