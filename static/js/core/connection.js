/**
 * The page's one socket: calls, events, noticing that it died, and coming back. ui/shell.js owns it.
 *
 * @import {Events, Look} from "./types.js"
 * @typedef {"online" | "lost" | "restarting" | "busy" | "limited" | "too_many_tabs"} Status
 */
import { Refusal, asRefusal, serverHealth } from "./api.js";
import { backoff, sleep } from "./backoff.js";
import { _ } from "./i18n.js";
import * as session from "./session.js";
import { membersOnly } from "./site.js";

/** The events that bring a room's new state. */
export const ROOM_EVENTS = /** @type {const} */ ([
  "room_created",
  "room_changed",
  "room_closed",
  "player_joined",
  "player_left",
]);

// How long a silence lasts before a ping asks whether the link is dead.
const QUIET_MS = 6000;
const HURRIED_QUIET_MS = 2000; // while an answer is due, or where turns are short
const OPTIONAL_QUIET_MS = 20_000;
const SHORT_TURN_MS = 20_000;
const PING_PATIENCE_MS = 4000;
const WAKE_PATIENCE_MS = 2000;
const OPEN_PATIENCE_MS = 8000;
const SHORT_WAIT_MS = 2000;
const LIMITED_WAIT_MS = 3000;
const LONGEST_LIMITED_WAIT_MS = 30_000;
// Nobody has pressed anything for these, so nobody is told when they have to wait.
const IN_BACKGROUND = ["status", "moves", "recent_chat", "my_matches", "mark_seen"];
const SIGNED_OUT = 4401;
const BANNED = 4403;
const MEMBERS_ONLY = 4406;
const LIMITED = 4429;
const RESTARTING = [4503, 1012]; // uvicorn closes with the second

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
  #drops = 0;
  #online = false;
  #needsToken = false;
  #restarting = false;
  #probing = false;
  #shortTurns = false;
  // The one thing that is awaited: the next ping, an answer, or the next try to connect.
  #timer = 0;
  /** @type {"required" | "optional" | "off"} */
  #mode = "off";
  /** @type {Map<string, ((args: any) => void)[]>} By the event's name. */
  #eventListeners = new Map();
  /** @type {((look: Look) => void)[]} */
  #helloListeners = [];
  /** @type {((status: Status) => void)[]} */
  #statusListeners = [];
  /** @type {(() => void)[]} */
  #wakeListeners = [];
  /** @type {(() => void)[]} */
  #busyListeners = [];

  /**
   * A required socket stays connected, as whoever is signed in or as nobody. An optional one is
   * open only while a signed-in player can see the page. A hidden tab would use up one of the few
   * sockets that a user may have, and let a match start with nobody looking.
   * @param {"required" | "optional"} mode
   */
  start(mode) {
    this.#mode = mode;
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
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#wake();
      else if (!this.#isWanted()) this.#drop();
    });
  }

  get isOnline() {
    return this.#online;
  }

  /** By then the page has heard `hello`'s answer. */
  async whenOnline() {
    while (!this.#online) await sleep(50);
  }

  /** Closes the socket for as long as this page lasts. */
  stop() {
    this.#mode = "off";
    this.#drop();
  }

  /**
   * Calls back with the arguments of each event of this name. Events with no listener are ignored.
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(args: Events[Name]) => void} listener
   */
  on(name, listener) {
    this.#eventListeners.set(name, [...(this.#eventListeners.get(name) ?? []), listener]);
  }

  /** @param {(look: Look) => void} listener Called after each connection, before its events. */
  onHello(listener) {
    this.#helloListeners.push(listener);
  }

  /** @param {(status: Status) => void} listener */
  onStatus(listener) {
    this.#statusListeners.push(listener);
  }

  /** @param {() => void} listener Called when the device may have slept, and its timers with it. */
  onWake(listener) {
    this.#wakeListeners.push(listener);
  }

  /** @param {() => void} listener Called when an overloaded server makes a call wait. */
  onBusy(listener) {
    this.#busyListeners.push(listener);
  }

  /**
   * Sends a call once. It waits for a first try to connect, and otherwise fails with status 0.
   * @param {string} f
   * @param {object} [args]
   * @returns {Promise<any>}
   */
  async call(f, args = {}) {
    while (!this.#online && this.#socket && !this.#failures) await sleep(50);
    return this.#online ? this.#send(f, args) : Promise.reject(Refusal.unanswered());
  }

  /**
   * Sends a call until the server takes or refuses it, across reconnections. Every try has the
   * same key, so a call that changes a room takes effect once.
   * @param {string} f
   * @param {object} [args]
   * @param {string[]} [alreadyDone] Refusals that, for a repeat, mean that it is no longer needed.
   * @param {() => boolean} [isWanted] Asked before each try.
   * @returns {Promise<any>} The answer, or null after such a refusal or if it is no longer wanted.
   */
  async deliver(f, args = {}, alreadyDone = [], isWanted = () => true) {
    const sender = this.#userId;
    const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
    for (let repeats = 0; ; repeats++) {
      while (!this.#online && this.#userId === sender) await sleep(50);
      if (this.#userId !== sender) throw new Refusal(401, { message: _("You were signed out.") });
      if (!isWanted()) return null;
      try {
        return await this.#send(f, args, key);
      } catch (error) {
        const { status, code, retryAfterMs } = asRefusal(error);
        if (repeats && alreadyDone.includes(code)) return null;
        if (code === "busy" && !IN_BACKGROUND.includes(f)) this.#busyListeners.forEach((tell) => tell());
        if (status === 503) await sleep(retryAfterMs + backoff(repeats));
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
      // A socket that is closing takes nothing more. Its close event then fails the call.
      if (this.#socket?.readyState === WebSocket.OPEN) {
        this.#socket.send(JSON.stringify({ seq, f, args, idempotency_key: key }));
      }
      if (this.#online && !this.#probing && this.#calls.size === 1) this.#listen();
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

  #isWanted() {
    if (membersOnly && session.currentUser()?.guest !== false) return false;
    if (this.#mode === "optional") return Boolean(session.currentUser()) && !document.hidden;
    return this.#mode === "required";
  }

  /** After failed handshakes Firefox delays a socket by up to a minute. It never delays a fetch. */
  async #reopen() {
    if (session.isBanned() || !this.#isWanted()) return;
    const drops = this.#drops;
    const health = await serverHealth(OPEN_PATIENCE_MS);
    if (drops !== this.#drops) return; // Something else has started a new try meanwhile.
    this.#restarting ||= health === "down";
    if (health === "up") this.#open();
    else this.#lose();
  }

  #open() {
    if (session.isBanned() || !this.#isWanted()) return;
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
      this.#listen();
      this.#report("online");
      for (const listener of this.#helloListeners) listener(look);
      for (const event of this.#early.splice(0)) this.#dispatch(event);
    } catch (error) {
      const { status, code, retryAfterMs } = asRefusal(error);
      if (socket !== this.#socket) return;
      if (code === "members_only") return this.#lose(MEMBERS_ONLY);
      if (code === "busy") return this.#comeBack(socket, retryAfterMs);
      // Unless it was the refresh that was refused, this user has too many sockets.
      const limit = this.#needsToken ? "limited" : "too_many_tabs";
      if (status === 429) this.#backOff(limit, retryAfterMs);
      else this.#lose(status === 401 ? SIGNED_OUT : undefined);
    }
  }

  /**
   * The server has said when. It is on the same socket, since a new one would cost it more.
   * @param {WebSocket} socket
   * @param {number} ms
   */
  #comeBack(socket, ms) {
    this.#report("busy");
    this.#failures++;
    this.#after(ms, () => {
      this.#after(OPEN_PATIENCE_MS, () => this.#lose());
      this.#greet(socket);
    });
  }

  /** @param {any} frame */
  #receive(frame) {
    const call = this.#calls.get(frame.seq);
    this.#calls.delete(frame.seq);
    const room = (frame.args ?? frame.ret)?.room;
    const turnMs = (room?.options.turn_seconds ?? Infinity) * 1000;
    if (room !== undefined) this.#shortTurns = turnMs < SHORT_TURN_MS;
    if (this.#online) this.#listen();
    if ("e" in frame) {
      if (this.#online) this.#dispatch(frame);
      else this.#early.push(frame);
    } else if (frame.err) call?.reject(new Refusal(frame.err, frame.ret));
    else call?.resolve(frame.ret);
  }

  /** @param {{e: string, args: any}} event */
  #dispatch({ e, args }) {
    for (const listener of this.#eventListeners.get(e) ?? []) listener(args);
  }

  /** @param {Status} status */
  #report(status) {
    for (const listener of this.#statusListeners) listener(status);
  }

  #listen() {
    const usual = this.#shortTurns ? HURRIED_QUIET_MS : QUIET_MS;
    const idle = this.#mode === "required" ? usual : OPTIONAL_QUIET_MS;
    this.#probing = false;
    this.#after(this.#calls.size ? HURRIED_QUIET_MS : idle, () => this.#probe(PING_PATIENCE_MS));
  }

  /**
   * Any frame at all proves that the socket lives, so the ping's own answer is of no interest.
   * @param {number} patience
   */
  #probe(patience) {
    this.#probing = true;
    this.#send("ping", {}).catch(asRefusal);
    this.#after(patience, () => this.#lose());
  }

  #wake() {
    if (this.#online) {
      this.#probe(WAKE_PATIENCE_MS);
      for (const listener of this.#wakeListeners) listener();
    } else if (this.#userId !== undefined) {
      this.#drop();
      if (this.#failures) this.#reopen();
      else this.#open();
    }
  }

  /** @param {number} [code] */
  #lose(code) {
    if (code === LIMITED) return this.#backOff("limited", 0);
    this.#drop();
    // The site has closed since this page came. Asked again, the server leads to signing in.
    if (code === MEMBERS_ONLY) return location.reload();
    if (code === BANNED) session.noteExpulsion();
    // An expired token, or another tab's upgrade, also ends in 4401: the refresh tells which.
    const refused = code === SIGNED_OUT || code === BANNED;
    if (refused) this.#needsToken = true;
    if (code && RESTARTING.includes(code)) {
      this.#restarting = true;
      this.#failures += 3; // Everybody was sent away at once: start with a wide spread.
    }
    if (!refused || this.#failures) this.#report(this.#restarting ? "restarting" : "lost");
    this.#after(backoff(this.#failures++), () => this.#reopen());
  }

  /**
   * The server is up, and has asked for less: waits much longer than after an outage.
   * @param {Status} status
   * @param {number} atLeastMs
   */
  #backOff(status, atLeastMs) {
    this.#drop();
    this.#report(status);
    const wait = Math.min(LIMITED_WAIT_MS * 2 ** this.#failures++, LONGEST_LIMITED_WAIT_MS);
    this.#after(Math.max(wait, atLeastMs) * (1 + Math.random() / 2), () => this.#reopen());
  }

  /** Lets go of the socket without waiting for it: a dead one may take minutes to close. */
  #drop() {
    clearTimeout(this.#timer);
    this.#drops++;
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
