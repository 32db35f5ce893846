/**
 * Making, listing and revoking API tokens.
 *
 * @typedef {{id: number, name: string, created_at: string, last_used_at: string | null}} Token
 */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { copyAndTell } from "../ui/clipboard.js";
import { confirm } from "../ui/confirm.js";
import { byId, el, fill } from "../ui/dom.js";
import { onPress, onSubmit, press } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { dateAndTime } from "../ui/words.js";

const secret = byId("token-secret", HTMLInputElement);
/** @type {number | null} The token whose secret is on the page. */
let shownId = null;

/** @param {{id: number, token: string} | null} made */
function showSecret(made) {
  shownId = made?.id ?? null;
  secret.value = made?.token ?? "";
  byId("new-token").hidden = !made;
}

/** @param {Token} token */
async function revoke({ id, name }) {
  const sure = await confirm({
    title: name ? _("Revoke “%(name)s”?", { name }) : _("Revoke this token?"),
    text: _("A program that uses it is disconnected at once."),
    yes: _("Revoke it"),
    no: _("Keep it"),
  });
  if (!sure) return;
  await session.ask(`tokens/${id}/`, { method: "DELETE" });
  if (id === shownId) showSecret(null);
  toast(_("The token is revoked."));
  await list();
}

/** @param {Token} token */
function row(token) {
  const name = token.name || _("Unnamed token");
  const used = token.last_used_at
    ? _("Last used %(time)s", { time: dateAndTime(token.last_used_at) })
    : _("Never used");
  const made = _("Made %(time)s", { time: dateAndTime(token.created_at) });
  const label = _("Revoke %(name)s", { name });
  const button = el("button", { class: "button small", "aria-label": label }, _("Revoke"));
  onPress(button, () => revoke(token));
  const dates = el("p", { class: "muted fine" }, `${made} · ${used}`);
  return el("li", {}, el("div", {}, el("strong", {}, name), dates), button);
}

async function list() {
  fill(byId("tokens"), ...(await session.ask("tokens/")).results.map(row));
}

/** Forgets what is shown, and lists the tokens of whoever is signed in. */
export function reloadTokens() {
  showSecret(null);
  fill(byId("tokens"));
  if (session.currentUser()?.guest === false) press(byId("tokens"), list, byId("token-form-error"));
}

export function bindTokens() {
  onSubmit("token-form", async (fields) => {
    showSecret(await session.ask("tokens/", { body: fields }));
    byId("token-form", HTMLFormElement).reset();
    byId("copy-token").focus();
    await list();
  });
  secret.addEventListener("focus", () => secret.select());
  byId("copy-token").addEventListener("click", () => {
    copyAndTell(secret.value, _("Token copied."));
  });

  /** @type {string | number | undefined} */
  let ownerId;
  session.onUser((user) => {
    const id = user?.guest ? undefined : user?.id;
    if (id === ownerId) return;
    ownerId = id;
    reloadTokens();
  });
}
