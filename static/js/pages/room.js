/**
 * A room's page: gets the visitor in, follows the room, and shows the lobby or the match.
 * With `?watch` in the address, it asks for no seat.
 *
 * @import {Look, Room} from "../core/types.js"
 * @import {Page} from "../room/page.js"
 */
import { asRefusal } from "../core/api.js";
import { Connection } from "../core/connection.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { RoomChat } from "../room/chat.js";
import { drawCountdown } from "../room/countdown.js";
import { drawTitle } from "../room/cues/attention.js";
import { bindMute } from "../room/cues/sounds.js";
import { favouriteHero, heroForAnyGame } from "../room/hero-picker.js";
import { peek } from "../room/invitation.js";
import { goTo, quit } from "../room/leaving.js";
import { Lobby } from "../room/lobby/lobby.js";
import { MatchScreen } from "../room/match/match-screen.js";
import { drawOutside } from "../room/outside.js";
import { Pacer } from "../room/pacer.js";
import { showScreen } from "../room/screens.js";
import { CAMPAIGN, factsOf } from "../room/terms.js";
import { byId, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { showConnection, toast } from "../ui/notices.js";
import { hearSiteEvent, startShell } from "../ui/shell.js";

// Each level of the campaign is a room of its own, and the page goes along.
let code = byId("entering").dataset.code ?? "";
/** @type {Room | null} This page's room, while the user is in it. */
let room = null;
// The page asks to come in once. Whoever has left is not put back by a reconnection.
let wantsIn = true;
let watching = new URLSearchParams(location.search).has("watch");
let moving = false;

const connection = new Connection({
  onHello,
  onEvent(name, args) {
    hearSiteEvent(name, args);
    if (name === "line_hidden") chat.hideLine(args.id);
    else if (name !== "say") pacer.push(name, args);
    else if (room) chat.hear([args]);
  },
  onStatus: showConnection,
  onWake: () => room && look(),
});
/** @type {Page} */
const page = { connection, look, onChange: draw, leave, sitDown, startLevel, showSeats };
const lobby = new Lobby(code, page);
const matchScreen = new MatchScreen(page);
const chat = new RoomChat(connection, () => matchScreen.matchId);
const pacer = new Pacer(() => matchScreen.isBotsTurn, onEvent);

/** @param {string} screen */
function show(screen) {
  showScreen(screen);
  drawTitle(code, room, matchScreen);
}

function draw() {
  if (!room || moving) return;
  if (watching !== (room.seat === null)) setWatching(!watching);
  matchScreen.draw(room);
  if (!matchScreen.isShown) lobby.draw(room);
  drawCountdown(room);
  show(matchScreen.isShown ? "table" : "lobby");
  chat.draw((room.game !== CAMPAIGN && matchScreen.chatSlot) || byId("lobby-talk"), room);
}

function showSeats() {
  matchScreen.stepAside();
  draw();
}

/**
 * Holds the picture still during a move to another room or page, whose halfway states mean nothing.
 * @param {() => Promise<unknown>} journey
 */
async function move(journey) {
  moving = true;
  try {
    await journey();
  } finally {
    moving = false;
    await look();
  }
}

/** @param {string} [match] */
function leave(match) {
  const address = room?.game === CAMPAIGN ? "/campaign/" : "/";
  return move(() => quit(connection, match).then(() => goTo(address)));
}

/** @param {number} level */
function startLevel(level) {
  return move(() => connection.deliver("start_level", { level }));
}

/** @param {number} seat */
async function sitDown(seat) {
  if (session.currentUser()) {
    const hero = room?.seat === null ? favouriteHero(room.game) : undefined;
    await connection.deliver("take_seat", { seat, hero }, ["game_started"]);
  } else {
    setWatching(false);
    await move(session.playAsGuest); // The new guest's page asks for a seat.
  }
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
  matchScreen.clear();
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
  if (room) chat.catchUp();
}

/** @param {Look} seen */
function accept(seen) {
  if (moving) return;
  pacer.flush();
  if (room?.game === CAMPAIGN && seen.room?.game === CAMPAIGN && seen.room.code !== code) {
    code = seen.room.code;
    history.replaceState(null, "", `/r/${code}`);
  }
  if (seen.room?.code === code) {
    wantsIn = false;
    room = seen.room;
    matchScreen.resume(seen.match, room);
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
    await connection.deliver(watching ? "watch" : "join_room", { code, hero: heroForAnyGame() });
    await look();
    chat.catchUp();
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
  if (moving) return;
  if (args.room) onRoomEvent(name, args);
  else if (room) matchScreen.onEvent(name, args, room);
  if (room && name === "game_over") chat.catchUp();
}

/**
 * @param {string} name
 * @param {{room: Room, username?: string, reason?: string}} args
 */
function onRoomEvent(name, { room: changed, username = "", reason }) {
  const aboutMe = username === session.currentUser()?.username;
  const inside = changed.seat !== null || changed.prompt.includes("leave_room");
  const levelLeft = changed.game === CAMPAIGN && (!inside || name === "room_closed");
  if (changed.code !== code || levelLeft) {
    if (room) look(); // Another tab may have taken this user elsewhere.
  } else if (name === "room_closed") {
    if (room) showOutside("closed");
  } else if (room && !inside) {
    showOutside(aboutMe && reason === "missed_hands" ? reason : "left");
  } else if (room) {
    const newcomer = name === "player_joined" && !aboutMe;
    if (newcomer && !factsOf(room.game).open_table) matchScreen.putAway();
    if (newcomer) setText(byId("arrivals"), _("%(name)s joined the room.", { name: username }));
    if (name === "player_left") toast(_("%(name)s left the room.", { name: username }), "plain");
    const renamed = changed.seats.some((seat, index) => {
      const before = room?.seats[index];
      return seat && before && seat.username !== before.username;
    });
    if (renamed && changed.status === "waiting") look(); // The result has the old name.
    room = changed;
    draw();
  } else if (name === "player_joined" && aboutMe) {
    look();
  }
}

/** @type {string | number | undefined} */
let userId;

startShell();
bindMute();
onPress(byId("play-as-guest"), session.playAsGuest, byId("guest-error"));
onPress(byId("just-watch"), watch);
session.onUser((user) => {
  if (user && user.id === userId && room) return void look(); // An upgrade: same seat, new name.
  const upgraded = user && user.id === userId;
  userId = user?.id;
  room = null;
  wantsIn = true;
  matchScreen.clear();
  chat.clear();
  show("entering");
  if (upgraded) look(); // A rated room may have a seat for them now.
});
