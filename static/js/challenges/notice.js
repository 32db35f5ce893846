/**
 * Tells of one challenge at a time, on any page. It never takes the focus.
 *
 * @import {Challenge} from "../core/types.js"
 */
import { _, ngettext } from "../core/i18n.js";
import { byId, el, fill, icon, setText } from "../ui/dom.js";
import { answers } from "./buttons.js";
import { dismiss, noticeKey } from "./dismissed.js";
import { headline, summary } from "./words.js";

const title = el("strong");
const terms = el("span", { class: "muted" });
const more = el("span", { class: "muted more" });
const buttons = el("div", { class: "row answers", "data-once": "" });
const close = el("button", { class: "button small quiet", type: "button", "aria-label": _("Hide this notice") }, icon("cross"));
const card = el("div", { class: "panel", hidden: "" }, el("p", {}, title, terms, more), buttons, close);
// Apart from the card, since screen readers only watch live regions that are already shown.
const spoken = el("p", { class: "visually-hidden", role: "status" });
byId("own-match").after(el("aside", { id: "challenge-notice", class: "challenge-notice", "aria-label": _("Challenges") }, card, spoken));

/** @type {Challenge | undefined} */
let shown;
close.addEventListener("click", () => shown && dismiss(shown));

/** @param {Challenge[]} challenges */
export function drawNotice(challenges) {
  const before = shown && noticeKey(shown);
  // Somebody may be waiting in a room. Nothing else takes the place of what is being read.
  const staying = challenges.find((each) => noticeKey(each) === before);
  shown = (staying?.code ? staying : challenges.find(({ code }) => code)) ?? staying ?? challenges[0];
  card.hidden = !shown;
  if (!shown) return setText(spoken, "");
  setText(title, headline(shown));
  setText(terms, summary(shown));
  const others = challenges.length - 1;
  setText(more, others ? ngettext("And %(count)s more", "And %(count)s more", others) : "");
  setText(spoken, `${headline(shown)}: ${summary(shown)}`);
  if (noticeKey(shown) !== before) fill(buttons, ...answers(shown));
}
