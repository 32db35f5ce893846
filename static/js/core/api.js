/** Requests to the HTTP API, and the error that they share with socket calls. */

const PATIENCE_MS = 15_000;

export class Refusal extends Error {
  /**
   * @param {number} status An HTTP status, or 0 if no answer came.
   * @param {{code?: string, message?: string, fields?: Record<string, string[]>,
   *   retry_after_ms?: number}} body
   */
  constructor(status, body) {
    super(body.message ?? "The server could not do that. Please try again.");
    this.status = status;
    this.code = body.code ?? "unknown";
    this.fields = body.fields ?? {};
    this.retryAfterMs = body.retry_after_ms ?? 0;
  }

  static unanswered() {
    const message = "The server cannot be reached. Check your connection and try again.";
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
 * @param {string} route Relative to /api/v1/.
 * @param {{body?: object, token?: string | null, method?: string}} [options]
 * @returns {Promise<any>}
 */
export async function request(route, { body, token, method = body ? "POST" : "GET" } = {}) {
  const headers = new Headers({ Accept: "application/json" });
  if (body) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  let response;
  try {
    response = await fetch(`/api/v1/${route}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return response.status === 204 ? null : await response.json();
  } catch {
    throw Refusal.unanswered();
  }
  // A proxy's error page is not JSON.
  throw new Refusal(response.status, await response.json().catch(() => ({})));
}
