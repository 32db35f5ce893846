/**
 * The fields for a match's options, which the forms for a room, a challenge and a tournament share.
 *
 * @import {GameFacts} from "../core/site.js"
 * @import {Options} from "../core/types.js"
 */
import { _, ngettext } from "../core/i18n.js";
import * as session from "../core/session.js";
import { bestOf, choiceLabel, isDuel } from "../room/terms.js";
import { el, fill } from "../ui/dom.js";

const CLOCKS = [15, 30, 60, 180];
const MOST_DAYS = 14;
const USUAL_DAYS = 3;

/**
 * @param {string} name
 * @param {string} legend
 * @param {[value: string | number, label: string][]} choices
 * @param {unknown} chosen If it is not among them, the first is chosen.
 */
export function radios(name, legend, choices, chosen) {
  const index = Math.max(0, choices.findIndex(([value]) => value === chosen));
  const labels = choices.map(([value, label], each) => {
    const input = el("input", { type: "radio", name, value });
    input.checked = each === index;
    return el("label", {}, input, el("span", {}, label));
  });
  return el("fieldset", { class: "choices" }, el("legend", {}, legend), ...labels);
}

/** @param {HTMLElement} group */
export const chosenIn = (group) => [...group.querySelectorAll("input")].find(({ checked }) => checked)?.value ?? "";

/**
 * @param {HTMLInputElement} input
 * @param {string} label
 */
const check = (input, label) => el("label", { class: "check" }, input, label);

/** @param {HTMLInputElement} input */
const isOn = ({ checked, disabled }) => checked && !disabled;

/**
 * @param {GameFacts} game
 * @param {number | null} chosen
 * @param {boolean} needed
 */
function clocks(game, chosen, needed) {
  const seconds = [...new Set([...CLOCKS, game.turn_seconds, chosen ?? game.turn_seconds])].sort((a, b) => a - b);
  /** @type {[number | "", string][]} */
  const choices = seconds.map((each) => [each, each % 60 ? `${each} s` : `${each / 60} min`]);
  if (!needed) choices.push(["", _("No clock")]);
  return radios("seconds", _("Time for each turn"), choices, chosen ?? (needed ? game.turn_seconds : ""));
}

export class OptionsForm {
  /** The options that set what a game for coins costs. They must stay in sight. */
  stakes = el("div", { class: "stack own-options" });
  /** Live or slow, and the time for each turn. */
  timing = el("div", { class: "stack" });
  others = el("div", { class: "stack" });

  /** @type {GameFacts | undefined} */
  #game;
  /** @type {Map<string, HTMLElement>} The game's own, by name. */
  #own = new Map();
  #pace = el("fieldset");
  #clocks = el("fieldset");
  #series = el("fieldset");
  #days = el("select");
  #daysField = el("label", { class: "field labelled" }, _("Days for each turn"), this.#days);
  #spectators = el("input", { type: "checkbox" });
  #standIn = el("input", { type: "checkbox" });
  #rated = el("input", { type: "checkbox" });
  #standInOption = check(this.#standIn, _("A bot plays a turn that runs out"));
  #ratedOption = check(this.#rated, _("Rated (needs a clock)"));
  #checks = el("div", {}, this.#ratedOption, check(this.#spectators, _("Allow spectators")), this.#standInOption);
  #hasChosenClock = false;
  #hasOtherSet = false;
  #forTournament;

