/**
 * What a tournament adds to a room: its place in the lobby, and what follows each match.
 *
 * @import {Room, Snapshot} from "../core/types.js"
 * @import {Page} from "../room/page.js"
 */
import { _ } from "../core/i18n.js";
import { button } from "../room/dock/button.js";
import { mySeat, sayReady, withdrawButton } from "../room/readiness.js";
import { seriesScore } from "../room/series.js";
import { byId, el, icon, setText } from "../ui/dom.js";
import { addStyles } from "../ui/styles.js";
import { listed } from "../ui/words.js";
import { placeOf } from "./own-pairing.js";
import { PairingFeed } from "./pairing-feed.js";
import { countdown, opponentIn } from "./words.js";

addStyles("tournaments/pairing");

/**
 * Those who have yet to say that they are ready.
 * @param {Room} room
 */
const awaited = ({ reserved, seats }) =>
  (reserved ?? []).filter(({ user_id }) => user_id && !seats.some((seat) => seat?.ready && seat.user_id === user_id));

/**
 * The lines that say how a pairing stands. The clocks are apart, so that screen readers do not say each second.
 * @param {string} className
 */
function report(className) {
  const [state, next] = [el("span", { role: "status" }), el("span", { class: "pairing-next", role: "timer" })];
  return { state, next, element: el("p", { class: className }, state, " ", next) };
}

export class PairingRoom {
  #place = el("span", {}, _("Tournament"));
  #inLobby = report("pairing-report centred");
  #inDock = report("note fine");
  #score = el("p", { class: "series-score", role: "status" });
  #back;
  #backFromLobby;
  #feed;
  #ready;
  #withdraw;

  /**
   * @param {string} id The tournament's.
   * @param {string} code The room's.
   * @param {Page} page
   */
  constructor(id, code, page) {
    this.#feed = new PairingFeed(id, (pairing) => pairing.code === code, page.onChange);
    page.connection.on("room_changed", ({ room }) => room.tournament?.over && !this.#feed.pairing?.outcome && this.#feed.refresh());
    const leave = () => page.leave();
    this.#ready = button(_("I’m ready"), () => sayReady(page.connection), "primary");
    this.#withdraw = withdrawButton(page.connection);
    this.#back = button(_("Back to the tournament"), leave, "primary");
    this.#backFromLobby = button(_("Back to the tournament"), leave, "primary large");
    const link = el("a", { href: `/t/${id}` }, icon("crown"), this.#place);
    byId("seats").parentElement?.prepend(el("h1", { class: "pairing-place" }, link));
    byId("ready").before(this.#inLobby.element, this.#backFromLobby);
    this.#inDock.element.append(" ", this.#withdraw);
    this.sequel = {
      element: el("div", { class: "sequel" }, this.#score, this.#inDock.element, el("div", { class: "row" }, this.#ready, this.#back)),
      draw: (/** @type {Snapshot} */ match, /** @type {Room} */ room) => this.#drawSequel(match, room),
    };
  }

  /** @param {Room} room */
  draw(room) {
    const { current, pairing } = this.#feed;
    const isOver = Boolean(room.tournament?.over);
    this.#feed.isWaiting = room.status === "waiting";
    if (current) setText(this.#place, placeOf(current, pairing));
    const [state, next] = room.status === "playing" ? ["", ""] : isOver ? this.#feed.verdict : this.#wait(room);
    for (const lines of [this.#inLobby, this.#inDock]) {
      setText(lines.state, state);
      setText(lines.next, next);
    }
    this.#backFromLobby.hidden = !isOver;
    // The call to the next board has the one gold button.
    for (const back of [this.#back, this.#backFromLobby]) back.classList.toggle("primary", current?.you?.next !== "called");
    byId("leave").hidden ||= isOver;
    byId("lobby").classList.toggle("pairing-over", isOver);
  }

  /**
   * @param {Snapshot} match
   * @param {Room} room
   */
  #drawSequel(match, room) {
    // The room takes in this result only a moment after the match.
    const hasHeard = room.status === "waiting";
    const mayPlayOn = hasHeard && room.seat !== null && !room.tournament?.over;
    const isSettled = this.#feed.pairing?.reason && this.#feed.pairing.reason !== "played";
    setText(this.#score, hasHeard && !isSettled ? seriesScore(room, match.players) : "");
    this.#ready.hidden = !mayPlayOn;
    this.#ready.disabled = !room.prompt.includes("ready");
    this.#withdraw.hidden = !mayPlayOn || !room.prompt.includes("unready");
    this.#back.hidden = mayPlayOn || !hasHeard;
  }

  /**
   * @param {Room} room It waits for a match.
   * @returns {[state: string, deadline: string]}
   */
  #wait(room) {
    const { current, pairing } = this.#feed;
    const me = mySeat(room);
    const again = pairing?.matches.length && !room.series ? _("Nobody won, so you play again.") : "";
    const names = listed(awaited(room).map(({ username }) => username));
    const offline = _("The match starts when both are online.");
    if (!me) return [names ? _("Waiting for %(names)s.", { names }) : offline, ""];
    const waiting = names ? _("You are ready. Waiting for %(name)s.", { name: names }) : offline;
    const state = me.ready ? waiting : again;
    if (current?.paused) return [state, _("The tournament is paused, so nobody forfeits.")];
    const ms = current?.you?.pairing?.code === room.code ? current.you.show_up_in_ms : null;
    if (ms === null || !pairing) return [state, ""];
    const blanks = { time: countdown(this.#feed.left(ms)), name: opponentIn(pairing, current?.you?.entrant) };
    if (!me.ready) return [state, _("Be ready within %(time)s, or you forfeit against %(name)s.", blanks)];
    return [state, names ? _("You win if they are not ready within %(time)s.", blanks) : _("It starts anyway in %(time)s.", blanks)];
  }
}
