// A QR code, from the path that Python draws.

import { h } from "./dom.js";

/** @type {(drawing: import("../types.js").Drawing, label: string) => unknown} */
export function qrCode({ size, path }, label) {
  const props = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label };
  return h("svg.cb-qr", props, h("path", { d: path }));
}
