/** A win's shower of the six elements. It takes no press, and is left out for reduced motion. */
import { ELEMENTS } from "../../games/elemental/card.js";
import { el, icon } from "../../ui/dom.js";
import { stillness } from "../../ui/motion.js";

const PIECES = 42;

/**
 * @param {number} low
 * @param {number} high
 */
const between = (low, high) => low + Math.random() * (high - low);

export async function celebrate() {
  if (document.hidden || stillness.matches) return;
  const shower = el("div", { class: "confetti" });
  document.body.append(shower);
  const flights = Array.from({ length: PIECES }, (unused, index) => {
    const element = ELEMENTS[index % ELEMENTS.length];
    const piece = shower.appendChild(el("span", { "data-element": element }, icon(element)));
    const [x, top, spin] = [between(-48, 48), between(-95, -45), between(-1.5, 1.5)];
    const keyframes = [
      { translate: "0 0", scale: 0.4, easing: "cubic-bezier(.1,.7,.4,1)" },
      { translate: `${x * 0.7}vw ${top}vh`, opacity: 1, offset: 0.35, easing: "ease-in" },
      { translate: `${x}vw ${top + 60}vh`, scale: between(1, 2), rotate: `${spin}turn`, opacity: 0 },
    ];
    const timing = { duration: between(1600, 2400), delay: between(0, 250) };
    return piece.animate(keyframes, timing).finished;
  });
  await Promise.allSettled(flights);
  shower.remove();
}
