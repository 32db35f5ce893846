/**
 * Choosing a hero: a row of portraits, and under it what the chosen one can do.
 *
 * @import {Hero} from "../core/types.js"
 */
import { _, ngettext } from "../core/i18n.js";
import { recall, remember } from "../core/remembered.js";
import { siteGames } from "../core/site.js";
import { heroPortrait } from "../games/heroes/portrait.js";
import { byId, el, fill } from "../ui/dom.js";
import { factsOf } from "./terms.js";

/**
 * The hero that this browser chose last, or else the game's first. None in a game without.
 * @param {string} game
 * @returns {string | undefined}
 */
export function favouriteHero(game) {
  const { heroes } = factsOf(game);
  return (heroes.find(({ name }) => name === recall("hero")) ?? heroes[0])?.name;
}

/** For a room whose game is not known yet: the favourite, unless some game would refuse it. */
export function heroForAnyGame() {
  const [hero, ...others] = new Set(siteGames.flatMap(({ name }) => favouriteHero(name) ?? []));
  return others.length ? undefined : hero;
}

/**
 * The one that is chosen for the next bot, or else any.
 * @param {string} game
 * @returns {string | undefined}
 */
export function botHero(game) {
  const { heroes } = factsOf(game);
  if (!heroes.length) return undefined; // Then the page need not have the list.
  const chosen = byId("bot-hero", HTMLSelectElement).value;
  return chosen || heroes[Math.floor(Math.random() * heroes.length)]?.name;
}

/** @param {Hero} hero */
function description({ text, skills = [] }) {
  const rows = skills.map(({ title, text, cost }) => {
    const label = ngettext("Costs %(count)s energy", "Costs %(count)s energy", cost);
    return el(
      "li",
      {},
      el("span", { class: "skill-price", role: "img", "aria-label": label, title: label }, `${cost}`),
      el("p", {}, el("strong", {}, _(title)), " ", _(text)),
    );
  });
  return [text && el("p", { class: "muted" }, _(text)), el("ul", {}, ...rows)];
}

export class HeroPicker {
  /** @type {Hero[]} */
  #heroes = [];
  #place;
  #portraits = el("div", { class: "hero-portraits" });
  #description = el("div", { class: "hero-description", "aria-live": "polite" });

  /**
   * @param {HTMLElement} place An empty fieldset with an id.
   * @param {(hero: string) => void} [onChoose]
   */
  constructor(place, onChoose) {
    this.#place = place;
    fill(place, el("legend", {}, _("Your hero")), this.#portraits, this.#description);
    place.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      remember("hero", target.value);
      this.#select(target.value);
      onChoose?.(target.value);
    });
  }

  /**
   * @param {string} game
   * @param {string | null} [hero] With none, the picker is hidden.
   */
  draw(game, hero) {
    this.#place.hidden = !hero;
    if (!hero) return;
    const { heroes } = factsOf(game);
    if (heroes !== this.#heroes) {
      this.#heroes = heroes;
      fill(this.#portraits, ...this.#heroes.map((each) => this.#option(each)));
      delete this.#description.dataset.shown;
    }
    this.#select(hero);
  }

  /** @param {Hero} hero */
  #option({ name, title }) {
    const input = el("input", { type: "radio", name: this.#place.id, value: name });
    return el("label", {}, input, heroPortrait(name), el("span", {}, _(title)));
  }

  /** @param {string} name */
  #select(name) {
    for (const input of this.#portraits.querySelectorAll("input")) {
      input.checked = input.value === name;
    }
    const hero = this.#heroes.find((each) => each.name === name);
    if (!hero || this.#description.dataset.shown === name) return;
    this.#description.dataset.shown = name;
    fill(this.#description, ...description(hero));
  }
}

/**
 * Fills the `select` for a bot's hero, whose value stays empty for a random one.
 * @param {HTMLSelectElement} select Inside its label.
 * @param {string} game
 */
export function offerBotHeroes(select, game) {
  if (select.dataset.game === game) return;
  select.dataset.game = game;
  const { heroes } = factsOf(game);
  select.closest("label")?.toggleAttribute("hidden", !heroes.length);
  fill(
    select,
    el("option", { value: "" }, _("A random hero")),
    ...heroes.map(({ name, title }) => el("option", { value: name }, _(title))),
  );
}
