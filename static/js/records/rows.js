/** Redraws a list without taking a row from under the pointer, the finger or the focus. */

let pressEnded = Promise.resolve();

addEventListener("pointerdown", ({ target }) => {
  // Not any press: an open drop-down list keeps the release to itself, as a context menu does.
  if (!(target instanceof Element && target.closest("a, button"))) return;
  pressEnded = new Promise((resolve) => {
    for (const end of ["pointerup", "pointercancel", "contextmenu"]) {
      addEventListener(end, () => setTimeout(resolve), { once: true }); // after its click
    }
  });
});

/** A click is lost if its target moves between the press and the release. */
export const afterPress = () => pressEnded;

/**
 * Rows that have not changed stay.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 */
export function showRows(list, rows) {
  const shown = [...list.children];
  for (const [index, old] of shown.entries()) {
    if (!rows[index]) old.remove();
    else if (!old.isEqualNode(rows[index])) old.replaceWith(rows[index]);
  }
  list.append(...rows.slice(shown.length));
}
