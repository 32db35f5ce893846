/**
 * What the player has picked up and aims at, within one ply. All that it allows comes from the prompt.
 *
 * @import {Action} from "../../core/types.js"
 * @import {Scene} from "../catalog.js"
 *
 * @typedef {{id: number, life: number, attack: number | null, gone: boolean, shield_lost: boolean}} Change
 * @typedef {{changes: Change[], certain: boolean}} Forecast
 */
import { TABLE, sourceOf, spotOf, targetOf } from "./view.js";

export class Selection {
  /** @type {string | null} */
  chosen = null;
  /** @type {string | null} */
  aimed = null;
  /** @type {Set<string>} The cards that the mulligan is to replace. */
  marked = new Set();
  /** Why the last press did nothing. */
  refusal = "";
  /** The board still shows an earlier turn, so nothing on it is on offer. */
  isBehind = false;
  isDragged = false;
  /** @type {Map<string, Forecast>} */
  #forecasts = new Map();
  /** @type {Set<string | null>} */
  #askedAbout = new Set();
  #asking = Promise.resolve();

  /**
   * @param {Scene} scene
   * @param {number} seat
   */
  constructor(scene, seat) {
    this.scene = scene;
    this.seat = seat;
  }

  get prompt() {
    return this.scene.sending || this.isBehind ? [] : this.scene.prompt;
  }

  get isMulligan() {
    return this.scene.prompt.some(({ type }) => type === "mulligan");
  }

  /** The actions that the chosen piece can begin. */
  get open() {
    return this.actionsFrom(this.chosen);
  }

  /** The action that is one press from being sent. */
  get ready() {
    if (!this.isMulligan) return this.actionTo(this.aimed) ?? this.actionTo(TABLE);
    const marked = `${[...this.marked].sort()}`;
    return this.prompt.find(({ cards }) => `${cards.map(spotOf).sort()}` === marked);
  }

  get ending() {
    return this.prompt.find(({ type }) => type === "end_turn");
  }

  get onlyEndingIsLeft() {
    return Boolean(this.ending) && this.prompt.length === 1;
  }

  /** @param {string | null} spot */
  actionsFrom(spot) {
    return spot ? this.prompt.filter((action) => sourceOf(action, this.seat) === spot) : [];
  }

  /** @param {string | null} spot */
  actionTo(spot) {
    return this.open.find((action) => targetOf(action) === spot);
  }

  /** @param {string | null} spot */
  choose(spot, { isDragged = false } = {}) {
    this.chosen = spot;
    this.isDragged = isDragged;
    this.aimed = null;
    this.refusal = "";
  }

  /** @param {string} spot */
  toggleMark(spot) {
    this.choose(spot);
    if (!this.marked.delete(spot)) this.marked.add(spot);
  }

  /** @param {Action | undefined} action */
  forecastOf(action) {
    return this.#forecasts.get(JSON.stringify(action));
  }

  /**
   * Learns what the chosen piece's actions would do, unless that is known.
   * @param {(actions: Action[]) => Promise<(Forecast | null)[]>} ask
   */
  foresee(ask) {
    this.#asking = this.#asking.then(async () => {
      // A busy server answers only the first few, so one that it left out is asked for alone.
      const aimed = this.#askedAbout.has(this.chosen) && this.actionTo(this.aimed);
      const wanted = aimed ? [aimed] : this.open;
      this.#askedAbout.add(this.chosen);
      const actions = wanted.filter((action) => !this.forecastOf(action));
      if (!actions.length) return;
      (await ask(actions)).forEach((forecast, index) => {
        if (forecast) this.#forecasts.set(JSON.stringify(actions[index]), forecast);
      });
    });
    return this.#asking;
  }
}
