/** What proves a finding. */
export interface Evidence {
  note: string
  /** A full hash. */
  commit?: string
  path?: string
}
