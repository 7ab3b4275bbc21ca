// The pegging board: streets of 30 holes that snake from the start to a brass game hole.

import { h, reducedMotion } from "./dom.js";

const STREET = 30;
const STEP = 10; // between holes
const GROUP_GAP = 4; // after every fifth hole
const LANE = 9.5;
const STREET_GAP = 11;
const END = 35; // room for the turns
const EDGE = 11;
const LENGTH = 2 * END + (STREET - 1) * STEP + (STREET / 5 - 1) * GROUP_GAP;
const LONGEST_TRIP_MS = 1400;

// A shape for each lane, so that colour is not all that tells them apart.
const PEG_SHAPES = [
  "M-5 0a5 5 0 1 0 10 0 5 5 0 1 0-10 0z",
  "M-3-4.5h6q1.5 0 1.5 1.5v6q0 1.5-1.5 1.5h-6q-1.5 0-1.5-1.5v-6q0-1.5 1.5-1.5z",
  "M0-6l5.8 10.2h-11.6z",
];

/** Where things are. Lengths run along the streets and across them, whichever way up it is. */
function layout(laneCount, target, vertical) {
  const streets = (target - 1) / STREET;
  const pitch = laneCount * LANE + STREET_GAP;
  const breadth = 2 * EDGE + streets * pitch - STREET_GAP;
  const middle = (street) => EDGE + street * pitch + (laneCount * LANE) / 2;
  const point = (along, across) => (vertical ? [across, LENGTH - along] : [along, across]);
  // Lanes swap sides on the way back, as they do round a running track.
  const across = (street, lane) =>
    middle(street) + (lane - (laneCount - 1) / 2) * LANE * (street % 2 ? -1 : 1);
  const along = (street, place) => {
    const distance = END + place * STEP + Math.floor(Math.min(place, STREET - 1) / 5) * GROUP_GAP;
    return street % 2 ? LENGTH - distance : distance;
  };
  function hole(score, lane) {
    if (score >= target) return point(END - 18, middle(streets - 1));
    const street = Math.max(0, Math.floor((score - 1) / STREET));
    return point(along(street, score - 1 - street * STREET), across(street, lane));
  }
  const size = vertical ? [breadth, LENGTH] : [LENGTH, breadth];
  return { laneCount, target, vertical, streets, size, point, middle, across, along, hole };
}

function track({ streets, point, across, hole }, lane) {
  let d = `M${hole(-1, lane)}`;
  for (let street = 0; street < streets; street++) {
    const end = street % 2 ? END - 2 : LENGTH - END + 2;
    d += `L${point(end, across(street, lane))}`;
    if (street === streets - 1) break;
    const radius = (across(street + 1, lane) - across(street, lane)) / 2;
    const reach = Math.min(radius, radius * 0.4 + 13);
    const [rx, ry] = point(1, 0)[0] ? [reach, radius] : [radius, reach];
    d += `A${rx} ${ry} 0 0 ${street % 2 ? 0 : 1} ${point(end, across(street + 1, lane))}`;
  }
  return [
    h("path.cb-board-inlay", { d }),
    h("path.cb-board-track", { class: `cb-lane-${lane}`, d }),
  ];
}

function holes({ laneCount, target, hole }) {
  let d = "";
  for (let lane = 0; lane < laneCount; lane++) {
    for (let score = -1; score < target; score++) d += `M${hole(score, lane)}h0`;
  }
  return [
    h("path.cb-board-hole-lip", { d, transform: "translate(0 0.6)" }),
    h("path.cb-board-holes", { d }),
  ];
}

// Writing goes in the gap before each street, beside the hole that it names.
function writing(at, score, text, kind) {
  const street = Math.floor((score - 1) / STREET);
  const side = at.middle(street) - (at.laneCount * LANE) / 2 - 4.6;
  const [x, y] = at.point(at.along(street, (score - 1) % STREET), side);
  return h("text", { x, y, class: kind }, text);
}

function skunkLine(at, score, index) {
  const street = score / STREET - 1;
  const along = at.along(street, STREET - 0.45);
  const reach = (at.laneCount * LANE) / 2 + 2;
  const ends = [-reach, reach].map((offset) => at.point(along, at.middle(street) + offset));
  const [x, y] = at.point(along + (street % 2 ? -21 : 21), at.middle(street) - reach + 1);
  return [
    h("path.cb-board-skunk", { d: `M${ends[0]}L${ends[1]}` }),
    h("text.cb-board-skunk-mark", { x, y }, "S".repeat(index + 1)),
  ];
}

const scenery = new Map();

