/** Who may challenge the user. */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { byId, setText } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

const choices = byId("challengers", HTMLFieldSetElement);
let stored = "";
// One request at a time, so that the last choice is the one that is kept.
let requests = Promise.resolve();

/** @param {string} [wanted] Without it, this only reads the setting. */
async function send(wanted) {
  const chosen = () => [...choices.querySelectorAll("input")].find(({ checked }) => checked)?.value;
  setText(byId("challengers-error"), "");
  try {
    const change = wanted ? { method: "PATCH", body: { challenges_from: wanted } } : {};
    stored = (await session.ask("me/", change)).challenges_from;
    if (wanted) toast(_("Saved."));
  } catch (error) {
    setText(byId("challengers-error"), asRefusal(error).message);
  }
  choices.disabled = false;
  if (wanted && wanted !== chosen()) return;
  for (const input of choices.querySelectorAll("input")) input.checked = input.value === stored;
}

export function bindChallengers() {
  /** @param {string} [wanted] */
  const queue = (wanted) => (requests = requests.then(() => send(wanted)));
  choices.addEventListener("change", ({ target }) => target instanceof HTMLInputElement && queue(target.value));
  session.onUser((user) => user && queue());
}
