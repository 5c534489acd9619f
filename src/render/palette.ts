import picocolors from 'picocolors'

export type Palette = ReturnType<typeof picocolors.createColors>

export const PLAIN: Palette = picocolors.createColors(false)

/** Colour on a terminal. `NO_COLOR` forbids it, and `FORCE_COLOR` asks for it in a pipe. */
export function paletteFor(stream: { isTTY?: boolean }, env: NodeJS.ProcessEnv): Palette {
  const wanted = env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : stream.isTTY === true && env.TERM !== 'dumb'
  return picocolors.createColors(wanted && !env.NO_COLOR)
}
