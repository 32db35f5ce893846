/**
 * The deck that this browser plays with, and the decks that it can choose from.
 *
 * @import {SetData} from "../games/warbands/sets.js"
 * @typedef {{name: string, hero: string, cards: Record<string, number>}} Contents
 * @typedef {{code: string, card: string | null, message: string}} Problem
 * @typedef {Contents & {id: string, code: string, set: string, set_version: number,
 *   revision: number, problems: Problem[]}} Deck
 * @typedef {{id: string, name: string, hero: string, set: string, own: boolean,
 *   problems: Problem[]}} Option
 * @typedef {{set: SetData, title: (name: string) => string, options: Option[]}} Offer
 */
import { Refusal, request } from "../core/api.js";
import { _ } from "../core/i18n.js";
import { recall, remember } from "../core/remembered.js";
import * as session from "../core/session.js";

export const DEFAULT_SET = "core";

/** @type {Map<string, Promise<SetData>>} By id and version. */
const sets = new Map();
/** @type {Set<string>} What this page has already said of decks that cannot be played. */
export const explained = new Set();

/**
 * Fetches each version once for the whole page.
 * @param {string} id
 * @param {number} [version] The latest, if left out.
 * @returns {Promise<SetData>}
 */
export function fetchSet(id, version) {
  const key = `${id} ${version}`;
  const known = sets.get(key);
  if (known) return known;
  const query = `${version ? `version=${version}&` : ""}language=${document.documentElement.lang}`;
  const loading = request(`sets/${encodeURIComponent(id)}/?${query}`);
  // A player's set may have a new version at any moment.
  if (version || id === DEFAULT_SET) sets.set(key, loading);
  loading.then((set) => sets.set(`${id} ${set.version}`, loading), () => sets.delete(key));
  return loading;
}

/** @returns {Promise<Deck[]>} */
export async function ownDecks() {
  await session.whenKnown();
  return session.currentUser() ? (await session.ask("decks/")).results : [];
}

/** The page of the player's decks, with this set's heroes and starter decks. */
export const decksAddress = (set = DEFAULT_SET) => (set === DEFAULT_SET ? "/decks/" : `/decks/?set=${set}`);

/** Each set has its own choice. */
export const deckKey = (set = DEFAULT_SET) => (set === DEFAULT_SET ? "deck" : `deck-${set}`);

/** @param {{id: string, own: boolean, set?: string}} deck */
export function rememberDeck({ id, own, set }) {
  remember(deckKey(set), id);
  remember(`${deckKey(set)}-owner`, own ? `${session.currentUser()?.id}` : "");
}

/**
 * Not one that somebody else chose among their own decks at this browser.
 * @param {string} [set]
 */
export function lastDeck(set) {
  const owner = recall(`${deckKey(set)}-owner`);
  return ((!owner || owner === `${session.currentUser()?.id}`) && recall(deckKey(set))) || undefined;
}

/**
 * @param {string} [setId]
 * @param {number} [fixedVersion] Played instead of the latest.
 * @returns {Promise<Offer>}
 */
export async function loadOffer(setId = DEFAULT_SET, fixedVersion = undefined) {
  const [set, decks] = await Promise.all([fetchSet(setId, fixedVersion), ownDecks()]);
  const titles = new Map(Object.entries(set.titles));
  /** @param {string} name */
  const title = (name) => titles.get(name) ?? name;
  /** @param {Deck} deck Its problems are with the latest version. Only the server can judge it by an older one. */
  const problemsOf = (deck) => (fixedVersion && fixedVersion !== deck.set_version ? [] : deck.problems);
  const own = decks.filter((deck) => deck.set === setId).map((deck) => ({ ...deck, own: true, problems: problemsOf(deck) }));
  const starters = set.decks.map((deck) => ({
    ...deck,
    name: title(deck.name),
    set: set.id,
    own: false,
    problems: [],
  }));
  return { set, title, options: [...own, ...starters] };
}

/**
 * The wanted deck, or else a starter deck and the reason why.
 * @param {Offer} offer
 * @param {string} [id]
 * @returns {{deck: Option, trouble: string}}
 */
export function choose({ options }, id) {
  const wanted = options.find((deck) => deck.id === id);
  if (wanted && !wanted.problems.length) return { deck: wanted, trouble: "" };
  const starters = options.filter((deck) => !deck.own);
  const deck = starters.find(({ hero }) => hero === wanted?.hero) ?? starters[0];
  if (!id) return { deck, trouble: "" };
  const instead = _("The starter deck “%(name)s” takes its place.", { name: deck.name });
  return { deck, trouble: `${whyUnplayable(wanted)} ${instead}` };
}

/** @param {Option} [deck] */
export const whyUnplayable = (deck) =>
  deck
    ? `${_("“%(name)s” cannot be played yet.", { name: deck.name })} ${deck.problems[0].message}`
    : _("The deck that you chose is no longer available.");

/**
 * Refuses once if the last choice cannot be played, so that no match starts with a surprise.
 * @param {string} [setId]
 * @param {number} [fixedVersion]
 */
export async function deckToPlay(setId, fixedVersion) {
  const known = new Set(explained);
  const { deck, trouble } = choose(await loadOffer(setId, fixedVersion), lastDeck(setId));
  if (trouble && !known.has(trouble)) {
    explained.add(trouble);
    dispatchEvent(new Event("decks-changed")); // A picker may still show the deck as playable.
    throw new Refusal(400, { code: "bad_deck", message: `${trouble} ${_("Press again to play with it.")}` });
  }
  if (trouble) rememberDeck(deck);
  return deck;
}
