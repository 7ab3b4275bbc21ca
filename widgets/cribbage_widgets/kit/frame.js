// Shows the pages of one conversation. A host gives it an element and a connection to Python.

import { followAddress } from "./address.js";
import { Link } from "./link.js";
import { PageView } from "./mount.js";

/** @import { Update } from "../types.js" */

/**
 * @typedef {object} Connection
 * @property {(message: object) => void} send
 * @property {(receive: (message: object) => void) => void} listen
 * @property {(script: string) => Promise<Function>} view
 * @property {boolean} [reliable] It cannot be cut, so a long silence is only Python at work.
 */

/**
 * @param {HTMLElement} el
 * @param {Connection} connection
 * @param {AbortSignal} signal
 */
export function showPages(el, connection, signal) {
  const link = new Link(connection, signal, { onUpdate, onStatus: () => page.drawStatus() });
  const address = followAddress(open, signal);
  const context = { el, link, address, signal, depth: 0 };
  let page = new PageView(null, context);

  /** @type {(update: Update, cause: string) => void} */
  function onUpdate(update, cause) {
    address.show(update.address, cause);
    if (page.id !== update.pages[0].id) {
      page.close();
      page = new PageView(update.pages[0], context);
    }
    page.update(update);
  }

  /** @param {string} [name] */
  async function open(name) {
    const { error } = await link.request("open", { page: name, query: address.query() });
    if (error) page.toast(error);
  }
  open();
}
