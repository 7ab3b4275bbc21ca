// Everything that a view draws with. Each piece returns a description for dom.js to render.

export * from "./board.js";
export * from "./cards.js";
export * from "./charts.js";
export * from "./controls.js";
export * from "./copyable.js";
export * from "./dom.js";
export * from "./faces.js";
export * from "./files.js";
export * from "./format.js";
export * from "./icons.js";
export * from "./local.js";
export * from "./markup.js";
export * from "./number-pad.js";
export * from "./position-links.js";
export * from "./qr-code.js";
export * from "./rank-pad.js";
export * from "./stakes.js";
export * from "./verdicts.js";
export * from "./warnings.js";
