/**
 * What every deck page can do with a deck.
 *
 * @import {Contents, Deck} from "./choice.js"
 */
import { _ } from "../core/i18n.js";
import { remember } from "../core/remembered.js";
import * as session from "../core/session.js";
import { siteGames } from "../core/site.js";
import { goTo } from "../room/leaving.js";
import { byId, setText } from "../ui/dom.js";
import { DEFAULT_SET, rememberDeck } from "./choice.js";
import { LONGEST_NAME, contentsOf } from "./contents.js";

/**
 * Makes a guest of a visitor, as playing does.
 * @param {string} set
 * @param {Contents} contents
 * @returns {Promise<Deck>}
 */
export async function createDeck(set, contents) {
  await session.playAsGuest();
  const name = [...contents.name].slice(0, LONGEST_NAME).join("");
  return session.ask("decks/", { body: { ...contentsOf(contents), name, set, draft: true } });
}

/** @param {Deck} deck */
export const openDeck = ({ id }) => goTo(`/decks/${id}/`);

/** @param {Contents} deck */
export function asCopy(deck) {
  const room = LONGEST_NAME - _("%(name)s (copy)", { name: "" }).length;
  return { ...deck, name: _("%(name)s (copy)", { name: [...deck.name].slice(0, room).join("") }) };
}

/**
 * Leads to the home page, or to the page of a player's set, with the deck chosen.
 * @param {{id: string, own: boolean, set: string}} deck
 */
export function playWith(deck) {
  rememberDeck(deck);
  if (deck.set !== DEFAULT_SET) return goTo(`/sets/${deck.set}/`);
  remember("game", siteGames.find((game) => game.uses_decks)?.name ?? "");
  return goTo("/#play");
}

/** @param {Deck} deck */
export function shareDeck({ code }) {
  byId("deck-link", HTMLInputElement).value = `${location.origin}/d/${code}`;
  setText(byId("deck-code"), code);
  setText(byId("share-status"), "");
  byId("share", HTMLDialogElement).showModal();
}

/** The page behind a dialog is inert, so the dialog's own field is copied, and it has its own notice. */
export function bindSharing() {
  const field = byId("deck-link", HTMLInputElement);
  field.addEventListener("focus", () => field.select());
  byId("copy-deck-link").addEventListener("click", () => {
    field.select();
    const failed = _("Your browser does not let the page copy. Select the text and copy it.");
    setText(byId("share-status"), document.execCommand("copy") ? _("Link copied.") : failed);
  });
}
