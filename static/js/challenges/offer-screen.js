/**
 * What a room's page shows when its code is an offer's.
 *
 * @import {Offer} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { goTo } from "../room/leaving.js";
import { setLine } from "../room/set-notice.js";
import { drawTerms, factsOf, linkToRules } from "../room/terms.js";
import { byId, fill, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { connection } from "../ui/shell.js";
import { setTitle } from "../ui/title.js";
import { onWaiting } from "../ui/waiting.js";
import { dateAndTime } from "../ui/words.js";
import { cancel, take } from "./accepting.js";
import { EntrantPicker } from "./entrant-picker.js";
import { stylesLoaded } from "./styles.js";
import { isSent, lacksAccountFor, offerHeadline } from "./words.js";

const entrant = new EntrantPicker("offer");
/** @type {Offer | null} Null once it is withdrawn or has expired. */
let offer = null;

/** @param {Offer | null} latest */
function draw(latest) {
  offer = latest;
  const open = offer?.status === "open";
  const mine = offer !== null && isSent(offer);
  byId("offer-open").hidden = !open;
  byId("offer-over").hidden = open;
  byId("offer-sharing").hidden = !open || !mine;
  setText(byId("offer-title"), !offer ? _("This offer has ended") : open ? offerHeadline(offer) : _("This offer has been taken"));
  byId("offer-withdrawn").hidden = offer !== null;
  byId("offer-taken").hidden = !offer;
  byId("offer-watch").hidden = !offer?.match;
  if (!offer) return;
  const { game, options, match } = offer;
  byId("offer-watch", HTMLAnchorElement).href = `/play/${match}`;
  if (match && (mine || offer.taken_by_id === session.currentUser()?.id)) goTo(`/play/${match}`, { replace: true });
  setText(byId("offer-game"), _(factsOf(game).title));
  linkToRules(byId("offer-rules", HTMLAnchorElement), game);
  fill(byId("offer-set"), ...setLine(offer));
  drawTerms(byId("offer-terms"), offer);
  const needsAccount = lacksAccountFor(offer);
  byId("offer-for-maker").hidden = !mine;
  byId("offer-for-taker").hidden = mine || needsAccount;
  byId("offer-for-guest").hidden = mine || !needsAccount;
  byId("offer-as-guest").hidden = session.currentUser()?.guest === false;
  const time = dateAndTime(new Date(Date.now() + (offer.expires_in_ms ?? 0)).toISOString());
  setText(byId("offer-expiry"), _("You need not wait here. The offer stays open until %(time)s.", { time }));
  if (open && !mine && !needsAccount) entrant.draw(game, options.set);
}

async function check() {
  if (!offer) return;
  try {
    draw((await connection.deliver("check_room", { code: offer.code })).offer ?? null);
  } catch (error) {
    if (asRefusal(error).status === 404) draw(null);
  }
}

async function accept() {
  if (!offer) return;
  try {
    await goTo(`/play/${await take(offer)}`, { replace: true });
  } catch (error) {
    await check(); // Somebody else may have been quicker.
    throw error;
  }
}

byId("offer-entrant").append(...entrant.elements);
byId("offer-sharing").append(byId("sharing"));
onPress(byId("offer-accept"), accept, byId("offer-error"));
onPress(byId("offer-withdraw"), async () => offer && cancel(offer).finally(check));
onWaiting(check);
connection.onWake(check);

/** @param {Offer} found */
export async function drawOffer(found) {
  await stylesLoaded;
  draw(found);
  setTitle(offerHeadline(found));
}
