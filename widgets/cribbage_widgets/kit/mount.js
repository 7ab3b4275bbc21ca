// Runs one view of a Page: draws its snapshots, and gives it the `page` object to act through.

import { button, notice } from "./controls.js";
import { h, render } from "./dom.js";
import { gliding } from "./glide.js";
import { listenForKeys } from "./keys.js";
import { Link } from "./link.js";

const NARROW = 640;
const TOAST_MS = 7000;
const LINES_KEPT = 40;

export function mount(view, context) {
  new PageView(view, context);
}

class PageView {
  state = null;
  narrow = innerWidth < NARROW;
  inApp = document.body.classList.contains("cb-app");
  #bindings = {};
  #listeners = [];
  #embedded = new Map();
  #problem = null;
  #cancelToast;
  #describe;
  #link;
  #host;
  #parts;
  #ownsAddress;
  #opener; // what had the focus before a dialog took it

  constructor(view, { model, el, signal, host }) {
    const inner = el.classList.contains("cb-embed");
    this.signal = signal;
    this.#host = host;
    this.#ownsAddress = this.inApp && !inner;
    this.#buildFrame(el);
    this.#link = new Link(model, signal, {
      onUpdate: (update) => this.#update(update),
      onStatus: () => this.#drawStatus(),
    });
    const wholePage = this.#ownsAddress && !document.body.classList.contains("cb-essay");
    listenForKeys(this.root, this.#bindings, { signal, wholePage });
    this.#watchWidth();
    // Bound, so that a view can pass them on as handlers.
    for (const name of ["send", "redraw", "announce"]) this[name] = this[name].bind(this);
    this.#describe = view(this);
    const query = new URLSearchParams(this.#ownsAddress ? location.search : "");
    this.#report(this.#link.request("open", Object.fromEntries(query)));
  }

  /** Asks Python to act. Resolves to { ok, reply, error }, after the new snapshot is drawn. */
  send(action, options = {}) {
    this.toast(null);
    return this.#report(this.#link.act(action, options), options.quiet);
  }

  ask(question, { quiet } = {}) {
    return this.#report(this.#link.request("ask", question), quiet);
  }

  keys(bindings) {
    Object.assign(this.#bindings, bindings);
  }

  onSnapshot(listener) {
    this.#listeners.push(listener);
  }

  redraw() {
    if (!this.state || this.signal.aborted) return;
    const focused = document.activeElement;
    const hadFocus = this.root.contains(focused);
    const description = this.#describe(this.state);
    let eager;
    gliding(this.root, () => (eager = render(this.#parts.body, description)));
    if (hadFocus || (this.#ownsAddress && focused === document.body)) {
      this.#keepFocus(eager, hadFocus && focused);
    }
  }

  focus(selector) {
    this.root.querySelector(selector)?.focus();
  }

  /** Says a line to screen readers. */
  announce(text) {
    if (!text) return;
    const { log } = this.#parts;
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (log.childElementCount > LINES_KEPT) log.firstChild.remove();
  }

  toast(text) {
    const { toast } = this.#parts;
    this.#cancelToast?.();
    if (toast.matches(":popover-open")) toast.hidePopover();
    toast.textContent = text ?? "";
    if (!text || !toast.isConnected) return;
    toast.showPopover();
    this.#cancelToast = this.later(TOAST_MS, () => this.toast(null));
  }

  /** Runs `work` after a pause, unless the view has gone. Returns a function that cancels it. */
  later(ms, work) {
    const timer = setTimeout(() => this.signal.aborted || work(), ms);
    return () => clearTimeout(timer);
  }

  /** The address of another page of the app. */
  link(name, query = {}) {
    const search = `${new URLSearchParams(query)}`;
    return `./${name}${search && `?${search}`}`;
  }

  setQuery(query) {
    if (!this.#ownsAddress) return;
    const search = `${new URLSearchParams(Object.entries(query).filter(([, v]) => v != null))}`;
    history.replaceState(null, "", `${location.pathname}${search && `?${search}`}`);
  }

  /** The element that shows another widget, given its `reference`. */
  embed(reference) {
    if (!this.#embedded.has(reference)) {
      const el = Object.assign(document.createElement("div"), { className: "cb-embed" });
      const life = new AbortController();
      const signal = AbortSignal.any([life.signal, this.signal]);
      this.#embedded.set(reference, { el, life });
      this.#host.getWidget(reference).then((widget) => widget.render({ el, signal }));
    }
    return this.#embedded.get(reference).el;
  }

  #buildFrame(el) {
    const parts = (this.#parts = {});
    const part = (name) => ({ hook: (element) => (parts[name] = element) });
    render(
      el,
      h(
        "div.cb",
        { tabindex: -1, ...part("root") },
        h("div.cb-banners", { role: "status", ...part("banners") }),
        h("div.cb-body", part("body")),
        h("div.cb-toast", { role: "alert", popover: "manual", ...part("toast") }),
        h("div.cb-hidden", { role: "log", "aria-live": "polite", ...part("log") }),
      ),
    );
    this.root = parts.root;
  }

  #watchWidth() {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width || contentRect.width < NARROW === this.narrow) return;
      this.narrow = !this.narrow;
      requestAnimationFrame(this.redraw);
    });
    observer.observe(this.root);
    this.signal.addEventListener("abort", () => observer.disconnect());
  }

  #update({ state, problem }) {
    const previous = this.state;
    this.state = state;
    this.#problem = problem;
    this.#drawStatus();
    this.redraw();
    this.#dropHiddenWidgets();
    for (const listener of this.#listeners) listener(state, previous);
    this.root.dataset.revision = this.#link.revision;
    this.root.dataset.ready = "";
  }

  #dropHiddenWidgets() {
    for (const [reference, { el, life }] of this.#embedded) {
      if (this.root.contains(el)) continue;
      life.abort();
      this.#embedded.delete(reference);
    }
  }

  #drawStatus() {
    this.root.toggleAttribute("data-busy", this.#link.busy);
    const lost = this.inApp
      ? [
          h("span", "The connection is lost or slow. If this lasts, reload to resume."),
          button("Reload", () => location.reload(), { small: true }),
        ]
      : "Waiting for the kernel. If it has restarted, run this cell again.";
    render(
      this.#parts.banners,
      this.#link.lost && notice("warn", h("div.cb-row", lost)),
      this.#problem && notice("warn", this.#problem),
    );
  }

  #keepFocus(eager, focused) {
    const { root } = this;
    if (root.querySelector("dialog[open]")?.contains(document.activeElement)) {
      if (focused && !focused.closest("dialog")) this.#opener = focused;
      return;
    }
    const opener = this.#opener;
    this.#opener = null;
    const usable = (element) => element && root.contains(element) && !element.disabled;
    const marked = root.querySelectorAll("[data-focus]");
    const fallbacks = focused && [document.activeElement, focused, opener, ...marked, root];
    const target = [...eager, ...(fallbacks || [])].find(usable);
    // A page that has just opened neither jumps nor shows a ring that nobody asked for.
    const how = focused
      ? { preventScroll: target === root }
      : { preventScroll: true, focusVisible: false };
    if (target !== document.activeElement) target?.focus(how);
  }

  async #report(request, quiet) {
    const outcome = await request;
    if (outcome.error && !quiet) this.toast(outcome.error);
    return outcome;
  }
}
