// What a notebook page needs beside Voilà's own script.

// Voilà calls this while a slow cell runs, only to keep the connection open.
window.voila_heartbeat = () => {};

// Leaving a page ends its kernel, so one brought back by the Back button must start again.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// plotly tries to store a picture of each chart in the notebook, and here there is none to save.
addEventListener("unhandledrejection", (event) => {
  if (/\bsetData is not a function/.test(event.reason?.message)) event.preventDefault();
});

// If the kernel has lost a widget, the page is no use. One reload starts it afresh.
if (performance.getEntriesByType("navigation")[0]?.type !== "reload") {
  const observer = new MutationObserver(() => {
    if (document.querySelector(".cb")) observer.disconnect();
    const output = document.querySelector(".site-widget .jp-OutputArea-output");
    if (output?.textContent.startsWith("Error displaying widget")) location.reload();
  });
  observer.observe(document.documentElement, { childList: true, subtree: true });
}
