// The players round the table.

import { counted, face, h, pegMark } from "../kit/index.js";

/** @import { Seat } from "../types.js" */
/** @import { DrawCard } from "./scene.js" */

const FIGURE = "M50 22a15 15 0 100 30 15 15 0 000-30zM23 76c3-24 51-24 54 0-14 14-40 14-54 0z";

/**
 * A computer player has a face, and a person their initial or, with no name, a figure.
 * @type {(seat: Seat, mood?: string) => unknown}
 */
function portrait({ name, acting }, mood) {
  if (name !== "You") return face(name, mood ?? (acting ? "thinking" : "calm"));
  const disc = h("circle", { cx: 50, cy: 50, r: 44 });
  const props = { key: "you", viewBox: "0 0 100 100", "aria-hidden": true };
  return h("svg.cb-face.table-figure", props, disc, h("path", { d: FIGURE }));
}

/** @type {(seat: Seat, mood?: string) => unknown} */
export const nameplate = (seat, mood) =>
  h(
    "div.table-plate",
    { class: seat.acting && "table-acting" },
    h("div.table-portrait", portrait(seat, mood), seat.said_go && h("b.table-said", "Go")),
    h(
      "div.table-name",
      h("strong", pegMark(seat.lane), h("span", seat.name)),
      h("small", seat.role, seat.dealer && h("span.table-dealer", "Dealer")),
    ),
  );

/**
 * Every seat but the viewer's, in turn order from the left.
 * @type {(seats: Seat[], draw: DrawCard, quincysMood?: string) => unknown}
 */
export function otherSeats(seats, draw, quincysMood) {
  const places = seats.slice(1).map((seat) => {
    const hidden = seat.cards.every((code) => !code);
    const cards = seat.cards.map((code, index) => {
      const back = !code && {
        key: index,
        flip: `seat ${seat.number} ${index}`,
        "aria-hidden": true,
      };
      return draw(code, { ...back, "data-flip-from": "deck" });
    });
    const label = hidden ? `${seat.name}: ${counted(cards.length, "card")}` : seat.name;
    const held = {
      role: hidden ? "img" : "group",
      "aria-label": label,
      class: !hidden && "table-open",
    };
    const plate = nameplate(seat, seat.name === "Quincy" ? quincysMood : undefined);
    return h("div.table-seat", { key: seat.number }, plate, h("div.table-held", held, cards));
  });
  return h("div.table-seats", { "data-seats": seats.length }, places);
}
