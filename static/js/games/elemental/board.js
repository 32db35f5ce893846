/**
 * The board of Elemental Battlecards, Heroes and the campaign. It shows heroes and a level's
 * lesson whenever the view has them.
 *
 * @import {BoardOptions, Scene} from "../catalog.js"
 * @import {Side} from "./card.js"
 * @import {Spot} from "./choices.js"
 * @import {Places} from "./motion.js"
 */
import { _ } from "../../core/i18n.js";
import { el, fill } from "../../ui/dom.js";
import { toast } from "../../ui/notices.js";
import { drawLesson, hintedChoice } from "../campaign/lesson.js";
import { describeSkill } from "../heroes/advice.js";
import { HeroPanel } from "../heroes/panel.js";
import { allowDragging } from "../drag.js";
import { allowArrowKeys } from "../keys.js";
import { hasSpoils } from "./card.js";
import { completed, same } from "./choices.js";
import { Layout } from "./layout.js";
import { animate, celebrate, fly, reveal } from "./motion.js";
import { drawOffers } from "./offers.js";
import { Selection } from "./selection.js";
import { SideStats, smallHand } from "./side.js";
import { Stage, latestEntries } from "./stage.js";

export { tell } from "./story.js";

/** @param {BoardOptions} options */
export const createBoard = (options) => new ElementalBoard(options);

class ElementalBoard {
  /** @type {Selection | null} */
  #selection = null;
  #layout = new Layout();
  #replay;
  #seat;
  #seats;
  #send;
  #sides;
  #stage;

