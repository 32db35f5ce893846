/**
 * What stands in for a queue where a game has open tables, or more than two seats.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {GameFacts} from "../core/site.js"
 * @import {Room} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import * as session from "../core/session.js";
import { favouriteHero } from "../room/hero-picker.js";
import { factsOf } from "../room/terms.js";
import { isJoinable } from "./rooms.js";

const MOST_TRIES = 3;

/** @param {GameFacts} game */
export const hasQueue = ({ open_table, seats }) => !open_table && seats === 2;

/** @param {Room} room */
const people = ({ seats }) => seats.filter((seat) => seat?.connected && !seat.level).length;

/**
 * Nobody should land at higher stakes than the game's own without choosing them.
 * @param {Room} room
 */
const hasUsualTerms = ({ game, options }) =>
  Object.entries(factsOf(game).choices).every(([option, [usual]]) => options[option] === usual);

/**
 * Sits down at the liveliest public table with a free seat, or else opens one.
 * @param {Connection} connection
 * @param {string} game
 * @param {(call: string, args: object) => Promise<void>} enter
 */
export async function findTable(connection, game, enter) {
  await session.playAsGuest();
  /** @type {{rooms: Room[]}} */
  const { rooms } = await connection.deliver("rooms", { game });
  const hero = favouriteHero(game);
  const tables = rooms.filter((room) => isJoinable(room) && people(room) && hasUsualTerms(room));
  for (const { code } of tables.sort((a, b) => people(b) - people(a)).slice(0, MOST_TRIES)) {
    try {
      return await enter("join_room", { code, hero });
    } catch (error) {
      asRefusal(error); // It filled up or closed meanwhile, or a block keeps the player out.
    }
  }
  await enter("create_room", { game, hero, public: true, start: "ready" });
}
