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

/** What `key` does to a pad that is on the page, if anything: it presses one of its buttons. */
export function padKey(pad, key) {
  const button = pad?.querySelectorAll("button")[["Backspace", ...DIGITS, "Enter"].indexOf(key)];
  if (!button) return null;
  return () => {
    pad.querySelector(".cb-pad-submit").focus({ preventScroll: true });
    button.click();
  };
}
