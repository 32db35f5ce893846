/** Examples of card texts, and what the keywords mean. */
import { asRefusal, request } from "../../core/api.js";
import { _ } from "../../core/i18n.js";
import { KEYWORDS } from "../../games/warbands/keywords.js";
import { el, fill } from "../../ui/dom.js";

const IS_ENGLISH = document.documentElement.lang === "en";

export class Help {
  element = el("div", { class: "text-panel text-help", role: "group", "aria-label": _("Examples"), tabindex: 0 });
  /** @type {{type: string, text: string, shown: string}[] | undefined} */
  #examples;

  async open() {
    if (!this.#examples) fill(this.element, el("p", { class: "muted" }, _("Loading…")));
    try {
      this.#examples ??= (await request("cards/examples/")).results;
    } catch (error) {
      return fill(this.element, el("p", { class: "error", role: "alert" }, asRefusal(error).message));
    }
    const keywords = Object.entries(KEYWORDS).map(([key, { name, text }]) => {
      const typed = el("span", { class: "as-typed", lang: "en" }, key.replace("_", " "));
      return el("li", {}, typed, el("small", {}, IS_ENGLISH ? text : `${name}: ${text}`));
    });
    fill(
      this.element,
      el("p", { class: "muted" }, _("Write in English. Players read each card in their own language.")),
      ...this.#section(_("For a creature"), "creature"),
      ...this.#section(_("For a spell or a skill"), "spell"),
      el("b", {}, _("Keywords")),
      el("ul", {}, ...keywords),
    );
  }

  /**
   * @param {string} title
   * @param {string} cardType
   */
  #section(title, cardType) {
    const items = (this.#examples ?? [])
      .filter(({ type }) => type === cardType)
      .map(({ text, shown }) => {
        const translation = !IS_ENGLISH && el("small", {}, shown);
        return el("li", {}, el("span", { lang: "en" }, text), translation);
      });
    return [el("b", {}, title), el("ul", {}, ...items)];
  }
}
