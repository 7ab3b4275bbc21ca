// What a notebook page needs beside Voilà's own script.

// Leaving a page ends its kernel, so one brought back by the Back button must start again.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// A pupil's sign-in outlasts a reload, or a sleep in which the browser unloaded the tab. Whoever
// comes by Back, by the address, or by a copied or reopened tab may be someone else. This is done
// before the page has loaded, or a quick reload would undo it.
function forgetTab() {
  try {
    delete sessionStorage.cribbageTab;
  } catch {} // storage is turned off
}
const [arrival] = performance.getEntriesByType("navigation");
if (arrival?.type !== "reload" && !document.wasDiscarded) forgetTab();
addEventListener("pagehide", (event) => event.persisted && forgetTab());

// Voilà starts on this event, and on a page that did not start would go looking for the kernel.
addEventListener("load", (event) => {
  const message = document.getElementById("did-not-start");
  if (message) watchKernel(message);
  else event.stopImmediatePropagation();
});

// The server watches the kernel until the page is sent, and a widget does once it is drawn.
async function watchKernel(message) {
  const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  for (;;) {
    await new Promise((done) => setTimeout(done, 3000));
    if (!document.querySelector(".site-widget:not(:has(.lm-Widget > .lm-Widget > *))")) return;
    const answer = await fetch(`api/kernels/${kernelId}`).catch(() => null);
    if (answer?.status === 404 || (answer?.ok && (await answer.json()).execution_state === "dead")) {
      return document.querySelector(".site-cells").prepend(message.content);
    }
  }
}

// plotly tries to store a picture of each chart in the notebook, and here there is none to save.
addEventListener("unhandledrejection", (event) => {
  if (/\bsetData is not a function/.test(event.reason?.message)) event.preventDefault();
});

// The widget manager polls for a widget's state for two seconds, then gives up without a last
// look, so on a busy machine a page could fail just as its state arrived. This waits to be told.
// Voilà publishes its application under this name just before it draws the first output.
let application;
Object.defineProperty(window, "jupyterapp", {
  get: () => application,
  set(started) {
    application = started;
    if (started.widgetManager) waitForModels(started.widgetManager);
  },
});

function waitForModels(manager) {
  const getModel = manager.get_model.bind(manager);
  manager.get_model = async (id) => {
    if (!manager.restoredStatus && !manager.has_model(id)) {
      await new Promise((resolve) => {
        manager.modelRegistered.connect((_, registered) => registered === id && resolve());
      });
    }
    return getModel(id);
  };
}

// anywidget allows a widget's module two seconds to load, which a slow phone can miss.
const timeout = AbortSignal.timeout.bind(AbortSignal);
AbortSignal.timeout = (ms) => timeout(Math.max(ms, 120_000));

// anywidget and the kit need this, and Safari has it only from 17.4.
AbortSignal.any ??= (signals) => {
  const either = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) either.abort(signal.reason);
    signal.addEventListener("abort", () => either.abort(signal.reason), { signal: either.signal });
  }
  return either.signal;
};
