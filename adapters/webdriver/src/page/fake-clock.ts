import type * as FakeTimers from '@sinonjs/fake-timers'

/** Where a context's clock stood at the real time `at`. */
export interface ClockState {
  time: number
  at: number
  isPaused: boolean
  /** What `Date` says, while timers go on. */
  fixed?: number | undefined
}

export type Move = ['runFor' | 'jump' | 'set', number] | ['none']

/** Runs in the page: installs the clock at `before` if the document has none, then makes one move. */
export async function moveClock(
  load: () => typeof FakeTimers,
  before: ClockState,
  [move, ms = 0]: Move,
  after: ClockState,
): Promise<void> {
  const key = Symbol.for('proofrun.clock')
  const holder = window as unknown as Record<
    symbol,
    { clock: FakeTimers.Clock; state: ClockState } | undefined
  >
  if (!holder[key]) {
    const realNow = Date.now
    const every = setInterval.bind(window)
    // Proofrun's own waits in the page use these.
    Reflect.set(window, Symbol.for('proofrun.timers'), {
      setTimeout: setTimeout.bind(window),
      requestAnimationFrame: requestAnimationFrame.bind(window),
      performance,
    })
    let last = realNow()
    const timers = ['Timeout', 'Interval'].flatMap((name) => [`set${name}`, `clear${name}`])
    const frames = ['AnimationFrame', 'IdleCallback'].flatMap((name) => [`request${name}`, `cancel${name}`])
    const clock = load().install({
      now: before.time + (before.isPaused ? 0 : Math.max(0, last - before.at)),
      toFake: ['Date', 'Intl', 'performance', ...timers, ...frames].filter(
        (name) => name in window,
      ) as FakeTimers.FakeMethod[],
      shouldClearNativeTimers: true,
    })
    const own = (holder[key] = { clock, state: before })
    const now = (): number => own.state.fixed ?? clock.now
    window.Date = new Proxy(Date, {
      construct: (target, args, made) =>
        Reflect.construct(target, args.length > 0 ? args : [now()], made) as Date,
      get: (target, name) => (name === 'now' ? now : (Reflect.get(target, name) as unknown)),
    })
    every(() => {
      const passed = Math.max(0, realNow() - last)
      last += passed
      if (!own.state.isPaused) clock.tick(passed)
    }, 10)
  }
  const own = holder[key]
  own.state = { ...after, isPaused: true }
  try {
    if (move === 'runFor') await own.clock.tickAsync(ms)
    if (move === 'jump') own.clock.jump(after.isPaused ? Math.max(0, after.time - own.clock.now) : ms)
    if (move === 'set') own.clock.setSystemTime(ms)
  } finally {
    own.state = after
  }
}
