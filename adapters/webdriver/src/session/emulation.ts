import type { ContextCommands, ContextOptions, Media, PageCommands } from '@proofrun/core'
import { DEFAULT_VIEWPORT } from '../page/page.ts'
import type { Bidi } from './bidi.ts'
import { orUnsupported, unsupported } from './errors.ts'
import { noteOrigin } from './storage.ts'

type Command = [method: string, params: object]

const MEDIA_FEATURES: Record<keyof Media, string> = {
  colorScheme: 'prefers-color-scheme',
  contrast: 'prefers-contrast',
  forcedColors: 'forced-colors',
  reducedMotion: 'prefers-reduced-motion',
}

function featuresOf(media: Media): Record<string, string> | null {
  const features = Object.entries(MEDIA_FEATURES).flatMap(([key, name]) => {
    const value = media[key as keyof Media]
    return value ? [[name, value] as const] : []
  })
  return features.length > 0 ? Object.fromEntries(features) : null
}

const positionCommand = (coordinates: object | null): Command => [
  'emulation.setGeolocationOverride',
  { coordinates },
]

/** By what to call the option if the browser lacks the command. An option that asks for nothing gives none. */
function commandsFor(options: ContextOptions): Record<string, Command | false | '' | null | undefined> {
  const { viewport = DEFAULT_VIEWPORT, deviceScaleFactor, screen, userAgent, locale, timezoneId } = options
  const features = featuresOf(options)
  return {
    viewport: ['browsingContext.setViewport', { viewport, devicePixelRatio: deviceScaleFactor }],
    screen: screen && ['emulation.setScreenSettingsOverride', { screenArea: screen }],
    isMobile: options.isMobile && ['emulation.setViewportMetaOverride', { viewportMeta: true }],
    hasTouch: options.hasTouch && ['emulation.setTouchOverride', { maxTouchPoints: 1 }],
    userAgent: userAgent && ['emulation.setUserAgentOverride', { userAgent }],
    locale: locale && ['emulation.setLocaleOverride', { locale }],
    timezoneId: timezoneId && ['emulation.setTimezoneOverride', { timezone: timezoneId }],
    geolocation: options.geolocation && positionCommand(options.geolocation),
    javaScriptEnabled: options.javaScriptEnabled === false && [
      'emulation.setScriptingEnabled',
      { enabled: false },
    ],
    bypassCSP: options.bypassCSP && ['browsingContext.setBypassCSP', { bypass: true }],
    [Object.keys(MEDIA_FEATURES)
      .filter((key) => key in options)
      .join(' or ')]: features && ['emulation.setMediaFeaturesOverride', { features }],
  }
}

export function userContextParams({ ignoreHTTPSErrors, proxy }: ContextOptions): object {
  if (!proxy) return { acceptInsecureCerts: ignoreHTTPSErrors }
  if (proxy.username !== undefined) throw unsupported('a proxy that needs a login')
  const { protocol, host } = new URL(proxy.server.includes('://') ? proxy.server : `http://${proxy.server}`)
  if (!['http:', 'socks5:'].includes(protocol)) throw unsupported(`a proxy over ${protocol.slice(0, -1)}`)
  const servers =
    protocol === 'http:' ? { httpProxy: host, sslProxy: host } : { socksProxy: host, socksVersion: 5 }
  const noProxy = proxy.bypass?.split(',').map((each) => each.trim())
  return { acceptInsecureCerts: ignoreHTTPSErrors, proxy: { proxyType: 'manual', ...servers, noProxy } }
}

export function emulateMediaIn(bidi: Bidi, context: string, options: Media): PageCommands['emulateMedia'] {
  let current = options
  return async ({ media, ...changes } = {}) => {
    if (media === 'print') throw unsupported('emulating print media')
    const given = Object.entries(changes).filter(([, value]) => value !== undefined)
    if (given.length === 0) return
    const next = { ...current, ...Object.fromEntries(given) }
    await bidi
      .send('emulation.setMediaFeaturesOverride', { features: featuresOf(next), contexts: [context] })
      .catch(orUnsupported('page.emulateMedia()'))
    current = next
  }
}

type Commands = Pick<ContextCommands, 'grantPermissions' | 'clearPermissions' | 'setGeolocation'>

/** What a user context pretends to be, and what it may do. */
export function emulationOf(bidi: Bidi, userContext: string, options: ContextOptions) {
  const send = (what: string, [method, params]: Command): Promise<void> =>
    bidi.send<void>(method, { ...params, userContexts: [userContext] }).catch(orUnsupported(what))
  const origins = new Set<string>()
  const everywhere = new Set<string>()
  const granted: [name: string, origin: string][] = []
  const permit = (name: string, origin: string, state: string): Promise<void> =>
    bidi
      .send<void>('permissions.setPermission', { descriptor: { name }, state, origin, userContext })
      .catch(orUnsupported(`the permission ${name}`))
  const grant = async (names: Iterable<string>, origin: string): Promise<void> => {
    for (const name of names) {
      granted.push([name, origin])
      await permit(name, origin, 'granted')
    }
  }
  const commands: Commands = {
    async grantPermissions(names, { origin } = {}) {
      if (origin !== undefined) return grant(names, new URL(origin).origin)
      for (const name of names) everywhere.add(name)
      // With no origin yet, one that no site has shows whether the browser knows the permission.
      for (const each of origins.size > 0 ? origins : ['https://proofrun.invalid']) await grant(names, each)
    },
    async clearPermissions() {
      everywhere.clear()
      for (const [name, origin] of granted.splice(0)) await permit(name, origin, 'prompt')
    },
    setGeolocation: (position) => send('setGeolocation()', positionCommand(position)),
  }
  return {
    commands,
    async start(): Promise<void> {
      noteOrigin(origins, options.baseURL ?? '')
      for (const [name, command] of Object.entries(commandsFor(options)))
        if (command) await send(`the option ${name}`, command)
      await commands.grantPermissions(options.permissions ?? [])
    },
    /** A permission is granted to one origin, so each gets those meant for all as a page sets out for it. */
    async approach(url: string): Promise<void> {
      const known = origins.size
      noteOrigin(origins, url)
      if (origins.size > known) await grant(everywhere, new URL(url).origin)
    },
  }
}
