/**
 * The player's own sets, as the server sums them up.
 *
 * @import {Picture} from "../games/warbands/sets.js"
 * @typedef {{id: string, name: string, state: "active" | "taken_down", listed: boolean,
 *   plays: number, version: number | null, unpublished: boolean, cards: number, problems: number,
 *   pictures: Picture[]}} OwnSet
 */
import { asRefusal } from "../core/api.js";
import { _, ngettext } from "../core/i18n.js";
import * as session from "../core/session.js";
import { dropDrafts } from "../decks/drafts.js";
import { confirm } from "../ui/confirm.js";

/** @returns {Promise<OwnSet[]>} */
export const ownSets = async () => (await session.ask("drafts/")).results;

/** @param {number} plays */
export const playsInWords = (plays) => ngettext("Played %(count)s time", "Played %(count)s times", plays);

export const takenDownNotice = () =>
  _("A moderator has taken this set down, so nobody can play it. You can still export or delete it.");

/**
 * Asks first.
 * @param {OwnSet} set
 * @returns {Promise<boolean>} Whether it is gone.
 */
export async function deleteSet({ id, name }) {
  const sure = await confirm({
    title: _("Delete “%(name)s”?", { name }),
    text: _("Its link stops working, and your decks for it are deleted too. Matches that were played with it can still be replayed."),
    yes: _("Delete the set"),
    no: _("Keep the set"),
  });
  if (!sure) return false;
  try {
    await session.ask(`sets/${id}/`, { method: "DELETE" });
  } catch (error) {
    if (asRefusal(error).status !== 404) throw error; // Another tab was first.
  }
  dropDrafts(id);
  return true;
}
