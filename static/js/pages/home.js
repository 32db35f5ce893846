/** @import {Room} from "../core/types.js" */
import { asRefusal } from "../core/api.js";
import { Connection } from "../core/connection.js";
import * as session from "../core/session.js";
import { byId } from "../ui/dom.js";
import { onPress, onSubmit } from "../ui/forms.js";
import { showConnection } from "../ui/notices.js";
import { startShell } from "../ui/shell.js";
import { spaced } from "../ui/words.js";

const connection = new Connection({
  onHello: ({ room }) => showRoom(room),
  onEvent: (name) => name === "game_event" || look(),
  onStatus: showConnection,
});

async function look() {
  try {
    showRoom((await connection.call("look")).room);
  } catch (error) {
    asRefusal(error); // The next hello tells the same.
  }
}

/** @param {Room | null} room */
function showRoom(room) {
  byId("current-room").hidden = !room;
  if (!room) return;
  const playing = room.status === "playing";
  const link = byId("current-room-link", HTMLAnchorElement);
  link.href = `/r/${room.code}`;
  link.textContent = playing ? "Back to your match" : "Back to your room";
  byId("current-room-text").textContent = playing
    ? `Your match in room ${spaced(room.code)} is under way.`
    : `You have a seat in room ${spaced(room.code)}.`;
  byId("leave-current").hidden = !room.prompt.includes("leave_room");
}

/**
 * @param {string} call
 * @param {object} args
 */
async function enter(call, args) {
  const entered = await connection.deliver(call, args, ["already_in_room"]);
  const room = entered?.room ?? (await connection.deliver("look")).room;
  if (room) location.assign(`/r/${room.code}`);
}

startShell();
session.onUser((user) => {
  byId("welcome").hidden = Boolean(user);
  byId("play").hidden = !user;
  if (!user) showRoom(null);
});
onPress(byId("play-as-guest"), session.playAsGuest, byId("guest-error"));
onPress(byId("leave-current"), async () => {
  await connection.deliver("leave_room", {}, ["not_in_room"]);
  showRoom(null);
  for (const line of ["create-error", "join-error"]) byId(line).replaceChildren();
});
onSubmit("create", ({ seconds }) =>
  enter("create_room", { start: "ready", options: { turn_seconds: Number(seconds) || null } }),
);
onSubmit("join", () => enter("join_room", { code: byId("join-code", HTMLInputElement).value }));
