// How pupils get in: the address, the class code, and a QR code that holds both.

import { h, notice, qrCode } from "../../kit/index.js";
import { code } from "../parts.js";

const bare = (address) => address.replace(/^http:\/\/|\/$/g, "");

export function invitation({ join, joining }) {
  return h(
    "div.teach-invitation",
    qrCode(join.qr, "QR code to join"),
    h(
      "dl",
      h("dt.cb-eyebrow", "Scan, or go to"),
      h("dd.teach-address", bare(join.address)),
      h("dt.cb-eyebrow", joining ? "Class code" : "Class code (closed to new pupils)"),
      h("dd.teach-class-code", code(join.code)),
    ),
  );
}

export function networkAdvice({ local_only, others }) {
  if (local_only) {
    return notice(
      "warn",
      "Only this computer can open that address. For pupils' devices, connect it to their network and start without --host.",
    );
  }
  const rest = others.map(bare).join(" or ");
  return rest && h("small.cb-muted", `If that address does not open, try ${rest}.`);
}

export const joinLine = ({ address, code: classCode }) => [
  "Join at ",
  h("b", bare(address)),
  " with class code ",
  code(classCode),
];
