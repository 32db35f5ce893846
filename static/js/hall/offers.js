/**
 * The hall's open offers of slow matches.
 *
 * @import {Offer} from "../core/types.js"
 */
import { proposalRow } from "../challenges/row.js";
import { isSent, lacksAccountFor, offerHeadline } from "../challenges/words.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { goTo } from "../room/leaving.js";
import { byId, el } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { KeyedRows } from "../ui/keyed-rows.js";

const rows = new KeyedRows(byId("offers"));

/**
 * Whoever cannot take it here is led to its page, which says why.
 * @param {Offer} offer
 */
function wayIn(offer) {
  const link = { class: "button small", href: `/r/${offer.code}` };
  if (isSent(offer)) return el("a", link, _("Get the link"));
  if (lacksAccountFor(offer)) return el("a", link, _("Accept"));
  const button = el("button", { class: "button small", type: "button" }, _("Accept"));
  onPress(button, async () => {
    const { acceptOffer } = await import("../challenges/accepting.js").catch(() => goTo(link.href));
    return acceptOffer(offer);
  });
  return button;
}

/** @param {Offer[]} offers */
export function drawOffers(offers) {
  byId("no-offers").hidden = offers.length > 0;
  rows.draw(
    offers.map((offer) => ({
      key: JSON.stringify([offer.id, offer.from, session.currentUser()]),
      make: () => proposalRow(offerHeadline(offer), offer, [wayIn(offer)]),
    })),
  );
}
