/**
 * What a room's link shows to a visitor who is not signed in.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Room} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import { byId, fill, setText } from "../ui/dom.js";
import { setLine, whyClosed } from "./set-notice.js";
import { drawTerms, factsOf } from "./terms.js";

/**
 * Looks in as a spectator and goes out again, which is all that such a visitor may do.
 * @param {Connection} connection
 * @param {string} code
 * @returns {Promise<string | null>} Why a guest would get no seat. Null draws the invitation.
 */
export async function peek(connection, code) {
  /** @type {Room | null} */
  let room = null;
  try {
    ({ room } = await connection.deliver("watch", { code }));
    connection.call("leave_room").catch(asRefusal);
  } catch (error) {
    if (asRefusal(error).code === "room_not_found") return "room_not_found";
  }
  if (room?.reserved) return "reserved";
  if (room && !room.seats.includes(null)) return "room_full";
  if (room && whyClosed(room)) return room.set?.state === "workshop_off" ? "workshop_off" : "set_gone";
  if (room?.options.rated) return "registered_only";
  byId("just-watch").hidden = !room;
  if (!room) return null;
  const names = { name: room.host, game: _(factsOf(room.game).title) };
  setText(byId("invitation-host"), _("Play %(game)s with %(name)s.", names));
  fill(byId("invitation-set"), ...setLine(room));
  drawTerms(byId("invitation-options"), room);
  return null;
}
