/**
 * The room that the visitor is already in: the way back to it, and out of it.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Look, Room} from "../core/types.js"
 */
import { confirm } from "../ui/confirm.js";
import { byId } from "../ui/dom.js";
import { spaced } from "../ui/words.js";

/** @param {Room | null} room */
export function drawCurrentRoom(room) {
  byId("current-room").hidden = !room;
  if (!room) return;
  const playing = room.status === "playing" && room.seat !== null;
  const link = byId("current-room-link", HTMLAnchorElement);
  link.href = `/r/${room.code}`;
  link.textContent = playing ? "Back to your match" : "Back to your room";
  const place = room.seat === null ? "You are watching" : "You have a seat in";
  byId("current-room-text").textContent = playing
    ? `Your match in room ${spaced(room.code)} is under way.`
    : `${place} room ${spaced(room.code)}.`;
  byId("leave-current").hidden = !room.prompt.includes("leave_room");
}

/**
 * Offers to give up the seat that stands in the way of another game.
 * @param {Connection} connection
 * @returns {Promise<boolean>} Whether it was given up.
 */
export async function vacate(connection) {
  /** @type {Look} */
  const { room, match } = await connection.deliver("look");
  if (!room) return true;
  const playing = room.status === "playing";
  const sure = await confirm({
    title: playing ? "You are in the middle of a match" : "You have a seat in another room",
    text: playing
      ? "To start another you must give it up, which counts as a loss."
      : `You can hold only one. Leave room ${spaced(room.code)}?`,
    yes: playing ? "Give up and go on" : "Leave and go on",
    no: "Stay",
  });
  if (!sure) return false;
  if (playing) {
    await connection.deliver("give_up", { match: match?.match }).catch((error) => {
      if (error.code !== "no_match") throw error; // It ended by itself meanwhile.
    });
  }
  await connection.deliver("leave_room", {}, ["not_in_room"]);
  return true;
}
