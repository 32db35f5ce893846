/**
 * Brings the reader back to where they were in a list, after Back or a reload. The browser cannot,
 * since the rows arrive after the page has loaded.
 *
 * @typedef {{rows?: number, scroll?: number, filtersOpen?: boolean}} Place
 */

// Safari throws at a page that changes its history too often.
const SETTLE_MS = 300;
let returned = false;

/** @type {Place} Empty on a first visit. */
export const earlier = history.state ?? {};
history.scrollRestoration = "manual";

/** @param {string} query */
export function setQuery(query) {
  history.replaceState(history.state, "", query ? `?${query}` : location.pathname);
}

/**
 * Call it whenever the rows are in. The first call scrolls, and starts to keep the place.
 * @param {() => Place} describe
 */
export function returnToPlace(describe) {
  if (returned) return;
  returned = true;
  if (earlier.scroll) scrollTo(0, earlier.scroll);
  const keep = () => history.replaceState({ ...describe(), scroll: scrollY }, "");
  let timer = 0;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(keep, SETTLE_MS);
  });
  addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && keep());
}
