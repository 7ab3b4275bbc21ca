// The host's page: each table with its link, and the host's own seat.

import { button, confirmDialog, copyable, h, local, notice, qrCode } from "../kit/index.js";
import { newTableDialog } from "./new-table.js";
import { stayConnected } from "./reconnect.js";
import { placesOf, sitForm, termsOf } from "./room.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { Hosted, HostSnapshot } from "../types.js" */

/** @param {PageView} page */
export default function view(page) {
  stayConnected(page);
  const shown = local(page, { dialog: /** @type {(() => unknown) | null} */ (null) });
  const close = () => shown.set({ dialog: null });
  /** @param {object} action */
  const send = (action) => page.send(action, { once: true, queue: true });
  /** @param {string} words */
  const say = (words) => page.toast(words);

  async function newTable() {
    const { ok, reply } = await page.ask({ type: "choices" });
    if (ok) shown.set({ dialog: newTableDialog(page, reply.terms, reply.games, close) });
  }

  /** @param {string} table */
  function askToClose(table) {
    const goAhead = () => send({ type: "close-table", table }).then(close);
    const words = h("p", "Its link stops working, and a game that is under way is lost.");
    const sure = button("Close it", goAhead, { primary: true, danger: true });
    shown.set({
      dialog: () => confirmDialog("Close this table?", ["Keep it", close], sure, words),
    });
  }

  /** @type {(hosted: Hosted, nickname: string) => unknown} */
  function table({ room, link, qr, standing }, nickname) {
    const { code, places, begun } = room;
    /** @param {number} seat */
    function free(seat) {
      const { kind, name, away } = places[seat];
      const options = { small: true, quiet: true, "aria-label": `Free the seat of ${name}` };
      const press = () => send({ type: "free-seat", table: code, seat });
      return (
        kind === "friend" && name && (away || !begun) && button("Free the seat", press, options)
      );
    }
    const isMine = places.some((place) => place.mine);
    const canFill =
      !begun && places.length > 2 && places.some((it) => it.name && it.kind !== "computer");
    return h(
      "section.cb-panel.together-hosted",
      { key: code, "aria-label": `${room.title}, table ${code}` },
      h(
        "div.cb-stack",
        h("h2", room.title),
        termsOf(room),
        placesOf(room, free),
        standing && h("p", h("bdi", standing)),
        isMine &&
          !begun &&
          h("p", { role: "status" }, "The game begins when everyone has sat down."),
        sitForm(room, "me", nickname, (seat, name) =>
          send({ type: "sit", table: code, seat, nickname: name }),
        ),
        h(
          "div.cb-row",
          isMine &&
            begun &&
            button("Go to the table", () => send({ type: "go", table: code }), { primary: true }),
          canFill &&
            button("Begin, with computers in the free seats", () =>
              send({ type: "fill-seats", table: code }),
            ),
          button("Close the table", () => askToClose(code), { quiet: true }),
        ),
      ),
      h(
        "div.cb-stack.together-link",
        h("p.cb-eyebrow", "A friend scans this, or opens the link"),
        qrCode(qr, "QR code for this table"),
        copyable("Link", link, 2, say),
      ),
    );
  }

  /** @param {HostSnapshot} state */
  const lobby = ({ tables, nickname, local_only, others }) =>
    h(
      "div.cb-page.together-lobby",
      h("div.together-head", h("h1", "Your tables"), button("New table", newTable)),
      local_only &&
        notice(
          "warn",
          "Only this computer can open these links. For a friend’s device, connect it to their network and start without --host.",
        ),
      tables.map((each) => table(each, nickname)),
      !tables.length && h("p.cb-muted", "Set a new table, and it will have a link to send."),
      others.length > 0 &&
        h("small.cb-muted", `If a link does not open, try it with ${others.join(" or ")}`),
      shown.dialog?.(),
    );

  return (/** @type {HostSnapshot} */ state) => {
    if (state.locked) return h("div.cb-page", h("h1", "This page is the host’s"));
    if (!page.inner) return lobby(state);
    const back = button("Your tables", () => send({ type: "go" }), {
      small: true,
      quiet: true,
      icon: "left",
    });
    return h("div.together-seated", h("div.together-back", back), page.inner);
  };
}
