/**
 * The box for a card's text, with completion, menus and examples. Its page loads css/workshop/text-field.css.
 *
 * @import {Context} from "./text/choices.js"
 */
import { _ } from "../core/i18n.js";
import { el } from "../ui/dom.js";
import { Completions } from "./text/completions.js";
import { Help } from "./text/help.js";
import { Menus } from "./text/menus.js";

/** @param {{label: string, context: () => Context, onInput: (text: string) => void}} options */
export function textField({ label, context, onInput }) {
  const box = el("textarea", { id: "card-text", rows: 3, lang: "en", autocomplete: "off", spellcheck: "false" });
  /** @param {string} text */
  function write(text) {
    box.value = text;
    onInput(text);
  }
  const completions = new Completions(box, context, write);
  completions.list.setAttribute("aria-label", _("Next words"));

  /** The card's type when the menus were opened, since their choices hold for no other. */
  let menusType = "";
  const help = new Help();
  const menus = new Menus(context, write, () => {
    showMenus(false);
    menusButton.focus();
  });
  const menusButton = toggle(_("Menus"), () => showMenus(menus.element.hidden));
  const helpButton = toggle(_("Examples"), () => showHelp(help.element.hidden));

  /** @param {boolean} isOpen */
  function showMenus(isOpen) {
    expand(menusButton, menus.element, isOpen);
    if (!isOpen) return menus.close();
    showHelp(false);
    menusType = context().type;
    menus.open(box.value);
    menus.element.focus();
  }

  /** @param {boolean} isOpen */
  function showHelp(isOpen) {
    expand(helpButton, help.element, isOpen);
    if (!isOpen) return;
    showMenus(false);
    help.open();
  }

  showMenus(false);
  showHelp(false);
  box.addEventListener("input", () => {
    showMenus(false);
    onInput(box.value);
  });
  return {
    element: el(
      "div",
      { class: "field text-field" },
      el("div", { class: "text-head" }, el("label", { for: box.id }, label), menusButton, helpButton),
      el("div", { class: "text-box" }, box, completions.list, completions.status),
      menus.element,
      help.element,
    ),
    /** @param {string} text */
    setValue(text) {
      // A box turns every kind of line break into "\n".
      const isNew = box.value !== text.replace(/\r\n?/g, "\n");
      if (!menus.element.hidden && (isNew || menusType !== context().type)) showMenus(false);
      if (!isNew) return;
      box.value = text;
      completions.close();
    },
    focus: () => box.focus(),
  };
}

/**
 * @param {string} text
 * @param {() => void} action
 */
function toggle(text, action) {
  const button = el("button", { class: "button small", type: "button" }, text);
  button.addEventListener("click", action);
  return button;
}

/**
 * @param {HTMLElement} button
 * @param {HTMLElement} panel
 * @param {boolean} isOpen
 */
function expand(button, panel, isOpen) {
  button.setAttribute("aria-expanded", `${isOpen}`);
  panel.hidden = !isOpen;
}
