/** The history's filters: in the form, in the page's address, and as the API wants them. */
import { _ } from "../core/i18n.js";
import { listedGame } from "../core/site.js";
import { byId, el } from "../ui/dom.js";

const TYPING_MS = 300;
const form = byId("filters", HTMLFormElement);
const fields = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([
  ...form.querySelectorAll("[name]"),
]);

// "Your matches together" means that one player, and not all whose names contain theirs.
const exact = byId("filter-exact", HTMLInputElement);

/** Those that are set. */
export const chosenFilters = () =>
  Object.fromEntries(
    fields.map(({ name, value }) => [name, value.trim()]).filter(([, value]) => value),
  );

/**
 * A set of cards spells its heroes in its own way, and may have some that the list lacks.
 * @param {URLSearchParams} values
 */
function heroIn(values) {
  const select = byId("filter-hero", HTMLSelectElement);
  const hero = values.get("hero") ?? "";
  const listed = [...select.options].find(({ value }) => value.toLowerCase() === hero.toLowerCase());
  if (!listed && listedGame(values.get("game") ?? "")?.uses_decks) select.add(el("option", { value: hero }, hero));
  return listed?.value ?? hero;
}

/** @param {URLSearchParams} values */
export function setFilters(values) {
  for (const field of fields) {
    field.value = field.name === "hero" ? heroIn(values) : (values.get(field.name) ?? "");
    if (!field.value) field.value = ""; // A list that lacks the value would show nothing.
  }
}

/** @param {() => void} search Called when the filters are not what they were. */
export function onFilters(search) {
  let searched = JSON.stringify(chosenFilters());
  let timer = 0;
  function searchIfChanged() {
    clearTimeout(timer);
    const before = searched;
    searched = JSON.stringify(chosenFilters());
    if (searched !== before) search();
  }
  byId("filter-opponent").addEventListener("input", () => {
    exact.value = "";
    clearTimeout(timer);
    timer = setTimeout(searchIfChanged, TYPING_MS);
  });
  form.addEventListener("change", searchIfChanged);
  form.addEventListener("submit", (event) => event.preventDefault());
  byId("clear-filters").addEventListener("click", () => {
    setFilters(new URLSearchParams());
    searchIfChanged();
  });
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
  const { from, to, opponent, exact: isExact, ...others } = chosenFilters();
  const query = new URLSearchParams({ player, ...others });
  if (opponent) query.set(isExact ? "opponent" : "opponent_contains", opponent);
  if (from) query.set("started_after", midnight(from, 0));
  if (to) query.set("started_before", midnight(to, 1));
  return query;
}

/** Why no match can fit, if that is plain without asking. */
export function contradiction() {
  const { from, to } = chosenFilters();
  return from && to && from > to ? _("The first day is after the last day.") : "";
}
