// A seat at a shared table: the usual table, with a bar about the people at it and a menu of its own.

import { button, confirmDialog, dialog, download, h, icon, listOf } from "../kit/index.js";
import { tableView } from "../table/view.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { SeatSnapshot } from "../types.js" */
/** @typedef {{ open: (name: string) => void, close: () => void }} Menu */

/** @param {PageView} page */
export default function view(page) {
  /** @type {(menu: Menu, action: object) => void} */
  function send(menu, action) {
    menu.close();
    page.send(action, { once: true, queue: true });
  }

  async function saveRecord() {
    const { ok, reply } = await page.ask({ type: "record" });
    if (ok) download(reply.name, reply.text);
  }

  /** @type {(state: SeatSnapshot, menu: Menu) => unknown} */
  function bar({ company: { status, said, away, stood_in } }, menu) {
    const words = said ? [h("b", h("bdi", said[0]), ": "), `“${said[1]}”`] : h("bdi", status);
    const small = { small: true };
    return h(
      "div.table-bar.together-bar",
      h("p", { class: said && "together-said" }, words),
      h(
        "div.cb-row",
        stood_in &&
          button("Take my seat back", () => page.send({ type: "come-back" }), {
            ...small,
            primary: true,
          }),
        away.length > 0 && button("Play on…", () => menu.open("away"), small),
        !stood_in && button("Say…", () => menu.open("say"), small),
      ),
    );
  }

  /** @type {Record<string, (menu: Menu, state: SeatSnapshot) => unknown>} */
  const dialogs = {
    menu(menu, { company, scene, result }) {
      /** @type {(label: string, work: () => void) => unknown} */
      const item = (label, work) => button([label, icon("right")], work, { key: label });
      const leaving = scene.seats.length > 2 ? "Leave the game" : "Resign";
      return dialog(
        { title: "Menu", onclose: menu.close, wide: false, actions: null },
        listOf("ul.together-terms", company.terms),
        h(
          "div.table-menu",
          item("Rules", () => menu.open("rules")),
          company.can_resign && item(leaving, () => menu.open("resign")),
          result && !company.sealed && item("Save the record", saveRecord),
        ),
      );
    },
    say: (menu, { company }) =>
      dialog(
        { title: "Say something", onclose: menu.close, wide: false, actions: null },
        h(
          "div.together-phrases",
          company.phrases.map((phrase) =>
            button(phrase, () => send(menu, { type: "say", phrase })),
          ),
        ),
      ),
    resign(menu, { scene }) {
      const isPair = scene.seats.length === 2;
      const verb = isPair ? "Resign" : "Leave";
      return confirmDialog(
        `${verb}?`,
        ["Play on", menu.close],
        button(verb, () => send(menu, { type: "resign" }), { primary: true, danger: true }),
        h("p", isPair ? "You lose this game, and any match." : "Quincy will play your cards."),
      );
    },
    away: (menu, { company: { away } }) =>
      confirmDialog(
        away.length ? "Let Quincy finish?" : "Everyone is back",
        [away.length ? "Wait for them" : "Carry on", menu.close],
        away.map(({ seat, name }) =>
          button(
            ["Quincy plays for ", h("bdi", name)],
            () => send(menu, { type: "stand-in", seat }),
            {
              primary: true,
            },
          ),
        ),
        away.length > 0 && h("p", "If they come back, they can take their seat again."),
      ),
  };

  /** @type {(state: SeatSnapshot, press: (type: string) => Function) => unknown[]} */
  function afterGame({ company: { again, sealed }, deal }, press) {
    if (sealed) return [h("p.together-sealed", "The review opens when every table has finished.")];
    const review = deal > 0 && button("Review", press("review"), { primary: !again });
    return again ? [button(again, press("again"), { primary: true }), review] : [review];
  }

  page.onSnapshot(
    (/** @type {SeatSnapshot} */ { company }, /** @type {?SeatSnapshot} */ previous) => {
      const { said, status } = company;
      if (said && `${said}` !== `${previous?.company.said}`) page.announce(said.join(" says: "));
      if (status !== previous?.company.status && status !== "Your turn.") page.announce(status);
    },
  );
  return tableView(page, { bar, dialogs, afterGame });
}
