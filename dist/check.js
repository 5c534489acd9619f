"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __esm=(fn,res,err)=>function __init(){if(err)throw err[0];try{return fn&&(res=(0,fn[__getOwnPropNames(fn)[0]])(fn=0)),res}catch(e){throw err=[e],e}};var __commonJS=(cb,mod)=>function __require(){try{return mod||(0,cb[__getOwnPropNames(cb)[0]])((mod={exports:{}}).exports,mod),mod.exports}catch(e){throw mod=0,
e}};var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from===
"object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=
__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{
value:mod,enumerable:true}):target,mod));var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);function batched(answerAll){let waiting;let running=Promise.resolve();function nextBatch(){const requests=[];const answers=running.then(async()=>{await new Promise(
resolve5=>setImmediate(resolve5));waiting=void 0;return answerAll(requests)});running=answers.catch(()=>void 0);return{requests,answers}}return async request=>{
const{requests,answers}=waiting??=nextBatch();const position=requests.push(request)-1;return(await answers)[position]}}var init_batch=__esm({"src/support/batch.\
ts"(){"use strict"}});function messageOf(error){return error instanceof Error?error.message:String(error)}function systemCodeOf(error){return typeof error==="object"&&error!==null&&"\
code"in error?String(error.code):void 0}function toFailure(error){if(error instanceof Failure)return error;return new Failure("internal-error",`statefresh faile\
d unexpectedly: ${messageOf(error)}`,"This is a bug in statefresh. Please report it, with the command that you ran.")}async function recording(failures,work){try{
return await work}catch(error){if(!(error instanceof Failure))throw error;failures.push(error);return void 0}}function ifPossible(work){return recording([],work)}
var Failure,Refusal;var init_failure=__esm({"src/support/failure.ts"(){"use strict";Failure=class extends Error{constructor(code2,message,help,place={}){super(message);
this.code=code2;this.help=help;this.place=place}code;help;place};Refusal=class extends Failure{}}});function remember(store,key,make){if(!store.has(key))store.set(key,make());return store.get(key)}var init_memoize=__esm({"src/support/memoize.ts"(){"use strict"}});function unicodeEscape(character){return`\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`}function printable(text){return text.replace(INVISIBLE,character=>character===
"	"?" ":unicodeEscape(character))}function truncate(text,length){return text.length<=length?text:`${text.slice(0,length-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}
function longestBacktickRun(text){return(text.match(/`+/g)??[]).reduce((longest,run)=>Math.max(longest,run.length),0)}function code(text){const shown=printable(
truncate(text,300))||" ";const fence="`".repeat(longestBacktickRun(shown)+1);return fence.length>1?`${fence} ${shown} ${fence}`:`${fence}${shown}${fence}`}function shellWord(text){
return/^[\w./-]+$/.test(text)?text:`'${printable(text).replaceAll("'","'\\''")}'`}function plural(count,noun,nouns=`${noun}s`){return`${count} ${count===1?noun:
nouns}`}function listOf(items,conjunction="and"){return items.length<2?items.join(""):`${items.slice(0,-1).join(", ")} ${conjunction} ${items.at(-1)??""}`}function shortHash(commit){
return commit.slice(0,7)}var INVISIBLE;var init_words=__esm({"src/support/words.ts"(){"use strict";INVISIBLE=/[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g}});var stringFromCharCode,INDEX_BY_POINTER,decodingError,decode;var init_windows_1252=__esm({"node_modules/windows-1252/windows-1252.mjs"(){stringFromCharCode=String.
fromCharCode;INDEX_BY_POINTER=new Map([[0,"\u20AC"],[1,"\x81"],[2,"\u201A"],[3,"\u0192"],[4,"\u201E"],[5,"\u2026"],[6,"\u2020"],[7,"\u2021"],[8,"\u02C6"],[9,"\u2030"],
[10,"\u0160"],[11,"\u2039"],[12,"\u0152"],[13,"\x8D"],[14,"\u017D"],[15,"\x8F"],[16,"\x90"],[17,"\u2018"],[18,"\u2019"],[19,"\u201C"],[20,"\u201D"],[21,"\u2022"],
[22,"\u2013"],[23,"\u2014"],[24,"\u02DC"],[25,"\u2122"],[26,"\u0161"],[27,"\u203A"],[28,"\u0153"],[29,"\x9D"],[30,"\u017E"],[31,"\u0178"],[32,"\xA0"],[33,"\xA1"],
[34,"\xA2"],[35,"\xA3"],[36,"\xA4"],[37,"\xA5"],[38,"\xA6"],[39,"\xA7"],[40,"\xA8"],[41,"\xA9"],[42,"\xAA"],[43,"\xAB"],[44,"\xAC"],[45,"\xAD"],[46,"\xAE"],[47,
"\xAF"],[48,"\xB0"],[49,"\xB1"],[50,"\xB2"],[51,"\xB3"],[52,"\xB4"],[53,"\xB5"],[54,"\xB6"],[55,"\xB7"],[56,"\xB8"],[57,"\xB9"],[58,"\xBA"],[59,"\xBB"],[60,"\xBC"],
[61,"\xBD"],[62,"\xBE"],[63,"\xBF"],[64,"\xC0"],[65,"\xC1"],[66,"\xC2"],[67,"\xC3"],[68,"\xC4"],[69,"\xC5"],[70,"\xC6"],[71,"\xC7"],[72,"\xC8"],[73,"\xC9"],[74,
"\xCA"],[75,"\xCB"],[76,"\xCC"],[77,"\xCD"],[78,"\xCE"],[79,"\xCF"],[80,"\xD0"],[81,"\xD1"],[82,"\xD2"],[83,"\xD3"],[84,"\xD4"],[85,"\xD5"],[86,"\xD6"],[87,"\xD7"],
[88,"\xD8"],[89,"\xD9"],[90,"\xDA"],[91,"\xDB"],[92,"\xDC"],[93,"\xDD"],[94,"\xDE"],[95,"\xDF"],[96,"\xE0"],[97,"\xE1"],[98,"\xE2"],[99,"\xE3"],[100,"\xE4"],[101,
"\xE5"],[102,"\xE6"],[103,"\xE7"],[104,"\xE8"],[105,"\xE9"],[106,"\xEA"],[107,"\xEB"],[108,"\xEC"],[109,"\xED"],[110,"\xEE"],[111,"\xEF"],[112,"\xF0"],[113,"\xF1"],
[114,"\xF2"],[115,"\xF3"],[116,"\xF4"],[117,"\xF5"],[118,"\xF6"],[119,"\xF7"],[120,"\xF8"],[121,"\xF9"],[122,"\xFA"],[123,"\xFB"],[124,"\xFC"],[125,"\xFD"],[126,
"\xFE"],[127,"\xFF"]]);decodingError=mode=>{if(mode==="replacement"){return"\uFFFD"}throw new Error};decode=(input,options)=>{let mode;if(options&&options.mode){
mode=options.mode.toLowerCase()}if(mode!=="replacement"&&mode!=="fatal"){mode="replacement"}const length=input.length;if(typeof input==="string"){const bytes=new Uint16Array(
length);for(let index=0;index<length;index++){bytes[index]=input.charCodeAt(index)}input=bytes}const buffer=[];for(let index=0;index<length;index++){const byteValue=input[index];
if(0<=byteValue&&byteValue<=127){buffer.push(stringFromCharCode(byteValue));continue}const pointer=byteValue-128;if(INDEX_BY_POINTER.has(pointer)){buffer.push(INDEX_BY_POINTER.
get(pointer))}else{buffer.push(decodingError(mode))}}const result=buffer.join("");return result}}});function decodeText(bytes){const decoded=decodeByMark(bytes)??decodeUnmarked(bytes);if(decoded.text.includes("\0"))return void 0;return decoded.encoding==="wind\
ows-1252"&&BINARY_CONTROLS.test(decoded.text)?void 0:decoded}function decodeByMark(bytes){const mark=bytes.toString("hex",0,3);if(mark==="efbbbf")return{text:bytes.
toString("utf8",3),encoding:"utf-8-bom"};if(mark.startsWith("fffe"))return{text:bytes.toString("utf16le",2),encoding:"utf-16le"};if(!mark.startsWith("feff"))return void 0;
const wholeUnits=Buffer.from(bytes.subarray(2,bytes.length-bytes.length%2));return{text:wholeUnits.swap16().toString("utf16le"),encoding:"utf-16be"}}function decodeUnmarked(bytes){
const text=bytes.toString("utf8");if((0,import_node_buffer.isUtf8)(bytes)||/[^\0-\x7f\ufffd]/.test(text))return{text,encoding:"utf-8"};return{text:decode(bytes.
toString("latin1")),encoding:"windows-1252"}}var import_node_buffer,BINARY_CONTROLS;var init_encoding=__esm({"src/support/encoding.ts"(){"use strict";import_node_buffer=
require("node:buffer");init_windows_1252();BINARY_CONTROLS=/[\u0001-\u0008\u000e-\u0019]/}});var Node,Queue;var init_yocto_queue=__esm({"node_modules/yocto-queue/index.js"(){Node=class{value;next;constructor(value){this.value=value}};Queue=class{#head;#tail;#size;constructor(){
this.clear()}enqueue(value){const node=new Node(value);if(this.#head){this.#tail.next=node;this.#tail=node}else{this.#head=node;this.#tail=node}this.#size++}dequeue(){
const current=this.#head;if(!current){return}this.#head=this.#head.next;this.#size--;if(!this.#head){this.#tail=void 0}return current.value}peek(){if(!this.#head){
return}return this.#head.value}clear(){this.#head=void 0;this.#tail=void 0;this.#size=0}get size(){return this.#size}*[Symbol.iterator](){let current=this.#head;
while(current){yield current.value;current=current.next}}*drain(){while(this.#head){yield this.dequeue()}}}}});function pLimit(concurrency){validateConcurrency(concurrency);const queue=new Queue;let activeCount=0;const resumeNext=()=>{if(activeCount<concurrency&&queue.size>
0){queue.dequeue()();activeCount++}};const next=()=>{activeCount--;resumeNext()};const run=async(function_,resolve5,arguments_)=>{const result=(async()=>function_(
...arguments_))();resolve5(result);try{await result}catch{}next()};const enqueue=(function_,resolve5,arguments_)=>{new Promise(internalResolve=>{queue.enqueue(internalResolve)}).
then(run.bind(void 0,function_,resolve5,arguments_));(async()=>{await Promise.resolve();if(activeCount<concurrency){resumeNext()}})()};const generator=(function_,...arguments_)=>new Promise(
resolve5=>{enqueue(function_,resolve5,arguments_)});Object.defineProperties(generator,{activeCount:{get:()=>activeCount},pendingCount:{get:()=>queue.size},clearQueue:{
value(){queue.clear()}},concurrency:{get:()=>concurrency,set(newConcurrency){validateConcurrency(newConcurrency);concurrency=newConcurrency;queueMicrotask(()=>{
while(activeCount<concurrency&&queue.size>0){resumeNext()}})}}});return generator}function validateConcurrency(concurrency){if(!((Number.isInteger(concurrency)||
concurrency===Number.POSITIVE_INFINITY)&&concurrency>0)){throw new TypeError("Expected `concurrency` to be a number from 1 and up")}}var init_p_limit=__esm({"no\
de_modules/p-limit/index.js"(){init_yocto_queue()}});function gitFailure(args,stderr){return new Failure("git-failed",`${commandName(args)} failed: ${code(stderr.trim().replace(/\s*\n\s*/g,"; ")||"no message")}.`,
"Run `git fsck` to see whether the repository is damaged, and repair or clone it again.")}function nulSeparated(output){return output.split("\0").slice(0,-1)}function literal(path2){
return`:(literal)${path2}`}function commandName(args){return code(`git ${args.find(arg=>/^[a-z][a-z-]*$/.test(arg))??""}`)}function gitTimeoutMs(){const seconds=Number(
process.env.STATEFRESH_GIT_TIMEOUT);return(seconds>0?Math.min(seconds,86400):DEFAULT_TIMEOUT_SECONDS)*1e3}function gitEnvironment(){const inherited=Object.entries(
process.env).filter(entry2=>entry2[1]!==void 0&&!OVERRIDING_VARIABLE.test(entry2[0]));return{...Object.fromEntries(inherited),LC_ALL:"C",GIT_TERMINAL_PROMPT:"0",
GIT_OPTIONAL_LOCKS:"0",GIT_FLUSH:"0"}}var DEFAULT_TIMEOUT_SECONDS,PARALLEL_PROCESSES,OVERRIDING_VARIABLE,Git;var init_git=__esm({"src/git/git.ts"(){"use strict";
init_p_limit();init_failure();init_memoize();init_words();DEFAULT_TIMEOUT_SECONDS=60;PARALLEL_PROCESSES=6;OVERRIDING_VARIABLE=/^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|DIFF_OPTS|\w+_PATHSPECS)$/;
Git=class{constructor(runner,directory){this.runner=runner;this.directory=directory}runner;directory;answers=new Map;queue=pLimit(PARALLEL_PROCESSES);env=gitEnvironment();attempt(args,options={}){
const question=[...args,options.input].join("\0");return remember(this.answers,question,()=>this.queue(()=>this.start(args,options)))}async text(args,options){const result=await this.
attempt(args,options);if(result.exitCode!==0)throw gitFailure(args,result.stderr);return result.stdout.toString()}async lookUp(args,options){const{exitCode,stderr}=await this.
attempt(args,options);const isPlainNo=exitCode===1&&!/^(error|fatal):/m.test(stderr);return isPlainNo?void 0:(await this.text(args,options)).replace(/\n$/,"")}async start(args,{
input,timeoutMs=gitTimeoutMs()}){const call={args,cwd:this.directory,env:this.env,timeoutMs};const result=await this.runner({...call,input:input===void 0?void 0:
Buffer.from(input)}).catch(error=>{const message=`git could not be started: ${code(messageOf(error))}.`;throw new Failure("git-failed",message,"Install git 2.30\
 or later and put it on PATH.")});if(result!=="timeout")return result;throw new Failure("git-failed",`${commandName(args)} gave no answer within ${Math.ceil(timeoutMs/
1e3)} s.`,"Check that git works here. For a very large repository, set `STATEFRESH_GIT_TIMEOUT` to more seconds.")}}}});function blobText(blob){return decodeText(blob.bytes)?.text??blob.id}function parseBatch(output){const blobs=[];let offset=0;for(let end=output.indexOf("\n");end!==
-1;end=output.indexOf("\n",offset)){const[,id,type,size]=/^([0-9a-f]{40,64}) (\w+) (\d+)$/.exec(output.toString("utf8",offset,end))??[];offset=end+1+(id?Number(
size)+1:0);if(offset>output.length)break;blobs.push(id&&type==="blob"?{id,bytes:output.subarray(end+1,offset-1)}:void 0)}return blobs}var ContentUnavailable,INDEX,
BATCH,BlobReader;var init_blobs=__esm({"src/git/blobs.ts"(){"use strict";init_batch();init_encoding();init_failure();init_memoize();init_git();ContentUnavailable=
class extends Failure{constructor(){super("git-failed","This partial clone lacks content that statefresh needs, and git could not fetch it.","Make the remote re\
achable, or clone without `filter`.")}};INDEX=":0";BATCH=["cat-file","--batch"];BlobReader=class{constructor(git){this.git=git}git;blobs=new Map;readOne=batched(
names=>this.read(names));async at(revision,path2){const name=`${revision}:${path2}`;const id=/[\r\n]/.test(path2)?await this.git.lookUp(["rev-parse","--verify",
"-q",name]):name;return id===void 0?void 0:this.byName(id)}async textAt(revision,path2){const blob=await this.at(revision,path2);return blob&&blobText(blob)}byName(name){
return remember(this.blobs,name,async()=>{try{return await this.readOne(name)}catch(error){if(!(error instanceof ContentUnavailable))throw error;return(await this.
read([name]))[0]}})}async read(names){const{exitCode,stdout,stderr}=await this.git.attempt(BATCH,{input:`${names.join("\n")}
`});if(exitCode!==0&&/promisor|lazy fetch/.test(stderr))throw new ContentUnavailable;const blobs=parseBatch(stdout);const damaged=/^error:/m.test(stderr)&&blobs.
includes(void 0);if(exitCode!==0||damaged||blobs.length!==names.length)throw gitFailure(BATCH,stderr);return blobs}}}});async function changesBetween(git,from,to,scope=[]){const comparison=to===INDEX?["diff-index","--cached",...RAW,from]:to===WORK_TREE?["diff-index",...RAW,from]:
["diff-tree","-r",...RAW,from,to];return parseChanges(await git.text([...comparison,"--",...scope]))}async function changesBetweenEach(git,pairs,scope=[]){const input=pairs.
map(({from,to})=>`${to} ${from}
`).join("");const output=await git.text(["diff-tree","--stdin","--always","-r",...RAW,"--",...scope],{input});const sections=[];for(const[entry2]of output.matchAll(
/:[^\0]*\0[^\0]*\0|[0-9a-f]+\0/g)){if(entry2.startsWith(":"))sections.at(-1)?.push(...parseChanges(entry2));else sections.push([])}if(sections.length!==pairs.length)
throw gitFailure(["diff-tree"],"its answer is incomplete");return sections}function parseChanges(output){return[...output.matchAll(/:\d+ \d+ (\w+) (\w+) (\w+)\0([^\0]*)\0/g)].
map(([,oldId="",newId="",status="",path2=""])=>({path:path2,status,oldId,newId}))}async function pathsChangedBy(git,commits){const changed=new Map(commits.map(commit=>[
commit,[]]));if(commits.length===0)return changed;const args=["diff-tree","--stdin","-r","-c","--root",...RAW];const output=await git.text(args,{input:`${commits.
join("\n")}
`});let current;for(const[,path2,commit=""]of output.matchAll(/:[^\0]*\0([^\0]*)\0|([0-9a-f]+)\0/g)){if(path2===void 0)current=changed.get(commit);else current?.
push(path2)}return changed}var WORK_TREE,RAW;var init_changes=__esm({"src/git/changes.ts"(){"use strict";init_blobs();init_git();WORK_TREE=":work-tree";RAW=["-z",
"--raw","--no-abbrev","--no-renames"]}});async function listCommits(git,selection){const args=["rev-list","--encoding=UTF-8","--format=%H %aI %cI %P",...selection];return parseCommits(await git.text(args))}
function parseCommits(output){const lines=output.split("\n").filter(line=>line!==""&&!line.startsWith("commit "));return lines.map(line=>{const[,id,authoredAt="",
committedAt="",parents=""]=COMMIT_LINE.exec(line)??[];if(!id||Number.isNaN(Date.parse(authoredAt)+Date.parse(committedAt))){throw gitFailure(["rev-list"],`unrea\
dable commit: ${line}`)}return{id,authoredAt,committedAt,parents:parents.split(" ").filter(Boolean)}})}function commitsTouching(git,query){const options=[...firstParentOption(
query),...query.most?[`--max-count=${query.most}`]:[]];return listCommits(git,[...options,...query.revisions,"--",literal(query.path)])}async function countCommits(git,after,tip,counting){
const args=["rev-list","--count",...firstParentOption(counting),`${after}..${tip}`,"--",...counting.scope];const output=(await git.text(args)).trim();if(!/^\d+$/.
test(output))throw gitFailure(args,`unreadable count: ${output}`);return Number(output)}function firstParentOption({firstParent}){return firstParent?["--first-p\
arent"]:[]}async function sinceAll(git,commits,tip){const[only,...others]=new Set(commits);const oldest=only===void 0||others.length===0?only:await git.lookUp([
"merge-base","--octopus",only,...others.slice(0,500)]);return oldest===void 0||others.length>500?[tip]:[tip,"--not",`${oldest}^@`]}async function parentsIn(git,revisions){
const lines=(await git.text(["rev-list","--parents",...revisions,"--"])).split("\n").filter(Boolean);return new Map(lines.map(line=>line.split(" ")).map(([id="",
...parents])=>[id,parents]))}var EVERY_COMMIT,COMMIT_LINE;var init_commits=__esm({"src/git/commits.ts"(){"use strict";init_git();EVERY_COMMIT={firstParent:false,
scope:[]};COMMIT_LINE=/^([0-9a-f]{40,64}) (\d{4,}-\S+) (\d{4,}-\S+) ?([0-9a-f ]*)$/}});var CONFIG_PATH,STORE_PATH,WATCHES,EMPTY_CONFIG,DEFAULT_POINTER_FILES;var init_config=__esm({"src/settings/config.ts"(){"use strict";CONFIG_PATH=".statefresh.ym\
l";STORE_PATH=".statefresh";WATCHES=["body","title","description"];EMPTY_CONFIG={options:{},rules:{},overrides:[],reviews:[]};DEFAULT_POINTER_FILES=["CLAUDE.md",
".claude/CLAUDE.md","AGENTS.md","GEMINI.md",".github/copilot-instructions.md"]}});function getGlobalConfig(config$1){if(!config$1&&!store$4)return DEFAULT_CONFIG;return{lang:config$1?.lang??store$4?.lang,message:config$1?.message,abortEarly:config$1?.
abortEarly??store$4?.abortEarly,abortPipeEarly:config$1?.abortPipeEarly??store$4?.abortPipeEarly}}function getGlobalMessage(lang){return store$3?.get(lang)}function getSchemaMessage(lang){
return store$2?.get(lang)}function getSpecificMessage(reference,lang){return store$1?.get(reference)?.get(lang)}function _stringify(input){const type=typeof input;
if(type==="string")return`"${input}"`;if(type==="number"||type==="bigint"||type==="boolean")return`${input}`;if(type==="object"||type==="function")return(input&&
Object.getPrototypeOf(input)?.constructor?.name)??"null";return type}function _addIssue(context,label,dataset,config$1,other){const input=other&&"input"in other?
other.input:dataset.value;const expected=other?.expected??context.expects??null;const received=other?.received??_stringify(input);const issue={kind:context.kind,
type:context.type,input,expected,received,message:`Invalid ${label}: ${expected?`Expected ${expected} but r`:"R"}eceived ${received}`,requirement:context.requirement,
path:other?.path,issues:other?.issues,lang:config$1.lang,abortEarly:config$1.abortEarly,abortPipeEarly:config$1.abortPipeEarly};const isSchema=context.kind==="s\
chema";const message$1=other?.message??context.message??getSpecificMessage(context.reference,issue.lang)??(isSchema?getSchemaMessage(issue.lang):null)??config$1.
message??getGlobalMessage(issue.lang);if(message$1!==void 0)issue.message=typeof message$1==="function"?message$1(issue):message$1;if(isSchema)dataset.typed=false;
if(dataset.issues)dataset.issues.push(issue);else dataset.issues=[issue]}function _isSameValueZero(value1,value2){return value1===value2||Number.isNaN(value1)&&
Number.isNaN(value2)}function _isValidObjectKey(object$1,key){return Object.prototype.hasOwnProperty.call(object$1,key)&&key!=="__proto__"&&key!=="prototype"&&key!==
"constructor"}function _joinExpects(values$1,separator){const list2=[...new Set(values$1)];if(list2.length>1)return`(${list2.join(` ${separator} `)})`;return list2[0]??
"never"}function _standardSchema(schema){schema["~standard"]={version:1,vendor:"valibot",validate:value$1=>schema["~run"]({value:value$1},getGlobalConfig())};return schema}
function getDotPath(issue){if(issue.path){let key="";let separator="";for(const item of issue.path)if(typeof item.key==="string"||typeof item.key==="number"){key+=
`${separator}${item.key}`;separator="."}else return null;return key}return null}function check(requirement,message$1){return{kind:"validation",type:"check",reference:check,
async:false,expects:null,requirement,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&!this.requirement(dataset.value))_addIssue(this,"input",dataset,
config$1);return dataset}}}function excludes(requirement,message$1){const received=_stringify(requirement);return{kind:"validation",type:"excludes",reference:excludes,
async:false,expects:`!${received}`,requirement,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&dataset.value.includes(this.requirement))_addIssue(this,
"content",dataset,config$1,{received});return dataset}}}function minValue(requirement,message$1){return{kind:"validation",type:"min_value",reference:minValue,async:false,
expects:`>=${requirement instanceof Date?requirement.toJSON():_stringify(requirement)}`,requirement,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&
!(dataset.value>=this.requirement))_addIssue(this,"value",dataset,config$1,{received:dataset.value instanceof Date?dataset.value.toJSON():_stringify(dataset.value)});
return dataset}}}function nonEmpty(message$1){return{kind:"validation",type:"non_empty",reference:nonEmpty,async:false,expects:"!0",message:message$1,"~run"(dataset,config$1){
if(dataset.typed&&dataset.value.length===0)_addIssue(this,"length",dataset,config$1,{received:"0"});return dataset}}}function regex(requirement,message$1){return{
kind:"validation",type:"regex",reference:regex,async:false,expects:`${requirement}`,requirement,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&!this.
requirement.test(dataset.value))_addIssue(this,"format",dataset,config$1);return dataset}}}function safeInteger(message$1){return{kind:"validation",type:"safe_i\
nteger",reference:safeInteger,async:false,expects:null,requirement:Number.isSafeInteger,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&!this.requirement(
dataset.value))_addIssue(this,"safe integer",dataset,config$1);return dataset}}}function toLowerCase(){return{kind:"transformation",type:"to_lower_case",reference:toLowerCase,
async:false,"~run"(dataset){dataset.value=dataset.value.toLowerCase();return dataset}}}function transform(operation){return{kind:"transformation",type:"transfor\
m",reference:transform,async:false,operation,"~run"(dataset){dataset.value=this.operation(dataset.value);return dataset}}}function trim(){return{kind:"transform\
ation",type:"trim",reference:trim,async:false,"~run"(dataset){dataset.value=dataset.value.trim();return dataset}}}function getFallback(schema,dataset,config$1){
return typeof schema.fallback==="function"?schema.fallback(dataset,config$1):schema.fallback}function getDefault(schema,dataset,config$1){return typeof schema.default===
"function"?schema.default(dataset,config$1):schema.default}function array(item,message$1){return _standardSchema({kind:"schema",type:"array",reference:array,expects:"\
Array",async:false,item,message:message$1,"~run"(dataset,config$1){const input=dataset.value;if(Array.isArray(input)){dataset.typed=true;dataset.value=[];for(let key=0;key<
input.length;key++){const value$1=input[key];const itemDataset=this.item["~run"]({value:value$1},config$1);if(itemDataset.issues){const pathItem={type:"array",origin:"\
value",input,key,value:value$1};for(const issue of itemDataset.issues){if(issue.path)issue.path.unshift(pathItem);else issue.path=[pathItem];dataset.issues?.push(
issue)}if(!dataset.issues)dataset.issues=itemDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}if(!itemDataset.typed)dataset.typed=false;dataset.
value.push(itemDataset.value)}}else _addIssue(this,"type",dataset,config$1);return dataset}})}function literal2(literal_,message$1){return _standardSchema({kind:"\
schema",type:"literal",reference:literal2,expects:_stringify(literal_),async:false,literal:literal_,message:message$1,"~run"(dataset,config$1){if(_isSameValueZero(
dataset.value,this.literal))dataset.typed=true;else _addIssue(this,"type",dataset,config$1);return dataset}})}function number(message$1){return _standardSchema(
{kind:"schema",type:"number",reference:number,expects:"number",async:false,message:message$1,"~run"(dataset,config$1){if(typeof dataset.value==="number"&&!isNaN(
dataset.value))dataset.typed=true;else _addIssue(this,"type",dataset,config$1);return dataset}})}function object(entries$1,message$1){return _standardSchema({kind:"\
schema",type:"object",reference:object,expects:"Object",async:false,entries:entries$1,message:message$1,"~run"(dataset,config$1){const input=dataset.value;if(input&&
typeof input==="object"){dataset.typed=true;dataset.value={};for(const key in this.entries){const valueSchema=this.entries[key];const isKeyPresent=key in input;
if(isKeyPresent||(valueSchema.type==="exact_optional"||valueSchema.type==="optional"||valueSchema.type==="nullish")&&valueSchema.default!==void 0){const value$1=isKeyPresent?
input[key]:getDefault(valueSchema);const valueDataset=valueSchema["~run"]({value:value$1},config$1);if(valueDataset.issues){const pathItem={type:"object",origin:"\
value",input,key,value:value$1};for(const issue of valueDataset.issues){if(issue.path)issue.path.unshift(pathItem);else issue.path=[pathItem];dataset.issues?.push(
issue)}if(!dataset.issues)dataset.issues=valueDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}if(!valueDataset.typed)dataset.typed=false;dataset.
value[key]=valueDataset.value}else if(valueSchema.fallback!==void 0)dataset.value[key]=getFallback(valueSchema);else if(valueSchema.type!=="exact_optional"&&valueSchema.
type!=="optional"&&valueSchema.type!=="nullish"){_addIssue(this,"key",dataset,config$1,{input:void 0,expected:`"${key}"`,path:[{type:"object",origin:"key",input,
key,value:input[key]}]});if(config$1.abortEarly)break}}}else _addIssue(this,"type",dataset,config$1);return dataset}})}function optional(wrapped,default_){return _standardSchema(
{kind:"schema",type:"optional",reference:optional,expects:`(${wrapped.expects} | undefined)`,async:false,wrapped,default:default_,"~run"(dataset,config$1){if(dataset.
value===void 0){if(this.default!==void 0)dataset.value=getDefault(this,dataset,config$1);if(dataset.value===void 0){dataset.typed=true;return dataset}}return this.
wrapped["~run"](dataset,config$1)}})}function picklist(options,message$1){return _standardSchema({kind:"schema",type:"picklist",reference:picklist,expects:_joinExpects(
options.map(_stringify),"|"),async:false,options,message:message$1,"~run"(dataset,config$1){if(this.options.includes(dataset.value))dataset.typed=true;else _addIssue(
this,"type",dataset,config$1);return dataset}})}function record(key,value$1,message$1){return _standardSchema({kind:"schema",type:"record",reference:record,expects:"\
Object",async:false,key,value:value$1,message:message$1,"~run"(dataset,config$1){const input=dataset.value;if(input&&typeof input==="object"){dataset.typed=true;
dataset.value={};for(const entryKey in input)if(_isValidObjectKey(input,entryKey)){const entryValue=input[entryKey];const keyDataset=this.key["~run"]({value:entryKey},
config$1);if(keyDataset.issues){const pathItem={type:"object",origin:"key",input,key:entryKey,value:entryValue};for(const issue of keyDataset.issues){issue.path=
[pathItem];dataset.issues?.push(issue)}if(!dataset.issues)dataset.issues=keyDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}const valueDataset=this.
value["~run"]({value:entryValue},config$1);if(valueDataset.issues){const pathItem={type:"object",origin:"value",input,key:entryKey,value:entryValue};for(const issue of valueDataset.
issues){if(issue.path)issue.path.unshift(pathItem);else issue.path=[pathItem];dataset.issues?.push(issue)}if(!dataset.issues)dataset.issues=valueDataset.issues;
if(config$1.abortEarly){dataset.typed=false;break}}if(!keyDataset.typed||!valueDataset.typed)dataset.typed=false;if(keyDataset.typed)dataset.value[keyDataset.value]=
valueDataset.value}}else _addIssue(this,"type",dataset,config$1);return dataset}})}function strictObject(entries$1,message$1){return _standardSchema({kind:"sche\
ma",type:"strict_object",reference:strictObject,expects:"Object",async:false,entries:entries$1,message:message$1,"~run"(dataset,config$1){const input=dataset.value;
if(input&&typeof input==="object"){dataset.typed=true;dataset.value={};for(const key in this.entries){const valueSchema=this.entries[key];const isKeyPresent=key in
input;if(isKeyPresent||(valueSchema.type==="exact_optional"||valueSchema.type==="optional"||valueSchema.type==="nullish")&&valueSchema.default!==void 0){const value$1=isKeyPresent?
input[key]:getDefault(valueSchema);const valueDataset=valueSchema["~run"]({value:value$1},config$1);if(valueDataset.issues){const pathItem={type:"object",origin:"\
value",input,key,value:value$1};for(const issue of valueDataset.issues){if(issue.path)issue.path.unshift(pathItem);else issue.path=[pathItem];dataset.issues?.push(
issue)}if(!dataset.issues)dataset.issues=valueDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}if(!valueDataset.typed)dataset.typed=false;dataset.
value[key]=valueDataset.value}else if(valueSchema.fallback!==void 0)dataset.value[key]=getFallback(valueSchema);else if(valueSchema.type!=="exact_optional"&&valueSchema.
type!=="optional"&&valueSchema.type!=="nullish"){_addIssue(this,"key",dataset,config$1,{input:void 0,expected:`"${key}"`,path:[{type:"object",origin:"key",input,
key,value:input[key]}]});if(config$1.abortEarly)break}}if(!dataset.issues||!config$1.abortEarly){for(const key in input)if(!Object.prototype.hasOwnProperty.call(
this.entries,key)){_addIssue(this,"key",dataset,config$1,{input:key,expected:"never",path:[{type:"object",origin:"key",input,key,value:input[key]}]});break}}}else
_addIssue(this,"type",dataset,config$1);return dataset}})}function string(message$1){return _standardSchema({kind:"schema",type:"string",reference:string,expects:"\
string",async:false,message:message$1,"~run"(dataset,config$1){if(typeof dataset.value==="string")dataset.typed=true;else _addIssue(this,"type",dataset,config$1);
return dataset}})}function _subIssues(datasets){let issues;if(datasets)for(const dataset of datasets)if(issues)for(const issue of dataset.issues)issues.push(issue);else
issues=dataset.issues;return issues}function union(options,message$1){return _standardSchema({kind:"schema",type:"union",reference:union,expects:_joinExpects(options.
map(option=>option.expects),"|"),async:false,options,message:message$1,"~run"(dataset,config$1){let validDataset;let typedDatasets;let untypedDatasets;for(const schema of this.
options){const optionDataset=schema["~run"]({value:dataset.value},config$1);if(optionDataset.typed)if(optionDataset.issues)if(typedDatasets)typedDatasets.push(optionDataset);else
typedDatasets=[optionDataset];else{validDataset=optionDataset;break}else if(untypedDatasets)untypedDatasets.push(optionDataset);else untypedDatasets=[optionDataset]}
if(validDataset)return validDataset;if(typedDatasets){if(typedDatasets.length===1)return typedDatasets[0];_addIssue(this,"type",dataset,config$1,{issues:_subIssues(
typedDatasets)});dataset.typed=true}else if(untypedDatasets?.length===1)return untypedDatasets[0];else _addIssue(this,"type",dataset,config$1,{issues:_subIssues(
untypedDatasets)});return dataset}})}function pipe(...pipe$1){return _standardSchema({...pipe$1[0],pipe:pipe$1,"~run"(dataset,config$1){for(const item of pipe$1)
if(item.kind!=="metadata"){if(dataset.issues&&(item.kind==="schema"||item.kind==="transformation")){dataset.typed=false;break}if(!dataset.issues||!config$1.abortEarly&&
!config$1.abortPipeEarly)dataset=item["~run"](dataset,config$1)}return dataset}})}function safeParse(schema,input,config$1){const dataset=schema["~run"]({value:input},
getGlobalConfig(config$1));return{typed:dataset.typed,success:!dataset.issues,output:dataset.value,issues:dataset.issues}}var store$4,DEFAULT_CONFIG,store$3,store$2,
store$1,EMOJI_REGEX;var init_dist=__esm({"node_modules/valibot/dist/index.mjs"(){DEFAULT_CONFIG={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};
EMOJI_REGEX=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\\
u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{E\
moji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u")}});function choice(choices){return{schema:pipe(word,picklist(choices)),expected:listOf(choices.map(name=>`\`${name}\``),"or"),placeholder:choices.join("|"),jsonSchema:{
enum:choices}}}function splitList(text){const items=text.match(/(?:\{[^{}\n]*\}|\([^()\n]*\)|[^,\n])+/g)??[];return items.map(item=>item.trim()).filter(Boolean)}
var word,limit,toggle,entry,ref,list;var init_kinds=__esm({"src/settings/kinds.ts"(){"use strict";init_dist();init_words();word=pipe(string(),trim(),toLowerCase());
limit={schema:pipe(word,regex(/^(?:off|\d{1,15})$/),transform(text=>text==="off"?text:Number(text))),expected:"a whole number, or `off`",placeholder:"n|off",jsonSchema:{
anyOf:[{type:"integer",minimum:0},{const:"off"}]}};toggle={schema:pipe(word,picklist(["true","false"]),transform(text=>text==="true")),expected:"`true` or `fals\
e`",jsonSchema:{type:"boolean"}};entry=pipe(string(),trim(),nonEmpty(),excludes("\0"));ref={schema:pipe(entry,regex(/^[^-]/)),expected:"a branch, tag or commit,\
 or `none`",placeholder:"ref",jsonSchema:{type:"string"}};list={schema:pipe(union([pipe(string(),transform(splitList),nonEmpty(),array(entry)),array(entry)]),transform(
items=>items.length===1&&items[0]==="none"?[]:items)),expected:"a list of names, or `none`",placeholder:"list",jsonSchema:{anyOf:[{type:"string"},{type:"array",
items:{type:"string"}}]}}}});function isNearLimit(value,limit2){return value>0&&value<=limit2&&value*5>=limit2*4}function limitSetting(name,description){return{kind:limit,description,shownDefault:String(
DEFAULT_LIMITS[name]),perFile:true}}var PROFILES,DEFAULT_LIMITS,LIMIT_NAMES,STANDARD_SECTIONS,SETTINGS,SETTING_NAMES,PER_FILE_SETTING_NAMES,RULE_LEVEL;var init_schema=__esm(
{"src/settings/schema.ts"(){"use strict";init_config();init_kinds();PROFILES=["standard","gsd","freeform"];DEFAULT_LIMITS={"max-commits":100,"max-days":30,"max-\
shipped":7,"max-lines":120,"max-bytes":12e3,"date-tolerance":1};LIMIT_NAMES=Object.keys(DEFAULT_LIMITS);STANDARD_SECTIONS=["Current Focus","Last Shipped","Block\
ers","Next Up","Pointers"];SETTINGS={path:{kind:list,description:"Files or globs to check.",shownDefault:"discovered"},profile:{kind:choice(["auto",...PROFILES]),
description:"The layout to expect. `auto` is `gsd` for a GSD file, else `standard`.",shownDefault:"auto",perFile:true},"max-commits":limitSetting("max-commits",
"Most commits that may land after the last change."),"max-days":limitSetting("max-days","Most days that may pass after the last change."),"max-shipped":limitSetting(
"max-shipped","Most entries under Last Shipped."),"max-lines":limitSetting("max-lines","Most lines in the file."),"max-bytes":limitSetting("max-bytes","Most byt\
es in the file, as UTF-8 with LF line ends and no BOM."),sections:{kind:list,description:"Required headings.",shownDefault:"by profile",perFile:true},"date-tole\
rance":limitSetting("date-tolerance","Days by which the header date and git may differ."),count:{kind:choice(["all","first-parent"]),description:"`first-parent`\
 counts one commit for each merged pull request, and dates a change from its merge.",shownDefault:"all",perFile:true},scope:{kind:list,description:"Git pathspec\
s, from the repository root, whose commits count.",shownDefault:"everything",perFile:true},"pointer-files":{kind:list,description:"Files that may send a reader \
to the state file.",shownDefault:DEFAULT_POINTER_FILES.join(", ")},base:{kind:ref,description:"The ref that the work will merge into. `none` measures `HEAD`.",shownDefault:"\
from the event or the default branch"},"warn-only":{kind:toggle,description:"Report findings without failing. Unknown still fails.",shownDefault:"false"},"only-\
new":{kind:toggle,description:"Fail only on what this change introduces or worsens.",shownDefault:"false"},deepen:{kind:toggle,description:"In a shallow clone, \
fetch the history that the answer needs.",shownDefault:"false"}};SETTING_NAMES=Object.keys(SETTINGS);PER_FILE_SETTING_NAMES=SETTING_NAMES.filter(name=>"perFile"in
SETTINGS[name]);RULE_LEVEL=choice(["error","warning","off"])}});function toRepositoryPath(root,absolute,platform=import_node_path2.default){const relative=platform.relative(root,absolute);return`${platform.isAbsolute(relative)?
"../":""}${relative.split(platform.sep).join("/")}`}function isOutside(repositoryPath){return repositoryPath===".."||repositoryPath.startsWith("../")}function isAtOrUnder(path2,place){
return path2===place||path2.startsWith(`${place}/`)}function nearestCheckout(directory){if((0,import_node_fs2.existsSync)(import_node_path2.default.join(directory,
".git")))return directory;const parent=import_node_path2.default.dirname(directory);return parent===directory?void 0:nearestCheckout(parent)}var import_node_fs2,
import_node_path2;var init_paths=__esm({"src/support/paths.ts"(){"use strict";import_node_fs2=require("node:fs");import_node_path2=__toESM(require("node:path"),1)}});function unoptimisedAtFirst(work){if(!isFirst)return work();isFirst=false;(0,import_node_v8.setFlagsFromString)("--no-opt");try{return work()}finally{(0,import_node_v8.setFlagsFromString)(
"--opt")}}var import_node_v8,isFirst;var init_short_run=__esm({"src/support/short-run.ts"(){"use strict";import_node_v8=require("node:v8");isFirst=true}});function withLineFeeds(text){return text.replace(/\r\n?/g,"\n")}function splitLines(text){return text.split(/\r\n?|\n/)}function sizeOf(text){const normal=withLineFeeds(
text);const lines=normal.split("\n");return{lines:lines.at(-1)===""?lines.length-1:lines.length,bytes:Buffer.byteLength(normal)}}function collapse(text){return text.
replace(/\s+/g," ").trim().normalize()}function squeeze(text){return text.replace(/\s+/g,"")}function sameContent(left,right){return left===right||withoutLayout(
left)===withoutLayout(right)}function withoutLayout(text){return collapse(text.replace(/^[ \t]{0,40}>[> \t]*/gm,"").replace(/^[ \t]{0,40}[*+](?=[ \t])/gm,"-")).
replace(/ ?\| ?/g,"|").replace(/\|(:?)-+|(?<!-)-{2,}(?=:?\|)/g,(_,colon)=>colon===void 0?"-":`|${colon}-`)}function withPlainSpaces(text){return text.replace(/[\u00a0\u2007\u202f]/g,
" ")}function compareText(left,right){return left<right?-1:left>right?1:0}var init_text=__esm({"src/support/text.ts"(){"use strict"}});function slice(text,{start,end}){return text.slice(start,end)}function contains(outer,offset){return outer.start<=offset&&offset<outer.end}function within(parts,outer){
return parts.slice(countBefore(parts,outer.start),countBefore(parts,outer.end))}function partAt(parts,offset){const part=parts[countBefore(parts,offset+1)-1];return part&&
contains(part,offset)?part:void 0}function countBefore(parts,offset){let low=0;let high=parts.length;while(low<high){const middle=low+high>>>1;if((parts[middle]?.
start??offset)<offset)low=middle+1;else high=middle}return low}function trimmed(text,part){const source=slice(text,part);const start=part.end-source.trimStart().
length;return{...part,start,end:start+source.trim().length}}function linesOf(text,part={start:0,end:text.length,line:1}){const lines=[];let start=part.start;for(const lineEnd of slice(
text,part).matchAll(/\r\n?|\n/g)){lines.push({start,end:part.start+lineEnd.index,line:part.line+lines.length});start=part.start+lineEnd.index+lineEnd[0].length}
return[...lines,{start,end:part.end,line:part.line+lines.length}]}function outside(text,spans){const pieces=[];let offset=0;for(const{start,end}of spans.toSorted(
(left,right)=>left.start-right.start)){if(start>offset)pieces.push(text.slice(offset,start));offset=Math.max(offset,end)}return[...pieces,text.slice(offset)]}var init_spans=__esm(
{"src/document/spans.ts"(){"use strict"}});function readFrontMatter(text){const start=OPENING.exec(text.slice(0,2e3))?.[0].length??(UNOPENED.test(text.slice(0,2e3))?0:void 0);const closing=start===void 0?
null:CLOSING.exec(text.slice(start,start+LONGEST));if(start===void 0||!closing)return void 0;const contentEnd=start+closing.index;if(start===0&&/^#+ /m.test(text.
slice(0,contentEnd)))return void 0;const lines=linesOf(text,{start:0,end:contentEnd,line:1});return{start:0,end:contentEnd+closing[0].length,contentEnd,fields:readFields(
text,lines)}}function frontMatterValue(frontMatter,key){return frontMatter?.fields.find(field=>field.key===key)?.value}function readFields(text,lines){const fields=[];
let open=[];for(const line of lines){const source=slice(text,line);if(source.trim()===""||source.trimStart().startsWith("#"))continue;const indent=source.length-
source.trimStart().length;const isListEntry=source.startsWith("- ",indent);open=open.filter(field=>field.indent<indent||isListEntry&&field.indent===indent);const parent=open.
at(-1);const[label,,,name]=KEY.exec(source)??[];if(parent&&(parent.value!==""||label===void 0))continueValue(text,parent,line);else if(label!==void 0&&name!==void 0){
const valueSpan=scalarSpan(text,{start:line.start+label.length,end:line.end});const key=parent?`${parent.key}.${name.trim()}`:name.trim();const field={...line,key,
indent,valueSpan,value:unquote(slice(text,valueSpan))};fields.push(field);open.push(field)}for(const field of open)field.end=line.end}return fields}function continueValue(text,field,line){
field.valueSpan.end=line.end;field.value=`${field.value.replace(/^[|>][+-]?$/,"")} ${slice(text,line).trim()}`.trim()}function scalarSpan(text,rest){const{start,
end}=trimmed(text,rest);const source=text.slice(start,end);const comment=source.search(/(?:^|\s)#/);const length=QUOTED.exec(source)?.[0].length??(comment===-1?
source:source.slice(0,comment)).trimEnd().length;return length===0?{start:rest.start,end:rest.start}:{start,end:start+length}}function unquote(source){if(!QUOTED.
test(source))return source;if(source.startsWith("'"))return source.slice(1,-1).replaceAll("''","'");try{return JSON.parse(source)}catch{return source.slice(1,-1)}}
var STAMP_KEY,LONGEST,OPENING,UNOPENED,CLOSING,KEY,QUOTED;var init_front_matter=__esm({"src/document/front-matter.ts"(){"use strict";init_spans();STAMP_KEY="sta\
te_head";LONGEST=256*1024;OPENING=/^\s*---[ \t]*(?:\r\n?|\n)(?=\s*(?:#.*\s+)*?(?:[\w"'-][^\r\n:]*:|---|<{7}))/;UNOPENED=/^[a-z][a-z0-9_]*:[ \t].*(?:\r\n?|\n)[a-z][a-z0-9_]*:/;
CLOSING=/^(?:---|\.\.\.)[ \t]*$/m;KEY=/^( *)(["']?)([^\s"'#:-][^"':]*)\2:(?=\s|$)/;QUOTED=/^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?=\s*$|\s+#)/}});var BOLD_LINE_DEPTH,MAX_NESTING;var init_outline=__esm({"src/document/outline.ts"(){"use strict";BOLD_LINE_DEPTH=7;MAX_NESTING=100}});var parser_thread_exports={};__export(parser_thread_exports,{buildOutlineInThread:()=>buildOutlineInThread});function startParserThread(){if(worker)return worker;
worker=new import_node_worker_threads.Worker((0,import_node_path3.join)(__dirname,"outline-worker.js"),{resourceLimits:RESOURCE_LIMITS});worker.on("message",outline=>finishJob(
job=>job.resolve(outline)));worker.on("error",error=>restart(job=>systemCodeOf(error)==="ERR_WORKER_OUT_OF_MEMORY"?job.resolve("too-costly"):job.reject(error)));
worker.unref();return worker}function buildOutlineInThread(text){return new Promise((resolve5,reject)=>{startParserThread().postMessage(text);if(jobs.push({text,
resolve:resolve5,reject})===1)watchFirstJob()})}function watchFirstJob(){clearTimeout(timer);if(jobs.length>0)timer=setTimeout(()=>restart(job=>job.resolve("too\
-slow")),TIME_LIMIT_MS)}function finishJob(settle){const job=jobs.shift();if(job)settle(job);watchFirstJob()}function restart(settle){void worker?.removeAllListeners(
"message").removeAllListeners("error").on("error",()=>void 0).terminate();worker=void 0;finishJob(settle);for(const{text}of jobs)startParserThread().postMessage(
text)}var import_node_path3,import_node_worker_threads,TIME_LIMIT_MS,RESOURCE_LIMITS,worker,timer,jobs;var init_parser_thread=__esm({"src/document/parser-thread\
.ts"(){"use strict";import_node_path3=require("node:path");import_node_worker_threads=require("node:worker_threads");init_failure();TIME_LIMIT_MS=5e3;RESOURCE_LIMITS=
{maxOldGenerationSizeMb:290,maxYoungGenerationSizeMb:48};jobs=[]}});function parseAbridged(text,parse){const{abridged,gaps}=text.includes(GAP)?{abridged:text,gaps:[]}:abridge(text);const parsed={root:parse(abridged),codeSpans:[],
links:[]};if(gaps.length>0)restore(parsed.root,gaps,parsed);return parsed}function abridge(text){const gaps=[];let abridged="";let copied=0;let line=1;for(const{
start,end}of needlessWords(text)){const kept=text.slice(copied,start);abridged+=kept+GAP;line+=linesOf(kept).length-1;gaps.push({start:abridged.length-1,end:abridged.
length,line,words:text.slice(start,end),offset:start});copied=end}return{abridged:abridged+text.slice(copied),gaps}}function needlessWords(text){let end=0;return text.
split(PARAGRAPH_BOUNDARY).flatMap(part=>{const start=end;end+=part.length;if(NEEDS_THE_PARSER.test(part.replace(PLAIN_INLINE,"")))return[];return[...part.matchAll(
WORDS)].map(({0:words,index})=>({start:start+index,end:start+index+words.length}))})}function restore(node,gaps,parsed){if("children"in node)for(const child of node.
children)restore(child,gaps,parsed);else if(node.type==="text")restoreText(node,gaps,parsed);if(!node.position)return;const{start,end}=node.position;start.offset=
wholeOffset(start.offset??0,gaps);end.offset=wholeOffset(end.offset??0,gaps)}function restoreText(node,gaps,{codeSpans,links}){let next=countBefore(gaps,node.position?.
start.offset??0);node.value=node.value.replaceAll(GAP,()=>{const{words="",offset=0,line=1}=gaps[next++]??{};return words.replace(PLAIN_INLINE,(inline,code2,label,url,index)=>{
const place={start:offset+index,end:offset+index+inline.length,line};if(code2===void 0)links.push({...place,url});else codeSpans.push({...place,text:code2});return code2??
label})})}function wholeOffset(offset,gaps){const gap=gaps[countBefore(gaps,offset)-1];return gap?gap.offset+gap.words.length+offset-gap.end:offset}var GAP,PARAGRAPH_BOUNDARY,
PLAIN_INLINE,NEEDS_THE_PARSER,WORDS;var init_abridge=__esm({"src/document/abridge.ts"(){"use strict";init_spans();GAP="\x91";PARAGRAPH_BOUNDARY=/(?=\n[ \t\r]*\n|\n[-*+] \w)/;
PLAIN_INLINE=/`(?! )([^`|>\r\n\0]+)`(?!`)|(?<!!)\[([^\\`<>&|[\]\r\n\0]*)\]\(([\w./#:?=%~+@-]+)\)/g;NEEDS_THE_PARSER=/[\\`<&[\]\0]/;WORDS=/[A-Za-z\xa0-\uffff`[][^|>\r\n]*[A-Za-z\xa0-\uffff`)]/g}});var build_outline_exports={};__export(build_outline_exports,{buildOutline:()=>buildOutline});function buildOutline(text,parse=whole=>parseAbridged(whole,import_markdown.parseMarkdown)){
try{return new OutlineBuilder(text).build(parse(text))}catch(error){if(error instanceof RangeError)return void 0;throw error}}function placeOf({position}){return{
start:position?.start.offset??0,end:position?.end.offset??0,line:position?.start.line??1}}function placeOfChildren(children){return children.map(placeOf).reduce(
(first,last)=>({...first,end:last.end}))}function visibleText(node){if("children"in node)return node.children.map(visibleText).join("");return node.type==="text"||
node.type==="inlineCode"?node.value:""}var import_markdown,BOLD_LINE,OutlineBuilder;var init_build_outline=__esm({"src/document/build-outline.ts"(){"use strict";
init_abridge();import_markdown=require("./markdown.js");init_outline();init_spans();BOLD_LINE=/^[^\w*|]{0,8}(?:\d+[.)] )?(\*\*|__)((?:(?!\1).){1,200})\1[ :\uff1a]*(?:\(.{0,80}\):?)?\\?$/;
OutlineBuilder=class{constructor(text){this.text=text}text;outline={headings:[],lines:[],items:[],tables:[],links:[],codeSpans:[],codeBlocks:[],comments:[]};definitions=new Map;references=[];build({
root,codeSpans,links}){Object.assign(this.outline,{codeSpans,links});this.visit(root,0,0);for(const{identifier,...place}of this.references){this.outline.links.push(
{...place,url:this.definitions.get(identifier)??""})}for(const parts of[links,codeSpans,this.outline.lines])parts.sort((left,right)=>left.start-right.start);return this.
outline}visit(node,nesting,listDepth){if(nesting>MAX_NESTING)throw new RangeError("nested too deeply");this.record(node,nesting,listDepth);if(!("children"in node))
return;const isList=node.type==="list";for(const child of node.children){if(child.type==="html")this.recordHtml(child,["root","blockquote","listItem"].includes(
node.type));else this.visit(child,nesting+Number(isList||node.type==="blockquote"),listDepth+Number(isList))}}record(node,nesting,listDepth){const{outline}=this;
switch(node.type){case"heading":outline.headings.push({...placeOf(node),depth:node.depth,text:visibleText(node).trim()});if(node.children.length>0)this.recordLines(
placeOfChildren(node.children),"heading");break;case"paragraph":this.recordParagraph(node,nesting===0);break;case"listItem":outline.items.push({...placeOf(node),
depth:listDepth,lead:placeOf(node.children[0]??node)});break;case"table":this.recordTable(node);break;case"code":outline.codeBlocks.push(placeOf(node));break;case"\
inlineCode":outline.codeSpans.push({...placeOf(node),text:node.value});break;case"link":case"image":outline.links.push({...placeOf(node),url:node.url});break;case"\
linkReference":case"imageReference":this.references.push({...placeOf(node),identifier:node.identifier});break;case"definition":if(!this.definitions.has(node.identifier))
this.definitions.set(node.identifier,node.url);break}}recordLines(part,place){const lines=linesOf(this.text,part).map(line=>{const markers=/^[\s>]*/.exec(slice(
this.text,line))?.[0].length??0;return trimmed(this.text,{...line,start:line.start+markers})});for(const line of lines)if(line.start<line.end)this.outline.lines.
push({...line,place});return lines}recordParagraph(node,isTopLevel){if(this.continueTable(placeOf(node)))return;for(const line of this.recordLines(placeOf(node),
"paragraph"))if(isTopLevel)this.recordBoldLine(line)}recordBoldLine(line){const text=BOLD_LINE.exec(slice(this.text,line))?.[2];if(text)this.outline.headings.push(
{...line,depth:BOLD_LINE_DEPTH,text})}recordTable(node){const[header,...body]=node.children.map(row=>this.rowAt(placeOf(row)));if(!header)return;const firstStray=body.
findIndex(row=>!slice(this.text,row).includes("|"));const rows=firstStray===-1||header.cells.length===1?body:body.slice(0,firstStray);const place=placeOf(node);
const strays=body.slice(rows.length);const end=strays[0]?place.start+this.text.slice(place.start,strays[0].start).trimEnd().length:place.end;this.outline.tables.
push({...place,end,header,rows});for(const row of[header,...rows])this.recordLines(row,"row");for(const line of strays.flatMap(stray=>this.recordLines(stray,"pa\
ragraph")))this.recordBoldLine(line)}continueTable(paragraph){const table2=this.outline.tables.at(-1);if(!table2||paragraph.start-table2.end>500)return false;if(this.
text.slice(table2.end,paragraph.start).replace(/<!--[^]*?-->/g,"").trim()!==""){return false}const rows=linesOf(this.text,paragraph).map(line=>this.rowAt(line));
const isRow=row=>this.text[row.start]==="|"||row.cells.length>1&&row.cells.length===table2.header.cells.length;if(!rows.every(isRow))return false;for(const row of rows)
table2.rows.push(row);table2.end=paragraph.end;this.recordLines(paragraph,"row");return true}rowAt(line){const row=trimmed(this.text,line);const source=slice(this.
text,row);const pipes=[...source.matchAll(/\\.|\|/g)].filter(([token])=>token==="|").map(({index})=>index);const edges=[...pipes[0]===0?[]:[-1],...pipes,...pipes.
at(-1)===source.length-1?[]:[source.length]];const cells=edges.slice(1).map((end,index)=>{return trimmed(this.text,{start:row.start+(edges[index]??0)+1,end:row.
start+end})});return{...row,cells}}recordHtml(node,isBlock){const place=placeOf(node);let{start:offset,line}=place;const take=end=>{const piece={start:offset,end,
line};line+=linesOf(this.text,piece).length-1;offset=end;return piece};for(const match of slice(this.text,place).matchAll(/<!--[^]*?(?:-->|$)/g)){const markup=take(
place.start+match.index);const comment=take(offset+match[0].length);this.outline.comments.push(comment);if(!isBlock)continue;this.recordMarkup(markup);this.recordLines(
comment,"comment")}if(isBlock)this.recordMarkup(take(place.end))}recordMarkup(markup){if(/^\s*<(pre|script|style)\b/i.test(slice(this.text,markup))){this.outline.
codeBlocks.push(markup);return}for(const line of this.recordLines(markup,"paragraph")){const[,level,text]=/^<h([1-6])\b[^>]*>(.{1,300})<\/h\1>$/i.exec(slice(this.
text,line))??[];if(text)this.outline.headings.push({...line,depth:Number(level),text:text.replace(/<[^>]*>/g,"")})}}}}});async function parseDocument(source,path2){const refuse=cause=>new Failure("unreadable-file",`${code(path2)} ${cause}.`,"Shorten or simplify it; move history to\
 an archive file.",{path:path2});if(source.length*3>MAX_DOCUMENT_BYTES&&sizeOf(source).bytes>MAX_DOCUMENT_BYTES){throw refuse("is over 2 MiB, which is too large\
 to parse")}const text=withPlainSpaces(source);const frontMatter=readFrontMatter(text);const bodyStart=frontMatter?.end??0;const body=text.slice(0,bodyStart).replace(
/[^\r\n]/g," ")+text.slice(bodyStart).replace(/^\ufeff/," ").replace(/^\[(?=\^[^\]\s]{1,99}\]:)/gm,"(");const isRisky=body.length>UNBOUNDED_PARSE_LENGTH||MANY_CONTAINERS.
test(body);const outline=await(isRisky?(await Promise.resolve().then(()=>(init_parser_thread(),parser_thread_exports))).buildOutlineInThread(body):buildOutlineHere(
body));if(outline===void 0)throw refuse(`nests lists or quotes over ${MAX_NESTING} deep`);if(outline==="too-slow")throw refuse("could not be parsed within 5 s");
if(outline==="too-costly")throw refuse("could not be parsed within 512 MiB");return{...outline,text,frontMatter}}async function loadParserFor(text){if(text.length>
UNBOUNDED_PARSE_LENGTH)return;await(0,import_promises.setImmediate)();await Promise.resolve().then(()=>(init_build_outline(),build_outline_exports))}function buildOutlineHere(body){
return oneAtATime(async()=>{await(0,import_promises.setImmediate)();const{buildOutline:buildOutline2}=await Promise.resolve().then(()=>(init_build_outline(),build_outline_exports));
return unoptimisedAtFirst(()=>buildOutline2(body))})}function tryParseDocument(source){return ifPossible(parseDocument(source,""))}var import_promises,MAX_DOCUMENT_BYTES,
UNBOUNDED_PARSE_LENGTH,MANY_CONTAINERS,oneAtATime;var init_document=__esm({"src/document/document.ts"(){"use strict";import_promises=require("node:timers/promises");
init_p_limit();init_failure();init_short_run();init_text();init_words();init_front_matter();init_outline();MAX_DOCUMENT_BYTES=2*1024*1024;UNBOUNDED_PARSE_LENGTH=
24e3;MANY_CONTAINERS=/^[ \t]*(?:(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])[ \t]*){12}/m;oneAtATime=pLimit(1)}});var glob_exports={};__export(glob_exports,{globMatcher:()=>globMatcher});function globMatcher(pattern){const matches=(0,import_picomatch.default)(pattern,{dot:true,
nonegate:true});return path2=>path2===pattern||matches(path2)}var import_picomatch;var init_glob=__esm({"src/support/glob.ts"(){"use strict";import_picomatch=__toESM(require("./picomatch.js"),1)}});async function earlierVersion(repository,step,saysTheSame){const{earlier:commit,later,path:path2}=step;const blob=await repository.blobs.at(commit,path2);if(blob)
return{commit,path:path2,text:blobText(blob)};const changes=await(later===INDEX?changesBetween(repository.git,commit,later):repository.changes(commit,later));const arrival=changes.
find(change=>change.path===path2);if(!arrival||!"AU".includes(arrival.status))throw lostContent(repository,commit,path2);const deleted=changes.filter(change=>change.
status==="D"||change.status==="T");const name=import_node_path8.posix.basename(path2).toLowerCase();const identical=deleted.filter(change=>change.oldId===arrival.
newId).slice(0,1);const namesakes=deleted.filter(change=>import_node_path8.posix.basename(change.path).toLowerCase()===name);const documents=deleted.filter(change=>/\.(md|markdown|txt)$/i.
test(change.path));const candidates=identical.length>0?identical:[...new Set([...namesakes,...documents])];const versions=await Promise.all(candidates.slice(0,MOST_RENAME_CANDIDATES).
map(change=>versionAt(repository,commit,change.path)));for(const version of versions)if(await saysTheSame(version.text))return version;return namesakes.length===
1?versions[0]:void 0}async function versionAt(repository,commit,path2){const text=await repository.blobs.textAt(commit,path2);if(text===void 0)throw lostContent(
repository,commit,path2);return{commit,path:path2,text}}function lostContent({isPartial},commit,path2){if(isPartial)return new ContentUnavailable;return gitFailure(
["cat-file"],`the content of ${path2} at ${commit} is missing`)}var import_node_path8,MOST_RENAME_CANDIDATES;var init_versions=__esm({"src/git/versions.ts"(){"u\
se strict";import_node_path8=require("node:path");init_blobs();init_changes();init_git();MOST_RENAME_CANDIDATES=20}});async function findLastChange(repository,search,saysTheSame){const{firstParent}=search;let{tip,path:path2}=search;for(let most=1;;most=Math.min(most*BATCH_GROWTH,
2**15)){const commits=await repository.touches.find({tip,path:path2,firstParent},most);if(commits.length===0)throw gitFailure(["rev-list"],`no commit up to ${tip}\
 has ${path2}`);readAhead(repository,repository.isPartial?commits.slice(0,1):commits,path2);for(const commit of commits){const outcome=await compareWithParents(
repository,commit,{...search,path:path2},saysTheSame);if("verified"in outcome)return outcome;const leavesTheLine=commit.parents.length>1||outcome.path!==path2;tip=
outcome.commit;path2=outcome.path;if(leavesTheLine)break}}}async function prepareSearch(repository,tip,path2,counting){if(repository.isPartial)return;const commits=await repository.
touches.find({tip,path:path2,firstParent:counting.firstParent},1).catch(()=>[]);readAhead(repository,commits,path2);for(const{id}of commits)repository.distances.
count(id,tip,counting).catch(()=>void 0)}async function compareWithParents(repository,commit,{path:path2,firstParent},saysTheSame){const parents=firstParent?commit.
parents.slice(0,1):commit.parents;try{const versions=await Promise.all(parents.map(earlier=>earlierVersion(repository,{earlier,later:commit.id,path:path2},saysTheSame)));
const replaced=versions.filter(version=>version!==void 0);for(const version of replaced)if(await saysTheSame(version.text))return version;return{commit,replaced,
verified:true}}catch(error){if(error instanceof ContentUnavailable)return{commit,replaced:[],verified:false};throw error}}function readAhead({blobs},commits,path2){
for(const revision of commits.flatMap(({id,parents})=>[id,...parents.slice(0,1)])){blobs.at(revision,path2).catch(()=>void 0)}}var BATCH_GROWTH;var init_last_change=__esm(
{"src/git/last-change.ts"(){"use strict";init_blobs();init_git();init_versions();BATCH_GROWTH=32}});function utcDay(instant){return instant.toISOString().slice(0,10)}function localDay(isoInstant){return isoInstant.slice(0,10)}function daysBetween(earlier,later){
return Math.round((Date.parse(later)-Date.parse(earlier))/DAY_MS)}function daysBefore(instant,days){return new Date(instant.getTime()-days*DAY_MS)}function wholeDaysSince(isoInstant,now){
return Math.max(0,Math.floor((now.getTime()-Date.parse(isoInstant))/DAY_MS))}function dayOf(year,month,day){const date=new Date(Date.UTC(year,month-1,day));const exists=date.
getUTCFullYear()===year&&date.getUTCMonth()===month-1&&date.getUTCDate()===day;return exists?utcDay(date):void 0}var DAY_MS;var init_calendar=__esm({"src/suppor\
t/calendar.ts"(){"use strict";DAY_MS=864e5}});function toLanding({id:commit,committedAt,author,subject,body}){const[,merged,branch]=/^Merge pull request #(\d{1,9})(?: from (\S+))?/.exec(subject)??[];if(merged){
const title=body.split("\n").find(line=>line.trim()!=="")??branch??subject;return{commit,committedAt,author,title:title.trim(),pullRequest:Number(merged)}}const[
suffix,squashed]=/ ?\(#(\d{1,9})\)$/.exec(subject)??[];if(suffix===void 0)return{commit,committedAt,author,title:subject};return{commit,committedAt,author,title:subject.
slice(0,-suffix.length)||subject,pullRequest:Number(squashed)}}var init_landings=__esm({"src/git/landings.ts"(){"use strict"}});async function readLog(git,selection,input){const format=`--format=${FIELDS.map(field=>`%x00${field}`).join("")}%x00`;return parseLog(await git.text(["rev-list",
"--encoding=UTF-8",format,...selection],{input}))}function parseLog(output){const values=nulSeparated(output);const stride=FIELDS.length+1;return Array.from({length:Math.
floor(values.length/stride)},(_,index)=>{const[,id="",parents="",committedAt="",author="",subject="",body=""]=values.slice(index*stride,(index+1)*stride);return{
id,parents:parents.split(" ").filter(Boolean),committedAt,author,subject,body}})}var FIELDS;var init_log=__esm({"src/git/log.ts"(){"use strict";init_git();FIELDS=
["%H","%P","%cI","%an","%s","%b"]}});async function trackedFiles(git){const entries=nulSeparated(await git.text(["ls-files","-z","-t","--stage"]));return new Map(entries.map(entry2=>[entry2.slice(entry2.
indexOf("	")+1),{kind:KIND_BY_MODE[entry2.slice(2,8)]??"file",sparse:entry2.startsWith("S")}]))}async function ignoredAmong(git,paths){if(paths.length===0)return new Set;
const input=paths.map(path2=>`./${path2}\0`).join("");const output=await git.lookUp(["check-ignore","-z","--stdin","--no-index"],{input});return new Set(nulSeparated(
output??"").map(path2=>path2.slice(2)))}async function workTreeBlobId(git,path2){return(await git.text(["hash-object","--",path2])).trim()}async function pathspecProblem(git,pathspecs){
const{exitCode,stdout,stderr}=await git.attempt(["ls-files","-z","--error-unmatch","--",...pathspecs]);if(exitCode!==0){return stderr.split("\n",1).join("").replace(
/^(error|fatal): /,"")}return stdout.length===0?"every tracked file is excluded":void 0}var KIND_BY_MODE;var init_files=__esm({"src/git/files.ts"(){"use strict";
init_git();KIND_BY_MODE={"120000":"symlink","160000":"submodule"}}});function saysTheSameAs(text){return earlier=>sameContent(earlier,text)}async function standingOf(repository,base,path2,text){const{head,blobs}=repository;const tip={
name:"HEAD",commit:head};if(head===void 0)return{tip,pending:true};const[committed,staged]=await Promise.all([earlierVersion(repository,{earlier:head,later:INDEX,
path:path2},saysTheSameAs(text)),blobs.at(INDEX,path2)]);if(!committed)return{tip,pending:true};const isStaged=!staged||!sameContent(committed.text,blobText(staged));
const isEdited=async()=>!sameContent(committed.text,text)&&await workTreeBlobId(repository.git,path2)!==staged?.id;const onHead={tip,version:committed,pending:false};
const settled=base?await againstBase(repository,base,onHead):onHead;if(!isStaged&&!await isEdited())return settled;const isBaseCopy=copy=>settled.tip!==tip&&sameContent(
copy,settled.version?.text??"");return{...settled,pending:!(isBaseCopy(text)&&(!isStaged||staged!==void 0&&isBaseCopy(blobText(staged))))}}async function againstBase(repository,base,onHead){
const{commit:later,path:path2,text}=onHead.version;const versionIn2=earlier=>earlierVersion(repository,{earlier,later,path:path2},saysTheSameAs(text));const[atFork,
atBase]=await Promise.all([versionIn2(base.forkPoint),versionIn2(base.commit)]);const onBase={tip:{name:base.name,commit:base.commit},version:atBase};const isLeftAlone=atFork!==
void 0&&sameContent(atFork.text,text);if(isLeftAlone||await hasLanded(repository,base,path2,atFork?.text??"",text)){return atBase?{...onBase,pending:false}:onHead}
return base.inferred?onHead:{...onBase,pending:true}}async function hasLanded(repository,base,path2,before,after){if(base.commit===base.forkPoint)return false;const revisions=[
"--full-history",`${base.forkPoint}..${base.commit}`];const commits=await commitsTouching(repository.git,{revisions,path:path2,firstParent:false});const texts=await Promise.
all(commits.map(({id})=>repository.blobs.textAt(id,path2)));return texts.some(text=>text!==void 0&&(sameContent(text,after)||includesChange(text,before,after)))}
function includesChange(text,before,after){const[present,old,changed]=[lineSet(text),lineSet(before),lineSet(after)];const added=[...changed].filter(line=>!old.
has(line));const removed=[...old].filter(line=>!changed.has(line));return added.length+removed.length>0&&added.every(line=>present.has(line))&&!removed.some(line=>present.
has(line))}function lineSet(text){return new Set(splitLines(text).map(collapse).filter(Boolean))}var init_standing=__esm({"src/facts/standing.ts"(){"use strict";
init_blobs();init_commits();init_files();init_versions();init_text()}});var require_mod=__commonJS({"node_modules/fastest-levenshtein/mod.js"(exports2){"use strict";exports2.__esModule=true;exports2.distance=exports2.closest=void 0;
var peq=new Uint32Array(65536);var myers_32=function(a,b){var n=a.length;var m=b.length;var lst=1<<n-1;var pv=-1;var mv=0;var sc=n;var i=n;while(i--){peq[a.charCodeAt(
i)]|=1<<i}for(i=0;i<m;i++){var eq=peq[b.charCodeAt(i)];var xv=eq|mv;eq|=(eq&pv)+pv^pv;mv|=~(eq|pv);pv&=eq;if(mv&lst){sc++}if(pv&lst){sc--}mv=mv<<1|1;pv=pv<<1|~(xv|
mv);mv&=xv}i=n;while(i--){peq[a.charCodeAt(i)]=0}return sc};var myers_x=function(b,a){var n=a.length;var m=b.length;var mhc=[];var phc=[];var hsize=Math.ceil(n/
32);var vsize=Math.ceil(m/32);for(var i=0;i<hsize;i++){phc[i]=-1;mhc[i]=0}var j=0;for(;j<vsize-1;j++){var mv_1=0;var pv_1=-1;var start_1=j*32;var vlen_1=Math.min(
32,m)+start_1;for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]|=1<<k}for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/
32|0]>>>i&1;var xv=eq|mv_1;var xh=((eq|mb)&pv_1)+pv_1^pv_1|eq|mb;var ph=mv_1|~(xh|pv_1);var mh=pv_1&xh;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|
0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv_1=mh|~(xv|ph);mv_1=ph&xv}for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]=0}}var mv=0;var pv=-1;var start=j*32;var vlen=Math.
min(32,m-start)+start;for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]|=1<<k}var score=m;for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(i)];var pb=phc[i/32|0]>>>i&
1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv;var xh=((eq|mb)&pv)+pv^pv|eq|mb;var ph=mv|~(xh|pv);var mh=pv&xh;score+=ph>>>m-1&1;score-=mh>>>m-1&1;if(ph>>>31^pb){phc[i/
32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv=mh|~(xv|ph);mv=ph&xv}for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]=0}return score};var distance3=function(a,b){
if(a.length<b.length){var tmp=b;b=a;a=tmp}if(b.length===0){return a.length}if(a.length<=32){return myers_32(a,b)}return myers_x(a,b)};exports2.distance=distance3;
var closest3=function(str,arr){var min_distance=Infinity;var min_index=0;for(var i=0;i<arr.length;i++){var dist=distance3(str,arr[i]);if(dist<min_distance){min_distance=
dist;min_index=i}}return arr[min_index]};exports2.closest=closest3}});function parseOptions(values,source,names=SETTING_NAMES){const given=names.filter(name=>values[name]!==void 0&&values[name]!=="");return Object.fromEntries(given.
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
init_schema()}});function worst(verdicts){return WORST_FIRST.find(verdict=>verdicts.includes(verdict))??"absent"}function verdictOf({rule,severity}){if(severity==="warning")return"\
absent";return isAmong(UNKNOWN_RULES,rule)?"unknown":isAmong(STALE_RULES,rule)?"stale":"nonconformant"}function exitCodeOf({verdict,findings},warnOnly){if(verdict===
"unknown")return EXIT.cannotEvaluate;return!warnOnly&&findings.some(({severity,inherited})=>severity==="error"&&!inherited)?EXIT.failed:EXIT.ok}function worstFilesFirst(files){
const rank=file=>WORST_FIRST.indexOf(file.verdict);const distance3=file=>file.measurements.commits?.value??0;return files.toSorted((left,right)=>rank(left)-rank(
right)||distance3(right)-distance3(left))}var WORST_FIRST,EXIT;var init_verdict=__esm({"src/report/verdict.ts"(){"use strict";init_rule_ids();WORST_FIRST=["unkn\
own","stale","nonconformant","fresh","absent"];EXIT={ok:0,failed:1,cannotEvaluate:2}}});var MEASUREMENT_NAMES;var init_report=__esm({"src/report/report.ts"(){"use strict";MEASUREMENT_NAMES=["commits","days","shipped","lines","bytes"]}});function snapshotText({text}){return text.join("\n")}function hashOf(text){return(0,import_node_crypto.createHash)("sha256").update(text).digest("hex")}async function capture(project,paths){
const{tree,repository}=project;const captures=new Map;const untracked2=new Map;for(const path2 of new Set(paths)){const failures=[];const file=tree.hasContent(path2)?
await recording(failures,tree.read(path2)):void 0;if(!file)captures.set(path2,whyNot(path2,failures[0]));else if(file.text.length>MAX_DOCUMENT_BYTES)captures.set(
path2,refusal(path2,"is over 2 MiB"));else{const text=withLineFeeds(file.text);captures.set(path2,{path:path2,sha256:hashOf(text),text:text.split("\n")});if(!tree.
tracked.has(file.realPath))untracked2.set(path2,file.realPath)}}const ignored=await ignoredAmong(repository.git,[...untracked2.values()]);for(const[path2,realPath]of untracked2){
if(ignored.has(realPath))captures.set(path2,refusal(path2,"is ignored by git, and may hold secrets"))}return captures}function capturedIfAny(captures,path2){const captured=captures.
get(path2);return captured instanceof Failure?void 0:captured}function refusalOf(captures,path2){const captured=captures.get(path2);return captured instanceof Failure&&
captured.code==="input-refused"?captured.message:void 0}function whyNot(path2,unreadable2){if(isOutside(path2))return refusal(path2,"is outside the repository");
if(unreadable2)return new Refusal("input-refused",unreadable2.message,unreadable2.help,{path:path2});return new Refusal("input-missing",`${code(path2)} does not\
 exist.`,"Correct the path, or `retire` the baseline of a file that is gone.",{path:path2})}function refusal(path2,cause){return new Refusal("input-refused",`${code(
path2)} ${cause}, so it is not copied into the store.`,"Name a text file that is part of the repository.",{path:path2})}var import_node_crypto,StoredPath,Snapshot;
var init_snapshot=__esm({"src/review/snapshot.ts"(){"use strict";import_node_crypto=require("node:crypto");init_dist();init_document();init_files();init_failure();
init_paths();init_text();init_words();StoredPath=pipe(string(),check(path2=>!path2.includes("\0")&&path2.split("/").every(name=>!["",".",".."].includes(name)),"\
Expected a path from the repository root"));Snapshot=pipe(object({path:StoredPath,sha256:string(),text:array(string())}),check(({sha256,text})=>sha256===hashOf(
text.join("\n")),"The text does not match its SHA-256"))}});function readJson(schema,json,refuse){let parsed;try{parsed=JSON.parse(json)}catch(error){throw refuse(`is not JSON: ${code(messageOf(error))}`)}const result=safeParse(
schema,parsed);if(result.success)return result.output;const[issue]=result.issues;const place=code(getDotPath(issue)??"its top level");throw refuse(issue.expected===
"never"?`has the unknown key ${place}`:`is malformed at ${place}: ${code(issue.message)}`)}var init_read_json=__esm({"src/support/read-json.ts"(){"use strict";init_dist();
init_failure();init_words()}});var init_disk=__esm({"src/write/disk.ts"(){"use strict";init_failure()}});var init_lock=__esm({"src/write/lock.ts"(){"use strict";init_failure();init_words();init_disk()}});var init_target=__esm({"src/write/target.ts"(){"use strict";init_failure();init_paths();init_words()}});var init_executor=__esm({"src/write/executor.ts"(){"use strict";init_failure();init_words();init_disk();init_lock();init_target()}});function storeError(path2,problem){return new Failure("store-error",`${code(path2)} ${problem}.`,"Restore one whole version of it from git; after a merge confli\
ct, take either side.",{path:path2})}var BASELINES,JOBS,FORMAT_VERSION,JOURNAL,Version,Journal,StoreReader;var init_store=__esm({"src/review/store.ts"(){"use st\
rict";init_dist();init_config();init_failure();init_read_json();init_words();init_executor();BASELINES=`${STORE_PATH}/reviews`;JOBS=`${STORE_PATH}/jobs`;FORMAT_VERSION=
1;JOURNAL=`${STORE_PATH}/journal.json`;Version=literal2(FORMAT_VERSION);Journal=object({version:Version,files:record(pipe(string(),regex(/^\.statefresh\/(?:reviews|jobs)\/[\w.-]+\.json$/)),
string())});StoreReader=class _StoreReader{constructor(tree,journalled){this.tree=tree;this.journalled=journalled}tree;journalled;static async open(tree){const journal=await new _StoreReader(
tree,{}).read(JOURNAL,Journal);return new _StoreReader(tree,journal?.files??{})}list(folder){if(this.tree.isOnDisk(folder)&&!this.tree.isFolder(folder))throw storeError(
folder,"is not a folder");const offDisk=[...this.tree.tracked].flatMap(([path2,{sparse}])=>sparse?[path2]:[]);const paths=[...this.tree.entries(folder),...offDisk,
...Object.keys(this.journalled)];return[...new Set(paths)].filter(path2=>path2.startsWith(`${folder}/`)&&path2.endsWith(".json")).sort()}async read(path2,schema){
const text=this.journalled[path2]??await this.readFile(path2);if(text===void 0)return void 0;if(/^(?:<{7}|={7}|>{7})/m.test(text))throw storeError(path2,"has co\
nflict markers");const version=Number(/^\s*\{[^{]*?"version":\s*(\d+)/.exec(text)?.[1]);if(version>FORMAT_VERSION){throw new Failure("store-error",`${code(path2)}\
 has format version ${version}, which is newer than this statefresh.`,"Upgrade statefresh.",{path:path2})}return readJson(schema,text,problem=>storeError(path2,
problem))}async readFile(path2){if(!this.tree.hasContent(path2))return void 0;try{return(await this.tree.read(path2))?.text}catch(error){throw error instanceof Failure?
new Failure("store-error",error.message,error.help,{path:path2}):error}}}}});var import_node_crypto2,import_node_path15,Baselines;var init_baselines=__esm({"src/review/baselines.ts"(){"use strict";import_node_crypto2=require("node:crypto");
import_node_path15=require("node:path");init_dist();init_failure();init_snapshot();init_store();Baselines=class{constructor(kind,roles,evidence){this.kind=kind;
this.roles=roles;const byRole=value=>pipe(strictObject(Object.fromEntries(roles.map(role=>[role,value]))),transform(values=>values));this.schema=strictObject({version:Version,
kind:literal2(kind),paths:byRole(StoredPath),revision:pipe(number(),safeInteger(),minValue(1)),move:string(),baseline:optional(object({evidence,inputs:byRole(Snapshot)}))})}kind;roles;schema;fileOf(paths){
const ordered=this.roles.map(role=>paths[role]);const label=ordered.map(path2=>import_node_path15.posix.basename(path2).toLowerCase().replace(/[^a-z\d]+/g,"-").
slice(0,30)).join("--");return`${BASELINES}/${label.replace(/^-+/,"")}.${hashOf(JSON.stringify([this.kind,...ordered])).slice(0,16)}.json`}async readAll(store){
const errors=[];const records=await Promise.all(store.list(BASELINES).map(file=>recording(errors,this.readFile(store,file))));return{records:records.filter(record2=>record2!==
void 0),errors}}moved(paths,previous,baseline){const ordered=Object.fromEntries(this.roles.map(role=>[role,paths[role]]));return{version:FORMAT_VERSION,kind:this.
kind,paths:ordered,revision:(previous?.revision??0)+1,move:(0,import_node_crypto2.randomUUID)(),baseline}}retired(record2){return{...record2,move:(0,import_node_crypto2.randomUUID)(),
baseline:void 0}}changes(inputs,captures){const compared=this.roles.map(role=>({role,accepted:inputs[role],live:capturedIfAny(captures,inputs[role].path)}));return compared.
filter(({accepted,live})=>accepted.sha256!==live?.sha256)}async readFile(store,file){const record2=await store.read(file,this.schema);if(!record2)return void 0;
const{paths,baseline}=record2;const isConsistent=file===this.fileOf(paths)&&(!baseline||this.roles.every(role=>baseline.inputs[role].path===paths[role]));if(!isConsistent)
throw storeError(file,"does not belong to the paths that it names");return record2}}}});async function readReviews(store){const{records,errors}=await reviews.readAll(store);if(errors[0])throw errors[0];return new Map(records.map(record2=>[reviews.fileOf(
record2.paths),record2]))}function withBaselines(records){const reviewed=[...records].filter(record2=>record2.baseline!==void 0);return reviewed.sort((left,right)=>comparePairs(
left.paths,right.paths))}function comparePairs(left,right){return compareText(left.document,right.document)||compareText(left.criterion,right.criterion)}function pathsOf(pairs){
return pairs.flatMap(({document,criterion})=>[document,criterion])}var OUTCOMES,Evidence,reviews;var init_reviews=__esm({"src/review/reviews.ts"(){"use strict";
init_dist();init_text();init_words();init_baselines();init_snapshot();OUTCOMES=["pass","warn","fail"];Evidence=object({outcome:picklist(OUTCOMES),note:optional(
string()),job:string(),reviewed_at:string()});reviews=new Baselines("review",["document","criterion"],Evidence)}});var diff_exports={};__export(diff_exports,{unifiedDiff:()=>unifiedDiff});function unifiedDiff(path2,before,after){const options={context:2,headerOptions:import_diff.FILE_HEADERS_ONLY,
maxEditLength:MOST_EDITS};const patch=(0,import_diff.createTwoFilesPatch)(`a/${path2}`,`b/${path2}`,withLineFeeds(before),withLineFeeds(after),void 0,void 0,options);
return patch??`${path2}: over ${MOST_EDITS} lines differ.
`}var import_diff,MOST_EDITS;var init_diff=__esm({"src/support/diff.ts"(){"use strict";import_diff=require("./diff.js");init_text();MOST_EDITS=2e3}});var status_exports={};__export(status_exports,{reviewStatus:()=>reviewStatus,staleReviews:()=>staleReviews});async function reviewStatus(project,store,request){
const records=withBaselines((await readReviews(store)).values());return{schema:"statefresh/review-status/1",baselines:records.length,failed:records.filter(({baseline})=>baseline.
evidence.outcome==="fail").length,targets:await statusOf(project,records,request)}}async function staleReviews(project,request={}){const errors=[];const all=await recording(
errors,StoreReader.open(project.tree).then(store=>reviews.readAll(store)));const targets=await statusOf(project,withBaselines(all?.records??[]),request);return{
stale:targets.map(target=>({...target,file:reviews.fileOf(target)})),errors:[...errors,...all?.errors??[]]}}async function statusOf(project,records,{all,diff}){
const captures=await capture(project,pathsOf(records.map(({paths})=>paths)));const unifiedDiff2=diff?(await Promise.resolve().then(()=>(init_diff(),diff_exports))).
unifiedDiff:void 0;const targets=records.map(({paths,revision,baseline:{inputs,evidence}})=>({...paths,revision,outcome:evidence.outcome,note:evidence.note,reviewed_at:evidence.
reviewed_at,document_hash:capturedIfAny(captures,paths.document)?.sha256,criterion_hash:capturedIfAny(captures,paths.criterion)?.sha256,changed_inputs:reviews.changes(
inputs,captures).map(({role,accepted,live})=>({role,path:accepted.path,status:live?"input-changed":"input-missing",cause:refusalOf(captures,accepted.path),diff:live&&
unifiedDiff2?.(accepted.path,snapshotText(accepted),snapshotText(live))}))}));return all?targets:targets.filter(target=>target.changed_inputs.length>0)}var init_status=__esm(
{"src/review/status.ts"(){"use strict";init_failure();init_reviews();init_snapshot();init_store()}});function logSafe(text){return text.replace(/##\[/g,`##${WORD_JOINER}[`).replace(/^([^\S\n]*):(?=:)/gm,`$1:${WORD_JOINER}`)}function markdownText(text){return printable(
text).replace(/[\\`*_|~$]|^[#+=-]|(?<=^\d+)[.)]/g,"\\$&").replaceAll("&","&amp;").replace(/@|#(?=\d)|:(?=[\w/:+-])|\bwww(?=\.)|\bGH(?=-\d)/gi,"$&&#8288;").replace(
/[<>[\]]/g,character=>ENTITIES[character]??"")}function markdownCode(text){const shown=printable(text);return/[`|<>@[]|::|^\s|\s$|^$/.test(shown)?`<code>${markdownText(
shown)}</code>`:`\`${shown}\``}function htmlCode(text){return`<code>${printable(text).replace(/[&<>"'@#:]/g,character=>`&#${character.charCodeAt(0)};`)}</code>`}
function markdownMessage(message){let result="";let offset=0;for(const{0:whole,1:fence="",2:content="",index}of message.matchAll(/(?<!`)(`+)(?!`)(.*?[^`])\1(?!`)/g)){
result+=markdownText(message.slice(offset,index))+markdownCode(fence.length>1?content.slice(1,-1):content);offset=index+whole.length}return result+markdownText(
message.slice(offset))}function markdownBlock(lines,language=""){const body=lines.map(printable).join("\n");const fence="`".repeat(Math.max(3,longestBacktickRun(
body)+1));return`${fence}${language}
${body}
${fence}`}function inertJson(value,indent=2){return JSON.stringify(value,void 0,indent).replace(/[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|#(?=#\[)/g,
unicodeEscape)}var WORD_JOINER,ENTITIES;var init_escape=__esm({"src/render/escape.ts"(){"use strict";init_words();WORD_JOINER="\u2060";ENTITIES={"<":"&lt;",">":"\
&gt;","[":"&#91;","]":"&#93;"}}});function headline(report){const{verdict,files,commit,searched=[]}=report;const at=commit?` at ${code(shortHash(commit))}`:"";if(verdict==="absent"){return`No st\
ate file exists${at}, and nothing points at one (absent). Looked for ${listOf(searched.map(code))}.`}const[only]=files;const count=files.filter(file=>file.verdict===
verdict).length;if(verdict==="unknown"){const subject=count===0?"":files.length===1&&only?` of ${code(only.path)}`:` of ${count} of ${files.length} files`;return`\
The freshness${subject} is unknown${at}.`}if(count===0)return`The repository is ${verdict}${at}.`;if(files.length===1&&only)return`${code(only.path)} is ${verdict}${at}\
.`;return`${count===files.length?"All":`${count} of`} ${files.length} state files ${count===1?"is":"are"} ${verdict}${at}.`}function tally({findings,silenced}){
const errors=findings.filter(({severity})=>severity==="error").length;const inherited=findings.filter(finding=>finding.inherited).length;return`${plural(errors,
"error")}${inherited>0?` (${inherited} inherited)`:""}, ${plural(findings.length-errors,"warning")}${silenced?`, ${silenced} silenced`:""}`}function provenance({
profile,pending,tip,last_change,last_updated}){const parts=[`${profile} profile`,last_updated&&`dated ${last_updated}`,last_change&&`last changed ${localDay(last_change.
date)} in ${shortHash(last_change.commit)}`,pending&&"a change is pending",tip&&`measured on ${code(tip)}`];return parts.filter(Boolean).join(" \xB7 ")}function pressureOf(name,{
value,limit:limit2}){if(limit2===void 0)return"unlimited";if(value>limit2)return"over";const growsByItself=name==="commits"||name==="days";return growsByItself&&
isNearLimit(value,limit2)?"near":"within"}function gaugeCells({value,limit:limit2}){if(limit2===void 0)return[0,0];const filled=value===0?0:Math.min(GAUGE_CELLS,
Math.max(1,Math.floor(GAUGE_CELLS*value/limit2)));return[filled,GAUGE_CELLS-filled]}function locationOf({path:path2,line}){return[path2,line].filter(part=>part!==
void 0).join(":")}function splitHelp(help){const[advice="",...snippet]=help.split("\n");return{advice,snippet}}var GAUGE_CELLS,INHERITED_ADVICE;var init_wording=__esm(
{"src/render/wording.ts"(){"use strict";init_schema();init_calendar();init_words();GAUGE_CELLS=10;INHERITED_ADVICE="The base already has this error, so it does \
not fail this change. Mend it in one pull request of its own, since parallel fixes conflict."}});function uriPath(path2){const encode2=segment=>encodeURIComponent(Buffer.from(segment).toString()).replace(/[()*'!~]/g,character=>`%${character.charCodeAt(0).toString(
16).toUpperCase()}`);return path2.split("/").map(encode2).join("/")}var Links;var init_links=__esm({"src/render/links.ts"(){"use strict";init_words();init_escape();
init_wording();Links=class{constructor(repositoryUrl,checkedOut){this.repositoryUrl=repositoryUrl;this.checkedOut=checkedOut}repositoryUrl;checkedOut;file(path2,line){
const target=`blob/${this.checkedOut??"HEAD"}/${uriPath(path2)}${line===void 0?"":`?plain=1#L${line}`}`;return this.link(markdownCode(locationOf({path:path2,line})),
target)}commit(id){return this.link(markdownCode(shortHash(id)),`commit/${id}`)}pullRequest(number2){return this.link(`#${number2}`,`pull/${number2}`)}comparison(label,from,to){
return this.link(label,`compare/${from}...${to}`)}link(label,target){return this.repositoryUrl===void 0?label:`[${label}](${this.repositoryUrl}/${target})`}}}});var require_error=__commonJS({"node_modules/commander/lib/error.js"(exports2){var CommanderError2=class extends Error{constructor(exitCode,code2,message){super(
message);Error.captureStackTrace(this,this.constructor);this.name=this.constructor.name;this.code=code2;this.exitCode=exitCode;this.nestedError=void 0}};var InvalidArgumentError2=class extends CommanderError2{constructor(message){
super(1,"commander.invalidArgument",message);Error.captureStackTrace(this,this.constructor);this.name=this.constructor.name}};exports2.CommanderError=CommanderError2;
exports2.InvalidArgumentError=InvalidArgumentError2}});var require_argument=__commonJS({"node_modules/commander/lib/argument.js"(exports2){var{InvalidArgumentError:InvalidArgumentError2}=require_error();var Argument2=class{constructor(name,description){
this.description=description||"";this.variadic=false;this.parseArg=void 0;this.defaultValue=void 0;this.defaultValueDescription=void 0;this.argChoices=void 0;switch(name[0]){case"\
<":this.required=true;this._name=name.slice(1,-1);break;case"[":this.required=false;this._name=name.slice(1,-1);break;default:this.required=true;this._name=name;
break}if(this._name.endsWith("...")){this.variadic=true;this._name=this._name.slice(0,-3)}}name(){return this._name}_collectValue(value,previous){if(previous===
this.defaultValue||!Array.isArray(previous)){return[value]}previous.push(value);return previous}default(value,description){this.defaultValue=value;this.defaultValueDescription=
description;return this}argParser(fn){this.parseArg=fn;return this}choices(values){this.argChoices=values.slice();this.parseArg=(arg,previous)=>{if(!this.argChoices.
includes(arg)){throw new InvalidArgumentError2(`Allowed choices are ${this.argChoices.join(", ")}.`)}if(this.variadic){return this._collectValue(arg,previous)}return arg};
return this}argRequired(){this.required=true;return this}argOptional(){this.required=false;return this}};function humanReadableArgName(arg){const nameOutput=arg.
name()+(arg.variadic===true?"...":"");return arg.required?"<"+nameOutput+">":"["+nameOutput+"]"}exports2.Argument=Argument2;exports2.humanReadableArgName=humanReadableArgName}});var require_help=__commonJS({"node_modules/commander/lib/help.js"(exports2){var{humanReadableArgName}=require_argument();var Help2=class{constructor(){this.helpWidth=
void 0;this.minWidthToWrap=40;this.sortSubcommands=false;this.sortOptions=false;this.showGlobalOptions=false}prepareContext(contextOptions){this.helpWidth=this.
helpWidth??contextOptions.helpWidth??80}visibleCommands(cmd){const visibleCommands=cmd.commands.filter(cmd2=>!cmd2._hidden);const helpCommand=cmd._getHelpCommand();
if(helpCommand&&!helpCommand._hidden){visibleCommands.push(helpCommand)}if(this.sortSubcommands){visibleCommands.sort((a,b)=>{return a.name().localeCompare(b.name())})}
return visibleCommands}compareOptions(a,b){const getSortKey=option=>{return option.short?option.short.replace(/^-/,""):option.long.replace(/^--/,"")};return getSortKey(
a).localeCompare(getSortKey(b))}visibleOptions(cmd){const visibleOptions=cmd.options.filter(option=>!option.hidden);const helpOption=cmd._getHelpOption();if(helpOption&&
!helpOption.hidden){const removeShort=helpOption.short&&cmd._findOption(helpOption.short);const removeLong=helpOption.long&&cmd._findOption(helpOption.long);if(!removeShort&&
!removeLong){visibleOptions.push(helpOption)}else if(helpOption.long&&!removeLong){visibleOptions.push(cmd.createOption(helpOption.long,helpOption.description))}else if(helpOption.
short&&!removeShort){visibleOptions.push(cmd.createOption(helpOption.short,helpOption.description))}}if(this.sortOptions){visibleOptions.sort(this.compareOptions)}
return visibleOptions}visibleGlobalOptions(cmd){if(!this.showGlobalOptions)return[];const globalOptions=[];for(let ancestorCmd=cmd.parent;ancestorCmd;ancestorCmd=
ancestorCmd.parent){const visibleOptions=ancestorCmd.options.filter(option=>!option.hidden);globalOptions.push(...visibleOptions)}if(this.sortOptions){globalOptions.
sort(this.compareOptions)}return globalOptions}visibleArguments(cmd){if(cmd._argsDescription){cmd.registeredArguments.forEach(argument=>{argument.description=argument.
description||cmd._argsDescription[argument.name()]||""})}if(cmd.registeredArguments.find(argument=>argument.description)){return cmd.registeredArguments}return[]}subcommandTerm(cmd){
const args=cmd.registeredArguments.map(arg=>humanReadableArgName(arg)).join(" ");return cmd._name+(cmd._aliases[0]?"|"+cmd._aliases[0]:"")+(cmd.options.length?"\
 [options]":"")+(args?" "+args:"")}optionTerm(option){return option.flags}argumentTerm(argument){return argument.name()}longestSubcommandTermLength(cmd,helper){
return helper.visibleCommands(cmd).reduce((max,command)=>{return Math.max(max,this.displayWidth(helper.styleSubcommandTerm(helper.subcommandTerm(command))))},0)}longestOptionTermLength(cmd,helper){
return helper.visibleOptions(cmd).reduce((max,option)=>{return Math.max(max,this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))))},0)}longestGlobalOptionTermLength(cmd,helper){
return helper.visibleGlobalOptions(cmd).reduce((max,option)=>{return Math.max(max,this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))))},0)}longestArgumentTermLength(cmd,helper){
return helper.visibleArguments(cmd).reduce((max,argument)=>{return Math.max(max,this.displayWidth(helper.styleArgumentTerm(helper.argumentTerm(argument))))},0)}commandUsage(cmd){
let cmdName=cmd._name;if(cmd._aliases[0]){cmdName=cmdName+"|"+cmd._aliases[0]}let ancestorCmdNames="";for(let ancestorCmd=cmd.parent;ancestorCmd;ancestorCmd=ancestorCmd.
parent){ancestorCmdNames=ancestorCmd.name()+" "+ancestorCmdNames}return ancestorCmdNames+cmdName+" "+cmd.usage()}commandDescription(cmd){return cmd.description()}subcommandDescription(cmd){
return cmd.summary()||cmd.description()}optionDescription(option){const extraInfo=[];if(option.argChoices){extraInfo.push(`choices: ${option.argChoices.map(choice2=>JSON.
stringify(choice2)).join(", ")}`)}if(option.defaultValue!==void 0){const showDefault=option.required||option.optional||option.isBoolean()&&typeof option.defaultValue===
"boolean";if(showDefault){extraInfo.push(`default: ${option.defaultValueDescription||JSON.stringify(option.defaultValue)}`)}}if(option.presetArg!==void 0&&option.
optional){extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`)}if(option.envVar!==void 0){extraInfo.push(`env: ${option.envVar}`)}if(extraInfo.length>0){
const extraDescription=`(${extraInfo.join(", ")})`;if(option.description){return`${option.description} ${extraDescription}`}return extraDescription}return option.
description}argumentDescription(argument){const extraInfo=[];if(argument.argChoices){extraInfo.push(`choices: ${argument.argChoices.map(choice2=>JSON.stringify(
choice2)).join(", ")}`)}if(argument.defaultValue!==void 0){extraInfo.push(`default: ${argument.defaultValueDescription||JSON.stringify(argument.defaultValue)}`)}
if(extraInfo.length>0){const extraDescription=`(${extraInfo.join(", ")})`;if(argument.description){return`${argument.description} ${extraDescription}`}return extraDescription}
return argument.description}formatItemList(heading,items,helper){if(items.length===0)return[];return[helper.styleTitle(heading),...items,""]}groupItems(unsortedItems,visibleItems,getGroup){
const result=new Map;unsortedItems.forEach(item=>{const group=getGroup(item);if(!result.has(group))result.set(group,[])});visibleItems.forEach(item=>{const group=getGroup(
item);if(!result.has(group)){result.set(group,[])}result.get(group).push(item)});return result}formatHelp(cmd,helper){const termWidth=helper.padWidth(cmd,helper);
const helpWidth=helper.helpWidth??80;function callFormatItem(term,description){return helper.formatItem(term,termWidth,description,helper)}let output=[`${helper.
styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`,""];const commandDescription=helper.commandDescription(cmd);if(commandDescription.length>0){
output=output.concat([helper.boxWrap(helper.styleCommandDescription(commandDescription),helpWidth),""])}const argumentList=helper.visibleArguments(cmd).map(argument=>{
return callFormatItem(helper.styleArgumentTerm(helper.argumentTerm(argument)),helper.styleArgumentDescription(helper.argumentDescription(argument)))});output=output.
concat(this.formatItemList("Arguments:",argumentList,helper));const optionGroups=this.groupItems(cmd.options,helper.visibleOptions(cmd),option=>option.helpGroupHeading??
"Options:");optionGroups.forEach((options,group)=>{const optionList=options.map(option=>{return callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)),
helper.styleOptionDescription(helper.optionDescription(option)))});output=output.concat(this.formatItemList(group,optionList,helper))});if(helper.showGlobalOptions){
const globalOptionList=helper.visibleGlobalOptions(cmd).map(option=>{return callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)),helper.styleOptionDescription(
helper.optionDescription(option)))});output=output.concat(this.formatItemList("Global Options:",globalOptionList,helper))}const commandGroups=this.groupItems(cmd.
commands,helper.visibleCommands(cmd),sub=>sub.helpGroup()||"Commands:");commandGroups.forEach((commands,group)=>{const commandList=commands.map(sub=>{return callFormatItem(
helper.styleSubcommandTerm(helper.subcommandTerm(sub)),helper.styleSubcommandDescription(helper.subcommandDescription(sub)))});output=output.concat(this.formatItemList(
group,commandList,helper))});return output.join("\n")}displayWidth(str){return stripColor(str).length}styleTitle(str){return str}styleUsage(str){return str.split(
" ").map(word2=>{if(word2==="[options]")return this.styleOptionText(word2);if(word2==="[command]")return this.styleSubcommandText(word2);if(word2[0]==="["||word2[0]===
"<")return this.styleArgumentText(word2);return this.styleCommandText(word2)}).join(" ")}styleCommandDescription(str){return this.styleDescriptionText(str)}styleOptionDescription(str){
return this.styleDescriptionText(str)}styleSubcommandDescription(str){return this.styleDescriptionText(str)}styleArgumentDescription(str){return this.styleDescriptionText(
str)}styleDescriptionText(str){return str}styleOptionTerm(str){return this.styleOptionText(str)}styleSubcommandTerm(str){return str.split(" ").map(word2=>{if(word2===
"[options]")return this.styleOptionText(word2);if(word2[0]==="["||word2[0]==="<")return this.styleArgumentText(word2);return this.styleSubcommandText(word2)}).join(
" ")}styleArgumentTerm(str){return this.styleArgumentText(str)}styleOptionText(str){return str}styleArgumentText(str){return str}styleSubcommandText(str){return str}styleCommandText(str){
return str}padWidth(cmd,helper){return Math.max(helper.longestOptionTermLength(cmd,helper),helper.longestGlobalOptionTermLength(cmd,helper),helper.longestSubcommandTermLength(
cmd,helper),helper.longestArgumentTermLength(cmd,helper))}preformatted(str){return/\n[^\S\r\n]/.test(str)}formatItem(term,termWidth,description,helper){const itemIndent=2;
const itemIndentStr=" ".repeat(itemIndent);if(!description)return itemIndentStr+term;const paddedTerm=term.padEnd(termWidth+term.length-helper.displayWidth(term));
const spacerWidth=2;const helpWidth=this.helpWidth??80;const remainingWidth=helpWidth-termWidth-spacerWidth-itemIndent;let formattedDescription;if(remainingWidth<
this.minWidthToWrap||helper.preformatted(description)){formattedDescription=description}else{const wrappedDescription=helper.boxWrap(description,remainingWidth);
formattedDescription=wrappedDescription.replace(/\n/g,"\n"+" ".repeat(termWidth+spacerWidth))}return itemIndentStr+paddedTerm+" ".repeat(spacerWidth)+formattedDescription.
replace(/\n/g,`
${itemIndentStr}`)}boxWrap(str,width){if(width<this.minWidthToWrap)return str;const rawLines=str.split(/\r\n|\n/);const chunkPattern=/[\s]*[^\s]+/g;const wrappedLines2=[];
rawLines.forEach(line=>{const chunks=line.match(chunkPattern);if(chunks===null){wrappedLines2.push("");return}let sumChunks=[chunks.shift()];let sumWidth=this.displayWidth(
sumChunks[0]);chunks.forEach(chunk=>{const visibleWidth=this.displayWidth(chunk);if(sumWidth+visibleWidth<=width){sumChunks.push(chunk);sumWidth+=visibleWidth;return}
wrappedLines2.push(sumChunks.join(""));const nextChunk=chunk.trimStart();sumChunks=[nextChunk];sumWidth=this.displayWidth(nextChunk)});wrappedLines2.push(sumChunks.
join(""))});return wrappedLines2.join("\n")}};function stripColor(str){const sgrPattern=/\x1b\[\d*(;\d*)*m/g;return str.replace(sgrPattern,"")}exports2.Help=Help2;
exports2.stripColor=stripColor}});var require_option=__commonJS({"node_modules/commander/lib/option.js"(exports2){var{InvalidArgumentError:InvalidArgumentError2}=require_error();var Option2=class{constructor(flags,description){
this.flags=flags;this.description=description||"";this.required=flags.includes("<");this.optional=flags.includes("[");this.variadic=/\w\.\.\.[>\]]$/.test(flags);
this.mandatory=false;const optionFlags=splitOptionFlags(flags);this.short=optionFlags.shortFlag;this.long=optionFlags.longFlag;this.negate=false;if(this.long){this.
negate=this.long.startsWith("--no-")}this.defaultValue=void 0;this.defaultValueDescription=void 0;this.presetArg=void 0;this.envVar=void 0;this.parseArg=void 0;
this.hidden=false;this.argChoices=void 0;this.conflictsWith=[];this.implied=void 0;this.helpGroupHeading=void 0}default(value,description){this.defaultValue=value;
this.defaultValueDescription=description;return this}preset(arg){this.presetArg=arg;return this}conflicts(names){this.conflictsWith=this.conflictsWith.concat(names);
return this}implies(impliedOptionValues){let newImplied=impliedOptionValues;if(typeof impliedOptionValues==="string"){newImplied={[impliedOptionValues]:true}}this.
implied=Object.assign(this.implied||{},newImplied);return this}env(name){this.envVar=name;return this}argParser(fn){this.parseArg=fn;return this}makeOptionMandatory(mandatory=true){
this.mandatory=!!mandatory;return this}hideHelp(hide=true){this.hidden=!!hide;return this}_collectValue(value,previous){if(previous===this.defaultValue||!Array.
isArray(previous)){return[value]}previous.push(value);return previous}choices(values){this.argChoices=values.slice();this.parseArg=(arg,previous)=>{if(!this.argChoices.
includes(arg)){throw new InvalidArgumentError2(`Allowed choices are ${this.argChoices.join(", ")}.`)}if(this.variadic){return this._collectValue(arg,previous)}return arg};
return this}name(){if(this.long){return this.long.replace(/^--/,"")}return this.short.replace(/^-/,"")}attributeName(){if(this.negate){return camelcase(this.name().
replace(/^no-/,""))}return camelcase(this.name())}helpGroup(heading){this.helpGroupHeading=heading;return this}is(arg){return this.short===arg||this.long===arg}isBoolean(){
return!this.required&&!this.optional&&!this.negate}};var DualOptions=class{constructor(options){this.positiveOptions=new Map;this.negativeOptions=new Map;this.dualOptions=
new Set;options.forEach(option=>{if(option.negate){this.negativeOptions.set(option.attributeName(),option)}else{this.positiveOptions.set(option.attributeName(),
option)}});this.negativeOptions.forEach((value,key)=>{if(this.positiveOptions.has(key)){this.dualOptions.add(key)}})}valueFromOption(value,option){const optionKey=option.
attributeName();if(!this.dualOptions.has(optionKey))return true;const preset=this.negativeOptions.get(optionKey).presetArg;const negativeValue=preset!==void 0?preset:
false;return option.negate===(negativeValue===value)}};function camelcase(str){return str.split("-").reduce((str2,word2)=>{return str2+word2[0].toUpperCase()+word2.
slice(1)})}function splitOptionFlags(flags){let shortFlag;let longFlag;const shortFlagExp=/^-[^-]$/;const longFlagExp=/^--[^-]/;const flagParts=flags.split(/[ |,]+/).
concat("guard");if(shortFlagExp.test(flagParts[0]))shortFlag=flagParts.shift();if(longFlagExp.test(flagParts[0]))longFlag=flagParts.shift();if(!shortFlag&&shortFlagExp.
test(flagParts[0]))shortFlag=flagParts.shift();if(!shortFlag&&longFlagExp.test(flagParts[0])){shortFlag=longFlag;longFlag=flagParts.shift()}if(flagParts[0].startsWith(
"-")){const unsupportedFlag=flagParts[0];const baseError=`option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;if(/^-[^-][^-]/.test(unsupportedFlag))
throw new Error(`${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`);if(shortFlagExp.test(unsupportedFlag))throw new Error(`${baseError}
- too many short flags`);if(longFlagExp.test(unsupportedFlag))throw new Error(`${baseError}
- too many long flags`);throw new Error(`${baseError}
- unrecognised flag format`)}if(shortFlag===void 0&&longFlag===void 0)throw new Error(`option creation failed due to no flags found in '${flags}'.`);return{shortFlag,
longFlag}}exports2.Option=Option2;exports2.DualOptions=DualOptions}});var require_suggestSimilar=__commonJS({"node_modules/commander/lib/suggestSimilar.js"(exports2){var maxDistance=3;function editDistance(a,b){if(Math.abs(a.length-
b.length)>maxDistance)return Math.max(a.length,b.length);const d=[];for(let i=0;i<=a.length;i++){d[i]=[i]}for(let j=0;j<=b.length;j++){d[0][j]=j}for(let j=1;j<=
b.length;j++){for(let i=1;i<=a.length;i++){let cost=1;if(a[i-1]===b[j-1]){cost=0}else{cost=1}d[i][j]=Math.min(d[i-1][j]+1,d[i][j-1]+1,d[i-1][j-1]+cost);if(i>1&&
j>1&&a[i-1]===b[j-2]&&a[i-2]===b[j-1]){d[i][j]=Math.min(d[i][j],d[i-2][j-2]+1)}}}return d[a.length][b.length]}function suggestSimilar(word2,candidates){if(!candidates||
candidates.length===0)return"";candidates=Array.from(new Set(candidates));const searchingOptions=word2.startsWith("--");if(searchingOptions){word2=word2.slice(2);
candidates=candidates.map(candidate=>candidate.slice(2))}let similar=[];let bestDistance=maxDistance;const minSimilarity=.4;candidates.forEach(candidate=>{if(candidate.
length<=1)return;const distance3=editDistance(word2,candidate);const length=Math.max(word2.length,candidate.length);const similarity=(length-distance3)/length;if(similarity>
minSimilarity){if(distance3<bestDistance){bestDistance=distance3;similar=[candidate]}else if(distance3===bestDistance){similar.push(candidate)}}});similar.sort(
(a,b)=>a.localeCompare(b));if(searchingOptions){similar=similar.map(candidate=>`--${candidate}`)}if(similar.length>1){return`
(Did you mean one of ${similar.join(", ")}?)`}if(similar.length===1){return`
(Did you mean ${similar[0]}?)`}return""}exports2.suggestSimilar=suggestSimilar}});var require_command=__commonJS({"node_modules/commander/lib/command.js"(exports2){var EventEmitter=require("node:events").EventEmitter;var childProcess=require("node:child_process");
var path2=require("node:path");var fs=require("node:fs");var process2=require("node:process");var{Argument:Argument2,humanReadableArgName}=require_argument();var{
CommanderError:CommanderError2}=require_error();var{Help:Help2,stripColor}=require_help();var{Option:Option2,DualOptions}=require_option();var{suggestSimilar}=require_suggestSimilar();
var Command2=class _Command extends EventEmitter{constructor(name){super();this.commands=[];this.options=[];this.parent=null;this._allowUnknownOption=false;this.
_allowExcessArguments=false;this.registeredArguments=[];this._args=this.registeredArguments;this.args=[];this.rawArgs=[];this.processedArgs=[];this._scriptPath=
null;this._name=name||"";this._optionValues={};this._optionValueSources={};this._storeOptionsAsProperties=false;this._actionHandler=null;this._executableHandler=
false;this._executableFile=null;this._executableDir=null;this._defaultCommandName=null;this._exitCallback=null;this._aliases=[];this._combineFlagAndOptionalValue=
true;this._description="";this._summary="";this._argsDescription=void 0;this._enablePositionalOptions=false;this._passThroughOptions=false;this._lifeCycleHooks=
{};this._showHelpAfterError=false;this._showSuggestionAfterError=true;this._savedState=null;this._outputConfiguration={writeOut:str=>process2.stdout.write(str),
writeErr:str=>process2.stderr.write(str),outputError:(str,write)=>write(str),getOutHelpWidth:()=>process2.stdout.isTTY?process2.stdout.columns:void 0,getErrHelpWidth:()=>process2.
stderr.isTTY?process2.stderr.columns:void 0,getOutHasColors:()=>useColor()??(process2.stdout.isTTY&&process2.stdout.hasColors?.()),getErrHasColors:()=>useColor()??
(process2.stderr.isTTY&&process2.stderr.hasColors?.()),stripColor:str=>stripColor(str)};this._hidden=false;this._helpOption=void 0;this._addImplicitHelpCommand=
void 0;this._helpCommand=void 0;this._helpConfiguration={};this._helpGroupHeading=void 0;this._defaultCommandGroup=void 0;this._defaultOptionGroup=void 0}copyInheritedSettings(sourceCommand){
this._outputConfiguration=sourceCommand._outputConfiguration;this._helpOption=sourceCommand._helpOption;this._helpCommand=sourceCommand._helpCommand;this._helpConfiguration=
sourceCommand._helpConfiguration;this._exitCallback=sourceCommand._exitCallback;this._storeOptionsAsProperties=sourceCommand._storeOptionsAsProperties;this._combineFlagAndOptionalValue=
sourceCommand._combineFlagAndOptionalValue;this._allowExcessArguments=sourceCommand._allowExcessArguments;this._enablePositionalOptions=sourceCommand._enablePositionalOptions;
this._showHelpAfterError=sourceCommand._showHelpAfterError;this._showSuggestionAfterError=sourceCommand._showSuggestionAfterError;return this}_getCommandAndAncestors(){
const result=[];for(let command=this;command;command=command.parent){result.push(command)}return result}command(nameAndArgs,actionOptsOrExecDesc,execOpts){let desc=actionOptsOrExecDesc;
let opts=execOpts;if(typeof desc==="object"&&desc!==null){opts=desc;desc=null}opts=opts||{};const[,name,args]=nameAndArgs.match(/([^ ]+) *(.*)/);const cmd=this.
createCommand(name);if(desc){cmd.description(desc);cmd._executableHandler=true}if(opts.isDefault)this._defaultCommandName=cmd._name;cmd._hidden=!!(opts.noHelp||
opts.hidden);cmd._executableFile=opts.executableFile||null;if(args)cmd.arguments(args);this._registerCommand(cmd);cmd.parent=this;cmd.copyInheritedSettings(this);
if(desc)return this;return cmd}createCommand(name){return new _Command(name)}createHelp(){return Object.assign(new Help2,this.configureHelp())}configureHelp(configuration){
if(configuration===void 0)return this._helpConfiguration;this._helpConfiguration=configuration;return this}configureOutput(configuration){if(configuration===void 0)
return this._outputConfiguration;this._outputConfiguration={...this._outputConfiguration,...configuration};return this}showHelpAfterError(displayHelp=true){if(typeof displayHelp!==
"string")displayHelp=!!displayHelp;this._showHelpAfterError=displayHelp;return this}showSuggestionAfterError(displaySuggestion=true){this._showSuggestionAfterError=
!!displaySuggestion;return this}addCommand(cmd,opts){if(!cmd._name){throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`)}opts=opts||{};if(opts.isDefault)this._defaultCommandName=cmd._name;if(opts.noHelp||opts.hidden)cmd.
_hidden=true;this._registerCommand(cmd);cmd.parent=this;cmd._checkForBrokenPassThrough();return this}createArgument(name,description){return new Argument2(name,
description)}argument(name,description,parseArg,defaultValue){const argument=this.createArgument(name,description);if(typeof parseArg==="function"){argument.default(
defaultValue).argParser(parseArg)}else{argument.default(parseArg)}this.addArgument(argument);return this}arguments(names){names.trim().split(/ +/).forEach(detail=>{
this.argument(detail)});return this}addArgument(argument){const previousArgument=this.registeredArguments.slice(-1)[0];if(previousArgument?.variadic){throw new Error(
`only the last argument can be variadic '${previousArgument.name()}'`)}if(argument.required&&argument.defaultValue!==void 0&&argument.parseArg===void 0){throw new Error(
`a default value for a required argument is never used: '${argument.name()}'`)}this.registeredArguments.push(argument);return this}helpCommand(enableOrNameAndArgs,description){
if(typeof enableOrNameAndArgs==="boolean"){this._addImplicitHelpCommand=enableOrNameAndArgs;if(enableOrNameAndArgs&&this._defaultCommandGroup){this._initCommandGroup(
this._getHelpCommand())}return this}const nameAndArgs=enableOrNameAndArgs??"help [command]";const[,helpName,helpArgs]=nameAndArgs.match(/([^ ]+) *(.*)/);const helpDescription=description??
"display help for command";const helpCommand=this.createCommand(helpName);helpCommand.helpOption(false);if(helpArgs)helpCommand.arguments(helpArgs);if(helpDescription)
helpCommand.description(helpDescription);this._addImplicitHelpCommand=true;this._helpCommand=helpCommand;if(enableOrNameAndArgs||description)this._initCommandGroup(
helpCommand);return this}addHelpCommand(helpCommand,deprecatedDescription){if(typeof helpCommand!=="object"){this.helpCommand(helpCommand,deprecatedDescription);
return this}this._addImplicitHelpCommand=true;this._helpCommand=helpCommand;this._initCommandGroup(helpCommand);return this}_getHelpCommand(){const hasImplicitHelpCommand=this.
_addImplicitHelpCommand??(this.commands.length&&!this._actionHandler&&!this._findCommand("help"));if(hasImplicitHelpCommand){if(this._helpCommand===void 0){this.
helpCommand(void 0,void 0)}return this._helpCommand}return null}hook(event,listener){const allowedValues=["preSubcommand","preAction","postAction"];if(!allowedValues.
includes(event)){throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`)}if(this._lifeCycleHooks[event]){this._lifeCycleHooks[event].push(listener)}else{this._lifeCycleHooks[event]=[
listener]}return this}exitOverride(fn){if(fn){this._exitCallback=fn}else{this._exitCallback=err=>{if(err.code!=="commander.executeSubCommandAsync"){throw err}else{}}}
return this}_exit(exitCode,code2,message){if(this._exitCallback){this._exitCallback(new CommanderError2(exitCode,code2,message))}process2.exit(exitCode)}action(fn){
const listener=args=>{const expectedArgsCount=this.registeredArguments.length;const actionArgs=args.slice(0,expectedArgsCount);if(this._storeOptionsAsProperties){
actionArgs[expectedArgsCount]=this}else{actionArgs[expectedArgsCount]=this.opts()}actionArgs.push(this);return fn.apply(this,actionArgs)};this._actionHandler=listener;
return this}createOption(flags,description){return new Option2(flags,description)}_callParseArg(target,value,previous,invalidArgumentMessage){try{return target.
parseArg(value,previous)}catch(err){if(err.code==="commander.invalidArgument"){const message=`${invalidArgumentMessage} ${err.message}`;this.error(message,{exitCode:err.
exitCode,code:err.code})}throw err}}_registerOption(option){const matchingOption=option.short&&this._findOption(option.short)||option.long&&this._findOption(option.
long);if(matchingOption){const matchingFlag=option.long&&this._findOption(option.long)?option.long:option.short;throw new Error(`Cannot add option '${option.flags}\
'${this._name&&` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`)}this._initOptionGroup(option);this.options.push(option)}_registerCommand(command){const knownBy=cmd=>{return[
cmd.name()].concat(cmd.aliases())};const alreadyUsed=knownBy(command).find(name=>this._findCommand(name));if(alreadyUsed){const existingCmd=knownBy(this._findCommand(
alreadyUsed)).join("|");const newCmd=knownBy(command).join("|");throw new Error(`cannot add command '${newCmd}' as already have command '${existingCmd}'`)}this.
_initCommandGroup(command);this.commands.push(command)}addOption(option){this._registerOption(option);const oname=option.name();const name=option.attributeName();
if(option.negate){const positiveLongFlag=option.long.replace(/^--no-/,"--");if(!this._findOption(positiveLongFlag)){this.setOptionValueWithSource(name,option.defaultValue===
void 0?true:option.defaultValue,"default")}}else if(option.defaultValue!==void 0){this.setOptionValueWithSource(name,option.defaultValue,"default")}const handleOptionValue=(val,invalidValueMessage,valueSource)=>{
if(val==null&&option.presetArg!==void 0){val=option.presetArg}const oldValue=this.getOptionValue(name);if(val!==null&&option.parseArg){val=this._callParseArg(option,
val,oldValue,invalidValueMessage)}else if(val!==null&&option.variadic){val=option._collectValue(val,oldValue)}if(val==null){if(option.negate){val=false}else if(option.
isBoolean()||option.optional){val=true}else{val=""}}this.setOptionValueWithSource(name,val,valueSource)};this.on("option:"+oname,val=>{const invalidValueMessage=`\
error: option '${option.flags}' argument '${val}' is invalid.`;handleOptionValue(val,invalidValueMessage,"cli")});if(option.envVar){this.on("optionEnv:"+oname,val=>{
const invalidValueMessage=`error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;handleOptionValue(val,invalidValueMessage,"en\
v")})}return this}_optionEx(config,flags,description,fn,defaultValue){if(typeof flags==="object"&&flags instanceof Option2){throw new Error("To add an Option ob\
ject use addOption() instead of option() or requiredOption()")}const option=this.createOption(flags,description);option.makeOptionMandatory(!!config.mandatory);
if(typeof fn==="function"){option.default(defaultValue).argParser(fn)}else if(fn instanceof RegExp){const regex2=fn;fn=(val,def)=>{const m=regex2.exec(val);return m?
m[0]:def};option.default(defaultValue).argParser(fn)}else{option.default(fn)}return this.addOption(option)}option(flags,description,parseArg,defaultValue){return this.
_optionEx({},flags,description,parseArg,defaultValue)}requiredOption(flags,description,parseArg,defaultValue){return this._optionEx({mandatory:true},flags,description,
parseArg,defaultValue)}combineFlagAndOptionalValue(combine=true){this._combineFlagAndOptionalValue=!!combine;return this}allowUnknownOption(allowUnknown=true){this.
_allowUnknownOption=!!allowUnknown;return this}allowExcessArguments(allowExcess=true){this._allowExcessArguments=!!allowExcess;return this}enablePositionalOptions(positional=true){
this._enablePositionalOptions=!!positional;return this}passThroughOptions(passThrough=true){this._passThroughOptions=!!passThrough;this._checkForBrokenPassThrough();
return this}_checkForBrokenPassThrough(){if(this.parent&&this._passThroughOptions&&!this.parent._enablePositionalOptions){throw new Error(`passThroughOptions ca\
nnot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`)}}storeOptionsAsProperties(storeAsProperties=true){if(this.options.
length){throw new Error("call .storeOptionsAsProperties() before adding options")}if(Object.keys(this._optionValues).length){throw new Error("call .storeOptions\
AsProperties() before setting option values")}this._storeOptionsAsProperties=!!storeAsProperties;return this}getOptionValue(key){if(this._storeOptionsAsProperties){
return this[key]}return this._optionValues[key]}setOptionValue(key,value){return this.setOptionValueWithSource(key,value,void 0)}setOptionValueWithSource(key,value,source){
if(this._storeOptionsAsProperties){this[key]=value}else{this._optionValues[key]=value}this._optionValueSources[key]=source;return this}getOptionValueSource(key){
return this._optionValueSources[key]}getOptionValueSourceWithGlobals(key){let source;this._getCommandAndAncestors().forEach(cmd=>{if(cmd.getOptionValueSource(key)!==
void 0){source=cmd.getOptionValueSource(key)}});return source}_prepareUserArgs(argv,parseOptions2){if(argv!==void 0&&!Array.isArray(argv)){throw new Error("firs\
t parameter to parse must be array or undefined")}parseOptions2=parseOptions2||{};if(argv===void 0&&parseOptions2.from===void 0){if(process2.versions?.electron){
parseOptions2.from="electron"}const execArgv=process2.execArgv??[];if(execArgv.includes("-e")||execArgv.includes("--eval")||execArgv.includes("-p")||execArgv.includes(
"--print")){parseOptions2.from="eval"}}if(argv===void 0){argv=process2.argv}this.rawArgs=argv.slice();let userArgs;switch(parseOptions2.from){case void 0:case"n\
ode":this._scriptPath=argv[1];userArgs=argv.slice(2);break;case"electron":if(process2.defaultApp){this._scriptPath=argv[1];userArgs=argv.slice(2)}else{userArgs=
argv.slice(1)}break;case"user":userArgs=argv.slice(0);break;case"eval":userArgs=argv.slice(1);break;default:throw new Error(`unexpected parse option { from: '${parseOptions2.
from}' }`)}if(!this._name&&this._scriptPath)this.nameFromFilename(this._scriptPath);this._name=this._name||"program";return userArgs}parse(argv,parseOptions2){this.
_prepareForParse();const userArgs=this._prepareUserArgs(argv,parseOptions2);this._parseCommand([],userArgs);return this}async parseAsync(argv,parseOptions2){this.
_prepareForParse();const userArgs=this._prepareUserArgs(argv,parseOptions2);await this._parseCommand([],userArgs);return this}_prepareForParse(){if(this._savedState===
null){this.saveStateBeforeParse()}else{this.restoreStateBeforeParse()}}saveStateBeforeParse(){this._savedState={_name:this._name,_optionValues:{...this._optionValues},
_optionValueSources:{...this._optionValueSources}}}restoreStateBeforeParse(){if(this._storeOptionsAsProperties)throw new Error(`Can not call parse again when st\
oreOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);this._name=this._savedState._name;this._scriptPath=null;this.rawArgs=
[];this._optionValues={...this._savedState._optionValues};this._optionValueSources={...this._savedState._optionValueSources};this.args=[];this.processedArgs=[]}_checkForMissingExecutable(executableFile,executableDir,subcommandName){
if(fs.existsSync(executableFile))return;const executableDirMessage=executableDir?`searched for local subcommand relative to directory '${executableDir}'`:"no di\
rectory for search for local subcommand, use .executableDir() to supply a custom directory";const executableMissing=`'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;throw new Error(executableMissing)}_executeSubCommand(subcommand,args){args=args.slice();let launchWithNode=false;const sourceExt=["\
.js",".ts",".tsx",".mjs",".cjs"];function findFile(baseDir,baseName){const localBin=path2.resolve(baseDir,baseName);if(fs.existsSync(localBin))return localBin;if(sourceExt.
includes(path2.extname(baseName)))return void 0;const foundExt=sourceExt.find(ext=>fs.existsSync(`${localBin}${ext}`));if(foundExt)return`${localBin}${foundExt}`;
return void 0}this._checkForMissingMandatoryOptions();this._checkForConflictingOptions();let executableFile=subcommand._executableFile||`${this._name}-${subcommand.
_name}`;let executableDir=this._executableDir||"";if(this._scriptPath){let resolvedScriptPath;try{resolvedScriptPath=fs.realpathSync(this._scriptPath)}catch{resolvedScriptPath=
this._scriptPath}executableDir=path2.resolve(path2.dirname(resolvedScriptPath),executableDir)}if(executableDir){let localFile=findFile(executableDir,executableFile);
if(!localFile&&!subcommand._executableFile&&this._scriptPath){const legacyName=path2.basename(this._scriptPath,path2.extname(this._scriptPath));if(legacyName!==
this._name){localFile=findFile(executableDir,`${legacyName}-${subcommand._name}`)}}executableFile=localFile||executableFile}launchWithNode=sourceExt.includes(path2.
extname(executableFile));let proc;if(process2.platform!=="win32"){if(launchWithNode){args.unshift(executableFile);args=incrementNodeInspectorPort(process2.execArgv).
concat(args);proc=childProcess.spawn(process2.argv[0],args,{stdio:"inherit"})}else{proc=childProcess.spawn(executableFile,args,{stdio:"inherit"})}}else{this._checkForMissingExecutable(
executableFile,executableDir,subcommand._name);args.unshift(executableFile);args=incrementNodeInspectorPort(process2.execArgv).concat(args);proc=childProcess.spawn(
process2.execPath,args,{stdio:"inherit"})}if(!proc.killed){const signals=["SIGUSR1","SIGUSR2","SIGTERM","SIGINT","SIGHUP"];signals.forEach(signal=>{process2.on(
signal,()=>{if(proc.killed===false&&proc.exitCode===null){proc.kill(signal)}})})}const exitCallback=this._exitCallback;proc.on("close",code2=>{code2=code2??1;if(!exitCallback){
process2.exit(code2)}else{exitCallback(new CommanderError2(code2,"commander.executeSubCommandAsync","(close)"))}});proc.on("error",err=>{if(err.code==="ENOENT"){
this._checkForMissingExecutable(executableFile,executableDir,subcommand._name)}else if(err.code==="EACCES"){throw new Error(`'${executableFile}' not executable`)}
if(!exitCallback){process2.exit(1)}else{const wrappedError=new CommanderError2(1,"commander.executeSubCommandAsync","(error)");wrappedError.nestedError=err;exitCallback(
wrappedError)}});this.runningCommand=proc}_dispatchSubcommand(commandName2,operands,unknown){const subCommand=this._findCommand(commandName2);if(!subCommand)this.
help({error:true});subCommand._prepareForParse();let promiseChain;promiseChain=this._chainOrCallSubCommandHook(promiseChain,subCommand,"preSubcommand");promiseChain=
this._chainOrCall(promiseChain,()=>{if(subCommand._executableHandler){this._executeSubCommand(subCommand,operands.concat(unknown))}else{return subCommand._parseCommand(
operands,unknown)}});return promiseChain}_dispatchHelpCommand(subcommandName){if(!subcommandName){this.help()}const subCommand=this._findCommand(subcommandName);
if(subCommand&&!subCommand._executableHandler){subCommand.help()}return this._dispatchSubcommand(subcommandName,[],[this._getHelpOption()?.long??this._getHelpOption()?.
short??"--help"])}_checkNumberOfArguments(){this.registeredArguments.forEach((arg,i)=>{if(arg.required&&this.args[i]==null){this.missingArgument(arg.name())}});
if(this.registeredArguments.length>0&&this.registeredArguments[this.registeredArguments.length-1].variadic){return}if(this.args.length>this.registeredArguments.
length){this._excessArguments(this.args)}}_processArguments(){const myParseArg=(argument,value,previous)=>{let parsedValue=value;if(value!==null&&argument.parseArg){
const invalidValueMessage=`error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;parsedValue=this._callParseArg(argument,value,
previous,invalidValueMessage)}return parsedValue};this._checkNumberOfArguments();const processedArgs=[];this.registeredArguments.forEach((declaredArg,index)=>{let value=declaredArg.
defaultValue;if(declaredArg.variadic){if(index<this.args.length){value=this.args.slice(index);if(declaredArg.parseArg){value=value.reduce((processed,v)=>{return myParseArg(
declaredArg,v,processed)},declaredArg.defaultValue)}}else if(value===void 0){value=[]}}else if(index<this.args.length){value=this.args[index];if(declaredArg.parseArg){
value=myParseArg(declaredArg,value,declaredArg.defaultValue)}}processedArgs[index]=value});this.processedArgs=processedArgs}_chainOrCall(promise,fn){if(promise?.
then&&typeof promise.then==="function"){return promise.then(()=>fn())}return fn()}_chainOrCallHooks(promise,event){let result=promise;const hooks=[];this._getCommandAndAncestors().
reverse().filter(cmd=>cmd._lifeCycleHooks[event]!==void 0).forEach(hookedCommand=>{hookedCommand._lifeCycleHooks[event].forEach(callback=>{hooks.push({hookedCommand,
callback})})});if(event==="postAction"){hooks.reverse()}hooks.forEach(hookDetail=>{result=this._chainOrCall(result,()=>{return hookDetail.callback(hookDetail.hookedCommand,
this)})});return result}_chainOrCallSubCommandHook(promise,subCommand,event){let result=promise;if(this._lifeCycleHooks[event]!==void 0){this._lifeCycleHooks[event].
forEach(hook=>{result=this._chainOrCall(result,()=>{return hook(this,subCommand)})})}return result}_parseCommand(operands,unknown){const parsed=this.parseOptions(
unknown);this._parseOptionsEnv();this._parseOptionsImplied();operands=operands.concat(parsed.operands);unknown=parsed.unknown;this.args=operands.concat(unknown);
if(operands&&this._findCommand(operands[0])){return this._dispatchSubcommand(operands[0],operands.slice(1),unknown)}if(this._getHelpCommand()&&operands[0]===this.
_getHelpCommand().name()){return this._dispatchHelpCommand(operands[1])}if(this._defaultCommandName){this._outputHelpIfRequested(unknown);return this._dispatchSubcommand(
this._defaultCommandName,operands,unknown)}if(this.commands.length&&this.args.length===0&&!this._actionHandler&&!this._defaultCommandName){this.help({error:true})}
this._outputHelpIfRequested(parsed.unknown);this._checkForMissingMandatoryOptions();this._checkForConflictingOptions();const checkForUnknownOptions=()=>{if(parsed.
unknown.length>0){this.unknownOption(parsed.unknown[0])}};const commandEvent=`command:${this.name()}`;if(this._actionHandler){checkForUnknownOptions();this._processArguments();
let promiseChain;promiseChain=this._chainOrCallHooks(promiseChain,"preAction");promiseChain=this._chainOrCall(promiseChain,()=>this._actionHandler(this.processedArgs));
if(this.parent){promiseChain=this._chainOrCall(promiseChain,()=>{this.parent.emit(commandEvent,operands,unknown)})}promiseChain=this._chainOrCallHooks(promiseChain,
"postAction");return promiseChain}if(this.parent?.listenerCount(commandEvent)){checkForUnknownOptions();this._processArguments();this.parent.emit(commandEvent,operands,
unknown)}else if(operands.length){if(this._findCommand("*")){return this._dispatchSubcommand("*",operands,unknown)}if(this.listenerCount("command:*")){this.emit(
"command:*",operands,unknown)}else if(this.commands.length){this.unknownCommand()}else{checkForUnknownOptions();this._processArguments()}}else if(this.commands.
length){checkForUnknownOptions();this.help({error:true})}else{checkForUnknownOptions();this._processArguments()}}_findCommand(name){if(!name)return void 0;return this.
commands.find(cmd=>cmd._name===name||cmd._aliases.includes(name))}_findOption(arg){return this.options.find(option=>option.is(arg))}_checkForMissingMandatoryOptions(){
this._getCommandAndAncestors().forEach(cmd=>{cmd.options.forEach(anOption=>{if(anOption.mandatory&&cmd.getOptionValue(anOption.attributeName())===void 0){cmd.missingMandatoryOptionValue(
anOption)}})})}_checkForConflictingLocalOptions(){const definedNonDefaultOptions=this.options.filter(option=>{const optionKey=option.attributeName();if(this.getOptionValue(
optionKey)===void 0){return false}return this.getOptionValueSource(optionKey)!=="default"});const optionsWithConflicting=definedNonDefaultOptions.filter(option=>option.
conflictsWith.length>0);optionsWithConflicting.forEach(option=>{const conflictingAndDefined=definedNonDefaultOptions.find(defined=>option.conflictsWith.includes(
defined.attributeName()));if(conflictingAndDefined){this._conflictingOption(option,conflictingAndDefined)}})}_checkForConflictingOptions(){this._getCommandAndAncestors().
forEach(cmd=>{cmd._checkForConflictingLocalOptions()})}parseOptions(args){const operands=[];const unknown=[];let dest=operands;function maybeOption(arg){return arg.
length>1&&arg[0]==="-"}const negativeNumberArg=arg=>{if(!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg))return false;return!this._getCommandAndAncestors().some(cmd=>cmd.
options.map(opt=>opt.short).some(short=>/^-\d$/.test(short)))};let activeVariadicOption=null;let activeGroup=null;let i=0;while(i<args.length||activeGroup){const arg=activeGroup??
args[i++];activeGroup=null;if(arg==="--"){if(dest===unknown)dest.push(arg);dest.push(...args.slice(i));break}if(activeVariadicOption&&(!maybeOption(arg)||negativeNumberArg(
arg))){this.emit(`option:${activeVariadicOption.name()}`,arg);continue}activeVariadicOption=null;if(maybeOption(arg)){const option=this._findOption(arg);if(option){
if(option.required){const value=args[i++];if(value===void 0)this.optionMissingArgument(option);this.emit(`option:${option.name()}`,value)}else if(option.optional){
let value=null;if(i<args.length&&(!maybeOption(args[i])||negativeNumberArg(args[i]))){value=args[i++]}this.emit(`option:${option.name()}`,value)}else{this.emit(
`option:${option.name()}`)}activeVariadicOption=option.variadic?option:null;continue}}if(arg.length>2&&arg[0]==="-"&&arg[1]!=="-"){const option=this._findOption(
`-${arg[1]}`);if(option){if(option.required||option.optional&&this._combineFlagAndOptionalValue){this.emit(`option:${option.name()}`,arg.slice(2))}else{this.emit(
`option:${option.name()}`);activeGroup=`-${arg.slice(2)}`}continue}}if(/^--[^=]+=/.test(arg)){const index=arg.indexOf("=");const option=this._findOption(arg.slice(
0,index));if(option&&(option.required||option.optional)){this.emit(`option:${option.name()}`,arg.slice(index+1));continue}}if(dest===operands&&maybeOption(arg)&&
!(this.commands.length===0&&negativeNumberArg(arg))){dest=unknown}if((this._enablePositionalOptions||this._passThroughOptions)&&operands.length===0&&unknown.length===
0){if(this._findCommand(arg)){operands.push(arg);unknown.push(...args.slice(i));break}else if(this._getHelpCommand()&&arg===this._getHelpCommand().name()){operands.
push(arg,...args.slice(i));break}else if(this._defaultCommandName){unknown.push(arg,...args.slice(i));break}}if(this._passThroughOptions){dest.push(arg,...args.
slice(i));break}dest.push(arg)}return{operands,unknown}}opts(){if(this._storeOptionsAsProperties){const result={};const len=this.options.length;for(let i=0;i<len;i++){
const key=this.options[i].attributeName();result[key]=key===this._versionOptionName?this._version:this[key]}return result}return this._optionValues}optsWithGlobals(){
return this._getCommandAndAncestors().reduce((combinedOptions,cmd)=>Object.assign(combinedOptions,cmd.opts()),{})}error(message,errorOptions){this._outputConfiguration.
outputError(`${message}
`,this._outputConfiguration.writeErr);if(typeof this._showHelpAfterError==="string"){this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`)}else if(this._showHelpAfterError){this._outputConfiguration.writeErr("\n");this.outputHelp({error:true})}const config=errorOptions||{};const exitCode=config.
exitCode||1;const code2=config.code||"commander.error";this._exit(exitCode,code2,message)}_parseOptionsEnv(){this.options.forEach(option=>{if(option.envVar&&option.
envVar in process2.env){const optionKey=option.attributeName();if(this.getOptionValue(optionKey)===void 0||["default","config","env"].includes(this.getOptionValueSource(
optionKey))){if(option.required||option.optional){this.emit(`optionEnv:${option.name()}`,process2.env[option.envVar])}else{this.emit(`optionEnv:${option.name()}`)}}}})}_parseOptionsImplied(){
const dualHelper=new DualOptions(this.options);const hasCustomOptionValue=optionKey=>{return this.getOptionValue(optionKey)!==void 0&&!["default","implied"].includes(
this.getOptionValueSource(optionKey))};this.options.filter(option=>option.implied!==void 0&&hasCustomOptionValue(option.attributeName())&&dualHelper.valueFromOption(
this.getOptionValue(option.attributeName()),option)).forEach(option=>{Object.keys(option.implied).filter(impliedKey=>!hasCustomOptionValue(impliedKey)).forEach(
impliedKey=>{this.setOptionValueWithSource(impliedKey,option.implied[impliedKey],"implied")})})}missingArgument(name){const message=`error: missing required arg\
ument '${name}'`;this.error(message,{code:"commander.missingArgument"})}optionMissingArgument(option){const message=`error: option '${option.flags}' argument mi\
ssing`;this.error(message,{code:"commander.optionMissingArgument"})}missingMandatoryOptionValue(option){const message=`error: required option '${option.flags}' \
not specified`;this.error(message,{code:"commander.missingMandatoryOptionValue"})}_conflictingOption(option,conflictingOption){const findBestOptionFromValue=option2=>{
const optionKey=option2.attributeName();const optionValue=this.getOptionValue(optionKey);const negativeOption=this.options.find(target=>target.negate&&optionKey===
target.attributeName());const positiveOption=this.options.find(target=>!target.negate&&optionKey===target.attributeName());if(negativeOption&&(negativeOption.presetArg===
void 0&&optionValue===false||negativeOption.presetArg!==void 0&&optionValue===negativeOption.presetArg)){return negativeOption}return positiveOption||option2};const getErrorMessage=option2=>{
const bestOption=findBestOptionFromValue(option2);const optionKey=bestOption.attributeName();const source=this.getOptionValueSource(optionKey);if(source==="env"){
return`environment variable '${bestOption.envVar}'`}return`option '${bestOption.flags}'`};const message=`error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(
conflictingOption)}`;this.error(message,{code:"commander.conflictingOption"})}unknownOption(flag){if(this._allowUnknownOption)return;let suggestion="";if(flag.startsWith(
"--")&&this._showSuggestionAfterError){let candidateFlags=[];let command=this;do{const moreFlags=command.createHelp().visibleOptions(command).filter(option=>option.
long).map(option=>option.long);candidateFlags=candidateFlags.concat(moreFlags);command=command.parent}while(command&&!command._enablePositionalOptions);suggestion=
suggestSimilar(flag,candidateFlags)}const message=`error: unknown option '${flag}'${suggestion}`;this.error(message,{code:"commander.unknownOption"})}_excessArguments(receivedArgs){
if(this._allowExcessArguments)return;const expected=this.registeredArguments.length;const s=expected===1?"":"s";const forSubcommand=this.parent?` for '${this.name()}\
'`:"";const message=`error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;this.error(message,{code:"com\
mander.excessArguments"})}unknownCommand(){const unknownName=this.args[0];let suggestion="";if(this._showSuggestionAfterError){const candidateNames=[];this.createHelp().
visibleCommands(this).forEach(command=>{candidateNames.push(command.name());if(command.alias())candidateNames.push(command.alias())});suggestion=suggestSimilar(
unknownName,candidateNames)}const message=`error: unknown command '${unknownName}'${suggestion}`;this.error(message,{code:"commander.unknownCommand"})}version(str,flags,description){
if(str===void 0)return this._version;this._version=str;flags=flags||"-V, --version";description=description||"output the version number";const versionOption=this.
createOption(flags,description);this._versionOptionName=versionOption.attributeName();this._registerOption(versionOption);this.on("option:"+versionOption.name(),
()=>{this._outputConfiguration.writeOut(`${str}
`);this._exit(0,"commander.version",str)});return this}description(str,argsDescription){if(str===void 0&&argsDescription===void 0)return this._description;this.
_description=str;if(argsDescription){this._argsDescription=argsDescription}return this}summary(str){if(str===void 0)return this._summary;this._summary=str;return this}alias(alias){
if(alias===void 0)return this._aliases[0];let command=this;if(this.commands.length!==0&&this.commands[this.commands.length-1]._executableHandler){command=this.commands[this.
commands.length-1]}if(alias===command._name)throw new Error("Command alias can't be the same as its name");const matchingCommand=this.parent?._findCommand(alias);
if(matchingCommand){const existingCmd=[matchingCommand.name()].concat(matchingCommand.aliases()).join("|");throw new Error(`cannot add alias '${alias}' to comma\
nd '${this.name()}' as already have command '${existingCmd}'`)}command._aliases.push(alias);return this}aliases(aliases){if(aliases===void 0)return this._aliases;
aliases.forEach(alias=>this.alias(alias));return this}usage(str){if(str===void 0){if(this._usage)return this._usage;const args=this.registeredArguments.map(arg=>{
return humanReadableArgName(arg)});return[].concat(this.options.length||this._helpOption!==null?"[options]":[],this.commands.length?"[command]":[],this.registeredArguments.
length?args:[]).join(" ")}this._usage=str;return this}name(str){if(str===void 0)return this._name;this._name=str;return this}helpGroup(heading){if(heading===void 0)
return this._helpGroupHeading??"";this._helpGroupHeading=heading;return this}commandsGroup(heading){if(heading===void 0)return this._defaultCommandGroup??"";this.
_defaultCommandGroup=heading;return this}optionsGroup(heading){if(heading===void 0)return this._defaultOptionGroup??"";this._defaultOptionGroup=heading;return this}_initOptionGroup(option){
if(this._defaultOptionGroup&&!option.helpGroupHeading)option.helpGroup(this._defaultOptionGroup)}_initCommandGroup(cmd){if(this._defaultCommandGroup&&!cmd.helpGroup())
cmd.helpGroup(this._defaultCommandGroup)}nameFromFilename(filename){this._name=path2.basename(filename,path2.extname(filename));return this}executableDir(path3){
if(path3===void 0)return this._executableDir;this._executableDir=path3;return this}helpInformation(contextOptions){const helper=this.createHelp();const context=this.
_getOutputContext(contextOptions);helper.prepareContext({error:context.error,helpWidth:context.helpWidth,outputHasColors:context.hasColors});const text=helper.formatHelp(
this,helper);if(context.hasColors)return text;return this._outputConfiguration.stripColor(text)}_getOutputContext(contextOptions){contextOptions=contextOptions||
{};const error=!!contextOptions.error;let baseWrite;let hasColors;let helpWidth;if(error){baseWrite=str=>this._outputConfiguration.writeErr(str);hasColors=this.
_outputConfiguration.getErrHasColors();helpWidth=this._outputConfiguration.getErrHelpWidth()}else{baseWrite=str=>this._outputConfiguration.writeOut(str);hasColors=
this._outputConfiguration.getOutHasColors();helpWidth=this._outputConfiguration.getOutHelpWidth()}const write=str=>{if(!hasColors)str=this._outputConfiguration.
stripColor(str);return baseWrite(str)};return{error,write,hasColors,helpWidth}}outputHelp(contextOptions){let deprecatedCallback;if(typeof contextOptions==="fun\
ction"){deprecatedCallback=contextOptions;contextOptions=void 0}const outputContext=this._getOutputContext(contextOptions);const eventContext={error:outputContext.
error,write:outputContext.write,command:this};this._getCommandAndAncestors().reverse().forEach(command=>command.emit("beforeAllHelp",eventContext));this.emit("b\
eforeHelp",eventContext);let helpInformation=this.helpInformation({error:outputContext.error});if(deprecatedCallback){helpInformation=deprecatedCallback(helpInformation);
if(typeof helpInformation!=="string"&&!Buffer.isBuffer(helpInformation)){throw new Error("outputHelp callback must return a string or a Buffer")}}outputContext.
write(helpInformation);if(this._getHelpOption()?.long){this.emit(this._getHelpOption().long)}this.emit("afterHelp",eventContext);this._getCommandAndAncestors().
forEach(command=>command.emit("afterAllHelp",eventContext))}helpOption(flags,description){if(typeof flags==="boolean"){if(flags){if(this._helpOption===null)this.
_helpOption=void 0;if(this._defaultOptionGroup){this._initOptionGroup(this._getHelpOption())}}else{this._helpOption=null}return this}this._helpOption=this.createOption(
flags??"-h, --help",description??"display help for command");if(flags||description)this._initOptionGroup(this._helpOption);return this}_getHelpOption(){if(this.
_helpOption===void 0){this.helpOption(void 0,void 0)}return this._helpOption}addHelpOption(option){this._helpOption=option;this._initOptionGroup(option);return this}help(contextOptions){
this.outputHelp(contextOptions);let exitCode=Number(process2.exitCode??0);if(exitCode===0&&contextOptions&&typeof contextOptions!=="function"&&contextOptions.error){
exitCode=1}this._exit(exitCode,"commander.help","(outputHelp)")}addHelpText(position,text){const allowedValues=["beforeAll","before","after","afterAll"];if(!allowedValues.
includes(position)){throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`)}const helpEvent=`${position}Help`;this.on(helpEvent,context=>{let helpStr;if(typeof text==="function"){helpStr=
text({error:context.error,command:context.command})}else{helpStr=text}if(helpStr){context.write(`${helpStr}
`)}});return this}_outputHelpIfRequested(args){const helpOption=this._getHelpOption();const helpRequested=helpOption&&args.find(arg=>helpOption.is(arg));if(helpRequested){
this.outputHelp();this._exit(0,"commander.helpDisplayed","(outputHelp)")}}};function incrementNodeInspectorPort(args){return args.map(arg=>{if(!arg.startsWith("\
--inspect")){return arg}let debugOption;let debugHost="127.0.0.1";let debugPort="9229";let match;if((match=arg.match(/^(--inspect(-brk)?)$/))!==null){debugOption=
match[1]}else if((match=arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/))!==null){debugOption=match[1];if(/^\d+$/.test(match[3])){debugPort=match[3]}else{debugHost=
match[3]}}else if((match=arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/))!==null){debugOption=match[1];debugHost=match[3];debugPort=match[4]}if(debugOption&&
debugPort!=="0"){return`${debugOption}=${debugHost}:${parseInt(debugPort)+1}`}return arg})}function useColor(){if(process2.env.NO_COLOR||process2.env.FORCE_COLOR===
"0"||process2.env.FORCE_COLOR==="false")return false;if(process2.env.FORCE_COLOR||process2.env.CLICOLOR_FORCE!==void 0)return true;return void 0}exports2.Command=
Command2;exports2.useColor=useColor}});var require_commander=__commonJS({"node_modules/commander/index.js"(exports2){var{Argument:Argument2}=require_argument();var{Command:Command2}=require_command();
var{CommanderError:CommanderError2,InvalidArgumentError:InvalidArgumentError2}=require_error();var{Help:Help2}=require_help();var{Option:Option2}=require_option();
exports2.program=new Command2;exports2.createCommand=name=>new Command2(name);exports2.createOption=(flags,description)=>new Option2(flags,description);exports2.
createArgument=(name,description)=>new Argument2(name,description);exports2.Command=Command2;exports2.Option=Option2;exports2.Argument=Argument2;exports2.Help=Help2;
exports2.CommanderError=CommanderError2;exports2.InvalidArgumentError=InvalidArgumentError2;exports2.InvalidOptionArgumentError=InvalidArgumentError2}});var require_picocolors=__commonJS({"node_modules/picocolors/picocolors.js"(exports2,module2){var p=process||{};var argv=p.argv||[];var env=p.env||{};var isColorSupported=!(!!env.
NO_COLOR||argv.includes("--no-color"))&&(!!env.FORCE_COLOR||argv.includes("--color")||p.platform==="win32"||(p.stdout||{}).isTTY&&env.TERM!=="dumb"||!!env.CI);var formatter=(open,close,replace=open)=>input=>{
let string2=""+input,index=string2.indexOf(close,open.length);return~index?open+replaceClose(string2,close,replace,index)+close:open+string2+close};var replaceClose=(string2,close,replace,index)=>{
let result="",cursor=0;do{result+=string2.substring(cursor,index)+replace;cursor=index+close.length;index=string2.indexOf(close,cursor)}while(~index);return result+
string2.substring(cursor)};var createColors=(enabled=isColorSupported)=>{let f=enabled?formatter:()=>String;return{isColorSupported:enabled,reset:f("\x1B[0m","\x1B\
[0m"),bold:f("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:f("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:f("\x1B[3m","\x1B[23m"),underline:f("\x1B[4m","\x1B[24m"),
inverse:f("\x1B[7m","\x1B[27m"),hidden:f("\x1B[8m","\x1B[28m"),strikethrough:f("\x1B[9m","\x1B[29m"),black:f("\x1B[30m","\x1B[39m"),red:f("\x1B[31m","\x1B[39m"),
green:f("\x1B[32m","\x1B[39m"),yellow:f("\x1B[33m","\x1B[39m"),blue:f("\x1B[34m","\x1B[39m"),magenta:f("\x1B[35m","\x1B[39m"),cyan:f("\x1B[36m","\x1B[39m"),white:f(
"\x1B[37m","\x1B[39m"),gray:f("\x1B[90m","\x1B[39m"),bgBlack:f("\x1B[40m","\x1B[49m"),bgRed:f("\x1B[41m","\x1B[49m"),bgGreen:f("\x1B[42m","\x1B[49m"),bgYellow:f(
"\x1B[43m","\x1B[49m"),bgBlue:f("\x1B[44m","\x1B[49m"),bgMagenta:f("\x1B[45m","\x1B[49m"),bgCyan:f("\x1B[46m","\x1B[49m"),bgWhite:f("\x1B[47m","\x1B[49m"),blackBright:f(
"\x1B[90m","\x1B[39m"),redBright:f("\x1B[91m","\x1B[39m"),greenBright:f("\x1B[92m","\x1B[39m"),yellowBright:f("\x1B[93m","\x1B[39m"),blueBright:f("\x1B[94m","\x1B[\
39m"),magentaBright:f("\x1B[95m","\x1B[39m"),cyanBright:f("\x1B[96m","\x1B[39m"),whiteBright:f("\x1B[97m","\x1B[39m"),bgBlackBright:f("\x1B[100m","\x1B[49m"),bgRedBright:f(
"\x1B[101m","\x1B[49m"),bgGreenBright:f("\x1B[102m","\x1B[49m"),bgYellowBright:f("\x1B[103m","\x1B[49m"),bgBlueBright:f("\x1B[104m","\x1B[49m"),bgMagentaBright:f(
"\x1B[105m","\x1B[49m"),bgCyanBright:f("\x1B[106m","\x1B[49m"),bgWhiteBright:f("\x1B[107m","\x1B[49m")}};module2.exports=createColors();module2.exports.createColors=
createColors}});function table(header,alignment,rows){const line=cells=>`| ${cells.join(" | ")} |`;const rule=header.map((_,column)=>alignment[column]==="r"?"--:":":--");return[
header,rule,...rows].map(line).join("\n")}function collapsed(title,blocks){return["<details>",`<summary>${title}</summary>`,"",blocks.join("\n\n"),"","</details\
>"].join("\n")}function alert(kind,markdown){return`> [!${kind}]
> ${markdown}`}var init_summary_blocks=__esm({"src/render/summary-blocks.ts"(){"use strict"}});function mapBlocks({dir,regions,unreadable:unreadable2=[]},most){const rows=regions.slice(0,most).map(({name,title,page_count,pages_changed_at,code_changes_since})=>[
markdownCode(name),markdownText(title),String(page_count),pages_changed_at===void 0?"_unknown_":localDay(pages_changed_at),String(code_changes_since??"")]);return[
`### Map of ${markdownCode(dir)}`,table(["Region","Title","Pages","Pages changed","Commits to linked files since"],"llrlr",rows),...unreadable2.slice(0,most).map(
({message})=>`Not read: ${markdownMessage(message)}`)]}var init_map=__esm({"src/render/map.ts"(){"use strict";init_calendar();init_words();init_escape();init_summary_blocks()}});var init_write=__esm({"src/render/write.ts"(){"use strict";init_words()}});function reviewDiffBlocks(targets){const blocks=targets.flatMap(({document,criterion,changed_inputs})=>{const lines=changed_inputs.flatMap(({diff})=>diff?.trimEnd().
split("\n")??[]).map(line=>truncate(line,300));const rest=lines.length>MOST_DIFF_LINES?[`${lines.length-MOST_DIFF_LINES} more lines: see \`statefresh review stat\
us --diff\`.`]:[];const title=`${htmlCode(document)} against ${htmlCode(criterion)}`;return lines.length===0?[]:[collapsed(title,[markdownBlock(lines.slice(0,MOST_DIFF_LINES),
"diff"),...rest])]});return blocks.length>0?["### Changed since review",...blocks]:[]}var MOST_DIFF_LINES;var init_review=__esm({"src/render/review.ts"(){"use s\
trict";init_calendar();init_words();init_escape();init_summary_blocks();init_write();MOST_DIFF_LINES=200}});function gaugeBlocks(file){const rows=MEASUREMENT_NAMES.map(name=>{const measurement=file.measurements[name];if(!measurement)return[LABELS[name],"_not measured_",
"","",""];const{value,limit:limit2}=measurement;const pressure=pressureOf(name,measurement);const[filled,empty]=gaugeCells(measurement);const remark={over:`**${value-
(limit2??0)} over**`,near:"close",within:"ok",unlimited:""}[pressure];return[LABELS[name],CELLS[pressure].repeat(filled)+"\u2B1C".repeat(empty),String(value),String(
limit2??"off"),remark]});return[table(["Measure","Used","Value","Limit","Status"],"llrrl",rows),`<sub>${markdownMessage(provenance(file))}</sub>`]}function overviewTable(files,links){
const cell=(file,name)=>{const measurement=file.measurements[name];if(!measurement)return"\u2013";const figure=measurement.limit===void 0?String(measurement.value):
`${measurement.value} / ${measurement.limit}`;const pressure=pressureOf(name,measurement);return pressure==="over"||pressure==="near"?`${CELLS[pressure]} **${figure}\
**`:figure};const rows=files.map(file=>[links.file(file.path),`${VERDICT_ICONS[file.verdict]}&nbsp;${file.verdict}`,...MEASUREMENT_NAMES.map(name=>cell(file,name))]);
return table(["File","Verdict","Commits","Days","Shipped","Lines","Bytes"],"llrrrrr",rows)}var VERDICT_ICONS,LABELS,CELLS;var init_summary_gauges=__esm({"src/re\
nder/summary-gauges.ts"(){"use strict";init_report();init_escape();init_summary_blocks();init_wording();VERDICT_ICONS={unknown:"\u2753",stale:"\u274C",nonconformant:"\
\u274C",fresh:"\u2705",absent:"\u2796"};LABELS={commits:"Commits behind",days:"Days old",shipped:"Shipped entries",lines:"Lines",bytes:"Bytes"};CELLS={over:"\u{1F7E5}",
near:"\u{1F7E8}",within:"\u{1F7E9}",unlimited:""}}});function historyBlocks(file,background,links,heading){const landed=landedBlocks(file,background,links);const trend=trendBlocks(background.trend,file.measurements.
commits?.limit);return[...landed.length>0?[`${heading} What landed since it was written`,...landed]:[],...trend.length>0?[`${heading} Trend`,...trend]:[]]}function landedBlocks({
last_change,tip_commit,measurements},{landed,isCapped},links){if(landed.length===0||!last_change||!tip_commit)return[];const rows=landed.map(({commit,committed_at,
author,title:title2,pull_request})=>[pull_request===void 0?links.commit(commit):links.pullRequest(pull_request),markdownText(truncate(title2,120)),markdownText(
truncate(author,40)),localDay(committed_at)]);const total=plural(measurements.commits?.value??landed.length,"commit");const pullRequests=landed.filter(({pull_request})=>pull_request!==
void 0).length;const title=isCapped?`${total}: show the newest ${landed.length} changes`:pullRequests>0?`${total}, with ${plural(pullRequests,"pull request")}`:
total;const rest=isCapped?[`Older ones are not listed. ${links.comparison("Compare the whole range",last_change.commit,tip_commit)}.`]:[];return[collapsed(title,
[table(["Where","What","Who","When"],"llll",rows),...rest])]}function trendBlocks(trend,limit2){if(typeof trend==="string")return[NO_TREND[trend]];if(trend.length<
2)return[];const days=trend.length-1;const peak=Math.max(...trend);const daysOver=trend.slice(1).filter(commits=>commits>(limit2??Infinity)).length;const againstLimit=daysOver===
0?`never over the limit of ${limit2??""}`:`over the limit of ${limit2??""} on ${plural(daysOver,"day")}`;const sentence=`Sampled daily over the last ${plural(days,
"day")}, the distance went from ${trend[0]??0} to ${plural(trend.at(-1)??0,"commit")} and peaked at ${peak}.`;const chart=['%%{init: {"xyChart": {"width": 900, \
"height": 280}, "themeVariables": {"xyChart": {"plotColorPalette": "#2f81f7, #f85149"}}}}%%',"xychart-beta",`  x-axis "Days before today${limit2===void 0?"":" (\
the red line is the limit)"}" ${-days} --> 0`,`  y-axis "Commits behind" 0 --> ${Math.ceil(Math.max(peak,limit2??1,1)*1.1/10)*10}`,`  line [${trend.join(", ")}]`,
...limit2===void 0?[]:[`  line [${trend.map(()=>limit2).join(", ")}]`]];return[limit2===void 0?sentence:`${sentence} It was ${againstLimit}.`,markdownBlock(chart,
"mermaid")]}var NO_TREND;var init_summary_history=__esm({"src/render/summary-history.ts"(){"use strict";init_calendar();init_words();init_escape();init_summary_blocks();
NO_TREND={shallow:"There is no trend, because this clone is shallow. `fetch-depth: 0` brings it back.",partial:"There is no trend, because this partial clone wo\
uld have to fetch each old version of the file."}}});var summary_exports={};__export(summary_exports,{renderSummary:()=>renderSummary});function renderSummary(report,options={}){const fits=markdown2=>Buffer.byteLength(
markdown2)<=(options.maxBytes??JOB_SUMMARY_BYTES);let markdown=compose(report,options,{most:Infinity,withBackground:true});let most=Math.max(report.files.length,
report.findings.length,options.map?.regions.length??0);for(;!fits(markdown)&&most>=1;most=Math.floor(most*.75)){markdown=compose(report,options,{most,withBackground:false})}
return markdown}function compose(report,{background,map,repositoryUrl},{most,withBackground}){const links=new Links(repositoryUrl,report.commit);const files=worstFilesFirst(
report.files).slice(0,most);const findings=report.findings.slice(0,most);const historyOf=(file,heading)=>{const shown=withBackground?background?.files.get(file.
path):void 0;return shown?historyBlocks(file,shown,links,heading):[]};const detailsOf=file=>{const history=historyOf(file,"####");return history.length>0?[collapsed(
`${VERDICT_ICONS[file.verdict]} ${htmlCode(file.path)}`,[...gaugeBlocks(file),...history])]:[]};const[only]=report.files.length===1?files:[];const details=only?
[]:files.flatMap(detailsOf);const shortened=`Shortened to fit GitHub's size limit: it shows ${files.length} of ${plural(report.files.length,"file")} and ${findings.
length} of ${plural(report.findings.length,"finding")}, and no history. The job's log has every finding.`;return[`## ${VERDICT_ICONS[report.verdict]} ${linkedHeadline(
report,links)}`,...(report.notes??[]).slice(0,most).map(note=>alert("IMPORTANT",markdownMessage(note))),...withBackground?[]:[alert("NOTE",shortened)],...only?gaugeBlocks(
only):files.length>0?[overviewTable(files,links)]:[],...findings.length>0||report.silenced?[`### Findings: ${tally(report)}`,...findings.map(finding=>findingBlock(
finding,links))]:[],...only?historyOf(only,"###"):[],...details.length>0?[`### History of the ${details.length<files.length?"worst ":""}files`,...details]:[],...reviewDiffBlocks(
withBackground?background?.staleReviews??[]:[]),...map?mapBlocks(map,most):[]].join("\n\n")}function linkedHeadline(report,links){const markdown=markdownMessage(
headline(report));const{commit}=report;return commit?markdown.replace(`at \`${shortHash(commit)}\``,()=>`at ${links.commit(commit)}`):markdown}function findingBlock({
rule,severity,inherited,path:path2,line,message,help},links){const{advice,snippet}=splitHelp(help);const icon=severity==="error"&&!inherited?"\u{1F534}":"\u{1F7E1}";
const title=[`${icon} **\`${rule}\`**`,inherited?"inherited error":severity,path2&&links.file(path2,line)];const body=[markdownMessage(message),`**Fix:** ${markdownMessage(
advice)}`,...inherited?[`_${markdownText(INHERITED_ADVICE)}_`]:[]];const quoted=[body.join("<br>\n"),...snippet.length>0?["",markdownBlock(snippet)]:[]].join("\n");
return`${title.filter(Boolean).join(" \xB7 ")}

${quoted.replace(/^/gm,"> ")}`}var JOB_SUMMARY_BYTES;var init_summary=__esm({"src/render/summary.ts"(){"use strict";init_verdict();init_words();init_escape();init_links();
init_map();init_review();init_summary_blocks();init_summary_gauges();init_summary_history();init_wording();JOB_SUMMARY_BYTES=1e6}});async function timeline(repository,query){const{git}=repository;const{tip,path:path2,counting}=query;const[from,until]=[query.from.getTime(),query.until.getTime()];
const[start]=await listCommits(git,["--first-parent","--max-count=1",`--min-age=${Math.max(0,Math.floor(from/1e3))}`,tip,"--"]);const range=start?`${start.id}..${tip}`:
tip;const[commits,touching,inScope]=await Promise.all([listCommits(git,[...firstParentOption(counting),range,"--"]),commitsTouching(git,{revisions:[range],path:path2,
firstParent:true}),counting.scope.length>0?listCommits(git,[...firstParentOption(counting),range,"--",...counting.scope]):void 0]);const changes=new Set(touching.
map(({id})=>id));const counted=new Set((inScope??commits).map(({id})=>id));const readings=new Map;const periods=[];let anchor;let added=0;for(const{commit,brought}of[
...start?[{commit:start,brought:[]}]:[],...mainLine(commits,tip)]){const isAnchor=commit===start||changes.has(commit.id);added=isAnchor?0:added+brought.filter(id=>counted.
has(id)).length;if(isAnchor)anchor=commit;const[measured,since]=[anchor,added];const previous=periods.at(-1);const landedAt=Math.max(Date.parse(commit.committedAt),
previous?.from??from);if(landedAt>until)break;if(previous)previous.until=landedAt;const read=async()=>{const reading=measured&&await remember(readings,measured.
id,()=>readingAt(repository,measured,query));return reading&&{...reading,commits:reading.commits+since}};periods.push({from:landedAt,until,read})}return periods}
function mainLine(commits,tip){const unseen=new Map(commits.map(commit=>[commit.id,commit]));const line=[];for(let commit=unseen.get(tip);commit;commit=unseen.get(
commit.parents[0]??""))line.push(commit);return line.reverse().map(commit=>{const brought=[];const open=[commit.id];for(let id=open.pop();id!==void 0;id=open.pop()){
open.push(...unseen.get(id)?.parents??[]);if(unseen.delete(id))brought.push(id)}return{commit,brought}})}async function readingAt(repository,commit,{path:path2,
counting}){const[parent]=commit.parents;const[text,before]=await Promise.all([repository.blobs.textAt(commit.id,path2),parent&&repository.blobs.textAt(parent,path2)]);
if(text===void 0)return void 0;const isPlainEdit=before&&!sameContent(before,text)&&(counting.firstParent||commit.parents.length===1);if(isPlainEdit)return{commits:0,
changedAt:commit.authoredAt};const change=await findLastChange(repository,{tip:commit.id,path:path2,firstParent:counting.firstParent},saysTheSameAs(text));return{
commits:await repository.distances.count(change.commit.id,commit.id,counting),changedAt:change.commit.authoredAt}}var init_timeline=__esm({"src/facts/timeline.t\
s"(){"use strict";init_commits();init_last_change();init_memoize();init_text();init_standing()}});var background_exports={};__export(background_exports,{landedSince:()=>landedSince,readBackground:()=>readBackground});async function readBackground({report,gathered}){
const{project,facts}=gathered??{};const files=new Map;const worst2=worstFilesFirst(report.files).slice(0,MOST_FILES);await Promise.all(worst2.map(async({path:path2})=>{
const file=facts?.files.find(candidate=>candidate.path===path2);const background=project&&file?.history&&await ifPossible(backgroundOf(project,file));if(background)
files.set(path2,background)}));const hasStaleReviews=project&&report.findings.some(({rule})=>rule==="review-stale");return{files,staleReviews:hasStaleReviews?await reviewDiffs(
project):[]}}async function reviewDiffs(project){const{tree}=project;const{stale}=await(await Promise.resolve().then(()=>(init_status(),status_exports))).staleReviews(
project,{diff:true});return stale.filter(target=>target.changed_inputs.every(({path:path2,diff})=>!diff||tree.tracked.has(tree.realPathOf(path2)))).slice(0,MOST_DIFFS)}
async function backgroundOf(project,file){const[landed,trend]=await Promise.all([landedSince(project,file,MOST_LANDED+1),trendOf(project,file)]);return{landed:landed.
slice(0,MOST_LANDED),isCapped:landed.length>MOST_LANDED,trend}}async function landedSince({repository},{history,settings},most){if(!history?.lastChange||!history.
tip.commit||history.commits===0)return[];const range=`${history.lastChange.id}..${history.tip.commit}`;const log=await readLog(repository.git,["--first-parent",
`--max-count=${most}`,range,"--",...settings.counting.scope]);return log.map(toLanding).map(({pullRequest,committedAt,...rest})=>({...rest,committed_at:committedAt,
pull_request:pullRequest}))}async function trendOf({repository,now},{path:path2,realPath=path2,history,settings}){if(repository.shallowCommits.size>0)return"sha\
llow";if(repository.isPartial)return"partial";if(!history?.tip.commit)return[];const query={tip:history.tip.commit,path:realPath,counting:settings.counting,from:daysBefore(
now,TREND_DAYS),until:now};const periods=await timeline(repository,query);const instants=Array.from({length:TREND_DAYS},(_,index)=>daysBefore(now,TREND_DAYS-index).
getTime());const readings=await Promise.all(instants.map(async instant=>periods.findLast(period=>period.from<=instant)?.read()));const sinceItExists=readings.slice(
readings.lastIndexOf(void 0)+1);return[...sinceItExists.map(reading=>reading?.commits??0),history.commits]}var TREND_DAYS,MOST_LANDED,MOST_FILES,MOST_DIFFS;var init_background=__esm(
{"src/check/background.ts"(){"use strict";init_timeline();init_landings();init_log();init_verdict();init_calendar();init_failure();TREND_DAYS=90;MOST_LANDED=30;
MOST_FILES=5;MOST_DIFFS=20}});var check_main_exports={};__export(check_main_exports,{runCheck:()=>runCheck});module.exports=__toCommonJS(check_main_exports);var import_node_fs6=require("node:fs");var import_node_path17=require("node:path");var import_node_fs5=require("node:fs");var import_node_fs=require("node:fs");var import_node_path=require("node:path");init_batch();init_failure();init_memoize();init_words();init_blobs();init_changes();init_batch();function reachable(edges,starts){const seen=new Set(starts);for(const node of seen)for(const next of edges.get(node)??[])seen.add(next);return seen}init_memoize();init_commits();var FEWEST_FOR_A_GRAPH=5;var Distances=class{constructor(git){this.git=git}git;byTip=new Map;count(floor,tip,counting){if(floor===
tip)return Promise.resolve(0);if(counting.firstParent||counting.scope.length>0)return countCommits(this.git,floor,tip,counting);return remember(this.byTip,tip,()=>batched(
floors=>this.countAll(floors,tip)))(floor)}async countAll(floors,tip){if(new Set(floors).size<FEWEST_FOR_A_GRAPH){return Promise.all(floors.map(floor=>countCommits(
this.git,floor,tip,EVERY_COMMIT)))}const parents=await parentsIn(this.git,await sinceAll(this.git,floors,tip));const counts=new Map;const countFrom=floor=>parents.
size-[...reachable(parents,[floor])].filter(id=>parents.has(id)).length;return floors.map(floor=>remember(counts,floor,()=>countFrom(floor)))}};init_git();init_changes();init_commits();init_git();var FEWEST_FOR_ONE_PASS=10;var COMMITS_IN_ONE_PASS=2e3;var LONGEST_PATH_LIST=3e4;var Touches=class{constructor(git){this.
git=git}git;newest=new Map;async find({tip,path:path2,firstParent},most){const known=most===1?this.newest.get(`${tip}:${path2}`):void 0;if(known)return[known];const found=await commitsTouching(
this.git,{revisions:[tip],path:path2,firstParent,most});for(const commit of found)if(commit.parents.length<2)this.newest.set(`${commit.id}:${path2}`,commit);return found}async findAhead(tip,paths){
const pathspecs=paths.map(literal);if(paths.length<FEWEST_FOR_ONE_PASS||pathspecs.join('" "').length>LONGEST_PATH_LIST)return;const mainLine2=await listCommits(
this.git,["--first-parent",`--max-count=${COMMITS_IN_ONE_PASS}`,tip,"--"]);const steps=mainLine2.flatMap(({id:to,parents:[from]})=>from===void 0?[]:[{from,to}]);
const changes=steps.length>0?await changesBetweenEach(this.git,steps,pathspecs):[];const unseen=new Set(paths);for(const[position,commit]of mainLine2.entries()){
for(const{path:path2}of changes[position]??[]){if(unseen.delete(path2)&&commit.parents.length===1)this.newest.set(`${tip}:${path2}`,commit)}}}};async function openRepository(runner,directory){if(!isDirectory(directory)){throw new Failure("no-repository",`${code(directory)} is not a folder.`,"Name a fold\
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
"Run statefresh in a git checkout. In a workflow, run `actions/checkout` first; in a container job, install git before it.")}init_commits();async function resolveCommit(git,ref2){if(ref2.startsWith("-"))return void 0;const{exitCode,stdout}=await git.attempt(["rev-parse","--verify","-q",`${ref2}^{com\
mit}`]);const id=stdout.toString().trim();return exitCode===0&&/^[0-9a-f]+$/.test(id)?id:void 0}function mergeBase(git,left,right){return left===right?Promise.resolve(
left):git.lookUp(["merge-base",left,right])}function currentBranch(git){return symbolicTarget(git,"HEAD","refs/heads/")}function originDefaultBranch(git){return symbolicTarget(
git,"refs/remotes/origin/HEAD","refs/remotes/origin/")}async function symbolicTarget(git,ref2,prefix){const target=await git.lookUp(["symbolic-ref","-q",ref2]);
return target?.startsWith(prefix)?target.slice(prefix.length):void 0}async function recordedParents(git,commit){const[header=""]=(await git.text(["cat-file","co\
mmit",commit])).split("\n\n",1);return header.match(/(?<=^parent )[0-9a-f]+$/gm)??[]}async function remoteUrls(git){return(await git.lookUp(["config","--get-reg\
exp","^remote\\..*\\.url$"]))?.split("\n")??[]}async function isRangeProven({git,shallowCommits},floorName,tipName){if(shallowCommits.size===0)return true;const[floor,tip]=await Promise.all([resolveCommit(git,
floorName),resolveCommit(git,tipName)]);if(floor===void 0||tip===void 0)return false;const parents=await parentsIn(git,[floor,tip]);const ancestry=start=>reachable(
parents,[start]);const below=ancestry(floor);const range=new Set([...ancestry(tip)].filter(id=>!below.has(id)));if([floor,...range].some(id=>shallowCommits.has(
id)))return false;const cuts=[...below].filter(id=>shallowCommits.has(id));const lowest=[...range].filter(id=>!parents.get(id)?.some(parent=>parent===floor||range.
has(parent)));return lowest.map(ancestry).every(ancestors=>cuts.every(cut=>ancestors.has(cut)))}init_config();init_schema();function runSettings({given,config}){const options={...config.options,...given};return{paths:options.path??[],pointerFiles:options["\
pointer-files"]??DEFAULT_POINTER_FILES,base:options.base,warnOnly:options["warn-only"]??false,onlyNew:options["only-new"]??false,deepen:options.deepen??false}}function fileSettings({
given,config},path2,isGsdFile2){const layers=[config,...config.overrides.filter(override=>override.matches(path2)),{options:given,rules:{}}];const options=layers.
reduce((merged,layer)=>({...merged,...layer.options}),{});const chosenProfile=options.profile??"auto";const profile=chosenProfile!=="auto"?chosenProfile:isGsdFile2?
"gsd":"standard";const limits=LIMIT_NAMES.map(name=>[name,options[name]??DEFAULT_LIMITS[name]]);return{profile,limits:Object.fromEntries(limits.filter(([,value])=>value!==
"off")),chosenLimits:LIMIT_NAMES.filter(name=>options[name]!==void 0),sections:options.sections??(profile==="standard"?STANDARD_SECTIONS:[]),counting:{firstParent:options.
count==="first-parent",scope:options.scope??[]},rules:layers.reduce((merged,layer)=>({...merged,...layer.rules}),{})}}init_failure();init_paths();init_failure();init_words();async function wantedBase(repository,setting,trigger){if(setting==="none")return void 0;if(setting!==void 0){return{name:setting,refs:[
setting,`refs/remotes/origin/${setting}`],inferred:false}}if(trigger.kind==="merge-group")return{name:trigger.baseBranch,refs:[trigger.baseCommit],inferred:false};
if(trigger.kind==="branch")return defaultBranchBase(repository,trigger.defaultBranch);const{head,git}=repository;const name=trigger.baseBranch;const[first,second]=head?
await recordedParents(git,head):[];if(first&&second===trigger.headCommit)return{name,refs:[first],inferred:false};if(first&&second&&head===trigger.checkoutCommit&&
head!==trigger.headCommit){return{name,refs:[first],inferred:false}}return{name,refs:[`refs/remotes/origin/${name}`,trigger.baseCommit],inferred:false}}async function defaultBranchBase({
git,mayHaveOriginHead},fromEvent){const defaultBranch=fromEvent??(mayHaveOriginHead?await originDefaultBranch(git):void 0);const branch=defaultBranch===void 0?void 0:
await currentBranch(git);if(branch===void 0||defaultBranch===void 0||branch===defaultBranch)return void 0;const refs=[`refs/remotes/origin/${defaultBranch}`,`re\
fs/heads/${defaultBranch}`];return{name:`origin/${defaultBranch}`,refs,inferred:true}}async function resolveBase({git,head},{name,refs,inferred}){for(const ref2 of refs){
const commit=await resolveCommit(git,ref2);if(commit===void 0)continue;const forkPoint=head&&await mergeBase(git,commit,head);if(forkPoint)return{name,commit,forkPoint,
inferred};const message=`The base ${code(name)} (${shortHash(commit)}) shares no history with HEAD.`;throw new Failure("unknown-base",message,"Set `base` to the\
 ref that this work will merge into, or to `none` to measure HEAD.")}throw new Failure("unknown-base",`The base ${code(name)} is not a commit in this clone.`,"F\
etch it (in a workflow, check out with `fetch-depth: 0`), correct `base`, or set `base: none` to measure HEAD.")}init_git();async function mainRemote(git){const remotes=(await git.text(["remote"])).split("\n").filter(Boolean);return remotes.includes("origin")?"origin":remotes.
length===1?remotes[0]:void 0}async function remoteCommit(git,remote,name,timeoutMs){const refs=[`refs/heads/${name}`,`refs/tags/${name}^{}`,`refs/tags/${name}`];
const lines=(await git.text(["ls-remote","--",remote,...refs],{timeoutMs})).split("\n").map(line=>line.split("	"));return refs.map(ref2=>lines.find(([,listed])=>listed===
ref2)?.[0]).find(Boolean)}async function fetchHistory(git,{remote,commits,by,timeoutMs}){const quietly=["--quiet","--no-tags","--no-prune","--no-recurse-submodu\
les","--no-write-fetch-head","--no-auto-gc","--refmap="];const args=["fetch",...quietly,by===void 0?"--unshallow":`--deepen=${by}`,"--stdin","--",remote];const{
exitCode,stderr}=await git.attempt(args,{input:`${commits.join("\n")}
`,timeoutMs});if(exitCode!==0)throw gitFailure(args,stderr)}init_git();init_failure();var FIRST_STEP=128;var GROWTH=4;var Deepener=class{fetchedBase;obstacle;deadline=Date.now()+gitTimeoutMs();step=FIRST_STEP;lastBoundary="";async fetchMore(repository,base){
try{this.obstacle=await this.tryToFetch(repository,base)}catch(error){if(!(error instanceof Failure))throw error;this.obstacle=error.message}return this.obstacle===
void 0}async tryToFetch(repository,base){const{git,shallowCommits}=repository;const remote=await mainRemote(git);if(remote===void 0)return"There is no remote to\
 fetch from.";if(this.step===void 0)return"The remote has no more history.";if(Date.now()>=this.deadline)return`The time allowed (${gitTimeoutMs()/1e3} s) ran o\
ut.`;const boundary=[...shallowCommits].sort();if(boundary.join()===this.lastBoundary||this.step>2**28)this.step=void 0;this.lastBoundary=boundary.join();this.fetchedBase??=
base&&await this.missingBase(repository,remote,base);const commits=[...boundary,...this.fetchedBase?[this.fetchedBase]:[]];await fetchHistory(git,{remote,commits,
by:this.step,timeoutMs:this.timeLeft()});this.step&&=this.step*GROWTH;return void 0}async missingBase({git},remote,{name,refs}){for(const ref2 of refs){if(await resolveCommit(
git,ref2))return void 0;if(/^[0-9a-f]{40,64}$/.test(ref2))return ref2;const commit=await remoteCommit(git,remote,name.replace(/^origin\/|^refs\/heads\//,""),this.
timeLeft());if(commit)return commit}return void 0}timeLeft(){return Math.max(1e3,this.deadline-Date.now())}};var import_node_path7=require("node:path");init_failure();init_paths();init_words();var import_node_path6=require("node:path");init_document();var import_node_path4=require("node:path");var HAS_SCHEME=/^(?:[a-z][a-z\d+.-]*:|\/\/)/i;function linkedPath(url){const path2=url.replace(/[?#][^]*$/,"");if(path2===
""||HAS_SCHEME.test(path2))return void 0;try{return decodeURIComponent(path2)}catch{return path2}}function resolveFrom(file,path2){return import_node_path4.posix.
join(path2.startsWith("/")?".":import_node_path4.posix.dirname(file),path2).replace(/\/$/,"")}init_spans();var STATE_FILE=/(?:^|\/)state\.md$/i;var MENTION=/state\.md(?![\w-]*[a-z\d]|\.\w)/gi;var PATH_BEFORE=/(?:[^\s`'"\u201c\u2018\u00ab([|,;=\uff1a\uff0c\u3001\u3002\uff08\u300c]|\[[\w.]+\](?=\/)|\(\w+\)(?=\/))*$/;
var NOT_IN_REPOSITORY=/[*{}<>$%~\u2026]|\.\.\.|:\/|^www\./;var NAMES_THE_ROOT=/^\$\{?(?:CLAUDE_PROJECT_DIR|PROJECT_ROOT|REPO_ROOT|GITHUB_WORKSPACE)\}?\//;function findPointers(document){
const linked=document.links.flatMap(({url,line})=>{const path2=linkedPath(url);return path2!==void 0&&STATE_FILE.test(path2)?[{readings:[path2],line}]:[]});const pointers=[
...linked,...mentions(document)].map(({readings,line})=>({readings:readings.filter(reading=>STATE_FILE.test(reading)&&!NOT_IN_REPOSITORY.test(reading)),line}));
return pointers.filter(({readings})=>readings.length>0).sort((left,right)=>left.line-right.line)}function mentions({text,lines,links,comments,codeSpans}){return lines.
flatMap(line=>[...slice(text,line).matchAll(MENTION)].flatMap(({0:name,index})=>{const offset=line.start+index;if(partAt(links,offset)??partAt(comments,offset))
return[];const before=PATH_BEFORE.exec(text.slice(Math.max(line.start,offset-200),offset))?.[0]??"";const word2=(undecorated(before).replace(NAMES_THE_ROOT,"/")+
name).replaceAll("\\_","_").replaceAll("\\","/");if(NOT_IN_REPOSITORY.test(word2))return[];const span=partAt(codeSpans,offset)?.text;return[{readings:span?.includes(
" ")&&span.endsWith(word2)?[span,word2]:[word2],line:line.line}]}))}function undecorated(prefix){return prefix.replace(/^(?:[^/]*(?::(?![/\\])|[\u2013\u2014\u2190-\u2bff\u3040-\u9fff](?!\/)))?(?:\*{1,3}(?![*/])|_{1,2}(?=$|\.))?@?/,
"")}init_failure();init_paths();init_words();var import_node_path5=require("node:path");var DEFAULT_PLACES=["STATE.md",".planning/STATE.md",".planning/workstreams/*/STATE.md"];function isInDefaultPlace(path2){
return/^(?:\.planning\/(?:workstreams\/[^/]+\/)?)?state\.md$/i.test(path2)}function isNamedState(path2){return/(?:^|\/)state\.md$/i.test(path2)}function isTemplate(path2){
return/(?:^|[/._-])(?:templates?|examples?|samples?|fixtures?|node_modules)[/._-]/i.test(path2)}function inDefaultPlaces(tree){const childrenNamed=(folder,name)=>tree.
entries(folder).filter(path2=>import_node_path5.posix.basename(path2).toLowerCase()===name);const planning=childrenNamed(".",".planning");const workstreams=planning.
flatMap(folder=>childrenNamed(folder,"workstreams")).flatMap(folder=>tree.entries(folder));const onDisk=[".",...planning,...workstreams].flatMap(folder=>childrenNamed(
folder,"state.md"));return[...new Set([...[...tree.tracked.keys()].filter(isInDefaultPlace),...onDisk])]}var BARE_NAME=/^(?:(?:README|CHANGELOG|ROADMAP|PROJECT|TODO|PLAN|CLAUDE|AGENTS)\/)*[^/]*$/;async function followPointers(tree,pointerFiles,found){const{pointers,
obstacles}=await readPointers(tree,pointerFiles,found);const files=new Set(found);const dangling=[];const stateFiles=[...tree.tracked.keys()].filter(isNamedState);
const bare=[];for(const pointer of pointers){const wanted=possiblePaths(pointer);const target=existingTarget(tree,pointer,wanted,[...found,...stateFiles]);if(target)
files.add(target);else if(BARE_NAME.test(lastReading(pointer)))bare.push(pointer);else if(isRepositoryPath(lastReading(pointer),wanted)){dangling.push({wanted,failure:danglingFailure(
pointer,[])})}}if(bare.length>0&&![...files].some(isNamedState)){const candidates=stateFiles.filter(path2=>!isTemplate(path2));if(candidates.length===1&&candidates[0])
files.add(candidates[0]);else dangling.push(...bare.map(pointer=>({wanted:[],failure:danglingFailure(pointer,candidates)})))}const firstOfEach=dangling.filter(({
failure},index)=>dangling.findIndex(other=>other.failure.message===failure.message)===index);return{files:[...files],dangling:firstOfEach,obstacles}}async function readPointers(tree,files,found){
const pointers=[];const obstacles=[];const seen=new Set;for(const file of files){try{const source=await tree.read(file);if(!source||seen.has(source.realPath)||!mayAddAnything(
source.text,found))continue;seen.add(source.realPath);const document=await parseDocument(source.text,file);for(const pointer of findPointers(document))pointers.
push({...pointer,file,realFile:source.realPath})}catch(error){if(!(error instanceof Failure))throw error;if(found.length===0)obstacles.push(error)}}return{pointers,
obstacles}}function mayAddAnything(text,found){if(!found.some(isNamedState))return/state\.md/i.test(text);return[...text.matchAll(/[/\\]state\.md/gi)].some(({0:name,
index})=>{const word2=/[^\s`(@]*$/.exec(text.slice(Math.max(0,index-200),index+name.length))?.[0];return!found.includes(word2??"")})}function lastReading({readings}){
return readings.at(-1)??""}function possiblePaths({readings,file,realFile}){const paths=readings.filter(reading=>reading.includes("/"));const resolved=paths.flatMap(
path2=>[file,realFile,"."].map(from=>resolveFrom(from,path2)));return[...new Set(resolved)].filter(path2=>!isOutside(path2))}function existingTarget(tree,pointer,wanted,known){
const inAnyCase=path2=>known.includes(path2)?path2:known.find(other=>other.toLowerCase()===path2.toLowerCase());const exact=wanted.map(path2=>inAnyCase(path2)??
(tree.isOnDisk(path2)?path2:void 0)).find(Boolean);const reading=lastReading(pointer);if(exact!==void 0||!reading.includes("/"))return exact;const endsAlike=path2=>[
"/"," "].some(edge=>`/${(0,import_node_path6.basename)(tree.root)}/${path2}`.endsWith(edge+reading));const endings=new Set(known.filter(endsAlike));return endings.
size===1?[...endings][0]:void 0}function isRepositoryPath(reading,wanted){return wanted.length>0&&!/^\/(?:home|Users|tmp|mnt|var|opt|root|workspaces?)\/|\w\.(?:md|com|org|io|dev)\//.
test(reading)}function danglingFailure(pointer,candidates){const{file,line}=pointer;const sends=`${code(file)} sends readers to ${code(lastReading(pointer))}`;if(candidates.
length>1){const message=`${sends}, which could be ${listOf(candidates.slice(0,5).map(code),"or")}.`;return new Failure("dangling-pointer",message,"Write the who\
le path there, or set `path` to the right one.",{path:file,line})}const help="Commit the file, or remove the pointer. If the file is kept out of git on purpose,\
 set `pointer-files: none`.";return new Failure("dangling-pointer",`${sends}, which does not exist.`,help,{path:file,line})}async function discover({tree,settings}){const{paths,pointerFiles}=runSettings(settings);const pointing=(await Promise.all(pointerFiles.map(pattern=>filesMatching(
tree,import_node_path7.posix.normalize(pattern))))).flat();const{files,obstacles}=await(paths.length>0?named(tree,paths,pointing):unnamed(tree,pointing));return{
files:[...new Set(files)].sort(),searched:paths.length>0?paths:DEFAULT_PLACES,uncheckedFiles:files.length+obstacles.length===0?[...tree.tracked.keys()].filter(isNamedState):
[],obstacles}}async function unnamed(tree,pointerFiles){const{files,dangling,obstacles}=await followPointers(tree,pointerFiles,inDefaultPlaces(tree));return{files,
obstacles:[...obstacles,...dangling.map(({failure})=>failure)]}}async function named(tree,patterns2,pointerFiles){const matches=await Promise.all(patterns2.map(
pattern=>stateFilesMatching(tree,pattern)));const files=matches.flat();const unmatched=patterns2.filter((_,index)=>matches[index]?.length===0);const obstacles=unmatched.
filter(pattern=>!isInDefaultPlace(pattern)).map(noSuchFile);if(obstacles.length===unmatched.length)return{files,obstacles};const followed=await followPointers(tree,
pointerFiles,files);const relevant=followed.dangling.filter(({wanted})=>files.length===0||wanted.some(path2=>unmatched.includes(path2)));const pointedElsewhere=files.
length===0&&followed.files.length>0;return{files,obstacles:pointedElsewhere?unmatched.map(noSuchFile):[...obstacles,...followed.obstacles,...relevant.map(({failure})=>failure)]}}
async function stateFilesMatching(tree,pattern){if(isOutside(pattern))return[];if(tree.isFolder(pattern))return tree.entries(pattern).filter(isNamedState);const matches=await filesMatching(
tree,pattern);if(matches.length>0||!isInDefaultPlace(pattern))return matches;return inDefaultPlaces(tree).filter(path2=>path2.toLowerCase()===pattern.toLowerCase())}
async function filesMatching(tree,pattern){if(tree.has(pattern))return[pattern];if(!/[*?[{(]/.test(pattern))return[];const{globMatcher:globMatcher2}=await Promise.resolve().then(()=>(init_glob(),glob_exports));
const candidates=new Set([...tree.tracked.keys(),...inDefaultPlaces(tree)]);return[...candidates].filter(globMatcher2(pattern))}function noSuchFile(pattern){return new Failure(
"no-such-file",`The path ${code(pattern)} ${isOutside(pattern)?"is outside the repository":"matches no file"}.`,"Correct `path`, or remove it to let statefresh \
discover the file. Letter case matters, and globs match tracked files.")}init_document();init_failure();init_text();init_last_change();init_failure();var import_promises2=require("node:timers/promises");init_spans();var NUMBER=/(?<![&/#]|\w(?<!\bPR)|\b(?:step|item|task|build|run|job|test|round|sprint|rule|option|decision|priority|attempt|phase|plan|risk|blocker|question|finding|no\.?|colou?r:?|upstream(?: \w+)?) )#([1-9]\d{0,6})(?![\w-]|\.\d)/gi;
var SPELT_OUT=/\bPR ([1-9]\d{0,6})(?![\w-]|\.\d)|https?:\/\/[\w.-]+\/([\w.-]+\/[\w.-]+)\/(?:pull|issues)\/(\d{1,7})\b/g;var ANOTHER_REPOSITORY=/\b[\w.-]+\/[\w.-]+`? (?:(?:PR|issue|pull request) #|P)$|\bupstream\b[^.;]*$/i;
function mentionsIn(document,parts){const{text,links,codeSpans,comments}=document;return parts.flatMap(part=>{const source=slice(text,part);if(!/#|PR |\/\//.test(
source))return[];const found=[...source.matchAll(NUMBER),...source.matchAll(SPELT_OUT)].flatMap(({1:written,2:inUrl,3:urlNumber,index})=>{const start=part.start+
index;const link=partAt(links,start);const linkedRepository=inUrl??(link&&/([^/]+\/[^/]+)\/(?:pull|issues)\/\d+/.exec(link.url)?.[1]);const isElsewhere=linkedRepository===
void 0&&(link!==void 0||ANOTHER_REPOSITORY.test(source.slice(Math.max(0,index-80),index+1)));const isNoMention=partAt(codeSpans,start)??partAt(comments,start)??
isElsewhere;return isNoMention?[]:[{number:Number(written??urlNumber),line:part.line,start,linkedRepository}]});return found.filter(({number:number2},index)=>found.
findIndex(other=>other.number===number2)===index)})}init_front_matter();init_git();async function readStamp(git,stamp,tip){if(!/^[0-9a-f]{4,64}$/i.test(stamp))return{kind:"malformed"};const args=["rev-list","--left-right","--count",
`${stamp}...${tip}`,"--"];const{exitCode,stdout,stderr}=await git.attempt(args);if(exitCode!==0&&/bad revision|invalid symmetric difference|ambiguous|not a commit/i.
test(stderr)){return{kind:"unknown"}}const[,ahead,behind]=/^(\d+)\t(\d+)$/m.exec(stdout.toString())??[];if(exitCode!==0||behind===void 0)throw gitFailure(args,stderr);
if(ahead==="0")return{kind:"behind",commits:Number(behind)};return{kind:behind==="0"?"rewound":"diverged"}}init_front_matter();var STAMP_THRESHOLD=20;function isGsdFile(path2,frontMatter){return planningFolder(path2)!==void 0||frontMatterValue(frontMatter,"gsd_state_\
version")!==void 0}function planningFolder(path2){return/^(?:.*\/)?\.planning(?=\/)/i.exec(path2)?.[0]}function isNestedProject(path2){return planningFolder(path2)?.
includes("/")??false}async function subRepositories(files,statePath){const folder=planningFolder(statePath);const configText=folder===void 0?void 0:await files.
tryReadText(`${folder}/config.json`);try{const config=JSON.parse(configText??"{}");return[config.planning?.sub_repos,config.sub_repos].flat().filter(name=>typeof name===
"string").filter(Boolean)}catch{return[]}}init_failure();var LONGEST_PLACEHOLDER=200;var NOTHING_WORDS=/^(?:none|nothing|n\/?a|nil|tbd|tba|todo|empty|no (?:blockers?|entries|items)|yyyy-mm-dd)(?: (?:yet|so far|shipped(?: yet)?|currently|blocking|active|open|known|identified|right now|at (?:the moment|present|this time)))?$/;
var TEMPLATE_SLOT=/^(?:\[[^\]]*\]|<[a-z][a-z -]*>|\{\{?[^}]*\}\}?|<!--.*-->)$/;function isPlaceholder(source){return saysNothing(source)||isTemplateSlot(source)}
function saysNothing(source){if(source.length>LONGEST_PLACEHOLDER)return false;const text=undecorated2(source);return/^[\s:.\u2026?\u2013\u2014-]*$/.test(text)||NOTHING_WORDS.
test(text)}function isTemplateSlot(source){return source.length<=LONGEST_PLACEHOLDER&&TEMPLATE_SLOT.test(undecorated2(source))}function undecorated2(source){return source.
toLowerCase().replace(/^[\s*_(`]+|[\s*_).!`]+$/g,"")}init_outline();init_spans();var NUMBERING=/^[^a-z\d]*(?:\d+(?:\.\d+)*[.):\s\ufe0f\u20e3]|(?:[ivx]+|[a-z])[.)]\s)/;var EMOJI_SHORTCODE=/:[a-z\d_+-]+:/g;function sectionKey(heading){
const text=heading.slice(0,300).toLowerCase().replace(EMOJI_SHORTCODE," ");const separators=/[^ -~]/.test(text)?/(?:[^\p{L}\p{N}\p{Mc}]|\u2139)+/gu:/[^a-z\d]+/g;
const words=source=>source.normalize().replace(separators," ").trim();const numbering=NUMBERING.exec(text)?.[0]??"";const isOnlyNumbering=/^(?:[\d ]*|[a-z]+)$/.
test(words(numbering));return isOnlyNumbering&&words(text.slice(numbering.length))||words(text)||text.trim()}function isHeadingOf(heading,name){const wanted=`${sectionKey(
name)} `;const[,...others]=heading.replace(/\(.*/,"").split(/[&/]| and /,3);return`${sectionKey(heading)} `.startsWith(wanted)||others.some(other=>`${sectionKey(
other)} `===wanted)}function allSections({headings,text}){const sections=headings.map(heading=>({heading,start:heading.end,end:text.length}));const open=[];for(const section of sections){
for(let last=open.at(-1);last&&last.heading.depth>=section.heading.depth;last=open.at(-1)){last.end=section.heading.start;open.pop()}open.push(section)}return sections}
function sectionsWhere(document,matches){const found=[];for(const section of allSections(document)){if(section.heading.start>=(found.at(-1)?.end??0)&&matches(section.
heading))found.push(section)}return found}function findSections(document,name){return sectionsWhere(document,heading=>isHeadingOf(heading.text,name))}init_outline();init_spans();var LAST_SHIPPED="Last Shipped";var OTHER_STANDARD_SECTIONS=["current focus","blockers","next up","pointers","uncertain"];var RULE=/^(?:-{3,}|\*{3,}|_{3,})\s*$/;
var LINK_DEFINITION=/^\[[^\]]+\]:/;function shippedSections(document){return findSections(document,LAST_SHIPPED).map(section=>{const next=within(document.headings,
section).find(({text})=>OTHER_STANDARD_SECTIONS.includes(sectionKey(text)));return{...section,end:next?.start??section.end}})}function shippedEntries(document){
const sections=shippedSections(document);return sections.length===0?void 0:sections.flatMap(section=>entriesOf(document,section))}function dataRows({text},table2){
const cellsOf=row=>row.cells.map(cell=>slice(text,cell));const header=cellsOf(table2.header).join("|");return table2.rows.filter(row=>!cellsOf(row).every(isPlaceholder)&&
cellsOf(row).join("|")!==header)}function entriesOf(document,section){const listed=within(document.items,section).filter(item=>item.depth===1);const rows=within(
document.tables,section).flatMap(table2=>partAt(listed,table2.start)?[]:dataRows(document,table2));if(rows.length>0)return rows;const headings=within(document.headings,
section);const topDepth=headings.reduce((depth,heading)=>Math.min(depth,heading.depth),BOLD_LINE_DEPTH);const typedBullets=within(document.lines,section).filter(
line=>document.text[line.start]==="\u2022");const items=listed.length>0?listed.filter(item=>!isPlaceholder(slice(document.text,item.lead))):typedBullets;if(topDepth===
BOLD_LINE_DEPTH&&items.length>0)return items;const entries=headings.filter(heading=>heading.depth===topDepth);return entries.map((heading,index)=>withoutClosingMatter(
document,{...heading,end:entries[index+1]?.start??section.end}))}function withoutClosingMatter({text,codeBlocks,comments},entry2){const lines=linesOf(text,entry2);
const isBlank=line=>line!==void 0&&slice(text,line).trim()==="";const reads=(pattern,line)=>pattern.test(slice(text,line))&&!partAt(codeBlocks,line.start)&&!partAt(
comments,line.start);const rule=lines.findIndex((line,index)=>reads(RULE,line)&&isBlank(lines[index-1]));const own=rule===-1?lines:lines.slice(0,rule);const last=own.
findLast(line=>!isBlank(line)&&!reads(LINK_DEFINITION,line));return trimmed(text,{...entry2,end:last?.end??entry2.end})}init_spans();init_spans();var REACH=400;var CLAUSE_END=/[.;!?]\s|\n(?=\**[A-Z][\w ]*:)/;var CLOSED_ITEM=/^(?:\[[xX-]\]|\u2705|\u2714|\u2611|~~)/;function statementReader(document){const{
text,items,lines}=document;const sections=allSections(document);const title=sections[0]?.heading.depth===1?sections[0]:void 0;return offset=>{const enclosing=enclosingItems(
document,offset);const lead=enclosing.at(-1)?.lead;const span=lead&&contains(lead,offset)?lead:wrappedLines(document,offset);const start=Math.max(span.start,offset-
REACH);const own=text.slice(start,Math.min(span.end,offset+REACH));const headings=sections.filter(({heading,end})=>heading.start<=offset&&offset<end).filter((section,index,{
length})=>section!==title||index===length-1).map(({heading})=>heading.text);const leads=enclosing.map(item=>slice(text,item.lead).slice(0,REACH));const intro=lines[countBefore(
lines,listStart(items,enclosing[0])??0)-1];return{text:own,at:offset-start,headings,introductions:[...leads.slice(0,-1),...intro?.place==="paragraph"?[slice(text,
intro).slice(0,REACH)]:[]],isClosed:[...leads,own].some(part=>CLOSED_ITEM.test(part))||text.slice(start,offset).split("~~").length%2===0}}}function enclosingItems({
items},offset){const enclosing=[];for(let index=countBefore(items,offset+1)-1,item=items[index];item;item=items[--index]){if(contains(item,offset))enclosing.unshift(
item);if(item.depth===1)break}return enclosing}function listStart(items,member){if(!member)return void 0;let first=member;for(let index=countBefore(items,member.
start)-1,item=items[index];item&&first.start-item.end<6;item=items[--index]){if(item.depth===1)first=item}return first.start}function wrappedLines({lines},offset){
const line=partAt(lines,offset);if(line?.place!=="paragraph")return line??{start:offset,end:offset};const index=countBefore(lines,line.start);const neighbour=step=>{
const other=lines[index+step];return other?.place==="paragraph"&&other.line===line.line+step?other:line};return{start:neighbour(-1).start,end:neighbour(1).end}}
function clauseOf({text,at}){return{before:text.slice(0,at).split(CLAUSE_END).at(-1)??"",after:text.slice(at).split(CLAUSE_END,1).join("")}}var NO_BLOCKER=/^\W*(?:currently |there are |there is )*(?:no (?:\w+ ){0,3}(?:block\w*|issues|impediments)|none(?! of)|nothing|not blocked|n\/a|all clear|ningun[oa]|nenhuma?|aucun|keine)\b|^\W*(?:\u043d\u0435\u0442|\u65e0|\u7121|\u306a\u3057|\uc5c6\uc74c|kh\u00f4ng)/;
var LABEL=/^[^:\n]{1,30}:[*_]* +(?=[*_]*(?:[Nn]one|[Nn]\/[Aa]|[Nn]o (?:known )?blockers?)[*_.]*$)/;var LIFTED=/\b(?<!not |not yet |be |until |once )(?:resolved|unblocked|cleared|no longer)\b|~~|\u2705/;
function openBlockers(document){const statementAt=statementReader(document);return findSections(document,"Blockers").flatMap(section=>{const items=within(document.
items,section).filter(item=>item.depth===1);const tables=within(document.tables,section);const paragraphs=within(document.lines,section).filter(line=>line.place===
"paragraph");const[first]=paragraphs;const isProseOnly=items.length+tables.length===0&&!paragraphs.some(line=>saysNothing(slice(document.text,line)));const prose=first&&
isProseOnly?[{...first,end:paragraphs.at(-1)?.end??first.end}]:[];const others=[...tables.flatMap(table2=>dataRows(document,table2)),...prose];return[...items.filter(
item=>isInTheWay(statementAt(item.lead.start))),...others.filter(entry2=>isInTheWay(statementAt(entry2.start)))]})}function isInTheWay({text,headings,isClosed}){
const isLifted=isClosed||LIFTED.test(`${text} ${headings.at(-1)??""}`.toLowerCase());const readings=[text,text.replace(LABEL,"")];return!isLifted&&!readings.some(
reading=>isPlaceholder(reading)||NO_BLOCKER.test(reading.toLowerCase()))}var OPEN_SECTION=/^\W*(?:\d+\W+)?(?:current (?:focus|work|tasks?|priorit)|focus|next\b|up next|what'?s next|now\b|block(?:ers?|ed|ing)|in[ -](?:progress|flight|review)|active work|to-? ?do|pending|open (?:prs?|pull|issues|items|work)|wip\b)/i;
var PAST_SECTION=/\b(?:shipped|history|change ?log|completed?|done|log|journal|archived?|previous|past|resolved|merged)\b|\d{4}-\d\d-\d\d/i;var OPEN_WORDING=/\b(?:pending|awaiting|awaits|(?:in|under|needs?|for) review|waiting (?:on|for)|blocked (?:by|on)|is open|still open|open pr|unmerged|not (?:yet )?merged|(?:ready|needs?) to (?:be )?merged?|in flight)\b|#\d+\W{1,4}open\b/i;
var DONE_WORDING=/\b(?:(?<!not |not yet |be |once |until |when |is )(?:merged|shipped|landed|released|closed)|done|fixed|resolved|completed?|finished|delivered|reverted)\b|\u2705|\u2714/i;
var BACKGROUND=/\b(?:after|since|see|from|per|in|by|like|via|of|with|cf|refs?|following|follow-? ?ups?(?: (?:to|on|for))?|builds? on|building on|based on|context|unlike|related(?: to)?|backport\w*|cherry-pick\w*|revert\w*|monitor\w*|deploy\w*|roll(?:ing)? ?(?:out|back)|our|the(?= #)|left on|colou?r to|similar to|behind)\W{1,4}(?:(?:the )?(?:prs?|issues?|pull requests?)\W{1,3})?(?:#\d+\W+(?:and )?)*$/i;
function openWork(document){const mentions2=mentionsIn(document,document.lines);const statementAt=statementReader(document);return mentions2.flatMap(mention=>{const stance=stanceOf(
statementAt(mention.start));return stance===void 0?[]:[{...mention,isExplicit:stance==="explicit"}]})}function stanceOf(statement){const{text,headings,introductions,
isClosed}=statement;if(isClosed||headings.some(heading=>PAST_SECTION.test(heading)))return void 0;const{before,after}=clauseOf(statement);if(DONE_WORDING.test(before+
after))return void 0;const near=before.replace(/^[^]*#\d+[^,]*,/,"").slice(-40)+after.replace(/(?<=.),[^,]*#\d[^]*/,"").slice(0,60);const isBackground=BACKGROUND.
test(before)&&!/\bblocked by\W+(?:pr\W+)?$/i.test(before);if(isBackground)return void 0;if(OPEN_WORDING.test(near))return"explicit";const isReadable=!/[\u0400-\u04ff\u3040-\u9fff\uac00-\ud7a3]/.
test(text)&&!introductions.some(intro=>DONE_WORDING.test(intro));const isInOpenSection=headings.some(heading=>OPEN_SECTION.test(heading));return isInOpenSection&&
isReadable&&!DONE_WORDING.test(text)?"by-section":void 0}init_paths();var PLACEHOLDER=/[<>{}*$%|\u2026]|\.\.\.|(?:^|\/)path\/to\/|^(?:url|link|path|todo|tbd|here)$|\b(?:your|xxx?|nnn?|yyyy)\b/i;var ELSEWHERE=/^~|^\/(?:home|Users|tmp|mnt|var|opt|root|etc|usr|workspaces?)\/|^[a-z]:[\\/]|^(?:www\.|[\w.-]+\.(?:com|org|net|io|dev|app|ai)(?:\/|$))|@.*\.\w+$/i;
var LINE_SUFFIX=/(?::\d+(?:[-:,]\d+)*|#L\d+(?:-L?\d+)?)$/;var HISTORY_HEADING=/\b(?:shipped|history|change ?log|changes|changed|modified|completed?|done|log|journal|archived?|previous|past|recent(?:ly)?|session|decisions?|resolved|removed|deleted|retired|evolution|quick tasks|results|milestones?)\b|\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}/i;
var ABOUT_ABSENCE=/\b(?:no|not|never|without|\w+n['\u2019]t|ported|copied|derived|extracted|at (?:tag|commit)|remov\w*|delet\w*|drop\w*|mov(?:e|ed|es|ing)|renam\w*|replac\w*|retir\w*|deprecat\w*|supersed\w*|migrat\w*|archiv\w*|former\w*|previous\w*|old|legacy|obsolete|stale|unused|dead|gone|was|were|used to|instead of|split|merged|elimin\w*|borr\w*|supprim\w*)\b|\u2192|->|=>|\u0443\u0434\u0430\u043b|\u043f\u0435\u0440\u0435\u043d[\u0435\u0451]\u0441|\u5220\u9664|\u524a\u9664|\u79fb\u9664|\uc0ad\uc81c/i;
var ABOUT_THE_PAST=/\d{4}-\d\d-\d\d|^\W*[:\u2014\u2013]\W*[\w-]+ed the\b|^\W*(?:added|created|wrote|updated|fixed|built|implemented|changed|modified|shipped|landed|completed|\[?phase \d[^:]*:)/i;
function linkReferences(document,file){return document.links.flatMap(({url,line})=>{const path2=linkedPath(url.replace(LINE_SUFFIX,""));if(path2===void 0||isOutside(
resolveFrom(file,path2)))return[];return referenceTo({kind:"link",line,written:path2.replaceAll("\\","/")},file,()=>true)})}function pathReferences(document,file){
const statementAt=statementReader(document);return document.codeSpans.flatMap(({text,line,start})=>{const path2=text.replace(LINE_SUFFIX,"");if(!path2.includes(
"/")||/^\/|[\s:=,;'"\\]/.test(path2))return[];return referenceTo({kind:"path",line,written:path2},file,()=>isAboutThePresent(statementAt(start)))})}function referenceTo(found,file,isPresentTense){
const{written}=found;if(/[\u0000-\u001f]/.test(written))return[];const readings=[...new Set([resolveFrom(file,written),resolveFrom(".",written)])].filter(path2=>!isOutside(
path2));const isClaim=()=>!PLACEHOLDER.test(written)&&!ELSEWHERE.test(written)&&isPresentTense();return readings.length>0?[{...found,readings,isClaim}]:[]}function isAboutThePresent({
text,headings,introductions,isClosed}){const words=text.replace(/`[^`\s]*`/g,"");const context=[...headings,...introductions].map(part=>part.replace(/`[^`]*`/g,
""));return!isClosed&&!ABOUT_ABSENCE.test(words)&&!ABOUT_THE_PAST.test(words)&&!context.some(part=>HISTORY_HEADING.test(part))}init_spans();init_calendar();init_commits();init_landings();init_log();init_memoize();var CLOSING_KEYWORD=/(?<!\b(?:not|partially|partly) )\b(?:clos(?:e|es|ed)|fix(?:es|ed)?|resolv(?:e|es|ed)):? +#(\d+)\b/gi;async function closedSince(git,tip,work,origins){
const written=work.flatMap(({line})=>origins.get(line)?.commit??[]);if(written.length===0)return[];const log=await readLog(git,[...await sinceAll(git,written,tip),
"--"]);const parents=new Map(log.map(entry2=>[entry2.id,entry2.parents]));const ancestries=new Map;const ancestry=start=>remember(ancestries,start,()=>reachable(
parents,[start]));return work.flatMap(({line,number:number2,isExplicit})=>{const{commit:origin,authoredAt}=origins.get(line)??{};const closing=closingOf(log,number2);
if(origin===void 0||!authoredAt||!closing)return[];const{id,committedAt,parents:[mainLine2="",branch]}=closing.entry;const arrivedWithIt=id===origin||branch!==void 0&&
ancestry(branch).has(origin)&&!ancestry(mainLine2).has(origin);const isLater=!ancestry(origin).has(id)&&Date.parse(committedAt)>=authoredAt.getTime();return(arrivedWithIt?
isExplicit:isLater)?[{line,number:number2,commit:id,committedAt,how:closing.how}]:[]})}function closingOf(log,number2){const mention=new RegExp(`#${number2}(?!\\\
d)`);const naming=log.filter(({subject,body})=>mention.test(subject)||mention.test(body));if(naming.some(({subject})=>/^revert\b/i.test(subject)))return void 0;
const[merge,another]=naming.filter(entry3=>toLanding(entry3).pullRequest===number2);if(merge&&(!another||merge.parents.length>1))return{entry:merge,how:"merged"};
const closes=({subject,body})=>[...`${subject}
${body}`.matchAll(CLOSING_KEYWORD)].some(([,closed])=>Number(closed)===number2);const entry2=naming.find(closes);return entry2&&{entry:entry2,how:"closed"}}async function blameLines(git,path2,lines){const sorted=[...new Set(lines)].sort((left,right)=>left-right);const ranges=sorted.length>200?[`-L${sorted[0]??1},${sorted.
at(-1)??1}`]:sorted.map(line=>`-L${line},${line}`);return parseBlame(await git.text(["blame","--incremental","-w","--no-textconv","--root",...ranges,"--",path2]))}
function parseBlame(output){const origins=new Map;const times=new Map;for(const entry2 of output.split(/^filename .*\n/m)){const[,commit,first,count]=/^([0-9a-f]{40,64}) \d+ (\d{1,7}) (\d{1,7})\n/.
exec(entry2)??[];const seconds=/^author-time (\d{1,12})$/m.exec(entry2)?.[1];if(commit!==void 0&&seconds!==void 0)times.set(commit,new Date(Number(seconds)*1e3));
const authoredAt=times.get(commit??"");if(commit===void 0||!authoredAt)continue;const origin={commit:/^0+$/.test(commit)?void 0:commit,authoredAt};for(let offset=0;offset<
Number(count);offset++)origins.set(Number(first)+offset,origin)}return origins}init_failure();init_text();init_files();init_failure();init_words();async function historyObstacles(project,path2,settings){const obstacles=await Promise.all([untracked(project,path2),subRepos(project,
path2),unmatchedScope(project,settings)]);return obstacles.filter(obstacle=>obstacle!==void 0)}function shallowClone(whyNotDeepened){const cause="This is a shal\
low clone, in which every file seems to have changed at the oldest commit fetched.";return new Failure("shallow-clone",whyNotDeepened?`${cause} It could not be \
deepened far enough. ${whyNotDeepened}`:cause,[`In a terminal, run \`git fetch --unshallow\`. In a workflow, ${whyNotDeepened?"":"set `deepen: true`, or "}check\
 out the whole history:`,"- uses: actions/checkout@v7","  with:","    fetch-depth: 0"].join("\n"))}function clockSkew({lastChange,days},now){if(!lastChange||days!==
void 0)return void 0;return new Failure("clock-skew",`The last change (${shortHash(lastChange.id)}) is dated ${lastChange.authoredAt}, over a day after now (${now.
toISOString()}).`,"Correct this machine's clock or `--now`. If the commit's date is the wrong one, commit a new change to the file.")}async function untracked({
tree,repository},path2){if(tree.tracked.has(path2))return void 0;const submodule=[...tree.tracked].find(([folder,{kind}])=>kind==="submodule"&&path2.startsWith(
`${folder}/`))?.[0];if(submodule!==void 0){const help=`Check it there, with ${code(`-C ${submodule}`)} or the \`working-directory\` input.`;return new Failure("\
untracked",`${code(path2)} belongs to a submodule, which has a history of its own.`,help)}const isIgnored=(await ignoredAmong(repository.git,[path2])).size>0;return new Failure(
"untracked",`${code(path2)} is ${isIgnored?"ignored":"not tracked"} by git, so it has no history to measure.`,`${isIgnored?"Stop ignoring it, then add":"Add"} i\
t with ${code(`git add ${path2}`)}.`)}async function subRepos({tree},path2){const children=await subRepositories(tree,path2);if(children.length===0)return void 0;
return new Failure("sub-repos",`The GSD config lists ${listOf(children.map(code))} under \`sub_repos\`, so this repository's history is not the code's.`,"Keep a\
 state file in each of those repositories and check it there, or empty `sub_repos` if the code now lives here.")}async function unmatchedScope({repository},{counting:{
scope}}){const problem=scope.length>0?await pathspecProblem(repository.git,scope):void 0;if(problem===void 0)return void 0;return new Failure("invalid-settings",
`The \`scope\` ${code(scope.join(", "))} cannot be used: ${code(problem)}.`,"Set `scope` to git pathspecs, from the repository root, that match tracked files.")}async function lineOrigins(repository,file,lines){const none=new Map;if(repository.isPartial){const cause="This partial clone would have to fetch each old versi\
on of it.";return{origins:none,whyNot:new Failure("git-failed",cause,"Clone without `filter`.")}}const failures=[];const origins=[...fromLastChange(file,lines)??
await recording(failures,blameLines(repository.git,file.path,lines))??none];const proven=origins.filter(([,{commit=""}])=>!repository.shallowCommits.has(commit));
const whyNot2=proven.length<origins.length?new Failure("shallow-clone","Some lines are older than this shallow clone.",shallowClone().help):failures[0];return{origins:new Map(
proven),whyNot:whyNot2}}function fromLastChange({text,lastChange},lines){if(!lastChange)return void 0;const[present,earlier]=[splitLines(text),lastChange.replaced.
map(version=>squeeze(version.text))];if(lines.some(line=>earlier.some(old=>old.includes(squeeze(present[line-1]??"")))))return void 0;const origin={commit:lastChange.
commit.id,authoredAt:new Date(lastChange.commit.authoredAt)};return new Map(lines.map(line=>[line,origin]))}init_commits();init_files();init_paths();init_changes();init_git();async function existingAmong(git,names){if(names.length===0)return new Set;const answers=(await git.text(["cat-file","--b\
atch-check=%(objecttype)"],{input:`${names.join("\n")}
`})).split("\n");return new Set(names.filter((_,index)=>answers[index]==="blob"||answers[index]==="tree"))}async function findRemovals(git,revisions,paths){const listed=await git.
text(["rev-list","--no-merges","--full-history",...revisions,"--stdin"],{input:`--
${paths.map(literal).join("\n")}
`});const changed=[...await pathsChangedBy(git,listed.split("\n").filter(Boolean))];const lastTouches=paths.flatMap(path2=>changed.find(([,files])=>files.some(file=>isAtOrUnder(
file,path2)))?.[0]??[]);if(lastTouches.length===0)return new Map;const args=["diff-tree","--stdin","-r","-z","--name-status","-M","--diff-filter=DR"];const output=await git.
text(args,{input:`${changed.flatMap(([commit2])=>lastTouches.includes(commit2)?[commit2]:[]).join("\n")}
`});const removals=new Map;let commit="";for(const[,id,deleted,from,to]of output.matchAll(/([0-9a-f]{40,64})\0|D\0([^\0]*)\0|R\d+\0([^\0]*)\0([^\0]*)\0/g)){commit=
id??commit;const file=deleted??from??"";for(const path2 of paths.filter(candidate=>isAtOrUnder(file,candidate)&&!removals.has(candidate))){const rest=file.slice(
path2.length);removals.set(path2,{commit,movedTo:to?.endsWith(rest)?to.slice(0,to.length-rest.length):void 0})}}return removals}var import_node_path9=require("node:path");init_memoize();var indexes=new WeakMap;var PathIndex=class _PathIndex{constructor(tree){this.tree=tree;const paths=new Set(
tree.tracked.keys());for(const path2 of paths){remember(this.byName,import_node_path9.posix.basename(path2).toLowerCase(),()=>[]).push(path2);paths.add(import_node_path9.posix.
dirname(path2))}}tree;byName=new Map;static of(tree){return remember(indexes,tree,()=>new _PathIndex(tree))}mayExist(path2){if(this.named(path2).includes(path2))
return true;const ancestors=path2.split("/").map((_,index,names)=>names.slice(0,index).join("/"));if(ancestors.some(folder=>(this.tree.tracked.get(folder)?.kind??
"file")!=="file"))return true;return this.tree.isOnDisk(path2)&&(this.inOtherCase(path2)===void 0||this.tree.realPathOf(path2)===path2)}inOtherCase(path2){return this.
named(path2).find(other=>other!==path2&&other.toLowerCase()===path2.toLowerCase())}hasEnding(written){const ending=`/${import_node_path9.posix.normalize(written).
replace(/\/$/,"")}`;return this.named(ending).some(path2=>path2.endsWith(ending))}onlyNamesake(path2){const[only,other]=this.named(path2);return other===void 0?
only:void 0}named(path2){return this.byName.get(import_node_path9.posix.basename(path2).toLowerCase())??[]}};function unresolved({tree},references){const untracked2=references.filter(({readings})=>!readings.some(path2=>tree.tracked.has(path2)));if(untracked2.length===0)
return[];const index=PathIndex.of(tree);return untracked2.filter(({kind,readings,written,isClaim})=>{if(readings.some(path2=>index.mayExist(path2)))return false;
if(kind==="path")return!index.hasEnding(written)&&isClaim();return!readings.some(path2=>index.mayExist(`${path2}.md`))&&!/^\/[^.]*$/.test(written)&&isClaim()})}
async function withoutIgnored({repository},references){const forms=({readings})=>readings.flatMap(path2=>[path2,`${path2}/`]);const ignored=await ignoredAmong(repository.
git,references.flatMap(forms));return references.filter(reference=>!forms(reference).some(path2=>ignored.has(path2)))}async function explainMissing(project,references,origins){
const{git,head}=project.repository;const namesOf=({line,readings})=>{const commit=origins.get(line)?.commit;return commit===void 0?[]:readings.map(path2=>({commit,
path:path2,name:`${commit}:${path2}`}))};const existing=await existingAmong(git,references.flatMap(namesOf).map(({name})=>name));const pasts=references.map(reference=>namesOf(
reference).find(({name})=>existing.has(name)));const traced=pasts.filter(past=>past!==void 0);const removals=head!==void 0&&traced.length>0?await findRemovals(git,
await sinceAll(git,traced.map(({commit})=>commit),head),traced.map(({path:path2})=>path2)):new Map;return references.map(({kind,line,written,readings},position)=>{
const index=PathIndex.of(project.tree);const past=pasts[position];const removal=past&&removals.get(past.path);const movedTo=removal?.movedTo&&(index.mayExist(removal.
movedTo)?removal.movedTo:index.onlyNamesake(removal.movedTo));const otherCase=readings.map(path2=>index.inOtherCase(path2)).find(Boolean);return{kind,line,written,
readings,existedAt:past?.commit,removal:removal&&{...removal,movedTo},otherCase,namesake:index.onlyNamesake(written)}})}async function ownMentions(git,mentions2){const urls=mentions2.some(({linkedRepository})=>linkedRepository)?await remoteUrls(git):[];const isOwn=name=>urls.some(
url=>url.toLowerCase().replace(/(?:\.git)?\/?$/,"").endsWith(name.toLowerCase()));return mentions2.filter(({linkedRepository})=>linkedRepository===void 0||isOwn(
linkedRepository))}var DATED_RULES=["dead-link","dead-path","already-merged","old-blocker"];async function checkDatedClaims(project,claimant){const{git}=project.repository;const{references,
work,blockers}=suspectsIn(project,claimant);const lines=[...[...references,...work].map(({line})=>line),...blockers.flat()];if(lines.length===0)return{};const[{
origins,whyNot:whyNot2},unignored,ownWork]=await Promise.all([originsOf(project,claimant,lines),withoutIgnored(project,references),ownMentions(git,work)]);const[
missing,closedWork]=await Promise.all([explainMissing(project,unignored,origins),claimant.tip?closedSince(git,claimant.tip,ownWork,origins):[]]);const deadPaths=missing.
filter(({kind})=>kind==="path");const needingOrigins={"dead-link":[],"dead-path":deadPaths,"already-merged":ownWork,"old-blocker":blockers};const rules=DATED_RULES.
filter(rule=>needingOrigins[rule].length>0);return{deadLinks:missing.filter(({kind})=>kind==="link"),deadPaths,closedWork,blockers:blockers.flatMap(own=>blockerAge(
own,origins,project.now)??[]),unchecked:whyNot2&&rules.length>0?[{rules,cause:whyNot2}]:[]}}function suspectsIn(project,{path:path2,shape:{document},settings}){
const ifOn=(rule,find)=>settings.rules[rule]==="off"?[]:find();const blockers=ifOn("old-blocker",()=>settings.profile==="gsd"?[]:openBlockers(document));return{
references:unresolved(project,[...ifOn("dead-link",()=>linkReferences(document,path2)),...ifOn("dead-path",()=>pathReferences(document,path2))]),work:ifOn("alre\
ady-merged",()=>openWork(document)),blockers:blockers.map(blocker=>linesOf(document.text,blocker).map(({line})=>line))}}async function originsOf({repository},{path:path2,
tip,shape,lastChange},lines){return tip===void 0?{origins:new Map}:lineOrigins(repository,{path:path2,text:shape.document.text,lastChange:await lastChange},lines)}
function blockerAge(lines,origins,now){const ages=lines.map(line=>{const{commit,authoredAt}=origins.get(line)??{};return commit===void 0||!authoredAt?void 0:{commit,
days:wholeDaysSince(authoredAt.toISOString(),now)}});const[newest]=ages.filter(age=>age!==void 0).sort((left,right)=>left.days-right.days);return newest&&!ages.
includes(void 0)?{line:lines[0]??1,...newest}:void 0}var import_node_path11=require("node:path");var import_node_path10=require("node:path");init_document();init_front_matter();var PHASE_ID=String.raw`\d+[A-Z]?(?:\.\d+)*`;function normalPhaseId(id){return id.replace(/(^|\.)0+(?=\d)/g,"$1")}function leadingPhaseId(value){const id=new RegExp(
String.raw`^[*_\s]*(?:Phase )?(${PHASE_ID})(?![\w-]|\.\d)`).exec(value)?.[1];return id&&normalPhaseId(id)}function isCounted(id){return!/^(?:0|999(?:\..*)?)$/.test(
id)}init_spans();var PHASE_HEADING=new RegExp(String.raw`^[^\w~]*Phase (${PHASE_ID})\s*(?:\(.*?\)\s*)?[:\u2014\u2013-]\s*(.*)$`,"i");var VERSION=/\bv\d+(?:\.\d+)*/i;var SHIPPED=/\b(?:shipped|completed?|closed|archived)\b|\u2705/i;
function declaredPhases(roadmap,currentMilestone){const current=versionIn(`v${currentMilestone?.replace(/^v/i,"")??""}`);const phases=listedPhases(roadmap,current);
const ofCurrent=phases.filter(({milestone})=>current!==void 0&&milestone?.version===current);const chosen=ofCurrent.length>0?ofCurrent:phases.filter(({milestone})=>!milestone?.
isShipped);return chosen.filter((phase,index)=>chosen.findIndex(({id})=>id===phase.id)===index)}function listedPhases(roadmap,current){const sections=allSections(
roadmap);const milestones=sections.filter(({heading})=>heading.depth>1&&!PHASE_HEADING.test(heading.text)&&versionIn(heading.text));const folded=shippedDetails(
roadmap.text);const rows=progressRows(roadmap);return sections.flatMap(({heading})=>{const[,writtenId,name=""]=PHASE_HEADING.exec(heading.text)??[];const isLive=heading.
depth>=2&&heading.depth<=4&&!name.includes("~~")&&!folded.some(span=>contains(span,heading.start));if(!writtenId||!isLive||!isCounted(normalPhaseId(writtenId)))
return[];const id=normalPhaseId(writtenId);const own=rows.filter(candidate=>candidate.id===id);const row=own.find(({version:version2})=>version2===current)??own.
at(-1);const title=milestones.findLast(section=>contains(section,heading.start))?.heading.text;const version=row?.version??versionIn(title??"");const milestone=version===
void 0?void 0:{version,isShipped:SHIPPED.test(title??"")};return[{id,name:name.replace(/\s*\(INSERTED\)|\*\*/g,"").trim(),markedComplete:row?.isComplete??false,
milestone}]})}function shippedDetails(text){return[...text.matchAll(/<details(?![^>]*\bopen\b)[^]*?(?:<\/details>|$)/g)].filter(([block])=>!/<summary>[^\n]*(?:in progress|\ud83d\udea7|\bactive\b|\bcurrent\b)/i.
test(block)).map(({0:block,index})=>({start:index,end:index+block.length}))}function progressRows({tables,text}){return tables.flatMap(({header,rows})=>{const column=name=>header.
cells.findIndex(cell=>slice(text,cell).toLowerCase()===name);if(column("phase")===-1||column("status")===-1)return[];return rows.map(({cells})=>{const cell=name=>slice(
text,cells[column(name)]??{start:0,end:0});return{id:leadingPhaseId(cell("phase")),version:versionIn(cell("milestone")),isComplete:/^\W*completed?\b/i.test(cell(
"status"))}})})}function versionIn(text){return VERSION.exec(text)?.[0].toLowerCase()}var PHASE_FOLDER=new RegExp(`^(?:[A-Z]+-|phase-)?(${PHASE_ID})(?:-(.*))?$`);async function readPhases(files,statePath,state){const home=import_node_path10.posix.
dirname(statePath);const folders=files.entries(import_node_path10.posix.join(home,"phases")).flatMap(path2=>{const[,id,slug=""]=PHASE_FOLDER.exec(import_node_path10.posix.
basename(path2))??[];return id===void 0?[]:[{path:path2,id:normalPhaseId(id),name:slug.replaceAll("-"," ")}]});const roadmapText=await files.tryReadText(import_node_path10.posix.
join(home,"ROADMAP.md"));const roadmap=roadmapText===void 0?void 0:await tryParseDocument(roadmapText);const fromFolders=new Map(folders.filter(({id})=>isCounted(
id)).map(({id,name})=>[id,{id,name,markedComplete:false}]));const declared=roadmap?declaredPhases(roadmap,frontMatterValue(state.frontMatter,"milestone")):[...fromFolders.
values()];const foldersOf=phase=>folders.filter(({id})=>id===phase.id).map(({path:path2})=>path2);return Promise.all(declared.map(phase=>readPhase(files,phase,foldersOf(
phase))))}async function readPhase(files,{id,name,markedComplete},folders){const paths=folders.flatMap(folder=>files.entries(folder)).sort(byNumbers);const statusOf2=async path2=>frontMatterValue(
readFrontMatter(await files.tryReadText(path2)??""),"status")?.toLowerCase();const plans=[];for(const path2 of paths.filter(candidate=>/[/-]PLAN\.md$/.test(candidate))){
if(await statusOf2(path2)==="superseded")continue;const summary=summaryOf(path2);plans.push({path:path2,done:paths.includes(summary)&&await statusOf2(summary)!==
"blocked"})}const verdicts=await Promise.all(paths.filter(path2=>/[/-]VERIFICATION\.md$/.test(path2)).map(statusOf2));const straySummaries=paths.filter(path2=>/\d-\d+-SUMMARY\.md$/.
test(path2)&&!paths.includes(path2.replace(/SUMMARY\.md$/,"PLAN.md"))).length;return{id,name,folders,plans,straySummaries,complete:markedComplete||verdicts.includes(
"passed")}}function summaryOf(planPath){return planPath.replace(/PLAN\.md$/,"SUMMARY.md")}function byNumbers(left,right){const padded=path2=>path2.replace(/\d+/g,
digits=>digits.padStart(8,"0"));return padded(left)<padded(right)?-1:1}init_calendar();init_words();function unescapeCell(source){return source.replaceAll("\\|","|")}init_spans();var LABELLED=/^(\*\*|__|\*|_|)([^\s*_`:\uff1a|<[][^*`:\uff1a|<[]{0,48}?)(?:[:\uff1a]\1|\1[:\uff1a]|([:\uff1a]))(?=\s|$|(?<=[\uff1a*]))/;var VALUE_END=/<!--| [|\u00b7\u2022] (?:\*\*)?[A-Z][\w ]{0,30}(?::\*\*|\*\*:|:) /;
function fieldKey(label){return label.toLowerCase().replace(/[\s*_-]+/g," ").trim()}function bodyFields(document){return document.lines.flatMap(line=>{const field=line.
place==="row"?rowField(document,line):line.place==="paragraph"?lineField(document,line):void 0;return field?[field]:[]})}function findBodyFields(document,...labels){
const keys=labels.map(fieldKey);return bodyFields(document).filter(field=>keys.includes(fieldKey(field.label)))}function lineField({text},{start,end,line}){const source=text.
slice(start,end);const[prefix,emphasis="",label,unclosed]=LABELLED.exec(source)??[];if(prefix===void 0||label===void 0)return void 0;const closing=unclosed&&source.
endsWith(emphasis)?emphasis.length:0;const rest=source.slice(prefix.length,source.length-closing);const length=VALUE_END.exec(rest)?.index??rest.length;const valueSpan=trimmed(
text,{start:start+prefix.length,end:start+prefix.length+length});return{start,end,line,label,valueSpan,value:slice(text,valueSpan),inTable:false}}function rowField({
text,tables},{start,end,line}){const row=partAt(partAt(tables,start)?.rows??[],start);const[labelSpan,valueSpan,...more]=row?.cells??[];if(!labelSpan||!valueSpan||
more.length>0)return void 0;const label=slice(text,labelSpan).replace(/^[*_]+|[*_:\uff1a]+$/g,"");return{start,end,line,label,valueSpan,value:unescapeCell(slice(text,
valueSpan)),inTable:true}}init_spans();var POSITION_SECTION="Current Position";function positionField(state,label){return positionFields(state,label)[0]}function positionFields(state,label){const[section]=findSections(state,POSITION_SECTION);
const fields=section?within(bodyFields(state),section):bodyFields(state);return fields.filter(field=>fieldKey(field.label)===fieldKey(label))}function statedPhases(state){
const read=field=>{const id=field&&leadingPhaseId(field.value);return field&&id!==void 0?{id,line:field.line}:void 0};return{inFrontMatter:read(state.frontMatter?.
fields.find(({key})=>key==="current_phase")),inBody:read(positionField(state,"Phase"))??read(positionField(state,"Current Phase"))}}init_front_matter();var COUNTERS=["total_phases","completed_phases","total_plans","completed_plans","percent"];function recordedProgress(frontMatter){const values=COUNTERS.
map(name=>[name,frontMatterValue(frontMatter,`progress.${name}`)??""]);return Object.fromEntries(values.filter(([,value])=>/^\d+$/.test(value)).map(([name,value])=>[
name,Number(value)]))}function progressOf(phases,recorded={}){const plans=phases.flatMap(phase=>phase.plans);const counters={total_phases:phases.length,completed_phases:phases.
filter(phase=>phase.complete).length,total_plans:plans.length,completed_plans:plans.filter(plan=>plan.done).length};const percentWith=slot=>Math.round(100*phases.
reduce((sum,phase)=>sum+(phase.complete?1:slot(phase)),0)/Math.max(1,phases.length));const measured=percentWith(phase=>doneIn(phase)/Math.max(1,phase.plans.length));
const mostEverReached=percentWith(phase=>Math.min(1,doneIn(phase)));const{total_phases:recordedPhases,percent:mark=0}=recorded;const held=recordedPhases===phases.
length&&mark<=mostEverReached?mark:0;const cap=counters.completed_phases===phases.length?100:99;return{...counters,percent:Math.min(cap,Math.max(measured,held))}}
function plausiblePercents(recorded,onDisk){const share=(done,total)=>Math.round(100*done/Math.max(1,total));const shares=[{...onDisk,...recorded},onDisk].flatMap(
counters=>[share(counters.completed_plans,counters.total_plans),share(counters.completed_phases,counters.total_phases)]);return[onDisk.percent,...shares]}function doneIn(phase){return phase.plans.filter(plan=>plan.done).length}async function readPlanning(tree,path2,document){const{inBody,inFrontMatter:inFrontMatter2}=statedPhases(document);if(!inBody&&!inFrontMatter2&&Object.keys(recordedProgress(
document.frontMatter)).length===0)return void 0;const home=import_node_path11.posix.dirname(path2);const folder=import_node_path11.posix.join(home,"phases");if(!tree.
isFolder(folder))return void 0;const phases=await readPhases(tree,path2,document);const current=phases.flatMap(phase=>phase.folders);const roadmap=await tree.tryReadText(
import_node_path11.posix.join(home,"ROADMAP.md"))??"";const hasOtherPhases=tree.entries(folder).some(entry2=>tree.isFolder(entry2)&&!current.includes(entry2)&&!/\/(?:0+|999)[.-]/.
test(entry2));return{folder,phases,hasEarlierMilestones:hasOtherPhases||tree.isFolder(import_node_path11.posix.join(home,"milestones"))||roadmap.includes("<deta\
ils"),tracksSummaries:[...tree.tracked.keys()].some(tracked=>tracked.startsWith(`${folder}/`)&&tracked.endsWith("SUMMARY.md"))}}init_landings();init_log();init_memoize();var LAG_WINDOW=10;var mergesRead=new WeakMap;async function shippedLag(git,tip,cited,limit2,scope){const highest=cited.
toSorted((left,right)=>right.number-left.number)[0];if(!highest)return void 0;const most=Math.min(1e6,Math.max(1e3,limit2*LAG_WINDOW));const merges=await mergesIn(
git,["--first-parent",`--max-count=${most}`,tip,"--",...scope]);const position=merges.findIndex(({pullRequest})=>cited.some(({number:number3})=>number3===pullRequest));
const found=cited.find(({number:number3})=>number3===merges[position]?.pullRequest);const isExact=found!==void 0&&(found===highest||merges.some(({pullRequest})=>pullRequest===
highest.number));const later=isExact?merges.slice(0,position):merges.filter(({pullRequest=0})=>pullRequest>highest.number);const{line,number:number2}=isExact?found:
highest;return later[0]&&{line,cited:number2,merges:later.length,isExact,newest:later[0]}}function mergesIn(git,selection){const bySelection=remember(mergesRead,
git,()=>new Map);return remember(bySelection,selection.join("\0"),async()=>(await readLog(git,selection)).map(toLanding).filter(({pullRequest})=>pullRequest!==void 0))}async function gatherClaims(project,claimant){const{path:path2,shape,settings}=claimant;const unchecked=[];const onBehalfOf=async(rules,find)=>{const wanted=rules.
filter(rule=>settings.rules[rule]!=="off");if(wanted.length===0)return void 0;const failures=[];const fact=await recording(failures,find());if(failures[0])unchecked.
push({rules:wanted,cause:failures[0]});return fact};const[lag,stamp,planning,dated]=await Promise.all([onBehalfOf(["shipped-behind"],()=>lagOf(project,claimant)),
onBehalfOf(["stamp-behind"],()=>stampOf(project,claimant)),settings.profile==="gsd"?onBehalfOf(["progress-mismatch","position-mismatch"],()=>readPlanning(project.
tree,path2,shape.document)):void 0,onBehalfOf(DATED_RULES,()=>(0,import_promises2.setImmediate)().then(()=>checkDatedClaims(project,claimant)))]);return{...dated,
shippedLag:lag,stamp,planning,unchecked:[...dated?.unchecked??[],...unchecked]}}async function lagOf({repository},{shape,settings,tip}){const limit2=settings.limits["\
max-commits"];if(tip===void 0||limit2===void 0)return void 0;const cited=await ownMentions(repository.git,mentionsIn(shape.document,shape.shipped??[]));return shippedLag(
repository.git,tip,cited,limit2,settings.counting.scope)}async function stampOf({repository},{path:path2,shape,tip}){const field=shape.document.frontMatter?.fields.
find(({key})=>key===STAMP_KEY);if(!field||tip===void 0||isNestedProject(path2))return void 0;const reading=await readStamp(repository.git,field.value,tip);return reading.
kind==="behind"&&await isRangeProven(repository,field.value,tip)?{line:field.line,commits:reading.commits}:void 0}init_text();init_memoize();var LANGUAGES=[{sign:/update|modified|edited|revised|refreshed|activity/,updated:["last[ _-]?(?:updated?|modified|edited|revised|refreshed)(?:[ _\
-]?(?:at|on|date|time))?","(?:updated|modified)[_-]?(?:at|on)|date[ _-]updated|update[ _-]date"],activity:["last[ _-]?activity(?:[ _-]?(?:at|date))?"],bare:["up\
dated"]},{sign:/tualiza|ltima/,updated:["(?:fecha de (?:la )?|data da )?\xFAltima (?:actualizaci\xF3n|atualiza\xE7\xE3o|modificaci\xF3n)","fecha de actualizaci\xF3\
n|data de atualiza\xE7\xE3o|(?:actualizado por|atualizado pela) \xFAltima vez"],activity:["\xFAltima (?:actividad|atividade)"],bare:["actualizado|atualizado"]},
{sign:/\u043d\u043e\u0432\u043b|\u043f\u043e\u0441\u043b\u0435\u0434\u043d/,updated:["\u0434\u0430\u0442\u0430 (?:\u043F\u043E\u0441\u043B\u0435\u0434\u043D\u0435\u0433\u043E )?\u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D\u0438\u044F|\u043F\u043E\u0441\u043B\u0435\u0434\u043D\u0435\u0435 (?:\u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D\u0438\u0435|\u0438\u0437\u043C\u0435\u043D\u0435\u043D\u0438\u0435)|\u043F\u043E\u0441\u043B\u0435\u0434\u043D\u0438\u0439 \u0440\u0430\u0437 \u043E\u0431\u043D\u043E\u0432\u043B\u0451\u043D\u043E?|\u043E\u0441\u0442\u0430\u043D\u043D\u0454 \u043E\u043D\u043E\u0432\u043B\u0435\u043D\u043D\u044F"],
activity:["\u043F\u043E\u0441\u043B\u0435\u0434\u043D\u044F\u044F \u0430\u043A\u0442\u0438\u0432\u043D\u043E\u0441\u0442\u044C"],bare:["\u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D\u043E|\u043E\u0431\u043D\u043E\u0432\u043B\u0451\u043D"]},
{sign:/\u66f4\u65b0|\u6d3b|\u30a2\u30af\u30c6\u30a3\u30d3\u30c6\u30a3/,updated:["(?:\u6700[\u540E\u5F8C\u8FD1\u65B0\u7D42]|\u4E0A\u6B21)\u66F4\u65B0(?:\u65F6\u95F4|\u6642\u9593|\u65E5\u671F|\u65E5\u6642|\u65E5|\u4E8E|\u65BC)?|\u66F4\u65B0(?:\u65F6\u95F4|\u6642\u9593|\u65E5\u671F|\u65E5\u6642|\u65E5)"],
activity:["(?:\u6700[\u540E\u5F8C\u8FD1\u65B0\u7D42]|\u4E0A\u6B21)(?:\u6D3B\u52A8|\u6D3B\u52D5|\u30A2\u30AF\u30C6\u30A3\u30D3\u30C6\u30A3)\u65E5?"],bare:["\u66F4\u65B0[\u4E8E\u65BC\
]?"]},{sign:/p nh|t \u0111/,updated:["(?:l\u1EA7n )?c\u1EADp nh\u1EADt (?:l\u1EA7n cu\u1ED1i|cu\u1ED1i c\xF9ng|cu\u1ED1i|g\u1EA7n nh\u1EA5t|m\u1EDBi nh\u1EA5t)|ng\xE0y c\u1EADp nh\u1EADt"],
activity:["ho\u1EA1t \u0111\u1ED9ng (?:cu\u1ED1i c\xF9ng|cu\u1ED1i|g\u1EA7n nh\u1EA5t|g\u1EA7n \u0111\xE2y)"],bare:["c\u1EADp nh\u1EADt"]},{sign:/ jour/,updated:[
"derni\xE8re mise \xE0 jour"],bare:["mis \xE0 jour"]},{sign:/aktualisier/,updated:["zuletzt aktualisiert|letzte aktualisierung"],bare:["aktualisiert"]},{sign:/aggiorna/,
updated:["ultimo aggiornamento"],bare:["aggiornato"]},{sign:/\uc5c5\ub370\uc774\ud2b8|\uac31\uc2e0|\uc218\uc815/,updated:["(?:\uCD5C\uC885|\uB9C8\uC9C0\uB9C9|\uCD5C\uADFC) ?(?:\uC5C5\uB370\uC774\uD2B8|\uAC31\uC2E0|\uC218\uC815)\uC77C?"],
bare:["\uC5C5\uB370\uC774\uD2B8"]}];var LONGEST_SEARCH=1e4;var KINDS=["updated","activity","bare"];var patterns=new Map;function findLabels(text){const searched=text.
slice(0,LONGEST_SEARCH);const lowerCase=searched.toLowerCase();return LANGUAGES.filter(({sign})=>sign.test(lowerCase)).flatMap(language=>[...searched.matchAll(remember(
patterns,language,()=>patternOf(language)))]).map(match=>({kind:KINDS.find(kind=>match.groups?.[kind]!==void 0)??"bare",start:match.index,end:match.index+match[0].
length})).sort((left,right)=>left.start-right.start)}function wholeLabel(text){const[label]=text.length>80?[]:findLabels(text);if(!label)return void 0;const rest=text.
slice(0,label.start)+text.slice(label.end).replace(/\(.*\)/,"");return/[A-Za-z\u00c0-\u024f\u0400-\u04ff\u3040-\u9fff\uac00-\ud7a3]|\d\d/.test(rest)?void 0:label.kind}function patternOf(language){
const groups=KINDS.flatMap(kind=>{const labels=language[kind];return labels?[`(?<${kind}>${withLooseAccents(labels.join("|"))})`]:[]});return new RegExp(`(?<![a\
-z\u0430-\u044F\\d])(?:${groups.join("|")})(?![a-z\u0430-\u044F\\d])`,"gi")}function withLooseAccents(pattern){return pattern.replace(/[\u00e0-\u00ff\u1e00-\u1eff\u0451]/g,letter=>`\
(?:${letter}|${letter.normalize("NFD").charAt(0)}[\\u0300-\\u036f]{0,2})`)}init_calendar();init_memoize();var LOCALES="en en-GB es pt ru fr de it nl pl uk tr id sv da nb ro vi ja zh ko".split(" ");var SAMPLES={month:Array.from({length:12},(_,index)=>new Date(
Date.UTC(2024,index,15))),weekday:Array.from({length:7},(_,index)=>new Date(Date.UTC(2024,0,index+1)))};var namesByLocale=new Map;function calendarName(unit,word2){
for(const locale of LOCALES){const name=remember(namesByLocale,`${unit} ${locale}`,()=>namesIn(locale,unit)).get(fold(word2));if(name)return name}return void 0}
function namesIn(locale,unit){const names=new Map;for(const width of["long","short"]){for(const day of unit==="month"?["numeric",void 0]:[void 0]){const format=new Intl.
DateTimeFormat(locale,{[unit]:width,day,timeZone:"UTC"});const nameFor=date=>(format.formatToParts(date).find(part=>part.type===unit)?.value??"").replace(/\.$/,
"");SAMPLES[unit].forEach((sample,index)=>{const key=fold(nameFor(sample));if(!names.has(key))names.set(key,{number:index+1,nameFor})})}}return names}function fold(word2){
return word2.normalize("NFD").replace(/[\u0300-\u036f]/g,"").toLowerCase()}var WORD="[a-z\xE0-\xF6\xF8-\u024F\u0400-\u04FF\u1E00-\u1EFF]";var YEAR="(?<year>\\d{4})";var MONTH="(?<month>\\d{1,2})";var MONTH_NAME=`(?<month>${WORD}{3,12})\
\\.?`;var DAY="(?<day>\\d{1,2})";var ORDINAL="(?<ordinal>st|nd|rd|th|er|\xBA)?";var DASH="[-/.\\u2010-\\u2015]";var FORMS=[`${YEAR}${DASH} ?${MONTH}${DASH} ?${DAY}`,
`${YEAR} ?[\u5E74\uB144] ?${MONTH} ?[\u6708\uC6D4] ?${DAY} ?[\u65E5\uC77C\u53F7]?`,`${DAY}\\. ?${MONTH}\\. ?${YEAR}`,`${DAY}(?<eitherOrder>[-/])${MONTH}[-/]${YEAR}`,
`(?:ng\xE0y )?${DAY} (?:th\xE1ng|thg) ${MONTH},? (?:n\u0103m )?${YEAR}`,`${DAY}${ORDINAL}\\.?[ /-]{0,2}(?:of |de )?${MONTH_NAME},?[ /-]{1,2}(?:del? )?${YEAR}`,`${MONTH_NAME}\
[ -]{1,2}${DAY}${ORDINAL},?[ -]{0,2}(?<!\\d)${YEAR}`,`${YEAR}[ -]${MONTH_NAME}[ -]${DAY}`,`${MONTH_NAME} {1,2}${DAY} [\\d:]{5,8} (?:[a-z+\\d-]{2,6} ){0,2}${YEAR}`,
"(?<year>20\\d\\d)(?<month>[01]\\d)(?<day>[0-3]\\d)"].map(form=>new RegExp(`^${form}(?!\\d)`,"di"));var WEEKDAY=new RegExp(`^(${WORD}{2,12}(?:-feira)?)\\.?,? +(?\
:the )?`,"i");var NAMED_MONTH_ALONE=new RegExp(`^(?:\\d{1,2} )?(${WORD}{3,12})\\.?,? (?:del? )?(?:\\d{4}|\\d{1,2})(?!\\d)|^\\d{1,2} (${WORD}{3,12})`,"i");var PROBLEM_FORMS=[
[/^(?:yyyy|aaaa|dd[-/.]mm|mm[-/.]dd|\d{2,4}x*-(?:xx|mm|\?\?)|\d{4}-\d\d-(?:xx|dd|\?\?))[\w/.?-]*/i,"placeholder"],[/^(?:tbd|tba|todo|n\/a|never|date)\b|^(?:\{\{?|\$\{|<)[^>}]{1,40}(?:\}\}?|>)/i,
"placeholder"],[/^\d{1,2}[-/.]\d{1,2}[-/.]\d{2}(?![\d.])/,"ambiguous"],[/^(?:\d{4}[-/]\d{1,2}|\d{1,2}[/.]\d{4}|\d{4} ?[\u5e74\ub144] ?\d{1,2} ?[\u6708\uc6d4]|(?:th\u00e1ng )\d{1,2}[ ,/]+(?:n\u0103m )?\d{4})(?![\d-])/i,
"incomplete"]];function readDateAt(text,start=0){const source=text.slice(start,start+80);return readWholeDate(source,start)??readAfterWeekday(source,start)??readBrokenDate(
source,start)}function findDate(text){for(const{index}of text.matchAll(/(?<![\w./-])[^\s(["'*_]/g)){const value=readWholeDate(text.slice(index,index+80),index);
if(value)return value}return void 0}function readWholeDate(source,start){for(const form of FORMS){const match=form.exec(source);const value=match&&interpret(match,
start);if(value)return value}return void 0}function interpret(match,start){const{year="",month="",day="",eitherOrder}=match.groups??{};const span={start,end:start+
match[0].trimEnd().length};const spanOf=name=>{const range=match.indices?.groups?.[name];return range&&{start:start+range[0],end:start+range[1]}};const monthNumber=/^\d/.
test(month)?Number(month):calendarName("month",month)?.number;if(monthNumber===void 0)return void 0;const dayFirst=dayOf(Number(year),monthNumber,Number(day));const monthFirst=eitherOrder||
match[0].startsWith(`${day}.`)?dayOf(Number(year),Number(day),monthNumber):void 0;if(eitherOrder&&dayFirst&&monthFirst&&dayFirst!==monthFirst)return{...span,problem:"\
ambiguous"};const parts={year:spanOf("year"),month:spanOf("month"),day:spanOf("day"),ordinal:spanOf("ordinal")};if(dayFirst)return{...span,day:dayFirst,parts};if(monthFirst)
return{...span,day:monthFirst,parts:{...parts,month:parts.day,day:parts.month}};return{...span,problem:"impossible"}}function readAfterWeekday(source,start){const[
prefix,word2]=WEEKDAY.exec(source)??[];if(prefix===void 0||word2===void 0)return void 0;const value=readWholeDate(source.slice(prefix.length),start+prefix.length);
if(!value||!calendarName("weekday",word2))return void 0;const weekday={start,end:start+word2.length};return"day"in value?{...value,start,parts:{...value.parts,weekday}}:
value}function readBrokenDate(source,start){for(const[form,problem]of PROBLEM_FORMS){const match2=form.exec(source);if(match2)return{start,end:start+match2[0].length,
problem}}const match=NAMED_MONTH_ALONE.exec(source);if(!match||!calendarName("month",match[1]??match[2]??""))return void 0;return{start,end:start+match[0].length,
problem:"incomplete"}}init_outline();init_spans();var DECORATION=/(?:<!--|<\/?\w[^>]*>|[\s*_"'`#>[{~]|[\u2190-\u2bff\udc00-\udfff\ud83c-\ud83e]|\ufe0f|\u200d)+/g;var CLAUSE_END2=/(?:[.\u00b7\u2022|;,(\uff08\u3002\uff0c\uff1b\u2014\u2013/-]|(?:^|this)(?:file|document|doc|page|state(?:\.md)?|status)(?:was)?)$/i;
var OTHER_FILE=/(?:\w\.[a-z]{2,4}|\]\([^)]*\))[`*_)]*\s*[-\u2014\u2013,:(\uff08][\s*_]*$|\w\.md[`*_]*\s*$/i;var FOOTER_LINES=3;function prominence({headings,lines}){const sections=headings.
filter(heading=>heading.depth<BOLD_LINE_DEPTH);const firstSection=sections[sections[0]?.depth===1||sections.length===1?1:0];const preambleEnd=Math.min(firstSection?.
start??Infinity,lines[25]?.start??Infinity);const footerStart=Math.max(lines.at(-FOOTER_LINES)?.start??0,sections.at(-1)?.end??0);return({start})=>start<preambleEnd||
start>=footerStart}function isAboutSomethingElse({text,items,headings},line,labelStart,prominent){const before=text.slice(Math.max(line.start,labelStart-120),labelStart);
const item=items[countBefore(items,line.start+1)-1];const depth=item&&contains(item,line.start)?item.depth:0;const namesAFile=/(?<!state)\.md\b|\]\(/i.test(before);
return before.split("~~").length%2===0||depth>1&&isInASection(headings,line)||namesAFile&&(depth>0||!prominent||/^see\b/i.test(before))}function labelPosition(document,line,label,hasColon){
const labelStart=line.start+label.start;const before=document.text.slice(Math.max(line.start,labelStart-120),labelStart);const words=before.replace(DECORATION,"");
const isTitle=line.place==="heading"&&partAt(document.headings.slice(0,1),line.start)!==void 0;if(line.place==="heading"&&!isTitle&&(label.kind==="bare"||words!==
""))return"none";if(/^[|(\uff08]?$/.test(words))return"opens";if(isTitle)return"clause";if(OTHER_FILE.test(before)&&!/state\.md\W*$/i.test(before))return"none";const isCapitalised=/[^a-z\u0430-\u044f]/.
test(document.text.charAt(labelStart));return CLAUSE_END2.test(words)||hasColon&&isCapitalised&&(label.kind!=="bare"||/\d$/.test(words))?"clause":"none"}function isOwnLine(document,line,prominent){
return prominent&&!isInListOfASection(document,line)}function isInAnEntry(document,line,prominent){return line.place==="row"&&!prominent||isInListOfASection(document,
line)}function isInListOfASection({items,headings},line){return isInASection(headings,line)&&items.some(item=>contains(item,line.start))}function isInASection(headings,line){
return countBefore(headings,line.start)>1}init_spans();var JOINER=/^(?:[\s*_"'`]|<\/?\w+>)*(?:\([a-z ]{1,20}\)[\s*_]*|by [\w@. -]{1,40}? (?=on ))?(?<colon>[:\uff1a=|]|[-\u2013\u2014](?=\s))?(?:[\s*_"'`[(~]|<\/?(?:b|i|em|strong|code|td|time)\b[^>]*>|[\u2600-\u27bf\udc00-\udfff\ud83c-\ud83e]|\ufe0f)*(?:(?:on|at|el|em|le|am|il|en) +)?/i;
var LONGEST_VALUE=200;function dateCandidates(document){const isProminent=prominence(document);const inBody=[...document.lines.flatMap(line=>onLine(document,line,
isProminent(line))),...underHeadings(document),...underColumnHeaders(document)].map(candidate=>({...candidate,inFrontMatter:false,prominent:isProminent(candidate)}));
return[...inFrontMatter(document),...inBody.sort((left,right)=>left.start-right.start)]}function inFrontMatter({frontMatter,text}){return(frontMatter?.fields??[]).
flatMap(({key,valueSpan,line})=>{const name=key.replace(/^meta(?:data)?\./,"");const kind=wholeLabel(name);const value=kind&&readValue(text,{...valueSpan,line},
kind==="bare"?"updated":kind);return value?[{...value,inFrontMatter:true,prominent:true}]:[]})}function onLine(document,line,prominent){const source=slice(document.
text,line);return findLabels(source).flatMap(label=>{const labelStart=line.start+label.start;if(partAt(document.codeSpans,labelStart)||isAboutSomethingElse(document,
line,labelStart,prominent))return[];const joiner=JOINER.exec(source.slice(label.end,label.end+LONGEST_VALUE));const hasColon=joiner?.groups?.colon!==void 0;const standing=labelPosition(
document,line,label,hasColon);if(standing==="none"||standing==="clause"&&isInAnEntry(document,line,prominent))return[];const isOrdinaryWord=label.kind==="bare"&&
!(standing==="opens"&&hasColon)&&!isOwnLine(document,line,prominent);if(isOrdinaryWord)return[];const rest={start:line.start+label.end+(joiner?.[0].length??0),end:line.
end,line:line.line};if(rest.start>=rest.end)return onNextLine(document,line,label.kind,standing==="opens"&&hasColon);const isField=standing==="opens"&&/[:\uff1a|]/.
test(joiner?.groups?.colon??"")&&label.kind!=="bare";const value=isField?readValue(document.text,rest,label.kind):readLeadingDate(document.text,rest,label.kind);
return value?[value]:[]})}function onNextLine({lines,text},line,kind,isField){const next=lines[countBefore(lines,line.start)+1];if(line.place==="heading"||line.
place==="row")return[];const value=next?.line===line.line+1?readLeadingDate(text,next,kind):void 0;if(value)return[value];return isField&&kind==="updated"?[{start:line.
end,end:line.end,line:line.line,kind,problem:"placeholder"}]:[]}function underHeadings({headings,lines,text}){return headings.flatMap(heading=>{const kind=wholeLabel(
heading.text);const next=kind&&lines[countBefore(lines,heading.end)];const value=next?.place==="paragraph"&&kind&&readLeadingDate(text,next,kind);return value?[
value]:[]})}function underColumnHeaders({tables,text}){return tables.flatMap(({header,rows:[row,...others]})=>{if(!row||others.length>0||/(?<!state)\.md\b|\]\(/i.
test(slice(text,row)))return[];return header.cells.flatMap((cell,column)=>{const kind=wholeLabel(slice(text,cell));const below=row.cells[column];const value=kind&&
below&&readLeadingDate(text,{...below,line:row.line},kind);return value?[{...value,kind:"bare"}]:[]})})}function readLeadingDate(text,part,kind){const opening=/^[\s*_"'`[]*/.
exec(text.slice(part.start,Math.min(part.end,part.start+20)))?.[0].length??0;const value=readDateAt(text.slice(0,part.end),part.start+opening);return value&&{...value,
line:part.line,kind}}function readValue(text,part,kind){const leading=readLeadingDate(text,part,kind);if(leading)return leading;const end=Math.min(part.end,part.
start+LONGEST_VALUE);const later=findDate(text.slice(part.start,end));const value=later&&readDateAt(text.slice(0,part.end),part.start+later.start);const second=value&&
findDate(text.slice(value.end,Math.max(value.end,end)));if(second)return{start:part.start,end,line:part.line,kind,problem:"unrecognised"};if(value)return{...value,
line:part.line,kind};const isColumnHeader=/\|\W*$/.test(text.slice(Math.max(0,part.start-40),part.start));return kind==="updated"&&!isColumnHeader?{start:part.start,
end,line:part.line,kind,problem:"unrecognised"}:void 0}init_document();init_front_matter();init_spans();var TIME=/^(T|,? +(?:at +)?)\d{1,2}:\d\d(:\d\d)?(?:\.(\d{1,9}))?( ?[AaPp][Mm]\b)?(Z\b| ?(?:UTC|GMT)?[+-]\d\d?(?::?\d\d)?\b| [A-Z]{1,4}T\b| UTC\b| MSK\b)?/;function timeAfter(text,offset){
const[whole,separator="",seconds,fraction="",meridiem,zone=""]=TIME.exec(text.slice(offset,offset+50))??[];if(whole===void 0)return void 0;const span={start:offset,
end:offset+whole.length};return{...span,separator,hasSeconds:seconds!==void 0,fractionDigits:fraction.length,meridiem,zone}}function weekdayAfter(text,offset){const[
,opening="",word2]=/^( ?[(\uff08])([^\s\d()\uff09]{1,3}|[A-Z][a-z]{2,5}day)[)\uff09]/.exec(text.slice(offset,offset+16))??[];const start=offset+opening.length;return word2!==
void 0&&calendarName("weekday",word2)?{start,end:start+word2.length}:void 0}function spanWithTime(text,date){const weekday=weekdayAfter(text,date.end);const end=weekday?
weekday.end+1:date.end;return{start:date.start,end:timeAfter(text,end)?.end??end}}var MACHINE_KEYS=[STAMP_KEY,"progress","current_plan"];var COUNTER_LABELS=["Progress","Plan","Current Plan","Total Plans in Phase"];var LONGEST_PLAIN_HEADER=200;
function hasSameProse(document,isGsd){const fragments=proseFragments(document,isGsd);const prose=fragments.join("");return async earlierText=>{if(!containsInOrder(
squeeze(earlierText),fragments))return false;const earlier=await tryParseDocument(earlierText);return earlier!==void 0&&proseFragments(earlier,isGsd).join("")===
prose}}function proseFragments(document,isGsd){const spans=[...dateSpans(document),...frontMatterSpans(document),...shippedSections(document).map(({heading,end})=>({
start:heading.start,end})),...isGsd?findBodyFields(document,...COUNTER_LABELS):[]];return outside(document.text,spans).flatMap(splitLines).map(squeeze).filter(fragment=>fragment!==
""&&fragment!==">")}function dateSpans(document){return dateCandidates(document).map(date=>{const line=partAt(date.inFrontMatter?document.frontMatter?.fields??[]:
document.lines,date.start);if(line&&date.kind!=="activity"&&line.end-line.start<=LONGEST_PLAIN_HEADER)return line;return spanWithTime(document.text,date)})}function frontMatterSpans({
frontMatter}){if(!frontMatter)return[];const{fields,contentEnd,end}=frontMatter;const fences=[{start:0,end:fields[0]?.start??contentEnd},{start:contentEnd,end}];
return[...fences,...fields.filter(field=>MACHINE_KEYS.includes(field.key))]}function containsInOrder(text,fragments){let offset=0;return fragments.every(fragment=>{
const found=text.indexOf(fragment,offset);offset=found+fragment.length;return found!==-1})}init_last_change();init_calendar();init_text();init_document();var RANKS={updated:[0,2],bare:[1,4],activity:[3,5]};function headerDate(document,isGsd){const candidates=dateCandidates(document);return(isGsd?newestGsdDate(candidates):
void 0)??mostProminent(candidates)}function newestGsdDate(candidates){let newest;for(const candidate of candidates){if("day"in candidate&&candidate.kind!=="bare"&&
candidate.day>(newest?.day??""))newest=candidate}return newest}function mostProminent(candidates){const buriedBare=candidates.filter(candidate=>candidate.kind===
"bare"&&!candidate.prominent);const eligible=buriedBare.length>1?candidates.filter(candidate=>candidate.kind!=="bare"||candidate.prominent):candidates;const rank=({
kind,prominent})=>RANKS[kind][prominent?0:1];return eligible.toSorted((left,right)=>rank(left)-rank(right))[0]}function shapeOf(document,{profile}){return{document,header:headerDate(document,profile==="gsd"),shipped:shippedEntries(document)}}async function tryShapeOf(text,settings){
const document=await tryParseDocument(text);return document&&shapeOf(document,settings)}init_standing();async function measureHistory(repository,standing,subject,now){const{tip,version,pending}=standing;if(pending||!version){const today=utcDay(now);
return{tip,verified:true,commits:0,days:0,dating:await datingOf(subject,[today,today],version?[version]:[]),prose:version&&await proseAge(repository,version,subject)}}
const change=await findLastChange(repository,searchFrom(version,subject),saysTheSameAs(version.text));const{commit,verified}=change;const isCheckedOut=tip.name===
"HEAD"||sameContent(version.text,subject.text);const measured=isCheckedOut?subject:{...subject,shape:tryShapeOf(version.text,subject.settings)};const commits=await repository.
distances.count(commit.id,version.commit,subject.settings.counting);const edit=await editBehind(repository,change,version,subject);const days=[localDay(edit.commit.
authoredAt),localDay(commit.committedAt)];const isStale=commits>(subject.settings.limits["max-commits"]??Infinity);return{tip,lastChange:commit,measuredAnotherCopy:!isCheckedOut,
wroteThisCopy:verified&&await repository.blobs.textAt(edit.commit.id,version.path)===subject.text?edit:void 0,verified,commits,days:isInTheFuture(commit,now)?void 0:
wholeDaysSince(commit.authoredAt,now),dating:verified?await datingOf(measured,days,edit.replaced):void 0,prose:isStale?void 0:await proseAge(repository,version,
measured)}}async function editBehind(repository,change,version,{settings}){if(!settings.counting.firstParent||change.commit.parents.length<2)return change;return findLastChange(
repository,{tip:version.commit,path:version.path,firstParent:false},saysTheSameAs(version.text))}function isInTheFuture({authoredAt},now){return Date.parse(authoredAt)-
now.getTime()>DAY_MS}function searchFrom({commit,path:path2},{settings}){return{tip:commit,path:path2,firstParent:settings.counting.firstParent}}async function datingOf({
shape,settings},[authorDay,committerDay],replaced){const dayIn=copy=>copy?.header&&"day"in copy.header?copy.header.day:void 0;const headerDay=dayIn(await shape);
if(headerDay===void 0)return void 0;const lags=daysBetween(headerDay,authorDay)>(settings.limits["date-tolerance"]??Infinity);const earlier=lags?await Promise.all(
replaced.map(({text})=>tryShapeOf(text,settings))):[];const headerMoved=lags&&(earlier.length===0||earlier.some(copy=>dayIn(copy)!==headerDay));return{headerDay,
authorDay,committerDay,headerMoved}}async function proseAge(repository,version,subject){const{settings}=subject;const document=(await subject.shape)?.document;if(!document||
settings.limits["max-commits"]===void 0||settings.rules["prose-unchanged"]==="off"){return void 0}const sameProse=hasSameProse(document,settings.profile==="gsd");
if(!sameContent(version.text,document.text)&&!await sameProse(version.text))return void 0;const{commit}=await findLastChange(repository,searchFrom(version,subject),
sameProse);return{change:commit,commits:await repository.distances.count(commit.id,version.commit,settings.counting)}}init_standing();async function prepareMeasuring(yardstick,paths){const{isPartial,touches}=yardstick.project.repository;const tip=tipOf(yardstick);if(tip!==void 0&&
!isPartial&&!yardstick.tooShallow)await ifPossible(touches.findAhead(tip,paths))}async function standingIfMeasurable(yardstick,{realPath:path2,text},settings,obstacles){
const{project,base,tooShallow}=yardstick;const blocking=await recording(obstacles,historyObstacles(project,path2,settings));obstacles.push(...blocking??[],...tooShallow?
[tooShallow]:[]);if(blocking?.length!==0||tooShallow)return void 0;const{repository}=project;const tip=tipOf(yardstick);if(tip!==void 0)await prepareSearch(repository,
tip,path2,settings.counting);return standingOf(repository,base,path2,text)}async function measureFile(yardstick,path2,standing,subject,obstacles){const{settings}=subject;
const{project}=yardstick;const tip=standing&&tipOf(yardstick);const measuring=Promise.resolve(standing&&recording(obstacles,provenHistory(project,standing,subject,
obstacles)));const lastChange=measuring.then(history2=>history2?.wroteThisCopy,()=>void 0);const[history,claims]=await Promise.all([measuring,subject.shape.then(
shape=>shape&&gatherClaims(project,{path:path2,shape,settings,tip,lastChange}))]);for(const{rules,cause}of claims?.unchecked??[]){const isKnown=obstacles.some(({
message})=>message===cause.message);if(!isKnown&&rules.some(rule=>settings.rules[rule]==="error"))obstacles.push(cause)}return{history,claims}}function tipOf({project,
base}){return base?.commit??project.repository.head}async function provenHistory({repository,now},standing,subject,obstacles){const history=await measureHistory(
repository,standing,subject,now);for(const floor of[history.lastChange,history.prose?.change]){if(floor&&!await isRangeProven(repository,floor.id,history.tip.commit??
floor.id))throw shallowClone()}const skew=clockSkew(history,now);if(skew)obstacles.push(skew);return history}init_front_matter();function settingsFor(settings,path2,file){const isGsd=isGsdFile(path2,void 0)||file!==void 0&&isGsdFile(file.realPath,readFrontMatter(file.text));return fileSettings(
settings,path2,isGsd)}async function gatherFile(workspace,path2,yardstick){const obstacles=[];const file=await recording(obstacles,workspace.tree.read(path2));const settings=settingsFor(
workspace.settings,path2,file);if(!file)return{path:path2,settings,obstacles};const{realPath,text}=file;const[standing]=await Promise.all([yardstick&&recording(
obstacles,standingIfMeasurable(yardstick,file,settings,obstacles)),loadParserFor(text)]);const shape=recording(obstacles,parseDocument(text,path2).then(document=>shapeOf(
document,settings)));const[own,measured]=await Promise.all([shape,yardstick&&measureFile(yardstick,realPath,standing,{text,shape,settings},obstacles)]);return{path:path2,
realPath,settings,size:sizeOf(text),shape:own,...measured,obstacles}}var import_node_fs4=require("node:fs");var import_node_path13=require("node:path");init_files();init_config();init_failure();init_paths();init_words();var import_node_fs3=require("node:fs");var import_node_path12=require("node:path");init_blobs();init_encoding();init_failure();init_paths();init_words();var MOST_BYTES_READ=64*
1024*1024;var WorkTree=class{constructor(root,tracked=new Map,repository){this.tracked=tracked;this.repository=repository;this.root=import_node_fs3.realpathSync.
native(root)}tracked;repository;root;has(path2){return this.tracked.has(path2)||this.isOnDisk(path2)}hasContent(path2){return this.isOnDisk(path2)||this.tracked.
get(path2)?.sparse===true}isOnDisk(path2){return unlessItFails(()=>(0,import_node_fs3.lstatSync)((0,import_node_path12.join)(this.root,path2),{throwIfNoEntry:false}))!==
void 0}isFolder(path2){return unlessItFails(()=>(0,import_node_fs3.statSync)((0,import_node_path12.join)(this.root,path2),{throwIfNoEntry:false}))?.isDirectory()??
false}hasFolder(path2){return this.isFolder(path2)||[...this.tracked].some(([file,{sparse}])=>sparse&&file.startsWith(`${path2}/`))}realPathOf(path2){return unlessItFails(
()=>toRepositoryPath(this.root,import_node_fs3.realpathSync.native((0,import_node_path12.join)(this.root,path2)))||".")??path2}entries(folder){const names=unlessItFails(
()=>(0,import_node_fs3.readdirSync)((0,import_node_path12.join)(this.root,folder)))??[];return names.map(name=>import_node_path12.posix.join(folder,name)).sort()}async read(path2){
if(isOutside(path2))throw unreadable(path2,"is outside the repository","Name a file inside the repository.");if(!this.has(path2))return void 0;const{bytes,realPath}=this.
isOnDisk(path2)?this.readFromDisk(path2):await this.readFromIndex(path2);const decoded=decodeText(bytes);if(!decoded)throw unreadable(path2,"is not text","Save \
it as UTF-8, or as UTF-16 with a byte order mark.");return{...decoded,realPath}}async tryReadText(path2){return(await this.read(path2).catch(()=>void 0))?.text}readFromDisk(path2){
try{const absolute=import_node_fs3.realpathSync.native((0,import_node_path12.join)(this.root,path2));const realPath=toRepositoryPath(this.root,absolute);if(realPath.
split("/").includes(".git")){throw unreadable(path2,"is in git's own folder","Name a file of the work tree.")}if(isOutside(realPath)){throw unreadable(path2,"is\
 reached through a symlink that leaves the repository","Commit the file itself instead of the link.")}const stats=(0,import_node_fs3.statSync)(absolute);if(!stats.
isFile())throw unreadable(path2,"is not a regular file","Name a text file.");if(stats.size>MOST_BYTES_READ)throw unreadable(path2,"is over 64 MiB","Shorten it t\
o under 2 MiB.");return{bytes:(0,import_node_fs3.readFileSync)(absolute),realPath}}catch(error){const cause=systemCodeOf(error);if(error instanceof Failure||cause===
void 0)throw error;if(cause==="ENOENT"||cause==="ELOOP"){throw unreadable(path2,"is a broken symlink","Point it at a file in the repository.")}throw unreadable(
path2,`cannot be read (${cause})`,"Check its permissions.")}}async readFromIndex(path2){const entry2=this.tracked.get(path2);const blob=entry2?.sparse&&entry2.kind===
"file"?await this.repository?.blobs.at(INDEX,path2):void 0;if(blob)return{bytes:blob.bytes,realPath:path2};throw unreadable(path2,"is tracked, but is not on dis\
k","Bring it back with `git restore`, or remove it for good with `git rm`.")}};function unreadable(path2,cause,help){return new Failure("unreadable-file",`${code(
path2)} ${cause}.`,help,{path:path2})}function unlessItFails(look){try{return look()}catch{return void 0}}async function projectIn(repository,invocation){const tree=new WorkTree(repository.root,await trackedFiles(repository.git),repository);return{...await openWorkspace(
invocation,tree,repository.prefix),repository}}async function openWorkspace({given,now,assumedConfig},tree,prefix){const path2=given.path?.map(typed=>fromTypedPath(
tree.root,prefix,typed));return{tree,now,settings:{given:path2?{...given,path:path2}:given,config:assumedConfig??await readConfig(tree)}}}function fromTypedPath(root,prefix,typed){
const absolute=(0,import_node_path13.resolve)(root,prefix,typed);const path2=toRepositoryPath(root,absolute);return(isOutside(path2)?throughLinkToRoot(root,absolute)??
path2:path2)||"."}function throughLinkToRoot(root,absolute){for(let folder=absolute;folder!==(0,import_node_path13.dirname)(folder);folder=(0,import_node_path13.dirname)(
folder)){if((0,import_node_fs4.existsSync)(folder)&&import_node_fs4.realpathSync.native(folder)===root)return toRepositoryPath(folder,absolute)}return void 0}async function configFromText(text){
const config=(await Promise.resolve().then(()=>(init_config_file(),config_file_exports))).parseConfig(text);const path2=config.options.path?.map(pattern=>import_node_path13.posix.
normalize(pattern.replace(/^\//,"./")).replace(/\/$/,""));return path2?{...config,options:{...config.options,path:path2}}:config}async function readConfig(tree){
const file=await tree.read(CONFIG_PATH).catch(error=>{const isUnreadable=error instanceof Failure&&error.code==="unreadable-file";throw isUnreadable?new Failure(
"invalid-settings",error.message,error.help,error.place):error});if(file)return configFromText(file.text);const misnamed=".statefresh.yaml";if(!tree.has(misnamed))
return EMPTY_CONFIG;throw new Failure("invalid-settings",`${code(misnamed)} would be ignored.`,`Rename it to ${code(CONFIG_PATH)}.`,{path:misnamed})}async function gather(invocation,trigger){const deepener=new Deepener;for(;;){const gathered=await gatherOnce(invocation,trigger,deepener);const{project,facts}=gathered;
const needsHistory=facts.files.some(file=>file.obstacles.some(({code:code2})=>code2==="shallow-clone"));if(!project||!needsHistory||!runSettings(project.settings).
deepen||deepener.obstacle)return gathered;await deepener.fetchMore(project.repository,await wantedBase(project.repository,runSettings(project.settings).base,trigger))}}
async function gatherOnce(invocation,trigger,deepener){const obstacles=[];const repository=await recording(obstacles,openRepository(invocation.runner,invocation.
directory));const project=repository&&await recording(obstacles,projectIn(repository,invocation));const head=repository?.head;const gitIsAtFault=obstacles.some(
obstacle=>obstacle.code!=="invalid-settings");const workspace=project??(gitIsAtFault?await recording(obstacles,withoutGit(invocation)):void 0);if(!workspace)return{
facts:{files:[],obstacles,uncheckedFiles:[]},head,searched:[]};const baseObstacles=[];const[discovery,yardstick]=await Promise.all([discover(workspace),project&&
recording(baseObstacles,yardstickFor(project,trigger,deepener))]);if(yardstick)await prepareMeasuring(yardstick,discovery.files);const files=await Promise.all(discovery.
files.map(path2=>gatherFile(workspace,path2,yardstick)));const baseMatters=files.length>0||runSettings(workspace.settings).base!==void 0;obstacles.push(...discovery.
obstacles,...baseMatters?baseObstacles:[]);const facts={files,obstacles,uncheckedFiles:discovery.uncheckedFiles};return{facts,head,workspace,project,base:yardstick?.
base,searched:discovery.searched}}async function yardstickFor(project,trigger,deepener){const{repository}=project;const settings=runSettings(project.settings);const isShallow=repository.
shallowCommits.size>0;const tooShallow={project,tooShallow:shallowClone(deepener.obstacle)};if(isShallow&&(!settings.deepen||deepener.obstacle))return tooShallow;
const wanted=await wantedBase(repository,settings.base,trigger);if(!wanted)return{project};const resolving=resolveBase(repository,{...wanted,refs:deepener.fetchedBase?
[deepener.fetchedBase]:wanted.refs});if(!isShallow)return{project,base:await resolving};const base=await ifPossible(resolving);const proofs=base?[base.commit,repository.
head??base.commit].map(tip=>isRangeProven(repository,base.forkPoint,tip)):[];return base&&(await Promise.all(proofs)).every(Boolean)?{project,base}:tooShallow}async function withoutGit(invocation){
const{directory}=invocation;if(!(0,import_node_fs5.existsSync)(directory))return void 0;const root=nearestCheckout(directory)??directory;return openWorkspace(invocation,
new WorkTree(root),toRepositoryPath(root,directory))}init_verdict();init_config();init_spans();var DIRECTIVE=/^<!--\s*statefresh-ignore\s+([\w\s,-]+?)\s*(?:(?::|\s--\s)[^]*)?-->$/;function isSilenced(document,rule,line){const{text,comments,lines,
items}=document;return comments.some(comment=>{const rules=DIRECTIVE.exec(slice(text,comment).slice(0,500))?.[1]?.split(/[\s,]+/);if(!rules?.includes(rule))return false;
const own=partAt(lines,comment.start);if(own&&own.start<comment.start)return line===own.line;const next=lines.slice(countBefore(lines,comment.end)).find(({place})=>place!==
"comment");if(!next)return false;const item=items.find(candidate=>candidate.line===next.line);return line>=next.line&&line<=(item?linesOf(text,item).at(-1)?.line??
next.line:next.line)})}init_report();init_verdict();init_rule_ids();init_text();init_words();function buildReport(judged,runFindings,about){const files=judged.map(fileReport);const fileFindings=judged.
flatMap(({facts,findings})=>findings.filter(finding=>!isSilencedIn(facts,finding)));const silenced=judged.flatMap(({findings})=>findings).length-fileFindings.length;
const notes=[...about.notes??[],...judged.flatMap(({facts})=>[...otherCopyNote(facts),...uncheckedNote(facts)])];return{schema:"statefresh/check/1",verdict:worst(
[...files.map(file=>file.verdict),...runFindings.map(verdictOf)]),commit:about.commit,files,findings:[...runFindings,...fileFindings].map(publicPart).sort(worstFirst),
silenced:silenced>0?silenced:void 0,searched:files.length===0&&about.searched?.length?about.searched:void 0,notes:notes.length>0?notes:void 0}}function publicPart({
rule,severity,inherited,path:path2,line,message,help}){return{rule,severity,inherited,path:path2,line,message,help}}function isSilencedIn({shape},{rule,severity,
line}){return severity==="warning"&&shape!==void 0&&line!==void 0&&isSilenced(shape.document,rule,line)}function uncheckedNote({path:path2,claims}){return(claims?.
unchecked??[]).map(({rules,cause})=>`${listOf(rules.map(code))} could not run in full on ${code(path2)}. ${cause.message}`)}function otherCopyNote({path:path2,history}){
if(!history?.measuredAnotherCopy)return[];return[`${code(history.tip.name)} has a newer ${code(path2)} than this checkout, and the figures describe that one. Se\
t \`base: none\` to measure this copy.`]}function fileReport(judged){const{path:path2,settings,history,shape}=judged.facts;return{path:path2,profile:settings.profile,
verdict:fileVerdict(judged),pending:history!==void 0&&history.lastChange===void 0,tip:history?.tip.name,tip_commit:history?.tip.commit,last_updated:shape?.header&&
"day"in shape.header?shape.header.day:void 0,last_change:history?.lastChange&&{commit:history.lastChange.id,date:history.lastChange.authoredAt},measurements:measurementsOf(
judged.facts)}}function fileVerdict({facts,findings}){if(!facts.history||!facts.shape)return"unknown";const isRaisedWarning=({rule,severity})=>rule==="unreadabl\
e-date"&&severity==="error"&&facts.settings.profile!=="standard";return worst(["fresh",...findings.map(finding=>isRaisedWarning(finding)?"nonconformant":verdictOf(
finding))])}function measurementsOf({history,shape,size,settings}){const values={commits:history?.commits,days:history?.days,shipped:shape?.shipped?.length,lines:size?.
lines,bytes:size?.bytes};const measured=MEASUREMENT_NAMES.filter(name=>values[name]!==void 0);return Object.fromEntries(measured.map(name=>[name,{value:values[name],
limit:settings.limits[`max-${name}`]}]))}function worstFirst(left,right){const ruleOrder=finding=>RULE_IDS.findIndex(id=>id===finding.rule);return compareText(left.
severity,right.severity)||Number(left.inherited??0)-Number(right.inherited??0)||ruleOrder(left)-ruleOrder(right)||compareText(left.path??"",right.path??"")||(left.
line??0)-(right.line??0)}init_blobs();init_versions();init_config();init_failure();init_memoize();init_text();init_standing();var configs=new WeakMap;function configAtFork({repository},base){return remember(configs,base,async()=>{const text=await ifPossible(repository.blobs.
textAt(base.forkPoint,CONFIG_PATH));return text===void 0?void 0:ifPossible(configFromText(text))})}async function copiesWithoutChange(project,base,file,settings){
const{path:path2,realPath=path2}=file;const saysTheSame=saysTheSameAs(file.shape?.document.text??"");const isMeasuredOnBase=file.history?.lastChange!==void 0&&file.
history.tip.name===base.name;const copies=[...new Set([base.forkPoint,base.commit])].map(async earlier=>{const version=await ifPossible(earlierVersion(project.repository,
{earlier,later:INDEX,path:realPath},saysTheSame));if(!version)return[];const fileSettings2=settingsFor(settings,path2,{text:version.text,realPath});const shape=await tryShapeOf(
version.text,fileSettings2);const history=isMeasuredOnBase?file.history:void 0;return[{path:path2,settings:fileSettings2,size:sizeOf(version.text),shape,history,
obstacles:[]}]});return(await Promise.all(copies)).flat()}init_changes();init_rule_ids();init_paths();init_text();init_calendar();init_words();var alreadyMerged={id:"already-merged",summary:"Work that the file presents as open has since been merged or closed.",level:"warnin\
g",inFile:({claims})=>(claims?.closedWork??[]).map(({line,number:number2,how,commit,committedAt})=>({message:`${code(`#${number2}`)} is presented as open, but w\
as ${how} in ${shortHash(commit)} on ${localDay(committedAt)}.`,help:"Remove it from the open work, or say what is left of it.",line,restsOn:[]}))};init_spans();var MARKER=/^(?:<{7}|\|{7})(?: |$)|^>{7} \S/m;function conflictMarkers({text,codeBlocks,comments}){if(!MARKER.test(text))return[];return linesOf(text).filter(line=>MARKER.test(slice(text,line))&&!partAt(codeBlocks,
line.start)&&!partAt(comments,line.start))}init_words();var HAND_KEPT=["Current Focus","Current Position","Blockers","Next Up","Pending Todos","Uncertain"];function handKeptSections({headings}){return HAND_KEPT.filter(
name=>headings.some(heading=>isHeadingOf(heading.text,name)))}init_calendar();init_words();function verbFor({path:path2},verb){return code(`statefresh ${verb}${path2==="STATE.md"?"":` --path ${shellWord(path2)}`}`)}function rereadAdvice(file,since){
const sections=file.shape?handKeptSections(file.shape.document):[];const tip=file.history?.tip;const end=tip?.commit&&tip.name!=="HEAD"?shortHash(tip.commit):"H\
EAD";const log=code(`git log --oneline ${shortHash(since.id)}..${end}`);return`Reread ${listOf(sections)||"the file"} against what has landed since (${log}), an\
d correct what no longer holds.`}function slimmingAdvice(file){const hasSurplus=(file.shape?.shipped?.length??0)>(file.settings.limits["max-shipped"]??Infinity);
const start=hasSurplus?` Start with ${verbFor(file,"sync")}, which archives the surplus of Last Shipped.`:"";return`keep what is true now, link to detail, and m\
ove history to an archive file.${start}`}function describeChange({id,authoredAt}){return`${shortHash(id)}, ${localDay(authoredAt)}`}var conflictMarkers2={id:"conflict-markers",summary:"The file holds the markers of an unresolved merge conflict.",level:"error",inFile(file){const{shape}=file;const markers=shape?
conflictMarkers(shape.document):[];if(markers.length===0)return[];return[{message:`The file has ${plural(markers.length,"conflict marker")} from a merge; it sho\
uld have none.`,help:`${verbFor(file,"sync")} resolves a conflict in the date, the stamp or Last Shipped. Elsewhere, keep what is true from each side.`,line:markers[0]?.
line,extent:{markers:markers.length}}]}};init_words();var import_node_path14=require("node:path");init_words();function fateOf({removal,existedAt,otherCase,namesake}){if(otherCase!==void 0){return{fate:`differs in \
letter case from the tracked ${code(otherCase)}`,successor:otherCase}}if(removal?.movedTo){return{fate:`was moved to ${code(removal.movedTo)} in ${shortHash(removal.
commit)}`,successor:removal.movedTo}}if(removal)return{fate:`was deleted in ${shortHash(removal.commit)}`};const hint=namesake===void 0?"":`; the only file of t\
hat name is ${code(namesake)}`;if(existedAt!==void 0){return{fate:`existed when this line was written (${shortHash(existedAt)}), and is gone${hint}`,successor:namesake}}
return{fate:`exists neither beside this file nor from the root${hint}`,successor:namesake}}function linkFrom(file,target){return import_node_path14.posix.relative(
`/${import_node_path14.posix.dirname(file)}`,`/${target}`).replaceAll(" ","%20")}var deadLink={id:"dead-link",summary:"A relative link leads to nothing.",level:"warning",inFile:({claims,path:path2,realPath=path2})=>(claims?.deadLinks??[]).map(
link=>{const{fate,successor}=fateOf(link);return{message:`The link's target ${code(link.written)} ${fate}.`,help:successor===void 0?"Correct the link, or remove\
 it.":`Link to ${code(linkFrom(realPath,successor))} instead.`,line:link.line,restsOn:link.readings}})};init_words();var deadPath={id:"dead-path",summary:"A path in a code span was deleted or moved after its line was written.",level:"warning",inFile:({claims})=>(claims?.deadPaths??
[]).filter(({existedAt})=>existedAt!==void 0).map(path2=>{const{fate,successor}=fateOf(path2);return{message:`${code(path2.written)} ${fate}.`,help:successor===
void 0?"Check what the line says, and correct or remove it.":`Write ${code(successor)}, and check that the line still holds.`,line:path2.line,restsOn:path2.readings}})};function errorWhereAgreed(limit2){return({profile,chosenLimits})=>profile==="standard"||limit2!==void 0&&chosenLimits.includes(limit2)?"error":"warning"}function headerLine({
shape}){return shape?.header?.line??1}var historyUnverified={id:"history-unverified",summary:"A partial clone lacks the older content, so the file may be older than reported.",level:"warning",inFile(file){
const{lastChange,verified}=file.history??{};if(!lastChange||verified)return[];return[{message:`The figures count from the last commit that touched the file (${describeChange(
lastChange)}). This partial clone could not fetch the version before it, so that commit may have changed nothing but whitespace.`,help:"Make the remote reachabl\
e, or clone without `filter`.",line:headerLine(file)}]}};init_calendar();init_words();var SQUASH_GRACE_DAYS=7;var lastUpdatedMismatch={id:"last-updated-mismatch",summary:"The header's date disagrees with the day on which git says that the file ch\
anged.",level:errorWhereAgreed(),inFile(file){const{dating,lastChange,days}=file.history??{};const tolerance=file.settings.limits["date-tolerance"];if(!dating||
days===void 0||tolerance===void 0)return[];const{headerDay,authorDay,committerDay,headerMoved}=dating;const before=daysBetween(headerDay,authorDay);const after=daysBetween(
committerDay,headerDay);const allowedBefore=headerMoved?Math.max(tolerance,SQUASH_GRACE_DAYS):tolerance;if(before<=allowedBefore&&after<=tolerance)return[];const[
gap,side,day,allowed]=before>allowedBefore?[before,"before",authorDay,allowedBefore]:[after,"after",committerDay,tolerance];const change=lastChange?`its last ch\
ange (${shortHash(lastChange.id)}, ${day})`:`the pending change (${day})`;return[{message:`The file is dated ${headerDay}, ${plural(gap,"day")} ${side} ${change}\
; at most ${plural(allowed,"day")} may lie between them.`,help:`Check that the file still holds, then set its date to today with ${verbFor(file,"touch")}.`,line:headerLine(
file)}]}};var lastUpdatedMissing={id:"last-updated-missing",summary:"The file does not say when it was last updated.",level:({profile})=>profile==="standard"?"error":"off",
inFile(file){const{shape}=file;if(!shape||shape.header)return[];return[{message:"The file has no `Last updated` date.",help:`Run ${verbFor(file,"touch")}, or ad\
d this line under the title:
> Last updated: YYYY-MM-DD`,line:1}]}};init_words();var maxBytes={id:"max-bytes",summary:"The file has more bytes than the limit allows.",level:errorWhereAgreed("max-bytes"),inFile(file){const{size,settings}=file;
const limit2=settings.limits["max-bytes"];if(!size||limit2===void 0||size.bytes<=limit2)return[];return[{message:`The file has ${plural(size.bytes,"byte")}; the\
 limit is ${limit2}.`,help:`Cut ${plural(size.bytes-limit2,"byte")}: ${slimmingAdvice(file)}`,line:1,extent:{bytes:size.bytes}}]}};init_words();var maxCommits={id:"max-commits",summary:"More commits have landed since the file last changed than the limit allows.",level:"error",inFile(file){const{history}=file;
const limit2=file.settings.limits["max-commits"];if(!history?.lastChange||limit2===void 0||history.commits<=limit2)return[];const{commits,days,lastChange}=history;
const record2=days===0?`stamp it with ${verbFor(file,"touch --stamp")}`:`move the date with ${verbFor(file,"touch")}`;return[{message:`${plural(commits,"commit \
has","commits have")} landed since the file last changed (${describeChange(lastChange)}); the limit is ${limit2}.`,help:`${rereadAdvice(file,lastChange)} Then ${record2}\
.`,line:headerLine(file)}]}};init_words();var maxDays={id:"max-days",summary:"More days have passed since the file last changed than the limit allows.",level:"error",inFile(file){const{days,lastChange}=file.
history??{};const limit2=file.settings.limits["max-days"];if(!lastChange||days===void 0||limit2===void 0||days<=limit2)return[];return[{message:`The file last c\
hanged ${plural(days,"day")} ago (${describeChange(lastChange)}); the limit is ${limit2}.`,help:`${rereadAdvice(file,lastChange)} Then move the date with ${verbFor(
file,"touch")}.`,line:headerLine(file)}]}};init_words();var maxLines={id:"max-lines",summary:"The file has more lines than the limit allows.",level:errorWhereAgreed("max-lines"),inFile(file){const{size,settings}=file;
const limit2=settings.limits["max-lines"];if(!size||limit2===void 0||size.lines<=limit2)return[];return[{message:`The file has ${plural(size.lines,"line")}; the\
 limit is ${limit2}.`,help:`Cut ${plural(size.lines-limit2,"line")}: ${slimmingAdvice(file)}`,line:limit2+1,extent:{lines:size.lines}}]}};init_words();var maxShipped={id:"max-shipped",summary:"Last Shipped has grown into a journal.",level:errorWhereAgreed("max-shipped"),inFile(file){const{shape,settings}=file;
const limit2=settings.limits["max-shipped"];const entries=shape?.shipped??[];if(limit2===void 0||entries.length<=limit2)return[];return[{message:`Last Shipped h\
as ${plural(entries.length,"entry","entries")}; the limit is ${limit2}.`,help:`Run ${verbFor(file,"sync")}, which keeps the newest ${limit2} and moves the rest \
to an archive.`,line:entries[limit2]?.line,extent:{entries:entries.length}}]}};init_schema();init_words();var nearingLimit={id:"nearing-limit",summary:"The file has used 80% or more of `max-commits` or `max-days`.",level:"warning",inFile(file){const{history,settings}=file;
if(!history?.lastChange)return[];const near=["commits","days"].flatMap(unit=>{const[value,limit2]=[history[unit],settings.limits[`max-${unit}`]];const isNear=value&&
limit2&&isNearLimit(value,limit2)&&settings.rules[`max-${unit}`]!=="off";return isNear?[`${value} of ${limit2} ${unit}`]:[]});if(near.length===0)return[];const message=`\
The file is close to a limit: it has used ${listOf(near)}.`;return[{message,help:rereadAdvice(file,history.lastChange),line:headerLine(file)}]}};function obstacleRule(id,summary){const observe=({obstacles})=>obstacles.filter(obstacle=>obstacle.code===id).map(({message,help,place})=>({message,help,...place}));
return{id,summary,level:"error",inFile:observe,inRun:observe}}var obstacleRules=[obstacleRule("invalid-settings","A setting is unknown or malformed, or a `scope\
` matches no tracked file."),obstacleRule("no-repository","The folder is not inside a git work tree."),obstacleRule("git-failed","Git is missing, failed, or did\
 not answer."),obstacleRule("shallow-clone","The clone lacks the history that the figures need."),obstacleRule("unknown-base","The base is not in this clone, or\
 shares no history with HEAD."),obstacleRule("no-such-file","A `path` matches nothing."),obstacleRule("dangling-pointer","An agent file sends readers to a state\
 file that does not exist."),obstacleRule("unreadable-file","The file is not text, leaves the repository, or is beyond the input limits."),obstacleRule("untrack\
ed","The file is not tracked by git, so it has no history."),obstacleRule("sub-repos","A GSD config lists sub-repositories, so this history is not the code's."),
obstacleRule("clock-skew","The last change is dated over a day in the future."),obstacleRule("store-error","A record in `.statefresh/` is malformed, conflicted,\
 or of a newer format.")];init_words();var MOST_DAYS=14;var oldBlocker={id:"old-blocker",summary:`An open blocker has not changed for over ${MOST_DAYS} days.`,level:"warning",inFile:({claims})=>(claims?.
blockers??[]).filter(({days})=>days>MOST_DAYS).map(({line,commit,days})=>({message:`This blocker has not changed for ${days} days (${shortHash(commit)}); the li\
mit is ${MOST_DAYS}.`,help:"Remove the blocker if it is cleared. If it still blocks, write down where it stands now.",line,restsOn:[]}))};init_text();init_words();var positionMismatch={id:"position-mismatch",summary:"GSD's front matter and body name different phases, or the position contradicts the plans on disk.",level:"\
warning",inFile(file){const document=file.shape?.document;if(!document||file.settings.profile!=="gsd")return[];const{inFrontMatter:inFrontMatter2,inBody}=statedPhases(
document);const phaseLine=splitLines(document.text)[(inBody?.line??0)-1]??"";const numbersInBody=phaseLine.replace(/ of \d+/,"").match(/\d+(?:\.\d+)*/g)?.map(normalPhaseId);
if(inFrontMatter2&&inBody&&inFrontMatter2.id!==inBody.id){if(numbersInBody?.includes(inFrontMatter2.id))return[];const message=`The body is at phase ${inBody.id}\
, but the front matter (line ${inFrontMatter2.line}) is at phase ${inFrontMatter2.id}.`;return[{message,help:`Set both with ${verbFor(file,"edit phase <id>")}.`,
line:inBody.line,restsOn:[]}]}const planning=file.claims?.planning;return planning?againstPlans(file,document,planning,(inBody??inFrontMatter2)?.id):[]}};function againstPlans(file,document,{
phases,tracksSummaries},phaseId){const phase=phases.find(({id})=>id===phaseId);const field=positionField(document,"Plan");const[stated,plan,total]=/^(\d+)(?: of |\/)(\d+)\b(?!.*\b(?:overall|total|project|milestone)\b)/.
exec(field?.value??"")??[];const[folder,another]=phase?.folders??[];if(!phase||!field||stated===void 0||folder===void 0||another!==void 0||phase.plans.length===
0){return[]}const done=phase.plans.filter(candidate=>candidate.done).length;const fitsProgress=!tracksSummaries||Number(plan)>=done-1&&Number(plan)<=done+2;if(phase.
straySummaries||Number(total)===phase.plans.length&&fitsProgress)return[];return[{message:`The position is plan ${stated}, but ${code(folder)} has ${plural(phase.
plans.length,"plan")}, with ${done} done.`,help:`Run ${verbFor(file,"edit advance")} to take the position from the disk.`,line:field.line,restsOn:[folder]}]}init_words();var progressMismatch={id:"progress-mismatch",summary:"GSD's counters claim more than the disk has, or lag behind it.",level:"warning",inFile(file){const planning=file.
claims?.planning;const document=file.shape?.document;if(!planning||!document||planning.phases.length===0)return[];const recorded=recordedProgress(document.frontMatter);
const onDisk=progressOf(planning.phases,recorded);if(planning.hasEarlierMilestones&&recorded.total_phases!==onDisk.total_phases)return[];const{inBody,inFrontMatter:inFrontMatter2}=statedPhases(
document);const bounds=boundsOf(planning,recorded,onDisk,(inBody??inFrontMatter2)?.id);const wrong=COUNTERS.filter(name=>{const[value,[least,most]]=[recorded[name],
bounds[name]];return value!==void 0&&(value<least||value>most)});if(wrong.length===0)return[];const differences=wrong.map(name=>`${code(name)} is ${recorded[name]??
""}, but the disk gives ${onDisk[name]}`);return[{message:`${differences.join("; ")} (from the roadmap and ${code(planning.folder)}).`,help:`Run ${verbFor(file,
"sync")} to take the counters from the disk.`,line:document.frontMatter?.fields.find(({key})=>key===`progress.${wrong[0]??""}`)?.line,restsOn:[planning.folder]}]}};
function boundsOf({phases,tracksSummaries},recorded,onDisk,currentId){const reached=phases.findLastIndex(({id,folders,complete})=>id===currentId||folders.length>
0||complete);const unseen=phases.filter(({folders})=>folders.length===0);const finished=phases.filter(({complete,plans})=>complete||plans.length>0&&plans.every(
({done})=>done)).length;const hidesWork=phases.some(({folders},index)=>folders.length===0&&index<=reached)||unseen.length>0&&(recorded.completed_phases??0)>finished;
const lacksPlans=phases.some(({straySummaries})=>straySummaries);const isOpenEnded=hidesWork||lacksPlans||!tracksSummaries;const countsOnlyThese=tracksSummaries&&
recorded.total_plans===onDisk.total_plans;const percents=plausiblePercents(recorded,onDisk);return{total_phases:[onDisk.total_phases-unseen.length-1,Infinity],completed_phases:[
tracksSummaries?onDisk.completed_phases-unseen.length-1:0,isOpenEnded?Infinity:finished],total_plans:[onDisk.total_plans-1,lacksPlans||phases.some(({plans})=>plans.
length===0)?Infinity:onDisk.total_plans],completed_plans:[tracksSummaries?onDisk.completed_plans-1:0,isOpenEnded&&!countsOnlyThese?Infinity:onDisk.completed_plans],
percent:[Math.min(...percents)-1,isOpenEnded?Infinity:Math.max(...percents)+1]}}init_words();var proseUnchanged={id:"prose-unchanged",summary:"Only the date, the stamp, Last Shipped or counters have changed; the rest is over `max-commits` old.",level:"w\
arning",inFile(file){const prose=file.history?.prose;const limit2=file.settings.limits["max-commits"];if(!prose||limit2===void 0||prose.commits<=limit2)return[];
return[{message:`Apart from dates, the stamp, Last Shipped and counters, the file has not changed for ${plural(prose.commits,"commit")} (${describeChange(prose.
change)}); the limit is ${limit2}.`,help:rereadAdvice(file,prose.change),line:headerLine(file)}]}};init_words();var requiredSection={id:"required-section",summary:"A required heading is missing.",level:"error",inFile(file){const{shape}=file;const{sections,profile}=file.settings;
if(!shape)return[];const{document}=shape;const missing=sections.filter(name=>!document.headings.some(heading=>isHeadingOf(heading.text,name)));if(missing.length===
0)return[];const subject=missing.length===1?"A required section is":`${missing.length} required sections are`;const cause=isWhollyCode(document)?" The whole fil\
e is inside a code block, where headings do not count.":"";const alternative=profile==="standard"?"If the file has a layout of its own, set `profile: freeform` \
instead.":"Or change the `sections` setting.";return[{message:`${subject} missing: ${listOf(missing.map(code))}.${cause}`,help:[`Add what is missing, empty or w\
ith ${verbFor(file,"edit add <section> <text>")}. ${alternative}`,...missing.map(name=>`## ${name}`)].join("\n"),line:1,extent:Object.fromEntries(missing.map(name=>[
name,1]))}]}};function isWhollyCode({lines,codeBlocks}){return lines.length===0&&codeBlocks.length>0}init_words();var reviewStale={id:"review-stale",summary:"A reviewed document, or the file that it was reviewed against, has changed since.",level:"warning",inRun:({
staleReviews:staleReviews2=[]})=>staleReviews2.map(({document,criterion,revision,file,changed_inputs})=>{const changes=changed_inputs.map(({path:path2,status,cause})=>`${code(
path2)} ${cause?"has become unreadable":status==="input-missing"?"is gone":"has changed"}`);const pair=`${shellWord(document)} --against ${shellWord(criterion)}`;
const help=changed_inputs.some(({status})=>status==="input-missing")?`${changed_inputs.find(({cause})=>cause)?.cause??"A review needs both files."} Restore the \
file, or end the baseline:
statefresh review retire ${pair}`:`Review it again, or acknowledge a change that does not matter:
statefresh review queue ${pair}
statefresh review ack ${pair} --revision ${revision}`;const message=`The review against ${code(criterion)} (revision ${revision}) is out of date: ${listOf(changes)}\
.`;return{message,help,path:document,line:1,restsOn:[document,criterion,file]}})};init_words();var shippedBehind={id:"shipped-behind",summary:"The newest pull request in Last Shipped is over `max-commits` merges behind the branch.",level:"warning",inFile(file){
const lag=file.claims?.shippedLag;const limit2=file.settings.limits["max-commits"];if(!lag||limit2===void 0||lag.merges<=limit2)return[];const distance3=`${lag.
isExact?"":"at least "}${plural(lag.merges,"merge")}`;const newest=`${code(`#${lag.newest.pullRequest??""}`)} (${shortHash(lag.newest.commit)})`;return[{message:`\
Last Shipped ends at ${code(`#${lag.cited}`)}, ${distance3} behind ${newest}; the limit is ${limit2}.`,help:`Run ${verbFor(file,"sync")} to list the recent work\
.`,line:lag.line,restsOn:[]}]}};var stampBehind={id:"stamp-behind",summary:`The \`state_head\` stamp is ${STAMP_THRESHOLD} or more commits behind.`,level:"warning",inFile(file){const stamp=file.
claims?.stamp;if(!stamp||stamp.commits<STAMP_THRESHOLD)return[];return[{message:`The file was last written ${stamp.commits} commits back, by its stamp; this war\
ning starts at ${STAMP_THRESHOLD}.`,help:`Reread it against what has landed since, correct what no longer holds, then run ${verbFor(file,"touch")}.`,line:stamp.
line,restsOn:[]}]}};init_words();var uncheckedFile={id:"unchecked-file",summary:"No state file was found, but one is tracked in a place that discovery leaves alone.",level:"warning",
inRun:({uncheckedFiles})=>uncheckedFiles.map(path2=>({message:`${code(path2)} was not checked: a file of that name, in that place, is often about application st\
ate.`,help:`If it describes the project's state, put this line in \`.statefresh.yml\`:
path: ${/^[\w./-]+$/.test(path2)?path2:`[${JSON.stringify(path2)}]`}`,path:path2,line:1}))};init_spans();init_words();var CAUSES={impossible:"is impossible: the calendar has no such day",ambiguous:"is ambiguous: day, month and year can be read in more than one order",incomplete:"\
is ambiguous: it does not give a day, a month and a year",placeholder:"is a placeholder",unrecognised:"is not a date that statefresh can read"};var unreadableDate={
id:"unreadable-date",summary:"The header's date is impossible, ambiguous or a placeholder.",level:errorWhereAgreed(),inFile(file){const{shape}=file;if(!shape?.header||
"day"in shape.header)return[];const written=slice(shape.document.text,shape.header);return[{message:written?`The date ${code(truncate(written,60))} ${CAUSES[shape.
header.problem]}.`:"The date is empty.",help:`Write the date as YYYY-MM-DD${shape.header.problem==="unrecognised"?"":`, or set it to today with ${verbFor(file,"\
touch")}`}.`,line:shape.header.line}]}};var RULES=[...obstacleRules,unreadableDate,maxCommits,maxDays,conflictMarkers2,requiredSection,lastUpdatedMissing,lastUpdatedMismatch,maxShipped,maxLines,maxBytes,
nearingLimit,proseUnchanged,historyUnverified,uncheckedFile,reviewStale,deadLink,deadPath,alreadyMerged,shippedBehind,oldBlocker,progressMismatch,positionMismatch,
stampBehind];function judgeFile(file){return RULES.flatMap(rule=>(rule.inFile?.(file)??[]).flatMap(seen=>toFindings(rule,{...seen,path:seen.path??file.path},file.settings)))}
function judgeRun(run,settings){return RULES.flatMap(rule=>(rule.inRun?.(run)??[]).flatMap(seen=>toFindings(rule,seen,fileSettings(settings,seen.path??"",false))))}
function toFindings(rule,seen,settings){const level=settings.rules[rule.id]??(typeof rule.level==="function"?rule.level(settings):rule.level);return level==="of\
f"?[]:[{rule:rule.id,severity:level,...seen}]}async function markInherited(project,base,findings,file){if(!findings.some(isWaivable))return findings;const settings={given:project.settings.given,config:await configAtFork(
project,base)??project.settings.config};const copies=file?await copiesWithoutChange(project,base,file,settings):[];const earlier=copies.flatMap(judgeFile).filter(
isWaivable);const changes=findings.some(({restsOn})=>restsOn)?await changesBetween(project.repository.git,base.forkPoint,WORK_TREE):[];const isInherited=finding=>{
const{restsOn}=finding;if(!restsOn)return earlier.some(old=>covers(old,finding));const isUntouched=!changes.some(({path:path2})=>restsOn.some(cause=>isAtOrUnder(
path2,cause)));return isUntouched&&wasAnError(finding,settings)&&(!file||copies.some(copy=>hasSameLine(copy,file,finding)))};return findings.map(finding=>isWaivable(
finding)&&isInherited(finding)?{...finding,inherited:true}:finding)}function isWaivable({rule,severity}){return severity==="error"&&!isAmong(UNKNOWN_RULES,rule)}
function covers(old,{rule,extent={}}){return old.rule===rule&&Object.entries(extent).every(([aspect,amount])=>amount<=(old.extent?.[aspect]??0))}function wasAnError({
rule,path:path2=""},settings){return isAmong(RULE_IDS,rule)&&fileSettings(settings,path2,false).rules[rule]==="error"}function hasSameLine(copy,file,{line=1}){const linesOf2=({
shape})=>splitLines(shape?.document.text??"").map(collapse);return linesOf2(copy).includes(linesOf2(file)[line-1]??"")}init_config();init_words();init_rule_ids();init_schema();var STRICTNESS={off:0,warning:1,error:2};function loosenings(old,next,files){const[before,after]=[{given:{},config:old},{given:{},
config:next}];const perFile=files.flatMap(({path:path2,isGsd})=>ofFile(fileSettings(before,path2,isGsd),fileSettings(after,path2,isGsd)));return[...new Set([...ofRun(
runSettings(before),runSettings(after),files),...dropped("reviews",reviewGlobs(old),reviewGlobs(next)),...perFile])]}function reviewGlobs({reviews:reviews2}){return reviews2.
flatMap(({documents,against})=>[...documents.globs,...against.globs])}function ofRun(before,after,files){const stillChecked=[...after.paths,...files.map(({path:path2})=>path2)];
const replacesDiscovery=before.paths.length===0&&after.paths.length>0;return[!before.warnOnly&&after.warnOnly&&"`warn-only` is turned on",!before.onlyNew&&after.
onlyNew&&"`only-new` is turned on",before.base!==after.base&&after.base!==void 0&&`\`base\` is now ${code(after.base)}`,replacesDiscovery&&"`path` now replaces \
discovery",...dropped("path",before.paths,stillChecked),...dropped("pointer-files",before.pointerFiles,after.pointerFiles)].filter(change=>change!==false)}function ofFile(before,after){
const limits=LIMIT_NAMES.map(name=>{const[old=Infinity,next=Infinity]=[before.limits[name],after.limits[name]];if(next>old)return`${code(name)} goes from ${old}\
 to ${after.limits[name]??"off"}`;const wasAgreed=/^max-(?:shipped|lines|bytes)$/.test(name)&&before.chosenLimits.includes(name)&&old<Infinity;return wasAgreed&&
after.profile!=="standard"&&!after.chosenLimits.includes(name)&&`${code(name)} is now only a warning`});const rules=RULE_IDS.map(id=>{const usual=isAmong(WARNING_RULES,
id)?"warning":"error";const[old=usual,next=usual]=[before.rules[id],after.rules[id]];return STRICTNESS[next]<STRICTNESS[old]&&`the rule ${code(id)} is lowered t\
o ${next}`});const leavesStandard=before.profile==="standard"&&after.profile!=="standard";const[oldScope,scope]=[before.counting.scope,after.counting.scope];const onlyWidens=oldScope.
length>0&&oldScope.every(spec=>scope.includes(spec))&&!scope.some(spec=>spec.startsWith(":")&&!oldScope.includes(spec));return[...limits,...rules,...leavesStandard?
[`\`profile\` is now ${after.profile}`]:dropped("sections",before.sections,after.sections),!before.counting.firstParent&&after.counting.firstParent&&"`count` is\
 now first-parent",scope.length>0&&!onlyWidens&&`\`scope\` is now ${code(scope.join(", "))}`].filter(change=>change!==false)}function dropped(setting,before,after){
return before.filter(item=>!after.includes(item)).map(item=>`${code(setting)} drops ${code(item)}`)}init_failure();init_words();async function looseningNotes(gathered,trigger){const{project,facts}=gathered;if(!project)return[];const{given,config}=project.settings;
const wanted=config.options.base===void 0?void 0:await ifPossible(wantedBase(project.repository,given.base,trigger));const base=wanted?await ifPossible(resolveBase(
project.repository,wanted)):gathered.base;if(!base)return[];const files=facts.files.map(({path:path2,shape})=>({path:path2,isGsd:isGsdFile(path2,shape?.document.
frontMatter)}));const changes=loosenings(await configAtFork(project,base)??EMPTY_CONFIG,config,files);return changes.length>0?[`This change loosens ${code(CONFIG_PATH)}\
: ${changes.join("; ")}.`]:[]}var IN_A_TERMINAL={trigger:{kind:"branch"},notes:[]};async function check2(invocation,occasion=IN_A_TERMINAL){const gathered=await gather(invocation,occasion.trigger);
const{facts,workspace,project,base,head,searched}=gathered;const settings=workspace?.settings??{given:invocation.given,config:EMPTY_CONFIG};const{warnOnly,onlyNew}=runSettings(
settings);const hasChange=base?.commit!==head||occasion===IN_A_TERMINAL;const excusing=async(findings,file)=>onlyNew&&project&&base&&hasChange?markInherited(project,
base,findings,file):findings;const judged=await Promise.all(facts.files.map(async file=>({facts:file,findings:await excusing(judgeFile(file),file)})));const runFindings=await excusing(
judgeRun(await withReviews(gathered),settings));const notes=[...occasion.notes,...await looseningNotes(gathered,occasion.trigger)];const report=buildReport(judged,
runFindings,{commit:head,searched,notes});return{report,exitCode:exitCodeOf(report,warnOnly),gathered}}async function withReviews({project,facts}){if(!project?.
tree.hasFolder(STORE_PATH))return facts;const{stale,errors}=await(await Promise.resolve().then(()=>(init_status(),status_exports))).staleReviews(project);return{
...facts,staleReviews:stale,obstacles:[...facts.obstacles,...errors]}}init_config();var version_default={version:"0.1.0"};var VERSION2=version_default.version;init_escape();init_links();function renderSarif(report,rules){const driver={name:"statefresh",version:VERSION2,rules:rules.map(({id,summary})=>({id,shortDescription:{
text:summary},fullDescription:{text:summary},help:{text:`${summary} Each result ends with its fix.`}}))};const fallbackPath=report.files[0]?.path??CONFIG_PATH;return inertJson(
{$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver},invocations:[{executionSuccessful:report.verdict!=="unknown"}],results:report.
findings.map(finding=>resultOf(finding,fallbackPath))}]})}function resultOf({rule,severity,inherited,message,help,path:path2,line=1},fallbackPath){const region={
startLine:line,startColumn:1,endLine:line,endColumn:1};return{ruleId:rule,level:inherited?"warning":severity,message:{text:`${message}
${help}`.replace(/[\\[\]]/g,"\\$&").replace(/[{}]/g,"$&$&")},locations:[{physicalLocation:{artifactLocation:{uri:uriPath(path2??fallbackPath)},region}}],baselineState:inherited&&
"unchanged"}}init_report();init_verdict();init_words();init_wording();var VERDICT_COLOURS={unknown:"magenta",stale:"red",nonconformant:"red",fresh:"green",absent:"dim"};var PRESSURE_COLOURS={
over:"red",near:"yellow",within:"green",unlimited:"dim"};function renderText(report,palette){const verdict=palette.bold(palette[VERDICT_COLOURS[report.verdict]](
printable(headline(report))));const blocks=[...worstFilesFirst(report.files).map(file=>fileLines(file,palette)),...report.findings.map(finding=>findingLines(finding,
palette)),[...(report.notes??[]).map(note=>`Note: ${printable(note)}`),`${verdict} ${tally(report)}.`]];return blocks.map(lines=>lines.join("\n")).join("\n\n")}
function findingLines(finding,palette){const{advice,snippet}=splitHelp(finding.help);const paint=palette[finding.severity==="error"&&!finding.inherited?"red":"y\
ellow"];const label=paint(finding.inherited?"inherited error":finding.severity);return[[label,palette.bold(finding.rule),printable(locationOf(finding))].filter(
Boolean).join("  "),`  ${printable(finding.message)}`,`  ${palette.cyan("Fix:")} ${printable(advice)}`,...snippet.map(line=>`      ${printable(line)}`),...finding.
inherited?[palette.dim(`  ${INHERITED_ADVICE}`)]:[]]}function fileLines(file,palette){return[`${palette.bold(printable(file.path))}: ${palette[VERDICT_COLOURS[file.
verdict]](file.verdict)}`,palette.dim(`  ${printable(provenance(file))}`),...MEASUREMENT_NAMES.map(name=>`  ${name.padEnd(8)} ${gauge(file,name,palette)}`)]}function gauge({
measurements},name,palette){const measurement=measurements[name];if(!measurement)return palette.dim("not measured");const pressure=pressureOf(name,measurement);
const paint=palette[PRESSURE_COLOURS[pressure]];const[filled,empty]=gaugeCells(measurement);const value=String(measurement.value).padStart(6);if(pressure==="unl\
imited")return`${" ".repeat(10)} ${value} ${paint("(no limit)")}`;const remark=pressure==="within"?"":`  ${paint(`${pressure} the limit`)}`;return`${paint("\u2588".
repeat(filled))}${palette.dim("\u2591".repeat(empty))} ${value} / ${measurement.limit??""}${remark}`}init_schema();var import_index=__toESM(require_commander(),1);var{program,createCommand,createArgument,createOption,CommanderError,InvalidArgumentError,InvalidOptionArgumentError,
Command,Argument,Option,Help}=import_index.default;init_schema();function addCommand(parent,usage,description,formats=["text","json"]){const command=parent.command(usage).description(description).option("-C <dir\
>","Run as if started in this folder.").option("--now <instant>","Take this ISO instant as the present.");if(formats.length>0){command.addOption(new Option("--f\
ormat <format>","How to print the result.").choices(formats).default("text"))}return command}function addSettingFlags(command,names){for(const name of names){const{
kind,description,shownDefault}=SETTINGS[name];const help=`${description} Default: ${shownDefault}.`;if(kind.placeholder===void 0){command.option(`--${name}`,help).
addOption(new Option(`--no-${name}`).hideHelp())}else if(kind.placeholder==="list")command.option(`--${name} <list>`,help,appendLine);else command.option(`--${name}\
 <${kind.placeholder}>`,help)}return command}function appendLine(value,earlier){return earlier===void 0?value:`${earlier}
${value}`}var import_node_path16=require("node:path");var import_node_child_process=require("node:child_process");var spawnRunner=({args,cwd,env,input,timeoutMs})=>new Promise((resolve5,reject)=>{const child=(0,import_node_child_process.spawn)(
"git",args,{cwd,env,stdio:[input?"pipe":"ignore","pipe","pipe"],windowsHide:true});const stdout=[];const stderr=[];const timer2=setTimeout(()=>{child.kill("SIGT\
ERM");for(const pipe2 of child.stdio)pipe2?.destroy();child.unref();resolve5("timeout")},timeoutMs);child.stdout?.on("data",chunk=>stdout.push(chunk));child.stderr?.
on("data",chunk=>stderr.push(chunk));child.stdin?.on("error",()=>void 0).end(input);child.on("error",error=>{clearTimeout(timer2);reject(error)});child.on("clos\
e",(exitCode,signal)=>{clearTimeout(timer2);resolve5({exitCode:exitCode??128,stdout:Buffer.concat(stdout),stderr:signal?`killed by ${signal}`:Buffer.concat(stderr).
toString()})})});init_calendar();init_failure();init_words();var ISO_INSTANT=/^(\d{4})-(\d\d)-(\d\d)(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/;function parseInstant(text){
const[,year,month,day,offset]=ISO_INSTANT.exec(text)??[];const instant=new Date(offset||text.length===10?text:`${text}Z`);if(dayOf(Number(year),Number(month),Number(
day))&&!Number.isNaN(instant.getTime()))return instant;const message=`The flag \`--now\` is ${code(text)}, but must be an ISO instant.`;throw new Failure("inval\
id-settings",message,"Write it like `2026-08-01T12:00:00Z`.")}init_options();init_schema();function invocationOf(command){const{C:directory=".",now}=command.opts();const typed=SETTING_NAMES.map(name=>{const value=command.getOptionValue(
new Option(`--${name}`).attributeName());return[name,value===""?" ":value?.toString()]});const given=parseOptions(Object.fromEntries(typed),{describe:name=>`The\
 flag \`--${name}\``});const operands=command.registeredArguments[0]?.name()==="path"?command.args:[];return{runner:spawnRunner,directory:(0,import_node_path16.resolve)(
directory),now:now===void 0?new Date:parseInstant(now),given:operands.length>0?{...given,path:[...operands,...given.path??[]]}:given}}var import_fastest_levenshtein2=__toESM(require_mod(),1);init_failure();init_words();var COMMON_FLAGS=["-C","--now","--format"];function splitLeadingFlags(args){let end=0;for(let arg=args[0];arg!==void 0;arg=args[end]){if(COMMON_FLAGS.includes(arg))
end+=2;else if(COMMON_FLAGS.includes(arg.split("=",1).join("")))end+=1;else break}return{leading:args.slice(0,end),rest:args.slice(end)}}var COMMAND_NAMES=["che\
ck","init","calibrate","touch","sync","edit","brief","statusline","mcp","map","review"];function commandIn([first=""]){if(["help","--help","-h","--version","-V"].
includes(first))return void 0;return COMMAND_NAMES.find(name=>name===first)??"check"}var MOST_SLIPS=2;function mistypedCommand(word2){if(!/^[a-z]{3,}$/.test(word2))return void 0;const meant=(0,import_fastest_levenshtein2.closest)(word2,COMMAND_NAMES);
return new Failure("no-such-file",`${code(word2)} is neither a command nor a path.`,(0,import_fastest_levenshtein2.distance)(word2,meant)<=MOST_SLIPS?`Did you m\
ean ${code(`statefresh ${meant}`)}?`:"See `statefresh --help`.")}init_escape();var import_picocolors=__toESM(require_picocolors(),1);var PLAIN=import_picocolors.default.createColors(false);function paletteFor(stream,env){const wanted=env.FORCE_COLOR?
env.FORCE_COLOR!=="0":stream.isTTY===true&&env.TERM!=="dumb";return import_picocolors.default.createColors(wanted&&!env.NO_COLOR)}function printResult(command,result,asText){const isJson=command.opts().format==="json";print(isJson?inertJson(result):asText(result,paletteFor(process.stdout,process.
env)))}function print(text,stream=process.stdout){if(stream!==process.stdout)stream.once("error",()=>void 0);stream.write(logSafe(text));stream.write("\n")}function addCheck(program2){const formats=["text","json","markdown","sarif"];const command=addCommand(program2,"check [path...]","Judge state files against git \
(the default command).",formats);addSettingFlags(command,SETTING_NAMES).action(async([first])=>{const invocation=invocationOf(command);const slip=first!==void 0&&
!(0,import_node_fs6.existsSync)((0,import_node_path17.resolve)(invocation.directory,first))&&mistypedCommand(first);if(slip)throw slip;const outcome=await check2(
invocation);await printOutcome(command,outcome);process.exitCode=outcome.exitCode})}async function printOutcome(command,outcome){const{report}=outcome;const{format}=command.
opts();if(format==="markdown"){const[{renderSummary:renderSummary2},{readBackground:readBackground2}]=await Promise.all([Promise.resolve().then(()=>(init_summary(),summary_exports)),
Promise.resolve().then(()=>(init_background(),background_exports))]);print(renderSummary2(report,{background:await readBackground2(outcome)}))}else if(format===
"sarif")print(renderSarif(report,RULES));else printResult(command,report,renderText)}init_verdict();function failedCheck({code:rule,message,help,place}){const finding={rule,severity:"error",...place,message,help};return{report:{...buildReport([],[finding],{}),
verdict:"unknown"},exitCode:EXIT.cannotEvaluate}}function failureDocument(command,failure){const{code:cause,message,help,place}=failure;return command==="check"?
failedCheck(failure).report:{schema:`statefresh/${command}/1`,error:{code:cause,message,help,...place}}}init_escape();init_verdict();init_failure();init_words();function reportFailure(error,commandPath,args){if(error instanceof CommanderError&&error.exitCode===0)return EXIT.ok;const failure=error instanceof CommanderError?
misuse(error,commandPath):toFailure(error);const{code:code2,message,help,place}=failure;if(commandPath[0]==="check"&&asksFor("sarif",args)){print(renderSarif(failedCheck(
failure).report,RULES))}else if(!asksFor("json",args)){const lines=findingLines({rule:code2,severity:"error",message,help,...place},paletteFor(process.stderr,process.
env));print(lines.join("\n"),process.stderr)}else{print(inertJson(failureDocument(commandPath.join("-"),failure)))}if(commandPath[0]==="brief"&&args.some(arg=>arg.
startsWith("--hook")))return EXIT.ok;return failure instanceof Refusal?EXIT.failed:EXIT.cannotEvaluate}function misuse(error,commandPath){const cause=error.code===
"commander.help"?"a verb is missing":error.message.replace(/^error: /,"").replace(/\n\(/g," (");return new Failure("invalid-settings",`The command line is wrong\
: ${printable(cause)}`,`See \`statefresh ${commandPath.join(" ")} --help\`.`)}function asksFor(format,args){return args.some((arg,index)=>arg===`--format=${format}`||
arg==="--format"&&args[index+1]===format)}var EXIT_CODES=`
Exit codes:
  0  fresh, absent or done
  1  stale, nonconformant or refused
  2  cannot evaluate, or misuse`;async function runProgram(args,commands){const program2=new Command("statefresh").description("Stops STATE.md from lying: measu\
res it against git, and checks its shape and its claims.").version(VERSION2).addHelpText("after",EXIT_CODES).exitOverride().configureOutput({outputError:()=>void 0});
const{leading,rest}=splitLeadingFlags(args);const isAboutProgram=commandIn(rest)===void 0;for(const addCommand2 of commands)addCommand2(program2);const named2=commandPathIn(
program2,rest);const commandPath=named2.length>0?named2:["check"];try{await program2.parseAsync(isAboutProgram?rest:[...commandPath,...leading,...rest.slice(named2.
length)],{from:"user"})}catch(error){process.exitCode=reportFailure(error,commandPath,args)}}function commandPathIn(parent,[word2,...rest]){const command=parent.
commands.find(candidate=>candidate.name()===word2);return command?[command.name(),...commandPathIn(command,rest)]:[]}function runCheck(args){return runProgram(args,[addCheck])}0&&(module.exports={runCheck});
// 9412c4d1f1f85f12
