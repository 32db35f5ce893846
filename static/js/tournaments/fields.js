/**
 * What an organiser sets at first, and can change until the start.
 *
 * @import {Summary} from "./shapes.js"
 */
import { Refusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import { chosenIn, radios } from "../hall/options-form.js";
import { el } from "../ui/dom.js";
import { roundCount } from "./words.js";

const MOST_ROUNDS = 20;
const HOUR_MS = 3_600_000;
const YEAR_MS = 366 * 24 * HOUR_MS;

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const labelled = (label, control) => el("label", { class: "field labelled" }, label, control);

/** @param {Date} date As a `datetime-local` field takes it. */
const local = (date) => new Date(+date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export class Fields {
  #name = el("input", { name: "name", required: "", maxlength: 60, autocomplete: "off", dir: "auto", autofocus: "" });
  #rounds = el("select", {}, el("option", { value: "" }, _("To suit the number of players")));
  #time = el("input", { name: "starts_at", type: "datetime-local", required: "" });
  #timeField = labelled(
    _("Date and time, in your time zone (%(zone)s)", { zone: Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ") }),
    this.#time,
  );
  #when = radios("when", _("When it starts"), [["press", _("When I press Start")], ["time", _("At a set time")]], "press");
  /** @type {string | null} */
  #given = null;

  name = labelled(_("Name"), this.#name);
  rounds = labelled(_("Rounds"), this.#rounds);
  start = el("div", { class: "stack" }, this.#when, this.#timeField);

  constructor() {
    for (let count = 1; count <= MOST_ROUNDS; count++) this.#rounds.append(el("option", { value: count }, roundCount(count)));
    this.#when.addEventListener("change", () => this.#showTime());
    this.draw({ name: "", planned_rounds: null, starts_at: null });
  }

  /** @param {Pick<Summary, "name" | "planned_rounds" | "starts_at">} tournament */
  draw({ name, planned_rounds, starts_at }) {
    this.#name.value = name ?? "";
    this.#name.disabled = this.name.hidden = name === null;
    this.#rounds.value = `${planned_rounds ?? ""}`;
    this.#given = starts_at;
    this.#time.value = starts_at ? local(new Date(starts_at)) : local(new Date(Date.now() + 2 * HOUR_MS)).replace(/\d\d$/, "00");
    this.#when.querySelectorAll("input")[starts_at ? 1 : 0].checked = true;
    this.#showTime();
  }

  #showTime() {
    this.#time.disabled = this.#timeField.hidden = chosenIn(this.#when) !== "time";
  }

  read() {
    const name = this.#name.disabled ? undefined : this.#name.value;
    if (name?.trim() === "") throw new Refusal(400, { message: _("Give the tournament a name.") });
    return { name, rounds: Number(this.#rounds.value) || null, starts_at: this.#startsAt() };
  }

  /** Undefined leaves it as it is, to the second. */
  #startsAt() {
    if (this.#time.disabled) return null;
    if (this.#given && local(new Date(this.#given)) === this.#time.value) return undefined;
    const time = new Date(this.#time.value);
    if (+time > Date.now() && +time < Date.now() + YEAR_MS) return time.toISOString();
    throw new Refusal(400, { message: _("Choose a time in the future, within a year.") });
  }
}
