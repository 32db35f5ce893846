/**
 * Saves a deck as it is changed, and knows whether it has.
 *
 * @import {Contents, Deck} from "./choice.js"
 * @typedef {{contents: Contents, revision: number, sent: Contents | null}} Unsaved
 *   `revision` is the one that was changed. `sent` may or may not have reached the server.
 */
import { asRefusal } from "../core/api.js";
import * as session from "../core/session.js";
import { Autosaver } from "./autosaver.js";
import { contentsOf, isSame } from "./contents.js";
import { takeDraft } from "./drafts.js";

export class Saver extends Autosaver {
  /** @type {Deck | null} What was saved elsewhere meanwhile. Nothing is sent until the player decides. */
  rival = null;
  /** @type {Contents | null} Sent again until it is answered, so that it is known if it had arrived. */
  #sent = null;
  #revision;
  #route;

  /**
   * Takes up what an earlier page left unsaved.
   * @param {Deck} deck
   * @param {() => void} onChange
   */
  constructor(deck, onChange) {
    super(deck.id, {
      isDue: () => !this.isSaved && !this.rival,
      send: () => this.#send(),
      unsaved: () => (this.isSaved ? null : { contents: this.contents, revision: this.#revision, sent: this.#sent }),
      onChange,
    });
    /** @type {Unsaved | null} */
    const draft = takeDraft(deck.id);
    /** As the server last gave it. */
    this.stored = deck;
    /** As the player sees it. */
    this.contents = draft?.contents ?? contentsOf(deck);
    this.#revision = draft?.revision ?? deck.revision;
    this.#sent = draft?.sent ?? null;
    this.#route = `decks/${encodeURIComponent(deck.id)}/`;
    if (this.isSaved) this.#revision = deck.revision;
  }

  /** @returns {boolean} */
  get isSaved() {
    return !this.#sent && !this.rival && !this.isGone && isSame(this.contents, this.stored);
  }

  /** @param {Contents} contents */
  change(contents) {
    this.contents = contents;
    this.changed();
  }

  /** @param {"mine" | "theirs"} version */
  settle(version) {
    if (!this.rival) return;
    if (version === "theirs") this.contents = contentsOf(this.rival);
    this.#adopt(this.rival);
    this.rival = null;
    this.tell();
    this.save();
  }

  /** Shows what was saved elsewhere, if there is nothing here to lose. */
  async catchUp() {
    if (!this.isSaved) return this.save();
    try {
      const deck = await session.ask(this.#route);
      if (!this.isSaved || deck.revision < this.#revision) return;
      if (!isSame(this.contents, deck)) this.contents = contentsOf(deck);
      this.#adopt(deck);
    } catch (error) {
      if (asRefusal(error).status === 404) this.failure = asRefusal(error);
    }
    this.tell();
  }

  async #send() {
    const sent = (this.#sent ??= this.contents);
    this.tell();
    /** @type {Deck} */
    let deck;
    try {
      deck = await session.ask(this.#route, { method: "PATCH", body: { ...sent, revision: this.#revision } });
      // The server may have tidied the name.
      if (isSame(this.contents, sent) && !isSame(sent, deck)) this.contents = contentsOf(deck);
      this.#adopt(deck);
    } catch (error) {
      if (asRefusal(error).status === 400) this.#sent = null;
      if (asRefusal(error).code !== "deck_changed") throw error;
      deck = await session.ask(this.#route);
      if (isSame(deck, sent) || isSame(deck, this.contents)) this.#adopt(deck);
      else this.rival = deck;
    }
    this.#sent = null;
  }

  /** @param {Deck} deck */
  #adopt(deck) {
    this.stored = deck;
    this.#revision = deck.revision;
  }
}
