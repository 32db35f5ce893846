/**
 * The moves of Warbands: in words, and on the board.
 *
 * @import {Action} from "../core/types.js"
 * @import {CardSet} from "../games/warbands/sets.js"
 * @import {View} from "../games/warbands/view.js"
 * @import {Explainer, PartOf, Places} from "./mistakes.js"
 */
import { _ } from "../core/i18n.js";
import { loadSet } from "../games/warbands/sets.js";
import { itemOf, pieceAt, sourceOf, targetOf } from "../games/warbands/view.js";
import { cardOnSide } from "./words.js";

/**
 * With a creature's place, if the name alone would fit two.
 * @param {CardSet} set
 * @param {View} view
 * @param {string | null} spot
 */
function nameAt(set, view, spot) {
  const piece = pieceAt(view, spot);
  const item = itemOf(piece);
  if (!piece || !item) return "";
  const card = set.title(typeof item === "string" ? item : item.name);
  const { creature } = piece;
  const { field } = view.players[piece.seat];
  if (!creature || field.filter(({ name }) => name === creature.name).length < 2) return card;
  return _("%(card)s (no. %(number)s from the left)", { card, number: field.indexOf(creature) + 1 });
}

/**
 * @param {CardSet} set
 * @param {Action} action
 * @param {View} view
 * @param {number} seat
 */
function describe(set, action, view, seat) {
  if (action.type === "end_turn") return _("end the turn");
  const card = nameAt(set, view, sourceOf(action, seat));
  const aimed = pieceAt(view, targetOf(action));
  const isSkill = action.type === "use_skill";
  if (!aimed) return isSkill ? _("use %(skill)s", { skill: card }) : _("play %(card)s", { card });
  const creature = nameAt(set, view, targetOf(action));
  const target = creature ? cardOnSide(creature, aimed.seat === seat) : hero(aimed.seat === seat);
  if (action.type === "attack") {
    return creature
      ? _("attack %(target)s with %(card)s", { card, target })
      : _("attack the enemy hero with %(card)s", { card });
  }
  return isSkill
    ? _("use %(skill)s on %(target)s", { skill: card, target })
    : _("play %(card)s on %(target)s", { card, target });
}

/** @param {boolean} isMovers */
const hero = (isMovers) => (isMovers ? _("the friendly hero") : _("the enemy hero"));

/**
 * @param {Action} action
 * @param {View} view
 * @param {number} seat
 * @param {PartOf} partOf
 * @returns {Places}
 */
function locate(action, view, seat, partOf) {
  if (action.type === "end_turn") return { to: partOf(seat, "field"), label: _("End turn") };
  const parts = [0, 1].flatMap((owner) => ["hand", "side", "field"].map((name) => partOf(owner, name)));
  const buttons = parts.flatMap((part) => [...part.querySelectorAll("button")]);
  /** @param {string | null} spot */
  const faceAt = (spot) => buttons.find(({ dataset }) => dataset.spot === spot)?.firstElementChild;
  const [from, to] = [faceAt(sourceOf(action, seat)), faceAt(targetOf(action))];
  return to || action.type !== "play_card" ? { from, to } : { from, label: _("Play card") };
}

/**
 * @param {View} anyView
 * @returns {Promise<Explainer>}
 */
export async function explainerFor({ set: { id, version } }) {
  const set = await loadSet(id, version);
  return { describe: (action, view, seat) => describe(set, action, view, seat), locate };
}
