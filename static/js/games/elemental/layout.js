/**
 * The board's elements, and the spot that each stands for. The markup is
 * templates/games/elemental/board.html.
 *
 * @import {Spot, Zone} from "./choices.js"
 */
import { fill } from "../../ui/dom.js";
import { buttonsIn } from "../keys.js";
import { copyOfTemplate, partOf } from "../markup.js";
import { same } from "./choices.js";
import { Slot } from "./slot.js";

const FIELD_SLOTS = 6;
const HAND_SLOTS = 4;
/** @type {Zone[]} */
const BUTTONS = ["strike", "discard", "cast", "pass"];
const ROWS = [".cards.far", ".cards.near", ".controls", ".side.near .skills"];
const STARTS = [".chosen", ".hinted", ".hand .usable", ".usable", ".cards.near .slot"];

export class Layout {
  /** @type {Map<HTMLElement, Spot>} */
  spots = new Map();
  element = copyOfTemplate("elemental-board");

  /** @param {string} name */
  part = (name) => partOf(this.element, name);

  slots = {
    far: this.#addSlots("far", "far-field", FIELD_SLOTS),
    near: this.#addSlots("near", "near-field", FIELD_SLOTS),
    hand: this.#addSlots("hand", "hand", HAND_SLOTS),
  };

  constructor() {
    for (const zone of BUTTONS) this.spots.set(this.part(zone), { zone, index: 0 });
  }

  /** @param {EventTarget | null} target */
  spotAt = (target) => {
    const button = target instanceof Element && target.closest("button");
    return (button && this.spots.get(button)) || null;
  };

  /** @param {Spot | null | undefined} spot */
  buttonAt(spot) {
    return [...this.spots].find(([, each]) => same(each, spot))?.[0];
  }

  /** The buttons that the arrow keys move over. */
  rows() {
    return ROWS.map((row) => buttonsIn(this.element.querySelector(row)));
  }

  /** Where the first arrow key leads. */
  start() {
    const buttons = this.rows().flat();
    return STARTS.flatMap((kind) => buttons.filter((button) => button.matches(kind)))[0];
  }

  /**
   * @param {Zone} zone
   * @param {string} part
   * @param {number} length
   */
  #addSlots(zone, part, length) {
    const slots = Array.from({ length }, (_, index) => new Slot({ zone, index }));
    for (const { button, spot } of slots) this.spots.set(button, spot);
    fill(this.part(part), ...slots.map(({ button }) => button));
    return slots;
  }
}
