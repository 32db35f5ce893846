/**
 * One player's half of the board: hero, counts, skills, field and hand. A piece keeps its button
 * from one drawing to the next, so that it keeps the focus and the finger too.
 *
 * @import {CardSet} from "./sets.js"
 * @import {Creature, Held, Player, Skill} from "./view.js"
 */
import { _ } from "../../core/i18n.js";
import { el, fill, icon, setText } from "../../ui/dom.js";
import { describeCard, drawCard, drawHero } from "./card.js";
import { skillSpot, spotOf } from "./view.js";

/**
 * @typedef {object} Look
 * @property {string} spot
 * @property {string} label
 * @property {unknown} state Its face is drawn again when this changes.
 * @property {() => (Node | false)[]} face
 */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * @param {HTMLElement} row
 * @param {string} kind
 * @param {Look[]} looks
 */
function drawRow(row, kind, looks) {
  const buttons = new Map([...row.querySelectorAll("button")].map((each) => [each.dataset.spot, each]));
  for (const [spot, button] of buttons) if (!looks.some((look) => look.spot === spot)) button.remove();
  looks.forEach(({ spot, label, state, face }, index) => {
    const button =
      buttons.get(spot) ??
      el(
        "button",
        { class: `wb-piece ${kind}`, type: "button", "data-spot": spot },
        el("span", { class: "wb-piece-face" }),
        el("span", { class: "wb-outcome", "aria-hidden": "true" }),
      );
    if (row.children[index] !== button) row.insertBefore(button, row.children[index] ?? null);
    button.ariaLabel = label;
    const key = JSON.stringify(state);
    if (drawn.get(button) !== key) fill(button.children[0], ...face());
    drawn.set(button, key);
  });
}

/**
 * @param {HTMLElement} count
 * @param {string | number} number
 * @param {string} label
 */
function drawCount(count, number, label) {
  setText(count.children[1], `${number}`);
  count.ariaLabel = count.title = label;
}

/** @param {string} picture */
const counter = (picture) => el("span", { class: `wb-count wb-count-${picture}`, role: "img" }, icon(picture), el("b"));

/** @param {string} picture */
const pile = (picture) => el("button", { class: "wb-count", type: "button" }, icon(picture), el("b"));

export class Side {
  #hero = el("div", { class: "wb-portrait" });
  #skills = el("div", { class: "wb-skills" });
  #energy = counter("energy");
  #held = counter("hand");
  graveyard = pile("grave");

  /**
   * @param {number} seat
   * @param {(name: string) => HTMLElement} part
   * @param {HTMLElement} plate
   * @param {boolean} opensDeck Its list of cards may be read, as in a replay.
   */
  constructor(seat, part, plate, opensDeck) {
    this.seat = seat;
    this.deck = opensDeck ? pile("deck") : counter("deck");
    this.element = part("side");
    this.field = part("field");
    this.hand = part("hand");
    const counts = el("div", { class: "wb-counts" }, this.#energy, this.#held, this.deck, this.graveyard);
    fill(this.element, this.#hero, plate, counts, this.#skills);
  }

  /**
   * @param {CardSet} set
   * @param {Player} player
   * @param {"hand" | "full"} handSize
   */
  draw(set, player, handSize) {
    const { energy, energy_limit: limit, hand_count: held, deck_count: left, graveyard } = player;
    drawCount(this.#energy, `${energy}/${limit}`, _("Energy: %(energy)s of %(limit)s", { energy, limit }));
    drawCount(this.#held, held, _("Cards in hand: %(count)s", { count: held }));
    drawCount(this.deck, left, _("Cards in the deck: %(count)s", { count: left }));
    drawCount(this.graveyard, graveyard.length, _("Cards in the graveyard: %(count)s", { count: graveyard.length }));
    drawRow(this.#hero, "wb-leader", [this.#heroLook(set, player)]);
    drawRow(this.#skills, "wb-skill", player.skills.map((skill) => this.#skillLook(set, skill)));
    drawRow(this.field, "wb-creature", player.field.map((each) => cardLook(set, each, "field", each)));
    drawRow(this.hand, "wb-held", (player.hand ?? []).map((each) => cardLook(set, each, handSize)));
  }

  /**
   * @param {CardSet} set
   * @param {Player} player
   * @returns {Look}
   */
  #heroLook(set, { hero, life: left, full_life: full }) {
    const life = Math.max(0, left);
    return {
      spot: spotOf(this.seat),
      label: _("%(hero)s, %(life)s of %(full)s life", { hero: set.title(hero), life, full }),
      state: life,
      face: () => [drawHero(set, hero), el("b", { class: "wb-leader-life" }, `${life}`)],
    };
  }

  /**
   * @param {CardSet} set
   * @param {Skill} skill
   * @returns {Look}
   */
  #skillLook(set, { name, used }) {
    const card = set.card(name);
    const description = describeCard(set, card);
    return {
      spot: skillSpot(this.seat, name),
      label: used ? `${description} ${_("Used this turn.")}` : description,
      state: used,
      face: () => [el("b", {}, used ? icon("check") : `${card.cost}`), el("span", {}, set.title(name))],
    };
  }
}

/**
 * @param {CardSet} set
 * @param {Held} item
 * @param {"hand" | "field" | "full"} size
 * @param {Creature} [now]
 * @returns {Look}
 */
function cardLook(set, item, size, now) {
  const card = set.card(item);
  const face = () => [drawCard(set, card, { size, now })];
  return { spot: spotOf(item.id), label: describeCard(set, card, now), state: [size, item], face };
}
