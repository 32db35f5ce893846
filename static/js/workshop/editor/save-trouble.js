/**
 * Asks what to do when a set cannot be saved.
 *
 * @import {Cells} from "./draft.js"
 * @import {Key, SetSaver, Value} from "./saver.js"
 */
import { _ } from "../../core/i18n.js";
import * as session from "../../core/session.js";
import { button } from "../../decks/parts.js";
import { callout, failureNote, rivalQuestion } from "../../decks/save-state.js";
import { goTo } from "../../room/leaving.js";
import { toast } from "../../ui/notices.js";
import { COLUMNS, MOST_CARDS, RULES, titleOf } from "./draft.js";

/** @param {SetSaver} saver */
export function saveTrouble(saver) {
  if (saver.isGone) {
    const restore = async () => {
      const empty = await session.ask("drafts/", { body: { name: saver.get("name") } });
      if (saver.handOver(empty)) await goTo(`/workshop/${empty.id}/`, { replace: true });
      else toast(_("This browser has no room to keep the cards meanwhile."), "bad");
    };
    const text = _("This set is no longer among your sets.");
    return callout(text, button(_("Save it as a new set"), restore, { kind: "small primary" }));
  }
  const { rival } = saver;
  if (!rival && saver.isOverfull) {
    return callout(_("A set has up to %(most)s cards. Delete one, so that the newest can be saved.", { most: MOST_CARDS }));
  }
  if (!rival) return failureNote(saver);
  const { key, mine, theirs } = rival;
  const keepBoth = typeof key === "number" && mine && theirs ? () => saver.settle(key, "both") : null;
  return rivalQuestion(inWords(key, mine, theirs), (version) => saver.settle(key, version), keepBoth);
}

/**
 * @param {Key} key
 * @param {Value} mine
 * @param {Value} theirs
 */
function inWords(key, mine, theirs) {
  const disputed = (/** @type {string} */ name, /** @type {unknown} */ here, /** @type {unknown} */ there) =>
    _("“%(name)s” was also changed in another tab or on another device. Here: %(here)s. There: %(there)s.", {
      name,
      here: `${here}`,
      there: `${there}`,
    });
  if (typeof key === "string") return disputed(key === "name" ? _("The set’s name") : RULES[key], mine, theirs);
  const [here, there] = /** @type {(Cells | null)[]} */ ([mine, theirs]);
  const name = titleOf(/** @type {Cells} */ (here ?? there));
  if (!there) return _("You changed “%(name)s” here, but it was deleted in another tab or on another device.", { name });
  if (!here) return _("You deleted “%(name)s” here, but it was changed in another tab or on another device.", { name });
  const differing = Object.entries(COLUMNS).filter(([column]) => Reflect.get(here, column) !== Reflect.get(there, column));
  /** @param {Cells} cells */
  const listed = (cells) => differing.map(([column, label]) => `${label} “${Reflect.get(cells, column)}”`).join(", ");
  return disputed(name, listed(here), listed(there));
}
