/**
 * The room that the visitor is already in: the way back to it, and out of it.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Room} from "../core/types.js"
 */
import { _ } from "../core/i18n.js";
import { agreesToLeaveSeries, isInMidSeries, quit } from "../room/leaving.js";
import { isLevel } from "../room/terms.js";
import { byId } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { spaced } from "../ui/words.js";

/**
 * @param {Room} room
 * @returns {[text: string, link: string]}
 */
function words(room) {
  const code = spaced(room.code);
  if (isLevel(room)) {
    const number = room.options.level;
    return [_("Level %(number)s is under way.", { number }), _("Back to your level")];
  }
  if (room.seat === null) {
    return [_("You are watching room %(code)s.", { code }), _("Back to your room")];
  }
  if (isInMidSeries(room)) {
    return [_("Your series in room %(code)s is under way.", { code }), _("Back to your series")];
  }
  return room.prompt.includes("leave_room")
    ? [_("You have a seat in room %(code)s.", { code }), _("Back to your room")]
    : [_("Your match in room %(code)s is under way.", { code }), _("Back to your match")];
}

/** @type {Room | null} */
let current = null;

export const currentRoom = () => current;

export const levelUnderWay = () => (isLevel(current) && current?.status === "playing" ? current : null);

/** @param {Room | null} room */
export function drawCurrentRoom(room) {
  current = room;
  byId("current-room").hidden = !room || (isLevel(room) && !levelUnderWay());
  if (!room) return;
  const link = byId("current-room-link", HTMLAnchorElement);
  link.href = `/r/${room.code}`;
  [byId("current-room-text").textContent, link.textContent] = words(room);
  byId("leave-current").hidden = !room.prompt.includes("leave_room");
}

/** @param {Connection} connection */
export function bindCurrentRoom(connection) {
  onPress(byId("leave-current"), async () => {
    if (!(await agreesToLeaveSeries(current))) return;
    await quit(connection);
    drawCurrentRoom(null);
  });
}
