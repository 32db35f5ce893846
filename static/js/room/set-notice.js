/**
 * What a room says of a player's set, which can change or go while people sit in the room.
 *
 * @import {Room} from "../core/types.js"
 */
import { _ } from "../core/i18n.js";
import { el, withElements } from "../ui/dom.js";

/** @type {Record<string, string>} */
const CLOSED = {
  deleted: _("This set of cards has been deleted."),
  taken_down: _("A moderator has taken this set of cards down."),
  workshop_off: _("This site has turned its workshop off."),
};

/**
 * Empty while matches can start.
 * @param {Room} room
 */
export const whyClosed = ({ set }) =>
  set && set.state in CLOSED ? `${CLOSED[set.state]} ${_("No more matches can start in this room.")}` : "";

/**
 * The set's name and version. The link opens beside the room, so that the seat stays in sight.
 * @param {Pick<Room, "set">} room
 */
export function setLine({ set }) {
  if (set?.state !== "active") return [];
  const name = el("a", { href: `/sets/${set.id}/`, target: "_blank" }, el("bdi", {}, set.name));
  return withElements(_("%(name)s, version %(number)s"), { name, number: `${set.version}` });
}
