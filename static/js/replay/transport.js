/** Moving through a replay: the buttons, the slider, the keys, and playing by itself. */
import { _ } from "../core/i18n.js";
import { byId, fill, icon, setText } from "../ui/dom.js";

const STEP_MS = 1400;

export class Transport {
  ply = 0;
  #timer = 0;
  #slider = byId("scrubber", HTMLInputElement);
  #last;
  #onMove;
  #isBusy;

  /**
   * @param {number} last
   * @param {() => void} onMove
   * @param {() => boolean} isBusy The board is still playing out a move.
   */
  constructor(last, onMove, isBusy) {
    this.#last = last;
    this.#onMove = onMove;
    this.#isBusy = isBusy;
    this.#slider.max = `${last}`;
    this.#slider.addEventListener("input", () => this.goTo(this.#slider.valueAsNumber));

    /** @type {[button: string, key: string, action: () => void][]} */
    const commands = [
      ["to-first", "Home", () => this.goTo(0)],
      ["step-back", "ArrowLeft", () => this.goTo(this.ply - 1)],
      ["play", " ", () => (this.#timer ? this.pause() : this.#play())],
      ["step-on", "ArrowRight", () => this.goTo(this.ply + 1)],
      ["to-last", "End", () => this.goTo(last)],
    ];
    for (const [id, , action] of commands) byId(id).addEventListener("click", action);
    document.addEventListener("keydown", (event) => {
      const action = commands.find(([, key]) => key === event.key)?.[2];
      if (!action || isForSomethingElse(event)) return;
      event.preventDefault();
      action();
    });
  }

  /** @param {number} ply */
  goTo(ply) {
    this.pause();
    this.#move(ply);
  }

  pause() {
    if (!this.#timer) return;
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#showPlayButton("play", _("Play the replay"));
  }

  #play() {
    this.#timer = setInterval(() => this.#isBusy() || this.#move(this.ply + 1), STEP_MS);
    this.#showPlayButton("pause", _("Pause"));
    this.#move(this.ply === this.#last ? 0 : this.ply + 1);
  }

  /**
   * @param {string} picture
   * @param {string} label
   */
  #showPlayButton(picture, label) {
    fill(byId("play"), icon(picture));
    byId("play").setAttribute("aria-label", label);
  }

  /** @param {number} wanted */
  #move(wanted) {
    const ply = (this.ply = Math.max(0, Math.min(wanted, this.#last)));
    if (ply === this.#last) this.pause();
    this.#slider.value = `${ply}`;
    setText(byId("ply-count"), `${ply} / ${this.#last}`);
    for (const id of ["to-first", "step-back"]) byId(id).setAttribute("aria-disabled", `${!ply}`);
    for (const id of ["step-on", "to-last"]) {
      byId(id).setAttribute("aria-disabled", `${ply === this.#last}`);
    }
    this.#onMove();
  }
}

/** @param {KeyboardEvent} event */
function isForSomethingElse({ key, target, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return true;
  return key === " " && target instanceof Element && Boolean(target.closest("button, summary"));
}
