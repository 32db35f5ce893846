/** What a player brings to a seat: a hero or a deck, as the game has it. */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import { deckToPlay, lastDeck } from "../decks/choice.js";
import { toast } from "../ui/notices.js";
import { expectsMatchIn } from "./expected.js";
import { favouriteHero, heroForAnyGame } from "./hero-picker.js";
import { factsOf } from "./terms.js";

/**
 * @param {string} game
 * @param {string} [set] The room's, if there is a room yet.
 * @param {number} [fixedVersion] Of the set.
 * @returns {Promise<{hero?: string, deck?: string}>}
 */
export const ownEntrant = async (game, set, fixedVersion) =>
  factsOf(game).uses_decks ? { deck: (await deckToPlay(set, fixedVersion)).id } : { hero: favouriteHero(game) };

/**
 * Completes the arguments of `create_room`.
 * @param {{game: string, options: object, [other: string]: unknown}} room
 */
export async function withHost(room) {
  if (!factsOf(room.game).uses_decks) return { ...room, hero: favouriteHero(room.game) };
  return { ...room, deck: (await deckToPlay()).id };
}

/** For a room whose game is not known yet. Each game takes what it has a use for. */
export const entrantForAnyGame = () => ({ hero: heroForAnyGame(), deck: lastDeck() });

/**
 * Follows an invitation. A deck that cannot be played keeps nobody out.
 * @param {import("../core/connection.js").Connection} connection
 * @param {string} code
 */
export async function joinRoom(connection, code) {
  // The seat of a challenge keeps what was chosen for it.
  if (expectsMatchIn(code)) return void (await connection.deliver("join_room", { code }));
  /** @type {unknown} */
  let refusal = null;
  const { room } = await connection.deliver("join_room", { code, ...entrantForAnyGame() }).catch((error) => {
    // A set need not have the favourite hero.
    if (!["bad_deck", "bad_request"].includes(asRefusal(error).code)) throw error;
    refusal = error;
    return connection.deliver("join_room", { code });
  });
  if (room.tournament) return; // The choice was made on entering it.
  // Only now is it known whose last choice counts: each set has its own.
  const deck = lastDeck(room.set?.id);
  if (room.set && deck) {
    refusal = await connection.deliver("take_seat", { seat: room.seat, deck }).then(() => null, asRefusal);
  }
  if (deck && refusal) toast(_("The deck that you chose last cannot be played here, so you have a starter deck."), "plain");
}
