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
