/** @import {Challenge, Offer} from "../core/types.js" */
import { el } from "../ui/dom.js";
import { summary } from "./words.js";

let made = 0;

/**
 * A challenge or an offer in a list.
 * @param {string} title
 * @param {Challenge | Offer} proposal
 * @param {HTMLElement[]} buttons
 */
export function proposalRow(title, proposal, buttons) {
  const id = `proposal-${++made}`;
  for (const button of buttons) button.setAttribute("aria-describedby", id);
  const words = el("div", { id }, el("strong", {}, title), el("p", { class: "muted fine" }, summary(proposal)));
  return el("li", { class: "proposal" }, words, el("div", { class: "row" }, ...buttons));
}
