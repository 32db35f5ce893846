/**
 * The editor's screen. A phone shows the list of cards or the open card, and a laptop both.
 *
 * @import {Draft} from "./draft.js"
 */
import { html, nothing, render } from "../../../vendor/lit-html/lit-html.js";
import { _ } from "../../core/i18n.js";
import { LONGEST_NAME } from "../../decks/contents.js";
import { button } from "../../decks/parts.js";
import { saveState } from "../../decks/save-state.js";
import { byId } from "../../ui/dom.js";
import { toast } from "../../ui/notices.js";
import { setTitle } from "../../ui/title.js";
import { CardForm } from "./card-form.js";
import { CardList } from "./card-list.js";
import { RULES } from "./draft.js";
import { Editor } from "./editor.js";
import { problemList } from "./problems.js";
import { saveTrouble } from "./save-trouble.js";
import { Tools } from "./tools.js";

const ONE_PANE = matchMedia("(max-width: 55.99rem)");

export class Screen {
  /** @type {string[]} What the latest import had to say. */
  #notes;
  /** @type {Draft | null} What the latest import replaced. */
  #replaced = null;
  /** @type {string | null} The name's field as it stands, while it is being typed in. */
  #typed = null;
  #place;
  #editor;
  #list;
  #form;
  #tools;

  /**
   * @param {HTMLElement} place
   * @param {Draft} draft
   * @param {string[]} notes
   */
  constructor(place, draft, notes) {
    this.#place = place;
    this.#notes = notes;
    this.#editor = new Editor(draft, () => this.#draw(), (row, column) => this.#show(row, column));
    this.saver = this.#editor.saver;
    this.#list = new CardList(this.#editor);
    this.#form = new CardForm(this.#editor);
    this.#tools = new Tools(this.#editor, (imported) => this.#showImport(imported));
    addEventListener("popstate", () => this.#followHistory());
  }

  /** @param {string | null} card The name of a card to open. */
  start(card) {
    this.saver.resume();
    const named = this.saver.rows.find(({ name }) => name.trim().toLowerCase() === card?.toLowerCase());
    if (this.#editor.cells(history.state?.row ?? null)) this.#followHistory();
    else if (named) this.#show(named.row, "cost");
    else this.#pointAtFirst();
  }

  #draw() {
    const editor = this.#editor;
    const hadFocus = document.activeElement;
    const cells = editor.cells(editor.chosen);
    const hint = html`<p class="muted centred">${_("Choose a card to change it.")}</p>`;
    setTitle(`${this.saver.get("name")}`);
    render(
      html`<div class="set-editor" data-pane=${cells ? "card" : "list"}>
        ${this.#heading()}
        <div class="set-trouble" role="alert">${saveTrouble(this.saver)}</div>
        ${this.#tools.view()} ${this.#importNotes()}
        <div class="set-cards">${problemList(editor)} ${this.#list.view()}</div>
        <section id="card-pane" class="panel" aria-label=${_("The open card")} tabindex="-1" ?hidden=${!this.saver.rows.length}>
          ${cells ? [this.#cardBar(), this.#form.view(cells)] : hint}
        </section>
      </div>`,
      this.#place,
    );
    // The button went with its card, its problem or the question that it answered.
    if (hadFocus && !hadFocus.isConnected) {
      const problems = hadFocus.closest(".remedy") && !cells ? document.getElementById("problems") : null;
      (problems ?? byId(cells ? "card-pane" : "card-list")).focus({ preventScroll: true });
    }
  }

  #heading() {
    /** @param {{target: HTMLInputElement}} input A blank leaves the name as it was. */
    const rename = ({ target }) => {
      this.#typed = target.value;
      this.saver.set("name", target.value.trim().replace(/\s+/g, " ") || this.saver.stored.name);
    };
    const tidy = () => {
      this.#typed = null;
      this.#draw();
    };
    return html`<header class="set-heading field">
      <h1 class="visually-hidden">${_("Set editor")}</h1>
      <input aria-label=${_("The set’s name")} maxlength=${LONGEST_NAME} autocomplete="off" dir="auto"
        .value=${this.#typed ?? this.saver.get("name")} @input=${rename} @blur=${tidy}>
      <p class="fine"><a href="/workshop/">${_("Workshop")}</a> ${saveState(this.saver)}</p>
    </header>`;
  }

