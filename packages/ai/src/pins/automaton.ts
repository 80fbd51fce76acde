/** A way out of a state. Without `accepts` it reads nothing. */
interface Edge {
  to: number
  accepts?: (unit: string) => boolean
}

/** For each live state, the latest place in the text from which it was reached. */
type Live = Map<number, number>

/**
 * A nondeterministic automaton that starts in state 0. It follows all ways at once, so its time is linear in
 * the text, where a regular expression with two open tokens would backtrack.
 */
export class Automaton {
  final = 0
  readonly #edges: Edge[][] = [[]]

  /** Adds an edge, to a new state unless one is given, and returns its end. */
  link(from: number, accepts?: Edge['accepts'], to = this.#edges.push([]) - 1): number {
    this.#edges[from]!.push({ to, accepts })
    return to
  }

  matches(text: string, start: number, end: number): boolean {
    let live: Live = new Map()
    this.#enter(live, 0, start)
    for (let at = start; at < end && live.size > 0; at++) live = this.#step(live, text[at]!)
    return live.has(this.final)
  }

  /** For each place in the text, the latest start of a match that ends there or earlier, or -1. */
  latestStarts(text: string): Int32Array {
    const starts = new Int32Array(text.length + 1).fill(-1)
    let live: Live = new Map()
    for (let at = 0; at < text.length; at++) {
      this.#enter(live, 0, at)
      live = this.#step(live, text[at]!)
      starts[at + 1] = Math.max(starts[at]!, live.get(this.final) ?? -1)
    }
    return starts
  }

  #enter(live: Live, state: number, start: number): void {
    if ((live.get(state) ?? -1) >= start) return
    live.set(state, start)
    for (const { to, accepts } of this.#edges[state]!) if (!accepts) this.#enter(live, to, start)
  }

  #step(live: Live, unit: string): Live {
    const next: Live = new Map()
    for (const [state, start] of live) {
      for (const { to, accepts } of this.#edges[state]!) if (accepts?.(unit)) this.#enter(next, to, start)
    }
    return next
  }
}
