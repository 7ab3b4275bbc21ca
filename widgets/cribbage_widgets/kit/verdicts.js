// How a move compares with Master's, in words and in colour.

import { tag } from "./controls.js";

/** @type {Record<string, string>} */
const KINDS = { best: "good", close: "info", slip: "warn", costly: "bad" };

/** @param {{ verdict: string, label: string }} grade */
export const verdictTag = ({ verdict, label }) => tag(label, KINDS[verdict]);
