/**
 * The choice between the core set of cards, the player's own sets and the gallery's most played.
 *
 * @typedef {{id: string, name: string}} Named
 */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { DEFAULT_SET, fetchSet } from "../decks/choice.js";
import { el, fill } from "../ui/dom.js";

/**
 * Empty for a guest's own sets, and while the workshop is off.
 * @param {string} route
 * @returns {Promise<(Named & {version: number | null, state?: string})[]>}
 */
async function setsAt(route) {
  try {
    return (await session.ask(route)).results;
  } catch (error) {
    asRefusal(error);
    return [];
  }
}

/** @param {Named} set */
const option = ({ id, name }) => el("option", { value: id }, name);

/**
 * @param {string} label
 * @param {Named[]} sets
 */
const group = (label, sets) => sets.length > 0 && el("optgroup", { label }, ...sets.map(option));

export class SetPicker {
  #select = el("select");
  #draws = 0;
  element = el("label", { class: "field labelled" }, _("Set of cards"), this.#select);

  get value() {
    return this.#select.value || DEFAULT_SET;
  }

  /** @param {string | null} set The one to begin with. Null hides the picker. */
  async draw(set) {
    const draw = ++this.#draws;
    const core = { id: DEFAULT_SET, name: _("Core set") };
    const given = set && set !== DEFAULT_SET ? option({ id: set, name: _("A player’s set") }) : null;
    fill(this.#select, option(core), given);
    this.#select.value = set ?? DEFAULT_SET;
    this.element.hidden = !given;
    if (!set) return;
    if (given) fetchSet(set).then(({ name }) => (given.textContent = name), asRefusal);
    const registered = session.currentUser()?.guest === false;
    const [own, gallery] = await Promise.all([registered ? setsAt("drafts/") : [], setsAt("gallery/?page_size=50")]);
    if (draw !== this.#draws) return;
    const mine = own.filter(({ id, version, state }) => id !== set && version && state === "active");
    const others = gallery.filter(({ id }) => id !== set && !mine.some((each) => each.id === id));
    this.#select.append(...[group(_("Your sets"), mine), group(_("Gallery"), others)].flatMap((each) => each || []));
    this.element.hidden = this.#select.length === 1;
  }
}
