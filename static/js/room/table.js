/**
 * The screen with the board: which match it shows, what stands round it, and the tools in the top bar.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Room, Snapshot} from "../core/types.js"
 */
import { confirm } from "../ui/confirm.js";
import { byId, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { Absence } from "./absence.js";
import { showDeal } from "./deal.js";
import { leaveRoom } from "./lobby.js";
import { ResultPanel } from "./result.js";
import { Sitting } from "./sitting.js";

const TICK_MS = 200;
// On a small screen these cover part of the board, so one is open at a time.
const DRAWERS = ["log", "chat"];

/** @param {string} pressed */
function toggleDrawer(pressed) {
  const { dataset } = byId("table");
  dataset.drawer = dataset.drawer === pressed ? "" : pressed;
  for (const drawer of DRAWERS) {
    byId(`toggle-${drawer}`).setAttribute("aria-pressed", `${drawer === dataset.drawer}`);
  }
}

export class Table {
  /** @type {Sitting | null} */
  #sitting = null;
  /** @type {Set<string>} Matches that were put away: a late answer must not bring one back. */
  #past = new Set();
  #quick = false;
  #connection;
  #page;
  #result;
  #absence;

  /**
   * @param {Connection} connection
   * @param {{look: () => Promise<void>, onChange: () => void}} page
   */
  constructor(connection, page) {
    this.#connection = connection;
    this.#page = page;
    this.#result = new ResultPanel(connection, () => {
      this.putAway();
      page.onChange();
    });
    this.#absence = new Absence(connection);
    onPress(byId("give-up"), () => this.#giveUp());
    onPress(byId("open-deal"), async () => this.#sitting && showDeal(this.#sitting.match));
    onPress(byId("stop-watching"), () => leaveRoom(connection));
    byId("open-rules").addEventListener("click", () =>
      byId("rules", HTMLDialogElement).showModal(),
    );
    for (const drawer of DRAWERS) {
      byId(`toggle-${drawer}`).addEventListener("click", () => {
        toggleDrawer(drawer);
        page.onChange();
      });
    }
    setInterval(() => {
      this.#sitting?.tick();
      this.#absence.tick();
    }, TICK_MS);
  }

  /** Where the chat goes, while there is a board. */
  get talk() {
    return this.#sitting?.board.talk;
  }

  get matchId() {
    return this.#sitting?.match.match;
  }

  get isBotsTurn() {
    const match = this.#sitting?.match;
    return Boolean(match && match.turn !== null && match.players[match.turn].bot);
  }

  get isShown() {
    return this.#sitting !== null;
  }

  get isMyTurn() {
    return Boolean(this.#sitting?.match.prompt.length);
  }

  clear() {
    this.#sitting?.board.element.remove();
    this.#sitting = null;
  }

  /** Takes a finished match off the screen for good. */
  putAway() {
    if (!this.#sitting?.match.result) return;
    this.#past.add(this.#sitting.match.match);
    this.clear();
  }

  /**
   * Takes the room's latest match. A finished one is shown only while nobody new has sat down.
   * @param {Snapshot | null} snapshot
   * @param {Room} room
   */
  resume(snapshot, room) {
    if (!snapshot) return this.putAway();
    this.#accept(snapshot);
    const players = snapshot.players.map(({ username }) => username);
    const newcomer = room.seats.some((seat) => seat && !players.includes(seat.username));
    if (snapshot.result && newcomer && snapshot.match === this.#sitting?.match.match)
      this.putAway();
  }

  /**
   * @param {string} name
   * @param {any} args
   */
  onEvent(name, args) {
    const sitting = this.#sitting;
    if (name === "game_start") this.#accept(args);
    else if (!args.match || this.#past.has(args.match)) return;
    else if (!sitting || args.match !== sitting.match.match) this.#page.look();
    else if (name === "game_event") sitting.applyFrame(args);
    else if (name === "clock_changed") sitting.applyClock(args);
    else if (name === "game_over") {
      if (sitting.match.turn !== null) this.#page.look(); // The last frame went missing.
      sitting.match = { ...sitting.match, result: args.result, players: args.players };
    }
    this.#page.onChange();
  }

  /** @param {Room} room */
  draw(room) {
    if (!this.#sitting) return;
    const { board, match } = this.#sitting;
    this.#sitting.draw(room);
    byId("give-up").hidden = match.seat === null || match.turn === null;
    byId("stop-watching").hidden = room.seat !== null || Boolean(match.result);
    setText(byId("rated"), match.rated ? "Rated" : "Unrated");
    setText(byId("commitment"), match.commitment.slice(0, 6));
    byId("audience").hidden = !room.spectators;
    setText(byId("audience-count"), `${room.spectators}`);
    this.#quick = room.quick;
    this.#absence.draw(match, room);
    if (!board.banner.contains(this.#absence.element)) board.banner.append(this.#absence.element);
    if (!match.result) return;
    const viewpoint = { names: this.#sitting.names, seat: match.seat };
    this.#result.draw(match, match.result, viewpoint, room);
    if (board.dock.contains(this.#result.element)) return;
    board.dock.append(this.#result.element);
    // It replaces the controls, where the keyboard's focus probably was.
    if (board.talk.contains(document.activeElement)) return;
    this.#result.element.focus({ preventScroll: true });
  }

  /** @param {Snapshot} snapshot */
  #accept(snapshot) {
    if (this.#past.has(snapshot.match)) return;
    if (snapshot.match === this.#sitting?.match.match) return this.#sitting.applySnapshot(snapshot);
    if (this.#sitting) this.#past.add(this.#sitting.match.match);
    this.#sitting = new Sitting(snapshot, this.#connection, this.#page);
    byId("table").replaceChildren(this.#sitting.board.element);
  }

  async #giveUp() {
    if (!this.#sitting) return;
    const { match, ply, seat } = this.#sitting.match;
    const walkingOut = this.#quick && ply <= (seat ?? 0);
    const sure = await confirm({
      title: "Give up this match?",
      text: walkingOut
        ? "It ends at once. Whoever often leaves before their first move waits longer for a match."
        : "It ends at once, and counts as a loss.",
      yes: "Yes, give up",
      no: "Keep playing",
    });
    if (sure) await this.#connection.deliver("give_up", { match }, ["no_match"]);
  }
}
