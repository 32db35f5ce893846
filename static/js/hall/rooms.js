/**
 * The hall's list of public rooms.
 *
 * @import {Events, Room} from "../core/types.js"
 */
import { _, isolated, ngettext } from "../core/i18n.js";
import * as session from "../core/session.js";
import { factsOf, hasSeatForGuest, mainTerms, seatedIn } from "../room/terms.js";
import { byId, el, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { KeyedRows } from "../ui/keyed-rows.js";
import { botTag } from "../ui/tags.js";
import { namesBySeat } from "../ui/words.js";
import { drawOffers } from "./offers.js";

const rows = new KeyedRows(byId("rooms"));

/**
 * The server offers a visitor no seat, but the press makes a guest of them.
 * @param {Room} room
 */
export const isJoinable = (room) =>
  session.currentUser() ? room.prompt.includes("join_room") : hasSeatForGuest(room);

/**
 * @param {Room} room
 * @param {(room: Room) => Promise<unknown>} join
 */
function waysIn(room, join) {
  const { code, seats, prompt } = room;
  const name = room.name ?? room.host;
  /** @param {string} label */
  const button = (label) => ({ class: "button small", "aria-label": label });
  if (seats.some((seat) => seat && session.isMe(seat))) {
    const link = { ...button(_("Return to %(name)s", { name })), href: `/r/${code}` };
    return [el("a", link, _("Return"))];
  }
  const mayJoin = isJoinable(room);
  const open = factsOf(room.game).open_table;
  const joining = el("button", button(_("Join %(name)s", { name })), _("Join"));
  onPress(joining, () => join(room));
  const watching = { ...button(_("Watch %(name)s", { name })), href: `/r/${code}?watch` };
  const mayWatch = prompt.includes("watch") && (open || !mayJoin);
  return [mayWatch && el("a", watching, _("Watch")), mayJoin && joining];
}

/**
 * @param {Room} room
 * @param {(room: Room) => Promise<unknown>} join
 */
function row(room, join) {
  const { game, seats, spectators } = room;
  const players = seatedIn(room);
  const names = namesBySeat(players);
  const seated = players.flatMap((one, i) => [i > 0 && " · ", isolated(names[one.seat]), botTag(one)]);
  const taken = { taken: players.length, seats: seats.length };
  const facts = [
    _(factsOf(game).title),
    room.set?.name,
    seats.length > 2 && _("%(taken)s of %(seats)s seats taken", taken),
    ...mainTerms(room),
    spectators > 0 && ngettext("%(count)s watching", "%(count)s watching", spectators),
  ];
  return el(
    "li",
    { class: "listed-room" },
    el(
      "div",
      {},
      el("strong", {}, (room.name && isolated(room.name)) ?? _("%(name)s’s room", { name: room.host })),
      room.status === "playing" && el("span", { class: "tag live" }, _("Live")),
      el("p", { class: "fine" }, ...seated),
      el("p", { class: "muted fine" }, facts.filter(Boolean).join(" · ")),
    ),
    el("div", { class: "ways-in" }, ...waysIn(room, join)),
  );
}

/**
 * @param {Events["hall"]} hall
 * @param {(room: Room) => Promise<unknown>} join
 */
export function drawHall({ rooms, offers, online }, join) {
  setText(byId("online"), ngettext("%(count)s online", "%(count)s online", online || 1));
  byId("rooms-loading").hidden = true;
  byId("no-rooms").hidden = rooms.length > 0;
  rows.draw(
    rooms.map((room) => {
      const seats = room.seats.map((seat) => seat?.username);
      const key = JSON.stringify([{ ...room, seats, starts_in_ms: null }, session.currentUser()]);
      return { key, make: () => row(room, join) };
    }),
  );
  drawOffers(offers);
}
