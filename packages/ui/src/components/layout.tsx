import type { ComponentChildren, VNode } from 'preact'

const SECTIONS = {
  Runs: '/',
  Profiles: '/profiles',
  Baselines: '/baselines',
  Pins: '/pins',
  Knowledge: '/knowledge',
}

export interface Frame {
  title: string
  section?: keyof typeof SECTIONS
  /** Makes the page follow the server. It loads anew when this changes. */
  live?: string
}

export function Layout({
  title,
  section,
  live,
  project,
  children,
}: Frame & { project: string; children: ComponentChildren }): VNode {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{`${title} · Proofrun`}</title>
        <link rel="icon" href="/icon.svg" />
        <link rel="stylesheet" href="/ui.css" />
        <script src="/ui.js" />
      </head>
      <body data-live={live}>
        <nav class="site" aria-label="Sections">
          <a class="skip" href="#content">
            Skip to the content
          </a>
          <b class="brand">Proofrun</b>
          <ul>
            {Object.entries(SECTIONS).map(([name, href]) => (
              <li>
                <a href={href} aria-current={name === section ? 'true' : undefined}>
                  {name}
                </a>
              </li>
            ))}
          </ul>
          <span class="project muted small">{project}</span>
          <a class="button" href="/new">
            New run
          </a>
        </nav>
        <aside id="locked" class="notice" aria-label="Read only" hidden>
          <b>You can read, but not change.</b> To make changes, open the address that <code>proofrun ui</code>{' '}
          printed, with its token.
        </aside>
        <div id="content" tabindex={-1}>
          {children}
        </div>
        <p id="said" role="status" />
        <p id="offline" role="alert" />
      </body>
    </html>
  )
}

interface HeadingProps {
  title: string
  lead?: ComponentChildren
  /** What can be done here. */
  children?: ComponentChildren
}

export function Heading({ title, lead, children }: HeadingProps): VNode {
  return (
    <div class="heading">
      <div class="grow">
        <h1>{title}</h1>
        {lead && <p class="muted">{lead}</p>}
      </div>
      {children && <div class="actions">{children}</div>}
    </div>
  )
}

/** Stands where a list would be, and says how to fill it. */
export function Empty({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="empty stack">
      <h2>{title}</h2>
      {children}
    </div>
  )
}

/** A card of items under a caption. Nothing when there are none. */
export function Group({
  title,
  note,
  items,
}: {
  title: string
  note?: ComponentChildren
  items: VNode[]
}): VNode | null {
  if (items.length === 0) return null
  return (
    <section class="card">
      <h2 class="caption">
        {title} {note}
      </h2>
      {items}
    </section>
  )
}

export function Facts({ facts }: { facts: Record<string, ComponentChildren> }): VNode {
  return (
    <dl>
      {Object.entries(facts).map(
        ([name, value]) =>
          value && (
            <div>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  )
}

export function Notices({ title, lines }: { title: string; lines: string[] }): VNode | null {
  if (lines.length === 0) return null
  return (
    <div class="notice">
      <h2>{title}</h2>
      <ul>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </div>
  )
}

export type Tone = 'good' | 'bad' | 'doubt' | 'idle'

/** A badge for a state that is not a test's status. */
export function Label({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  return <span class={`badge ${tone}`}>{children}</span>
}

export function Tabs({
  label,
  tabs,
}: {
  label: string
  tabs: { href: string; text: ComponentChildren; current: boolean }[]
}): VNode {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ href, text, current }) => (
        <a class="button" href={href} aria-current={current ? 'true' : undefined}>
          {text}
        </a>
      ))}
    </nav>
  )
}

export function timeText(iso: string): string {
  return `${iso.slice(0, 16).replace('T', ' ')} UTC`
}
