// Starts the landing page or an essay under Voilà's server, which answers for an essay's pages.

import { showEssay } from "./essay.js";
import { drawPictures } from "./pictures.js";

/** @type {import("./essay.js").Connect} */
function connect(_recipe, place) {
  const address = `${location.origin}${location.pathname}/pages/${place}`;
  const socket = new WebSocket(address.replace(/^http/, "ws"));
  const opened = new Promise((done) => socket.addEventListener("open", done));
  return {
    send(message) {
      if (socket.readyState > WebSocket.OPEN) throw new Error("The socket is closed.");
      opened.then(() => socket.send(JSON.stringify(message)));
    },
    listen: (receive) =>
      socket.addEventListener("message", ({ data }) => receive(JSON.parse(data))),
  };
}

// Back may bring the page out of the browser's memory, with its socket closed.
addEventListener("pageshow", (event) => event.persisted && location.reload());
drawPictures();
showEssay(connect, new AbortController().signal);
