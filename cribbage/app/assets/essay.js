// Brings to life an essay that was run beforehand (see essay.html): its charts, and its pages.

import { showPages } from "../kit/frame.js";

/**
 * @typedef {Omit<import("../kit/frame.js").Connection, "view">} Line
 * @typedef {(recipe: object, place: number) => Line} Connect
 */

/** @param {string} script */
export const loadView = async (script) => (await import(`../${script}`)).default;

/** @param {Element} box */
const contentOf = (box) => JSON.parse(box.querySelector("script")?.textContent ?? "");

/**
 * Resolves when the first chart is drawn.
 * @param {Connect} connect
 * @param {AbortSignal} signal
 */
export async function showEssay(connect, signal) {
  const [first, ...others] = document.querySelectorAll(".essay-chart");
  const drawn = first && drawChart(first, signal);
  for (const [place, box] of document.querySelectorAll(".essay-page").entries()) {
    const { recipe, update } = contentOf(box);
    const line = connect(recipe, place);
    /** @type {Line["listen"]} */
    const listen = (receive) => {
      line.listen(receive);
      // An address with a place of its own has to wait for Python.
      if (!location.search) receive({ update, serial: 0 });
    };
    showPages(/** @type {HTMLElement} */ (box), { ...line, listen, view: loadView }, signal);
  }
  await drawn;
  drawInTurn(others, signal);
}

/** @type {(boxes: Element[], signal: AbortSignal) => Promise<void>} */
async function drawInTurn(boxes, signal) {
  for (const box of boxes) {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await drawChart(box, signal);
  }
}

/** @type {(box: Element, signal: AbortSignal) => Promise<void>} */
async function drawChart(box, signal) {
  const plotly = await loadPlotly();
  if (signal.aborted) return;
  if (!plotly) return box.replaceChildren("This chart could not be fetched. Reload to try again.");
  const figure = contentOf(box);
  const chart = box.appendChild(document.createElement("div"));
  signal.addEventListener("abort", () => plotly.purge(chart));
  await plotly.newPlot(chart, figure);
}

/** @type {?Promise<any>} */
let loading = null;

/** An essay's own HTML has asked for the script already, unless it was reached from another page. */
function loadPlotly() {
  loading ??= new Promise((done) => {
    const loaded = () => Reflect.get(window, "Plotly");
    if (loaded()) return done(loaded());
    const src = new URL("plotly.js", import.meta.url).href;
    const script =
      document.getElementById("plotly") ??
      document.head.appendChild(Object.assign(document.createElement("script"), { src }));
    script.addEventListener("load", () => done(loaded()));
    script.addEventListener("error", () => {
      script.remove();
      loading = null;
      done(null);
    });
  });
  return loading;
}
