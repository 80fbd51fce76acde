type Listener = (payload: unknown) => void

/** The public events of one page or context. */
export class Events {
  readonly #listeners = new Map<string, Set<Listener>>()

  readonly on = (event: string, listener: Listener): (() => void) => {
    const listeners = this.#listeners.get(event) ?? new Set()
    this.#listeners.set(event, listeners.add(listener))
    return () => void listeners.delete(listener)
  }

  /** Says whether anybody heard. */
  emit(event: string, payload?: unknown): boolean {
    const listeners = [...(this.#listeners.get(event) ?? [])]
    for (const listener of listeners) listener(payload)
    return listeners.length > 0
  }
}
