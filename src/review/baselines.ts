// The general mechanism: one current baseline for each target, over inputs by role. It knows nothing of reviews.
import { randomUUID } from 'node:crypto'
import { posix } from 'node:path'
import * as v from 'valibot'
import { collectFailure, type Failure } from '../support/failure'
import { capturedIfAny, hashOf, Snapshot, StoredPath, type Captures } from './snapshot'
import { BASELINES, FORMAT_VERSION, storeError, Version, type StoreReader } from './store'

/** What is being tracked: a kind, and the path in each role. */
export interface Target<Role extends string> {
  kind: string
  paths: Record<Role, string>
}

export interface Baseline<Role extends string, Evidence> {
  inputs: Record<Role, Snapshot>
  evidence: Evidence
}

export interface TargetRecord<Role extends string, Evidence> extends Target<Role> {
  version: typeof FORMAT_VERSION
  revision: number
  /** New at every move, so that two branches that move one target always conflict. */
  move: string
  /** Absent once retired. The record stays, so that the revision never starts again. */
  baseline?: Baseline<Role, Evidence>
}

export interface InputChange<Role extends string> {
  role: Role
  accepted: Snapshot
  /** Absent where the file is gone, or may no longer be read. */
  live?: Snapshot
}

export class Baselines<Role extends string, Evidence> {
  private readonly schema: v.GenericSchema<unknown, TargetRecord<Role, Evidence>>

  constructor(
    private readonly kind: string,
    private readonly roles: readonly Role[],
    evidence: v.GenericSchema<unknown, Evidence>,
  ) {
    const byRole = <Value>(value: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Record<Role, Value>> =>
      v.pipe(
        v.strictObject(Object.fromEntries(roles.map((role) => [role, value]))),
        v.transform((values) => values as Record<Role, Value>),
      )
    this.schema = v.strictObject({
      version: Version,
      kind: v.literal(kind),
      paths: byRole(StoredPath),
      revision: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
      move: v.string(),
      baseline: v.optional(v.object({ evidence, inputs: byRole(Snapshot) })),
    })
  }

  /** A name that a person can recognise, made unique by a hash. */
  fileOf(paths: Record<Role, string>): string {
    const ordered = this.roles.map((role) => paths[role])
    const label = ordered
      .map((path) =>
        posix
          .basename(path)
          .toLowerCase()
          .replace(/[^a-z\d]+/g, '-')
          .slice(0, 30),
      )
      .join('--')
    return `${BASELINES}/${label.replace(/^-+/, '')}.${hashOf(JSON.stringify([this.kind, ...ordered])).slice(0, 16)}.json`
  }

  /** Every record that is sound, and a `store-error` for each that is not. */
  async readAll(store: StoreReader): Promise<{ records: TargetRecord<Role, Evidence>[]; errors: Failure[] }> {
    const errors: Failure[] = []
    const records = await Promise.all(
      store.list(BASELINES).map((file) => collectFailure(errors, this.readFile(store, file))),
    )
    return { records: records.filter((record) => record !== undefined), errors }
  }

  /** The record after a move to a new baseline. */
  moved(
    paths: Record<Role, string>,
    previous: { revision: number } | undefined,
    baseline: Baseline<Role, Evidence>,
  ): TargetRecord<Role, Evidence> {
    const ordered = Object.fromEntries(this.roles.map((role) => [role, paths[role]])) as Record<Role, string>
    return {
      version: FORMAT_VERSION,
      kind: this.kind,
      paths: ordered,
      revision: (previous?.revision ?? 0) + 1,
      move: randomUUID(),
      baseline,
    }
  }

  retired(record: TargetRecord<Role, Evidence>): TargetRecord<Role, Evidence> {
    return { ...record, move: randomUUID(), baseline: undefined }
  }

  changes(inputs: Record<Role, Snapshot>, captures: Captures): InputChange<Role>[] {
    const compared = this.roles.map((role) => ({
      role,
      accepted: inputs[role],
      live: capturedIfAny(captures, inputs[role].path),
    }))
    return compared.filter(({ accepted, live }) => accepted.sha256 !== live?.sha256)
  }

  private async readFile(store: StoreReader, file: string): Promise<TargetRecord<Role, Evidence> | undefined> {
    const record = await store.read(file, this.schema)
    if (!record) return undefined
    const { paths, baseline } = record
    const isConsistent =
      file === this.fileOf(paths) &&
      (!baseline || this.roles.every((role) => baseline.inputs[role].path === paths[role]))
    if (!isConsistent) throw storeError(file, 'does not belong to the paths that it names')
    return record
  }
}
