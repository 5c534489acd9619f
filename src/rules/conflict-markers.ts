import { conflictMarkers as findMarkers } from '../document/conflicts'
import { plural } from '../support/words'
import { verbFor } from './advice'
import type { Rule } from './rule'

export const conflictMarkers: Rule = {
  id: 'conflict-markers',
  summary: 'The file holds the markers of an unresolved merge conflict.',
  level: 'error',
  inFile(file) {
    const { shape } = file
    const markers = shape ? findMarkers(shape.document) : []
    if (markers.length === 0) return []
    return [
      {
        message: `The file has ${plural(markers.length, 'conflict marker')} from a merge; it should have none.`,
        help: `${verbFor(file, 'sync')} resolves a conflict in the date, the stamp or Last Shipped. Elsewhere, keep what is true from each side.`,
        line: markers[0]?.line,
        extent: { markers: markers.length },
      },
    ]
  },
}
