// The things on the felt, each drawn from the plain data of cribbage.table.position.

import { card, cardName, cardRow, cardSlot, chips, deck, face, h, pegMark } from "../kit/index.js";

const plain = () => ({});
const cardsText = (number) => `${number} card${number === 1 ? "" : "s"}`;

const FIGURE = "M50 22a15 15 0 100 30 15 15 0 000-30zM23 76c3-24 51-24 54 0-14 14-40 14-54 0z";

/** A computer player has a face, and a person their initial or, with no name, a figure. */
function portrait({ name, acting }, mood) {
  if (name !== "You") return face(name, mood ?? (acting ? "thinking" : "calm"));
  const disc = h("circle", { cx: 50, cy: 50, r: 44 });
  const props = { key: "you", viewBox: "0 0 100 100", "aria-hidden": true };
  return h("svg.cb-face.table-figure", props, disc, h("path", { d: FIGURE }));
}

export function nameplate(seat, mood) {
  const role = seat.partner ? "Partner" : seat.level;
  return h(
    "div.table-plate",
    { class: seat.acting && "table-acting" },
    h("div.table-portrait", portrait(seat, mood), seat.saidGo && h("b.table-said", "Go")),
    h(
      "div.table-name",
      h("strong", pegMark(seat.lane), h("span", seat.name)),
      h("small", role, seat.dealer && h("span.table-dealer", "Dealer")),
    ),
  );
}

function heldCards({ seat, name, cards }, cardOptions) {
  const hidden = cards.every((code) => !code);
  const one = (code, index) =>
    card(code, {
      key: code ?? index,
      flip: code ?? `seat ${seat} ${index}`,
      "data-flip-from": "deck",
      ...(code ? cardOptions(code) : { "aria-hidden": true }),
    });
  const label = hidden ? `${name}: ${cardsText(cards.length)}` : name;
  const props = { role: hidden ? "img" : "group", "aria-label": label };
  return h("div.table-held", { ...props, class: !hidden && "table-open" }, cards.map(one));
}

/** Every seat but the front one, in turn order from the left. `moods` is by name. */
export function otherSeats({ seats }, moods = {}, cardOptions = plain) {
  const place = (seat) =>
    h(
      "div.table-seat",
      { key: seat.seat },
      nameplate(seat, moods[seat.name]),
      heldCards(seat, cardOptions),
    );
  return h("div.table-seats", { "data-seats": seats.length }, seats.slice(1).map(place));
}

/** The deck with the starter, and the crib. `cribFrom(index)` is where a new card glides from. */
export function stock({ starter, crib }, { oncut, cribFrom, central } = {}) {
  const turned =
    starter &&
    card(starter, { label: `Starter: ${cardName(starter)}`, flip: true, "data-flip-from": "deck" });
  const back = (_, index) =>
    card(null, { key: index, flip: `crib ${index}`, "data-flip-from": cribFrom?.(index) });
  return h(
    "div.table-stock",
    { class: central && "table-central" },
    h(
      "div.table-stack",
      h("div.table-deck", deck({ onclick: oncut, class: oncut && "table-beckon" }), turned),
      h("small", starter ? "Starter" : "Deck"),
    ),
    crib &&
      h(
        "div.table-stack",
        h(
          "div.table-crib",
          { role: "img", "aria-label": `${cardsText(crib.size)} in the crib` },
          cardSlot(),
          Array.from({ length: crib.size }, back),
        ),
        h("span.table-crib-tag", crib.label),
      ),
  );
}

/** The running count, the cards that make it, and those of earlier counts. */
export function pile({ pile: laid, count, turnedOver, seats }, cardOptions = plain) {
  const one = ({ card: code, seat: number }) => {
    const seat = seats.find((other) => other.seat === number);
    const options = {
      label: `${cardName(code)}, from ${seat.name}`,
      flip: true,
      "data-flip-from": `seat ${number} ${seat.cards.length}`,
    };
    return h(
      "div.table-laid",
      { key: code, class: seat === seats[0] && "table-near" },
      card(code, { ...options, ...cardOptions(code) }),
      pegMark(seat.lane),
    );
  };
  return h(
    "div.table-play",
    h("div.table-count", h("small", "Count"), " ", h("strong", count)),
    h(
      "div.table-pile",
      { role: "group", "aria-label": "The play" },
      laid.length ? laid.map(one) : h("div.table-laid", cardSlot()),
    ),
    h("div.table-earlier", turnedOver.length > 0 && ["Played ", turnedOver.map(chips)]),
  );
}

/** A whole position, to look at and not to play. */
export function drawPosition(position, cardOptions = plain) {
  const [front] = position.seats;
  const one = (code, index) => card(code, { key: code ?? index, flip: code, ...cardOptions(code) });
  return h(
    "div.table-still.cb-felt",
    otherSeats(position, {}, cardOptions),
    stock(position, { central: position.count === null }),
    h("div.table-centre", position.count !== null && pile(position, cardOptions)),
    h("div.table-hand", cardRow({ label: `${front.name}: cards in hand` }, front.cards.map(one))),
  );
}