  #importNotes() {
    const replaced = this.#replaced;
    if (!this.#notes.length && !replaced) return nothing;
    const dismiss = () => {
      [this.#notes, this.#replaced] = [[], null];
      this.#draw();
    };
    const undo = () => {
      if (replaced) this.#editor.restore(replaced);
      dismiss();
    };
    const notes = replaced ? [_("The file’s cards have replaced those that were here."), ...this.#notes] : this.#notes;
    const items = notes.map((note) => html`<li>${note}</li>`);
    return html`<div class="callout row fine import-notes" role="status">
      <ul>${items}</ul>
      ${replaced ? button(_("Undo the import"), undo, { kind: "small" }) : nothing}
      ${button(_("Close"), dismiss, { kind: "small" })}
    </div>`;
  }

  #cardBar() {
    const { chosen, problems } = this.#editor;
    const others = problems.filter(({ row }) => row !== null && row !== chosen);
    const next = others.find(({ row }) => Number(row) > Number(chosen)) ?? others[0];
    const toList = () => (history.state?.isCard ? history.back() : this.#show(null));
    const toNext = () => this.#show(next.row, next.column);
    return html`<div class="row card-bar">
      ${button(_("‹ All cards"), toList, { kind: "small to-list" })}
      <span class="muted fine">${_("Row %(row)s", { row: chosen ?? "" })}</span>
      ${next ? button(_("Next problem"), toNext, { kind: "small" }) : nothing}
    </div>`;
  }

  /**
   * @param {number | null} row Null for the list, or for a problem of the whole set.
   * @param {string} [column]
   */
  #show(row, column) {
    const editor = this.#editor;
    const isRule = row === null && Object.hasOwn(RULES, column ?? "");
    if (isRule) this.#tools.open = "rules";
    if (row !== null || ONE_PANE.matches) editor.chosen = row;
    // On a phone the open card is like a page of its own, which Back leaves.
    const isNewPage = ONE_PANE.matches && row !== null && !history.state?.isCard;
    const state = { row: editor.chosen, isCard: isNewPage || history.state?.isCard };
    if (isNewPage) history.pushState(state, "");
    else history.replaceState(state, "");
    this.#draw();
    if (row !== null) this.#focusCard(row, column);
    else if (isRule) byId(`rule-${column}`).focus();
    else ((column && document.getElementById("problems")) || byId("card-list")).focus();
  }

  /**
   * @param {number} row
   * @param {string} [column]
   */
  #focusCard(row, column) {
    const top = ONE_PANE.matches ? 0 : scrollY;
    document.getElementById(`row-${row}`)?.scrollIntoView({ block: "nearest" });
    scrollTo(0, top); // Only the list should have moved.
    if (column) this.#form.focus(column);
    else byId("card-pane").focus({ preventScroll: true });
  }

  #followHistory() {
    const left = this.#editor.chosen;
    this.#editor.chosen = history.state?.row ?? null;
    this.#draw();
    if (this.#editor.chosen === null) document.getElementById(`row-${left}`)?.focus({ preventScroll: true });
  }

  /** A phone stays on the list, which begins with the problems. */
  #pointAtFirst() {
    const problem = this.#editor.problems.find(({ row }) => row !== null);
    this.#editor.chosen = ONE_PANE.matches ? null : (this.saver.rows[0]?.row ?? null);
    this.#draw();
    if (problem && ONE_PANE.matches) byId("problems").focus();
    else if (problem) this.#show(problem.row, problem.column);
  }

  /** @param {Draft & {notes: string[]}} draft */
  #showImport({ notes, ...draft }) {
    this.#notes = notes;
    this.#replaced = this.saver.stored.rows.length ? this.saver.stored : null;
    this.#tools.open = null;
    this.saver.adopt(draft);
    if (!this.#replaced) toast(_("The cards are imported."));
    this.#pointAtFirst();
  }
}
