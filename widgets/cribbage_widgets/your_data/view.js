import {
  button,
  confirmDialog,
  download,
  h,
  local,
  meter,
  notice,
  stat,
  toBase64,
  uploadButton,
} from "../kit/index.js";
import { backupList } from "./backups.js";

const PIECE_BYTES = 3_000_000;
const HOLDINGS = {
  games: "Games finished",
  lessons: "Lessons finished",
  answers: "Questions answered",
};

export default function view(page) {
  const shown = local(page, { outcome: null, confirming: false });
  const confirm = shown.setter("confirming");
  const reportProgress = (text, done) => shown.set({ outcome: { kind: "info", text, done } });

  function report(kind, text) {
    page.announce(text);
    shown.set({ outcome: { kind, text } });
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
      reportProgress(`Reading ${file.name}…`, offset / (file.size || 1));
      const base64 = await toBase64(file.slice(offset, offset + PIECE_BYTES));
      const result = await send({ type: "upload", offset, base64 });
      if (!result.ok) return finish(result);
    }
    let result = await send({ type: "import-some" });
    for (; Array.isArray(result.reply); result = await send({ type: "import-some" })) {
      const [checked, games] = result.reply;
      const [part, whole] = [checked, games].map((count) => count.toLocaleString("en"));
      reportProgress(`Checking games: ${part} of ${whole}. Keep this page open.`, checked / games);
    }
    finish(result);
  }

  async function restore(name) {
    if (working()) return;
    reportProgress("Restoring…", 0);
    finish(await page.send({ type: "restore", name }, { quiet: true }));
  }

  const working = () => shown.outcome?.done !== undefined;

  async function erase() {
    confirm(false);
    finish(await page.send({ type: "erase" }, { quiet: true }));
  }

  const eraseDialog = () =>
    confirmDialog(
      "Erase everything?",
      ["Keep my data", () => confirm(false)],
      button("Erase for good", erase, { danger: true, primary: true }),
      h("p", "Your games, progress and settings will be gone, and so will the backups."),
      h("p", "Only an export can bring them back."),
    );

  return ({ holdings, backups, path, in_browser }) =>
    h(
      "div.cb-page.your-data",
      h("h1", "Your data"),
      h(
        "p.cb-lead",
        "There is no account. Your games and progress stay ",
        in_browser ? "in this browser." : "on this computer.",
      ),
      h(
        "div.cb-panel.your-data-holdings",
        Object.entries(HOLDINGS).map(([key, label]) =>
          stat(holdings[key].toLocaleString("en"), label),
        ),
      ),
      shown.outcome && notice(shown.outcome.kind, shown.outcome.text),
      working() && meter(shown.outcome.done, "Progress"),
      h(
        "div.cb-grid",
        task(
          "Take it with you",
          "One file holds all your games, progress and settings.",
          button("Export everything", exportAll, {
            primary: true,
            icon: "download",
            disabled: working(),
          }),
        ),
        task(
          "Bring it in",
          "An export is added to what is here. Nothing is lost, and progress only rises.",
          uploadButton("Import a file", importFile, { accept: ".json", disabled: working() }),
        ),
        task(
          "Start afresh",
          ["Remove your games, progress and settings.", !in_browser && " Classes that you teach are kept."],
          button("Erase everything", () => confirm(true), { danger: true, disabled: working() }),
        ),
      ),
      path && backupList(backups, restore, working()),
      path && !in_browser && h("p.cb-muted.your-data-path", "Saved in ", h("code", path)),
      shown.confirming && eraseDialog(),
    );
}

const task = (title, text, control) =>
  h("section.cb-panel.cb-stack.your-data-task", h("h2", title), h("p.cb-muted", text), control);