  /** @param {BoardOptions} options */
  constructor({ seat, plates, send, replay = false }) {
    const { element, part } = this.#layout;
    this.element = element;
    this.dock = part("dock");
    this.banner = part("banner");
    this.chatSlot = part("talk");
    this.moves = part("log");
    this.#replay = replay;
    this.#seat = replay ? null : seat;
    this.#seats = { near: seat ?? 0, far: 1 - (seat ?? 0), playing: this.#seat !== null };
    this.#send = send;
    this.#stage = new Stage(part, this.#seat, replay);
    this.#sides = /** @type {const} */ (["far", "near"]).map((zone) => {
      const owner = this.#seats[zone];
      const stats = new SideStats((text) => this.#inform(text));
      const hero = new HeroPanel((text) => this.#inform(text));
      const hand = replay && el("div", { class: "small-hand" });
      fill(part(`${zone}-side`), plates[owner], hand, stats.element, hero.element);
      return { zone, owner, stats, hero, hand };
    });
    if (replay) for (const button of this.#layout.spots.keys()) button.tabIndex = -1;
    else this.#listen();
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { part } = this.#layout;
    const { players, level } = scene.view;
    const before = this.#selection?.scene;
    const sent = this.#selection?.sent;
    if (!this.#selection || scene.ply !== before?.ply)
      this.#selection = new Selection(scene, this.#seat);
    this.#selection.update(scene);

    const withHeroes = players.some((/** @type {Side} */ { hero }) => hero);
    this.element.dataset.ply = `${scene.ply}`;
    this.element.classList.toggle("my-turn", scene.prompt.length > 0);
    this.element.classList.toggle("sending", Boolean(scene.sending));
    this.element.classList.toggle("with-heroes", withHeroes);
    this.element.classList.toggle("with-lesson", Boolean(level));
    if (level) drawLesson(part, level, scene.prompt.length > 0);
    this.#drawSides(scene);
    this.#stage.draw(scene);
    this.#drawOffers();

    if (before && scene.ply === before.ply + 1) {
      const change = {
        before: before.view.players,
        after: players,
        laid: sent?.from.zone === "hand",
      };
      animate(latestEntries(scene).at(-1)?.events ?? [], change, this.#places);
    }
    if (before?.winners && !this.#replay) reveal(before.view.players, players, this.#places);
    if (before && !before.winners)
      for (const seat of scene.winners ?? []) celebrate(seat, this.#places);
  }

  /** @param {string} text */
  explain(text) {
    if (!this.#selection) return;
    this.#selection.chosen = null;
    this.#selection.remark = { text, tone: "refused" };
    this.#drawOffers();
  }

  /** @returns {Places} */
  get #places() {
    /** @param {number} seat */
    const zone = (seat) => (seat === this.#seats.near ? "near" : "far");
    return {
      board: this.element,
      face: (seat, index) => this.#layout.slots[zone(seat)][index].face,
      side: (seat) => this.#layout.part(`${zone(seat)}-side`),
    };
  }

  /** @param {Scene} scene */
  #drawSides({ view, turn, names, winners }) {
    const { part, spots } = this.#layout;
    for (const { zone, owner, stats, hero, hand } of this.#sides) {
      const side = view.players[owner];
      const own = owner === this.#seat;
      stats.draw(side, hasSpoils(view));
      hero.draw(side, !own);
      if (own) hero.buttons.forEach((button, index) => spots.set(button, { zone: "skill", index }));
      if (hand) fill(hand, smallHand(side));
      part(`${zone}-side`).classList.toggle("on-turn", turn === owner);
      part(`${zone}-field`).classList.toggle("won", Boolean(winners?.includes(owner)));
      part(`${zone}-field`).ariaLabel = own
        ? _("Your field")
        : _("%(name)s’s field", { name: names[owner] });
    }
  }

  #drawOffers() {
    if (!this.#selection) return;
    const focused = document.activeElement;
    drawOffers(this.#layout, this.#selection, this.#seats);
    // A button that has done its work is gone, and must not take the keyboard's place with it.
    if (this.#layout.spotAt(focused) && focused instanceof HTMLElement && focused.hidden) {
      this.#layout.slots.near[0].button.focus({ preventScroll: true });
    }
  }

  /**
   * Says what something means: a phone has no tooltips.
   * @param {string} text
   */
  #inform(text) {
    // The guide is not on show in a replay, or after the end.
    if (!this.#selection || this.#replay || this.dock.childElementCount)
      return toast(text, "plain");
    this.#selection.remark = { text, tone: "info" };
    this.#drawOffers();
  }

  #listen() {
    const { element, spotAt } = this.#layout;
    element.addEventListener("click", ({ target, detail }) => {
      const spot = spotAt(target);
      if (spot) this.#press(spot, { byKey: detail === 0 });
    });
    for (const name of ["pointerover", "focusin"]) {
      element.addEventListener(name, ({ target }) => this.#aim(spotAt(target)));
    }
    element.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || !this.#selection?.chosen) return;
      this.#layout.buttonAt(this.#selection.chosen)?.focus();
      this.#choose(null);
    });
    allowArrowKeys(element, this.#layout);
    allowDragging(element, {
      spotAt,
      lift: (spot) => this.#selection?.canStart(spot) && this.#choose(spot),
      aim: (spot) => this.#aim(spot),
      drop: (spot) => this.#drop(spot),
    });
  }

  /** @param {Spot | null} spot */
  #choose(spot) {
    this.#selection?.choose(spot);
    this.#drawOffers();
  }

  /** @param {Spot | null} spot */
  #aim(spot) {
    const selection = this.#selection;
    if (!selection || spot === selection.aimed) return;
    selection.aimed = spot;
    if (selection.chosen) this.#drawOffers();
  }

  /** @param {Spot | null} spot */
  #drop(spot) {
    const selection = this.#selection;
    if (!selection?.chosen || same(spot, selection.chosen)) return;
    if (spot && completed(selection.open, selection.chosen, spot))
      this.#press(spot, { dropped: true });
    else this.#choose(null);
  }

  /**
   * @param {Spot} spot
   * @param {{byKey?: boolean, dropped?: boolean}} how
   */
  #press(spot, { byKey, dropped }) {
    const selection = this.#selection;
    if (!selection) return;
    const skill =
      spot.zone === "skill" && selection.scene.view.players[this.#seats.near].skills[spot.index];
    if (skill && selection.scene.turn === null) return this.#inform(describeSkill(skill));
    const choice = selection.press(spot);
    if (choice) this.#send(choice.action);
    this.#drawOffers();
    if (choice?.from.zone === "hand" && !dropped) {
      const { hand, near } = this.#layout.slots;
      fly(near[choice.to.index].face, hand[choice.from.index].button);
    }
    if (byKey && same(spot, selection.chosen)) {
      const { open, scene } = selection;
      this.#layout.buttonAt((hintedChoice(open, scene.view.level) ?? open[0]).to)?.focus();
    }
  }
}
