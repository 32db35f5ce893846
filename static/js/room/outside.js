/**
 * Why the visitor is not in the room, and what they can do about it.
 *
 * @import {Room} from "../core/types.js"
 */
import { guestsMayPlay } from "../core/site.js";
import { byId } from "../ui/dom.js";
import { press } from "../ui/forms.js";
import { spaced } from "../ui/words.js";

/** @type {Record<string, {title: string, text: string, retry?: string, watch?: boolean}>} */
const REASONS = {
  room_not_found: {
    title: "No such room",
    text: "It was closed, or the code is mistyped. Ask your friend for a new link, or start a room.",
  },
  room_full: {
    title: "This room is full",
    text: "Every seat is taken. If one of them is yours, open the link in the browser that you used before.",
    retry: "Try again",
    watch: true,
  },
  game_started: {
    title: "The match has begun",
    text: "You can take a free seat once it is over.",
    retry: "Try again",
    watch: true,
  },
  registered_only: {
    title: guestsMayPlay ? "This room is rated" : "This site has no guests",
    text: "Its seats are for players with an account. Making one takes a name and a password.",
    watch: true,
  },
  no_spectators: {
    title: "This room takes no spectators",
    text: "Its host chose to play in private.",
    retry: "Ask for a seat",
  },
  removed: { title: "You cannot come back in", text: "The host has removed you from this room." },
  blocked: {
    title: "You cannot enter this room",
    text: "You and somebody in it are kept apart by a block. Your own blocks are on your account’s page.",
  },
  game_not_offered: { title: "This game is not on offer", text: "The site has switched it off." },
  closed: { title: "The room was closed", text: "Its matches stay in your history." },
  left: {
    title: "You are no longer in this room",
    text: "You left it, the host removed you, or it was closed while you were away.",
    retry: "Join again",
  },
};

/**
 * @param {Room} room
 * @returns {typeof REASONS[string]}
 */
function seatedElsewhere(room) {
  const title = "You are in another room";
  if (!room.prompt.includes("leave_room")) {
    return { title, text: `Finish your match in room ${spaced(room.code)} first.` };
  }
  const text = `You have a seat in room ${spaced(room.code)}, and can hold only one.`;
  return { title, text, retry: "Leave it and join this one" };
}

/**
 * @param {string} reason
 * @param {{message?: string, otherRoom?: Room | null}} details
 * @param {{retry: (leaveFirst: boolean) => Promise<void>, watch: () => Promise<void>}} actions
 */
export function drawOutside(reason, { message = "", otherRoom }, actions) {
  const elsewhere = reason === "already_in_room" ? otherRoom : null;
  const { title, text, retry, watch } = elsewhere
    ? seatedElsewhere(elsewhere)
    : (REASONS[reason] ?? { title: "You could not join", text: message, retry: "Try again" });
  byId("outside-title").textContent = title;
  byId("outside-text").textContent = text;

  const link = byId("outside-link", HTMLAnchorElement);
  link.href = elsewhere ? `/r/${elsewhere.code}` : "/";
  link.textContent = elsewhere ? "Back to your room" : "Go to the home page";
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
