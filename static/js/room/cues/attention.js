/**
 * The tab's title, for a player who is looking at another tab.
 *
 * @import {Room} from "../../core/types.js"
 * @import {MatchScreen} from "../match/match-screen.js"
 */
import { _ } from "../../core/i18n.js";
import { setTitle } from "../../ui/title.js";
import { spaced } from "../../ui/words.js";
import { isAskedToBeReady } from "../readiness.js";
import { isLevel } from "../terms.js";
import { sound } from "./sounds.js";

let wasAwaited = false;

/**
 * After a match, nobody is waiting for the player until a person asks for another.
 * @param {Room} room
 * @param {MatchScreen} matchScreen
 */
const isAwaited = (room, matchScreen) =>
  room.status === "waiting" &&
  isAskedToBeReady(room) &&
  (!matchScreen.isShown || room.seats.some((seat) => seat?.ready && !seat.level));

/**
 * @param {string} code
 * @param {Room | null} room
 * @param {MatchScreen} matchScreen
 */
export function drawTitle(code, room, matchScreen) {
  const awaited = room !== null && isAwaited(room, matchScreen);
  let title = _("Room %(code)s", { code: spaced(code) });
  if (room && isLevel(room)) title = _("Level %(number)s", { number: room.options.level });
  if (awaited) title = _("Ready to play?");
  if (room && matchScreen.isMyTurn) title = _("Your turn!");
  setTitle(title);
  if (awaited && !wasAwaited && document.hidden) sound("turn");
  wasAwaited = awaited;
}
