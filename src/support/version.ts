import manifest from '../../package.json' with { type: 'json' }

export const VERSION: string = manifest.version

/** The bundler defines this as a hash of all the code. */
declare const BUILD_HASH: string | undefined

/** Tells one build from another. Source that was not bundled may differ from one run to the next, so it is never the same. */
export const BUILD: string = typeof BUILD_HASH === 'string' ? BUILD_HASH : String(Math.random())
