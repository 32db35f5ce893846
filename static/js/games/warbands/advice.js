/**
 * What the player can do next, why something cannot be done, and what a move would do, in words.
 * The prompt has decided already: this only looks in the view for the reason.
 *
 * @import {Forecast, Selection} from "./selection.js"
 * @import {CardSet} from "./sets.js"
 * @import {Creature, Piece, View} from "./view.js"
 */
import { _ } from "../../core/i18n.js";
import { shortened } from "../../ui/words.js";
import { itemOf, pieceAt, spotOf } from "./view.js";

const FULL_FIELD = 6;

/** @param {Creature} creature */
function whyNoAttack({ frozen, attack, resting }) {
  if (frozen) return _("It is frozen, and cannot attack.");
  if (attack <= 0) return _("With 0 attack, it cannot attack.");
  return resting ? _("It has just arrived, and can attack next turn.") : _("It has attacked already.");
}

/**
 * @param {CardSet} set
 * @param {View} view
 * @param {Piece} piece
 */
function whyUnusable(set, view, { seat, held, creature, skill }) {
  if (creature) return whyNoAttack(creature);
  if (skill?.used) return _("You have used this skill this turn.");
  const { energy, field } = view.players[seat];
  const { cost, life } = set.card(held ?? skill?.name ?? "");
  if (cost > energy) return _("It costs %(cost)s energy, and you have %(energy)s.", { cost, energy });
  return life && field.length >= FULL_FIELD ? _("Your field is full.") : _("It has no target now.");
}

/**
 * @param {Selection} selection
 * @param {Piece} piece An enemy that the chosen piece cannot aim at.
 */
export function whyNoTarget({ open }, { creature }) {
  if (creature?.keywords.includes("stealth")) return _("A creature with Stealth cannot be chosen.");
  return open[0].type === "attack"
    ? _("A creature with Guard must be attacked first.")
    : _("Choose one of the lit targets.");
}

/**
 * @param {CardSet} set
 * @param {View} view
 * @param {Forecast} forecast
 */
function tellForecast(set, view, { changes, certain }) {
  const parts = changes.flatMap(({ id, life, attack, gone, shield_lost: shieldLost }) => {
    const piece = pieceAt(view, spotOf(id));
    if (!piece) return [];
    const { creature } = piece;
    const player = view.players[piece.seat];
    const name = set.title(creature?.name ?? player.hero);
    if (gone) return _("%(name)s leaves the field.", { name });
    if (shieldLost) return _("%(name)s loses its Shield.", { name });
    if (creature && attack !== creature.attack) {
      return `${name}: ${creature.attack}/${creature.life} → ${attack}/${life}.`;
    }
    return _("%(name)s: life %(before)s → %(life)s.", { name, before: (creature ?? player).life, life });
  });
  return [...parts, certain ? "" : _("Chance decides the rest.")].join(" ").trim();
}

/**
 * The outcome of the move that is aimed, or else the chosen card's text.
 * @param {CardSet} set
 * @param {Selection} selection
 */
export function caption(set, selection) {
  const { view } = selection.scene;
  const item = itemOf(pieceAt(view, selection.chosen));
  if (!item) return "";
  const { name, text } = set.card(item);
  const forecast = selection.forecastOf(selection.ready);
  const printed = text ? `${set.title(name)}: ${text}` : set.title(name);
  return (forecast && tellForecast(set, view, forecast)) || printed;
}

/**
 * @param {CardSet} set
 * @param {Selection} selection
 */
export function advice(set, selection) {
  const { scene, chosen, open, ready, prompt } = selection;
  if (scene.view.phase === "mulligan" && scene.turn !== null && !scene.prompt.length) {
    return _("%(name)s is choosing cards to replace.", { name: shortened(scene.names[scene.turn]) });
  }
  if (!prompt.length) return "";
  if (selection.isMulligan) return _("Choose any cards that you want to replace.");
  const piece = pieceAt(scene.view, chosen);
  if (piece && !open.length) return whyUnusable(set, scene.view, piece);
  if (selection.isDragged) return _("Drop it on a lit place.");
  if (ready) return _("Press “%(button)s” to go ahead.", { button: confirmation(selection) });
  if (piece) return _("Choose one of the lit targets.");
  return selection.onlyEndingIsLeft
    ? _("Nothing is left to do. End your turn.")
    : _("Your turn. Choose something that glows.");
}

/**
 * The label of the button that sends the move.
 * @param {Selection} selection
 */
export function confirmation({ isMulligan, marked, open }) {
  if (isMulligan) return marked.size ? _("Replace %(count)s", { count: marked.size }) : _("Keep all");
  if (open[0]?.type === "attack") return _("Attack");
  return open[0]?.type === "use_skill" ? _("Use") : _("Play card");
}
