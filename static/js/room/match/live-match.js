/**
 * One match as this tab follows it: the latest position, its board, its clock, and sending moves.
 *
 * @import {Refusal} from "../../core/api.js"
 * @import {Action, ClockChange, Ending, Frame, Room, Snapshot} from "../../core/types.js"
 * @import {BoardModule, Entry} from "../../games/catalog.js"
 * @import {MatchPage} from "../page.js"
 * @typedef {Entry & Pick<Frame, "turn" | "view">} Step An entry, and the position after it.
 */
import { asRefusal } from "../../core/api.js";
import { _ } from "../../core/i18n.js";
import { gameNamed } from "../../games/catalog.js";
import { namesBySeat } from "../../ui/words.js";
import { factsOf } from "../terms.js";
import { Journal } from "./journal.js";
import { Plate } from "./plate.js";

export class LiveMatch {
  #clockReadAt = performance.now();
  /** @type {number | null} The ply of a move that the server has not answered yet. */
  #sendingPly = null;
  /** @type {unknown} */
  #view = null;
  /** @type {unknown} The last view with every card seen. Undefined until it is asked for. */
  #openView;
  /** @type {Step | null} Drawn in place of the latest position. */
  #earlier = null;
  #page;
  #journal;
  #plates;

  /**
   * @param {Snapshot} snapshot
   * @param {number} seats
   * @param {MatchPage} page
   * @param {BoardModule} module
   */
  constructor(snapshot, seats, page, { createBoard }) {
    this.match = snapshot;
    this.#page = page;
    this.#journal = new Journal(snapshot.match, page);
    this.#noteLastMove(snapshot);
    this.#plates = Array.from({ length: seats }, (unused, seat) => new Plate(snapshot.match, seat));
    this.board = createBoard({
      title: gameNamed(snapshot.game).title,
      seat: snapshot.seat,
      plates: this.#plates.map(({ element }) => element),
      send: (action) => this.#send(action),
      forecast: (actions) => this.#forecast(actions),
      onEndShown: () => page.onChange(),
    });
  }

  /** One for every seat, empty where nobody was dealt in. */
  get names() {
    const names = namesBySeat(this.match.players);
    return this.#plates.map((plate, seat) => names[seat] ?? "");
  }

