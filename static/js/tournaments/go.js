/**
 * The one press that takes a player to their board, seated and ready.
 *
 * @import {Look, Room} from "../core/types.js"
 * @import {You} from "./shapes.js"
 */
import { Refusal, asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import { dropTryWarning, goTo, hasTryToLose, isInMidSeries, moves, quit } from "../room/leaving.js";
import { sayReady } from "../room/readiness.js";
import { confirm } from "../ui/confirm.js";
import { needsPlayer } from "../ui/own-match.js";
import { connection } from "../ui/shell.js";

/** @param {Room} room */
const hasCompany = ({ seat, seats }) => seats.some((other, index) => other && !other.level && index !== seat);

/**
 * What leaving their room would cost them or somebody else. Empty if nothing.
 * @param {Look} seen
 */
function costOfLeaving(seen) {
  const { room, match } = seen;
  if (!room || room.seat === null) return "";
  if (room.tournament) {
    return room.tournament.over ? "" : _("Another tournament waits for you too. You forfeit there unless you are back in time.");
  }
  if (hasTryToLose(seen)) {
    return seen.room?.retry ? dropTryWarning(seen.room).text : _("Your level starts from the beginning next time.");
  }
  if (room.status === "playing" && !room.prompt.includes("leave_room")) return _("You give up the match that you are playing.");
  if (isInMidSeries(room)) return _("Nobody wins the series. The matches that you have played still count.");
  return hasCompany(room) && !match ? _("Somebody is waiting to play with you in your room.") : "";
}

/** @param {Look} seen */
function refuseInLiveMatch({ room }) {
  if (!room || !needsPlayer(room)) return;
  throw new Refusal(409, { code: "in_match", message: _("You are playing another match. Finish it or give it up first.") });
}

/**
 * @param {Look} seen
 * @returns {Promise<boolean>} False if they would rather stay.
 */
async function stepOut(seen) {
  refuseInLiveMatch(seen);
  const text = costOfLeaving(seen);
  return !text || confirm({ title: _("Leave for your tournament match?"), text, yes: _("Go to your board"), no: _("Stay") });
}

/**
 * @param {string} code
 * @param {Look} seen
 */
async function takeSeat(code, seen) {
  try {
    await connection.deliver("join_room", { code });
  } catch (error) {
    // Tried first, so that nobody gives up a room for a board that has gone.
    if (asRefusal(error).code !== "already_in_room") throw error;
    await quit(connection, seen.match?.match);
    await connection.deliver("join_room", { code });
  }
}

/**
 * It throws a refusal for `press` to show, and never resolves once the next page is on its way.
 * @param {You} you
 */
export async function goToBoard({ pairing }) {
  if (!pairing) return;
  const { code, matches } = pairing;
  /** @type {Look} */
  const seen = await connection.deliver("look");
  if (!code) {
    refuseInLiveMatch(seen);
    return goTo(`/play/${matches.at(-1)}`);
  }
  if (seen.room?.code !== code && !(await stepOut(seen))) return;
  await moves.hold(async () => {
    try {
      await takeSeat(code, seen);
      await sayReady(connection);
    } catch (error) {
      if (asRefusal(error).code !== "room_not_found") throw error;
      throw new Refusal(404, { code: "room_not_found", message: _("That board no longer waits for you.") });
    }
    if (location.pathname !== `/r/${code}`) await goTo(`/r/${code}`);
  });
}
