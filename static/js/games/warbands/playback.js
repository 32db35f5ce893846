/**
 * Plays moves out a step at a time. Each event carries the numbers that result, so no rule is
 * needed, and each move ends on the view that the server sent.
 *
 * @import {GameEvent} from "../../core/types.js"
 * @import {View} from "./view.js"
 * @typedef {{events: GameEvent[], ms: number, endsOn?: View}} Step
 */

// However much has happened, the board catches up within this time, and this share of a turn's clock.
const LONGEST_MS = 20_000;
const SHARE_OF_TURN = 1 / 7;
const STEP_MS = 380;
/** @type {Record<string, number | undefined>} */
const PAUSES_MS = { play_card: 750, use_skill: 750, ability: 550, end_turn: 120, draw: 200 };
// Events of one of these types that follow each other are shown together.
const AT_ONCE = ["damage", "heal", "give", "death", "freeze", "silence", "draw"];

/**
 * @param {View} view Changed in place.
 * @param {GameEvent} event
 */
function apply(view, event) {
  const { players } = view;
  const { type, id, name, creature } = event;
  const player = players[event.seat];
  const owner = players.find(({ field }) => field.some((each) => each.id === id));
  const subject = owner?.field.find((each) => each.id === id);
  if (owner && ["death", "discard", "return_to_hand", "take_control"].includes(type)) {
    owner.field = owner.field.filter((each) => each !== subject);
  }
  if (type === "play_card" || type === "use_skill") player.energy -= event.cost;
  if (type === "play_card") {
    player.hand &&= player.hand.filter((held) => held.id !== event.card);
    player.hand_count--;
  }
  if (type === "draw") {
    if (name) player.hand?.push({ ...event, id, name });
    player.hand_count++;
    player.deck_count--;
  }
  if (creature && (type === "play_card" || type === "summon")) player.field.push({ ...creature });
  const character = subject ?? players[id];
  if (character && (type === "damage" || type === "heal")) character.life = Math.max(0, event.life);
  if (type === "gain_energy") player.energy = event.energy;
  if (type === "turn_changed") view.turn_number = event.turn_number;
  if (!subject) return;
  if (creature) Object.assign(subject, creature);
  if (type === "take_control") player.field.push(subject);
  if (type === "freeze") subject.frozen = true;
  if (type === "shield_lost") subject.keywords = subject.keywords.filter((each) => each !== "shield");
}

/** @param {GameEvent[]} events */
function stepsOf(events) {
  /** @type {Step[]} */
  const steps = [];
  for (const event of events) {
    const last = steps.at(-1);
    if (last?.events[0].type === event.type && AT_ONCE.includes(event.type)) last.events.push(event);
    else steps.push({ events: [event], ms: PAUSES_MS[event.type] ?? STEP_MS });
  }
  return steps;
}

export class Playback {
  /** @type {View | null} What the board shows. */
  view = null;
  /** @type {GameEvent[]} The step that is on show. Empty once the board has caught up. */
  events = [];
  /** @type {Step[]} */
  #steps = [];
  #pace = 1;
  #timer = 0;
  #show;

  /** @param {(ms: number) => void} show Draws `view` and `events`, which stay for `ms`. */
  constructor(show) {
    this.#show = show;
  }

  /** Whose turn the board shows, while that is an earlier one than is being played. Else null. */
  get earlierTurn() {
    const change = this.#steps.find(({ events }) => events[0]?.type === "turn_changed");
    return change ? 1 - change.events[0].seat : null;
  }

  /**
   * @param {GameEvent[]} events
   * @param {View} view After them.
   * @param {number} [turnMs] The shorter of the players' turns, if there is a clock.
   */
  add(events, view, turnMs = Infinity) {
    const isIdle = !this.#steps.length;
    // A mulligan's draws come without the cards that left the hand.
    const steps = events.some(({ type }) => type === "mulligan") ? [] : stepsOf(events);
    this.#steps.push(...steps, { events: [], ms: 0, endsOn: view });
    const allowed = Math.min(LONGEST_MS, turnMs * SHARE_OF_TURN);
    this.#pace = Math.min(1, allowed / this.#steps.reduce((sum, { ms }) => sum + ms, 0));
    if (isIdle) this.#advance();
  }

  /** @param {View | undefined} view By default, the one that the last move ends on. */
  skipTo(view = this.#steps.at(-1)?.endsOn) {
    if (!view) return;
    clearTimeout(this.#timer);
    this.#steps = [{ events: [], ms: 0, endsOn: view }];
    this.#advance();
  }

  #advance() {
    while (this.#steps[0]?.endsOn) this.view = structuredClone(this.#steps.shift()?.endsOn ?? null);
    const { events = [], ms = 0 } = this.#steps.shift() ?? {};
    this.events = events;
    if (ms) this.#timer = setTimeout(() => this.#advance(), ms * this.#pace);
    for (const event of events) if (this.view) apply(this.view, event);
    this.#show(ms * this.#pace);
  }
}
