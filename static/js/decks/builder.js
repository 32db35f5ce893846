/**
 * The builder's screen. A phone shows the set's cards or the deck, and a laptop both.
 *
 * @import {CardSet} from "../games/warbands/sets.js"
 * @import {Deck} from "./choice.js"
 */
import { html, nothing, render } from "../../vendor/lit-html/lit-html.js";
import { _ } from "../core/i18n.js";
import { showCard } from "../games/warbands/card-viewer.js";
import { byId } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { setTitle } from "../ui/title.js";
import { asCopy, createDeck, openDeck, playWith, shareDeck } from "./actions.js";
import { LONGEST_NAME, faults, linesOf, sizeOf } from "./contents.js";
import { Editor } from "./editor.js";
import { button, cardLines, closedSet, costCurve, faultList, portrait, setLink, sizeInWords } from "./parts.js";
import { Pool, stepper } from "./pool.js";
import { saveState } from "./save-state.js";
import { saveTrouble } from "./save-trouble.js";
import { Saver } from "./saver.js";

export class Builder {
  /** @type {"cards" | "deck"} */
  #pane;
  /** @type {string | null} The name's field as it stands, while it is being typed in. */
  #typed = null;
  /** How far each pane was scrolled on a phone. */
  #scrolled = { cards: 0, deck: 0 };
  #place;
  #editor;
  #pool;

  /**
   * @param {HTMLElement} place
   * @param {CardSet} set
   * @param {Deck} deck
   */
  constructor(place, set, deck) {
    this.#place = place;
    this.saver = new Saver(deck, () => this.draw());
    this.#editor = new Editor(set, this.saver);
    this.#pool = new Pool(this.#editor, () => this.draw());
    const isBroken = linesOf(set, deck).some(({ fault }) => fault);
    this.#pane = isBroken || sizeOf(deck) >= set.rules.deck_size ? "deck" : "cards";
  }

  get set() {
    return this.#editor.set;
  }

  /** @param {CardSet} set Its latest version. */
  useSet(set) {
    if (set.version <= this.set.version) return;
    this.#editor.set = set;
    this.#pool = new Pool(this.#editor, () => this.draw());
    toast(_("The set has a new version, %(number)s.", { number: set.version }), "plain");
    this.draw();
  }

  draw() {
    const { set, deck, news } = this.#editor;
    const hadFocus = document.activeElement;
    setTitle(deck.name);
    render(
      html`<div class="builder" data-pane=${this.#pane}>
        ${this.#heading()}
        <div class="deck-bar panel">
          <div role="alert">${saveTrouble(set, this.saver)}</div>
          ${this.#summary()}
        </div>
        <section id="pane-cards" aria-label=${_("Cards")} tabindex="-1">${this.#pool.view()}</section>
        <section id="pane-deck" class="panel stack" aria-label=${_("Deck")} tabindex="-1">${this.#deck()}</section>
        <p class="visually-hidden" role="status">${news}</p>
      </div>`,
      this.#place,
    );
    // The button went with the last copy of its card, or with the question that it answered.
    if (hadFocus && !hadFocus.isConnected) {
      byId(hadFocus.closest(".stepper") ? "pane-deck" : `pane-${this.#pane}`).focus({ preventScroll: true });
    }
  }

