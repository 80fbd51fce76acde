export interface Stat {
  parent: number
  /** CPU ticks of the process itself. */
  own: number
  /** CPU ticks of the children that it has waited for. */
  reaped: number
  residentPages: number
}

/** A process as it was last seen, with the parent that it was first seen under. */
export interface Seen extends Stat {
  /** The number of that last sample. */
  sample: number
}

/** Reads `/proc/<pid>/stat`, whose second field is a name that may hold spaces and brackets. */
export function parseStat(text: string): Stat {
  const fields = text.slice(text.lastIndexOf(')') + 2).split(' ')
  const field = (number: number): number => Number(fields[number - 3])
  return {
    parent: field(4),
    own: field(14) + field(15),
    reaped: field(16) + field(17),
    residentPages: field(24),
  }
}

/**
 * The CPU ticks of a process and all below it. The kernel's count misses orphans, such as the zygote that holds the
 * time of a browser's renderers. Samples miss what is short-lived. Both can only fall short, so the larger is taken.
 */
export function ticksOf(pid: number, tree: Map<number, Seen>): number {
  const { own, reaped, sample } = tree.get(pid)!
  let [sampled, outliving] = [0, 0]
  for (const [id, child] of tree) {
    if (child.parent !== pid) continue
    const ticks = ticksOf(id, tree)
    sampled += ticks
    if (child.sample >= sample) outliving += ticks
  }
  return own + Math.max(sampled, reaped + outliving)
}
