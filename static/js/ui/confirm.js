import { byId } from "./dom.js";

const dialog = byId("confirm", HTMLDialogElement);
let isAboutMatch = false;

/**
 * Asks before something that cannot be undone. Escape, and Enter by itself, say no.
 * @param {{title: string, text: string, yes: string, no: string}} question
 * @param {{aboutMatch?: boolean}} [options] Such a question lapses when the match ends.
 * @returns {Promise<boolean>}
 */
export function confirm(question, { aboutMatch = false } = {}) {
  for (const [part, text] of Object.entries(question)) byId(`confirm-${part}`).textContent = text;
  isAboutMatch = aboutMatch;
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

export function withdrawQuestionAboutMatch() {
  if (isAboutMatch) withdrawQuestion();
}
