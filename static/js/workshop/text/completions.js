/**
 * The list under a card's text that offers the next words. The box keeps the focus throughout.
 *
 * @import {Choice, Context} from "./choices.js"
 */
import { asRefusal } from "../../core/api.js";
import { ngettext } from "../../core/i18n.js";
import { el, fill, setText } from "../../ui/dom.js";
import { whatNext } from "./choices.js";

const PAUSE_MS = 120;

export class Completions {
  list = el("ul", { id: "card-text-completions", class: "completions", role: "listbox", tabindex: -1, hidden: "" });
  status = el("p", { class: "visually-hidden", role: "status" });
  /** @type {Choice[]} */
  #choices = [];
  #active = -1;
  #isWanted = false;
  #isAsking = false;
  #timer = 0;
  #box;
  #context;
  #write;

  /**
   * @param {HTMLTextAreaElement} box
   * @param {() => Context} context
   * @param {(text: string) => void} write
   */
  constructor(box, context, write) {
    this.#box = box;
    this.#context = context;
    this.#write = write;
    box.setAttribute("aria-autocomplete", "list");
    box.setAttribute("aria-haspopup", "listbox");
    box.setAttribute("aria-controls", this.list.id);
    box.addEventListener("input", () => this.#open());
    box.addEventListener("click", () => (box.value ? this.close() : this.#open()));
    box.addEventListener("blur", () => this.close());
    box.addEventListener("keydown", (key) => this.#onKey(key));
    // Otherwise the box would lose the focus, and a phone its keyboard.
    this.list.addEventListener("mousedown", (press) => press.preventDefault());
  }

  close() {
    this.#isWanted = false;
    this.#show([]);
  }

  /** Only at the text's end, since a choice takes no account of words after it. */
  #open() {
    const { value, selectionStart } = this.#box;
    if (selectionStart < value.length) return this.close();
    this.#isWanted = true;
    const typed = value.toLowerCase();
    const fits = (/** @type {string} */ text) => text !== typed && text.startsWith(typed);
    this.#show(this.#choices.filter(({ kept, words }) => typed.length >= kept.length && fits((kept + words).toLowerCase())));
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#ask(), PAUSE_MS);
  }

  /** One request at a time, so that on a slow network they do not hold up the draft's saves. */
  async #ask() {
    if (this.#isAsking || !this.#isWanted) return;
    const text = this.#box.value;
    this.#isAsking = true;
    try {
      const { choices } = await whatNext(text, this.#context(), { typing: true });
      if (this.#isWanted && text === this.#box.value) this.#show(choices);
    } catch (error) {
      asRefusal(error); // Typing goes on without help.
    } finally {
      this.#isAsking = false;
    }
    if (text !== this.#box.value) this.#ask();
  }

  /** @param {Choice[]} choices */
  #show(choices) {
    const active = this.#choices[this.#active]?.words;
    this.#choices = choices;
    const options = choices.map((choice, index) => {
      const words = choice.words.trim();
      const meaning = choice.label !== words && el("small", {}, choice.label);
      const option = el("li", { id: `${this.list.id}-${index}`, role: "option" }, el("bdi", { lang: "en" }, words), " ", meaning);
      option.addEventListener("click", () => this.#take(choice));
      return option;
    });
    fill(this.list, ...options);
    this.list.hidden = !choices.length;
    this.list.scrollTop = 0;
    this.#activate(choices.findIndex(({ words }) => words === active));
    const count = ngettext("%(count)s way to go on. Use the arrow keys.", "%(count)s ways to go on. Use the arrow keys.", choices.length);
    setText(this.status, choices.length ? count : "");
  }

  /** @param {number} index Or -1 for none. */
  #activate(index) {
    this.#active = index;
    const options = [...this.list.children];
    options.forEach((option, at) => option.setAttribute("aria-selected", `${at === index}`));
    const option = options[index];
    if (option) this.#box.setAttribute("aria-activedescendant", option.id);
    else this.#box.removeAttribute("aria-activedescendant");
    option?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Choice} choice */
  #take({ kept, words }) {
    this.#show([]);
    this.#write(`${kept}${words} `);
    this.#open();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key } = event;
    const count = this.#choices.length;
    const chosen = this.#choices[this.#active];
    if (!count) {
      if (key === "ArrowDown") this.#open();
      if (key === "Escape") this.close();
      return;
    }
    if (key === "ArrowDown") this.#activate((this.#active + 1) % count);
    else if (key === "ArrowUp") this.#activate((this.#active > 0 ? this.#active : count) - 1);
    else if (key === "Enter" && chosen) this.#take(chosen);
    else if (key === "Escape") this.close();
    else {
      if (["ArrowLeft", "Home", "PageUp"].includes(key)) this.close();
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}
