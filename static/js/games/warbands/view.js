/**
 * A view's types, and the names of its spots: the places on the board that can be pressed.
 *
 * @import {Action} from "../../core/types.js"
 * @import {Level} from "../campaign/lesson.js"
 *
 * @typedef {{id: number, name: string}} Held
 * @typedef {Held & {attack: number, life: number, full_life: number, keywords: string[],
 *   frozen: boolean, silenced: boolean, resting: boolean, can_attack: boolean}} Creature
 * @typedef {{name: string, used: boolean}} Skill
 *
 * @typedef {object} Player
 * @property {string} hero
 * @property {number} life
 * @property {number} full_life
 * @property {number} energy
 * @property {number} energy_limit
 * @property {number} deck_count
 * @property {number} hand_count
 * @property {Held[] | null} hand
 * @property {string[]} graveyard
 * @property {Skill[]} skills
 * @property {Creature[]} field
 * @property {Record<string, number>} [deck_list] Only once the match is over.
 *
 * @typedef {object} View
 * @property {{id: string, version: number}} set
 * @property {"mulligan" | "play"} phase
 * @property {number} turn_number
 * @property {Player[]} players
 * @property {Level} [level]
 *
 * @typedef {{seat: number, held?: Held, creature?: Creature, skill?: Skill}} Piece With none of
 *   the three, it is the seat's hero.
 */

/** Where a card that needs no target is dropped. */
export const TABLE = "table";

/** @param {number} id Of a hero, a creature or a card in hand. */
export const spotOf = (id) => `${id}`;

/**
 * @param {number} seat
 * @param {string} name
 */
export const skillSpot = (seat, name) => `${seat}:${name}`;

/**
 * @param {Action} action
 * @param {number} seat
 */
export function sourceOf({ type, card, attacker, skill }, seat) {
  if (type === "use_skill") return skillSpot(seat, skill);
  const id = card ?? attacker;
  return id === undefined ? null : spotOf(id);
}

/** @param {Action} action */
export const targetOf = ({ target }) => (typeof target === "number" ? spotOf(target) : TABLE);

/**
 * @param {View} view
 * @param {string | null} spot
 * @returns {Piece | null}
 */
export function pieceAt({ players }, spot) {
  for (const [seat, { hand, field, skills }] of players.entries()) {
    const held = hand?.find(({ id }) => spotOf(id) === spot);
    const creature = field.find(({ id }) => spotOf(id) === spot);
    const skill = skills.find(({ name }) => skillSpot(seat, name) === spot);
    if (held || creature || skill || spotOf(seat) === spot) return { seat, held, creature, skill };
  }
  return null;
}

/** @param {Piece | null} piece */
export const itemOf = (piece) => piece?.held ?? piece?.creature ?? piece?.skill?.name;
