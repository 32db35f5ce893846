/**
 * The hall's list of public rooms.
 *
 * @import {Room} from "../core/types.js"
 */
import * as session from "../core/session.js";
import { byId, el, fill, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { botTag } from "../ui/tags.js";
import { turnLength } from "../ui/words.js";

/** @type {Map<string, HTMLElement>} Rows by what they show. One that stays keeps its focus. */
let drawn = new Map();

/**
 * @param {Room} room
 * @param {(code: string) => Promise<unknown>} join
 */
function wayIn({ code, name, host, seats, prompt }, join) {
  const me = session.currentUser()?.username;
  /** @param {string} verb */
  const button = (verb) => ({ class: "button small", "aria-label": `${verb} ${name ?? host}` });
  if (seats.some((seat) => seat && seat.username === me)) {
    return el("a", { ...button("Return to"), href: `/r/${code}` }, "Return");
  }
  if (prompt.includes("join_room")) {
    const element = el("button", { ...button("Join"), class: "button small primary" }, "Join");
    onPress(element, () => join(code));
    return element;
  }
  const href = `/r/${code}?watch`;
  return prompt.includes("watch") && el("a", { ...button("Watch"), href }, "Watch");
}

/**
 * @param {Room} room
 * @param {(code: string) => Promise<unknown>} join
 */
function row(room, join) {
  const players = room.seats.flatMap((seat) => seat ?? []);
  const names = players.flatMap((seat, i) => [i > 0 && " v ", seat.username, botTag(seat)]);
  const facts = [
    room.options.rated ? "Rated" : "Unrated",
    turnLength(room.options),
    room.spectators > 0 && `${room.spectators} watching`,
  ];
  return el(
    "li",
    { class: "listed-room" },
    el(
      "div",
      {},
      el("strong", {}, room.name ?? `${room.host}’s room`),
      room.status === "playing" && el("span", { class: "tag live" }, "Live"),
      el("p", { class: "fine" }, ...names),
      el("p", { class: "muted fine" }, facts.filter(Boolean).join(" · ")),
    ),
    wayIn(room, join),
  );
}

/**
 * @param {{rooms: Room[], online: number}} hall
 * @param {(code: string) => Promise<unknown>} join
 */
export function drawHall({ rooms, online }, join) {
  setText(byId("online"), `${Math.max(1, online)} online`);
  byId("no-rooms").hidden = rooms.length > 0;
  const before = drawn;
  drawn = new Map();
  for (const room of rooms) {
    const seats = room.seats.map((seat) => seat?.username);
    const key = JSON.stringify([{ ...room, seats }, session.currentUser()]);
    drawn.set(key, before.get(key) ?? row(room, join));
  }
  if (`${[...drawn.keys()]}` === `${[...before.keys()]}`) return;
  const focused = document.activeElement;
  fill(byId("rooms"), ...drawn.values());
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}
