/**
 * Who won and why, and what to do next.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Result, Room, Snapshot} from "../core/types.js"
 * @import {Viewpoint} from "../ui/words.js"
 */
import * as session from "../core/session.js";
import { games } from "../games/catalog.js";
import { el, fill, setText } from "../ui/dom.js";
import { onPress, press } from "../ui/forms.js";
import { openPlayerCard } from "../ui/player-card.js";
import { openUpgrade } from "../ui/shell.js";
import { ratingBadge } from "../ui/tags.js";
import { headline, tellServerEvent, why } from "../ui/words.js";
import { showDeal } from "./deal.js";
import { leaveRoom } from "./lobby.js";

/**
 * @param {string} text
 * @param {string} [kind]
 */
const button = (text, kind = "") => el("button", { class: `button ${kind}`, type: "button" }, text);

/**
 * Where the rematch stands.
 * @param {Room} room
 */
function rematchNote(room) {
  const others = room.seats.filter((_, seat) => seat !== room.seat);
  const asker = others.find((seat) => seat?.ready && !seat.level);
  if (room.seat === null) return others.includes(null) ? "A player has left the room." : "";
  if (others.includes(null)) return "Your opponent has left the room.";
  if (others.some((seat) => !seat?.connected)) return "Your opponent is offline.";
  if (room.status !== "waiting") return "";
  if (room.seats[room.seat]?.ready) return "Rematch offered. Waiting for an answer…";
  return asker ? `${asker.username} wants a rematch!` : "";
}

export class ResultPanel {
  #title = el("h2");
  #rating = el("span", { class: "new-rating" });
  #reason = el("p", { class: "reason" });
  #note = el("p", { class: "note fine" });
  #rematch = button("Rematch", "primary");
  #lobby = button("", "primary");
  #another = el("a", { class: "button", href: "/#quick" }, "New opponent");
  #leave = button("Leave");
  #upgrade = el("button", { class: "link to-register" }, "Sign up to keep this");
  #record = el("a", {}, "Replay");
  #seed = el("button", { class: "link" }, "Seed");
  #opponent = el("button", { class: "link" }, "Report or block");
  element = el(
    "section",
    { class: "result", "aria-label": "Result", tabindex: -1 },
    el(
      "div",
      { role: "status" },
      el("div", { class: "verdict" }, this.#title, this.#rating),
      this.#reason,
      this.#note,
    ),
    el("div", { class: "row" }, this.#rematch, this.#lobby, this.#another, this.#leave),
    el(
      "div",
      { class: "row fine afterwords" },
      this.#record,
      this.#seed,
      this.#opponent,
      this.#upgrade,
    ),
  );

  /**
   * @param {Connection} connection
   * @param {() => void} toLobby
   */
  constructor(connection, toLobby) {
    onPress(this.#rematch, () => connection.deliver("ready", {}, ["game_started", "in_match"]));
    onPress(this.#leave, () => leaveRoom(connection));
    this.#lobby.addEventListener("click", toLobby);
    this.#upgrade.addEventListener("click", openUpgrade);
  }

  /**
   * @param {Snapshot} match
   * @param {Result} result
   * @param {Viewpoint} viewpoint
   * @param {Room} room
   */
  draw(match, result, viewpoint, room) {
    const me = match.players.find(({ seat }) => seat === viewpoint.seat);
    this.element.classList.toggle("won", Boolean(me && result.winners.includes(me.seat)));
    setText(this.#title, headline(result, viewpoint));
    fill(this.#rating, me && me.rating_after !== null && ratingBadge(me));
    const voiding = match.events?.find(({ type }) => type === "void");
    const endings = games[room.game]?.endings;
    setText(
      this.#reason,
      voiding ? tellServerEvent(voiding, viewpoint) : why(result, viewpoint, endings),
    );
    setText(this.#note, rematchNote(room));
    this.#record.href = `/m/${match.match}`;
    this.#seed.onclick = () => press(this.#seed, () => showDeal(match));
    const rival = me && match.players.find((other) => other !== me && other.level === null);
    this.#opponent.hidden = !rival;
    this.#opponent.onclick = () =>
      rival && openPlayerCard({ username: viewpoint.names[rival.seat], match: match.match });
    this.#upgrade.hidden = !me || !session.currentUser()?.guest;

    const seated = room.seat !== null;
    const deserted = room.seats.includes(null);
    const alone = room.seats.some((seat) => !seat?.connected);
    this.#rematch.hidden = deserted || !seated;
    this.#rematch.disabled = !room.prompt.includes("ready");
    this.#lobby.hidden = !deserted || room.quick;
    setText(this.#lobby, seated ? "Invite again" : "To the lobby");
    this.#another.hidden = !seated || !(room.quick || alone);
    this.#another.classList.toggle("primary", deserted && room.quick);
  }
}
