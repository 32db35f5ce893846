/**
 * Who is signed in. The access token lives only here, in memory; the refresh token lives in a
 * cookie that scripts cannot read and that all tabs share.
 *
 * @import {User} from "./types.js"
 */
import { asRefusal, request } from "./api.js";
import { backoff, sleep } from "./backoff.js";

/** @type {User | null} */
let user = null;
/** @type {string | null} */
let access = null;
let known = false;
/** @type {((user: User | null) => void)[]} */
const listeners = [];
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();
const otherTabs = new BroadcastChannel("sign-in");

export const currentUser = () => user;
export const accessToken = () => access;

/**
 * Calls back once it is known who is signed in, and whenever that changes.
 * @param {(user: User | null) => void} listener
 */
export function onUser(listener) {
  listeners.push(listener);
  if (known) listener(user);
}

/** @param {{access: string, user: User} | null} signIn */
function adopt(signIn) {
  const before = user;
  user = signIn?.user ?? null;
  access = signIn?.access ?? null;
  if (known && JSON.stringify(before) === JSON.stringify(user)) return;
  known = true;
  for (const listener of [...listeners]) listener(user);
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
      if (asRefusal(error).status !== 401) throw error;
      adopt(null);
    }
  });
}

/**
 * Finds out who is signed in, however long the server takes to come back.
 * @param {(reachable: boolean) => void} onReachable
 */
export async function start(onReachable) {
  const resume = async () => {
    for (let failures = 0; ; failures++) {
      try {
        await refresh();
        if (failures) onReachable(true);
        return;
      } catch (error) {
        asRefusal(error);
        onReachable(false);
        await sleep(backoff(failures));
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
    return attempt();
  }
}

/**
 * A request as the signed-in user.
 * @param {string} route
 * @param {{body?: object, method?: string}} [options]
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
  becomingGuest ??= signInAt("auth/guest/", {}).finally(() => (becomingGuest = null));
  await becomingGuest;
}

/** @param {object} fields */
export const signIn = (fields) => signInAt("auth/login/", fields);

/**
 * Registers. A guest is upgraded instead, and so keeps their seat and history.
 * @param {object} fields
 */
export async function createAccount(fields) {
  await lastChange;
  if (!user?.guest) return signInAt("auth/register/", fields);
  return withFreshToken(() => signInAt("auth/upgrade/", fields, access));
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
