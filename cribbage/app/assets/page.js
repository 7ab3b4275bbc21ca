// What a notebook page needs beside Voilà's own script.

// Voilà calls this while a slow cell runs, only to keep the connection open.
window.voila_heartbeat = () => {};

// Leaving a page ends its kernel, so one brought back by the Back button must start again.
addEventListener("pageshow", (event) => event.persisted && location.reload());
