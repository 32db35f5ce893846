/**
 * A room's page: gets the visitor in, follows the room, and shows the lobby or the match.
 * With `?watch` in the address, it asks for no seat.
 *
 * @import {Events, Look, Offer, Room} from "../core/types.js"
 * @import {Page} from "../room/page.js"
 */
import { asRefusal } from "../core/api.js";
import { sleep } from "../core/backoff.js";
import { _ } from "../core/i18n.js";
import { withSectionTexts } from "../core/importing.js";
import * as session from "../core/session.js";
import { roomForBots, seatBots } from "../hall/bots.js";
import { RoomChat } from "../room/chat.js";
import { drawCountdown } from "../room/countdown.js";
import { drawTitle } from "../room/cues/attention.js";
import { bindMute } from "../room/cues/sounds.js";
import { joinRoom, ownEntrant } from "../room/entrant.js";
import { peek } from "../room/invitation.js";
import { agreesToLeaveSeries, goTo, hasTryToLose, isCalledTo, isInMidSeries, moves, quit } from "../room/leaving.js";
import { Lobby } from "../room/lobby/lobby.js";
import { MatchScreen } from "../room/match/match-screen.js";
import { drawOutside } from "../room/outside.js";
import { Pacer, withClockAdvanced } from "../room/pacer.js";
import { showScreen } from "../room/screens.js";
import { factsOf, isLevel, isSolo } from "../room/terms.js";
import { byId, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { connection, startShell } from "../ui/shell.js";

const RELOAD_AFTER_MS = 3000;

// Each level, and each restart, is a room of its own, and the page goes along.
let code = byId("entering").dataset.code ?? "";
/** @type {Room | null} This page's room, while the user is in it. */
let room = null;
// The page asks to come in once. Whoever has left is not put back by a reconnection.
let wantsIn = true;
let watching = new URLSearchParams(location.search).has("watch");
let moving = false;
let cameBack = performance
  .getEntriesByType("navigation")
  .some((entry) => "type" in entry && entry.type === "back_forward");
/** @type {string | undefined} The match of a level that the user has agreed to give up. */
let forsakenLevel;
/** @type {Promise<void> | undefined} */
let pairingLoad;
/** @type {Promise<void> | undefined} */
let retryLoad;

/** @type {Page} */
const page = { connection, look, onChange: draw, leave, playEasyBot, sitDown, startLevel, restart, showSeats };
const lobby = new Lobby(code, page);
const matchScreen = new MatchScreen(page);
const chat = new RoomChat(connection, () => matchScreen.matchId);
const pacer = new Pacer(() => matchScreen.isBotsTurn);

/** @param {string} screen */
function show(screen) {
  showScreen(screen);
  drawTitle(code, room, matchScreen);
}

function draw() {
  if (!room || moving) return;
  if (watching !== (room.seat === null)) setWatching(!watching);
  matchScreen.draw(room);
  if (room.tournament) pairingLoad ??= loadPairing(room.tournament.id);
  const lacksPairing = room.tournament && !page.pairing && !matchScreen.isShown;
  if (room.retry) retryLoad ??= loadRetry();
  if (matchScreen.isLoading || lacksPairing || (room.retry && !page.retry)) return show("entering");
  if (!matchScreen.isShown) lobby.draw(room);
  page.pairing?.draw(room);
  drawCountdown(room);
  show(matchScreen.isShown ? "table" : "lobby");
  const place = (!isSolo(room) && matchScreen.chatSlot) || byId("lobby-talk");
  chat.draw(place, room.prompt, room.seat === null && room.status === "playing");
}

// A browser remembers a failed `import()` until the page is left.
const reload = () => sleep(RELOAD_AFTER_MS).then(() => goTo(location.href, { replace: true }));

/** @param {string} tournament */
async function loadPairing(tournament) {
  const { PairingRoom } = await withSectionTexts("tournaments", () => import("../tournaments/pairing-room.js")).catch(reload);
  page.pairing = new PairingRoom(tournament, code, page);
  draw();
}

async function loadRetry() {
  const { RetryRoom } = await withSectionTexts("retry", () => import("../retry/retry-room.js")).catch(reload);
  page.retry = new RetryRoom(page);
  draw();
}

/** A tournament's room closes once its pairing is decided, perhaps without one of its players. */
async function explainIfPairing() {
  try {
    const { results } = await session.ask("tournaments/?mine=true&page_size=5");
    if (results.length) await (await withSectionTexts("tournaments", () => import("../tournaments/missed.js"))).explain(results, code);
  } catch (error) {
    asRefusal(error); // What the page says already is true too.
  }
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
async function leave(match) {
  if (!(await agreesToLeaveSeries(room))) return;
  const home = room?.tournament ? `/t/${room.tournament.id}` : "/";
  const address = isLevel(room) ? `/campaign/#${room?.game}` : (room && page.retry?.wayBack(room)) ?? home;
  const replace = isSolo(room); // Its room closes, so Back would lead nowhere.
  return move(() => quit(connection, match).then(() => goTo(address, { replace })));
}

/** @param {number} level */
function startLevel(level) {
  return move(() => connection.deliver("start_level", { game: room?.game, level }));
}

async function restart() {
  const args = room && page.retry?.sameAgain(room);
  await (args ? move(() => connection.deliver("try_again", args)) : startLevel(room?.options.level));
}

/** @type {Page["playEasyBot"]} */
function playEasyBot(game) {
  return move(async () => {
    const entered = await connection.deliver("create_room", await roomForBots(game));
    // If the bot is refused, the new room's page is the place to try again.
    await seatBots(connection, game, "easy").catch(asRefusal);
    await goTo(`/r/${entered.room.code}`, { replace: true });
  });
}

/** @param {number} seat */
async function sitDown(seat) {
  if (session.currentUser()) {
    const entrant = room?.seat === null ? await ownEntrant(room.game, room.options.set) : {};
    await connection.deliver("take_seat", { seat, ...entrant }, ["game_started"]);
  } else {
    setWatching(false);
    await move(session.playAsGuest); // The new guest's page asks for a seat.
  }
}

/** @param {boolean} wanted Kept in the address, so that a reload takes no seat. */
function setWatching(wanted) {
  watching = wanted;
  history.replaceState(history.state, "", wanted ? "?watch" : location.pathname);
}

/**
 * @param {string} reason A refusal's code, `closed` or `left`.
 * @param {{message?: string, otherRoom?: Room | null, level?: string}} [details]
 */
function showOutside(reason, details) {
  room = null;
  matchScreen.clear();
  drawOutside(reason, details ?? {}, {
    async retry(leaveFirst) {
      if (details?.level) forsakenLevel = details.level; // It stays if this room refuses them.
      else if (leaveFirst) await connection.deliver("leave_room", {}, ["not_in_room"]);
      else setWatching(false);
      await enter();
    },
    watch,
  });
  show("outside");
  if (userId && ["room_not_found", "closed", "reserved", "left"].includes(reason)) explainIfPairing();
}

const hasBeenHere = () => Boolean(userId) && (cameBack || history.state?.enteredAs === userId);

/** The user was in the room, and is not now. Only the server knows whether they may come back. */
async function showAbsence() {
  const visitor = userId;
  [room, wantsIn] = [null, false];
  const found = await connection.deliver("check_room", { code }).catch(asRefusal);
  if (room || visitor !== userId) return;
  if (found.offer) return showOffer(found.offer);
  const reason = found.code ?? "left";
  showOutside(reason === "room_not_found" ? "closed" : reason, { message: found.message });
}

/** @param {Offer} offer */
async function showOffer(offer) {
  const { drawOffer } = await import("../challenges/offer-screen.js").catch(reload);
  await drawOffer(offer);
  showScreen("offer");
}

/** @param {Look} seen */
function onHello(seen) {
  // A spectator who is not signed in is forgotten with their socket.
  if (room && watching && !seen.room) return void enter(seen);
  accept(seen);
  if (room) chat.catchUp();
}

/** @param {Look} seen */
function accept(seen) {
  if (moving) return;
  pacer.flush();
  const isSameKind = room?.retry ? seen.room?.retry : isLevel(room) && isLevel(seen.room);
  if (isSameKind && seen.room && seen.room.code !== code) {
    code = seen.room.code;
    history.replaceState(history.state, "", `/r/${code}`);
  }
  if (seen.room?.code === code) {
    wantsIn = false;
    room = seen.room;
    // Back and reload keep this, so neither takes again a seat that was given up.
    if (history.state?.enteredAs !== userId) history.replaceState({ enteredAs: userId }, "");
    matchScreen.resume(seen.match, room);
    draw();
  } else if (room || (wantsIn && !watching && hasBeenHere())) {
    showAbsence();
  } else if (wantsIn) {
    enter(seen);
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

/** @param {Look} [known] Where the user is, if the server has just said. */
async function enter(known) {
  wantsIn = false;
  const [visitor, wasInside] = [userId, room !== null];
  try {
    // Joining would take an offer, which merely opening its link must not do.
    const { offer } = watching ? { offer: null } : await connection.deliver("check_room", { code });
    if (visitor !== userId) return;
    if (offer) return await showOffer(offer);
    if (!watching && !session.currentUser()) {
      const obstacle = await peek(connection, code);
      if (visitor !== userId) return;
      return obstacle ? showOutside(obstacle) : show("invitation");
    }
    /** @type {Look} */
    const before = known ?? (await connection.deliver("look"));
    if (hasTryToLose(before) && before.match?.match !== forsakenLevel) {
      if (watching) await connection.deliver("check_room", { code });
      return showOutside("level_under_way", { otherRoom: before.room, level: before.match?.match });
    }
    if ((isInMidSeries(before.room) || isCalledTo(before.room)) && before.room?.code !== code) {
      if (watching) await connection.deliver("check_room", { code });
      return showOutside(before.room?.tournament ? "called" : "series_under_way", { otherRoom: before.room });
    }
    await (watching ? connection.deliver("watch", { code }) : joinRoom(connection, code));
    await look();
    chat.catchUp();
  } catch (error) {
    const { code: refused, message, reserved } = asRefusal(error);
    const reason = reserved ? "reserved" : wasInside && refused === "room_not_found" ? "closed" : refused;
    const seen = await connection.call("look").catch(() => null);
    if (visitor === userId) showOutside(reason, { message, otherRoom: seen?.room });
  }
}

/**
 * Subscribes to an event that is shown in its turn, at a pace that a person can follow.
 * @template {keyof Events} Name
 * @param {Name} name
 * @param {(args: Events[Name], heldMs: number) => void} listener
 */
function onPaced(name, listener) {
  connection.on(name, (args) => pacer.push(name, (heldMs) => moving || listener(args, heldMs)));
}

/** @type {MatchScreen["update"]} */
function updateMatch(matchId, change) {
  if (room) matchScreen.update(matchId, change);
}

/** @param {Room} changed */
const isMember = ({ seat, prompt }) => seat !== null || prompt.includes("leave_room");

/** @param {Room} changed */
const staysHere = (changed) => room !== null && changed.code === code && isMember(changed);

/**
 * @param {Room} changed
 * @param {string} reason
 */
function onRoomLeft(changed, reason) {
  if (!room) return;
  // Another tab may have taken this user elsewhere, or on to the next level.
  if (changed.code !== code || isSolo(changed)) look();
  else if (reason === "left") showAbsence();
  else showOutside(reason);
}

/**
 * @param {{room: Room}} event
 * @param {number} heldMs
 * @param {string} [reason] Shown if the user is no longer in the room.
 */
function onRoomChanged({ room: changed }, heldMs, reason = "left") {
  if (!staysHere(changed)) return onRoomLeft(changed, reason);
  const renamed = changed.seats.some((seat, index) => {
    const before = room?.seats[index];
    return seat?.user_id && seat.user_id === before?.user_id && seat.username !== before.username;
  });
  if (renamed && changed.status === "waiting") look(); // The result has the old name.
  if (renamed) chat.catchUp();
  room = { ...changed, starts_in_ms: changed.starts_in_ms && changed.starts_in_ms - heldMs };
  draw();
}

/**
 * @param {Events["player_joined"]} event
 * @param {number} heldMs
 */
function onPlayerJoined(event, heldMs) {
  const { room: changed, username } = event;
  if (!room && changed.code === code && session.isMe(event)) return void look();
  if (staysHere(changed) && !session.isMe(event)) {
    if (!factsOf(changed.game).open_table) matchScreen.putAway();
    setText(byId("arrivals"), _("%(name)s joined the room.", { name: username }));
  }
  onRoomChanged(event, heldMs);
}

/**
 * @param {Events["player_left"]} event
 * @param {number} heldMs
 */
function onPlayerLeft(event, heldMs) {
  const { room: changed, username, reason } = event;
  const blanks = { name: username };
  const news = reason === "removed" ? _("%(name)s was removed.", blanks) : _("%(name)s left the room.", blanks);
  if (staysHere(changed)) toast(news, "plain");
  onRoomChanged(event, heldMs, (session.isMe(event) && reason) || "left");
}

connection.onHello(onHello);
connection.onWake(() => room && look());
connection.on("say", (line) => room && chat.hear([line]));
connection.on("status_changed", () => room && chat.catchUp());
connection.on("line_hidden", ({ id }) => chat.hideLine(id));
onPaced("room_created", onRoomChanged);
onPaced("room_changed", onRoomChanged);
onPaced("room_closed", (event) => onRoomLeft(event.room, "closed"));
onPaced("player_joined", onPlayerJoined);
onPaced("player_left", onPlayerLeft);
onPaced("game_start", (snapshot, heldMs) => {
  if (room) matchScreen.start(withClockAdvanced(snapshot, heldMs), room);
});
onPaced("game_event", (frame, heldMs) => {
  updateMatch(frame.match, (live) => live.applyFrame(withClockAdvanced(frame, heldMs)));
});
onPaced("clock_changed", (change, heldMs) => {
  updateMatch(change.match, (live) => live.applyClock(withClockAdvanced(change, heldMs)));
});
onPaced("game_over", (ending) => {
  updateMatch(ending.match, (live) => live.applyEnding(ending));
  if (room) chat.catchUp();
});
onPaced("match_annulled", (ending) => {
  updateMatch(ending.match, (live) => live.applyAnnulment(ending));
});

/** @type {string | number | undefined} */
let userId;

moves.hold = move;
startShell({ needsSocket: true });
bindMute();
onPress(byId("play-as-guest"), session.playAsGuest, byId("guest-error"));
onPress(byId("just-watch"), watch);
session.onUser((user) => {
  if (user && user.id === userId && room) return void look(); // An upgrade: same seat, new name.
  const upgraded = user && user.id === userId;
  cameBack &&= Boolean(user) && userId === undefined;
  userId = user?.id;
  room = null;
  wantsIn = true;
  matchScreen.clear();
  chat.clear();
  show("entering");
  if (upgraded) look(); // A rated room may have a seat for them now.
});
