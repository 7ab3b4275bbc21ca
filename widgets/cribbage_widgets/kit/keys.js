// Gives a widget's keys to its view, and keeps them from JupyterLab, where C copies a cell.

import { padKey } from "./number-pad.js";

const TYPING = "input:not([type=checkbox], [type=radio]), textarea, select";
const OWN_KEYS = [
  ["button, summary", ["Enter", " "]],
  ["a[href]", ["Enter"]],
  ["input", [" ", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]],
];

/** `bindings` maps a key to its handler. With `wholePage`, keys work before the first click. */
export function listenForKeys(root, bindings, { signal, wholePage }) {
  const own = (selector) =>
    [...root.querySelectorAll(selector)].filter((el) => el.closest(".cb") === root);
  // A key does what its button does, and nothing when that button is not there.
  function shortcut(key) {
    const [button] = /^[a-z]$/.test(key) ? own(`[aria-keyshortcuts="${key}" i]`) : [];
    return button && (() => button.click());
  }
  function onKey(event) {
    if (event.ctrlKey || event.metaKey) return;
    event.stopPropagation();
    const key = event.key?.length === 1 ? event.key.toLowerCase() : event.key;
    const handle = padKey(own(".cb-pad")[0], key) ?? bindings[key] ?? shortcut(key);
    if (!handle || event.altKey || event.defaultPrevented) return;
    if (belongsToControl(event.target, key)) return;
    event.preventDefault();
    if (!event.repeat || key.startsWith("Arrow") || key === "Backspace") handle(event);
  }
  root.addEventListener("keydown", onKey, { signal });
  if (wholePage) {
    const onLooseKey = (event) => event.target === document.body && onKey(event);
    document.addEventListener("keydown", onLooseKey, { signal });
  }
}

function belongsToControl(target, key) {
  if (target.closest(`${TYPING}, dialog`)) return true;
  return OWN_KEYS.some(([selector, keys]) => keys.includes(key) && target.matches(selector));
}
