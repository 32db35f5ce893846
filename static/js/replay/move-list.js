/** Every move of a replay in words, each a way to get there. */
import { el, fill } from "../ui/dom.js";

export class MoveList {
  #buttons;
  #current = 0;

  /**
   * @param {HTMLElement} list
   * @param {string[]} lines By ply.
   * @param {(ply: number) => void} goTo
   */
  constructor(list, lines, goTo) {
    this.#buttons = lines.map((line, ply) => {
      // One stop for the Tab key, not hundreds: the arrow keys do the rest.
      const button = el("button", { type: "button", tabindex: -1 });
      fill(button, el("span", { class: "ply" }, `${ply}`), el("span", {}, line));
      button.addEventListener("click", () => goTo(ply));
      return button;
    });
    fill(list, ...this.#buttons.map((button) => el("li", {}, button)));
  }

  /** @param {Map<number, string>} notes By ply. */
  annotate(notes) {
    for (const [ply, note] of notes) {
      this.#buttons[ply]?.lastElementChild?.append(" ", el("b", { class: "move-note" }, note));
    }
  }

  /** @param {number} ply */
  mark(ply) {
    this.#buttons[this.#current].removeAttribute("aria-current");
    this.#current = ply;
    this.#buttons[ply].setAttribute("aria-current", "step");
    this.#buttons[ply].scrollIntoView({ block: "nearest" });
  }
}
