/**
 * A player's hero, energy and skills. All of it comes from the view, so a new hero needs nothing here.
 *
 * @import {Side} from "../elemental/card.js"
 */
import { _, ngettext } from "../../core/i18n.js";
import { el, fill, icon, setText } from "../../ui/dom.js";
import { describeSkill, whyNotSkill } from "./advice.js";
import { heroPortrait } from "./portrait.js";

export class HeroPanel {
  /** @type {HTMLButtonElement[]} */
  buttons = [];
  element = el("div", { class: "hero", role: "group", hidden: "" });
  #count = el("span");
  #energy = el("button", { class: "energy", type: "button" }, icon("energy"), this.#count);
  #say;

  /** @param {(text: string) => void} say */
  constructor(say) {
    this.#say = say;
    this.#energy.addEventListener("click", () => say(this.#energy.title));
  }

  /**
   * @param {Side} side
   * @param {boolean} readOnly A press on a skill then only says what it does.
   */
  draw(side, readOnly) {
    const { hero, energy = 0, used_this_turn: used } = side;
    if (!hero) return;
    if (this.element.hidden) this.#build(hero, side, readOnly);
    setText(this.#count, `${energy}`);
    const label = _("%(hero)s has %(energy)s energy. Each turn brings more, and skills spend it.", {
      hero: _(side.hero_title ?? hero),
      energy,
    });
    this.#energy.title = this.#energy.ariaLabel = label;
    side.skills?.forEach((skill, index) => {
      const button = this.buttons[index];
      const cost = ngettext("Costs %(count)s energy", "Costs %(count)s energy", skill.cost);
      const reason = skill.why_not ? ` ${whyNotSkill(side, skill)}` : "";
      button.title = button.ariaLabel = `${describeSkill(skill)} ${cost}.${reason}`;
      button.classList.toggle("affordable", energy >= skill.cost && skill.uses_left !== 0);
      button.classList.toggle("used-up", skill.uses_left === 0);
      button.classList.toggle("just-used", Boolean(used?.includes(skill.name)));
    });
  }

  /**
   * @param {string} hero
   * @param {Side} side
   * @param {boolean} readOnly
   */
  #build(hero, { hero_title: title = hero, skills }, readOnly) {
    this.buttons = (skills ?? []).map((skill) => {
      const button = el(
        "button",
        { class: "skill", type: "button", "data-skill": skill.name },
        el("span", { class: "skill-cost" }, `${skill.cost}`),
        el("span", { class: "skill-title" }, _(skill.title)),
      );
      if (readOnly) button.addEventListener("click", () => this.#say(button.title));
      return button;
    });
    const name = el("span", { class: "hero-name" }, _(title));
    const row = el("div", { class: "skills" }, ...this.buttons);
    fill(this.element, heroPortrait(hero), name, this.#energy, row);
    this.element.ariaLabel = _(title);
    this.element.hidden = false;
  }
}