  /** A tournament needs a clock, and can have a slow series. */
  constructor({ forTournament = false } = {}) {
    this.#forTournament = forTournament;
    for (let days = 1; days <= MOST_DAYS; days++) {
      this.#days.append(el("option", { value: days }, ngettext("%(count)s day", "%(count)s days", days)));
    }
    this.timing.addEventListener("change", ({ target }) => {
      this.#hasChosenClock ||= target instanceof Node && this.#clocks.contains(target);
      this.#restrict();
    });
    session.onUser(() => this.#restrict());
  }

  get isSlow() {
    return !this.#pace.hidden && chosenIn(this.#pace) === "slow";
  }

  /**
   * @param {GameFacts} game
   * @param {Partial<Options>} [options] Without them, it keeps what the player has chosen so far.
   */
  draw(game, options) {
    const isUnusual = (options?.turn_seconds ?? game.turn_seconds) !== game.turn_seconds;
    if (options) this.#hasChosenClock = !options.turn_days && (options.turn_seconds === null || isUnusual);
    const wanted = options ?? this.#kept();
    this.#game = game;
    this.#drawOwn(game, wanted);
    /** @type {[string, string][]} */
    const paces = [["live", _("Live")], ["slow", _("Slow, over days")]];
    this.#pace = radios("pace", _("Pace"), paces, wanted.turn_days && "slow");
    this.#pace.hidden = !isDuel(game) || game.for_coins;
    // Each game has its usual clock, which is chosen until the player chooses another.
    const seconds = this.#hasChosenClock ? (wanted.turn_seconds ?? null) : game.turn_seconds;
    this.#clocks = clocks(game, seconds, game.for_coins || this.#forTournament);
    this.#days.value = `${wanted.turn_days ?? USUAL_DAYS}`;
    /** @type {[number, string][]} */
    const lengths = [[1, _("One match")], [3, bestOf(3)], [5, bestOf(5)]];
    this.#series = radios("best_of", _("Series"), lengths, wanted.best_of);
    this.#spectators.checked = wanted.spectators ?? true;
    this.#standIn.checked = wanted.on_timeout === "bot";
    this.#rated.checked = wanted.rated ?? false;
    const own = [...this.#own.values()];
    fill(this.stakes, ...(game.for_coins ? own : []));
    fill(this.timing, this.#pace, this.#clocks, this.#daysField);
    fill(this.others, this.#series, this.#checks, ...(game.for_coins ? [] : own));
    this.#restrict();
  }

  /** @param {boolean} other Only the core set is rated. */
  useOtherSet(other) {
    this.#hasOtherSet = other;
    this.#restrict();
  }

  makeSlow() {
    if (this.#game) this.draw(this.#game, { ...this.read(), turn_days: Number(this.#days.value) });
  }

  /** @returns {Partial<Options>} */
  read() {
    const options = {
      ...Object.fromEntries([...this.#own].map(([option, group]) => [option, chosenIn(group)])),
      spectators: this.#spectators.checked,
      rated: isOn(this.#rated),
    };
    const best_of = this.#series.hidden ? undefined : Number(chosenIn(this.#series));
    if (this.isSlow) return { ...options, best_of, turn_days: Number(this.#days.value) };
    return {
      ...options,
      turn_seconds: Number(chosenIn(this.#clocks)) || null,
      on_timeout: isOn(this.#standIn) ? "bot" : "skip",
      best_of: best_of ?? 1,
    };
  }

  /** @returns {Partial<Options>} What carries over to another game. */
  #kept() {
    if (!this.#game) return {};
    return {
      turn_seconds: Number(chosenIn(this.#clocks)) || null,
      turn_days: chosenIn(this.#pace) === "slow" ? Number(this.#days.value) : undefined,
      best_of: Number(chosenIn(this.#series)),
      spectators: this.#spectators.checked,
      on_timeout: this.#standIn.checked ? "bot" : "skip",
      rated: this.#rated.checked,
    };
  }

  /**
   * @param {GameFacts} game
   * @param {Partial<Options>} wanted
   */
  #drawOwn({ name, choices }, wanted) {
    this.#own.clear();
    for (const [option, values] of Object.entries(choices)) {
      /** @type {[string, string][]} */
      const labelled = values.map((value) => [value, choiceLabel(name, option, value)]);
      const group = radios(`own-${option}`, choiceLabel(name, option), labelled, wanted[option]);
      group.classList.add("wrap");
      this.#own.set(option, group);
    }
  }

  /** Switches off the options that the server would refuse. */
  #restrict() {
    const game = this.#game;
    if (!game) return;
    const slow = this.isSlow;
    const timed = slow || chosenIn(this.#clocks) !== "";
    this.#clocks.hidden = this.#standInOption.hidden = slow;
    this.#daysField.hidden = !slow;
    this.#series.hidden = (slow && !this.#forTournament) || !isDuel(game);
    this.#standIn.disabled = !timed;
    this.#ratedOption.hidden = !game.rated || game.for_coins || this.#hasOtherSet;
    this.#rated.disabled = this.#ratedOption.hidden || !timed || session.currentUser()?.guest !== false;
  }
}
