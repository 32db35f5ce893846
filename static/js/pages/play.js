/**
 * A slow match's page, for its players and its spectators. Friends watch a private room's match here
 * too, since the room's code is a secret.
 *
 * The same socket also hears of the user's room, so every event is checked for the match that it is about.
 *
 * @import {Refusal} from "../core/api.js"
 * @import {Events, Snapshot} from "../core/types.js"
 * @import {MatchPage} from "../room/page.js"
 */
import { asRefusal } from "../core/api.js";
import { onBlocks } from "../core/blocks.js";
import { _ } from "../core/i18n.js";
import { withSectionTexts } from "../core/importing.js";
import * as session from "../core/session.js";
import { loadBoard } from "../games/loading.js";
import { RoomChat } from "../room/chat.js";
import { bindMute } from "../room/cues/sounds.js";
import { SlowScreen } from "../slow/screen.js";
import { byId, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { connection, startShell } from "../ui/shell.js";

const match = byId("entering").dataset.match ?? "";
/** @type {SlowScreen | null} */
let screen = null;
let missedNews = false;
/** @type {ReturnType<typeof findTournament> | undefined} */
let pairing;

/** @type {MatchPage} */
const page = { connection, look, onChange: draw };
const chat = new RoomChat(connection, () => match, { match });

function draw() {
  if (!byId("slow-match").hidden) screen?.draw();
}

/** @param {"outside" | "slow-match"} shown */
function show(shown) {
  for (const id of ["entering", "outside", "slow-match"]) byId(id).hidden = id !== shown;
  byId("table-tools").hidden = byId("mute").hidden = shown !== "slow-match";
  document.body.classList.toggle("at-table", shown === "slow-match");
  draw();
}

/** @param {Refusal} refusal */
async function showOutside({ code, status, message }) {
  const unknown = code === "no_match";
  const hasRecord = unknown && (await session.ask(`matches/${match}/`).catch(() => null));
  if (hasRecord) return location.replace(`/m/${match}`);
  const passing = status === 429 || status >= 500;
  setText(byId("outside-title"), unknown ? _("No such match") : _("You cannot open this match"));
  setText(byId("outside-text"), unknown ? _("Check that you have the whole link.") : message);
  byId("outside-sign-in").hidden = passing || Boolean(session.currentUser());
  byId("outside-retry").hidden = !passing;
  show("outside");
}

/** Only its record says whether the match is a tournament's, and only to those who may know. */
async function findTournament() {
  try {
    const { tournament } = await session.ask(`matches/${match}/`);
    if (!tournament) return null;
    const { SlowPairing } = await withSectionTexts("tournaments", () => import("../tournaments/slow-pairing.js"));
    return new SlowPairing(tournament, match, draw);
  } catch (error) {
    asRefusal(error);
    pairing = undefined; // The next look tries again.
    return null;
  }
}

/** A new socket hears nothing of the match until it has been opened again. */
async function look() {
  try {
    missedNews = false;
    /** @type {Snapshot} */
    const snapshot = (await connection.deliver("open_match", { match })).match;
    // Its record leads a player to the room in which any other match is played.
    if (!snapshot.options.turn_days && snapshot.seat !== null) return location.replace(`/m/${match}`);
    const [module, found] = await Promise.all([loadBoard(snapshot.game), (pairing ??= findTournament())]);
    screen ??= new SlowScreen(snapshot, page, chat, module);
    screen.pairing = found;
    await screen.resume(snapshot);
    show("slow-match");
    screen.catchUpOnChat();
    if (missedNews) await look();
  } catch (error) {
    showOutside(asRefusal(error));
  }
}

/**
 * @template {"game_event" | "clock_changed" | "game_over" | "match_annulled" | "say"} Name
 * @param {Name} name
 * @param {(args: Events[Name], screen: SlowScreen) => void} listener
 */
function onNews(name, listener) {
  connection.on(name, (args) => {
    if (args.match !== match) return;
    if (screen) listener(args, screen);
    else missedNews = true;
    draw();
  });
}

connection.onHello(look);
connection.onWake(look);
connection.onStatus(draw);
onNews("game_event", (frame, shown) => shown.applyFrame(frame));
onNews("clock_changed", (change, { live }) => live.applyClock(change));
onNews("match_annulled", (ending, { live }) => live.applyAnnulment(ending));
onNews("say", (line) => chat.hear([line]));
onNews("game_over", (ending, shown) => {
  shown.live.applyEnding(ending);
  shown.catchUpOnChat(); // What the spectators said.
});
connection.on("status_changed", () => screen?.catchUpOnChat());
connection.on("line_hidden", ({ id }) => {
  chat.hideLine(id);
  draw();
});

startShell({ needsSocket: true });
bindMute();
onBlocks(draw);
onPress(byId("outside-retry"), look);
// A move that is still on its way is kept by nothing but this page.
addEventListener("beforeunload", (event) => screen?.live.isSending && event.preventDefault());
session.whenKnown().then((first) => {
  session.onUser((user) => {
    if (user?.id !== first?.id) location.reload(); // The board is built for one seat.
    else if (user !== first) look(); // A new name.
  });
});
