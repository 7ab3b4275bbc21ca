"""The app as static files, with its Python in a Pyodide worker. `cribbage site` writes them.

- `fetching` gets the pinned runtime and wheels, and `packs` compiles them, and this library, into
  three downloads: the runtime, the app, and NumPy with the tables, which the table opens without.
- `building` lays the folder out. All but the HTML is named for its content, so no cache can mix
  two versions.
- In the browser, `assets/main.js` swaps pages inside one document, so that one worker lasts the
  whole visit. The worker passes each message to `host` inside a transaction of `assets/store.js`.
- `assets/memory.js` keeps a started Python, so that a later visit need not start one.
- `assets/service-worker.js` keeps one whole version for use offline.
"""