function drawScenery(at, skunkLines) {
  const name = `${at.laneCount} ${at.target} ${at.vertical} ${skunkLines}`;
  if (!scenery.has(name)) {
    const [cx, cy] = at.hole(at.target, 0);
    const tens = Array.from({ length: at.streets * 3 }, (_, n) => 10 * (n + 1));
    const drawing = [
      wood(at),
      Array.from({ length: at.laneCount }, (_, lane) => track(at, lane)),
      holes(at),
      tens.map((score) => writing(at, score, score)),
      skunkLines.map((score, index) => skunkLine(at, score, index)),
      h("circle.cb-board-brass", { cx, cy, r: 7.5 }),
      h("circle.cb-board-shine", { cx, cy, r: 5.2 }),
      h("path.cb-board-holes", { d: `M${cx} ${cy}h0` }),
    ];
    scenery.set(name, h("g", { key: name }, drawing));
  }
  return scenery.get(name);
}

function wood({ size: [width, height], vertical, point }) {
  const breadth = vertical ? width : height;
  let grain = "";
  for (let line = 1; line * 5 < breadth - 5; line++) {
    const at = (along, turn) => point(along, line * 5 + 2.4 * Math.sin(line * 1.7 + turn));
    grain += `M${at(6, 0)}C${at(120, 2)} ${at(250, 4.5)} ${at(LENGTH - 6, 1)}`;
  }
  const slab = (inset) => ({
    x: inset,
    y: inset,
    width: width - 2 * inset,
    height: height - 2 * inset,
    rx: 11 - inset,
  });
  return [
    h("rect.cb-board-wood", slab(0.8)),
    h("path.cb-board-grain", { d: grain }),
    h("rect.cb-board-bevel", slab(2.2)),
  ];
}

const place = ([x, y], scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;

function peg(at, lane, score, role, hook) {
  return h(
    "g.cb-peg",
    {
      key: `${lane} ${role}`,
      class: [`cb-lane-${lane}`, `cb-peg-${role}`],
      "data-hole": score,
      style: { transform: place(at.hole(score, lane)) },
      hook,
    },
    h("path.cb-peg-shadow", { d: PEG_SHAPES[lane] }),
    h("path.cb-peg-head", { d: PEG_SHAPES[lane] }),
    h("circle.cb-peg-shine", { cx: -1.3, cy: -1.2, r: 1.4 }),
  );
}

const lastDrawn = new WeakMap();

// The peg now in front was the back one: it leaps the other, then takes each hole in turn.
function hop(element, at, lane, { back, front }, hopMs) {
  const old = lastDrawn.get(element);
  lastDrawn.set(element, { back, front });
  if (!old || front === old.front) return;
  element.getAnimations().forEach((animation) => animation.cancel());
  if (front < old.front || !hopMs || reducedMotion()) return;
  const passed = Array.from({ length: front - back }, (_, n) => back + 1 + n);
  const stops = [back === old.front ? old.back : old.front, ...passed].map((n) => at.hole(n, lane));
  const frames = stops.flatMap(([x, y], index) => {
    const next = stops[index + 1];
    const apex = next && place([(x + next[0]) / 2, (y + next[1]) / 2 - 4], 1.45);
    return apex ? [place([x, y]), apex] : [place([x, y])];
  });
  const duration = Math.min(LONGEST_TRIP_MS, hopMs * (passed.length + 1));
  element.animate({ transform: frames }, duration);
}

/** `lanes` is a list of { name, back, front }. The pegs hop when `front` grows. */
export function board({ lanes, target = 121, skunkLines = [], vertical = false, hopMs = 110 }) {
  const at = layout(lanes.length, target, vertical);
  const pegs = lanes.map(({ back, front }, lane) => {
    const holesHeld = { back: front ? back : -1, front };
    return [
      peg(at, lane, holesHeld.back, "back"),
      peg(at, lane, front, "front", (element) => hop(element, at, lane, holesHeld, hopMs)),
    ];
  });
  const scores = lanes.map(({ name, front }) => `${name} ${front}`).join(", ");
  const props = {
    viewBox: `0 0 ${at.size.join(" ")}`,
    role: "img",
    "aria-label": `Board to ${target}: ${scores}`,
  };
  return h(
    "svg.cb-board",
    { ...props, class: !vertical && "cb-board-across" },
    drawScenery(at, skunkLines),
    pegs,
  );
}

export const pegMark = (lane) =>
  h(
    "svg.cb-peg-mark",
    { class: `cb-lane-${lane}`, viewBox: "-7 -7 14 14", "aria-hidden": true },
    h("path.cb-peg-head", { d: PEG_SHAPES[lane] }),
  );

/** The sign that shows each lane's total. */
export function scoreSign(lanes) {
  const total = ({ name, front }, lane) =>
    h("div", pegMark(lane), h("span", name), " ", h("strong", front));
  return h("div.cb-sign", { role: "group", "aria-label": "Score" }, lanes.map(total));
}
