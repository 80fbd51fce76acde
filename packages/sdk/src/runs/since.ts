export const SINCE_ADVICE = 'Give a date such as 2026-01-31, or an age such as 30m, 12h, 7d or 2w'

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 }

/** An ISO date, with or without a time, or an age such as `12h`. Undefined for any other text. */
export function pointInTime(text: string): Date | undefined {
  const [, amount, unit = ''] = /^(\d+)([a-z])$/.exec(text) ?? []
  // Date would take nearly anything else too: "3" is March 2001.
  const time = /^\d{4}-\d\d-\d\d(T|$)/.test(text)
    ? new Date(text)
    : new Date(Date.now() - Number(amount) * (UNIT_MS[unit] ?? NaN))
  return Number.isNaN(time.getTime()) ? undefined : time
}
