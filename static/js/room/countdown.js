/**
 * The seconds until an open table deals, in whichever `.countdown` is on the screen.
 *
 * @import {Room} from "../core/types.js"
 */
import { ngettext } from "../core/i18n.js";
import { setText } from "../ui/dom.js";

const TICK_MS = 200;
/** @type {Room | null} */
let counted = null;
/** @type {number | null} */
let endsAt = null;

function tick() {
  const seconds = Math.max(1, Math.ceil(((endsAt ?? 0) - performance.now()) / 1000));
  const text = ngettext("Dealing in %(count)s second", "Dealing in %(count)s seconds", seconds);
  for (const place of document.querySelectorAll(".countdown")) {
    setText(place, endsAt === null ? "" : text);
  }
}

/** @param {Room} room */
export function drawCountdown(room) {
  if (room !== counted) {
    endsAt = typeof room.starts_in_ms === "number" ? performance.now() + room.starts_in_ms : null;
  }
  counted = room;
  tick();
}

setInterval(() => endsAt === null || tick(), TICK_MS);
