// Every English cue: a pattern that shows what a text means, such as "formerly" for the past. Each is matched only in its own
// place, and has an example that matches (`yes`) and a lookalike that must not (`no`). Those are its tests. Patterns ignore letter case, and see no code span.

export interface Cue {
  /** A heading above the statement, a line or item that leads up to it, its own words, or the clause of a mention. */
  at: 'heading' | 'lead-in' | 'statement' | 'clause'
  pattern: string
  yes: string
  no: string
}

const cueAt =
  (at: Cue['at']) =>
  (pattern: string, yes: string, no: string): Cue => ({ at, pattern, yes, no })
const [heading, leadIn, statement, clause] = [cueAt('heading'), cueAt('lead-in'), cueAt('statement'), cueAt('clause')]
const r = String.raw

const DATE = r`\d{4}-\d\d-\d\d`
const MONTH = r`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)`
const PRESENT_VERB = r`(?:is|are|has|have|lives?|sits?|go|goes|comes?|gets?|stays?|belongs?|uses?|runs?|must|should)\b`
/** A few words, none of which starts to speak of the present. */
const NO_VERB = r`(?:\W+(?!${PRESENT_VERB}|now\b)\w+){0,4}\W*?`
/** What may stand between a verb and its direct object. */
const OBJECT = r`(?:\W+(?:the|an?|any|all|old|legacy|unused|dead|stale|raw|plain|bare|separate|or|and|r?f|files?|folders?|scripts?))*[^\w:]*`
const GONE = r`(?:(?:remov|delet|dropp|retir|renam|mov|replac|supersed|migrat|archiv|merg|consolidat|deprecat|fold)ed|got rid of)`
/** Not "is used to", nor a caption such as "Used to sum prices". */
const USED_TO = r`(?<!\b(?:is|are|be|being|gets?)(?: \w+)? |[-–—:,(|][ *]*|^[^\w◊]*)used to(?: \w+)?`
const TAMPER = r`(?:edit|modif|chang|touch|skip|bypass|forget|remov|delet|break)`
const BACKLOG = r`(?:not (?:yet )?(?:implemented|working|done)|missing|known (?:issues|bugs)|limitations|gaps|roadmap|future|goals?|priorit\w+|next|to-?dos?|tasks|remaining|queued|pending|planned|deferred|tech(?:nical)? debt|challenges|work items)`
const UNMERGED = r`(?:pending|awaiting|awaits|(?:in|under|needs?|for) review|waiting (?:on|for)|blocked (?:by|on)|(?:is|are|remains?|still) open|open (?:pr|pull request)|unmerged|not (?:yet )?(?:been )?merged|(?:ready|needs?) to (?:be )?merged?|in flight)`
const FOR_EXAMPLE = r`\b(?:e\.g|such as|for example|for instance|like)\b(?:(?! (?:is|are) ).)*◊`
const CONDITION = r`(?:if|when|unless|while|until)`
const PHRASE_END = r`[\s*]*(?:$|[-–—:.;(]|(?:with|for|that|which|so|containing|once|when|after|file|module|script|target|folder|directory|component)\b)`

