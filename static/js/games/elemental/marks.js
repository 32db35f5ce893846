/**
 * What happened, on the cards.
 *
 * @import {GameEvent} from "../../core/types.js"
 * @import {Card} from "./card.js"
 * @typedef {{seat: number, index: number, kind: string, label: string, fallen?: Card}} Mark
 */
import { _ } from "../../core/i18n.js";
import { icon } from "../../ui/dom.js";
import { drawCard, drawEssence } from "./card.js";
import { wardBroke } from "./story.js";

/**
 * Which of a fight's two cards went to the graveyard.
 * @param {GameEvent} attack
 * @param {GameEvent[]} events
 */
const losses = ({ result }, events) => ({
  attacker: result === "defender_wins" && !wardBroke(events),
  defender: result === "attacker_wins" && !wardBroke(events),
});

/**
 * The cards that one entry was about: for a fight both, the fallen one too.
 * @param {GameEvent[]} events
 * @returns {Element[]}
 */
export function illustrate(events) {
  return events.flatMap((event) => {
    const { type, element, level, attacker, defender } = event;
    if (type === "place_card") return [drawCard({ element, face_up: false })];
    if (type === "timeout") return [icon("hourglass")];
    if (type === "give_up") return [icon("flag")];
    if (type === "use_skill") return [icon("energy")];
    if (type === "essence_filled") return [drawEssence(element)];
    if (type === "fuse") return [icon("fuse"), drawCard({ element, level })];
    if (type === "grown" || type === "level_lost") return [drawCard({ element, level })];
    if (type === "discard" || type === "destroyed") {
      return [drawCard({ element, level }, { fallen: true })];
    }
    if (type !== "attack") return [];
    const lost = losses(event, events);
    const target = defender ? [drawCard(defender, { fallen: lost.defender })] : [];
    return [drawCard(attacker, { fallen: lost.attacker }), icon("sword"), ...target];
  });
}

/**
 * The slots that one entry touched. Of two marks on a slot, the later counts.
 * @param {GameEvent[]} events
 * @returns {Mark[]}
 */
export function marks(events) {
  return events.flatMap((event) => {
    const { type, seat, position, element, level, target } = event;
    /** @type {(kind: string, label: string, index: number, more?: Partial<Mark>) => Mark[]} */
    const mark = (kind, label, index, more) => [{ seat, index, kind, label, ...more }];
    switch (type) {
      case "place_card":
      case "card_summoned":
        return mark("placed", _("placed"), position);
      case "fuse":
        return mark("fused", _("fused"), event.index2);
      case "discard":
      case "destroyed":
        return mark("gone", _("gone"), position, { fallen: { element, level } });
      case "use_skill":
        return target ? mark("skill", _(event.title), target.position, { seat: target.seat }) : [];
      case "attack": {
        const { attacker, defender } = event;
        const lost = losses(event, events);
        const first = mark("fighter", _("attacker"), event.attacker_index, {
          fallen: lost.attacker ? attacker : undefined,
        });
        const enemy = { seat: 1 - seat, fallen: lost.defender ? defender : undefined };
        return defender
          ? [...first, ...mark("fighter", _("defender"), event.target_index, enemy)]
          : first;
      }
      default:
        return [];
    }
  });
}
