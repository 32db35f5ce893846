/**
 * Who is signed in. The access token lives only here, in memory; the refresh token lives in a
 * cookie that scripts cannot read and that all tabs share.
 *
 * @import {Person, Sanction, User} from "./types.js"
 * @typedef {{sanctions: Sanction[], ban: string}} Standing `ban` is the reason, or empty.
 */
import { Refusal, asRefusal, request } from "./api.js";
import { backoff, sleep } from "./backoff.js";
import { _ } from "./i18n.js";

/** @type {User | null} */
let user = null;
/** @type {string | null} */
let access = null;
let known = false;
let ban = "";
let expelled = false;
/** @type {((standing: Standing) => void)[]} */
const standingListeners = [];
/** @type {((user: User | null) => void)[]} */
const listeners = [];
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();
const otherTabs = new BroadcastChannel("sign-in");

export const currentUser = () => user;
export const accessToken = () => access;
export const isBanned = () => Boolean(ban);

/**
 * @param {Pick<User, "id" | "username"> | null} one
 * @param {Person} person
 */
export const isPerson = (one, { user_id, username }) =>
  user_id ? one?.id === user_id : one?.username === username;

/**
 * The site's bots have no id, and never change their names.
 * @param {Person} one
 * @param {Person} other
 */
export const isSamePerson = (one, other) =>
  one.user_id || other.user_id ? one.user_id === other.user_id : one.username === other.username;

/** @param {Person} person */
export const isMe = (person) => isPerson(user, person);

/**
 * Calls back once it is known who is signed in, and whenever that changes.
 * @param {(user: User | null) => void} listener
 */
export function onUser(listener) {
  listeners.push(listener);
  if (known) listener(user);
}

/** @returns {Promise<User | null>} Who is signed in, as soon as the page has found out. */
export const whenKnown = () => (known ? Promise.resolve(user) : new Promise(onUser));

/**
 * Calls back with what moderators have to say, after each sign-in, refresh and sign-out.
 * @param {(standing: Standing) => void} listener
 */
export function onStanding(listener) {
  standingListeners.push(listener);
}

/** The socket was closed as banned. The next refresh tells why, unless there is no reason given. */
export function noteExpulsion() {
  expelled = true;
}

/**
 * @param {{access: string, user: User, sanctions: Sanction[]} | null} signIn
 * @param {string} [banReason]
 */
function adopt(signIn, banReason = "") {
  access = signIn?.access ?? null;
  ban = banReason;
  expelled = false;
  for (const listener of standingListeners) listener({ sanctions: signIn?.sanctions ?? [], ban });
  setUser(signIn?.user ?? null);
}

/** @param {User | null} now */
function setUser(now) {
  const before = user;
  user = now;
  if (known && JSON.stringify(before) === JSON.stringify(user)) return;
  known = true;
  for (const listener of [...listeners]) listener(user);
}

/** @param {User} changed The same user, perhaps with a new name or picture. */
export function updateUser(changed) {
  if (changed.id === user?.id) setUser(changed);
}

/**
 * Runs one request that sets the cookie at a time, so that a slow answer cannot undo a later one.
 * @param {() => Promise<void>} change
 */
function inTurn(change) {
  const done = lastChange.then(change);
  lastChange = done.catch(() => {});
  return done;
}

/** Gets a new access token. Only a 401 signs out: any other failure is thrown. */
export function refresh() {
  return inTurn(async () => {
    try {
      adopt(await request("auth/refresh/", { body: {} }));
    } catch (error) {
      const { status, code, message } = asRefusal(error);
      if (status !== 401) throw error;
      if (code === "banned") adopt(null, message);
      else adopt(null, expelled ? _("This account has been switched off.") : "");
    }
  });
}

/**
 * Finds out who is signed in, however long the server takes to come back.
 * @param {(status: "online" | "lost" | "limited") => void} onStatus
 */
export async function start(onStatus) {
  const resume = async () => {
    for (let failures = 0; ; failures++) {
      try {
        await refresh();
        if (failures) onStatus("online");
        return;
      } catch (error) {
        const { status, retryAfterMs } = asRefusal(error);
        onStatus(status === 429 ? "limited" : "lost");
        await sleep(retryAfterMs + backoff(failures));
      }
    }
  };
  otherTabs.onmessage = ({ data }) => (data === "out" ? adopt(null) : resume());
  if ("hasSignIn" in document.body.dataset) await resume();
  else adopt(null);
}

/**
 * Makes a request with the access token, and again with a new one if that has expired.
 * @template T
 * @param {() => Promise<T>} attempt
 */
async function withFreshToken(attempt) {
  try {
    return await attempt();
  } catch (error) {
    if (!access || asRefusal(error).status !== 401) throw error;
    await refresh();
    if (!access) throw error;
    return attempt();
  }
}

/**
 * A request as the signed-in user.
 * @param {string} route
 * @param {{body?: object, method?: string, file?: boolean}} [options]
 */
export const ask = (route, options) =>
  withFreshToken(() => request(route, { ...options, token: access }));

/**
 * @param {string} route
 * @param {object} body
 * @param {string | null} [token]
 */
function signInAt(route, body, token) {
  return inTurn(async () => {
    const signIn = await request(route, { body, token });
    otherTabs.postMessage("in");
    adopt(signIn);
  });
}

/** @type {Promise<void> | null} Shared, so that two quick presses make one guest. */
let becomingGuest = null;

/** Does nothing for somebody who is signed in. */
export async function playAsGuest() {
  if (user) return;
  // A new guest's cookie would replace the only way back into a banned guest's account.
  if (ban) throw new Refusal(403, { code: "banned", message: ban });
  becomingGuest ??= signInAt("auth/guest/?resume=true", {}).finally(() => (becomingGuest = null));
  await becomingGuest;
}

/** @param {object} fields */
export const signIn = (fields) => signInAt("auth/login/", fields);

/** @param {object} fields */
export const changePassword = (fields) =>
  withFreshToken(() => signInAt("me/password/", fields, access));

/** @param {object} fields */
export const resetPassword = (fields) => signInAt("auth/reset/", fields);

/** @param {string} avatar */
export async function changeAvatar(avatar) {
  const changed = await ask("me/avatar/", { method: "PUT", body: { avatar } });
  otherTabs.postMessage("in");
  updateUser(changed);
}

/**
 * Registers. A guest is upgraded instead, and so keeps their seat and history.
 * @param {Record<string, FormDataEntryValue>} typed
 */
export async function createAccount(typed) {
  // People paste the whole link.
  const invitation = `${typed.invitation ?? ""}`.replace(/^.*invitation=(\w*).*$/, "$1").trim();
  const fields = { ...typed, invitation };
  await lastChange;
  if (!user?.guest) return signInAt("auth/register/", fields);
  return withFreshToken(() => signInAt("auth/upgrade/", fields, access));
}

/**
 * Makes a request that ends this sign-in, among other things.
 * @param {string} route
 * @param {object} body
 */
export async function endAt(route, body) {
  await ask(route, { body });
  otherTabs.postMessage("out");
  adopt(null);
}

export function signOut() {
  return inTurn(async () => {
    try {
      await request("auth/logout/", { body: {} });
    } catch (error) {
      if (asRefusal(error).status !== 401) throw error;
    }
    otherTabs.postMessage("out");
    adopt(null);
  });
}
