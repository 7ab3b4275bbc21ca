"""The static site as a club would host it: a plain file server, and a folder two levels down."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest import mock
from urllib.parse import urlsplit

from cribbage.cli import main
from cribbage.static_site import packs
from tests.browser import harness
from tests.browser.servers import PATIENCE, SEEDED

PATH = "/our%20club/cribbage/"

_RUN_PYTHON = """async (code) => {
  const { packs } = JSON.parse(document.getElementById("site-config").textContent);
  const assets = new URL(".", document.querySelector("script[src$='main.js']").src);
  const source = `
    import { inflate } from "${assets}packs.js";
    import { install, startPython } from "${assets}runtime.js";
    const get = async (url) => (await fetch(url)).arrayBuffer();
    onmessage = async ({ data: { code, urls } }) => {
      try {
        const pyodide = await startPython(get(urls.runtime), get(urls.app));
        install(pyodide.FS, await inflate(await get(urls.numpy)));
        postMessage({ result: pyodide.runPython(code) });
      } catch (error) { postMessage({ error: String(error) }); }
    };`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address, { type: "module" });
  const urls = Object.fromEntries(
    Object.entries(packs).map(([name, { path }]) => [name, new URL(path, location).href]));
  worker.postMessage({ code, urls });
  const { data } = await new Promise((done) => (worker.onmessage = done));
  worker.terminate();
  if (data.error) throw new Error(data.error);
  return data.result;
}"""


def build_site(folder, more=None):
    """As `cribbage site` does, but its Python is seeded, and has these files too."""
    files_in, added = packs.files_in, packs.files_in(SEEDED) | (more or {})

    def with_added(source):
        return files_in(source) | (added if source.name == "wheels" else {})

    with mock.patch.object(packs, "files_in", with_added):
        assert main(["site", str(folder)]) == 0
    return folder


class StaticHost:
    """`served` lists each file that was sent. Paths that hold one of `withheld` get no answer."""

    def __init__(self, folder):
        self.folder, self.served, self.withheld, self.port = folder, [], (), 0
        self.start()

    def start(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                if not any(part in self.path for part in host.withheld):
                    super().do_GET()

            def translate_path(self, path):
                path = urlsplit(path).path
                name = path.removeprefix(PATH) if path.startswith(PATH) else "outside the folder"
                return str(Path(host.folder) / (name or "index.html"))

            def log_request(self, code="-", size="-"):
                if code == 200:
                    host.served.append(Path(self.translate_path(self.path)))

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

            def handle_error(self, *_):
                """A page that closes leaves its downloads unread."""

        self._server = Server(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Visitor:
    """One person's browser. Its pages' script errors and outside requests gather in `faults`."""

    def __init__(self, context, host):
        self.context, self.host, self._watched = context, host, []
        context.set_default_timeout(PATIENCE * 1000)

    def open(self, name="", wait=True):
        page = self.context.new_page()
        page.emulate_media(reduced_motion="reduce")
        self._watched.append(harness.watch(page))
        page.goto(self.host.url + name)
        return harness.ready(page) if wait else page

    @property
    def faults(self):
        return [fault for faults in self._watched for fault in faults]


def wait_until_kept(page):
    """Until the whole site is in the browser, for use offline."""
    page.wait_for_selector("html[data-offline]", state="attached")


def run_python(page, code):
    """The value of code run by the site's own Python, in a worker beside the page's."""
    return page.evaluate(_RUN_PYTHON, code)
