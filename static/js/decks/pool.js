/**
 * The cards that a hero may use, with search and filters.
 *
 * @import {Card} from "../games/warbands/sets.js"
 * @import {Editor} from "./editor.js"
 */
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { _, ngettext } from "../core/i18n.js";
import { showCard } from "../games/warbands/card-viewer.js";
import { TYPES, describeCard, drawCard } from "../games/warbands/card.js";
import { KEYWORDS } from "../games/warbands/keywords.js";
import { COSTS, byCost, copiesOf, costColumn, costLabel, mayHold } from "./contents.js";
import { button } from "./parts.js";

const NO_FILTERS = { search: "", cost: "", kind: "", keyword: "" };
/** @type {Record<string, number>} */
const KEYS = { "+": 1, "=": 1, "-": -1 };

/** @param {string} text Letter case and accents do not matter to a search. */
export const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * @param {Editor} editor
 * @param {string} name
 */
export function stepper(editor, name) {
  const count = copiesOf(editor.deck, name);
  const card = { name: editor.set.title(name) };
  // Not `disabled`, which would drop the keyboard's focus.
  return html`<span class="stepper">
    <button class="button" type="button" aria-label=${_("Take out %(name)s", card)}
      aria-disabled=${count === 0} @click=${() => editor.step(name, -1)}>−</button>
    <b>${count}</b>
    <button class="button" type="button" aria-label=${_("Add %(name)s", card)}
      aria-disabled=${!editor.mayAdd(name)} @click=${() => editor.step(name, 1)}>+</button>
  </span>`;
}

export class Pool {
  #filters = { ...NO_FILTERS };
  /** @type {Map<Card, HTMLElement>} Drawn once, since a picture has many parts. */
  #faces = new Map();
  #editor;
  #onChange;

  /**
   * @param {Editor} editor
   * @param {() => void} onChange
   */
  constructor(editor, onChange) {
    this.#editor = editor;
    this.#onChange = onChange;
  }

  view() {
    const { set, deck } = this.#editor;
    const usable = set.cards.filter((card) => mayHold(card, deck.hero));
    const found = usable.filter((card) => this.#matches(card)).sort(byCost(set));
    const kinds = [["creature", TYPES.creature], ["spell", TYPES.spell], ["hero", _("This hero’s")]];
    const keywords = Object.entries(KEYWORDS).map(([keyword, { name }]) => [keyword, name]);
    const clear = () => {
      this.#filter(NO_FILTERS);
      document.getElementById("card-search")?.focus();
    };
    const isFiltered = Object.values(this.#filters).some(Boolean);
    const costs = COSTS.map((cost) => [`${cost}`, costLabel(cost)]);
    /** @param {{target: HTMLInputElement}} input */
    const search = ({ target }) => this.#filter({ search: target.value });
    return html`<div class="card-filters field">
        <input id="card-search" type="search" maxlength="100" autocomplete="off" .value=${this.#filters.search}
          aria-label=${_("Search the cards")} placeholder=${_("Search the cards")} @input=${search}>
        ${this.#select("cost", _("Cost"), costs)} ${this.#select("kind", _("Kind"), kinds)}
        ${this.#select("keyword", _("Keyword"), keywords)}
      </div>
      <div class="row found">
        <p class="muted fine" role="status">${ngettext("%(count)s card found", "%(count)s cards found", found.length)}</p>
        ${isFiltered ? button(_("Show all cards"), clear, { kind: "small" }) : nothing}
      </div>
      <ul class="card-pool">${repeat(found, ({ name }) => name, (card) => this.#tile(card))}</ul>`;
  }

  /** @param {Partial<typeof NO_FILTERS>} changes */
  #filter(changes) {
    Object.assign(this.#filters, changes);
    this.#onChange();
  }

  /** @param {Card} card */
  #matches(card) {
    const { set } = this.#editor;
    const { search, cost, kind, keyword } = this.#filters;
    const text = folded([card.name, set.title(card.name), ...card.tags.map(set.title), card.text].join(" "));
    return (
      folded(search).split(/\s+/).every((word) => text.includes(word)) &&
      (!cost || costColumn(card) === Number(cost)) &&
      (!kind || (kind === "hero" ? card.hero !== null : card.type === kind)) &&
      (!keyword || card.mentions.includes(keyword))
    );
  }

  /**
   * @param {keyof typeof NO_FILTERS} filter
   * @param {string} label
   * @param {string[][]} options Each a value and its text.
   */
  #select(filter, label, options) {
    /** @param {{target: HTMLSelectElement}} change */
    const choose = ({ target }) => this.#filter({ [filter]: target.value });
    return html`<select aria-label=${label} .value=${this.#filters[filter]} @change=${choose}>
      <option value="">${label}</option>
      ${options.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
    </select>`;
  }

  /** @param {Card} card */
  #tile(card) {
    const editor = this.#editor;
    const { set, deck } = editor;
    if (!this.#faces.has(card)) this.#faces.set(card, drawCard(set, card, { size: "full" }));
    /** @param {KeyboardEvent} press With Ctrl, these keys zoom. */
    const onKey = ({ key, ctrlKey, metaKey }) =>
      key in KEYS && !ctrlKey && !metaKey && editor.step(card.name, KEYS[key]);
    return html`<li ?data-held=${copiesOf(deck, card.name) > 0} @keydown=${onKey}>
      <button class="card-face" type="button" aria-label=${describeCard(set, card)}
        @click=${() => showCard(set, card)}>${this.#faces.get(card)}</button>
      ${stepper(editor, card.name)}
    </li>`;
  }
}
