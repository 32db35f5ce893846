/**
 * Hands the player's challenges to all that shows them.
 *
 * @import {Challenge, Challenges, Offer} from "../core/types.js"
 */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { toast } from "../ui/notices.js";
import { closeUnlessOpen } from "./accepting.js";
import { isDismissed, noticeKey, onDismiss } from "./dismissed.js";
import { drawList, isListInSight, isListVisible, onListScrolled } from "./list.js";
import { drawNotice } from "./notice.js";
import { stylesLoaded } from "./styles.js";
import { isSent } from "./words.js";

// The list may be in sight only until the matches above it are drawn.
const SEEN_AFTER_MS = 1500;

/** @type {Challenges} */
let latest = { challenges: [], offers: [], declined: [] };
/** @type {Challenge[]} Slow ones that were accepted while this page was open. The server lists none. */
let begun = [];
/** @type {Set<string>} Those that the player has seen in this page's list need no notice. */
const seenInList = new Set();

/** @param {Challenge} challenge */
const needsNotice = (challenge) =>
  !(challenge.status === "open" && isSent(challenge)) &&
  !isDismissed(challenge) &&
  !seenInList.has(noticeKey(challenge)) &&
  location.pathname !== `/r/${challenge.code}` &&
  location.pathname !== `/play/${challenge.match}`;

/** @param {Challenge[]} listed */
function markSeenSoon(listed) {
  const wasVisible = isListVisible();
  setTimeout(() => {
    if (!isListInSight()) return;
    if (wasVisible) listed.forEach((each) => seenInList.add(noticeKey(each)));
    else markSeenSoon(listed);
  }, SEEN_AFTER_MS);
}

async function redraw() {
  await stylesLoaded;
  const { challenges, declined, offers } = latest;
  const listed = [...challenges, ...declined.filter((each) => !isDismissed(each))];
  drawList(listed, offers);
  const inSight = isListInSight();
  if (inSight) markSeenSoon(listed);
  drawNotice([...(inSight ? [] : listed), ...begun].filter(needsNotice));
}

/** @param {Challenges} all */
export function draw(all) {
  latest = all;
  closeUnlessOpen(all.challenges);
  redraw();
}

/** @param {Offer} offer */
export function hearOfTaken(offer) {
  if (isSent(offer)) toast(_("Your offer has been taken. The match has begun."));
}

/** @param {Challenge} challenge It has just changed. The new lists follow. */
export function hear(challenge) {
  if (challenge.status === "accepted" && challenge.match && !challenge.code && isSent(challenge)) begun.push(challenge);
  if (challenge.status === "expired" && isSent(challenge)) {
    toast(_("Your challenge to %(name)s has expired.", { name: challenge.to }), "plain");
  }
}

onDismiss(redraw);
onListScrolled(redraw);
session.onUser((user) => (begun = begun.filter(({ from_id }) => from_id === user?.id)));
