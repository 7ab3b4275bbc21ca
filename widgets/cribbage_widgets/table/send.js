// Sending a game's cards to a friend.

import { copyable, dialog, h } from "../kit/index.js";

/** @import { PageView } from "../kit/mount.js" */

export const SEND = "Send these cards to a friend";

/** @type {(page: PageView, word: string) => unknown} In a notebook there is no address to give. */
export function friendsLink(page, word) {
  const link = page.inApp
    ? new URL(page.link("friend", { cards: word }), location.href).href
    : word;
  const isLocal = !page.inApp || ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  return [
    copyable("Link", link, 3, (words) => page.toast(words)),
    isLocal &&
      h(
        "small.cb-muted",
        "This address is your own computer’s, so your friend pastes the link into their own Cribbage Tutor, under More, A friend’s cards.",
      ),
  ];
}

/** @type {(page: PageView) => (menu: { data: string, close: () => void }) => unknown} */
export const sendDialog =
  (page) =>
  ({ data, close }) =>
    dialog(
      { title: SEND, onclose: close, wide: false, actions: null },
      h(
        "p",
        "They get your deals and the same Quincy. When they finish, they see your choices beside theirs, and can send their game back.",
      ),
      friendsLink(page, data),
    );
