/**
 * A finished match on its game's own board.
 *
 * @import {Player} from "../core/types.js"
 * @import {Board, BoardModule, Tell} from "../games/catalog.js"
 * @import {FullRecord} from "../records/match-row.js"
 * @import {ReplayFrame, View} from "./frames.js"
 *
 * @typedef {object} Annotations What a review adds to the replay.
 * @property {Map<number, string>} notes For the list of moves, by ply.
 * @property {(ply: number) => {seat: number, frame: ReplayFrame} | undefined} moversView The
 *   position as its player saw it, if the move that follows it has a note.
 * @property {(ply: number, board: Board, nearSeat: number) => void} draw
 */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import { withRetries } from "../core/importing.js";
import * as session from "../core/session.js";
import { gameNamed } from "../games/catalog.js";
import { namesIn } from "../records/games.js";
import { playerLink } from "../records/players.js";
import { copyAndTell } from "../ui/clipboard.js";
import { byId, el, fill, icon } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { botTag, ratingBadge } from "../ui/tags.js";
import { shortened } from "../ui/words.js";
import { linkTo, writeAddress } from "./address.js";
import { playedResult } from "./details.js";
import { framesOf } from "./frames.js";
import { MoveList } from "./move-list.js";
import { Transport } from "./transport.js";

/**
 * @param {Player | undefined} player Nobody, at a seat that was not dealt in.
 * @param {string[]} names
 */
function plate(player, names) {
  if (!player) return el("div", { class: "plate" });
  const name = el("strong", { class: "name" }, playerLink(player, names));
  const tags = el("span", { class: "tags" }, botTag(player), ratingBadge(player));
  return el("div", { class: "plate" }, el("span", { class: "identity" }, name, tags));
}

export class Viewer {
  /** @type {{view: View, frames: ReplayFrame[], board: Board, moves: MoveList, nearSeat: number} | null} */
  #shown = null;
  /** @type {View} The last one asked for, which a slower answer must not replace. */
  #wanted = null;
  /** @type {Annotations | null} */
  #annotations = null;
  /** @type {number | null} The ply at which a view was picked, which then goes before the mover's. */
  #pickedAt = null;
  #controls = byId("replay-controls");
  #summary = byId("replay-summary");
  #match;
  #module;
  #names;
  #transport;
  #viewButtons;

