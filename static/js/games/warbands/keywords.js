/** What the keywords, and the other marks on a creature, are called and what they mean. */
import { _ } from "../../core/i18n.js";

/** @typedef {{name: string, text: string}} Meaning */

/** @type {Record<string, Meaning>} In the order in which cards list them. */
export const KEYWORDS = {
  guard: {
    name: _("Guard"),
    text: _("Enemies must attack a creature with Guard first, unless it has Stealth."),
  },
  haste: { name: _("Haste"), text: _("It may attack in the turn in which it arrives.") },
  twin_strike: { name: _("Twin Strike"), text: _("It may attack twice a turn.") },
  shield: {
    name: _("Shield"),
    text: _("The next time it would take damage, it loses its Shield instead."),
  },
  stealth: {
    name: _("Stealth"),
    text: _("Until it attacks, the enemy cannot attack it or choose it as a target."),
  },
  lethal: { name: _("Lethal"), text: _("A creature that it damages in a fight dies.") },
  drain: {
    name: _("Drain"),
    text: _("When it attacks and deals damage, its hero is healed by its attack."),
  },
  breakthrough: {
    name: _("Breakthrough"),
    text: _("When it attacks a creature, damage beyond that creature’s life hits the enemy hero."),
  },
};

/** @type {Record<"frozen" | "silenced", Meaning>} */
export const CONDITIONS = {
  frozen: {
    name: _("Frozen"),
    text: _("It cannot attack until the end of its player’s next turn."),
  },
  silenced: {
    name: _("Silenced"),
    text: _("It has lost its text, and all that it had been given before."),
  },
};

/** @type {Record<string, Meaning>} */
export const MARKS = { ...KEYWORDS, ...CONDITIONS };
