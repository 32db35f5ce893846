import { byId } from "./dom.js";

/**
 * Asks before something that cannot be undone. Escape, and Enter by itself, say no.
 * @param {{title: string, text: string, yes: string, no: string}} question
 * @returns {Promise<boolean>}
 */
export function confirm(question) {
  const dialog = byId("confirm", HTMLDialogElement);
  for (const [part, text] of Object.entries(question)) byId(`confirm-${part}`).textContent = text;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
