/** @import {Profile} from "../records/game-record.js" */
import { asRefusal } from "../core/api.js";
import * as session from "../core/session.js";
import { siteName } from "../core/site.js";
import { gameRecord } from "../records/game-record.js";
import { matchRow } from "../records/match-row.js";
import { avatarUrl } from "../ui/avatar.js";
import { blockButton, reportPlayer } from "../ui/conduct.js";
import { byId, el, fill, icon } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { startShell } from "../ui/shell.js";
import { botTag } from "../ui/tags.js";

const RECENT = 8;
const wanted = byId("profile").dataset.username ?? "";
let loads = 0;

/** @param {Profile} profile */
function portrait({ avatar, bot }) {
  if (!avatar) return icon(bot ? "bot" : "user");
  return el("img", { src: avatarUrl(avatar), alt: "" });
}

/** @param {string} username */
function actions(username) {
  const me = session.currentUser();
  if (!me) return [];
  if (me.username === username) {
    return me.guest ? [] : [el("a", { class: "button small", href: "/account/" }, "Edit account")];
  }
  const report = el("button", { class: "button small", type: "button" }, "Report");
  report.addEventListener("click", () => reportPlayer({ username }));
  return [blockButton(username), report];
}

/** @param {Profile} profile */
function showLevel({ level, experience, level_starts_at: start, next_level_at: next }) {
  byId("level").textContent = `Level ${level}`;
  byId("experience").textContent = `${next - experience} experience to level ${level + 1}`;
  const bar = byId("level-progress", HTMLProgressElement);
  bar.max = next - start;
  bar.value = experience - start;
}

/**
 * @param {Profile} profile
 * @param {any[]} matches
 */
function show(profile, matches) {
  const { username } = profile;
  const month = new Date(profile.joined_at).toLocaleDateString(undefined, {
    month: "long",
    year: "numeric",
  });
  document.title = `${username} · ${siteName}`;
  fill(byId("portrait"), portrait(profile));
  const guestTag = profile.guest && el("span", { class: "tag" }, "Guest");
  fill(byId("profile-name"), username, botTag(profile), guestTag);
  byId("joined").textContent = `Joined ${month}`;
  fill(byId("profile-actions"), ...actions(username));
  showLevel(profile);
  fill(byId("game-records"), ...profile.records.map((tally) => gameRecord(profile, tally)));

  fill(byId("matches"), ...matches.map((match) => matchRow(match, username)));
  const own = session.currentUser()?.username === username;
  const all = byId("all-matches", HTMLAnchorElement);
  all.search = own ? "" : `${new URLSearchParams({ player: username })}`;
  all.hidden = !matches.length;
  byId("no-matches").hidden = matches.length > 0;
  byId("no-matches").textContent = profile.records.length
    ? `${username} has played only in private rooms.`
    : `${own ? "You have" : `${username} has`} not finished a match yet.`;
}

async function load() {
  const attempt = ++loads;
  try {
    const profile = await session.ask(`users/${encodeURIComponent(wanted)}/`);
    const query = new URLSearchParams({ player: profile.username, page_size: `${RECENT}` });
    const { results } = await session.ask(`matches/?${query}`);
    if (attempt !== loads) return;
    show(profile, results);
    byId("profile").hidden = false;
    byId("absent").hidden = true;
  } catch (error) {
    const { status, message } = asRefusal(error);
    const unknown = status === 404;
    byId("absent-title").textContent = unknown ? "No such player" : "The profile did not load";
    byId("absent-text").textContent = unknown
      ? `Nobody here is called “${wanted}”. The name may have changed, or the account may be gone.`
      : message;
    byId("retry").hidden = unknown;
    byId("to-leaderboard").hidden = !unknown;
  }
}

startShell();
onPress(byId("retry"), load);
session.onUser(load);
