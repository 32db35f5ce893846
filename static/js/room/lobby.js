/**
 * The room before a match: its link, its seats, and the calls that `room.prompt` offers.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Room} from "../core/types.js"
 */
import { confirm } from "../ui/confirm.js";
import { byId, el, fill, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { counted } from "../ui/words.js";
import { drawTerms } from "./terms.js";
import { seatRows } from "./seats.js";
import { bindSharing } from "./share.js";

const BUTTONS = { ready: "ready", start: "start_game", leave: "leave_room", close: "close_room" };
// Rows that are drawn anew lose the keyboard's focus, so that is done only when they change.
let drawnSeats = "";

/** @param {Connection} connection */
export async function leaveRoom(connection) {
  await connection.deliver("leave_room", {}, ["not_in_room"]);
  location.assign("/");
}

/** @param {Connection} connection */
export function bindLobby(connection) {
  bindSharing(byId("entering").dataset.code ?? "");
  onPress(byId("ready"), () => connection.deliver("ready", {}, ["game_started", "in_match"]));
  onPress(byId("start"), () => connection.deliver("start_game", {}, ["game_started"]));
  for (const button of byId("add-bot").querySelectorAll("button")) {
    onPress(button, () => connection.deliver("add_bot", { level: button.value }, ["room_full"]));
  }
  onPress(byId("leave"), () => leaveRoom(connection));
  onPress(byId("close"), async () => {
    const sure = await confirm({
      title: "Close this room?",
      text: "Everybody in it loses their seat, and its link stops working.",
      yes: "Close the room",
      no: "Keep it open",
    });
    if (!sure) return;
    await connection.deliver("close_room", {}, ["not_in_room"]);
    location.assign("/");
  });
}

/** @param {Room} room */
function status(room) {
  const full = !room.seats.includes(null);
  if (!full && room.seat === null) return "You are watching. The match needs more players.";
  if (!full && room.start === "auto") return "The match starts as soon as the seats are full.";
  if (!full) return "Your seat is kept while you go and send the link.";
  if (room.start === "host") {
    return room.prompt.includes("start_game") ? "" : `${room.host} starts the match.`;
  }
  const awaited = room.seats.filter((seat) => !seat?.ready);
  if (!awaited.length) return "Dealing…";
  if (room.seat !== null && awaited.includes(room.seats[room.seat])) {
    return "The match starts when everybody is ready.";
  }
  return `Waiting for ${awaited.map((seat) => seat?.username).join(" and ")} to be ready.`;
}

/**
 * @param {Room} room
 * @param {Connection} connection
 */
export function drawLobby(room, connection) {
  const seats = JSON.stringify([room.seats, room.seat, room.host, room.prompt]);
  if (seats !== drawnSeats) fill(byId("seats"), ...seatRows(room, connection));
  drawnSeats = seats;
  for (const [id, call] of Object.entries(BUTTONS)) byId(id).hidden = !room.prompt.includes(call);
  byId("add-bot").hidden = !room.prompt.includes("add_bot");
  // One big button at a time.
  if (room.start !== "host") byId("start").hidden = true;
  // Somebody who is ready too soon may be off sending the link when the clock starts.
  if (room.seats.includes(null) || !byId("start").hidden) byId("ready").hidden = true;
  byId("room-name").hidden = !room.name;
  setText(byId("room-name"), room.name ?? "");
  setText(byId("lobby-status"), status(room));
  setText(byId("lobby-audience"), room.spectators ? counted(room.spectators, "spectator") : "");
  drawTerms(byId("room-options"), room);
}
