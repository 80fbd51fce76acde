import { stop } from './process.js'

/** @typedef {Record<string, () => number>} Parts Each gives an exit code. */

/**
 * The parts that are named, or all of them.
 * @param {string[]} names
 * @param {Parts} parts
 * @returns {Parts}
 */
export function chooseParts(names, parts) {
  const unknown = names.find((name) => !Object.hasOwn(parts, name))
  if (unknown) stop(`There is no part "${unknown}". Choose from: ${Object.keys(parts).join(', ')}.`)
  return names.length > 0 ? Object.fromEntries(names.map((name) => [name, parts[name]])) : parts
}

/**
 * Runs every part, also after a failure, and then lists how each went.
 * @param {Parts} parts
 */
export function runParts(parts) {
  const lines = Object.entries(parts).map(([name, part]) => {
    const started = performance.now()
    const passed = part() === 0
    if (!passed) process.exitCode = 1
    return `${passed ? 'ok    ' : 'FAILED'}  ${name} (${Math.round((performance.now() - started) / 1000)} s)`
  })
  console.log(`\n${lines.join('\n')}`)
}
