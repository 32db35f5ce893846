/**
 * What happened, in words and on the cards.
 *
 * @import {GameEvent} from "../../core/types.js"
 * @import {Viewpoint} from "../../ui/words.js"
 * @import {Card} from "./card.js"
 * @typedef {{seat: number, index: number, label: string, fallen?: Card}} Mark
 */
import { el, icon } from "../../ui/dom.js";
import { tellServerEvent, who } from "../../ui/words.js";
import { cardName, drawCard } from "./card.js";

/** @type {Record<string, (winner: string) => string>} */
export const endings = {
  field: (winner) => `${winner} had all six elements on the field.`,
  essences: (winner) => `${winner} filled all six essences.`,
  turn_limit: (winner) =>
    winner
      ? `${winner} led in elements or essences at the turn limit.`
      : "Elements and essences were even at the turn limit.",
};

/**
 * @param {GameEvent} event
 * @param {Viewpoint} viewpoint
 */
function tellAttack({ seat, attacker, defender, result }, viewpoint) {
  const name = who(viewpoint, seat);
  if (!defender) return `${name} attacked the empty field with ${cardName(attacker)}.`;
  const whose = seat === viewpoint.seat || viewpoint.seat === null ? "" : "your ";
  const fight = `${name} attacked ${whose}${cardName(defender)} with ${cardName(attacker)}`;
  if (result === "attacker_wins") return `${fight} and destroyed it.`;
  if (result === "defender_wins") return `${fight} and lost the attacker.`;
  return `${fight}: both stay.`;
}

/**
 * @param {GameEvent} event
 * @param {Viewpoint} viewpoint
 */
function tellEvent(event, viewpoint) {
  const name = who(viewpoint, event.seat);
  const { element, level } = event;
  switch (event.type) {
    case "place_card": {
      const drew = event.drawn ? ` and drew ${cardName({ element: event.drawn })}` : "";
      return `${name} placed ${element ? cardName({ element }) : "a card"} face down${drew}.`;
    }
    case "fuse":
      return `${name} fused two cards into a ${cardName({ element, level })}.`;
    case "attack":
      return tellAttack(event, viewpoint);
    case "essence_filled":
      return `The ${cardName({ element })} essence is filled.`;
    case "discard":
      return `${name} discarded ${cardName({ element, level })}.`;
    case "deck_refilled":
      return `${name} shuffled the graveyard into a new deck.`;
    case "end_turn":
      return `${name} passed.`;
    case "turn_skipped":
      return `${name} had to attack but had no card, and missed a turn.`;
    default:
      return tellServerEvent(event, viewpoint);
  }
}

/**
 * @param {GameEvent[]} events
 * @param {Viewpoint} viewpoint
 */
export function tell(events, viewpoint) {
  return events.flatMap((event) => tellEvent(event, viewpoint) || []).join(" ");
}

/**
 * The cards that the events were about: for a fight both, the fallen one too.
 * @param {GameEvent[]} events
 * @returns {Element[]}
 */
export function illustrate(events) {
  return events.flatMap(({ type, element, level, attacker, defender, result }) => {
    if (type === "place_card") return [drawCard({ element, face_up: false })];
    if (type === "timeout") return [icon("hourglass")];
    if (type === "give_up") return [icon("flag")];
    if (type === "fuse") return [icon("fuse"), drawCard({ element, level })];
    if (type === "discard") return [drawCard({ element, level }, { fallen: true })];
    if (type !== "attack") return [];
    const essence = { class: "essence filled", "data-element": attacker.element };
    const target = defender
      ? drawCard(defender, { fallen: result === "attacker_wins" })
      : el("span", essence, icon(attacker.element));
    return [drawCard(attacker, { fallen: result === "defender_wins" }), icon("sword"), target];
  });
}

/**
 * The slots that the events touched.
 * @param {GameEvent[]} events
 * @returns {Mark[]}
 */
export function marks(events) {
  return events.flatMap((event) => {
    const { type, seat, element, level, result } = event;
    if (type === "place_card") return [{ seat, index: event.position, label: "placed" }];
    if (type === "fuse") return [{ seat, index: event.index2, label: "fused" }];
    if (type === "discard") {
      return [{ seat, index: event.position, label: "gone", fallen: { element, level } }];
    }
    if (type !== "attack") return [];
    /** @type {Mark[]} */
    const fighters = [{ seat, index: event.attacker_index, label: "attacker" }];
    if (event.defender)
      fighters.push({ seat: 1 - seat, index: event.target_index, label: "defender" });
    if (result === "defender_wins") fighters[0].fallen = event.attacker;
    if (result === "attacker_wins") fighters[1].fallen = event.defender;
    return fighters;
  });
}
