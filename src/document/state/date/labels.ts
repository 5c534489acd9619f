import { byStart } from '../../markdown/spans'

/**
 * `updated` labels name the document's date wherever they stand. `bare` ones are ordinary words too, and need a
 * prominent place. `reviewed` labels date the last reading, and `activity` labels the work rather than the text.
 * `asOf` also opens many a sentence, and is the last resort.
 */
export type LabelKind = 'updated' | 'bare' | 'reviewed' | 'activity' | 'asOf'

export interface Label {
  kind: LabelKind
  start: number
  end: number
}

interface Language extends Partial<Record<LabelKind, string[]>> {
  /** A cheap test that each of its labels passes. Only then is `pattern` compiled, which takes milliseconds. */
  sign: RegExp
  pattern?: RegExp
}

const LANGUAGES: Language[] = [
  {
    sign: /update|modified|edited|revised|refreshed|activity|verified|reviewed|as[ _-]?of/,
    updated: [
      'last[ _-]?(?:updated?|modified|edited|revised|refreshed)(?:[ _-]?(?:at|on|date|time))?',
      '(?:updated|modified)[_-]?(?:at|on)|date[ _-]updated|update[ _-]date',
    ],
    reviewed: ['last[ _-]?(?:verified|reviewed)(?:[ _-]?(?:at|on|date))?|(?:verified|reviewed)[_-]?(?:at|on)'],
    asOf: ['as[ _-]?of'],
    activity: ['last[ _-]?activity(?:[ _-]?(?:at|date))?'],
    bare: ['updated'],
  },
  {
    sign: /tualiza|ltima/,
    updated: [
      '(?:fecha de (?:la )?|data da )?última (?:actualización|atualização|modificación)',
      'fecha de actualización|data de atualização|(?:actualizado por|atualizado pela) última vez',
    ],
    activity: ['última (?:actividad|atividade)'],
    bare: ['actualizado|atualizado'],
  },
  {
    sign: /новл|последн/,
    updated: [
      'дата (?:последнего )?обновления|последнее (?:обновление|изменение)|последний раз обновлёно?|останнє оновлення',
    ],
    activity: ['последняя активность'],
    bare: ['обновлено|обновлён'],
  },
  {
    sign: /更新|活|アクティビティ/,
    updated: ['(?:最[后後近新終]|上次)更新(?:时间|時間|日期|日時|日|于|於)?|更新(?:时间|時間|日期|日時|日)'],
    activity: ['(?:最[后後近新終]|上次)(?:活动|活動|アクティビティ)日?'],
    bare: ['更新[于於]?'],
  },
  {
    sign: /p nh|t đ/,
    updated: ['(?:lần )?cập nhật (?:lần cuối|cuối cùng|cuối|gần nhất|mới nhất)|ngày cập nhật'],
    activity: ['hoạt động (?:cuối cùng|cuối|gần nhất|gần đây)'],
    bare: ['cập nhật'],
  },
  { sign: / jour/, updated: ['dernière mise à jour'], bare: ['mis à jour'] },
  { sign: /aktualisier/, updated: ['zuletzt aktualisiert|letzte aktualisierung'], bare: ['aktualisiert'] },
  { sign: /aggiorna/, updated: ['ultimo aggiornamento'], bare: ['aggiornato'] },
  { sign: /업데이트|갱신|수정/, updated: ['(?:최종|마지막|최근) ?(?:업데이트|갱신|수정)일?'], bare: ['업데이트'] },
]

const LONGEST_SEARCH = 10_000
const KINDS = ['updated', 'reviewed', 'activity', 'bare', 'asOf'] as const

export function findLabels(text: string): Label[] {
  const searched = text.slice(0, LONGEST_SEARCH)
  const lowerCase = searched.toLowerCase()
  return LANGUAGES.filter(({ sign }) => sign.test(lowerCase))
    .flatMap((language) => [...searched.matchAll((language.pattern ??= patternOf(language)))])
    .map((match) => ({
      kind: KINDS.find((kind) => match.groups?.[kind] !== undefined) ?? 'bare',
      start: match.index,
      end: match.index + match[0].length,
    }))
    .sort(byStart)
}

/** The kind of label, where the text is one and nothing more. */
export function wholeLabel(text: string): LabelKind | undefined {
  const [label] = text.length > 80 ? [] : findLabels(text)
  if (!label) return undefined
  const rest = text.slice(0, label.start) + text.slice(label.end).replace(/\(.*\)/, '')
  return /[A-Za-zÀ-ɏЀ-ӿ぀-鿿가-힣]|\d\d/.test(rest) ? undefined : label.kind
}

function patternOf(language: Language): RegExp {
  const groups = KINDS.flatMap((kind) => {
    const labels = language[kind]
    return labels ? [`(?<${kind}>${withLooseAccents(labels.join('|'))})`] : []
  })
  return new RegExp(`(?<![a-zа-я\\d])(?:${groups.join('|')})(?![a-zа-я\\d])`, 'gi')
}

/** An accent may be left out, or saved as a combining mark. */
function withLooseAccents(pattern: string): string {
  return pattern.replace(
    /[à-ÿḀ-ỿё]/g,
    (letter) => `(?:${letter}|${letter.normalize('NFD').charAt(0)}[\\u0300-\\u036f]{0,2})`,
  )
}
