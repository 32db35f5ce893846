/**
 * The screen with the board: which match it shows, and what stands round it.
 *
 * @import {Room, Snapshot} from "../../core/types.js"
 * @import {Page} from "../page.js"
 */
import { isSamePerson } from "../../core/session.js";
import { gameNamed } from "../../games/catalog.js";
import { loadBoard, loadedBoard } from "../../games/loading.js";
import { byId } from "../../ui/dom.js";
import { Cues } from "../cues/cues.js";
import { Dock } from "../dock/dock.js";
import { withClockAdvanced, withRests } from "../pacer.js";
import { TablePurse } from "../purse.js";
import { mySeat } from "../readiness.js";
import { factsOf } from "../terms.js";
import { Absence } from "./absence.js";
import { LiveMatch } from "./live-match.js";
import { Tools } from "./tools.js";

const TICK_MS = 200;

export class MatchScreen {
  /** @type {LiveMatch | null} */
  #live = null;
  /** @type {Set<string>} Matches that were put away: a late answer must not bring one back. */
  #past = new Set();
  /** The player has stepped back to the lobby, and the match goes on behind it. */
  #aside = false;
  /** @type {Snapshot | null} The latest of a match whose board has not come yet. */
  #awaited = null;
  #wasMyTurn = false;
  #cues = new Cues();
  /** Moves may come faster than a phone draws them, and then it skips to the latest. */
  #drawSoon = withRests(() => this.#page.onChange());
  #page;
  #dock;
  #tools;
  #absence;
  #purse;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#dock = new Dock(page);
    this.#tools = new Tools(page);
    this.#absence = new Absence(page.connection);
    this.#purse = new TablePurse(page);
    byId("back-to-table").addEventListener("click", () => {
      this.#aside = false;
      page.onChange();
    });
    setInterval(() => {
      this.#live?.tick();
      this.#absence.tick();
      this.#cues.tick(this.#live);
    }, TICK_MS);
  }

  /** Where the chat goes, while the board is shown. */
  get chatSlot() {
    return this.isShown ? this.#live?.board.chatSlot : undefined;
  }

  get matchId() {
    return this.#live?.match.match;
  }

  /** The next move is a bot's, on a board that would show it at once. */
  get isBotsTurn() {
    const match = this.#live?.match;
    if (match && gameNamed(match.game).pacesItself) return false;
    return Boolean(match?.players.some(({ seat, bot }) => bot && seat === match.turn));
  }

  get isLoading() {
    return this.#awaited !== null;
  }

  get isShown() {
    return this.#live !== null && !this.#aside;
  }

  get isMyTurn() {
    const match = this.#live?.match;
    return Boolean(match && match.turn !== null && match.turn === match.seat);
  }

  clear() {
    this.#live?.board.element.remove();
    this.#live = this.#awaited = null;
  }

  /** Until the next match, or the player's next turn. */
  stepAside() {
    this.#aside = true;
  }

  /** Takes a finished match off the screen for good. */
  putAway() {
    if (!this.#live?.match.result) return;
    this.#past.add(this.#live.match.match);
    this.clear();
  }

  /**
   * Takes the room's latest match. A finished one gives way to the lobby when somebody new has
   * sat down. At an open table, where people come and go, it does so only for that newcomer.
   * @param {Snapshot | null} snapshot
   * @param {Room} room
   */
  resume(snapshot, room) {
    this.#awaited = null;
    if (!snapshot) return this.putAway();
    const followed = snapshot.match === this.matchId;
    this.#accept(snapshot, room);
    const stale = factsOf(room.game).open_table
      ? !followed && snapshot.seat === null && mySeat(room)?.missed === 0
      : room.seats.some((seat) => seat && !snapshot.players.some((player) => isSamePerson(player, seat)));
    if (snapshot.result && stale && snapshot.match === this.matchId) this.putAway();
  }

  /**
   * @param {Snapshot} snapshot Of a match that has just begun.
   * @param {Room} room
   */
  start(snapshot, room) {
    this.#accept(snapshot, room);
    this.#page.onChange();
  }

  /**
   * Changes the match on the screen. News of a match that this tab has not seen makes it ask.
   * @param {string} matchId
   * @param {(live: LiveMatch) => void} change
   */
  update(matchId, change) {
    if (this.#past.has(matchId)) return;
    if (this.#live?.match.match === matchId) change(this.#live);
    else this.#page.look();
    const match = this.#live?.match;
    if (!match || match.turn === null || gameNamed(match.game).pacesItself) this.#page.onChange();
    else this.#drawSoon();
  }

  /** @param {Room} room */
  draw(room) {
    loadBoard(room.game); // while the players get ready
    const live = this.#live;
    if (this.isMyTurn && !this.#wasMyTurn) this.#aside = false;
    this.#wasMyTurn = this.isMyTurn;
    byId("back-to-table").hidden = !live || live.match.turn === null;
    if (live) this.#drawBoard(live, room);
    this.#purse.draw(room, live?.match);
  }

  /**
   * @param {LiveMatch} live
   * @param {Room} room
   */
  #drawBoard(live, room) {
    live.draw(room);
    const { board, match } = live;
    this.#tools.draw(match, room);
    this.#absence.draw(match, room);
    if (!board.banner.contains(this.#absence.element)) board.banner.append(this.#absence.element);
    if (live.isResultHeldBack) return;
    this.#cues.follow(match, room);
    this.#dock.draw(live, room);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Room} room
   */
  #accept(snapshot, room) {
    if (this.#past.has(snapshot.match)) return;
    if (snapshot.match === this.#live?.match.match) return this.#live.applySnapshot(snapshot);
    const module = loadedBoard(snapshot.game);
    if (!module) return void this.#awaitBoard(snapshot, room);
    if (this.#live) this.#past.add(this.#live.match.match);
    // Somebody who only watches may be busy with the seats, hand after hand.
    if (snapshot.seat !== null || !this.#live) this.#aside = false;
    this.#live = new LiveMatch(snapshot, room.seats.length, this.#page, module);
    byId("table").replaceChildren(this.#live.board.element);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Room} room
   */
  async #awaitBoard(snapshot, room) {
    const since = performance.now();
    this.#awaited = snapshot;
    await loadBoard(snapshot.game);
    if (this.#awaited !== snapshot) return;
    this.resume(withClockAdvanced(snapshot, performance.now() - since), room);
    this.#page.onChange();
  }
}
