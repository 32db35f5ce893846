/**
 * The box for a card's text. Its page loads css/workshop/text-field.css.
 *
 * @typedef {object} Context
 * @property {string} type The card's.
 * @property {string[]} names The set's creatures and tokens.
 * @property {string[]} tags The set's.
 */
import { el } from "../ui/dom.js";

/** @param {{label: string, context: () => Context, onInput: (text: string) => void}} options */
export function textField({ label, onInput }) {
  const box = el("textarea", { id: "card-text", rows: 3, lang: "en" });
  box.addEventListener("input", () => onInput(box.value));
  return {
    element: el("div", { class: "field text-field" }, el("label", { for: box.id }, label), box),
    /** @param {string} text */
    setValue(text) {
      if (box.value !== text) box.value = text;
    },
    focus: () => box.focus(),
  };
}
