/**
 * Dragging is two presses in one gesture: lifting makes the first, and dropping the second.
 *
 * @template Spot
 * @typedef {object} Dragged
 * @property {(element: EventTarget | null) => Spot | null} spotAt
 * @property {(spot: Spot) => void} lift
 * @property {(spot: Spot | null) => void} aim
 * @property {(spot: Spot | null) => void} drop
 */
import { el, icon } from "../ui/dom.js";

// In pixels. Less is a tap with a shaky finger.
const SLACK = 10;

/**
 * @template Spot
 * @param {HTMLElement} board What can be lifted in it has the class `usable`.
 * @param {Dragged<Spot>} dragged
 */
export function allowDragging(board, { spotAt, lift, aim, drop }) {
  board.addEventListener("pointerdown", (down) => {
    const source = down.target instanceof Element && down.target.closest(".usable");
    const from = spotAt(down.target);
    if (!source || !from || down.button || !down.isPrimary) return;
    const picture = source.querySelector(".card, .wb-card")?.cloneNode(true) ?? icon("energy");
    const carried = el("div", { class: "carried", "aria-hidden": "true", inert: "" }, picture);
    const gesture = new AbortController();
    /** @param {PointerEvent} event */
    const under = ({ clientX, clientY }) => spotAt(document.elementFromPoint(clientX, clientY));

    /** @param {PointerEvent} event */
    function move(event) {
      if (!carried.isConnected) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLACK) return;
        if (from) lift(from);
        board.append(carried);
        board.classList.add("dragging");
      }
      const { left, top } = board.getBoundingClientRect();
      carried.style.translate = `${event.clientX - left}px ${event.clientY - top}px`;
      aim(under(event));
    }

    /** @param {PointerEvent} event */
    function release(event) {
      gesture.abort();
      if (!carried.isConnected) return;
      carried.remove();
      board.classList.remove("dragging");
      drop(event.type === "pointerup" ? under(event) : null);
      // Dropped where it was lifted, it would also get a click, and be put away again.
      const options = { capture: true, signal: AbortSignal.timeout(0) };
      board.addEventListener("click", (click) => click.stopPropagation(), options);
    }

    const { signal } = gesture;
    /** @type {(handle: (event: PointerEvent) => void) => (event: PointerEvent) => void} */
    const own = (handle) => (event) => event.pointerId === down.pointerId && handle(event);
    addEventListener("pointermove", own(move), { signal });
    addEventListener("pointerup", own(release), { signal });
    addEventListener("pointercancel", own(release), { signal });
  });
}
