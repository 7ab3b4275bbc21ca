// The ways from any position, given as its line of text, to the analysis board and to the table.
// A page in a notebook, or inside another page, has nowhere to go, and shows neither.

import { linkButton } from "./controls.js";

/** @import { PageView } from "./mount.js" */

/** @type {(page: PageView, position: ?string, label?: string) => unknown} */
export const analysisLink = (page, position, label = "Analysis board") =>
  page.canLeave &&
  position &&
  linkButton(label, page.link("analysis", { position }), { small: true });

/** @type {(page: PageView, label: string, query: Record<string, string>) => unknown} */
export const tableLink = (page, label, query) =>
  page.canLeave && linkButton(label, page.link("play", query), { small: true });
