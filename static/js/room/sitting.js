/**
 * One match as this tab follows it: the latest position, its board, its clock, and sending moves.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Action, Clock, Frame, Room, Snapshot} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { gameNamed } from "../games/catalog.js";
import { Journal } from "./journal.js";
import { Plate } from "./plate.js";

export class Sitting {
  #clockReadAt = performance.now();
  /** @type {number | null} The ply of a move that the server has not answered yet. */
  #sendingPly = null;
  #connection;
  #page;
  #journal;
  #plates;

  /**
   * @param {Snapshot} snapshot
   * @param {Connection} connection
   * @param {{look: () => Promise<void>, onChange: () => void}} page
   */
  constructor(snapshot, connection, page) {
    this.match = snapshot;
    this.names = snapshot.players.map(({ username }) => username);
    this.#connection = connection;
    this.#page = page;
    this.#journal = new Journal(snapshot.match, snapshot.seat);
    this.#noteLastMove(snapshot);
    this.#plates = snapshot.players.map(() => new Plate(snapshot.match));
    this.board = gameNamed(snapshot.game).createBoard({
      seat: snapshot.seat,
      plates: this.#plates.map(({ element }) => element),
      send: (action) => this.#send(action),
    });
  }

  /** @param {Snapshot} snapshot */
  applySnapshot(snapshot) {
    if (snapshot.ply < this.match.ply) return; // Frames overtook it.
    this.#noteLastMove(snapshot);
    this.match = { ...snapshot, result: snapshot.result ?? this.match.result };
    this.names = snapshot.players.map(({ username }) => username);
    this.#clockReadAt = performance.now();
  }

  /** @param {Snapshot} snapshot */
  #noteLastMove({ ply, events }) {
    if (events?.length) this.#journal.add({ ply, events });
  }

  /** @param {Frame} frame */
  applyFrame(frame) {
    this.#journal.add(frame);
    if (frame.ply <= this.match.ply) return;
    if (frame.ply > this.match.ply + 1) this.#page.look();
    const { ply, events, turn, view, prompt, clock } = frame;
    this.match = { ...this.match, ply, events, turn, view, prompt, clock };
    this.#clockReadAt = performance.now();
  }

  /** @param {{ply: number, clock: Clock | null}} change */
  applyClock({ ply, clock }) {
    if (ply > this.match.ply) this.#page.look();
    if (ply !== this.match.ply) return;
    this.match = { ...this.match, clock };
    this.#clockReadAt = performance.now();
  }

  /** @param {Room} room */
  draw(room) {
    const { seat, ply, turn, view, prompt, clock, players, rated } = this.match;
    // The room knows first when a guest takes a name, but its seats move on after the match.
    if (turn !== null) this.names = this.names.map((name, i) => room.seats[i]?.username ?? name);
    this.#plates.forEach((plate, index) => {
      const name = this.names[index];
      const seated = room.seats.find((other) => other?.username === name) ?? room.seats[index];
      plate.draw(players[index], {
        name,
        isMe: index === seat,
        connected: Boolean(seated?.connected),
        timeouts: clock?.timeouts[index] ?? 0,
        timeCut: Boolean(clock && clock.turn_ms[index] < (room.options.turn_seconds ?? 0) * 1000),
      });
    });
    this.tick();
    const { entries } = this.#journal;
    const sending = this.#sendingPly === ply;
    const preface = rated ? "This match is rated." : "This match is unrated.";
    this.board.draw({ names: this.names, ply, turn, view, prompt, entries, preface, sending });
  }

  tick() {
    const { clock, turn } = this.match;
    const left = Math.max(0, (clock?.remaining_ms ?? 0) - (performance.now() - this.#clockReadAt));
    this.#plates.forEach((plate, seat) => {
      const turnMs = clock && turn !== null ? clock.turn_ms[seat] : null;
      plate.drawTime(turnMs, seat === turn ? left : null);
    });
  }

  /** @param {Action} action */
  async #send(action) {
    const { match, ply } = this.match;
    this.#sendingPly = ply;
    this.#page.onChange();
    let refusal = "";
    try {
      // Every repeat names the same ply, so the move is never played twice.
      const move = { ...action, match, ply };
      await this.#connection.deliver("game_event", move, ["stale_ply", "no_match"]);
    } catch (error) {
      refusal = asRefusal(error).message;
    }
    // An answer may come before its frame. Until one of them shows the move, the board stays shut.
    if (this.match.ply === ply) await this.#page.look();
    if (this.#sendingPly === ply) this.#sendingPly = null;
    this.#page.onChange();
    if (refusal) this.board.explain(refusal);
  }
}
