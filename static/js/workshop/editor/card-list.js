/**
 * A set's cards, one line each, with a search.
 *
 * @import {Row} from "./draft.js"
 * @import {Editor} from "./editor.js"
 */
import { repeat } from "../../../vendor/lit-html/directives/repeat.js";
import { html, nothing } from "../../../vendor/lit-html/lit-html.js";
import { _, ngettext } from "../../core/i18n.js";
import { button } from "../../decks/parts.js";
import { folded } from "../../decks/pool.js";
import { callout } from "../../decks/save-state.js";
import { titleOf } from "./draft.js";

export class CardList {
  #search = "";
  #editor;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  view() {
    const editor = this.#editor;
    const { rows } = editor.saver;
    const words = folded(this.#search).match(/\S+/g) ?? [];
    const found = words.length ? rows.filter((row) => matches(row, words)) : rows;
    const bad = new Set(editor.problems.map(({ row }) => row));
    /** @param {{target: HTMLInputElement}} input */
    const search = ({ target }) => {
      this.#search = target.value;
      editor.draw();
    };
    const lines = repeat(found, ({ row }) => row, (row) => this.#line(row, bad.has(row.row)));
    const note = rows.length ? _("No card matches that search.") : _("Add your first card, or import a spreadsheet.");
    return html`<section id="card-list" class="panel" aria-labelledby="card-count" tabindex="-1">
      <div class="row list-heading">
        <h2 id="card-count">${ngettext("%(count)s card", "%(count)s cards", rows.length)}</h2>
        ${button(_("Add a card"), () => editor.add(), { kind: rows.length ? "small" : "primary" })}
      </div>
      <div role="status">${this.#undo()}</div>
      <div class="field" ?hidden=${!rows.length}>
        <input type="search" aria-label=${_("Search the cards")} placeholder=${_("Search the cards")} @input=${search}>
      </div>
      <p class="muted" ?hidden=${found.length > 0}>${note}</p>
      <ul class="card-lines">${lines}</ul>
    </section>`;
  }

  /**
   * @param {Row} cells
   * @param {boolean} isBad
   */
  #line(cells, isBad) {
    const { row, cost, attack, life, hero, text } = cells;
    const mark = html`<b class="drop" role="img" aria-label=${_("It has a problem.")}>!</b>`;
    return html`<li>
      <button id="row-${row}" class="line-name" type="button" aria-current=${row === this.#editor.chosen}
        @click=${() => this.#editor.show(row)}>
        <b class="line-cost">${cost.match(/^\s*(\d{1,2})\b/)?.[1] ?? "–"}</b>
        <span class="name"><bdi>${titleOf(cells)}</bdi>
          <small class="muted name">${[hero, text].filter(Boolean).join(" · ")}</small></span>
        ${isBad ? mark : nothing}
        <span class="line-numbers name">${parseInt(life) ? `${attack}/${life}` : ""}</span>
      </button>
    </li>`;
  }

  #undo() {
    const latest = this.#editor.deleted.at(-1);
    if (!latest) return nothing;
    const text = _("The card “%(name)s” is deleted.", { name: titleOf(latest) });
    return callout(text, button(_("Undo"), () => this.#editor.undo(), { kind: "small" }));
  }
}

/**
 * @param {Row} row
 * @param {string[]} words
 */
function matches({ name, type, hero, tags, text }, words) {
  const all = folded(`${name} ${type} ${hero} ${tags} ${text}`);
  return words.every((word) => all.includes(word));
}
