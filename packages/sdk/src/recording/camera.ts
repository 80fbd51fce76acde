import { epochNow, type Size, type Tab } from '@proofrun/core'
import { unsupported } from './gaps.ts'

const LONGEST_SIDE = 1920
const DEFAULT_SIZE = { width: 1280, height: 720 }

type Viewer = (jpeg: Buffer, time: number) => void

const cameras = new WeakMap<Tab, Camera>()

/** H.264 needs even sides. */
function sizeOf(tab: Tab): Size {
  const { width, height } = tab.driver!.viewportSize() ?? DEFAULT_SIZE
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height))
  const fit = (side: number): number => Math.max(2, Math.floor((side * scale) / 2) * 2)
  return { width: fit(width), height: fit(height) }
}

/** The one screencast of a page, which several attempts may share. It holds only the latest picture. */
export class Camera {
  readonly size: Size
  /** Resolves at the first picture, or with the reason that there will be none. */
  readonly ready: Promise<Error | undefined>
  readonly #viewers = new Set<Viewer>()
  #latest: Buffer | undefined

  static of(tab: Tab): Camera {
    if (!cameras.has(tab)) cameras.set(tab, new Camera(tab))
    return cameras.get(tab)!
  }

  constructor(tab: Tab) {
    this.size = sizeOf(tab)
    this.ready = new Promise((resolve) => {
      const started = tab.driver!.screencast?.(this.size, (jpeg, time) => {
        this.#latest = jpeg
        for (const viewer of this.#viewers) viewer(jpeg, time)
        resolve(undefined)
      })
      if (started) started.catch(resolve)
      else resolve(unsupported('video'))
    })
  }

  /** Returns the way to stop. */
  watch(viewer: Viewer): () => void {
    if (this.#latest) viewer(this.#latest, epochNow())
    this.#viewers.add(viewer)
    return () => void this.#viewers.delete(viewer)
  }
}
