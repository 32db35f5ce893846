/**
 * The changes that a player can make to a deck, and the way back from each.
 *
 * @import {CardSet} from "../games/warbands/sets.js"
 * @import {Contents} from "./choice.js"
 * @import {Saver} from "./saver.js"
 */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { toast } from "../ui/notices.js";
import { copiesOf, isSame, mayHold, withCopies, withoutMisfits } from "./contents.js";
import { sizeInWords } from "./parts.js";

export class Editor {
  /** The latest change, for screen readers. */
  news = "";
  /** @type {Contents[]} */
  #earlier = [];
  /** @type {Contents | null} */
  #latest = null;

  /**
   * @param {CardSet} set
   * @param {Saver} saver
   */
  constructor(set, saver) {
    this.set = set;
    this.saver = saver;
  }

  get deck() {
    return this.saver.contents;
  }

  /** Not past a version from another tab, which would be overwritten unasked. */
  get mayUndo() {
    return this.#earlier.length > 0 && this.#isOwnWork();
  }

  /** @param {string} name */
  mayAdd(name) {
    return mayHold(this.set.card(name), this.deck.hero) && copiesOf(this.deck, name) < this.set.rules.copies;
  }

  /**
   * @param {string} name
   * @param {number} step 1 or -1.
   */
  step(name, step) {
    const count = copiesOf(this.deck, name) + step;
    if (count < 0 || (step > 0 && !this.mayAdd(name))) return;
    const news = _("%(name)s: %(count)s in the deck.", { name: this.set.title(name), count });
    this.#change(withCopies(this.deck, name, count), news);
  }

  /** @param {string} typed A blank leaves the name as it was. */
  rename(typed) {
    const name = typed.trim().replace(/\s+/g, " ");
    if (name && name !== this.deck.name) this.saver.change({ ...this.deck, name });
  }

  /** @param {string} hero The last hero's cards stay, marked, until the player takes them out. */
  changeHero(hero) {
    this.#change({ ...this.deck, hero });
  }

  dropMisfits() {
    this.#change(withoutMisfits(this.set, this.deck));
  }

  async fill() {
    const before = this.deck;
    const body = { hero: before.hero, cards: before.cards };
    const { cards } = await session.ask(`sets/${encodeURIComponent(this.set.id)}/fill/`, { body });
    // The answer would wipe out what was tapped while it was on its way.
    if (!isSame({ ...this.deck, name: before.name }, before)) await this.fill();
    else if (this.#change({ ...this.deck, cards })) toast(_("The deck is filled. Undo takes that back."));
  }

  undo() {
    const earlier = this.mayUndo && this.#earlier.pop();
    if (earlier) this.#apply({ ...earlier, name: this.deck.name }, _("Undone."));
  }

  #isOwnWork() {
    return this.#latest !== null && isSame({ ...this.#latest, name: this.deck.name }, this.deck);
  }

  /**
   * @param {Contents} deck
   * @param {string} [news]
   * @returns {boolean} Whether it differs.
   */
  #change(deck, news = "") {
    if (isSame(deck, this.deck)) return false;
    if (!this.#isOwnWork()) this.#earlier = [];
    this.#earlier.push(this.deck);
    this.#apply(deck, news);
    return true;
  }

  /**
   * @param {Contents} deck
   * @param {string} news
   */
  #apply(deck, news) {
    this.#latest = deck;
    this.news = `${news} ${sizeInWords(this.set, deck)}`;
    this.saver.change(deck);
  }
}
