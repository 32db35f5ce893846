/**
 * The open card's fields, with the card drawn beside them.
 *
 * @import {Card} from "../../games/warbands/sets.js"
 * @import {Cells, Column} from "./draft.js"
 * @import {Editor} from "./editor.js"
 */
import { html, nothing } from "../../../vendor/lit-html/lit-html.js";
import { _ } from "../../core/i18n.js";
import { button } from "../../decks/parts.js";
import { TYPES } from "../../games/warbands/card.js";
import { textField } from "../text-field.js";
import { COLUMNS, LONGEST_CELL } from "./draft.js";
import { PicturePicker } from "./picture-picker.js";
import { Preview, cardOf, hasNumbers, tagsIn } from "./preview.js";
import { problemsOf } from "./problems.js";

export class CardForm {
  /** @type {Map<number | null, Partial<Cells>>} A creature that is made a spell gets these back. */
  #numbers = new Map();
  /** @type {number | null} A spell's stray numbers stay in sight while they are being deleted. */
  #showsNumbers = null;
  #preview = new Preview();
  #editor;
  #text;
  #textBox;
  #picker;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.#picker = new PicturePicker((art) => this.#change({ art }), editor.draw);
    this.#text = textField({
      label: COLUMNS.text,
      context: () => this.#context(),
      onInput: (text) => this.#change({ text }),
    });
    this.#textBox = /** @type {HTMLTextAreaElement} */ (this.#text.element.querySelector("textarea"));
    this.#textBox.maxLength = LONGEST_CELL;
    this.#textBox.setAttribute("aria-describedby", "card-text-problems");
  }

  /** @param {string} column */
  focus(column) {
    if (column === "text") return this.#text.focus();
    const field = document.getElementById(`card-${column}`);
    field?.focus();
    if (field instanceof HTMLInputElement) field.select();
  }

  /** @param {Cells} cells */
  view(cells) {
    const editor = this.#editor;
    const card = cardOf(editor, cells);
    this.#preview.show(card);
    this.#text.setValue(cells.text);
    this.#textBox.setAttribute("aria-invalid", `${this.#isBad("text")}`);
    if (hasNumbers(card.type) || cells.attack || cells.life) this.#showsNumbers = editor.chosen;
    const numbers = /** @type {Column[]} */ (this.#showsNumbers === editor.chosen ? ["cost", "attack", "life"] : ["cost"]);
    const heroes = [...new Set(editor.saver.rows.map(({ hero }) => hero.trim()).filter(Boolean))];
    const options = heroes.map((hero) => html`<option value=${hero}></option>`);
    return html`<div class="card-form">
      ${this.#preview.element}
      <div class="card-basics">
        ${this.#input(cells, "name")} ${this.#type(cells, card)}
        <div class="card-numbers">${numbers.map((column) => this.#input(cells, column, { isNumber: true }))}</div>
      </div>
      <div class="card-rest">
        ${this.#problems("name", "type", "cost", "attack", "life")}
        ${this.#text.element} ${this.#problems("text")}
        <div class="card-pair">
          ${this.#input(cells, "hero", { hint: _("Any hero") })}
          ${this.#input(cells, "tags", { hint: _("Such as Beast") })}
        </div>
        <datalist id="card-hero-choices">${options}</datalist>
        ${this.#problems("hero", "tags")}
        ${this.#picker.view(cells.art, card.art)} ${this.#problems("art")}
        <div class="row end">
          ${button(_("Duplicate"), () => editor.duplicate(), { kind: "small" })}
          ${button(_("Delete the card"), () => editor.remove(), { kind: "small" })}
        </div>
      </div>
    </div>`;
  }

  /**
   * @param {Cells} cells
   * @param {Column} column
   * @param {{isNumber?: boolean, hint?: string}} [options]
   */
  #input(cells, column, { isNumber = false, hint = "" } = {}) {
    /** @param {{target: HTMLInputElement}} input */
    const change = ({ target }) => this.#change({ [column]: target.value });
    return html`<div class="field">
      <label for="card-${column}">${COLUMNS[column]}</label>
      <input id="card-${column}" autocomplete="off" dir="auto" maxlength=${LONGEST_CELL} placeholder=${hint || nothing}
        inputmode=${isNumber ? "numeric" : nothing} list=${column === "hero" ? "card-hero-choices" : nothing}
        aria-invalid=${this.#isBad(column)} aria-describedby="card-${column}-problems"
        .value=${cells[column]} @input=${change}>
    </div>`;
  }

  /**
   * @param {Cells} cells
   * @param {Card} card
   */
  #type(cells, card) {
    const isUnknown = this.#isBad("type") && !Object.hasOwn(TYPES, cells.type);
    const types = Object.entries(TYPES).map(
      ([type, name]) => html`<option value=${type} .selected=${!isUnknown && type === card.type}>${name}</option>`,
    );
    const asTyped = isUnknown ? html`<option disabled .selected=${true}>${cells.type}</option>` : nothing;
    /** @param {{target: HTMLSelectElement}} change */
    const change = ({ target }) => this.#changeType(cells, target.value);
    return html`<div class="field">
      <label for="card-type">${COLUMNS.type}</label>
      <select id="card-type" aria-invalid=${this.#isBad("type")} aria-describedby="card-type-problems" @change=${change}>
        ${asTyped}${types}
      </select>
    </div>`;
  }

  /**
   * @param {Cells} cells
   * @param {string} type
   */
  #changeType({ attack, life }, type) {
    const { chosen } = this.#editor;
    if (attack || life) this.#numbers.set(chosen, { attack, life });
    const numbers = hasNumbers(type) ? (this.#numbers.get(chosen) ?? { attack: "1", life: "1" }) : { attack: "", life: "" };
    this.#showsNumbers = null;
    this.#change({ type, ...numbers });
  }

  /** @param {Column[]} columns */
  #problems(...columns) {
    return columns.map((column) => {
      const { isBad, lines } = problemsOf(this.#editor, this.#editor.chosen, column);
      return html`<div id="card-${column}-problems" class="cell-problems" ?hidden=${!isBad}>${lines}</div>`;
    });
  }

  /** @param {Column} column */
  #isBad(column) {
    return problemsOf(this.#editor, this.#editor.chosen, column).isBad;
  }

  /** @param {Partial<Cells>} changes */
  #change(changes) {
    this.#editor.change(this.#editor.chosen, changes);
  }

  #context() {
    const editor = this.#editor;
    const cells = editor.cells(editor.chosen);
    const cards = editor.saver.stored.rows.flatMap(({ card }) => card ?? []);
    return {
      type: cells ? cardOf(editor, cells).type : "creature",
      names: cards.filter(({ name, type }) => name && hasNumbers(type)).map(({ name }) => name),
      tags: [...new Set(editor.saver.rows.flatMap(tagsIn))],
    };
  }
}
