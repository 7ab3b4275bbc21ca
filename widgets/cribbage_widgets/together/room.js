// A table before its game begins: what has been agreed, and who has sat down.

import { button, field, formOf, h, listOf, pegMark, tag } from "../kit/index.js";

/** @import { Room } from "../types.js" */

const LONGEST_NAME = 12;

/** @param {Room} room */
export const termsOf = (room) => listOf("ul.together-terms", room.terms);

/** @type {(room: Room, beside?: (seat: number) => unknown) => unknown} */
export function placesOf({ places }, beside) {
  const rows = places.map(({ lane, name, kind, mine, away }, seat) =>
    h(
      "li",
      { key: seat },
      pegMark(lane),
      name ? h("bdi", name) : h("span.cb-muted", kind === "me" ? "Kept for the host" : "Free"),
      mine && tag("You", "good"),
      kind === "computer" && tag("Computer", null),
      away && !mine && tag("Away", "warn"),
      beside?.(seat),
    ),
  );
  return h("ol.together-places", { "aria-label": "Seats" }, rows);
}

/**
 * A nickname, and a button for each seat on offer that is different from the others.
 * @type {(room: Room, kind: string, name: string, sit: (seat: number, name: string) => void) => unknown}
 */
export function sitForm({ places }, kind, nickname, sit) {
  const free = places.flatMap((it, seat) => (it.kind === kind && !it.name ? [seat] : []));
  if (!free.length || places.some((it) => it.mine)) return null;
  const hasSides = places.length === 4 && new Set(free.map((seat) => seat % 2)).size > 1;
  const offered = hasSides ? free.filter((seat) => !free.includes(seat - 2)) : [free[0]];
  let chosen = offered[0];
  /** @param {number} seat */
  function offer(seat) {
    const partner = places[(seat + 2) % 4];
    const name = partner?.name || (partner?.kind === "me" ? "the host" : "the next to come");
    const label = hasSides ? h("span", "Sit down, as partner to ", h("bdi", name)) : "Sit down";
    const choose = () => {
      chosen = seat;
    };
    return button(label, choose, { primary: true, type: "submit", key: seat });
  }
  const props = { name: "nickname", required: true, maxlength: LONGEST_NAME, value: nickname };
  return formOf(
    "form.cb-stack",
    (/** @type {any} */ typed) => sit(chosen, typed.nickname),
    field("Your nickname", props),
    offered.map(offer),
  );
}
