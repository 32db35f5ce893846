import { withSectionTexts } from "../core/importing.js";

/**
 * Asks for a bot's level, and goes to a room in which the match goes on from this place.
 * @param {import("../retry/dialog.js").Place} place
 * @returns {Promise<unknown>} Settled once the dialog is closed.
 */
export async function tryAgain(place) {
  const { openDialog } = await withSectionTexts("retry", () => import("../retry/dialog.js"));
  return openDialog(place);
}
