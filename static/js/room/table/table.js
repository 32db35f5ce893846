/**
 * The screen with the board: which match it shows, and what stands round it.
 *
 * @import {Room, Snapshot} from "../../core/types.js"
 * @import {Page} from "../page.js"
 */
import { byId } from "../../ui/dom.js";
import { Cues } from "../cues/cues.js";
import { Dock } from "../dock/dock.js";
import { factsOf } from "../terms.js";
import { Absence } from "./absence.js";
import { Sitting } from "./sitting.js";
import { Tools } from "./tools.js";

const TICK_MS = 200;

export class Table {
  /** @type {Sitting | null} */
  #sitting = null;
  /** @type {Set<string>} Matches that were put away: a late answer must not bring one back. */
  #past = new Set();
  /** The player has stepped back to the lobby, and the match goes on behind it. */
  #aside = false;
  #wasMyTurn = false;
  #cues = new Cues();
  #page;
  #dock;
  #tools;
  #absence;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#dock = new Dock(page);
    this.#tools = new Tools(page);
    this.#absence = new Absence(page.connection);
    byId("back-to-table").addEventListener("click", () => {
      this.#aside = false;
      page.onChange();
    });
    setInterval(() => {
      this.#sitting?.tick();
      this.#absence.tick();
      this.#cues.tick(this.#sitting);
    }, TICK_MS);
  }

  /** Where the chat goes, while the board is shown. */
  get talk() {
    return this.isShown ? this.#sitting?.board.talk : undefined;
  }

  get matchId() {
    return this.#sitting?.match.match;
  }

  get isBotsTurn() {
    const match = this.#sitting?.match;
    return Boolean(match?.players.some(({ seat, bot }) => bot && seat === match.turn));
  }

  get isShown() {
    return this.#sitting !== null && !this.#aside;
  }

  get isMyTurn() {
    const match = this.#sitting?.match;
    return Boolean(match && match.turn !== null && match.turn === match.seat);
  }

  clear() {
    this.#sitting?.board.element.remove();
    this.#sitting = null;
  }

  /** Until the next match, or the player's next turn. */
  stepAside() {
    this.#aside = true;
  }

  /** Takes a finished match off the screen for good. */
  putAway() {
    if (!this.#sitting?.match.result) return;
    this.#past.add(this.#sitting.match.match);
    this.clear();
  }

  /**
   * Takes the room's latest match. A finished one gives way to the lobby when somebody new has
   * sat down, except for those who saw it end at an open table, where people come and go.
   * @param {Snapshot | null} snapshot
   * @param {Room} room
   */
  resume(snapshot, room) {
    if (!snapshot) return this.putAway();
    const followed = snapshot.match === this.matchId;
    this.#accept(snapshot, room);
    const players = snapshot.players.map(({ username }) => username);
    const stale = factsOf(room.game).open_table
      ? !followed && snapshot.seat === null
      : room.seats.some((seat) => seat && !players.includes(seat.username));
    if (snapshot.result && stale && snapshot.match === this.matchId) this.putAway();
  }

  /**
   * @param {string} name
   * @param {any} args
   * @param {Room} room
   */
  onEvent(name, args, room) {
    const sitting = this.#sitting;
    if (name === "game_start") this.#accept(args, room);
    else if (!args.match || this.#past.has(args.match)) return;
    else if (!sitting || args.match !== sitting.match.match) this.#page.look();
    else if (name === "game_event") sitting.applyFrame(args);
    else if (name === "clock_changed") sitting.applyClock(args);
    else if (name === "match_annulled") {
      const { result, players } = args;
      sitting.match = { ...sitting.match, result, players, annulled: true };
    } else if (name === "game_over") {
      if (sitting.match.turn !== null) this.#page.look(); // The last frame went missing.
      sitting.match = { ...sitting.match, result: args.result, players: args.players };
    }
    this.#page.onChange();
  }

  /** @param {Room} room */
  draw(room) {
    const sitting = this.#sitting;
    if (this.isMyTurn && !this.#wasMyTurn) this.#aside = false;
    this.#wasMyTurn = this.isMyTurn;
    byId("back-to-table").hidden = !sitting || sitting.match.turn === null;
    if (!sitting) return;
    sitting.draw(room);
    const { board, match } = sitting;
    this.#tools.draw(match, room);
    this.#cues.follow(match, room);
    this.#absence.draw(match, room);
    if (!board.banner.contains(this.#absence.element)) board.banner.append(this.#absence.element);
    this.#dock.draw(sitting, room);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Room} room
   */
  #accept(snapshot, room) {
    if (this.#past.has(snapshot.match)) return;
    if (snapshot.match === this.#sitting?.match.match) return this.#sitting.applySnapshot(snapshot);
    if (this.#sitting) this.#past.add(this.#sitting.match.match);
    // Somebody who only watches may be busy with the seats, hand after hand.
    if (snapshot.seat !== null || !this.#sitting) this.#aside = false;
    this.#sitting = new Sitting(snapshot, room.seats.length, this.#page);
    byId("table").replaceChildren(this.#sitting.board.element);
  }
}
