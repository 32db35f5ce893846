import { byId } from "./dom.js";

const dialog = byId("confirm", HTMLDialogElement);
/** @type {string | boolean} */
let about = false;

/**
 * Asks before something that cannot be undone. Escape, and Enter by itself, say no.
 * @param {{title: string, text: string, yes: string, no: string}} question
 * @param {{aboutMatch?: string | boolean}} [options] A match's id, or true for the room's. Such a
 *   question lapses when that match ends.
 * @returns {Promise<boolean>}
 */
export function confirm(question, { aboutMatch = false } = {}) {
  for (const [part, text] of Object.entries(question)) byId(`confirm-${part}`).textContent = text;
  about = aboutMatch;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/** What it asks about has gone. It counts as a no. */
export function withdrawQuestion() {
  dialog.close();
}

/** @param {{match: string}} subject */
export function withdrawQuestionAboutMatch({ match }) {
  if (about === true || about === match) withdrawQuestion();
}
