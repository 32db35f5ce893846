import { el } from "../../ui/dom.js";
import { onPress } from "../../ui/forms.js";

/**
 * @param {string} text
 * @param {() => unknown} action
 * @param {string} [kind]
 */
export function button(text, action, kind = "") {
  const element = el("button", { class: `button ${kind}`, type: "button" }, text);
  onPress(element, async () => action());
  return element;
}
