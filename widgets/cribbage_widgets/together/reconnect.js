// Brings a page back by itself after a sleep, a gap in the network or a restarted server.

/** @import { PageView } from "../kit/mount.js" */

const EVERY_MS = 1500;
const QUIET_MS = 2000;
const GIVEN_UP_MS = 10000;

/**
 * A device has one kernel, so only the window in use reloads. Two would take it from each other.
 * @param {PageView} page
 * @param {() => boolean} isWanted
 */
export function stayConnected(page, isWanted = () => true) {
  const config = document.getElementById("jupyter-config-data")?.textContent;
  const kernel = page.canLeave && config && JSON.parse(config).kernelId;
  async function check() {
    if (
      isWanted() &&
      page.silentMs >= QUIET_MS &&
      document.hasFocus() &&
      (await isBeyondMending())
    ) {
      return location.reload();
    }
    page.later(EVERY_MS, check);
  }
  async function isBeyondMending() {
    const options = { signal: AbortSignal.timeout(GIVEN_UP_MS) };
    const answer = await fetch(`api/kernels/${kernel}`, options).catch(() => null);
    if (!answer?.ok) return answer?.status === 404;
    // A kernel at work is silent too, as when a whole class asks for its reviews at once.
    const model = await answer.json().catch(() => null);
    return model && model.execution_state !== "busy" && page.silentMs >= GIVEN_UP_MS;
  }
  if (kernel) page.later(EVERY_MS, check);
}
