/** What every page has: the socket, the account menu, and the events that concern any page. */
import { bindSignInLinks } from "../account/sign-in-links.js";
import { followChallenges } from "../challenges/follow.js";
import { Connection } from "../core/connection.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { membersOnly, pageNeedsMember } from "../core/site.js";
import { announce, bindAnnouncement, refreshAnnouncement } from "./announcement.js";
import { avatarUrl } from "./avatar.js";
import { withdrawQuestionAboutMatch } from "./confirm.js";
import { byId } from "./dom.js";
import { ignoreStrayTaps } from "./double-tap.js";
import { onPress, onSubmit } from "./forms.js";
import { showConnection, showConnectionIfAwaited, toast } from "./notices.js";
import { followOwnMatch } from "./own-match.js";
import { bindPreferences } from "./preferences.js";
import { bindSanctions } from "./sanctions.js";
import { followStatus } from "./status.js";
import { mayLeaveAccount } from "./switching.js";

// A navigation that is called off says nothing, so its mark must wear off.
const NAVIGATION_MS = 8000;

/** The page's only socket. Screens make their calls on it, and subscribe to its events by name. */
export const connection = new Connection();

export function openUpgrade() {
  byId("upgrade", HTMLDialogElement).showModal();
}

async function signOut() {
  if (!(await mayLeaveAccount("sign_out"))) return;
  await session.signOut();
  toast(_("You are signed out."));
}

function leaveForSignIn() {
  location.replace(`/signin/?${new URLSearchParams({ next: location.pathname + location.search })}`);
}

/** @param {boolean} required Otherwise the page works without it, and mostly keeps quiet about outages. */
function startSocket(required) {
  followStatus(connection);
  followChallenges(connection);
  connection.on("announcement", ({ text }) => announce(text));
  connection.on("game_over", withdrawQuestionAboutMatch);
  connection.on("deck_refused", () =>
    toast(_("Your deck was changed or deleted and can no longer be played. Choose another."), "bad"),
  );
  connection.onBusy(() => toast(_("The server is very busy. Please wait…"), "plain"));
  connection.onStatus(required ? showConnection : showConnectionIfAwaited);
  if (!required && !membersOnly) catchUpWithoutSocket();
  connection.start(required ? "required" : "optional");
}

/** On these pages, a visitor who is not signed in has no socket. */
function catchUpWithoutSocket() {
  const catchUp = () => session.currentUser() || document.hidden || refreshAnnouncement();
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("online", catchUp);
}

/** A menu closes on Escape, on a press elsewhere, and on a press of one of its items. */
function bindMenus() {
  for (const menu of document.querySelectorAll("details.menu")) {
    document.addEventListener("click", ({ target }) => {
      const kept = target instanceof Element ? target.closest("summary, .menu-panel") : null;
      if (!menu.contains(kept)) menu.removeAttribute("open");
    });
    document.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
      menu.removeAttribute("open");
    });
  }
}

/** Shows at once that a link was pressed, however long its page takes. */
function bindLinks() {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || elsewhere || event.defaultPrevented || link.target || link.hash) return;
    if (link.origin !== location.origin || link.download) return;
    link.setAttribute("aria-busy", "true");
    document.body.classList.add("navigating");
    setTimeout(() => {
      link.removeAttribute("aria-busy");
      document.body.classList.remove("navigating");
    }, NAVIGATION_MS);
  });
}

/** The worker's address changes with the site's version, language and theme, which renews it. */
function keepOfflinePage() {
  const { lang, dataset } = document.documentElement;
  const worker = new URL(`../service-worker.js?${lang}-${dataset.theme}`, import.meta.url);
  // Plain http and private windows have no workers, and get the browser's own offline page.
  navigator.serviceWorker?.register(worker, { scope: "/" }).catch(() => {});
}

/**
 * @param {object} [page]
 * @param {boolean} [page.needsSocket] Connects any visitor, in a hidden tab too, and shows outages.
 * @param {boolean} [page.followsOwnMatch] The page itself leads the player to their match.
 */
export function startShell({ needsSocket = false, followsOwnMatch = false } = {}) {
  startSocket(needsSocket);
  if (!followsOwnMatch) followOwnMatch(connection);
  bindAnnouncement();
  bindSanctions();
  bindMenus();
  bindLinks();
  bindSignInLinks();
  ignoreStrayTaps();
  bindPreferences();
  const menu = byId("account-menu", HTMLDetailsElement);
  session.onUser((user) => {
    if (pageNeedsMember && !user && !session.isBanned()) leaveForSignIn();
    menu.hidden = byId("history-link").hidden = !user;
    byId("sign-in-link").hidden = Boolean(user);
    byId("open-upgrade").hidden = !user?.guest;
    byId("account-name").textContent = user?.username ?? "";
    if (!user) return;
    byId("account-avatar", HTMLImageElement).src = avatarUrl(user.avatar);
    byId("profile-link", HTMLAnchorElement).href = `/u/${encodeURIComponent(user.username)}`;
  });

  onPress(byId("sign-out"), signOut);
  byId("open-upgrade").addEventListener("click", openUpgrade);
  onSubmit("upgrade-form", async (fields) => {
    await session.createAccount(fields);
    byId("upgrade-form", HTMLFormElement).reset();
    byId("upgrade", HTMLDialogElement).close();
    const name = session.currentUser()?.username ?? "";
    toast(_("Welcome, %(name)s. Your account is ready.", { name }));
  });

  // A page brought back by the Back button would show a sign-in and a room that may be gone.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  keepOfflinePage();
  session.start(showConnection);
}
