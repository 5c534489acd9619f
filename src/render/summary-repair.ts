import type { Background } from '../report/brief'
import { fenced } from './escape'
import { collapsed } from './markdown-blocks'

/** The two ways to mend false lines: a patch for what is certain, and a work order for an agent. */
export function repairBlocks({ patch, prompt }: Pick<Background, 'patch' | 'prompt'>): string[] {
  const howToApply = 'Save it and run `git apply` on it, or run `statefresh fix`.'
  return [
    ...(patch ? [collapsed('A patch for the renames', [howToApply, verbatimBlock(patch, 'diff')])] : []),
    ...(prompt ? [collapsed('A work order for your coding agent', [verbatimBlock(prompt, 'text')])] : []),
  ]
}

/** Tabs must survive, or the patch would not apply. Both texts are free of other control characters. */
function verbatimBlock(text: string, language: string): string {
  return fenced(text.replace(/\n$/, ''), language)
}
