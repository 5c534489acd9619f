/**
 * `updated` labels name the document's date wherever they stand. `bare` ones are ordinary words too, and need a
 * prominent place. `activity` labels date the work rather than the text, and are the last resort.
 */
export type LabelKind = 'updated' | 'bare' | 'activity'

const LABELS: Record<LabelKind, string[]> = {
  updated: [
    'last[ _-]?(?:updated?|modified|edited|revised|refreshed)(?:[ _-]?(?:at|on|date|time))?',
    '(?:updated|modified)[_-]?(?:at|on)|date[ _-]updated|update[ _-]date',
    '(?:fecha de (?:la )?|data da )?última (?:actualización|atualização|modificación)',
    '(?:fecha de actualización|data de atualização|(?:actualizado por|atualizado pela) última vez)',
    'дата (?:последнего )?обновления|последнее (?:обновление|изменение)|последний раз обновлёно?|останнє оновлення',
    '(?:最[后後近新終]|上次)更新(?:时间|時間|日期|日時|日|于|於)?|更新(?:时间|時間|日期|日時|日)',
    '(?:lần )?cập nhật (?:lần cuối|cuối cùng|cuối|gần nhất|mới nhất)|ngày cập nhật',
    'dernière mise à jour|zuletzt aktualisiert|letzte aktualisierung|ultimo aggiornamento',
    '(?:최종|마지막|최근) ?(?:업데이트|갱신|수정)일?',
  ],
  activity: [
    'last[ _-]?activity(?:[ _-]?(?:at|date))?',
    'última (?:actividad|atividade)|последняя активность',
    '(?:最[后後近新終]|上次)(?:活动|活動|アクティビティ)日?|hoạt động (?:cuối cùng|cuối|gần nhất|gần đây)',
  ],
  bare: [
    'updated|actualizado|atualizado|обновлено|обновлён|更新[于於]?|cập nhật|mis à jour|aktualisiert|aggiornato|업데이트',
  ],
}

const LONGEST_SEARCH = 10_000
const KINDS = ['updated', 'activity', 'bare'] as const
const LABEL = new RegExp(
  `(?<![a-zа-я\\d])(?:${KINDS.map((kind) => `(${withLooseAccents(LABELS[kind].join('|'))})`).join('|')})(?![a-zа-я\\d])`,
  'gi',
)

export interface Label {
  kind: LabelKind
  start: number
  end: number
}

export function findLabels(text: string): Label[] {
  return [...text.slice(0, LONGEST_SEARCH).matchAll(LABEL)].map((match) => ({
    kind: KINDS.find((_, index) => match[index + 1] !== undefined) ?? 'bare',
    start: match.index,
    end: match.index + match[0].length,
  }))
}

/** The kind of label, where the text is one and nothing more. */
export function wholeLabel(text: string): LabelKind | undefined {
  const [label] = text.length > 80 ? [] : findLabels(text)
  if (!label) return undefined
  const rest = text.slice(0, label.start) + text.slice(label.end).replace(/\(.*\)/, '')
  return /[a-zà-ɏЀ-ӿ぀-鿿가-힣]|\d\d/i.test(rest) ? undefined : label.kind
}

/** An accent may be left out, or saved as a combining mark. */
function withLooseAccents(pattern: string): string {
  return pattern.replace(
    /[à-ÿḀ-ỿё]/g,
    (letter) => `(?:${letter}|${letter.normalize('NFD').charAt(0)}[\\u0300-\\u036f]{0,2})`,
  )
}
