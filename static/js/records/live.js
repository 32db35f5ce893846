/**
 * The reader's own live match. A record does not name its room, but the socket does.
 *
 * @import {Look} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { connection } from "../ui/shell.js";

/** @type {{match: string, code: string} | null} */
let own = null;

/**
 * The way back to a match, if the reader has a seat at it.
 * @param {{id: string, status: string}} match
 */
export const roomLink = ({ id, status }) =>
  status === "live" && own?.match === id ? `/r/${own.code}` : null;

/** @param {Look} look */
function note({ room, match }) {
  own = room && match && !match.result && match.seat !== null ? { match: match.match, code: room.code } : null;
}

/** @param {() => void} reload Called when the records on the page may be out of date. */
export function onRecordsChange(reload) {
  let greeted = false;
  connection.onHello((look) => {
    note(look);
    if (greeted || own) reload();
    greeted = true;
  });
  connection.on("game_start", async () => {
    await connection.call("look").then(note, asRefusal);
    reload();
  });
  connection.on("game_over", reload);
  connection.on("match_annulled", reload);
}
