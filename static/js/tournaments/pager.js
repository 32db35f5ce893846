/** Shows a long list a page at a time, with a search by name. */
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { _, locale } from "../core/i18n.js";

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLocaleLowerCase(locale).trim();

export class Pager {
  /** @type {number | null} Until the viewer turns one, the list chooses. */
  #page = null;
  #query = "";
  #size;
  #redraw;

  /**
   * @param {number} size
   * @param {() => void} redraw
   */
  constructor(size, redraw) {
    this.#size = size;
    this.#redraw = redraw;
  }

  get isSearching() {
    return Boolean(plain(this.#query));
  }

  reset() {
    this.#page = null;
  }

  /**
   * @template Item
   * @param {Item[]} all
   * @param {(item: Item) => string[]} namesIn
   * @param {Item} [home] The page with this one comes first.
   */
  cut(all, namesIn, home) {
    const query = plain(this.#query);
    const found = query ? all.filter((item) => namesIn(item).some((name) => plain(name).includes(query))) : all;
    const pages = Math.max(1, Math.ceil(found.length / this.#size));
    const usual = home ? Math.max(0, Math.floor(found.indexOf(home) / this.#size)) : 0;
    const page = Math.min(this.#page ?? usual, pages - 1);
    return {
      shown: found.slice(page * this.#size, (page + 1) * this.#size),
      controls: all.length > this.#size || this.#query ? this.#controls(page, pages, found.length) : nothing,
    };
  }

  /**
   * @param {number} page
   * @param {number} pages
   * @param {number} found
   */
  #controls(page, pages, found) {
    /** @param {number} to */
    const turn = (to) => {
      this.#page = (to + pages) % pages;
      this.#redraw();
    };
    /** @param {{target: HTMLInputElement}} input */
    const search = ({ target }) => {
      [this.#query, this.#page] = [target.value, null];
      this.#redraw();
    };
    return html`<div class="pager field">
        <input type="search" maxlength="100" dir="auto" autocomplete="off" autocapitalize="none" spellcheck="false"
          aria-label=${_("Find a player")} placeholder=${_("Find a player")} .value=${this.#query} @input=${search} />
        <button class="button small" type="button" aria-label=${_("Previous page")} @click=${() => turn(page - 1)}>‹</button>
        <span role="status">${page + 1} / ${pages}</span>
        <button class="button small" type="button" aria-label=${_("Next page")} @click=${() => turn(page + 1)}>›</button>
      </div>
      ${found ? nothing : html`<p class="muted" role="status">${_("Nobody here has that name.")}</p>`}`;
  }
}
