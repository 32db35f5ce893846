/**
 * A move in the making: what was pressed first, what is aimed at, and what was sent.
 *
 * @import {Scene} from "../catalog.js"
 * @import {Side} from "./card.js"
 * @import {Choice, Spot} from "./choices.js"
 * @typedef {{text: string, tone: "" | "info" | "duty" | "refused"}} Remark
 */
import { _ } from "../../core/i18n.js";
import { shortened } from "../../ui/words.js";
import { hintedChoice } from "../campaign/lesson.js";
import { describeSkill, whyNotSkill } from "../heroes/advice.js";
import { advice, whyNot } from "./advice.js";
import { describeCard, effectsOn, hasSpoils } from "./card.js";
import { choicesIn, completed, mustAttack, same } from "./choices.js";
import { forecastOf } from "./forecast.js";

export class Selection {
  /** @type {Choice[]} */
  choices = [];
  /** @type {Spot | null} */
  chosen = null;
  /** @type {Spot | null} Under the pointer, or with the focus. */
  aimed = null;
  /** @type {Choice | null} Until the server answers. */
  sent = null;
  /** @type {Remark | null} Shown in place of the advice. */
  remark = null;
  #seat;

  /**
   * One selection lasts for one ply.
   * @param {Scene} scene
   * @param {number | null} seat The viewer's, if they play.
   */
  constructor(scene, seat) {
    this.scene = scene;
    this.#seat = seat;
  }

  /** @param {Scene} scene The same ply, drawn again. */
  update(scene) {
    this.scene = scene;
    if (!scene.sending) this.sent = null;
    this.choices = scene.sending ? [] : choicesIn(scene.prompt, this.#seat ?? 0, this.#side());
  }

  /** Those that the next press can complete. */
  get open() {
    return this.choices.filter(({ from }) => same(from, this.chosen));
  }

  /** @param {Spot} spot */
  canStart(spot) {
    return this.choices.some(({ from }) => same(from, spot));
  }

  /** @param {Spot | null} spot */
  choose(spot) {
    this.chosen = spot;
    this.remark = null;
  }

  /**
   * @param {Spot} spot
   * @returns {Choice | undefined} The move, if this press completed one.
   */
  press(spot) {
    if (this.scene.sending) return undefined;
    const choice = completed(this.choices, this.chosen, spot);
    const missed = this.chosen?.zone === "skill" && ["near", "far"].includes(spot.zone);
    if (choice) {
      this.choose(null);
      this.sent = choice;
    } else if (same(spot, this.chosen)) this.choose(null);
    else if (this.canStart(spot) && !missed) this.choose(spot);
    else {
      if (spot.zone === "skill") this.chosen = null;
      this.remark = this.#objection(spot);
    }
    return choice;
  }

  /** @returns {Remark} What the guide says now. */
  guidance() {
    const { sending, prompt, turn, names, view } = this.scene;
    if (sending) return { text: _("Sending your move…"), tone: "" };
    const aim = completed(this.open, this.chosen, this.aimed);
    const forecast = aim && forecastOf(view, aim.action);
    if (forecast) return { text: forecast.text, tone: "info" };
    if (this.remark) return this.remark;
    if (!this.chosen && hintedChoice(this.choices, view.level)) {
      return { text: _("Follow the arrow. You can tap or drag."), tone: "" };
    }
    if (prompt.length) {
      return {
        text: advice(this.choices, this.chosen, this.#side(), hasSpoils(view)),
        tone: mustAttack(prompt) ? "duty" : "",
      };
    }
    const text =
      turn === null ? "" : _("Waiting for %(name)s to move.", { name: shortened(names[turn]) });
    return { text, tone: "" };
  }

  /** @returns {Side} */
  #side(far = false) {
    const near = this.#seat ?? 0;
    return this.scene.view.players[far ? 1 - near : near];
  }

  /**
   * @param {Spot} spot
   * @returns {Remark | null}
   */
  #objection(spot) {
    const side = this.#side(spot.zone === "far");
    const onTurn = this.scene.prompt.length > 0;
    const skill = spot.zone === "skill" && side.skills?.[spot.index];
    if (skill) {
      const reason = onTurn ? ` ${whyNotSkill(side, skill)}` : "";
      return { text: describeSkill(skill) + reason, tone: "info" };
    }
    const card = ["near", "far"].includes(spot.zone) && side.field[spot.index];
    if (card && effectsOn(card).length && !this.chosen && (!onTurn || spot.zone === "far")) {
      return { text: describeCard(card), tone: "info" };
    }
    if (onTurn)
      return { text: whyNot(this.choices, this.chosen, spot, this.#side()), tone: "refused" };
    if (this.#seat === null || this.scene.turn === null) return null;
    return { text: _("It is your opponent’s turn. Wait for their move."), tone: "refused" };
  }
}
