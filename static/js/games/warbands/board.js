/**
 * The board of Warbands. It holds no rules: it draws the view and offers the prompt.
 *
 * @import {Action} from "../../core/types.js"
 * @import {BoardOptions, Scene, Tell} from "../catalog.js"
 * @import {CardSet} from "./sets.js"
 * @import {View} from "./view.js"
 */
import { backoff, sleep } from "../../core/backoff.js";
import { _ } from "../../core/i18n.js";
import { setText } from "../../ui/dom.js";
import { shortened } from "../../ui/words.js";
import { Arena, latestEvents } from "../arena.js";
import { buttonsIn } from "../keys.js";
import { advice, caption } from "./advice.js";
import { listen } from "./input.js";
import { drawLevel } from "./lesson.js";
import { showDepartures, showStep } from "./motion.js";
import { drawOffers } from "./offers.js";
import { Playback } from "./playback.js";
import { Reading } from "./reading.js";
import { Selection } from "./selection.js";
import { loadSet } from "./sets.js";
import { Side } from "./side.js";
import { tell } from "./story.js";
import { pieceAt } from "./view.js";

export { tell };

/** @param {BoardOptions} options */
export const createBoard = (options) => new WarbandsBoard(options);

const ROWS = ["far-side", "far-field", "middle", "near-field", "near-side", "near-hand", "controls"];
// Whoever ends a match in one of these ways is not waiting to see the rest of a turn.
const SUDDEN_ENDS = ["give_up", "abandon", "void"];

class WarbandsBoard extends Arena {
  /** @type {Scene | null} */
  #scene = null;
  /** @type {CardSet | null} */
  #set = null;
  /** @type {Reading | null} */
  #reading = null;
  /** @type {Selection | null} */
  #selection = null;
  /** @type {string | null} The spot under the mouse or the keyboard's focus. */
  #pointed = null;
  #hasShownEnd = false;
  /** @type {(tell: Tell) => void} */
  #offerWords = () => {};
  /** @type {Promise<Tell>} */
  betterWords = new Promise((resolve) => (this.#offerWords = resolve));
  #playback = new Playback((ms) => this.#drawStep(ms));
  #words;
  #options;
  #sides;

  /** @param {BoardOptions} options */
  constructor(options) {
    /** @type {{title: string, tell: Tell}} */
    const words = { title: options.title, tell };
    super("warbands-board", words, options);
    this.#words = words;
    this.#options = options;
    const near = options.seat ?? 0;
    this.#sides = ["near", "far"].map((zone, index) => {
      const seat = index ? 1 - near : near;
      const side = new Side(seat, (name) => this.part(`${zone}-${name}`), options.plates[seat], Boolean(options.replay));
      side.graveyard.addEventListener("click", () => {
        this.#reading?.openGraveyard(this.#scene?.view.players[seat].graveyard);
      });
      side.deck.addEventListener("click", () => {
        const list = this.#scene?.view.players[seat].deck_list;
        if (list) this.#reading?.openDeck(list);
      });
      return side;
    });
    this.part("help").addEventListener("click", () => {
      /** @type {HTMLDialogElement} */ (this.part("how-to-play")).showModal();
    });
    listen({
      element: this.element,
      part: (name) => this.part(name),
      buttonAt: this.#buttonAt,
      selection: () => this.#selection,
      catchUp: () => this.#playback.skipTo(),
      choose: (spot) => this.#choose(spot),
      send: (action) => this.#send(action),
      read: (piece) => this.#reading?.open(piece),
      point: (spot) => {
        this.#pointed = spot;
        this.#drawOffers();
      },
      redraw: () => this.#foresee(),
    });
  }

  get isPlayingOut() {
    return this.#playback.events.length > 0;
  }

  rows() {
    return ROWS.map((name) => buttonsIn(this.part(name))).filter((row) => row.length);
  }

  start() {
    const hand = buttonsIn(this.part("near-hand"));
    const buttons = [...hand, ...buttonsIn(this.element)];
    const [hinted, usable] = [".hinted", ".usable"].map((mark) => buttons.find((each) => each.matches(mark)));
    return hinted ?? usable ?? hand[0] ?? super.start();
  }

