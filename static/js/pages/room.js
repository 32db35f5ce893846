/**
 * A room's page: gets the visitor in, follows the room, and shows the lobby or the table.
 * With `?watch` in the address, it asks for no seat.
 *
 * @import {Look, Room} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { Connection } from "../core/connection.js";
import * as session from "../core/session.js";
import { siteName } from "../core/site.js";
import { peek } from "../room/invitation.js";
import { bindLobby, drawLobby } from "../room/lobby.js";
import { drawOutside } from "../room/outside.js";
import { Pacer } from "../room/pacer.js";
import { Table } from "../room/table.js";
import { Talk } from "../room/talk.js";
import { byId } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { showConnection, toast } from "../ui/notices.js";
import { hearSiteEvent, startShell } from "../ui/shell.js";

const SCREENS = ["entering", "invitation", "outside", "lobby", "table"];
const code = byId("entering").dataset.code ?? "";
const pageTitle = document.title;
/** @type {Room | null} This page's room, while the user is in it. */
let room = null;
// The page asks to come in once. Whoever has left is not put back by a reconnection.
let wantsIn = true;
let watching = new URLSearchParams(location.search).has("watch");

const connection = new Connection({
  onHello,
  onEvent(name, args) {
    hearSiteEvent(name, args);
    if (name === "line_hidden") talk.strike(args.id);
    else if (name !== "say") pacer.push(name, args);
    else if (room) talk.hear([args]);
  },
  onStatus: showConnection,
  onWake: () => room && look(),
});
const table = new Table(connection, { look, onChange: draw });
const talk = new Talk(connection, () => table.matchId);
const pacer = new Pacer(() => table.isBotsTurn, onEvent);

/** @param {string} screen */
function show(screen) {
  for (const id of SCREENS) byId(id).hidden = id !== screen;
  byId("table-tools").hidden = screen !== "table";
  document.body.classList.toggle("at-table", screen === "table");
  document.title = screen === "table" && table.isMyTurn ? `Your turn! · ${siteName}` : pageTitle;
}

function draw() {
  if (!room) return;
  if (watching !== (room.seat === null)) setWatching(!watching);
  if (table.isShown) table.draw(room);
  else drawLobby(room, connection);
  show(table.isShown ? "table" : "lobby");
  talk.draw(table.talk ?? byId("lobby-talk"), room);
}

/** @param {boolean} wanted Kept in the address, so that a reload takes no seat. */
function setWatching(wanted) {
  watching = wanted;
  history.replaceState(null, "", wanted ? "?watch" : location.pathname);
}

/**
 * @param {string} reason A refusal's code, `closed` or `left`.
 * @param {{message?: string, otherRoom?: Room | null}} [details]
 */
function showOutside(reason, details) {
  room = null;
  drawOutside(reason, details ?? {}, {
    async retry(leaveFirst) {
      if (leaveFirst) await connection.deliver("leave_room", {}, ["not_in_room"]);
      else setWatching(false);
      await enter();
    },
    watch,
  });
  show("outside");
}

/** @param {Look} seen */
function onHello(seen) {
  // A spectator who is not signed in is forgotten with their socket.
  if (room && watching && !seen.room) return void enter();
  accept(seen);
  if (room) talk.catchUp();
}

/** @param {Look} seen */
function accept(seen) {
  pacer.flush();
  if (seen.room?.code === code) {
    wantsIn = false;
    room = seen.room;
    table.resume(seen.match, room);
    draw();
  } else if (room) {
    showOutside("left");
  } else if (wantsIn) {
    enter();
  }
}

async function look() {
  try {
    accept(await connection.deliver("look"));
  } catch (error) {
    asRefusal(error); // The next frame, or the next hello, carries the whole position.
  }
}

function watch() {
  setWatching(true);
  return enter();
}

async function enter() {
  wantsIn = false;
  const visitor = userId;
  if (!watching && !session.currentUser()) {
    const obstacle = await peek(connection, code);
    if (visitor !== userId) return;
    return obstacle ? showOutside(obstacle) : show("invitation");
  }
  try {
    await connection.deliver(watching ? "watch" : "join_room", { code });
    await look();
    talk.catchUp();
  } catch (error) {
    const { code: reason, message } = asRefusal(error);
    const seen = await connection.call("look").catch(() => null);
    if (visitor === userId) showOutside(reason, { message, otherRoom: seen?.room });
  }
}

/**
 * @param {string} name
 * @param {any} args
 */
function onEvent(name, args) {
  if (args.room) onRoomEvent(name, args.room, args.username);
  else if (room) table.onEvent(name, args);
  if (room && name === "game_over") talk.catchUp();
}

/**
 * @param {string} name
 * @param {Room} changed
 * @param {string} [username]
 */
function onRoomEvent(name, changed, username) {
  const aboutMe = username === session.currentUser()?.username;
  const inside = changed.seat !== null || changed.prompt.includes("leave_room");
  if (changed.code !== code) {
    if (room) look(); // Another tab may have taken this user elsewhere.
  } else if (name === "room_closed") {
    if (room) showOutside("closed");
  } else if (room && !inside) {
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

/** @type {string | number | undefined} */
let userId;

startShell();
bindLobby(connection);
onPress(byId("play-as-guest"), session.playAsGuest, byId("guest-error"));
onPress(byId("just-watch"), watch);
session.onUser((user) => {
  if (user && user.id === userId && room) return void look(); // An upgrade: same seat, new name.
  const upgraded = user && user.id === userId;
  userId = user?.id;
  room = null;
  wantsIn = true;
  table.clear();
  talk.clear();
  show("entering");
  if (upgraded) look(); // A rated room may have a seat for them now.
});
