// The position as a link, and its analysis as text for a forum.

import { button, dialog, h, labelled, local } from "../kit/index.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { BoardSnapshot } from "../types.js" */

/** @param {PageView} page */
export function shareDialog(page) {
  const shown = local(page, { text: /** @type {?string} */ (null), copied: "" });

  async function open() {
    const { ok, reply } = await page.ask({ type: "text" });
    if (ok) shown.set({ text: reply, copied: "" });
  }

  /** @type {(name: string, value: string, rows: number) => unknown} */
  function copyable(name, value, rows) {
    /** @param {{ currentTarget: HTMLElement }} event */
    function copy({ currentTarget }) {
      currentTarget.parentElement?.querySelector("textarea")?.select();
      // The newer clipboard is missing from pages served over plain HTTP, as a class's are.
      const done = document.execCommand("copy");
      shown.set({
        copied: done ? `The ${name.toLowerCase()} is copied.` : "Copy what is selected.",
      });
    }
    return h(
      "div.analysis-copy",
      labelled(name, h("textarea", { readonly: true, rows, value }), null),
      button(`Copy the ${name.toLowerCase()}`, copy, { small: true }),
    );
  }

  /** @param {BoardSnapshot} state */
  function draw({ position }) {
    const link = new URL(page.link("analysis", { position }), location.href).href;
    const onclose = () => shown.set({ text: null });
    const actions = h("span", { role: "status" }, shown.copied);
    return (
      shown.text &&
      dialog(
        { title: "Copy this position", onclose, wide: true, actions },
        page.canLeave && copyable("Link", link, 2),
        copyable("Text", shown.text, 8),
      )
    );
  }

  return { open, draw };
}
