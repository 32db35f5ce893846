/**
 * The signed-in user's friends and requests, kept up to date with the counts in the top bar.
 *
 * @import {User} from "../core/types.js"
 * @typedef {Pick<User, "id" | "username">} Somebody
 * @typedef {User & {status: "friend" | "asked" | "asking", online: boolean, playing: boolean,
 *   game: string | null, watch_code: string | null, watch_match: string | null}} Relation
 */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { confirm } from "../ui/confirm.js";
import { toast } from "../ui/notices.js";
import { onWaiting } from "../ui/waiting.js";

/** @type {Relation[] | null} Null until it is known. */
let known = null;
let trouble = "";
let [asked, answered] = [0, 0];
/** @type {(() => void)[]} */
const listeners = [];
/** @type {User["id"] | undefined} */
let ownerId;

const tell = () => listeners.forEach((listener) => listener());

/** @param {() => void} listener */
export const onRelations = (listener) => void listeners.push(listener);
export const relations = () => known;
/** Why the latest try to read them failed, if it did. */
export const relationsTrouble = () => trouble;
/** @param {Somebody} other */
export const statusOf = ({ id }) => known?.find((each) => each.id === id)?.status;

export async function loadRelations() {
  if (!session.currentUser()) return;
  const number = ++asked;
  const { results = known, message = "" } = await session.ask("friends/").catch(asRefusal);
  if (number <= answered) return;
  [answered, known, trouble] = [number, results, message];
  tell();
}

/**
 * @param {Somebody} other
 * @param {"PUT" | "DELETE"} method
 */
async function change({ id, username }, method) {
  try {
    await session.ask(`friends/${encodeURIComponent(username)}/?user_id=${id}`, { method });
  } finally {
    await loadRelations();
  }
}

/**
 * Asks, or accepts. Which it was depends on what the other has done meanwhile.
 * @param {Somebody} other
 */
export async function addFriend(other) {
  await change(other, "PUT");
  const [status, name] = [statusOf(other), other.username];
  if (trouble) toast(trouble, "bad");
  else if (status === "friend") toast(_("You and %(name)s are now friends.", { name }));
  else if (status === "asked") toast(_("Your request to %(name)s is sent.", { name }));
}

/**
 * Withdraws or declines.
 * @param {Somebody} other
 */
export const dropRequest = (other) => change(other, "DELETE");

/** @param {Somebody} other */
export async function removeFriend(other) {
  const name = other.username;
  const sure = await confirm({
    title: _("Remove %(name)s from your friends?", { name }),
    text: _("Neither of you will see when the other is online. They get no message about it."),
    yes: _("Remove friend"),
    no: _("Stay friends"),
  });
  if (!sure) return;
  await change(other, "DELETE");
  toast(_("You and %(name)s are no longer friends.", { name }));
}

session.onUser((user) => {
  if (user?.id === ownerId) return;
  [ownerId, known, trouble, answered] = [user?.id, null, "", asked];
  tell();
  loadRelations();
});
onWaiting(loadRelations);
