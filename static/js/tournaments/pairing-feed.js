/**
 * Keeps one pairing and its tournament up to date, beside a board. It does not open the tournament,
 * so that a match is not troubled by every other board's result.
 *
 * @import {Pairing} from "./shapes.js"
 */
import * as session from "../core/session.js";
import { connection } from "../ui/shell.js";
import { Feed } from "./feed.js";
import { outcomeOf } from "./outcome.js";
import { outlook } from "./own-pairing.js";

const TICK_MS = 500;
const GAP_MS = 3000;
const GAP_MS_PER_PLAYER = 60;
const SLOW_GAP_MS = 30_000;

export class PairingFeed extends Feed {
  /** Whether the screen is waiting for news that no event brings: a break, or any for a spectator. */
  isWaiting = false;
  #isIt;
  #polledAt = performance.now();

  /**
   * @param {string} id The tournament's.
   * @param {(pairing: Pairing) => boolean} isIt
   * @param {() => void} onChange Also called as the clocks run.
   */
  constructor(id, isIt, onChange) {
    super(id, onChange);
    this.#isIt = isIt;
    this.oldestShown = () => this.pairing?.round ?? Infinity;
    const refresh = () => this.refresh();
    for (const name of /** @type {const} */ (["status_changed", "pairing", "game_over"])) connection.on(name, refresh);
    connection.onHello(refresh);
    connection.onWake(refresh);
    session.onUser(refresh);
    setInterval(() => {
      if (!this.isWaiting) return;
      this.#poll();
      onChange();
    }, TICK_MS);
  }

  get pairing() {
    return this.current?.rounds.flatMap(({ pairings }) => pairings).findLast(this.#isIt);
  }

  /** @returns {[outcome: string, outlook: string]} */
  get verdict() {
    const { current, pairing } = this;
    return current && pairing ? [outcomeOf(current, pairing), outlook(current, pairing, (ms) => this.left(ms))] : ["", ""];
  }

  #poll() {
    const { current, pairing } = this;
    if (current?.status !== "running" || document.hidden) return;
    if (current.you?.next === "called" || current.next_round_in_ms || current.round > (pairing?.round ?? Infinity)) return;
    const gap = current.options.turn_days && pairing?.outcome ? SLOW_GAP_MS : GAP_MS + current.players * GAP_MS_PER_PLAYER;
    if (performance.now() - this.#polledAt < gap) return;
    this.#polledAt = performance.now();
    this.refresh();
  }
}
