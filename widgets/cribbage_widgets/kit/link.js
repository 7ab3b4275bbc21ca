// The conversation with Python (see conversation.py): requests, their replies, and a heartbeat.

const BEAT_MS = 4000;
const MISSED_BEATS_MS = 10000;
export const DROPPED = { ok: false };

export class Link {
  lost = false;
  views = new Map();
  #serial = -1;
  #pollMs = 0;
  #name = Math.random().toString(36).slice(2);
  #count = 0;
  #waiting = new Map();
  #received = Promise.resolve();
  #silentMs = 0;
  #timer;

  /** `onUpdate` gets each new snapshot; `onStatus` is told when `lost` changes. */
  constructor(connection, signal, { onUpdate, onStatus }) {
    Object.assign(this, { connection, signal, onUpdate, onStatus });
    connection.listen((message) => {
      this.#received = this.#received.then(() => this.#receive(message)).catch(reportError);
    });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    // Another tab may have moved things on.
    document.addEventListener("visibilitychange", () => document.hidden || this.#beat(), { signal });
    this.#scheduleBeat();
  }

  /** How long a request has gone unanswered. */
  get silentMs() {
    return this.#silentMs;
  }

  /** `onReply` is called before the new snapshot is drawn, and the result resolves after. */
  request(kind, body, page, onReply) {
    const id = `${this.#name}-${this.#count++}`;
    return new Promise((resolve) => {
      this.#waiting.set(id, { kind, settle: (outcome) => (onReply?.(), resolve(outcome)) });
      try {
        this.connection.send({ kind, id, to: page?.id, revision: page?.revision, body });
      } catch {
        this.#setLost(true); // the kernel is gone
      }
    });
  }

  async #receive(message) {
    this.#silentMs = 0;
    this.#setLost(false);
    const { update, serial } = message;
    for (const { script } of update?.pages ?? []) {
      if (!this.views.has(script)) this.views.set(script, await this.connection.view(script));
    }
    const cause = this.#waiting.get(message.id)?.kind;
    if (cause) this.#settle(message);
    if (message.fault) console.error(`${message.error} The cause is in the server's log.`);
    if (serial > this.#serial && !this.signal.aborted) {
      this.#serial = serial;
      if (this.#pollMs !== update.poll * 1000) {
        this.#pollMs = update.poll * 1000;
        this.#scheduleBeat();
      }
      this.onUpdate(update, cause);
    }
  }

  // Replies come in order, so any request older than this one was lost in a network gap.
  #settle(message) {
    for (const [id, { settle }] of this.#waiting) {
      this.#waiting.delete(id);
      if (id !== message.id) settle(DROPPED);
      else return settle({ ok: !!message.ok, reply: message.reply, error: message.error });
    }
  }

  #beat() {
    if (this.#serial >= 0) this.request("beat", { serial: this.#serial });
  }

  // Silence is counted in beats, not by the clock, so waking from sleep is not an outage.
  #scheduleBeat() {
    clearTimeout(this.#timer);
    const pause = Math.min(this.#pollMs || BEAT_MS, BEAT_MS);
    this.#timer = setTimeout(() => {
      if (this.#waiting.size && !this.connection.reliable) this.#silentMs += pause;
      if (this.#silentMs >= MISSED_BEATS_MS) this.#setLost(true);
      this.#beat();
      this.#scheduleBeat();
    }, pause);
  }

  #setLost(lost) {
    if (lost === this.lost) return;
    this.lost = lost;
    this.onStatus();
  }
}
