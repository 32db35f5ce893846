/**
 * Actions and events of a game that the page knows nothing of, in the game's own words.
 *
 * @import {Action, GameEvent} from "../../core/types.js"
 * @import {Viewpoint} from "../../ui/words.js"
 */
import { _ } from "../../core/i18n.js";
import { tellServerEvent, who } from "../../ui/words.js";

/** @param {string} name */
const spelledOut = (name) => name.replaceAll("_", " ");

/** @param {string} name As in `call_a_lie`. */
export const heading = (name) => spelledOut(name).replace(/^./u, (first) => first.toUpperCase());

/**
 * @param {unknown} value
 * @param {string} [key] A `seat` is given as its player's name.
 * @param {string[]} [names]
 * @returns {string}
 */
export function inWords(value, key = "", names = []) {
  if (value === null) return "–";
  if (typeof value === "boolean") return value ? _("Yes") : _("No");
  if (typeof value === "number" && key === "seat") return names[value] || `${value}`;
  if (typeof value !== "object") return `${value}`;
  const inner = (/** @type {unknown} */ item, name = "") =>
    item && typeof item === "object" ? `(${inWords(item, "", names)})` : inWords(item, name, names);
  if (Array.isArray(value)) return value.map((item) => inner(item)).join(", ");
  return Object.entries(value)
    .map(([name, item]) => `${spelledOut(name)} ${inner(item, name)}`)
    .join(", ");
}

/**
 * A lone value needs no name: "Bid 7", but "Mark (row 1, column 2)".
 * @param {Action} action
 * @param {string[]} names
 */
export function label({ type, ...fields }, names) {
  const [first, ...more] = Object.entries(fields);
  if (!first) return heading(type);
  if (more.length) return `${heading(type)} (${inWords(fields, "", names)})`;
  const [key, value] = first;
  const words = inWords(value, key, names);
  return `${heading(type)} ${typeof value === "object" ? `(${spelledOut(key)} ${words})` : words}`;
}

/**
 * @param {GameEvent} event
 * @param {Viewpoint} viewpoint
 */
export function tellEvent(event, viewpoint) {
  if (event.type === "turn_changed") return "";
  const { seat, ...rest } = event;
  const name = typeof seat === "number" && who(viewpoint, seat);
  const told = name ? `${name}: ${label(rest, viewpoint.names)}` : label(event, viewpoint.names);
  return tellServerEvent(event, viewpoint) || `${told}.`;
}

/**
 * @param {GameEvent[]} events
 * @param {Viewpoint} viewpoint
 */
export const tell = (events, viewpoint) =>
  events.flatMap((event) => tellEvent(event, viewpoint) || []).join(" ");
