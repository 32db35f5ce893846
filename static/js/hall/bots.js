/**
 * A room in which only bots wait for the player.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {GameFacts} from "../core/site.js"
 */
import { withHost } from "../room/entrant.js";
import { botHero } from "../room/hero-picker.js";
import { sayReady } from "../room/readiness.js";

const BOTS_AT_AN_OPEN_TABLE = 3;
// Nobody is kept waiting, and a newcomer has the rules to read. But coins need some clock.
const SECONDS_FOR_COINS = 600;

/**
 * The arguments of `create_room`.
 * @param {GameFacts} game
 * @param {{hero?: string, deck?: string}} [entrant] Or else the one that was chosen last.
 */
export async function roomForBots({ name, for_coins }, entrant) {
  const room = { game: name, options: { turn_seconds: for_coins ? SECONDS_FOR_COINS : null } };
  return entrant ? { ...room, ...entrant } : withHost(room);
}

/**
 * Seats them, which starts the match.
 * @param {Connection} connection
 * @param {GameFacts} game
 * @param {string} level
 */
export async function seatBots(connection, { name, seats, open_table }, level) {
  const count = Math.min(seats - 1, open_table ? BOTS_AT_AN_OPEN_TABLE : Infinity);
  const add = () => connection.deliver("add_bot", { level, hero: botHero(name) }, ["room_full"]);
  await Promise.all(Array.from({ length: count }, add));
  if (open_table) await sayReady(connection);
}
