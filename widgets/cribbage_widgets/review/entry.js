// Entering a game from a real board, a deal at a time, by tapping or by typing.

import * as kit from "../kit/index.js";
import { cardsIn, fieldsOf, withoutLast, withSuit, withWord } from "./entry-fields.js";
import { setupDialog } from "./entry-setup.js";

const { button, h } = kit;
const MOST_DEALS = 40;

/** @import { PageView } from "../kit/mount.js" */
/** @import { Entering, Sheet } from "../types.js" */
/** @import { Field } from "./entry-fields.js" */

/** @param {PageView} page */
export function entryScreen(page) {
  /** @type {Sheet} */
  let sheet;
  /** @type {Entering} */
  let state;
  /** @type {Promise<unknown>} */
  let saved = Promise.resolve();
  let isWaiting = false;
  // `tapped` is the field of the last card, which a suit or an erasure follows back to.
  const shown = kit.local(page, { opening: -1, key: "", tapped: "", dialog: "", typing: false });

  const fields = () => fieldsOf(state.shapes[sheet.variant], state.check.sides);
  const active = () => fields().find(({ key }) => key === shown.key) ?? fields()[0];
  /** @type {(key: string, at?: number) => string} */
  const text = (key, at = sheet.at) => sheet.deals[at]?.[key] ?? "";
  /** @type {(at: number) => boolean} */
  const isWon = (at) => fields().some((it) => !it.size && +text(it.key, at) >= sheet.target);

  /** Taps that come while one message is on its way go together in the next. */
  function change(/** @type {Partial<Sheet>} */ changes) {
    sheet = { ...sheet, ...changes };
    page.redraw();
    if (isWaiting) return;
    isWaiting = true;
    saved = saved.then(() => {
      isWaiting = false;
      return page.send({ type: "note", sheet }, { queue: true });
    });
  }

  /** @param {{ type: string, sheet?: Sheet }} action A second press finds the screen gone. */
  function act(action) {
    const isShown = () => page.root.querySelector(".review-entry");
    saved = saved.then(() => isShown() && page.send(action, { queue: true }));
  }

  /** @type {(key: string, value: string) => void} */
  const write = (key, value) =>
    change({
      deals: sheet.deals.map((it, at) => (at === sheet.at ? { ...it, [key]: value } : it)),
    });

  /** @param {string} key */
  function choose(key) {
    shown.set({ key });
    page.focus(`input[name=${key}]`);
    keepInSight();
  }

  /** On a phone the keys lie over the foot of the sheet, and a remark makes them taller. */
  function keepInSight() {
    const [line, keys] = [".review-line[data-active]", ".review-keys"].map(
      (selector) => /** @type {?HTMLElement} */ (page.root.querySelector(selector)),
    );
    if (!line || !keys) return;
    line.style.scrollMarginBottom = `${page.narrow ? keys.offsetHeight + 6 : 0}px`;
    line.scrollIntoView({ block: "nearest" });
  }
  page.onSnapshot(keepInSight);

  /** @param {number} at */
  function turnTo(at) {
    if (at >= MOST_DEALS) return;
    shown.tapped = "";
    change({ at, deals: at < sheet.deals.length ? sheet.deals : [...sheet.deals, {}] });
    choose("hand");
  }

  function advance() {
    const later = fields().slice(fields().findIndex(({ key }) => key === active().key) + 1);
    const next = later.find((field) => !field.aside || active().aside);
    if (next) choose(next.key);
    else if (isWon(sheet.at)) finish();
    else turnTo(sheet.at + 1);
  }

  async function finish() {
    await saved;
    const { problem } = state.check;
    if (problem && problem.deal - 1 !== sheet.at) turnTo(problem.deal - 1);
    act({ type: "finish", sheet });
  }

  /** @param {string} word */
  function tap(word) {
    const { key, size } = active();
    if (word !== "go" && cardsIn(text(key)) >= size) {
      return page.toast("That is full. Erase a card first.");
    }
    shown.tapped = key;
    write(key, withWord(text(key), word));
    if (cardsIn(text(key)) >= size && key !== "play") advance();
    else choose(key);
  }

  const lastTapped = () => (text(shown.key) ? shown.key : shown.tapped || shown.key);

  function erase() {
    const key = lastTapped();
    write(key, withoutLast(text(key)));
    choose(key);
  }

  function cardPad() {
    const { key, label } = active();
    return kit.rankPad({
      label: `Keys for ${label.toLowerCase()}`,
      onrank: (rank) => tap(kit.cardLabel(rank)),
      onsuit: (suit) => write(lastTapped(), withSuit(text(lastTapped()), suit)),
      onerase: erase,
      more: [
        button("?", () => tap("?"), { "aria-label": "A card not known" }),
        button("Go", () => key === "play" && tap("go"), { "aria-disabled": key !== "play" }),
        button(text(key) ? "Next" : "Skip", advance, { key: "on", primary: true }),
      ],
    });
  }

  function totalPad() {
    const { key, label } = active();
    const isLast = key === fields().at(-1)?.key;
    const onward = isWon(sheet.at) ? "Review" : "Next deal";
    // The field shows the total, which may have three digits. From 0 the pad gives each key alone.
    return kit.numberPad({
      value: "0",
      label: `Keys for ${label.toLowerCase()}`,
      submitLabel: isLast ? onward : "Next",
      onsubmit: advance,
      onchange(/** @type {string} */ digit) {
        const now = text(key);
        write(key, digit ? (now.length < 3 ? now : "") + digit : now.slice(0, -1));
      },
    });
  }

  /** @param {Field} field */
  function line({ key, label, size }) {
    const before = !size && sheet.at > 0 && text(key, sheet.at - 1);
    const input = h("input", {
      type: "text",
      name: key,
      value: text(key),
      placeholder: before ? `was ${before}` : "",
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      inputmode: shown.typing ? (size ? "text" : "numeric") : "none",
      autofocus: key === shown.key,
      onfocus: () => key === shown.key || shown.set({ key }),
      onclick: () => shown.set({ tapped: "" }),
      oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => write(key, target.value),
      onkeydown(/** @type {KeyboardEvent} */ event) {
        if (event.key === "Enter" && !event.repeat) advance();
      },
    });
    const props = { key, "data-field": key, "data-active": key === active().key };
    return h("label.review-line", props, h("span", label), input);
  }

  function dealTabs() {
    const { problem, doubts } = state.check;
    const tabs = sheet.deals.map((_, at) => {
      const isWrong = [problem, ...doubts].some((it) => it?.deal === at + 1) && at !== sheet.at;
      return button(`${at + 1}`, () => turnTo(at), {
        "aria-label": `Deal ${at + 1}${isWrong ? ", to check" : ""}`,
        "aria-pressed": at === sheet.at,
        icon: isWrong && "warning",
        small: true,
      });
    });
    const count = sheet.deals.length;
    const more = { small: true, "aria-label": "Another deal" };
    const canAdd = !isWon(count - 1) && Object.values(sheet.deals[count - 1]).some(Boolean);
    const group = { role: "group", "aria-label": "Deals" };
    return h("div.review-deals", group, tabs, canAdd && button("+", () => turnTo(count), more));
  }

  function dealer() {
    const { players } = state.check;
    const name = players[(sheet.dealer + sheet.at) % players.length];
    const options = players.map((label, value) => ({ label, value }));
    const choose = (/** @type {number} */ dealer) => change({ dealer });
    return sheet.at
      ? h("p.review-dealer", h("strong", `Deal ${sheet.at + 1}`), ` · ${name} dealt`)
      : kit.choice("Who dealt first?", options, sheet.dealer, choose);
  }

  /** A total is not found fault with while it is being typed. */
  function remarks() {
    const { problem, doubts } = state.check;
    /** @type {(remark: ?{ deal: number }) => boolean} */
    const isDue = (remark) => Boolean(remark && (active().size || remark.deal !== sheet.at + 1));
    const near = doubts.filter((it) => isDue(it) && [0, 1].includes(sheet.at + 1 - it.deal));
    return [
      kit.errorBox(isDue(problem) && `Deal ${problem?.deal}: ${problem?.text}`),
      near.map(({ deal, text }) => kit.notice("warn", `Deal ${deal}: ${text}`)),
    ];
  }

  const clearDialog = () =>
    kit.confirmDialog(
      "Start over?",
      ["Keep it", () => shown.set({ dialog: "" })],
      button("Clear it", () => act({ type: "start-over" }), { danger: true }),
      h("p", "Every deal that you have entered here will be cleared."),
    );

  const tools = () =>
    h(
      "div.cb-row.review-entry-tools",
      button("Players and game", () => shown.set({ dialog: "setup" }), { small: true }),
      state.id === "new" &&
        button("Start over", () => shown.set({ dialog: "clear" }), { small: true }),
      page.narrow && kit.toggle("Use the phone’s keyboard", shown.typing, shown.setter("typing")),
    );

  return (/** @type {Entering} */ latest) => {
    state = latest;
    if (state.opening !== shown.opening) {
      sheet = state.sheet;
      const { key } = fields().find((it) => !it.aside && !text(it.key)) ?? fields()[0];
      Object.assign(shown, { opening: state.opening, key, tapped: "", dialog: "" });
    }
    const { key, advice, size } = active();
    return h(
      "div.cb-page.review.review-entry",
      { key: "entry" },
      h(
        "div.review-head",
        button("Games", () => act({ type: "close" }), { icon: "left", quiet: true }),
        h("div", h("h1", state.id === "new" ? "Enter a game" : "Correct a game")),
        button("Review it", finish),
      ),
      dealTabs(),
      dealer(),
      h("div.review-sheet", fields().map(line)),
      h(
        "div.review-keys",
        h("div.review-remarks", remarks()),
        h("p.cb-muted", { role: "status" }, advice, key === "play" && ` ${state.check.play}`),
        !shown.typing && (size ? cardPad() : totalPad()),
      ),
      tools(),
      shown.dialog === "clear" && clearDialog(),
      shown.dialog === "setup" &&
        setupDialog(sheet, state.shapes, change, () => shown.set({ dialog: "" })),
    );
  };
}
