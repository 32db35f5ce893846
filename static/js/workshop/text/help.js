/** Examples of card texts, and what the keywords mean. */
import { asRefusal, request } from "../../core/api.js";
import { _ } from "../../core/i18n.js";
import { KEYWORDS } from "../../games/warbands/keywords.js";
import { el, fill } from "../../ui/dom.js";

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
    const keywords = Object.values(KEYWORDS).map(({ name, text }) => el("li", {}, el("b", {}, name), el("small", {}, text)));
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
        const translation = document.documentElement.lang !== "en" && el("small", {}, shown);
        return el("li", {}, el("span", { lang: "en" }, text), translation);
      });
    return [el("b", {}, title), el("ul", {}, ...items)];
  }
}
