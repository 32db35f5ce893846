/**
 * The player's matches, as `my_matches` lists them.
 *
 * @import {OwnMatch} from "../core/types.js"
 * @typedef {{matches: OwnMatch[], finished: OwnMatch[]}} OwnMatches
 */
import { asRefusal } from "../core/api.js";
import * as session from "../core/session.js";
import { connection } from "../ui/shell.js";
import { onWaiting } from "../ui/waiting.js";
import { listed, namesBySeat } from "../ui/words.js";

/** @param {OwnMatch} match */
export const isOwnTurn = ({ turn, seat }) => turn === seat;

/** @param {OwnMatch} match */
export const addressOf = ({ match, code }) => (code ? `/r/${code}` : `/play/${match}`);

/** @param {OwnMatch} match */
export const opponentIn = ({ players, seat }) =>
  listed(namesBySeat(players).filter((name, other) => name && other !== seat));

/** @param {(lists: OwnMatches) => void} listener Called at first, and whenever they may have changed. */
export function followOwnMatches(listener) {
  let latest = 0;
  async function load() {
    const asked = ++latest;
    const isWanted = () => asked === latest;
    if (!session.currentUser()) return listener({ matches: [], finished: [] });
    try {
      const lists = await connection.deliver("my_matches", {}, [], isWanted);
      if (isWanted()) listener(lists);
    } catch (error) {
      asRefusal(error); // The next news asks again.
    }
  }
  onWaiting(load);
  connection.onWake(load);
  // A room's match is listed too, but not counted.
  connection.on("game_start", load);
  connection.on("game_over", load);
}
