const LOCAL_ADDRESS = /https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\]):\d+/g

/** What to do about a server that never became ready. `answer` is its last status, or why there was none. */
export function adviceOnSilence(url: string, answer: number | string, output: string): string {
  if (answer === 404) return 'Check webServer.url: it must be a page that the app has.'
  const printed: string[] = output.match(LOCAL_ADDRESS) ?? []
  // The host counts too: a server on `localhost` may listen on ::1 alone.
  if (typeof answer === 'string' && printed.length > 0 && !printed.includes(new URL(url).origin))
    return `Check webServer.url and baseURL: its output names ${printed[0]}.`
  return 'Check webServer.url, or raise webServer.timeout.'
}
