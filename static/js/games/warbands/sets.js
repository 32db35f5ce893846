/** A set's printed cards, fetched once. Frames name cards, and do not repeat what is on them. */
import { fetchSet } from "../../decks/choice.js";
import { KEYWORDS } from "./keywords.js";
import { loadParts } from "./picture.js";

/**
 * @typedef {{body: string, element: string, emblem: string, colours: string}} Picture
 *
 * @typedef {object} Card
 * @property {string} name
 * @property {"creature" | "spell" | "token" | "skill"} type
 * @property {number} cost
 * @property {number | null} attack
 * @property {number | null} life
 * @property {string | null} hero
 * @property {string[]} tags
 * @property {string} text In the page's language.
 * @property {string[]} keywords Those printed on it.
 * @property {string[]} mentions Every keyword in its text.
 * @property {Picture} art
 *
 * @typedef {{attack: number, life: number, keywords: string[]}} Token
 * @typedef {{name: string, token?: Token | null}} Item A card in a view's hand or field.
 * @typedef {Token & {full_life?: number, frozen?: boolean, silenced?: boolean}} Now
 *   A creature as it stands on a field.
 * @typedef {{id: string, name: string, hero: string, cards: Record<string, number>}} StarterDeck
 *
 * @typedef {object} SetData
 * @property {string} id
 * @property {string} name
 * @property {number} version
 * @property {{life: number, deck_size: number, copies: number}} rules
 * @property {string[]} heroes
 * @property {Card[]} cards
 * @property {StarterDeck[]} decks
 * @property {Record<string, string>} titles
 * @property {{user_id: number, username: string}} [author]
 * @property {Record<string, Picture>} [token_art] For the tokens that texts define on the spot.
 *
 * @typedef {SetData & {card: (item: string | Item) => Card, title: (name: string) => string}} CardSet
 */

/** @type {Picture} */
export const PLAIN_PICTURE = { body: "wisp", element: "arcane", emblem: "none", colours: "white" };

/**
 * @param {string} id
 * @param {number} [version] The latest, if left out.
 */
export function loadSet(id, version) {
  const loading = fetchSet(id, version);
  loadParts();
  return loading.then(cardSet);
}

/**
 * @param {SetData} data
 * @returns {CardSet}
 */
export function cardSet(data) {
  // Maps, because a card may be called "constructor".
  const cards = new Map(data.cards.map((card) => [card.name, card]));
  const titles = new Map(Object.entries(data.titles));
  const tokenArt = new Map(Object.entries(data.token_art ?? {}));
  return {
    ...data,
    title: (name) => titles.get(name) ?? name,
    card(item) {
      const { name, token } = typeof item === "string" ? { name: item, token: null } : item;
      const printed = token ? null : cards.get(name);
      return printed ?? tokenCard(name, tokenArt.get(name) ?? PLAIN_PICTURE, token);
    },
  };
}

/**
 * @param {string} name
 * @param {Picture} art
 * @param {Token | null} [token] A graveyard has only the name.
 * @returns {Card}
 */
function tokenCard(name, art, token) {
  const keywords = token?.keywords ?? [];
  return {
    name,
    type: "token",
    cost: 0,
    attack: token?.attack ?? null,
    life: token?.life ?? null,
    hero: null,
    tags: [],
    text: keywords.length ? `${keywords.map((keyword) => KEYWORDS[keyword].name).join(", ")}.` : "",
    keywords,
    mentions: keywords,
    art,
  };
}
