// What every part of the teacher's page works through: requests about the class, and one dialog.

import { button, confirmDialog, dialog, download, errorBox, formOf, h } from "../../kit/index.js";
import { named } from "../parts.js";

export class Desk {
  #choices = null;
  #asked = false;
  #dialog = null;
  #error = null;

  constructor(page) {
    this.page = page;
  }

  go(place) {
    return this.page.send({ type: "go", pupil: "", assignment: "", ...place }, { queue: true });
  }

  /** While a dialog is open its errors are shown inside it, by `error()`. */
  async send(action) {
    const options = { quiet: !!this.#dialog, once: true };
    return this.#noted(await this.page.send(this.#aboutClass(action), options));
  }

  async ask(question) {
    return this.#noted(await this.page.ask(this.#aboutClass(question), { quiet: !!this.#dialog }));
  }

  /** Sends the action, and closes the dialog if it worked. */
  async finish(action) {
    const outcome = await this.send(action);
    if (outcome.ok) this.close();
    return outcome;
  }

  /** `make(desk)` gives the function that draws the dialog from each snapshot. */
  show(make) {
    this.#dialog = make?.(this);
    this.#error = null;
    this.page.redraw();
  }

  close = () => this.show(null);

  dialog(state) {
    return this.#dialog?.(state);
  }

  error() {
    return this.#error && errorBox(this.#error);
  }

  /** Asks before something that cannot be undone. */
  confirm(title, words, verb, action) {
    const about = this.#aboutClass(action);
    const goAhead = button(verb, () => this.finish(about), { primary: true, danger: true });
    const keep = ["Cancel", this.close];
    this.show(() => () => confirmDialog(title, keep, goAhead, h("p", words), this.error()));
  }

  /** A dialog of fields. It sends the action that `toAction` makes of them, by name. */
  formDialog(title, verb, toAction, ...fields) {
    const submit = (typed) => this.finish(toAction(typed));
    const send = button(verb, null, { primary: true, type: "submit" });
    const form = formOf("form.cb-stack", submit, fields, this.error(), send);
    return dialog({ title, onclose: this.close }, form);
  }

  /** The lessons, skills and levels on offer. Null until they arrive, which redraws the page. */
  offered() {
    if (!this.#asked) {
      this.#asked = true;
      this.page.ask({ type: "choices" }).then(({ ok, reply }) => {
        [this.#asked, this.#choices] = [ok, reply];
        if (ok) this.page.redraw();
      });
    }
    return this.#choices;
  }

  exportButton(label, what, suffix = "") {
    const save = async () => {
      const { ok, reply } = await this.ask({ type: "export", what });
      if (ok) download(`${this.page.state.name} ${what}${suffix}.csv`, reply, "text/csv");
    };
    return button(label, save, { icon: "download" });
  }

  /** A name that opens a pupil or an assignment. */
  link(name, place) {
    return h("button.teach-link", { type: "button", onclick: () => this.go(place) }, named(name));
  }

  #aboutClass(request) {
    return { class_code: this.page.state.place?.class_code, ...request };
  }

  #noted(outcome) {
    this.#error = outcome.error;
    this.page.redraw();
    return outcome;
  }
}
