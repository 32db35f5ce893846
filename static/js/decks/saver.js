/**
 * Saves a deck as it is changed, and knows whether it has.
 *
 * @import {Refusal} from "../core/api.js"
 * @import {Contents, Deck} from "./choice.js"
 */
import { asRefusal } from "../core/api.js";
import { backoff } from "../core/backoff.js";
import * as session from "../core/session.js";
import { contentsOf, isSame } from "./contents.js";
import { keepDraft, takeDraft } from "./drafts.js";

const PAUSE_MS = 500;

export class Saver {
  /** @type {Deck | null} What was saved elsewhere meanwhile. Nothing is sent until the player decides. */
  rival = null;
  /** @type {Refusal | null} Why the last try failed. */
  failure = null;
  /** Whether unsaved changes would outlive the page. */
  isKept = true;
  /** @type {Contents | null} Sent again until it is answered, so that it is known if it had arrived. */
  #sent = null;
  /** @type {Promise<void> | null} */
  #saving = null;
  #failures = 0;
  #timer = 0;
  #revision;
  #route;
  #onChange;

  /**
   * Takes up what an earlier page left unsaved.
   * @param {Deck} deck
   * @param {() => void} onChange
   */
  constructor(deck, onChange) {
    const draft = takeDraft(deck.id);
    /** As the server last gave it. */
    this.stored = deck;
    /** As the player sees it. */
    this.contents = draft?.contents ?? contentsOf(deck);
    this.#revision = draft?.revision ?? deck.revision;
    this.#sent = draft?.sent ?? null;
    this.#route = `decks/${encodeURIComponent(deck.id)}/`;
    this.#onChange = onChange;
    if (this.isSaved) this.#revision = deck.revision;
  }

  get isSaved() {
    return !this.#sent && !this.rival && !this.isGone && isSame(this.contents, this.stored);
  }

  get isGone() {
    return this.failure?.status === 404;
  }

  /** @param {Contents} contents */
  change(contents) {
    this.contents = contents;
    if (this.isSaved) this.failure = null;
    this.#saveIn(PAUSE_MS);
    this.#tell();
  }

  /** Ends when all is saved, or a try has failed. */
  save() {
    clearTimeout(this.#timer);
    return (this.#saving ??= this.#sendAll().finally(() => (this.#saving = null)));
  }

  /** @param {"mine" | "theirs"} version */
  settle(version) {
    if (!this.rival) return;
    if (version === "theirs") this.contents = contentsOf(this.rival);
    this.#adopt(this.rival);
    this.rival = null;
    this.#tell();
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
    this.#onChange();
  }

  async #sendAll() {
    try {
      while (!this.isSaved && !this.rival && !this.isGone) await this.#send();
    } catch (error) {
      const { status, retryAfterMs } = (this.failure = asRefusal(error));
      if (isPassing(status)) this.#saveIn(retryAfterMs + backoff(++this.#failures));
      else if (status === 400) this.#sent = null;
    }
    this.#tell();
  }

  async #send() {
    const sent = (this.#sent ??= this.contents);
    this.#tell();
    /** @type {Deck} */
    let deck;
    try {
      deck = await session.ask(this.#route, { method: "PATCH", body: { ...sent, revision: this.#revision } });
      // The server may have tidied the name.
      if (isSame(this.contents, sent) && !isSame(sent, deck)) this.contents = contentsOf(deck);
      this.#adopt(deck);
    } catch (error) {
      if (asRefusal(error).code !== "deck_changed") throw error;
      deck = await session.ask(this.#route);
      if (isSame(deck, sent) || isSame(deck, this.contents)) this.#adopt(deck);
      else this.rival = deck;
    }
    this.#sent = this.failure = null;
    this.#failures = 0;
  }

  /** @param {Deck} deck */
  #adopt(deck) {
    this.stored = deck;
    this.#revision = deck.revision;
  }

  /** @param {number} ms */
  #saveIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), ms);
  }

  #tell() {
    const draft = { contents: this.contents, revision: this.#revision, sent: this.#sent };
    this.isKept = keepDraft(this.stored.id, this.isSaved ? null : draft);
    this.#onChange();
  }
}

/**
 * Whether the same request may well work later.
 * @param {number} status
 */
export const isPassing = (status) => status === 0 || status === 429 || status >= 500;
