/** Makes each link to sign in or to register lead back to the address as it is when pressed. */

const DESTINATIONS = ["/signin/", "/register/"];
// These pass on the `next` that they were given. A reset link's address is a secret.
const ON_THE_WAY = [...DESTINATIONS, "/forgot/", "/reset/"];

/** @param {Event} event */
function pointBack({ target }) {
  const link = target instanceof Element && target.closest("a");
  if (!link || link.origin !== location.origin || !DESTINATIONS.includes(link.pathname)) return;
  const query = new URLSearchParams(link.search);
  query.set("next", `${location.pathname}${location.search}${location.hash}`);
  link.search = `${query}`;
}

export function bindSignInLinks() {
  if (ON_THE_WAY.includes(location.pathname)) return;
  // A link may be opened in a new tab too, which begins with a press and may have no click.
  for (const type of ["pointerdown", "click"]) document.addEventListener(type, pointBack);
}
