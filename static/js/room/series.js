/**
 * A series' score, in words and beside a player's name.
 *
 * @import {Person, Room, Series} from "../core/types.js"
 * @typedef {Person & {level: string | null}} Contender
 */
import { _, ngettext } from "../core/i18n.js";
import { el, icon } from "../ui/dom.js";
import { namesBySeat } from "../ui/words.js";

/**
 * Seats swap and names change, so this goes by id. A series has at most one bot, whose id is null.
 * @template {Pick<Person, "user_id">} T
 * @param {(T | null)[]} people
 * @param {Pick<Person, "user_id">} person
 */
const find = (people, { user_id }) => people.find((other) => other && other.user_id === user_id);

/**
 * Nothing before the series' first match.
 * @param {Series | null | undefined} series
 * @param {Person} person
 */
export function winsBadge(series, person) {
  const wins = series && find(series.players, person)?.wins;
  if (typeof wins !== "number") return null;
  const title = ngettext("%(count)s win in the series", "%(count)s wins in the series", wins);
  return el("span", { class: "series-wins", role: "img", title, "aria-label": title }, icon("crown"), `${wins}`);
}

/**
 * @param {Room} room
 * @param {Series} series
 * @param {Contender[]} known
 */
function standing(room, { players, status }, known) {
  const [ahead, behind] = [...players].sort((one, other) => other.wins - one.wins);
  const score = `${ahead.wins}–${behind.wins}`;
  const finished = status === "finished";
  if (ahead.wins === behind.wins) {
    return finished ? _("The series is drawn %(score)s.", { score }) : _("The series is level at %(score)s.", { score });
  }
  if (room.seat !== null && room.seats[room.seat]?.user_id === ahead.user_id) {
    return finished ? _("You win the series %(score)s!", { score }) : _("You lead the series %(score)s.", { score });
  }
  const leader = find([...room.seats, ...known], ahead);
  if (!leader) {
    return finished ? _("The series ended %(score)s.", { score }) : _("The series stands at %(score)s.", { score });
  }
  const [name] = namesBySeat([{ ...leader, seat: 0 }]);
  return finished
    ? _("%(name)s wins the series %(score)s.", { name, score })
    : _("%(name)s leads the series %(score)s.", { name, score });
}

/**
 * Who leads the room's series or has won it. It is empty before the first match.
 * @param {Room} room
 * @param {Contender[]} [known] Players who may have left since.
 */
export function seriesScore(room, known = []) {
  const { series } = room;
  if (!series || series.status === "new") return "";
  const draws = series.draws ? ngettext("%(count)s match was drawn.", "%(count)s matches were drawn.", series.draws) : "";
  return `${standing(room, series, known)} ${draws}`.trim();
}
