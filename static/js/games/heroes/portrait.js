import { el } from "../../ui/dom.js";

/**
 * A hero's picture, as wide as --portrait-size. static/css/cards.css names the heroes that have
 * one of their own; any other gets a hooded stranger.
 * @param {string} name
 */
export function heroPortrait(name) {
  return el("span", { class: "portrait", "data-hero": name, "aria-hidden": "true" });
}
