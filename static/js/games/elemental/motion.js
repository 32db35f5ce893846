/**
 * Animations. The board has drawn the new position already, and takes input: these only move its
 * pictures into place, and add passing ones that no pointer can hit.
 *
 * @import {GameEvent} from "../../core/types.js"
 * @import {Card, Side} from "./card.js"
 * @typedef {object} Places
 * @property {HTMLElement} board
 * @property {(seat: number, index: number) => HTMLElement} face What holds a field's card.
 * @property {(seat: number) => HTMLElement} side
 */
import { el } from "../../ui/dom.js";
import { stillness, towards } from "../../ui/motion.js";
import { ELEMENTS, drawCard, drawEssence } from "./card.js";
import { marks } from "./marks.js";

const FLIP_MS = 220;
const FLIGHT_MS = 260;
const FIGHT_MS = 620;
const IMPACT = 0.55; // of a fight
const SPARKS = 10;

/**
 * Shows `picture` over `place` for the length of one animation.
 * @param {Element} place
 * @param {HTMLElement} picture
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
function flash(place, picture, frames, timing) {
  picture.classList.add("passing");
  picture.ariaHidden = "true";
  place.append(picture);
  const animation = picture.animate(frames, { easing: "ease-out", ...timing });
  animation.onfinish = animation.oncancel = () => picture.remove();
}

/**
 * @param {Element} place
 * @param {string | undefined} element Gives the sparks their colour.
 * @param {number} delay
 */
function burst(place, element, delay, reach = 0.9) {
  const radius = place.getBoundingClientRect().height * reach;
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (2 * Math.PI * (spark + Math.random())) / SPARKS;
    const translate = `${Math.cos(angle) * radius}px ${Math.sin(angle) * radius}px`;
    const picture = el("span", { class: "spark", "data-element": element ?? "light" });
    flash(place, picture, [{ opacity: 1 }, { translate, scale: 0.3, opacity: 0.4 }], {
      duration: 480,
      delay,
    });
  }
}

/**
 * @param {Element} place
 * @param {number} delay
 */
const swell = (place, delay, scale = 1.2) =>
  place.animate({ scale: [1, scale, 1] }, { duration: 300, delay, easing: "ease-out" });

/**
 * @param {Element} face
 * @param {number} delay
 */
const shake = (face, delay) =>
  face.animate({ rotate: ["0deg", "-7deg", "6deg", "-3deg", "0deg"] }, { duration: 280, delay });

/**
 * @param {Element} face
 * @param {Card} before
 */
function flip(face, before) {
  const transform = ["scaleX(1)", "scaleX(0)", "scaleX(1)"];
  face.animate({ transform }, FLIP_MS);
  const frames = [
    { opacity: 1 },
    { opacity: 1, offset: 0.5 },
    { opacity: 0, offset: 0.5 },
    { opacity: 0 },
  ];
  flash(face, drawCard(before), frames, { duration: FLIP_MS, easing: "linear" });
}

/**
 * The card stays whole until it is hit.
 * @param {Element} face
 * @param {Card} card
 * @param {number} delay
 */
function fall(face, card, delay) {
  const frames = [
    { opacity: 1 },
    { opacity: 0, scale: 1.25, rotate: "10deg", filter: "brightness(3)" },
  ];
  flash(face, drawCard(card), frames, { duration: 320, delay, fill: "backwards" });
}

/**
 * @param {GameEvent} event
 * @param {Places} places
 */
function fight({ seat, attacker, attacker_index: from, target_index: to }, { face, side }) {
  const striker = face(seat, from);
  const target = to === null ? face(1 - seat, from) : face(1 - seat, to);
  const lunge = [
    { translate: "0 0", zIndex: 3 },
    { translate: towards(striker, target, -0.08), scale: 1.12, offset: 0.35, easing: "ease-in" },
    { translate: towards(striker, target, 0.75), offset: IMPACT, easing: "ease-out" },
    { translate: "0 0", zIndex: 3 },
  ];
  striker.animate(lunge, FIGHT_MS);
  burst(target, attacker.element, FIGHT_MS * IMPACT);
  if (to === null) swell(side(1 - seat), FIGHT_MS * IMPACT, 0.96);
  else shake(target, FIGHT_MS * IMPACT);
}

/**
 * @param {GameEvent} event
 * @param {Places} places
 */
function fuse({ seat, index1, index2, element, level }, { face }) {
  const into = face(seat, index2);
  for (const index of [index2, index1]) {
    const frames = [
      { translate: towards(into, face(seat, index)), opacity: 1 },
      { translate: "0 0", opacity: 1 },
    ];
    flash(into, drawCard({ element, level: level - 1 }), frames, {
      duration: FLIGHT_MS,
      easing: "ease-in",
    });
  }
  swell(into, FLIGHT_MS, 1.3);
  burst(into, element, FLIGHT_MS);
}

/**
 * @param {GameEvent} event
 * @param {Places} places
 */
