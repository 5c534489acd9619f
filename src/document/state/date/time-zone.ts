// The ways in which people write a time zone. The patterns have no groups, so that they fit inside others.
const SIGN = '[-+−–]'
const HOURS = String.raw`(?:1[0-4]|0?\d)`
const MINUTES = String.raw`:?[0-5]\d`
const UNIVERSAL = '(?:UTC|GMT|utc|gmt)'
const OFFSET = [
  String.raw`${UNIVERSAL}${SIGN}${HOURS}(?:${MINUTES}|\.5)?`,
  // Neither "+120 lines" nor "+3 tests" has an offset.
  String.raw`(?:${UNIVERSAL} ${SIGN} ?|${SIGN})(?!\d{3}\b)${HOURS}${MINUTES}`,
  String.raw`(?:${UNIVERSAL} ${SIGN} ?|${SIGN})${HOURS}(?![^\s)*"',;]| [A-Za-z])`,
].join('|')
// A write replaces the name, so a word such as TEST must not pass for one.
const NAME = [
  'MSK|WIB|WITA?|[CEMP]T|[CEW][AE]T',
  '(?:[ABCEGHIJKMNP]|A[CEKW]|[CEW]E|NZ|SA)[SD]T',
  '(?:AR|BR|CL|CO|HK|IC|MY|NP|PE|PH|PK|SG|TR)T',
  '(?:Africa|America|Asia|Australia|Europe|Pacific)/[A-Za-z_/]*[a-z](?:-[A-Za-z]+)*',
].join('|')

export const ZONE = String.raw`(?:${OFFSET}|${UNIVERSAL}|Z|${NAME})(?![^\W_]|[:.]\d)`

/** How far a zone is ahead of UTC. Undefined for a name such as CST, which stands for several offsets. */
export function offsetMinutes(zone: string): number | undefined {
  if (new RegExp(`^(?:Z|${UNIVERSAL})$`).test(zone)) return 0
  const [, sign, hours, minutes = '0', half] = /([-+−–]) ?(\d\d?):?(\d\d)?(\.5)?$/.exec(zone) ?? []
  if (sign === undefined) return undefined
  return (sign === '+' ? 1 : -1) * (Number(hours) * 60 + (half ? 30 : Number(minutes)))
}
