// Quincy the owl and his friends, Hazel the fox and Otto the badger, on a square of side 100.

import { h } from "./dom.js";

const INK = "#2b2119";
const CREAM = "#fdf3dc";
const BRASS = "#d9a63a";

const fill = (colour, d) => h("path", { fill: colour, d });
const disc = (colour, cx, cy, r) => h("circle", { fill: colour, cx, cy, r });
const line = (colour, width, d) =>
  h("path", { fill: "none", stroke: colour, "stroke-width": width, "stroke-linecap": "round", d });
const mirrored = (...left) => [h("g", left), h("g", { transform: "matrix(-1 0 0 1 100 0)" }, left)];

// For each mood: where the pupils look, their size, and the left and right brows' height and tilt.
const MOODS = {
  calm: { gaze: [0, 0], pupil: 1, lift: [0, 0], tilt: 0 },
  happy: { smiling: true, lift: [2, 2], tilt: 0 },
  thinking: { gaze: [3, -3], pupil: 0.9, lift: [-1, 3], tilt: -4 },
  surprised: { gaze: [0, 0], pupil: 0.65, lift: [4, 4], tilt: -6 },
  sorry: { gaze: [0, 2], pupil: 1.05, lift: [1, 1], tilt: -20 },
};

function eyes(mood, { y, radius, browColour, lidColour = INK }) {
  const { smiling, gaze, pupil, lift, tilt } = MOODS[mood];
  return [35, 65].map((x, side) => {
    const browY = y - radius - 6 - lift[side];
    const turn = `rotate(${side ? -tilt : tilt} ${x} ${browY})`;
    const brow = h("g", { transform: turn }, line(browColour, 3, `M${x - 7} ${browY}q7-4 14 0`));
    if (smiling) return [line(lidColour, 3.4, `M${x - 6} ${y + 2}q6-9 12 0`), brow];
    const [px, py] = [x + (gaze[0] * radius) / 10, y + (gaze[1] * radius) / 10];
    const size = radius * 0.66 * pupil;
    const glint = disc("#fff", px + size / 3, py - size / 3, size / 3);
    return [disc("#fff", x, y, radius), disc(INK, px, py, size), glint, brow];
  });
}

function muzzle(mood) {
  const mouths = {
    happy: fill("#8c2f28", "M42 75h16q-1 9-8 9t-8-9z"),
    surprised: disc("#8c2f28", 50, 79, 3.8),
    sorry: line(INK, 2, "M44 80q6-5 12 0"),
    thinking: line(INK, 2, "M46 78l9-1"),
    calm: line(INK, 2, "M43 76q7 6 14 0"),
  };
  return [mouths[mood], fill(INK, "M43.5 65q6.5-3 13 0-1 7-6.5 7t-6.5-7z")];
}

const CHARACTERS = {
  quincy: (mood) => [
    mirrored(fill("#6b4428", "M15 36Q8 18 13 5q12 3 24 13z")),
    fill("#8f5f38", "M50 12c27 0 42 17 42 41S74 91 50 91 8 77 8 53s15-41 42-41z"),
    fill("#c99a62", "M24 81q26-22 52 0-11 10-26 10T24 81z"),
    mirrored(disc(CREAM, 34, 49, 21.5)),
    eyes(mood, { y: 50, radius: 9.5, browColour: "#6b4428" }),
    mirrored(line(BRASS, 2.4, "M35 37.5a12.5 12.5 0 1 0 .1 0M22.5 48L10 45")),
    line(BRASS, 2.4, "M47.5 49q2.5-2.5 5 0"),
    (mood === "happy" || mood === "surprised") && disc("#8c2f28", 50, 70, 5),
    fill("#f09a2b", "M43.5 61q6.5-5 13 0L50 72.5z"),
    mirrored(fill("#c8402f", "M50 89l-15-8q-3 8 0 16z")),
    disc("#9f2c20", 50, 89, 4),
  ],
  hazel: (mood) => [
    mirrored(
      fill("#d9692a", "M13 46Q7 20 15 4q17 6 28 20z"),
      fill(INK, "M18 32q-2-11 1-19l13 12z"),
    ),
    fill("#e8792f", "M50 18c24 0 36 14 46 44-12 14-28 30-46 30S16 76 4 62c10-30 22-44 46-44z"),
    mirrored(fill(CREAM, "M4 62q24-9 46 3v27C32 92 16 76 4 62z")),
    eyes(mood, { y: 48, radius: 7.5, browColour: "#8a3c12" }),
    muzzle(mood),
  ],
  otto: (mood) => [
    mirrored(disc("#3f444b", 19, 24, 12), disc(CREAM, 19, 24, 6)),
    fill("#f1ede4", "M50 14c26 0 42 20 42 42S70 93 50 93 8 78 8 56s16-42 42-42z"),
    mirrored(fill("#3f444b", "M42 14.7Q29 17 21 25q-4 22 2 44 14-2 21-11z")),
    eyes(mood, { y: 48, radius: 7.5, browColour: "#c9cdd2", lidColour: CREAM }),
    muzzle(mood),
  ],
};

/** A character's face. Any other name is a person's, and is shown by its initial. */
export function face(who = "quincy", mood = "calm") {
  const character = Object.hasOwn(CHARACTERS, who.toLowerCase()) && CHARACTERS[who.toLowerCase()];
  const drawing = character
    ? character(mood in MOODS ? mood : "calm")
    : [disc(CREAM, 50, 50, 44), h("text", { x: 50, y: 52 }, [...who][0]?.toUpperCase())];
  const props = { key: `${who} ${mood}`, "data-mood": mood, viewBox: "0 0 100 100" };
  return h("svg.cb-face", { ...props, "aria-hidden": true }, drawing);
}

/** Quincy with a speech bubble beside him. */
export const speech = (words, { mood } = {}) =>
  h("div.cb-speech", face("quincy", mood), h("div.cb-bubble", words));
