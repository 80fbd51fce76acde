// Jest's `resolver`, for a project that has none. Jest 29 loads it with require() alone.

interface Options {
  conditions?: string[]
  defaultResolver(request: string, options: Options): string
}

/** Tries what Jest would, then the TypeScript source of a `.js` import, then a package's ES module entry. */
export default function resolve(request: string, options: Options): string {
  const { conditions = [] } = options
  try {
    return options.defaultResolver(request, options)
  } catch (error) {
    const sources = [request.replace(/\.([cm]?)js(x?)$/, '.$1ts$2'), request.replace(/\.js$/, '.tsx')]
    const asImport = { ...options, conditions: [...conditions, 'import'] }
    for (const candidate of new Set([...sources, request])) {
      try {
        return options.defaultResolver(candidate, asImport)
      } catch {
        // The first error is the one that names what the user wrote.
      }
    }
    throw error
  }
}
