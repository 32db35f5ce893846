/** Requests to the HTTP API, and the error that they share with socket calls. */
import { _, ngettext } from "./i18n.js";

const PATIENCE_MS = 15_000;

/** @param {number} seconds */
function tryAgainIn(seconds) {
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.ceil(seconds / unit));
  if (hours > 48) return ngettext("Try again in %(count)s day.", "Try again in %(count)s days.", days);
  if (minutes > 90) return ngettext("Try again in %(count)s hour.", "Try again in %(count)s hours.", hours);
  if (seconds > 90) return ngettext("Try again in %(count)s minute.", "Try again in %(count)s minutes.", minutes);
  return ngettext("Try again in %(count)s second.", "Try again in %(count)s seconds.", seconds);
}

/**
 * Says how long to wait, in place of the server's count of seconds.
 * @param {string} message
 * @param {number} ms
 */
function withWait(message, ms) {
  const wait = tryAgainIn(Math.ceil(ms / 1000));
  // In any language, the server's count is a last sentence with a number in it.
  return `${message.replace(/\. [^.]*\d[^.]*\.$/, ".")} ${wait}`;
}

export class Refusal extends Error {
  /**
   * @param {number} status An HTTP status, or 0 if no answer came.
   * @param {{code?: string, message?: string, fields?: Record<string, string[]>,
   *   retry_after_ms?: number, reserved?: boolean}} body
   */
  constructor(status, body) {
    super(body.message ?? _("The server could not do that. Please try again."));
    this.status = status;
    this.code = body.code ?? "unknown";
    this.fields = body.fields ?? {};
    this.reserved = body.reserved ?? false;
    this.retryAfterMs = body.retry_after_ms ?? 0;
    if (this.code === "rate_limited" && this.retryAfterMs) {
      this.message = withWait(this.message, this.retryAfterMs);
    }
  }

  static unanswered() {
    const message = _("The server cannot be reached. Check your connection and try again.");
    return new Refusal(0, { code: "unanswered", message });
  }
}

/**
 * Narrows what a `catch` caught. Anything but a refusal is a bug, and is thrown on.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/**
 * @param {number} patienceMs
 * @returns {Promise<"up" | "down" | "unreachable">}
 */
export async function serverHealth(patienceMs) {
  try {
    const signal = AbortSignal.timeout(patienceMs);
    const { status } = await fetch("/healthz", { cache: "no-store", signal });
    return status < 500 ? "up" : "down"; // A proxy may keep the address to itself.
  } catch {
    return "unreachable";
  }
}

/**
 * @param {string} route Relative to /api/v1/.
 * @param {{body?: object, token?: string | null, method?: string, file?: boolean}} [options]
 *   With `file`, the answer is the Response. It, and a FormData body, may take as long as needed.
 * @returns {Promise<any>}
 */
export async function request(route, { body, token, method = body ? "POST" : "GET", file } = {}) {
  const headers = new Headers({ Accept: "application/json" });
  const isForm = body instanceof FormData;
  if (body && !isForm) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  let response;
  try {
    response = await fetch(`/api/v1/${route}`, {
      method,
      headers,
      body: isForm ? body : body && JSON.stringify(body),
      signal: file || isForm ? null : AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok && file) return response;
    if (response.ok) return response.status === 204 ? null : await response.json();
  } catch {
    throw Refusal.unanswered();
  }
  // A proxy's error page is not JSON.
  const refusal = await response.json().catch(() => ({}));
  const retry_after_ms = Number(response.headers.get("Retry-After")) * 1000 || 0;
  throw new Refusal(response.status, { retry_after_ms, ...refusal });
}
