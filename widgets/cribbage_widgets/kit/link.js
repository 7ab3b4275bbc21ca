// The conversation with Python (see page.py): requests, their replies, and a heartbeat.

const BEAT_MS = 4000;
const MISSED_BEATS_MS = 10000;
const DOUBLE_PRESS_MS = 350;
const DROPPED = { ok: false };

export class Link {
  revision = -1;
  busy = false;
  lost = false;
  #serial = -1;
  #pollMs = 0;
  #name = Math.random().toString(36).slice(2);
  #count = 0;
  #waiting = new Map();
  #inFlight = Promise.resolve();
  #lastPress = { text: "", at: 0 };
  #silentMs = 0;
  #timer;
  #actionId;

  /** `onUpdate` gets each new snapshot; `onStatus` is told when `busy` or `lost` changes. */
  constructor(model, signal, { onUpdate, onStatus }) {
    Object.assign(this, { model, signal, onUpdate, onStatus });
    model.on("msg:custom", (message) => this.#receive(message));
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#scheduleBeat();
  }

  request(kind, body) {
    const id = `${this.#name}-${this.#count++}`;
    return new Promise((resolve) => {
      this.#waiting.set(id, resolve);
      try {
        this.model.send({ kind, id, revision: this.revision, body });
      } catch {
        this.#setLost(true); // the kernel is gone
      }
    });
  }

  async act(action, { queue, once }) {
    if (once && this.#isRepeat(action)) return DROPPED;
    while (queue && this.busy) await this.#inFlight;
    if (this.busy || this.signal.aborted) return DROPPED;
    this.busy = true;
    this.onStatus();
    this.#inFlight = this.request("act", action);
    this.#actionId = [...this.#waiting.keys()].at(-1);
    return this.#inFlight;
  }

  #isRepeat(action) {
    const press = { text: JSON.stringify(action), at: performance.now() };
    const last = this.#lastPress;
    if (press.text === last.text && press.at - last.at < DOUBLE_PRESS_MS) return true;
    this.#lastPress = press;
    return false;
  }

  #receive(message) {
    this.#silentMs = 0;
    this.#setLost(false);
    const wasBusy = this.busy;
    if (this.#waiting.has(message.id)) this.#settle(message);
    if (message.fault) console.error(`${message.error} The cause is in the server's log.`);
    const fresh = message.serial > this.#serial || message.revision > this.revision;
    if (fresh) {
      this.revision = message.revision;
      this.#serial = message.serial;
      if (this.#pollMs !== message.poll * 1000) {
        this.#pollMs = message.poll * 1000;
        this.#scheduleBeat();
      }
      this.onUpdate(message);
    }
    if (wasBusy !== this.busy) this.onStatus();
  }

  // Replies come in order, so any request older than this one was lost in a network gap.
  #settle(message) {
    for (const [id, resolve] of this.#waiting) {
      this.#waiting.delete(id);
      if (id === this.#actionId) this.busy = false;
      if (id !== message.id) resolve(DROPPED);
      else return resolve({ ok: !!message.ok, reply: message.reply, error: message.error });
    }
  }

  // Silence is counted in beats, not by the clock, so waking from sleep is not an outage.
  #scheduleBeat() {
    clearTimeout(this.#timer);
    const pause = Math.min(this.#pollMs || BEAT_MS, BEAT_MS);
    this.#timer = setTimeout(() => {
      if (this.#waiting.size) this.#silentMs += pause;
      if (this.#silentMs >= MISSED_BEATS_MS) this.#setLost(true);
      if (this.revision >= 0) this.request("beat", { serial: this.#serial });
      this.#scheduleBeat();
    }, pause);
  }

  #setLost(lost) {
    if (lost === this.lost) return;
    this.lost = lost;
    this.onStatus();
  }
}
