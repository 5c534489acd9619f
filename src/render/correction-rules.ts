/** How an agent is to correct a false line, whether statefresh runs it or a person does. */
export const CORRECTION_RULES = `- Change as few words as make it true, in the author's voice and language. Add no advice and no history. Verify the whole new sentence, and the items that you leave in a list.
- Correct every place in the file that makes the same mistake.
- Remove a statement only if nothing in it is still true or still to be done. Leave no empty list under a lead-in, and no empty bullet.
- Never change a decision, a log or a dated entry. Never compute a progress figure, and never invent what is next.
- If the line is a rule or an intention, and the code may be what is wrong, leave it.`
