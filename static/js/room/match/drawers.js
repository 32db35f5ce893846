/**
 * The list of moves and the chat. On a small screen they cover part of the board, so one is open at
 * a time, and a press on the board shuts it.
 */
import { byId } from "../../ui/dom.js";

const DRAWERS = ["log", "chat"];
const IN_A_DRAWER = '.log, [data-part="talk"]';

/** @param {string} pressed */
function toggleDrawer(pressed) {
  const { dataset } = byId("table");
  dataset.drawer = dataset.drawer === pressed ? "" : pressed;
  for (const drawer of DRAWERS) {
    byId(`toggle-${drawer}`).setAttribute("aria-pressed", `${drawer === dataset.drawer}`);
  }
}

/** @param {() => void} onToggle */
export function bindDrawers(onToggle) {
  for (const drawer of DRAWERS) {
    byId(`toggle-${drawer}`).addEventListener("click", () => {
      toggleDrawer(drawer);
      onToggle();
    });
  }
  byId("table").addEventListener("click", (event) => {
    const { drawer } = byId("table").dataset;
    const inside = event.target instanceof Element && event.target.closest(IN_A_DRAWER);
    if (drawer && !inside) toggleDrawer(drawer);
  });
}
