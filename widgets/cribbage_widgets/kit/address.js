// Keeps the browser's address and the page's place in step, and follows links without a new load.

/** @import { Address } from "../types.js" */

/** @typedef {Record<string, string | number>} Query */

// A plain file server needs each page's file name in full.
const ENDING = document.querySelector("meta[name=page-ending]")?.getAttribute("content") ?? "";

/** @type {(name: string, query?: Query) => string} */
export function addressOf(name, query = {}) {
  const search = new URLSearchParams(Object.entries(query).map(([key, it]) => [key, `${it}`]));
  return `./${name}${ENDING}${search.size ? `?${search}` : ""}`;
}

/** @param {URL | Location | HTMLAnchorElement} url */
export const nameIn = (url) => url.pathname.replace(/^.*\/|\.html$/g, "");

/** @param {URL | HTMLAnchorElement} url */
const isBeside = (url) => new URL(".", url.href).href === new URL(".", location.href).href;

/**
 * The link that a click would open in this tab, which then needs no new load if it is a page here.
 * @param {MouseEvent} event
 */
export function clickedLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link?.href.startsWith("http") || link.download || link.target || elsewhere) return null;
  return !event.defaultPrevented && isBeside(link) ? link : null;
}

/**
 * In a notebook the address is the notebook's, and is left alone.
 * @param {(name: string) => void} open Asks Python for the page at the present address.
 * @param {AbortSignal} signal
 */
export function followAddress(open, signal) {
  const inApp = document.body.classList.contains("cb-app");
  /** @type {Address["titles"]} */
  let titles = null;
  /** @type {?string} */
  let shown = null;

  /** @param {string} href */
  function visit(href) {
    const url = new URL(href, location.href);
    if (!isBeside(url) || !titles?.[nameIn(url)]) return location.assign(url);
    if (url.href !== location.href) history.pushState(null, "", url);
    open(nameIn(url));
    scrollTo(0, 0);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const link = clickedLink(event);
    if (!link || !titles?.[nameIn(link)]) return;
    event.preventDefault();
    /** @type {?HTMLElement} */ (link.closest(":popover-open"))?.hidePopover();
    visit(link.href);
  }
  document.addEventListener("click", onClick, { signal });
  addEventListener("popstate", () => titles && open(nameIn(location)), { signal });

  return {
    visit,
    query: () => (inApp ? Object.fromEntries(new URLSearchParams(location.search)) : {}),

    /** @param {Query} details What only the view knows, such as the move under review. */
    add(details) {
      if (inApp)
        history.replaceState(
          null,
          "",
          addressOf(nameIn(location), { ...this.query(), ...details }),
        );
    },

    /** @type {(address: Address, cause: string) => void} */
    show({ query, page, titles: reachable }, cause) {
      const href = addressOf(page ?? nameIn(location), query);
      const [isFirst, moved] = [shown === null, href !== shown];
      [shown, titles] = [href, reachable];
      // Only a shell can come back to a place, so only there does a move add to the history.
      if (!inApp || (!page && isFirst) || !(moved || cause === "open")) return;
      history[page && cause === "act" ? "pushState" : "replaceState"](null, "", href);
      if (!page || !titles) return;
      document.title = `${titles[page]} · Cribbage Tutor`;
      for (const link of document.querySelectorAll(".site-header a")) {
        link.ariaCurrent = link.getAttribute("href") === addressOf(page) ? "page" : null;
      }
    },
  };
}
