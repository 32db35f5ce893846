/**
 * One place for a card. Its button stays while cards come and go, so keyboard focus does too.
 *
 * @import {Card} from "./card.js"
 * @import {Spot} from "./choices.js"
 * @import {Forecast} from "./forecast.js"
 * @import {Mark} from "./marks.js"
 */
import { _ } from "../../core/i18n.js";
import { el, fill, icon } from "../../ui/dom.js";
import { describeCard, drawCard, drawEssence, effectsOn } from "./card.js";

/** @type {Record<string, {icon: string, label: string}>} */
const TARGETS = {
  place_card: { icon: "plus", label: _("Place") },
  fuse: { icon: "fuse", label: _("Fuse") },
  attack: { icon: "sword", label: _("Attack") },
  use_skill: { icon: "energy", label: _("Target") },
};

export class Slot {
  #tag = el("span", { class: "slot-tag" });
  #spoils = el("span", { class: "slot-spoils" });
  #shown = "";
  #tagged = "";
  face = el("span", { class: "slot-face" });
  button = el("button", { class: "slot", type: "button" }, this.face, this.#spoils, this.#tag);

  /** @param {Spot} spot */
  constructor(spot) {
    this.spot = spot;
  }

  /**
   * @param {Card | null} card
   * @param {{place: string, mark?: Mark, target?: string, forecast?: Forecast}} state
   *   `target` is the type of the action that a press would send.
   */
  draw(card, { place, mark, target, forecast }) {
    const fallen = card ? undefined : mark?.fallen;
    // A card that is drawn anew loses its animation.
    const shown = JSON.stringify([card, fallen]);
    if (shown !== this.#shown) {
      fill(this.face, card ? drawCard(card) : fallen && drawCard(fallen, { fallen: true }));
    }
    this.#shown = shown;

    const aim = target ? TARGETS[target] : undefined;
    const tag = forecast ?? aim;
    const words = tag?.label ?? mark?.label;
    // A press gives the focus, which draws. WebKit drops a click on text replaced meanwhile.
    const tagged = `${tag?.icon} ${words}`;
    if (tagged !== this.#tagged) fill(this.#tag, tag && icon(tag.icon), words);
    this.#tagged = tagged;
    fill(this.#spoils, forecast?.fills && drawEssence(forecast.fills));
    const content = `${place}: ${card ? describeCard(card) : _("empty")}`;
    const label = aim ? `${aim.label}, ${content}` : content;
    this.button.ariaLabel = forecast ? `${label}. ${forecast.text}` : label;
    this.button.title = card && effectsOn(card).length ? describeCard(card) : "";
    this.button.dataset.target = target ?? "";
    this.button.dataset.forecast = forecast?.outcome ?? "";
    this.button.dataset.mark = mark?.kind ?? "";
  }
}
