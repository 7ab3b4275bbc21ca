// Runs one view of a Page: draws its snapshots, and gives it the `page` object to act through.

import { addressOf } from "./address.js";
import { button, notice } from "./controls.js";
import { h, render } from "./dom.js";
import { gliding } from "./glide.js";
import { listenForKeys } from "./keys.js";
import { DROPPED } from "./link.js";

const NARROW = 640;
const TOAST_MS = 7000;
const LINES_KEPT = 40;
const DOUBLE_PRESS_MS = 350;

export class PageView {
  state = null;
  narrow = innerWidth < NARROW;
  inApp = document.body.classList.contains("cb-app");
  #bindings = {};
  #listeners = [];
  #life = new AbortController();
  #inner = { el: Object.assign(document.createElement("div"), { className: "cb-embed" }) };
  #latest;
  #busy = null; // the action on its way
  #lastPress = { text: "", at: 0 };
  #cancelToast;
  #describe;
  #context;
  #parts;
  #ownsAddress;
  #opener; // what had the focus before a dialog took it

  /** With no page to show yet, there is only the frame and its banners. */
  constructor(shown, context) {
    this.id = shown?.id;
    this.signal = AbortSignal.any([context.signal, this.#life.signal]);
    this.#context = context;
    this.#ownsAddress = this.inApp && !context.depth;
    this.#buildFrame(context.el);
    const wholePage = this.#ownsAddress && !document.body.classList.contains("cb-essay");
    listenForKeys(this.root, this.#bindings, { signal: this.signal, wholePage });
    this.#watchWidth();
    // Bound, so that a view can pass them on as handlers.
    for (const name of ["send", "redraw", "announce"]) this[name] = this[name].bind(this);
    this.#describe = shown && context.link.views.get(shown.script)(this);
  }

  close() {
    this.#life.abort();
  }

  /** Asks Python to act. Resolves to { ok, reply, error }, after the new snapshot is drawn. */
  async send(action, { queue, once, quiet } = {}) {
    this.toast(null);
    if (once && this.#isRepeat(action)) return DROPPED;
    while (queue && this.#busy) await this.#busy;
    if (this.#busy || this.signal.aborted) return DROPPED;
    const setBusy = (request) => this.root.toggleAttribute("data-busy", !!(this.#busy = request));
    setBusy(this.#context.link.request("act", action, this, () => setBusy(null)));
    return this.#report(this.#busy, quiet);
  }

  ask(question, { quiet } = {}) {
    return this.#report(this.#context.link.request("ask", question, this), quiet);
  }

  keys(bindings) {
    Object.assign(this.#bindings, bindings);
  }

  onSnapshot(listener) {
    this.#listeners.push(listener);
  }

  redraw() {
    if (!this.#latest || this.signal.aborted) return;
    const focused = document.activeElement;
    const hadFocus = this.root.contains(focused);
    const description = this.#describe(this.state);
    let eager;
    gliding(this.root, () => (eager = render(this.#parts.body, description)));
    if (hadFocus || (this.#ownsAddress && focused === document.body)) {
      this.#keepFocus(eager, hadFocus && focused);
    }
    this.#drawInner();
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
  link = addressOf;

  /** Whether the page can link to others, as it cannot inside another page or a notebook. */
  get canLeave() {
    return this.#ownsAddress;
  }

  get silentMs() {
    return this.#context.link.silentMs;
  }

  get address() {
    return this.#context.address;
  }

  /** The element that shows the page inside this one, if there is one. */
  get inner() {
    return this.#latest.pages[this.#context.depth + 1] && this.#inner.el;
  }

  update(update) {
    const [previous, shown] = [this.state, update.pages[this.#context.depth]];
    this.#latest = update;
    [this.state, this.revision] = [shown.state, shown.revision];
    this.drawStatus();
    this.redraw();
    for (const listener of this.#listeners) listener(this.state, previous);
    this.root.dataset.revision = this.revision;
    this.root.dataset.ready = "";
  }

  #drawInner() {
    const [inner, depth] = [this.#inner, this.#context.depth + 1];
    const shown = this.root.contains(inner.el) && this.#latest.pages[depth];
    if (inner.view?.id !== shown?.id) {
      inner.view?.close();
      const context = { ...this.#context, el: inner.el, signal: this.signal, depth };
      [inner.view, inner.update] = [shown ? new PageView(shown, context) : null, null];
      // It takes the keyboard as it arrives, so that its shortcuts work before any click.
      const focused = document.activeElement;
      const ours = this.root.contains(focused) || (this.inApp && focused === document.body);
      if (ours && !focused.closest("dialog")) inner.view?.root.focus({ preventScroll: true });
    }
    if (inner.update !== this.#latest) inner.view?.update((inner.update = this.#latest));
  }

  #isRepeat(action) {
    const press = { text: JSON.stringify(action), at: performance.now() };
    const last = this.#lastPress;
    if (press.text === last.text && press.at - last.at < DOUBLE_PRESS_MS) return true;
    this.#lastPress = press;
    return false;
  }

  #buildFrame(el) {
    const parts = (this.#parts = {});
    el.replaceChildren();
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

  drawStatus() {
    if (this.#context.depth) return;
    const lost = this.inApp
      ? [
          h("span", "The connection is lost or slow. If this lasts, reload to resume."),
          button("Reload", () => location.reload(), { small: true }),
        ]
      : "Waiting for the kernel. If it has restarted, run this cell again.";
    render(
      this.#parts.banners,
      this.#context.link.lost && notice("warn", h("div.cb-row", lost)),
      this.#latest?.problem && notice("warn", this.#latest.problem),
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
