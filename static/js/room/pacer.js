/**
 * Hands events on in order, holding back a bot's move, or a new deal, until the last has been seen.
 *
 * @import {Clock} from "../core/types.js"
 */

const PAUSE_MS = 700;
const RESULT_MS = 2500;
// A deal that follows a result this closely was not asked for by somebody who had read it.
const UNREAD_MS = 300;
// Two programs can play faster than anybody reads, and the board must not fall far behind them.
const LONGEST_QUEUE = 6;
const REST_MS = 50;

/**
 * The server's clock did not wait while an event was held back.
 * @template {{clock: Clock | null}} Args
 * @param {Args} args
 * @param {number} heldMs
 * @returns {Args}
 */
export function withClockAdvanced(args, heldMs) {
  const clock = args.clock && { ...args.clock, remaining_ms: args.clock.remaining_ms - heldMs };
  return { ...args, clock };
}

/**
 * Calls `draw` at once, and then rests. Calls during a rest become one at its end.
 * @param {() => void} draw
 */
export function withRests(draw) {
  let [resting, wanted] = [false, false];
  return function ask() {
    wanted = resting;
    if (resting) return;
    draw();
    resting = true;
    setTimeout(() => {
      resting = false;
      if (wanted) ask();
    }, REST_MS);
  };
}

export class Pacer {
  /** @type {{name: string, show: (heldMs: number) => void, at: number}[]} */
  #queue = [];
  #lastMoveAt = -Infinity;
  #resultAt = -Infinity;
  #timer = 0;
  #isBotsTurn;

  /** @param {() => boolean} isBotsTurn In the position on the screen. */
  constructor(isBotsTurn) {
    this.#isBotsTurn = isBotsTurn;
  }

  /**
   * @param {string} name The event's.
   * @param {(heldMs: number) => void} show Is told how long the event was held back.
   */
  push(name, show) {
    this.#queue.push({ name, show, at: performance.now() });
    this.#advance();
  }

  /** Shows everything at once, because something newer has come by another way. */
  flush() {
    while (this.#queue.length) this.#showNext();
  }

  #advance() {
    clearTimeout(this.#timer);
    while (this.#queue.length) {
      const wait = this.#dueAt(this.#queue[0]) - performance.now();
      if (wait > 0 && this.#queue.length <= LONGEST_QUEUE && !document.hidden) {
        this.#timer = setTimeout(() => this.#advance(), wait);
        return;
      }
      this.#showNext();
    }
  }

  /** @param {{name: string, at: number}} event */
  #dueAt({ name, at }) {
    if (name === "game_event" && this.#isBotsTurn()) return this.#lastMoveAt + PAUSE_MS;
    if (name === "game_start" && at < this.#resultAt + UNREAD_MS) return this.#resultAt + RESULT_MS;
    return -Infinity;
  }

  #showNext() {
    const [{ name, show, at }] = this.#queue.splice(0, 1);
    const now = performance.now();
    if (name === "game_event" || name === "game_start") this.#lastMoveAt = now;
    if (name === "game_over") this.#resultAt = now;
    show(now - at);
  }
}