function cast({ seat, skill, target }, { face, side }) {
  const button = side(seat).querySelector(`[data-skill="${CSS.escape(skill)}"]`);
  if (!button) return;
  swell(button, 0);
  if (!target) return burst(button, "light", 0);
  const hit = face(target.seat, target.position);
  const frames = [
    { translate: towards(hit, button), opacity: 1, scale: 1 },
    { opacity: 1, scale: 2.5 },
  ];
  const orb = el("span", { class: "spark", "data-element": "light" });
  flash(hit, orb, frames, { duration: FLIGHT_MS, easing: "ease-in" });
  burst(hit, "light", FLIGHT_MS);
  shake(hit, FLIGHT_MS);
}

/**
 * An essence comes from the card that fell, or from the one that struck an empty field.
 * @param {GameEvent} event
 * @param {GameEvent[]} events Its whole entry.
 * @param {Places} places
 */
function gather({ seat, element }, events, { face, side }) {
  const essence = side(seat).querySelector(`.essence[data-element="${element}"]`);
  if (!essence) return;
  const attack = events.find(({ type }) => type === "attack");
  const delay = attack ? FIGHT_MS * IMPACT : 0;
  swell(essence, delay + FLIGHT_MS, 2.2);
  if (!attack) return;
  const { defender, attacker_index: from, target_index: to } = attack;
  const source = defender ? face(1 - seat, to) : face(seat, from);
  const frames = [
    { translate: towards(essence, source), opacity: 1, scale: 1.8 },
    { translate: "0 0", opacity: 1 },
  ];
  flash(essence, drawEssence(element), frames, { duration: FLIGHT_MS, delay, easing: "ease-in" });
}

/**
 * @param {GameEvent} event
 * @param {GameEvent[]} events Its whole entry.
 * @param {Places} places
 * @param {boolean} laid The player's card is in its slot already, since it was sent.
 */
function show(event, events, places, laid) {
  const { type, seat, position } = event;
  if (type === "attack") fight(event, places);
  else if (type === "fuse") fuse(event, places);
  else if (type === "use_skill") cast(event, places);
  else if (type === "grown") swell(places.face(seat, position), FLIGHT_MS, 1.3);
  else if (type === "essence_filled") gather(event, events, places);
  else if (type === "card_summoned" || (type === "place_card" && !laid)) {
    fly(places.face(seat, position), places.side(seat));
  }
}

/**
 * Brings a card that is drawn in `face` from somewhere else.
 * @param {Element} face
 * @param {Element} from
 */
export function fly(face, from) {
  if (stillness.matches) return;
  const frames = [
    { translate: towards(face, from), zIndex: 3 },
    { translate: "0 0", scale: 1.15, offset: 0.75 },
    { scale: 1, zIndex: 3 },
  ];
  face.animate(frames, { duration: FLIGHT_MS, easing: "ease-out" });
}

/**
 * One entry.
 * @param {GameEvent[]} events
 * @param {{before: Side[], after: Side[], laid: boolean}} change
 * @param {Places} places
 */
export function animate(events, { before, after, laid }, places) {
  if (stillness.matches) return;
  // A card that is still in flight would put the next one's aim out.
  for (const face of laid ? [] : places.board.querySelectorAll(".slot-face")) {
    for (const animation of face.getAnimations({ subtree: true })) animation.finish();
  }
  for (const event of events) show(event, events, places, laid);
  const touched = marks(events);
  for (const { seat, index, fallen, kind } of touched) {
    const delay = kind === "fighter" ? FIGHT_MS * IMPACT : FLIGHT_MS;
    if (fallen) fall(places.face(seat, index), fallen, delay);
  }
  for (const { seat, index, kind, fallen } of touched) {
    const was = before[seat].field[index];
    const turned = was?.face_up === false && (fallen || after[seat].field[index]?.face_up);
    if (turned && kind !== "fused") flip(places.face(seat, index), was);
  }
}

/**
 * Turns over the cards that are seen only after the end.
 * @param {Side[]} before
 * @param {Side[]} after
 * @param {Places} places
 */
export function reveal(before, after, { face }) {
  if (stillness.matches) return;
  before.forEach(({ field }, seat) =>
    field.forEach((was, index) => {
      if (was && !was.element && after[seat].field[index]?.element) flip(face(seat, index), was);
    }),
  );
}

/**
 * The winner's cards leap in turn, each in a shower of sparks.
 * @param {number} seat
 * @param {Places} places
 */
export function celebrate(seat, { face }) {
  if (stillness.matches) return;
  ELEMENTS.forEach((element, index) => {
    const delay = FIGHT_MS + index * 90;
    const translate = ["0 0", "0 -22%", "0 0"];
    face(seat, index).animate(
      { translate },
      { duration: 420, delay, iterations: 2, easing: "ease-in-out" },
    );
    burst(face(seat, index), element, delay, 1.8);
  });
}
