/**
 * Puts a card's picture together from static/art/warbands/parts.svg. That file is copied into the
 * page, because WebKit does not paint the gradients of a <use> that points into another file.
 */

const PARTS = new URL("../../../art/warbands/parts.svg", import.meta.url);
const RETRY_MS = 5000;

let isRequested = false;
/** @type {(() => void)[] | null} What to paint once the parts have come. */
let waiting = [];

/** Nothing waits for it: a card can be read and played without its picture. */
export function loadParts() {
  if (isRequested) return;
  isRequested = true;
  fetchParts();
}

async function fetchParts() {
  const text = await fetch(PARTS)
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (!text) {
    setTimeout(fetchParts, RETRY_MS);
    return;
  }
  document.body.append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
  waiting?.forEach((paint) => paint());
  waiting = null;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {Record<string, string>} attributes
 * @param {(drawing: SVGSVGElement) => void} paint
 */
function drawn(attributes, paint) {
  const drawing = svg("svg", { ...attributes, "aria-hidden": "true" });
  if (waiting) waiting.push(() => paint(drawing));
  else paint(drawing);
  loadParts();
  return drawing;
}

/**
 * The body fills a square. The scene goes on beyond it, to fill a box of another shape.
 * @param {import("./sets.js").Picture} picture
 */
export function drawPicture({ body, element, emblem, colours }) {
  return drawn({ class: "wb-picture", viewBox: "-50 0 100 100" }, (drawing) => {
    const palette = document.getElementById(`wb-colours-${colours}`);
    for (const [shade, colour] of Object.entries(palette?.dataset ?? {})) {
      drawing.style.setProperty(`--${shade}`, colour ?? "");
    }
    drawing.append(
      svg("use", { href: `#wb-element-${element}` }),
      svg("use", { href: `#wb-body-${body}`, fill: `url(#wb-colours-${colours})`, class: "inked" }),
    );
    if (emblem === "none") return;
    drawing
      .appendChild(svg("g", { class: "wb-emblem inked", transform: "translate(38 12) scale(.8)" }))
      .append(svg("use", { href: "#wb-medal" }), svg("use", { href: `#wb-emblem-${emblem}` }));
  });
}

/** @param {string} name A keyword, `frozen`, `silenced` or `ability`. */
export function drawMark(name) {
  const attributes = { class: "wb-mark", viewBox: "-12 -12 24 24", "data-mark": name };
  return drawn(attributes, (drawing) => {
    drawing.append(svg("use", { href: `#wb-mark-${name}`, class: "inked" }));
  });
}
