/** What every page has: the account menu, upgrading a guest, signing out, and moderators' words. */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { announce, bindAnnouncement } from "./announcement.js";
import { avatarUrl } from "./avatar.js";
import { confirm } from "./confirm.js";
import { byId } from "./dom.js";
import { onPress, onSubmit } from "./forms.js";
import { showConnection, toast } from "./notices.js";
import { bindPreferences } from "./preferences.js";
import { bindSanctions, hearSanction } from "./sanctions.js";

// A navigation that is called off says nothing, so its mark must wear off.
const NAVIGATION_MS = 8000;

export function openUpgrade() {
  byId("upgrade", HTMLDialogElement).showModal();
}

async function signOut() {
  const warning = {
    title: _("Sign out and lose your history?"),
    text: _("A guest cannot sign in again, so your matches and any seat that you hold will be out of reach for good. Create an account first to keep them."),
    yes: _("Sign out anyway"),
    no: _("Stay signed in"),
  };
  if (session.currentUser()?.guest && !(await confirm(warning))) return;
  await session.signOut();
  toast(_("You are signed out."));
}

/**
 * Takes the socket's events that concern every page.
 * @param {string} name
 * @param {any} args
 */
export function hearSiteEvent(name, args) {
  if (name === "sanction") hearSanction(args);
  else if (name === "announcement") announce(args.text);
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

export function startShell() {
  bindAnnouncement();
  bindSanctions();
  bindMenus();
  bindLinks();
  bindPreferences();
  const menu = byId("account-menu", HTMLDetailsElement);
  session.onUser((user) => {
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
