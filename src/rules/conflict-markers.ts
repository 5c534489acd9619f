import { conflictMarkers as findMarkers } from '../document/conflicts'
import { plural } from '../support/words'
import type { Rule } from './rule'

export const conflictMarkers: Rule = {
  id: 'conflict-markers',
  summary: 'The file holds the markers of an unresolved merge conflict.',
  level: 'error',
  inFile({ shape }) {
    const markers = shape ? findMarkers(shape.document) : []
    if (markers.length === 0) return []
    return [
      {
        message: `The file has ${plural(markers.length, 'conflict marker')} from a merge; it should have none.`,
        help: 'Keep what is true from each side, and delete the marker lines.',
        line: markers[0]?.line,
        extent: { markers: markers.length },
      },
    ]
  },
}