  #heading() {
    const editor = this.#editor;
    const { set, deck } = editor;
    const heroes = [...new Set([...set.heroes, deck.hero])];
    const skills = set.cards.filter(({ type, hero }) => type === "skill" && (hero ?? deck.hero) === deck.hero);
    /** @param {{target: HTMLInputElement}} input */
    const rename = ({ target }) => {
      this.#typed = target.value;
      editor.rename(target.value);
      this.draw();
    };
    const tidy = () => {
      this.#typed = null;
      this.draw();
    };
    /** @param {{target: HTMLSelectElement}} change */
    const changeHero = ({ target }) => editor.changeHero(target.value);
    const options = heroes.map(
      (hero) => html`<option value=${hero} .selected=${hero === deck.hero}>${set.title(hero)}</option>`,
    );
    const skillButtons = skills.map((skill) =>
      button(set.title(skill.name), () => showCard(set, skill), { kind: "small" }),
    );
    return html`<header class="deck-heading field">
      <h1 class="visually-hidden">${_("Deck builder")}</h1>
      ${portrait(deck.hero)}
      <input aria-label=${_("The deck’s name")} maxlength=${LONGEST_NAME} autocomplete="off" dir="auto"
        .value=${this.#typed ?? deck.name} @input=${rename} @blur=${tidy}>
      <select aria-label=${_("Hero")} @change=${changeHero}>${options}</select>
      <div class="row wrap fine">
        <span class="muted" ?hidden=${!skills.length}>${_("Skills:")}</span>${skillButtons}
        ${setLink(set)} <a href="/decks/">${_("Your decks")}</a>
      </div>
    </header>`;
  }

  #faults() {
    const closed = closedSet(this.saver.stored);
    return closed ? [closed.message] : faults(this.set, this.#editor.deck);
  }

  #summary() {
    const editor = this.#editor;
    const { set, deck } = editor;
    const count = this.#faults().length;
    /**
     * @param {"cards" | "deck"} pane
     * @param {unknown} label
     */
    const tab = (pane, label) =>
      html`<button class="button pane-tab" type="button" aria-pressed=${this.#pane === pane}
        @click=${() => this.#show(pane)}>${label}</button>`;
    const badge = count ? html`<b class="drop" role="img" aria-label=${_("Not ready to play")}>!</b>` : nothing;
    return html`<div class="deck-summary">
        <p><strong id="deck-size">${sizeInWords(set, deck)}</strong> ${saveState(this.saver)}</p>
        ${costCurve(set, deck)}
      </div>
      <div class="row deck-tools">
        ${tab("cards", _("Cards"))} ${tab("deck", html`${_("Deck")} ${badge}`)}
        <button class="button" type="button" aria-disabled=${!editor.mayUndo} @click=${() => editor.undo()}>
          ${_("Undo")}
        </button>
        ${button(_("Share"), () => this.#share(), { kind: "on-laptop" })}
      </div>`;
  }

  #deck() {
    const editor = this.#editor;
    const { set, deck } = editor;
    const found = this.#faults();
    if (closedSet(this.saver.stored)) return html`${faultList(found)}${cardLines(set, deck)}`;
    const hasMisfits = linesOf(set, deck).some(({ fault }) => fault);
    const mayFill = sizeOf(deck) < set.rules.deck_size && set.heroes.includes(deck.hero) && !hasMisfits;
    return html`${faultList(found)}
      <div class="row wrap deck-actions">
        ${hasMisfits ? button(_("Take out what does not fit"), () => editor.dropMisfits(), { kind: "whole-row" }) : nothing}
        ${mayFill ? button(_("Fill the rest for me"), () => editor.fill(), { kind: "primary whole-row" }) : nothing}
        ${found.length ? nothing : button(_("Play"), () => this.#play(), { kind: "primary" })}
        ${button(_("Copy"), () => this.#copy())} ${button(_("Share"), () => this.#share(), { kind: "on-phone" })}
      </div>
      ${cardLines(set, deck, (name) => stepper(editor, name))}`;
  }

  /** @param {"cards" | "deck"} pane */
  #show(pane) {
    // A second press leads back up, to the search.
    this.#scrolled[this.#pane] = pane === this.#pane ? 0 : scrollY;
    this.#pane = pane;
    this.draw();
    scrollTo(0, this.#scrolled[pane]);
    byId(`pane-${pane}`).focus({ preventScroll: true });
  }

  /** Others get the deck as the server has it. */
  async #isSaved() {
    await this.saver.save();
    if (!this.saver.isSaved) toast(_("The deck must be saved first."), "bad");
    return this.saver.isSaved;
  }

  async #copy() {
    const { set, deck } = this.#editor;
    await this.saver.save();
    await openDeck(await createDeck(set.id, asCopy(deck)));
  }

  async #share() {
    if (await this.#isSaved()) shareDeck(this.saver.stored);
  }

  async #play() {
    if (!(await this.#isSaved())) return;
    const { id, problems } = this.saver.stored;
    if (problems.length) toast(problems[0].message, "bad");
    else await playWith({ id, own: true, set: this.set.id });
  }
}
