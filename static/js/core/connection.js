/**
 * The page's one socket: calls, events, noticing that it died, and coming back.
 *
 * @import {Look} from "./types.js"
 * @typedef {"online" | "lost" | "restarting" | "limited" | "too_many_tabs"} Status
 * @typedef {object} Listener
 * @property {(look: Look) => void} onHello After each connection, before any of its events.
 * @property {(name: string, args: any) => void} onEvent
 * @property {(status: Status) => void} onStatus
 * @property {() => void} [onWake] The device may have slept, and its timers with it.
 */
import { Refusal, asRefusal } from "./api.js";
import { backoff, sleep } from "./backoff.js";
import { _ } from "./i18n.js";
import * as session from "./session.js";

const QUIET_MS = 2000;
const PING_PATIENCE_MS = 4000;
const WAKE_PATIENCE_MS = 2000;
const OPEN_PATIENCE_MS = 8000;
const SHORT_WAIT_MS = 2000;
const LIMITED_WAIT_MS = 3000;
const LONGEST_LIMITED_WAIT_MS = 30_000;
const SIGNED_OUT = 4401;
const BANNED = 4403;
const LIMITED = 4429;
const RESTARTING = 4503;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {resolve: (ret: any) => void, reject: (error: Refusal) => void}>} */
  #calls = new Map();
  /** @type {{e: string, args: any}[]} Events that overtook the answer to `hello`. */
  #early = [];
  /** @type {string | number | null | undefined} Null for a visitor who is not signed in. */
  #userId;
  #seq = 0;
  #failures = 0;
  #online = false;
  #needsToken = false;
  #restarting = false;
  // The one thing that is awaited: the next ping, an answer, or the next try to connect.
  #timer = 0;
  #listener;

  /**
   * Stays connected, as whoever is signed in or as nobody.
   * @param {Listener} listener
   */
  constructor(listener) {
    this.#listener = listener;
    session.onUser((user) => {
      const id = user?.id ?? null;
      if (id === this.#userId) return;
      this.#userId = id;
      this.#needsToken = false;
      this.#drop();
      this.#open();
    });
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /**
   * Sends a call once. Without a connection it fails, with status 0.
   * @param {string} f
   * @param {object} [args]
   * @returns {Promise<any>}
   */
  call(f, args = {}) {
    return this.#online ? this.#send(f, args) : Promise.reject(Refusal.unanswered());
  }

  /**
   * Sends a call until the server takes or refuses it, across reconnections. Every try has the
   * same key, so a call that changes a room takes effect once.
   * @param {string} f
   * @param {object} [args]
   * @param {string[]} [alreadyDone] Refusals that, for a repeat, mean that it is no longer needed.
   * @returns {Promise<any>} The answer, or null after such a refusal.
   */
  async deliver(f, args = {}, alreadyDone = []) {
    const sender = this.#userId;
    const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
    for (let repeats = 0; ; repeats++) {
      while (!this.#online && this.#userId === sender) await sleep(50);
      if (this.#userId !== sender) throw new Refusal(401, { message: _("You were signed out.") });
      try {
        return await this.#send(f, args, key);
      } catch (error) {
        const { status, code, retryAfterMs } = asRefusal(error);
        if (repeats && alreadyDone.includes(code)) return null;
        if (status === 503) await sleep(backoff(repeats));
        else if (code === "rate_limited" && retryAfterMs <= SHORT_WAIT_MS) {
          await sleep(retryAfterMs + backoff(repeats));
        } else if (status !== 0) throw error;
      }
    }
  }

  /**
   * @param {string} f
   * @param {object} args
   * @param {string} [key]
   * @returns {Promise<any>}
   */
  #send(f, args, key) {
    const seq = ++this.#seq;
    return new Promise((resolve, reject) => {
      this.#calls.set(seq, { resolve, reject });
      this.#socket?.send(JSON.stringify({ seq, f, args, idempotency_key: key }));
    });
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  #open() {
    if (session.isBanned()) return;
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/ws/v1/`);
    this.#socket = socket;
    socket.onopen = () => this.#greet(socket);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lose(code);
    this.#after(OPEN_PATIENCE_MS, () => this.#lose());
  }

  /** @param {WebSocket} socket */
  async #greet(socket) {
    try {
      if (this.#needsToken) await session.refresh();
      if (socket !== this.#socket) return;
      this.#needsToken = false;
      const look = await this.#send("hello", { token: session.accessToken() });
      this.#online = true;
      this.#failures = 0;
      this.#restarting = false;
      this.#heard();
      this.#listener.onStatus("online");
      this.#listener.onHello(look);
      for (const { e, args } of this.#early.splice(0)) this.#listener.onEvent(e, args);
    } catch (error) {
      const { status, retryAfterMs } = asRefusal(error);
      if (socket !== this.#socket) return;
      // Unless it was the refresh that was refused, this user has too many sockets.
      if (status === 429) this.#backOff(this.#needsToken ? "limited" : "too_many_tabs", retryAfterMs);
      else this.#lose(status === 401 ? SIGNED_OUT : undefined);
    }
  }

  /** @param {any} frame */
  #receive(frame) {
    if (this.#online) this.#heard();
    if ("e" in frame) {
      if (this.#online) this.#listener.onEvent(frame.e, frame.args);
      else this.#early.push(frame);
      return;
    }
    const call = this.#calls.get(frame.seq);
    this.#calls.delete(frame.seq);
    if (frame.err) call?.reject(new Refusal(frame.err, frame.ret));
    else call?.resolve(frame.ret);
  }

  #heard() {
    this.#after(QUIET_MS, () => this.#probe(PING_PATIENCE_MS));
  }

  /**
   * Any frame at all proves that the socket lives, so the ping's own answer is of no interest.
   * @param {number} patience
   */
  #probe(patience) {
    this.#send("ping", {}).catch(asRefusal);
    this.#after(patience, () => this.#lose());
  }

  #wake() {
    if (this.#online) {
      this.#probe(WAKE_PATIENCE_MS);
      this.#listener.onWake?.();
    } else if (this.#userId !== undefined) {
      this.#drop();
      this.#open();
    }
  }

  /** @param {number} [code] */
  #lose(code) {
    if (code === LIMITED) return this.#backOff("limited", 0);
    this.#drop();
    if (code === BANNED) session.noteExpulsion();
    // An expired token, or another tab's upgrade, also ends in 4401: the refresh tells which.
    const refused = code === SIGNED_OUT || code === BANNED;
    if (refused) this.#needsToken = true;
    if (code === RESTARTING) {
      this.#restarting = true;
      this.#failures += 3; // Everybody was sent away at once: start with a wide spread.
    }
    if (!refused || this.#failures) {
      this.#listener.onStatus(this.#restarting ? "restarting" : "lost");
    }
    this.#after(backoff(this.#failures++), () => this.#open());
  }

  /**
   * The server is up, and has asked for less: waits much longer than after an outage.
   * @param {Status} status
   * @param {number} atLeastMs
   */
  #backOff(status, atLeastMs) {
    this.#drop();
    this.#listener.onStatus(status);
    const wait = Math.min(LIMITED_WAIT_MS * 2 ** this.#failures++, LONGEST_LIMITED_WAIT_MS);
    this.#after(Math.max(wait, atLeastMs) * (1 + Math.random() / 2), () => this.#open());
  }

  /** Lets go of the socket without waiting for it: a dead one may take minutes to close. */
  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#online = false;
    this.#early = [];
    for (const call of this.#calls.values()) call.reject(Refusal.unanswered());
    this.#calls.clear();
  }
}
