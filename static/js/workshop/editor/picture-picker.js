/**
 * Changes a card's picture, one part at a time. Each choice shows the picture as it would be.
 *
 * @import {Picture} from "../../games/warbands/sets.js"
 */
import { html, nothing } from "../../../vendor/lit-html/lit-html.js";
import { _ } from "../../core/i18n.js";
import { drawPicture } from "../../games/warbands/picture.js";
import { byId } from "../../ui/dom.js";

/** @type {Record<keyof Picture, string[]>} In the order of a card's `art` cell. */
const NAMES = JSON.parse(byId("picture-parts").textContent ?? "");
const PARTS = /** @type {(keyof Picture)[]} */ (Object.keys(NAMES));
const LABELS = { body: _("Figure"), element: _("Scene"), emblem: _("Emblem"), colours: _("Colours") };

/**
 * @param {string} cell
 * @returns {Picture | null} Null unless it names every part.
 */
export function pictureIn(cell) {
  const words = [...(cell.toLowerCase().match(/[^\s,]+/g) ?? [])];
  if (words.length !== PARTS.length || PARTS.some((part, index) => !NAMES[part].includes(words[index]))) return null;
  const [body, element, emblem, colours] = words;
  return { body, element, emblem, colours };
}

/** @param {Picture} picture */
const cellOf = (picture) => PARTS.map((part) => picture[part]).join(" ");

export class PicturePicker {
  isOpen = false;
  /** @type {keyof Picture} */
  #part = "body";
  /** @type {Map<string, SVGElement>} Those on show, so that typing does not draw them again. */
  #drawn = new Map();
  #onPick;
  #draw;

  /**
   * @param {(cell: string) => void} onPick
   * @param {() => void} draw
   */
  constructor(onPick, draw) {
    this.#onPick = onPick;
    this.#draw = draw;
  }

  /**
   * @param {string} cell
   * @param {Picture} picture
   */
  view(cell, picture) {
    const toggle = () => {
      this.isOpen = !this.isOpen;
      this.#draw();
    };
    const isAutomatic = !cell.trim();
    return html`<div class="row wrap">
        <button id="card-art" class="button small" type="button" aria-expanded=${this.isOpen}
          aria-describedby="card-art-problems" @click=${toggle}>${_("Change the picture")}</button>
        <label class="check">
          <input type="checkbox" .checked=${isAutomatic} @change=${() => this.#onPick(isAutomatic ? cellOf(picture) : "")}>
          ${_("Automatic picture")}
        </label>
      </div>
      ${this.isOpen ? this.#choices(picture) : nothing}`;
  }

  /** @param {Picture} picture */
  #choices(picture) {
    const tabs = PARTS.map((part) => {
      const choose = () => {
        this.#part = part;
        this.#draw();
      };
      return html`<label><input type="radio" name="part" .checked=${part === this.#part} @change=${choose}>
        <span>${LABELS[part]}</span></label>`;
    });
    const earlier = this.#drawn;
    this.#drawn = new Map();
    const choices = NAMES[this.#part].map((name) => {
      const changed = { ...picture, [this.#part]: name };
      const cell = cellOf(changed);
      const key = `${this.#part} ${cell}`;
      this.#drawn.set(key, earlier.get(key) ?? drawPicture(changed));
      // A part's name is its word in a spreadsheet, which is English.
      return html`<label title=${name} lang="en">
        <input type="radio" name="picture" aria-label=${name} .checked=${name === picture[this.#part]}
          @change=${() => this.#onPick(cell)}><span>${this.#drawn.get(key)}</span></label>`;
    });
    return html`<fieldset class="choices" aria-label=${_("Part of the picture")}>${tabs}</fieldset>
      <fieldset class="choices picture-choices" aria-label=${LABELS[this.#part]}>${choices}</fieldset>`;
  }
}
