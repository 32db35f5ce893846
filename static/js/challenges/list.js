/**
 * The player's challenges and offers, on any page that has a `<section id="challenges">`.
 *
 * @import {Challenge, Offer} from "../core/types.js"
 */
import { _ } from "../core/i18n.js";
import { el, fill } from "../ui/dom.js";
import { KeyedRows } from "../ui/keyed-rows.js";
import { cancel } from "./accepting.js";
import { answers, button } from "./buttons.js";
import { dismiss, noticeKey } from "./dismissed.js";
import { proposalRow } from "./row.js";
import { headline, isSent, offerHeadline } from "./words.js";

const ROW_PX = 50;

const section = document.getElementById("challenges");
const list = el("ul", { class: "rows", "data-once": "" });
const rows = new KeyedRows(list);
if (section) {
  section.classList.add("panel", "stack");
  section.setAttribute("aria-labelledby", "challenges-title");
  fill(section, el("h2", { id: "challenges-title" }, _("Challenges")), list);
}

/**
 * First comes a room that waits, then what wants an answer.
 * @param {Challenge} challenge
 */
const rank = (challenge) => (challenge.code ? 0 : isSent(challenge) ? 2 : 1);

/** @param {Challenge} challenge */
function challengeRow(challenge) {
  const buttons = challenge.status === "declined" ? [button(_("Dismiss"), () => dismiss(challenge))] : answers(challenge);
  return proposalRow(headline(challenge), challenge, buttons);
}

/** @param {Offer} offer */
const offerRow = (offer) =>
  proposalRow(offerHeadline(offer), offer, [
    el("a", { class: "button small", href: `/r/${offer.code}` }, _("Get the link")),
    button(_("Withdraw"), () => cancel(offer)),
  ]);

/**
 * @param {Challenge[]} challenges
 * @param {Offer[]} offers
 */
export function drawList(challenges, offers) {
  if (!section) return;
  section.hidden = challenges.length + offers.length === 0;
  const ordered = [...challenges].sort((a, b) => rank(a) - rank(b));
  rows.draw([
    ...ordered.map((each) => ({ key: `${noticeKey(each)} ${headline(each)}`, make: () => challengeRow(each) })),
    ...offers.map((each) => ({ key: `offer ${each.id}`, make: () => offerRow(each) })),
  ]);
}

export function isListInSight() {
  const { top, bottom, height } = list.getBoundingClientRect();
  return height > 0 && top < innerHeight - ROW_PX && bottom > ROW_PX;
}

/** The home page is laid out unseen while it waits for the player's matches. */
export const isListVisible = () => getComputedStyle(list).visibility === "visible";

/** @param {() => void} listener Called when scrolling may have brought the list into sight. */
export function onListScrolled(listener) {
  new IntersectionObserver(listener, { threshold: [0, 0.25, 0.5, 1] }).observe(list);
}
