// Stating a count, by touch or by the digit keys. The value is text: "", "1", "14".

import { button } from "./controls.js";
import { h } from "./dom.js";

const DIGITS = [..."1234567890"];

// No count has three digits, so a third starts a new number.
const typed = (value, digit) => (value.length > 1 || value === "0" ? digit : value + digit);

export function numberPad({ value, onchange, onsubmit, label = "Your count", submitLabel }) {
  const text = `${value ?? ""}`;
  const erase = { icon: "erase", "aria-label": "Erase", class: "cb-pad-erase" };
  const submit = { primary: true, "aria-disabled": !text, class: "cb-pad-submit" };
  return h(
    "div.cb-pad",
    {
      role: "group",
      "aria-label": label,
      // A tap leaves the focus where it was, so Enter still submits and repeats no digit.
      onmousedown(event) {
        event.preventDefault();
        event.currentTarget.querySelector(".cb-pad-submit").focus({ preventScroll: true });
      },
    },
    h("output", { "aria-label": label }, text),
    button(null, () => onchange(text.slice(0, -1)), erase),
    DIGITS.map((digit) => button(digit, () => onchange(typed(text, digit)))),
    button(submitLabel ?? "Check", () => text && onsubmit(Number(text)), submit),
  );
}

/** Bindings for `page.keys`. While `getValue` returns null, they do nothing. */
export function numberKeys(getValue, onchange, onsubmit) {
  const whenAsked = (handle) => (event) => {
    if (getValue() == null) return;
    const root = event.target.closest(".cb") ?? document;
    root.querySelector(".cb-pad-submit")?.focus({ preventScroll: true });
    handle(`${getValue()}`);
  };
  const digitKey = (digit) => [digit, whenAsked((text) => onchange(typed(text, digit)))];
  return {
    ...Object.fromEntries(DIGITS.map(digitKey)),
    Backspace: whenAsked((text) => onchange(text.slice(0, -1))),
    Enter: whenAsked((text) => text && onsubmit(Number(text))),
  };
}
