/**
 * A finished match on its game's own board.
 *
 * @import {Player} from "../core/types.js"
 * @import {Board, BoardModule, Tell} from "../games/catalog.js"
 * @import {FullRecord} from "../records/match-row.js"
 * @import {ReplayFrame, View} from "./frames.js"
 */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { gameNamed } from "../games/catalog.js";
import { namesIn } from "../records/games.js";
import { playerLink } from "../records/players.js";
import { copyAndTell } from "../ui/clipboard.js";
import { byId, el, fill, icon } from "../ui/dom.js";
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
  /** @type {{view: View, frames: ReplayFrame[], board: Board, moves: MoveList} | null} */
  #shown = null;
  /** @type {View} The last one asked for, which a slower answer must not replace. */
  #wanted = null;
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
    byId("toggle-log").addEventListener("click", () => this.#showMoves(!this.#movesAreOpen));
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

  get #movesAreOpen() {
    return byId("replay").dataset.drawer === "log";
  }

  /** @param {boolean} open On a small screen the list covers part of the board. */
  #showMoves(open) {
    byId("replay").dataset.drawer = open ? "log" : "";
    byId("toggle-log").setAttribute("aria-pressed", `${open}`);
    this.#shown?.moves.mark(this.#transport.ply);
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
        this.#buildBoard(view, frames);
        this.#draw();
      } catch (error) {
        toast(asRefusal(error).message, "bad");
      } finally {
        button.removeAttribute("aria-busy");
      }
    });
    return { view, button };
  }

  /**
   * @param {View} view
   * @param {ReplayFrame[]} frames
   */
  #buildBoard(view, frames) {
    const { players } = this.#match;
    const { title } = gameNamed(this.#match.game);
    const own = players.find(session.isMe);
    const seat = view ?? (own ?? players[0]).seat;
    const seated = [...this.#names.keys()].map((at) => players.find((each) => each.seat === at));
    const plates = seated.map((player) => plate(player, this.#names));
    const board = this.#module.createBoard({ title, seat, plates, replay: true, send: () => {} });
    const moves = this.#listMoves(board, frames, this.#module.tell);
    board.betterWords?.then((tell) => {
      if (this.#shown?.board !== board) return;
      this.#shown.moves = this.#listMoves(board, frames, tell);
      this.#shown.moves.mark(this.#transport.ply);
    });
    const focused = document.activeElement;
    board.dock.append(this.#controls);
    board.chatSlot.append(this.#summary);
    fill(byId("replay"), board.element);
    if (focused instanceof HTMLElement && this.#controls.contains(focused)) focused.focus();
    for (const each of this.#viewButtons) {
      each.button.setAttribute("aria-pressed", `${each.view === view}`);
    }
    this.#shown = { view, frames, board, moves };
  }

  /**
   * @param {Board} board
   * @param {ReplayFrame[]} frames
   * @param {Tell} tell
   */
  #listMoves(board, frames, tell) {
    const viewpoint = { names: this.#names.map(shortened), seat: null };
    const lines = frames.slice(1).map(({ events }) => tell(events, viewpoint));
    return new MoveList(board.moves, [_("The deal"), ...lines], (ply) => {
      this.#transport.goTo(ply);
      this.#showMoves(false);
    });
  }

  #draw() {
    if (!this.#shown) return;
    const { view, frames, board, moves } = this.#shown;
    const { ply } = this.#transport;
    const frame = frames[ply];
    const isLast = ply === frames.length - 1;
    board.draw({
      ...frame,
      turn: isLast ? null : frame.turn,
      names: this.#names,
      prompt: [],
      entries: [frame],
      preface: _("The cards are dealt."),
      winners: isLast ? (this.#match.annulled ?? this.#match).result?.winners : undefined,
      ending: isLast ? playedResult(this.#match, this.#names.map(shortened)) : undefined,
    });
    moves.mark(ply);
    writeAddress({ ply, view });
  }
}
