import { uriPath } from '../render/links'
import { installedRuleLink, type RuleLink } from '../support/manual'

const serverUrl = (): string => process.env.GITHUB_SERVER_URL ?? 'https://github.com'

export function repositoryUrl(): string | undefined {
  const { GITHUB_REPOSITORY: repository } = process.env
  return repository ? `${serverUrl()}/${repository}` : undefined
}

/** The manual at the ref that the workflow uses. The runner names neither for an Action in a local folder. */
export const ruleLink: RuleLink = (id) => {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = process.env
  return repository && ref
    ? `${serverUrl()}/${repository}/blob/${uriPath(ref)}/docs/rules.md#${id}`
    : installedRuleLink(id)
}
