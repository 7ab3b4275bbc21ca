// The list of automatic backups.

import { button, counted, h } from "../kit/index.js";

/** @import { BackupRow } from "../types.js" */

/**
 * @param {BackupRow[]} backups
 * @param {(name: string) => void} restore
 * @param {boolean} disabled
 */
export function backupList(backups, restore, disabled) {
  /** @param {BackupRow} backup */
  function row({ name, made, holdings: { games, lessons, answers } }) {
    const when = new Date(made).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });
    const held = [counted(games, "game"), counted(lessons, "lesson"), counted(answers, "answer")];
    const options = { small: true, disabled, "aria-label": `Restore the backup of ${when}` };
    return h(
      "li",
      { key: name },
      h("div", h("strong", when), h("div.cb-muted", held.join(", "))),
      button("Restore", () => restore(name), options),
    );
  }

  return h(
    "section.cb-panel.cb-stack",
    h("h2", "Backups"),
    h(
      "p.cb-muted",
      "A copy is made each day that you use the app. ",
      backups.length
        ? "Restoring adds what is missing, and removes nothing."
        : "There is none yet.",
    ),
    backups.length > 0 && h("ul.your-data-backups", backups.map(row)),
  );
}
