// The position as a link, and its analysis as text for a forum.

import { copyable, dialog, h, local } from "../kit/index.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { BoardSnapshot } from "../types.js" */

/** @param {PageView} page */
export function shareDialog(page) {
  const shown = local(page, { text: /** @type {?string} */ (null), copied: "" });

  async function open() {
    const { ok, reply } = await page.ask({ type: "text" });
    if (ok) shown.set({ text: reply, copied: "" });
  }

  /** @param {BoardSnapshot} state */
  function draw({ position }) {
    const link = new URL(page.link("analysis", { position }), location.href).href;
    const onclose = () => shown.set({ text: null });
    const say = shown.setter("copied");
    const actions = h("span", { role: "status" }, shown.copied);
    return (
      shown.text &&
      dialog(
        { title: "Copy this position", onclose, wide: true, actions },
        page.canLeave && copyable("Link", link, 2, say),
        copyable("Text", shown.text, 8, say),
      )
    );
  }

  return { open, draw };
}
