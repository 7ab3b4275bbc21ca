// Moves between the site's pages inside one document, so that Python starts once for the visit.

import { clickedLink, nameIn } from "../kit/address.js";
import { showPages } from "../kit/frame.js";
import { config } from "./config.js";
import { loadView, showEssay } from "./essay.js";
import { askToKeep, suggestExport } from "./keeping.js";
import { keepOffline, updateWhileAtRest } from "./offline.js";
import { drawPictures } from "./pictures.js";
import { connect, loadPython } from "./python.js";
import { showFailure, statusBox } from "./status.js";

let life = new AbortController();
let shown = nameIn(location);

/** Brings the body to life. It resolves once an essay's first chart is drawn. */
async function show() {
  const { signal } = life;
  shown = nameIn(location);
  document.body.append(statusBox);
  suggestExport(shown);
  updateWhileAtRest(signal);
  drawPictures();
  const frame = document.querySelector("[data-route]");
  if (frame instanceof HTMLElement) showRoute(frame, signal);
  await showEssay((recipe) => connect(recipe, signal), signal);
}

/** @type {(frame: HTMLElement, signal: AbortSignal) => void} */
function showRoute(frame, signal) {
  const line = connect(frame.dataset.route ?? "", signal);
  /** @type {typeof line} */
  const watched = {
    ...line,
    send(/** @type {any} */ message) {
      if (message.kind === "act") askToKeep();
      line.send(message);
    },
    listen: (receive) =>
      line.listen((/** @type {any} */ reply) => {
        const page = reply.update?.address.page ?? shown;
        if (page !== shown) suggestExport(page);
        shown = page;
        receive(reply);
      }),
  };
  showPages(frame, { ...watched, view: (it) => loadView(it).catch(showFailure) }, signal);
}

/** Shows the page at the present address. */
async function swap() {
  life.abort();
  life = new AbortController();
  shown = "nothing";
  const { signal } = life;
  const response = await fetch(location.pathname).catch(() => null);
  const text = await response?.text().catch(() => "");
  if (signal.aborted) return;
  // What is not a page of this version is left to the browser.
  if (!response?.ok || !text?.includes(config.version)) return location.reload();
  const page = new DOMParser().parseFromString(text, "text/html");
  document.title = page.title;
  document.body.replaceWith(page.body);
  show();
  scrollTo(0, history.state?.scrolled ?? 0);
}

// On the window, so that the shell has had the chance to follow a link by itself.
addEventListener("click", (event) => {
  const link = clickedLink(event);
  if (!link || link.hash) return;
  event.preventDefault();
  history.replaceState({ scrolled: scrollY }, "");
  history[link.href === location.href ? "replaceState" : "pushState"](null, "", link.href);
  swap();
});

addEventListener("popstate", () => {
  const name = nameIn(location);
  const shellIsUp =
    config.routes.includes(shown) && document.querySelector("[data-route] [data-ready]");
  if (config.routes.includes(name) ? !shellIsUp : name !== shown) swap();
});

// An essay's first chart goes first, unless the address is of a place that only Python can show.
const showing = show();
if (!location.search) await showing;
await loadPython();
keepOffline();
