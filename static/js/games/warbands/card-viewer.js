/** A card at full size, with its keywords explained. */
import { _ } from "../../core/i18n.js";
import { el, icon } from "../../ui/dom.js";
import { describeCard, drawCard, marksOf } from "./card.js";
import { MARKS } from "./keywords.js";
import { drawMark } from "./picture.js";

/**
 * @typedef {import("./sets.js").CardSet} CardSet
 * @typedef {import("./sets.js").Card} Card
 * @typedef {import("./sets.js").Now} Now
 */

/**
 * @param {string} mark A keyword, `frozen` or `silenced`.
 * @param {string} [note]
 */
export function explainMark(mark, note) {
  const { name, text } = MARKS[mark];
  const aside = note && el("i", {}, ` (${note})`);
  return el("li", {}, drawMark(mark), el("span", {}, el("b", {}, name), aside, `: ${text}`));
}

/**
 * @param {CardSet} set
 * @param {Card} card
 * @param {Now | null} [now]
 */
export function cardWithKeywords(set, card, now) {
  const present = marksOf(card, now);
  const explained = Object.keys(MARKS)
    .filter((mark) => present.includes(mark) || card.mentions.includes(mark))
    .map((mark) => {
      const isLost = card.keywords.includes(mark) && !present.includes(mark);
      return explainMark(mark, isLost ? _("it no longer has this") : undefined);
    });
  const { attack, life } = card;
  const isChanged = now && (now.attack !== attack || now.life !== life);
  return el(
    "div",
    { class: "wb-reading" },
    el(
      "div",
      { class: "wb-reading-card", role: "img", "aria-label": describeCard(set, card, now) },
      drawCard(set, card, { size: "full", now }),
    ),
    isChanged && el("p", {}, _("As printed: %(numbers)s", { numbers: `${attack}/${life}` })),
    explained.length > 0 && el("ul", { class: "wb-keywords" }, ...explained),
  );
}

/**
 * Opens a dialog, in place of any other card's. A press anywhere closes it.
 * @param {CardSet} set
 * @param {Card} card
 * @param {Now | null} [now]
 */
export function showCard(set, card, now) {
  closeCard();
  const dialog = el(
    "dialog",
    { class: "panel wb-viewer", "aria-label": set.title(card.name) },
    el("button", { class: "button small quiet close", "aria-label": _("Close") }, icon("cross")),
    cardWithKeywords(set, card, now),
  );
  // The end of the long press that opened it is no press on it. A key's click has no detail.
  let isPressed = false;
  dialog.addEventListener("pointerdown", () => (isPressed = true));
  dialog.addEventListener("click", ({ detail }) => (isPressed || !detail) && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeCard() {
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.classList.contains("wb-viewer")) dialog.close();
  }
}
