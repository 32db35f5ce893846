/**
 * Draws the cards, and on them and on the buttons what a selection offers.
 *
 * @import {Side} from "./card.js"
 * @import {Layout} from "./layout.js"
 * @import {Selection} from "./selection.js"
 * @typedef {{near: number, far: number, playing: boolean}} Seats
 */
import { _ } from "../../core/i18n.js";
import { setText } from "../../ui/dom.js";
import { hintedChoice } from "../campaign/lesson.js";
import { completed, same } from "./choices.js";
import { forecastOf } from "./forecast.js";
import { marks } from "./marks.js";
import { LONG_TEXT, latestEntries } from "./stage.js";

/**
 * @param {"hand" | "near" | "far"} zone
 * @param {number} number
 * @param {string | null} name Null for the viewer.
 */
function placeName(zone, number, name) {
  if (name === null) {
    return zone === "hand"
      ? _("Your hand, card %(number)s", { number })
      : _("Your slot %(number)s", { number });
  }
  return zone === "hand"
    ? _("%(name)s’s hand, card %(number)s", { name, number })
    : _("%(name)s’s slot %(number)s", { name, number });
}

/**
 * @param {Layout} layout
 * @param {Selection} selection
 * @param {Seats} seats
 */
function drawSlots(layout, { scene, open, sent }, seats) {
  const touched = latestEntries(scene)
    .flatMap(({ events }) => marks(events))
    .reverse();
  // A card that is being placed lies in its slot at once. A refusal puts it back.
  const laid = sent?.from.zone === "hand" ? sent : null;
  for (const zone of /** @type {const} */ (["far", "near", "hand"])) {
    const owner = zone === "far" ? seats.far : seats.near;
    /** @type {Side} */
    const side = scene.view.players[owner];
    const name = seats.playing && zone !== "far" ? null : scene.names[owner];
    layout.slots[zone].forEach((slot, index) => {
      let card = zone === "hand" ? { element: side.hand?.[index] } : side.field[index];
      if (laid && same(laid.from, slot.spot)) card = null;
      if (laid && same(laid.to, slot.spot))
        card = { element: side.hand?.[laid.from.index], face_up: false };
      const action = open.find(({ to }) => same(to, slot.spot))?.action;
      slot.button.hidden = zone === "hand" && index >= side.hand_count;
      slot.draw(card, {
        place: placeName(zone, index + 1, name),
        mark:
          zone === "hand" ? undefined : touched.find((m) => m.seat === owner && m.index === index),
        target: action?.type,
        forecast: action && forecastOf(scene.view, action),
      });
    });
  }
}

/**
 * @param {Layout} layout
 * @param {Selection} selection
 */
function drawStates(layout, selection) {
  const { scene, choices, open, chosen, aimed, sent } = selection;
  const hint = hintedChoice(choices, scene.view.level);
  const hinted = hint && (same(hint.from, chosen) ? hint.to : hint.from);
  const aim = completed(open, chosen, aimed);
  for (const [button, spot] of layout.spots) {
    const usable = spot.zone !== "pass" && selection.canStart(spot);
    button.classList.toggle("usable", usable);
    button.classList.toggle("chosen", same(spot, chosen));
    button.classList.toggle("aimed", same(spot, aim?.to));
    button.classList.toggle("sent", same(spot, sent?.from) || same(spot, sent?.to));
    button.classList.toggle("hinted", same(spot, hinted));
    button.ariaPressed = usable ? `${same(spot, chosen)}` : null;
    if (same(spot, hinted)) button.setAttribute("aria-describedby", layout.part("hint").id);
    else button.removeAttribute("aria-describedby");
  }
}

/**
 * @param {Layout} layout
 * @param {Selection} selection
 * @param {Seats} seats
 */
export function drawOffers(layout, selection, seats) {
  const { part } = layout;
  const { open, sent } = selection;
  drawSlots(layout, selection, seats);
  drawStates(layout, selection);
  for (const zone of ["strike", "discard", "cast"]) {
    part(zone).hidden = sent?.to.zone !== zone && !open.some(({ to }) => to.zone === zone);
  }
  part("far-field").classList.toggle("open", !part("strike").hidden);
  // Pass stays pressable when it is not offered, so that it can say why.
  part("pass").hidden = !seats.playing;
  part("pass").ariaDisabled = `${!selection.canStart({ zone: "pass", index: 0 })}`;

  const { text, tone } = selection.guidance();
  setText(part("guide"), text);
  part("guide").dataset.tone = tone;
  part("guide").classList.toggle("long", text.length > LONG_TEXT);
}
