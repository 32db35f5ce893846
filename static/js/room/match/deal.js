/**
 * The proof that a match's shuffle was fixed beforehand: its commitment and, at the end, its seed.
 *
 * @import {Snapshot} from "../../core/types.js"
 */
import { request } from "../../core/api.js";
import { _ } from "../../core/i18n.js";
import { byId, setText } from "../../ui/dom.js";

/** @param {Snapshot} match */
export async function showDeal({ match, commitment, result }) {
  // Frames do not carry the seed, and few people ask for it.
  const seed = result && (await request(`matches/${match}/`)).seed;
  setText(byId("deal-commitment"), commitment);
  setText(byId("deal-seed"), seed ?? _("Secret until the match is over."));
  byId("deal", HTMLDialogElement).showModal();
}
