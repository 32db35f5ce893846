/**
 * The move, the view and whether the review is open, in the page's address: /m/ID?ply=12&seat=1&review.
 *
 * @import {View} from "./frames.js"
 * @typedef {{ply: number, view: View}} Place
 */

// Safari throws at a page that changes its address too often, as dragging the slider would.
const SETTLE_MS = 300;
let timer = 0;
/** @type {Place | null} */
let unwritten = null;

export const asksForReview = () => new URLSearchParams(location.search).has("review");

/** @param {URL} url */
function addReview(url) {
  url.search += url.search ? "&review" : "review";
  return url;
}

export function keepReviewInAddress() {
  if (!asksForReview()) history.replaceState(null, "", addReview(new URL(location.href)));
}

/**
 * Whatever makes no sense counts as left out.
 * @param {number[]} seats Those that were dealt in.
 * @returns {Place}
 */
export function readAddress(seats) {
  const query = new URLSearchParams(location.search);
  const [ply, seat] = ["ply", "seat"].map((name) => parseInt(query.get(name) ?? "", 10));
  return { ply: ply || 0, view: seats.includes(seat) ? seat : null };
}

/** @param {Place} place */
export function linkTo({ ply, view }) {
  const url = new URL(location.pathname, location.href);
  if (ply) url.searchParams.set("ply", `${ply}`);
  if (view !== null) url.searchParams.set("seat", `${view}`);
  return (asksForReview() ? addReview(url) : url).href;
}

function settle() {
  if (unwritten) history.replaceState(null, "", linkTo(unwritten));
  unwritten = null;
}

/** @param {Place} place */
export function writeAddress(place) {
  unwritten = place;
  clearTimeout(timer);
  timer = setTimeout(settle, SETTLE_MS);
}

// Back, and the way back from signing in, lead to the address as it is when a link is pressed.
for (const type of ["pointerdown", "click"]) {
  addEventListener(type, ({ target }) => target instanceof Element && target.closest("a") && settle(), {
    capture: true,
  });
}
