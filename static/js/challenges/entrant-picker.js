/** The choice of hero or deck, as the game has it, for a match that has no lobby to choose in. */
import { DeckPicker } from "../decks/picker.js";
import { HeroPicker, favouriteHero } from "../room/hero-picker.js";
import { factsOf } from "../room/terms.js";
import { el } from "../ui/dom.js";

/** @param {string} game */
export const hasEntrant = (game) => factsOf(game).uses_decks || factsOf(game).heroes.length > 0;

/** The pickers remember what is chosen, so `ownEntrant` gives it. */
export class EntrantPicker {
  #heroes;
  #decks;

  /** @param {string} id */
  constructor(id) {
    const heroes = el("fieldset", { id: `${id}-hero`, class: "picker" });
    const decks = el("div", { id: `${id}-deck`, class: "deck-choice" });
    this.elements = [heroes, decks];
    this.#heroes = new HeroPicker(heroes);
    this.#decks = new DeckPicker(decks);
  }

  /**
   * @param {string} game
   * @param {string} [set]
   * @param {number} [fixedVersion] Of the set, if the latest is not the one that is played.
   */
  draw(game, set, fixedVersion) {
    const { uses_decks } = factsOf(game);
    this.#heroes.draw(game, uses_decks ? null : favouriteHero(game));
    this.#decks.draw(uses_decks ? { set, fixedVersion } : null);
  }
}
