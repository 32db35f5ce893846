/**
 * The ways to read a card on the board at full size.
 *
 * @import {Scene} from "../catalog.js"
 * @import {GameEvent} from "../../core/types.js"
 * @import {CardSet} from "./sets.js"
 * @import {Piece} from "./view.js"
 */
import { _ } from "../../core/i18n.js";
import { el, fill } from "../../ui/dom.js";
import { cardWithKeywords, closeCard, showCard } from "./card-viewer.js";
import { describeCard, drawCard } from "./card.js";
import { itemOf } from "./view.js";

export class Reading {
  #latest = "";
  #previewed = "";
  #set;
  #part;

  /**
   * @param {CardSet} set
   * @param {(name: string) => HTMLElement} part
   */
  constructor(set, part) {
    this.#set = set;
    this.#part = part;
    part("latest").addEventListener("click", () => showCard(set, set.card(this.#latest)));
  }

  /** @param {Piece | null} piece */
  open(piece) {
    const item = itemOf(piece);
    if (item) showCard(this.#set, this.#set.card(item), piece?.creature);
  }

  close() {
    closeCard();
    for (const name of ["pile", "how-to-play"]) /** @type {HTMLDialogElement} */ (this.#part(name)).close();
  }

  /**
   * Beside the board, on a screen that has room.
   * @param {Piece | null} piece
   */
  preview(piece) {
    const item = itemOf(piece);
    const previewed = JSON.stringify(item ?? "");
    if (previewed === this.#previewed) return;
    this.#previewed = previewed;
    fill(this.#part("preview"), item && cardWithKeywords(this.#set, this.#set.card(item), piece?.creature));
  }

  /** @param {string[]} names Oldest first. */
  openGraveyard(names) {
    this.#openPile(_("Graveyard"), [...names].reverse());
  }

  /** @param {Record<string, number>} list */
  openDeck(list) {
    const names = Object.entries(list).flatMap(([name, copies]) => Array(copies).fill(name));
    names.sort((one, other) => this.#set.card(one).cost - this.#set.card(other).cost);
    this.#openPile(_("The whole deck"), names);
  }

  /**
   * @param {string} title
   * @param {string[]} names
   */
  #openPile(title, names) {
    const set = this.#set;
    const buttons = names.map((name) => {
      const card = set.card(name);
      const attributes = { class: "wb-piece", type: "button", "aria-label": describeCard(set, card) };
      const button = el("button", attributes, drawCard(set, card, { size: "hand" }));
      button.addEventListener("click", () => showCard(set, card));
      return button;
    });
    const dialog = /** @type {HTMLDialogElement} */ (this.#part("pile"));
    dialog.ariaLabel = this.#part("pile-title").textContent = title;
    fill(this.#part("pile-cards"), ...buttons);
    dialog.showModal();
  }

  /**
   * Keeps the opponent's latest spell at hand, as it leaves nothing on the field.
   * @param {Scene} scene
   * @param {number | null} seat The player's.
   * @param {GameEvent[]} step What is being played out, if anything.
   */
  drawLatest({ entries, ply }, seat, step) {
    const events = step.length ? step : entries.flatMap((entry) => (entry.ply <= ply ? entry.events : []));
    const spells = events.filter((each) => each.type === "play_card" && !each.creature && each.seat !== seat);
    const name = spells.at(-1)?.name ?? (step.length ? this.#latest : "");
    if (name === this.#latest) return;
    this.#latest = name;
    const button = this.#part("latest");
    button.hidden = !name;
    button.ariaLabel = button.title = _("Latest spell: %(card)s", { card: this.#set.title(name) });
    fill(button, name && drawCard(this.#set, this.#set.card(name), { size: "hand" }));
  }
}
