// Buttons, form controls, dialogs and small displays.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { tableOf } from "./markup.js";

const NOTICE_ICONS = { good: "check", bad: "cross", info: "info", warn: "warning" };

function pressable(tag, label, options) {
  const { primary, quiet, small, danger, shortcut, icon: picture, ...props } = options;
  const kinds = Object.entries({ primary, quiet, small, danger });
  return h(
    `${tag}.cb-button`,
    {
      key: typeof label === "string" ? label : undefined,
      "aria-keyshortcuts": shortcut,
      ...props,
      class: [kinds.map(([kind, on]) => on && `cb-${kind}`), props.class],
    },
    picture && icon(picture),
    label,
    // Drawn by CSS, so that the button's text is its label alone.
    shortcut && h("kbd", { "aria-hidden": true, "data-key": shortcut }),
  );
}

export const button = (label, onclick, options = {}) =>
  pressable("button", label, { type: "button", onclick, ...options });

export const linkButton = (label, href, options = {}) =>
  pressable("a", label, { href, ...options });

// Options may be given as plain values, or as [value, label].
function asOption(option) {
  const [value, label = `${option}`] = [option].flat();
  return option?.label ? option : { value, label };
}

// Radios with one name form one group across the whole document, so each set gets its own.
function nameRadios(fieldset) {
  fieldset.name ||= `cb-${Math.random().toString(36).slice(2)}`;
  for (const input of fieldset.elements) input.name = fieldset.name;
}

/** One of a few options, side by side. The chosen one's `note` is shown underneath. */
export function choice(label, options, value, onchange) {
  const all = options.map(asOption);
  const segment = (option) =>
    h(
      "label",
      { key: option.value },
      h("input", {
        type: "radio",
        checked: option.value === value,
        disabled: option.disabled,
        onchange: () => onchange(option.value),
      }),
      h("span", option.label),
    );
  return h(
    "fieldset.cb-choice",
    { key: label, hook: nameRadios },
    h("legend", label),
    h("div.cb-segments", all.map(segment)),
    note(all.find((option) => option.value === value)?.note),
  );
}

const note = (text) => text && h("small.cb-muted", text);

export function toggle(label, checked, onchange, { note: text, disabled } = {}) {
  const input = h("input", {
    type: "checkbox",
    checked,
    disabled,
    onchange: (event) => onchange(event.target.checked),
  });
  return h("div.cb-toggle", { key: label }, h("label", h("span", label), input), note(text));
}

export const labelled = (label, control, text) =>
  h("div.cb-field", { key: label }, h("label", h("span", label), control), note(text));

export const field = (label, inputProps = {}, { note: text } = {}) =>
  labelled(label, h("input", { type: "text", autocomplete: "off", ...inputProps }), text);

export function select(label, options, value, onchange) {
  const all = options.map(asOption);
  const list = h(
    "select",
    { "aria-label": label, onchange: (event) => onchange(all[event.target.selectedIndex].value) },
    all.map((option) =>
      h("option", { value: `${option.value}`, selected: option.value === value }, option.label),
    ),
  );
  return labelled(label, list);
}

/** Buttons that switch between the sections of a page. */
export function tabs(label, options, value, onchange) {
  const tab = (option) =>
    h(
      "button",
      {
        key: option.value,
        type: "button",
        "aria-pressed": option.value === value,
        onclick: () => onchange(option.value),
      },
      option.label,
    );
  return h("div.cb-tabs", { role: "group", "aria-label": label }, options.map(asOption).map(tab));
}

/** A modal dialog, open for as long as it is drawn. Without `onclose` it cannot be dismissed. */
export function dialog({ title, onclose, wide, actions }, ...children) {
  const props = {
    key: title,
    class: wide && "cb-wide",
    "aria-label": title,
    hook: openModal,
    oncancel(event) {
      event.preventDefault();
      if (event.target === event.currentTarget) onclose?.();
    },
    onmousedown: (event) => event.target === event.currentTarget && onclose?.(),
  };
  const close = { quiet: true, icon: "cross", "aria-label": "Close" };
  return h(
    "dialog.cb-dialog",
    props,
    h("div.cb-dialog-head", h("h2", title), onclose && button(null, () => onclose(), close)),
    h("div.cb-dialog-body.cb-stack", { tabindex: 0 }, children),
    actions && h("div.cb-dialog-actions.cb-row", actions),
  );
}

function openModal(element) {
  if (element.isConnected && !element.open) element.showModal();
}

export const notice = (kind, ...children) =>
  h("div.cb-notice", { class: `cb-${kind}` }, icon(NOTICE_ICONS[kind]), h("div", children));

export const tag = (text, kind) => h("span.cb-tag", { class: kind && `cb-${kind}` }, text);

export const stat = (value, label) => h("div.cb-stat", h("strong", value), h("span", label));

export function meter(fraction, label) {
  const percent = Math.round(100 * Math.max(0, Math.min(1, fraction)));
  return h(
    "div.cb-meter",
    { role: "progressbar", "aria-label": label, "aria-valuenow": percent },
    h("div", { style: { width: `${percent}%` } }),
  );
}

/** A region that scrolls sideways, by keyboard too, when its content is too wide. */
export const scroller = (label, ...children) =>
  h("div.cb-scroll", { tabindex: 0, role: "group", "aria-label": label }, children);

export function dataTable({ caption, columns, rows }) {
  const all = columns.map(asOption);
  const align = (index) => all[index]?.numeric && "cb-number";
  const heading = (column, index) => h("th", { scope: "col", class: align(index) }, column.label);
  const cell = (content, index) => h("td", { class: align(index) }, content);
  const body = rows.map((row) => h("tr", row.map(cell)));
  return scroller(caption, tableOf("table", caption, all.map(heading), body));
}
