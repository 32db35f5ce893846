/**
 * The board of Elemental Battlecards. Its markup is templates/games/elemental/board.html.
 *
 * @import {Action} from "../../core/types.js"
 * @import {BoardOptions, Scene} from "../catalog.js"
 * @import {Side} from "./card.js"
 * @import {Spot} from "./choices.js"
 */
import { byId, el, fill, setText } from "../../ui/dom.js";
import { toast } from "../../ui/notices.js";
import { shortened } from "../../ui/words.js";
import { DUTY, advice, choicesIn, mustAttack, same, whyNot } from "./choices.js";
import { SideStats, smallHand } from "./side.js";
import { Slot } from "./slot.js";
import { illustrate, marks, tell } from "./story.js";

const FIELD_SLOTS = 6;
const HAND_SLOTS = 4;
// In characters: more needs smaller type to fit between the fields on a phone.
const LONG_STORY = 100;

export class ElementalBoard {
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Spot | null} The card that was pressed first. */
  #chosen = null;
  /** @type {{text: string, tone: string} | null} Shown in place of the advice. */
  #remark = null;
  #told = "";
  #replay;
  #seat;
  #seats;
  #send;
  #slots;
  #stats;

  /** @param {BoardOptions} options */
  constructor({ seat, plates, send, replay = false }) {
    const template = byId("elemental-board", HTMLTemplateElement);
    this.element = /** @type {HTMLElement} */ (
      document.importNode(template.content, true).firstElementChild
    );
    this.dock = this.#part("dock");
    this.banner = this.#part("banner");
    this.talk = this.#part("talk");
    this.moves = this.#part("log");
    this.#replay = replay;
    this.#seat = replay ? null : seat;
    this.#seats = { near: seat ?? 0, far: 1 - (seat ?? 0) };
    this.#send = send;
    this.#slots = [
      ...this.#addSlots("far", "far-field", FIELD_SLOTS),
      ...this.#addSlots("near", "near-field", FIELD_SLOTS),
      ...this.#addSlots("hand", "hand", HAND_SLOTS),
    ];
    this.#stats = Object.entries(this.#seats).map(([zone, owner]) => {
      const stats = new SideStats((text) =>
        replay ? toast(text, "plain") : this.#say(text, "info"),
      );
      const hand = replay && el("div", { class: "small-hand" });
      fill(this.#part(`${zone}-side`), plates[owner], hand, stats.element);
      return { zone, owner, stats, hand };
    });
    if (replay) for (const { button } of this.#slots) button.tabIndex = -1;

    for (const zone of /** @type {const} */ (["strike", "discard"])) {
      this.#part(zone).addEventListener("click", () => this.#press({ zone, index: 0 }));
    }
    this.#part("pass").addEventListener("click", () => this.#pass());
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#choose(null));
  }

  /** @param {Scene} scene */
  draw(scene) {
    if (scene.ply !== this.#scene?.ply) this.#chosen = this.#remark = null;
    this.#scene = scene;
    this.element.dataset.ply = `${scene.ply}`;
    this.element.classList.toggle("my-turn", scene.prompt.length > 0);
    this.element.classList.toggle("sending", Boolean(scene.sending));
    for (const { zone, owner, stats, hand } of this.#stats) {
      stats.draw(scene.view.players[owner]);
      if (hand) fill(hand, smallHand(scene.view.players[owner]));
      this.#part(`${zone}-side`).classList.toggle("on-turn", scene.turn === owner);
      this.#part(`${zone}-field`).setAttribute("aria-label", `${this.#whose(scene, owner)} field`);
    }
    this.#drawStory(scene);
    this.#drawChoices();
  }

  /** @param {string} text */
  explain(text) {
    this.#chosen = null;
    this.#say(text, "refused");
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.element.querySelector(`[data-part="${name}"]`));
  }

  /**
   * @param {Spot["zone"]} zone
   * @param {string} part
   * @param {number} length
   */
  #addSlots(zone, part, length) {
    const press = this.#press.bind(this);
    const slots = Array.from({ length }, (_, index) => new Slot({ zone, index }, press));
    fill(this.#part(part), ...slots.map(({ button }) => button));
    return slots;
  }

  /**
   * @param {Scene} scene
   * @param {number} seat
   */
  #whose(scene, seat) {
    return seat === this.#seat ? "Your" : `${scene.names[seat]}’s`;
  }

  /** @param {Scene} scene */
  #drawStory(scene) {
    const { names, ply, turn, view, entries, preface = "", ending } = scene;
    let whose = turn === null ? (ending?.headline ?? "Match over") : `${this.#whose(scene, turn)} turn`;
    if (turn === this.#seats.far && this.#seat !== null) whose = "Opponent’s turn";
    setText(this.#part("turn"), mustAttack(scene.prompt) ? `${whose}: attack!` : whose);

    const told = JSON.stringify([ply, entries.length, names]);
    if (told === this.#told) return;
    this.#told = told;
    const viewpoint = { names: names.map(shortened), seat: this.#seat };
    const events = latestEvents(scene);
    const opening = ply
      ? `Play went on while you were away. This is turn ${view.turn_number}.`
      : `${preface} The first with all six elements on their field wins.`;
    let story = tell(events, viewpoint) || opening;
    if (ending && !story.includes(ending.reason)) story += ` ${ending.reason}`;
    setText(this.#part("story"), story);
    this.#part("story").classList.toggle("long", story.length > LONG_STORY);
    fill(this.#part("scene"), ...illustrate(events));
    if (this.#replay) return;
    const lines = entries
      .filter((entry) => entry.ply <= ply)
      .map((entry) => {
        const zone = entry.events[0]?.seat === this.#seats.near ? "near" : "far";
        return el("li", { value: entry.ply, class: zone }, tell(entry.events, viewpoint));
      });
    fill(this.moves, ...lines.reverse());
  }

  #drawChoices() {
    const scene = this.#scene;
    if (!scene) return;
    const choices = scene.sending ? [] : choicesIn(scene.prompt);
    const open = choices.filter(({ from }) => same(from, this.#chosen));
    const touched = marks(latestEvents(scene));
    for (const slot of this.#slots) {
      const { zone, index } = slot.spot;
      const owner = this.#seats[zone === "far" ? "far" : "near"];
      /** @type {Side} */
      const side = scene.view.players[owner];
      const inHand = zone === "hand";
      slot.button.hidden = inHand && index >= side.hand_count;
      slot.draw(inHand ? { element: side.hand?.[index] } : side.field[index], {
        place: `${this.#whose(scene, owner)} ${inHand ? "hand, card" : "slot"} ${index + 1}`,
        mark: inHand ? undefined : touched.find((m) => m.seat === owner && m.index === index),
        usable: choices.some(({ from }) => same(from, slot.spot)),
        chosen: same(slot.spot, this.#chosen),
        target: open.find(({ to }) => same(to, slot.spot))?.action.type,
      });
    }
    for (const zone of ["strike", "discard"]) {
      this.#part(zone).hidden = !open.some(({ to }) => to.zone === zone);
    }
    // Pass stays pressable when it is not offered, so that it can say why.
    const pass = this.#part("pass");
    pass.hidden = this.#seat === null;
    pass.setAttribute("aria-disabled", `${!passIn(scene) || Boolean(scene.sending)}`);

    const guide = this.#part("guide");
    setText(guide, this.#remark?.text ?? this.#advice(scene));
    guide.dataset.tone = this.#remark?.tone ?? (mustAttack(scene.prompt) ? "duty" : "");
  }

  /** @param {Scene} scene */
  #advice({ sending, prompt, turn, names, view }) {
    if (sending) return "Sending your move…";
    if (prompt.length) return advice(prompt, this.#chosen, view.players[this.#seats.near]);
    return turn === null ? "" : `Waiting for ${shortened(names[turn])} to move.`;
  }

  /**
   * @param {string} text
   * @param {"info" | "refused"} tone
   */
  #say(text, tone) {
    this.#remark = { text, tone };
    this.#drawChoices();
  }

  /** @param {Spot | null} spot */
  #choose(spot) {
    this.#chosen = spot;
    this.#remark = null;
    this.#drawChoices();
  }

  /** The scene, if a move may be chosen in it. Otherwise says why not. */
  #playable() {
    const scene = this.#scene;
    if (!scene || scene.sending || scene.turn === null || this.#seat === null) return null;
    if (scene.prompt.length) return scene;
    this.#say("It is your opponent’s turn. Wait for their move.", "refused");
    return null;
  }

  /** @param {Spot} spot */
  #press(spot) {
    const scene = this.#playable();
    if (!scene) return;
    const choices = choicesIn(scene.prompt);
    const complete = choices.find(({ from, to }) => same(from, this.#chosen) && same(to, spot));
    if (complete) this.#play(complete.action);
    else if (same(spot, this.#chosen)) this.#choose(null);
    else if (choices.some(({ from }) => same(from, spot))) this.#choose(spot);
    else {
      const side = scene.view.players[this.#seats.near];
      this.#say(whyNot(scene.prompt, this.#chosen, spot, side), "refused");
    }
  }

  #pass() {
    const scene = this.#playable();
    if (!scene) return;
    const action = passIn(scene);
    if (!action) return this.#say(DUTY, "refused");
    this.#chosen = null;
    this.#play(action);
  }

  /** @param {Action} action */
  #play(action) {
    this.#remark = null;
    this.#send(action);
  }
}

/** @param {Scene} scene */
const latestEvents = ({ entries, ply }) => entries.find((entry) => entry.ply === ply)?.events ?? [];

/** @param {Scene} scene */
const passIn = ({ prompt }) => prompt.find(({ type }) => type === "end_turn");
