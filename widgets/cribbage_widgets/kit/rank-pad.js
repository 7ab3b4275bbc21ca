// Naming cards by touch. A rank is enough, and a suit may follow it.

import { rankText } from "./card-art.js";
import { cardName } from "./cards.js";
import { button } from "./controls.js";
import { h } from "./dom.js";

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."CDHS"];
const SUIT_KEYS = ["♣ Clubs", "♦ Diamonds", "♥ Hearts", "♠ Spades"].map((it) => it.split(" "));

/**
 * @param {object} pad
 * @param {string} pad.label
 * @param {(rank: string) => void} pad.onrank
 * @param {() => void} pad.onerase
 * @param {(suit: string) => void} [pad.onsuit] Gives the last card its suit.
 * @param {(rank: string) => boolean} [pad.allows]
 * @param {unknown[]} [pad.more] Further buttons, such as Go.
 */
export function rankPad({ label, onrank, onerase, onsuit, allows = () => true, more = [] }) {
  const ranks = RANKS.map((rank) =>
    button(rankText(rank), () => allows(rank) && onrank(rank), {
      "aria-label": cardName(rank),
      "aria-disabled": !allows(rank),
    }),
  );
  const suits = SUIT_KEYS.map(([symbol, name]) =>
    button(symbol, () => onsuit?.(name[0]), { "aria-label": name }),
  );
  const erase = button(null, onerase, { icon: "erase", "aria-label": "Erase" });
  const group = { role: "group", "aria-label": label };
  return h("div.cb-rank-pad", group, ranks, erase, onsuit && suits, more);
}
