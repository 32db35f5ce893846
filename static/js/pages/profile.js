/** @import {Profile} from "../records/game-record.js" */
import { asRefusal } from "../core/api.js";
import { _, locale } from "../core/i18n.js";
import * as session from "../core/session.js";
import { siteGames } from "../core/site.js";
import { friendButton } from "../friends/friend-button.js";
import { showCoins } from "../records/coins.js";
import { gameRecord } from "../records/game-record.js";
import { onRecordsChange } from "../records/live.js";
import { matchRow, whyNoMatches } from "../records/match-row.js";
import { earlier, returnToPlace } from "../records/place.js";
import { afterPress, showRows } from "../records/rows.js";
import { showTrophies } from "../tournaments/trophies.js";
import { avatarUrl } from "../ui/avatar.js";
import { challengeButton } from "../ui/challenge.js";
import { blockButton, reportPlayer } from "../ui/conduct.js";
import { byId, el, fill, icon } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { startShell } from "../ui/shell.js";
import { botTag } from "../ui/tags.js";
import { setTitle } from "../ui/title.js";

const RECENT = 8;
let wanted = byId("profile").dataset.username ?? "";
/** @type {number | null} */
let shownId = null;
let loads = 0;

/** @param {Profile} profile */
function portrait({ avatar, bot }) {
  if (!avatar) return icon(bot ? "bot" : "user");
  return el("img", { src: avatarUrl(avatar), alt: "" });
}

/** @param {Profile} profile */
function actions({ id, username, deleted }) {
  const me = session.currentUser();
  if (deleted) return [];
  const other = { id, username };
  if (!me) return [challengeButton(other)];
  if (me.id === id) {
    return me.guest ? [] : [el("a", { class: "button small", href: "/account/" }, _("Edit account"))];
  }
  const report = el("button", { class: "button small", type: "button" }, _("Report"));
  report.addEventListener("click", () => reportPlayer({ username, user_id: id }));
  return [challengeButton(other), friendButton(other), blockButton(username, id), report];
}

/** @param {Profile} profile */
function showLevel({ level, experience, level_starts_at: start, next_level_at: next }) {
  byId("level").textContent = _("Level %(number)s", { number: level });
  byId("experience").textContent = _("%(points)s experience to level %(number)s", {
    points: next - experience,
    number: level + 1,
  });
  const bar = byId("level-progress", HTMLProgressElement);
  bar.max = next - start;
  bar.value = experience - start;
}

/**
 * @param {HTMLElement | null} section None for a game that the site has gained since the page came.
 * @param {number[]} won
 * @param {boolean} own
 */
function showLevelsWon(section, won, own) {
  if (!section) return;
  const levels = section.querySelectorAll("li");
  const mayPlay = own && "offered" in section.dataset;
  section.hidden = !won.length && !mayPlay;
  section.querySelector("a")?.toggleAttribute("hidden", !mayPlay);
  levels.forEach((level, index) => level.classList.toggle("reached", won.includes(index + 1)));
  const count = _("Levels won: %(won)s of %(all)s", { won: won.length, all: levels.length });
  section.querySelector("p")?.replaceChildren(count);
}

/**
 * @param {Profile} profile
 * @param {any[]} matches
 */
function show(profile, matches) {
  const { username } = profile;
  shownId = profile.id;
  followRename(username);
  const own = session.currentUser()?.id === profile.id;
  const month = new Date(profile.joined_at).toLocaleDateString(locale, {
    month: "long",
    year: "numeric",
  });
  setTitle(username);
  fill(byId("portrait"), portrait(profile));
  const guestTag = profile.guest && el("span", { class: "tag" }, _("Guest"));
  fill(byId("profile-name"), username, botTag(profile), guestTag);
  byId("joined").textContent = _("Joined %(month)s", { month });
  fill(byId("profile-actions"), ...actions(profile));
  showLevel(profile);
  showTrophies(profile.tournaments_won);
  const levels = profile.won_levels_by_game;
  for (const [game, won] of Object.entries(levels)) showLevelsWon(document.getElementById(game), won, own);
  byId("coins").hidden = profile.deleted || !siteGames.some((game) => game.for_coins);
  const tallies = profile.records.filter(({ game }) => !Object.hasOwn(levels, game));
  fill(byId("game-records"), ...tallies.map((tally) => gameRecord(profile, tally)));

  showRows(byId("matches"), matches.map((match) => matchRow(match, profile)));
  const all = byId("all-matches", HTMLAnchorElement);
  all.search = own ? "" : `${new URLSearchParams({ player: username })}`;
  all.hidden = !matches.length;
  byId("no-matches").hidden = matches.length > 0;
  byId("no-matches").textContent = whyNoMatches(profile, own);
}

/** @param {string} username The link may have had an earlier name. */
function followRename(username) {
  if (username === wanted) return;
  wanted = username;
  history.replaceState(history.state, "", `/u/${encodeURIComponent(wanted)}`);
}

async function load() {
  // A guest's name, and one that a moderator took away, no longer find their profile.
  const me = session.currentUser();
  if (me && me.id === shownId) followRename(me.username);
  const attempt = ++loads;
  try {
    const query = new URLSearchParams({ player: wanted, page_size: `${RECENT}` });
    const [profile, { results }] = await Promise.all([
      session.ask(`users/${encodeURIComponent(wanted)}/`),
      session.ask(`matches/?${query}`),
    ]);
    await afterPress();
    if (attempt !== loads) return;
    show(profile, results);
    byId("profile").hidden = false;
    byId("absent").hidden = byId("loading").hidden = true;
    if (!byId("coins").hidden) await showCoins(profile, earlier.rows);
    returnToPlace(() => ({ rows: byId("coin-lines").childElementCount }));
  } catch (error) {
    const { status, message } = asRefusal(error);
    const unknown = status === 404;
    byId("absent-title").textContent = unknown ? _("No such player") : _("The profile did not load");
    byId("absent-text").textContent = unknown
      ? _("Nobody here is called “%(name)s”. The name may have changed, or the account may be gone.", {
          name: wanted,
        })
      : message;
    byId("retry").hidden = unknown;
    byId("to-leaderboard").hidden = !unknown;
    byId("absent").hidden = !byId("profile").hidden;
  }
  byId("loading").hidden = true;
}

// The line about a top-up may come after the return to a place, which was kept with that line there.
document.body.style.setProperty("overflow-anchor", "none");
startShell();
onPress(byId("retry"), load);
session.onUser(load);
onRecordsChange(load);