  /** @param {Scene} scene */
  draw(scene) {
    if (!this.#scene) this.#fetchSet(scene.view);
    this.#scene = scene;
    if (!this.#set) return;
    const before = this.#selection?.scene;
    if (!this.#selection || scene.ply !== before?.ply) {
      this.#selection = new Selection(scene, this.#sides[0].seat);
    }
    this.#selection.scene = scene;
    this.narrate(scene);
    if (scene.ply === before?.ply) return this.#drawTable();
    if (!before) this.#reading?.close(); // It belongs to the match before.
    const events = latestEvents(scene);
    const follows = before && scene.ply === before.ply + 1 && !document.hidden;
    if (!follows || events.some(({ type }) => SUDDEN_ENDS.includes(type))) return this.#playback.skipTo(scene.view);
    // Whoever steps through a replay sets the pace.
    if (this.#options.replay) this.#playback.skipTo();
    this.#playback.add(events, scene.view, scene.turnMs);
    this.#drawOffers();
  }

  /** @param {string} text */
  explain(text) {
    if (!this.#selection) return;
    this.#selection.choose(null);
    this.#selection.refusal = text;
    this.#drawOffers();
  }

  /** @param {string} spot */
  #buttonAt = (spot) =>
    [...this.element.querySelectorAll("button")].find(({ dataset }) => dataset.spot === spot);

  /** @param {View} view */
  async #fetchSet(view) {
    setText(this.part("guide"), _("Loading the cards…"));
    let [set, failures] = [/** @type {CardSet | null} */ (null), 0];
    while (!(set = await loadSet(view.set.id, view.set.version).catch(() => null))) {
      this.refuse(_("The cards did not load. Trying again…"));
      await sleep(backoff(failures++));
      if (!this.element.isConnected) return;
    }
    const cards = (this.#set = set);
    this.#reading = new Reading(set, (name) => this.part(name));
    this.#words.tell = (events, viewpoint) => tell(events, viewpoint, (name) => cards.title(name));
    this.#offerWords(this.#words.tell);
    this.element.classList.remove("wb-loading");
    if (this.#scene) this.draw(this.#scene);
  }

  /** @param {string | null} spot */
  #choose(spot) {
    this.#selection?.choose(spot);
    this.#foresee();
  }

  /** Draws the offers at once, and again with their outcomes. */
  #foresee() {
    const { forecast } = this.#options;
    this.#drawOffers();
    if (forecast) this.#selection?.foresee(forecast).then(() => this.#drawOffers());
  }

  /** @param {Action | undefined} action */
  #send(action) {
    if (!action) return;
    this.#playback.skipTo();
    this.#selection?.choose(null);
    this.#options.send(action);
  }

  /** @param {number} ms */
  #drawStep(ms) {
    const { events } = this.#playback;
    showDepartures(events, this.#buttonAt, this.element);
    this.#drawTable();
    showStep(events, this.#buttonAt, this.element, ms);
    this.#hasShownEnd &&= this.#scene?.turn === null; // The end may be played out again.
    if (events.length || this.#scene?.turn !== null || this.#options.replay || this.#hasShownEnd) return;
    this.#hasShownEnd = true;
    this.#reading?.close();
    queueMicrotask(() => this.#options.onEndShown?.()); // The page may be drawing this board now.
  }

  #drawTable() {
    const [scene, set, { view, events }] = [this.#scene, this.#set, this.#playback];
    if (!scene || !set || !view) return;
    const hadFocus = this.element.contains(document.activeElement);
    const choosing = view.phase === "mulligan" && this.seat !== null && scene.turn !== null;
    this.element.classList.toggle("wb-mulligan", choosing);
    this.element.classList.toggle("wb-playing-out", events.length > 0);
    const { turn_number: number } = view;
    setText(this.part("turn"), number ? _("Turn %(number)s", { number }) : "");
    for (const side of this.#sides) {
      const name = scene.names[side.seat];
      const own = side.seat === this.seat;
      side.draw(set, view.players[side.seat], choosing ? "full" : "hand");
      side.element.classList.toggle("wb-on-turn", (this.#playback.earlierTurn ?? scene.turn) === side.seat);
      side.field.ariaLabel = own ? _("Your field") : _("%(name)s’s field", { name });
      side.hand.ariaLabel = own ? _("Your hand") : _("%(name)s’s hand", { name });
    }
    this.#reading?.drawLatest(scene, this.seat, events);
    this.#drawOffers();
    if (hadFocus) this.catchFocus();
  }

  #drawOffers() {
    const [selection, set, { events }] = [this.#selection, this.#set, this.#playback];
    if (!selection || !set) return;
    const { scene, refusal } = selection;
    const focused = document.activeElement;
    const { earlierTurn } = this.#playback;
    selection.isBehind = earlierTurn !== null;
    drawOffers(this.element, (name) => this.part(name), selection);
    // It has its own place, so a press that comes a moment late does not end the turn.
    const isKeptWaiting = scene.turn === null ? this.isPlayingOut : selection.isBehind && scene.turn === this.seat;
    this.part("skip").hidden = !isKeptWaiting;
    if (focused instanceof HTMLElement && focused.hidden) this.controls.focus({ preventScroll: true });
    const step = this.#words.tell(events, { names: scene.names.map(shortened), seat: this.seat });
    setText(this.part("caption"), step || caption(set, selection));
    // The story has been said whole already.
    this.part("caption").ariaHidden = `${events.length > 0}`;
    // A running clock is worth a warning. Without one, the words keep in step with the picture.
    const isHurried = selection.isBehind && isKeptWaiting && scene.turn !== null && Boolean(scene.turnMs);
    const turn = isHurried ? scene.turn : (earlierTurn ?? scene.turn);
    this.element.classList.toggle("my-turn", turn !== null && turn === this.seat);
    if (refusal) this.refuse(refusal);
    else this.advise({ ...scene, turn }, isHurried ? _("Your turn has begun.") : advice(set, selection));
    if (!this.#options.replay) drawLevel(this, selection, this.#pointed);
    this.#drawPreview();
  }

  #drawPreview() {
    const { view } = this.#playback;
    if (view) this.#reading?.preview(pieceAt(view, this.#pointed) ?? pieceAt(view, this.#selection?.chosen ?? null));
  }
}