export const CUES = {
  // Sections that are a record, by the heading as a whole.
  log: [
    heading(
      r`\b(?:history|change ?log|logs?|journal|archive)\b(?! (?!of\b|this\b|since\b|for\b|entries)[a-z])`,
      'Session log',
      'Log levels',
    ),
    heading(
      r`\b(?:shipped|completed|archived|previous|past|resolved|merged|(?<!of |when |re )(?:complete|done))\b`,
      'What was done',
      'Definition of done',
    ),
  ],

  // These head a record too, unless the heading speaks of what is ahead.
  'likely-log': [
    heading(
      r`^(?!.*\b(?:current|active)\b).*\b(?:changed|modified|recent(?:ly)?|decisions?|removed|deleted|retired|no longer|(?:migrating|upgrading) from|evolution|quick tasks|results|milestones?|sessions?(?! (?!notes|summary|recap|\d)[a-z]))\b`,
      'Recent decisions',
      'Session handling',
    ),
    heading(
      r`^\W*(?:\w+ )?changes(?<!making changes)(?:\W*$| (?:made|in|since|this|from)\b| \()|\d\d?[./]\d\d?[./]\d{4}`,
      'Key changes',
      'Making changes',
    ),
  ],
  // These name a part of the program as often as a record, so the lines under them decide.
  'feature-or-log': [heading(r`^\W*(?:sessions|logs)\W*$`, 'Sessions', 'Recent sessions')],
  // With one of these words, or a number, a log is about the project's own work. "Order history" may name a feature.
  'own-record': [
    heading(
      r`\d|^\W*\w+\W*$|\bsessions? (?:log|history)|\b(?:chang|decision|version|releas|revision|updat|commit|progress|project|work|dev|task|sprint|phase|milestone|migrat|upgrad|refactor|incident|fix|bug|test|bench|experiment|note|summar|recap|last|evolution|shipped|complet|archived|previous|past|resolved|merged|done|added|modified|removed|deleted|retired|no longer)`,
      'Release history',
      'Payment history',
    ),
  ],
  plan: [
    heading(
      r`^\W*(?:\d+\W+)?(?:current (?:focus|work|tasks?|priorit)|focus|(?:up |what'?s )?next\b(?!\.?js)|now\b|block(?:ers?|ed|ing)|in[ -](?:progress|flight|review)|active work|to-? ?do|pending|open (?:prs?|pull|issues|items|work|tasks)|wip\b)`,
      'Next Up',
      'Next.js set-up',
    ),
    heading(
      r`^\W*(?:\d+\W+)?(?:(?:current |active )?sprint (?:goals?|tasks|backlog)|(?:immediate|upcoming|remaining|outstanding|planned|queued|backlog)\b|not (?:yet )?(?:implemented|started|built)|what'?s (?:left|missing|not)|action items|follow-?ups)`,
      'Not yet built',
      'What is built',
    ),
  ],
  present: [
    heading(r`^\W*(?:\d+\W+)?(?:current|status|state|where (?:we|things)|latest)\b`, 'Status', 'Release status codes'),
  ],

  'project-status': [
    heading(
      r`\b(?:(?:project|repo(?:sitory)?|current|production|implementation) (?:state|status)|state of (?:the )?(?:project|work|play)|where (?:we|things)|hand-?(?:off|over)|last shipped|known issues|open questions|recent (?:work|changes|progress)|current (?:phase|sprint|milestone|position))\b`,
      'Where things stand',
      'Where state is kept',
    ),
  ],
  // A part of the plan, or else one of the states that an order or a thread passes through.
  stage: [
    heading(
      r`^\W*(?:\d+\W+)?(?:pending|blocked|queued|planned|in[ -](?:progress|flight|review))\W*$`,
      'Pending',
      'Pending decisions',
    ),
  ],
  'state-of-something': [
    heading(r`^\W*(?:(?!(?:session|work(?:ing)?|the) state)[\w-]+ ){1,3}states?\W*$`, 'Order state', 'Session state'),
  ],
  'project-in-other-language': [
    heading(
      r`projekt|proyecto|projeto|projet\b|progetto|проект|项目|專案|プロジェクト|프로젝트`,
      'Projektstand',
      'Projections',
    ),
  ],
  'application-state': [
    heading(
      r`\b(?:state (?:management|machines?|shape|tree)|redux|zustand|vuex|pinia|mobx|reducers?|useState|tfstate|(?:global|local|app(?:lication)?|client|server) state)\b`,
      'State management',
      'Project state',
    ),
  ],

  'present-tense': [
    statement(
      r`^(?!.*\b(?:was|were|had|now)\b)(?:.*\b${PRESENT_VERB}|\W*(?:see|read|edit)\b)`,
      'It lives here',
      'It lived here',
    ),
  ],

  // Statements that are a record.
  'log-entry': [
    statement(
      r`(?:^|[([|:,—–]|\s-|\b(?:on|in|of|since|at|until|by|\w+ed))[\s*_]*${DATE}|${DATE}\W*(?:$|[|:—–)]|- )`,
      '2026-07-01: no keys',
      'Dates such as 2030-01-31 are parsed',
    ),
    statement(
      r`^\W*(?:added|created|wrote|updated|fixed|built(?! (?:with|on|using))|implemented(?! (?:with|in|using))|changed|modified|shipped|landed|completed)\b(?!(?: (?!the |an? )[a-z]+){1,2} ${PRESENT_VERB})|^\W*[:—–]\W*[\w-]+ed the\b|^\W*phase \d[^:]*:`,
      'Fixed the prices',
      'Fixed prices are listed here',
    ),
  ],
  // Under a heading that may head a log, far less makes an entry: a number, a time, or a verb in the past.
  'likely-entry': [
    statement(
      r`^\W*(?:[a-z]+ ?#?)?\d+(?!\d| (?:sec|min|hour|day)\w* ${PRESENT_VERB})|#\d|\b\d\d?[/:]\d\d\b|${DATE}`,
      'Session 3: keys',
      '30 minutes is the limit',
    ),
    statement(
      r`\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|yester|to)day|tomorrow|tonight|morning|afternoon|evening|(?:last|this|next) (?:week|month|night|time))\b|\b${MONTH}\.? \d|\d(?:st|nd|rd|th)? ${MONTH}\b|^\W*(?:${MONTH}|mon|tue|wed|thu|fri|sat|sun|(?:first|second|third|last|latest|previous|this) session)\b`,
      'Ann, 3 March',
      'It may expire',
    ),
    statement(
      r`(?:^|[:|;—–]|\s-|\b(?:I|we|then))\W*(?:\w{2,}[^e\W]ed|found|made|ran|did|got|took|spent|went|began|broke|built|(?:re)?wrote|split)\b|\b(?:was|were|had)\b`,
      'Ann: traced the bug',
      'Cookies are signed',
    ),
  ],
  // Around a code span, it says where a thing is, or what to run, without a verb such as "is".
  directions: [
    statement(
      r`^\W*\w[\w*-]*(?: [\w*-]+){0,3}(?::| [-–—])\W*$|^[\s*]*[-–—:]\W*(?:\w+s|the|an?)\b|^\W*(?:run|use|tail)\b`,
      'Cookie signing:',
      'Debugging with Ann',
    ),
  ],
  // Of a table's first column: its rows set what was beside what is.
  'old-column': [
    statement(
      r`^\W*(?:removed|old|before|previous(?:ly)?|deprecated|legacy|instead of|don['’]t|avoid)\b`,
      'Old name',
      'Name',
    ),
  ],
  // Of any column's header: its cells only show a style.
  'sample-column': [
    statement(
      r`\b(?:examples?|samples?|e\.g|for instance|looks like)\b|^\W*(?:good|bad|right|wrong|(?:in)?correct)\W*$`,
      'Example name',
      'Name',
    ),
  ],
  // Above a code block: it holds what a program or an agent prints.
  printed: [
    heading(
      r`\b(?:output|report|response|reply)(?: (?:format|template|example)s?)?\W*$(?<!build output\W*)`,
      'Report format',
      'Report generator',
    ),
    leadIn(
      r`\b(?:output|prints?|reports?|respond|reply)\b(?: (?:it|them|this|something|an?|the|your|\w+s|summary))*(?: (?:like|as|in|with)\b[\w ]{0,20})?\W*$(?<!\b(?:to|for|build) .*)`,
      'It prints something like this:',
      'To build the report:',
    ),
  ],
  settled: [
    statement(
      r`\b(?<!not |not yet |be |until |once |are |gets? |is )(?:resolved|unblocked|cleared)\b(?! (?:by|through|via|against|relative|from|at|\w+ ${PRESENT_VERB}))|\b(?:now|was|been|is) (?:resolved|unblocked)\b(?! (?:by|through|via|against|relative|from|at))|\bno longer\b`,
      'No keys (resolved)',
      'Aliases get resolved by the bundler',
    ),
  ],
  advice: [statement(r`^\W*(?:use|do|prefer|always|good|correct|right)\b`, '✅ Use the client', '✅ The client')],

  // The stance of a mention, which is written ◊.
  past: [
    clause(
      r`(?<!(?:the|an?|not|never|is|are|gets?) )\b(?:${GONE}|(?:ported|copied|derived|extracted|taken|adapted|forked) (?:\w+ )?from)\b(?!(?: \w+)? (?:(?:in)?to|by|with)\W*◊)${NO_VERB}◊`,
      'We removed the old ◊',
      'The loader was moved to ◊',
    ),
    clause(
      r`\b(?:formerly|previously|originally|${USED_TO}|was|were|had|lived|went by|(?:old|former|previous) (?:name|path|location)(?: is)?)\b(?! \w+ed (?:(?:in)?to|by|with)\W*◊)${NO_VERB}◊|\b(?:until|back in) (?:19|20)\d\d\b|\bhistorical\b.*◊`,
      'It used to be ◊',
      'It was slow, and is now in ◊',
    ),
    clause(
      r`(?<!(?:the|an?|not|never|n['’]t|and) )\b(?:(?:remov|delet|retir|renam|mov|replac|migrat|archiv|merg|deprecat)(?:e|es|ing)|drop(?:s|ping)?|split|removal of|rm|mv)\b${OBJECT}◊|\b(?:and|then) (?:remove|delete|drop)${OBJECT}◊|\b(?:mov|migrat|renam)\w+ .*\bfrom${OBJECT}◊`,
      'Delete the unused ◊',
      'The delete button is in ◊',
    ),
    clause(
      r`◊\W*(?:(?:\w+\W+){0,4}(?:is|are|be|been|got|now|also|already|since) )?(?:${GONE}|gone|obsolete)\b(?! (?!by|in|to|into|from|with|on|and|as|since|after|for|when)[a-z])`,
      '◊ has been renamed',
      '◊ - deleted accounts',
    ),
    clause(
      r`◊\W*(?:\w+\W+){0,4}(?:${USED_TO}|was|were|went away|(?:not|n['’]t) (?:yet )?exist|(?:at|in|on) (?:tag|commit|branch))\b|◊\W{0,4}(?:→|->|=>) *\W?[\w.-]*[/.]\w`,
      '◊ was the entry point',
      '◊ is the entry point',
    ),
    leadIn(
      r`\b(?:${GONE}|remove|delete|formerly|previously|were)\b${NO_VERB}:[*_]*$`,
      'We dropped these:',
      'Dropped frames are counted by these:',
    ),
    clause(
      r`\b(?:elimin[aá]|borr[aá]|supprim|entfernt|gelöscht|removid)|удал|перен[её]с|删除|削除|移除|삭제`,
      '◊ wurde entfernt',
      '◊ startet den Server',
    ),
  ],

  // A warning against a thing stays true when the thing has gone. "Do not edit" and "never skip" say that it is there.
  'warned-against': [
    clause(
      r`\b(?:(?:do|must|should|shall|may|can) ?(?:not|n['’]t)|never|avoid|stop(?= \w+ing)|(?:stay|keep) (?:away|out|clear)|(?:nothing|no one|nobody|no \w+) (?:may|should|must))\b(?:\**:)?(?![*:]* (?:\w+ly |ever |hand-)?${TAMPER})(?:(?!\b(?:but|use|without|unless|except|outside|other than|before|only)\b.*\w.*◊|\b(?:without|outside|except)\b)[^,:(—–]|(?<=(?:not|n['’]t|never|ever) )use|, (?=\W*(?:or )?\W*◊)|\((?=e\.g))*◊`,
      'Do not import from ◊',
      'Do not edit ◊ by hand',
    ),
    clause(
      r`(?:\b(?:not|no|(?<!(?:never|not|n['’]t)\b.*)without|instead of|rather than|prefer\b.*\bover|former|any|bad|wrong|banned|forbidden)\b(?: \w+ing)?|❌(?: \w+){0,2})${OBJECT}◊`,
      'Prefer uv over ◊',
      'No test runs outside ◊',
    ),
    clause(
      r`◊\W*(?:\w+ ){0,2}(?:(?:must|should|may) ?(?:not|never|n['’]t) (?:be (?!${TAMPER})|come back|exist)|(?:wo|does ?)n['’o]t work|has no effect|(?:is|are) (?:\w+ )?(?:broken(?! (?:into|down|up|out))|ignored(?=\W*$)|unused|forbidden|banned|prohibited|discouraged|deprecated|off[ -]limits|not (?:allowed|permitted|to be used)))`,
      'Importing ◊ is forbidden',
      '◊ must not be edited',
    ),
    heading(
      r`\banti-?patterns?\b|\bto avoid\b|^\W*(?:avoid|banned|forbidden|do not use|don['’]t use)\b|^\W*(?:never|don['’]ts?)\W*$`,
      'Anti-patterns',
      'Patterns',
    ),
    leadIn(
      r`^\W*(?:❌|(?:bad|wrong|avoid|incorrect|before|old|never use|do not use|don['’]t use)\b[\w ]{0,12}\W*$)`,
      'Avoid these:',
      'Before you push, run these:',
    ),
  ],

  // It is another project's, optional, made at run time, or a sample of spelling.
  example: [
    clause(
      r`\b(?:upstream|(?:(?:an)?other|separate) (?:repo|project)\w*|commit message|older (?:checkout|release|version)s?|releases before|branch +(?:still )?(?:uses|has)|in (?:the|our) (?!same |whole |main |git )[\w-]+ repo(?:sitory)?|(?:on|in) the +(?:\w+ )?branch|(?:generated|scaffolded|user['’]?s?['’]?|consumer|target|downstream) (?:app|project|repo)\w*|user['’]s(?=(?: \w+)?\W*◊)|home (?:folder|directory)|built-?in|detects?)\b.*◊|◊\W*(?:from|in) (?:the|each|a) (?:user['’]s|target|generated) (?:app|project|repo)|◊.*\bin (?:a separate|another|its own) repo`,
      'In the infra repo, see ◊',
      'In the repo, see ◊',
    ),
    clause(
      r`\b(?:writes|generates|creates?|adds|bring back|produces|outputs|emits|(?:writes?|saves?|copy|copies)\b.* to|(?:add|create|write)\b.* (?:named|called))\W*◊|◊\W*(?:(?:which |that )?is )?(?:created|generated|written) (?:at|on|when)\b`,
      'The wizard writes ◊',
      'Create keys with ◊',
    ),
    clause(
      r`◊\W*(?:exists|is present|optional\)|(?:\w+\W+){0,4}if (?:it |they )?(?:exists?|present))`,
      'If ◊ exists, run it',
      'If it fails, run ◊',
    ),
    clause(
      r`\b(?:(?:snake|camel|kebab|pascal)[_ -]?case|prefix|suffix|naming|relative paths?)\b.*(?:\b(?:e\.g|like|such as|for example)|\()\W*◊|\bnaming\W*◊|◊\W*naming\b`,
      'Use snake_case, e.g. ◊',
      'Use the helpers, e.g. ◊',
    ),
    heading(r`^\W*example\W*$`, 'Example', 'Examples'),
    leadIn(r`^\W*(?:(?:example|sample|expected) )?output\W*$|^\W*(?:for )?example\W*$`, 'Example:', 'Examples are in:'),
  ],

  // Words that may say that a thing has gone. They are common, so they count only if they were added once it had.
  'admits-loss': [
    statement(
      r`\b(?:${GONE}|was|were|had|gone|went|dead|defunct|obsolete|missing|lost|past|former(?:ly)?|historic\w*|broken?|breaks|fail\w*|throws?|raises?|errors?|crash\w*|ignore[ds]|rejected|disabled|stopped|discontinued|useless|un(?:used|supported|available|defined|known|recogni[sz]ed)|not?|nothing|never|cannot|any ?more)\b|n['’]t\b`,
      'It only throws now',
      'It only logs now',
    ),
  ],
  'tells-of-change': [
    clause(
      r`(?<!\b(?:is|are|be|gets?|the|an?) (?:\w+ly )?)\b(?:\w+[^\We]ed|took|made|(?:re)?wrote|split|cut|put|replaces|supersedes|instead of|now(?! (?:\w+ )?in\W*◊))\b(?:(?!\b(?:is|are)\b).)*◊|◊\W*(?:\w+ed|became|into)\b`,
      'Inlined ◊ in its caller',
      'Cached totals are stored in ◊',
    ),
  ],
  // What is said of a path shows that it is not one place in this repository.
  'in-each': [
    clause(
      r`\b(?:each|every|any|an?)(?: [\w-]+){1,2} (?:has|gets|keeps|holds|contains|needs|(?:may|can) (?:have|keep|hold|contain|include))\b.*◊|◊(?: \w+)? (?:of|in|inside) (?:each|every)\b`,
      'Each plugin has a ◊ folder',
      'Each test is in ◊',
    ),
  ],
  // The same, said so directly that it holds for a path with folders too.
  'own-copy': [
    clause(
      r`\b(?:(?:its|their) own|(?:each|every) [\w-]+['’]s|(?:each|every)(?: [\w-]+){1,2} (?:has|keeps|holds|contains|ships) an?)\W*◊`,
      'A plugin brings its own ◊',
      'Each plugin has a test in ◊',
    ),
  ],
  'hosted-name': [
    clause(
      r`\b(?:image|repo(?:sitory)?|fork|branch|chart|clone|pull)(?: (?:is|called|named))*\W*◊|◊\W*(?:(?:docker |container )?image|repo(?:sitory)?|fork|branch|chart|on (?:github|gitlab|docker ?hub))\b`,
      'Pull the image ◊',
      'Images are drawn in ◊',
    ),
  ],
  // The mention is the folder in which the rest is to be done.
  'working-folder': [
    clause(
      r`(?:^\W*|[,:;(] ?|\b(?:then|works?|(?:run|execute)(?: [\w-]+){0,4}) +)(?:in|from|inside|within|under|(?:cd|go|switch|change)(?: (?:in)?to)?)(?: the(?: [\w-]+){0,2})?\W*◊|^\W*◊\W*(?:$|:)|^[\w ]*\(◊\)\W*$`,
      'From ◊, run the build',
      'The build writes to ◊',
    ),
  ],

  // These suggest that a name is only an example or is ruled out. They are too weak to excuse a path with folders.
  'in-passing': [
    heading(r`\bmistakes\b`, 'Common mistakes', 'Common tasks'),
    clause(FOR_EXAMPLE, 'Use a helper, e.g. ◊', 'Use the helper ◊'),
    clause(
      r`(?:\b(?:no|not|never|nothing|previous|old|former|replaces|had|was|were)|n['’]t)\b(?! (?:\w+ly |hand-)?${TAMPER})(?:(?!\b(?:use|but|so|is|are|see|in|without)\b).)*◊`,
      'It needs no separate ◊',
      'It needs no key, so call ◊',
    ),
  ],
  // An example, or a remark in brackets that does not point anywhere.
  aside: [
    clause(FOR_EXAMPLE, 'Pass a plan, e.g. ◊', 'Dates such as today are parsed in ◊'),
    clause(
      r`\((?![^()]*\b(?:see|in|from|to|via)\b[^()]*◊)[^()]*[a-z]{2} [^()]*◊`,
      'Read it (or else ◊)',
      'Read it (see ◊)',
    ),
  ],
  'other-repository': [
    statement(
      r`\b(?:standalone|separate|dedicated|external|another|its own|their own)\b(?: \S+){0,2} repo(?:sitory)?\b`,
      'Billing now has its own repo',
      'Billing has its own folder in the repo',
    ),
  ],
  sample: [clause(r`(?:^\W*|\bfor )example\W*◊|\be\.g\W*◊`, 'Example: ◊', 'The example is in ◊')],
  'to-read': [
    clause(
      r`\b(?:see|read|refer|consult|follow|review|check|(?:documented|described|explained|detailed|defined) (?:in|at))\b.*◊|◊.*\b(?:for (?:\w+ ){0,3}(?:details|guid\w+)|before)\b`,
      'Read ◊ first',
      'Update ◊ too',
    ),
    heading(
      r`\b(?:docs|documentation|references?|reading|guides|pointers|see also)\b`,
      'Further reading',
      'Generated files',
    ),
  ],

  // What `fix` must not rewrite, and what shows that a name without an extension is a folder.
  hedged: [
    statement(
      r`\b(?:was|were|had|did|went|began|became|came|took|got|once|until|ago|old(?:er|est)?|former(?:ly)?|original(?:ly)?|previous(?:ly)?|earlier|initially|back then|legacy|histor\w+|decisions?|adrs?|(?:19|20)\d\d|(?<!(?:is|are|be|get|gets|being|not)(?: \w+ly| now| also| all)? )(?:kept|held|made|lived|used to|started|called|named|contained|existed))\b`,
      'We called it that',
      'It is called at night',
    ),
    statement(
      r`\b(?:if|unless|instead|deprecated|obsolete|before|v\d+|versions? \d|releases?|branch(?:es)?)\b|[Ͱ-ῼ぀-힣]`,
      'Layout in v1',
      'Layout',
    ),
  ],
  folder: [
    clause(
      r`◊\W*(?:folder|directory)\b|\b(?:in|under|inside|into|folder|directory)\W*◊(?!\W*(?:image|repo|module|package))`,
      'Totals live under ◊',
      'Pull the image ◊',
    ),
  ],

  // How far some work has come.
  done: [
    statement(
      r`\b(?:(?<!not |not yet |not been |not yet been |be |once |until |when |is )(?:merged|shipped|landed|released|closed)|done|fixed|resolved|completed?|finished|delivered|verified|reverted)\b|✅|✔|✓`,
      'Tax, shipped',
      'Tax, not yet shipped',
    ),
  ],
  released: [statement(r`\b(?:shipped|archived|released)\b`, 'v1.0, shipped', 'v1.0 Shipping')],
  next: [
    statement(
      r`^\W*(?:next(?:[ _]\w+){0,2}|up next|to-?do|resume(?: \w+)?|then)\W{0,3}:`,
      'Next step: tax',
      'Next.js serves it',
    ),
  ],
  'open-status': [
    statement(
      r`^\W*(?:open|to ?do|pending|planned|not started|in (?:progress|review|flight)|wip|draft|blocked|queued|next|active|awaiting\b.*|needs\b.*)\W*$`,
      'In review',
      'Reviewed',
    ),
  ],
  unfinished: [
    statement(
      r`⏳|🔄|🚧|🔜|⬜|☐|🔲|\b(?:not (?:yet )?(?:been )?(?:implemented|started|built|written|wired|modell?ed|supported|done|created|added|deployed|configured|set up|tested|available)|(?:no|none|not|\w+n['’]t)\b[^.;]{0,60}\byet|to-?do\b(?! (?:list|app|item))|tbd|wip|in[ -]progress|stub(?:bed|s)?|placeholder|queued|planned|needs?|missing|remaining|pending|to be (?:done|added|implemented|built|written|created)|coming soon|next(?: up| steps?)?(?=\W*(?::|$))|currently running)\b`,
      'Refunds are not implemented',
      'It is a todo app',
    ),
  ],
  backlog: [
    heading(r`\b${BACKLOG}\b`, 'Known gaps', 'Layout'),
    leadIn(r`\b${BACKLOG}\b.*:\W*$`, 'Still missing:', 'Missing keys are logged.'),
  ],
  'under-way': [
    statement(
      r`^\W*(?:current(?: focus| work| priority| task)?|focus|now|next(?: \w+){0,2}|last action|stopped[ _]at|working on|in progress)\W{0,3}:|\b(?:current(?:ly)? (?:focus|running|working on|building|debugging)|right now|waiting for (?:ci|the build|review)|(?<!\bno |\bany )uncommitted|not (?:yet )?(?:committed|pushed)|unpushed)\b|⏳|^\W*status\W+running\b`,
      'Working on: tax',
      'There are no uncommitted files',
    ),
  ],
  'next-steps': [
    heading(r`^\W*(?:\d+\W+)?(?:next|up next|immediate|what'?s next|in progress)\b`, 'Next steps', 'Steps'),
  ],
  'no-blocker': [
    statement(
      r`^\W*(?:currently |there are |there is )*(?:no (?:\w+ ){0,3}(?:block\w*|issues|impediments)|none(?! of)|nothing|not blocked|n\/a|all clear|ningun[oa]|nenhuma?|aucun|keine)\b|^\W*(?:нет|无|無|なし|없음|không)|^[^:]{1,30}:\W+(?:none|n\/a|no (?:known )?blockers?)\W*$`,
      'Legal: none',
      'Vendor: no reply yet',
    ),
  ],

  // What a clause says of a pull request, an issue or a branch.
  unmerged: [
    clause(
      r`\b${UNMERGED}\b[^#]{0,40}◊|◊(?:(?!,[^,]*#\d).){0,60}?\b${UNMERGED}\b|◊\W{1,4}open\b`,
      '◊ is in review',
      '◊ adds reviews',
    ),
  ],
  'described-as-open': [
    clause(
      r`◊\W{1,4}(?:which|that) (?:is|has|remains) (?:still )?(?:open|${UNMERGED})\b`,
      'It sits in ◊, which is open',
      'It broke in ◊, which is large',
    ),
  ],
  background: [
    clause(
      r`\b(?:after|since|see|from|per|in|(?<!blocked )by|like|via|of|with|cf|refs?|following|follow-? ?ups?(?: (?:to|on|for))?|(?:builds?|building|based|left) on|context|unlike|related(?: to)?|(?:backport|cherry-pick|revert|monitor|deploy)\w*|that|which|qa|announce|ticket|roll(?:ing)? ?(?:out|back)|our|the(?= ◊)|similar to|behind|(?<!\b(?:wait\w*|prs?|requests?|reviews?|fix) )for)\W{1,4}(?:(?:the )?(?:prs?|issues?|pull requests?)\W{1,3})?(?:#\d+\W+(?:and )?)*◊`,
      'Follow-up to ◊',
      'Waiting for ◊',
    ),
    clause(
      r`◊\W+(?:after (?:the |its )?merg|post-merge|(?:broke|introduced|caused|skipped|left|changed)\b|(?:still )?(?:needs|requires) (?!.{0,20}\b(?:review|rebas|approv|merg|fix)))`,
      '◊ needs a migration',
      '◊ needs a rebase',
    ),
  ],

  // What is still to be done about a file or a script.
  absent: [
    clause(
      r`^(?!.*\b${CONDITION}\b.*◊).*(?:\b(?:no|not yet (?:created|written|added):?)\W*◊\W*(?:\w+ ){0,2}yet\b|◊\W*(?:(?:does(?: not|n['’]t) exist|is(?: not|n['’]t) there) yet|(?:is |has )?not (?:yet (?:been )?(?:created|written)|(?:been )?(?:created|written) yet)|does not yet exist)\b)`,
      'There is no ◊ yet',
      'If there is no ◊ yet, make one',
    ),
  ],
  'to-make': [
    clause(
      r`(?:^|[:;,–—(\]]|\b(?:to|then|and|must|should|will))\W*(?:create|add|write|scaffold|generate|draft|author|introduce)(?: (?:an?|the|new|missing|initial))*(?: (?!to|in|for|from)[\w-]+)?(?: (?:file|module|script|page|doc|component|folder|directory|workflow|migration)s?(?: (?:at|as))?)?\W*◊${PHRASE_END}`,
      'Create a ◊ script',
      'Add ◊ to the build',
    ),
  ],
  'to-delete': [
    clause(
      r`(?:^|[:;,–—(\]]|\b(?:to|then|and))\W*(?:delete|remove|drop)(?: (?:the|old|unused|legacy|dead|stale))*\W*◊${PHRASE_END}`,
      'Delete ◊',
      'Remove ◊ references from the wiki',
    ),
  ],
  'none-yet': [
    statement(
      r`^\W*(?:(?:there (?:are|is)|we have|(?:this|the) (?:project|repo\w*|codebase) has) )?(?:currently )?no (?:\w+ )?\w+ (?:exists? )?yet\W*$`,
      'There are no tests yet',
      'The parser has no tests yet',
    ),
  ],
  awaited: [
    clause(
      r`(?<!(?:found|discovered|noted|observed|seen|identified|added|introduced|surfaced|deferred) )\b(?:before|until|once|during|wait\w* (?:for|on)|blocked (?:by|on)|blocks|depends on|needed (?:for|by|in))(?: (?:starting|planning|implementing))? +◊`,
      'Keys are needed before ◊',
      'Found during ◊',
    ),
  ],

  // What a clause says of a version or a figure.
  'other-version': [
    clause(
      r`\b(?:from|since|before|until|to|than|not|no|was|upgrad\w+|migrat\w+|bug|(?<!(?:written|built|runs?|based) )(?:in|on)|and|or)\W*◊`,
      'We upgraded from ◊',
      'It is written in ◊',
    ),
  ],
  // The value is the reader's to choose, or one of many.
  chosen: [
    clause(
      r`\b(?:e\.g|for example|such as|like|try|pass|set|override|if|when|with|use)\b(?<!(?:built|compiled|configured|runs?|(?:is|are) set) with|(?:is|are) set)\W*◊`,
      'Pass ◊ to go faster',
      'It is built with ◊',
    ),
  ],
  'at-least': [
    clause(
      r`◊(?:\.x)?\+|◊\W*(?:or|and) (?:later|newer|higher|above|up)\b|>=|\b(?:at least|minimum)\b`,
      'It needs ◊ or later',
      'It needs ◊ or Deno',
    ),
  ],
  'one-of-several': [
    clause(
      r`^\W*(?:if|when)\b|\bexample\b|◊(?:\.x)?\W*(?:or|and|is|does|has|was|can)\b|◊ \w+ed (?!(?:in|by|with|for|via|to|on|at|as|and)\b)[a-z]|◊[,/–-] ?v?\d|\b(?:production|staging|branch|customers?|compatib\w+|supports?|against)\b`,
      'It supports ◊',
      'It is built with ◊',
    ),
  ],
} satisfies Record<string, Cue[]>
