/**
 * Why the visitor is not in the room, and what they can do about it.
 *
 * @import {Room} from "../core/types.js"
 */
import { _ } from "../core/i18n.js";
import { guestsMayPlay } from "../core/site.js";
import { byId } from "../ui/dom.js";
import { press } from "../ui/forms.js";
import { spaced } from "../ui/words.js";
import { dropTryWarning, FORFEIT_WARNING } from "./leaving.js";
import { isLevel } from "./terms.js";

/** @type {Record<string, {title: string, text: string, retry?: string, watch?: boolean}>} */
const REASONS = {
  room_not_found: {
    title: _("No such room"),
    text: _("It was closed, or the code is mistyped. Ask your friend for a new link, or start a room."),
  },
  room_full: {
    title: _("This room is full"),
    text: _("Every seat is taken. If one of them is yours, open the link in the browser that you used before."),
    retry: _("Try again"),
    watch: true,
  },
  reserved: {
    title: _("This room is reserved"),
    text: _("Its seats are kept for two players. If you are one of them, sign in to that account."),
    watch: true,
  },
  game_started: {
    title: _("The match has begun"),
    text: _("You can take a free seat once it is over."),
    retry: _("Try again"),
    watch: true,
  },
  registered_only: {
    title: guestsMayPlay ? _("This room is rated") : _("This site has no guests"),
    text: _("Its seats are for players with an account. Making one takes a name and a password."),
    watch: true,
  },
  no_spectators: {
    title: _("This room takes no spectators"),
    text: _("Its host chose to play in private."),
    retry: _("Ask for a seat"),
  },
  removed: { title: _("You cannot come back in"), text: _("The host has removed you from this room.") },
  blocked: {
    title: _("You cannot enter this room"),
    text: _("You and somebody in it are kept apart by a block. Your own blocks are on your account’s page."),
  },
  game_not_offered: { title: _("This game is not on offer"), text: _("The site has switched it off.") },
  set_gone: { title: _("This set cannot be played"), text: _("The room’s set of cards was deleted or taken down.") },
  workshop_off: { title: _("This set cannot be played"), text: _("This site has turned its workshop off.") },
  level_under_way: {
    title: _("A level is under way"),
    text: _("If you enter this room, the level starts from the beginning next time."),
    retry: _("Give up and go on"),
  },
  series_under_way: {
    title: _("Leave in the middle of the series?"),
    text: _("You are playing a series in another room. If you leave, nobody wins it."),
    retry: _("Leave the series"),
  },
  called: { ...FORFEIT_WARNING, retry: _("Leave and go on") },
  closed: { title: _("The room was closed"), text: _("Its matches stay in your history.") },
  missed_hands: {
    title: _("You have lost your seat"),
    text: _("You missed two hands, so the seat was freed for somebody else."),
    retry: _("Sit down again"),
    watch: true,
  },
  left: {
    title: _("You are no longer in this room"),
    text: _("You can join it again while it has a free seat."),
    retry: _("Join again"),
  },
};

/**
 * @param {Room} room
 * @returns {typeof REASONS[string]}
 */
function seatedElsewhere(room) {
  const title = _("You are in another room");
  const code = spaced(room.code);
  if (!room.prompt.includes("leave_room")) {
    return { title, text: _("Finish your match in room %(code)s first.", { code }) };
  }
  const text = _("You have a seat in room %(code)s, and can hold only one.", { code });
  return { title, text, retry: _("Leave it and join this one") };
}

/** @param {Room} room */
const wayBackTo = (room) => (isLevel(room) ? _("Back to your level") : _("Back to your room"));

/**
 * @param {string} reason
 * @param {{message?: string, otherRoom?: Room | null}} details
 * @param {{retry: (leaveFirst: boolean) => Promise<void>, watch: () => Promise<void>}} actions
 */
export function drawOutside(reason, { message = "", otherRoom }, actions) {
  const elsewhere = ["already_in_room", "level_under_way", "series_under_way", "called"].includes(reason) ? otherRoom : null;
  const unknown = { title: _("You could not join"), text: message, retry: _("Try again") };
  const known = REASONS[reason] ?? (elsewhere ? seatedElsewhere(elsewhere) : unknown);
  const { title, text, retry, watch } = elsewhere?.retry ? { ...known, ...dropTryWarning(elsewhere) } : known;
  byId("outside-title").textContent = title;
  byId("outside-text").textContent = text;

  const link = byId("outside-link", HTMLAnchorElement);
  link.href = elsewhere ? `/r/${elsewhere.code}` : "/";
  link.textContent = elsewhere ? wayBackTo(elsewhere) : _("Go to the home page");
  link.classList.toggle("primary", !watch);
  byId("outside-register").hidden = reason !== "registered_only";

  const watchButton = byId("outside-watch");
  watchButton.hidden = !watch;
  watchButton.classList.toggle("primary", reason !== "registered_only");
  watchButton.onclick = () => press(watchButton, actions.watch);

  const button = byId("outside-retry");
  button.hidden = !retry;
  button.textContent = retry ?? "";
  button.onclick = () => press(button, () => actions.retry(Boolean(elsewhere)));
}
