/**
 * What a skill does, how to use it, and why the prompt does not offer it.
 *
 * @import {Side, Skill} from "../elemental/card.js"
 * @import {Zone} from "../elemental/choices.js"
 */
import { _, ngettext } from "../../core/i18n.js";

/** @param {Skill} skill */
export function describeSkill({ title, text, uses_left: left }) {
  const uses = left ? ` ${ngettext("%(count)s use left.", "%(count)s uses left.", left)}` : "";
  return `${_(title)}: ${_(text)}${uses}`;
}

/**
 * @param {Side} side
 * @param {number} index
 * @param {Set<Zone>} zones Where the chosen skill may go.
 */
export function skillAdvice({ skills }, index, zones) {
  let next = _("Choose a lit card.");
  if (zones.has("cast"))
    next = zones.size > 1 ? _("Choose a lit card, or press Use.") : _("Press Use.");
  return skills ? `${describeSkill(skills[index])} ${next}` : next;
}

/**
 * The server's reason has no figures, and the first rules version gives none.
 * @param {Side} side
 * @param {Skill} skill
 */
export function whyNotSkill({ energy = 0, used_this_turn: used }, skill) {
  const { cost, uses_left: left, why_not: reason } = skill;
  if (left === 0) return _("It is used up for this match.");
  if (used?.length) return _("You have already used a skill this turn.");
  if (energy < cost)
    return _("It needs %(cost)s energy, and you have %(energy)s.", { cost, energy });
  return reason ? _(reason) : _("There is nothing to use it on now.");
}
