/**
 * The home page's way into the campaign. The page itself offers level 1 to a visitor.
 *
 * @import {Level} from "../core/types.js"
 */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { byId, setText } from "../ui/dom.js";

/** @param {Level[]} levels */
export function drawCampaignOffer(levels) {
  const won = levels.filter((level) => level.won).length;
  const next = levels.find((level) => level.open && !level.won);
  const button = byId("play-level", HTMLButtonElement);
  byId("campaign-offer").classList.toggle("begun", won > 0);
  byId("campaign-offer").classList.add("loaded");
  byId("campaign-offer").hidden = !levels.length; // The site's owner has switched it off.
  button.hidden = !next;
  const progress = _("%(won)s of %(total)s levels won", { won, total: levels.length });
  const invitation = session.currentUser() ? _("Learn by playing") : _("New here? Learn by playing");
  setText(byId("campaign-title"), won ? _("Campaign") : invitation);
  setText(byId("campaign-text"), won ? progress : _("Short levels against the computer, with no clock."));
  if (!next) return;
  button.value = `${next.number}`;
  setText(button, _("Play level %(number)s", { number: next.number }));
}
