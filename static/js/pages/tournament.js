/**
 * A tournament's page.
 *
 * @import {Tournament} from "../tournaments/shapes.js"
 */
import { html, nothing, render } from "../../vendor/lit-html/lit-html.js";
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { DEFAULT_SET, fetchSet } from "../decks/choice.js";
import { download } from "../records/download.js";
import { bindLink } from "../room/lobby/share.js";
import { chosenIn } from "../room/terms.js";
import { TournamentChat } from "../tournaments/chat.js";
import { clock } from "../tournaments/clock.js";
import { Entry } from "../tournaments/entry.js";
import { Feed } from "../tournaments/feed.js";
import { goToBoard } from "../tournaments/go.js";
import { forViewer } from "../tournaments/next.js";
import { Organiser } from "../tournaments/organiser.js";
import { Pairings, liveAddress } from "../tournaments/pairings.js";
import { button, playerName } from "../tournaments/parts.js";
import { reporter } from "../tournaments/report.js";
import { rules } from "../tournaments/rules.js";
import { Standings } from "../tournaments/standings.js";
import { stage, terms, titleOf } from "../tournaments/words.js";
import { byId, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { connection, startShell } from "../ui/shell.js";
import { setTitle } from "../ui/title.js";

const page = byId("tournament");
const id = page.dataset.tournament ?? "";
const feed = new Feed(id, draw);
const organiser = new Organiser(feed);
const entry = new Entry(feed);
const standings = new Standings(organiser, draw);
const pairings = new Pairings(feed, organiser, draw);
const chat = new TournamentChat(connection, id);
const timer = clock(feed, () => feed.current?.you ?? null);
/** @type {string | undefined} Of a workshop's set, once it has been asked for. */
let setName;

/** @param {Tournament} tournament */
function setLink({ options, set_version }) {
  if (!options.set || options.set === DEFAULT_SET) return nothing;
  if (setName === undefined) {
    setName = _("A player’s set");
    fetchSet(options.set, set_version ?? undefined).then(({ name }) => {
      setName = name || setName;
      draw();
    }, asRefusal);
  }
  return html`<li><a href="/sets/${options.set}"><bdi>${setName}</bdi></a></li>`;
}

/** @param {Tournament} tournament */
function heading(tournament) {
  const phrases = [...terms(tournament), ...chosenIn(tournament), tournament.public ? _("Public") : _("By link only")];
  return html`<h1 dir="auto">${titleOf(tournament)}</h1>
    <p class="byline muted">
      <strong class="stage-name" data-status=${tournament.status}>${stage(tournament)}</strong>
      <span>${_("Organised by")} ${playerName(tournament.organiser)}</span>
    </p>
    <ul class="terms" aria-label=${_("Options")}>${phrases.map((each) => html`<li>${each}</li>`)}${setLink(tournament)}</ul>`;
}

/** @param {Tournament} tournament */
function wayToBoard(tournament) {
  const { you } = tournament;
  if (you?.next === "called") {
    return html`<div class="call-place">${button(_("Go to your board"), () => goToBoard(you), "primary large to-board")}</div>`;
  }
  const address = you?.pairing?.status === "playing" && liveAddress(tournament, you.pairing);
  return address ? html`<a class="button primary large to-board" href=${address}>${_("Go to your match")}</a>` : nothing;
}

/** @param {Tournament} tournament */
function drawParts(tournament) {
  const { status, round, you, prompt } = tournament;
  setTitle(titleOf(tournament));
  Object.assign(page.dataset, { status, next: you?.next ?? "", layout: round ? tournament.format : "entries" });
  render(heading(tournament), byId("heading"));
  setText(byId("next-text"), forViewer(tournament));
  timer.tick();
  render(html`${wayToBoard(tournament)}${entry.view(tournament)}${entry.error}${organiser.view(tournament)}`, byId("next-actions"));
  render(standings.view(tournament), byId("standings"));
  byId("pairings").hidden = byId("to-matches").hidden = byId("to-csv").hidden = !round;
  if (round) render(pairings.view(tournament), byId("pairings"));
  // While it runs, for whoever may want to bring in a latecomer.
  byId("sharing").hidden = status !== "open" && !prompt.includes("add_bot");
  byId("to-report").hidden = session.isMe(tournament.organiser);
  render(rules(tournament), byId("how"));
  chat.draw(tournament);
}

function draw() {
  const tournament = feed.current;
  page.hidden = !tournament;
  byId("loading").hidden = Boolean(tournament || feed.trouble);
  byId("missing").hidden = Boolean(tournament) || !feed.isMissing;
  setText(byId("trouble"), tournament || feed.isMissing ? "" : feed.trouble);
  if (!tournament) return;
  const focused = document.activeElement;
  const typingAt = focused instanceof HTMLInputElement && focused.type !== "radio" ? focused.getBoundingClientRect().top : -1;
  drawParts(tournament);
  // The lists above a field grow while somebody types in it.
  if (typingAt >= 0 && typingAt < innerHeight && focused && document.activeElement === focused) {
    scrollBy(0, focused.getBoundingClientRect().top - typingAt);
  }
  // A row loses the focus when it moves, and a button when it goes.
  if (focused instanceof HTMLElement && focused !== document.body && document.activeElement === document.body) {
    (focused.isConnected ? focused : byId("next")).focus({ preventScroll: true });
  }
}

byId("next-text").after(timer.element);
// Somebody who is down in the chat must see that they are called.
new IntersectionObserver((seen) => page.classList.toggle("scrolled", !seen.at(-1)?.isIntersecting)).observe(byId("next-text"));
addEventListener("readiness-changed", draw);
bindLink(`${location.origin}/t/${id}`, () => (feed.current ? titleOf(feed.current) : ""));
onPress(byId("to-csv"), () => download(`${feed.route}standings/`));
onPress(byId("to-report"), reporter(id));
feed.follow(connection, (opened) => chat.reload(opened));
startShell({ needsSocket: true });