  /**
   * @param {FullRecord} match
   * @param {ReplayFrame[]} frames
   * @param {{ply: number, view: View}} place
   * @param {BoardModule} module
   */
  constructor(match, frames, { ply, view }, module) {
    this.#module = module;
    this.#match = match;
    this.#names = namesIn(match);
    const isBusy = () => Boolean(this.#shown?.board.isPlayingOut);
    this.#transport = new Transport(frames.length - 1, () => this.#draw(), isBusy);
    const views = [null, ...match.players.map(({ seat }) => seat)];
    this.#viewButtons = views.map((each) => this.#viewButton(each));
    fill(byId("views"), ...this.#viewButtons.map(({ button }) => button));

    byId("copy-move").addEventListener("click", () => {
      const place = { ply: this.#transport.ply, view: this.#shown?.view ?? null };
      copyAndTell(linkTo(place), _("Link to this move copied."));
    });
    byId("toggle-log").addEventListener("click", () => this.toggleDrawer("log"));
    onPress(byId("try-from-here"), async () => {
      if (this.ply < frames.length - 1) await this.tryAgain(this.ply, this.#seatToTry);
    });
    byId("open-details").addEventListener("click", () => {
      this.#transport.pause();
      byId("details", HTMLDialogElement).showModal();
    });
    // After a click, the space bar should play, and not press the same button again.
    byId("replay").addEventListener("click", ({ detail, target }) => {
      if (detail && target instanceof Element) target.closest("button")?.blur();
    });
    this.#buildBoard(view, frames);
    this.#transport.goTo(ply);
  }

  get ply() {
    return this.#transport.ply;
  }

  /** @param {number} ply */
  goTo(ply) {
    this.#pickedAt = null;
    this.#transport.goTo(ply);
    this.#showDrawer("");
  }

  /** @param {Annotations} annotations */
  annotate(annotations) {
    if (!this.#shown) return;
    this.#annotations = annotations;
    this.#redraw(this.#shown.view, this.#shown.frames);
  }

  /**
   * @param {number} ply
   * @param {number} [seat]
   */
  async tryAgain(ply, seat) {
    this.#transport.pause();
    const { tryAgain } = await withRetries(() => import("./try-again.js"));
    tryAgain({ match: this.#match.id, ply, seat });
  }

  /** With none, the server takes the seat that is on turn. */
  get #seatToTry() {
    const mover = this.#annotations?.moversView(this.ply)?.seat;
    return mover ?? this.#shown?.view ?? this.#match.players.find(session.isMe)?.seat;
  }

  /** @param {"log" | "chat"} drawer The list of moves, or the summary in the chat's place. */
  toggleDrawer(drawer) {
    this.#showDrawer(byId("replay").dataset.drawer === drawer ? "" : drawer);
  }

  /** @param {string} drawer On a small screen it covers part of the board. */
  #showDrawer(drawer) {
    byId("replay").dataset.drawer = drawer;
    byId("toggle-log").setAttribute("aria-pressed", `${drawer === "log"}`);
    byId("toggle-report").setAttribute("aria-pressed", `${drawer === "chat"}`);
    this.#shown?.moves.mark(this.ply);
  }

  /**
   * On a new board, since a board takes the same ply for the same picture.
   * @param {View} view
   * @param {ReplayFrame[]} frames
   */
  #redraw(view, frames) {
    this.#buildBoard(view, frames);
    this.#draw();
  }

  /** @param {View} view */
  #viewButton(view) {
    const text = view === null ? _("All face up") : this.#names[view];
    const label = view === null ? text : _("%(name)s’s view", { name: text });
    const button = el(
      "button",
      { class: "button small", type: "button", "aria-label": label, title: label },
      view !== null && icon("eye"),
      el("span", { class: "name" }, text),
    );
    button.addEventListener("click", async () => {
      this.#wanted = view;
      button.setAttribute("aria-busy", "true");
      try {
        const frames = await framesOf(this.#match.id, view);
        if (view !== this.#wanted) return;
        this.#pickedAt = this.ply;
        this.#redraw(view, frames);
      } catch (error) {
        toast(asRefusal(error).message, "bad");
      } finally {
        button.removeAttribute("aria-busy");
      }
    });
    return { view, button };
  }

  /** @param {View} view */
  #nearSeatIn(view) {
    const { players } = this.#match;
    return view ?? (players.find(session.isMe) ?? players[0]).seat;
  }

  /**
   * A plug-in's board may count on seeing its near seat's cards, so it turns round with the view.
   * @param {View} view
   */
  #turnPlugInTo(view) {
    const seat = this.#nearSeatIn(view);
    const isPlugIn = gameNamed(this.#match.game).board.startsWith("plug-in-");
    const shown = this.#shown;
    if (isPlugIn && shown && seat !== shown.nearSeat) this.#buildBoard(shown.view, shown.frames, seat);
  }

  /**
   * @param {View} view
   * @param {ReplayFrame[]} frames
   */
  #buildBoard(view, frames, seat = this.#nearSeatIn(view)) {
    const { players } = this.#match;
    const { title } = gameNamed(this.#match.game);
    const seated = [...this.#names.keys()].map((at) => players.find((each) => each.seat === at));
    const plates = seated.map((player) => plate(player, this.#names));
    const board = this.#module.createBoard({ title, seat, plates, replay: true, send: () => {} });
    const moves = this.#listMoves(board, frames, this.#module.tell);
    board.betterWords?.then((tell) => {
      if (this.#shown?.board !== board) return;
      this.#shown.moves = this.#listMoves(board, frames, tell);
      this.#shown.moves.mark(this.#transport.ply);
    });
    const [focused, { scrollTop }] = [document.activeElement, this.#summary];
    board.dock.append(this.#controls);
    board.chatSlot.append(this.#summary);
    fill(byId("replay"), board.element);
    this.#summary.scrollTop = scrollTop;
    if (focused instanceof HTMLElement && board.element.contains(focused)) focused.focus();
    this.#shown = { view, frames, board, moves, nearSeat: seat };
  }

  /**
   * @param {Board} board
   * @param {ReplayFrame[]} frames
   * @param {Tell} tell
   */
  #listMoves(board, frames, tell) {
    const viewpoint = { names: this.#names.map(shortened), seat: null };
    const lines = frames.slice(1).map(({ events }) => tell(events, viewpoint));
    const notes = this.#annotations?.notes ?? new Map();
    const first = this.#match.options.tried_again ? _("The start") : _("The deal");
    // A move with a note is first shown before it is made, where the advice is.
    const list = new MoveList(board.moves, [first, ...lines], (ply) =>
      this.goTo(notes.has(ply) && this.ply !== ply - 1 ? ply - 1 : ply),
    );
    list.annotate(notes);
    return list;
  }

  #draw() {
    if (!this.#shown) return;
    const { view, frames } = this.#shown;
    const { ply } = this.#transport;
    if (ply !== this.#pickedAt) this.#pickedAt = null;
    const movers = this.#pickedAt === null ? this.#annotations?.moversView(ply) : undefined;
    this.#turnPlugInTo(movers?.seat ?? view);
    const { board, moves, nearSeat } = this.#shown;
    const frame = movers?.frame ?? frames[ply];
    const isLast = ply === frames.length - 1;
    board.draw({
      ...frame,
      turn: isLast ? null : frame.turn,
      names: this.#names,
      prompt: [],
      entries: [frame],
      preface: this.#match.options.tried_again ? _("This retry begins here.") : _("The cards are dealt."),
      winners: isLast ? (this.#match.annulled ?? this.#match).result?.winners : undefined,
      ending: isLast ? playedResult(this.#match, this.#names.map(shortened)) : undefined,
    });
    for (const each of this.#viewButtons) {
      each.button.setAttribute("aria-pressed", `${each.view === (movers?.seat ?? view)}`);
    }
    byId("try-from-here").setAttribute("aria-disabled", `${isLast}`);
    this.#annotations?.draw(ply, board, nearSeat);
    moves.mark(ply);
    writeAddress({ ply, view });
  }
}
