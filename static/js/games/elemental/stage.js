/**
 * The words between the two fields, and the list of moves: whose turn it is and what happened.
 *
 * @import {Viewpoint} from "../../ui/words.js"
 * @import {Entry, Scene} from "../catalog.js"
 */
import { _ } from "../../core/i18n.js";
import { el, fill, setText } from "../../ui/dom.js";
import { shortened } from "../../ui/words.js";
import { mustAttack } from "./choices.js";
import { illustrate } from "./marks.js";
import { tell } from "./story.js";
import { drawTurnCount } from "./turn-count.js";

// In characters: more needs smaller type to fit a phone.
export const LONG_TEXT = 90;

/**
 * The last entry, after the skill that led up to it: a bot's skill would be gone before it was read.
 * @param {Scene} scene
 * @returns {Entry[]}
 */
export function latestEntries({ entries, ply }) {
  const [before, last] = [ply - 1, ply].map((at) => entries.find((entry) => entry.ply === at));
  if (!last) return [];
  const types = before?.events.map(({ type }) => type) ?? [];
  const sameTurn = types.includes("use_skill") && !types.includes("turn_changed");
  return before && sameTurn ? [before, last] : [last];
}

export class Stage {
  #told = "";
  #listed = "";
  #part;
  #seat;
  #replay;

  /**
   * @param {(name: string) => HTMLElement} part
   * @param {number | null} seat The viewer's, if they play.
   * @param {boolean} replay
   */
  constructor(part, seat, replay) {
    this.#part = part;
    this.#seat = seat;
    this.#replay = replay;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { names, ply, entries } = scene;
    setText(this.#part("turn"), this.#whoseTurn(scene));
    drawTurnCount(this.#part, scene, this.#seat);
    const viewpoint = { names: names.map(shortened), seat: this.#seat };
    this.#drawLatest(scene, viewpoint);
    const listed = JSON.stringify([ply, entries.length, names]);
    if (this.#replay || listed === this.#listed) return;
    this.#listed = listed;
    const items = entries
      .filter((entry) => entry.ply <= ply)
      .map((entry) => {
        const zone = entry.events[0]?.seat === (this.#seat ?? 0) ? "near" : "far";
        return el("li", { value: entry.ply, class: zone }, tell(entry.events, viewpoint));
      });
    fill(this.#part("log"), ...items.reverse());
  }

  /**
   * Earlier entries may arrive later, and must not make a screen reader say the last one again.
   * @param {Scene} scene
   * @param {Viewpoint} viewpoint
   */
  #drawLatest(scene, viewpoint) {
    const latest = latestEntries(scene);
    const lines = latest.map(({ events }) => tell(events, viewpoint)).filter(Boolean);
    if (!lines.length) lines.push(opening(scene));
    if (scene.ending && !lines.join().includes(scene.ending.reason))
      lines.push(scene.ending.reason);
    const told = JSON.stringify([scene.ply, lines]);
    if (told === this.#told) return;
    this.#told = told;
    this.#drawStory(lines);
    fill(this.#part("scene"), ...illustrate(latest.at(-1)?.events ?? []));
  }

  /**
   * A first line that is there already stays, so that screen readers say only what is new.
   * @param {string[]} lines
   */
  #drawStory(lines) {
    const story = this.#part("story");
    const [first, ...rest] = lines;
    if (rest.length && story.textContent === first) story.append(` ${rest.join(" ")}`);
    else fill(story, lines.join(" "));
    story.classList.toggle("long", lines.join(" ").length > LONG_TEXT);
  }

  /** @param {Scene} scene */
  #whoseTurn({ turn, names, prompt, ending }) {
    if (turn === null) return ending?.headline ?? _("Match over");
    if (this.#seat === null) return _("%(name)s’s turn", { name: names[turn] });
    if (turn !== this.#seat) return _("Opponent’s turn");
    return mustAttack(prompt) ? _("Your turn: attack!") : _("Your turn");
  }
}

/** @param {Scene} scene */
function opening({ ply, view, preface = "" }) {
  if (ply) {
    return _("Play went on while you were away. This is turn %(number)s.", {
      number: view.turn_number,
    });
  }
  if (view.level) return "";
  return `${preface} ${_("Six elements on the field win, and so do six essences.")}`;
}
