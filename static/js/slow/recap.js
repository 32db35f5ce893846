/**
 * "Since you last looked": the moves and the lines of chat that a player of a slow match has missed.
 *
 * @import {Line} from "../core/types.js"
 * @import {Tell} from "../games/catalog.js"
 * @import {LiveMatch} from "../room/match/live-match.js"
 * @typedef {{after: number, upTo: number}} Span Of plies, or of the ids of lines.
 */
import * as session from "../core/session.js";
import { byId, el, fill } from "../ui/dom.js";
import { shortened } from "../ui/words.js";

const NOTHING = { after: 0, upTo: 0 };

/**
 * @param {Span} span
 * @param {number} number
 */
const covers = ({ after, upTo }, number) => after < number && number <= upTo;

export class Recap {
  moves = NOTHING;
  said = NOTHING;
  #drawn = "";

  close() {
    this.moves = this.said = NOTHING;
  }

  /**
   * @param {LiveMatch} live
   * @param {Line[]} chat
   * @param {Tell} tell
   */
  draw({ entries, names, match }, chat, tell) {
    const viewpoint = { names: names.map(shortened), seat: match.seat };
    const told = entries
      .filter(({ ply }) => covers(this.moves, ply))
      .flatMap(({ events }) => tell(events, viewpoint) || []);
    const lines = chat.filter((line) => covers(this.said, line.id) && !session.isMe(line));
    byId("recap").hidden = !told.length && !lines.length;
    byId("recap-again").hidden = !told.length;
    const drawn = JSON.stringify([told, lines.map(({ id, username }) => [id, username])]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    // The chat comes first, since the board shows the moves too.
    fill(
      byId("recap-lines"),
      ...lines.map(({ username, text }) =>
        el("li", {}, el("bdi", { class: "speaker" }, username), " ", el("bdi", {}, text)),
      ),
      ...told.map((words) => el("li", {}, words)),
    );
  }
}