  /** The result waits until the board has played out the moves that led to it. */
  get isResultHeldBack() {
    return Boolean(this.match.result && (this.#earlier || this.board.isPlayingOut));
  }

  get isShowingEarlier() {
    return this.#earlier !== null;
  }

  get isSending() {
    return this.#sendingPly === this.match.ply;
  }

  get entries() {
    return this.#journal.entries;
  }

  /** @param {Step | null} step Null for the latest position again. */
  showEarlier(step) {
    if (step) this.#journal.add(step);
    this.#earlier = step;
    this.#page.onChange();
  }

  /** Of the turn that is being played. Null with no clock, and while the server is out of reach. */
  get leftMs() {
    const { clock, turn } = this.match;
    if (!clock || turn === null || !this.#page.connection.isOnline) return null;
    return Math.max(0, clock.remaining_ms - (performance.now() - this.#clockReadAt));
  }

  /** @param {Snapshot} snapshot */
  applySnapshot(snapshot) {
    if (snapshot.ply < this.match.ply) return; // Frames overtook it.
    this.#noteLastMove(snapshot);
    this.match = { ...snapshot, result: snapshot.result ?? this.match.result };
    this.#clockReadAt = performance.now();
  }

  /** @param {Snapshot} snapshot */
  #noteLastMove({ ply, events }) {
    this.#journal.add({ ply, events: events ?? [] });
  }

  /** @param {Frame} frame */
  applyFrame(frame) {
    this.#journal.add(frame);
    if (frame.ply <= this.match.ply) return;
    if (frame.ply > this.match.ply + 1) this.#page.look();
    const { ply, events, turn, view, prompt, clock, abortable } = frame;
    this.match = { ...this.match, ply, events, turn, view, prompt, clock, abortable };
    this.#clockReadAt = performance.now();
  }

  /** @param {ClockChange} change */
  applyClock({ ply, clock }) {
    if (ply > this.match.ply) this.#page.look();
    if (ply !== this.match.ply) return;
    this.match = { ...this.match, clock };
    this.#clockReadAt = performance.now();
  }

  /** @param {Ending} ending */
  applyEnding({ result, players }) {
    if (this.match.turn !== null) this.#page.look(); // The last frame went missing.
    this.match = { ...this.match, result, players };
  }

  /** @param {Ending} ending */
  applyAnnulment({ result, players }) {
    this.match = { ...this.match, result, players, annulled: true };
  }

  /** @param {Room} [room] A slow match has none. */
  draw(room) {
    const { game, ply, turn, prompt, rated, result, annulled, clock } = this.match;
    // The room knows first when a guest takes a name, but its seats move on after the match.
    const players = this.match.players.map((player) => {
      const seated = room?.seats[player.seat];
      return turn !== null && seated?.playing ? { ...player, username: seated.username } : player;
    });
    this.match = { ...this.match, players };
    const { names } = this;
    for (const plate of this.#plates) {
      if (!this.isResultHeldBack || !plate.isDrawn) plate.draw(this.match, names, room);
    }
    this.tick();
    // A game that has failed sends an empty view with the end of its match.
    if (Object.keys(this.match.view).length) this.#view = this.match.view;
    this.#askForOpenView();
    const view = this.#openView ?? this.#view;
    if (!view) return;
    const { entries } = this.#journal;
    const sending = this.isSending;
    const standing = rated ? _("This match is rated.") : _("This match is unrated.");
    const preface = this.#page.retry?.preface ?? (factsOf(game).rated ? standing : "");
    const winners = result?.winners;
    const voided = result?.reason === "voided";
    const waitingAt = this.match.seat === null ? room?.seat : null;
    const turnMs = clock && !this.match.options.turn_days ? Math.min(...clock.turn_ms) : undefined;
    if (this.#earlier) return this.board.draw({ ...this.#earlier, names, prompt: [], entries, preface });
    const position = { names, ply, turn, view, prompt, entries, turnMs };
    this.board.draw({ ...position, preface, sending, winners, voided, annulled, waitingAt });
  }

  /** Whoever sees a match decided by cards that lay face down wants to see them. */
  async #askForOpenView() {
    const { match, game, turn, view, result } = this.match;
    if (this.#openView !== undefined || turn !== null || !result) return;
    if (!gameNamed(game).wonInSecret?.(view, result)) return;
    this.#openView = null;
    try {
      this.#openView = (await this.#page.connection.deliver("final_view", { match })).view;
      this.#page.onChange();
    } catch (error) {
      asRefusal(error); // The replay's page shows them too.
    }
  }

  tick() {
    const { clock, turn } = this.match;
    this.#plates.forEach((plate, seat) => {
      const turnMs = clock && turn !== null ? clock.turn_ms[seat] : null;
      const leftMs = seat === turn ? this.leftMs : null;
      plate.drawTime(turnMs, leftMs, turnMs !== null && seat === turn && leftMs === null);
    });
  }

  /** @param {Action[]} actions */
  async #forecast(actions) {
    const { match, ply } = this.match;
    try {
      return (await this.#page.connection.call("forecast", { match, ply, actions })).forecasts;
    } catch (error) {
      asRefusal(error); // The move can be made without it.
      return [];
    }
  }

  /** @param {Action} action */
  async #send(action) {
    const { match, ply } = this.match;
    this.#sendingPly = ply;
    this.#page.onChange();
    /** @type {Refusal | null} */
    let refusal = null;
    try {
      // Every repeat names the same ply, so the move is never played twice.
      const move = { ...action, match, ply };
      await this.#page.connection.deliver("game_event", move, ["stale_ply", "no_match"]);
    } catch (error) {
      refusal = asRefusal(error);
    }
    // An answer may come before its frame. Until one of them shows the move, the board stays shut.
    if (refusal || this.match.ply === ply) await this.#page.look();
    if (refusal?.code === "stale_ply" && this.match.ply > ply && this.#isStillMeant(action)) {
      await this.#send(action);
      return;
    }
    if (this.#sendingPly === ply) this.#sendingPly = null;
    this.#page.onChange();
    if (refusal) this.board.explain(refusal.message);
  }

  /**
   * Some actions mean the same on any turn, so it does not matter that others moved meanwhile.
   * @param {Action} action
   */
  #isStillMeant({ type }) {
    const { game, prompt } = this.match;
    return gameNamed(game).anyTime?.includes(type) && prompt.some((other) => other.type === type);
  }
}
