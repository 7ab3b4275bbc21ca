import { button, dialog, download, h, notice, stat, toBase64, uploadButton } from "../kit/index.js";

const PIECE_BYTES = 3_000_000;

export default function view(page) {
  let outcome = null;
  let confirming = false;

  function report(kind, text) {
    outcome = { kind, text };
    page.announce(text);
    page.redraw();
  }

  function finish({ ok, reply, error }) {
    report(ok ? "good" : "bad", ok ? reply : (error ?? "That did not go through. Try again."));
  }

  async function exportAll() {
    report("info", "Gathering your data…");
    const result = await page.ask({ type: "export" }, { quiet: true });
    if (!result.ok) return finish(result);
    download(result.reply.name, result.reply.text, "application/json");
    report("good", `Exported as ${result.reply.name}. Look in your downloads.`);
  }

  async function importFile({ file }) {
    report("info", `Importing ${file.name}…`);
    const send = (action) => page.send(action, { quiet: true, queue: true });
    for (let offset = 0; offset === 0 || offset < file.size; offset += PIECE_BYTES) {
      const base64 = await toBase64(file.slice(offset, offset + PIECE_BYTES));
      const result = await send({ type: "upload", offset, base64 });
      if (!result.ok) return finish(result);
    }
    finish(await send({ type: "import" }));
  }

  function confirm(open) {
    confirming = open;
    page.redraw();
  }

  async function erase() {
    confirm(false);
    finish(await page.send({ type: "erase" }, { quiet: true }));
  }

  const eraseDialog = () =>
    dialog(
      {
        title: "Erase everything?",
        onclose: () => confirm(false),
        actions: [
          button("Keep my data", () => confirm(false)),
          button("Erase for good", erase, { danger: true, primary: true }),
        ],
      },
      h("p", "Your games, progress and settings will be gone. Only an export can bring them back."),
    );

  return ({ holdings, path }) =>
    h(
      "div.cb-page.your-data",
      h("h1", "Your data"),
      h("p.cb-lead", "There is no account. Your games and progress stay on this computer."),
      h(
        "div.cb-panel.your-data-holdings",
        holdings.map(({ label, count }) => stat(count.toLocaleString("en"), label)),
      ),
      outcome && notice(outcome.kind, outcome.text),
      h(
        "div.cb-grid",
        task(
          "Take it with you",
          "One file holds all your games, progress and settings.",
          button("Export everything", exportAll, { primary: true, icon: "download" }),
        ),
        task(
          "Bring it in",
          "An export is added to what is here. Where both have a game, the later one stays.",
          uploadButton("Import a file", importFile, { accept: ".json" }),
        ),
        task(
          "Start afresh",
          "Remove your games, progress and settings. Classes that you teach are kept.",
          button("Erase everything", () => confirm(true), { danger: true }),
        ),
      ),
      path && h("p.cb-muted.your-data-path", "Saved in ", h("code", path)),
      confirming && eraseDialog(),
    );
}

const task = (title, text, control) =>
  h("section.cb-panel.cb-stack.your-data-task", h("h2", title), h("p.cb-muted", text), control);
