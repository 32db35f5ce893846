/** A board's markup comes from a template, in which `data-part` names what scripts fill. */
import { byId } from "../ui/dom.js";

/** @param {string} id */
export function copyOfTemplate(id) {
  const { content } = byId(id, HTMLTemplateElement);
  return /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
}

/**
 * @param {HTMLElement} board
 * @param {string} name
 */
export const partOf = (board, name) =>
  /** @type {HTMLElement} */ (board.querySelector(`[data-part="${name}"]`));
