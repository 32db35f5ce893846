/** Draws a Warbands card at one of three sizes, and puts it into words. */
import { _ } from "../../core/i18n.js";
import { el } from "../../ui/dom.js";
import { heroPortrait } from "../heroes/portrait.js";
import { fitToWidth } from "./card-fit.js";
import { KEYWORDS, MARKS } from "./keywords.js";
import { drawMark, drawPicture } from "./picture.js";

/**
 * @typedef {import("./sets.js").CardSet} CardSet
 * @typedef {import("./sets.js").Card} Card
 * @typedef {import("./sets.js").Now} Now
 */

export const TYPES = {
  creature: _("Creature"),
  spell: _("Spell"),
  token: _("Token"),
  skill: _("Skill"),
};

/** Past this many characters, the picture gives up room to the text. */
const LONG_TEXT = 150;
const KEYWORD_NAMES = Object.values(KEYWORDS).map(({ name }) => name);
/** A keyword, or a sentence's opening up to a colon, which is a trigger. */
const STRESSED = new RegExp(`([^.:\\s][^.:]*:|\\b(?:${KEYWORD_NAMES.join("|")})\\b)`);

/**
 * It is as wide as its parent. Whoever makes it a control names that with `describeCard`.
 * @param {CardSet} set
 * @param {Card} card
 * @param {{size: "full" | "hand" | "field", now?: Now | null}} options
 */
export function drawCard(set, card, { size, now }) {
  const marks = marksOf(card, now);
  const isFull = size === "full";
  const isOnField = size === "field";
  const face = el(
    "span",
    { class: "wb-face" },
    el("span", { class: "wb-window", "data-element": "water" }, drawPicture(card.art)),
    !isOnField && fitted("wb-name", set.title(card.name)),
    isFull && fitted("wb-kind", kindOf(set, card)),
    isFull && fitted("wb-text", ...stressed(card.text)),
  );
  const element = el(
    "span",
    { class: "wb-card", "data-size": size, "data-type": card.type, "data-marks": marks.join(" ") },
    face,
    !isOnField && el("b", { class: "wb-cost", "data-element": "water" }, `${card.cost}`),
    isOnField && drawMarks(!now?.silenced && hasAbilities(card) ? [...marks, "ability"] : marks),
    card.attack !== null && drawNumber("attack", card.attack, now?.attack),
    card.life !== null && drawNumber("life", card.life, now?.life, now?.full_life),
  );
  element.classList.toggle("wordy", card.text.length > LONG_TEXT);
  fitToWidth(element);
  return element;
}

/**
 * @param {CardSet} set
 * @param {Card} card
 * @param {Now | null} [now]
 */
export function describeCard(set, card, now) {
  const name = set.title(card.name);
  const { attack, life } = now ?? card;
  const fullLife = now?.full_life ?? 0;
  const facts = [name, kindOf(set, card, ", ")];
  if (!now) facts.push(_("costs %(cost)s", { cost: card.cost }));
  if (attack !== null && life !== null) {
    facts.push(
      _("%(attack)s attack", { attack }),
      life < fullLife
        ? _("%(life)s of %(full)s life", { life, full: fullLife })
        : _("%(life)s life", { life }),
    );
  }
  if (!now) return `${facts.join(", ")}. ${card.text}`.trim();
  // The printed keywords may be gone, so the present ones stand in their place.
  facts.push(...marksOf(card, now).map((mark) => MARKS[mark].name));
  return `${facts.join(", ")}. ${now.silenced ? "" : abilitiesOf(card)}`.trim();
}

/**
 * As wide as --portrait-size. Heroes who have no picture of their own are told apart by colour.
 * @param {CardSet} set
 * @param {string} name
 */
export function drawHero(set, name) {
  const portrait = heroPortrait(name.toLowerCase());
  portrait.classList.add("tinted");
  portrait.style.setProperty("--hue", `${230 + (360 * set.heroes.indexOf(name)) / set.heroes.length}`);
  return portrait;
}

/**
 * The keywords that a creature has, and whether it is frozen or silenced.
 * @param {Card} card
 * @param {Now | null} [now]
 */
export const marksOf = (card, now) => [
  ...(now ?? card).keywords,
  ...(now?.frozen ? ["frozen"] : []),
  ...(now?.silenced ? ["silenced"] : []),
];

/** @param {Card} card Its keywords, if it has any, are its text's first sentence. */
const abilitiesOf = ({ text, keywords }) =>
  keywords.length ? text.replace(/^[^.]*\.?\s*/, "") : text;

/** @param {Card} card */
const hasAbilities = (card) => abilitiesOf(card) !== "";

/**
 * @param {CardSet} set
 * @param {Card} card
 */
const kindOf = (set, card, separator = " · ") =>
  [TYPES[card.type], ...card.tags.map(set.title)].join(separator);

/** @param {string} text */
const stressed = (text) =>
  text.split(STRESSED).map((piece, index) => (index % 2 ? el("b", {}, piece) : piece));

/**
 * @param {string} className
 * @param {(Node | string)[]} content
 */
const fitted = (className, ...content) =>
  el("span", { class: `${className} wb-fitted` }, el("span", { dir: "auto" }, ...content));

/** @param {string[]} marks */
function drawMarks(marks) {
  const className = marks.length > 6 ? "wb-marks crowded" : "wb-marks";
  return el("span", { class: className }, ...marks.map(drawMark));
}

/**
 * @param {"attack" | "life"} name
 * @param {number} printed
 * @param {number} [value]
 * @param {number} [full] A wounded creature shows as lowered, even above its printed life.
 */
function drawNumber(name, printed, value = printed, full = value) {
  const number = el("b", { class: `wb-${name}` }, `${value}`);
  if (value < printed || value < full) number.dataset.change = "down";
  else if (value > printed) Object.assign(number.dataset, { change: "up", element: "plant" });
  return number;
}
