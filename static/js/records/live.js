/**
 * Leads from a record to its live match. A record does not name its room, but the socket does.
 *
 * @import {Look, MatchRecord} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { connection } from "../ui/shell.js";
import { onWaiting } from "../ui/waiting.js";

/** @type {{match: string, code: string} | null} */
let own = null;

/**
 * The way to a live match, if the reader plays in it, or if it is a slow one that may be watched.
 * @param {MatchRecord} match
 */
export function wayBack({ id, status, options, players }) {
  if (status !== "live") return null;
  const label = _("Back to the match");
  if (!options.turn_days) return own?.match === id ? { href: `/r/${own.code}`, label } : null;
  const href = `/play/${id}`;
  if (players.some(session.isMe)) return { href, label };
  return options.spectators ? { href, label: _("Watch") } : null;
}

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
  // A slow match may have begun or ended. The same event tells of a new name, which the status brings.
  let changed = false;
  connection.on("status_changed", () => (changed = true));
  onWaiting(() => {
    if (changed) reload();
    changed = false;
  });
}
