/**
 * Creates a tournament. That request is not safe to send twice, so after a lost answer this looks
 * for what came of it before it tries again.
 *
 * @import {Summary} from "./shapes.js"
 */
import { Refusal, asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { titleOf } from "./words.js";

/** @type {{body: string, before: Summary[]} | null} */
let unanswered = null;

/** @returns {Promise<Summary[]>} */
async function organised() {
  const { results } = await session.ask("me/tournaments/");
  return results.filter((/** @type {Summary} */ { organiser }) => session.isMe(organiser));
}

/**
 * @param {object} body
 * @returns {Promise<Summary>}
 */
export async function createOnce(body) {
  const [own, earlier] = [await organised(), unanswered];
  unanswered = null;
  const made = earlier && own.find(({ id }) => !earlier.before.some((each) => each.id === id));
  if (made && earlier.body === JSON.stringify(body)) return made;
  if (made) {
    const message = _("“%(name)s” was created after all, without your latest changes. Press again to create another.", { name: titleOf(made) });
    throw new Refusal(409, { message });
  }
  try {
    return await session.ask("tournaments/", { body });
  } catch (error) {
    const { status } = asRefusal(error);
    if (!status || status >= 500) unanswered = { body: JSON.stringify(body), before: own };
    throw error;
  }
}
