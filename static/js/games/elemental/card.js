/**
 * How a card looks and what it is called.
 *
 * @typedef {{element?: string, level?: number, face_up?: boolean, resting?: boolean,
 *   warded?: boolean, entangled?: boolean, bonus?: number}} Card
 * @typedef {{name: string, title: string, text: string, cost: number,
 *   uses_left: number | null, why_not?: string}} Skill
 * @typedef {{hand: string[] | null, hand_count: number, deck_count: number, graveyard: string[],
 *   essences: string[], turns_without_attack: number, field: (Card | null)[],
 *   hero?: string | null, hero_title?: string, energy?: number, skills?: Skill[] | null,
 *   used_this_turn?: string[]}} Side
 */
import { _ } from "../../core/i18n.js";
import { el, icon } from "../../ui/dom.js";

/** @type {Record<string, string>} */
const ELEMENT_NAMES = {
  fire: _("Fire"),
  plant: _("Plant"),
  water: _("Water"),
  light: _("Light"),
  shadow: _("Shadow"),
  spirit: _("Spirit"),
};
export const ELEMENTS = Object.keys(ELEMENT_NAMES);

/** @type {{key: keyof Card, look: string, icon: string, words: string}[]} */
const EFFECTS = [
  {
    key: "warded",
    look: "warded",
    icon: "shield",
    words: _("warded: survives the next fight it loses"),
  },
  {
    key: "entangled",
    look: "entangled",
    icon: "vine",
    words: _("entangled: cannot attack for a turn"),
  },
  {
    key: "bonus",
    look: "boosted",
    icon: "boost",
    words: _("boosted: fights at a higher level this turn"),
  },
];

/** What skills have left on a card. @param {Card} card */
export const effectsOn = (card) => EFFECTS.filter(({ key }) => card[key]);

/** @param {Card} card */
export function cardName({ element, level = 1, bonus }) {
  if (!element) return _("face-down card");
  const name = ELEMENT_NAMES[element];
  if (level === 1 && !bonus) return name;
  return _("level %(level)s %(element)s", { level: levelOf({ level, bonus }), element: name });
}

/** @param {Card} card */
const levelOf = ({ level = 1, bonus }) => (bonus ? `${level}+${bonus}` : `${level}`);

/** An entangled card counts as resting, but only its vines are shown. @param {Card} card */
const rests = ({ resting, entangled }) => Boolean(resting && !entangled);

/** @param {Card} card */
export function describeCard(card) {
  const notes = [
    card.element && card.face_up === false && _("face down"),
    rests(card) && _("resting"),
  ];
  const effects = effectsOn(card).map(({ words }) => words);
  return [cardName(card), ...notes.filter(Boolean), ...effects].join(", ");
}

/**
 * @param {Card} card
 * @param {{fallen?: boolean}} [state]
 */
export function drawCard(card, { fallen } = {}) {
  const { element, level = 1 } = card;
  const effects = effectsOn(card);
  const veiled = Boolean(element) && card.face_up === false;
  const badges = el(
    "span",
    { class: "card-badges" },
    veiled && icon("hidden"),
    rests(card) && icon("hourglass"),
    ...effects.map((effect) => icon(effect.icon, "effect")),
  );
  const face = element
    ? el(
        "span",
        { class: "card", "data-element": element, "data-level": level },
        el("span", { class: "card-level" }, levelOf(card)),
        icon(element, "card-sign"),
        el("span", { class: "card-name" }, ELEMENT_NAMES[element]),
        badges,
      )
    : el("span", { class: "card back" }, badges);
  face.classList.add(...effects.map(({ look }) => look));
  face.classList.toggle("face-down", veiled);
  face.classList.toggle("resting", rests(card));
  face.classList.toggle("fallen", Boolean(fallen));
  return face;
}

/**
 * @param {string} element
 * @param {boolean} [filled]
 */
export const drawEssence = (element, filled = true) =>
  el(
    "span",
    { class: filled ? "essence filled" : "essence", "data-element": element },
    icon(element),
  );

/**
 * Whether destroying a card fills an essence. The first rules version names no rule, and is classic.
 * @param {{essences_rule?: string}} view
 */
export const hasSpoils = (view) => view.essences_rule === "spoils";
