import { fill } from "./dom.js";

/** A list whose rows are known by what they show. One that stays keeps its focus. */
export class KeyedRows {
  /** @type {Map<string, HTMLElement>} */
  #drawn = new Map();
  #list;

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
  }

  /** @param {{key: string, make: () => HTMLElement}[]} rows */
  draw(rows) {
    const before = this.#drawn;
    this.#drawn = new Map(rows.map(({ key, make }) => [key, before.get(key) ?? make()]));
    if (`${[...this.#drawn.keys()]}` === `${[...before.keys()]}`) return;
    const focused = document.activeElement;
    fill(this.#list, ...this.#drawn.values());
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
}
