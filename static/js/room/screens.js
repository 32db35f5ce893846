/** The room's page shows one of these at a time. */
import { withdrawQuestion } from "../ui/confirm.js";
import { byId } from "../ui/dom.js";

const SCREENS = ["entering", "invitation", "outside", "offer", "lobby", "table"];

/** @param {string} screen */
export function showScreen(screen) {
  const arriving = byId(screen).hidden;
  for (const id of SCREENS) byId(id).hidden = id !== screen;
  byId("table-tools").hidden = screen !== "table";
  byId("mute").hidden = screen !== "table" && screen !== "lobby";
  document.body.classList.toggle("at-table", screen === "table");
  if (arriving) {
    scrollTo(0, 0);
    withdrawQuestion();
  }
  // Once the focused button is gone, the keyboard would start again from the top of the page.
  const focused = document.activeElement;
  const lost = focused === document.body || !focused?.getClientRects().length;
  if (lost) byId(screen).focus({ preventScroll: true });
}
