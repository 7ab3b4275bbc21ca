// Files to and from the user's own machine.

import { button } from "./controls.js";
import { h } from "./dom.js";

// The websocket closes on a message over 10 MB, and base64 adds a third.
const LARGEST_UPLOAD = 7_000_000;

export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Calls `onfile({ base64, file })`. `base64` is null for a file too large to send. */
export function uploadButton(label, onfile, { accept, ...options } = {}) {
  async function onchange({ target }) {
    const [file] = target.files;
    if (!file) return;
    const base64 = file.size <= LARGEST_UPLOAD ? await toBase64(file) : null;
    target.value = ""; // so that the same file can be chosen again
    onfile({ base64, file });
  }
  const choose = (event) => event.currentTarget.nextSibling.click();
  return h(
    "span.cb-upload",
    { key: label },
    button(label, choose, { icon: "upload", ...options }),
    h("input", { type: "file", accept, hidden: true, onchange }),
  );
}

export function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
