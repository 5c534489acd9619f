"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __esm=(fn,res,err)=>function __init(){if(err)throw err[0];try{return fn&&(res=(0,fn[__getOwnPropNames(fn)[0]])(fn=0)),res}catch(e){throw err=[e],e}};var __commonJS=(cb,mod)=>function __require(){try{return mod||(0,cb[__getOwnPropNames(cb)[0]])((mod={exports:{}}).exports,mod),mod.exports}catch(e){throw mod=0,
e}};var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from===
"object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=
__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{
value:mod,enumerable:true}):target,mod));var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);function messageOf(error){return error instanceof Error?error.message:String(error)}function systemCodeOf(error){return typeof error==="object"&&error!==null&&"\
code"in error?String(error.code):void 0}var Failure;var init_failure=__esm({"src/support/failure.ts"(){"use strict";Failure=class extends Error{constructor(code2,message,help,place={}){
super(message);this.code=code2;this.help=help;this.place=place}code;help;place}}});function unicodeEscape(character){return`\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`}function printable(text){return text.replace(INVISIBLE,character=>character===
"	"?" ":unicodeEscape(character))}function truncate(text,length){return text.length<=length?text:`${text.slice(0,length-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}
function longestBacktickRun(text){return(text.match(/`+/g)??[]).reduce((longest,run)=>Math.max(longest,run.length),0)}function code(text){const shown=printable(
truncate(text,300))||" ";const fence="`".repeat(longestBacktickRun(shown)+1);return fence.length>1?`${fence} ${shown} ${fence}`:`${fence}${shown}${fence}`}function plural(count,noun,nouns=`${noun}\
s`){return`${count} ${count===1?noun:nouns}`}function listOf(items,conjunction="and"){return items.length<2?items.join(""):`${items.slice(0,-1).join(", ")} ${conjunction}\
 ${items.at(-1)??""}`}var INVISIBLE;var init_words=__esm({"src/support/words.ts"(){"use strict";INVISIBLE=/[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g}});function withLineFeeds(text){return text.replace(/\r\n?/g,"\n")}function nonEmpty(text){return text===""?void 0:text}function withPlainSpaces(text){return text.
replace(/[\u00a0\u2007\u202f]/g," ")}var init_text=__esm({"src/support/text.ts"(){"use strict"}});var CONFIG_PATH,WATCHES,DEFAULT_POINTER_FILES;var init_config=__esm({"src/settings/config.ts"(){"use strict";CONFIG_PATH=".statefresh.yml";WATCHES=["body","titl\
e","description"];DEFAULT_POINTER_FILES=["CLAUDE.md",".claude/CLAUDE.md","AGENTS.md","GEMINI.md",".github/copilot-instructions.md"]}});var glob_exports={};__export(glob_exports,{globMatcher:()=>globMatcher});function globMatcher(pattern){const matches=(0,import_picomatch.default)(pattern,{dot:true,
nonegate:true});return path2=>path2===pattern||matches(path2)}var import_picomatch;var init_glob=__esm({"src/support/glob.ts"(){"use strict";import_picomatch=__toESM(require("./picomatch.js"),1)}});function getGlobalConfig(config$1){if(!config$1&&!store$4)return DEFAULT_CONFIG;return{lang:config$1?.lang??store$4?.lang,message:config$1?.message,abortEarly:config$1?.
abortEarly??store$4?.abortEarly,abortPipeEarly:config$1?.abortPipeEarly??store$4?.abortPipeEarly}}function getGlobalMessage(lang){return store$3?.get(lang)}function getSchemaMessage(lang){
return store$2?.get(lang)}function getSpecificMessage(reference,lang){return store$1?.get(reference)?.get(lang)}function _stringify(input){const type=typeof input;
if(type==="string")return`"${input}"`;if(type==="number"||type==="bigint"||type==="boolean")return`${input}`;if(type==="object"||type==="function")return(input&&
Object.getPrototypeOf(input)?.constructor?.name)??"null";return type}function _addIssue(context,label,dataset,config$1,other){const input=other&&"input"in other?
other.input:dataset.value;const expected=other?.expected??context.expects??null;const received=other?.received??_stringify(input);const issue={kind:context.kind,
type:context.type,input,expected,received,message:`Invalid ${label}: ${expected?`Expected ${expected} but r`:"R"}eceived ${received}`,requirement:context.requirement,
path:other?.path,issues:other?.issues,lang:config$1.lang,abortEarly:config$1.abortEarly,abortPipeEarly:config$1.abortPipeEarly};const isSchema=context.kind==="s\
chema";const message$1=other?.message??context.message??getSpecificMessage(context.reference,issue.lang)??(isSchema?getSchemaMessage(issue.lang):null)??config$1.
message??getGlobalMessage(issue.lang);if(message$1!==void 0)issue.message=typeof message$1==="function"?message$1(issue):message$1;if(isSchema)dataset.typed=false;
if(dataset.issues)dataset.issues.push(issue);else dataset.issues=[issue]}function _joinExpects(values$1,separator){const list2=[...new Set(values$1)];if(list2.length>
1)return`(${list2.join(` ${separator} `)})`;return list2[0]??"never"}function _standardSchema(schema){schema["~standard"]={version:1,vendor:"valibot",validate:value$1=>schema["\
~run"]({value:value$1},getGlobalConfig())};return schema}function excludes(requirement,message$1){const received=_stringify(requirement);return{kind:"validation",
type:"excludes",reference:excludes,async:false,expects:`!${received}`,requirement,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&dataset.value.includes(
this.requirement))_addIssue(this,"content",dataset,config$1,{received});return dataset}}}function nonEmpty2(message$1){return{kind:"validation",type:"non_empty",
reference:nonEmpty2,async:false,expects:"!0",message:message$1,"~run"(dataset,config$1){if(dataset.typed&&dataset.value.length===0)_addIssue(this,"length",dataset,
config$1,{received:"0"});return dataset}}}function regex(requirement,message$1){return{kind:"validation",type:"regex",reference:regex,async:false,expects:`${requirement}`,
requirement,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&!this.requirement.test(dataset.value))_addIssue(this,"format",dataset,config$1);return dataset}}}
function toLowerCase(){return{kind:"transformation",type:"to_lower_case",reference:toLowerCase,async:false,"~run"(dataset){dataset.value=dataset.value.toLowerCase();
return dataset}}}function transform(operation){return{kind:"transformation",type:"transform",reference:transform,async:false,operation,"~run"(dataset){dataset.value=
this.operation(dataset.value);return dataset}}}function trim(){return{kind:"transformation",type:"trim",reference:trim,async:false,"~run"(dataset){dataset.value=
dataset.value.trim();return dataset}}}function array(item,message$1){return _standardSchema({kind:"schema",type:"array",reference:array,expects:"Array",async:false,
item,message:message$1,"~run"(dataset,config$1){const input=dataset.value;if(Array.isArray(input)){dataset.typed=true;dataset.value=[];for(let key=0;key<input.length;key++){
const value$1=input[key];const itemDataset=this.item["~run"]({value:value$1},config$1);if(itemDataset.issues){const pathItem={type:"array",origin:"value",input,
key,value:value$1};for(const issue of itemDataset.issues){if(issue.path)issue.path.unshift(pathItem);else issue.path=[pathItem];dataset.issues?.push(issue)}if(!dataset.
issues)dataset.issues=itemDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}if(!itemDataset.typed)dataset.typed=false;dataset.value.push(itemDataset.
value)}}else _addIssue(this,"type",dataset,config$1);return dataset}})}function picklist(options,message$1){return _standardSchema({kind:"schema",type:"picklist",
reference:picklist,expects:_joinExpects(options.map(_stringify),"|"),async:false,options,message:message$1,"~run"(dataset,config$1){if(this.options.includes(dataset.
value))dataset.typed=true;else _addIssue(this,"type",dataset,config$1);return dataset}})}function string(message$1){return _standardSchema({kind:"schema",type:"\
string",reference:string,expects:"string",async:false,message:message$1,"~run"(dataset,config$1){if(typeof dataset.value==="string")dataset.typed=true;else _addIssue(
this,"type",dataset,config$1);return dataset}})}function _subIssues(datasets){let issues;if(datasets)for(const dataset of datasets)if(issues)for(const issue of dataset.
issues)issues.push(issue);else issues=dataset.issues;return issues}function union(options,message$1){return _standardSchema({kind:"schema",type:"union",reference:union,
expects:_joinExpects(options.map(option=>option.expects),"|"),async:false,options,message:message$1,"~run"(dataset,config$1){let validDataset;let typedDatasets;
let untypedDatasets;for(const schema of this.options){const optionDataset=schema["~run"]({value:dataset.value},config$1);if(optionDataset.typed)if(optionDataset.
issues)if(typedDatasets)typedDatasets.push(optionDataset);else typedDatasets=[optionDataset];else{validDataset=optionDataset;break}else if(untypedDatasets)untypedDatasets.
push(optionDataset);else untypedDatasets=[optionDataset]}if(validDataset)return validDataset;if(typedDatasets){if(typedDatasets.length===1)return typedDatasets[0];
_addIssue(this,"type",dataset,config$1,{issues:_subIssues(typedDatasets)});dataset.typed=true}else if(untypedDatasets?.length===1)return untypedDatasets[0];else
_addIssue(this,"type",dataset,config$1,{issues:_subIssues(untypedDatasets)});return dataset}})}function pipe(...pipe$1){return _standardSchema({...pipe$1[0],pipe:pipe$1,
"~run"(dataset,config$1){for(const item of pipe$1)if(item.kind!=="metadata"){if(dataset.issues&&(item.kind==="schema"||item.kind==="transformation")){dataset.typed=
false;break}if(!dataset.issues||!config$1.abortEarly&&!config$1.abortPipeEarly)dataset=item["~run"](dataset,config$1)}return dataset}})}function safeParse(schema,input,config$1){
const dataset=schema["~run"]({value:input},getGlobalConfig(config$1));return{typed:dataset.typed,success:!dataset.issues,output:dataset.value,issues:dataset.issues}}
var store$4,DEFAULT_CONFIG,store$3,store$2,store$1,EMOJI_REGEX;var init_dist=__esm({"node_modules/valibot/dist/index.mjs"(){DEFAULT_CONFIG={lang:void 0,message:void 0,
abortEarly:void 0,abortPipeEarly:void 0};EMOJI_REGEX=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{\
E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation\
})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$",
"u")}});function choice(choices){return{schema:pipe(word,picklist(choices)),expected:listOf(choices.map(name=>`\`${name}\``),"or"),placeholder:choices.join("|"),jsonSchema:{
enum:choices}}}function splitList(text){const items=text.match(/(?:\{[^{}\n]*\}|\([^()\n]*\)|[^,\n])+/g)??[];return items.map(item=>item.trim()).filter(Boolean)}
var word,limit,toggle,entry,ref,list;var init_kinds=__esm({"src/settings/kinds.ts"(){"use strict";init_dist();init_words();word=pipe(string(),trim(),toLowerCase());
limit={schema:pipe(word,regex(/^(?:off|\d{1,15})$/),transform(text=>text==="off"?text:Number(text))),expected:"a whole number, or `off`",placeholder:"n|off",jsonSchema:{
anyOf:[{type:"integer",minimum:0},{const:"off"}]}};toggle={schema:pipe(word,picklist(["true","false"]),transform(text=>text==="true")),expected:"`true` or `fals\
e`",jsonSchema:{type:"boolean"}};entry=pipe(string(),trim(),nonEmpty2(),excludes("\0"));ref={schema:pipe(entry,regex(/^[^-]/)),expected:"a branch, tag or commit\
, or `none`",placeholder:"ref",jsonSchema:{type:"string"}};list={schema:pipe(union([pipe(string(),transform(splitList),nonEmpty2(),array(entry)),array(entry)]),
transform(items=>items.length===1&&items[0]==="none"?[]:items)),expected:"a list of names, or `none`",placeholder:"list",jsonSchema:{anyOf:[{type:"string"},{type:"\
array",items:{type:"string"}}]}}}});var require_mod=__commonJS({"node_modules/fastest-levenshtein/mod.js"(exports2){"use strict";exports2.__esModule=true;exports2.distance=exports2.closest=void 0;
var peq=new Uint32Array(65536);var myers_32=function(a,b){var n=a.length;var m=b.length;var lst=1<<n-1;var pv=-1;var mv=0;var sc=n;var i=n;while(i--){peq[a.charCodeAt(
i)]|=1<<i}for(i=0;i<m;i++){var eq=peq[b.charCodeAt(i)];var xv=eq|mv;eq|=(eq&pv)+pv^pv;mv|=~(eq|pv);pv&=eq;if(mv&lst){sc++}if(pv&lst){sc--}mv=mv<<1|1;pv=pv<<1|~(xv|
mv);mv&=xv}i=n;while(i--){peq[a.charCodeAt(i)]=0}return sc};var myers_x=function(b,a){var n=a.length;var m=b.length;var mhc=[];var phc=[];var hsize=Math.ceil(n/
32);var vsize=Math.ceil(m/32);for(var i=0;i<hsize;i++){phc[i]=-1;mhc[i]=0}var j=0;for(;j<vsize-1;j++){var mv_1=0;var pv_1=-1;var start_1=j*32;var vlen_1=Math.min(
32,m)+start_1;for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]|=1<<k}for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/
32|0]>>>i&1;var xv=eq|mv_1;var xh=((eq|mb)&pv_1)+pv_1^pv_1|eq|mb;var ph=mv_1|~(xh|pv_1);var mh=pv_1&xh;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|
0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv_1=mh|~(xv|ph);mv_1=ph&xv}for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]=0}}var mv=0;var pv=-1;var start=j*32;var vlen=Math.
min(32,m-start)+start;for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]|=1<<k}var score=m;for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(i)];var pb=phc[i/32|0]>>>i&
1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv;var xh=((eq|mb)&pv)+pv^pv|eq|mb;var ph=mv|~(xh|pv);var mh=pv&xh;score+=ph>>>m-1&1;score-=mh>>>m-1&1;if(ph>>>31^pb){phc[i/
32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv=mh|~(xv|ph);mv=ph&xv}for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]=0}return score};var distance2=function(a,b){
if(a.length<b.length){var tmp=b;b=a;a=tmp}if(b.length===0){return a.length}if(a.length<=32){return myers_32(a,b)}return myers_x(a,b)};exports2.distance=distance2;
var closest2=function(str,arr){var min_distance=Infinity;var min_index=0;for(var i=0;i<arr.length;i++){var dist=distance2(str,arr[i]);if(dist<min_distance){min_distance=
dist;min_index=i}}return arr[min_index]};exports2.closest=closest2}});function limitSetting(name,description){return{kind:limit,description,shownDefault:String(DEFAULT_LIMITS[name]),perFile:true}}var PROFILES,DEFAULT_LIMITS,LIMIT_NAMES,
SETTINGS,SETTING_NAMES,PER_FILE_SETTING_NAMES,RULE_LEVEL;var init_schema=__esm({"src/settings/schema.ts"(){"use strict";init_config();init_kinds();PROFILES=["st\
andard","gsd","freeform"];DEFAULT_LIMITS={"max-commits":100,"max-days":30,"max-shipped":7,"max-lines":120,"max-bytes":12e3,"date-tolerance":1};LIMIT_NAMES=Object.
keys(DEFAULT_LIMITS);SETTINGS={path:{kind:list,description:"Files or globs to check.",shownDefault:"discovered"},profile:{kind:choice(["auto",...PROFILES]),description:"\
The layout to expect. `auto` is `gsd` for a GSD file, else `standard`.",shownDefault:"auto",perFile:true},"max-commits":limitSetting("max-commits","Most commits\
 that may land after the last change."),"max-days":limitSetting("max-days","Most days that may pass after the last change."),"max-shipped":limitSetting("max-shi\
pped","Most entries under Last Shipped."),"max-lines":limitSetting("max-lines","Most lines in the file."),"max-bytes":limitSetting("max-bytes","Most bytes in th\
e file, as UTF-8 with LF line ends and no BOM."),sections:{kind:list,description:"Required headings.",shownDefault:"by profile",perFile:true},"date-tolerance":limitSetting(
"date-tolerance","Days by which the header date and git may differ."),count:{kind:choice(["all","first-parent"]),description:"`first-parent` counts one commit f\
or each merged pull request, and dates a change from its merge.",shownDefault:"all",perFile:true},scope:{kind:list,description:"Git pathspecs, from the reposito\
ry root, whose commits count.",shownDefault:"everything",perFile:true},"pointer-files":{kind:list,description:"Files that may send a reader to the state file.",
shownDefault:DEFAULT_POINTER_FILES.join(", ")},base:{kind:ref,description:"The ref that the work will merge into. `none` measures `HEAD`.",shownDefault:"from th\
e event or the default branch"},"warn-only":{kind:toggle,description:"Report findings without failing. Unknown still fails.",shownDefault:"false"},"only-new":{kind:toggle,
description:"Fail only on what this change introduces or worsens.",shownDefault:"false"},deepen:{kind:toggle,description:"In a shallow clone, fetch the history \
that the answer needs.",shownDefault:"false"}};SETTING_NAMES=Object.keys(SETTINGS);PER_FILE_SETTING_NAMES=SETTING_NAMES.filter(name=>"perFile"in SETTINGS[name]);
RULE_LEVEL=choice(["error","warning","off"])}});function parseOptions(values,source,names=SETTING_NAMES){const given=names.filter(name=>values[name]!==void 0&&values[name]!=="");return Object.fromEntries(given.
map(name=>[name,parseValue(SETTINGS[name].kind,values[name],name,source)]))}function parseValue(kind,value,name,source){const result=safeParse(kind.schema,value);
if(result.success)return result.output;const found=code(typeof value==="string"?value:JSON.stringify(value??""));throw invalidSetting(name,source,`is ${found}, \
but must be ${kind.expected}`,`Set it to ${kind.expected}.`)}function rejectUnknownKeys(values,known,noun,source){const name=Object.keys(values).find(key=>!known.
includes(key));if(name===void 0)return;const nearest=(0,import_fastest_levenshtein.closest)(name.toLowerCase(),known);const help=(0,import_fastest_levenshtein.distance)(
name.toLowerCase(),nearest)<=3?`Did you mean ${code(nearest)}?`:`Use ${listOf(known.map(code),"or")}.`;throw invalidSetting(name,source,`is not ${noun}`,help)}function invalidSetting(name,source,problem,help){
return new Failure("invalid-settings",`${source.describe(name)} ${problem}.`,help,source.place?.(name))}var import_fastest_levenshtein;var init_options=__esm({"\
src/settings/options.ts"(){"use strict";import_fastest_levenshtein=__toESM(require_mod(),1);init_dist();init_failure();init_words();init_schema()}});function isAmong(ids,id){return ids.includes(id)}var STALE_RULES,SHAPE_RULES,UNKNOWN_RULES,CLAIM_RULES,WARNING_RULES,RULE_IDS;var init_rule_ids=__esm({"src/sett\
ings/rule-ids.ts"(){"use strict";STALE_RULES=["max-commits","max-days"];SHAPE_RULES=["conflict-markers","required-section","last-updated-missing","last-updated-\
mismatch","max-shipped","max-lines","max-bytes"];UNKNOWN_RULES=["invalid-settings","no-repository","git-failed","shallow-clone","unknown-base","no-such-file","d\
angling-pointer","unreadable-file","untracked","sub-repos","clock-skew","unreadable-date","store-error"];CLAIM_RULES=["already-merged","position-mismatch","prog\
ress-mismatch","shipped-behind","dead-link","dead-path"];WARNING_RULES=[...CLAIM_RULES,"old-blocker","stamp-behind","nearing-limit","prose-unchanged","history-u\
nverified","unchecked-file","review-stale"];RULE_IDS=[...UNKNOWN_RULES,...STALE_RULES,...SHAPE_RULES,...WARNING_RULES]}});var config_file_exports={};__export(config_file_exports,{parseConfig:()=>parseConfig});function parseConfig(text){const{value,source}=loadYaml(text);const top=asMapping(
value);if(!top){throw syntaxFailure("must be a mapping of settings","Write one `name: value` on each line, such as `max-commits: 100`.")}rejectUnknownKeys(top,[
...SETTING_NAMES,"rules","overrides","reviews"],"a setting",source);return{...parseLayer(top,SETTING_NAMES,source),overrides:parseOverrides(top,source),reviews:parseReviews(
top.reviews,source)}}function parseLayer(values,names,source){const rules=mappingAt(values,"rules",source,"max-lines: warning");return{options:parseOptions(values,
source,names),rules:parseRules(rules,source.below("rules"))}}function parseRules(levels,source){rejectUnknownKeys(levels,RULE_IDS,"a rule",source);return Object.
fromEntries(Object.entries(levels).map(([id,value])=>{const level=parseValue(RULE_LEVEL,value,id,source);if(level==="error"||!isAmong(UNKNOWN_RULES,id))return[id,
level];const problem="cannot be lowered, because it means that statefresh could not evaluate the file";throw invalidSetting(id,source,problem,"Remove the line, \
and mend the cause that the rule names.")}))}function parseOverrides(top,topSource){const overrides=mappingAt(top,"overrides",topSource,"'packages/*/STATE.md': \
{ max-commits: 50 }");const source=topSource.below("overrides");return Object.keys(overrides).map(glob=>{if(glob.trim()==="")throw invalidSetting(glob,source,"i\
s an empty glob","Name the files that it is for.");const values=mappingAt(overrides,glob,source,"max-commits: 50");rejectUnknownKeys(values,[...PER_FILE_SETTING_NAMES,
"rules"],"a setting that can differ by file",source.below(glob));return{matches:fromRoot(glob),...parseLayer(values,PER_FILE_SETTING_NAMES,source.below(glob))}})}
function parseReviews(value,topSource){if(!value)return[];const malformed=()=>invalidSetting("reviews",topSource,"must be a list of mappings","Write each as `- \
{ documents: docs/*.md, against: checklist.md }`.");if(!Array.isArray(value))throw malformed();return value.map((entry2,index)=>{const[values,source]=[asMapping(
entry2),topSource.below("reviews").below(String(index))];if(!values)throw malformed();rejectUnknownKeys(values,["documents","against","watches"],"a key of a rev\
iew",source);const fileSet=key=>{const globs=parseValue(list,values[key],key,source);const matchers=globs.map(fromRoot);return{globs,matches:path2=>matchers.some(
matches=>matches(path2))}};const watches=parseValue(list,values.watches??WATCHES,"watches",source).map(name=>parseValue(choice(WATCHES),name,"watches",source));
return{documents:fileSet("documents"),against:fileSet("against"),watches}})}function fromRoot(glob){return globMatcher(glob.replace(/^\.?\/(?=.)/,""))}function mappingAt(parent,key,source,example){
const mapping=asMapping(parent[key]);if(mapping)return mapping;throw invalidSetting(key,source,"must be a mapping",`Put indented lines under it, such as ${code(
example)}.`)}function asMapping(value){if(value===void 0||value===null||value==="")return{};return typeof value==="object"&&!Array.isArray(value)?value:void 0}function loadYaml(text){
const lineCounter=new import_yaml.LineCounter;const yaml=(0,import_yaml.parseDocument)(withLineFeeds(withPlainSpaces(text)),{schema:"failsafe",lineCounter,logLevel:"\
error"});const refuse=(error2,line)=>{const cause=messageOf(error2).replace(/ at line \d[^]*/,"");return syntaxFailure(`is not valid YAML: ${code(cause)}`,"Inde\
nt with spaces, and quote a value that starts with `*` or holds `: `.",line)};const[error]=yaml.errors;if(error)throw refuse(error,error.linePos?.[0].line);try{
const value=JSON.parse(JSON.stringify(yaml.toJS()??null));return{value,source:sourceAt(yaml,lineCounter,[])}}catch(aliasError){throw refuse(aliasError)}}function sourceAt(yaml,lines,parents){
return{describe:name=>`${code(name)}${parents.length>0?` under ${code(parents.join(" > "))}`:""} in ${CONFIG_PATH}`,place:name=>{const parent=yaml.getIn(parents,
true);const key=(0,import_yaml.isMap)(parent)?parent.items.find(pair=>(0,import_yaml.isScalar)(pair.key)&&pair.key.value===name)?.key:void 0;const offset=(0,import_yaml.isScalar)(
key)?key.range?.[0]:void 0;return{path:CONFIG_PATH,line:offset===void 0?void 0:lines.linePos(offset).line}},below:key=>sourceAt(yaml,lines,[...parents,key])}}function syntaxFailure(problem,help,line){
return new Failure("invalid-settings",`${CONFIG_PATH} ${problem}.`,help,{path:CONFIG_PATH,line})}var import_yaml;var init_config_file=__esm({"src/settings/confi\
g-file.ts"(){"use strict";import_yaml=require("./yaml.js");init_failure();init_glob();init_text();init_words();init_config();init_kinds();init_options();init_rule_ids();
init_schema()}});var statusline_main_exports={};__export(statusline_main_exports,{runStatusline:()=>runStatusline});module.exports=__toCommonJS(statusline_main_exports);var import_node_path6=require("node:path");var import_node_child_process=require("node:child_process");init_failure();var blockingRunner=({args,cwd,env,input,timeoutMs})=>{const{error,status,stdout,stderr}=(0,import_node_child_process.spawnSync)(
"git",args,{cwd,env,input,timeout:timeoutMs,killSignal:"SIGKILL",maxBuffer:Infinity,windowsHide:true});if(error)return systemCodeOf(error)==="ETIMEDOUT"?Promise.
resolve("timeout"):Promise.reject(error);return Promise.resolve({exitCode:status??128,stdout,stderr:stderr.toString()})};var import_node_fs3=require("node:fs");function slice(text,{start,end}){return text.slice(start,end)}function trimmed(text,part){const source=slice(text,part);const start=part.end-source.trimStart().length;return{...part,start,end:start+source.trim().length}}function linesOf(text,part={
start:0,end:text.length,line:1}){const lines=[];let start=part.start;for(const lineEnd of slice(text,part).matchAll(/\r\n?|\n/g)){lines.push({start,end:part.start+
lineEnd.index,line:part.line+lines.length});start=part.start+lineEnd.index+lineEnd[0].length}return[...lines,{start,end:part.end,line:part.line+lines.length}]}var STAMP_KEY="state_head";var LONGEST=256*1024;var OPENING=/^\s*---[ \t]*(?:\r\n?|\n)(?=\s*(?:#.*\s+)*?(?:[\w"'-][^\r\n:]*:|---|<{7}))/;var UNOPENED=/^[a-z][a-z0-9_]*:[ \t].*(?:\r\n?|\n)[a-z][a-z0-9_]*:/;
var CLOSING=/^(?:---|\.\.\.)[ \t]*$/m;var KEY=/^( *)(["']?)([^\s"'#:-][^"':]*)\2:(?=\s|$)/;var QUOTED=/^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?=\s*$|\s+#)/;function readFrontMatter(text){
const start=OPENING.exec(text.slice(0,2e3))?.[0].length??(UNOPENED.test(text.slice(0,2e3))?0:void 0);const closing=start===void 0?null:CLOSING.exec(text.slice(start,
start+LONGEST));if(start===void 0||!closing)return void 0;const contentEnd=start+closing.index;if(start===0&&/^#+ /m.test(text.slice(0,contentEnd)))return void 0;
const lines=linesOf(text,{start:0,end:contentEnd,line:1});return{start:0,end:contentEnd+closing[0].length,contentEnd,fields:readFields(text,lines)}}function frontMatterValue(frontMatter,key){
return frontMatter?.fields.find(field=>field.key===key)?.value}function readFields(text,lines){const fields=[];let open=[];for(const line of lines){const source=slice(
text,line);if(source.trim()===""||source.trimStart().startsWith("#"))continue;const indent=source.length-source.trimStart().length;const isListEntry=source.startsWith(
"- ",indent);open=open.filter(field=>field.indent<indent||isListEntry&&field.indent===indent);const parent=open.at(-1);const[label,,,name]=KEY.exec(source)??[];
if(parent&&(parent.value!==""||label===void 0))continueValue(text,parent,line);else if(label!==void 0&&name!==void 0){const valueSpan=scalarSpan(text,{start:line.
start+label.length,end:line.end});const key=parent?`${parent.key}.${name.trim()}`:name.trim();const field={...line,key,indent,valueSpan,value:unquote(slice(text,
valueSpan))};fields.push(field);open.push(field)}for(const field of open)field.end=line.end}return fields}function continueValue(text,field,line){field.valueSpan.
end=line.end;field.value=`${field.value.replace(/^[|>][+-]?$/,"")} ${slice(text,line).trim()}`.trim()}function scalarSpan(text,rest){const{start,end}=trimmed(text,
rest);const source=text.slice(start,end);const comment=source.search(/(?:^|\s)#/);const length=QUOTED.exec(source)?.[0].length??(comment===-1?source:source.slice(
0,comment)).trimEnd().length;return length===0?{start:rest.start,end:rest.start}:{start,end:start+length}}function unquote(source){if(!QUOTED.test(source))return source;
if(source.startsWith("'"))return source.slice(1,-1).replaceAll("''","'");try{return JSON.parse(source)}catch{return source.slice(1,-1)}}var Node=class{value;next;constructor(value){this.value=value}};var Queue=class{#head;#tail;#size;constructor(){this.clear()}enqueue(value){const node=new Node(
value);if(this.#head){this.#tail.next=node;this.#tail=node}else{this.#head=node;this.#tail=node}this.#size++}dequeue(){const current=this.#head;if(!current){return}
this.#head=this.#head.next;this.#size--;if(!this.#head){this.#tail=void 0}return current.value}peek(){if(!this.#head){return}return this.#head.value}clear(){this.#head=
void 0;this.#tail=void 0;this.#size=0}get size(){return this.#size}*[Symbol.iterator](){let current=this.#head;while(current){yield current.value;current=current.
next}}*drain(){while(this.#head){yield this.dequeue()}}};function pLimit(concurrency){validateConcurrency(concurrency);const queue=new Queue;let activeCount=0;const resumeNext=()=>{if(activeCount<concurrency&&queue.size>
0){queue.dequeue()();activeCount++}};const next=()=>{activeCount--;resumeNext()};const run=async(function_,resolve3,arguments_)=>{const result=(async()=>function_(
...arguments_))();resolve3(result);try{await result}catch{}next()};const enqueue=(function_,resolve3,arguments_)=>{new Promise(internalResolve=>{queue.enqueue(internalResolve)}).
then(run.bind(void 0,function_,resolve3,arguments_));(async()=>{await Promise.resolve();if(activeCount<concurrency){resumeNext()}})()};const generator=(function_,...arguments_)=>new Promise(
resolve3=>{enqueue(function_,resolve3,arguments_)});Object.defineProperties(generator,{activeCount:{get:()=>activeCount},pendingCount:{get:()=>queue.size},clearQueue:{
value(){queue.clear()}},concurrency:{get:()=>concurrency,set(newConcurrency){validateConcurrency(newConcurrency);concurrency=newConcurrency;queueMicrotask(()=>{
while(activeCount<concurrency&&queue.size>0){resumeNext()}})}}});return generator}function validateConcurrency(concurrency){if(!((Number.isInteger(concurrency)||concurrency===Number.POSITIVE_INFINITY)&&concurrency>0)){throw new TypeError("Exp\
ected `concurrency` to be a number from 1 and up")}}init_failure();function remember(store,key,make){if(!store.has(key))store.set(key,make());return store.get(key)}init_words();var DEFAULT_TIMEOUT_SECONDS=60;var PARALLEL_PROCESSES=6;var OVERRIDING_VARIABLE=/^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|DIFF_OPTS|\w+_PATHSPECS)$/;
var Git=class{constructor(runner,directory){this.runner=runner;this.directory=directory}runner;directory;answers=new Map;queue=pLimit(PARALLEL_PROCESSES);env=gitEnvironment();attempt(args,options={}){
const question=[...args,options.input].join("\0");return remember(this.answers,question,()=>this.queue(()=>this.start(args,options)))}async text(args,options){const result=await this.
attempt(args,options);if(result.exitCode!==0)throw gitFailure(args,result.stderr);return result.stdout.toString()}async lookUp(args,options){const{exitCode,stderr}=await this.
attempt(args,options);const isPlainNo=exitCode===1&&!/^(error|fatal):/m.test(stderr);return isPlainNo?void 0:(await this.text(args,options)).replace(/\n$/,"")}async start(args,{
input,timeoutMs=gitTimeoutMs()}){const call={args,cwd:this.directory,env:this.env,timeoutMs};const result=await this.runner({...call,input:input===void 0?void 0:
Buffer.from(input)}).catch(error=>{const message=`git could not be started: ${code(messageOf(error))}.`;throw new Failure("git-failed",message,"Install git 2.30\
 or later and put it on PATH.")});if(result!=="timeout")return result;throw new Failure("git-failed",`${commandName(args)} gave no answer within ${Math.ceil(timeoutMs/
1e3)} s.`,"Check that git works here. For a very large repository, set `STATEFRESH_GIT_TIMEOUT` to more seconds.")}};function gitFailure(args,stderr){return new Failure(
"git-failed",`${commandName(args)} failed: ${code(stderr.trim().replace(/\s*\n\s*/g,"; ")||"no message")}.`,"Run `git fsck` to see whether the repository is dam\
aged, and repair or clone it again.")}function nulSeparated(output){return output.split("\0").slice(0,-1)}function literal(path2){return`:(literal)${path2}`}function commandName(args){
return code(`git ${args.find(arg=>/^[a-z][a-z-]*$/.test(arg))??""}`)}function gitTimeoutMs(){const seconds=Number(process.env.STATEFRESH_GIT_TIMEOUT);return(seconds>
0?Math.min(seconds,86400):DEFAULT_TIMEOUT_SECONDS)*1e3}function gitEnvironment(){const inherited=Object.entries(process.env).filter(entry2=>entry2[1]!==void 0&&
!OVERRIDING_VARIABLE.test(entry2[0]));return{...Object.fromEntries(inherited),LC_ALL:"C",GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0",GIT_FLUSH:"0"}}var EVERY_COMMIT={firstParent:false,scope:[]};var COMMIT_LINE=/^([0-9a-f]{40,64}) (\d{4,}-\S+) (\d{4,}-\S+) ?([0-9a-f ]*)$/;async function listCommits(git,selection){
const args=["rev-list","--encoding=UTF-8","--format=%H %aI %cI %P",...selection];return parseCommits(await git.text(args))}function parseCommits(output){const lines=output.
split("\n").filter(line=>line!==""&&!line.startsWith("commit "));return lines.map(line=>{const[,id,authoredAt="",committedAt="",parents=""]=COMMIT_LINE.exec(line)??
[];if(!id||Number.isNaN(Date.parse(authoredAt)+Date.parse(committedAt))){throw gitFailure(["rev-list"],`unreadable commit: ${line}`)}return{id,authoredAt,committedAt,
parents:parents.split(" ").filter(Boolean)}})}function commitsTouching(git,query){const options=[...firstParentOption(query),...query.most?[`--max-count=${query.
most}`]:[]];return listCommits(git,[...options,...query.revisions,"--",literal(query.path)])}async function countCommits(git,after,tip,counting){const args=["re\
v-list","--count",...firstParentOption(counting),`${after}..${tip}`,"--",...counting.scope];const output=(await git.text(args)).trim();if(!/^\d+$/.test(output))
throw gitFailure(args,`unreadable count: ${output}`);return Number(output)}function firstParentOption({firstParent}){return firstParent?["--first-parent"]:[]}async function sinceAll(git,commits,tip){
const[only,...others]=new Set(commits);const oldest=only===void 0||others.length===0?only:await git.lookUp(["merge-base","--octopus",only,...others.slice(0,500)]);
return oldest===void 0||others.length>500?[tip]:[tip,"--not",`${oldest}^@`]}async function parentsIn(git,revisions){const lines=(await git.text(["rev-list","--p\
arents",...revisions,"--"])).split("\n").filter(Boolean);return new Map(lines.map(line=>line.split(" ")).map(([id="",...parents])=>[id,parents]))}var import_node_fs=require("node:fs");var import_node_path=require("node:path");function batched(answerAll){let waiting;let running=Promise.resolve();function nextBatch(){const requests=[];const answers=running.then(async()=>{await new Promise(
resolve3=>setImmediate(resolve3));waiting=void 0;return answerAll(requests)});running=answers.catch(()=>void 0);return{requests,answers}}return async request=>{
const{requests,answers}=waiting??=nextBatch();const position=requests.push(request)-1;return(await answers)[position]}}init_failure();init_words();var import_node_buffer=require("node:buffer");var stringFromCharCode=String.fromCharCode;var INDEX_BY_POINTER=new Map([[0,"\u20AC"],[1,"\x81"],[2,"\u201A"],[3,"\u0192"],[4,"\u201E"],[5,"\u2026"],[6,"\u2020"],[7,"\u2021"],[8,"\u02C6"],[9,"\u2030"],[10,
"\u0160"],[11,"\u2039"],[12,"\u0152"],[13,"\x8D"],[14,"\u017D"],[15,"\x8F"],[16,"\x90"],[17,"\u2018"],[18,"\u2019"],[19,"\u201C"],[20,"\u201D"],[21,"\u2022"],[22,
"\u2013"],[23,"\u2014"],[24,"\u02DC"],[25,"\u2122"],[26,"\u0161"],[27,"\u203A"],[28,"\u0153"],[29,"\x9D"],[30,"\u017E"],[31,"\u0178"],[32,"\xA0"],[33,"\xA1"],[34,
"\xA2"],[35,"\xA3"],[36,"\xA4"],[37,"\xA5"],[38,"\xA6"],[39,"\xA7"],[40,"\xA8"],[41,"\xA9"],[42,"\xAA"],[43,"\xAB"],[44,"\xAC"],[45,"\xAD"],[46,"\xAE"],[47,"\xAF"],
[48,"\xB0"],[49,"\xB1"],[50,"\xB2"],[51,"\xB3"],[52,"\xB4"],[53,"\xB5"],[54,"\xB6"],[55,"\xB7"],[56,"\xB8"],[57,"\xB9"],[58,"\xBA"],[59,"\xBB"],[60,"\xBC"],[61,
"\xBD"],[62,"\xBE"],[63,"\xBF"],[64,"\xC0"],[65,"\xC1"],[66,"\xC2"],[67,"\xC3"],[68,"\xC4"],[69,"\xC5"],[70,"\xC6"],[71,"\xC7"],[72,"\xC8"],[73,"\xC9"],[74,"\xCA"],
[75,"\xCB"],[76,"\xCC"],[77,"\xCD"],[78,"\xCE"],[79,"\xCF"],[80,"\xD0"],[81,"\xD1"],[82,"\xD2"],[83,"\xD3"],[84,"\xD4"],[85,"\xD5"],[86,"\xD6"],[87,"\xD7"],[88,
"\xD8"],[89,"\xD9"],[90,"\xDA"],[91,"\xDB"],[92,"\xDC"],[93,"\xDD"],[94,"\xDE"],[95,"\xDF"],[96,"\xE0"],[97,"\xE1"],[98,"\xE2"],[99,"\xE3"],[100,"\xE4"],[101,"\xE5"],
[102,"\xE6"],[103,"\xE7"],[104,"\xE8"],[105,"\xE9"],[106,"\xEA"],[107,"\xEB"],[108,"\xEC"],[109,"\xED"],[110,"\xEE"],[111,"\xEF"],[112,"\xF0"],[113,"\xF1"],[114,
"\xF2"],[115,"\xF3"],[116,"\xF4"],[117,"\xF5"],[118,"\xF6"],[119,"\xF7"],[120,"\xF8"],[121,"\xF9"],[122,"\xFA"],[123,"\xFB"],[124,"\xFC"],[125,"\xFD"],[126,"\xFE"],
[127,"\xFF"]]);var decodingError=mode=>{if(mode==="replacement"){return"\uFFFD"}throw new Error};var decode=(input,options)=>{let mode;if(options&&options.mode){mode=options.mode.toLowerCase()}if(mode!=="replacement"&&mode!=="fatal"){mode="replacement"}const length=input.
length;if(typeof input==="string"){const bytes=new Uint16Array(length);for(let index=0;index<length;index++){bytes[index]=input.charCodeAt(index)}input=bytes}const buffer=[];
for(let index=0;index<length;index++){const byteValue=input[index];if(0<=byteValue&&byteValue<=127){buffer.push(stringFromCharCode(byteValue));continue}const pointer=byteValue-
128;if(INDEX_BY_POINTER.has(pointer)){buffer.push(INDEX_BY_POINTER.get(pointer))}else{buffer.push(decodingError(mode))}}const result=buffer.join("");return result};var BINARY_CONTROLS=/[\u0001-\u0008\u000e-\u0019]/;function decodeText(bytes){const decoded=decodeByMark(bytes)??decodeUnmarked(bytes);if(decoded.text.includes(
"\0"))return void 0;return decoded.encoding==="windows-1252"&&BINARY_CONTROLS.test(decoded.text)?void 0:decoded}function decodeByMark(bytes){const mark=bytes.toString("hex",0,3);if(mark==="efbbbf")return{text:bytes.toString("utf8",3),encoding:"utf-8-bom"};if(mark.startsWith(
"fffe"))return{text:bytes.toString("utf16le",2),encoding:"utf-16le"};if(!mark.startsWith("feff"))return void 0;const wholeUnits=Buffer.from(bytes.subarray(2,bytes.
length-bytes.length%2));return{text:wholeUnits.swap16().toString("utf16le"),encoding:"utf-16be"}}function decodeUnmarked(bytes){const text=bytes.toString("utf8");
if((0,import_node_buffer.isUtf8)(bytes)||/[^\0-\x7f\ufffd]/.test(text))return{text,encoding:"utf-8"};return{text:decode(bytes.toString("latin1")),encoding:"wind\
ows-1252"}}init_failure();var ContentUnavailable=class extends Failure{constructor(){super("git-failed","This partial clone lacks content that statefresh needs, and git could not fetch i\
t.","Make the remote reachable, or clone without `filter`.")}};var INDEX=":0";var BATCH=["cat-file","--batch"];var BlobReader=class{constructor(git){this.git=git}git;blobs=new Map;readOne=batched(
names=>this.read(names));async at(revision,path2){const name=`${revision}:${path2}`;const id=/[\r\n]/.test(path2)?await this.git.lookUp(["rev-parse","--verify",
"-q",name]):name;return id===void 0?void 0:this.byName(id)}async textAt(revision,path2){const blob=await this.at(revision,path2);return blob&&blobText(blob)}byName(name){
return remember(this.blobs,name,async()=>{try{return await this.readOne(name)}catch(error){if(!(error instanceof ContentUnavailable))throw error;return(await this.
read([name]))[0]}})}async read(names){const{exitCode,stdout,stderr}=await this.git.attempt(BATCH,{input:`${names.join("\n")}
`});if(exitCode!==0&&/promisor|lazy fetch/.test(stderr))throw new ContentUnavailable;const blobs=parseBatch(stdout);const damaged=/^error:/m.test(stderr)&&blobs.
includes(void 0);if(exitCode!==0||damaged||blobs.length!==names.length)throw gitFailure(BATCH,stderr);return blobs}};function blobText(blob){return decodeText(blob.
bytes)?.text??blob.id}function parseBatch(output){const blobs=[];let offset=0;for(let end=output.indexOf("\n");end!==-1;end=output.indexOf("\n",offset)){const[,
id,type,size]=/^([0-9a-f]{40,64}) (\w+) (\d+)$/.exec(output.toString("utf8",offset,end))??[];offset=end+1+(id?Number(size)+1:0);if(offset>output.length)break;blobs.
push(id&&type==="blob"?{id,bytes:output.subarray(end+1,offset-1)}:void 0)}return blobs}var RAW=["-z","--raw","--no-abbrev","--no-renames"];async function changesBetweenEach(git,pairs,scope=[]){const input=pairs.map(({from,to})=>`${to} ${from}
`).join("");const output=await git.text(["diff-tree","--stdin","--always","-r",...RAW,"--",...scope],{input});const sections=[];for(const[entry2]of output.matchAll(
/:[^\0]*\0[^\0]*\0|[0-9a-f]+\0/g)){if(entry2.startsWith(":"))sections.at(-1)?.push(...parseChanges(entry2));else sections.push([])}if(sections.length!==pairs.length)
throw gitFailure(["diff-tree"],"its answer is incomplete");return sections}function parseChanges(output){return[...output.matchAll(/:\d+ \d+ (\w+) (\w+) (\w+)\0([^\0]*)\0/g)].
map(([,oldId="",newId="",status="",path2=""])=>({path:path2,status,oldId,newId}))}function reachable(edges,starts){const seen=new Set(starts);for(const node of seen)for(const next of edges.get(node)??[])seen.add(next);return seen}var FEWEST_FOR_A_GRAPH=5;var Distances=class{constructor(git){this.git=git}git;byTip=new Map;count(floor,tip,counting){if(floor===tip)return Promise.resolve(0);
if(counting.firstParent||counting.scope.length>0)return countCommits(this.git,floor,tip,counting);return remember(this.byTip,tip,()=>batched(floors=>this.countAll(
floors,tip)))(floor)}async countAll(floors,tip){if(new Set(floors).size<FEWEST_FOR_A_GRAPH){return Promise.all(floors.map(floor=>countCommits(this.git,floor,tip,
EVERY_COMMIT)))}const parents=await parentsIn(this.git,await sinceAll(this.git,floors,tip));const counts=new Map;const countFrom=floor=>parents.size-[...reachable(
parents,[floor])].filter(id=>parents.has(id)).length;return floors.map(floor=>remember(counts,floor,()=>countFrom(floor)))}};var FEWEST_FOR_ONE_PASS=10;var COMMITS_IN_ONE_PASS=2e3;var LONGEST_PATH_LIST=3e4;var Touches=class{constructor(git){this.git=git}git;newest=new Map;async find({
tip,path:path2,firstParent},most){const known=most===1?this.newest.get(`${tip}:${path2}`):void 0;if(known)return[known];const found=await commitsTouching(this.git,
{revisions:[tip],path:path2,firstParent,most});for(const commit of found)if(commit.parents.length<2)this.newest.set(`${commit.id}:${path2}`,commit);return found}async findAhead(tip,paths){
const pathspecs=paths.map(literal);if(paths.length<FEWEST_FOR_ONE_PASS||pathspecs.join('" "').length>LONGEST_PATH_LIST)return;const mainLine=await listCommits(this.
git,["--first-parent",`--max-count=${COMMITS_IN_ONE_PASS}`,tip,"--"]);const steps=mainLine.flatMap(({id:to,parents:[from]})=>from===void 0?[]:[{from,to}]);const changes=steps.
length>0?await changesBetweenEach(this.git,steps,pathspecs):[];const unseen=new Set(paths);for(const[position,commit]of mainLine.entries()){for(const{path:path2}of changes[position]??
[]){if(unseen.delete(path2)&&commit.parents.length===1)this.newest.set(`${tip}:${path2}`,commit)}}}};async function openRepository(runner,directory){if(!isDirectory(directory)){throw new Failure("no-repository",`${code(directory)} is not a folder.`,"Name a fold\
er inside a git checkout.")}const args=["rev-parse","--show-toplevel","--show-prefix","--git-common-dir","--verify","-q","HEAD"];const{exitCode,stdout,stderr}=await new Git(
runner,directory).attempt(args);const[root,prefix,commonDir,head]=stdout.toString().split("\n");if(exitCode>1||!root||prefix===void 0||!commonDir)throw whyNotOpened(
directory,args,stderr);const git=new Git(runner,(0,import_node_path.resolve)(root));if(!head)await git.text(["symbolic-ref","HEAD"]);const gitFolder=(0,import_node_path.resolve)(
import_node_fs.realpathSync.native(directory),commonDir);const packs=(0,import_node_path.join)(gitFolder,"objects/pack");const changesOf=batched(pairs=>changesBetweenEach(
git,pairs));const changes=new Map;return{root:(0,import_node_path.resolve)(root),prefix,head:head===""?void 0:head,shallowCommits:readShallowCommits((0,import_node_path.join)(
gitFolder,"shallow")),isPartial:isDirectory(packs)&&(0,import_node_fs.readdirSync)(packs).some(name=>name.endsWith(".promisor")),mayHaveOriginHead:["refs/remote\
s/origin/HEAD","reftable"].some(path2=>(0,import_node_fs.existsSync)((0,import_node_path.join)(gitFolder,path2))),git,blobs:new BlobReader(git),distances:new Distances(
git),touches:new Touches(git),changes:(from,to)=>remember(changes,`${from} ${to}`,()=>changesOf({from,to}))}}function isDirectory(path2){try{return(0,import_node_fs.statSync)(
path2).isDirectory()}catch{return false}}function readShallowCommits(file){if(!(0,import_node_fs.statSync)(file,{throwIfNoEntry:false}))return new Set;return new Set(
(0,import_node_fs.readFileSync)(file,"utf8").split("\n").filter(Boolean))}function whyNotOpened(directory,args,stderr){if(stderr.includes("dubious ownership")){
const checkout=/repository at '(.*)'/.exec(stderr)?.[1]??directory;return new Failure("git-failed",`git refuses to read ${code(checkout)}, because another user \
owns it.`,`If you trust it, run ${code(`git config --global --add safe.directory ${checkout}`)}.`)}if(!/not a git repository|must be run in a work tree/.test(stderr))
return gitFailure(args,stderr);return new Failure("no-repository",`${code(directory)} is not inside a git work tree, so there is no history to measure against.`,
"Run statefresh in a git checkout. In a workflow, run `actions/checkout` first; in a container job, install git before it.")}async function resolveCommit(git,ref2){if(ref2.startsWith("-"))return void 0;const{exitCode,stdout}=await git.attempt(["rev-parse","--verify","-q",`${ref2}^{com\
mit}`]);const id=stdout.toString().trim();return exitCode===0&&/^[0-9a-f]+$/.test(id)?id:void 0}async function isRangeProven({git,shallowCommits},floorName,tipName){if(shallowCommits.size===0)return true;const[floor,tip]=await Promise.all([resolveCommit(git,
floorName),resolveCommit(git,tipName)]);if(floor===void 0||tip===void 0)return false;const parents=await parentsIn(git,[floor,tip]);const ancestry=start=>reachable(
parents,[start]);const below=ancestry(floor);const range=new Set([...ancestry(tip)].filter(id=>!below.has(id)));if([floor,...range].some(id=>shallowCommits.has(
id)))return false;const cuts=[...below].filter(id=>shallowCommits.has(id));const lowest=[...range].filter(id=>!parents.get(id)?.some(parent=>parent===floor||range.
has(parent)));return lowest.map(ancestry).every(ancestors=>cuts.every(cut=>ancestors.has(cut)))}async function readStamp(git,stamp,tip){if(!/^[0-9a-f]{4,64}$/i.test(stamp))return{kind:"malformed"};const args=["rev-list","--left-right","--count",`${stamp}..\
.${tip}`,"--"];const{exitCode,stdout,stderr}=await git.attempt(args);if(exitCode!==0&&/bad revision|invalid symmetric difference|ambiguous|not a commit/i.test(stderr)){
return{kind:"unknown"}}const[,ahead,behind]=/^(\d+)\t(\d+)$/m.exec(stdout.toString())??[];if(exitCode!==0||behind===void 0)throw gitFailure(args,stderr);if(ahead===
"0")return{kind:"behind",commits:Number(behind)};return{kind:behind==="0"?"rewound":"diverged"}}var STAMP_THRESHOLD=20;function planningFolder(path2){return/^(?:.*\/)?\.planning(?=\/)/i.exec(path2)?.[0]}async function subRepositories(files,statePath){const folder=planningFolder(statePath);const configText=folder===void 0?void 0:await files.tryReadText(`${folder}\
/config.json`);try{const config=JSON.parse(configText??"{}");return[config.planning?.sub_repos,config.sub_repos].flat().filter(name=>typeof name==="string").filter(
Boolean)}catch{return[]}}init_failure();var import_node_path2=__toESM(require("node:path"),1);function toRepositoryPath(root,absolute,platform=import_node_path2.default){const relative=platform.relative(
root,absolute);return`${platform.isAbsolute(relative)?"../":""}${relative.split(platform.sep).join("/")}`}function isOutside(repositoryPath){return repositoryPath===
".."||repositoryPath.startsWith("../")}init_text();var import_node_path5=require("node:path");var import_node_path3=require("node:path");function isInDefaultPlace(path2){return/^(?:\.planning\/(?:workstreams\/[^/]+\/)?)?state\.md$/i.test(path2)}function isNamedState(path2){return/(?:^|\/)state\.md$/i.
test(path2)}function isTemplate(path2){return/(?:^|[/._-])(?:templates?|examples?|samples?|fixtures?|node_modules)[/._-]/i.test(path2)}function inDefaultPlaces(tree){
const childrenNamed=(folder,name)=>tree.entries(folder).filter(path2=>import_node_path3.posix.basename(path2).toLowerCase()===name);const planning=childrenNamed(
".",".planning");const workstreams=planning.flatMap(folder=>childrenNamed(folder,"workstreams")).flatMap(folder=>tree.entries(folder));const onDisk=[".",...planning,
...workstreams].flatMap(folder=>childrenNamed(folder,"state.md"));return[...new Set([...[...tree.tracked.keys()].filter(isInDefaultPlace),...onDisk])]}var import_node_fs2=require("node:fs");var import_node_path4=require("node:path");init_failure();init_words();var MOST_BYTES_READ=64*1024*1024;var WorkTree=class{constructor(root,tracked=new Map,repository){this.tracked=tracked;this.repository=repository;this.
root=import_node_fs2.realpathSync.native(root)}tracked;repository;root;has(path2){return this.tracked.has(path2)||this.isOnDisk(path2)}hasContent(path2){return this.
isOnDisk(path2)||this.tracked.get(path2)?.sparse===true}isOnDisk(path2){return unlessItFails(()=>(0,import_node_fs2.lstatSync)((0,import_node_path4.join)(this.root,
path2),{throwIfNoEntry:false}))!==void 0}isFolder(path2){return unlessItFails(()=>(0,import_node_fs2.statSync)((0,import_node_path4.join)(this.root,path2),{throwIfNoEntry:false}))?.
isDirectory()??false}hasFolder(path2){return this.isFolder(path2)||[...this.tracked].some(([file,{sparse}])=>sparse&&file.startsWith(`${path2}/`))}realPathOf(path2){
return unlessItFails(()=>toRepositoryPath(this.root,import_node_fs2.realpathSync.native((0,import_node_path4.join)(this.root,path2)))||".")??path2}entries(folder){
const names=unlessItFails(()=>(0,import_node_fs2.readdirSync)((0,import_node_path4.join)(this.root,folder)))??[];return names.map(name=>import_node_path4.posix.
join(folder,name)).sort()}async read(path2){if(isOutside(path2))throw unreadable(path2,"is outside the repository","Name a file inside the repository.");if(!this.
has(path2))return void 0;const{bytes,realPath}=this.isOnDisk(path2)?this.readFromDisk(path2):await this.readFromIndex(path2);const decoded=decodeText(bytes);if(!decoded)
throw unreadable(path2,"is not text","Save it as UTF-8, or as UTF-16 with a byte order mark.");return{...decoded,realPath}}async tryReadText(path2){return(await this.
read(path2).catch(()=>void 0))?.text}readFromDisk(path2){try{const absolute=import_node_fs2.realpathSync.native((0,import_node_path4.join)(this.root,path2));const realPath=toRepositoryPath(
this.root,absolute);if(realPath.split("/").includes(".git")){throw unreadable(path2,"is in git's own folder","Name a file of the work tree.")}if(isOutside(realPath)){
throw unreadable(path2,"is reached through a symlink that leaves the repository","Commit the file itself instead of the link.")}const stats=(0,import_node_fs2.statSync)(
absolute);if(!stats.isFile())throw unreadable(path2,"is not a regular file","Name a text file.");if(stats.size>MOST_BYTES_READ)throw unreadable(path2,"is over 6\
4 MiB","Shorten it to under 2 MiB.");return{bytes:(0,import_node_fs2.readFileSync)(absolute),realPath}}catch(error){const cause=systemCodeOf(error);if(error instanceof
Failure||cause===void 0)throw error;if(cause==="ENOENT"||cause==="ELOOP"){throw unreadable(path2,"is a broken symlink","Point it at a file in the repository.")}
throw unreadable(path2,`cannot be read (${cause})`,"Check its permissions.")}}async readFromIndex(path2){const entry2=this.tracked.get(path2);const blob=entry2?.
sparse&&entry2.kind==="file"?await this.repository?.blobs.at(INDEX,path2):void 0;if(blob)return{bytes:blob.bytes,realPath:path2};throw unreadable(path2,"is trac\
ked, but is not on disk","Bring it back with `git restore`, or remove it for good with `git rm`.")}};function unreadable(path2,cause,help){return new Failure("u\
nreadable-file",`${code(path2)} ${cause}.`,help,{path:path2})}function unlessItFails(look){try{return look()}catch{return void 0}}var KIND_BY_MODE={"120000":"symlink","160000":"submodule"};async function trackedFiles(git){const entries=nulSeparated(await git.text(["ls-files","-z","-t","--s\
tage"]));return new Map(entries.map(entry2=>[entry2.slice(entry2.indexOf("	")+1),{kind:KIND_BY_MODE[entry2.slice(2,8)]??"file",sparse:entry2.startsWith("S")}]))}init_config();function projectRoot(directory){for(let folder=directory;;folder=(0,import_node_path5.dirname)(folder)){const tree=new WorkTree(folder);if(tree.isOnDisk(".git")||
tree.isFolder(".planning")&&inDefaultPlaces(tree).some(planningFolder))return tree;if(folder===(0,import_node_path5.dirname)(folder))return new WorkTree(directory)}}
async function locateStateFile(tree,git,standingIn){const{path:patterns=[],"pointer-files":pointerFiles=DEFAULT_POINTER_FILES}=await configuredPlaces(tree);const inPlace=patterns.
length>0?await namedBy(tree,git,patterns):inDefaultPlaces(tree);const files=patterns.length+inPlace.length===0?await pointedAt(tree,git,pointerFiles):inPlace;const active=files.
length>1?(await tree.tryReadText(".planning/active-workstream"))?.trim():void 0;const score=path2=>{const folder=import_node_path5.posix.dirname(path2);if(folder!==
"."&&`${standingIn}/`.startsWith(`${folder}/`))return 4+folder.length;return folder===`.planning/workstreams/${active??""}`?3:folder===".planning"?2:Number(folder===
".")};return files.toSorted((left,right)=>score(right)-score(left))[0]}async function configuredPlaces(tree){const text=await tree.tryReadText(CONFIG_PATH);if(text===
void 0||!/\b(?:path|pointer-files)["']?\s*:/.test(text))return{};return(await Promise.resolve().then(()=>(init_config_file(),config_file_exports))).parseConfig(
text).options}async function namedBy(tree,git,patterns){const named=patterns.flatMap(pattern=>tree.isFolder(pattern)?tree.entries(pattern).filter(isNamedState):
[pattern]);if(named.every(path2=>tree.isOnDisk(path2)))return named;const matchers=named.map((await Promise.resolve().then(()=>(init_glob(),glob_exports))).globMatcher);
return[...(await trackedFiles(git)).keys()].filter(path2=>matchers.some(matches=>matches(path2)))}async function pointedAt(tree,git,pointerFiles){const mentions=[];
const isDefault=pointerFiles===DEFAULT_POINTER_FILES;for(const file of isDefault?pointerFiles:await namedBy(tree,git,pointerFiles)){const prose=(await tree.tryReadText(
file))?.replace(/^```[^]*?^```|<!--[^]*?-->|\w+:\/\/\S+/gm,"")??"";for(const[written]of prose.matchAll(/(?<![\w./-])(?:[\w./-]{1,200}\/)?state\.md(?!\w)/gi)){mentions.
push({file,written})}}const paths=mentions.flatMap(({file,written})=>[import_node_path5.posix.join(import_node_path5.posix.dirname(file),written),import_node_path5.posix.
join(".",written)]);const found=paths.filter(path2=>!isOutside(path2)&&tree.isOnDisk(path2));if(found.length>0||mentions.every(({written})=>written.includes("/"))||
!tree.isOnDisk(".git"))return found;const tracked=[...(await trackedFiles(git)).keys()].filter(path2=>isNamedState(path2)&&!isTemplate(path2));return tracked.length===
1?tracked:[]}var TIME_LIMIT_MS=1500;var GAPS={malformed:"malformed-stamp",unknown:"unknown-stamp",diverged:"diverged-stamp"};async function glance(runner,directory,stampOnly){
const deadline=Date.now()+TIME_LIMIT_MS;const hurried=async call=>{const result=await runner({...call,timeoutMs:Math.max(1,deadline-Date.now())});return result===
"timeout"?{exitCode:128,stdout:Buffer.alloc(0),stderr:`no answer within ${TIME_LIMIT_MS/1e3} s`}:result};let known={};try{const standingIn=import_node_fs3.realpathSync.
native(directory);const tree=projectRoot(standingIn);const git=new Git(hurried,tree.root);const path2=await locateStateFile(tree,git,toRepositoryPath(tree.root,
standingIn));const file=path2===void 0?void 0:await tree.read(path2);if(!file)return{distance:{silent:"no-file"}};const frontMatter=readFrontMatter(file.text);const value=key=>nonEmpty(
frontMatterValue(frontMatter,key)?.replace(/^(?:null|~)$/,""));known={path:path2,milestone:value("milestone"),milestoneName:value("milestone_name"),status:value(
"status")};const unfit=await whyHistoryIsUnfit(tree,file.realPath);return{...known,distance:unfit??await distanceOf({tree,git,runner:hurried},file.realPath,value(
STAMP_KEY),stampOnly)}}catch(error){const isGit=error instanceof Failure&&(error.code==="git-failed"||error.code==="no-repository");return{...known,distance:{silent:isGit?
"git-failed":"unreadable-file",detail:messageOf(error)}}}}async function whyHistoryIsUnfit(tree,path2){if(!tree.isOnDisk(".git"))return{silent:"not-own-git"};return(await subRepositories(
tree,path2)).length>0?{silent:"sub-repos"}:void 0}async function distanceOf(checkout,path2,stamp,stampOnly){const{git}=checkout;let fallback="no-stamp";if(stamp!==
void 0){const reading=await readStamp(git,stamp,"HEAD");if(reading.kind==="rewound")return{silent:"rewound"};if(reading.kind==="behind"){return await isProven(checkout,
stamp)?{commits:reading.commits}:{silent:"shallow"}}fallback=GAPS[reading.kind]}if(stampOnly)return{silent:fallback};const[last]=await commitsTouching(git,{revisions:[
"HEAD"],path:path2,firstParent:false,most:1});if(!last)return{silent:"uncommitted"};return await isProven(checkout,last.id)?{commits:await countCommits(git,last.
id,"HEAD",EVERY_COMMIT),fallback}:{silent:"shallow"}}async function isProven({tree,runner},floor){if(tree.isFolder(".git")&&!tree.isOnDisk(".git/shallow"))return true;
return isRangeProven(await openRepository(runner,tree.root),floor,"HEAD")}init_words();var WORD_JOINER="\u2060";function logSafe(text){return text.replace(/##\[/g,`##${WORD_JOINER}[`).replace(/^([^\S\n]*):(?=:)/gm,`$1:${WORD_JOINER}`)}init_words();var REASONS={"no-file":"there is no state file","unreadable-file":"the state file or the config cannot be read","not-own-git":"the project root doe\
s not own its .git, so any history around it is about something else","sub-repos":"sub_repos is set, so this history is not the code's",rewound:"history was rew\
ound to before the stamp",shallow:"the clone is shallow, and its boundary affects the count",uncommitted:"the file was never committed","git-failed":"git is mis\
sing, failed or took too long","no-stamp":"there is no state_head stamp","malformed-stamp":"the stamp is not hexadecimal","unknown-stamp":"the stamp is not a co\
mmit in this repository","diverged-stamp":"the stamp is on another line of history, as after a squash merge"};function markerOf({distance:distance2},threshold){
return"commits"in distance2&&distance2.commits>=threshold?`state ~${distance2.commits} commits back`:""}function renderStatusline({milestone,milestoneName,status},{
model="Claude",folder,marker,compact}){const joined=(separator,parts)=>parts.filter(Boolean).join(separator);const name=compact||milestoneName==="milestone"?void 0:
milestoneName;const labels=[joined(" ",[milestone,name]),compact?status?.split(/\s/,1)[0]:status].map(label=>label&&truncate(label,compact?16:48));return printable(
joined(" \u2502 ",[model,joined(" \xB7 ",[...labels,marker]),folder]))}function explainGlance({path:path2="",distance:distance2},threshold){if("silent"in distance2){
return printable(`Could not look (${distance2.silent}): ${REASONS[distance2.silent]}. ${distance2.detail??""}`.trim())}const{commits,fallback}=distance2;const origin=fallback?
`its last commit, because ${REASONS[fallback]}`:"its stamp";return printable(`${commits<threshold?"Fine":"Behind"}: ${path2} is ${plural(commits,"commit")} back\
, counted from ${origin}. The threshold is ${threshold}; only \`check\` and \`brief\` also judge its age.`)}init_failure();init_words();var import_node_fs4=require("node:fs");var STANDARD_OUTPUT=1;function printAtOnce(text){try{(0,import_node_fs4.writeSync)(STANDARD_OUTPUT,text)}catch{}}var import_node_fs5=require("node:fs");var WAIT_MS=500;async function readHookInput(){const input=process.stdin.isTTY?void 0:await readJsonFrom(process.stdin);const at=(...keys)=>keys.
reduce((value,key)=>value?.[key],input);const text=(...keys)=>[at(...keys)].find(value=>typeof value==="string"&&value!=="");return{directory:text("workspace","\
current_dir")??text("cwd")??text("workspace","project_dir"),model:text("model","display_name"),sessionId:text("session_id"),isStopHookActive:at("stop_hook_activ\
e")===true}}function readJsonFrom(stream){const waiting=readWaiting();const value=parsed(waiting);return value!==void 0||waiting?.length===0?Promise.resolve(value):
readRest(stream,waiting?[waiting]:[])}function readWaiting(){if(process.platform==="win32")return void 0;try{const buffer=Buffer.allocUnsafe(65536);return buffer.
subarray(0,(0,import_node_fs5.readSync)(0,buffer))}catch{return void 0}}function readRest(stream,chunks){return new Promise(resolve3=>{const finish=value=>{clearTimeout(
timer);stream.destroy();resolve3(value)};const timer=setTimeout(finish,WAIT_MS);stream.on("end",finish).on("error",()=>finish());stream.on("data",chunk=>{chunks.
push(chunk);const value=parsed(Buffer.concat(chunks));if(value!==void 0)finish(value)})})}function parsed(bytes){try{return JSON.parse(String(bytes))}catch{return void 0}}var STATUSLINE_FLAGS={compact:{type:"boolean",description:"The short form."},marker:{type:"boolean",description:"Print only the marker, for a status line of you\
r own."},threshold:{type:"string",description:`Show the marker from this many commits. Default: ${STAMP_THRESHOLD}.`},"stamp-only":{type:"boolean",description:"\
Never count from the file's last commit."},explain:{type:"boolean",description:"Also say why the marker is shown or not."}};async function runStatusline(args){const text=await statusline(args).catch(error=>`statefresh statusline: ${printable(messageOf(error))}`);if(text!=="")printAtOnce(
`${logSafe(text)}
`)}async function statusline(args){const options={...STATUSLINE_FLAGS,directory:{type:"string",short:"C"},now:{type:"string"}};const flags=args.length>0?(await Promise.resolve().then(()=>__toESM(require("node:util"),1))).
parseArgs({args,options}).values:{};if(!/^\d+$/.test(flags.threshold??"0"))return"statefresh statusline: --threshold must be a whole number.";const threshold=Number(
flags.threshold??STAMP_THRESHOLD);const input=await readHookInput();const directory=(0,import_node_path6.resolve)(flags.directory??".",input.directory??".");const seen=await glance(
blockingRunner,directory,flags["stamp-only"]??false);const marker=markerOf(seen,threshold);const line=flags.marker?marker:renderStatusline(seen,{model:input.model,
folder:(0,import_node_path6.basename)(directory),marker,compact:flags.compact});return[line,flags.explain?explainGlance(seen,threshold):""].filter(Boolean).join(
"\n")}0&&(module.exports={runStatusline});
// 9e8656e4b0823dbd
