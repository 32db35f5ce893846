/** Hands events on in order, holding back a bot's move until the one before it has been seen. */

const PAUSE_MS = 700;
// Two programs can play faster than anybody reads, and the board must not fall far behind them.
const LONGEST_QUEUE = 6;

export class Pacer {
  /** @type {{name: string, args: any, at: number}[]} */
  #queue = [];
  #lastMoveAt = -Infinity;
  #timer = 0;
  #isBotsTurn;
  #show;

  /**
   * @param {() => boolean} isBotsTurn In the position on the screen.
   * @param {(name: string, args: any) => void} show
   */
  constructor(isBotsTurn, show) {
    this.#isBotsTurn = isBotsTurn;
    this.#show = show;
  }

  /**
   * @param {string} name
   * @param {any} args
   */
  push(name, args) {
    this.#queue.push({ name, args, at: performance.now() });
    this.#advance();
  }

  /** Shows everything at once, because something newer has come by another way. */
  flush() {
    while (this.#queue.length) this.#showNext();
  }

  #advance() {
    clearTimeout(this.#timer);
    while (this.#queue.length) {
      const wait = this.#lastMoveAt + PAUSE_MS - performance.now();
      const botMoved = this.#queue[0].name === "game_event" && this.#isBotsTurn();
      if (botMoved && wait > 0 && this.#queue.length <= LONGEST_QUEUE) {
        this.#timer = setTimeout(() => this.#advance(), wait);
        return;
      }
      this.#showNext();
    }
  }

  #showNext() {
    const [{ name, args, at }] = this.#queue.splice(0, 1);
    const now = performance.now();
    if (name === "game_event" || name === "game_start") this.#lastMoveAt = now;
    if (args.clock) args.clock.remaining_ms -= now - at; // The server's clock did not wait.
    this.#show(name, args);
  }
}
