export const DEFAULT_PLACES = ['STATE.md', '.planning/STATE.md', '.planning/workstreams/*/STATE.md']

export function isInDefaultPlace(path: string): boolean {
  return /^(?:\.planning\/(?:workstreams\/[^/]+\/)?)?state\.md$/i.test(path)
}

export function isNamedState(path: string): boolean {
  return /(?:^|\/)state\.md$/i.test(path)
}

export function isTemplate(path: string): boolean {
  return /(?:^|[/._-])(?:templates?|examples?|samples?|fixtures?|node_modules)[/._-]/i.test(path)
}
