/** The history's filters: in the form, in the page's address, and as the API wants them. */
import { _ } from "../core/i18n.js";
import { byId } from "../ui/dom.js";

const form = byId("filters", HTMLFormElement);
const fields = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([
  ...form.querySelectorAll("[name]"),
]);

/** Those that are set. */
export const chosenFilters = () =>
  Object.fromEntries(
    fields.map(({ name, value }) => [name, value.trim()]).filter(([, value]) => value),
  );

/** @param {URLSearchParams} values */
export function setFilters(values) {
  for (const field of fields) {
    field.value = values.get(field.name) ?? "";
    if (!field.value) field.value = ""; // A list that lacks the value would show nothing.
  }
}

/**
 * In the reader's own time zone, as the list shows its times.
 * @param {string} day
 * @param {number} daysLater
 */
function midnight(day, daysLater) {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  return date.toJSON() ?? day;
}

/** @param {string} player */
export function apiQuery(player) {
  const { from, to, ...others } = chosenFilters();
  const query = new URLSearchParams({ player, ...others });
  if (from) query.set("started_after", midnight(from, 0));
  if (to) query.set("started_before", midnight(to, 1));
  return query;
}

/** Why no match can fit, if that is plain without asking. */
export function contradiction() {
  const { from, to } = chosenFilters();
  return from && to && from > to ? _("The first day is after the last day.") : "";
}
