// A guest's page: the invitation, and then their seat at the table.

import { button, errorBox, field, formOf, h, local, speech } from "../kit/index.js";
import { stayConnected } from "./reconnect.js";
import { placesOf, sitForm, termsOf } from "./room.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { GuestSnapshot, Room } from "../types.js" */

/** @param {PageView} page */
export default function view(page) {
  stayConnected(page);
  const form = local(page, { error: /** @type {?string} */ (null) });

  /** @param {object} action */
  async function send(action) {
    const { error } = await page.send(action, { quiet: true, once: true });
    form.set({ error });
  }

  /** @param {?string} trouble */
  const askForCode = (trouble) => [
    speech("Hello! Open the link that your friend sent, or type its code."),
    formOf(
      "form.cb-panel.cb-stack",
      (typed) => send({ type: "find", ...typed }),
      h("h1", "Find your table"),
      field("Table code", { name: "code", required: true, autocapitalize: "characters" }),
      errorBox(form.error ?? trouble),
      button("Find it", null, { primary: true, type: "submit" }),
    ),
  ];

  /** @param {Room} room */
  function invitation(room) {
    const sit = sitForm(room, "friend", "", (seat, nickname) =>
      send({ type: "sit", seat, nickname }),
    );
    const isSeated = room.places.some((place) => place.mine);
    const words = isSeated
      ? "You are in. The game begins when everyone has sat down."
      : sit
        ? "Hello! You are invited to a game of cribbage."
        : "Every seat at this table is taken. If one was yours on another device, ask your host to free it.";
    return [
      h("div", { role: "status" }, speech(words, { mood: sit || isSeated ? "happy" : "sorry" })),
      h(
        "section.cb-panel.cb-stack",
        h("h1", room.title),
        termsOf(room),
        placesOf(room),
        errorBox(!isSeated && form.error),
        sit,
      ),
    ];
  }

  return (/** @type {GuestSnapshot} */ { room, trouble }) =>
    page.inner ?? h("div.cb-felt.cb-door", room ? invitation(room) : askForCode(trouble));
}
