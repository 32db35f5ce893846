/**
 * What saving a deck and saving a set share: when to send, when to try again, and keeping in this
 * browser what the server has not confirmed.
 *
 * @import {Refusal} from "../core/api.js"
 */
import { asRefusal } from "../core/api.js";
import { backoff } from "../core/backoff.js";
import { keepDraft } from "./drafts.js";

const PAUSE_MS = 500;

/**
 * @typedef {object} Work What is being saved.
 * @property {() => boolean} isDue Whether there is something to send.
 * @property {() => Promise<void>} send Makes one request's worth of progress, or throws a refusal.
 * @property {() => object | null} unsaved What a later page would need to carry on.
 * @property {() => void} onChange
 */

export class Autosaver {
  /** @type {Refusal | null} Why the last try failed. */
  failure = null;
  /** Whether unsaved changes would outlive the page. */
  isKept = true;
  /** @type {Promise<void> | null} */
  #saving = null;
  #failures = 0;
  #timer = 0;
  #id;
  #work;

  /**
   * @param {string} id
   * @param {Work} work
   */
  constructor(id, work) {
    this.#id = id;
    this.#work = work;
  }

  get isGone() {
    return this.failure?.status === 404;
  }

  /** Ends when all is saved, or a try has failed. */
  save() {
    clearTimeout(this.#timer);
    return (this.#saving ??= this.#sendAll().finally(() => (this.#saving = null)));
  }

  /** Saves once the player pauses. */
  changed() {
    this.#saveIn(PAUSE_MS);
    this.tell();
  }

  tell() {
    const unsaved = this.#work.unsaved();
    if (!unsaved && !this.isGone) this.failure = null;
    this.isKept = keepDraft(this.#id, unsaved);
    this.#work.onChange();
  }

  async #sendAll() {
    try {
      while (this.#work.isDue() && !this.isGone) {
        await this.#work.send();
        this.failure = null;
        this.#failures = 0;
      }
    } catch (error) {
      const { status, retryAfterMs } = (this.failure = asRefusal(error));
      if (isPassing(status)) this.#saveIn(retryAfterMs + backoff(++this.#failures));
    }
    this.tell();
  }

  /** @param {number} ms */
  #saveIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), ms);
  }
}

/**
 * Whether the same request may well work later.
 * @param {number} status
 */
export const isPassing = (status) => status === 0 || status === 429 || status >= 500;

/**
 * Saves as the page is hidden, catches up as it is shown, and warns if closing it would lose work.
 * @param {() => (Autosaver & {isSaved: boolean}) | undefined} current
 * @param {() => unknown} catchUp
 */
export function followPage(current, catchUp) {
  document.addEventListener("visibilitychange", () => (document.hidden ? current()?.save() : catchUp()));
  addEventListener("beforeunload", (event) => {
    const saver = current();
    if (saver && !saver.isSaved && !saver.isKept) event.preventDefault();
  });
}
