/**
 * Puts a text together from menus, one step at a time. The card gets only texts that are whole.
 *
 * @import {Blank, Choice, Context} from "./choices.js"
 * @typedef {{text: string, whole: boolean, choices: Choice[]}} Step
 */
import { asRefusal } from "../../core/api.js";
import { _ } from "../../core/i18n.js";
import { el, fill } from "../../ui/dom.js";
import { ruleOf, whatNext } from "./choices.js";

export class Menus {
  element = el("div", { class: "text-panel text-menus", role: "group", "aria-label": _("Menus"), tabindex: -1 });
  /** @type {Step[]} The first is the text that the menus were opened on. */
  #steps = [];
  #error = el("p", { class: "error", role: "alert" });
  /** Counts requests, so that an answer which comes after a later press is dropped. */
  #turn = 0;
  #context;
  #write;
  #onDone;

  /**
   * @param {() => Context} context
   * @param {(text: string) => void} write
   * @param {() => void} onDone
   */
  constructor(context, write, onDone) {
    this.#context = context;
    this.#write = write;
    this.#onDone = onDone;
  }

  /** @param {string} text */
  open(text) {
    this.#steps = [];
    fill(this.element, el("p", { class: "muted" }, _("Loading…")));
    this.#go(text);
  }

  close() {
    this.#turn++;
  }

  /** @param {string} text */
  async #go(text) {
    const turn = ++this.#turn;
    this.#setBusy(true);
    let problem;
    try {
      const step = { text, ...(await whatNext(text, this.#context(), { typing: false })) };
      if (turn !== this.#turn) return;
      if (step.whole || step.choices.length || !this.#steps.length) return this.#show([...this.#steps, step]);
      problem = _("That would not be understood. Try something else.");
    } catch (error) {
      problem = asRefusal(error).message;
    }
    if (turn !== this.#turn) return;
    if (!this.#steps.length) this.#draw(button(_("Try again"), () => this.#go(text)));
    this.#setBusy(false);
    this.#error.textContent = problem;
  }

  /** @param {boolean} isBusy A press on the old menu would undo the choice that is on its way. */
  #setBusy(isBusy) {
    if (isBusy) this.element.setAttribute("aria-busy", "true");
    else this.element.removeAttribute("aria-busy");
    for (const each of this.element.querySelectorAll("button")) each.setAttribute("aria-disabled", `${isBusy}`);
  }

  /** @param {Step[]} steps */
  #show(steps) {
    const before = written(this.#steps);
    this.#steps = steps;
    if (before !== undefined && before !== written(steps)) this.#write(written(steps));
    const { text, whole, choices } = steps[steps.length - 1];
    const questions = [...new Set(choices.map(({ question }) => question))];
    const back = () => this.#show(steps.slice(0, -1));
    const isStuck = !whole && !choices.length;
    this.#draw(
      text && !whole && !isStuck && el("p", { class: "so-far", lang: "en" }, `${text} …`),
      isStuck && el("p", {}, _("The menus cannot go on from this text. Mend it first, or start again.")),
      ...questions.map((question) => this.#menu(question, choices)),
      el(
        "div",
        { class: "row end" },
        isStuck && button(_("Start again"), () => this.#go("")),
        steps.length > 1 && button(_("Back"), back),
        whole && text && button(_("Done"), this.#onDone, "primary"),
      ),
    );
  }

  /**
   * @param {string} question
   * @param {Choice[]} choices
   */
  #menu(question, choices) {
    const answers = choices.filter((choice) => choice.question === question);
    const buttons = answers.map((choice) => {
      const take = () => (choice.blanks.length ? this.#askBlanks(choice) : this.#go(choice.kept + choice.words));
      const answer = button(choice.label, take);
      answer.title = ruleOf(choice) ?? choice.words.trim();
      return answer;
    });
    return el("fieldset", {}, el("legend", {}, question), el("div", { class: "answers" }, ...buttons));
  }

  /** @param {Choice} choice */
  #askBlanks({ kept, label, template, blanks }) {
    const inputs = blanks.map(inputFor);
    const next = () => {
      if (!inputs.every((input) => input.reportValidity())) return;
      const values = inputs.map((input, index) => valueOf(input, blanks[index]));
      this.#go(kept + template.replace(/\{\}/g, () => values.shift() ?? ""));
    };
    const fields = inputs.map((input, index) => el("label", {}, blanks[index].label, input));
    for (const input of inputs) input.addEventListener("keydown", ({ key }) => key === "Enter" && next());
    this.#draw(
      el("fieldset", {}, el("legend", {}, label), el("div", { class: "blanks" }, ...fields)),
      el("div", { class: "row end" }, button(_("Back"), () => this.#show(this.#steps)), button(_("Continue"), next, "primary")),
    );
  }

  /** @param {import("../../ui/dom.js").Child[]} children */
  #draw(...children) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#turn++;
    this.#error.textContent = "";
    this.element.removeAttribute("aria-busy");
    fill(this.element, ...children, this.#error);
    if (hadFocus) this.element.focus({ preventScroll: true });
    if (hadFocus) this.element.scrollIntoView({ block: "nearest" });
  }
}

/**
 * What the card's text is after these steps.
 * @param {Step[]} steps
 */
const written = (steps) => (steps.filter(({ whole }) => whole).pop() ?? steps[0])?.text;

/**
 * @param {string} text
 * @param {() => unknown} action
 */
function button(text, action, kind = "") {
  const element = el("button", { class: `button small ${kind}`, type: "button" }, text);
  // The second click of a double one would land on the next menu.
  element.addEventListener("click", ({ detail }) => detail < 2 && !element.matches("[aria-disabled=true]") && action());
  return element;
}

/** @param {Blank} blank */
function inputFor({ value, least, most }) {
  if (least === null || most === null) return el("input", { value, required: "", maxlength: 40, autocomplete: "off" });
  return el("input", { type: "number", value: Number(value), min: least, max: most, required: "" });
}

/**
 * @param {HTMLInputElement} input
 * @param {Blank} blank
 */
function valueOf({ value, valueAsNumber }, { least }) {
  if (least === null) return value.trim();
  return `${least < 0 && valueAsNumber >= 0 ? "+" : ""}${valueAsNumber}`;
}
