/**
 * Keeps one tournament up to date. The socket says only that it has changed, and every open page
 * hears that at once, so each asks again at a pace that the server can bear.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Line} from "../core/types.js"
 * @import {Tournament} from "./shapes.js"
 */
import { asRefusal } from "../core/api.js";
import { backoff } from "../core/backoff.js";
import * as session from "../core/session.js";

const GAP_MS_PER_PLAYER = 30;
const HIDDEN_GAP_MS = 30_000;
// A new round concerns every player at the same moment.
const SPREAD_MS_PER_PLAYER = 20;

export class Feed {
  /** @type {Tournament | null} */
  current = null;
  /** Why there is none. */
  trouble = "";
  isMissing = false;
  /** The oldest round on the screen. Those before it are kept as they were last seen. */
  oldestShown = () => Infinity;

  #receivedAt = 0;
  #askedAt = -Infinity;
  #asking = false;
  #failures = 0;
  #timer = 0;
  /** The version that the socket has told of, or Infinity if an answer is wanted whatever it is. */
  #wanted = 0;
  /** @type {number | null} When the next request is to go. */
  #dueAt = null;
  #onChange;

  /**
   * @param {string} id
   * @param {() => void} onChange
   */
  constructor(id, onChange) {
    this.id = id;
    this.route = `tournaments/${id}/`;
    this.#onChange = onChange;
  }

  /**
   * @param {Connection} connection
   * @param {(opened: Promise<{lines: Line[]}>) => Promise<unknown>} [onOpen] After each connection.
   */
  follow(connection, onOpen) {
    let greeted = false;
    connection.onHello(() => {
      // An outage moves the deadlines, and raises no version.
      if (greeted) this.#refreshSoon();
      greeted = true;
      if (this.isMissing) return;
      const opened = connection.deliver("open_tournament", { tournament: this.id });
      opened.then(({ version }) => this.#hear(version), asRefusal);
      onOpen?.(opened).catch(asRefusal);
    });
    connection.on("tournament_changed", ({ tournament, version }) => tournament === this.id && this.#hear(version));
    connection.on("status_changed", () => this.#refreshSoon());
    connection.on("pairing", () => this.#refreshSoon());
    connection.onWake(() => this.refresh());
    session.onUser(() => this.refresh());
  }

  /** @param {number} ms A time that the latest answer gave as left. */
  left(ms) {
    return Math.max(0, ms - (performance.now() - this.#receivedAt));
  }

  refresh() {
    this.#wanted = Infinity;
    this.#askAt(performance.now());
  }

  /**
   * Makes a request that answers with the tournament, or else with nothing.
   * @param {string} route Below the tournament's.
   * @param {{body?: object, method?: string}} options
   */
  async change(route, options) {
    try {
      if (!(await this.#read(route, options))) await this.#read(this.#query());
    } catch (error) {
      this.refresh(); // The page may have offered what can no longer be done.
      throw error;
    }
  }

  /** @param {number} version */
  #hear(version) {
    this.#wanted = Math.max(this.#wanted, version);
    const gap = document.hidden ? HIDDEN_GAP_MS : (this.current?.players ?? 0) * GAP_MS_PER_PLAYER;
    this.#askAt(Math.max(this.#askedAt + gap * (1 + Math.random() / 2), this.#spread()));
  }

  #spread() {
    return performance.now() + Math.random() * (this.current?.players ?? 0) * SPREAD_MS_PER_PLAYER;
  }

  #refreshSoon() {
    this.#wanted = Infinity;
    this.#askAt(this.#spread());
  }

  /** @param {number} moment */
  #askAt(moment) {
    this.#dueAt = Math.min(this.#dueAt ?? Infinity, moment);
    clearTimeout(this.#timer);
    if (!this.#asking) this.#timer = setTimeout(() => this.#ask(), this.#dueAt - performance.now());
  }

  #query() {
    return `?from_round=${Math.max(1, Math.min(this.oldestShown(), this.current?.round ?? 1))}`;
  }

  async #ask() {
    this.#dueAt = null;
    if (this.current && this.current.version >= this.#wanted) return;
    [this.#asking, this.#wanted, this.#askedAt] = [true, 0, performance.now()];
    try {
      await session.whenKnown();
      await this.#read(this.#query());
      this.#failures = 0;
    } catch (error) {
      const { code, message, retryAfterMs } = asRefusal(error);
      [this.trouble, this.isMissing] = [message, code === "not_found"];
      this.#wanted = Infinity;
      this.#dueAt = this.isMissing ? null : performance.now() + retryAfterMs + backoff(++this.#failures);
      this.#onChange();
    } finally {
      this.#asking = false;
      if (this.#dueAt !== null) this.#askAt(this.#dueAt);
    }
  }

  /**
   * @param {string} route
   * @param {{body?: object, method?: string}} [options]
   * @returns {Promise<boolean>} Whether the answer was the tournament.
   */
  async #read(route, options) {
    const viewer = session.currentUser()?.id;
    /** @type {Tournament | null} */
    const answer = await session.ask(this.route + route, options);
    if (!answer) return false;
    if (viewer !== session.currentUser()?.id || answer.version < (this.current?.version ?? 0)) return true;
    const earlier = this.current?.rounds.slice(0, answer.round - answer.rounds.length) ?? [];
    this.current = { ...answer, rounds: [...earlier, ...answer.rounds] };
    [this.#receivedAt, this.trouble] = [performance.now(), ""];
    this.#onChange();
    return true;
  }
}
