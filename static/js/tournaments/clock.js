/**
 * @import {Feed} from "./feed.js"
 * @import {You} from "./shapes.js"
 */
import { el, setText } from "../ui/dom.js";
import { deadline } from "./next.js";
import { countdown } from "./words.js";

const TICK_MS = 250;

/**
 * Counts down to the start, to the next round, or to a forfeit.
 * @param {Feed} feed
 * @param {() => You | null} viewer
 */
export function clock(feed, viewer) {
  const [label, time] = [el("span", { class: "eyebrow" }), el("strong")];
  const element = el("p", { class: "next-clock", role: "timer", hidden: "" }, label, " ", time);
  function tick() {
    const due = feed.current && deadline(feed.current, viewer());
    element.hidden = !due;
    if (!due) return;
    setText(label, due.label);
    setText(time, countdown(feed.left(due.ms)));
  }
  setInterval(tick, TICK_MS);
  return { element, tick };
}
