/**
 * The table of Jinhua. Its markup is templates/games/jinhua/board.html.
 *
 * @import {Action} from "../../core/types.js"
 * @import {BoardOptions, Scene} from "../catalog.js"
 * @import {Offer} from "./controls.js"
 * @import {Player} from "./seat.js"
 */
import { _ } from "../../core/i18n.js";
import { el, fill, icon, setText } from "../../ui/dom.js";
import { amount } from "../../ui/words.js";
import { Arena, latestEvents } from "../arena.js";
import { Controls, same } from "./controls.js";
import { Motion } from "./motion.js";
import { Seat } from "./seat.js";
import { tell, title } from "./story.js";

const SEATS = 6;
const LARGEST_PILE = 9;

class JinhuaBoard extends Arena {
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Action | undefined} */
  #lastSent;
  /** The viewer is picking a rival for a duel. */
  #aiming = false;
  #refusal = "";
  #send;
  #seats;
  #buttons;
  #motion;

  /** @param {BoardOptions} options */
  constructor(options) {
    super("jinhua-board", { title, tell }, options);
    this.#send = options.send;
    this.#seats = Array.from({ length: SEATS }, (__, number) => {
      const seat = new Seat(options.plates[number] ?? el("div"));
      seat.target.addEventListener("click", () => this.#play({ type: "pk", seat: number }));
      return seat;
    });
    const nearest = options.seat ?? 0;
    this.#turnTo(nearest);
    this.#buttons = new Controls(this.controls, (offer) => this.#press(offer));
    this.#motion = new Motion(this.part("table"), this.part("pile"), this.#seats);
    this.#seats[nearest].cards.addEventListener("click", () => this.#play({ type: "checkcard" }));
    this.element.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.#aiming) this.#aim(false);
    });
  }

  /** @param {Scene} scene */
  draw(scene) {
    const before = this.#scene;
    this.#scene = scene;
    if (scene.ply !== before?.ply) this.#refusal = "";
    if (typeof scene.waitingAt === "number") this.#turnTo(scene.waitingAt);
    this.narrate({ ...scene, preface: _("The antes are paid, and everybody starts blind.") });
    // A hand that a fault has voided may have no view.
    if (!scene.view.players) return this.advise(scene);
    this.#drawTable(scene);
    this.#drawChoices();
    if (!before && !scene.ply) this.#motion.deal();
    if (scene.ply - 1 === before?.ply) this.#motion.play(latestEvents(scene), scene.view.ante);
  }

  /** @param {string} text */
  explain(text) {
    this.#refusal = text;
    this.#drawChoices();
  }

  /** @param {number} nearest The seat that goes at the bottom. */
  #turnTo(nearest) {
    if (this.#seats[nearest].element.dataset.place === "0") return;
    const clockwise = [...this.#seats.slice(nearest), ...this.#seats.slice(0, nearest)];
    clockwise.forEach(({ element }, place) => {
      element.dataset.place = `${place}`;
      this.part("table").append(element);
    });
  }

  /** @param {Scene} scene */
  #drawTable({ view, names, turn, voided, waitingAt }) {
    /** @type {(Player | null)[]} */
    const played = view.players;
    const givenBack = (/** @type {Player} */ one) => ({
      ...one,
      coins: one.coins + one.paid,
      paid: 0,
      won: 0,
    });
    const players = voided ? played.map((player) => player && givenBack(player)) : played;
    const settled = players.some((player) => player?.won);
    this.element.classList.toggle("settled", settled);
    this.#seats.forEach((seat, number) => {
      const how = { mine: number === this.seat, onTurn: number === turn, live: turn !== null, settled };
      // A newcomer may have the seat of somebody who folded and left.
      if (number === waitingAt) seat.draw(null, { ...how, name: "" });
      else seat.draw(players[number], { ...how, name: names[number] });
    });
    const pot = voided ? 0 : view.pot;
    setText(this.part("pot"), amount(pot));
    setText(this.part("stake"), amount(view.stake));
    const { round, rounds } = view;
    setText(this.part("round"), _("Round %(round)s of %(rounds)s", { round, rounds }));
    const length = Math.min(LARGEST_PILE, Math.ceil(Math.sqrt(pot / view.ante)));
    fill(this.part("pile"), ...Array.from({ length }, () => icon("jh-coin")));
  }

  #drawChoices() {
    const scene = this.#scene;
    if (!scene) return;
    const rivals = scene.prompt.flatMap(({ type, seat }) => (type === "pk" ? seat : []));
    if (!rivals.length) this.#aiming = false;
    const wasAiming = document.activeElement?.matches(".jh-target");
    this.#seats.forEach(({ target }, number) => {
      target.hidden = !this.#aiming || !rivals.includes(number);
    });
    if (this.seat !== null) {
      const sent = scene.sending ? this.#lastSent : undefined;
      this.#buttons.draw(scene, this.seat, { sent, aiming: this.#aiming });
      if (wasAiming && !this.#aiming) this.#buttons.buttons.duel.focus();
    }
    this.element.classList.toggle("may-look", this.#offers({ type: "checkcard" }));
    if (this.#refusal) this.refuse(this.#refusal);
    else this.advise(scene, this.#aiming ? _("Pick a rival. The lower hand is out.") : "");
  }

  /** @param {Action} action */
  #offers(action) {
    return Boolean(this.#scene?.prompt.some((offered) => same(offered, action)));
  }

  /** @param {Offer} offer */
  #press({ actions, whyNot }) {
    if (this.#scene?.sending) return;
    if (actions.length > 1) this.#aim(!this.#aiming);
    else if (actions.length) this.#play(actions[0]);
    else this.explain(this.#scene?.prompt.length ? whyNot : _("You are not in this hand."));
  }

  /** @param {boolean} aiming */
  #aim(aiming) {
    this.#aiming = aiming;
    this.#refusal = "";
    this.#drawChoices();
    /** @type {HTMLElement | null} */
    const first = this.element.querySelector(".jh-target:not([hidden])");
    first?.focus();
  }

  /** @param {Action} action */
  #play(action) {
    if (!this.#scene || this.#scene.sending || !this.#offers(action)) return;
    this.#lastSent = action;
    this.#aiming = false;
    this.#refusal = "";
    this.#send(action);
  }
}

export { tell };

/** @param {BoardOptions} options */
export const createBoard = (options) => new JinhuaBoard(options);
