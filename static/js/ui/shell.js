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

export function startShell() {
  bindAnnouncement();
  bindSanctions();
  bindMenus();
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
  session.start(showConnection);
}
