import { isImagePath } from '@proofrun/results'
import { type ComponentChildren, type Context, createContext, type VNode } from 'preact'
import { useContext } from 'preact/hooks'
import type { Source } from '../source.ts'

type Addresses = Pick<Source, 'link' | 'image'>

/** How the page reaches the run's files: beside it, or embedded. */
export const Files: Context<Addresses> = createContext<Addresses>({
  link: () => undefined,
  image: () => ({ absent: 'unavailable' }),
})

export function FileLink({ path, children }: { path?: string; children: ComponentChildren }): VNode {
  const files = useContext(Files)
  const href = path && files.link(path)
  return href ? <a href={href}>{children}</a> : <span>{children}</span>
}

export function Picture({
  path,
  label,
  side,
}: {
  path?: string
  label: string
  side?: string
}): VNode | null {
  const files = useContext(Files)
  if (!path || !isImagePath(path)) return null
  const found = files.image(path)
  const href = files.link(path)
  const picture =
    'url' in found ? (
      <img loading="lazy" src={found.url} alt={href ? `${label}, opens at full size` : `Picture: ${label}`} />
    ) : (
      <p class="gap">This image is {found.absent}.</p>
    )
  return (
    <figure class={side}>
      <figcaption>{label}</figcaption>
      {href ? <a href={href}>{picture}</a> : picture}
    </figure>
  )
}
