/**
 * A room's page: gets the visitor a seat, follows the room, and shows the lobby or the table.
 *
 * @import {Look, Room} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { Connection } from "../core/connection.js";
import * as session from "../core/session.js";
import { bindLobby, drawLobby } from "../room/lobby.js";
import { drawOutside } from "../room/outside.js";
import { Table } from "../room/table.js";
import { byId } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { showConnection, toast } from "../ui/notices.js";
import { startShell } from "../ui/shell.js";

const SCREENS = ["entering", "invitation", "outside", "lobby", "table"];
const code = byId("entering").dataset.code;
const pageTitle = document.title;
/** @type {Room | null} This page's room, while the user is in it. */
let room = null;
// The page asks for a seat once. Whoever has left is not put back by a reconnection.
let wantsSeat = true;

const connection = new Connection({
  onHello: accept,
  onEvent,
  onStatus: showConnection,
  onWake: look,
});
const table = new Table(connection, { look, onChange: draw });

/** @param {string} screen */
function show(screen) {
  for (const id of SCREENS) byId(id).hidden = id !== screen;
  byId("table-tools").hidden = screen !== "table";
  document.body.classList.toggle("at-table", screen === "table");
  document.title = screen === "table" && table.isMyTurn ? "Your turn! · Battlecards" : pageTitle;
}

function draw() {
  if (!room) return;
  if (table.isShown) {
    table.draw(room);
    show("table");
  } else {
    drawLobby(room);
    show("lobby");
  }
}

/**
 * @param {string} reason A refusal's code, `closed` or `left`.
 * @param {{message?: string, otherRoom?: Room | null}} [details]
 */
function showOutside(reason, details) {
  room = null;
  drawOutside(reason, details ?? {}, async (leaveFirst) => {
    if (leaveFirst) await connection.deliver("leave_room", {}, ["not_in_room"]);
    await join();
  });
  show("outside");
}

/** @param {Look} seen */
function accept(seen) {
  if (seen.room && seen.room.code === code) {
    wantsSeat = false;
    room = seen.room;
    table.resume(seen.match, room);
    draw();
  } else if (room) {
    showOutside("left");
  } else if (wantsSeat) {
    join();
  }
}

async function look() {
  try {
    accept(await connection.deliver("look"));
  } catch (error) {
    asRefusal(error); // The next frame, or the next hello, carries the whole position.
  }
}

async function join() {
  wantsSeat = false;
  try {
    await connection.deliver("join_room", { code });
    await look();
  } catch (error) {
    const { code: reason, message } = asRefusal(error);
    const seen = await connection.call("look").catch(() => null);
    if (session.currentUser()) showOutside(reason, { message, otherRoom: seen?.room });
  }
}

/**
 * @param {string} name
 * @param {any} args
 */
function onEvent(name, args) {
  if (args.room) onRoomEvent(name, args.room, args.username);
  else if (room) table.onEvent(name, args);
}

/**
 * @param {string} name
 * @param {Room} changed
 * @param {string} [username]
 */
function onRoomEvent(name, changed, username) {
  const aboutMe = username === session.currentUser()?.username;
  if (changed.code !== code) {
    if (room) look(); // Another tab may have taken this user elsewhere.
  } else if (name === "room_closed") {
    if (room) showOutside("closed");
  } else if (name === "player_left" && aboutMe) {
    showOutside("left");
  } else if (room) {
    if (name === "player_joined" && !aboutMe) table.putAway();
    if (name === "player_left") toast(`${username} left the room.`, "plain");
    room = changed;
    draw();
  } else if (name === "player_joined" && aboutMe) {
    look();
  }
}

startShell();
bindLobby(connection);
onPress(byId("play-as-guest"), session.playAsGuest, byId("guest-error"));

/** @type {string | number | undefined} */
let userId;
session.onUser((user) => {
  if (user && user.id === userId) return void look(); // An upgrade: the same seat, a new name.
  userId = user?.id;
  room = null;
  wantsSeat = true;
  table.clear();
  show(user ? "entering" : "invitation");
});
