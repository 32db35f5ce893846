/**
 * Choosing a deck to play with, on the home page, in a lobby and for a challenge.
 *
 * @import {Offer, Option} from "./choice.js"
 * @typedef {{set?: string, version?: number, fixedVersion?: number, seated?: string}} Shown
 */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { heroPortrait } from "../games/heroes/portrait.js";
import { el, fill, setText } from "../ui/dom.js";
import { choose, deckKey, decksAddress, explained, lastDeck, loadOffer, rememberDeck, whyUnplayable } from "./choice.js";
import { hasDraft } from "./drafts.js";

export class DeckPicker {
  /** @type {Offer | null} */
  #offer = null;
  /** @type {Shown | null} */
  #shown = null;
  #loads = 0;
  #place;
  #portrait = el("span");
  #build = el("a", {}, _("Build a deck"));
  #select = el("select");
  #note = el("p", { class: "error", role: "status" });

  /**
   * @param {HTMLElement} place An empty element with an id.
   * @param {(deck: string) => void} [onChoose]
   */
  constructor(place, onChoose) {
    this.#place = place;
    this.#select.id = `${place.id}-select`;
    this.#note.id = `${place.id}-note`;
    this.#select.setAttribute("aria-describedby", this.#note.id);
    const label = el("label", { for: this.#select.id }, _("Your deck"));
    const heading = el("div", { class: "row" }, label, this.#build);
    fill(place, this.#portrait, heading, this.#select, this.#note);
    this.#select.addEventListener("change", () => {
      const deck = this.#offer?.options.find(({ id }) => id === this.#select.value);
      if (!deck) return;
      rememberDeck(deck);
      if (this.#shown?.seated) this.#shown.seated = deck.id;
      this.#drawChoice();
      onChoose?.(deck.id);
    });
    session.onUser(() => this.#load());
    // The decks may have been changed in another tab.
    document.addEventListener("visibilitychange", () => document.hidden || this.#load());
    for (const name of ["online", "decks-changed"]) addEventListener(name, () => this.#load());
    addEventListener("storage", ({ key }) => key === deckKey(this.#shown?.set) && this.#load());
  }

  /**
   * @param {Shown | null} shown A set with its latest version, and the deck in the player's seat.
   *   Null hides the picker.
   */
  draw(shown) {
    const before = this.#shown;
    this.#shown = shown;
    this.#place.hidden = !shown;
    const isListed = this.#offer?.options.some(({ id }) => id === shown?.seated);
    const isOtherSet = before?.set !== shown?.set || before?.version !== shown?.version;
    this.#build.href = decksAddress(shown?.set);
    if (!before || isOtherSet || (before.seated !== shown?.seated && !isListed)) this.#load();
    else if (!shown?.seated || before.seated !== shown.seated) this.#drawChoice();
  }

  async #load() {
    if (!this.#shown) return;
    const load = ++this.#loads;
    try {
      const offer = await loadOffer(this.#shown.set, this.#shown.fixedVersion);
      if (load !== this.#loads) return;
      this.#offer = offer;
      const own = offer.options.filter((deck) => deck.own);
      const starters = offer.options.filter((deck) => !deck.own);
      fill(this.#select, group(_("Your decks"), own, offer), group(_("Starter decks"), starters, offer));
      this.#drawChoice();
    } catch (error) {
      const { message } = asRefusal(error);
      if (load === this.#loads && !this.#offer) setText(this.#note, message);
    }
  }

  #drawChoice() {
    if (!this.#offer || !this.#shown) return;
    const { seated, set } = this.#shown;
    const { deck, trouble } = seated ? inSeat(this.#offer, seated) : choose(this.#offer, lastDeck(set));
    this.#select.value = deck?.id ?? "";
    fill(this.#portrait, heroPortrait(deck?.hero.toLowerCase() ?? ""));
    explained.add(trouble);
    const unsaved = deck?.own && hasDraft(deck.id);
    const warning = unsaved ? _("This deck has changes that are not saved yet. Open your decks to save them.") : "";
    setText(this.#note, trouble || warning);
  }
}

/**
 * In a room the server has the say, so the picker puts nothing in the deck's place.
 * @param {Offer} offer
 * @param {string} id
 */
function inSeat({ options }, id) {
  const deck = options.find((each) => each.id === id);
  return { deck, trouble: deck && !deck.problems.length ? "" : whyUnplayable(deck) };
}

/**
 * @param {string} label
 * @param {Option[]} decks
 * @param {Offer} offer
 */
function group(label, decks, { title }) {
  const options = decks.map(({ id, name, hero, problems }) => {
    const words = [name, title(hero) !== name && title(hero), problems.length && _("Not ready to play")];
    const option = el("option", { value: id }, words.filter(Boolean).join(" · "));
    option.disabled = problems.length > 0;
    return option;
  });
  return options.length > 0 && el("optgroup", { label }, ...options);
}
