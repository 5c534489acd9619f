"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __esm=(fn,res,err)=>function __init(){if(err)throw err[0];try{return fn&&(res=(0,fn[__getOwnPropNames(fn)[0]])(fn=0)),res}catch(e){throw err=[e],e}};var __commonJS=(cb,mod)=>function __require(){try{return mod||(0,cb[__getOwnPropNames(cb)[0]])((mod={exports:{}}).exports,mod),mod.exports}catch(e){throw mod=0,
e}};var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from===
"object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=
__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{
value:mod,enumerable:true}):target,mod));function unicodeEscape(character){return`\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`}function printable(text){return text.replace(INVISIBLE,character=>character===
"	"?" ":unicodeEscape(character))}function truncate(text,length){return text.length<=length?text:`${text.slice(0,length-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}
function longestBacktickRun(text){return(text.match(/`+/g)??[]).reduce((longest,run)=>Math.max(longest,run.length),0)}function code(text){const shown=printable(
truncate(text,300))||" ";const fence="`".repeat(longestBacktickRun(shown)+1);return fence.length>1?`${fence} ${shown} ${fence}`:`${fence}${shown}${fence}`}function shellWord(text){
return/^[\w./-]+$/.test(text)?text:`'${printable(text).replaceAll("'","'\\''")}'`}function plural(count,noun,nouns=`${noun}s`){return`${count} ${count===1?noun:
nouns}`}function listOf(items,conjunction="and"){return items.length<2?items.join(""):`${items.slice(0,-1).join(", ")} ${conjunction} ${items.at(-1)??""}`}function shortHash(commit){
return commit.slice(0,7)}var INVISIBLE;var init_words=__esm({"src/support/words.ts"(){"use strict";INVISIBLE=/[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g}});var require_dataloader=__commonJS({"node_modules/dataloader/index.js"(exports2,module2){"use strict";var DataLoader2=(function(){function DataLoader3(batchLoadFn,options){
if(typeof batchLoadFn!=="function"){throw new TypeError("DataLoader must be constructed with a function which accepts "+("Array<key> and returns Promise<Array<v\
alue>>, but got: "+batchLoadFn+"."))}this._batchLoadFn=batchLoadFn;this._maxBatchSize=getValidMaxBatchSize(options);this._batchScheduleFn=getValidBatchScheduleFn(
options);this._cacheKeyFn=getValidCacheKeyFn(options);this._cacheMap=getValidCacheMap(options);this._batch=null;this.name=getValidName(options)}var _proto=DataLoader3.
prototype;_proto.load=function load(key){if(key===null||key===void 0){throw new TypeError("The loader.load() function must be called with a value, "+("but got: "+
String(key)+"."))}var batch=getCurrentBatch(this);var cacheMap=this._cacheMap;var cacheKey;if(cacheMap){cacheKey=this._cacheKeyFn(key);var cachedPromise=cacheMap.
get(cacheKey);if(cachedPromise){var cacheHits=batch.cacheHits||(batch.cacheHits=[]);return new Promise(function(resolve7){cacheHits.push(function(){resolve7(cachedPromise)})})}}
batch.keys.push(key);var promise=new Promise(function(resolve7,reject){batch.callbacks.push({resolve:resolve7,reject})});if(cacheMap){cacheMap.set(cacheKey,promise)}
return promise};_proto.loadMany=function loadMany(keys){if(!isArrayLike(keys)){throw new TypeError("The loader.loadMany() function must be called with Array<key\
> "+("but got: "+keys+"."))}var loadPromises=[];for(var i=0;i<keys.length;i++){loadPromises.push(this.load(keys[i])["catch"](function(error2){return error2}))}return Promise.
all(loadPromises)};_proto.clear=function clear(key){var cacheMap=this._cacheMap;if(cacheMap){var cacheKey=this._cacheKeyFn(key);cacheMap["delete"](cacheKey)}return this};
_proto.clearAll=function clearAll(){var cacheMap=this._cacheMap;if(cacheMap){cacheMap.clear()}return this};_proto.prime=function prime(key,value){var cacheMap=this.
_cacheMap;if(cacheMap){var cacheKey=this._cacheKeyFn(key);if(cacheMap.get(cacheKey)===void 0){var promise;if(value instanceof Error){promise=Promise.reject(value);
promise["catch"](function(){})}else{promise=Promise.resolve(value)}cacheMap.set(cacheKey,promise)}}return this};return DataLoader3})();var enqueuePostPromiseJob=typeof process===
"object"&&typeof process.nextTick==="function"?function(fn){if(!resolvedPromise){resolvedPromise=Promise.resolve()}resolvedPromise.then(function(){process.nextTick(
fn)})}:typeof setImmediate==="function"?function(fn){setImmediate(fn)}:function(fn){setTimeout(fn)};var resolvedPromise;function getCurrentBatch(loader){var existingBatch=loader.
_batch;if(existingBatch!==null&&!existingBatch.hasDispatched&&existingBatch.keys.length<loader._maxBatchSize){return existingBatch}var newBatch={hasDispatched:false,
keys:[],callbacks:[]};loader._batch=newBatch;loader._batchScheduleFn(function(){dispatchBatch(loader,newBatch)});return newBatch}function dispatchBatch(loader,batch){
batch.hasDispatched=true;if(batch.keys.length===0){resolveCacheHits(batch);return}var batchPromise;try{batchPromise=loader._batchLoadFn(batch.keys)}catch(e){return failedDispatch(
loader,batch,new TypeError("DataLoader must be constructed with a function which accepts Array<key> and returns Promise<Array<value>>, but the function "+("erro\
red synchronously: "+String(e)+".")))}if(!batchPromise||typeof batchPromise.then!=="function"){return failedDispatch(loader,batch,new TypeError("DataLoader must\
 be constructed with a function which accepts Array<key> and returns Promise<Array<value>>, but the function did "+("not return a Promise: "+String(batchPromise)+
".")))}batchPromise.then(function(values){if(!isArrayLike(values)){throw new TypeError("DataLoader must be constructed with a function which accepts Array<key> \
and returns Promise<Array<value>>, but the function did "+("not return a Promise of an Array: "+String(values)+"."))}if(values.length!==batch.keys.length){throw new TypeError(
"DataLoader must be constructed with a function which accepts Array<key> and returns Promise<Array<value>>, but the function did not return a Promise of an Arra\
y of the same length as the Array of keys."+("\n\nKeys:\n"+String(batch.keys))+("\n\nValues:\n"+String(values)))}resolveCacheHits(batch);for(var i=0;i<batch.callbacks.
length;i++){var _value=values[i];if(_value instanceof Error){batch.callbacks[i].reject(_value)}else{batch.callbacks[i].resolve(_value)}}})["catch"](function(error2){
failedDispatch(loader,batch,error2)})}function failedDispatch(loader,batch,error2){resolveCacheHits(batch);for(var i=0;i<batch.keys.length;i++){loader.clear(batch.
keys[i]);batch.callbacks[i].reject(error2)}}function resolveCacheHits(batch){if(batch.cacheHits){for(var i=0;i<batch.cacheHits.length;i++){batch.cacheHits[i]()}}}
function getValidMaxBatchSize(options){var shouldBatch=!options||options.batch!==false;if(!shouldBatch){return 1}var maxBatchSize=options&&options.maxBatchSize;
if(maxBatchSize===void 0){return Infinity}if(typeof maxBatchSize!=="number"||maxBatchSize<1){throw new TypeError("maxBatchSize must be a positive number: "+maxBatchSize)}
return maxBatchSize}function getValidBatchScheduleFn(options){var batchScheduleFn=options&&options.batchScheduleFn;if(batchScheduleFn===void 0){return enqueuePostPromiseJob}
if(typeof batchScheduleFn!=="function"){throw new TypeError("batchScheduleFn must be a function: "+batchScheduleFn)}return batchScheduleFn}function getValidCacheKeyFn(options){
var cacheKeyFn=options&&options.cacheKeyFn;if(cacheKeyFn===void 0){return function(key){return key}}if(typeof cacheKeyFn!=="function"){throw new TypeError("cach\
eKeyFn must be a function: "+cacheKeyFn)}return cacheKeyFn}function getValidCacheMap(options){var shouldCache=!options||options.cache!==false;if(!shouldCache){return null}
var cacheMap=options&&options.cacheMap;if(cacheMap===void 0){return new Map}if(cacheMap!==null){var cacheFunctions=["get","set","delete","clear"];var missingFunctions=cacheFunctions.
filter(function(fnName){return cacheMap&&typeof cacheMap[fnName]!=="function"});if(missingFunctions.length!==0){throw new TypeError("Custom cacheMap missing met\
hods: "+missingFunctions.join(", "))}}return cacheMap}function getValidName(options){if(options&&options.name){return options.name}return null}function isArrayLike(x){
return typeof x==="object"&&x!==null&&typeof x.length==="number"&&(x.length===0||x.length>0&&Object.prototype.hasOwnProperty.call(x,x.length-1))}module2.exports=
DataLoader2}});var Node,Queue;var init_yocto_queue=__esm({"node_modules/yocto-queue/index.js"(){Node=class{value;next;constructor(value){this.value=value}};Queue=class{#head;#tail;#size;constructor(){
this.clear()}enqueue(value){const node=new Node(value);if(this.#head){this.#tail.next=node;this.#tail=node}else{this.#head=node;this.#tail=node}this.#size++}dequeue(){
const current=this.#head;if(!current){return}this.#head=this.#head.next;this.#size--;if(!this.#head){this.#tail=void 0}return current.value}peek(){if(!this.#head){
return}return this.#head.value}clear(){this.#head=void 0;this.#tail=void 0;this.#size=0}get size(){return this.#size}*[Symbol.iterator](){let current=this.#head;
while(current){yield current.value;current=current.next}}*drain(){while(this.#head){yield this.dequeue()}}}}});function pLimit(concurrency){validateConcurrency(concurrency);const queue=new Queue;let activeCount=0;const resumeNext=()=>{if(activeCount<concurrency&&queue.size>
0){queue.dequeue()();activeCount++}};const next=()=>{activeCount--;resumeNext()};const run=async(function_,resolve7,arguments_)=>{const result=(async()=>function_(
...arguments_))();resolve7(result);try{await result}catch{}next()};const enqueue=(function_,resolve7,arguments_)=>{new Promise(internalResolve=>{queue.enqueue(internalResolve)}).
then(run.bind(void 0,function_,resolve7,arguments_));(async()=>{await Promise.resolve();if(activeCount<concurrency){resumeNext()}})()};const generator=(function_,...arguments_)=>new Promise(
resolve7=>{enqueue(function_,resolve7,arguments_)});Object.defineProperties(generator,{activeCount:{get:()=>activeCount},pendingCount:{get:()=>queue.size},clearQueue:{
value(){queue.clear()}},concurrency:{get:()=>concurrency,set(newConcurrency){validateConcurrency(newConcurrency);concurrency=newConcurrency;queueMicrotask(()=>{
while(activeCount<concurrency&&queue.size>0){resumeNext()}})}}});return generator}function validateConcurrency(concurrency){if(!((Number.isInteger(concurrency)||
concurrency===Number.POSITIVE_INFINITY)&&concurrency>0)){throw new TypeError("Expected `concurrency` to be a number from 1 and up")}}var init_p_limit=__esm({"no\
de_modules/p-limit/index.js"(){init_yocto_queue()}});function messageOf(error2){return error2 instanceof Error?error2.message:String(error2)}function systemCodeOf(error2){return typeof error2==="object"&&error2!==
null&&"code"in error2?String(error2.code):void 0}function toFailure(error2){if(error2 instanceof Failure)return error2;return new Failure("internal-error",`stat\
efresh failed unexpectedly: ${messageOf(error2)}`,"This is a bug in statefresh. Please report it, with the command that you ran.")}async function collectFailure(failures,work){
try{return await work}catch(error2){if(!(error2 instanceof Failure))throw error2;failures.push(error2);return void 0}}function ifPossible(work){return collectFailure(
[],work)}var Failure,Refusal;var init_failure=__esm({"src/support/failure.ts"(){"use strict";Failure=class extends Error{constructor(code2,message,help,place={}){
super(message);this.code=code2;this.help=help;this.place=place}code;help;place};Refusal=class extends Failure{}}});function remember(store,key,make){if(!store.has(key))store.set(key,make());return store.get(key)}function reachable(edges,starts){const seen=new Set(starts);for(const node of seen)
for(const next of edges.get(node)??[])seen.add(next);return seen}function groupBy(items,keyOf){const groups=new Map;for(const item of items)remember(groups,keyOf(
item),()=>[]).push(item);return groups}var init_collections=__esm({"src/support/collections.ts"(){"use strict"}});function gitFailure(args,stderr){return new Failure("git-failed",`${commandName(args)} failed: ${code(stderr.trim().replace(/\s*\n\s*/g,"; ")||"no message")}.`,
"Run `git fsck` to see whether the repository is damaged, and runVerb or clone it again.")}function nulSeparated(output){return output.split("\0").slice(0,-1)}function literal(path5){
return`:(literal)${path5}`}function commandName(args){return code(`git ${args.find(arg=>/^[a-z][a-z-]*$/.test(arg))??""}`)}function gitEnvironment(env){const inherited=Object.
entries(env).filter(entry2=>entry2[1]!==void 0&&!OVERRIDING_VARIABLE.test(entry2[0]));return{...Object.fromEntries(inherited),LC_ALL:"C",GIT_TERMINAL_PROMPT:"0",
GIT_OPTIONAL_LOCKS:"0",GIT_FLUSH:"0"}}var DEFAULT_TIMEOUT_SECONDS,PARALLEL_PROCESSES,OVERRIDING_VARIABLE,Git;var init_git=__esm({"src/git/git.ts"(){"use strict";
init_p_limit();init_collections();init_failure();init_words();DEFAULT_TIMEOUT_SECONDS=60;PARALLEL_PROCESSES=6;OVERRIDING_VARIABLE=/^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|DIFF_OPTS|\w+_PATHSPECS)$/;
Git=class{constructor({runner,env},directory){this.directory=directory;const seconds=Number(env.STATEFRESH_GIT_TIMEOUT);this.runner=runner;this.env=gitEnvironment(
env);this.timeoutMs=(seconds>0?Math.min(seconds,86400):DEFAULT_TIMEOUT_SECONDS)*1e3}directory;answers=new Map;queue=pLimit(PARALLEL_PROCESSES);runner;env;timeoutMs;attempt(args,options={}){
const start=()=>this.queue(()=>this.start(args,options));return options.input===void 0?remember(this.answers,args.join("\0"),start):start()}async text(args,options){
const result=await this.attempt(args,options);if(result.exitCode!==0)throw gitFailure(args,result.stderr);return result.stdout.toString()}async lookUp(args,options){
const{exitCode,stderr}=await this.attempt(args,options);const isPlainNo=exitCode===1&&!/^(error|fatal):/m.test(stderr);return isPlainNo?void 0:(await this.text(
args,options)).replace(/\n$/,"")}async start(args,{input,timeoutMs=this.timeoutMs}){const call={args,cwd:this.directory,env:this.env,timeoutMs};const result=await this.
runner({...call,input:input===void 0?void 0:Buffer.from(input)}).catch(error2=>{const message=`git could not be started: ${code(messageOf(error2))}.`;throw new Failure(
"git-failed",message,"Install git 2.30 or later and put it on PATH.")});if(result!=="timeout")return result;throw new Failure("git-failed",`${commandName(args)}\
 gave no answer within ${Math.ceil(timeoutMs/1e3)} s.`,"Check that git works here. For a very large repository, set `STATEFRESH_GIT_TIMEOUT` to more seconds.")}}}});function withLineFeeds(text){return text.replace(/\r\n?/g,"\n")}function splitLines(text){return text.split(/\r\n?|\n/)}function sizeOf(text){const normal=withLineFeeds(
text);const lines=normal.split("\n");return{lines:lines.at(-1)===""?lines.length-1:lines.length,bytes:Buffer.byteLength(normal)}}function collapse(text){return text.
replace(/\s+/g," ").trim().normalize()}function nonEmpty(text){return text===""?void 0:text}function withPlainSpaces(text){return text.replace(/[\u00a0\u2007\u202f]/g,
" ")}function compareText(left,right){return left<right?-1:left>right?1:0}var init_text=__esm({"src/support/text.ts"(){"use strict"}});function slice(text,{start,end}){return text.slice(start,end)}function contains(outer,offset){return outer.start<=offset&&offset<outer.end}function within(parts,outer){
return parts.slice(countBefore(parts,outer.start),countBefore(parts,outer.end))}function partAt(parts,offset){const part=parts[countBefore(parts,offset+1)-1];return part&&
contains(part,offset)?part:void 0}function countBefore(parts,offset){let low=0;let high=parts.length;while(low<high){const middle=low+high>>>1;if((parts[middle]?.
start??offset)<offset)low=middle+1;else high=middle}return low}function trimmed(text,part){const source=slice(text,part);const start=part.end-source.trimStart().
length;return{...part,start,end:start+source.trim().length}}function linesOf(text,part={start:0,end:text.length,line:1}){const lines=[];let start=part.start;for(const lineEnd of slice(
text,part).matchAll(/\r\n?|\n/g)){lines.push({start,end:part.start+lineEnd.index,line:part.line+lines.length});start=part.start+lineEnd.index+lineEnd[0].length}
return[...lines,{start,end:part.end,line:part.line+lines.length}]}function outside(text,spans){const pieces=[];let offset=0;for(const{start,end}of spans.toSorted(
(left,right)=>left.start-right.start)){if(start>offset)pieces.push(text.slice(offset,start));offset=Math.max(offset,end)}return[...pieces,text.slice(offset)]}var init_spans=__esm(
{"src/markdown/spans.ts"(){"use strict"}});function utcDay(instant){return instant.toISOString().slice(0,10)}function localDay(isoInstant){return isoInstant.slice(0,10)}function daysBetween(earlier,later){
return Math.round((Date.parse(later)-Date.parse(earlier))/DAY_MS)}function daysBefore(instant,days){return new Date(instant.getTime()-days*DAY_MS)}function wholeDaysSince(isoInstant,now){
return Math.max(0,Math.floor((now.getTime()-Date.parse(isoInstant))/DAY_MS))}function dayOf(year,month,day){const date=new Date(Date.UTC(year,month-1,day));const exists2=date.
getUTCFullYear()===year&&date.getUTCMonth()===month-1&&date.getUTCDate()===day;return exists2?utcDay(date):void 0}var DAY_MS;var init_calendar=__esm({"src/suppo\
rt/calendar.ts"(){"use strict";DAY_MS=864e5}});function toRepositoryPath(root,absolute,platform2=import_node_path2.default){const relative2=platform2.relative(root,absolute);return`${platform2.isAbsolute(relative2)?
"../":""}${relative2.split(platform2.sep).join("/")}`}function isOutside(repositoryPath){return repositoryPath===".."||repositoryPath.startsWith("../")}function isAtOrUnder(path5,place){
return path5===place||path5.startsWith(`${place}/`)}function isMarkdown(path5){return/\.(?:md|mdx|markdown)$/i.test(path5)}function nearestCheckout(directory){if((0,import_node_fs.existsSync)(
import_node_path2.default.join(directory,".git")))return directory;const parent=import_node_path2.default.dirname(directory);return parent===directory?void 0:nearestCheckout(
parent)}var import_node_fs,import_node_path2;var init_paths=__esm({"src/support/paths.ts"(){"use strict";import_node_fs=require("node:fs");import_node_path2=__toESM(require("node:path"),1)}});function readFrontMatter(text){const start=OPENING.exec(text.slice(0,2e3))?.[0].length??(UNOPENED.test(text.slice(0,2e3))?0:void 0);const closing=start===void 0?
null:CLOSING.exec(text.slice(start,start+LONGEST));if(start===void 0||!closing)return void 0;const contentEnd=start+closing.index;if(start===0&&/^#+ /m.test(text.
slice(0,contentEnd)))return void 0;const lines=linesOf(text,{start:0,end:contentEnd,line:1});return{start:0,end:contentEnd+closing[0].length,contentEnd,fields:readFields(
text,lines)}}function frontMatterValue(frontMatter,key){return frontMatter?.fields.find(field=>field.key===key)?.value}function readFields(text,lines){const fields=[];
let open2=[];for(const line of lines){const source=slice(text,line);if(source.trim()===""||source.trimStart().startsWith("#"))continue;const indent=source.length-
source.trimStart().length;const isListEntry=source.startsWith("- ",indent);open2=open2.filter(field=>field.indent<indent||isListEntry&&field.indent===indent);const parent=open2.
at(-1);const[label,,,name]=KEY.exec(source)??[];if(parent&&(parent.value!==""||label===void 0))continueValue(text,parent,line);else if(label!==void 0&&name!==void 0){
const valueSpan=scalarSpan(text,{start:line.start+label.length,end:line.end});const key=parent?`${parent.key}.${name.trim()}`:name.trim();const field={...line,key,
indent,valueSpan,value:unquote(slice(text,valueSpan))};fields.push(field);open2.push(field)}for(const field of open2)field.end=line.end}return fields}function continueValue(text,field,line){
field.valueSpan.end=line.end;field.value=`${field.value.replace(/^[|>][+-]?$/,"")} ${slice(text,line).trim()}`.trim()}function scalarSpan(text,rest){const{start,
end}=trimmed(text,rest);const source=text.slice(start,end);const comment=source.search(/(?:^|\s)#/);const length=QUOTED.exec(source)?.[0].length??(comment===-1?
source:source.slice(0,comment)).trimEnd().length;return length===0?{start:rest.start,end:rest.start}:{start,end:start+length}}function unquote(source){if(!QUOTED.
test(source))return source;if(source.startsWith("'"))return source.slice(1,-1).replaceAll("''","'");try{return JSON.parse(source)}catch{return source.slice(1,-1)}}
var STAMP_KEY,LONGEST,OPENING,UNOPENED,CLOSING,KEY,QUOTED;var init_front_matter=__esm({"src/markdown/front-matter.ts"(){"use strict";init_spans();STAMP_KEY="sta\
te_head";LONGEST=256*1024;OPENING=/^\s*---[ \t]*(?:\r\n?|\n)(?=\s*(?:#.*\s+)*?(?:[\w"'-][^\r\n:]*:|---|<{7}))/;UNOPENED=/^[a-z][a-z0-9_]*:[ \t].*(?:\r\n?|\n)[a-z][a-z0-9_]*:/;
CLOSING=/^(?:---|\.\.\.)[ \t]*$/m;KEY=/^( *)(["']?)([^\s"'#:-][^"':]*)\2:(?=\s|$)/;QUOTED=/^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?=\s*$|\s+#)/}});var BOLD_LINE_DEPTH,MAX_NESTING;var init_outline=__esm({"src/markdown/outline.ts"(){"use strict";BOLD_LINE_DEPTH=7;MAX_NESTING=100}});var parser_thread_exports={};__export(parser_thread_exports,{buildOutlineInThread:()=>buildOutlineInThread});function startParserThread(){if(worker)return worker;
worker=new import_node_worker_threads.Worker((0,import_node_path5.join)(__dirname,"outline-worker.js"),{resourceLimits:RESOURCE_LIMITS});worker.on("message",outline=>finishJob(
job=>job.resolve(outline)));worker.on("error",error2=>restart(job=>systemCodeOf(error2)==="ERR_WORKER_OUT_OF_MEMORY"?job.resolve("too-costly"):job.reject(error2)));
worker.unref();return worker}function buildOutlineInThread(text){return new Promise((resolve7,reject)=>{startParserThread().postMessage(text);if(jobs.push({text,
resolve:resolve7,reject})===1)watchFirstJob()})}function watchFirstJob(){clearTimeout(timer);if(jobs.length>0)timer=setTimeout(()=>restart(job=>job.resolve("too\
-slow")),TIME_LIMIT_MS)}function finishJob(settle){const job=jobs.shift();if(job)settle(job);watchFirstJob()}function restart(settle){void worker?.removeAllListeners(
"message").removeAllListeners("error").on("error",()=>void 0).terminate();worker=void 0;finishJob(settle);for(const{text}of jobs)startParserThread().postMessage(
text)}var import_node_path5,import_node_worker_threads,TIME_LIMIT_MS,RESOURCE_LIMITS,worker,timer,jobs;var init_parser_thread=__esm({"src/markdown/parser-thread\
.ts"(){"use strict";import_node_path5=require("node:path");import_node_worker_threads=require("node:worker_threads");init_failure();TIME_LIMIT_MS=5e3;RESOURCE_LIMITS=
{maxOldGenerationSizeMb:290,maxYoungGenerationSizeMb:48};jobs=[]}});var build_outline_exports={};__export(build_outline_exports,{buildOutline:()=>buildOutline});function buildOutline(text){try{return new OutlineBuilder(text).build(
(0,import_parser.parseMarkdown)(text))}catch(error2){if(error2 instanceof RangeError)return void 0;throw error2}}function placeOf({position}){return{start:position?.
start.offset??0,end:position?.end.offset??0,line:position?.start.line??1}}function placeOfChildren(children){return children.map(placeOf).reduce((first,last)=>({
...first,end:last.end}))}function visibleText(node){if("children"in node)return node.children.map(visibleText).join("");return node.type==="text"||node.type==="\
inlineCode"?node.value:""}var import_parser,BOLD_LINE,OutlineBuilder;var init_build_outline=__esm({"src/markdown/build-outline.ts"(){"use strict";init_outline();
import_parser=require("./markdown.js");init_spans();BOLD_LINE=/^[^\w*|]{0,8}(?:\d+[.)] )?(\*\*|__)((?:(?!\1).){1,200})\1[ :\uff1a]*(?:\(.{0,80}\):?)?\\?$/;OutlineBuilder=
class{constructor(text){this.text=text}text;outline={headings:[],lines:[],items:[],tables:[],links:[],codeSpans:[],codeBlocks:[],comments:[]};definitions=new Map;references=[];build(root){
this.visit(root,0,0);for(const{identifier,...place}of this.references){this.outline.links.push({...place,url:this.definitions.get(identifier)??""})}for(const parts of[
this.outline.links,this.outline.lines])parts.sort((left,right)=>left.start-right.start);return this.outline}visit(node,nesting,listDepth){if(nesting>MAX_NESTING)
throw new RangeError("nested too deeply");this.record(node,nesting,listDepth);if(!("children"in node))return;const isList=node.type==="list";for(const child2 of node.
children){if(child2.type==="html")this.recordHtml(child2,["root","blockquote","listItem"].includes(node.type));else this.visit(child2,nesting+Number(isList||node.
type==="blockquote"),listDepth+Number(isList))}}record(node,nesting,listDepth){const{outline}=this;switch(node.type){case"heading":outline.headings.push({...placeOf(
node),depth:node.depth,text:visibleText(node).trim()});if(node.children.length>0)this.recordLines(placeOfChildren(node.children),"heading");break;case"paragraph":
this.recordParagraph(node,nesting===0);break;case"listItem":outline.items.push({...placeOf(node),depth:listDepth,lead:placeOf(node.children[0]??node)});break;case"\
table":this.recordTable(node);break;case"code":outline.codeBlocks.push(placeOf(node));break;case"inlineCode":outline.codeSpans.push({...placeOf(node),text:node.
value});break;case"link":case"image":outline.links.push({...placeOf(node),url:node.url});break;case"linkReference":case"imageReference":this.references.push({...placeOf(
node),identifier:node.identifier});break;case"definition":if(!this.definitions.has(node.identifier))this.definitions.set(node.identifier,node.url);break}}recordLines(part,place){
const lines=linesOf(this.text,part).map(line=>{const markers=/^[\s>]*/.exec(slice(this.text,line))?.[0].length??0;return trimmed(this.text,{...line,start:line.start+
markers})});for(const line of lines)if(line.start<line.end)this.outline.lines.push({...line,place});return lines}recordParagraph(node,isTopLevel){if(this.continueTable(
placeOf(node)))return;for(const line of this.recordLines(placeOf(node),"paragraph"))if(isTopLevel)this.recordBoldLine(line)}recordBoldLine(line){const text=BOLD_LINE.
exec(slice(this.text,line))?.[2];if(text)this.outline.headings.push({...line,depth:BOLD_LINE_DEPTH,text})}recordTable(node){const[header,...body]=node.children.
map(row=>this.rowAt(placeOf(row)));if(!header)return;const firstStray=body.findIndex(row=>!slice(this.text,row).includes("|"));const rows=firstStray===-1||header.
cells.length===1?body:body.slice(0,firstStray);const place=placeOf(node);const strays=body.slice(rows.length);const end=strays[0]?place.start+this.text.slice(place.
start,strays[0].start).trimEnd().length:place.end;this.outline.tables.push({...place,end,header,rows});for(const row of[header,...rows])this.recordLines(row,"ro\
w");for(const line of strays.flatMap(stray=>this.recordLines(stray,"paragraph")))this.recordBoldLine(line)}continueTable(paragraph){const table2=this.outline.tables.
at(-1);if(!table2||paragraph.start-table2.end>500)return false;if(this.text.slice(table2.end,paragraph.start).replace(/<!--[^]*?-->/g,"").trim()!==""){return false}
const rows=linesOf(this.text,paragraph).map(line=>this.rowAt(line));const isRow=row=>this.text[row.start]==="|"||row.cells.length>1&&row.cells.length===table2.header.
cells.length;if(!rows.every(isRow))return false;for(const row of rows)table2.rows.push(row);table2.end=paragraph.end;this.recordLines(paragraph,"row");return true}rowAt(line){
const row=trimmed(this.text,line);const source=slice(this.text,row);const pipes=[...source.matchAll(/\\.|\|/g)].filter(([token])=>token==="|").map(({index})=>index);
const edges=[...pipes[0]===0?[]:[-1],...pipes,...pipes.at(-1)===source.length-1?[]:[source.length]];const cells=edges.slice(1).map((end,index)=>{return trimmed(
this.text,{start:row.start+(edges[index]??0)+1,end:row.start+end})});return{...row,cells}}recordHtml(node,isBlock){const place=placeOf(node);let{start:offset,line}=place;
const take=end=>{const piece={start:offset,end,line};line+=linesOf(this.text,piece).length-1;offset=end;return piece};for(const match of slice(this.text,place).
matchAll(/<!--[^]*?(?:-->|$)/g)){const markup=take(place.start+match.index);const comment=take(offset+match[0].length);this.outline.comments.push(comment);if(!isBlock)
continue;this.recordMarkup(markup);this.recordLines(comment,"comment")}if(isBlock)this.recordMarkup(take(place.end))}recordMarkup(markup){if(/^\s*<(pre|script|style)\b/i.
test(slice(this.text,markup))){this.outline.codeBlocks.push(markup);return}for(const line of this.recordLines(markup,"paragraph")){const[,level,text]=/^<h([1-6])\b[^>]*>(.{1,300})<\/h\1>$/i.
exec(slice(this.text,line))??[];if(text)this.outline.headings.push({...line,depth:Number(level),text:text.replace(/<[^>]*>/g,"")})}}}}});async function parseDocument(source,path5){const refuse=cause=>new Failure("unreadable-file",`${code(path5)} ${cause}.`,"Shorten or simplify it; move history to\
 an archive file.",{path:path5});if(source.length*3>MAX_DOCUMENT_BYTES&&sizeOf(source).bytes>MAX_DOCUMENT_BYTES){throw refuse("is over 2 MiB, which is too large\
 to parse")}const text=withPlainSpaces(source);const frontMatter=readFrontMatter(text);const bodyStart=frontMatter?.end??0;const body=text.slice(0,bodyStart).replace(
/[^\r\n]/g," ")+text.slice(bodyStart).replace(/^\ufeff/," ").replace(/^\[(?=\^[^\]\s]{1,99}\]:)/gm,"(");const isRisky=body.length>UNBOUNDED_PARSE_LENGTH||MANY_CONTAINERS.
test(body);const outline=isRisky?await(await Promise.resolve().then(()=>(init_parser_thread(),parser_thread_exports))).buildOutlineInThread(body):(await Promise.resolve().then(()=>(init_build_outline(),build_outline_exports))).
buildOutline(body);if(outline===void 0)throw refuse(`nests lists or quotes over ${MAX_NESTING} deep`);if(outline==="too-slow")throw refuse("could not be parsed \
within 5 s");if(outline==="too-costly")throw refuse("could not be parsed within 512 MiB");return{...outline,text,frontMatter}}function tryParseDocument(source){
return ifPossible(parseDocument(source,""))}var MAX_DOCUMENT_BYTES,UNBOUNDED_PARSE_LENGTH,MANY_CONTAINERS;var init_document=__esm({"src/markdown/document.ts"(){
"use strict";init_failure();init_text();init_words();init_front_matter();init_outline();MAX_DOCUMENT_BYTES=2*1024*1024;UNBOUNDED_PARSE_LENGTH=24e3;MANY_CONTAINERS=
/^[ \t]*(?:(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])[ \t]*){12}/m}});function getGlobalConfig(config$1){if(!config$1&&!store$4)return DEFAULT_CONFIG;return{lang:config$1?.lang??store$4?.lang,message:config$1?.message,abortEarly:config$1?.
abortEarly??store$4?.abortEarly,abortPipeEarly:config$1?.abortPipeEarly??store$4?.abortPipeEarly}}function getGlobalMessage(lang){return store$3?.get(lang)}function getSchemaMessage(lang){
return store$2?.get(lang)}function getSpecificMessage(reference,lang){return store$1?.get(reference)?.get(lang)}function _stringify(input){const type=typeof input;
if(type==="string")return`"${input}"`;if(type==="number"||type==="bigint"||type==="boolean")return`${input}`;if(type==="object"||type==="function")return(input&&
Object.getPrototypeOf(input)?.constructor?.name)??"null";return type}function _addIssue(context,label,dataset,config$1,other){const input=other&&"input"in other?
other.input:dataset.value;const expected=other?.expected??context.expects??null;const received=other?.received??_stringify(input);const issue2={kind:context.kind,
type:context.type,input,expected,received,message:`Invalid ${label}: ${expected?`Expected ${expected} but r`:"R"}eceived ${received}`,requirement:context.requirement,
path:other?.path,issues:other?.issues,lang:config$1.lang,abortEarly:config$1.abortEarly,abortPipeEarly:config$1.abortPipeEarly};const isSchema=context.kind==="s\
chema";const message$1=other?.message??context.message??getSpecificMessage(context.reference,issue2.lang)??(isSchema?getSchemaMessage(issue2.lang):null)??config$1.
message??getGlobalMessage(issue2.lang);if(message$1!==void 0)issue2.message=typeof message$1==="function"?message$1(issue2):message$1;if(isSchema)dataset.typed=
false;if(dataset.issues)dataset.issues.push(issue2);else dataset.issues=[issue2]}function _isSameValueZero(value1,value2){return value1===value2||Number.isNaN(value1)&&
Number.isNaN(value2)}function _isValidObjectKey(object$1,key){return Object.prototype.hasOwnProperty.call(object$1,key)&&key!=="__proto__"&&key!=="prototype"&&key!==
"constructor"}function _joinExpects(values$1,separator){const list2=[...new Set(values$1)];if(list2.length>1)return`(${list2.join(` ${separator} `)})`;return list2[0]??
"never"}function _standardSchema(schema){schema["~standard"]={version:1,vendor:"valibot",validate:value$1=>schema["~run"]({value:value$1},getGlobalConfig())};return schema}
function getDotPath(issue2){if(issue2.path){let key="";let separator="";for(const item of issue2.path)if(typeof item.key==="string"||typeof item.key==="number"){
key+=`${separator}${item.key}`;separator="."}else return null;return key}return null}function check(requirement,message$1){return{kind:"validation",type:"check",
reference:check,async:false,expects:null,requirement,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&!this.requirement(dataset.value))_addIssue(this,
"input",dataset,config$1);return dataset}}}function excludes(requirement,message$1){const received=_stringify(requirement);return{kind:"validation",type:"exclud\
es",reference:excludes,async:false,expects:`!${received}`,requirement,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&dataset.value.includes(this.requirement))
_addIssue(this,"content",dataset,config$1,{received});return dataset}}}function minValue(requirement,message$1){return{kind:"validation",type:"min_value",reference:minValue,
async:false,expects:`>=${requirement instanceof Date?requirement.toJSON():_stringify(requirement)}`,requirement,message:message$1,"~run"(dataset,config$1){if(dataset.
typed&&!(dataset.value>=this.requirement))_addIssue(this,"value",dataset,config$1,{received:dataset.value instanceof Date?dataset.value.toJSON():_stringify(dataset.
value)});return dataset}}}function nonEmpty2(message$1){return{kind:"validation",type:"non_empty",reference:nonEmpty2,async:false,expects:"!0",message:message$1,
"~run"(dataset,config$1){if(dataset.typed&&dataset.value.length===0)_addIssue(this,"length",dataset,config$1,{received:"0"});return dataset}}}function regex(requirement,message$1){
return{kind:"validation",type:"regex",reference:regex,async:false,expects:`${requirement}`,requirement,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&
!this.requirement.test(dataset.value))_addIssue(this,"format",dataset,config$1);return dataset}}}function safeInteger(message$1){return{kind:"validation",type:"\
safe_integer",reference:safeInteger,async:false,expects:null,requirement:Number.isSafeInteger,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&!this.
requirement(dataset.value))_addIssue(this,"safe integer",dataset,config$1);return dataset}}}function toLowerCase(){return{kind:"transformation",type:"to_lower_c\
ase",reference:toLowerCase,async:false,"~run"(dataset){dataset.value=dataset.value.toLowerCase();return dataset}}}function transform(operation){return{kind:"tra\
nsformation",type:"transform",reference:transform,async:false,operation,"~run"(dataset){dataset.value=this.operation(dataset.value);return dataset}}}function trim(){
return{kind:"transformation",type:"trim",reference:trim,async:false,"~run"(dataset){dataset.value=dataset.value.trim();return dataset}}}function getFallback(schema,dataset,config$1){
return typeof schema.fallback==="function"?schema.fallback(dataset,config$1):schema.fallback}function fallback(schema,fallback$1){return _standardSchema({...schema,
fallback:fallback$1,"~run"(dataset,config$1){const outputDataset=schema["~run"](dataset,config$1);return outputDataset.issues?{typed:true,value:getFallback(this,
outputDataset,config$1)}:outputDataset}})}function getDefault(schema,dataset,config$1){return typeof schema.default==="function"?schema.default(dataset,config$1):
schema.default}function array(item,message$1){return _standardSchema({kind:"schema",type:"array",reference:array,expects:"Array",async:false,item,message:message$1,
"~run"(dataset,config$1){const input=dataset.value;if(Array.isArray(input)){dataset.typed=true;dataset.value=[];for(let key=0;key<input.length;key++){const value$1=input[key];
const itemDataset=this.item["~run"]({value:value$1},config$1);if(itemDataset.issues){const pathItem={type:"array",origin:"value",input,key,value:value$1};for(const issue2 of itemDataset.
issues){if(issue2.path)issue2.path.unshift(pathItem);else issue2.path=[pathItem];dataset.issues?.push(issue2)}if(!dataset.issues)dataset.issues=itemDataset.issues;
if(config$1.abortEarly){dataset.typed=false;break}}if(!itemDataset.typed)dataset.typed=false;dataset.value.push(itemDataset.value)}}else _addIssue(this,"type",dataset,
config$1);return dataset}})}function boolean(message$1){return _standardSchema({kind:"schema",type:"boolean",reference:boolean,expects:"boolean",async:false,message:message$1,
"~run"(dataset,config$1){if(typeof dataset.value==="boolean")dataset.typed=true;else _addIssue(this,"type",dataset,config$1);return dataset}})}function literal2(literal_,message$1){
return _standardSchema({kind:"schema",type:"literal",reference:literal2,expects:_stringify(literal_),async:false,literal:literal_,message:message$1,"~run"(dataset,config$1){
if(_isSameValueZero(dataset.value,this.literal))dataset.typed=true;else _addIssue(this,"type",dataset,config$1);return dataset}})}function number(message$1){return _standardSchema(
{kind:"schema",type:"number",reference:number,expects:"number",async:false,message:message$1,"~run"(dataset,config$1){if(typeof dataset.value==="number"&&!isNaN(
dataset.value))dataset.typed=true;else _addIssue(this,"type",dataset,config$1);return dataset}})}function object(entries$1,message$1){return _standardSchema({kind:"\
schema",type:"object",reference:object,expects:"Object",async:false,entries:entries$1,message:message$1,"~run"(dataset,config$1){const input=dataset.value;if(input&&
typeof input==="object"){dataset.typed=true;dataset.value={};for(const key in this.entries){const valueSchema=this.entries[key];const isKeyPresent=key in input;
if(isKeyPresent||(valueSchema.type==="exact_optional"||valueSchema.type==="optional"||valueSchema.type==="nullish")&&valueSchema.default!==void 0){const value$1=isKeyPresent?
input[key]:getDefault(valueSchema);const valueDataset=valueSchema["~run"]({value:value$1},config$1);if(valueDataset.issues){const pathItem={type:"object",origin:"\
value",input,key,value:value$1};for(const issue2 of valueDataset.issues){if(issue2.path)issue2.path.unshift(pathItem);else issue2.path=[pathItem];dataset.issues?.
push(issue2)}if(!dataset.issues)dataset.issues=valueDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}if(!valueDataset.typed)dataset.typed=false;
dataset.value[key]=valueDataset.value}else if(valueSchema.fallback!==void 0)dataset.value[key]=getFallback(valueSchema);else if(valueSchema.type!=="exact_option\
al"&&valueSchema.type!=="optional"&&valueSchema.type!=="nullish"){_addIssue(this,"key",dataset,config$1,{input:void 0,expected:`"${key}"`,path:[{type:"object",origin:"\
key",input,key,value:input[key]}]});if(config$1.abortEarly)break}}}else _addIssue(this,"type",dataset,config$1);return dataset}})}function optional(wrapped,default_){
return _standardSchema({kind:"schema",type:"optional",reference:optional,expects:`(${wrapped.expects} | undefined)`,async:false,wrapped,default:default_,"~run"(dataset,config$1){
if(dataset.value===void 0){if(this.default!==void 0)dataset.value=getDefault(this,dataset,config$1);if(dataset.value===void 0){dataset.typed=true;return dataset}}
return this.wrapped["~run"](dataset,config$1)}})}function picklist(options,message$1){return _standardSchema({kind:"schema",type:"picklist",reference:picklist,expects:_joinExpects(
options.map(_stringify),"|"),async:false,options,message:message$1,"~run"(dataset,config$1){if(this.options.includes(dataset.value))dataset.typed=true;else _addIssue(
this,"type",dataset,config$1);return dataset}})}function record(key,value$1,message$1){return _standardSchema({kind:"schema",type:"record",reference:record,expects:"\
Object",async:false,key,value:value$1,message:message$1,"~run"(dataset,config$1){const input=dataset.value;if(input&&typeof input==="object"){dataset.typed=true;
dataset.value={};for(const entryKey in input)if(_isValidObjectKey(input,entryKey)){const entryValue=input[entryKey];const keyDataset=this.key["~run"]({value:entryKey},
config$1);if(keyDataset.issues){const pathItem={type:"object",origin:"key",input,key:entryKey,value:entryValue};for(const issue2 of keyDataset.issues){issue2.path=
[pathItem];dataset.issues?.push(issue2)}if(!dataset.issues)dataset.issues=keyDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}const valueDataset=this.
value["~run"]({value:entryValue},config$1);if(valueDataset.issues){const pathItem={type:"object",origin:"value",input,key:entryKey,value:entryValue};for(const issue2 of valueDataset.
issues){if(issue2.path)issue2.path.unshift(pathItem);else issue2.path=[pathItem];dataset.issues?.push(issue2)}if(!dataset.issues)dataset.issues=valueDataset.issues;
if(config$1.abortEarly){dataset.typed=false;break}}if(!keyDataset.typed||!valueDataset.typed)dataset.typed=false;if(keyDataset.typed)dataset.value[keyDataset.value]=
valueDataset.value}}else _addIssue(this,"type",dataset,config$1);return dataset}})}function strictObject(entries$1,message$1){return _standardSchema({kind:"sche\
ma",type:"strict_object",reference:strictObject,expects:"Object",async:false,entries:entries$1,message:message$1,"~run"(dataset,config$1){const input=dataset.value;
if(input&&typeof input==="object"){dataset.typed=true;dataset.value={};for(const key in this.entries){const valueSchema=this.entries[key];const isKeyPresent=key in
input;if(isKeyPresent||(valueSchema.type==="exact_optional"||valueSchema.type==="optional"||valueSchema.type==="nullish")&&valueSchema.default!==void 0){const value$1=isKeyPresent?
input[key]:getDefault(valueSchema);const valueDataset=valueSchema["~run"]({value:value$1},config$1);if(valueDataset.issues){const pathItem={type:"object",origin:"\
value",input,key,value:value$1};for(const issue2 of valueDataset.issues){if(issue2.path)issue2.path.unshift(pathItem);else issue2.path=[pathItem];dataset.issues?.
push(issue2)}if(!dataset.issues)dataset.issues=valueDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}if(!valueDataset.typed)dataset.typed=false;
dataset.value[key]=valueDataset.value}else if(valueSchema.fallback!==void 0)dataset.value[key]=getFallback(valueSchema);else if(valueSchema.type!=="exact_option\
al"&&valueSchema.type!=="optional"&&valueSchema.type!=="nullish"){_addIssue(this,"key",dataset,config$1,{input:void 0,expected:`"${key}"`,path:[{type:"object",origin:"\
key",input,key,value:input[key]}]});if(config$1.abortEarly)break}}if(!dataset.issues||!config$1.abortEarly){for(const key in input)if(!Object.prototype.hasOwnProperty.
call(this.entries,key)){_addIssue(this,"key",dataset,config$1,{input:key,expected:"never",path:[{type:"object",origin:"key",input,key,value:input[key]}]});break}}}else
_addIssue(this,"type",dataset,config$1);return dataset}})}function string(message$1){return _standardSchema({kind:"schema",type:"string",reference:string,expects:"\
string",async:false,message:message$1,"~run"(dataset,config$1){if(typeof dataset.value==="string")dataset.typed=true;else _addIssue(this,"type",dataset,config$1);
return dataset}})}function _subIssues(datasets){let issues;if(datasets)for(const dataset of datasets)if(issues)for(const issue2 of dataset.issues)issues.push(issue2);else
issues=dataset.issues;return issues}function union(options,message$1){return _standardSchema({kind:"schema",type:"union",reference:union,expects:_joinExpects(options.
map(option=>option.expects),"|"),async:false,options,message:message$1,"~run"(dataset,config$1){let validDataset;let typedDatasets;let untypedDatasets;for(const schema of this.
options){const optionDataset=schema["~run"]({value:dataset.value},config$1);if(optionDataset.typed)if(optionDataset.issues)if(typedDatasets)typedDatasets.push(optionDataset);else
typedDatasets=[optionDataset];else{validDataset=optionDataset;break}else if(untypedDatasets)untypedDatasets.push(optionDataset);else untypedDatasets=[optionDataset]}
if(validDataset)return validDataset;if(typedDatasets){if(typedDatasets.length===1)return typedDatasets[0];_addIssue(this,"type",dataset,config$1,{issues:_subIssues(
typedDatasets)});dataset.typed=true}else if(untypedDatasets?.length===1)return untypedDatasets[0];else _addIssue(this,"type",dataset,config$1,{issues:_subIssues(
untypedDatasets)});return dataset}})}function parse(schema,input,config$1){const dataset=schema["~run"]({value:input},getGlobalConfig(config$1));if(dataset.issues)
throw new ValiError(dataset.issues);return dataset.value}function pipe(...pipe$1){return _standardSchema({...pipe$1[0],pipe:pipe$1,"~run"(dataset,config$1){for(const item of pipe$1)
if(item.kind!=="metadata"){if(dataset.issues&&(item.kind==="schema"||item.kind==="transformation")){dataset.typed=false;break}if(!dataset.issues||!config$1.abortEarly&&
!config$1.abortPipeEarly)dataset=item["~run"](dataset,config$1)}return dataset}})}function safeParse(schema,input,config$1){const dataset=schema["~run"]({value:input},
getGlobalConfig(config$1));return{typed:dataset.typed,success:!dataset.issues,output:dataset.value,issues:dataset.issues}}var store$4,DEFAULT_CONFIG,store$3,store$2,
store$1,ValiError,EMOJI_REGEX;var init_dist=__esm({"node_modules/valibot/dist/index.mjs"(){DEFAULT_CONFIG={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};
ValiError=class extends Error{constructor(issues){super(issues[0].message);this.name="ValiError";this.issues=issues}};EMOJI_REGEX=new RegExp("^(?:[\\u{1F1E6}-\\u{\
1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Mod\
ifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?!\
[\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u")}});function choice(choices){return{schema:pipe(word,picklist(choices)),expected:listOf(choices.map(name=>`\`${name}\``),"or"),placeholder:choices.join("|"),jsonSchema:{
enum:choices}}}function splitList(text){const items=text.match(/(?:\{[^{}\n]*\}|\([^()\n]*\)|[^,\n])+/g)??[];return items.map(item=>item.trim()).filter(Boolean)}
var word,limit,toggle,entry,ref,list;var init_kinds=__esm({"src/settings/kinds.ts"(){"use strict";init_dist();init_words();word=pipe(string(),trim(),toLowerCase());
limit={schema:pipe(word,regex(/^(?:off|\d{1,15})$/),transform(text=>text==="off"?text:Number(text))),expected:"a whole number, or `off`",placeholder:"n|off",jsonSchema:{
anyOf:[{type:"integer",minimum:0},{const:"off"}]}};toggle={schema:pipe(word,picklist(["true","false"]),transform(text=>text==="true")),expected:"`true` or `fals\
e`",jsonSchema:{type:"boolean"}};entry=pipe(string(),trim(),nonEmpty2(),excludes("\0"));ref={schema:pipe(entry,regex(/^[^-]/)),expected:"a branch, tag or commit\
, or `none`",placeholder:"ref",jsonSchema:{type:"string"}};list={schema:pipe(union([pipe(string(),transform(splitList),nonEmpty2(),array(entry)),array(entry)]),
transform(items=>items.length===1&&items[0]==="none"?[]:items)),expected:"a list of names, or `none`",placeholder:"list",jsonSchema:{anyOf:[{type:"string"},{type:"\
array",items:{type:"string"}}]}}}});function isNearLimit(value,limit2){return value>0&&value<=limit2&&value*5>=limit2*4}function limitSetting(name,description){return{kind:limit,description,shownDefault:String(
DEFAULT_LIMITS[name]),perFile:true}}var PROFILES,DEFAULT_LIMITS,LIMIT_NAMES,STANDARD_SECTIONS,DEFAULT_POINTER_FILES,SETTINGS,SETTING_NAMES,PER_FILE_SETTING_NAMES,
RULE_LEVEL;var init_schema=__esm({"src/settings/schema.ts"(){"use strict";init_kinds();PROFILES=["standard","gsd","freeform"];DEFAULT_LIMITS={"max-commits":100,
"max-days":30,"max-shipped":7,"max-lines":120,"max-bytes":12e3,"date-tolerance":1};LIMIT_NAMES=Object.keys(DEFAULT_LIMITS);STANDARD_SECTIONS=["Current Focus","L\
ast Shipped","Blockers","Next Up","Pointers"];DEFAULT_POINTER_FILES=["CLAUDE.md",".claude/CLAUDE.md","AGENTS.md","GEMINI.md",".github/copilot-instructions.md"];
SETTINGS={path:{kind:list,description:"Files or globs to check.",shownDefault:"discovered"},profile:{kind:choice(["auto",...PROFILES]),description:"The layout t\
o expect. `auto` is `gsd` for a GSD file, else `standard`.",shownDefault:"auto",perFile:true},"max-commits":limitSetting("max-commits","Most commits that may la\
nd after the last change."),"max-days":limitSetting("max-days","Most days that may pass after the last change."),"max-shipped":limitSetting("max-shipped","Most \
entries under Last Shipped."),"max-lines":limitSetting("max-lines","Most lines in the file."),"max-bytes":limitSetting("max-bytes","Most bytes in the file, as U\
TF-8 with LF line ends and no BOM."),sections:{kind:list,description:"Required headings.",shownDefault:"by profile",perFile:true},"date-tolerance":limitSetting(
"date-tolerance","Days by which the header date and git may differ."),count:{kind:choice(["all","first-parent"]),description:"`first-parent` counts one commit f\
or each merged pull request, and dates a change from its merge.",shownDefault:"all",perFile:true},scope:{kind:list,description:"Git pathspecs, from the reposito\
ry root, whose commits count.",shownDefault:"everything",perFile:true},"pointer-files":{kind:list,description:"Files that may send a reader to the state file.",
shownDefault:DEFAULT_POINTER_FILES.join(", ")},base:{kind:ref,description:"The ref that the work will merge into. `none` measures `HEAD`.",shownDefault:"from th\
e event or the default branch"},"warn-only":{kind:toggle,description:"Report findings without failing. Unknown still fails.",shownDefault:"false"},"only-new":{kind:toggle,
description:"Fail only on what this change introduces or worsens.",shownDefault:"false"},deepen:{kind:toggle,description:"In a shallow clone, fetch the history \
that the answer needs.",shownDefault:"false"}};SETTING_NAMES=Object.keys(SETTINGS);PER_FILE_SETTING_NAMES=SETTING_NAMES.filter(name=>"perFile"in SETTINGS[name]);
RULE_LEVEL=choice(["error","warning","off"])}});async function trackedFiles(git){const entries=nulSeparated(await git.text(["ls-files","-z","-t","--stage"]));return new Map(entries.map(entry2=>[entry2.slice(entry2.
indexOf("	")+1),{kind:KIND_BY_MODE[entry2.slice(2,8)]??"file",sparse:entry2.startsWith("S")}]))}async function untrackedFiles(git,folder){return nulSeparated(await git.
text(["ls-files","-z","--others","--exclude-standard","--",literal(folder)]))}async function ignoredAmong(git,paths){if(paths.length===0)return new Set;const input=paths.
map(path5=>`./${path5}\0`).join("");const output=await git.lookUp(["check-ignore","-z","--stdin","--no-index"],{input});return new Set(nulSeparated(output??"").
map(path5=>path5.slice(2)))}async function workTreeBlobId(git,path5){return(await git.text(["hash-object","--",path5])).trim()}async function pathspecProblem(git,pathspecs){
const{exitCode,stdout,stderr}=await git.attempt(["ls-files","-z","--error-unmatch","--",...pathspecs]);if(exitCode!==0){return stderr.split("\n",1).join("").replace(
/^(error|fatal): /,"")}return stdout.length===0?"every tracked file is excluded":void 0}var KIND_BY_MODE;var init_files=__esm({"src/git/files.ts"(){"use strict";
init_git();KIND_BY_MODE={"120000":"symlink","160000":"submodule"}}});function snapshotText({text}){return text.join("\n")}function hashOf(text){return(0,import_node_crypto.createHash)("sha256").update(text).digest("hex")}async function capture(project,paths){
const{tree,repository}=project;const captures=new Map;const untracked2=new Map;for(const path5 of new Set(paths)){const failures=[];const file=tree.hasContent(path5)?
await collectFailure(failures,tree.read(path5)):void 0;if(!file)captures.set(path5,whyNot(path5,failures[0]));else if(file.text.length>MAX_DOCUMENT_BYTES)captures.
set(path5,refusal(path5,"is over 2 MiB"));else{const text=withLineFeeds(file.text);captures.set(path5,{path:path5,sha256:hashOf(text),text:text.split("\n")});if(!tree.
tracked.has(file.realPath))untracked2.set(path5,file.realPath)}}const ignored=await ignoredAmong(repository.git,[...untracked2.values()]);for(const[path5,realPath]of untracked2){
if(ignored.has(realPath))captures.set(path5,refusal(path5,"is ignored by git, and may hold secrets"))}return captures}function capturedIfAny(captures,path5){const captured=captures.
get(path5);return captured instanceof Failure?void 0:captured}function refusalOf(captures,path5){const captured=captures.get(path5);return captured instanceof Failure&&
captured.code==="input-refused"?captured.message:void 0}function whyNot(path5,unreadable2){if(isOutside(path5))return refusal(path5,"is outside the repository");
if(unreadable2)return new Refusal("input-refused",unreadable2.message,unreadable2.help,{path:path5});return new Refusal("input-missing",`${code(path5)} does not\
 exist.`,"Correct the path, or `retire` the baseline of a file that is gone.",{path:path5})}function refusal(path5,cause){return new Refusal("input-refused",`${code(
path5)} ${cause}, so it is not copied into the store.`,"Name a text file that is part of the repository.",{path:path5})}var import_node_crypto,StoredPath,Snapshot;
var init_snapshot=__esm({"src/review/snapshot.ts"(){"use strict";import_node_crypto=require("node:crypto");init_dist();init_files();init_document();init_failure();
init_paths();init_text();init_words();StoredPath=pipe(string(),check(path5=>!path5.includes("\0")&&path5.split("/").every(name=>!["",".",".."].includes(name)),"\
Expected a path from the repository root"));Snapshot=pipe(object({path:StoredPath,sha256:string(),text:array(string())}),check(({sha256,text})=>sha256===hashOf(
text.join("\n")),"The text does not match its SHA-256"))}});var CONFIG_PATH,STORE_PATH,WATCHES,EMPTY_CONFIG;var init_config=__esm({"src/settings/config.ts"(){"use strict";CONFIG_PATH=".statefresh.yml";STORE_PATH=".statef\
resh";WATCHES=["body","title","description"];EMPTY_CONFIG={options:{},rules:{},overrides:[],reviews:[]}}});function readJson(schema,json,refuse){let parsed;try{parsed=JSON.parse(json)}catch(error2){throw refuse(`is not JSON: ${code(messageOf(error2))}`)}const result=safeParse(
schema,parsed);if(result.success)return result.output;const[issue2]=result.issues;const place=code(getDotPath(issue2)??"its top level");throw refuse(issue2.expected===
"never"?`has the unknown key ${place}`:`is malformed at ${place}: ${code(issue2.message)}`)}var init_read_json=__esm({"src/support/read-json.ts"(){"use strict";
init_dist();init_failure();init_words()}});function temporaryPath(file,pid){return(0,import_node_path9.join)((0,import_node_path9.dirname)(file),`.${(0,import_node_path9.basename)(file)}.${pid}.tmp`)}function commitToDisk(file,bytes,confirm){
if(!bytes){confirm();(0,import_node_fs2.rmSync)(file,{force:true});return}const temporary=temporaryPath(file,process.pid);const existing=(0,import_node_fs2.statSync)(
file,{throwIfNoEntry:false});(0,import_node_fs2.mkdirSync)((0,import_node_path9.dirname)(file),{recursive:true});try{(0,import_node_fs2.rmSync)(temporary,{force:true});
writeDurably(temporary,bytes,existing);confirm();if(existing)(0,import_node_fs2.renameSync)(temporary,file);else placeWithoutOverwriting(temporary,file)}finally{
(0,import_node_fs2.rmSync)(temporary,{force:true})}}function writeDurably(path5,bytes,model){const descriptor=(0,import_node_fs2.openSync)(path5,"wx",model?.mode);
try{(0,import_node_fs2.writeFileSync)(descriptor,bytes);if(model&&process.getuid?.()===0)(0,import_node_fs2.fchownSync)(descriptor,model.uid,model.gid);if(model)
(0,import_node_fs2.fchmodSync)(descriptor,model.mode);(0,import_node_fs2.fsyncSync)(descriptor)}finally{(0,import_node_fs2.closeSync)(descriptor)}}function placeWithoutOverwriting(temporary,file){
try{(0,import_node_fs2.linkSync)(temporary,file)}catch(error2){if(systemCodeOf(error2)==="EEXIST")throw error2;(0,import_node_fs2.renameSync)(temporary,file)}}var import_node_fs2,
import_node_path9;var init_disk=__esm({"src/write/disk.ts"(){"use strict";import_node_fs2=require("node:fs");import_node_path9=require("node:path");init_failure()}});var init_lock=__esm({"src/write/lock.ts"(){"use strict";init_failure();init_words();init_disk()}});function realTarget(root,path5){const target=realPathOf((0,import_node_path10.resolve)(root,path5));const fromRoot2=toRepositoryPath(realPathOf(root),target);if(!isOutside(
fromRoot2)&&!fromRoot2.toLowerCase().split("/").includes(".git"))return target;throw new Refusal("outside-repository",`${code(path5)} leads outside the work tre\
e.`,"Name a file inside it, or remove the symlink on the way.")}function realPathOf(path5){const exists2=(0,import_node_fs3.lstatSync)(path5,{throwIfNoEntry:false})!==
void 0;return exists2||(0,import_node_path10.dirname)(path5)===path5?import_node_fs3.realpathSync.native(path5):(0,import_node_path10.join)(realPathOf((0,import_node_path10.dirname)(
path5)),(0,import_node_path10.basename)(path5))}function readIfPresent(file){return(0,import_node_fs3.statSync)(file,{throwIfNoEntry:false})?(0,import_node_fs3.readFileSync)(
file):void 0}function sameBytes(left,right){return left&&right?left.equals(right):left===right}function refuseIfReadOnly(file,shownPath){const mode=(0,import_node_fs3.statSync)(
file,{throwIfNoEntry:false})?.mode;if(mode!==void 0&&(mode&146)===0){throw new Refusal("read-only",`${code(shownPath)} is read-only.`,"Make it writable, then tr\
y again.",{path:shownPath})}}var import_node_fs3,import_node_path10;var init_target=__esm({"src/write/target.ts"(){"use strict";import_node_fs3=require("node:fs");
import_node_path10=require("node:path");init_failure();init_paths();init_words()}});function writeFiles(root,intents){return withSystemFailures(intents[0]?.path??".",()=>commitAll(root,intents,void 0))}function commitAll(root,intents,lock){const undo=[];
for(const intent of intents){try{commitOne(root,intent,lock,undo)}catch(error2){try{for(const step of undo.reverse())step()}catch{throw new Failure("write-faile\
d",`${code(intent.path)} could not be written, nor the write undone.`,"See what changed with `git status`.")}throw asFailure(error2,intent.path)}}}function commitOne(root,intent,lock,undo){
const{path:path5}=intent;const file=realTarget(root,path5);const before=readIfPresent(file);const wanted=intent.kind==="remove"?void 0:Buffer.from(intent.content);
if(intent.kind==="create"&&before){throw new Refusal("already-exists",`${code(path5)} already exists.`,"Move it away, then try again.")}if(intent.kind==="replac\
e"&&intent.expected&&!sameBytes(before,intent.expected))throw changedMeanwhile(path5);if(sameBytes(before,wanted))return;refuseIfReadOnly(file,path5);const replace=(old,next,held)=>commitToDisk(
file,next,()=>{if(held?.isHeld()===false||!sameBytes(readIfPresent(file),old))throw changedMeanwhile(path5)});replace(before,wanted,lock);const onDisk=readIfPresent(
file);undo.push(()=>replace(onDisk,before));if(!sameBytes(onDisk,wanted)){throw new Refusal("not-verified",`${code(path5)} did not read back as it was written.`,
"Check the disk, and whatever else writes this file.")}}function changedMeanwhile(path5){return new Refusal("changed-meanwhile",`Something else changed ${code(path5)}\
 during the write.`,"Its change was kept. Run the command again.",{path:path5})}async function withSystemFailures(path5,work){try{return await work()}catch(error2){
throw asFailure(error2,path5)}}function asFailure(error2,path5){const cause=systemCodeOf(error2);if(error2 instanceof Failure||cause===void 0)return error2;const help=[
"ENOSPC","EDQUOT","EFBIG"].includes(cause)?"Free some disk space":"Check the path, and the permissions of its folder";return new Failure("write-failed",`${code(
path5)} could not be written (${cause}).`,`${help}, then try again.`,{path:path5})}var init_executor=__esm({"src/write/executor.ts"(){"use strict";init_failure();
init_words();init_disk();init_lock();init_target()}});function storeError(path5,problem){return new Failure("store-error",`${code(path5)} ${problem}.`,"Restore one whole version of it from git; after a merge confli\
ct, take either side.",{path:path5})}var BASELINES,JOBS,FORMAT_VERSION,JOURNAL,Version,Journal,StoreReader;var init_store=__esm({"src/review/store.ts"(){"use st\
rict";init_dist();init_config();init_failure();init_read_json();init_words();init_executor();BASELINES=`${STORE_PATH}/reviews`;JOBS=`${STORE_PATH}/jobs`;FORMAT_VERSION=
1;JOURNAL=`${STORE_PATH}/journal.json`;Version=literal2(FORMAT_VERSION);Journal=object({version:Version,files:record(pipe(string(),regex(/^\.statefresh\/(?:reviews|jobs)\/[\w.-]+\.json$/)),
string())});StoreReader=class _StoreReader{constructor(tree,journalled){this.tree=tree;this.journalled=journalled}tree;journalled;static async open(tree){const journal=await new _StoreReader(
tree,{}).read(JOURNAL,Journal);return new _StoreReader(tree,journal?.files??{})}list(folder){if(this.tree.isOnDisk(folder)&&!this.tree.isFolder(folder))throw storeError(
folder,"is not a folder");const offDisk=[...this.tree.tracked].flatMap(([path5,{sparse}])=>sparse?[path5]:[]);const paths=[...this.tree.entries(folder),...offDisk,
...Object.keys(this.journalled)];return[...new Set(paths)].filter(path5=>path5.startsWith(`${folder}/`)&&path5.endsWith(".json")).sort()}async read(path5,schema){
const text=this.journalled[path5]??await this.readFile(path5);if(text===void 0)return void 0;if(/^(?:<{7}|={7}|>{7})/m.test(text))throw storeError(path5,"has co\
nflict markers");const version=Number(/^\s*\{[^{]*?"version":\s*(\d+)/.exec(text)?.[1]);if(version>FORMAT_VERSION){throw new Failure("store-error",`${code(path5)}\
 has format version ${version}, which is newer than this statefresh.`,"Upgrade statefresh.",{path:path5})}return readJson(schema,text,problem=>storeError(path5,
problem))}async readFile(path5){if(!this.tree.hasContent(path5))return void 0;try{return(await this.tree.read(path5))?.text}catch(error2){throw error2 instanceof
Failure?new Failure("store-error",error2.message,error2.help,{path:path5}):error2}}}}});var import_node_crypto2,import_node_path11,Baselines;var init_baselines=__esm({"src/review/baselines.ts"(){"use strict";import_node_crypto2=require("node:crypto");
import_node_path11=require("node:path");init_dist();init_failure();init_snapshot();init_store();Baselines=class{constructor(kind,roles,evidence){this.kind=kind;
this.roles=roles;const byRole=value=>pipe(strictObject(Object.fromEntries(roles.map(role=>[role,value]))),transform(values=>values));this.schema=strictObject({version:Version,
kind:literal2(kind),paths:byRole(StoredPath),revision:pipe(number(),safeInteger(),minValue(1)),move:string(),baseline:optional(object({evidence,inputs:byRole(Snapshot)}))})}kind;roles;schema;fileOf(paths){
const ordered=this.roles.map(role=>paths[role]);const label=ordered.map(path5=>import_node_path11.posix.basename(path5).toLowerCase().replace(/[^a-z\d]+/g,"-").
slice(0,30)).join("--");return`${BASELINES}/${label.replace(/^-+/,"")}.${hashOf(JSON.stringify([this.kind,...ordered])).slice(0,16)}.json`}async readAll(store){
const errors=[];const records=await Promise.all(store.list(BASELINES).map(file=>collectFailure(errors,this.readFile(store,file))));return{records:records.filter(
record2=>record2!==void 0),errors}}moved(paths,previous,baseline){const ordered=Object.fromEntries(this.roles.map(role=>[role,paths[role]]));return{version:FORMAT_VERSION,
kind:this.kind,paths:ordered,revision:(previous?.revision??0)+1,move:(0,import_node_crypto2.randomUUID)(),baseline}}retired(record2){return{...record2,move:(0,import_node_crypto2.randomUUID)(),
baseline:void 0}}changes(inputs,captures){const compared=this.roles.map(role=>({role,accepted:inputs[role],live:capturedIfAny(captures,inputs[role].path)}));return compared.
filter(({accepted,live})=>accepted.sha256!==live?.sha256)}async readFile(store,file){const record2=await store.read(file,this.schema);if(!record2)return void 0;
const{paths,baseline}=record2;const isConsistent=file===this.fileOf(paths)&&(!baseline||this.roles.every(role=>baseline.inputs[role].path===paths[role]));if(!isConsistent)
throw storeError(file,"does not belong to the paths that it names");return record2}}}});async function readReviews(store){const{records,errors}=await reviews.readAll(store);if(errors[0])throw errors[0];return new Map(records.map(record2=>[reviews.fileOf(
record2.paths),record2]))}function withBaselines(records){const reviewed=[...records].filter(record2=>record2.baseline!==void 0);return reviewed.sort((left,right)=>comparePairs(
left.paths,right.paths))}function comparePairs(left,right){return compareText(left.document,right.document)||compareText(left.criterion,right.criterion)}function pathsOf(pairs){
return pairs.flatMap(({document,criterion})=>[document,criterion])}var OUTCOMES,Evidence,reviews;var init_reviews=__esm({"src/review/reviews.ts"(){"use strict";
init_dist();init_text();init_words();init_baselines();init_snapshot();init_store();OUTCOMES=["pass","warn","fail"];Evidence=object({outcome:picklist(OUTCOMES),note:optional(
string()),job:string(),reviewed_at:string()});reviews=new Baselines("review",["document","criterion"],Evidence)}});var diff_exports={};__export(diff_exports,{unifiedDiff:()=>unifiedDiff});function unifiedDiff(path5,before,after){const options={context:2,headerOptions:import_diff.FILE_HEADERS_ONLY,
maxEditLength:MOST_EDITS};const patch=(0,import_diff.createTwoFilesPatch)(`a/${path5}`,`b/${path5}`,withLineFeeds(before),withLineFeeds(after),void 0,void 0,options);
return patch??`${path5}: over ${MOST_EDITS} lines differ.
`}var import_diff,MOST_EDITS;var init_diff=__esm({"src/support/diff.ts"(){"use strict";import_diff=require("./diff.js");init_text();MOST_EDITS=2e3}});var status_exports={};__export(status_exports,{reviewStatus:()=>reviewStatus,staleReviews:()=>staleReviews});async function reviewStatus(project,store,request){
const records=withBaselines((await readReviews(store)).values());return{schema:"statefresh/review-status/1",baselines:records.length,failed:records.filter(({baseline})=>baseline.
evidence.outcome==="fail").length,targets:await statusOf(project,records,request)}}async function staleReviews(project,request={}){const errors=[];const all=await collectFailure(
errors,StoreReader.open(project.tree).then(store=>reviews.readAll(store)));const targets=await statusOf(project,withBaselines(all?.records??[]),request);return{
stale:targets.map(target=>({...target,file:reviews.fileOf(target)})),errors:[...errors,...all?.errors??[]]}}async function statusOf(project,records,{all,diff}){
const captures=await capture(project,pathsOf(records.map(({paths})=>paths)));const unifiedDiff2=diff?(await Promise.resolve().then(()=>(init_diff(),diff_exports))).
unifiedDiff:void 0;const targets=records.map(({paths,revision,baseline:{inputs,evidence}})=>({...paths,revision,outcome:evidence.outcome,note:evidence.note,reviewed_at:evidence.
reviewed_at,document_hash:capturedIfAny(captures,paths.document)?.sha256,criterion_hash:capturedIfAny(captures,paths.criterion)?.sha256,changed_inputs:reviews.changes(
inputs,captures).map(({role,accepted,live})=>({role,path:accepted.path,status:live?"input-changed":"input-missing",cause:refusalOf(captures,accepted.path),diff:live&&
unifiedDiff2?.(accepted.path,snapshotText(accepted),snapshotText(live))}))}));return all?targets:targets.filter(target=>target.changed_inputs.length>0)}var init_status=__esm(
{"src/review/status.ts"(){"use strict";init_failure();init_reviews();init_snapshot();init_store()}});var glob_exports={};__export(glob_exports,{globMatcher:()=>globMatcher});function globMatcher(pattern){const matches=(0,import_picomatch.default)(pattern,{dot:true,
nonegate:true});return path5=>path5===pattern||matches(path5)}var import_picomatch;var init_glob=__esm({"src/support/glob.ts"(){"use strict";import_picomatch=__toESM(require("./picomatch.js"),1)}});var require_mod=__commonJS({"node_modules/fastest-levenshtein/mod.js"(exports2){"use strict";exports2.__esModule=true;exports2.distance=exports2.closest=void 0;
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
dist;min_index=i}}return arr[min_index]};exports2.closest=closest2}});function parseOptions(values,source,names=SETTING_NAMES){const given=names.filter(name=>values[name]!==void 0&&values[name]!=="");return Object.fromEntries(given.
map(name=>[name,parseValue(SETTINGS[name].kind,values[name],name,source)]))}function parseValue(kind,value,name,source){const result=safeParse(kind.schema,value);
if(result.success)return result.output;const found=code(typeof value==="string"?value:JSON.stringify(value??""));throw invalidSetting(name,source,`is ${found}, \
but must be ${kind.expected}`,`Set it to ${kind.expected}.`)}function rejectUnknownKeys(values,known,noun,source){const name=Object.keys(values).find(key=>!known.
includes(key));if(name===void 0)return;const nearest=(0,import_fastest_levenshtein.closest)(name.toLowerCase(),known);const help=(0,import_fastest_levenshtein.distance)(
name.toLowerCase(),nearest)<=3?`Did you mean ${code(nearest)}?`:`Use ${listOf(known.map(code),"or")}.`;throw invalidSetting(name,source,`is not ${noun}`,help)}function invalidSetting(name,source,problem,help){
return new Failure("invalid-settings",`${source.describe(name)} ${problem}.`,help,source.place?.(name))}var import_fastest_levenshtein;var init_options=__esm({"\
src/settings/options.ts"(){"use strict";import_fastest_levenshtein=__toESM(require_mod(),1);init_dist();init_calendar();init_failure();init_words();init_schema()}});var config_file_exports={};__export(config_file_exports,{parseConfig:()=>parseConfig});function parseConfig(text,rules){const{value,source}=loadYaml(text);const top=asMapping(
value);if(!top){throw syntaxFailure("must be a mapping of settings","Write one `name: value` on each line, such as `max-commits: 100`.")}rejectUnknownKeys(top,[
...SETTING_NAMES,"rules","overrides","reviews"],"a setting",source);const layer=parseLayer(top,SETTING_NAMES,source,rules);const path5=layer.options.path?.map(pattern=>import_node_path17.posix.
normalize(pattern.replace(/^\//,"./")).replace(/\/$/,""));return{options:path5?{...layer.options,path:path5}:layer.options,rules:layer.rules,overrides:parseOverrides(
top,source,rules),reviews:parseReviews(top.reviews,source)}}function parseLayer(values,names,source,rules){const levels=mappingAt(values,"rules",source,"max-lin\
es: warning");return{options:parseOptions(values,source,names),rules:rules?parseRules(levels,source.below("rules"),rules):{}}}function parseRules(levels,source,rules){
rejectUnknownKeys(levels,rules.map(({id})=>id),"a rule",source);return Object.fromEntries(Object.entries(levels).map(([id,value])=>{const level=parseValue(RULE_LEVEL,
value,id,source);if(level==="error"||!rules.some(rule=>rule.id===id&&rule.isFixed))return[id,level];const problem="cannot be lowered, because it means that stat\
efresh could not evaluate the file";throw invalidSetting(id,source,problem,"Remove the line, and mend the cause that the rule names.")}))}function parseOverrides(top,topSource,rules){
const overrides=mappingAt(top,"overrides",topSource,"'packages/*/STATE.md': { max-commits: 50 }");const source=topSource.below("overrides");return Object.keys(overrides).
map(glob=>{if(glob.trim()==="")throw invalidSetting(glob,source,"is an empty glob","Name the files that it is for.");const values=mappingAt(overrides,glob,source,
"max-commits: 50");rejectUnknownKeys(values,[...PER_FILE_SETTING_NAMES,"rules"],"a setting that can differ by file",source.below(glob));return{matches:fromRoot(
glob),...parseLayer(values,PER_FILE_SETTING_NAMES,source.below(glob),rules)}})}function parseReviews(value,topSource){if(!value)return[];const malformed=()=>invalidSetting(
"reviews",topSource,"must be a list of mappings","Write each as `- { documents: docs/*.md, against: checklist.md }`.");if(!Array.isArray(value))throw malformed();
return value.map((entry2,index)=>{const[values,source]=[asMapping(entry2),topSource.below("reviews").below(String(index))];if(!values)throw malformed();rejectUnknownKeys(
values,["documents","against","watches"],"a key of a review",source);const fileSet=key=>{const globs=parseValue(list,values[key],key,source);const matchers=globs.
map(fromRoot);return{globs,matches:path5=>matchers.some(matches=>matches(path5))}};const watches=parseValue(list,values.watches??WATCHES,"watches",source).map(name=>parseValue(
choice(WATCHES),name,"watches",source));return{documents:fileSet("documents"),against:fileSet("against"),watches}})}function fromRoot(glob){return globMatcher(glob.
replace(/^\.?\/(?=.)/,""))}function mappingAt(parent,key,source,example){const mapping=asMapping(parent[key]);if(mapping)return mapping;throw invalidSetting(key,
source,"must be a mapping",`Put indented lines under it, such as ${code(example)}.`)}function asMapping(value){if(value===void 0||value===null||value==="")return{};
return typeof value==="object"&&!Array.isArray(value)?value:void 0}function loadYaml(text){const lineCounter=new import_yaml.LineCounter;const yaml=(0,import_yaml.parseDocument)(
withLineFeeds(withPlainSpaces(text)),{schema:"failsafe",lineCounter,logLevel:"error"});const refuse=(error3,line)=>{const cause=messageOf(error3).replace(/ at line \d[^]*/,
"");return syntaxFailure(`is not valid YAML: ${code(cause)}`,"Indent with spaces, and quote a value that starts with `*` or holds `: `.",line)};const[error2]=yaml.
errors;if(error2)throw refuse(error2,error2.linePos?.[0].line);try{const value=JSON.parse(JSON.stringify(yaml.toJS()??null));return{value,source:sourceAt(yaml,lineCounter,
[])}}catch(aliasError){throw refuse(aliasError)}}function sourceAt(yaml,lines,parents){return{describe:name=>`${code(name)}${parents.length>0?` under ${code(parents.
join(" > "))}`:""} in ${CONFIG_PATH}`,place:name=>{const parent=yaml.getIn(parents,true);const key=(0,import_yaml.isMap)(parent)?parent.items.find(pair=>(0,import_yaml.isScalar)(
pair.key)&&pair.key.value===name)?.key:void 0;const offset=(0,import_yaml.isScalar)(key)?key.range?.[0]:void 0;return{path:CONFIG_PATH,line:offset===void 0?void 0:
lines.linePos(offset).line}},below:key=>sourceAt(yaml,lines,[...parents,key])}}function syntaxFailure(problem,help,line){return new Failure("invalid-settings",`${CONFIG_PATH}\
 ${problem}.`,help,{path:CONFIG_PATH,line})}var import_node_path17,import_yaml;var init_config_file=__esm({"src/settings/config-file.ts"(){"use strict";import_node_path17=
require("node:path");import_yaml=require("./yaml.js");init_failure();init_glob();init_text();init_words();init_config();init_kinds();init_options();init_schema()}});var require_picocolors=__commonJS({"node_modules/picocolors/picocolors.js"(exports2,module2){var p=process||{};var argv=p.argv||[];var env=p.env||{};var isColorSupported=!(!!env.
NO_COLOR||argv.includes("--no-color"))&&(!!env.FORCE_COLOR||argv.includes("--color")||p.platform==="win32"||(p.stdout||{}).isTTY&&env.TERM!=="dumb"||!!env.CI);var formatter=(open2,close,replace=open2)=>input=>{
let string2=""+input,index=string2.indexOf(close,open2.length);return~index?open2+replaceClose(string2,close,replace,index)+close:open2+string2+close};var replaceClose=(string2,close,replace,index)=>{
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
createColors}});var os=__toESM(require("os"),1);function toCommandValue(input){if(input===null||input===void 0){return""}else if(typeof input==="string"||input instanceof String){return input}return JSON.stringify(
input)}function toCommandProperties(annotationProperties){if(!Object.keys(annotationProperties).length){return{}}return{title:annotationProperties.title,file:annotationProperties.
file,line:annotationProperties.startLine,endLine:annotationProperties.endLine,col:annotationProperties.startColumn,endColumn:annotationProperties.endColumn}}function issueCommand(command,properties,message){const cmd=new Command(command,properties,message);process.stdout.write(cmd.toString()+os.EOL)}var CMD_STRING="::";var Command=class{constructor(command,properties,message){if(!command){command="missing.command"}this.command=command;this.properties=properties;
this.message=message}toString(){let cmdStr=CMD_STRING+this.command;if(this.properties&&Object.keys(this.properties).length>0){cmdStr+=" ";let first=true;for(const key in this.
properties){if(this.properties.hasOwnProperty(key)){const val=this.properties[key];if(val){if(first){first=false}else{cmdStr+=","}cmdStr+=`${key}=${escapeProperty(
val)}`}}}}cmdStr+=`${CMD_STRING}${escapeData(this.message)}`;return cmdStr}};function escapeData(s){return toCommandValue(s).replace(/%/g,"%25").replace(/\r/g,"\
%0D").replace(/\n/g,"%0A")}function escapeProperty(s){return toCommandValue(s).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").replace(/:/g,"%3A").
replace(/,/g,"%2C")}var crypto=__toESM(require("crypto"),1);var fs=__toESM(require("fs"),1);var os2=__toESM(require("os"),1);function issueFileCommand(command,message){const filePath=process.env[`GITHUB_${command}`];if(!filePath){throw new Error(`Unable to find environment variable fo\
r file command ${command}`)}if(!fs.existsSync(filePath)){throw new Error(`Missing file at path: ${filePath}`)}fs.appendFileSync(filePath,`${toCommandValue(message)}${os2.EOL}`,
{encoding:"utf8"})}function prepareKeyValueMessage(key,value){const delimiter2=`ghadelimiter_${crypto.randomUUID()}`;const convertedValue=toCommandValue(value);
if(key.includes(delimiter2)){throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter2}"`)}if(convertedValue.includes(delimiter2)){
throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter2}"`)}return`${key}<<${delimiter2}${os2.EOL}${convertedValue}${os2.EOL}${delimiter2}`}var os5=__toESM(require("os"),1);var import_os=require("os");var import_fs=require("fs");var __awaiter=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:
new P(function(resolve7){resolve7(value)})}return new(P||(P=Promise))(function(resolve7,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){
reject(e)}}function rejected(value){try{step(generator["throw"](value))}catch(e){reject(e)}}function step(result){result.done?resolve7(result.value):adopt(result.
value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})};var{access,appendFile,writeFile}=import_fs.promises;var SUMMARY_ENV_VAR="\
GITHUB_STEP_SUMMARY";var Summary=class{constructor(){this._buffer=""}filePath(){return __awaiter(this,void 0,void 0,function*(){if(this._filePath){return this._filePath}const pathFromEnv=process.
env[SUMMARY_ENV_VAR];if(!pathFromEnv){throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports j\
ob summaries.`)}try{yield access(pathFromEnv,import_fs.constants.R_OK|import_fs.constants.W_OK)}catch(_a){throw new Error(`Unable to access summary file: '${pathFromEnv}\
'. Check if the file has correct read/write permissions.`)}this._filePath=pathFromEnv;return this._filePath})}wrap(tag,content,attrs={}){const htmlAttrs=Object.
entries(attrs).map(([key,value])=>` ${key}="${value}"`).join("");if(!content){return`<${tag}${htmlAttrs}>`}return`<${tag}${htmlAttrs}>${content}</${tag}>`}write(options){
return __awaiter(this,void 0,void 0,function*(){const overwrite=!!(options===null||options===void 0?void 0:options.overwrite);const filePath=yield this.filePath();
const writeFunc=overwrite?writeFile:appendFile;yield writeFunc(filePath,this._buffer,{encoding:"utf8"});return this.emptyBuffer()})}clear(){return __awaiter(this,
void 0,void 0,function*(){return this.emptyBuffer().write({overwrite:true})})}stringify(){return this._buffer}isEmptyBuffer(){return this._buffer.length===0}emptyBuffer(){
this._buffer="";return this}addRaw(text,addEOL=false){this._buffer+=text;return addEOL?this.addEOL():this}addEOL(){return this.addRaw(import_os.EOL)}addCodeBlock(code2,lang){
const attrs=Object.assign({},lang&&{lang});const element=this.wrap("pre",this.wrap("code",code2),attrs);return this.addRaw(element).addEOL()}addList(items,ordered=false){
const tag=ordered?"ol":"ul";const listItems=items.map(item=>this.wrap("li",item)).join("");const element=this.wrap(tag,listItems);return this.addRaw(element).addEOL()}addTable(rows){
const tableBody=rows.map(row=>{const cells=row.map(cell=>{if(typeof cell==="string"){return this.wrap("td",cell)}const{header,data,colspan,rowspan}=cell;const tag=header?
"th":"td";const attrs=Object.assign(Object.assign({},colspan&&{colspan}),rowspan&&{rowspan});return this.wrap(tag,data,attrs)}).join("");return this.wrap("tr",cells)}).
join("");const element=this.wrap("table",tableBody);return this.addRaw(element).addEOL()}addDetails(label,content){const element=this.wrap("details",this.wrap("\
summary",label)+content);return this.addRaw(element).addEOL()}addImage(src,alt,options){const{width,height}=options||{};const attrs=Object.assign(Object.assign(
{},width&&{width}),height&&{height});const element=this.wrap("img",null,Object.assign({src,alt},attrs));return this.addRaw(element).addEOL()}addHeading(text,level){
const tag=`h${level}`;const allowedTag=["h1","h2","h3","h4","h5","h6"].includes(tag)?tag:"h1";const element=this.wrap(allowedTag,text);return this.addRaw(element).
addEOL()}addSeparator(){const element=this.wrap("hr",null);return this.addRaw(element).addEOL()}addBreak(){const element=this.wrap("br",null);return this.addRaw(
element).addEOL()}addQuote(text,cite){const attrs=Object.assign({},cite&&{cite});const element=this.wrap("blockquote",text,attrs);return this.addRaw(element).addEOL()}addLink(text,href){
const element=this.wrap("a",text,{href});return this.addRaw(element).addEOL()}};var _summary=new Summary;var summary=_summary;var import_os2=__toESM(require("os"),1);var os3=__toESM(require("os"),1);var events=__toESM(require("events"),1);var child=__toESM(require("child_process"),1);var path3=__toESM(require("path"),1);var path2=__toESM(require("path"),1);var fs2=__toESM(require("fs"),1);var path=__toESM(require("path"),1);var __awaiter2=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof
P?value:new P(function(resolve7){resolve7(value)})}return new(P||(P=Promise))(function(resolve7,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){
reject(e)}}function rejected(value){try{step(generator["throw"](value))}catch(e){reject(e)}}function step(result){result.done?resolve7(result.value):adopt(result.
value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})};var{chmod,copyFile,lstat,mkdir,open,readdir,rename,rm,rmdir,
stat,symlink,unlink}=fs2.promises;var IS_WINDOWS=process.platform==="win32";var READONLY=fs2.constants.O_RDONLY;function exists(fsPath){return __awaiter2(this,void 0,void 0,function*(){try{yield stat(fsPath)}catch(err){if(err.code==="EN\
OENT"){return false}throw err}return true})}function isRooted(p){p=normalizeSeparators(p);if(!p){throw new Error('isRooted() parameter "p" cannot be empty')}if(IS_WINDOWS){return p.startsWith("\\")||/^[A-Z]:/i.
test(p)}return p.startsWith("/")}function tryGetExecutablePath(filePath,extensions){return __awaiter2(this,void 0,void 0,function*(){let stats=void 0;try{stats=
yield stat(filePath)}catch(err){if(err.code!=="ENOENT"){console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`)}}
if(stats&&stats.isFile()){if(IS_WINDOWS){const upperExt=path.extname(filePath).toUpperCase();if(extensions.some(validExt=>validExt.toUpperCase()===upperExt)){return filePath}}else{
if(isUnixExecutable(stats)){return filePath}}}const originalFilePath=filePath;for(const extension of extensions){filePath=originalFilePath+extension;stats=void 0;
try{stats=yield stat(filePath)}catch(err){if(err.code!=="ENOENT"){console.log(`Unexpected error attempting to determine if executable file exists '${filePath}':\
 ${err}`)}}if(stats&&stats.isFile()){if(IS_WINDOWS){try{const directory=path.dirname(filePath);const upperName=path.basename(filePath).toUpperCase();for(const actualName of yield readdir(
directory)){if(upperName===actualName.toUpperCase()){filePath=path.join(directory,actualName);break}}}catch(err){console.log(`Unexpected error attempting to det\
ermine the actual case of the file '${filePath}': ${err}`)}return filePath}else{if(isUnixExecutable(stats)){return filePath}}}}return""})}function normalizeSeparators(p){
p=p||"";if(IS_WINDOWS){p=p.replace(/\//g,"\\");return p.replace(/\\\\+/g,"\\")}return p.replace(/\/\/+/g,"/")}function isUnixExecutable(stats){return(stats.mode&
1)>0||(stats.mode&8)>0&&process.getgid!==void 0&&stats.gid===process.getgid()||(stats.mode&64)>0&&process.getuid!==void 0&&stats.uid===process.getuid()}var __awaiter3=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve7){resolve7(value)})}return new(P||
(P=Promise))(function(resolve7,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator["\
throw"](value))}catch(e){reject(e)}}function step(result){result.done?resolve7(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.
apply(thisArg,_arguments||[])).next())})};function which(tool,check3){return __awaiter3(this,void 0,void 0,function*(){if(!tool){throw new Error("parameter 'tool' is required")}if(check3){const result=yield which(
tool,false);if(!result){if(IS_WINDOWS){throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be \
found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`)}else{throw new Error(`\
Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environme\
nt variable. Also check the file mode to verify the file is executable.`)}}return result}const matches=yield findInPath(tool);if(matches&&matches.length>0){return matches[0]}
return""})}function findInPath(tool){return __awaiter3(this,void 0,void 0,function*(){if(!tool){throw new Error("parameter 'tool' is required")}const extensions=[];
if(IS_WINDOWS&&process.env["PATHEXT"]){for(const extension of process.env["PATHEXT"].split(path2.delimiter)){if(extension){extensions.push(extension)}}}if(isRooted(
tool)){const filePath=yield tryGetExecutablePath(tool,extensions);if(filePath){return[filePath]}return[]}if(tool.includes(path2.sep)){return[]}const directories=[];
if(process.env.PATH){for(const p of process.env.PATH.split(path2.delimiter)){if(p){directories.push(p)}}}const matches=[];for(const directory of directories){const filePath=yield tryGetExecutablePath(
path2.join(directory,tool),extensions);if(filePath){matches.push(filePath)}}return matches})}var import_timers=require("timers");var __awaiter4=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve7){
resolve7(value)})}return new(P||(P=Promise))(function(resolve7,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){
try{step(generator["throw"](value))}catch(e){reject(e)}}function step(result){result.done?resolve7(result.value):adopt(result.value).then(fulfilled,rejected)}step(
(generator=generator.apply(thisArg,_arguments||[])).next())})};var IS_WINDOWS2=process.platform==="win32";var ToolRunner=class extends events.EventEmitter{constructor(toolPath,args,options){
super();if(!toolPath){throw new Error("Parameter 'toolPath' cannot be null or empty.")}this.toolPath=toolPath;this.args=args||[];this.options=options||{}}_debug(message){
if(this.options.listeners&&this.options.listeners.debug){this.options.listeners.debug(message)}}_getCommandString(options,noPrefix){const toolPath=this._getSpawnFileName();
const args=this._getSpawnArgs(options);let cmd=noPrefix?"":"[command]";if(IS_WINDOWS2){if(this._isCmdFile()){cmd+=toolPath;for(const a of args){cmd+=` ${a}`}}else if(options.
windowsVerbatimArguments){cmd+=`"${toolPath}"`;for(const a of args){cmd+=` ${a}`}}else{cmd+=this._windowsQuoteCmdArg(toolPath);for(const a of args){cmd+=` ${this.
_windowsQuoteCmdArg(a)}`}}}else{cmd+=toolPath;for(const a of args){cmd+=` ${a}`}}return cmd}_processLineBuffer(data,strBuffer,onLine2){try{let s=strBuffer+data.
toString();let n=s.indexOf(os3.EOL);while(n>-1){const line=s.substring(0,n);onLine2(line);s=s.substring(n+os3.EOL.length);n=s.indexOf(os3.EOL)}return s}catch(err){
this._debug(`error processing line. Failed with error ${err}`);return""}}_getSpawnFileName(){if(IS_WINDOWS2){if(this._isCmdFile()){return process.env["COMSPEC"]||
"cmd.exe"}}return this.toolPath}_getSpawnArgs(options){if(IS_WINDOWS2){if(this._isCmdFile()){let argline=`/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
for(const a of this.args){argline+=" ";argline+=options.windowsVerbatimArguments?a:this._windowsQuoteCmdArg(a)}argline+='"';return[argline]}}return this.args}_endsWith(str,end){
return str.endsWith(end)}_isCmdFile(){const upperToolPath=this.toolPath.toUpperCase();return this._endsWith(upperToolPath,".CMD")||this._endsWith(upperToolPath,
".BAT")}_windowsQuoteCmdArg(arg){if(!this._isCmdFile()){return this._uvQuoteCmdArg(arg)}if(!arg){return'""'}const cmdSpecialChars=[" ","	","&","(",")","[","]","\
{","}","^","=",";","!","'","+",",","`","~","|","<",">",'"'];let needsQuotes=false;for(const char of arg){if(cmdSpecialChars.some(x=>x===char)){needsQuotes=true;
break}}if(!needsQuotes){return arg}let reverse='"';let quoteHit=true;for(let i=arg.length;i>0;i--){reverse+=arg[i-1];if(quoteHit&&arg[i-1]==="\\"){reverse+="\\"}else if(arg[i-
1]==='"'){quoteHit=true;reverse+='"'}else{quoteHit=false}}reverse+='"';return reverse.split("").reverse().join("")}_uvQuoteCmdArg(arg){if(!arg){return'""'}if(!arg.
includes(" ")&&!arg.includes("	")&&!arg.includes('"')){return arg}if(!arg.includes('"')&&!arg.includes("\\")){return`"${arg}"`}let reverse='"';let quoteHit=true;
for(let i=arg.length;i>0;i--){reverse+=arg[i-1];if(quoteHit&&arg[i-1]==="\\"){reverse+="\\"}else if(arg[i-1]==='"'){quoteHit=true;reverse+="\\"}else{quoteHit=false}}
reverse+='"';return reverse.split("").reverse().join("")}_cloneExecOptions(options){options=options||{};const result={cwd:options.cwd||process.cwd(),env:options.
env||process.env,silent:options.silent||false,windowsVerbatimArguments:options.windowsVerbatimArguments||false,failOnStdErr:options.failOnStdErr||false,ignoreReturnCode:options.
ignoreReturnCode||false,delay:options.delay||1e4};result.outStream=options.outStream||process.stdout;result.errStream=options.errStream||process.stderr;return result}_getSpawnOptions(options,toolPath){
options=options||{};const result={};result.cwd=options.cwd;result.env=options.env;result["windowsVerbatimArguments"]=options.windowsVerbatimArguments||this._isCmdFile();
if(options.windowsVerbatimArguments){result.argv0=`"${toolPath}"`}return result}exec(){return __awaiter4(this,void 0,void 0,function*(){if(!isRooted(this.toolPath)&&
(this.toolPath.includes("/")||IS_WINDOWS2&&this.toolPath.includes("\\"))){this.toolPath=path3.resolve(process.cwd(),this.options.cwd||process.cwd(),this.toolPath)}
this.toolPath=yield which(this.toolPath,true);return new Promise((resolve7,reject)=>__awaiter4(this,void 0,void 0,function*(){this._debug(`exec tool: ${this.toolPath}`);
this._debug("arguments:");for(const arg of this.args){this._debug(`   ${arg}`)}const optionsNonNull=this._cloneExecOptions(this.options);if(!optionsNonNull.silent&&
optionsNonNull.outStream){optionsNonNull.outStream.write(this._getCommandString(optionsNonNull)+os3.EOL)}const state=new ExecState(optionsNonNull,this.toolPath);
state.on("debug",message=>{this._debug(message)});if(this.options.cwd&&!(yield exists(this.options.cwd))){return reject(new Error(`The cwd: ${this.options.cwd} \
does not exist!`))}const fileName=this._getSpawnFileName();const cp=child.spawn(fileName,this._getSpawnArgs(optionsNonNull),this._getSpawnOptions(this.options,fileName));
let stdbuffer="";if(cp.stdout){cp.stdout.on("data",data=>{if(this.options.listeners&&this.options.listeners.stdout){this.options.listeners.stdout(data)}if(!optionsNonNull.
silent&&optionsNonNull.outStream){optionsNonNull.outStream.write(data)}stdbuffer=this._processLineBuffer(data,stdbuffer,line=>{if(this.options.listeners&&this.options.
listeners.stdline){this.options.listeners.stdline(line)}})})}let errbuffer="";if(cp.stderr){cp.stderr.on("data",data=>{state.processStderr=true;if(this.options.
listeners&&this.options.listeners.stderr){this.options.listeners.stderr(data)}if(!optionsNonNull.silent&&optionsNonNull.errStream&&optionsNonNull.outStream){const s=optionsNonNull.
failOnStdErr?optionsNonNull.errStream:optionsNonNull.outStream;s.write(data)}errbuffer=this._processLineBuffer(data,errbuffer,line=>{if(this.options.listeners&&
this.options.listeners.errline){this.options.listeners.errline(line)}})})}cp.on("error",err=>{state.processError=err.message;state.processExited=true;state.processClosed=
true;state.CheckComplete()});cp.on("exit",code2=>{state.processExitCode=code2;state.processExited=true;this._debug(`Exit code ${code2} received from tool '${this.
toolPath}'`);state.CheckComplete()});cp.on("close",code2=>{state.processExitCode=code2;state.processExited=true;state.processClosed=true;this._debug(`STDIO stre\
ams have closed for tool '${this.toolPath}'`);state.CheckComplete()});state.on("done",(error2,exitCode)=>{if(stdbuffer.length>0){this.emit("stdline",stdbuffer)}
if(errbuffer.length>0){this.emit("errline",errbuffer)}cp.removeAllListeners();if(error2){reject(error2)}else{resolve7(exitCode)}});if(this.options.input){if(!cp.
stdin){throw new Error("child process missing stdin")}cp.stdin.end(this.options.input)}}))})}};function argStringToArray(argString){const args=[];let inQuotes=false;
let escaped=false;let arg="";function append(c){if(escaped&&c!=='"'){arg+="\\"}arg+=c;escaped=false}for(let i=0;i<argString.length;i++){const c=argString.charAt(
i);if(c==='"'){if(!escaped){inQuotes=!inQuotes}else{append(c)}continue}if(c==="\\"&&escaped){append(c);continue}if(c==="\\"&&inQuotes){escaped=true;continue}if(c===
" "&&!inQuotes){if(arg.length>0){args.push(arg);arg=""}continue}append(c)}if(arg.length>0){args.push(arg.trim())}return args}var ExecState=class _ExecState extends events.EventEmitter{constructor(options,toolPath){
super();this.processClosed=false;this.processError="";this.processExitCode=0;this.processExited=false;this.processStderr=false;this.delay=1e4;this.done=false;this.
timeout=null;if(!toolPath){throw new Error("toolPath must not be empty")}this.options=options;this.toolPath=toolPath;if(options.delay){this.delay=options.delay}}CheckComplete(){
if(this.done){return}if(this.processClosed){this._setResult()}else if(this.processExited){this.timeout=(0,import_timers.setTimeout)(_ExecState.HandleTimeout,this.
delay,this)}}_debug(message){this.emit("debug",message)}_setResult(){let error2;if(this.processExited){if(this.processError){error2=new Error(`There was an erro\
r when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`)}else if(this.processExitCode!==
0&&!this.options.ignoreReturnCode){error2=new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`)}else if(this.processStderr&&
this.options.failOnStdErr){error2=new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`)}}if(this.timeout){
clearTimeout(this.timeout);this.timeout=null}this.done=true;this.emit("done",error2,this.processExitCode)}static HandleTimeout(state){if(state.done){return}if(!state.
processClosed&&state.processExited){const message=`The STDIO streams did not close within ${state.delay/1e3} seconds of the exit event from process '${state.toolPath}\
'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;state._debug(message)}state._setResult()}};var __awaiter5=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve7){resolve7(value)})}return new(P||
(P=Promise))(function(resolve7,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator["\
throw"](value))}catch(e){reject(e)}}function step(result){result.done?resolve7(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.
apply(thisArg,_arguments||[])).next())})};function exec(commandLine,args,options){return __awaiter5(this,void 0,void 0,function*(){const commandArgs=argStringToArray(
commandLine);if(commandArgs.length===0){throw new Error(`Parameter 'commandLine' cannot be null or empty.`)}const toolPath=commandArgs[0];args=commandArgs.slice(
1).concat(args||[]);const runner=new ToolRunner(toolPath,args,options);return runner.exec()})}var platform=import_os2.default.platform();var arch=import_os2.default.arch();var ExitCode;(function(ExitCode2){ExitCode2[ExitCode2["Success"]=0]="Success";ExitCode2[ExitCode2["Failure"]=1]="Failure"})(ExitCode||(ExitCode={}));function getInput(name,options){const val=process.env[`INPUT_${name.replace(/ /g,"_").toUpperCase()}`]||"";if(options&&options.required&&!val){throw new Error(`\
Input required and not supplied: ${name}`)}if(options&&options.trimWhitespace===false){return val}return val.trim()}function setOutput(name,value){const filePath=process.env["GITHUB_OUTPUT"]||"";if(filePath){return issueFileCommand("OUTPUT",prepareKeyValueMessage(name,value))}
process.stdout.write(os5.EOL);issueCommand("set-output",{name},toCommandValue(value))}function error(message,properties={}){issueCommand("error",toCommandProperties(properties),message instanceof Error?message.toString():message)}function warning(message,properties={}){
issueCommand("warning",toCommandProperties(properties),message instanceof Error?message.toString():message)}function notice(message,properties={}){issueCommand(
"notice",toCommandProperties(properties),message instanceof Error?message.toString():message)}function info(message){process.stdout.write(message+os5.EOL)}init_words();var WORD_JOINER="\u2060";var ENTITIES={"<":"&lt;",">":"&gt;","[":"&#91;","]":"&#93;"};function logSafe(text){return text.replace(/##\[/g,`##${WORD_JOINER}\
[`).replace(/^([^\S\n]*):(?=:)/gm,`$1:${WORD_JOINER}`)}function markdownText(text){return printable(text).replace(/[\\`*_|~$]|^[#+=-]|(?<=^\d+)[.)]/g,"\\$&").replaceAll(
"&","&amp;").replace(/@|#(?=\d)|:(?=[\w/:+-])|\bwww(?=\.)|\bGH(?=-\d)/gi,"$&&#8288;").replace(/[<>[\]]/g,character=>ENTITIES[character]??"")}function markdownCode(text){
const shown=printable(text);return/[`|<>@[]|::|^\s|\s$|^$/.test(shown)?`<code>${markdownText(shown)}</code>`:`\`${shown}\``}function htmlCode(text){return`<code\
>${printable(text).replace(/[&<>"'@#:]/g,character=>`&#${character.charCodeAt(0)};`)}</code>`}function markdownMessage(message){let result="";let offset=0;for(const{
0:whole,1:fence="",2:content="",index}of message.matchAll(/(?<!`)(`+)(?!`)(.*?[^`])\1(?!`)/g)){result+=markdownText(message.slice(offset,index))+markdownCode(fence.
length>1?content.slice(1,-1):content);offset=index+whole.length}return result+markdownText(message.slice(offset))}function markdownBlock(lines,language=""){const body=lines.
map(printable).join("\n");const fence="`".repeat(Math.max(3,longestBacktickRun(body)+1));return`${fence}${language}
${body}
${fence}`}function inertJson(value,indent=2){return JSON.stringify(value,void 0,indent).replace(/[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|#(?=#\[)/g,
unicodeEscape)}var import_dataloader=__toESM(require_dataloader(),1);var import_promises=require("node:timers/promises");init_p_limit();function batched(answerAll,keyOf=request=>request){
const inTurn=pLimit(1);return new import_dataloader.default(requests=>inTurn(answerAll,requests),{cacheKeyFn:keyOf,batchScheduleFn:dispatch=>void inTurn(()=>(0,import_promises.setImmediate)()).
then(dispatch)})}var{Buffer:Buffer2}=globalThis;var haveNativeBuffer=Buffer2&&!Buffer2.TYPED_ARRAY_SUPPORT;var nativeBuffer=haveNativeBuffer?Buffer2:null;var isHermes=(()=>!!globalThis.
HermesInternal)();var isDeno=(()=>!!globalThis.Deno)();var isLE=(()=>new Uint8Array(Uint16Array.of(258).buffer)[0]===2)();var isNative=x=>x&&(haveNativeBuffer||
`${x}`.includes("[native code]"));if(!haveNativeBuffer&&isNative(()=>{}))isNative=()=>false;var nativeDecoder=(()=>isNative(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:true}):null)();var nativeDecoderLatin1=(()=>{if(nativeDecoder){try{return new TextDecoder(
"latin1",{ignoreBOM:true})}catch{}}return null})();function decodePartAddition(a,start,end,m){let o="";let i=start;for(const last3=end-3;i<last3;i+=4){const x0=a[i];
const x1=a[i+1];const x2=a[i+2];const x3=a[i+3];o+=m[x0];o+=m[x1];o+=m[x2];o+=m[x3]}while(i<end)o+=m[a[i++]];return o}function decodePartTemplates(a,start,end,m){
let o="";let i=start;for(const last15=end-15;i<last15;i+=16){const x0=a[i];const x1=a[i+1];const x2=a[i+2];const x3=a[i+3];const x4=a[i+4];const x5=a[i+5];const x6=a[i+
6];const x7=a[i+7];const x8=a[i+8];const x9=a[i+9];const x10=a[i+10];const x11=a[i+11];const x12=a[i+12];const x13=a[i+13];const x14=a[i+14];const x15=a[i+15];o+=
`${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`}while(i<end)o+=m[a[i++]];
return o}var decodePart=isHermes?decodePartTemplates:decodePartAddition;function decode2string(arr,start,end,m){if(end-start>3e4){const concat=[];for(let i=start;i<
end;){const step=i+500;const iNext=step>end?end:step;concat.push(decodePart(arr,i,iNext,m));i=iNext}const res=concat.join("");concat.length=0;return res}return decodePart(
arr,start,end,m)}var Buffer3=(()=>globalThis.Buffer)();function assertU8(arg){if(arg&&arg instanceof Uint8Array)return;throw new TypeError("Expected an Uint8Array")}var toBuf=x=>x.byteLength<=64&&x.BYTES_PER_ELEMENT===
1?Buffer3.from(x):Buffer3.from(x.buffer,x.byteOffset,x.byteLength);var atob=(()=>globalThis.atob)();var web64=(()=>Uint8Array.prototype.toBase64)();var maxFunctionArgs=8192;var useLatin1atob=web64&&atob;function asciiPrefix(arr){
let p=0;const length=arr.length;if(length>64){const u32start=(4-(arr.byteOffset&3))%4;for(;p<u32start;p++)if(arr[p]>=128)return p;const u32length=(arr.byteLength-
u32start)/4|0;const u32=new Uint32Array(arr.buffer,arr.byteOffset+u32start,u32length);let i=0;for(const last3=u32length-3;;p+=16,i+=4){if(i>=last3)break;const a=u32[i];
const b=u32[i+1];const c=u32[i+2];const d=u32[i+3];if(a&2155905152||b&2155905152||c&2155905152||d&2155905152)break}for(;i<u32length;p+=4,i++)if(u32[i]&2155905152)
break}for(;p<length;p++)if(arr[p]>=128)return p;return length}function decodeLatin1(arr,start=0,stop=arr.length){start|=0;stop|=0;const total=stop-start;if(total===
0)return"";if(useLatin1atob&&total>=256&&total<1e8&&arr.toBase64===web64&&arr.BYTES_PER_ELEMENT===1){const sliced2=start===0&&stop===arr.length?arr:arr.subarray(
start,stop);return atob(sliced2.toBase64())}if(total>maxFunctionArgs){let prefix="";for(let i=start;i<stop;){const i1=Math.min(stop,i+maxFunctionArgs);prefix+=String.
fromCharCode.apply(String,arr.subarray(i,i1));i=i1}return prefix}const sliced=start===0&&stop===arr.length?arr:arr.subarray(start,stop);return String.fromCharCode.
apply(String,sliced)}var decodeAscii=nativeBuffer?a=>a.byteLength>=768&&!isDeno?nativeBuffer.from(a.buffer,a.byteOffset,a.byteLength).latin1Slice(0,a.byteLength):nativeDecoder.decode(
a):nativeDecoderLatin1?a=>nativeDecoderLatin1.decode(a):a=>decodeLatin1(a instanceof Uint8Array?a:new Uint8Array(a.buffer,a.byteOffset,a.byteLength));var E_STRICT="Input is not well-formed utf16";var fatalLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:true,fatal:true}):null;var looseLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:true}):null;
var fatalBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:true,fatal:true}):null;var looseBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:true}):null;
function decodeApiDecoders(input,loose,format){if(format==="uint16"){if(!(input instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else if(format===
"uint8-le"||format==="uint8-be"){assertU8(input);if(input.byteLength%2!==0)throw new TypeError("Expected even number of bytes")}else{throw new TypeError("Unknow\
n format")}const le=format==="uint8-le"||format==="uint16"&&isLE;return(le?loose?looseLE:fatalLE:loose?looseBE:fatalBE).decode(input)}if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");var{isWellFormed,toWellFormed}=String.prototype;var swapped=(x,swap)=>{const b=Buffer.from(x.buffer,x.byteOffset,x.byteLength);return swap?Buffer.from(b).swap16():b};function decodeNode(input,loose=false,format="\
uint16"){let ble;if(format==="uint16"){if(!(input instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");ble=swapped(input,!isLE)}else if(format===
"uint8-le"||format==="uint8-be"){assertU8(input);if(input.byteLength%2!==0)throw new TypeError("Expected even number of bytes");ble=swapped(input,format==="uint\
8-be")}else{throw new TypeError("Unknown format")}const str=ble.ucs2Slice(0,ble.byteLength);if(loose)return toWellFormed.call(str);if(isWellFormed.call(str))return str;
throw new TypeError(E_STRICT)}var decode=isDeno?decodeApiDecoders:decodeNode;var utf16toStringLoose=(arr,format="uint16")=>decode(arr,true,format);var E_STRICT2="Input is not well-formed utf8";var{decodeURIComponent:decodeURIComponent2,escape}=globalThis;var import_node_buffer=require("node:buffer");if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");var decoderFatal;var decoderLoose=new TextDecoder(
"utf-8",{ignoreBOM:true});var{isWellFormed:isWellFormed2}=String.prototype;var isDeno2=!!globalThis.Deno;try{decoderFatal=new TextDecoder("utf-8",{ignoreBOM:true,
fatal:true})}catch{}function decode2(arr,loose=false){assertU8(arr);const byteLength=arr.byteLength;if(byteLength===0)return"";if(byteLength>1536&&!(isDeno2&&loose)&&(0,import_node_buffer.isAscii)(
arr)){const buf=Buffer.from(arr.buffer,arr.byteOffset,arr.byteLength);if(isDeno2)return buf.toString();return buf.latin1Slice(0,arr.byteLength)}if(loose)return decoderLoose.
decode(arr);if(decoderFatal)return decoderFatal.decode(arr);const str=decoderLoose.decode(arr);if(str.includes("\uFFFD")&&!Buffer.from(str).equals(arr))throw new TypeError(
E_STRICT2);return str}var utf8toStringLoose=arr=>decode2(arr,true);var import_node_buffer2=require("node:buffer");var r=65533;var i2=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,
86,0,0,92,0,0,97,118,0,118,0,0,101,474];var iB=[[58,3424],[4,r],[29,3424],[4,r]];var i9=[[47],78,[12],83,128,[17],47,[12],52,97];var w1=[8236,0,8088,0,8090,8097,
8090,8090,0,8103];var w2=[8236,0,8088,271,8090,8097,8090,8090,574,8103];var w7=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,
[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128];var w8=[8071,8071,8073,8073,8077,8061,
8061];var k8b=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,
[4,814],800,795,820,818,797,813,817,812,809,811];var k8a=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,
8625,8652,8652,6,8838,20,21,25,88,[3,9392],942];var maps={ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,102,
96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(x=>x+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,
-89,9378,-95],"koi8-u":[...k8a,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...k8b],"koi8-r":[...k8a,[15,9391],846,[11,9390],
...k8b],macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,
41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,
33,9459,39,159,8042,8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,
480,477,456],"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,923,
920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],"windo\
ws-874":[8236,[4],8097,[11],...w8,[9],...iB]};[[...w1,214,8110,206,215,239,234,0,...w8,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,
143,[5],76,165,0,129,544,128,...i2],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...w8,0,8329,959,8095,958,959,957,960,0,877,956,
869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],[...w2,214,8110,198,0,239,0,0,...w8,580,8329,199,8095,183,0,224,217],
[8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,[5],...w8,0,8329,0,8095,[5],740,740,[7],r,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],r,[44,720],r],[...w2,
214,8110,198,[4],...w8,580,8329,199,8095,183,0,0,217,0,...i9],[...w2,0,8110,[5],...w8,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,r],[27,1264],
r,r,7953,7953,r],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,...w8,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,
[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...w1,0,8110,0,
27,569,41,0,...w8,0,8329,0,8095,0,18,573,0,0,r,[3],r,0,0,48,0,172,[4],23,[8],...w7,474],[...w2,0,8110,198,[4],...w8,580,8329,0,8095,183,0,0,217,[35],63,[8],564,
[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].forEach((m,i)=>{maps[`windows-${i+1250}`]=m});[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...i2],[133,566,0,0,r,126,0,0,135,180,115,136,0,r,204,
0,118,[4],111,0,0,120,165,100,121,0,r,189,[3],r,0,69,66,[9],r,[4],75,0,0,68,[4],143,126,[4],r,0,38,35,[9],r,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,149,
0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],72,
37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],8230,[12,864],-86,864,864],[[3,r],0,[7,r],1376,0,[13,r],1376,[3,r],1376,r,[26,1376],
[5,r],[19,1376],[13,r]],[8055,8055,0,8200,8202,[4],720,[3],r,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],r,[44,720],r],[r,[8],45,[15],61,[4],[32,r],7992,[27,1264],
r,r,7953,7953,r],i9,[99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,[4],
116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],iB,null,[8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...w7,7962],[7521,7521,
0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],
7540,[6],121],[[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,0,
150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285]].forEach((m,i)=>{if(m)maps[`iso-8859-${i+
1}`]=[[33],...m]});var single_byte_encodings_default=maps;var E_STRICT3="Input is not well-formed for this encoding";var xUserDefined="x-user-defined";var iso8i="iso-8859-8-i";var assertEncoding=encoding=>{if(Object.hasOwn(
single_byte_encodings_default,encoding)||encoding===xUserDefined||encoding===iso8i)return;throw new RangeError("Unsupported encoding")};var r2=65533;function getEncoding(encoding){
assertEncoding(encoding);if(encoding===xUserDefined)return Array.from({length:128},(_,i)=>63360+i);if(encoding===iso8i)encoding="iso-8859-8";const enc=single_byte_encodings_default[encoding];
const deltas=enc.flatMap(x=>Array.isArray(x)?new Array(x[0]).fill(x[1]??0):x);return deltas.map((x,i)=>x===r2?x:x+128+i)}var mappers=new Map;var decoders=new Map;function encodingMapper(encoding){const cached=mappers.get(encoding);if(cached)return cached;const codes=getEncoding(encoding);const incomplete=codes.includes(r2);
let map;const mapper=(arr,start=0)=>{if(!map){map=new Uint16Array(256).map((_,i3)=>i3);map.set(Uint16Array.from(codes),128)}const o=Uint16Array.from(start===0?arr:
arr.subarray(start));let i=0;for(const end7=o.length-7;i<end7;i+=8){o[i]=map[o[i]];o[i+1]=map[o[i+1]];o[i+2]=map[o[i+2]];o[i+3]=map[o[i+3]];o[i+4]=map[o[i+4]];o[i+
5]=map[o[i+5]];o[i+6]=map[o[i+6]];o[i+7]=map[o[i+7]]}for(const end=o.length;i<end;i++)o[i]=map[o[i]];return o};mappers.set(encoding,{mapper,incomplete});return{
mapper,incomplete}}function encodingDecoder(encoding){const cached=decoders.get(encoding);if(cached)return cached;const isLatin1=encoding==="iso-8859-1";if(isLatin1&&
!nativeDecoder)return(arr,loose=false)=>decodeLatin1(arr);let strings;const codes=getEncoding(encoding);const incomplete=codes.includes(r2);const decoder=(arr,loose=false)=>{
if(!strings){const allCodes=Array.from({length:128},(_,i)=>i).concat(codes);while(allCodes.length<256)allCodes.push(allCodes.length);strings=allCodes.map(c=>String.
fromCharCode(c))}const prefixLen=asciiPrefix(arr);if(prefixLen===arr.length)return decodeAscii(arr);if(isLatin1)return decodeLatin1(arr);const prefix=decodeLatin1(
arr,0,prefixLen);const suffix=decode2string(arr,prefix.length,arr.length,strings);if(!loose&&incomplete&&suffix.includes("\uFFFD"))throw new TypeError(E_STRICT3);
return prefix+suffix};decoders.set(encoding,decoder);return decoder}function latin1Prefix(arr,start){let p=start|0;const length=arr.length;for(const len3=length-3;p<len3;p+=4){if((arr[p]&224)===128)return p;if((arr[p+1]&224)===128)
return p+1;if((arr[p+2]&224)===128)return p+2;if((arr[p+3]&224)===128)return p+3}for(;p<length;p++){if((arr[p]&224)===128)return p}return length}function createSinglebyteDecoder(encoding,loose=false){
if(typeof loose!=="boolean")throw new TypeError("loose option should be boolean");if(isDeno){const jsDecoder=encodingDecoder(encoding);return arr=>{assertU8(arr);
if(arr.byteLength===0)return"";if((0,import_node_buffer2.isAscii)(arr))return toBuf(arr).toString();return jsDecoder(arr,loose)}}const isLatin1=encoding==="iso-\
8859-1";const latin1path=encoding==="windows-1252";const{incomplete,mapper}=encodingMapper(encoding);return arr=>{assertU8(arr);if(arr.byteLength===0)return"";if(isLatin1||
(0,import_node_buffer2.isAscii)(arr))return toBuf(arr).latin1Slice(0,arr.byteLength);let prefixBytes=asciiPrefix(arr);let prefix="";if(latin1path)prefixBytes=latin1Prefix(
arr,prefixBytes);if(prefixBytes>64||prefixBytes===arr.length){prefix=toBuf(arr).latin1Slice(0,prefixBytes);if(prefixBytes===arr.length)return prefix}const b=toBuf(
mapper(arr,prefix.length));if(!isLE)b.swap16();const suffix=b.ucs2Slice(0,b.byteLength);if(!loose&&incomplete&&suffix.includes("\uFFFD"))throw new TypeError(E_STRICT3);
return prefix+suffix}}var labels={"utf-8":["unicode-1-1-utf-8","unicode11utf8","unicode20utf8","utf8","x-unicode20utf8"],"utf-16be":["unicodefffe"],"utf-16le":["csunicode","iso-10646\
-ucs-2","ucs-2","unicode","unicodefeff","utf-16"],"iso-8859-2":["iso-ir-101"],"iso-8859-3":["iso-ir-109"],"iso-8859-4":["iso-ir-110"],"iso-8859-5":["csisolatinc\
yrillic","cyrillic","iso-ir-144"],"iso-8859-6":["arabic","asmo-708","csiso88596e","csiso88596i","csisolatinarabic","ecma-114","iso-8859-6-e","iso-8859-6-i","iso\
-ir-127"],"iso-8859-7":["csisolatingreek","ecma-118","elot_928","greek","greek8","iso-ir-126","sun_eu_greek"],"iso-8859-8":["csiso88598e","csisolatinhebrew","he\
brew","iso-8859-8-e","iso-ir-138","visual"],"iso-8859-8-i":["csiso88598i","logical"],"iso-8859-16":[],"koi8-r":["cskoi8r","koi","koi8","koi8_r"],"koi8-u":["koi8\
-ru"],"windows-874":["dos-874","iso-8859-11","iso8859-11","iso885911","tis-620"],ibm866:["866","cp866","csibm866"],"x-mac-cyrillic":["x-mac-ukrainian"],macintosh:[
"csmacintosh","mac","x-mac-roman"],gbk:["chinese","csgb2312","csiso58gb231280","gb2312","gb_2312","gb_2312-80","iso-ir-58","x-gbk"],gb18030:[],big5:["big5-hkscs",
"cn-big5","csbig5","x-x-big5"],"euc-jp":["cseucpkdfmtjapanese","x-euc-jp"],shift_jis:["csshiftjis","ms932","ms_kanji","shift-jis","sjis","windows-31j","x-sjis"],
"euc-kr":["cseuckr","csksc56011987","iso-ir-149","korean","ks_c_5601-1987","ks_c_5601-1989","ksc5601","ksc_5601","windows-949"],"iso-2022-jp":["csiso2022jp"],replacement:[
"csiso2022kr","hz-gb-2312","iso-2022-cn","iso-2022-cn-ext","iso-2022-kr"],"x-user-defined":[]};for(const i of[10,13,14,15])labels[`iso-8859-${i}`]=[`iso8859-${i}`,
`iso8859${i}`];for(const i of[2,6,7])labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);for(const i of[3,4,5,8])labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
for(let i=2;i<9;i++)labels[`iso-8859-${i}`].push(`iso8859-${i}`,`iso8859${i}`,`iso_8859-${i}`);for(let i=2;i<5;i++)labels[`iso-8859-${i}`].push(`csisolatin${i}`,
`l${i}`,`latin${i}`);for(let i=0;i<9;i++)labels[`windows-125${i}`]=[`cp125${i}`,`x-cp125${i}`];labels["windows-1252"].push("ansi_x3.4-1968","ascii","cp819","csi\
solatin1","ibm819","iso-8859-1","iso-ir-100","iso8859-1","iso88591","iso_8859-1","iso_8859-1:1987","l1","latin1","us-ascii");labels["windows-1254"].push("csisol\
atin5","iso-8859-9","iso-ir-148","iso8859-9","iso88599","iso_8859-9","iso_8859-9:1989","l5","latin5");labels["iso-8859-10"].push("csisolatin6","iso-ir-157","l6",
"latin6");labels["iso-8859-15"].push("csisolatin9","iso_8859-15","l9");var encoding_labels_default=labels;function isAnyArrayBuffer(x){if(x instanceof ArrayBuffer)return true;if(globalThis.SharedArrayBuffer&&x instanceof SharedArrayBuffer)return true;if(!x||typeof x.
byteLength!=="number")return false;const s=Object.prototype.toString.call(x);return s==="[object ArrayBuffer]"||s==="[object SharedArrayBuffer]"}function fromSource(x){
if(x instanceof Uint8Array)return x;if(ArrayBuffer.isView(x))return new Uint8Array(x.buffer,x.byteOffset,x.byteLength);if(isAnyArrayBuffer(x)){if("detached"in x)
return x.detached===true?new Uint8Array:new Uint8Array(x);try{return new Uint8Array(x)}catch{return new Uint8Array}}throw new TypeError("Argument must be a Shar\
edArrayBuffer, ArrayBuffer or ArrayBufferView")}function getBOMEncoding(input){const u8=fromSource(input);if(u8.length>=3&&u8[0]===239&&u8[1]===187&&u8[2]===191)
return"utf-8";if(u8.length<2)return null;if(u8[0]===255&&u8[1]===254)return"utf-16le";if(u8[0]===254&&u8[1]===255)return"utf-16be";return null}function unfinishedBytes(u,len,enc){switch(enc){case"utf-8":{let p=0;while(p<2&&p<len&&(u[len-p-1]&192)===128)p++;if(p===len)return 0;const l=u[len-p-1];if(l<194||
l>244)return 0;if(p===0)return 1;if(l<224||l<240&&p>=2)return 0;const lower=l===240?144:l===224?160:128;const upper=l===244?143:l===237?159:191;const n=u[len-p];
return n>=lower&&n<=upper?p+1:0}case"utf-16le":case"utf-16be":{const p=len%2;if(len<2)return p;const l=len-p-1;const last=enc==="utf-16le"?u[l]<<8^u[l-1]:u[l-1]<<
8^u[l];return last>=55296&&last<56320?p+2:p}}throw new Error("Unsupported encoding")}var E_ENCODING="Unknown encoding";var E_MULTI="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";var replacementChar="\uFFFD";var multibyteSet=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18030"]);var createMultibyteDecoder;var labelsMap;function normalizeEncoding(label){if(label==="utf-8"||label==="utf8"||label==="UTF-8"||label==="UTF8")return"utf-8";if(label==="windows-1252"||label===
"ascii"||label==="latin1")return"windows-1252";if(/[^\w\t\n\f\r .:-]/i.test(label))return null;const low=`${label}`.trim().toLowerCase();if(Object.hasOwn(encoding_labels_default,
low))return low;if(!labelsMap){labelsMap=new Map;for(const[name,aliases]of Object.entries(encoding_labels_default)){for(const alias of aliases)labelsMap.set(alias,
name)}}const mapped=labelsMap.get(low);if(mapped)return mapped;return null}var isMultibyte=enc=>multibyteSet.has(enc);function legacyHookDecode(input,fallbackEncoding="utf-8"){let u8=fromSource(input);const bomEncoding=getBOMEncoding(u8);if(bomEncoding)u8=u8.subarray(bomEncoding===
"utf-8"?3:2);const enc=bomEncoding??normalizeEncoding(fallbackEncoding);if(enc==="utf-8")return utf8toStringLoose(u8);if(enc==="utf-16le"||enc==="utf-16be"){let suffix="";
if(u8.byteLength%2!==0){suffix=replacementChar;u8=u8.subarray(0,-unfinishedBytes(u8,u8.byteLength,enc))}return utf16toStringLoose(u8,enc==="utf-16le"?"uint8-le":
"uint8-be")+suffix}if(!Object.hasOwn(encoding_labels_default,enc))throw new RangeError(E_ENCODING);if(isMultibyte(enc)){if(!createMultibyteDecoder)throw new Error(
E_MULTI);return createMultibyteDecoder(enc,true)(u8)}if(enc==="replacement")return input.byteLength>0?replacementChar:"";return createSinglebyteDecoder(enc,true)(
u8)}var import_node_buffer3=require("node:buffer");function unmarkedEncoding(bytes){return(0,import_node_buffer3.isUtf8)(bytes)?"utf-8":"windows-1252"}function decodeText(bytes){
const text=legacyHookDecode(bytes,unmarkedEncoding(bytes));return text.includes("\0")?void 0:text}init_failure();init_git();var ContentUnavailable=class extends Failure{constructor(){super("git-failed","This partial clone lacks content that statefresh needs,\
 and git could not fetch it.","Make the remote reachable, or clone without `filter`.")}};var INDEX=":0";var BATCH=["cat-file","--batch"];var LARGEST_KEPT=64*1024;
var BlobReader=class{constructor(git){this.git=git}git;blobs=batched(names=>this.readAvailable(names));async at(revision,path5){const name=`${revision}:${path5}`;
const id=/[\r\n]/.test(path5)?await this.git.lookUp(["rev-parse","--verify","-q",name]):name;if(id===void 0)return void 0;const blob=await this.blobs.load(id);if(blob&&
blob.bytes.length>LARGEST_KEPT)this.blobs.clear(id);return blob}async textAt(revision,path5){const blob=await this.at(revision,path5);return blob&&blobText(blob)}async readAvailable(names){
try{return await this.read(names)}catch(error2){if(!(error2 instanceof ContentUnavailable))throw error2;if(names.length===1)return[error2];return(await Promise.
all(names.map(name=>this.readAvailable([name])))).flat()}}async read(names){const{exitCode,stdout,stderr}=await this.git.attempt(BATCH,{input:`${names.join("\n")}\

`});if(exitCode!==0&&/promisor|lazy fetch/.test(stderr))throw new ContentUnavailable;const blobs=parseBatch(stdout);const damaged=/^error:/m.test(stderr)&&blobs.
includes(void 0);if(exitCode!==0||damaged||blobs.length!==names.length)throw gitFailure(BATCH,stderr);return blobs}};function blobText(blob){return decodeText(blob.
bytes)??blob.id}function parseBatch(output){const blobs=[];let offset=0;for(let end=output.indexOf("\n");end!==-1;end=output.indexOf("\n",offset)){const[,id,type,
size]=/^([0-9a-f]{40,64}) (\w+) (\d+)$/.exec(output.toString("utf8",offset,end))??[];offset=end+1+(id?Number(size)+1:0);if(offset>output.length)break;blobs.push(
id&&type==="blob"?{id,bytes:output.subarray(end+1,offset-1)}:void 0)}return blobs}init_git();var WORK_TREE=":work-tree";var RAW=["-z","--raw","--no-abbrev","--no-renames"];async function changesBetween(git,from,to,scope=[]){const comparison=to===
INDEX?["diff-index","--cached",...RAW,from]:to===WORK_TREE?["diff-index",...RAW,from]:["diff-tree","-r",...RAW,from,to];return parseChanges(await git.text([...comparison,
"--",...scope]))}async function changesBetweenEach(git,steps){const input=steps.map(({from,to})=>from===void 0?`${to}
`:`${to} ${from}
`).join("");const output=await git.text(["diff-tree","--stdin","--always","--root","-r",...RAW],{input});const sections=[];for(const[entry2]of output.matchAll(/:[^\0]*\0[^\0]*\0|[0-9a-f]+\0/g)){
if(entry2.startsWith(":"))sections.at(-1)?.push(...parseChanges(entry2));else sections.push([])}if(sections.length!==steps.length)throw gitFailure(["diff-tree"],
"its answer is incomplete");return sections}function parseChanges(output){return[...output.matchAll(/:\d+ \d+ (\w+) (\w+) (\w+)\0([^\0]*)\0/g)].map(([,oldId="",
newId="",status="",path5=""])=>({path:path5,status,oldId,newId}))}async function pathsChangedBy(git,commits){const changed=new Map(commits.map(commit=>[commit,[]]));
if(commits.length===0)return changed;const args=["diff-tree","--stdin","-r","-c","--root",...RAW];const output=await git.text(args,{input:`${commits.join("\n")}\

`});let current;for(const[,path5,commit=""]of output.matchAll(/:[^\0]*\0([^\0]*)\0|([0-9a-f]+)\0/g)){if(path5===void 0)current=changed.get(commit);else current?.
push(path5)}return changed}init_git();var FIELDS=["%H","%P","%cI","%an","%s","%b"];async function readLog(git,selection,input){const format=`--format=${FIELDS.map(field=>`%x00${field}`).join(
"")}%x00`;return parseLog(await git.text(["rev-list","--encoding=UTF-8",format,...selection],{input}))}async function readLogOf(git,commits){return commits.length===
0?[]:readLog(git,["--no-walk=unsorted","--stdin"],`${commits.join("\n")}
`)}function parseLog(output){const values=nulSeparated(output);const stride=FIELDS.length+1;return Array.from({length:Math.floor(values.length/stride)},(_,index)=>{
const[,id="",parents="",committedAt="",author="",subject="",body=""]=values.slice(index*stride,(index+1)*stride);return{id,parents:parents.split(" ").filter(Boolean),
committedAt,author,subject,body}})}function toLanding({id:commit,committedAt,author,subject,body}){const[,merged,branch]=/^Merge pull request #(\d{1,9})(?: from (\S+))?/.exec(subject)??[];if(merged){
const title=body.split("\n").find(line=>line.trim()!=="")??branch??subject;return{commit,committedAt,author,title:title.trim(),pullRequest:Number(merged)}}const[
suffix,squashed]=/ ?\(#(\d{1,9})\)$/.exec(subject)??[];if(suffix===void 0)return{commit,committedAt,author,title:subject};return{commit,committedAt,author,title:subject.
slice(0,-suffix.length)||subject,pullRequest:Number(squashed)}}init_text();init_spans();var LONGEST_PLACEHOLDER=200;var NOTHING_WORDS=/^(?:none|nothing|n\/?a|nil|tbd|tba|todo|empty|no (?:blockers?|entries|items)|yyyy-mm-dd)(?: (?:yet|so far|shipped(?: yet)?|currently|blocking|active|open|known|identified|right now|at (?:the moment|present|this time)))?$/;
var TEMPLATE_SLOT=/^(?:\[[^\]]*\]|<[a-z][a-z -]*>|\{\{?[^}]*\}\}?|<!--.*-->)$/;function isPlaceholder(source){return saysNothing(source)||isTemplateSlot(source)}
function saysNothing(source){if(source.length>LONGEST_PLACEHOLDER)return false;const text=undecorated(source);return/^[\s:.\u2026?\u2013\u2014-]*$/.test(text)||NOTHING_WORDS.
test(text)}function isTemplateSlot(source){return source.length<=LONGEST_PLACEHOLDER&&TEMPLATE_SLOT.test(undecorated(source))}function undecorated(source){return source.
toLowerCase().replace(/^[\s*_(`]+|[\s*_).!`]+$/g,"")}init_spans();function unescapeCell(source){return source.replaceAll("\\|","|")}function dataRows({text},table2){const cellsOf=row=>row.cells.map(cell=>slice(text,cell));const header=cellsOf(table2.header).join("|");return table2.rows.filter(
row=>!cellsOf(row).every(isPlaceholder)&&cellsOf(row).join("|")!==header)}var LABELLED=/^(\*\*|__|\*|_|)([^\s*_`:\uff1a|<[][^*`:\uff1a|<[]{0,48}?)(?:[:\uff1a]\1|\1[:\uff1a]|([:\uff1a]))(?=\s|$|(?<=[\uff1a*]))/;var VALUE_END=/<!--| [|\u00b7\u2022] (?:\*\*)?[A-Z][\w ]{0,30}(?::\*\*|\*\*:|:) /;
function fieldKey(label){return label.toLowerCase().replace(/[\s*_-]+/g," ").trim()}function bodyFields(document){return document.lines.flatMap(line=>{const field=line.
place==="row"?rowField(document,line):line.place==="paragraph"?lineField(document,line):void 0;return field?[field]:[]})}function findBodyFields(document,...labels2){
const keys=labels2.map(fieldKey);return bodyFields(document).filter(field=>keys.includes(fieldKey(field.label)))}function lineField({text},{start,end,line}){const source=text.
slice(start,end);const[prefix,emphasis="",label,unclosed]=LABELLED.exec(source)??[];if(prefix===void 0||label===void 0)return void 0;const closing=unclosed&&source.
endsWith(emphasis)?emphasis.length:0;const rest=source.slice(prefix.length,source.length-closing);const length=VALUE_END.exec(rest)?.index??rest.length;const valueSpan=trimmed(
text,{start:start+prefix.length,end:start+prefix.length+length});return{start,end,line,label,valueSpan,value:slice(text,valueSpan),inTable:false}}function rowField({
text,tables},{start,end,line}){const row=partAt(partAt(tables,start)?.rows??[],start);const[labelSpan,valueSpan,...more]=row?.cells??[];if(!labelSpan||!valueSpan||
more.length>0)return void 0;const label=slice(text,labelSpan).replace(/^[*_]+|[*_:\uff1a]+$/g,"");return{start,end,line,label,valueSpan,value:unescapeCell(slice(text,
valueSpan)),inTable:true}}init_spans();init_collections();var PLAN_HEADING=/^\W*(?:\d+\W+)?(?:current (?:focus|work|tasks?|priorit)|focus|next\b|up next|what'?s next|now\b|block(?:ers?|ed|ing)|in[ -](?:progress|flight|review)|active work|to-? ?do|pending|open (?:prs?|pull|issues|items|work)|wip\b)/i;
var LOG_HEADING=/\b(?:shipped|history|change ?log|completed?|done|log|journal|archived?|previous|past|resolved|merged)\b|\d{4}-\d\d-\d\d/i;var LIKELY_LOG_HEADING=/\b(?:changes|changed|modified|recent(?:ly)?|session|decisions?|removed|deleted|retired|evolution|quick tasks|results|milestones?)\b|\d\d?[./]\d\d?[./]\d{4}/i;
var CLOSED=/^(?:\[[xX-]\]|\u2705|\u2714|\u2611|~~)/;var SETTLED=/\b(?<!not |not yet |be |until |once |are )(?:resolved|unblocked|cleared|no longer)\b|\u2705/i;var LOG_ENTRY=/\d{4}-\d\d-\d\d|^\W*[:\u2014\u2013]\W*[\w-]+ed the\b|^\W*(?:added|created|wrote|updated|fixed|built|implemented|changed|modified|shipped|landed|completed|\[?phase \d[^:]*:)/i;
var DONE=/\b(?:(?<!not |not yet |be |once |until |when |is )(?:merged|shipped|landed|released|closed)|done|fixed|resolved|completed?|finished|delivered|reverted)\b|\u2705|\u2714/i;
var LONGEST_READ=800;var tensesByHeadings=new WeakMap;function tenseOf({text,headings,introductions}){const section=remember(tensesByHeadings,headings,()=>tenseUnder(
headings));const words=withoutCode(text.slice(0,LONGEST_READ));const isClosed=[text,...introductions].some(part=>CLOSED.test(part))||SETTLED.test(words);if(section===
"past"||isClosed)return"past";if(section==="planned"||text.startsWith("[ ]"))return"planned";return LOG_ENTRY.test(words)||introductions.some(headsALog)?"past":
"present"}function reportsDone(text){return DONE.test(text)}function isStruckAt({text,start},offset){return text.slice(0,offset-start).split("~~").length%2===0}
function tenseUnder(headings){if(headings.some(heading=>LOG_HEADING.test(withoutCode(heading))))return"past";if(headings.some(heading=>PLAN_HEADING.test(heading)))
return"planned";return headings.some(headsALog)?"past":"present"}function headsALog(heading){const words=withoutCode(heading);return LOG_HEADING.test(words)||LIKELY_LOG_HEADING.
test(words)&&!/\b(?:current|active)\b/i.test(words)}function withoutCode(text){return text.replace(/`[^`]*`/g,"")}var SENTENCE_END=/(?<!\b(?:e\.g|i\.e|etc|vs|cf|[Nn]o|[A-Z]))[.!?][*_)"\u201d]{0,3}(?=\s+[^\sa-z])|[\u3002\uff01\uff1f]/g;var FENCE=/^[\s>]*(?:`{3}|~{3})/;var LONGEST_INTRODUCTION=400;
function statementsOf(document){const{text,items}=document;const units=[...frontMatterUnits(document),...proseUnits(document),...codeUnits(document)];const headingsAt=headingReader(
document);const opening=span=>text.slice(span.start,Math.min(span.end,span.start+LONGEST_INTRODUCTION));let enclosing=[];let nextItem=0;let leadIn;return units.
sort((left,right)=>left.start-right.start).map(unit=>{for(let item=items[nextItem];item&&item.start<=unit.start;item=items[++nextItem])enclosing.push(item);enclosing=
enclosing.filter(item=>unit.start<item.end);const isIntroduced=enclosing.length>0||unit.kind==="row"||unit.kind==="code";const parents=enclosing.filter(({lead})=>!contains(
lead,unit.start)).map(({lead})=>opening(lead));const placed={...unit,text:slice(text,unit),headings:headingsAt(unit.start),introductions:isIntroduced&&leadIn?[opening(
leadIn),...parents]:parents};const statement={...placed,tense:tenseOf(placed)};if(!isIntroduced)leadIn=unit.kind==="heading"?void 0:statement;return statement})}
function frontMatterUnits({frontMatter,text}){return(frontMatter?.fields??[]).filter(({value})=>value!=="").map(field=>unitOf("field",text,trimmed(text,field)))}
function codeUnits({codeBlocks,text}){return codeBlocks.flatMap(block=>linesOf(text,block)).map(line=>trimmed(text,line)).filter(line=>line.start<line.end&&!FENCE.
test(slice(text,line))).map(line=>unitOf("code",text,line))}function proseUnits(document){const{text,lines,items,headings}=document;const leadStarts=new Set(items.
map(({lead})=>lead.start));const units=[];for(const line of lines.filter(({place})=>place!=="comment")){const last=units.at(-1);const isAdjacent=last?.endLine===
line.line-1;const kindOfLine=()=>{if(line.place==="row")return"row";if(line.place==="heading"||partAt(headings,line.start))return"heading";if(leadStarts.has(line.
start))return"item";if(isAdjacent&&last.kind==="item")return void 0;if(lineField(document,line))return"field";return isAdjacent&&(last.kind==="field"||last.kind===
"sentence")?void 0:"sentence"};const kind=kindOfLine();if(kind)units.push(unitOf(kind,text,line));else if(last)Object.assign(last,{end:line.end,endLine:line.line})}
return units.flatMap(unit=>unit.kind==="sentence"?sentencesOf(document,unit):[unit])}function sentencesOf({text,codeSpans,links},paragraph){const ends=[...slice(
text,paragraph).matchAll(SENTENCE_END)].map(({0:mark,index})=>paragraph.start+index+mark.length).filter(end=>!partAt(codeSpans,end-1)&&!partAt(links,end-1));let{
start,line}=paragraph;return[...ends,paragraph.end].flatMap(end=>{const gap=/^[\s>]*/.exec(text.slice(start,end))?.[0]??"";const sentence=unitOf("sentence",text,
{start:start+gap.length,end,line:line+splitLines(gap).length-1});start=end;line=sentence.endLine;return sentence.start<end?[sentence]:[]})}function unitOf(kind,text,{
start,end,line}){return{kind,start,end,line,endLine:line+splitLines(text.slice(start,end)).length-1}}function headingReader(document){const{headings}=document;const title=headings[0]?.
depth===1?headings[0]:void 0;let open2=[];const paths=headings.map(heading=>{open2=[...open2.filter(outer=>outer.depth<heading.depth&&outer!==title),heading];return open2.
map(({text})=>text)});return offset=>paths[countBefore(headings,offset+1)-1]??[]}var CLAUSE_END=/[.;!?]\s|\n(?=\**[A-Z][\w ]*:)/;var LONGEST_CLAUSE=400;function clauseAt({
text,start},offset){const at=offset-start;return{before:text.slice(Math.max(0,at-LONGEST_CLAUSE),at).split(CLAUSE_END).at(-1)??"",after:text.slice(at,at+LONGEST_CLAUSE).
split(CLAUSE_END,1).join("")}}init_calendar();init_words();init_failure();var HOLDS={status:"holds"};var UNCHECKED={status:"unchecked"};function defineClaim({find,lookUp,judge,...about}){async function checkOne(claim,file,sources){
const{statement,line=statement.line}=claim;const place={rule:about.id,statement,line};try{return{...place,...judge(claim,await lookUp(claim,sources,file),file)}}catch(cause){
if(cause instanceof Failure)return{...place,status:"unchecked",cause};throw cause}}return{...about,check:(file,sources)=>Promise.all(find(file).map(claim=>checkOne(
claim,file,sources)))}}function statementOn({statements},line){return statements.find(statement=>line!==void 0&&statement.line<=line&&line<=statement.endLine)}init_spans();init_text();var NUMBER=/(?<![&/#]|\w(?<!\bPR)|\b(?:step|item|task|build|run|job|test|round|sprint|rule|option|decision|priority|attempt|phase|plan|risk|blocker|question|finding|no\.?|colou?r:?|upstream(?: \w+)?) )#([1-9]\d{0,6})(?![\w-]|\.\d)/gi;
var SPELT_OUT=/\bPR ([1-9]\d{0,6})(?![\w-]|\.\d)|https?:\/\/[\w.-]+\/([\w.-]+\/[\w.-]+)\/(?:pull|issues)\/(\d{1,7})\b/g;var ANOTHER_REPOSITORY=/\b[\w.-]+\/[\w.-]+`? (?:(?:PR|issue|pull request) #|P)$|\bupstream\b[^.;]*$/i;
function mentionsIn({text,links,codeSpans,comments},part){const source=slice(text,part);if(!/#|PR |\/\//.test(source))return[];const found=[...source.matchAll(NUMBER),
...source.matchAll(SPELT_OUT)].flatMap(({1:written,2:inUrl,3:urlNumber,index})=>{const start=part.start+index;const link=partAt(links,start);const linkedRepository=inUrl??
(link&&/([^/]+\/[^/]+)\/(?:pull|issues)\/\d+/.exec(link.url)?.[1]);const isElsewhere=linkedRepository===void 0&&(link!==void 0||ANOTHER_REPOSITORY.test(source.slice(
Math.max(0,index-80),index+1)));const isNoMention=partAt(codeSpans,start)??partAt(comments,start)??isElsewhere;const line=part.line+splitLines(source.slice(0,index)).
length-1;return isNoMention?[]:[{number:Number(written??urlNumber),line,start,linkedRepository}]});return found.filter(({number:number2},index)=>found.findIndex(
other=>other.number===number2)===index)}async function isOwn({linkedRepository},history){return linkedRepository===void 0||history.isOwnRepository(linkedRepository)}var OPEN_WORDING=/\b(?:pending|awaiting|awaits|(?:in|under|needs?|for) review|waiting (?:on|for)|blocked (?:by|on)|is open|still open|open pr|unmerged|not (?:yet )?merged|(?:ready|needs?) to (?:be )?merged?|in flight)\b|#\d+\W{1,4}open\b/i;
var BACKGROUND=/\b(?:after|since|see|from|per|in|by|like|via|of|with|cf|refs?|following|follow-? ?ups?(?: (?:to|on|for))?|builds? on|building on|based on|context|unlike|related(?: to)?|backport\w*|cherry-pick\w*|revert\w*|monitor\w*|deploy\w*|roll(?:ing)? ?(?:out|back)|our|the(?= #)|left on|colou?r to|similar to|behind)\W{1,4}(?:(?:the )?(?:prs?|issues?|pull requests?)\W{1,3})?(?:#\d+\W+(?:and )?)*$/i;
var CLOSING_KEYWORD=/(?<!\b(?:not|partially|partly) )\b(?:clos(?:e|es|ed)|fix(?:es|ed)?|resolv(?:e|es|ed)):? +#(\d+)\b/gi;var alreadyMerged=defineClaim({id:"alr\
eady-merged",summary:"Work that the file presents as open has since been merged or closed.",find:({document,statements})=>statements.filter(({kind,tense,start})=>kind!==
"code"&&tense!=="past"&&start>=(document.frontMatter?.end??0)).flatMap(statement=>mentionsIn(document,statement).flatMap(mention=>{const stance=stanceOf(statement,
mention.start);return stance?[{...mention,statement,stance}]:[]})),async lookUp(work,{history,whenWritten:whenWritten2}){const origin=await isOwn(work,history)?
await whenWritten2(work.statement):void 0;return origin&&{origin,log:await history.logSince(origin.id)}},judge({number:number2,stance},facts){const closing=facts&&
closingOf(facts.log.entries,number2);if(!closing)return UNCHECKED;const{origin,log}=facts;const{entry:entry2,how}=closing;const[mainLine2="",branch]=entry2.parents;
const arrivedWithIt=entry2.id===origin.id||branch!==void 0&&log.ancestry(branch).has(origin.id)&&!log.ancestry(mainLine2).has(origin.id);const isLater=!log.ancestry(
origin.id).has(entry2.id)&&Date.parse(entry2.committedAt)>=Date.parse(origin.authoredAt);if(arrivedWithIt?stance!=="explicit":!isLater)return UNCHECKED;return{status:"\
false",message:`${code(`#${number2}`)} is presented as open, but was ${how} in ${shortHash(entry2.id)} on ${localDay(entry2.committedAt)}.`,help:"Remove it from\
 the open work, or say what is left of it.",evidence:[{note:how,commit:entry2.id}]}}});function closingOf(log,number2){const mention=new RegExp(`#${number2}(?!\\\
d)`);const naming=log.filter(({subject,body})=>mention.test(subject)||mention.test(body));if(naming.some(({subject})=>/^revert\b/i.test(subject)))return void 0;
const[merge,another]=naming.filter(entry3=>toLanding(entry3).pullRequest===number2);if(merge&&(!another||merge.parents.length>1))return{entry:merge,how:"merged"};
const closes=({subject,body})=>[...`${subject}
${body}`.matchAll(CLOSING_KEYWORD)].some(([,closed])=>Number(closed)===number2);const entry2=naming.find(closes);return entry2&&{entry:entry2,how:"closed"}}function stanceOf(statement,offset){
const{text,introductions,tense}=statement;const{before,after}=clauseAt(statement,offset);if(isStruckAt(statement,offset)||reportsDone(before+after))return void 0;
const near=before.replace(/^[^]*#\d+[^,]*,/,"").slice(-40)+after.replace(/(?<=.),[^,]*#\d[^]*/,"").slice(0,60);const isBackground=BACKGROUND.test(before)&&!/\bblocked by\W+(?:pr\W+)?$/i.
test(before);if(isBackground)return void 0;if(OPEN_WORDING.test(near))return"explicit";const isReadable=!/[\u0400-\u04ff\u3040-\u9fff\uac00-\ud7a3]/.test(text);return tense==="plan\
ned"&&isReadable&&![text,...introductions].some(reportsDone)?"by-section":void 0}var import_node_path4=require("node:path");var import_node_path=require("node:path");var HAS_SCHEME=/^(?:[a-z][a-z\d+.-]*:|\/\/)/i;function linkedPath(url){const path5=url.replace(/[?#][^]*$/,"");if(path5===
""||HAS_SCHEME.test(path5))return void 0;try{return decodeURIComponent(path5)}catch{return path5}}function resolveFrom(file,path5){return import_node_path.posix.
join(path5.startsWith("/")?".":import_node_path.posix.dirname(file),path5).replace(/\/$/,"")}init_spans();init_failure();init_paths();init_words();var import_node_path3=require("node:path");init_collections();var indexes=new WeakMap;var PathIndex=class _PathIndex{constructor(tree){this.tree=tree;const paths=new Set(
tree.tracked.keys());for(const path5 of paths){remember(this.byName,import_node_path3.posix.basename(path5).toLowerCase(),()=>[]).push(path5);paths.add(import_node_path3.posix.
dirname(path5))}}tree;byName=new Map;static of(tree){return remember(indexes,tree,()=>new _PathIndex(tree))}mayExist(path5){if(this.named(path5).includes(path5))
return true;const ancestors=path5.split("/").map((_,index,names)=>names.slice(0,index).join("/"));if(ancestors.some(folder=>(this.tree.tracked.get(folder)?.kind??
"file")!=="file"))return true;return this.tree.isOnDisk(path5)&&(this.inOtherCase(path5)===void 0||this.tree.realPathOf(path5)===path5)}inOtherCase(path5){return this.
named(path5).find(other=>other!==path5&&other.toLowerCase()===path5.toLowerCase())}hasEnding(written){const ending=`/${import_node_path3.posix.normalize(written).
replace(/\/$/,"")}`;return this.named(ending).some(path5=>path5.endsWith(ending))}onlyNamesake(path5){const[only,other]=this.named(path5);return other===void 0?
only:void 0}named(path5){return this.byName.get(import_node_path3.posix.basename(path5).toLowerCase())??[]}};init_paths();init_words();var PLACEHOLDER=/[<>{}*$%|\u2026]|\.\.\.|(?:^|\/)path\/to\/|^(?:url|link|path|todo|tbd|here)$|\b(?:your|xxx?|nnn?|yyyy)\b/i;var ELSEWHERE=/^~|^\/(?:home|Users|tmp|mnt|var|opt|root|etc|usr|workspaces?)\/|^[a-z]:[\\/]|^(?:www\.|[\w.-]+\.(?:com|org|net|io|dev|app|ai)(?:\/|$))|@.*\.\w+$/i;
var LINE_SUFFIX=/(?::\d+(?:[-:,]\d+)*|#L\d+(?:-L?\d+)?)$/;function referenceTo(written,claim,file){if(printable(written)!==written||PLACEHOLDER.test(written)||ELSEWHERE.
test(written))return[];const readings=[...new Set([resolveFrom(file,written),resolveFrom(".",written)])].filter(path5=>!isOutside(path5));return readings.length>
0?[{...claim,written,readings}]:[]}function mayExist(tree,paths){return paths.some(path5=>tree.tracked.has(path5))||paths.some(path5=>PathIndex.of(tree).mayExist(
path5))}async function isIgnored({readings},{history}){return(await Promise.all(readings.map(path5=>history.isIgnored(path5)))).includes(true)}async function fateOf({
written,readings},origin,{tree,history}){const index=PathIndex.of(tree);const hints={otherCase:readings.map(path6=>index.inOtherCase(path6)).find(Boolean),namesake:index.
onlyNamesake(written)};if(!origin)return hints;const existed=await Promise.all(readings.map(path6=>history.existedAt(origin.id,path6)));const path5=readings[existed.
indexOf(true)];if(path5===void 0)return hints;const removal=await history.removalOf(path5,origin.id);const movedTo=removal?.movedTo&&(index.mayExist(removal.movedTo)?
removal.movedTo:index.onlyNamesake(removal.movedTo));return{...hints,existedAt:origin.id,removal:removal&&{...removal,movedTo}}}function describeFate({removal,existedAt,
otherCase,namesake}){if(otherCase!==void 0){const evidence=[{note:"tracked in another letter case",path:otherCase}];return{what:`differs in letter case from the\
 tracked ${code(otherCase)}`,evidence,successor:otherCase}}const existed=existedAt===void 0?[]:[{note:"existed when this was written",commit:existedAt}];if(removal){
const{commit,movedTo}=removal;return{what:`was ${movedTo?`moved to ${code(movedTo)}`:"deleted"} in ${shortHash(commit)}`,evidence:[{note:movedTo?"moved":"delete\
d",commit,path:movedTo},...existed],successor:movedTo}}const hint=namesake===void 0?"":`; the only file of that name is ${code(namesake)}`;const absence=existedAt===
void 0?"exists neither beside this file nor from the root":`existed when this line was written (${shortHash(existedAt)}), and is gone`;return{what:absence+hint,
evidence:[{note:"not in the work tree"},...existed],successor:namesake}}var deadLink=defineClaim({id:"dead-link",summary:"A relative link leads to nothing.",find:({document,statements,path:file})=>statements.flatMap(statement=>within(
document.links,statement).flatMap(({url,line})=>{const path5=linkedPath(url.replace(LINE_SUFFIX,""));if(path5===void 0||isOutside(resolveFrom(file,path5))||/^\/[^.]*$/.
test(path5))return[];return referenceTo(path5.replaceAll("\\","/"),{statement,line},file)})),async lookUp(link,sources){if(mayExist(sources.tree,link.readings.flatMap(
path5=>[path5,`${path5}.md`]))){return"exists"}const[ignored,origin]=await Promise.all([isIgnored(link,sources),ifPossible(sources.whenWritten(link.statement))]);
return ignored?"ignored":fateOf(link,origin,sources)},judge({written,readings},fate,{realPath}){if(typeof fate==="string")return fate==="exists"?HOLDS:UNCHECKED;
const{what,evidence,successor}=describeFate(fate);const target=successor&&import_node_path4.posix.relative(`/${import_node_path4.posix.dirname(realPath)}`,`/${successor}`).
replaceAll(" ","%20");return{status:"false",message:`The link's target ${code(written)} ${what}.`,help:target===void 0?"Correct the link, or remove it.":`Link t\
o ${code(target)} instead.`,evidence,restsOn:readings}}});init_spans();init_words();var ABOUT_ABSENCE=/\b(?:no|not|never|without|\w+n['\u2019]t|ported|copied|derived|extracted|at (?:tag|commit)|remov\w*|delet\w*|drop\w*|mov(?:e|ed|es|ing)|renam\w*|replac\w*|retir\w*|deprecat\w*|supersed\w*|migrat\w*|archiv\w*|former\w*|previous\w*|old|legacy|obsolete|stale|unused|dead|gone|was|were|used to|instead of|split|merged|elimin\w*|borr\w*|supprim\w*)\b|\u2192|->|=>|\u0443\u0434\u0430\u043b|\u043f\u0435\u0440\u0435\u043d[\u0435\u0451]\u0441|\u5220\u9664|\u524a\u9664|\u79fb\u9664|\uc0ad\uc81c/i;
var deadPath=defineClaim({id:"dead-path",summary:"A path in a code span was deleted or moved after its line was written.",find:({document,statements,path:file})=>statements.
flatMap(statement=>within(document.codeSpans,statement).flatMap(({text,line,start})=>{const path5=text.replace(LINE_SUFFIX,"");const isPath=path5.includes("/")&&
!/^\/|[\s:=,;'"\\]/.test(path5);return isPath&&isSaidToExist(statement,start)?referenceTo(path5,{statement,line},file):[]})),async lookUp(reference,sources){const{
tree}=sources;if(mayExist(tree,reference.readings)||PathIndex.of(tree).hasEnding(reference.written))return"exists";if(await isIgnored(reference,sources))return"\
ignored";return fateOf(reference,await sources.whenWritten(reference.statement),sources)},judge({written,readings},fate){if(fate==="exists")return HOLDS;if(fate===
"ignored"||fate.existedAt===void 0)return UNCHECKED;const{what,evidence,successor}=describeFate(fate);return{status:"false",message:`${code(written)} ${what}.`,
help:successor===void 0?"Check what the line says, and correct or remove it.":`Write ${code(successor)}, and check that the line still holds.`,evidence,restsOn:readings}}});
function isSaidToExist(statement,offset){const at=offset-statement.start;const near=withoutCode(statement.text.slice(Math.max(0,at-400),at+400));return statement.
tense!=="past"&&!isStruckAt(statement,offset)&&!ABOUT_ABSENCE.test(near)}init_text();init_front_matter();init_outline();init_spans();var NUMBERING=/^[^a-z\d]*(?:\d+(?:\.\d+)*[.):\s\ufe0f\u20e3]|(?:[ivx]+|[a-z])[.)]\s)/;var EMOJI_SHORTCODE=/:[a-z\d_+-]+:/g;
function sectionKey(heading){const text=heading.slice(0,300).toLowerCase().replace(EMOJI_SHORTCODE," ");const separators=/[^ -~]/.test(text)?/(?:[^\p{L}\p{N}\p{Mc}]|\u2139)+/gu:
/[^a-z\d]+/g;const words=source=>source.normalize().replace(separators," ").trim();const numbering=NUMBERING.exec(text)?.[0]??"";const isOnlyNumbering=/^(?:[\d ]*|[a-z]+)$/.
test(words(numbering));return isOnlyNumbering&&words(text.slice(numbering.length))||words(text)||text.trim()}function isHeadingOf(heading,name){const wanted=`${sectionKey(
name)} `;const[,...others]=heading.replace(/\(.*/,"").split(/[&/]| and /,3);return`${sectionKey(heading)} `.startsWith(wanted)||others.some(other=>`${sectionKey(
other)} `===wanted)}function allSections({headings,text}){const sections=headings.map(heading=>({heading,start:heading.end,end:text.length}));const open2=[];for(const section of sections){
for(let last=open2.at(-1);last&&last.heading.depth>=section.heading.depth;last=open2.at(-1)){last.end=section.heading.start;open2.pop()}open2.push(section)}return sections}
function sectionsWhere(document,matches){const found=[];for(const section of allSections(document)){if(section.heading.start>=(found.at(-1)?.end??0)&&matches(section.
heading))found.push(section)}return found}function findSections(document,name){return sectionsWhere(document,heading=>isHeadingOf(heading.text,name))}function titleHeading({headings}){return headings.find(
heading=>heading.depth===1)}function titleOf(document){const heading=titleHeading(document)?.text.replace(/(\*{1,3})(.+?)\1/g,"$2");return nonEmpty(frontMatterValue(
document.frontMatter,"title"))??nonEmpty(heading)}init_spans();init_calendar();init_words();var NO_BLOCKER=/^\W*(?:currently |there are |there is )*(?:no (?:\w+ ){0,3}(?:block\w*|issues|impediments)|none(?! of)|nothing|not blocked|n\/a|all clear|ningun[oa]|nenhuma?|aucun|keine)\b|^\W*(?:\u043d\u0435\u0442|\u65e0|\u7121|\u306a\u3057|\uc5c6\uc74c|kh\u00f4ng)/;
var LABEL=/^[^:\n]{1,30}:[*_]* +(?=[*_]*(?:[Nn]one|[Nn]\/[Aa]|[Nn]o (?:known )?blockers?)[*_.]*$)/;var MOST_DAYS=14;var oldBlocker=defineClaim({id:"old-blocker",
summary:`An open blocker has not changed for over ${MOST_DAYS} days.`,onlyDoubts:true,find({document,statements,settings}){const sections=settings.profile==="gs\
d"?[]:findSections(document,"Blockers");return sections.flatMap(section=>entriesOf(document,section)).flatMap(entry2=>{const parts=within(statements,entry2);const[
statement]=parts;return statement&&isInTheWay(statement)?[{statement,parts}]:[]})},async lookUp({parts},{whenWritten:whenWritten2,now}){const origins=await Promise.
all(parts.map(whenWritten2));const ages=origins.flatMap(commit=>commit?[{commit:commit.id,days:wholeDaysSince(commit.authoredAt,now)}]:[]);return ages.length<parts.
length?void 0:ages.sort((left,right)=>left.days-right.days)[0]},judge(_,age){if(!age||age.days<=MOST_DAYS)return UNCHECKED;return{status:"false",message:`This b\
locker has not changed for ${age.days} days (${shortHash(age.commit)}); the limit is ${MOST_DAYS}.`,help:"Remove the blocker if it is cleared. If it still block\
s, write down where it stands now.",evidence:[{note:"last changed",commit:age.commit}]}}});function entriesOf(document,section){const items=within(document.items,
section).filter(item=>item.depth===1);const tables=within(document.tables,section);if(items.length+tables.length>0)return[...items,...tables.flatMap(table2=>dataRows(
document,table2))];const paragraphs=within(document.lines,section).filter(line=>line.place==="paragraph");const[first]=paragraphs;return!first||paragraphs.some(
line=>saysNothing(slice(document.text,line)))?[]:[{...section,start:first.start}]}function isInTheWay({text,tense}){const readings=[text,text.replace(LABEL,"")];
const isNone=readings.some(reading=>isPlaceholder(reading)||NO_BLOCKER.test(reading.toLowerCase()));return tense!=="past"&&!isNone&&!text.includes("~~")}var PHASE_ID=String.raw`\d+[A-Z]?(?:\.\d+)*`;function normalPhaseId(id){return id.replace(/(^|\.)0+(?=\d)/g,"$1")}function leadingPhaseId(value){const id=new RegExp(
String.raw`^[*_\s]*(?:Phase )?(${PHASE_ID})(?![\w-]|\.\d)`).exec(value)?.[1];return id&&normalPhaseId(id)}function isCounted(id){return!/^(?:0|999(?:\..*)?)$/.test(
id)}var import_node_path7=require("node:path");init_collections();var import_node_path6=require("node:path");init_document();init_front_matter();init_spans();var PHASE_HEADING=new RegExp(String.raw`^[^\w~]*Phase (${PHASE_ID})\s*(?:\(.*?\)\s*)?[:\u2014\u2013-]\s*(.*)$`,"i");var VERSION=/\bv\d+(?:\.\d+)*/i;var SHIPPED=/\b(?:shipped|completed?|closed|archived)\b|\u2705/i;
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
"status"))}})})}function versionIn(text){return VERSION.exec(text)?.[0].toLowerCase()}var PHASE_FOLDER=new RegExp(`^(?:[A-Z]+-|phase-)?(${PHASE_ID})(?:-(.*))?$`);async function readPhases(files,statePath,state){const home=import_node_path6.posix.
dirname(statePath);const folders=files.entries(import_node_path6.posix.join(home,"phases")).flatMap(path5=>{const[,id,slug=""]=PHASE_FOLDER.exec(import_node_path6.posix.
basename(path5))??[];return id===void 0?[]:[{path:path5,id:normalPhaseId(id),name:slug.replaceAll("-"," ")}]});const roadmapText=await files.tryReadText(import_node_path6.posix.
join(home,"ROADMAP.md"));const roadmap=roadmapText===void 0?void 0:await tryParseDocument(roadmapText);const fromFolders=new Map(folders.filter(({id})=>isCounted(
id)).map(({id,name})=>[id,{id,name,markedComplete:false}]));const declared=roadmap?declaredPhases(roadmap,frontMatterValue(state.frontMatter,"milestone")):[...fromFolders.
values()];const foldersOf=phase=>folders.filter(({id})=>id===phase.id).map(({path:path5})=>path5);return Promise.all(declared.map(phase=>readPhase(files,phase,foldersOf(
phase))))}async function readPhase(files,{id,name,markedComplete},folders){const paths=folders.flatMap(folder=>files.entries(folder)).sort(byNumbers);const statusOf2=async path5=>frontMatterValue(
readFrontMatter(await files.tryReadText(path5)??""),"status")?.toLowerCase();const plans=[];for(const path5 of paths.filter(candidate=>/[/-]PLAN\.md$/.test(candidate))){
if(await statusOf2(path5)==="superseded")continue;const summary2=summaryOf(path5);plans.push({path:path5,done:paths.includes(summary2)&&await statusOf2(summary2)!==
"blocked"})}const verdicts=await Promise.all(paths.filter(path5=>/[/-]VERIFICATION\.md$/.test(path5)).map(statusOf2));const straySummaries=paths.filter(path5=>/\d-\d+-SUMMARY\.md$/.
test(path5)&&!paths.includes(path5.replace(/SUMMARY\.md$/,"PLAN.md"))).length;return{id,name,folders,plans,straySummaries,complete:markedComplete||verdicts.includes(
"passed")}}function summaryOf(planPath){return planPath.replace(/PLAN\.md$/,"SUMMARY.md")}function byNumbers(left,right){const padded=path5=>path5.replace(/\d+/g,
digits=>digits.padStart(8,"0"));return padded(left)<padded(right)?-1:1}var plannings=new WeakMap;function planningOf(tree,{path:path5,document}){return remember(plannings,document,()=>readPlanning(tree,path5,document))}async function readPlanning(tree,path5,document){
const home=import_node_path7.posix.dirname(path5);const folder=import_node_path7.posix.join(home,"phases");if(!tree.isFolder(folder))return void 0;const phases=await readPhases(
tree,path5,document);const current=phases.flatMap(phase=>phase.folders);const roadmap=await tree.tryReadText(import_node_path7.posix.join(home,"ROADMAP.md"))??"";
const hasOtherPhases=tree.entries(folder).some(entry2=>tree.isFolder(entry2)&&!current.includes(entry2)&&!/\/(?:0+|999)[.-]/.test(entry2));return{folder,phases,
hasEarlierMilestones:hasOtherPhases||tree.isFolder(import_node_path7.posix.join(home,"milestones"))||roadmap.includes("<details"),tracksSummaries:[...tree.tracked.
keys()].some(tracked=>tracked.startsWith(`${folder}/`)&&tracked.endsWith("SUMMARY.md"))}}init_spans();var POSITION_SECTION="Current Position";function positionField(state,label){return positionFields(state,label)[0]}function positionFields(state,label){const[section]=findSections(state,POSITION_SECTION);
const fields=section?within(bodyFields(state),section):bodyFields(state);return fields.filter(field=>fieldKey(field.label)===fieldKey(label))}function statedPhases(state){
const read=field=>{const id=field&&leadingPhaseId(field.value);return field&&id!==void 0?{id,line:field.line}:void 0};return{inFrontMatter:read(state.frontMatter?.
fields.find(({key})=>key==="current_phase")),inBody:read(positionField(state,"Phase"))??read(positionField(state,"Current Phase"))}}init_words();var HAND_KEPT=["Current Focus","Current Position","Blockers","Next Up","Pending Todos","Uncertain"];function handKeptSections({headings}){return HAND_KEPT.
filter(name=>headings.some(heading=>isHeadingOf(heading.text,name)))}function verbFor({path:path5},verb){return code(`statefresh ${verb}${path5==="STATE.md"?"":
` --path ${shellWord(path5)}`}`)}init_words();var PLAN_OF=/^(\d+)(?: of |\/)(\d+)\b(?!.*\b(?:overall|total|project|milestone)\b)/;var positionMismatch=defineClaim({id:"position-mismatch",summary:"GSD's fron\
t matter and body name different phases, or the position contradicts the plans on disk.",find(file){if(file.settings.profile!=="gsd")return[];const{inFrontMatter:inFrontMatter2,
inBody}=statedPhases(file.document);const field=positionField(file.document,"Plan");const disagree=inFrontMatter2!==void 0&&inBody!==void 0&&inFrontMatter2.id!==
inBody.id;const line=disagree?inBody.line:field?.line;const statement=statementOn(file,line);return statement?[{statement,line,inFrontMatter:inFrontMatter2,inBody,
plan:field?.value??""}]:[]},lookUp:(_,{tree},file)=>planningOf(tree,file),judge({statement,inFrontMatter:inFrontMatter2,inBody,plan},planning,file){if(!inFrontMatter2||
!inBody||inFrontMatter2.id===inBody.id){return planning?againstPlans(file,plan,planning,(inBody??inFrontMatter2)?.id):UNCHECKED}const numbers=statement.text.replace(
/ of \d+/,"").match(/\d+(?:\.\d+)*/g);if(numbers?.map(normalPhaseId).includes(inFrontMatter2.id))return UNCHECKED;return{status:"false",message:`The body is at \
phase ${inBody.id}, but the front matter (line ${inFrontMatter2.line}) is at phase ${inFrontMatter2.id}.`,help:`Set both with ${verbFor(file,"edit phase <id>")}\
.`,evidence:[{note:`line ${inFrontMatter2.line} says phase ${inFrontMatter2.id}`,path:file.path}]}}});function againstPlans(file,value,{phases,tracksSummaries},phaseId){
const phase=phases.find(({id})=>id===phaseId);const[stated,plan,total]=PLAN_OF.exec(value)??[];const[folder,another]=phase?.folders??[];if(!phase?.plans.length||
stated===void 0||folder===void 0||another!==void 0)return UNCHECKED;const done=phase.plans.filter(candidate=>candidate.done).length;const fitsProgress=!tracksSummaries||
Number(plan)>=done-1&&Number(plan)<=done+2;if(phase.straySummaries||Number(total)===phase.plans.length&&fitsProgress)return UNCHECKED;const onDisk=`${plural(phase.
plans.length,"plan")}, with ${done} done`;return{status:"false",message:`The position is plan ${stated}, but ${code(folder)} has ${onDisk}.`,help:`Run ${verbFor(
file,"edit advance")} to take the position from the disk.`,evidence:[{note:onDisk,path:folder}],restsOn:[folder]}}init_front_matter();var COUNTERS=["total_phases","completed_phases","total_plans","completed_plans","percent"];function recordedProgress(frontMatter){const values=COUNTERS.
map(name=>[name,frontMatterValue(frontMatter,`progress.${name}`)??""]);return Object.fromEntries(values.filter(([,value])=>/^\d+$/.test(value)).map(([name,value])=>[
name,Number(value)]))}function progressOf(phases,recorded={}){const plans=phases.flatMap(phase=>phase.plans);const counters={total_phases:phases.length,completed_phases:phases.
filter(phase=>phase.complete).length,total_plans:plans.length,completed_plans:plans.filter(plan=>plan.done).length};const percentWith=slot=>Math.round(100*phases.
reduce((sum,phase)=>sum+(phase.complete?1:slot(phase)),0)/Math.max(1,phases.length));const measured=percentWith(phase=>doneIn(phase)/Math.max(1,phase.plans.length));
const mostEverReached=percentWith(phase=>Math.min(1,doneIn(phase)));const{total_phases:recordedPhases,percent:mark=0}=recorded;const held=recordedPhases===phases.
length&&mark<=mostEverReached?mark:0;const cap=counters.completed_phases===phases.length?100:99;return{...counters,percent:Math.min(cap,Math.max(measured,held))}}
function plausiblePercents(recorded,onDisk){const share=(done,total)=>Math.round(100*done/Math.max(1,total));const shares=[{...onDisk,...recorded},onDisk].flatMap(
counters=>[share(counters.completed_plans,counters.total_plans),share(counters.completed_phases,counters.total_phases)]);return[onDisk.percent,...shares]}function doneIn(phase){return phase.plans.filter(plan=>plan.done).length}init_words();var progressMismatch=defineClaim({id:"progress-mismatch",summary:"GSD's counters claim more than the disk has, or lag behind it.",find:file=>COUNTERS.flatMap(counter=>{
const field=file.document.frontMatter?.fields.find(({key})=>key===`progress.${counter}`);const statement=statementOn(file,field?.line);return statement&&file.settings.
profile==="gsd"?[{statement,counter}]:[]}),lookUp:(_,{tree},file)=>planningOf(tree,file),judge({counter},planning,file){const{document}=file;if(!planning||planning.
phases.length===0)return UNCHECKED;const recorded=recordedProgress(document.frontMatter);const onDisk=progressOf(planning.phases,recorded);if(planning.hasEarlierMilestones&&
recorded.total_phases!==onDisk.total_phases)return UNCHECKED;const{inBody,inFrontMatter:inFrontMatter2}=statedPhases(document);const bounds=boundsOf(planning,recorded,
onDisk,(inBody??inFrontMatter2)?.id);const wrong=COUNTERS.filter(name=>{const[value,[least,most]]=[recorded[name],bounds[name]];return value!==void 0&&(value<least||
value>most)});if(wrong[0]!==counter)return UNCHECKED;const differences=wrong.map(name=>`${code(name)} is ${recorded[name]??""}, but the disk gives ${onDisk[name]}`);
return{status:"false",message:`${differences.join("; ")} (from the roadmap and ${code(planning.folder)}).`,help:`Run ${verbFor(file,"sync")} to take the counter\
s from the disk.`,evidence:[{note:"counted on disk",path:planning.folder}],restsOn:[planning.folder]}}});function boundsOf({phases,tracksSummaries},recorded,onDisk,currentId){
const reached=phases.findLastIndex(({id,folders,complete})=>id===currentId||folders.length>0||complete);const unseen=phases.filter(({folders})=>folders.length===
0);const finished=phases.filter(({complete,plans})=>complete||plans.length>0&&plans.every(({done})=>done)).length;const hidesWork=phases.some(({folders},index)=>folders.
length===0&&index<=reached)||unseen.length>0&&(recorded.completed_phases??0)>finished;const lacksPlans=phases.some(({straySummaries})=>straySummaries);const isOpenEnded=hidesWork||
lacksPlans||!tracksSummaries;const countsOnlyThese=tracksSummaries&&recorded.total_plans===onDisk.total_plans;const percents=plausiblePercents(recorded,onDisk);
return{total_phases:[onDisk.total_phases-unseen.length-1,Infinity],completed_phases:[tracksSummaries?onDisk.completed_phases-unseen.length-1:0,isOpenEnded?Infinity:
finished],total_plans:[onDisk.total_plans-1,lacksPlans||phases.some(({plans})=>plans.length===0)?Infinity:onDisk.total_plans],completed_plans:[tracksSummaries?onDisk.
completed_plans-1:0,isOpenEnded&&!countsOnlyThese?Infinity:onDisk.completed_plans],percent:[Math.min(...percents)-1,isOpenEnded?Infinity:Math.max(...percents)+1]}}init_words();var WINDOW=10;var shippedBehind=defineClaim({id:"shipped-behind",summary:"The newest pull request in Last Shipped is over `max-commits` merges behind the branch\
.",find(file){const limit2=file.settings.limits["max-commits"];const cited=(file.shipped??[]).flatMap(entry2=>mentionsIn(file.document,entry2));cited.sort((left,right)=>right.
number-left.number);const statement=statementOn(file,cited[0]?.line);return statement&&limit2!==void 0?[{statement,line:cited[0]?.line,cited,limit:limit2}]:[]},
async lookUp({cited,limit:limit2},{history},{settings}){const own=await Promise.all(cited.map(mention=>isOwn(mention,history)));return{numbers:cited.filter((_,index)=>own[index]).
map(({number:number2})=>number2),merges:await history.mergedPullRequests(Math.min(1e6,Math.max(1e3,limit2*WINDOW)),settings.counting.scope)}},judge({limit:limit2},{
numbers,merges},file){const[highest=Infinity]=numbers;const position=merges.findIndex(({pullRequest=0})=>numbers.includes(pullRequest));const isExact=merges.some(
({pullRequest})=>pullRequest===highest);const later=isExact?merges.slice(0,position):merges.filter(({pullRequest=0})=>pullRequest>highest);const[newest]=later;if(!newest||
later.length<=limit2)return UNCHECKED;const cited=(isExact?merges[position]?.pullRequest:void 0)??highest;const distance2=`${isExact?"":"at least "}${plural(later.
length,"merge")}`;return{status:"false",message:`Last Shipped ends at ${code(`#${cited}`)}, ${distance2} behind ${code(`#${newest.pullRequest??""}`)} (${shortHash(
newest.commit)}); the limit is ${limit2}.`,help:`Run ${verbFor(file,"sync")} to list the recent work.`,evidence:[{note:"the newest merge",commit:newest.commit}]}}});init_front_matter();var STAMP_THRESHOLD=20;function isGsdFile(path5,frontMatter){return planningFolder(path5)!==void 0||frontMatterValue(frontMatter,"gsd_state_\
version")!==void 0}function planningFolder(path5){return/^(?:.*\/)?\.planning(?=\/)/i.exec(path5)?.[0]}function isNestedProject(path5){return planningFolder(path5)?.
includes("/")??false}async function subRepositories(files,statePath){const folder=planningFolder(statePath);const configText=folder===void 0?void 0:await files.
tryReadText(`${folder}/config.json`);try{const config=JSON.parse(configText??"{}");return[config.planning?.sub_repos,config.sub_repos].flat().filter(name=>typeof name===
"string").filter(Boolean)}catch{return[]}}init_front_matter();init_words();var stampBehind=defineClaim({id:"stamp-behind",summary:`The \`state_head\` stamp is ${STAMP_THRESHOLD} or more commits behind.`,onlyDoubts:true,find(file){const field=file.
document.frontMatter?.fields.find(({key})=>key===STAMP_KEY);const statement=statementOn(file,field?.line);return field&&statement&&!isNestedProject(file.path)?[
{statement,stamp:field.value}]:[]},lookUp:({stamp},{history})=>history.sinceStamp(stamp),judge({stamp},commits,file){if(commits===void 0||commits<STAMP_THRESHOLD)
return UNCHECKED;return{status:"false",message:`The file was last written ${commits} commits back, by its stamp; this warning starts at ${STAMP_THRESHOLD}.`,help:`\
Reread it against what has landed since, correct what no longer holds, then run ${verbFor(file,"touch")}.`,evidence:[{note:`${plural(commits,"commit")} after ${shortHash(
stamp)}`}]}}});init_schema();init_words();init_calendar();init_words();function rereadAdvice(file,since){const sections=file.parsed?handKeptSections(file.parsed.document):[];const tip=file.history?.tip;
const end=tip?.commit&&tip.name!=="HEAD"?shortHash(tip.commit):"HEAD";const log=code(`git log --oneline ${shortHash(since.id)}..${end}`);return`Reread ${listOf(
sections)||"the file"} against what has landed since (${log}), and correct what no longer holds.`}function slimmingAdvice(file){const hasSurplus=(file.parsed?.shipped?.
length??0)>(file.settings.limits["max-shipped"]??Infinity);const start=hasSurplus?` Start with ${verbFor(file,"sync")}, which archives the surplus of Last Shipp\
ed.`:"";return`keep what is true now, link to detail, and move history to an archive file.${start}`}function describeChange({id,authoredAt}){return`${shortHash(
id)}, ${localDay(authoredAt)}`}function claimRule(kind){const{id,summary:summary2}=kind;const observe=claim=>{if(claim.rule!==id||claim.status!=="false")return[];const{message,help,evidence,line,
statement,restsOn=[]}=claim;return[{message,help,evidence,line,end_line:statement.endLine,restsOn}]};return{id,summary:summary2,level:"warning",inFile:({claims=[]})=>claims.
flatMap(observe)}}function errorWhereAgreed(limit2){return({profile,chosenLimits})=>profile==="standard"||limit2!==void 0&&chosenLimits.includes(limit2)?"error":
"warning"}function headerLine({parsed}){return parsed?.header?.line??1}var maxCommits={id:"max-commits",summary:"More commits have landed since the file last changed than the limit allows.",level:"error",inFile(file){const{history}=file;
const limit2=file.settings.limits["max-commits"];if(!history?.lastChange||limit2===void 0||history.commits<=limit2)return[];const{commits,days,lastChange}=history;
const record2=days===0?`stamp it with ${verbFor(file,"touch --stamp")}`:`move the date with ${verbFor(file,"touch")}`;return[{message:`${plural(commits,"commit \
has","commits have")} landed since the file last changed (${describeChange(lastChange)}); the limit is ${limit2}.`,help:`${rereadAdvice(file,lastChange)} Then ${record2}\
.`,evidence:[{note:"the last change",commit:lastChange.id}],line:headerLine(file)}]}};var maxDays={id:"max-days",summary:"More days have passed since the file l\
ast changed than the limit allows.",level:"error",inFile(file){const{days,lastChange}=file.history??{};const limit2=file.settings.limits["max-days"];if(!lastChange||
days===void 0||limit2===void 0||days<=limit2)return[];return[{message:`The file last changed ${plural(days,"day")} ago (${describeChange(lastChange)}); the limi\
t is ${limit2}.`,help:`${rereadAdvice(file,lastChange)} Then move the date with ${verbFor(file,"touch")}.`,evidence:[{note:"the last change",commit:lastChange.id}],
line:headerLine(file)}]}};var nearingLimit={id:"nearing-limit",summary:"The file has used 80% or more of `max-commits` or `max-days`.",level:"warning",inFile(file){
const{history,settings}=file;if(!history?.lastChange)return[];const near=["commits","days"].flatMap(unit=>{const[value,limit2]=[history[unit],settings.limits[`m\
ax-${unit}`]];const isNear=value&&limit2&&isNearLimit(value,limit2)&&settings.rules[`max-${unit}`]!=="off";return isNear?[`${value} of ${limit2} ${unit}`]:[]});
if(near.length===0)return[];const message=`The file is close to a limit: it has used ${listOf(near)}.`;return[{message,help:rereadAdvice(file,history.lastChange),
line:headerLine(file)}]}};var proseUnchanged={id:"prose-unchanged",summary:"Only the date, the stamp, Last Shipped or counters have changed; the rest is over `m\
ax-commits` old.",level:"warning",inFile(file){const prose=file.history?.prose;const limit2=file.settings.limits["max-commits"];if(!prose||limit2===void 0||prose.
commits<=limit2)return[];return[{message:`Apart from dates, the stamp, Last Shipped and counters, the file has not changed for ${plural(prose.commits,"commit")}\
 (${describeChange(prose.change)}); the limit is ${limit2}.`,help:rereadAdvice(file,prose.change),evidence:[{note:"wrote the newest prose",commit:prose.change.id}],
line:headerLine(file)}]}};var historyUnverified={id:"history-unverified",summary:"A partial clone lacks the older content, so the file may be older than reporte\
d.",level:"warning",inFile(file){const{lastChange,verified}=file.history??{};if(!lastChange||verified)return[];return[{message:`The figures count from the last \
commit that touched the file (${describeChange(lastChange)}). This partial clone could not fetch the version before it, so that commit may have changed nothing \
but whitespace.`,help:"Make the remote reachable, or clone without `filter`.",line:headerLine(file)}]}};init_words();function obstacleRule(id,summary2){const observe=({obstacles})=>obstacles.filter(obstacle=>obstacle.code===id).map(({message,help,place})=>({message,
help,...place}));return{id,summary:summary2,level:"error",inFile:observe,inRun:observe}}var obstacleRules=[obstacleRule("invalid-settings","A setting is unknown\
 or malformed, or a `scope` matches no tracked file."),obstacleRule("no-repository","The folder is not inside a git work tree."),obstacleRule("git-failed","Git \
is missing, failed, or did not answer."),obstacleRule("shallow-clone","The clone lacks the history that the figures need."),obstacleRule("unknown-base","The bas\
e is not in this clone, or shares no history with HEAD."),obstacleRule("no-such-file","A `path` matches nothing."),obstacleRule("dangling-pointer","An agent fil\
e sends readers to a state file that does not exist."),obstacleRule("unreadable-file","The file is not text, leaves the repository, or is beyond the input limit\
s."),obstacleRule("untracked","The file is not tracked by git, so it has no history."),obstacleRule("sub-repos","A GSD config lists sub-repositories, so this hi\
story is not the code's."),obstacleRule("clock-skew","The last change is dated over a day in the future.")];var storeErrorRule=obstacleRule("store-error","A rec\
ord in `.statefresh/` is malformed, conflicted, or of a newer format.");var uncheckedFile={id:"unchecked-file",summary:"No state file was found, but one is trac\
ked in a place that discovery leaves alone.",level:"warning",inRun:({uncheckedFiles})=>uncheckedFiles.map(path5=>({message:`${code(path5)} was not checked: a fi\
le of that name, in that place, is often about application state.`,help:`If it describes the project's state, put this line in \`.statefresh.yml\`:
path: ${/^[\w./-]+$/.test(path5)?path5:`[${JSON.stringify(path5)}]`}`,path:path5,line:1}))};init_spans();init_calendar();init_words();var lastUpdatedMissing={id:"last-updated-missing",summary:"The file does not say when it was last updated.",level:({profile})=>profile==="standard"?"error":"off",
inFile(file){const{parsed}=file;if(!parsed||parsed.header)return[];return[{message:"The file has no `Last updated` date.",help:`Run ${verbFor(file,"touch")}, or\
 add this line under the title:
> Last updated: YYYY-MM-DD`,line:1}]}};var CAUSES={impossible:"is impossible: the calendar has no such day",ambiguous:"is ambiguous: day, month and year can be \
read in more than one order",incomplete:"is ambiguous: it does not give a day, a month and a year",placeholder:"is a placeholder",unrecognised:"is not a date th\
at statefresh can read"};var unreadableDate={id:"unreadable-date",summary:"The header's date is impossible, ambiguous or a placeholder.",level:errorWhereAgreed(),
inFile(file){const{parsed}=file;if(!parsed?.header||"day"in parsed.header)return[];const written=slice(parsed.document.text,parsed.header);return[{message:written?
`The date ${code(truncate(written,60))} ${CAUSES[parsed.header.problem]}.`:"The date is empty.",help:`Write the date as YYYY-MM-DD${parsed.header.problem==="unr\
ecognised"?"":`, or set it to today with ${verbFor(file,"touch")}`}.`,line:parsed.header.line}]}};var SQUASH_GRACE_DAYS=7;var lastUpdatedMismatch={id:"last-upda\
ted-mismatch",summary:"The header's date disagrees with the day on which git says that the file changed.",level:errorWhereAgreed(),inFile(file){const{dating,lastChange,
days}=file.history??{};const tolerance=file.settings.limits["date-tolerance"];if(!dating||days===void 0||tolerance===void 0)return[];const{headerDay,authorDay,committerDay,
headerMoved}=dating;const before=daysBetween(headerDay,authorDay);const after=daysBetween(committerDay,headerDay);const allowedBefore=headerMoved?Math.max(tolerance,
SQUASH_GRACE_DAYS):tolerance;if(before<=allowedBefore&&after<=tolerance)return[];const[gap,side,day,allowed]=before>allowedBefore?[before,"before",authorDay,allowedBefore]:
[after,"after",committerDay,tolerance];const change=lastChange?`its last change (${shortHash(lastChange.id)}, ${day})`:`the pending change (${day})`;return[{message:`\
The file is dated ${headerDay}, ${plural(gap,"day")} ${side} ${change}; at most ${plural(allowed,"day")} may lie between them.`,help:`Check that the file still \
holds, then set its date to today with ${verbFor(file,"touch")}.`,line:headerLine(file)}]}};init_spans();var MARKER=/^(?:<{7}|\|{7})(?: |$)|^>{7} \S/m;function conflictMarkers({text,codeBlocks,comments}){if(!MARKER.test(text))return[];return linesOf(text).filter(line=>MARKER.test(slice(text,line))&&!partAt(codeBlocks,
line.start)&&!partAt(comments,line.start))}init_words();var requiredSection={id:"required-section",summary:"A required heading is missing.",level:"error",inFile(file){const{parsed}=file;const{sections,profile}=file.
settings;if(!parsed)return[];const{document}=parsed;const missing=sections.filter(name=>!document.headings.some(heading=>isHeadingOf(heading.text,name)));if(missing.
length===0)return[];const subject=missing.length===1?"A required section is":`${missing.length} required sections are`;const cause=isWhollyCode(document)?" The \
whole file is inside a code block, where headings do not count.":"";const alternative=profile==="standard"?"If the file has a layout of its own, set `profile: f\
reeform` instead.":"Or change the `sections` setting.";return[{message:`${subject} missing: ${listOf(missing.map(code))}.${cause}`,help:[`Add what is missing, e\
mpty or with ${verbFor(file,"edit add <section> <text>")}. ${alternative}`,...missing.map(name=>`## ${name}`)].join("\n"),line:1,extent:Object.fromEntries(missing.
map(name=>[name,1]))}]}};function isWhollyCode({lines,codeBlocks}){return lines.length===0&&codeBlocks.length>0}var conflictMarkers2={id:"conflict-markers",summary:"\
The file holds the markers of an unresolved merge conflict.",level:"error",inFile(file){const{parsed}=file;const markers=parsed?conflictMarkers(parsed.document):
[];if(markers.length===0)return[];return[{message:`The file has ${plural(markers.length,"conflict marker")} from a merge; it should have none.`,help:`${verbFor(
file,"sync")} resolves a conflict in the date, the stamp or Last Shipped. Elsewhere, keep what is true from each side.`,line:markers[0]?.line,extent:{markers:markers.
length}}]}};init_words();var reviewStale={id:"review-stale",summary:"A reviewed document, or the file that it was reviewed against, has changed since.",level:"warning",inRun:({
staleReviews:staleReviews2=[]})=>staleReviews2.map(({document,criterion,revision,file,changed_inputs})=>{const changes=changed_inputs.map(({path:path5,status,cause})=>`${code(
path5)} ${cause?"has become unreadable":status==="input-missing"?"is gone":"has changed"}`);const pair=`${shellWord(document)} --against ${shellWord(criterion)}`;
const help=changed_inputs.some(({status})=>status==="input-missing")?`${changed_inputs.find(({cause})=>cause)?.cause??"A review needs both files."} Restore the \
file, or end the baseline:
statefresh review retire ${pair}`:`Review it again, or acknowledge a change that does not matter:
statefresh review queue ${pair}
statefresh review ack ${pair} --revision ${revision}`;const message=`The review against ${code(criterion)} (revision ${revision}) is out of date: ${listOf(changes)}\
.`;return{message,help,path:document,line:1,restsOn:[document,criterion,file]}})};init_words();var maxShipped={id:"max-shipped",summary:"Last Shipped has grown into a journal.",level:errorWhereAgreed("max-shipped"),inFile(file){const{parsed,settings}=file;
const limit2=settings.limits["max-shipped"];const entries=parsed?.shipped??[];if(limit2===void 0||entries.length<=limit2)return[];return[{message:`Last Shipped \
has ${plural(entries.length,"entry","entries")}; the limit is ${limit2}.`,help:`Run ${verbFor(file,"sync")}, which keeps the newest ${limit2} and moves the rest\
 to an archive.`,line:entries[limit2]?.line,extent:{entries:entries.length}}]}};var maxLines={id:"max-lines",summary:"The file has more lines than the limit all\
ows.",level:errorWhereAgreed("max-lines"),inFile(file){const{size,settings}=file;const limit2=settings.limits["max-lines"];if(!size||limit2===void 0||size.lines<=
limit2)return[];return[{message:`The file has ${plural(size.lines,"line")}; the limit is ${limit2}.`,help:`Cut ${plural(size.lines-limit2,"line")}: ${slimmingAdvice(
file)}`,line:limit2+1,extent:{lines:size.lines}}]}};var maxBytes={id:"max-bytes",summary:"The file has more bytes than the limit allows.",level:errorWhereAgreed(
"max-bytes"),inFile(file){const{size,settings}=file;const limit2=settings.limits["max-bytes"];if(!size||limit2===void 0||size.bytes<=limit2)return[];return[{message:`\
The file has ${plural(size.bytes,"byte")}; the limit is ${limit2}.`,help:`Cut ${plural(size.bytes-limit2,"byte")}: ${slimmingAdvice(file)}`,line:1,extent:{bytes:size.
bytes}}]}};var UNKNOWN=[...obstacleRules,unreadableDate,storeErrorRule];var STALE=[maxCommits,maxDays];var SHAPE=[conflictMarkers2,requiredSection,lastUpdatedMissing,lastUpdatedMismatch,
maxShipped,maxLines,maxBytes];var CLAIM_KINDS=[alreadyMerged,positionMismatch,progressMismatch,shippedBehind,deadLink,deadPath,oldBlocker,stampBehind];var WARNINGS=[
nearingLimit,proseUnchanged,historyUnverified,uncheckedFile,reviewStale];var RULES=[...UNKNOWN,...STALE,...SHAPE,...CLAIM_KINDS.map(claimRule),...WARNINGS].map(
rule=>({...rule,isFixed:UNKNOWN.includes(rule)}));function verdictOfRule(id){const isIn=rules=>rules.some(rule=>rule.id===id);return isIn(UNKNOWN)?"unknown":isIn(
STALE)?"stale":"nonconformant"}function levelOf({id,level},settings){return settings.rules[id]??(typeof level==="function"?level(settings):level)}var WORST_FIRST=["unknown","stale","nonconformant","fresh","absent"];var EXIT={ok:0,failed:1,cannotEvaluate:2};function worst(verdicts){return WORST_FIRST.find(
verdict=>verdicts.includes(verdict))??"absent"}function verdictOf({rule,severity}){return severity==="warning"?"absent":verdictOfRule(rule)}function exitCodeOf({
verdict,findings},warnOnly){if(verdict==="unknown")return EXIT.cannotEvaluate;return!warnOnly&&findings.some(({severity,inherited})=>severity==="error"&&!inherited)?
EXIT.failed:EXIT.ok}function worstFilesFirst(files){const rank=file=>WORST_FIRST.indexOf(file.verdict);const distance2=file=>file.measurements.commits?.value??0;
return files.toSorted((left,right)=>rank(left)-rank(right)||distance2(right)-distance2(left))}init_failure();init_words();async function resolveCommit(git,ref2){if(ref2.startsWith("-"))return void 0;const{exitCode,stdout}=await git.attempt(["rev-parse","--verify","-q",`${ref2}^{com\
mit}`]);const id=stdout.toString().trim();return exitCode===0&&/^[0-9a-f]+$/.test(id)?id:void 0}function mergeBase(git,left,right){return left===right?Promise.resolve(
left):git.lookUp(["merge-base",left,right])}function currentBranch(git){return symbolicTarget(git,"HEAD","refs/heads/")}function originDefaultBranch(git){return symbolicTarget(
git,"refs/remotes/origin/HEAD","refs/remotes/origin/")}async function symbolicTarget(git,ref2,prefix){const target=await git.lookUp(["symbolic-ref","-q",ref2]);
return target?.startsWith(prefix)?target.slice(prefix.length):void 0}async function recordedParents(git,commit){const[header=""]=(await git.text(["cat-file","co\
mmit",commit])).split("\n\n",1);return header.match(/(?<=^parent )[0-9a-f]+$/gm)??[]}async function remoteUrls(git){return(await remoteSettings(git)).flatMap(line=>/^\S+\.url (.*)/.
exec(line)?.[1]??[])}async function isPartialClone(git){return(await remoteSettings(git)).some(line=>/^\S+\.(?:promisor true|partialclone )/.test(line))}async function remoteSettings(git){
const names=String.raw`^remote\..*\.(url|promisor)$|^extensions\.partialclone$`;return(await git.lookUp(["config","--get-regexp",names]))?.split("\n")??[]}init_git();var EVERY_COMMIT={firstParent:false,scope:[]};var COMMIT_LINE=/^([0-9a-f]{40,64}) (\d{4,}-\S+) (\d{4,}-\S+) ?([0-9a-f ]*)$/;async function listCommits(git,selection){
const args=["rev-list","--encoding=UTF-8","--format=%H %aI %cI %P",...selection];return parseCommits(await git.text(args))}function parseCommits(output){const lines=output.
split("\n").filter(line=>line!==""&&!line.startsWith("commit "));return lines.map(line=>{const[,id,authoredAt="",committedAt="",parents=""]=COMMIT_LINE.exec(line)??
[];if(!id||Number.isNaN(Date.parse(authoredAt)+Date.parse(committedAt))){throw gitFailure(["rev-list"],`unreadable commit: ${line}`)}return{id,authoredAt,committedAt,
parents:parents.split(" ").filter(Boolean)}})}function commitsTouching(git,query){const options=[...firstParentOption(query),...query.most?[`--max-count=${query.
most}`]:[]];return listCommits(git,[...options,...query.revisions,"--",literal(query.path)])}async function countCommits(git,after,tip,counting){const args=["re\
v-list","--count",...firstParentOption(counting),`${after}..${tip}`,"--",...counting.scope];const output=(await git.text(args)).trim();if(!/^\d+$/.test(output))
throw gitFailure(args,`unreadable count: ${output}`);return Number(output)}function firstParentOption({firstParent}){return firstParent?["--first-parent"]:[]}async function sinceAll(git,commits,tip){
const[only,...others]=new Set(commits);const oldest=only===void 0||others.length===0?only:await git.lookUp(["merge-base","--octopus",only,...others.slice(0,500)]);
return oldest===void 0||others.length>500?[tip]:[tip,"--not",`${oldest}^@`]}async function parentsIn(git,revisions){const lines=(await git.text(["rev-list","--p\
arents",...revisions,"--"])).split("\n").filter(Boolean);return new Map(lines.map(line=>line.split(" ")).map(([id="",...parents])=>[id,parents]))}init_collections();init_front_matter();init_calendar();init_collections();var LOCALES="en en-GB es pt ru fr de it nl pl uk tr id sv da nb ro vi ja zh ko".split(" ");var SAMPLES={month:Array.from({length:12},(_,index)=>new Date(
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
problem:"incomplete"}}var MARGIN=String.raw`[ \t>]{0,80}`;var BULLET=String.raw`(?:[-*+]|\d{1,9}[.)])[ \t]{1,9}`;var NO_BLANK_LINE=String.raw`(?!\n[ \t\r]*\n)`;var SYNTAX=new RegExp(
[String.raw`^(?<opening>${MARGIN}(?:${BULLET})?(?<fence>\`{3,}(?=[^\`\r\n]*$)|~{3,}))(?<block>[^]*?)(?<closing>^${MARGIN}\k<fence>[\`~]*[ \t]*$|(?![^]))`,String.
raw`(?<![\`\\])(?<ticks>\`{1,9})(?!\`)(?<span>(?:.|\r?\n(?!${MARGIN}(?:${BULLET}|[#|]|$))){1,1000}?)(?<!\`)\k<ticks>(?!\`)`,String.raw`(?<comment>(?<=^${MARGIN})<!--(?:(?!<!--)[^])*?-->|<!--(?:(?!<!--)${NO_BLANK_LINE}[^])*?-->)`,
String.raw`(?<target>\]\([^()\r\n]{0,2000}\)|<https?:[^\s<>]{1,2000}>)`,String.raw`^[-=*_|:> \t]+$`,String.raw`^(?:[ \t>]{1,80}|${BULLET}|#{1,6}(?=[ \t])){1,20}`,
String.raw`(?<=[ \t])#{1,6}[ \t]{0,9}$`,String.raw`\|(?![ \t]{0,400}\|[ \t|]{0,400}[^\s|])`,String.raw`[*_]+|\\(?=[!-/:-@[-\`{-~]|$)`].join("|").replaceAll("\\`",
"`"),"gm");var LEADING_COMMENTS=/^(?:\s*<!--[^]*?-->)*/;var YAML_SYNTAX=/^[ \t]*(?:#.*|---|\.\.\.)$|(?<=: )[|>][+-]?$|^[ \t]*-(?= )|,(?=\s{0,80}[\]}])|["'\\]/gm;
var TOKEN=/[A-Za-z\d\u00c0-\u024f\u0400-\u04ff\u1e00-\u1eff]+|\S/g;function withoutLayout(text){const start=LEADING_COMMENTS.exec(text)?.[0].length??0;const end=start+(readFrontMatter(
text.slice(start))?.end??0);const frontMatter=text.slice(start,end).replace(YAML_SYNTAX,blankUnlessDated);return withoutMarkup(text.slice(0,start))+frontMatter+
withoutMarkup(text.slice(end))}function wordsOf(plainText){return plainText.normalize().match(TOKEN)?.join(" ")??""}function saysTheSameAs(text){let words;return other=>other===
text||wordsOf(withoutLayout(other))===(words??=wordsOf(withoutLayout(text)))}function saysTheSame(left,right){return saysTheSameAs(left)(right)}function withoutMarkup(markdown){
return markdown.replace(/(?<=\[)X(?=\] )/g,"x").replace(SYNTAX,(match,...rest)=>{const{opening,block="",closing="",ticks,span="",comment,target}=rest.at(-1);if(opening!==
void 0)return blank(opening)+block+blank(closing);if(ticks!==void 0)return blank(ticks)+span.replace(/\n[ \t>]+/g,blank)+blank(ticks);if(comment!==void 0)return blankUnlessDated(
comment);return target===void 0?blank(match):target.replace(/[<>"']/g," ")})}function blankUnlessDated(comment){return/\d{4}/.test(comment)&&findDate(comment)?comment:
blank(comment)}function blank(text){return text.replace(/[^\r\n]/g," ")}init_git();init_collections();async function cutsAmong({git,isShallow},revisions){if(!isShallow)return[];const roots=await listCommits(git,["--max-parents=0","--ignore-missing",...revisions,
"--"]);const parents=await Promise.all(roots.map(({id})=>recordedParents(git,id)));return roots.filter((_,index)=>parents[index]?.length).map(({id})=>id)}async function isRangeProven(repository,floorName,tipName){
const{git,isShallow}=repository;if(!isShallow)return true;const[floor,tip]=await Promise.all([resolveCommit(git,floorName),resolveCommit(git,tipName)]);if(floor===
void 0||tip===void 0)return false;const parents=await parentsIn(git,[floor,tip]);const allCuts=await cutsAmong(repository,[floor,tip]);const ancestry=start=>reachable(
parents,[start]);const below=ancestry(floor);const range=new Set([...ancestry(tip)].filter(id=>!below.has(id)));if(allCuts.some(id=>id===floor||range.has(id)))return false;
const cuts=allCuts.filter(id=>below.has(id));const lowest=[...range].filter(id=>!parents.get(id)?.some(parent=>parent===floor||range.has(parent)));return lowest.
map(ancestry).every(ancestors=>cuts.every(cut=>ancestors.has(cut)))}var LONGEST_ABSENCE=1e3;var FEWEST_FOR_ONE_PASS=10;function absenceWindow(tip){return["--ignore-missing",tip,`^${tip}~${LONGEST_ABSENCE}`]}var Touches=class{constructor(git){
this.git=git}git;mainLine=[];positions=new Map;touches=new Map;async find({tip,path:path5,firstParent},most){const known=[];for(const{commit,status}of this.onMainLine(
tip,path5,Infinity)?.slice(0,most)??[]){if(commit.parents.length>1)break;known.push(commit);if(status==="A")break}if(known.length>0)return known;return commitsTouching(
this.git,{revisions:["--remove-empty",tip],path:path5,firstParent,most})}async findDeletion({tip,path:path5,firstParent}){const isRead=this.isWhole()||(this.positions.
get(tip)??Infinity)+LONGEST_ABSENCE<=this.mainLine.length;if(isRead&&this.onMainLine(tip,path5,LONGEST_ABSENCE)?.length===0)return void 0;return(await commitsTouching(
this.git,{revisions:absenceWindow(tip),path:path5,firstParent,most:1}))[0]}async prepare(tip,paths){if(paths.length<FEWEST_FOR_ONE_PASS||this.mainLine.length>0)
return;for(const path5 of paths)this.touches.set(path5,[]);const hasManyUnseen=()=>[...this.touches.values()].filter(({length})=>length===0).length>=FEWEST_FOR_ONE_PASS;
for(let next=tip,isLast=false;next!==void 0&&!isLast;){isLast=!hasManyUnseen();await this.readMainLine(next);next=this.mainLine.at(-1)?.parents[0]}}async readMainLine(start){
const commits=await listCommits(this.git,["--first-parent",`--max-count=${LONGEST_ABSENCE}`,start,"--"]);const steps=commits.map(({id,parents})=>({from:parents[0],
to:id}));const changes=await changesBetweenEach(this.git,steps);for(const[index,commit]of commits.entries()){const position=this.mainLine.push(commit)-1;this.positions.
set(commit.id,position);for(const{path:path5,status}of changes[index]??[])this.touches.get(path5)?.push({commit,position,status})}}isWhole(){return this.mainLine.
at(-1)?.parents.length===0}onMainLine(tip,path5,reach){const start=this.positions.get(tip);if(start===void 0)return void 0;return this.touches.get(path5)?.filter(
({position})=>position>=start&&position<start+reach)}};init_collections();var import_node_path8=require("node:path");init_git();var MOST_RENAME_CANDIDATES=20;async function versionAt({blobs},commit,path5){const text=await blobs.textAt(commit,path5);return text===void 0?void 0:{commit,path:path5,
text}}async function earlierVersion(repository,step,text){const inPlace=await versionAt(repository,step.earlier,step.path);if(inPlace)return inPlace;const{candidates,
namesake}=await formerVersions(repository,step);const isTheSame=saysTheSameAs(text);return candidates.find(version=>isTheSame(version.text))??namesake}async function formerVersions(repository,step){
const{earlier,later,path:path5}=step;const[changes,deletion]=await Promise.all([later===INDEX?changesBetween(repository.git,earlier,later):repository.changes(earlier,
later),repository.touches.findDeletion({tip:earlier,path:path5,firstParent:false})]);const arrival=changes.find(change=>change.path===path5);if(!arrival||!"AU".
includes(arrival.status))throw await lostContent(repository,earlier,path5);const deleted=changes.filter(change=>change.status==="D"||change.status==="T");const name=import_node_path8.posix.
basename(path5).toLowerCase();const identical=deleted.filter(change=>change.oldId===arrival.newId).slice(0,1);const namesakes=deleted.filter(change=>import_node_path8.posix.
basename(change.path).toLowerCase()===name);const documents=deleted.filter(change=>/\.(md|markdown|txt)$/i.test(change.path));const likely=identical.length>0?identical:
[...new Set([...namesakes,...documents])];const renamed=await Promise.all(likely.slice(0,MOST_RENAME_CANDIDATES).map(async change=>{const version=await versionAt(
repository,earlier,change.path);if(!version)throw await lostContent(repository,earlier,change.path);return version}));const restored=await Promise.all(deletion?.
parents.map(parent=>versionAt(repository,parent,path5))??[]);return{candidates:[...renamed,...restored.filter(version=>version!==void 0)],namesake:namesakes.length===
1?renamed[0]:void 0}}async function lostContent({git},commit,path5){if(await isPartialClone(git))return new ContentUnavailable;return gitFailure(["cat-file"],`t\
he content of ${path5} at ${commit} is missing`)}var COMMITS_AT_ONCE=64;function findLastChange(repository,version,firstParent){const isTheSame=saysTheSameAs(version.text);return findOrigin(repository,version,
firstParent,({text})=>isTheSame(text))}async function findOrigin(repository,version,firstParent,said){const origin=(await findOrigins(repository,version,firstParent,
[said])).get(said);if(!origin)throw new Error("The walk through history ended without an origin.");return origin}async function findOrigins(repository,start,firstParent,things){
const walk=new Walk(repository,firstParent);await walk.from(start,things,1);return walk.origins}var Walk=class{constructor(repository,firstParent){this.repository=
repository;this.firstParent=firstParent}repository;firstParent;origins=new Map;async from({commit:tip,path:path5},things,most){const commits=await this.repository.
touches.find({tip,path:path5,firstParent:this.firstParent},most);if(commits.length===0)throw gitFailure(["rev-list"],`no commit up to ${tip} has ${path5}`);const ahead=commits.
length>1&&await isPartialClone(this.repository.git)?commits.slice(0,1):commits;const inParents=await Promise.all(ahead.map(commit=>ifAvailable(this.inParents(commit,
path5))));const elsewhere=[];let open2=things;for(const[index,commit]of ahead.entries()){const older=await this.stepBack(commit,path5,inParents[index],open2);const onThisLine=commit.
parents.length===1&&index<ahead.length-1?inParents[index]?.[0]:void 0;elsewhere.push(...[...older].filter(([version])=>version!==onThisLine));open2=(onThisLine&&
older.get(onThisLine))??[];if(open2.length===0)break}await Promise.all(elsewhere.map(([version,rest])=>this.from(version,rest,COMMITS_AT_ONCE)))}parentsOf({parents}){
return this.firstParent?parents.slice(0,1):parents}inParents(commit,path5){return Promise.all(this.parentsOf(commit).map(parent=>versionAt(this.repository,parent,
path5)))}async stepBack(commit,path5,inParents,things){const older=new Map;let open2=things;const lookIn=versions=>{for(const version of versions){const outcomes=groupBy(
open2,said=>said(version));if(outcomes.has(true))older.set(version,outcomes.get(true)??[]);open2=outcomes.get(false)??[]}};const replaced=inParents?.filter(version=>version!==
void 0)??[];lookIn(replaced);let verified=inParents!==void 0;for(const[index,earlier]of this.parentsOf(commit).entries()){if(!verified||open2.length===0||inParents?.[index])
continue;const former=await ifAvailable(formerVersions(this.repository,{earlier,later:commit.id,path:path5}));verified=former!==void 0;lookIn(former?.candidates??
[]);if(former?.namesake)replaced.push(former.namesake)}for(const said of open2)this.origins.set(said,{commit,path:path5,replaced,verified});return older}};async function ifAvailable(reading){
try{return await reading}catch(error2){if(error2 instanceof ContentUnavailable)return void 0;throw error2}}async function isChangeProven(repository,{commit,replaced},tip){
if(!await isRangeProven(repository,commit.id,tip))return false;const windows=replaced.length>0?[]:commit.parents.map(parent=>cutsAmong(repository,absenceWindow(
parent)));return(await Promise.all(windows)).flat().length===0}async function timeline(repository,query){const{git}=repository;const{tip,path:path5,counting}=query;const[from,until]=[query.from.getTime(),query.until.getTime()];
const[start]=await listCommits(git,["--first-parent","--max-count=1",`--min-age=${Math.max(0,Math.floor(from/1e3))}`,tip,"--"]);const range=start?`${start.id}..${tip}`:
tip;const[commits,touching,inScope]=await Promise.all([listCommits(git,[...firstParentOption(counting),range,"--"]),commitsTouching(git,{revisions:[range],path:path5,
firstParent:true}),counting.scope.length>0?listCommits(git,[...firstParentOption(counting),range,"--",...counting.scope]):void 0]);const changes=new Set(touching.
map(({id})=>id));const counted=new Set((inScope??commits).map(({id})=>id));const readings=new Map;const periods=[];let anchor;let added=0;for(const{commit,brought}of[
...start?[{commit:start,brought:[]}]:[],...mainLine(commits,tip)]){const isAnchor=commit===start||changes.has(commit.id);added=isAnchor?0:added+brought.filter(id=>counted.
has(id)).length;if(isAnchor)anchor=commit;const[measured,since]=[anchor,added];const previous=periods.at(-1);const landedAt=Math.max(Date.parse(commit.committedAt),
previous?.from??from);if(landedAt>until)break;if(previous)previous.until=landedAt;const read=async()=>{const reading=measured&&await remember(readings,measured.
id,()=>readingAt(repository,measured,query));return reading&&{...reading,commits:reading.commits+since}};periods.push({from:landedAt,until,read})}return periods}
function mainLine(commits,tip){const unseen=new Map(commits.map(commit=>[commit.id,commit]));const line=[];for(let commit=unseen.get(tip);commit;commit=unseen.get(
commit.parents[0]??""))line.push(commit);return line.reverse().map(commit=>{const brought=[];const open2=[commit.id];for(let id=open2.pop();id!==void 0;id=open2.
pop()){open2.push(...unseen.get(id)?.parents??[]);if(unseen.delete(id))brought.push(id)}return{commit,brought}})}async function readingAt(repository,commit,{path:path5,
counting}){const[parent]=commit.parents;const[text,before]=await Promise.all([repository.blobs.textAt(commit.id,path5),parent&&repository.blobs.textAt(parent,path5)]);
if(text===void 0)return void 0;const isPlainEdit=before&&!saysTheSame(before,text)&&(counting.firstParent||commit.parents.length===1);if(isPlainEdit)return{commits:0,
changedAt:commit.authoredAt};const change=await findLastChange(repository,{commit:commit.id,path:path5,text},counting.firstParent);return{commits:await repository.
distances.count(change.commit.id,commit.id,counting),changedAt:change.commit.authoredAt}}init_calendar();init_failure();var TREND_DAYS=90;var MOST_LANDED=30;var MOST_FILES=5;var MOST_DIFFS=20;async function readBackground({report,gathered}){const{project,
facts}=gathered??{};const files=new Map;const worst2=worstFilesFirst(report.files).slice(0,MOST_FILES);await Promise.all(worst2.map(async({path:path5})=>{const file=facts?.
files.find(candidate=>candidate.path===path5);const background=project&&file?.history&&await ifPossible(backgroundOf(project,file));if(background)files.set(path5,
background)}));const hasStaleReviews=project&&report.findings.some(({rule})=>rule==="review-stale");return{files,staleReviews:hasStaleReviews?await reviewDiffs(
project):[]}}async function reviewDiffs(project){const{tree}=project;const{stale}=await(await Promise.resolve().then(()=>(init_status(),status_exports))).staleReviews(
project,{diff:true});return stale.filter(target=>target.changed_inputs.every(({path:path5,diff})=>!diff||tree.tracked.has(tree.realPathOf(path5)))).slice(0,MOST_DIFFS)}
async function backgroundOf(project,file){const[landed,trend]=await Promise.all([landedSince(project,file,MOST_LANDED+1),trendOf(project,file)]);return{landed:landed.
slice(0,MOST_LANDED),isCapped:landed.length>MOST_LANDED,trend}}async function landedSince({repository},{history,settings},most){if(!history?.lastChange||!history.
tip.commit||history.commits===0)return[];const range=`${history.lastChange.id}..${history.tip.commit}`;const log=await readLog(repository.git,["--first-parent",
`--max-count=${most}`,range,"--",...settings.counting.scope]);return log.map(toLanding).map(({pullRequest,committedAt,...rest})=>({...rest,committed_at:committedAt,
pull_request:pullRequest}))}async function trendOf({repository,now},{path:path5,realPath=path5,history,settings}){if(repository.isShallow)return"shallow";if(await isPartialClone(
repository.git))return"partial";if(!history?.tip.commit)return[];const query={tip:history.tip.commit,path:realPath,counting:settings.counting,from:daysBefore(now,
TREND_DAYS),until:now};const periods=await timeline(repository,query);const instants=Array.from({length:TREND_DAYS},(_,index)=>daysBefore(now,TREND_DAYS-index).
getTime());const readings=await Promise.all(instants.map(async instant=>periods.findLast(period=>period.from<=instant)?.read()));const sinceItExists=readings.slice(
readings.lastIndexOf(void 0)+1);return[...sinceItExists.map(reading=>reading?.commits??0),history.commits]}init_spans();init_files();init_failure();init_words();async function historyObstacles(project,path5,settings){const obstacles=await Promise.all([untracked(project,path5),subRepos(project,
path5),unmatchedScope(project,settings)]);return obstacles.filter(obstacle=>obstacle!==void 0)}function shallowClone(whyNotDeepened){const cause="This is a shal\
low clone, in which every file seems to have changed at the oldest commit fetched.";return new Failure("shallow-clone",whyNotDeepened?`${cause} It could not be \
deepened far enough. ${whyNotDeepened}`:cause,[`In a terminal, run \`git fetch --unshallow\`. In a workflow, ${whyNotDeepened?"":"set `deepen: true`, or "}check\
 out the whole history:`,"- uses: actions/checkout@v7","  with:","    fetch-depth: 0"].join("\n"))}async function untracked({tree,repository},path5){if(tree.tracked.
has(path5))return void 0;const submodule=[...tree.tracked].find(([folder,{kind}])=>kind==="submodule"&&path5.startsWith(`${folder}/`))?.[0];if(submodule!==void 0){
const help=`Check it there, with ${code(`-C ${submodule}`)} or the \`working-directory\` input.`;return new Failure("untracked",`${code(path5)} belongs to a sub\
module, which has a history of its own.`,help)}const isIgnored2=(await ignoredAmong(repository.git,[path5])).size>0;return new Failure("untracked",`${code(path5)}\
 is ${isIgnored2?"ignored":"not tracked"} by git, so it has no history to measure.`,`${isIgnored2?"Stop ignoring it, then add":"Add"} it with ${code(`git add ${path5}`)}\
.`)}async function subRepos({tree},path5){const children=await subRepositories(tree,path5);if(children.length===0)return void 0;return new Failure("sub-repos",`\
The GSD config lists ${listOf(children.map(code))} under \`sub_repos\`, so this repository's history is not the code's.`,"Keep a state file in each of those rep\
ositories and check it there, or empty `sub_repos` if the code now lives here.")}async function unmatchedScope({repository},{counting:{scope}}){const problem=scope.
length>0?await pathspecProblem(repository.git,scope):void 0;if(problem===void 0)return void 0;return new Failure("invalid-settings",`The \`scope\` ${code(scope.
join(", "))} cannot be used: ${code(problem)}.`,"Set `scope` to git pathspecs, from the repository root, that match tracked files.")}init_collections();init_failure();init_paths();init_text();var MOST_NEIGHBOURS=20;async function whenWritten(repository,{realPath:path5,text},statements){const{git,head}=repository;if(await isPartialClone(git)){throw new Failure(
"git-failed","This partial clone would have to fetch each old version of it.","Clone without `filter`.")}const committed=head===void 0?void 0:await earlierVersion(
repository,{earlier:head,later:INDEX,path:path5},text);if(!committed)return statements.map(()=>void 0);const[plain,lines]=[withoutLayout(text),splitLines(text)];
const tests=statements.map(statement=>saying(lines.slice(statement.line-1,statement.endLine),wordsOf(slice(plain,statement))));const origins=await traceAcrossFiles(
repository,committed,tests.filter(said=>said(committed)));const cuts=await cutsAmong(repository,[committed.commit]);return tests.map(said=>{const commit=origins.
get(said);return commit&&cuts.includes(commit.id)?new Failure("shallow-clone","Some lines are older than this shallow clone.",shallowClone().help):commit})}async function traceAcrossFiles(repository,version,things){
if(things.length===0)return new Map;const origins=await findOrigins(repository,version,false,things);const commits=new Map([...origins].map(([said,{commit}])=>[
said,commit]));const byCommit=groupBy(origins,([,{commit}])=>commit.id);await Promise.all([...byCommit.values()].map(async written=>{const neighbours=written[0]?
await editedBeside(repository,written[0][1]):[];const bySource=groupBy(written.map(([said])=>said),said=>neighbours.find(({before,after})=>said(before)&&!(after&&
said(after)))?.before);for(const[source,moved]of bySource){for(const[said,commit]of source?await traceAcrossFiles(repository,source,moved):[]){commits.set(said,
commit)}}}));return commits}async function editedBeside(repository,{commit,path:path5}){const[parent]=commit.parents;if(parent===void 0)return[];const edited=(await repository.
changes(parent,commit.id)).filter(change=>change.status!=="A"&&change.path!==path5&&isMarkdown(change.path));const pairs=await Promise.all(edited.slice(0,MOST_NEIGHBOURS).
map(change=>Promise.all([parent,commit.id].map(id=>versionAt(repository,id,change.path)))));return pairs.flatMap(([before,after])=>before?[{before,after}]:[])}var wordsByVersion=new WeakMap;
function saying(sourceLines,words){const verbatim=`
${sourceLines.join("\n")}
`;const endsItself=/[.!?\u3002\uff01\uff1f][ )"\u201d]*$/.test(words);return version=>{if(version.text.includes(verbatim))return true;const{lined,flat}=remember(wordsByVersion,
version,()=>{const byLine=`
${splitLines(withoutLayout(version.text)).map(wordsOf).filter(Boolean).join("\n")}
`;return{lined:byLine,flat:byLine.replaceAll("\n"," ")}});for(let at=flat.indexOf(` ${words} `);at!==-1;at=flat.indexOf(` ${words} `,at+1)){const startsWhole=lined[at]===
"\n"||/[.!?\u3002\uff01\uff1f)"\u201d]/.test(lined.charAt(at-1));if(startsWhole&&(endsItself||lined[at+words.length+1]==="\n"))return true}return false}}init_collections();async function checkClaims(kinds,{repository,tree,now},history,parsed){const file={...parsed,statements:statementsOf(parsed.document)};const ages=batched(
statements=>whenWritten(repository,file,statements));const sources={tree,history,now,whenWritten:async statement=>history.tip===void 0?void 0:ages.load(statement)};
const wanted=kinds.filter(({id})=>file.settings.rules[id]!=="off");return(await Promise.all(wanted.map(kind=>kind.check(file,sources)))).flat()}function couldNotRun(claims){
const failed=claims.flatMap(claim=>claim.status==="unchecked"&&claim.cause?[{...claim,cause:claim.cause}]:[]);return[...groupBy(failed,({cause})=>cause.message).
values()].flatMap(alike=>alike.slice(0,1).map(({cause})=>({cause,rules:[...new Set(alike.map(({rule})=>rule))].reverse()})))}init_spans();var DIRECTIVE=/^<!--\s*statefresh-ignore\s+([\w\s,-]+?)\s*(?:(?::|\s--\s)[^]*)?-->$/;function isSilenced(document,rule,line){const{text,comments,lines,
items}=document;return comments.some(comment=>{const rules=DIRECTIVE.exec(slice(text,comment).slice(0,500))?.[1]?.split(/[\s,]+/);if(!rules?.includes(rule))return false;
const own=partAt(lines,comment.start);if(own&&own.start<comment.start)return line===own.line;const next=lines.slice(countBefore(lines,comment.end)).find(({place})=>place!==
"comment");if(!next)return false;const item=items.find(candidate=>candidate.line===next.line);return line>=next.line&&line<=(item?linesOf(text,item).at(-1)?.line??
next.line:next.line)})}var MEASUREMENT_NAMES=["commits","days","shipped","lines","bytes"];init_document();init_spans();init_outline();init_spans();var DECORATION=/(?:<!--|<\/?\w[^>]*>|[\s*_"'`#>[{~]|[\u2190-\u2bff\udc00-\udfff\ud83c-\ud83e]|\ufe0f|\u200d)+/g;var CLAUSE_END2=/(?:[.\u00b7\u2022|;,(\uff08\u3002\uff0c\uff1b\u2014\u2013/-]|(?:^|this)(?:file|document|doc|page|state(?:\.md)?|status)(?:was)?)$/i;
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
return countBefore(headings,line.start)>1}init_collections();var LANGUAGES=[{sign:/update|modified|edited|revised|refreshed|activity/,updated:["last[ _-]?(?:updated?|modified|edited|revised|refreshed)(?\
:[ _-]?(?:at|on|date|time))?","(?:updated|modified)[_-]?(?:at|on)|date[ _-]updated|update[ _-]date"],activity:["last[ _-]?activity(?:[ _-]?(?:at|date))?"],bare:[
"updated"]},{sign:/tualiza|ltima/,updated:["(?:fecha de (?:la )?|data da )?\xFAltima (?:actualizaci\xF3n|atualiza\xE7\xE3o|modificaci\xF3n)","fecha de actualiza\
ci\xF3n|data de atualiza\xE7\xE3o|(?:actualizado por|atualizado pela) \xFAltima vez"],activity:["\xFAltima (?:actividad|atividade)"],bare:["actualizado|atualiza\
do"]},{sign:/\u043d\u043e\u0432\u043b|\u043f\u043e\u0441\u043b\u0435\u0434\u043d/,updated:["\u0434\u0430\u0442\u0430 (?:\u043F\u043E\u0441\u043B\u0435\u0434\u043D\u0435\u0433\u043E )?\u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D\u0438\u044F|\u043F\u043E\u0441\u043B\u0435\u0434\u043D\u0435\u0435 (?:\u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D\u0438\u0435|\u0438\u0437\u043C\u0435\u043D\u0435\u043D\u0438\u0435)|\u043F\u043E\u0441\u043B\u0435\u0434\u043D\u0438\u0439 \u0440\u0430\u0437 \u043E\u0431\u043D\u043E\u0432\u043B\u0451\u043D\u043E?|\u043E\u0441\u0442\u0430\u043D\u043D\u0454 \u043E\u043D\u043E\u0432\u043B\u0435\u043D\u043D\u044F"],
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
const groups=KINDS.flatMap(kind=>{const labels2=language[kind];return labels2?[`(?<${kind}>${withLooseAccents(labels2.join("|"))})`]:[]});return new RegExp(`(?<\
![a-z\u0430-\u044F\\d])(?:${groups.join("|")})(?![a-z\u0430-\u044F\\d])`,"gi")}function withLooseAccents(pattern){return pattern.replace(/[\u00e0-\u00ff\u1e00-\u1eff\u0451]/g,letter=>`\
(?:${letter}|${letter.normalize("NFD").charAt(0)}[\\u0300-\\u036f]{0,2})`)}var JOINER=/^(?:[\s*_"'`]|<\/?\w+>)*(?:\([a-z ]{1,20}\)[\s*_]*|by [\w@. -]{1,40}? (?=on ))?(?<colon>[:\uff1a=|]|[-\u2013\u2014](?=\s))?(?:[\s*_"'`[(~]|<\/?(?:b|i|em|strong|code|td|time)\b[^>]*>|[\u2600-\u27bf\udc00-\udfff\ud83c-\ud83e]|\ufe0f)*(?:(?:on|at|el|em|le|am|il|en) +)?/i;
var LONGEST_VALUE=200;function dateCandidates(document){const isProminent=prominence(document);const inBody=[...document.lines.flatMap(line=>onLine(document,line,
isProminent(line))),...underHeadings(document),...underColumnHeaders(document)].map(candidate=>({...candidate,inFrontMatter:false,prominent:isProminent(candidate)}));
return[...inFrontMatter(document),...inBody.sort((left,right)=>left.start-right.start)]}function inFrontMatter({frontMatter,text}){return(frontMatter?.fields??[]).
flatMap(({key,valueSpan,line})=>{const name=key.replace(/^meta(?:data)?\./,"");const kind=wholeLabel(name);const value=kind&&readValue(text,{...valueSpan,line},
kind==="bare"?"updated":kind);return value?[{...value,inFrontMatter:true,prominent:true}]:[]})}function onLine(document,line,prominent){const source=slice(document.
text,line);return findLabels(source).flatMap(label=>{const labelStart=line.start+label.start;if(partAt(document.codeSpans,labelStart)||isAboutSomethingElse(document,
line,labelStart,prominent))return[];const joiner=JOINER.exec(source.slice(label.end,label.end+LONGEST_VALUE));const hasColon=joiner?.groups?.colon!==void 0;const tipCopy=labelPosition(
document,line,label,hasColon);if(tipCopy==="none"||tipCopy==="clause"&&isInAnEntry(document,line,prominent))return[];const isOrdinaryWord=label.kind==="bare"&&!(tipCopy===
"opens"&&hasColon)&&!isOwnLine(document,line,prominent);if(isOrdinaryWord)return[];const rest={start:line.start+label.end+(joiner?.[0].length??0),end:line.end,line:line.
line};if(rest.start>=rest.end)return onNextLine(document,line,label.kind,tipCopy==="opens"&&hasColon);const isField=tipCopy==="opens"&&/[:\uff1a|]/.test(joiner?.groups?.
colon??"")&&label.kind!=="bare";const value=isField?readValue(document.text,rest,label.kind):readLeadingDate(document.text,rest,label.kind);return value?[value]:
[]})}function onNextLine({lines,text},line,kind,isField){const next=lines[countBefore(lines,line.start)+1];if(line.place==="heading"||line.place==="row")return[];
const value=next?.line===line.line+1?readLeadingDate(text,next,kind):void 0;if(value)return[value];return isField&&kind==="updated"?[{start:line.end,end:line.end,
line:line.line,kind,problem:"placeholder"}]:[]}function underHeadings({headings,lines,text}){return headings.flatMap(heading=>{const kind=wholeLabel(heading.text);
const next=kind&&lines[countBefore(lines,heading.end)];const value=next?.place==="paragraph"&&kind&&readLeadingDate(text,next,kind);return value?[value]:[]})}function underColumnHeaders({
tables,text}){return tables.flatMap(({header,rows:[row,...others]})=>{if(!row||others.length>0||/(?<!state)\.md\b|\]\(/i.test(slice(text,row)))return[];return header.
cells.flatMap((cell,column)=>{const kind=wholeLabel(slice(text,cell));const below=row.cells[column];const value=kind&&below&&readLeadingDate(text,{...below,line:row.
line},kind);return value?[{...value,kind:"bare"}]:[]})})}function readLeadingDate(text,part,kind){const opening=/^[\s*_"'`[]*/.exec(text.slice(part.start,Math.min(
part.end,part.start+20)))?.[0].length??0;const value=readDateAt(text.slice(0,part.end),part.start+opening);return value&&{...value,line:part.line,kind}}function readValue(text,part,kind){
const leading=readLeadingDate(text,part,kind);if(leading)return leading;const end=Math.min(part.end,part.start+LONGEST_VALUE);const later=findDate(text.slice(part.
start,end));const value=later&&readDateAt(text.slice(0,part.end),part.start+later.start);const second=value&&findDate(text.slice(value.end,Math.max(value.end,end)));
if(second)return{start:part.start,end,line:part.line,kind,problem:"unrecognised"};if(value)return{...value,line:part.line,kind};const isColumnHeader=/\|\W*$/.test(
text.slice(Math.max(0,part.start-40),part.start));return kind==="updated"&&!isColumnHeader?{start:part.start,end,line:part.line,kind,problem:"unrecognised"}:void 0}var RANKS={updated:[0,2],bare:[1,4],activity:[3,5]};function headerDate(document,isGsd){const candidates=dateCandidates(document);return(isGsd?newestGsdDate(candidates):
void 0)??mostProminent(candidates)}function newestGsdDate(candidates){let newest;for(const candidate of candidates){if("day"in candidate&&candidate.kind!=="bare"&&
candidate.day>(newest?.day??""))newest=candidate}return newest}function mostProminent(candidates){const buriedBare=candidates.filter(candidate=>candidate.kind===
"bare"&&!candidate.prominent);const eligible=buriedBare.length>1?candidates.filter(candidate=>candidate.kind!=="bare"||candidate.prominent):candidates;const rank=({
kind,prominent})=>RANKS[kind][prominent?0:1];return eligible.toSorted((left,right)=>rank(left)-rank(right))[0]}init_outline();init_spans();init_calendar();init_words();var LAST_SHIPPED="Last Shipped";var OTHER_STANDARD_SECTIONS=["current focus","blockers","next up","pointers","uncertain"];var RULE=/^(?:-{3,}|\*{3,}|_{3,})\s*$/;
var LINK_DEFINITION=/^\[[^\]]+\]:/;function shippedSections(document){return findSections(document,LAST_SHIPPED).map(section=>{const next=within(document.headings,
section).find(({text})=>OTHER_STANDARD_SECTIONS.includes(sectionKey(text)));return{...section,end:next?.start??section.end}})}function shippedEntries(document){
const sections=shippedSections(document);return sections.length===0?void 0:sections.flatMap(section=>entriesOf2(document,section))}function entriesOf2(document,section){
const listed=within(document.items,section).filter(item=>item.depth===1);const rows=within(document.tables,section).flatMap(table2=>partAt(listed,table2.start)?
[]:dataRows(document,table2));if(rows.length>0)return rows;const headings=within(document.headings,section);const topDepth=headings.reduce((depth,heading)=>Math.
min(depth,heading.depth),BOLD_LINE_DEPTH);const typedBullets=within(document.lines,section).filter(line=>document.text[line.start]==="\u2022");const items=listed.
length>0?listed.filter(item=>!isPlaceholder(slice(document.text,item.lead))):typedBullets;if(topDepth===BOLD_LINE_DEPTH&&items.length>0)return items;const entries=headings.
filter(heading=>heading.depth===topDepth);return entries.map((heading,index)=>withoutClosingMatter(document,{...heading,end:entries[index+1]?.start??section.end}))}
function withoutClosingMatter({text,codeBlocks,comments},entry2){const lines=linesOf(text,entry2);const isBlank=line=>line!==void 0&&slice(text,line).trim()==="";
const reads=(pattern,line)=>pattern.test(slice(text,line))&&!partAt(codeBlocks,line.start)&&!partAt(comments,line.start);const rule=lines.findIndex((line,index)=>reads(
RULE,line)&&isBlank(lines[index-1]));const own=rule===-1?lines:lines.slice(0,rule);const last=own.findLast(line=>!isBlank(line)&&!reads(LINK_DEFINITION,line));return trimmed(
text,{...entry2,end:last?.end??entry2.end})}function readStateFile(document,{profile}){return{document,header:headerDate(document,profile==="gsd"),shipped:shippedEntries(document)}}async function tryReadStateFile(text,settings){
const document=await tryParseDocument(text);return document&&readStateFile(document,settings)}function headerDayOf(file){return file?.header&&"day"in file.header?
file.header.day:void 0}init_text();init_words();function buildReport(judged,runFindings,about){const files=judged.map(fileReport);const fileFindings=judged.flatMap(({facts,findings})=>findings.
filter(finding=>!isSilencedIn(facts,finding)));const silenced=judged.flatMap(({findings})=>findings).length-fileFindings.length;const notes=[...about.notes??[],
...judged.flatMap(({facts})=>[...otherCopyNote(facts),...uncheckedNote(facts)])];return{schema:"statefresh/check/1",verdict:worst([...files.map(file=>file.verdict),
...runFindings.map(verdictOf)]),commit:about.commit,files,findings:[...runFindings,...fileFindings].map(publicPart).sort(worstFirst),silenced:silenced>0?silenced:
void 0,searched:files.length===0&&about.searched?.length?about.searched:void 0,notes:notes.length>0?notes:void 0}}function publicPart(finding){const{rule,severity,
inherited,path:path5,line,end_line=line,message,help,evidence}=finding;return{rule,severity,inherited,path:path5,line,end_line,message,help,evidence}}function isSilencedIn({
parsed},{rule,severity,line}){return severity==="warning"&&parsed!==void 0&&line!==void 0&&isSilenced(parsed.document,rule,line)}function uncheckedNote({path:path5,
claims=[]}){return couldNotRun(claims).map(({rules,cause})=>`${listOf(rules.map(code))} could not run in full on ${code(path5)}. ${cause.message}`)}function otherCopyNote({
path:path5,history}){if(!history?.measuredAnotherCopy)return[];return[`${code(history.tip.name)} has a newer ${code(path5)} than this checkout, and the figures \
describe that one. Set \`base: none\` to measure this copy.`]}function fileReport(judged){const{path:path5,settings,history,parsed}=judged.facts;return{path:path5,
profile:settings.profile,verdict:fileVerdict(judged),pending:history!==void 0&&history.lastChange===void 0,tip:history?.tip.name,tip_commit:history?.tip.commit,
last_updated:headerDayOf(parsed),last_change:history?.lastChange&&{commit:history.lastChange.id,date:history.lastChange.authoredAt},measurements:measurementsOf(
judged.facts)}}function fileVerdict({facts,findings}){if(!facts.history||!facts.parsed)return"unknown";const isRaisedWarning=({rule,severity})=>rule==="unreadab\
le-date"&&severity==="error"&&facts.settings.profile!=="standard";return worst(["fresh",...findings.map(finding=>isRaisedWarning(finding)?"nonconformant":verdictOf(
finding))])}function measurementsOf({history,parsed,size,settings}){const values={commits:history?.commits,days:history?.days,shipped:parsed?.shipped?.length,lines:size?.
lines,bytes:size?.bytes};const measured=MEASUREMENT_NAMES.filter(name=>values[name]!==void 0);return Object.fromEntries(measured.map(name=>[name,{value:values[name],
limit:settings.limits[`max-${name}`]}]))}function worstFirst(left,right){const ruleOrder=finding=>RULES.findIndex(({id})=>id===finding.rule);return compareText(
left.severity,right.severity)||Number(left.inherited??0)-Number(right.inherited??0)||ruleOrder(left)-ruleOrder(right)||compareText(left.path??"",right.path??"")||
(left.line??0)-(right.line??0)}function failedCheck({code:rule,message,help,place}){const finding={rule,severity:"error",...place,message,help};return{report:{...buildReport(
[],[finding],{}),verdict:"unknown"},exitCode:EXIT.cannotEvaluate}}init_config();init_schema();function runSettings({given,config}){const options={...config.options,...given};return{paths:options.path??[],pointerFiles:options["pointer-files"]??
DEFAULT_POINTER_FILES,base:options.base,warnOnly:options["warn-only"]??false,onlyNew:options["only-new"]??false,deepen:options.deepen??false}}function fileSettings({
given,config},path5,isGsdFile2){const layers=[config,...config.overrides.filter(override=>override.matches(path5)),{options:given,rules:{}}];const options=layers.
reduce((merged,layer)=>({...merged,...layer.options}),{});const chosenProfile=options.profile??"auto";const profile=chosenProfile!=="auto"?chosenProfile:isGsdFile2?
"gsd":"standard";const limits=LIMIT_NAMES.map(name=>[name,options[name]??DEFAULT_LIMITS[name]]);return{profile,limits:Object.fromEntries(limits.filter(([,value])=>value!==
"off")),chosenLimits:LIMIT_NAMES.filter(name=>options[name]!==void 0),sections:options.sections??(profile==="standard"?STANDARD_SECTIONS:[]),counting:{firstParent:options.
count==="first-parent",scope:options.scope??[]},rules:layers.reduce((merged,layer)=>({...merged,...layer.rules}),{})}}var import_node_fs4=require("node:fs");var import_node_path12=require("node:path");init_failure();init_text();init_words();init_collections();var FEWEST_FOR_A_GRAPH=5;var Distances=class{constructor(git){this.git=git}git;byTip=new Map;count(floor,tip,counting){if(floor===tip)return Promise.resolve(0);
if(counting.firstParent||counting.scope.length>0)return countCommits(this.git,floor,tip,counting);return remember(this.byTip,tip,()=>batched(floors=>this.countAll(
floors,tip))).load(floor)}async countAll(floors,tip){if(floors.length<FEWEST_FOR_A_GRAPH){return Promise.all(floors.map(floor=>countCommits(this.git,floor,tip,EVERY_COMMIT)))}
const parents=await parentsIn(this.git,await sinceAll(this.git,floors,tip));return floors.map(floor=>parents.size-[...reachable(parents,[floor])].filter(id=>parents.
has(id)).length)}};init_git();async function openRepository(access2,directory){if(!isDirectory2(directory)){throw new Failure("no-repository",`${code(directory)} is not a folder.`,"Name a fo\
lder inside a git checkout.")}const args=["rev-parse","--show-toplevel","--show-prefix","--is-shallow-repository","--verify","-q","HEAD"];const{exitCode,stdout,
stderr}=await new Git(access2,directory).attempt(args);const[root,prefix,shallow,head]=stdout.toString().split("\n");if(exitCode>1||!root||prefix===void 0||!shallow)
throw whyNotOpened(directory,args,stderr);const git=new Git(access2,(0,import_node_path12.resolve)(root));if(!head)await git.text(["symbolic-ref","HEAD"]);const changes=batched(
steps=>changesBetweenEach(git,steps),({from="",to})=>`${from} ${to}`);const touches=new Touches(git);return{root:(0,import_node_path12.resolve)(root),prefix,head:nonEmpty(
head),isShallow:shallow==="true",git,blobs:new BlobReader(git),distances:new Distances(git),touches,prepareFor:(tip,paths)=>touches.prepare(tip,paths),changes:(from,to)=>changes.
load({from,to})}}function isDirectory2(path5){try{return(0,import_node_fs4.statSync)(path5).isDirectory()}catch{return false}}function whyNotOpened(directory,args,stderr){
if(stderr.includes("dubious ownership")){const checkout=/repository at '(.*)'/.exec(stderr)?.[1]??directory;return new Failure("git-failed",`git refuses to read\
 ${code(checkout)}, because another user owns it.`,`If you trust it, run ${code(`git config --global --add safe.directory ${checkout}`)}.`)}if(!/not a git repository|must be run in a work tree/.
test(stderr))return gitFailure(args,stderr);return new Failure("no-repository",`${code(directory)} is not inside a git work tree, so there is no history to meas\
ure against.`,"Run statefresh in a git checkout. In a workflow, run `actions/checkout` first; in a container job, install git before it.")}init_files();init_paths();init_git();async function existingAmong(git,names){if(names.length===0)return new Set;const answers=(await git.text(["cat-file","--batch-check=%(objecttype)"],{
input:`${names.join("\n")}
`})).split("\n");return new Set(names.filter((_,index)=>answers[index]==="blob"||answers[index]==="tree"))}async function findRemovals(git,revisions,paths){const listed=await git.
text(["rev-list","--no-merges","--full-history",...revisions,"--stdin"],{input:`--
${paths.map(literal).join("\n")}
`});const changed=[...await pathsChangedBy(git,listed.split("\n").filter(Boolean))];const lastTouches=paths.flatMap(path5=>changed.find(([,files])=>files.some(file=>isAtOrUnder(
file,path5)))?.[0]??[]);if(lastTouches.length===0)return new Map;const args=["diff-tree","--stdin","-r","-z","--name-status","-M","--diff-filter=DR"];const output=await git.
text(args,{input:`${changed.flatMap(([commit2])=>lastTouches.includes(commit2)?[commit2]:[]).join("\n")}
`});const removals=new Map;let commit="";for(const[,id,deleted,from,to]of output.matchAll(/([0-9a-f]{40,64})\0|D\0([^\0]*)\0|R\d+\0([^\0]*)\0([^\0]*)\0/g)){commit=
id??commit;const file=deleted??from??"";for(const path5 of paths.filter(candidate=>isAtOrUnder(file,candidate)&&!removals.has(candidate))){const rest=file.slice(
path5.length);removals.set(path5,{commit,movedTo:to?.endsWith(rest)?to.slice(0,to.length-rest.length):void 0})}}return removals}init_collections();init_git();async function readStamp(git,stamp,tip){if(!/^[0-9a-f]{4,64}$/i.test(stamp))return{kind:"malformed"};const args=["rev-list","--left-right","--count",
`${stamp}...${tip}`,"--"];const{exitCode,stdout,stderr}=await git.attempt(args);if(exitCode!==0&&/bad revision|invalid symmetric difference|ambiguous|not a commit/i.
test(stderr)){return{kind:"unknown"}}const[,ahead,behind]=/^(\d+)\t(\d+)$/m.exec(stdout.toString())??[];if(exitCode!==0||behind===void 0)throw gitFailure(args,stderr);
if(ahead==="0")return{kind:"behind",commits:Number(behind)};return{kind:behind==="0"?"rewound":"diverged"}}var Lookups=class{constructor(repository,tip){this.repository=repository;this.tip=tip}repository;tip;ignored=batched(async paths=>{const found=await ignoredAmong(
this.repository.git,paths);return paths.map(path5=>found.has(path5))});existing=batched(async names=>{const found=await existingAmong(this.repository.git,names);
return names.map(name=>found.has(name))});removals=batched(async asked=>{const{git,head="HEAD"}=this.repository;const revisions=await sinceAll(git,asked.map(({since})=>since),
head);const found=await findRemovals(git,revisions,asked.map(({path:path5})=>path5));return asked.map(({path:path5})=>found.get(path5))},({path:path5})=>path5);logs=batched(
async commits=>{const{git}=this.repository;const entries=this.tip===void 0?[]:await readLog(git,[...await sinceAll(git,commits,this.tip),"--"]);const parents=new Map(
entries.map(entry2=>[entry2.id,entry2.parents]));const ancestries=new Map;const log={entries,ancestry:start=>remember(ancestries,start,()=>reachable(parents,[start]))};
return commits.map(()=>log)});merges=new Map;async isIgnored(path5){return(await Promise.all([this.ignored.load(path5),this.ignored.load(`${path5}/`)])).includes(
true)}existedAt(commit,path5){return this.existing.load(`${commit}:${path5}`)}removalOf(path5,since){return this.removals.load({path:path5,since})}logSince(commit){
return this.logs.load(commit)}mergedPullRequests(commits,scope){if(this.tip===void 0)return Promise.resolve([]);const selection=["--first-parent",`--max-count=${commits}`,
this.tip,"--",...scope];return remember(this.merges,selection.join("\0"),async()=>(await readLog(this.repository.git,selection)).map(toLanding).filter(({pullRequest})=>pullRequest!==
void 0))}async sinceStamp(stamp){if(this.tip===void 0)return void 0;const reading=await readStamp(this.repository.git,stamp,this.tip);return reading.kind==="beh\
ind"&&await isRangeProven(this.repository,stamp,this.tip)?reading.commits:void 0}async isOwnRepository(name){const names=(await remoteUrls(this.repository.git)).
map(url=>/[^/:]+\/[^/]+?(?=(?:\.git)?\/?$)/.exec(url)?.[0]);return names.some(own=>own?.toLowerCase()===name.toLowerCase())}};init_failure();init_words();async function wantedBase(repository,setting,trigger){if(setting==="none")return void 0;if(setting!==void 0){return{name:setting,refs:[
setting,`refs/remotes/origin/${setting}`],inferred:false}}if(trigger.kind==="merge-group")return{name:trigger.baseBranch,refs:[trigger.baseCommit],inferred:false};
if(trigger.kind==="branch")return defaultBranchBase(repository,trigger.defaultBranch);const{head,git}=repository;const name=trigger.baseBranch;const[first,second]=head?
await recordedParents(git,head):[];if(first&&second===trigger.headCommit)return{name,refs:[first],inferred:false};if(first&&second&&head===trigger.checkoutCommit&&
head!==trigger.headCommit){return{name,refs:[first],inferred:false}}return{name,refs:[`refs/remotes/origin/${name}`,trigger.baseCommit],inferred:false}}async function defaultBranchBase({
git},fromEvent){const defaultBranch=fromEvent??await originDefaultBranch(git);const branch=defaultBranch===void 0?void 0:await currentBranch(git);if(branch===void 0||
defaultBranch===void 0||branch===defaultBranch)return void 0;const refs=[`refs/remotes/origin/${defaultBranch}`,`refs/heads/${defaultBranch}`];return{name:`orig\
in/${defaultBranch}`,refs,inferred:true}}async function resolveBase({git,head},{name,refs,inferred}){for(const ref2 of refs){const commit=await resolveCommit(git,
ref2);if(commit===void 0)continue;const forkPoint=head&&await mergeBase(git,commit,head);if(forkPoint)return{name,commit,forkPoint,inferred};const message=`The \
base ${code(name)} (${shortHash(commit)}) shares no history with HEAD.`;throw new Failure("unknown-base",message,"Set `base` to the ref that this work will merg\
e into, or to `none` to measure HEAD.")}throw new Failure("unknown-base",`The base ${code(name)} is not a commit in this clone.`,"Fetch it (in a workflow, check\
 out with `fetch-depth: 0`), correct `base`, or set `base: none` to measure HEAD.")}init_git();async function mainRemote(git){const remotes=(await git.text(["remote"])).split("\n").filter(Boolean);return remotes.includes("origin")?"origin":remotes.
length===1?remotes[0]:void 0}async function remoteCommit(git,remote,name,timeoutMs){const refs=[`refs/heads/${name}`,`refs/tags/${name}^{}`,`refs/tags/${name}`];
const lines=(await git.text(["ls-remote","--",remote,...refs],{timeoutMs})).split("\n").map(line=>line.split("	"));return refs.map(ref2=>lines.find(([,listed])=>listed===
ref2)?.[0]).find(Boolean)}async function fetchHistory(git,{remote,commits,by,timeoutMs}){const quietly=["--quiet","--no-tags","--no-prune","--no-recurse-submodu\
les","--no-write-fetch-head","--no-auto-gc","--refmap="];const args=["fetch",...quietly,by===void 0?"--unshallow":`--deepen=${by}`,"--stdin","--",remote];const{
exitCode,stderr}=await git.attempt(args,{input:`${commits.join("\n")}
`,timeoutMs});if(exitCode!==0)throw gitFailure(args,stderr)}init_failure();var FIRST_STEP=128;var GROWTH=3;var Deepener=class{fetchedBase;obstacle;deadline;step=FIRST_STEP;lastBoundary="";async fetchMore(repository,base){
try{this.obstacle=await this.tryToFetch(repository,base)}catch(error2){if(!(error2 instanceof Failure))throw error2;this.obstacle=error2.message}return this.obstacle===
void 0}async tryToFetch(repository,base){const{git}=repository;this.deadline??=Date.now()+git.timeoutMs;const remote=await mainRemote(git);if(remote===void 0)return"\
There is no remote to fetch from.";if(this.step===void 0)return"The remote has no more history.";if(Date.now()>=this.deadline)return`The time allowed (${git.timeoutMs/
1e3} s) ran out.`;const tips=["--all",...this.fetchedBase?[this.fetchedBase]:[],...base?.refs??[]];const boundary=(await cutsAmong(repository,tips)).sort();if(boundary.
join()===this.lastBoundary||this.step>2**28)this.step=void 0;this.lastBoundary=boundary.join();this.fetchedBase??=base&&await this.missingBase(repository,remote,
base);const commits=[...boundary,...this.fetchedBase?[this.fetchedBase]:[]];await fetchHistory(git,{remote,commits,by:this.step,timeoutMs:this.timeLeft()});this.
step&&=this.step*GROWTH;return void 0}async missingBase({git},remote,{name,refs}){for(const ref2 of refs){if(await resolveCommit(git,ref2))return void 0;if(/^[0-9a-f]{40,64}$/.
test(ref2))return ref2;const commit=await remoteCommit(git,remote,name.replace(/^origin\/|^refs\/heads\//,""),this.timeLeft());if(commit)return commit}return void 0}timeLeft(){
return Math.max(1e3,(this.deadline??0)-Date.now())}};var import_node_path15=require("node:path");init_failure();init_paths();init_words();var import_node_path14=require("node:path");init_document();init_spans();var STATE_FILE=/(?:^|\/)state\.md$/i;var MENTION=/state\.md(?![\w-]*[a-z\d]|\.\w)/gi;var PATH_BEFORE=/(?:[^\s`'"\u201c\u2018\u00ab([|,;=\uff1a\uff0c\u3001\u3002\uff08\u300c]|\[[\w.]+\](?=\/)|\(\w+\)(?=\/))*$/;
var NOT_IN_REPOSITORY=/[*{}<>$%~\u2026]|\.\.\.|:\/|^www\./;var NAMES_THE_ROOT=/^\$\{?(?:CLAUDE_PROJECT_DIR|PROJECT_ROOT|REPO_ROOT|GITHUB_WORKSPACE)\}?\//;function findPointers(document){
const linked=document.links.flatMap(({url,line})=>{const path5=linkedPath(url);return path5!==void 0&&STATE_FILE.test(path5)?[{readings:[path5],line}]:[]});const pointers=[
...linked,...mentions(document)].map(({readings,line})=>({readings:readings.filter(reading=>STATE_FILE.test(reading)&&!NOT_IN_REPOSITORY.test(reading)),line}));
return pointers.filter(({readings})=>readings.length>0).sort((left,right)=>left.line-right.line)}function mentions({text,lines,links,comments,codeSpans}){return lines.
flatMap(line=>[...slice(text,line).matchAll(MENTION)].flatMap(({0:name,index})=>{const offset=line.start+index;if(partAt(links,offset)??partAt(comments,offset))
return[];const before=PATH_BEFORE.exec(text.slice(Math.max(line.start,offset-200),offset))?.[0]??"";const word2=(undecorated2(before).replace(NAMES_THE_ROOT,"/")+
name).replaceAll("\\_","_").replaceAll("\\","/");if(NOT_IN_REPOSITORY.test(word2))return[];const span=partAt(codeSpans,offset)?.text;return[{readings:span?.includes(
" ")&&span.endsWith(word2)?[span,word2]:[word2],line:line.line}]}))}function undecorated2(prefix){return prefix.replace(/^(?:[^/]*(?::(?![/\\])|[\u2013\u2014\u2190-\u2bff\u3040-\u9fff](?!\/)))?(?:\*{1,3}(?![*/])|_{1,2}(?=$|\.))?@?/,
"")}init_failure();init_paths();init_words();var import_node_path13=require("node:path");var DEFAULT_PLACES=["STATE.md",".planning/STATE.md",".planning/workstreams/*/STATE.md"];function isInDefaultPlace(path5){
return/^(?:\.planning\/(?:workstreams\/[^/]+\/)?)?state\.md$/i.test(path5)}function isNamedState(path5){return/(?:^|\/)state\.md$/i.test(path5)}function isTemplate(path5){
return/(?:^|[/._-])(?:templates?|examples?|samples?|fixtures?|node_modules)[/._-]/i.test(path5)}function inDefaultPlaces(tree){const childrenNamed=(folder,name)=>tree.
entries(folder).filter(path5=>import_node_path13.posix.basename(path5).toLowerCase()===name);const planning=childrenNamed(".",".planning");const workstreams=planning.
flatMap(folder=>childrenNamed(folder,"workstreams")).flatMap(folder=>tree.entries(folder));const onDisk=[".",...planning,...workstreams].flatMap(folder=>childrenNamed(
folder,"state.md"));return[...new Set([...[...tree.tracked.keys()].filter(isInDefaultPlace),...onDisk])]}var BARE_NAME=/^(?:(?:README|CHANGELOG|ROADMAP|PROJECT|TODO|PLAN|CLAUDE|AGENTS)\/)*[^/]*$/;async function followPointers(tree,pointerFiles,found){const{pointers,
obstacles}=await readPointers(tree,pointerFiles,found);const files=new Set(found);const dangling=[];const stateFiles=[...tree.tracked.keys()].filter(isNamedState);
const bare=[];for(const pointer of pointers){const wanted=possiblePaths(pointer);const target=existingTarget(tree,pointer,wanted,[...found,...stateFiles]);if(target)
files.add(target);else if(BARE_NAME.test(lastReading(pointer)))bare.push(pointer);else if(isRepositoryPath(lastReading(pointer),wanted)){dangling.push({wanted,failure:danglingFailure(
pointer,[])})}}if(bare.length>0&&![...files].some(isNamedState)){const candidates=stateFiles.filter(path5=>!isTemplate(path5));if(candidates.length===1&&candidates[0])
files.add(candidates[0]);else dangling.push(...bare.map(pointer=>({wanted:[],failure:danglingFailure(pointer,candidates)})))}const firstOfEach=dangling.filter(({
failure},index)=>dangling.findIndex(other=>other.failure.message===failure.message)===index);return{files:[...files],dangling:firstOfEach,obstacles}}async function readPointers(tree,files,found){
const pointers=[];const obstacles=[];const seen=new Set;for(const file of files){try{const source=await tree.read(file);if(!source||seen.has(source.realPath)||!mayAddAnything(
source.text,found))continue;seen.add(source.realPath);const document=await parseDocument(source.text,file);for(const pointer of findPointers(document))pointers.
push({...pointer,file,realFile:source.realPath})}catch(error2){if(!(error2 instanceof Failure))throw error2;if(found.length===0)obstacles.push(error2)}}return{pointers,
obstacles}}function mayAddAnything(text,found){if(!found.some(isNamedState))return/state\.md/i.test(text);return[...text.matchAll(/[/\\]state\.md/gi)].some(({0:name,
index})=>{const word2=/[^\s`(@]*$/.exec(text.slice(Math.max(0,index-200),index+name.length))?.[0];return!found.includes(word2??"")})}function lastReading({readings}){
return readings.at(-1)??""}function possiblePaths({readings,file,realFile}){const paths=readings.filter(reading=>reading.includes("/"));const resolved=paths.flatMap(
path5=>[file,realFile,"."].map(from=>resolveFrom(from,path5)));return[...new Set(resolved)].filter(path5=>!isOutside(path5))}function existingTarget(tree,pointer,wanted,known){
const inAnyCase=path5=>known.includes(path5)?path5:known.find(other=>other.toLowerCase()===path5.toLowerCase());const exact=wanted.map(path5=>inAnyCase(path5)??
(tree.isOnDisk(path5)?path5:void 0)).find(Boolean);const reading=lastReading(pointer);if(exact!==void 0||!reading.includes("/"))return exact;const endsAlike=path5=>[
"/"," "].some(edge=>`/${(0,import_node_path14.basename)(tree.root)}/${path5}`.endsWith(edge+reading));const endings=new Set(known.filter(endsAlike));return endings.
size===1?[...endings][0]:void 0}function isRepositoryPath(reading,wanted){return wanted.length>0&&!/^\/(?:home|Users|tmp|mnt|var|opt|root|workspaces?)\/|\w\.(?:md|com|org|io|dev)\//.
test(reading)}function danglingFailure(pointer,candidates){const{file,line}=pointer;const sends=`${code(file)} sends readers to ${code(lastReading(pointer))}`;if(candidates.
length>1){const message=`${sends}, which could be ${listOf(candidates.slice(0,5).map(code),"or")}.`;return new Failure("dangling-pointer",message,"Write the who\
le path there, or set `path` to the right one.",{path:file,line})}const help="Commit the file, or remove the pointer. If the file is kept out of git on purpose,\
 set `pointer-files: none`.";return new Failure("dangling-pointer",`${sends}, which does not exist.`,help,{path:file,line})}async function discover({tree,settings}){const{paths,pointerFiles}=runSettings(settings);const pointing=(await Promise.all(pointerFiles.map(pattern=>filesMatching(
tree,import_node_path15.posix.normalize(pattern))))).flat();const{files,obstacles}=await(paths.length>0?named(tree,paths,pointing):unnamed(tree,pointing));return{
files:[...new Set(files)].sort(),searched:paths.length>0?paths:DEFAULT_PLACES,uncheckedFiles:files.length+obstacles.length===0?[...tree.tracked.keys()].filter(isNamedState):
[],obstacles}}async function unnamed(tree,pointerFiles){const{files,dangling,obstacles}=await followPointers(tree,pointerFiles,inDefaultPlaces(tree));return{files,
obstacles:[...obstacles,...dangling.map(({failure})=>failure)]}}async function named(tree,patterns2,pointerFiles){const matches=await Promise.all(patterns2.map(
pattern=>stateFilesMatching(tree,pattern)));const files=matches.flat();const unmatched=patterns2.filter((_,index)=>matches[index]?.length===0);const obstacles=unmatched.
filter(pattern=>!isInDefaultPlace(pattern)).map(noSuchFile);if(obstacles.length===unmatched.length)return{files,obstacles};const followed=await followPointers(tree,
pointerFiles,files);const relevant=followed.dangling.filter(({wanted})=>files.length===0||wanted.some(path5=>unmatched.includes(path5)));const pointedElsewhere=files.
length===0&&followed.files.length>0;return{files,obstacles:pointedElsewhere?unmatched.map(noSuchFile):[...obstacles,...followed.obstacles,...relevant.map(({failure})=>failure)]}}
async function stateFilesMatching(tree,pattern){if(isOutside(pattern))return[];if(tree.isFolder(pattern))return tree.entries(pattern).filter(isNamedState);const matches=await filesMatching(
tree,pattern);if(matches.length>0||!isInDefaultPlace(pattern))return matches;return inDefaultPlaces(tree).filter(path5=>path5.toLowerCase()===pattern.toLowerCase())}
async function filesMatching(tree,pattern){if(tree.has(pattern))return[pattern];if(!/[*?[{(]/.test(pattern))return[];const{globMatcher:globMatcher2}=await Promise.resolve().then(()=>(init_glob(),glob_exports));
const candidates=new Set([...tree.tracked.keys(),...inDefaultPlaces(tree)]);return[...candidates].filter(globMatcher2(pattern))}function noSuchFile(pattern){return new Failure(
"no-such-file",`The path ${code(pattern)} ${isOutside(pattern)?"is outside the repository":"matches no file"}.`,"Correct `path`, or remove it to let statefresh \
discover the file. Letter case matters, and globs match tracked files.")}var import_node_fs6=require("node:fs");var import_node_path18=require("node:path");init_files();init_front_matter();init_config();init_failure();init_paths();init_words();var import_node_fs5=require("node:fs");var import_node_path16=require("node:path");init_failure();init_paths();init_words();var MOST_BYTES_READ=64*1024*1024;var WorkTree=class{constructor(root,tracked=new Map,repository){this.tracked=tracked;this.
repository=repository;this.root=import_node_fs5.realpathSync.native(root)}tracked;repository;root;has(path5){return this.tracked.has(path5)||this.isOnDisk(path5)}hasContent(path5){
return this.isOnDisk(path5)||this.tracked.get(path5)?.sparse===true}isOnDisk(path5){return unlessItFails(()=>(0,import_node_fs5.lstatSync)((0,import_node_path16.join)(
this.root,path5),{throwIfNoEntry:false}))!==void 0}isFolder(path5){return unlessItFails(()=>(0,import_node_fs5.statSync)((0,import_node_path16.join)(this.root,path5),
{throwIfNoEntry:false}))?.isDirectory()??false}hasFolder(path5){return this.isFolder(path5)||[...this.tracked].some(([file,{sparse}])=>sparse&&file.startsWith(`${path5}\
/`))}realPathOf(path5){return unlessItFails(()=>toRepositoryPath(this.root,import_node_fs5.realpathSync.native((0,import_node_path16.join)(this.root,path5)))||"\
.")??path5}entries(folder){const names=unlessItFails(()=>(0,import_node_fs5.readdirSync)((0,import_node_path16.join)(this.root,folder)))??[];return names.map(name=>import_node_path16.posix.
join(folder,name)).sort()}async read(path5){if(isOutside(path5))throw unreadable(path5,"is outside the repository","Name a file inside the repository.");if(!this.
has(path5))return void 0;const{bytes,realPath}=this.isOnDisk(path5)?this.readFromDisk(path5):await this.readFromIndex(path5);const text=decodeText(bytes);if(text===
void 0){throw unreadable(path5,"is not text","Save it as UTF-8, or as UTF-16 with a byte order mark.")}return{text,realPath}}async tryReadText(path5){return(await this.
read(path5).catch(()=>void 0))?.text}readFromDisk(path5){try{const absolute=import_node_fs5.realpathSync.native((0,import_node_path16.join)(this.root,path5));const realPath=toRepositoryPath(
this.root,absolute);if(realPath.split("/").includes(".git")){throw unreadable(path5,"is in git's own folder","Name a file of the work tree.")}if(isOutside(realPath)){
throw unreadable(path5,"is reached through a symlink that leaves the repository","Commit the file itself instead of the link.")}const stats=(0,import_node_fs5.statSync)(
absolute);if(!stats.isFile())throw unreadable(path5,"is not a regular file","Name a text file.");if(stats.size>MOST_BYTES_READ)throw unreadable(path5,"is over 6\
4 MiB","Shorten it to under 2 MiB.");return{bytes:(0,import_node_fs5.readFileSync)(absolute),realPath}}catch(error2){const cause=systemCodeOf(error2);if(error2 instanceof
Failure||cause===void 0)throw error2;if(cause==="ENOENT"||cause==="ELOOP"){throw unreadable(path5,"is a broken symlink","Point it at a file in the repository.")}
throw unreadable(path5,`cannot be read (${cause})`,"Check its permissions.")}}async readFromIndex(path5){const entry2=this.tracked.get(path5);const blob=entry2?.
sparse&&entry2.kind==="file"?await this.repository?.blobs.at(INDEX,path5):void 0;if(blob)return{bytes:blob.bytes,realPath:path5};throw unreadable(path5,"is trac\
ked, but is not on disk","Bring it back with `git restore`, or remove it for good with `git rm`.")}};function unreadable(path5,cause,help){return new Failure("u\
nreadable-file",`${code(path5)} ${cause}.`,help,{path:path5})}function unlessItFails(look){try{return look()}catch{return void 0}}async function projectIn(repository,invocation){const tree=new WorkTree(repository.root,await trackedFiles(repository.git),repository);return{...await openWorkspace(
invocation,tree,repository.prefix),repository}}async function openWithoutGit(invocation){const{directory}=invocation;if(!(0,import_node_fs6.existsSync)(directory))
return void 0;const root=nearestCheckout(directory)??directory;return openWorkspace(invocation,new WorkTree(root),toRepositoryPath(root,directory))}async function openWorkspace(invocation,tree,prefix){
const{given,now,rules,assumedConfig}=invocation;const parse2=async text=>(await Promise.resolve().then(()=>(init_config_file(),config_file_exports))).parseConfig(
text,rules);const path5=given.path?.map(typed=>fromTypedPath(tree.root,prefix,typed));const config=assumedConfig??await readConfig(tree,parse2);return{tree,now,
parseConfig:parse2,settings:{given:path5?{...given,path:path5}:given,config}}}function fromTypedPath(root,prefix,typed){const absolute=(0,import_node_path18.resolve)(
root,prefix,typed);const path5=toRepositoryPath(root,absolute);return(isOutside(path5)?throughLinkToRoot(root,absolute)??path5:path5)||"."}function throughLinkToRoot(root,absolute){
for(let folder=absolute;folder!==(0,import_node_path18.dirname)(folder);folder=(0,import_node_path18.dirname)(folder)){if((0,import_node_fs6.existsSync)(folder)&&
import_node_fs6.realpathSync.native(folder)===root)return toRepositoryPath(folder,absolute)}return void 0}async function readConfig(tree,parse2){const file=await tree.
read(CONFIG_PATH).catch(error2=>{const isUnreadable=error2 instanceof Failure&&error2.code==="unreadable-file";throw isUnreadable?new Failure("invalid-settings",
error2.message,error2.help,error2.place):error2});if(file)return parse2(file.text);const misnamed=".statefresh.yaml";if(!tree.has(misnamed))return EMPTY_CONFIG;
throw new Failure("invalid-settings",`${code(misnamed)} would be ignored.`,`Rename it to ${code(CONFIG_PATH)}.`,{path:misnamed})}function settingsFor(settings,path5,file){
const isGsd=isGsdFile(path5,void 0)||file!==void 0&&isGsdFile(file.realPath,readFrontMatter(file.text));return fileSettings(settings,path5,isGsd)}init_failure();init_calendar();init_failure();init_words();init_spans();init_front_matter();init_spans();var TIME=/^(T|,? +(?:at +)?)\d{1,2}:\d\d(:\d\d)?(?:\.(\d{1,9}))?( ?[AaPp][Mm]\b)?(Z\b| ?(?:UTC|GMT)?[+-]\d\d?(?::?\d\d)?\b| [A-Z]{1,4}T\b| UTC\b| MSK\b)?/;function timeAfter(text,offset){
const[whole,separator="",seconds,fraction="",meridiem,zone=""]=TIME.exec(text.slice(offset,offset+50))??[];if(whole===void 0)return void 0;const span={start:offset,
end:offset+whole.length};return{...span,separator,hasSeconds:seconds!==void 0,fractionDigits:fraction.length,meridiem,zone}}function weekdayAfter(text,offset){const[
,opening="",word2]=/^( ?[(\uff08])([^\s\d()\uff09]{1,3}|[A-Z][a-z]{2,5}day)[)\uff09]/.exec(text.slice(offset,offset+16))??[];const start=offset+opening.length;return word2!==
void 0&&calendarName("weekday",word2)?{start,end:start+word2.length}:void 0}function spanWithTime(text,date){const weekday=weekdayAfter(text,date.end);const end=weekday?
weekday.end+1:date.end;return{start:date.start,end:timeAfter(text,end)?.end??end}}var MACHINE_KEYS=[STAMP_KEY,"progress","current_plan"];var COUNTER_LABELS=["Progress","Plan","Current Plan","Total Plans in Phase"];var LONGEST_PLAIN_HEADER=200;
function bookkeepingSpans(document,isGsd){return[...dateSpans(document),...frontMatterSpans(document),...shippedSections(document).map(({heading,end})=>({start:heading.
start,end})),...isGsd?findBodyFields(document,...COUNTER_LABELS):[]]}function dateSpans(document){return dateCandidates(document).map(date=>{const line=partAt(date.
inFrontMatter?document.frontMatter?.fields??[]:document.lines,date.start);if(line&&date.kind!=="activity"&&line.end-line.start<=LONGEST_PLAIN_HEADER)return line;
return spanWithTime(document.text,date)})}function frontMatterSpans({frontMatter}){if(!frontMatter)return[];const{fields,contentEnd,end}=frontMatter;const fences=[
{start:0,end:fields[0]?.start??contentEnd},{start:contentEnd,end}];return[...fences,...fields.filter(field=>MACHINE_KEYS.includes(field.key))]}init_text();init_files();init_text();async function tipCopyOf(repository,base,path5,text){const{head,blobs}=repository;const tip={name:"HEAD",commit:head};if(head===void 0)return{tip,pending:true};
const[committed,staged]=await Promise.all([earlierVersion(repository,{earlier:head,later:INDEX,path:path5},text),blobs.at(INDEX,path5)]);if(!committed)return{tip,
pending:true};const isStaged=!staged||!saysTheSame(committed.text,blobText(staged));const isEdited=async()=>!saysTheSame(committed.text,text)&&await workTreeBlobId(
repository.git,path5)!==staged?.id;const onHead={tip,version:committed,pending:false};const settled=base?await againstBase(repository,base,onHead):onHead;if(!isStaged&&
!await isEdited())return settled;const isBaseCopy=copy=>settled.tip!==tip&&saysTheSame(copy,settled.version?.text??"");return{...settled,pending:!(isBaseCopy(text)&&
(!isStaged||staged!==void 0&&isBaseCopy(blobText(staged))))}}async function againstBase(repository,base,onHead){const{commit:later,path:path5,text}=onHead.version;
const versionIn2=earlier=>earlierVersion(repository,{earlier,later,path:path5},text);const[atFork,atBase]=await Promise.all([versionIn2(base.forkPoint),versionIn2(
base.commit)]);const onBase={tip:{name:base.name,commit:base.commit},version:atBase};const isLeftAlone=atFork!==void 0&&saysTheSame(atFork.text,text);if(isLeftAlone||
await hasLanded(repository,base,path5,atFork?.text??"",text)){return atBase?{...onBase,pending:false}:onHead}return base.inferred?onHead:{...onBase,pending:true}}
async function hasLanded(repository,base,path5,before,after){if(base.commit===base.forkPoint)return false;const revisions=["--full-history",`${base.forkPoint}..${base.
commit}`];const commits=await commitsTouching(repository.git,{revisions,path:path5,firstParent:false});const texts=await Promise.all(commits.map(({id})=>repository.
blobs.textAt(id,path5)));return texts.some(text=>text!==void 0&&(saysTheSame(text,after)||includesChange(text,before,after)))}function includesChange(text,before,after){
const[present,old,changed]=[lineSet(text),lineSet(before),lineSet(after)];const added=[...changed].filter(line=>!old.has(line));const removed=[...old].filter(line=>!changed.
has(line));return added.length+removed.length>0&&added.every(line=>present.has(line))&&!removed.some(line=>present.has(line))}function lineSet(text){return new Set(
splitLines(withoutLayout(text)).map(wordsOf).filter(Boolean))}async function measureDistance(repository,base,{realPath,text},counting){const copy=await tipCopyOf(repository,base,realPath,text);if(copy.pending||!copy.version)
return{...copy,commits:0};const change=await findLastChange(repository,copy.version,counting.firstParent);return{...copy,change,commits:await commitsSince(repository,
change,copy.tip,counting)}}async function commitsSince(repository,change,tip,counting){const end=tip.commit??change.commit.id;if(!await isChangeProven(repository,
change,end))throw shallowClone();return repository.distances.count(change.commit.id,end,counting)}async function proseAge({repository},{tip,version},{parsed,settings}){const isWanted=settings.limits["max-commits"]!==void 0&&settings.rules["prose-unchanged"]!==
"off";if(!parsed||!version||!isWanted)return void 0;const prose=proseOf(parsed.document,settings.profile==="gsd");const hasAllProse=({text})=>{const words=` ${wordsOf(
withoutLayout(text))} `;return prose.every(piece=>words.includes(` ${piece} `))};if(!hasAllProse(version))return void 0;const change=await findOrigin(repository,
version,settings.counting.firstParent,hasAllProse);return{change:change.commit,commits:await commitsSince(repository,change,tip,settings.counting)}}function proseOf(document,isGsd){
return outside(withoutLayout(document.text),bookkeepingSpans(document,isGsd)).flatMap(splitLines).map(wordsOf).filter(Boolean)}async function measureHistory(project,distance2,file){const{repository,now}=project;const{tip,version,change,commits}=distance2;const{settings}=file;if(!change||
!version){const today=utcDay(now);const dating=await datingOf(file,[today,today],version?[version]:[]);return{tip,verified:true,commits,days:0,dating,prose:await proseAge(
project,distance2,file)}}const{commit,verified}=change;const isCheckedOut=tip.name==="HEAD"||saysTheSame(version.text,file.text);const measured=isCheckedOut?file:
{...file,parsed:await tryReadStateFile(version.text,settings)};const isMerge=settings.counting.firstParent&&commit.parents.length>1;const edit=isMerge?await findLastChange(
repository,version,false):change;const days=[localDay(edit.commit.authoredAt),localDay(commit.committedAt)];const isStale=commits>(settings.limits["max-commits"]??
Infinity);const isInTheFuture=Date.parse(commit.authoredAt)-now.getTime()>DAY_MS;return{tip,lastChange:commit,measuredAnotherCopy:!isCheckedOut,verified,commits,
days:isInTheFuture?void 0:wholeDaysSince(commit.authoredAt,now),dating:verified?await datingOf(measured,days,edit.replaced):void 0,prose:isStale?void 0:await proseAge(
project,distance2,measured)}}async function datingOf({parsed,settings},[authorDay,committerDay],replaced){const headerDay=headerDayOf(parsed);if(headerDay===void 0)
return void 0;const lags=daysBetween(headerDay,authorDay)>(settings.limits["date-tolerance"]??Infinity);const earlier=lags?await Promise.all(replaced.map(({text})=>tryReadStateFile(
text,settings))):[];const headerMoved=lags&&(earlier.length===0||earlier.some(copy=>headerDayOf(copy)!==headerDay));return{headerDay,authorDay,committerDay,headerMoved}}
function clockSkew({lastChange,days},now){if(!lastChange||days!==void 0)return void 0;return new Failure("clock-skew",`The last change (${shortHash(lastChange.id)}\
) is dated ${lastChange.authoredAt}, over a day after now (${now.toISOString()}).`,"Correct this machine's clock or `--now`. If the commit's date is the wrong o\
ne, commit a new change to the file.")}init_document();init_failure();init_text();async function gatherFile(workspace2,path5,project){const obstacles=[];const file=await collectFailure(obstacles,workspace2.tree.read(
path5));const settings=settingsFor(workspace2.settings,path5,file);if(!file)return{path:path5,settings,obstacles};const{realPath,text}=file;const isMeasurable=project!==
void 0&&await canBeMeasured(project,realPath,settings,obstacles);const[distance2,document]=await Promise.all([isMeasurable?collectFailure(obstacles,measureDistance(
project.repository,project.base,file,settings.counting)):void 0,collectFailure(obstacles,parseDocument(text,path5))]);const parsed=document&&readStateFile(document,
settings);const facts={path:path5,realPath,settings,size:sizeOf(text),parsed,obstacles};if(!project)return facts;const lookups=distance2?project.lookups:new Lookups(
project.repository,void 0);const[history,claims]=await Promise.all([distance2&&collectFailure(obstacles,measureHistory(project,distance2,{text,parsed,settings})),
parsed&&checkClaims(CLAIM_KINDS,project,lookups,{...file,...parsed,path:path5,settings})]);const skew=history&&clockSkew(history,project.now);if(skew)obstacles.
push(skew);for(const{rules,cause}of couldNotRun(claims??[])){const isKnown=obstacles.some(({message})=>message===cause.message);if(!isKnown&&rules.some(rule=>settings.
rules[rule]==="error"))obstacles.push(cause)}return{...facts,history,claims}}async function canBeMeasured(project,path5,settings,obstacles){const found=await collectFailure(
obstacles,historyObstacles(project,path5,settings));obstacles.push(...found??[],...project.tooShallow?[project.tooShallow]:[]);return obstacles.length===0}async function gather(invocation,trigger){const deepener=new Deepener;for(;;){const gathered=await gatherOnce(invocation,trigger,deepener);const{project,facts}=gathered;
const needsHistory=facts.files.some(file=>file.obstacles.some(({code:code2})=>code2==="shallow-clone"));if(!project||!needsHistory||!runSettings(project.settings).
deepen||deepener.obstacle)return gathered;await deepener.fetchMore(project.repository,await wantedBase(project.repository,runSettings(project.settings).base,trigger))}}
async function gatherOnce(invocation,trigger,deepener){const obstacles=[];const repository=await collectFailure(obstacles,openRepository(invocation,invocation.directory));
const project=repository&&await collectFailure(obstacles,projectIn(repository,invocation));const head=repository?.head;const gitIsAtFault=obstacles.some(obstacle=>obstacle.
code!=="invalid-settings");const workspace2=project??(gitIsAtFault?await collectFailure(obstacles,openWithoutGit(invocation)):void 0);if(!workspace2)return{facts:{
files:[],obstacles,uncheckedFiles:[]},head,searched:[]};const baseObstacles=[];const[discovery,found]=await Promise.all([discover(workspace2),project&&collectFailure(
baseObstacles,findBase(project,trigger,deepener))]);const tip=found?.base?.commit??head;const based=project&&found&&{...project,...found,lookups:new Lookups(project.
repository,tip)};if(based&&tip&&!based.tooShallow)await ifPossible(based.repository.prepareFor(tip,discovery.files));const files=await Promise.all(discovery.files.
map(path5=>gatherFile(workspace2,path5,based)));const baseMatters=files.length>0||runSettings(workspace2.settings).base!==void 0;obstacles.push(...discovery.obstacles,
...baseMatters?baseObstacles:[]);const facts={files,obstacles,uncheckedFiles:discovery.uncheckedFiles};return{facts,head,workspace:workspace2,project,base:found?.
base,searched:discovery.searched}}async function findBase(project,trigger,deepener){const{repository}=project;const{isShallow}=repository;const settings=runSettings(
project.settings);const tooShallow={tooShallow:shallowClone(deepener.obstacle)};if(isShallow&&(!settings.deepen||deepener.obstacle))return tooShallow;const wanted=await wantedBase(
repository,settings.base,trigger);if(!wanted)return{};const resolving=resolveBase(repository,{...wanted,refs:deepener.fetchedBase?[deepener.fetchedBase]:wanted.
refs});if(!isShallow)return{base:await resolving};const base=await ifPossible(resolving);const proofs=base?[base.commit,repository.head??base.commit].map(tip=>isRangeProven(
repository,base.forkPoint,tip)):[];return base&&(await Promise.all(proofs)).every(Boolean)?{base}:tooShallow}init_config();init_collections();init_failure();init_paths();init_text();function judgeFile(file){return RULES.flatMap(rule=>(rule.inFile?.(file)??[]).flatMap(seen=>toFindings(rule,{...seen,path:seen.path??file.path},file.settings)))}
function judgeRun(run,settings){return RULES.flatMap(rule=>(rule.inRun?.(run)??[]).flatMap(seen=>toFindings(rule,seen,fileSettings(settings,seen.path??"",false))))}
function toFindings(rule,seen,settings){const level=levelOf(rule,settings);return level==="off"?[]:[{rule:rule.id,severity:level,...seen}]}async function markInherited(project,base,findings,file){if(!findings.some(isWaivable))return findings;const settings={given:project.settings.given,config:await configAtFork(
project,base)??project.settings.config};const copies=file?await copiesWithoutChange(project,base,file,settings):[];const earlier=copies.flatMap(judgeFile).filter(
isWaivable);const changes=findings.some(({restsOn})=>restsOn)?await changesBetween(project.repository.git,base.forkPoint,WORK_TREE):[];const isInherited=finding=>{
const{restsOn}=finding;if(!restsOn)return earlier.some(old=>covers(old,finding));const isUntouched=!changes.some(({path:path5})=>restsOn.some(cause=>isAtOrUnder(
path5,cause)));return isUntouched&&wasAnError(finding,settings)&&(!file||copies.some(copy=>hasSameLine(copy,file,finding)))};return findings.map(finding=>isWaivable(
finding)&&isInherited(finding)?{...finding,inherited:true}:finding)}function isWaivable({rule,severity}){return severity==="error"&&verdictOfRule(rule)!=="unkno\
wn"}function covers(old,{rule,extent={}}){return old.rule===rule&&Object.entries(extent).every(([aspect,amount])=>amount<=(old.extent?.[aspect]??0))}function wasAnError({
rule,path:path5=""},settings){return fileSettings(settings,path5,false).rules[rule]==="error"}function hasSameLine(copy,file,{line=1}){const linesOf2=({parsed})=>splitLines(
parsed?.document.text??"").map(collapse);return linesOf2(copy).includes(linesOf2(file)[line-1]??"")}var configs=new WeakMap;function configAtFork({repository,parseConfig:parseConfig2},base){
return remember(configs,base,async()=>{const text=await ifPossible(repository.blobs.textAt(base.forkPoint,CONFIG_PATH));return text===void 0?void 0:ifPossible(parseConfig2(
text))})}async function copiesWithoutChange(project,base,file,settings){const{path:path5,realPath=path5}=file;const text=file.parsed?.document.text??"";const isMeasuredOnBase=file.
history?.lastChange!==void 0&&file.history.tip.name===base.name;const copies=[...new Set([base.forkPoint,base.commit])].map(async earlier=>{const version=await ifPossible(
earlierVersion(project.repository,{earlier,later:INDEX,path:realPath},text));if(!version)return[];const fileSettings2=settingsFor(settings,path5,{text:version.text,
realPath});const parsed=await tryReadStateFile(version.text,fileSettings2);const history=isMeasuredOnBase?file.history:void 0;return[{path:path5,settings:fileSettings2,
size:sizeOf(version.text),parsed,history,obstacles:[]}]});return(await Promise.all(copies)).flat()}init_config();init_schema();init_failure();init_words();async function looseningNotes(gathered,trigger){const{project,facts}=gathered;if(!project)return[];const{given,config}=project.settings;const wanted=config.options.
base===void 0?void 0:await ifPossible(wantedBase(project.repository,given.base,trigger));const base=wanted?await ifPossible(resolveBase(project.repository,wanted)):
gathered.base;if(!base)return[];const files=facts.files.map(({path:path5,parsed})=>({path:path5,isGsd:isGsdFile(path5,parsed?.document.frontMatter)}));const changes=loosenings(
await configAtFork(project,base)??EMPTY_CONFIG,config,files);return changes.length>0?[`This change loosens ${code(CONFIG_PATH)}: ${changes.join("; ")}.`]:[]}var STRICTNESS={
off:0,warning:1,error:2};function loosenings(old,next,files){const[before,after]=[{given:{},config:old},{given:{},config:next}];const perFile=files.flatMap(({path:path5,
isGsd})=>ofFile(fileSettings(before,path5,isGsd),fileSettings(after,path5,isGsd)));return[...new Set([...ofRun(runSettings(before),runSettings(after),files),...dropped(
"reviews",reviewGlobs(old),reviewGlobs(next)),...perFile])]}function reviewGlobs({reviews:reviews2}){return reviews2.flatMap(({documents,against})=>[...documents.
globs,...against.globs])}function ofRun(before,after,files){const stillChecked=[...after.paths,...files.map(({path:path5})=>path5)];const replacesDiscovery=before.
paths.length===0&&after.paths.length>0;return[!before.warnOnly&&after.warnOnly&&"`warn-only` is turned on",!before.onlyNew&&after.onlyNew&&"`only-new` is turned\
 on",before.base!==after.base&&after.base!==void 0&&`\`base\` is now ${code(after.base)}`,replacesDiscovery&&"`path` now replaces discovery",...dropped("path",before.
paths,stillChecked),...dropped("pointer-files",before.pointerFiles,after.pointerFiles)].filter(change=>change!==false)}function ofFile(before,after){const limits=LIMIT_NAMES.
map(name=>{const[old=Infinity,next=Infinity]=[before.limits[name],after.limits[name]];if(next>old)return`${code(name)} goes from ${old} to ${after.limits[name]??
"off"}`;const wasAgreed=/^max-(?:shipped|lines|bytes)$/.test(name)&&before.chosenLimits.includes(name)&&old<Infinity;return wasAgreed&&after.profile!=="standard"&&
!after.chosenLimits.includes(name)&&`${code(name)} is now only a warning`});const rules=RULES.map(rule=>{const[old,next]=[levelOf(rule,before),levelOf(rule,after)];
const isChosen=before.rules[rule.id]!==after.rules[rule.id];return isChosen&&STRICTNESS[next]<STRICTNESS[old]&&`the rule ${code(rule.id)} is lowered to ${next}`});
const leavesStandard=before.profile==="standard"&&after.profile!=="standard";const[oldScope,scope]=[before.counting.scope,after.counting.scope];const onlyWidens=oldScope.
length>0&&oldScope.every(spec=>scope.includes(spec))&&!scope.some(spec=>spec.startsWith(":")&&!oldScope.includes(spec));return[...limits,...rules,...leavesStandard?
[`\`profile\` is now ${after.profile}`]:dropped("sections",before.sections,after.sections),!before.counting.firstParent&&after.counting.firstParent&&"`count` is\
 now first-parent",scope.length>0&&!onlyWidens&&`\`scope\` is now ${code(scope.join(", "))}`].filter(change=>change!==false)}function dropped(setting,before,after){
return before.filter(item=>!after.includes(item)).map(item=>`${code(setting)} drops ${code(item)}`)}var IN_A_TERMINAL={trigger:{kind:"branch"},notes:[]};async function check2(invocation,context=IN_A_TERMINAL){const gathered=await gather(invocation,context.trigger);
const{facts,workspace:workspace2,project,base,head,searched}=gathered;const settings=workspace2?.settings??{given:invocation.given,config:EMPTY_CONFIG};const{warnOnly,
onlyNew}=runSettings(settings);const hasChange=base?.commit!==head||context===IN_A_TERMINAL;const excusing=async(findings,file)=>onlyNew&&project&&base&&hasChange?
markInherited(project,base,findings,file):findings;const judged=await Promise.all(facts.files.map(async file=>({facts:file,findings:await excusing(judgeFile(file),
file)})));const runFindings=await excusing(judgeRun(await withReviews(gathered),settings));const notes=[...context.notes,...await looseningNotes(gathered,context.
trigger)];const report=buildReport(judged,runFindings,{commit:head,searched,notes});return{report,exitCode:exitCodeOf(report,warnOnly),gathered}}async function withReviews({
project,facts}){if(!project?.tree.hasFolder(STORE_PATH))return facts;const{stale,errors}=await(await Promise.resolve().then(()=>(init_status(),status_exports))).
staleReviews(project);return{...facts,staleReviews:stale,obstacles:[...facts.obstacles,...errors]}}var import_node_path21=require("node:path");init_collections();init_failure();init_paths();init_text();init_words();var import_node_path19=require("node:path");init_collections();init_collections();var COMMITS_PER_READ=2500;var READS_AT_ONCE=2;var FileHistory=class _FileHistory{constructor(git,commits,onProgress){this.git=git;this.commits=
commits;this.onProgress=onProgress;this.positions=new Map(commits.map(({id},position)=>[id,position]));const awaited=new Set;commits.forEach(({id,parents},position)=>{
awaited.delete(id);if(awaited.size===0)this.bottlenecks.add(position);for(const parent of parents)awaited.add(parent)})}git;commits;onProgress;touches=new Map;positions;latecomers=new Map;bottlenecks=new Set;read=0;reading;static async open(git,head,onProgress){
return new _FileHistory(git,await listCommits(git,["--date-order",head,"--"]),onProgress)}async find({tip,path:path5}){const commit=await this.newestTouch(tip,path5,
this.commits.length);return commit?[commit]:[]}findDeletion({tip,path:path5}){let floor=tip;for(let steps=0;floor!==void 0&&steps<LONGEST_ABSENCE;steps++){floor=
this.commits[this.positionOf(floor)]?.parents[0]}return this.newestTouch(tip,path5,floor===void 0?this.commits.length:this.positionOf(floor))}positionOf(commit){
return this.positions.get(commit)??this.commits.length}async touchesAfter(last,path5){const position=this.positionOf(last);const latecomers=this.latecomersOf(position);
const end=[...latecomers].at(-1)??position;while(this.read<Math.min(end+1,this.commits.length))await this.readOn();return(this.touches.get(path5)??[]).filter(touch=>touch<
position||latecomers.has(touch)).flatMap(touch=>this.commits[touch]?.id??[])}async newestTouch(tip,path5,end){const start=this.positionOf(tip);const isAncestor=touch=>touch>=
start&&touch<end&&!this.latecomersOf(start).has(touch);for(;;){const found=this.touches.get(path5)?.find(isAncestor);if(found!==void 0||this.read>=end)return this.
commits[found??Infinity];await this.readOn()}}readOn(){return this.reading??=this.readNext().finally(()=>this.reading=void 0)}async readNext(){const starts=Array.
from({length:READS_AT_ONCE},(_,index)=>this.read+index*COMMITS_PER_READ);const batches=starts.map(start=>this.commits.slice(start,start+COMMITS_PER_READ).map(({
id})=>id));for(const changed of await Promise.all(batches.map(ids=>pathsChangedBy(this.git,ids)))){for(const paths of changed.values()){for(const path5 of paths)
remember(this.touches,path5,()=>[]).push(this.read);this.read++}}this.onProgress(this.read,this.commits.length)}latecomersOf(last){return remember(this.latecomers,
last,()=>{const latecomers=new Set;const ancestors=new Set([last]);for(let position=last;position<this.commits.length;position++){if(!ancestors.has(position))latecomers.
add(position);else if(this.bottlenecks.has(position))break;else for(const parent of this.commits[position]?.parents??[])ancestors.add(this.positionOf(parent))}return latecomers})}};async function readPageHistory({repository},paths,onProgress){const{git,head,isShallow}=repository;if(head===void 0||isShallow)return void 0;const[files,isPartial]=await Promise.
all([FileHistory.open(git,head,onProgress),isPartialClone(git)]);const lastChangeOf=async path5=>{if(isPartial)return(await files.find({tip:head,path:path5,firstParent:false}))[0];
const version=await versionAt(repository,head,path5);return version&&(await findLastChange({...repository,touches:files},version,false)).commit};const changes=await Promise.
all(paths.map(async path5=>[path5,await lastChangeOf(path5)]));return{files,lastChanges:new Map(changes.flatMap(([path5,commit])=>commit?[[path5,commit]]:[]))}}
async function factsOf(history,pages){const later=await laterTouches(history,pages);return later?{pages_changed_at:later.last.authoredAt,code_changes_since:later.
byCommit.size}:{}}async function pageFacts(history,page){return{path:page.path,title:page.title??import_node_path19.posix.basename(page.path),...await factsOf(history,
[page])}}async function explain({repository},history,page){const explanation={...await pageFacts(history,page),linked_files:page.covered};const later=await laterTouches(
history,[page]);if(!history||!later)return explanation;const{files}=history;const ids=[...later.byCommit.keys()].sort((left,right)=>files.positionOf(left)-files.
positionOf(right));const commits=(await readLogOf(repository.git,ids)).map(({id,committedAt,subject})=>({commit:id,date:committedAt,subject,files:later.byCommit.
get(id)??[]}));return{...explanation,commits}}async function laterTouches(history,pages){const covered=new Set(pages.flatMap(page=>page.covered));if(!history||covered.
size===0)return void 0;const{files,lastChanges}=history;const[last]=pages.flatMap(({path:path5})=>lastChanges.get(path5)??[]).sort((left,right)=>files.positionOf(
left.id)-files.positionOf(right.id));if(!last)return void 0;const byCommit=new Map;for(const path5 of covered){for(const id of await files.touchesAfter(last.id,
path5))remember(byCommit,id,()=>[]).push(path5)}return{last,byCommit}}var import_node_path20=require("node:path");init_files();init_document();init_failure();init_paths();function isInTree(dir,path5){return dir==="."||path5.startsWith(`${dir}/`)}async function listPages({tree,repository},dir){const paths=[
...tree.tracked.keys(),...await untrackedFiles(repository.git,dir)];return paths.filter(path5=>isInTree(dir,path5)&&isMarkdown(path5)).sort()}async function readPage({
tree},dir,path5){try{const text=(await tree.read(path5))?.text??"";const document=await parseDocument(/\.mdx$/i.test(path5)?asMarkdown(text):text,path5);const targets=document.
links.flatMap(({url})=>linkedPath(url)??[]).map(target=>resolveFrom(path5,target));const isCovered=target=>!isInTree(dir,target)&&(tree.tracked.get(target)?.kind??
"submodule")!=="submodule";return{path:path5,title:titleOf(document),covered:[...new Set(targets)].filter(isCovered).sort()}}catch(error2){if(!(error2 instanceof
Failure))throw error2;return{path:path5,covered:[],problem:error2.message}}}function asMarkdown(mdx){return mdx.replace(/\{\/\*[^]{0,5000}?\*\/\}|<\/?[A-Z][^<>]{0,500}>/g,
"").replace(/^[ \t]+/gm,"")}function regionName(dir,path5){const[first=".",...rest]=import_node_path20.posix.relative(`/${dir}`,`/${path5}`).split("/");return rest.
length===0?".":first}async function mapDocs(project,request){const dir=treeOf(project,request.dir);const paths=await listPages(project,dir);const explained=request.explain===void 0?
void 0:pageNamed(project,dir,paths,request.explain);const[history,pages]=await Promise.all([readPageHistory(project,paths,(read,total)=>request.onProgress?.("co\
mmits",read,total)),readPages(project,dir,paths,request)]);const regionOf=async([name,members])=>({name,title:regionTitle(import_node_path21.posix.join(dir,name),
members),page_count:members.length,...await factsOf(history,members),pages:request.pages?await Promise.all(members.map(page=>pageFacts(history,page))):void 0});
const regions=await Promise.all([...groupBy(pages,({path:path5})=>regionName(dir,path5))].map(regionOf));const unreadable2=pages.flatMap(({path:path5,problem})=>problem===
void 0?[]:[{path:path5,message:problem}]);const subject=pages.find(({path:path5})=>path5===explained);return{schema:"statefresh/map/1",dir,regions:regions.sort(
(left,right)=>compareText(left.name,right.name)),unreadable:unreadable2.length>0?unreadable2:void 0,explain:subject&&await explain(project,history,subject)}}function treeOf({
tree,repository},typed){const dir=tree.realPathOf(typed===void 0?"docs":fromTypedPath(tree.root,repository.prefix,typed));if(!isOutside(dir)&&tree.hasFolder(dir))
return dir;throw new Failure("no-such-folder",`${code(typed??"docs")} is not a folder in this repository.`,"Name the folder that holds the docs.")}function pageNamed({
tree,repository},dir,paths,typed){const page=[fromTypedPath(tree.root,repository.prefix,typed),import_node_path21.posix.join(dir,typed)].find(path5=>paths.includes(
path5));if(page!==void 0)return page;throw new Failure("no-such-file",`${code(typed)} is not a page of ${code(dir)}.`,"`statefresh map --pages` lists them.")}async function readPages(project,dir,paths,{
onProgress}){const pages=[];for(const path5 of paths){pages.push(await readPage(project,dir,path5));onProgress?.("pages",pages.length,paths.length)}return pages}
function regionTitle(folder,pages){const index=pages.find(({path:path5})=>import_node_path21.posix.dirname(path5)===folder&&/^(?:readme|_?index)\./i.test(import_node_path21.posix.
basename(path5)));return index?.title??import_node_path21.posix.basename(folder)}init_words();init_schema();init_calendar();init_words();var GAUGE_CELLS=10;var INHERITED_ADVICE="The base already has this error, so it does not fail this change. Mend it in\
 one pull request of its own, since parallel fixes conflict.";function headline(report){const{verdict,files,commit,searched=[]}=report;const at=commit?` at ${code(
shortHash(commit))}`:"";if(verdict==="absent"){return`No state file exists${at}, and nothing points at one (absent). Looked for ${listOf(searched.map(code))}.`}
const[only]=files;const count=files.filter(file=>file.verdict===verdict).length;if(verdict==="unknown"){const subject=count===0?"":files.length===1&&only?` of ${code(
only.path)}`:` of ${count} of ${files.length} files`;return`The freshness${subject} is unknown${at}.`}if(count===0)return`The repository is ${verdict}${at}.`;if(files.
length===1&&only)return`${code(only.path)} is ${verdict}${at}.`;return`${count===files.length?"All":`${count} of`} ${files.length} state files ${count===1?"is":
"are"} ${verdict}${at}.`}function tally({findings,silenced}){const errors=findings.filter(({severity})=>severity==="error").length;const inherited=findings.filter(
finding=>finding.inherited).length;return`${plural(errors,"error")}${inherited>0?` (${inherited} inherited)`:""}, ${plural(findings.length-errors,"warning")}${silenced?
`, ${silenced} silenced`:""}`}function provenance({profile,pending,tip,last_change,last_updated}){const parts=[`${profile} profile`,last_updated&&`dated ${last_updated}`,
last_change&&`last changed ${localDay(last_change.date)} in ${shortHash(last_change.commit)}`,pending&&"a change is pending",tip&&`measured on ${code(tip)}`];return parts.
filter(Boolean).join(" \xB7 ")}function pressureOf(name,{value,limit:limit2}){if(limit2===void 0)return"unlimited";if(value>limit2)return"over";const growsByItself=name===
"commits"||name==="days";return growsByItself&&isNearLimit(value,limit2)?"near":"within"}function gaugeCells({value,limit:limit2}){if(limit2===void 0)return[0,0];
const filled=value===0?0:Math.min(GAUGE_CELLS,Math.max(1,Math.floor(GAUGE_CELLS*value/limit2)));return[filled,GAUGE_CELLS-filled]}function locationOf({path:path5,
line}){return[path5,line].filter(part=>part!==void 0).join(":")}function splitHelp(help){const[advice="",...snippet]=help.split("\n");return{advice,snippet}}var LONGEST_MESSAGE=4e3;function renderAnnotations({findings},exitCode){return findings.map(({rule,severity,inherited,message,help,path:path5,line,end_line})=>({
level:exitCode===EXIT.ok||inherited?"warning":severity,title:`statefresh: ${rule}`,message:truncate([message,...inherited?[INHERITED_ADVICE]:[],...help.split("\n")].
map(printable).join("\n"),LONGEST_MESSAGE),path:path5,line,endLine:end_line===line?void 0:end_line}))}var import_picocolors=__toESM(require_picocolors(),1);init_words();var PLAIN=import_picocolors.default.createColors(false);var VERDICT_COLOURS={unknown:"magenta",stale:"red",nonconformant:"red",fresh:"green",absent:"dim"};var PRESSURE_COLOURS={over:"red",near:"yellow",within:"green",
unlimited:"dim"};function renderText(report,palette){const verdict=palette.bold(palette[VERDICT_COLOURS[report.verdict]](printable(headline(report))));const blocks=[
...worstFilesFirst(report.files).map(file=>fileLines(file,palette)),...report.findings.map(finding=>findingLines(finding,palette)),[...(report.notes??[]).map(note=>`\
Note: ${printable(note)}`),`${verdict} ${tally(report)}.`]];return blocks.map(lines=>lines.join("\n")).join("\n\n")}function findingLines(finding,palette){const{
advice,snippet}=splitHelp(finding.help);const paint=palette[finding.severity==="error"&&!finding.inherited?"red":"yellow"];const label=paint(finding.inherited?"\
inherited error":finding.severity);return[[label,palette.bold(finding.rule),printable(locationOf(finding))].filter(Boolean).join("  "),`  ${printable(finding.message)}`,
`  ${palette.cyan("Fix:")} ${printable(advice)}`,...snippet.map(line=>`      ${printable(line)}`),...finding.inherited?[palette.dim(`  ${INHERITED_ADVICE}`)]:[]]}
function fileLines(file,palette){return[`${palette.bold(printable(file.path))}: ${palette[VERDICT_COLOURS[file.verdict]](file.verdict)}`,palette.dim(`  ${printable(
provenance(file))}`),...MEASUREMENT_NAMES.map(name=>`  ${name.padEnd(8)} ${gauge(file,name,palette)}`)]}function gauge({measurements},name,palette){const measurement=measurements[name];
if(!measurement)return palette.dim("not measured");const pressure=pressureOf(name,measurement);const paint=palette[PRESSURE_COLOURS[pressure]];const[filled,empty]=gaugeCells(
measurement);const value=String(measurement.value).padStart(6);if(pressure==="unlimited")return`${" ".repeat(10)} ${value} ${paint("(no limit)")}`;const remark=pressure===
"within"?"":`  ${paint(`${pressure} the limit`)}`;return`${paint("\u2588".repeat(filled))}${palette.dim("\u2591".repeat(empty))} ${value} / ${measurement.limit??
""}${remark}`}init_failure();init_words();init_words();var ANNOTATORS={error,warning};var SHOWN_PER_LEVEL=10;function annotate(annotations,notes){let hidden=0;for(const level of["error","warning"]){const ofLevel=annotations.
filter(annotation=>annotation.level===level);hidden+=Math.max(0,ofLevel.length-SHOWN_PER_LEVEL);for(const{title,message,path:path5,line,endLine}of ofLevel.slice(
0,SHOWN_PER_LEVEL)){ANNOTATORS[level](logSafe(message),{title,file:path5&&printable(path5),startLine:line,endLine})}}const overflow=hidden>0?[`The job summary h\
as ${plural(hidden,"more finding")} than GitHub shows as annotations.`]:[];for(const note of[...overflow,...notes].slice(0,SHOWN_PER_LEVEL))notice(logSafe(note),
{title:"statefresh"})}var import_node_fs7=require("node:fs");init_dist();init_failure();init_words();var commitId=pipe(string(),regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/));function lenient(schema){
return fallback(optional(schema),void 0)}var Payload=object({repository:lenient(object({default_branch:string()})),pull_request:lenient(object({number:lenient(number()),
merged:lenient(boolean()),base:object({ref:optional(string(),"base"),sha:commitId}),head:object({sha:commitId})})),merge_group:lenient(object({base_ref:optional(
string(),"base"),base_sha:commitId}))});var NOT_EXAMINED="The pull request was not examined: `pull_request_target` checks out the base branch, and that is what \
this report describes. Run on `pull_request` to judge the change.";function readEvent(env){const name=env.GITHUB_EVENT_NAME??"";const{repository,pull_request:pull,
merge_group:group}=readPayload(env.GITHUB_EVENT_PATH);const onBranch={kind:"branch",defaultBranch:repository?.default_branch};if(name==="pull_request_target")return{
trigger:onBranch,notes:[NOT_EXAMINED]};if(name==="merge_group"){if(!group)throw unreadableEvent(name);const baseBranch=group.base_ref.replace(/^refs\/heads\//,"");
return{trigger:{kind:"merge-group",baseBranch,baseCommit:group.base_sha},notes:[]}}if(!name.startsWith("pull_request"))return{trigger:onBranch,notes:[]};if(!pull)
throw unreadableEvent(name);if(pull.merged)return{trigger:{kind:"branch"},notes:[]};const{base,head}=pull;return{trigger:{kind:"pull-request",checkoutCommit:env.
GITHUB_SHA,headCommit:head.sha,baseBranch:base.ref,baseCommit:base.sha},pullRequest:{number:pull.number,headCommit:head.sha},notes:[]}}function readPayload(path5){
try{return parse(Payload,JSON.parse((0,import_node_fs7.readFileSync)(path5??"","utf8")))}catch{return{}}}function unreadableEvent(name){return new Failure("unkn\
own-base",`The payload of this ${code(name)} event is missing or does not name a base.`,"Check that `GITHUB_EVENT_PATH` names the file that the runner wrote.")}var import_node_fs8=require("node:fs");var import_node_path22=require("node:path");init_paths();var gitPath;var execRunner=async({args,cwd,env,input,timeoutMs})=>{const git=await(gitPath??=which("git",true));const stdout=[];const stderr=[];const trust=[
"-c",`safe.directory=${(nearestCheckout(cwd)??cwd).replaceAll("\\","/")}`];const finished=exec(`"${git}"`,[...trust,...args],{cwd,env,input,silent:true,ignoreReturnCode:true,
listeners:{stdout:chunk=>stdout.push(chunk),stderr:chunk=>stderr.push(chunk)}}).then(exitCode=>({exitCode:exitCode??128,stdout:Buffer.concat(stdout),stderr:exitCode===
null?"killed by a signal":Buffer.concat(stderr).toString()}));let timer2;const timeout=new Promise(resolve7=>timer2=setTimeout(resolve7,timeoutMs,"timeout"));return Promise.
race([finished,timeout]).finally(()=>clearTimeout(timer2))};init_kinds();init_options();init_schema();var INPUTS={describe:name=>`The input \`${name}\``};var NO_EXTRAS={comment:false,checkRun:false};function readExtras(){
const text=name=>getInput(name)||void 0;const isOn=name=>parseValue(toggle,text(name)??"false",name,INPUTS);return{token:text("token"),comment:isOn("comment"),checkRun:isOn(
"check-run"),sarifFile:text("sarif-file"),mapDir:text("map-dir")}}function workspace(){return(0,import_node_path22.resolve)(process.env.GITHUB_WORKSPACE??".")}function readInvocation(){
const values=Object.fromEntries(SETTING_NAMES.map(name=>[name,getInput(name)]));return{runner:execRunner,env:process.env,rules:RULES,directory:workingDirectory(),
now:new Date,given:parseOptions(values,INPUTS)}}function workingDirectory(){const directory=(0,import_node_path22.resolve)(workspace(),getInput("working-directo\
ry"));try{return import_node_fs8.realpathSync.native(directory)}catch{return directory}}var LONGEST_REPORT=48e4;function setOutputs(report){setOutput("verdict",report.verdict);setOutput("commits",largest(report,"commits"));setOutput("days",largest(
report,"days"));setOutput("report",boundedJson(report))}function largest({files},name){const values=files.flatMap(file=>file.measurements[name]?.value??[]);return values.
length>0&&values.length===files.length?String(Math.max(...values)):""}function boundedJson(report){const notes=[...report.notes??[],"Files and findings were lef\
t out to fit GitHub's limit on outputs."];let json=inertJson(report,0);for(let most=512;json.length>LONGEST_REPORT&&most>=1;most/=2){json=inertJson({...report,files:report.
files.slice(0,most),findings:report.findings.slice(0,most),notes},0)}return json}var import_node_path23=require("node:path");init_config();var version_default={version:"0.1.0"};var VERSION2=version_default.version;init_words();var Links=class{constructor(repositoryUrl2,checkedOut){this.repositoryUrl=repositoryUrl2;this.checkedOut=checkedOut}repositoryUrl;checkedOut;file(path5,line){const target=`\
blob/${this.checkedOut??"HEAD"}/${uriPath(path5)}${line===void 0?"":`?plain=1#L${line}`}`;return this.link(markdownCode(locationOf({path:path5,line})),target)}commit(id){
return this.link(markdownCode(shortHash(id)),`commit/${id}`)}pullRequest(number2){return this.link(`#${number2}`,`pull/${number2}`)}comparison(label,from,to){return this.
link(label,`compare/${from}...${to}`)}link(label,target){return this.repositoryUrl===void 0?label:`[${label}](${this.repositoryUrl}/${target})`}};function uriPath(path5){
const encode=segment=>encodeURIComponent(Buffer.from(segment).toString()).replace(/[()*'!~]/g,character=>`%${character.charCodeAt(0).toString(16).toUpperCase()}`);
return path5.split("/").map(encode).join("/")}function renderSarif(report){const driver={name:"statefresh",version:VERSION2,rules:RULES.map(({id,summary:summary2})=>({id,shortDescription:{text:summary2},fullDescription:{
text:summary2},help:{text:`${summary2} Each result ends with its fix.`}}))};const fallbackPath=report.files[0]?.path??CONFIG_PATH;return inertJson({$schema:"htt\
ps://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver},invocations:[{executionSuccessful:report.verdict!=="unknown"}],results:report.findings.
map(finding=>resultOf(finding,fallbackPath))}]})}function resultOf(finding,fallbackPath){const{rule,severity,inherited,message,help,path:path5,line=1,end_line=line}=finding;
const region={startLine:line,startColumn:1,endLine:end_line,endColumn:1};return{ruleId:rule,level:inherited?"warning":severity,message:{text:`${message}
${help}`.replace(/[\\[\]]/g,"\\$&").replace(/[{}]/g,"$&$&")},locations:[{physicalLocation:{artifactLocation:{uri:uriPath(path5??fallbackPath)},region}}],baselineState:inherited&&
"unchanged"}}init_words();init_calendar();init_words();function table(header,alignment,rows){const line=cells=>`| ${cells.join(" | ")} |`;const rule=header.map((_,column)=>alignment[column]==="r"?"--:":":--");return[
header,rule,...rows].map(line).join("\n")}function collapsed(title,blocks){return["<details>",`<summary>${title}</summary>`,"",blocks.join("\n\n"),"","</details\
>"].join("\n")}function alert(kind,markdown){return`> [!${kind}]
> ${markdown}`}function mapBlocks({dir,regions,unreadable:unreadable2=[]},most){const rows=regions.slice(0,most).map(({name,title,page_count,pages_changed_at,code_changes_since})=>[
markdownCode(name),markdownText(title),String(page_count),pages_changed_at===void 0?"_unknown_":localDay(pages_changed_at),String(code_changes_since??"")]);return[
`### Map of ${markdownCode(dir)}`,table(["Region","Title","Pages","Pages changed","Commits to linked files since"],"llrlr",rows),...unreadable2.slice(0,most).map(
({message})=>`Not read: ${markdownMessage(message)}`)]}init_calendar();init_words();init_words();var MOST_DIFF_LINES=200;function reviewDiffBlocks(targets){const blocks=targets.flatMap(({document,criterion,changed_inputs})=>{const lines=changed_inputs.flatMap(({diff})=>diff?.trimEnd().
split("\n")??[]).map(line=>truncate(line,300));const rest=lines.length>MOST_DIFF_LINES?[`${lines.length-MOST_DIFF_LINES} more lines: see \`statefresh review stat\
us --diff\`.`]:[];const title=`${htmlCode(document)} against ${htmlCode(criterion)}`;return lines.length===0?[]:[collapsed(title,[markdownBlock(lines.slice(0,MOST_DIFF_LINES),
"diff"),...rest])]});return blocks.length>0?["### Changed since review",...blocks]:[]}var VERDICT_ICONS={unknown:"\u2753",stale:"\u274C",nonconformant:"\u274C",fresh:"\u2705",absent:"\u2796"};var LABELS={commits:"Commits behind",days:"Days old",shipped:"\
Shipped entries",lines:"Lines",bytes:"Bytes"};var CELLS={over:"\u{1F7E5}",near:"\u{1F7E8}",within:"\u{1F7E9}",unlimited:""};function gaugeBlocks(file){const rows=MEASUREMENT_NAMES.
map(name=>{const measurement=file.measurements[name];if(!measurement)return[LABELS[name],"_not measured_","","",""];const{value,limit:limit2}=measurement;const pressure=pressureOf(
name,measurement);const[filled,empty]=gaugeCells(measurement);const remark={over:`**${value-(limit2??0)} over**`,near:"close",within:"ok",unlimited:""}[pressure];
return[LABELS[name],CELLS[pressure].repeat(filled)+"\u2B1C".repeat(empty),String(value),String(limit2??"off"),remark]});return[table(["Measure","Used","Value","\
Limit","Status"],"llrrl",rows),`<sub>${markdownMessage(provenance(file))}</sub>`]}function overviewTable(files,links){const cell=(file,name)=>{const measurement=file.
measurements[name];if(!measurement)return"\u2013";const figure=measurement.limit===void 0?String(measurement.value):`${measurement.value} / ${measurement.limit}`;
const pressure=pressureOf(name,measurement);return pressure==="over"||pressure==="near"?`${CELLS[pressure]} **${figure}**`:figure};const rows=files.map(file=>[links.
file(file.path),`${VERDICT_ICONS[file.verdict]}&nbsp;${file.verdict}`,...MEASUREMENT_NAMES.map(name=>cell(file,name))]);return table(["File","Verdict","Commits",
"Days","Shipped","Lines","Bytes"],"llrrrrr",rows)}init_calendar();init_words();var NO_TREND={shallow:"There is no trend, because this clone is shallow. `fetch-depth: 0` brings it back.",partial:"There is no trend, because this partial clon\
e would have to fetch each old version of the file."};function historyBlocks(file,background,links,heading){const landed=landedBlocks(file,background,links);const trend=trendBlocks(
background.trend,file.measurements.commits?.limit);return[...landed.length>0?[`${heading} What landed since it was written`,...landed]:[],...trend.length>0?[`${heading}\
 Trend`,...trend]:[]]}function landedBlocks({last_change,tip_commit,measurements},{landed,isCapped},links){if(landed.length===0||!last_change||!tip_commit)return[];
const rows=landed.map(({commit,committed_at,author,title:title2,pull_request})=>[pull_request===void 0?links.commit(commit):links.pullRequest(pull_request),markdownText(
truncate(title2,120)),markdownText(truncate(author,40)),localDay(committed_at)]);const total=plural(measurements.commits?.value??landed.length,"commit");const pullRequests=landed.
filter(({pull_request})=>pull_request!==void 0).length;const title=isCapped?`${total}: show the newest ${landed.length} changes`:pullRequests>0?`${total}, with ${plural(
pullRequests,"pull request")}`:total;const rest=isCapped?[`Older ones are not listed. ${links.comparison("Compare the whole range",last_change.commit,tip_commit)}\
.`]:[];return[collapsed(title,[table(["Where","What","Who","When"],"llll",rows),...rest])]}function trendBlocks(trend,limit2){if(typeof trend==="string")return[
NO_TREND[trend]];if(trend.length<2)return[];const days=trend.length-1;const peak=Math.max(...trend);const daysOver=trend.slice(1).filter(commits=>commits>(limit2??
Infinity)).length;const againstLimit=daysOver===0?`never over the limit of ${limit2??""}`:`over the limit of ${limit2??""} on ${plural(daysOver,"day")}`;const sentence=`\
Sampled daily over the last ${plural(days,"day")}, the distance went from ${trend[0]??0} to ${plural(trend.at(-1)??0,"commit")} and peaked at ${peak}.`;const chart=[
'%%{init: {"xyChart": {"width": 900, "height": 280}, "themeVariables": {"xyChart": {"plotColorPalette": "#2f81f7, #f85149"}}}}%%',"xychart-beta",`  x-axis "Days\
 before today${limit2===void 0?"":" (the red line is the limit)"}" ${-days} --> 0`,`  y-axis "Commits behind" 0 --> ${Math.ceil(Math.max(peak,limit2??1,1)*1.1/10)*
10}`,`  line [${trend.join(", ")}]`,...limit2===void 0?[]:[`  line [${trend.map(()=>limit2).join(", ")}]`]];return[limit2===void 0?sentence:`${sentence} It was ${againstLimit}\
.`,markdownBlock(chart,"mermaid")]}var JOB_SUMMARY_BYTES=1e6;function renderSummary(report,options={}){const fits=markdown2=>Buffer.byteLength(markdown2)<=(options.maxBytes??JOB_SUMMARY_BYTES);let markdown=compose(
report,options,{most:Infinity,withBackground:true});let most=Math.max(report.files.length,report.findings.length,options.map?.regions.length??0);for(;!fits(markdown)&&
most>=1;most=Math.floor(most*.75)){markdown=compose(report,options,{most,withBackground:false})}return markdown}function compose(report,{background,map,repositoryUrl:repositoryUrl2},{
most,withBackground}){const links=new Links(repositoryUrl2,report.commit);const files=worstFilesFirst(report.files).slice(0,most);const findings=report.findings.
slice(0,most);const historyOf=(file,heading)=>{const shown=withBackground?background?.files.get(file.path):void 0;return shown?historyBlocks(file,shown,links,heading):
[]};const detailsOf=file=>{const history=historyOf(file,"####");return history.length>0?[collapsed(`${VERDICT_ICONS[file.verdict]} ${htmlCode(file.path)}`,[...gaugeBlocks(
file),...history])]:[]};const[only]=report.files.length===1?files:[];const details=only?[]:files.flatMap(detailsOf);const shortened=`Shortened to fit GitHub's s\
ize limit: it shows ${files.length} of ${plural(report.files.length,"file")} and ${findings.length} of ${plural(report.findings.length,"finding")}, and no histo\
ry. The job's log has every finding.`;return[`## ${VERDICT_ICONS[report.verdict]} ${linkedHeadline(report,links)}`,...(report.notes??[]).slice(0,most).map(note=>alert(
"IMPORTANT",markdownMessage(note))),...withBackground?[]:[alert("NOTE",shortened)],...only?gaugeBlocks(only):files.length>0?[overviewTable(files,links)]:[],...findings.
length>0||report.silenced?[`### Findings: ${tally(report)}`,...findings.map(finding=>findingBlock(finding,links))]:[],...only?historyOf(only,"###"):[],...details.
length>0?[`### History of the ${details.length<files.length?"worst ":""}files`,...details]:[],...reviewDiffBlocks(withBackground?background?.staleReviews??[]:[]),
...map?mapBlocks(map,most):[]].join("\n\n")}function linkedHeadline(report,links){const markdown=markdownMessage(headline(report));const{commit}=report;return commit?
markdown.replace(`at \`${shortHash(commit)}\``,()=>`at ${links.commit(commit)}`):markdown}function findingBlock({rule,severity,inherited,path:path5,line,message,
help},links){const{advice,snippet}=splitHelp(help);const icon=severity==="error"&&!inherited?"\u{1F534}":"\u{1F7E1}";const title=[`${icon} **\`${rule}\`**`,inherited?
"inherited error":severity,path5&&links.file(path5,line)];const body=[markdownMessage(message),`**Fix:** ${markdownMessage(advice)}`,...inherited?[`_${markdownText(
INHERITED_ADVICE)}_`]:[]];const quoted=[body.join("<br>\n"),...snippet.length>0?["",markdownBlock(snippet)]:[]].join("\n");return`${title.filter(Boolean).join("\
 \xB7 ")}

${quoted.replace(/^/gm,"> ")}`}init_paths();init_executor();var import_promises2=require("node:timers/promises");init_failure();function troubleOf(error2){const{response}=error2;if(!response)return{kind:"silence"};const{status,headers}=response;const isSpent=headers["x-rat\
elimit-remaining"]==="0";const isLimited=status===429||status===403&&(isSpent||"retry-after"in headers||/rate limit/i.test(messageOf(error2)));if(!isLimited)return{
kind:status>=500?"server":"refused",status};const untilReset=isSpent?Number(headers["x-ratelimit-reset"])-Date.now()/1e3:NaN;const seconds=[Number(headers["retr\
y-after"]),untilReset].find(Number.isFinite)??60;return{kind:"rate-limit",waitMs:Math.max(0,seconds)*1e3}}function describeTrouble(error2,permission){const trouble=troubleOf(
error2);if(trouble.kind==="rate-limit")return"the API's rate limit was reached";if(trouble.kind==="silence")return"the API did not answer in time, or could not \
be reached";if(trouble.kind==="server")return`the API failed with status ${trouble.status}`;if(trouble.status===401)return"the API did not accept the token (sta\
tus 401)";if(trouble.status!==403&&trouble.status!==404)return`the API refused it with status ${trouble.status}`;return`the token lacks \`${permission}\` (status\
 ${trouble.status}); on a pull request from a fork or Dependabot it is always read-only`}var MOST_ATTEMPTS=3;var ANSWER_WITHIN_MS=8e3;var LONGEST_WAIT_MS=15e3;var BACKOFF_MS=500;async function connect(token,fullName){const[owner="",repo=""]=fullName.
split("/");const ignore=()=>void 0;const octokit=(await Promise.resolve().then(()=>__toESM(require("./github.js"),1))).getOctokit(token,{log:{debug:ignore,info:ignore,
warn:ignore,error:ignore}});octokit.hook.wrap("request",async(request,options)=>{const isRepeatable=options.method==="GET"||options.method==="PATCH"&&!options.url.
includes("/check-runs");for(let attempt=1;;attempt++){try{options.request={...options.request,signal:AbortSignal.timeout(ANSWER_WITHIN_MS)};return await request(
options)}catch(error2){const waitMs=retryDelay(troubleOf(error2),isRepeatable,attempt);if(waitMs===void 0)throw error2;await(0,import_promises2.setTimeout)(waitMs)}}});
return{octokit,repository:{owner,repo}}}function retryDelay(trouble,isRepeatable,attempt){if(attempt>=MOST_ATTEMPTS)return void 0;if(trouble.kind==="rate-limit")
return trouble.waitMs<=LONGEST_WAIT_MS?trouble.waitMs:void 0;const isWorthAnother=trouble.kind==="server"||trouble.kind==="silence"&&attempt===1;return isRepeatable&&
isWorthAnother?BACKOFF_MS*attempt:void 0}var MARKER2="<!-- statefresh -->";var RESOLVED="**Resolved.** This pull request has nothing left to fix.";var BODY_BYTES=64e3;async function syncComment(github,pullRequest,report,options){
const{octokit,repository}=github;const needsFixing=report.findings.some(({severity,inherited})=>severity==="error"&&!inherited);const body=[MARKER2,...needsFixing?
[]:[RESOLVED],renderSummary(report,{...options,maxBytes:BODY_BYTES})].join("\n\n");for(let attempt=1;;attempt++){const existing=await findComment(github,pullRequest);
if(existing&&existing.body!==body){await octokit.rest.issues.updateComment({...repository,comment_id:existing.id,body})}if(existing||!needsFixing)return;try{await octokit.
rest.issues.createComment({...repository,issue_number:pullRequest,body});return}catch(error2){if(troubleOf(error2).kind!=="server"||attempt>=MOST_ATTEMPTS)throw error2}}}
async function findComment({octokit,repository},pullRequest){const pages=octokit.paginate.iterator(octokit.rest.issues.listComments,{...repository,issue_number:pullRequest,
per_page:100});for await(const{data}of pages){for(const comment of data.filter(({body})=>body?.startsWith(MARKER2))){if(comment.user?.type!=="User"||comment.user.
login===await tokenOwner(octokit))return comment}}return void 0}async function tokenOwner(octokit){try{return(await octokit.rest.users.getAuthenticated()).data.
login}catch(error2){if(troubleOf(error2).kind==="refused")return void 0;throw error2}}var NAME="statefresh report";var ANNOTATIONS_PER_REQUEST=50;async function createCheckRun({octokit,repository},run,options){const{report,exitCode}=run.outcome;const hasErrors=report.
findings.some(({severity})=>severity==="error");const text={title:`${report.verdict}: ${tally(report)}`,summary:renderSummary(report,{...options,maxBytes:BODY_BYTES})};
const unsent=run.annotations.map(({level,title,message,path:path5=".github",line=1,endLine=line})=>({annotation_level:level==="error"?"failure":level,title,message,
path:path5,start_line:line,end_line:endLine}));const{data}=await octokit.rest.checks.create({...repository,name:NAME,head_sha:run.commit,status:"completed",conclusion:exitCode!==
EXIT.ok?"failure":hasErrors?"neutral":"success",output:{...text,annotations:unsent.splice(0,ANNOTATIONS_PER_REQUEST)}});while(unsent.length>0){const output={...text,
annotations:unsent.splice(0,ANNOTATIONS_PER_REQUEST)};await octokit.rest.checks.update({...repository,check_run_id:data.id,output})}}async function writeSummary({outcome,summary:summary2}){await summary.addRaw(renderSummary(outcome.report,summary2),true).write()}async function writeSarif({outcome,
extras:{sarifFile}}){if(sarifFile===void 0)return;const file=(0,import_node_path23.resolve)(workspace(),sarifFile);const root=isOutside(toRepositoryPath(workspace(),
file))?(0,import_node_path23.dirname)(file):workspace();await writeFiles(root,[{kind:"replace",path:toRepositoryPath(root,file),content:`${renderSarif(outcome.report)}\

`}])}async function postToGitHub({outcome,annotations,summary:summary2,extras,pullRequest}){const{GITHUB_REPOSITORY:repository,GITHUB_SHA:eventCommit}=process.env;
const commentOn=extras.comment?pullRequest?.number:void 0;const commit=extras.checkRun?pullRequest?.headCommit??outcome.report.commit??eventCommit:void 0;if(commentOn===
void 0&&commit===void 0)return[];if(!extras.token||!repository){return["Nothing was posted: `comment` and `check-run` need the `token` input and `GITHUB_REPOSIT\
ORY`."]}const github=await connect(extras.token,repository);const problems=await Promise.all([commentOn!==void 0&&tryPosting("comment","pull-requests: write",syncComment(
github,commentOn,outcome.report,summary2)),commit!==void 0&&tryPosting("check run","checks: write",createCheckRun(github,{commit,outcome,annotations},summary2))]);
return problems.filter(problem=>problem!==false)}async function tryPosting(what,permission,posting){try{await posting;return false}catch(error2){return`The ${what}\
 could not be posted in full: ${describeTrouble(error2,permission)}.`}}async function runAction(){const{outcome,extras,pullRequest}=await evaluate();const shown=pullRequest?withoutNearingLimit(outcome.report):outcome.report;info(logSafe(
renderText(shown,PLAIN)));const annotations=renderAnnotations(shown,outcome.exitCode);const mapFailures=[];const project=outcome.gathered?.project;const map=project&&
extras.mapDir!==void 0?await collectFailure(mapFailures,mapDocs(project,{dir:extras.mapDir})):void 0;const summary2={background:await readBackground(outcome),map,
repositoryUrl:repositoryUrl()};const publication={outcome,annotations,summary:summary2,extras,pullRequest};const problems=[...mapFailures.map(({message:message2})=>`\
\`map-dir\` could not be mapped: ${message2}`),...await tryWriting("The outputs",()=>setOutputs(outcome.report)),...await tryWriting("The job summary",()=>writeSummary(
publication)),...await tryWriting("The SARIF file",()=>writeSarif(publication)),...await postToGitHub(publication)];const message=`${problems.join(" ")} The ver\
dict is not affected.`;const warning2=problems.length>0?[{level:"warning",title:"statefresh",message}]:[];annotate([...warning2,...annotations],outcome.report.notes??
[]);return outcome.exitCode}async function evaluate(){let extras=NO_EXTRAS;let pullRequest;try{extras=readExtras();const event=readEvent(process.env);pullRequest=
event.pullRequest;return{outcome:await check2(readInvocation(),event),extras,pullRequest}}catch(error2){return{outcome:failedCheck(toFailure(error2)),extras,pullRequest}}}
function withoutNearingLimit(report){return{...report,findings:report.findings.filter(({rule,severity})=>rule!=="nearing-limit"||severity==="error")}}function repositoryUrl(){
const{GITHUB_SERVER_URL:server="https://github.com",GITHUB_REPOSITORY:repository}=process.env;return repository?`${server}/${repository}`:void 0}async function tryWriting(what,write){
try{await write();return[]}catch(error2){return[error2 instanceof Failure?`${error2.message} ${error2.help}`:`${what} could not be written: ${printable(messageOf(
error2))}`]}}function finish(exitCode){process.stdout.write("",()=>process.exit(exitCode))}function crash(error2){if(systemCodeOf(error2)==="EPIPE")return;const{message,help}=toFailure(
error2);error(logSafe(printable(`${message} ${help}`)),{title:"statefresh"});finish(EXIT.cannotEvaluate)}process.on("uncaughtException",crash);runAction().then(
finish,crash);
