/** What a player brings to a seat: a hero or a deck, as the game has it. */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import { deckToPlay, lastDeck } from "../decks/choice.js";
import { toast } from "../ui/notices.js";
import { favouriteHero, heroForAnyGame } from "./hero-picker.js";
import { factsOf } from "./terms.js";

/**
 * @param {string} game
 * @param {string} [set] The room's, if there is a room yet.
 * @returns {Promise<{hero?: string, deck?: string}>}
 */
export const ownEntrant = async (game, set) =>
  factsOf(game).uses_decks ? { deck: (await deckToPlay(set)).id } : { hero: favouriteHero(game) };

/**
 * Completes the arguments of `create_room`. The room takes the set of the host's deck.
 * @param {{game: string, options: object}} room
 */
export async function withHost(room) {
  if (!factsOf(room.game).uses_decks) return { ...room, hero: favouriteHero(room.game) };
  const { id, set } = await deckToPlay();
  return { ...room, deck: id, options: { ...room.options, set } };
}

/** For a room whose game is not known yet. Each game takes what it has a use for. */
export const entrantForAnyGame = () => ({ hero: heroForAnyGame(), deck: lastDeck() });

/**
 * Follows an invitation. A deck that cannot be played keeps nobody out.
 * @param {import("../core/connection.js").Connection} connection
 * @param {string} code
 */
export async function joinRoom(connection, code) {
  try {
    await connection.deliver("join_room", { code, ...entrantForAnyGame() });
  } catch (error) {
    // A set need not have the favourite hero.
    if (!["bad_deck", "bad_request"].includes(asRefusal(error).code)) throw error;
    await connection.deliver("join_room", { code });
    if (lastDeck()) toast(_("The deck that you chose last cannot be played here, so you have a starter deck."), "plain");
  }
}
