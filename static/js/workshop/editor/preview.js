/**
 * The open card, drawn by the board's own code at every key press. What only the server can
 * know, such as how the text is worded for players, follows when the row is saved.
 *
 * @import {Card} from "../../games/warbands/sets.js"
 * @import {Cells} from "./draft.js"
 * @import {Editor} from "./editor.js"
 */
import { TYPES, describeCard, drawCard } from "../../games/warbands/card.js";
import { PLAIN_PICTURE, cardSet } from "../../games/warbands/sets.js";
import { el, fill } from "../../ui/dom.js";
import { pictureIn } from "./picture-picker.js";

const NO_RULES = { life: 0, deck_size: 0, copies: 0 };
/** A draft has no translations, which is all that drawing a card asks of its set. */
const SET = cardSet({ id: "", name: "", version: 0, rules: NO_RULES, heroes: [], cards: [], decks: [], titles: {} });

/** @param {string} type */
export const hasNumbers = (type) => type === "creature" || type === "token";

/**
 * @param {Editor} editor
 * @param {Cells} cells The open card's.
 * @returns {Card}
 */
export function cardOf(editor, cells) {
  const { chosen } = editor;
  const read = editor.stored(chosen)?.card;
  /** @param {"cost" | "attack" | "life" | "text"} column */
  const isUnderstood = (column) =>
    editor.isChecked(chosen, column) && !editor.problems.some((each) => each.row === chosen && each.column === column);
  /** @param {"cost" | "attack" | "life"} column */
  function number(column) {
    const typed = /^\s*\d{1,2}\s*$/.test(cells[column]) ? Number(cells[column]) : "?";
    return /** @type {number} */ ((isUnderstood(column) ? read?.[column] : null) ?? typed);
  }
  const type = Object.hasOwn(TYPES, cells.type) ? /** @type {Card["type"]} */ (cells.type) : (read?.type ?? "creature");
  const worded = read && isUnderstood("text") ? read : { text: cells.text, keywords: [], mentions: [] };
  return {
    ...worded,
    name: cells.name.trim(),
    type,
    cost: number("cost"),
    attack: hasNumbers(type) ? number("attack") : null,
    life: hasNumbers(type) ? number("life") : null,
    hero: cells.hero.trim() || null,
    tags: tagsIn(cells),
    art: pictureIn(cells.art) ?? read?.art ?? PLAIN_PICTURE,
  };
}

/** @param {Cells} cells */
export const tagsIn = ({ tags }) => tags.split(",").map((tag) => tag.trim()).filter(Boolean);

export class Preview {
  element = el("div", { class: "card-preview", role: "img" });
  #drawn = "";

  /** @param {Card} card */
  show(card) {
    if (this.#drawn === JSON.stringify(card)) return;
    this.#drawn = JSON.stringify(card);
    this.element.setAttribute("aria-label", describeCard(SET, card));
    fill(this.element, drawCard(SET, card, { size: "full" }));
  }
}
