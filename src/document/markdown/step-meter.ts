import type { Construct, Effects, Extension, State, Token, TokenizeContext } from 'micromark-util-types'

export type Overrun = 'too-many-steps' | 'too-many-tokens'

const BASE_STEPS = 4_000_000
const STEPS_PER_CHARACTER = 100
const MOST_STEPS = 60_000_000
// The parser holds every token until it ends, so this is what bounds memory, to within 512 MiB.
const MOST_TOKENS = 420_000
// These blocks get tokenizers of their own, which take the memory of this many tokens.
const TOKENIZER_WEIGHTS: Partial<Record<string, number>> = { content: 20, atxHeading: 8, tableCellDivider: 6 }
// The parser reads leading blank lines before the meter can attach, so lines have a limit of their own.
const MOST_LINES = 200_000

// A step is the reading of one character. These weigh the parser's other work against that.
const STEPS_PER_TOKEN = 10
const STEPS_PER_ATTEMPT = 10
const STEPS_PER_CHARACTER_COPIED = 4
const EVENTS_COPIED_PER_STEP = 4
const EVENTS_SHIFTED_PER_STEP = 256

const LINE_ENDING_CODES = [-5, -4, -3]

/**
 * Counts the work of one parse, and ends it by throwing once that passes a budget.
 * The count depends on the text alone, so a busy machine gives the same answer as an idle one.
 */
export class StepMeter {
  overrun?: Overrun
  private stepsLeft: number
  private tokensLeft = MOST_TOKENS
  private readonly metered = new WeakSet<Effects>()

  constructor(text: string) {
    if (text.split(/\r\n?|\n/, MOST_LINES + 1).length > MOST_LINES) this.overrun = 'too-many-tokens'
    this.stepsLeft = Math.min(BASE_STEPS + STEPS_PER_CHARACTER * text.length, MOST_STEPS)
  }

  /** Adds a construct that never matches: being tried is the only way to reach each micromark tokenizer's effects. */
  extension(): Extension {
    const attach = this.attach.bind(this)
    const probe = (isInline: boolean): Construct => ({
      partial: true,
      tokenize(effects, _, noMatch): State {
        attach(effects, this, isInline)
        return noMatch
      },
    })
    const [block, inline] = [probe(false), probe(true)]
    const at = (characters: string, construct: Construct): Record<number, Construct> =>
      Object.fromEntries(Array.from(characters, (character) => [character.charCodeAt(0), construct]))
    return {
      document: at('>*+-0123456789', block),
      flow: { ...at('#*-<=_`~', block), null: block },
      contentInitial: at('[', block),
      string: at('&\\', inline),
      text: { ...at('!&<[\\]`', inline), ...Object.fromEntries(LINE_ENDING_CODES.map((code) => [code, inline])) },
    }
  }

  private attach(effects: Effects, context: TokenizeContext, isInline: boolean): void {
    if (this.metered.has(effects)) return
    this.metered.add(effects)
    const { attempt, check, consume, enter, exit } = effects
    const sliceSerialize = context.sliceSerialize.bind(context)
    let eventsHeld = 0
    let lastClosingLine = 0
    effects.consume = (code): undefined => {
      this.spend(1)
      consume(code)
    }
    effects.attempt = (...parts): State => {
      this.spend(STEPS_PER_ATTEMPT)
      return attempt(...parts)
    }
    effects.check = (...parts): State => {
      this.spend(STEPS_PER_ATTEMPT)
      return check(...parts)
    }
    effects.enter = (type, fields): Token => {
      // A token is two events. A failed attempt removes its events, so those tokens are credited back.
      this.tokensLeft -= (context.events.length - eventsHeld) / 2 + (TOKENIZER_WEIGHTS[type] ?? 0)
      eventsHeld = context.events.length
      if (this.tokensLeft < 0) this.stop('too-many-tokens')
      this.spend(STEPS_PER_TOKEN + hiddenSteps(type, context, isInline))
      return enter(type, fields)
    }
    effects.exit = (type): Token => {
      const token = exit(type)
      // A line that closes lists or quotes copies every event so far.
      if (token._container && token.end.line !== lastClosingLine) {
        lastClosingLine = token.end.line
        this.spend(context.events.length / EVENTS_COPIED_PER_STEP)
      }
      return token
    }
    context.sliceSerialize = (token, expandTabs): string => {
      this.spend((token.end.offset - token.start.offset) * STEPS_PER_CHARACTER_COPIED)
      return sliceSerialize(token, expandTabs)
    }
  }

  private spend(steps: number): void {
    this.stepsLeft -= steps
    if (this.stepsLeft < 0) this.stop('too-many-steps')
  }

  private stop(overrun: Overrun): never {
    this.overrun = overrun
    throw new RangeError(overrun)
  }
}

/** What a token makes the parser do besides reading: the passes over earlier events that make some inputs quadratic. */
function hiddenSteps(type: string, context: TokenizeContext, isInline: boolean): number {
  const { events, parser } = context
  switch (type) {
    case 'setextHeadingLine':
      return events.length / EVENTS_COPIED_PER_STEP
    case 'chunkContent':
      return parser.lazy[context.now().line] ? events.length / EVENTS_COPIED_PER_STEP : 0
    case 'labelEnd':
      return parser.defined.length / EVENTS_COPIED_PER_STEP
    case 'data':
    case 'codeTextData':
      return isInline ? events.length / EVENTS_SHIFTED_PER_STEP : 0
    default:
      return 0
  }
}
