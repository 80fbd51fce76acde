// What changes in a document for the moment of a screenshot. Nothing here is inline CSS, which a CSP may forbid.
import { all, type Query, rootsIn } from './find.ts'

let undoings: (() => void)[] = []

export function endPose(): void {
  const due = undoings
  undoings = []
  for (const undo of due) undo()
}

function freeze(animation: Animation): void {
  if (!animation.effect || animation.playbackRate === 0) return
  if (Number.isFinite(animation.effect.getComputedTiming().endTime)) return animation.finish()
  animation.cancel()
  undoings.push(() => animation.play())
}

export function pose({ css, still }: { css: string; still: boolean }): void {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(css)
  const roots = rootsIn(document)
  for (const root of roots) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet]
    undoings.push(() => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet)))
  }
  if (still) for (const root of roots) root.getAnimations().forEach(freeze)
}

export function mask(query: Query, color: string): void {
  for (const { x, y, width, height } of all(query).map((element) => element.getBoundingClientRect())) {
    const box = document.createElement('proofrun-mask')
    box.style.cssText = `all: initial; position: absolute; z-index: 2147483647; pointer-events: none;
      left: ${x + scrollX}px; top: ${y + scrollY}px; width: ${width}px; height: ${height}px`.replaceAll(
      /;|$/g,
      ' !important;',
    )
    box.style.setProperty('background', color, 'important')
    document.documentElement.append(box)
    undoings.push(() => box.remove())
    // Only the top layer is above a modal dialog.
    box.popover = 'manual'
    box.showPopover?.()
  }
}

export function measure() {
  const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement
  return {
    viewport: { x: scrollX, y: scrollY, width: innerWidth, height: innerHeight },
    page: {
      x: 0,
      y: 0,
      width: Math.max(scrollWidth, innerWidth),
      height: Math.max(scrollHeight, innerHeight),
    },
    ratio: devicePixelRatio,
    hasFonts:
      document.fonts.status === 'loaded' || [...document.fonts].every(({ status }) => status !== 'loading'),
  }
}
