"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __esm=(fn,res,err)=>function __init(){if(err)throw err[0];try{return fn&&(res=(0,fn[__getOwnPropNames(fn)[0]])(fn=0)),res}catch(e){throw err=[e],e}};var __commonJS=(cb,mod)=>function __require(){try{return mod||(0,cb[__getOwnPropNames(cb)[0]])((mod={exports:{}}).exports,mod),mod.exports}catch(e){throw mod=0,
e}};var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from===
"object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=
__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{
value:mod,enumerable:true}):target,mod));var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var Node,Queue;var init_yocto_queue=__esm({"node_modules/yocto-queue/index.js"(){Node=class{value;next;constructor(value){this.value=value}};Queue=class{#head;#tail;#size;constructor(){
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
de_modules/p-limit/index.js"(){init_yocto_queue()}});var require_dataloader=__commonJS({"node_modules/dataloader/index.js"(exports2,module2){"use strict";var DataLoader2=(function(){function DataLoader3(batchLoadFn,options){
if(typeof batchLoadFn!=="function"){throw new TypeError("DataLoader must be constructed with a function which accepts "+("Array<key> and returns Promise<Array<v\
alue>>, but got: "+batchLoadFn+"."))}this._batchLoadFn=batchLoadFn;this._maxBatchSize=getValidMaxBatchSize(options);this._batchScheduleFn=getValidBatchScheduleFn(
options);this._cacheKeyFn=getValidCacheKeyFn(options);this._cacheMap=getValidCacheMap(options);this._batch=null;this.name=getValidName(options)}var _proto=DataLoader3.
prototype;_proto.load=function load(key){if(key===null||key===void 0){throw new TypeError("The loader.load() function must be called with a value, "+("but got: "+
String(key)+"."))}var batch=getCurrentBatch(this);var cacheMap=this._cacheMap;var cacheKey;if(cacheMap){cacheKey=this._cacheKeyFn(key);var cachedPromise=cacheMap.
get(cacheKey);if(cachedPromise){var cacheHits=batch.cacheHits||(batch.cacheHits=[]);return new Promise(function(resolve5){cacheHits.push(function(){resolve5(cachedPromise)})})}}
batch.keys.push(key);var promise=new Promise(function(resolve5,reject){batch.callbacks.push({resolve:resolve5,reject})});if(cacheMap){cacheMap.set(cacheKey,promise)}
return promise};_proto.loadMany=function loadMany(keys){if(!isArrayLike(keys)){throw new TypeError("The loader.loadMany() function must be called with Array<key\
> "+("but got: "+keys+"."))}var loadPromises=[];for(var i=0;i<keys.length;i++){loadPromises.push(this.load(keys[i])["catch"](function(error){return error}))}return Promise.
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
length;i++){var _value=values[i];if(_value instanceof Error){batch.callbacks[i].reject(_value)}else{batch.callbacks[i].resolve(_value)}}})["catch"](function(error){
failedDispatch(loader,batch,error)})}function failedDispatch(loader,batch,error){resolveCacheHits(batch);for(var i=0;i<batch.keys.length;i++){loader.clear(batch.
keys[i]);batch.callbacks[i].reject(error)}}function resolveCacheHits(batch){if(batch.cacheHits){for(var i=0;i<batch.cacheHits.length;i++){batch.cacheHits[i]()}}}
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
DataLoader2}});function messageOf(error){return error instanceof Error?error.message:String(error)}function systemCodeOf(error){return typeof error==="object"&&error!==null&&"\
code"in error?String(error.code):void 0}async function collectFailure(failures,work){try{return await work}catch(error){if(!(error instanceof Failure))throw error;
failures.push(error);return void 0}}function ifPossible(work){return collectFailure([],work)}function unlessItThrows(work){try{return work()}catch{return void 0}}
var Failure;var init_failure=__esm({"src/support/failure.ts"(){"use strict";Failure=class extends Error{constructor(code2,message,help,place={}){super(message);
this.code=code2;this.help=help;this.place=place}code;help;place}}});function unicodeEscape(character){return`\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`}function printable(text){return text.replace(INVISIBLE,character=>character===
"	"?" ":unicodeEscape(character))}function truncate(text,length){return text.length<=length?text:`${text.slice(0,length-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}
function longestBacktickRun(text){return(text.match(/`+/g)??[]).reduce((longest,run)=>Math.max(longest,run.length),0)}function code(text){const shown=printable(
truncate(text,300))||" ";const fence="`".repeat(longestBacktickRun(shown)+1);return fence.length>1?`${fence} ${shown} ${fence}`:`${fence}${shown}${fence}`}function shellWord(text){
return/^[\w./-][\w./:-]*$/.test(text)?text:`'${printable(text).replaceAll("'","'\\''")}'`}function listOf(items,conjunction="and"){return items.length<2?items.join(
""):`${items.slice(0,-1).join(", ")} ${conjunction} ${items.at(-1)??""}`}function isCommitId(text){return/^[0-9a-f]{4,64}$/i.test(text)}var INVISIBLE;var init_words=__esm(
{"src/support/words.ts"(){"use strict";INVISIBLE=/[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g}});function slice(text,{start,end}){return text.slice(start,end)}function contains(outer,offset){return outer.start<=offset&&offset<outer.end}function partAt(parts,offset){
const part=parts[countBefore(parts,offset+1)-1];return part&&contains(part,offset)?part:void 0}function countBefore(parts,offset){let low=0;let high=parts.length;
while(low<high){const middle=low+high>>>1;if((parts[middle]?.start??offset)<offset)low=middle+1;else high=middle}return low}function trimmed(text,part){const source=slice(
text,part);const start=part.end-source.trimStart().length;return{...part,start,end:start+source.trim().length}}function linesOf(text,part={start:0,end:text.length,
line:1}){const lines=[];let start=part.start;for(const lineEnd of slice(text,part).matchAll(/\r\n?|\n/g)){lines.push({start,end:part.start+lineEnd.index,line:part.
line+lines.length});start=part.start+lineEnd.index+lineEnd[0].length}return[...lines,{start,end:part.end,line:part.line+lines.length}]}function byStart(left,right){
return left.start-right.start}var init_spans=__esm({"src/document/markdown/spans.ts"(){"use strict"}});function withLineFeeds(text){return text.replace(/\r\n?/g,"\n")}function splitLines(text){return text.split(/\r\n?|\n/)}function sizeOf(text){const normal2=withLineFeeds(
text);const lines=normal2.split("\n");return{lines:lines.at(-1)===""?lines.length-1:lines.length,bytes:Buffer.byteLength(normal2)}}function nonEmpty(text){return text===
""?void 0:text}function withPlainSpaces(text){return text.replace(/[\u00a0\u2007\u202f]/g," ")}function blank(text){return text.replace(/[^\r\n]/g," ")}var init_text=__esm(
{"src/support/text.ts"(){"use strict"}});function utcDay(instant){return instant.toISOString().slice(0,10)}function dayOf(year,month,day){const date=new Date(Date.UTC(year,month-1,day));const exists=date.
getUTCFullYear()===year&&date.getUTCMonth()===month-1&&date.getUTCDate()===day;return exists?utcDay(date):void 0}var init_calendar=__esm({"src/support/calendar.\
ts"(){"use strict"}});function getGlobalConfig(config$1){if(!config$1&&!store$4)return DEFAULT_CONFIG;return{lang:config$1?.lang??store$4?.lang,message:config$1?.message,abortEarly:config$1?.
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
"u")}});function choice(choices){return{schema:pipe(word,picklist(choices)),expected:listOf(choices.map(name=>`\`${name}\``),"or"),placeholder:"name",jsonSchema:{enum:choices}}}
function splitList(text){const items=text.match(/(?:\{[^{}\n]*\}|\([^()\n]*\)|[^,\n])+/g)??[];return items.map(item=>item.trim()).filter(Boolean)}var word,limit,
toggle,entry,stepId,ref,MOST_ENTRIES,MOST_GLOBS,list;var init_kinds=__esm({"src/settings/kinds.ts"(){"use strict";init_dist();init_words();word=pipe(string(),trim(),
toLowerCase());limit={schema:pipe(word,regex(/^(?:off|\d{1,15})$/),transform(text=>text==="off"?text:Number(text))),expected:"a whole number, or `off`",placeholder:"\
n|off",jsonSchema:{anyOf:[{type:"integer",minimum:0},{const:"off"}]}};toggle={schema:pipe(word,picklist(["true","false"]),transform(text=>text==="true")),expected:"\
`true` or `false`",jsonSchema:{type:"boolean"}};entry=pipe(string(),trim(),nonEmpty2(),excludes("\0"));stepId={schema:pipe(entry,regex(/^[\w ./@-]{1,100}$/)),expected:"\
up to 100 letters, digits, spaces and `_./@-`",jsonSchema:{type:"string"}};ref={schema:pipe(entry,regex(/^[^-]/)),expected:"a branch, tag or commit, or `none`",
placeholder:"ref",jsonSchema:{type:"string"}};MOST_ENTRIES=5e3;MOST_GLOBS=500;list={schema:pipe(union([pipe(string(),transform(splitList),nonEmpty2(),array(entry)),
array(entry)]),transform(items=>items.length===1&&items[0]==="none"?[]:items)),expected:"a list of names, or `none`",excess(items){if(items.length>MOST_ENTRIES)
return"has over 5,000 entries";return items.filter(item=>/[*?{]/.test(item)).length>MOST_GLOBS?`has over ${MOST_GLOBS} globs`:void 0},placeholder:"list",jsonSchema:{
anyOf:[{type:"string"},{type:"array",items:{type:"string"}}]}}}});function limitSetting(name,description){return{kind:limit,description,shownDefault:String(DEFAULT_LIMITS[name]),perFile:true}}var PROFILES,RULE_LEVEL,DEFAULT_LIMITS,
LIMIT_NAMES,STANDARD_SECTIONS,DEFAULT_POINTER_FILES,SETTINGS,SETTING_NAMES,PER_FILE_SETTING_NAMES;var init_schema=__esm({"src/settings/schema.ts"(){"use strict";
init_kinds();PROFILES=["standard","gsd","freeform","instructions"];RULE_LEVEL=choice(["error","warning","off"]);DEFAULT_LIMITS={"max-commits":100,"max-days":30,
"max-shipped":7,"max-lines":120,"max-bytes":12e3,"date-tolerance":1};LIMIT_NAMES=Object.keys(DEFAULT_LIMITS);STANDARD_SECTIONS=["Current Focus","Last Shipped","\
Blockers","Next Up","Pointers"];DEFAULT_POINTER_FILES=["CLAUDE.md",".claude/CLAUDE.md","AGENTS.md","GEMINI.md",".github/copilot-instructions.md"];SETTINGS={path:{
kind:list,description:"Files or globs to check.",shownDefault:"discovered"},detect:{kind:toggle,description:"Find state and instruction files, and choose a prof\
ile for each. When false, only state files in the default places or named by a pointer are checked.",whenOff:"Check only the state files in the default places o\
r named by a pointer.",shownDefault:"true"},include:{kind:list,description:"Globs of more files to check for false lines.",shownDefault:"none"},exclude:{kind:list,
description:"Globs of detected files to leave out.",shownDefault:"none"},profile:{kind:choice(["auto",...PROFILES]),description:"The layout to expect of a file.\
 `auto` chooses from its content.",shownDefault:"auto",perFile:true},claims:{kind:RULE_LEVEL,description:"The level of the rules that find false lines. `error` \
makes a false line fail the run.",shownDefault:"warning",perFile:true},"max-commits":limitSetting("max-commits","The most commits that may land after a state fi\
le last changed."),"max-days":limitSetting("max-days","The most days that may pass after a state file last changed."),"max-shipped":limitSetting("max-shipped","\
The most entries under Last Shipped."),"max-lines":limitSetting("max-lines","The most lines in a state file. A free-form file has no default."),"max-bytes":limitSetting(
"max-bytes","The most bytes in a state file, as UTF-8 with LF line ends and no BOM. A free-form file has no default."),sections:{kind:list,description:"Required\
 headings.",shownDefault:"by profile",perFile:true},"date-tolerance":limitSetting("date-tolerance","How many days the date in the file may differ from the date \
in git."),count:{kind:choice(["all","first-parent"]),description:"`first-parent` counts one commit for each merged pull request, and counts days from the merge.",
shownDefault:"all",perFile:true},scope:{kind:list,description:"Count only the commits that touch these git pathspecs, from the repository root.",shownDefault:"e\
verything",perFile:true},"pointer-files":{kind:list,description:"Files that may send a reader to the state file.",shownDefault:DEFAULT_POINTER_FILES.join(", ")},
base:{kind:ref,description:"The ref that the work will merge into. `none` measures `HEAD`.",shownDefault:"the pull request's target, or the default branch"},"wa\
rn-only":{kind:toggle,description:"Report findings without failing. A file that cannot be checked still fails the run.",shownDefault:"false"},"only-new":{kind:toggle,
description:"Fail only on what this change introduces or worsens.",shownDefault:"false"},deepen:{kind:toggle,description:"In a shallow clone, fetch the history \
that the answer needs.",shownDefault:"false"}};SETTING_NAMES=Object.keys(SETTINGS);PER_FILE_SETTING_NAMES=SETTING_NAMES.filter(name=>"perFile"in SETTINGS[name])}});var BOLD_LINE_DEPTH,MAX_NESTING;var init_outline=__esm({"src/document/markdown/outline.ts"(){"use strict";BOLD_LINE_DEPTH=7;MAX_NESTING=100}});var parser_thread_exports={};__export(parser_thread_exports,{buildOutlineInThread:()=>buildOutlineInThread});function buildOutlineInThread(text){return inTurn(async()=>{
clearTimeout(idleTimer);worker??=new import_node_worker_threads.Worker((0,import_node_path6.join)(__dirname,"outline-worker.js"),{resourceLimits:RESOURCE_LIMITS});
worker.ref();worker.postMessage(text);try{return(await(0,import_node_events.once)(worker,"message"))[0]}catch(error){worker=void 0;if(systemCodeOf(error)==="ERR\
_WORKER_OUT_OF_MEMORY")return"too-many-tokens";throw error}finally{worker?.unref();idleTimer=setTimeout(endThread,IDLE_MS2).unref()}})}function endThread(){void worker?.
terminate();worker=void 0}var import_node_events,import_node_path6,import_node_worker_threads,RESOURCE_LIMITS,IDLE_MS2,inTurn,worker,idleTimer;var init_parser_thread=__esm(
{"src/document/markdown/parser-thread.ts"(){"use strict";import_node_events=require("node:events");import_node_path6=require("node:path");import_node_worker_threads=
require("node:worker_threads");init_p_limit();init_failure();RESOURCE_LIMITS={maxOldGenerationSizeMb:290,maxYoungGenerationSizeMb:48};IDLE_MS2=1e3;inTurn=pLimit(
1)}});var build_outline_exports={};__export(build_outline_exports,{buildOutline:()=>buildOutline});function buildOutline(text){try{const root=(0,import_parser.parseMarkdown)(
text);return typeof root==="string"?root:new OutlineBuilder(text).build(root)}catch(error){if(error instanceof RangeError)return"too-deep";throw error}}function placeOf({
position}){return{start:position?.start.offset??0,end:position?.end.offset??0,line:position?.start.line??1}}function placeOfChildren(children){return children.map(
placeOf).reduce((first,last)=>({...first,end:last.end}))}function visibleText(node){if("children"in node)return node.children.map(visibleText).join("");return node.
type==="text"||node.type==="inlineCode"?node.value:""}var import_parser,BOLD_LINE,OutlineBuilder;var init_build_outline=__esm({"src/document/markdown/build-outl\
ine.ts"(){"use strict";init_outline();init_spans();import_parser=require("./markdown.js");BOLD_LINE=/^[^\w*|]{0,8}(?:\d+[.)] )?(\*\*|__)((?:(?!\1).){1,200})\1[ :\uff1a]*(?:\(.{0,80}\):?)?\\?$/;
OutlineBuilder=class{constructor(text){this.text=text}text;outline={headings:[],lines:[],items:[],tables:[],links:[],definitions:[],codeSpans:[],codeBlocks:[],comments:[]};definitions=new Map;references=[];build(root){
this.visit(root,0,0);for(const{identifier,...place}of this.references){this.outline.links.push({...place,url:this.definitions.get(identifier)??"",label:identifier})}
for(const parts of[this.outline.links,this.outline.lines])parts.sort(byStart);return this.outline}visit(node,nesting,listDepth){if(nesting>MAX_NESTING)throw new RangeError(
"nested too deeply");this.record(node,nesting,listDepth);if(!("children"in node))return;const isList=node.type==="list";for(const child of node.children){if(child.
type==="html")this.recordHtml(child,["root","blockquote","listItem"].includes(node.type));else this.visit(child,nesting+Number(isList||node.type==="blockquote"),
listDepth+Number(isList))}}record(node,nesting,listDepth){const{outline}=this;switch(node.type){case"heading":outline.headings.push({...placeOf(node),depth:node.
depth,text:visibleText(node).trim()});if(node.children.length>0)this.recordLines(placeOfChildren(node.children),"heading");break;case"paragraph":this.recordParagraph(
node,nesting===0);break;case"listItem":outline.items.push({...placeOf(node),depth:listDepth,lead:placeOf(node.children[0]??node)});break;case"table":this.recordTable(
node);break;case"code":outline.codeBlocks.push(placeOf(node));break;case"inlineCode":outline.codeSpans.push({...placeOf(node),text:node.value});break;case"link":case"\
image":outline.links.push({...placeOf(node),url:node.url});break;case"linkReference":case"imageReference":this.references.push({...placeOf(node),identifier:node.
identifier});break;case"definition":outline.definitions.push({...placeOf(node),label:node.identifier,url:node.url});if(!this.definitions.has(node.identifier))this.
definitions.set(node.identifier,node.url);break}}recordLines(part,place){const lines=linesOf(this.text,part).map(line=>{const markers=/^[\s>]*/.exec(slice(this.
text,line))?.[0].length??0;return trimmed(this.text,{...line,start:line.start+markers})});for(const line of lines)if(line.start<line.end)this.outline.lines.push(
{...line,place});return lines}recordParagraph(node,isTopLevel){if(this.continueTable(placeOf(node)))return;for(const line of this.recordLines(placeOf(node),"par\
agraph"))if(isTopLevel)this.recordBoldLine(line)}recordBoldLine(line){const text=BOLD_LINE.exec(slice(this.text,line))?.[2];if(text)this.outline.headings.push({
...line,depth:BOLD_LINE_DEPTH,text})}recordTable(node){const[header,...body]=node.children.map(row=>this.rowAt(placeOf(row)));if(!header)return;const firstStray=body.
findIndex(row=>!slice(this.text,row).includes("|"));const rows=firstStray===-1||header.cells.length===1?body:body.slice(0,firstStray);const place=placeOf(node);
const strays=body.slice(rows.length);const end=strays[0]?place.start+this.text.slice(place.start,strays[0].start).trimEnd().length:place.end;this.outline.tables.
push({...place,end,header,rows});for(const row of[header,...rows])this.recordLines(row,"row");for(const line of strays.flatMap(stray=>this.recordLines(stray,"pa\
ragraph")))this.recordBoldLine(line)}continueTable(paragraph){const table=this.outline.tables.at(-1);if(!table||paragraph.start-table.end>500)return false;const between=this.
text.slice(table.end,paragraph.start);if(between.replace(/<!--[^]*?-->/g,"").trim()!=="")return false;const rows=linesOf(this.text,paragraph).map(line=>this.rowAt(
line));const isRow=row=>this.text[row.start]==="|"||row.cells.length>1&&row.cells.length===table.header.cells.length;if(!rows.every(isRow))return false;for(const row of rows)
table.rows.push(row);table.end=paragraph.end;this.recordLines(paragraph,"row");return true}rowAt(line){const row=trimmed(this.text,line);const source=slice(this.
text,row);const pipes=[...source.matchAll(/\\.|\|/g)].filter(([token])=>token==="|").map(({index})=>index);const edges=[...pipes[0]===0?[]:[-1],...pipes,...pipes.
at(-1)===source.length-1?[]:[source.length]];const cells=edges.slice(1).map((end,index)=>{return trimmed(this.text,{start:row.start+(edges[index]??0)+1,end:row.
start+end})});return{...row,cells}}recordHtml(node,isBlock){const place=placeOf(node);let{start:offset,line}=place;const take=end=>{const piece={start:offset,end,
line};line+=linesOf(this.text,piece).length-1;offset=end;return piece};for(const match of slice(this.text,place).matchAll(/<!--[^]*?(?:-->|$)/g)){const markup=take(
place.start+match.index);const comment=take(offset+match[0].length);this.outline.comments.push(comment);if(!isBlock)continue;this.recordMarkup(markup);this.recordLines(
comment,"comment")}if(isBlock)this.recordMarkup(take(place.end))}recordMarkup(markup){if(/^\s*<(pre|script|style)\b/i.test(slice(this.text,markup))){this.outline.
codeBlocks.push(markup);return}for(const line of this.recordLines(markup,"paragraph")){const[,level,text]=/^<h([1-6])\b[^>]*>(.{1,300})<\/h\1>$/i.exec(slice(this.
text,line))??[];if(text)this.outline.headings.push({...line,depth:Number(level),text:text.replace(/<[^>]*>/g,"")})}}}}});function globProblem(glob){if(glob.length>LONGEST_GLOB)return"is over 1,000 characters long";if((glob.match(WILDCARD)??[]).length>MOST_WILDCARDS)return`has over\
 ${MOST_WILDCARDS} wildcards`;if(combinations(glob)>MOST_COMBINATIONS)return"has over 10,000 combinations of alternatives";const isAmbiguous=[...glob.matchAll(REPEATED_GROUP)].
some(([,body=""])=>!repeatsInOneWay(body));return isAmbiguous?"repeats a group that can match in several ways":void 0}function waysToMatch(glob){const alternatives=combinations(
glob);const followers=[...glob.matchAll(WILDCARD)].slice(0,-1).flatMap(({0:wildcard,index})=>{const rest=glob.slice(index+wildcard.length);return wildcard==="*"&&
/^[^*+({[]*\//.test(rest)?[]:[/^[\w ./-](?![?+])/.exec(rest)?.[0]??""]});return path2=>followers.reduce((ways,follower)=>ways*path2.split(follower).length,alternatives)}
function combinations(glob){const openGroups=[];let product=1;for(const[token]of glob.matchAll(/\\.|\[[^\]]*\]|\??\(|\)\??|[{},|]/g)){const optional=Number(token===
"?("||token===")?");if(/^(?:\??\(|\{)$/.test(token))openGroups.push(1+optional);else if(/^[)}]/.test(token))product*=(openGroups.pop()??1)+optional;else if(/^[,|]/.
test(token))openGroups.push((openGroups.pop()??1)+1)}return product}function repeatsInOneWay(body){if(/^\[[^\]]+\]\]?$/.test(body))return true;const words=body.
split("|").sort();return words.every((word2,index)=>/^[\w.-]+$/.test(word2)&&!words[index+1]?.startsWith(word2))}var LONGEST_GLOB,MOST_WILDCARDS,MOST_COMBINATIONS,
WILDCARD,REPEATED_GROUP;var init_glob_limits=__esm({"src/support/glob-limits.ts"(){"use strict";LONGEST_GLOB=1e3;MOST_WILDCARDS=20;MOST_COMBINATIONS=1e4;WILDCARD=
/\*+|\+/g;REPEATED_GROUP=/[*+]\(([^)]*)\)|[)}]\+(?!\()/g}});var glob_exports={};__export(glob_exports,{globMatcher:()=>globMatcher});function globMatcher(pattern,place){const refuse=problem2=>new Failure("invalid-setting\
s",`The glob ${code(pattern)} ${problem2}.`,"Write it as several simpler globs.",place?.());const problem=globProblem(pattern);if(problem!==void 0)throw refuse(
problem);const matches2=(0,import_picomatch.default)(pattern,{dot:true,nonegate:true});const ways=waysToMatch(pattern);return path2=>{if(path2===pattern)return true;
if(ways(path2)>MOST_WAYS)throw refuse(`could match ${code(path2)} in over a million ways`);return matches2(path2)}}var import_picomatch,MOST_WAYS;var init_glob=__esm(
{"src/support/glob.ts"(){"use strict";import_picomatch=__toESM(require("./picomatch.js"),1);init_failure();init_glob_limits();init_words();MOST_WAYS=1e6}});var CONFIG_PATH,STORE_PATH,RECORD_PATH,WATCHES,EMPTY_CONFIG;var init_config=__esm({"src/settings/config.ts"(){"use strict";CONFIG_PATH=".statefresh.yml";STORE_PATH=
".statefresh";RECORD_PATH=`${STORE_PATH}/audit`;WATCHES=["body","title","description"];EMPTY_CONFIG={options:{},rules:{},overrides:[],reviews:[]}}});function loadYaml(text){if(Buffer.byteLength(text)>MOST_BYTES)throw tooLarge("is over 256 KiB");const lineCounter=new import_yaml.LineCounter;const yaml=(0,import_yaml.parseDocument)(
withLineFeeds(withPlainSpaces(text)),{schema:"failsafe",lineCounter,logLevel:"error",uniqueKeys:false,prettyErrors:false});const refuse=(error2,line)=>syntaxFailure(
`is not valid YAML: ${code(messageOf(error2))}`,SYNTAX_HELP,line);const[error]=yaml.errors;if(error)throw refuse(error,lineCounter.linePos(error.pos[0]).line);try{
const repeated=repeatedKeyOffset(yaml);if(repeated!==void 0)throw refuse("Map keys must be unique",lineCounter.linePos(repeated).line);return{value:plainValue(yaml),
source:sourceAt(yaml,lineCounter,[])}}catch(error2){throw error2 instanceof Failure?error2:refuse(error2)}}function repeatedKeyOffset(yaml){let offset;(0,import_yaml.visit)(
yaml,{Map(_,{items}){const seen=new Set;for(const key of items.map(pair=>pair.key).filter(import_yaml.isScalar)){if(seen.has(key.value))offset??=key.range?.[0];
seen.add(key.value)}}});return offset}function plainValue(yaml){let[aliases,values,length]=[0,0,0];(0,import_yaml.visit)(yaml,{Alias(){if(++aliases>MOST_ALIASES)
throw tooLarge("has over 1,000 aliases")}});const counted=(key,value)=>{length+=key.length+(typeof value==="string"?value.length:0);if(++values>MOST_VALUES)throw tooLarge(
"has over 20,000 values");if(length>MOST_EXPANDED_LENGTH)throw tooLarge("is over 1 MiB with its aliases written out");return value};return JSON.parse(JSON.stringify(
yaml.toJS()??null,counted))}function tooLarge(problem){return syntaxFailure(problem,"Shorten it: one glob can stand for many files.")}function sourceAt(yaml,lines,parents){
return{describe:name=>`${code(name)}${parents.length>0?` under ${code(parents.join(" > "))}`:""} in ${CONFIG_PATH}`,place:name=>{const parent=yaml.getIn(parents,
true);const key=(0,import_yaml.isMap)(parent)?parent.items.find(pair=>(0,import_yaml.isScalar)(pair.key)&&pair.key.value===name)?.key:void 0;const offset=(0,import_yaml.isScalar)(
key)?key.range?.[0]:void 0;return{path:CONFIG_PATH,line:offset===void 0?void 0:lines.linePos(offset).line}},below:key=>sourceAt(yaml,lines,[...parents,key])}}function syntaxFailure(problem,help,line){
return new Failure("invalid-settings",`${CONFIG_PATH} ${problem}.`,help,{path:CONFIG_PATH,line})}var import_yaml,MOST_BYTES,MOST_ALIASES,MOST_VALUES,MOST_EXPANDED_LENGTH,
SYNTAX_HELP;var init_config_yaml=__esm({"src/settings/config-yaml.ts"(){"use strict";import_yaml=require("./yaml.js");init_failure();init_text();init_words();init_config();
MOST_BYTES=256*1024;MOST_ALIASES=1e3;MOST_VALUES=2e4;MOST_EXPANDED_LENGTH=4*MOST_BYTES;SYNTAX_HELP="Indent with spaces, and quote a value that starts with `*` o\
r holds `: `."}});var require_mod=__commonJS({"node_modules/fastest-levenshtein/mod.js"(exports2){"use strict";exports2.__esModule=true;exports2.distance=exports2.closest=void 0;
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
const excess=result.success?kind.excess?.(result.output):void 0;if(excess!==void 0)throw invalidSetting(name,source,excess,"Use fewer, broader entries.");if(result.
success)return result.output;const found=code(typeof value==="string"?value:JSON.stringify(value??""));throw invalidSetting(name,source,`is ${found}, but must b\
e ${kind.expected}`,`Set it to ${kind.expected}.`)}function rejectUnknownKeys(values,known,noun,source){const name=Object.keys(values).find(key=>!known.includes(
key));if(name===void 0)return;const nearest=(0,import_fastest_levenshtein.closest)(name.toLowerCase(),known);const help=(0,import_fastest_levenshtein.distance)(
name.toLowerCase(),nearest)<=3?`Did you mean ${code(nearest)}?`:`Use ${listOf(known.map(code),"or")}.`;throw invalidSetting(name,source,`is not ${noun}`,help)}function invalidSetting(name,source,problem,help){
return new Failure("invalid-settings",`${source.describe(name)} ${problem}.`,help,source.place?.(name))}var import_fastest_levenshtein;var init_options=__esm({"\
src/settings/options.ts"(){"use strict";import_fastest_levenshtein=__toESM(require_mod(),1);init_dist();init_calendar();init_failure();init_words();init_schema()}});var config_file_exports={};__export(config_file_exports,{parseConfig:()=>parseConfig});function parseConfig(text,rules){const{value,source}=loadYaml(text);const top=asMapping(
value);if(!top){throw syntaxFailure("must be a mapping of settings","Write one `name: value` on each line, such as `max-commits: 100`.")}rejectUnknownKeys(top,[
...SETTING_NAMES,"rules","overrides","reviews"],"a setting",source);const layer=parseLayer(top,SETTING_NAMES,source,rules);const path2=layer.options.path?.map(pattern=>import_node_path15.posix.
normalize(pattern.replace(/^\//,"./")).replace(/\/$/,""));return{options:path2?{...layer.options,path:path2}:layer.options,rules:layer.rules,overrides:parseOverrides(
top,source,rules),reviews:parseReviews(top.reviews,source)}}function parseLayer(values,names,source,rules){const levels=mappingAt(values,"rules",source,"max-lin\
es: warning");return{options:parseOptions(values,source,names),rules:rules?parseRules(levels,source.below("rules"),rules):{}}}function parseRules(levels,source,rules){
rejectUnknownKeys(levels,rules.map(({id})=>id),"a rule",source);return Object.fromEntries(Object.entries(levels).map(([id,value])=>{const level=parseValue(RULE_LEVEL,
value,id,source);if(level==="error"||!rules.some(rule=>rule.id===id&&rule.isFixed))return[id,level];const problem="cannot be lowered, because it means that stat\
efresh could not evaluate the file";throw invalidSetting(id,source,problem,"Remove the line, and fix the cause that the rule names.")}))}function parseOverrides(top,topSource,rules){
const overrides=mappingAt(top,"overrides",topSource,"'packages/*/STATE.md': { max-commits: 50 }");const source=topSource.below("overrides");return Object.keys(overrides).
map(glob=>{if(glob.trim()==="")throw invalidSetting(glob,source,"is an empty glob","Name the files that it is for.");const values=mappingAt(overrides,glob,source,
"max-commits: 50");rejectUnknownKeys(values,[...PER_FILE_SETTING_NAMES,"rules"],"a setting that can differ by file",source.below(glob));return{matches:fromRoot(
glob,glob,source),...parseLayer(values,PER_FILE_SETTING_NAMES,source.below(glob),rules)}})}function parseReviews(value,topSource){if(!value)return[];const malformed=()=>invalidSetting(
"reviews",topSource,"must be a list of mappings","Write each as `- { documents: docs/*.md, against: checklist.md }`.");if(!Array.isArray(value))throw malformed();
return value.map((entry2,index)=>{const[values,source]=[asMapping(entry2),topSource.below("reviews").below(String(index))];if(!values)throw malformed();rejectUnknownKeys(
values,["documents","against","watches"],"a key of a review",source);const fileSet=key=>{const globs=parseValue(list,values[key],key,source);const matchers=globs.
map(glob=>fromRoot(glob,key,source));return{globs,matches:path2=>matchers.some(matches2=>matches2(path2))}};const watches=parseValue(list,values.watches??WATCHES,
"watches",source).map(name=>parseValue(choice(WATCHES),name,"watches",source));return{documents:fileSet("documents"),against:fileSet("against"),watches}})}function fromRoot(glob,key,source){
return globMatcher(glob.replace(/^\.?\/(?=.)/,""),()=>source.place?.(key)??{})}function mappingAt(parent,key,source,example){const mapping=asMapping(parent[key]);
if(mapping)return mapping;throw invalidSetting(key,source,"must be a mapping",`Put indented lines under it, such as ${code(example)}.`)}function asMapping(value){
if(value===void 0||value===null||value==="")return{};return typeof value==="object"&&!Array.isArray(value)?value:void 0}var import_node_path15;var init_config_file=__esm(
{"src/settings/config-file.ts"(){"use strict";import_node_path15=require("node:path");init_glob();init_words();init_config();init_config_yaml();init_kinds();init_options();
init_schema()}});var statusline_facts_exports={};__export(statusline_facts_exports,{measureFacts:()=>measureFacts});module.exports=__toCommonJS(statusline_facts_exports);var import_node_fs10=require("node:fs");
var import_node_path17=require("node:path");var NO_CACHE={get:()=>void 0,set:()=>void 0,save:()=>void 0};async function cached(cache,table,key,find){const stored=cache.get(table,key);if(stored)return stored.
answer;const answer=await find();cache.set(table,key,{answer});return answer}var import_node_child_process=require("node:child_process");init_p_limit();var import_promises2=require("node:timers/promises");var import_dataloader=__toESM(require_dataloader(),1);var import_promises=require("node:timers/promises");init_p_limit();function batched(answerAll,keyOf2=request=>request,gather=import_promises.setImmediate){
const inTurn2=pLimit(1);return new import_dataloader.default(requests=>inTurn2(answerAll,requests),{cacheKeyFn:keyOf2,batchScheduleFn:dispatch=>void inTurn2(gather).
then(dispatch)})}var Activity=class{underWay=0;waiting=[];track(work){this.underWay++;return work.finally(()=>{if(--this.underWay===0)for(const wake of this.waiting.splice(0))wake()})}batchedWhenIdle(answerAll,keyOf2){
return batched(requests=>this.track(answerAll(requests)),keyOf2,()=>this.idle())}async idle(){do{if(this.underWay>0)await new Promise(wake=>this.waiting.push(wake));
await(0,import_promises2.setImmediate)();await(0,import_promises2.setImmediate)()}while(this.underWay>0)}};function remember(store,key,make){if(!store.has(key))store.set(key,make());return store.get(key)}function oncePer(make){const values=new WeakMap;return(key,...rest)=>remember(
values,key,()=>make(key,...rest))}function reachable(edges,starts){const seen=new Set(starts);for(const node of seen)for(const next of edges.get(node)??[])seen.
add(next);return seen}function groupBy(items,keyOf2){return indexBy(items,item=>[keyOf2(item)])}function indexBy(items,keysOf){const groups=new Map;for(const item of items)
for(const key of keysOf(item))remember(groups,key,()=>[]).push(item);return groups}init_failure();var import_node_fs=require("node:fs");var import_node_path=require("node:path");init_failure();function findProgram(name,env,platform=process.platform){const isWindows=platform===
"win32";const extensions=isWindows?(env[keyOf("PATHEXT",env)]??".EXE;.CMD").split(";"):[""];return searchPath(env).flatMap(folder=>extensions.map(extension=>(0,import_node_path.join)(
folder,name+extension.toLowerCase()))).find(file=>isRunnable(file,isWindows))}function withSafePath(env){return{...env,[keyOf("PATH",env)]:searchPath(env).join(
import_node_path.delimiter),NoDefaultCurrentDirectoryInExePath:"1"}}function searchPath(env){const folders=env[keyOf("PATH",env)]?.split(import_node_path.delimiter)??
["/usr/bin","/bin"];return folders.map(folder=>folder.replace(/^"(.*)"$/,"$1")).filter(folder=>(0,import_node_path.isAbsolute)(folder))}function keyOf(name,env){
return name in env?name:Object.keys(env).find(key=>key.toUpperCase()===name)??name}function isRunnable(file,isWindows){const stats=unlessItThrows(()=>(0,import_node_fs.statSync)(
file,{throwIfNoEntry:false}));return stats?.isFile()===true&&(isWindows||(stats.mode&73)!==0)}init_words();var MOST_ARGUMENTS=200;var DEFAULT_TIMEOUT_SECONDS=60;var PARALLEL_PROCESSES=6;var OVERRIDING_VARIABLE=/^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|SHALLOW_FILE|DIFF_OPTS|\w+_PATHSPECS)$/;
var Git=class{constructor(access,directory,globalOptions=[]){this.access=access;this.globalOptions=globalOptions;const seconds=Number(access.env.STATEFRESH_GIT_TIMEOUT);
this.startOptions={cwd:directory,env:gitEnvironment(withSafePath(access.env)),windowsHide:true};this.limitMs=(seconds>0?Math.min(seconds,86400):DEFAULT_TIMEOUT_SECONDS)*
1e3}access;globalOptions;activity=new Activity;answers=new Map;queue=pLimit(PARALLEL_PROCESSES);startOptions;limitMs;programPath;get timeoutMs(){return Math.max(
1,Math.min(this.limitMs,(this.access.deadline??Infinity)-Date.now()))}open(args){return(0,import_node_child_process.spawn)(this.program,[...this.globalOptions,...args],
this.startOptions)}attempt(args,options={}){const start=()=>this.activity.track(this.queue(()=>this.start(args,options)));return options.input===void 0?remember(
this.answers,args.join("\0"),start):start()}async text(args,options){const result=await this.attempt(args,options);if(result.exitCode!==0)throw gitFailure(args,
result.stderr);return result.stdout.toString()}async lookUp(args,options){const{exitCode,stderr}=await this.attempt(args,options);const isPlainNo=exitCode===1&&
!/^(error|fatal):/m.test(stderr);return isPlainNo?void 0:(await this.text(args,options)).replace(/\n$/,"")}get program(){this.programPath??=findProgram("git",this.
access.env);if(this.programPath===void 0)throw notStarted("it is not on PATH");return this.programPath}start(args,{input,timeoutMs:timeout=this.timeoutMs}){const options={
...this.startOptions,timeout,encoding:"buffer",maxBuffer:Infinity};return new Promise((resolve5,reject)=>{const child=(0,import_node_child_process.execFile)(this.
program,[...this.globalOptions,...args],options,(error,stdout,stderr)=>{const{code:exitCode=0,signal,killed}=error??{};if(typeof exitCode==="string")reject(notStarted(
error));else if(killed===true||child.stdout?.readableEnded===false)reject(timedOut(args,timeout));else resolve5({exitCode:exitCode??128,stdout,stderr:signal?`ki\
lled by ${signal}`:stderr.toString()})});child.stdin?.on("error",()=>void 0).end(input)})}};function notStarted(error){const message=`git could not be started: ${code(
messageOf(error))}.`;return new Failure("git-failed",message,"Install git 2.30 or later and put it on PATH.")}function timedOut(args,timeoutMs){return new Failure(
"git-failed",`${commandName(args)} gave no answer within ${Math.ceil(timeoutMs/500)/2} s.`,"Check that git works here. For a very large repository, set `STATEFR\
ESH_GIT_TIMEOUT` to more seconds.")}function gitFailure(args,stderr){return new Failure("git-failed",`${commandName(args)} failed: ${code(stderr.trim().replace(
/\s*\n\s*/g,"; ")||"no message")}.`,"Run `git fsck` to see whether the repository is damaged, and repair or clone it again.")}function nulSeparated(output){return output.
split("\0").slice(0,-1)}function detached(part){return Buffer.from(part).toString()}function literal(path2){return`:(literal)${path2}`}function commandName(args){
return code(`git ${args.find(arg=>/^[a-z][a-z-]*$/.test(arg))??""}`)}function gitEnvironment(env){const inherited=Object.entries(env).filter(entry2=>entry2[1]!==
void 0&&!OVERRIDING_VARIABLE.test(entry2[0]));return{...Object.fromEntries(inherited),LC_ALL:"C",GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0",GIT_FLUSH:"0",GIT_NO_REPLACE_OBJECTS:"\
1",GIT_GRAFT_FILE:""}}var EVERY_COMMIT={firstParent:false,scope:[]};var COMMIT_LINE=/^([0-9a-f]{40,64}) (\d{4,}-\S+) (\d{4,}-\S+) ?([0-9a-f ]*)$/;function cacheAt(cache,...revisions){
return revisions.every(revision=>/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(revision))?cache:NO_CACHE}async function listCommits(git,selection,input){const args=["r\
ev-list","--encoding=UTF-8","--format=%H %aI %cI %P",...selection];return parseCommits(await git.text(args,{input}))}function parseCommits(output){const lines=output.
split("\n").filter(line=>line!==""&&!line.startsWith("commit "));return lines.map(line=>{const[,id,authoredAt="",committedAt="",parents=""]=COMMIT_LINE.exec(line)??
[];if(!id||Number.isNaN(Date.parse(authoredAt)+Date.parse(committedAt))){throw gitFailure(["rev-list"],`unreadable commit: ${line}`)}return{id,authoredAt,committedAt,
parents:parents.split(" ").filter(Boolean)}})}function commitsTouching(git,query){const selection=[...firstParentOption(query),`--max-count=${query.most??-1}`,...query.
revisions];if(typeof query.path==="string")return listCommits(git,[...selection,"--",literal(query.path)]);return listCommits(git,[...selection,"--stdin"],`--
${query.path.map(literal).join("\n")}
`)}async function countCommits(git,revisions,counting){const args=["rev-list","--count",...firstParentOption(counting),...revisions,"--",...counting.scope];const output=(await git.
text(args)).trim();if(!/^\d+$/.test(output))throw gitFailure(args,`unreadable count: ${output}`);return Number(output)}function firstParentOption({firstParent}){
return firstParent?["--first-parent"]:[]}var FEWEST_FOR_A_GRAPH=5;var[REACHED,EXCLUDED]=[1,2];function numbered(parents){const ids=[...parents.keys()];const positions=new Map(ids.map((id,position)=>[id,
position]));return{ids,positions,parents:[...parents.values()].map(own2=>own2.flatMap(id=>positions.get(id)??[]))}}var CommitRange=class _CommitRange{constructor(revisions,parents){
this.revisions=revisions;this.parents=parents}revisions;parents;ancestries=new Map;numbering;oldestFirst;static async read(git,revisions){const lines=(await git.
text(["rev-list","--parents","--date-order",...revisions,"--"])).split("\n");const commits=lines.filter(Boolean).map(line=>line.split(" "));return new _CommitRange(
revisions,new Map(commits.map(([id="",...parents])=>[id,parents])))}ancestry(commit){return remember(this.ancestries,commit,()=>reachable(this.parents,[commit]))}*descendants(commit,tip){
const commits=this.oldestFirst??=[...this.parents].reverse();const[found,reached]=[new Set([commit]),this.ancestry(tip)];yield commit;for(const[id,parents]of commits.
slice(commits.findIndex(([each])=>each===commit)+1)){if(!parents.some(parent=>found.has(parent))||!reached.has(id))continue;found.add(id);yield id}}covers(floor,tip){
const oldest=/^(\w+)\^@$/.exec(this.revisions.at(-1)??"")?.[1];return this.parents.has(floor)&&this.parents.has(tip)&&(oldest===void 0||this.ancestry(floor).has(
oldest))}descent(floor,tip){const lines=new Map([[floor,void 0]]);for(const[id,parents]of[...this.parents].reverse()){const parent=parents.find(each=>lines.has(
each));if(parent!==void 0)lines.set(id,parent)}const line=[];for(let id=tip;id!==void 0;id=lines.get(id))line.push(id);return line}between(floor,tip){const marks=this.
marksBetween(floor,tip);return this.numbered.ids.filter((_,position)=>marks[position]===REACHED)}spanOf(floor,tip){const marks=this.marksBetween(floor,tip);const oldest=this.
numbered.ids[marks.lastIndexOf(REACHED)];return{has:commit=>marks[this.positionOf(commit)]===REACHED,oldest}}positionOf(commit){return this.numbered.positions.get(
commit)??this.parents.size}get numbered(){return this.numbering??=numbered(this.parents)}marksBetween(floor,tip){const{parents}=this.numbered;const[start,end]=[
this.positionOf(tip),this.positionOf(floor)];const marks=new Uint8Array(parents.length);marks[start]=REACHED;marks[end]=EXCLUDED;for(let at=Math.min(start,end),
last=start;at<=last;at++){const mark=marks[at]??0;for(const parent of parents[at]??[]){marks[parent]=Math.max(marks[parent]??0,mark);if(mark===REACHED)last=Math.
max(last,parent)}}return marks}};var CommitGraph=class{constructor(git,cache){this.git=git;this.cache=cache}git;cache;loader=batched(async ranges=>{const known=this.
read.find(earlier=>ranges.every(([floor="",tip=""])=>earlier.covers(floor,tip)));const range=known??await CommitRange.read(this.git,await this.revisionsFrom(ranges));
if(!known)this.read.push(range);return ranges.map(()=>range)},range=>range.join());read=[];counts=new Map;since(floor,tip){return this.loader.load([floor,tip])}count(floor,tip,counting){
if(floor===tip)return Promise.resolve(0);const isFiltered=counting.firstParent||counting.scope.length>0;if(isFiltered)return countCommits(this.git,[tip,`^${floor}`],
counting);const counts=remember(this.counts,tip,()=>batched(floors=>this.countAll(floors,tip)));return cached(cacheAt(this.cache,floor,tip),"history",["count",floor,
tip],()=>counts.load(floor))}countAll(floors,tip){const byGit=floor=>countCommits(this.git,[tip,`^${floor}`],EVERY_COMMIT);const byGraph=async floor=>(await this.
since(floor,tip)).between(floor,tip).length;return Promise.all(floors.map(floors.length<FEWEST_FOR_A_GRAPH?byGit:byGraph))}async revisionsFrom(ranges){const floors=[
...new Set(ranges.map(([floor=""])=>floor))];const tips=[...new Set([...ranges.map(([,tip=""])=>tip),...floors.slice(0,MOST_ARGUMENTS)])];if(floors.length>MOST_ARGUMENTS)
return tips;const oldest=floors.length===1?floors[0]:await this.git.lookUp(["merge-base","--octopus",...floors]);return oldest===void 0?tips:[...tips,"--not",`${oldest}\
^@`]}};async function resolveCommit(git,ref2){if(ref2.startsWith("-"))return void 0;const{exitCode,stdout}=await git.attempt(["rev-parse","--verify","-q",`${ref2}^{com\
mit}`]);const id=stdout.toString().trim();return exitCode===0&&/^[0-9a-f]+$/.test(id)?id:void 0}async function recordedParents(git,commit){const[header=""]=(await git.text(["cat-file","commit",commit])).split("\n\n",1);return header.match(/(?<=^parent )[0-9a-f]+$/gm)??
[]}async function isPartialClone(git){return(await promisorRemotes(git)).length>0}async function promisorRemotes(git){const name=/(?<=^remote\.)\S+(?=\.promisor true)|(?<=^extensions\.partialclone ).+/;
return(await remoteSettings(git)).flatMap(line=>name.exec(line)?.[0]??[])}async function remoteSettings(git){const names=String.raw`^remote\..*\.(url|promisor)$|^extensions\.partialclone$`;
return(await git.lookUp(["config","--get-regexp",names]))?.split("\n")??[]}async function cutsAmong({git,isShallow},revisions){if(!isShallow)return[];const roots=await listCommits(git,["--max-parents=0","--ignore-missing",...revisions,
"--"]);const parents=await Promise.all(roots.map(({id})=>recordedParents(git,id)));return roots.filter((_,index)=>parents[index]?.length).map(({id})=>id)}async function isRangeProven(repository,floorName,tipName){
const{git,isShallow}=repository;if(!isShallow)return true;const[floor,tip]=await Promise.all([resolveCommit(git,floorName),resolveCommit(git,tipName)]);if(floor===
void 0||tip===void 0)return false;const graph=await CommitRange.read(git,[floor,tip]);const allCuts=await cutsAmong(repository,[floor,tip]);const below=graph.ancestry(
floor);const range=new Set(graph.between(floor,tip));if(allCuts.some(id=>id===floor||range.has(id)))return false;const cuts=allCuts.filter(id=>below.has(id));const lowest=[
...range].filter(id=>!graph.parents.get(id)?.some(parent=>parent===floor||range.has(parent)));return lowest.every(id=>cuts.every(cut=>graph.ancestry(id).has(cut)))}init_spans();init_failure();var STAMP_KEY="state_head";var LONGEST=256*1024;var OPENING=/^\s*---[ \t]*(?:\r\n?|\n)(?=\s*(?:#.*\s+)*?(?:[\w"'-][^\r\n:]*:|---|<{7}))/;
var UNOPENED=/^[a-z][a-z0-9_]*:[ \t].*(?:\r\n?|\n)[a-z][a-z0-9_]*:/;var CLOSING=/^(?:---|\.\.\.)[ \t]*$/m;var KEY=/^( *)(["']?)([^\s"'#:-][^"':]*)\2:(?=\s|$)/;var QUOTED=/^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?=\s*$|\s+#)/;
function readFrontMatter(text){const start=OPENING.exec(text.slice(0,2e3))?.[0].length??(UNOPENED.test(text.slice(0,2e3))?0:void 0);const closing=start===void 0?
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
test(source))return source;if(source.startsWith("'"))return source.slice(1,-1).replaceAll("''","'");return unlessItThrows(()=>JSON.parse(source))??source.slice(
1,-1)}init_failure();function isGsdFile(path2,frontMatter){return planningFolder(path2)!==void 0||frontMatterValue(frontMatter,"gsd_state_version")!==void 0}function planningFolder(path2){
return/^(?:.*\/)?\.planning(?=\/)/i.exec(path2)?.[0]}async function subRepositories(files,statePath){const folder=planningFolder(statePath);const configText=folder===void 0?void 0:await files.tryReadLocalText(`${folder}\
/config.json`);const config=unlessItThrows(()=>JSON.parse(configText??"{}"));const names=[config?.planning?.sub_repos,config?.sub_repos].flat();return names.filter(
name=>typeof name==="string").filter(Boolean)}init_failure();init_words();function escapeStringRegexp(string2){if(typeof string2!=="string"){throw new TypeError("Expected a string")}return string2.replace(/[|\\{}()[\]^$+*?.]/g,"\\$&").
replace(/-/g,"\\x2d")}var KIND_BY_MODE={"120000":"symlink","160000":"submodule"};async function trackedFiles(git){const entries=nulSeparated(await git.text(["ls-files","-z","-v","--s\
tage"]));return new Map(entries.map(entry2=>[entry2.slice(entry2.indexOf("	")+1),{id:entry2.slice(9,entry2.indexOf(" ",9)),kind:KIND_BY_MODE[entry2.slice(2,8)]??
"file",sparse:/^s/i.test(entry2),overlooked:/^[Sa-z]/.test(entry2)}]))}async function untrackedFiles(git,folder){return nulSeparated(await git.text(["ls-files",
"-z","--others","--exclude-standard","--",literal(folder)]))}async function ignoredEntries(git){return nulSeparated(await git.text(["ls-files","-z","--others","\
--ignored","--exclude-standard","--directory"]))}async function filtersOf(git,paths){const output=await git.text(["check-attr","-z","--stdin","filter"],{input:`${paths.join("\0")}\0`});const rows=[...output.matchAll(
/([^\0]*)\0filter\0([^\0]*)\0/g)];return new Map(rows.flatMap(([,path2="",name=""])=>/^un(?:specified|set)$/.test(name)?[]:[[path2,name]]))}async function ignoredAmong(git,paths){
if(paths.length===0)return new Set;const input=paths.map(path2=>`./${path2}\0`).join("");const output=await git.lookUp(["check-ignore","-z","--stdin","--no-inde\
x"],{input});return new Set(nulSeparated(output??"").map(path2=>path2.slice(2)))}async function pathspecProblem(git,pathspecs){const{exitCode,stdout,stderr}=await git.
attempt(["ls-files","-z","--error-unmatch","--",...pathspecs]);if(exitCode!==0)return stderr.replace(/^(?:error|fatal): |\n[^]*/g,"");return stdout.length===0?"\
every tracked file is excluded":void 0}async function blobIdsOf(git,paths){const input=paths.map(path2=>`"${path2.replace(/["\\]/g,"\\$&").replaceAll("\n","\\n")}"
`).join("");return(await git.text(["hash-object","--stdin-paths"],{input})).split("\n").slice(0,-1)}var import_node_fs2=require("node:fs");var import_node_path2=__toESM(require("node:path"),1);function toRepositoryPath(root,absolute,platform=import_node_path2.default){const relative=platform.relative(root,absolute);return`${platform.isAbsolute(relative)?
"../":""}${relative.split(platform.sep).join("/")}`}function isOutside(repositoryPath){return repositoryPath===".."||repositoryPath.startsWith("../")}function isGitsOwn(repositoryPath){
return repositoryPath.toLowerCase().split("/").includes(".git")}function isAtOrUnder(path2,place){return path2===place||path2.startsWith(`${place}/`)}function nearestCheckout(directory){if((0,import_node_fs2.existsSync)(import_node_path2.default.join(directory,".git")))return directory;const parent=import_node_path2.default.
dirname(directory);return parent===directory?void 0:nearestCheckout(parent)}function typedFrom(prefix,repositoryPath){return import_node_path2.default.posix.relative(
`/${prefix}`,`/${repositoryPath}`)}function foldersAbove(file){return file.split("/").map((_,depth,names)=>names.slice(0,depth).join("/"))}function entriesByFolder(files){
const entries=new Map;const add=entry2=>{const folder=import_node_path2.default.posix.dirname(entry2);const isNew=!entries.has(folder);remember(entries,folder,()=>[]).
push(entry2);if(isNew&&folder!==".")add(folder)};for(const file of files)add(file);return entries}async function historyObstacles(project,path2,settings){const obstacles=[untracked(project,path2),...await Promise.all([subRepos(project,path2),unmatchedScope(project,
settings)])];return obstacles.filter(obstacle=>obstacle!==void 0)}function shallowClone(whyNotDeepened){const cause="This is a shallow clone, in which every fil\
e seems to have changed at the oldest commit fetched.";return new Failure("shallow-clone",whyNotDeepened?`${cause} It could not be deepened far enough. ${whyNotDeepened}`:
cause,[`In a terminal, run \`git fetch --unshallow\`. In a workflow, ${whyNotDeepened?"":"set `deepen: true`, or "}check out the whole history:`,"- uses: action\
s/checkout@v7","  with:","    fetch-depth: 0"].join("\n"))}function untracked({tree,repository},path2){if(tree.tracked.has(path2))return void 0;const submodule=[
...tree.tracked].find(([folder,{kind}])=>kind==="submodule"&&path2.startsWith(`${folder}/`))?.[0];if(submodule!==void 0){const help=`Check it there, with ${code(
`-C ${shellWord(typedFrom(repository.prefix,submodule))}`)} or the \`working-directory\` input.`;return new Failure("untracked",`${code(path2)} belongs to a sub\
module, which has a history of its own.`,help)}return new Failure("untracked",`${code(path2)} is not tracked by git, so it has no history to measure.`,`Add it w\
ith ${code(`git add ${shellWord(typedFrom(repository.prefix,path2))}`)}.`)}async function subRepos({tree},path2){const children=await subRepositories(tree,path2);
if(children.length===0)return void 0;return new Failure("sub-repos",`The GSD config lists ${listOf(children.map(code))} under \`sub_repos\`, so this repository's \
history is not the code's.`,"Keep a state file in each of those repositories and check it there, or empty `sub_repos` if the code now lives here.")}async function unmatchedScope({
repository},{counting:{scope}}){const problem=scope.length>0?await pathspecProblem(repository.git,scope):void 0;if(problem===void 0)return void 0;return new Failure(
"invalid-settings",`The \`scope\` ${code(scope.join(", "))} cannot be used: ${code(problem)}.`,"Set `scope` to git pathspecs, from the repository root, that mat\
ch tracked files.")}var LFS_POINTER=/^version https:\/\/git-lfs\S+\r?\n[^]{0,900}?\nsize (\d+)/;function keptInLfs(path2){return new Failure("unreadable-file",`${code(
path2)} is or was kept in Git LFS, so git's history holds a pointer and not its text.`,"Take it out of LFS in `.gitattributes`, then reread the file and commit \
an update to it.",{path:path2})}var import_node_net=require("node:net");init_failure();var ContentUnavailable=class extends Failure{constructor(){super("git-failed","This partial clone lacks content that statefresh needs, and git could not fetch i\
t.","Make the remote reachable, or clone without `filter`.")}};var IDLE_MS=1e3;var running=new Set;function endRunning(){for(const child of running){child.ref();
child.kill("SIGKILL")}}var GitBatchProcess=class{constructor(git,args,newReader){this.git=git;this.args=args;this.newReader=newReader}git;args;newReader;child;timer;waiting=[];ask(question){
return this.git.activity.track(new Promise((resolve5,reject)=>this.send({question,resolve:resolve5,reject})))}send(request){const{stdin}=this.child??=this.start();
stdin.cork();stdin.write(`${request.question}
`);process.nextTick(()=>stdin.uncork());if(this.waiting.push(request)===1)this.restartTimer()}start(){const[child,output]=[this.git.open(this.args),this.newReader()];
let stderr="";child.stdin.on("error",()=>void 0);child.stderr.on("data",piece=>stderr+=piece.toString());child.stdout.on("data",piece=>{if(child!==this.child)return;
const answers=output.take(piece);for(const[index,{resolve:resolve5,reject}]of this.waiting.splice(0,answers.length).entries()){if(answers[index])resolve5(answers[index]);else
setImmediate(()=>/^error:/m.test(stderr)?reject(gitFailure(this.args,stderr)):resolve5(void 0))}this.restartTimer()});child.on("error",error=>this.stop(child,notStarted(
error)));child.on("close",()=>this.stop(child,/promisor|lazy fetch/.test(stderr)?new ContentUnavailable:gitFailure(this.args,stderr)));if(!process.listeners("be\
foreExit").includes(endRunning))process.on("beforeExit",endRunning);running.add(child);child.on("exit",()=>running.delete(child)).on("error",()=>running.delete(
child));for(const handle of[child,...child.stdio.filter(stream=>stream instanceof import_node_net.Socket)])handle.unref();return child}restartTimer(){const[child,
{timeoutMs}]=[this.child,this.git];const isIdle=this.waiting.length===0;clearTimeout(this.timer);this.timer=setTimeout(()=>this.stop(child,timedOut(this.args,timeoutMs)),
isIdle?IDLE_MS:timeoutMs);if(isIdle)this.timer.unref()}stop(child,failure){if(child!==this.child)return;child?.kill();this.child=void 0;clearTimeout(this.timer);
const unanswered=this.waiting.splice(0);const retried=failure instanceof ContentUnavailable?unanswered.splice(1):[];for(const{reject}of unanswered)reject(failure);
for(const request of retried)this.send(request)}};var{Buffer:Buffer2}=globalThis;var haveNativeBuffer=Buffer2&&!Buffer2.TYPED_ARRAY_SUPPORT;var nativeBuffer=haveNativeBuffer?Buffer2:null;var isHermes=(()=>!!globalThis.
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
const deltas=enc.flatMap(x=>Array.isArray(x)?new Array(x[0]).fill(x[1]??0):x);return deltas.map((x,i)=>x===r2?x:x+128+i)}var mappers=new Map;var decoders=new Map;function encodingMapper(encoding){const cached2=mappers.get(encoding);if(cached2)return cached2;const codes=getEncoding(encoding);const incomplete=codes.includes(
r2);let map;const mapper=(arr,start=0)=>{if(!map){map=new Uint16Array(256).map((_,i3)=>i3);map.set(Uint16Array.from(codes),128)}const o=Uint16Array.from(start===
0?arr:arr.subarray(start));let i=0;for(const end7=o.length-7;i<end7;i+=8){o[i]=map[o[i]];o[i+1]=map[o[i+1]];o[i+2]=map[o[i+2]];o[i+3]=map[o[i+3]];o[i+4]=map[o[i+
4]];o[i+5]=map[o[i+5]];o[i+6]=map[o[i+6]];o[i+7]=map[o[i+7]]}for(const end=o.length;i<end;i++)o[i]=map[o[i]];return o};mappers.set(encoding,{mapper,incomplete});
return{mapper,incomplete}}function encodingDecoder(encoding){const cached2=decoders.get(encoding);if(cached2)return cached2;const isLatin1=encoding==="iso-8859-\
1";if(isLatin1&&!nativeDecoder)return(arr,loose=false)=>decodeLatin1(arr);let strings;const codes=getEncoding(encoding);const incomplete=codes.includes(r2);const decoder=(arr,loose=false)=>{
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
u8)}function decodeText(bytes){const text=legacyHookDecode(bytes,"utf-8");return text.includes("\0")?void 0:text}var INDEX=":0";var HEADER=/^([0-9a-f]{40,64}) (\w+) (\d+)$/;var SUBMODULE="160000";var BlobReader=class{constructor(git){this.git=git;this.catFile=new GitBatchProcess(
git,["cat-file","--batch"],()=>new BatchOutput)}git;catFile;async withId(id){return ifBlob(await this.catFile.ask(id))}async at(revision,path2){return ifBlob(await this.
objectAt(revision,path2))}async textAt(revision,path2){const blob=await this.at(revision,path2);return blob&&blobText(blob)}async idAt(commit,path2){const slash=path2.
lastIndexOf("/");const folder=await this.objectAt(commit,path2.slice(0,Math.max(slash,0)));return folder?.type==="tree"?idIn(folder,path2.slice(slash+1)):void 0}async objectAt(revision,path2){
const name=`${revision}:${path2}`;const id=/[\r\n]/.test(path2)?await this.git.lookUp(["rev-parse","--verify","-q",name]):name;const object=id===void 0?void 0:await this.
catFile.ask(id);const hasTree=path2!==""&&!revision.startsWith(":");if(object||!hasTree||await this.idAt(revision,path2)===void 0)return object;if(await isPartialClone(
this.git))throw new ContentUnavailable;throw gitFailure(["cat-file"],`the content of ${path2} at ${revision} is missing`)}};function ifBlob(object){return object?.
type==="blob"?object:void 0}function idIn({id,bytes},name){for(let start=0,nul=bytes.indexOf(0);nul!==-1;nul=bytes.indexOf(0,start)){const[entry2,end]=[bytes.toString(
"utf8",start,nul),nul+1+id.length/2];const isNamed=entry2.slice(entry2.indexOf(" ")+1)===name;if(isNamed&&!entry2.startsWith(SUBMODULE))return bytes.toString("h\
ex",nul+1,end);start=end}return void 0}function blobText(blob){return decodeText(blob.bytes)??blob.id}var BatchOutput=class{header="";object;take(piece){const answers=[];
for(let offset=0;offset<piece.length;){if(this.object){const{id:id2,type:type2,bytes,filled}=this.object;const copied=piece.copy(bytes,filled,offset);offset+=copied;
this.object.filled+=copied;if(filled+copied<bytes.length)break;answers.push({id:id2,type:type2,bytes:bytes.subarray(0,-1)});this.object=void 0;continue}const end=piece.
indexOf("\n",offset);this.header+=piece.toString("latin1",offset,end===-1?void 0:end);if(end===-1)break;const[,id,type,size]=HEADER.exec(this.header)??[];if(id)
this.object={id,type,bytes:Buffer.allocUnsafe(Number(size)+1),filled:0};else answers.push(void 0);this.header="";offset=end+1}return answers}};var WORK_TREE=":work-tree";var RAW=["-z","--raw","--no-abbrev","--no-renames"];var CHANGE=/:(\d+) \d+ (\w+) (\w+) (?:R\d+\0([^\0]*)\0([^\0]*)|([^\0R]+)\0([^\0]*))\0/g;
async function changesBetween(git,from,to,scope=[]){const cached2=to===INDEX?["--cached"]:[];const isCommit=to!==INDEX&&to!==WORK_TREE;const comparison=isCommit?
["diff-tree","-r",...RAW,from,to]:["diff-index",...cached2,...RAW,from];const output=await git.text([...comparison,"--",...scope]);return Array.from(output.matchAll(
CHANGE),match=>changeFrom(match))}function changeFrom(match,keep=part=>part){const[,oldMode="",oldId="",newId="",renamedFrom="",renamedTo,status="R",path2=renamedFrom]=match;return{path:keep(path2),
status,oldMode:keep(oldMode),oldId:keep(oldId),newId:keep(newId),renamedTo:renamedTo&&keep(renamedTo)}}var import_node_string_decoder=require("node:string_decoder");var RENAME_LIMIT=1e3;var END="/\n";var RECORD=new RegExp(`${CHANGE.source}|[0-9a-f]+\\0|${END}`,"gy");var DiffTree=class{batch;pairs=batched(pairs=>this.changesIn(
pairs),({from="",to})=>`${from} ${to}`);constructor(git,{scope=[],findsRenames}={}){const renames=findsRenames?["-M",`-l${RENAME_LIMIT}`,"--diff-filter=ADR"]:[];
const args=["diff-tree","--stdin","--always","--root","-r",...RAW,...renames,"--",...scope];this.batch=new GitBatchProcess(git,args,()=>new DiffOutput)}between(from,to){
return this.pairs.load({from,to})}async changesOf(commits){const changes=await this.changesIn(commits.map(({id,parents})=>({from:parents[0],to:id})));return new Map(
commits.map(({id},index)=>[id,changes[index]??[]]))}async changesIn(pairs){if(pairs.length===0)return[];const lines=pairs.map(({from,to})=>from===void 0?to:`${to}\
 ${from}`);const changes=await this.batch.ask([...lines,END.trim()].join("\n"));if(changes?.length!==pairs.length)throw gitFailure(["diff-tree"],"its answer is \
incomplete");return changes}};var DiffOutput=class{decoder=new import_node_string_decoder.StringDecoder;known=new Map;commits=[];rest="";take(piece){const text=this.
rest+this.decoder.write(piece);const answers=[];let read=0;for(const match of text.matchAll(RECORD)){const[record]=match;read+=record.length;if(record===END)answers.
push(this.commits.splice(0));else if(record.startsWith(":"))this.commits.at(-1)?.push(changeFrom(match,this.keep));else this.commits.push([])}this.rest=text.slice(
read);return answers}keep=part=>{const known=this.known.get(part);if(known!==void 0)return known;const copy=detached(part);this.known.set(copy,copy);return copy}};var DELETION_DEPTH=1e3;var FEWEST_FOR_ONE_PASS=4;var FIRST_READ=1500;function deletionWindow(tip){return["--ignore-missing",tip,`^${tip}~${DELETION_DEPTH}`]}var Touches=class{constructor(git,cache,shared){
this.git=git;this.cache=cache;this.shared=shared}git;cache;shared;prepareFor(paths){if(paths.length>=FEWEST_FOR_ONE_PASS)this.shared=new SharedPass(this.git,new Set(
paths))}find(query,most){const{tip,path:path2,firstParent}=query;const cache=most===1?cacheAt(this.cache,tip):NO_CACHE;return cached(cache,"history",["touch",tip,
path2,firstParent],()=>this.readTouches(query,most))}findDeletion(tip,path2){return cached(cacheAt(this.cache,tip),"history",["deletion",tip,path2],()=>this.readDeletion(
tip,path2))}async readTouches({tip,path:path2,firstParent},most){const pass=await this.passFor(path2);if(!pass)return commitsTouching(this.git,{revisions:["--re\
move-empty",tip],path:path2,firstParent,most});const newest=await pass.newestTouch({tip,path:path2,firstParent});return newest?[newest]:[]}async readDeletion(tip,path2){
const pass=await this.passFor(path2);if(!pass){if(!await this.isTouchedInWindow(tip,path2))return void 0;return(await commitsTouching(this.git,{revisions:deletionWindow(
tip),path:path2,most:1}))[0]}const onMainLine=await pass.newestTouch({tip,path:path2,firstParent:true},DELETION_DEPTH);return onMainLine&&pass.newestTouch({tip,
path:path2,firstParent:false},DELETION_DEPTH)}async isTouchedInWindow(tip,path2){const line=await this.git.text(["rev-list","--first-parent","--parents",`--max-\
count=${DELETION_DEPTH}`,tip,"--"]);const input=line.replace(/^(\w+ \w+) .*/gm,"$1");return await this.git.text(["diff-tree","--stdin","-r",...RAW,"--",literal(
path2)],{input})!==""}async passFor(path2){if(!this.shared?.paths)return this.shared;return this.shared.paths.has(path2)&&!await isPartialClone(this.git)?this.shared:
void 0}};var SharedPass=class{constructor(git,paths,list2=(starts,most)=>listCommits(git,[`--max-count=${most}`,"--stdin","--"],`${starts.join("\n")}
`)){this.paths=paths;this.list=list2;this.diffs=new DiffTree(git,{scope:paths&&paths.size<=MOST_ARGUMENTS?[...paths].map(literal):[]})}paths;list;diffed=new Map;touchedIn=new Map;diffs;reader=batched(
ids=>this.readFrom(ids));async newestTouch({tip,path:path2,firstParent},depth=Infinity){let current=this.diffed.get(tip)??await this.reader.load(tip);for(let steps=1;;steps++){
const{commit,differences,parents}=current;let same=0;while(differences[same]?.includes(path2))same++;if(same===differences.length||firstParent&&same>0)return commit;
const id=commit.parents[same];if(id===void 0||steps>=depth)return void 0;current=parents[same]??=this.diffed.get(id)??await this.reader.load(id)}}async touchesBackTo(oldest,paths){
if(!this.diffed.has(oldest))await this.reader.load(oldest);return indexBy(paths,path2=>this.touchedIn.get(path2)??[])}async readFrom(ids){const starts=ids.filter(
id=>!this.diffed.has(id));if(starts.length>0)await this.diff(await this.list(starts,Math.max(FIRST_READ,this.diffed.size)));const left=starts.filter(id=>!this.diffed.
has(id));if(left.length>0&&left.length<starts.length)await this.readFrom(left);return ids.map(id=>this.diffed.get(id)??gitFailure(["rev-list"],`${id} is no comm\
it`))}async diff(listed){const commits=listed.filter(({id})=>!this.diffed.has(id));const sidesOf=({parents})=>parents.length>0?parents:[void 0];const pairs=commits.
flatMap(commit=>sidesOf(commit).map(from=>({from,to:commit.id})));const changes=(await this.diffs.changesIn(pairs)).reverse();for(const commit of commits){const differences=sidesOf(
commit).map(()=>changes.pop()?.map(({path:path2})=>path2)??[]);this.diffed.set(commit.id,{commit,differences,parents:[]});const[first=[],...others]=differences;
const sides=others.map(paths=>new Set(paths));for(const path2 of first){if(sides.every(side=>side.has(path2)))remember(this.touchedIn,path2,()=>[]).push(commit.
id)}}}};init_text();init_text();var OPENING2=/^\s*(`{3,}|~{3,})(?:markdown|md)[ \t]*(?:\r\n?|\n)/;var FENCE=/^ {0,3}(`{3,}|~{3,})([^`]*)$/;function insideOuterFence(text){const whole={start:0,
end:text.length};const content=text.trimEnd();if(!/[`~]/.test(content.slice(-1)))return whole;const top=readFrontMatter(text)?.end??0;const[opening,fence]=OPENING2.
exec(text.slice(top))??[];if(opening===void 0||fence===void 0||!content.endsWith(`
${fence}`))return whole;const inside={start:top+opening.length,end:content.length-fence.length};return staysOpen(fence,splitLines(text.slice(inside.start,inside.
end)))?inside:whole}function withoutOuterFence(text,{start,end}=insideOuterFence(text)){return text.slice(0,start).replace(/[`~]+\w+\s*$/,blank)+text.slice(start,
end)+blank(text.slice(end))}function staysOpen(outer,lines){let inner;for(const[index,line]of lines.entries()){const[,fence="",language=""]=FENCE.exec(line.trimEnd())??
[];if(!fence.startsWith(inner??outer))continue;const opens=language!==""||/^\s*$|:\W*$/.test(lines[index-1]??"")&&/\S/.test(lines[index+1]??"");if(inner===void 0?
!opens:language!=="")return false;inner=inner===void 0?fence:void 0}return inner===void 0}init_calendar();var LOCALES="en en-GB es pt ru fr de it nl pl uk tr id sv da nb ro vi ja zh ko".split(" ");var SAMPLES={month:Array.from({length:12},(_,index)=>new Date(Date.UTC(
2024,index,15))),weekday:Array.from({length:7},(_,index)=>new Date(Date.UTC(2024,0,index+1)))};var LANGUAGES=LOCALES.map(locale=>({locale}));function calendarName(unit,word2){
for(const language of LANGUAGES){const name=(language[unit]??=namesIn(language.locale,unit)).get(fold(word2));if(name)return name}return void 0}function namesIn(locale,unit){
const names=new Map;for(const width of["long","short"]){for(const day of unit==="month"?["numeric",void 0]:[void 0]){const format=new Intl.DateTimeFormat(locale,
{[unit]:width,day,timeZone:"UTC"});const nameFor=date=>(format.formatToParts(date).find(part=>part.type===unit)?.value??"").replace(/\.$/,"");SAMPLES[unit].forEach(
(sample,index)=>{const key=fold(nameFor(sample));if(!names.has(key))names.set(key,{number:index+1,nameFor})})}}return names}function fold(word2){return word2.normalize(
"NFD").replace(/[\u0300-\u036f]/g,"").toLowerCase()}var WORD="[a-z\xE0-\xF6\xF8-\u024F\u0400-\u04FF\u1E00-\u1EFF]";var YEAR="(?<year>\\d{4})";var MONTH="(?<month>\\d{1,2})";var MONTH_NAME=`(?<month>${WORD}{3,12})\
\\.?`;var DAY="(?<day>\\d{1,2})";var ORDINAL="(?<ordinal>st|nd|rd|th|er|\xBA)?";var DASH="[-/.\\u2010-\\u2015]";var FORMS=[`${YEAR}${DASH} ?${MONTH}${DASH} ?${DAY}`,
`${YEAR} ?[\u5E74\uB144] ?${MONTH} ?[\u6708\uC6D4] ?${DAY} ?[\u65E5\uC77C\u53F7]?`,`${DAY}\\. ?${MONTH}\\. ?${YEAR}`,`${DAY}(?<eitherOrder>[-/])${MONTH}[-/]${YEAR}`,
`(?:ng\xE0y )?${DAY} (?:th\xE1ng|thg) ${MONTH},? (?:n\u0103m )?${YEAR}`,`${DAY}${ORDINAL}\\.?[ /-]{0,2}(?:of |de )?${MONTH_NAME},?[ /-]{1,2}(?:del? )?${YEAR}`,`${MONTH_NAME}\
[ -]{1,2}${DAY}${ORDINAL},?[ -]{0,2}(?<!\\d)${YEAR}`,`${YEAR}[ -]${MONTH_NAME}[ -]${DAY}`,`${MONTH_NAME} {1,2}${DAY} [\\d:]{5,8} (?:[a-z+\\d-]{2,6} ){0,3}${YEAR}`,
"(?<year>20\\d\\d)(?<month>[01]\\d)(?<day>[0-3]\\d)"].map(form=>new RegExp(`^${form}(?!\\d)`,"di"));var WEEKDAY=new RegExp(`^(${WORD}{2,12}(?:-feira)?)\\.?,? +(?\
:the )?`,"i");var NAMED_MONTH_ALONE=new RegExp(`^(?:\\d{1,2} )?(${WORD}{3,12})\\.?,? (?:del? )?(?:\\d{4}|\\d{1,2})(?!\\d)|^\\d{1,2} (${WORD}{3,12})`,"i");var PROBLEM_FORMS=[
[/^(?:yyyy|aaaa|dd[-/.]mm|mm[-/.]dd|\d{2,4}x*-(?:xx|mm|\?\?)|\d{4}-\d\d-(?:xx|dd|\?\?))[\w/.?-]*/i,"placeholder"],[/^(?:tbd|tba|todo|n\/a|never|date)\b|^(?:\{\{?|\$\{|<)[^>}]{1,40}(?:\}\}?|>)/i,
"placeholder"],[/^\d{1,2}[-/.]\d{1,2}[-/.]\d{2}(?![\d.])/,"ambiguous"],[/^(?:\d{4}[-/]\d{1,2}|\d{1,2}[/.]\d{4}|\d{4} ?[\u5e74\ub144] ?\d{1,2} ?[\u6708\uc6d4]|(?:th\u00e1ng )\d{1,2}[ ,/]+(?:n\u0103m )?\d{4})(?![\d-])/i,
"incomplete"],[/^(?:(?:q[1-4]|early|mid|late|spring|summer|autumn|fall|winter)[ -])?20\d\d(?:[ -]?(?:q[1-4]|w\d\d))?(?![\w/-]| \w)|^\d{1,2}\/\d{1,2}(?![\w/]| \w)/i,
"incomplete"],[/^(?:(?:earlier )?today|yesterday|recently|just now|(?:(?:earlier|early|late) )?(?:last|this|past) \w+|(?:on )?(?:mon|tues|wednes|thurs|fri|satur|sun)day(?!,)|(?:\w+ ){1,4}ago|\d{10,13}|\d{1,6}[-/]\d+[-/]\d+)(?![\w'\u2019]| \w)/i,
"unrecognised"]];function readDateAt(text,start=0){const source=text.slice(start,start+80);return readWholeDate(source,start)??readAfterWeekday(source,start)??readBrokenDate(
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
raw`(?<![\`\\])(?<ticks>\`{1,9})(?!\`)(?<span>(?:.|\r?\n(?!${MARGIN}(?:${BULLET}|[#|]|$))){1,1000}?)(?<!\`)\k<ticks>(?!\`)`,String.raw`(?<comment>^\[(?://|comment)\]: *(?:#|<>).*|(?<=^${MARGIN})<!--(?:(?!<!--)[^])*?-->|<!--(?:(?!<!--)${NO_BLANK_LINE}[^])*?-->)`,
String.raw`(?<target>\]\([^()\r\n]{0,2000}\)|<https?:[^\s<>]{1,2000}>)`,String.raw`^[-=*_|:> \t]+$`,String.raw`^(?:[ \t>]{1,80}|${BULLET}|#{1,6}(?=[ \t])){1,20}`,
String.raw`(?<=[ \t])#{1,6}[ \t]{0,9}$`,String.raw`\|(?![ \t]{0,400}\|[ \t|]{0,400}[^\s|])`,String.raw`&nbsp;|(?<=&)amp;|[*_]+|\\(?=[!-/:-@[-\`{-~]|$)`].join("|").
replaceAll("\\`","`"),"gm");var LEADING_COMMENTS=/^(?:\s*<!--[^]*?-->)*/;var YAML_SYNTAX=/^[ \t]*(?:#.*|---|\.\.\.)$|(?<=: )[|>][+-]?$|^[ \t]*-(?= )|,(?=\s{0,80}[\]}])|["'\\]/gm;
var SPACE_IN_CODE="\u2423";var TOKEN=/[A-Za-z\d\u00c0-\u024f\u0400-\u04ff\u1e00-\u1eff]+|\S/g;function withoutLayout(source){const text=withoutOuterFence(withPlainSpaces(source));const start=LEADING_COMMENTS.
exec(text)?.[0].length??0;const end=start+(readFrontMatter(text.slice(start))?.end??0);const frontMatter=text.slice(start,end).replace(YAML_SYNTAX,blankUnlessDated);
return withoutMarkup(text.slice(0,start))+frontMatter+withoutMarkup(text.slice(end))}function wordsOf(plainText){return plainText.normalize().match(TOKEN)?.join(
" ")??""}function linesSaid(text){return splitLines(withoutLayout(text)).map(wordsOf).filter(Boolean)}function saysTheSameAs(text){let words;return other=>other===
text||wordsOf(withoutLayout(other))===(words??=wordsOf(withoutLayout(text)))}function saysTheSame(left,right){return saysTheSameAs(left)(right)}function withoutMarkup(markdown){
return markdown.replace(/(?<=\[)X(?=\] )/g,"x").replace(SYNTAX,(match,...rest)=>{const groups=rest.at(-1);const{opening,block="",closing="",ticks,span="",comment,
target}=groups;if(opening!==void 0)return blank(opening)+markSpaces(block,/(?<=[^\s>])[ \t]+(?=\S)/g)+blank(closing);if(ticks!==void 0){return blank(ticks)+markSpaces(
span,/(?<=\S)(?:\s*\n[ \t>]*|[ \t]+)(?=\S)/g)+blank(ticks)}if(comment!==void 0)return blankUnlessDated(comment);return target===void 0?blank(match):target.replace(
/[<>"']/g," ")})}function markSpaces(code2,gaps){return code2.replace(gaps,gap=>SPACE_IN_CODE.padEnd(gap.length))}function blankUnlessDated(comment){return/\d{4}/.
test(comment)&&findDate(comment)?comment:blank(comment)}var import_node_path3=require("node:path");var MOST_RENAME_CANDIDATES=20;async function versionAt({blobs},commit,path2){const text=await blobs.textAt(commit,path2);return text===void 0?void 0:{commit,path:path2,
text}}async function earlierVersion(repository,step,text){const inPlace=await versionAt(repository,step.earlier,step.path);if(inPlace)return inPlace;const{renamed,
namesake}=await renamedVersions(repository,step);const isTheSame=saysTheSameAs(text);const sameAmong=versions=>versions.find(version=>isTheSame(version.text));return sameAmong(
renamed)??sameAmong(await deletedVersions(repository,step))??namesake}async function renamedVersions(repository,step){const{earlier,later,path:path2}=step;const changes=await(later===
INDEX?changesBetween(repository.git,earlier,later):repository.diffs.between(earlier,later));const arrival=changes.find(change=>change.path===path2);const deleted=changes.
filter(change=>change.status==="D"||change.status==="T");const name=import_node_path3.posix.basename(path2).toLowerCase();const identical=deleted.filter(change=>change.
oldId===arrival?.newId).slice(0,1);const namesakes=deleted.filter(change=>import_node_path3.posix.basename(change.path).toLowerCase()===name);const documents=deleted.
filter(change=>/\.(md|markdown|txt)$/i.test(change.path));const likely=identical.length>0?identical:[...new Set([...namesakes,...documents])];const renamed=await Promise.
all(likely.slice(0,MOST_RENAME_CANDIDATES).map(change=>versionAt(repository,earlier,change.path)));return{renamed:renamed.filter(version=>version!==void 0),namesake:namesakes.
length===1?renamed[0]:void 0}}async function deletedVersions(repository,{earlier,path:path2}){const deletion=await repository.touches.findDeletion(earlier,path2);
const versions=await Promise.all(deletion?.parents.map(parent=>versionAt(repository,parent,path2))??[]);return versions.filter(version=>version!==void 0)}var COMMITS_AT_ONCE=64;function findLastChange(repository,version,firstParent){const isTheSame=saysTheSameAs(version.text);return findOrigin(repository,version,
firstParent,({text})=>isTheSame(text))}async function findOrigin(repository,version,firstParent,test){const changes=[];await new OriginWalk(repository,firstParent,
(_,change)=>changes.push(change)).from(version,[test]);const[origin]=changes;if(!origin)throw new Error("The walk through history ended without an origin.");return origin}var OriginWalk=class{constructor(repository,firstParent,onFound){this.repository=repository;this.firstParent=firstParent;this.onFound=onFound}repository;firstParent;onFound;async from(start,tests,most=1){
const elsewhere=await this.alongOneLine(start,tests,most);await Promise.all(elsewhere.map(([place,rest])=>this.from(place,rest,COMMITS_AT_ONCE)))}async alongOneLine({
commit:tip,path:path2},tests,most){const commits=await this.repository.touches.find({tip,path:path2,firstParent:this.firstParent},most);if(commits.length===0)throw gitFailure(
["rev-list"],`no commit up to ${tip} has ${path2}`);const elsewhere=[];let open=tests;for(const commit of commits){const versions=this.parentsOf(commit).map(parent=>versionAt(
this.repository,parent,path2));const inParents=await Promise.all(versions).catch(ignoreUnavailable);const older=await this.stepBack(commit,path2,inParents,open);
const onThisLine=commit.parents.length===1&&commit!==commits.at(-1)?inParents?.[0]:void 0;for(const[version,rest]of older){if(version!==onThisLine)elsewhere.push(
[{commit:version.commit,path:version.path},rest])}open=(onThisLine&&older.get(onThisLine))??[];if(open.length===0)break}return elsewhere}parentsOf({parents}){return this.
firstParent?parents.slice(0,1):parents}async stepBack(commit,path2,inParents,tests){const older=new Map;let open=tests;const lookIn=versions=>{for(const version of versions){
const outcomes=groupBy(open,test=>test(version));if(outcomes.has(true))older.set(version,outcomes.get(true)??[]);open=outcomes.get(false)??[]}};const replaced=inParents?.
filter(version=>version!==void 0)??[];lookIn(replaced);let verified=inParents!==void 0;for(const[index,earlier]of this.parentsOf(commit).entries()){if(!verified||
open.length===0||inParents?.[index])continue;const step={earlier,later:commit.id,path:path2};try{const{renamed,namesake}=await renamedVersions(this.repository,step);
lookIn(renamed);if(open.length>0)lookIn(await deletedVersions(this.repository,step));if(namesake)replaced.push(namesake)}catch(error){ignoreUnavailable(error);verified=
false}}for(const test of open)this.onFound(test,{commit,path:path2,replaced,verified});return older}};function ignoreUnavailable(error){if(!(error instanceof ContentUnavailable))
throw error}async function isChangeProven(repository,{commit,replaced},tip){if(!await isRangeProven(repository,commit.id,tip))return false;const windows=replaced.
length>0?[]:commit.parents.map(parent=>cutsAmong(repository,deletionWindow(parent)));return(await Promise.all(windows)).flat().length===0}async function tipCopyOf(repository,base,{realPath:path2,text,isOverlooked}){const{head,blobs}=repository;const tip={name:"HEAD",commit:head};if(head===void 0)return{
tip,pending:true};const[committed,staged]=await Promise.all([earlierVersion(repository,{earlier:head,later:INDEX,path:path2},text),blobs.at(INDEX,path2)]);if(!committed)
return{tip,pending:true};const isStaged=!staged||!saysTheSame(committed.text,blobText(staged));const isEdited=async()=>!saysTheSame(committed.text,text)&&(await blobIdsOf(
repository.git,[path2]))[0]!==staged?.id;const onHead={tip,version:committed,pending:false};const settled=base?await againstBase(repository,base,onHead):onHead;
if(!isStaged&&!await isEdited())return settled;if(!isStaged&&isOverlooked)return{...settled,hasHiddenEdit:true};const isBaseCopy=copy=>settled.tip!==tip&&saysTheSame(
copy,settled.version?.text??"");return{...settled,branch:void 0,pending:!(isBaseCopy(text)&&(!isStaged||staged!==void 0&&isBaseCopy(blobText(staged))))}}async function againstBase(repository,base,onHead){
const{commit:later,path:path2,text}=onHead.version;const versionIn=earlier=>earlierVersion(repository,{earlier,later,path:path2},text);const[atFork,atBase]=await Promise.
all([versionIn(base.forkPoint),versionIn(base.commit)]);const onBase={tip:{name:base.name,commit:base.commit},version:atBase};const isLeftAlone=atFork!==void 0&&
saysTheSame(atFork.text,text);const hasChange=copy=>saysTheSame(copy,text)||includesChange(copy,atFork?.text??"",text);if(isLeftAlone||(await copiesSinceFork(repository,
base,path2)).some(hasChange)){return atBase?{...onBase,pending:false}:onHead}return base.inferred?onHead:{...onBase,pending:true,branch:{onHead:onHead.version,atFork}}}
async function copiesSinceFork({git,blobs},base,path2){if(base.commit===base.forkPoint)return[];const commits=await commitsTouching(git,{revisions:["--full-hist\
ory",`${base.forkPoint}..${base.commit}`],path:path2});return(await Promise.all(commits.map(({id})=>blobs.textAt(id,path2)))).filter(text=>text!==void 0)}function includesChange(text,before,after){
const[present,old,changed]=[new Set(linesSaid(text)),new Set(linesSaid(before)),new Set(linesSaid(after))];const added=[...changed].filter(line=>!old.has(line));
const removed=[...old].filter(line=>!changed.has(line));return added.length+removed.length>0&&added.every(line=>present.has(line))&&!removed.some(line=>present.
has(line))}async function measureDistance(repository,base,file,counting){const copy=await tipCopyOf(repository,base,file);if(LFS_POINTER.test(file.text))throw keptInLfs(file.
realPath);if(copy.pending||!copy.version)return{...copy,commits:0};const{text}=copy.version;const change=await findLastChange(repository,copy.version,counting.firstParent);
const cameFromLfs=change.replaced.some(old=>Number(LFS_POINTER.exec(old.text)?.[1])===Buffer.byteLength(text));if(LFS_POINTER.test(text)||cameFromLfs)throw keptInLfs(
file.realPath);return{...copy,change,commits:await commitsSince(repository,change,copy.tip,counting)}}async function commitsSince(repository,change,tip,counting){
const end=tip.commit??change.commit.id;if(!await isChangeProven(repository,change,end))throw shallowClone();return repository.graph.count(change.commit.id,end,counting)}init_words();async function readStamp(git,stamp,tip){if(!isCommitId(stamp))return{kind:"malformed"};const args=["rev-list","--left-right","--count",`${stamp}...${tip}`,"--"];
const{exitCode,stdout,stderr}=await git.attempt(args);if(exitCode!==0&&/bad revision|invalid symmetric difference|ambiguous|not a commit/i.test(stderr)){return{
kind:"unknown"}}const[,ahead,behind]=/^(\d+)\t(\d+)$/m.exec(stdout.toString())??[];if(exitCode!==0||behind===void 0)throw gitFailure(args,stderr);if(ahead==="0")
return{kind:"behind",commits:Number(behind)};return{kind:behind==="0"?"rewound":"diverged"}}var import_node_path9=require("node:path");init_schema();function runSettings({given,config}){const options={...config.options,...given};return{paths:options.path??[],detect:options.detect??true,include:options.
include??[],exclude:options.exclude??[],pointerFiles:options["pointer-files"]??DEFAULT_POINTER_FILES,base:options.base,warnOnly:options["warn-only"]??false,onlyNew:options["\
only-new"]??false,deepen:options.deepen??false}}function fileSettings({given,config},path2,auto="standard"){const overrides=config.overrides.filter(override=>override.
matches(path2));const layers=[config,...overrides,{options:given,rules:{}}];const options=merged(layers);const own2=auto==="instructions"&&options.path===void 0?
merged(overrides):options;const profile=own2.profile===void 0||own2.profile==="auto"?auto:own2.profile;const limits=LIMIT_NAMES.map(name=>[name,own2[name]??defaultLimit(
name,profile)]);return{profile,limits:Object.fromEntries(limits.filter(([,value])=>value!=="off")),chosenLimits:LIMIT_NAMES.filter(name=>own2[name]!==void 0),sections:own2.
sections??(profile==="standard"?STANDARD_SECTIONS:[]),counting:{firstParent:options.count==="first-parent",scope:options.scope??[]},claims:options.claims??"warn\
ing",rules:layers.reduce((levels,layer)=>({...levels,...layer.rules}),{})}}function defaultLimit(name,profile){const isSize=name==="max-lines"||name==="max-byte\
s";return profile==="instructions"||profile==="freeform"&&isSize?"off":DEFAULT_LIMITS[name]}function merged(layers){return layers.reduce((options,layer)=>({...options,
...layer.options}),{})}init_failure();init_words();var import_node_path5=require("node:path");var import_promises3=require("node:timers/promises");init_failure();var import_node_fs3=require("node:fs");init_failure();var FINE_TICK_MS=50;var COARSE_TICK_MS=2e3;function signatureOf(path2){return unlessItThrows(()=>{const own2=(0,import_node_fs3.lstatSync)(
path2,{throwIfNoEntry:false});const all=own2?.isSymbolicLink()?[own2,(0,import_node_fs3.statSync)(path2,{throwIfNoEntry:false})]:[own2];if(all.some(stats=>stats&&
isRecent(stats)))return void 0;return all.map(stats=>stats&&[stats.ino,stats.size,stats.mtimeMs,stats.ctimeMs].join(" ")).join()})}function isRecent({ctimeMs,mtimeMs}){
const changed=Math.max(ctimeMs,mtimeMs);return Date.now()-changed<(changed%1e3===0?COARSE_TICK_MS:FINE_TICK_MS)}var import_node_crypto=require("node:crypto");var EarlierScans=class{constructor(cache,root,signatures){this.cache=cache;const last=cache.get("searches",[root])??
{id:(0,import_node_crypto.randomUUID)(),generation:0,files:[]};const[known,next]=[new Map(last.files.map(file=>[file[0],file])),last.generation+1];const files=signatures.
map(([path2,signature])=>{const file=known.get(path2);return file?.[1]===signature?file:[path2,signature,next]});const hasChanged=files.length!==known.size||files.
some(([,,since])=>since===next);this.id=last.id;this.generation=hasChanged?next:last.generation;this.since=new Map(files.map(([path2,,since])=>[path2,since]));if(hasChanged)
cache.set("searches",[root],{id:this.id,generation:next,files})}cache;id;generation;since;filterFor(queries){const scans=new Map;for(const query of queries){const scan=this.
cache.get("searches",this.keyOf(query));const isUsable=scan&&(scan.stoppedAt===void 0||this.changedIn(scan.stoppedAt)<=scan.generation);if(isUsable)scans.set(query,
{generation:scan.generation,candidates:new Set(scan.candidates)})}if(scans.size===0)return(_,covering)=>covering;return(path2,covering)=>{const changedIn=this.changedIn(
path2);return covering.filter(query=>{const scan=scans.get(query);return!scan||changedIn>scan.generation||scan.candidates.has(path2)})}}note(query,{found,candidates}){
if(!query.clues)return;const[stoppedAt]=query.needsAll?[]:found.keys();const scan={generation:this.generation,candidates:candidates.filter(path2=>this.since.has(
path2)),stoppedAt};this.cache.set("searches",this.keyOf(query),scan)}changedIn(path2){return this.since.get(path2)??Infinity}keyOf({key,clues,needsAll=false}){return[
this.id,key,clues,needsAll]}};var LARGEST_SEARCHED=32*1024*1024;var SNIFFED_BYTES=1024;var FEWEST_FOR_ONE_PATTERN=12;var Scan=class{constructor(queries,hits=new Map){this.hits=hits;const byPlace=groupBy(
queries,({under=""})=>under);this.open=new Map([...byPlace].map(([place,own2])=>[place,groupBy(own2,({among})=>among)]));this.openQueries=queries.length}hits;open;clues=new Map;allClues;openQueries;get isDone(){
return this.openQueries===0}queriesFor(path2){let wanting=[];for(let end=path2.length;end>=0;end=end===0?-1:Math.max(0,path2.lastIndexOf("/",end-1))){for(const[
among,queries]of this.open.get(path2.slice(0,end))??[]){if(among(path2))wanting=wanting.length===0?queries:[...wanting,...queries]}}return wanting}search(path2,bytes,queries){
if(decodeText(bytes.subarray(0,SNIFFED_BYTES))===void 0)return;const text=decodeText(bytes.subarray(0,LARGEST_SEARCHED));if(text===void 0)return;if(bytes.length>
LARGEST_SEARCHED){for(const query of queries)this.hitsOf(query).unsearched.push(path2);this.keepAsCandidate(path2,queries);return}for(const query of queries.filter(
this.clueTestFor(text,queries))){const results=query.resultsIn(text);if(results.length>0||query.isMetered)this.keepAsCandidate(path2,[query]);if(results.length===
0)continue;this.hitsOf(query).found.set(path2,results);if(!query.needsAll)this.close(query)}}skip(path2,queries){for(const{unsearched}of queries.map(query=>this.
hitsOf(query))){if(unsearched.length<10)unsearched.push(path2)}}keepAsCandidate(path2,queries){for(const query of queries)this.hitsOf(query).candidates.push(path2)}hitsOf(query){
return remember(this.hits,query,()=>({found:new Map,unsearched:[],candidates:[]}))}close(query){const open=this.open.get(query.under??"");const others=open?.get(
query.among)?.filter(other=>other!==query)??[];if(others.length>0)open?.set(query.among,others);else open?.delete(query.among);this.openQueries--}clueTestFor(text,queries){
const hasOwnClue=query=>!query.clues||remember(this.clues,query,()=>anyOf(query.clues??[],"i")).test(text);if(queries.length<FEWEST_FOR_ONE_PATTERN)return hasOwnClue;
if(!this.allClues||this.openQueries<=this.allClues.queries/2){const clues=[...this.open.get("")?.values()??[]].flat().flatMap(query=>query.clues??[]);this.allClues=
{anyClue:anyOf(clues,"gi"),queries:this.openQueries}}const[{anyClue},seen]=[this.allClues,new Set];for(let match=anyClue.exec(text);match;match=anyClue.exec(text)){
seen.add(match[0].toLowerCase());anyClue.lastIndex=match.index+1}const present=[...seen].join("\n");return query=>query.under||!query.clues?hasOwnClue(query):present!==
""&&query.clues.some(clue=>present.includes(clue.toLowerCase()))}};function anyOf(texts,flags){const longestFirst=[...new Set(texts)].sort((left,right)=>right.length-
left.length);return new RegExp(longestFirst.map(escapeStringRegexp).join("|")||"(?!)",flags)}var import_node_path4=require("node:path");var MOST_LINKS=32;async function realPathIn(snapshot,path2,linksLeft=MOST_LINKS){const names=path2.split("/");for(let depth=1;depth<=names.length&&linksLeft>0&&!isOutside(path2);depth++){
const target=await snapshot.linkTarget(names.slice(0,depth).join("/"));if(target!==void 0)return realPathIn(snapshot,import_node_path4.posix.join(target,...names.
slice(depth)),linksLeft-1)}return path2}async function leadsSomewhere(snapshot,path2){const realPath=await realPathIn(snapshot,path2);const isThere=!isOutside(realPath)&&
(snapshot.hasFile(realPath)||snapshot.isFolder(realPath));return isThere&&await snapshot.linkTarget(realPath)===void 0}function withFolders(files){const paths=new Set(
files);for(const path2 of paths)if(path2.includes("/"))paths.add(path2.slice(0,path2.lastIndexOf("/")));return paths}var FILES_BETWEEN_YIELDS=200;var snapshots=new WeakMap;function snapshotOf(tree){return remember(snapshots,tree,()=>new OnDisk(tree))}var OnDisk=class{constructor(tree){this.tree=tree;this.searches=tree.activity.batchedWhenIdle(queries=>this.searchAll(queries),({key,needsAll=false})=>`${String(
needsAll)} ${key}`)}tree;texts=new Map;listings=new Map;presence=new Map;searches;byName;earlierScans;get cache(){return this.tree.cache}has(path2){return remember(
this.presence,path2,()=>{const ancestors=foldersAbove(path2);if(ancestors.some(folder=>(this.tree.tracked.get(folder)?.kind??"file")!=="file"))return true;if(this.
tree.tracked.has(path2))return this.tree.hasContent(path2);const isThere=this.isFolder(path2)?this.entries(path2).some(entry2=>this.has(entry2)):this.tree.isOnDisk(
path2);const realPath=isThere?this.tree.realPathOf(path2):path2;return isThere&&(realPath===path2||realPath.toLowerCase()!==path2.toLowerCase())})}hasFile(path2){
return this.tree.hasContent(path2)}tracked(){return this.tree.tracked}linkTarget(path2){return Promise.resolve(this.tree.linkTarget(path2))}isFolder(path2){return this.
tree.isFolder(path2)}entries(folder){return remember(this.listings,folder,()=>this.tree.entries(folder))}async named(name){this.byName??=this.paths().then(paths=>groupBy(
withFolders(paths),path2=>import_node_path5.posix.basename(path2).toLowerCase()));return(await this.byName).get(name.toLowerCase())?.filter(path2=>this.has(path2))??
[]}async files(isWanted){return(await this.paths()).filter(path2=>isWanted(path2)&&this.tree.hasContent(path2))}read(path2){return remember(this.texts,path2,()=>this.
tree.tryReadText(path2))}readLocal(path2){return this.tree.tryReadLocalText(path2)}async readOrFail(path2){return(await this.tree.readLocal(path2))?.text}search(query){
return this.searches.load(query)}async isIgnored(path2){return(await Promise.all([path2,`${path2}/`].map(form=>this.tree.matchesIgnoreRule(form)))).includes(true)}leadsAway(path2){
return this.tree.leadsAway(path2)}async paths(){return[...this.tree.tracked.keys(),...await this.tree.untracked()]}compareWithLastRun(paths){const{root,tracked}=this.
tree;const signatures=paths.flatMap(path2=>{const{kind="untracked",sparse=false}=tracked.get(path2)??{};const signature=sparse||kind==="submodule"?void 0:signatureOf(
`${root}/${path2}`);return signature?[[path2,`${kind} ${signature}`]]:[]});return new EarlierScans(this.cache,root,signatures)}async searchAll(queries){const[scan,
read]=[new Scan(queries),await this.tree.scanner(LARGEST_SEARCHED+1)];const paths=await this.paths();const earlier=this.cache===NO_CACHE?void 0:this.earlierScans??=
this.compareWithLastRun(paths);const worthTrying=earlier?.filterFor(queries);let filesRead=0;for(const path2 of paths){if(scan.isDone)break;const[covering,entry2]=[
scan.queriesFor(path2),this.tree.tracked.get(path2)];const wanting=worthTrying?.(path2,covering)??covering;if(wanting.length===0)continue;const bytes=read(path2);
if(bytes)scan.search(path2,bytes,wanting);else if(entry2?.sparse||entry2?.kind==="submodule")scan.skip(path2,wanting);else scan.keepAsCandidate(path2,wanting);if(++filesRead%
FILES_BETWEEN_YIELDS===0)await(0,import_promises3.setImmediate)()}return queries.map(query=>{const hits=scan.hitsOf(query);earlier?.note(query,hits);const isCut=(query.
needsAll??hits.found.size===0)&&hits.unsearched.some(path2=>this.tree.tracked.get(path2)?.sparse);return isCut?new Failure("git-failed","This sparse checkout la\
cks some of the source.","Check out every file."):hits})}};var import_node_path8=require("node:path");init_failure();init_text();init_words();init_outline();var MAX_DOCUMENT_BYTES=2*1024*1024;var LONGEST_WITHOUT_THREAD=24e3;var OUTLINES_KEPT=256;var outlines=new Map;var BEYOND_LIMITS={"too-deep":`nest\
s lists or quotes over ${MAX_NESTING} deep`,"too-many-steps":"takes more steps to parse than its size allows","too-many-tokens":"has too much markup to parse wi\
thin 512 MiB"};async function parseDocument(source,path2,cache=NO_CACHE){const refuse=cause=>new Failure("unreadable-file",`${code(path2)} ${cause}.`,"Shorten o\
r simplify it; move history to an archive file.",{path:path2});if(source.length*3>MAX_DOCUMENT_BYTES&&sizeOf(source).bytes>MAX_DOCUMENT_BYTES){throw refuse("is \
over 2 MiB, which is too large to parse")}const text=withPlainSpaces(source);const frontMatter=readFrontMatter(text);const bodyStart=frontMatter?.end??0;const bounds=insideOuterFence(
text);const body=blank(text.slice(0,bodyStart))+withoutOuterFence(text,bounds).slice(bodyStart).replace(/^\ufeff/," ").replace(/^\[(?=\^[^\]\s]{1,99}\]:)/gm,"(");
const outline=await outlineOf(body,cache);if(typeof outline==="string")throw refuse(BEYOND_LIMITS[outline]);return{...outline,text,frontMatter,bounds}}function tryParseDocument(source,cache){
return ifPossible(parseDocument(source,"",cache))}function outlineOf(body,cache){const outline=remember(outlines,body,async()=>{const stored=cache.get("outlines",
[body]);const built=stored??await parse(body);if(!stored&&typeof built!=="string")cache.set("outlines",[body],built);return built});const[oldest]=outlines.keys();
if(outlines.size>OUTLINES_KEPT&&oldest!==void 0)outlines.delete(oldest);return outline}async function parse(body){return body.length>LONGEST_WITHOUT_THREAD?(await Promise.resolve().then(()=>(init_parser_thread(),parser_thread_exports))).
buildOutlineInThread(body):(await Promise.resolve().then(()=>(init_build_outline(),build_outline_exports))).buildOutline(body)}var import_node_path7=require("node:path");var characterEntities={AElig:"\xC6",AMP:"&",Aacute:"\xC1",Abreve:"\u0102",Acirc:"\xC2",Acy:"\u0410",Afr:"\u{1D504}",Agrave:"\xC0",Alpha:"\u0391",Amacr:"\u0100",
And:"\u2A53",Aogon:"\u0104",Aopf:"\u{1D538}",ApplyFunction:"\u2061",Aring:"\xC5",Ascr:"\u{1D49C}",Assign:"\u2254",Atilde:"\xC3",Auml:"\xC4",Backslash:"\u2216",Barv:"\
\u2AE7",Barwed:"\u2306",Bcy:"\u0411",Because:"\u2235",Bernoullis:"\u212C",Beta:"\u0392",Bfr:"\u{1D505}",Bopf:"\u{1D539}",Breve:"\u02D8",Bscr:"\u212C",Bumpeq:"\u224E",
CHcy:"\u0427",COPY:"\xA9",Cacute:"\u0106",Cap:"\u22D2",CapitalDifferentialD:"\u2145",Cayleys:"\u212D",Ccaron:"\u010C",Ccedil:"\xC7",Ccirc:"\u0108",Cconint:"\u2230",
Cdot:"\u010A",Cedilla:"\xB8",CenterDot:"\xB7",Cfr:"\u212D",Chi:"\u03A7",CircleDot:"\u2299",CircleMinus:"\u2296",CirclePlus:"\u2295",CircleTimes:"\u2297",ClockwiseContourIntegral:"\
\u2232",CloseCurlyDoubleQuote:"\u201D",CloseCurlyQuote:"\u2019",Colon:"\u2237",Colone:"\u2A74",Congruent:"\u2261",Conint:"\u222F",ContourIntegral:"\u222E",Copf:"\
\u2102",Coproduct:"\u2210",CounterClockwiseContourIntegral:"\u2233",Cross:"\u2A2F",Cscr:"\u{1D49E}",Cup:"\u22D3",CupCap:"\u224D",DD:"\u2145",DDotrahd:"\u2911",DJcy:"\
\u0402",DScy:"\u0405",DZcy:"\u040F",Dagger:"\u2021",Darr:"\u21A1",Dashv:"\u2AE4",Dcaron:"\u010E",Dcy:"\u0414",Del:"\u2207",Delta:"\u0394",Dfr:"\u{1D507}",DiacriticalAcute:"\
\xB4",DiacriticalDot:"\u02D9",DiacriticalDoubleAcute:"\u02DD",DiacriticalGrave:"`",DiacriticalTilde:"\u02DC",Diamond:"\u22C4",DifferentialD:"\u2146",Dopf:"\u{1D53B}",
Dot:"\xA8",DotDot:"\u20DC",DotEqual:"\u2250",DoubleContourIntegral:"\u222F",DoubleDot:"\xA8",DoubleDownArrow:"\u21D3",DoubleLeftArrow:"\u21D0",DoubleLeftRightArrow:"\
\u21D4",DoubleLeftTee:"\u2AE4",DoubleLongLeftArrow:"\u27F8",DoubleLongLeftRightArrow:"\u27FA",DoubleLongRightArrow:"\u27F9",DoubleRightArrow:"\u21D2",DoubleRightTee:"\
\u22A8",DoubleUpArrow:"\u21D1",DoubleUpDownArrow:"\u21D5",DoubleVerticalBar:"\u2225",DownArrow:"\u2193",DownArrowBar:"\u2913",DownArrowUpArrow:"\u21F5",DownBreve:"\
\u0311",DownLeftRightVector:"\u2950",DownLeftTeeVector:"\u295E",DownLeftVector:"\u21BD",DownLeftVectorBar:"\u2956",DownRightTeeVector:"\u295F",DownRightVector:"\
\u21C1",DownRightVectorBar:"\u2957",DownTee:"\u22A4",DownTeeArrow:"\u21A7",Downarrow:"\u21D3",Dscr:"\u{1D49F}",Dstrok:"\u0110",ENG:"\u014A",ETH:"\xD0",Eacute:"\xC9",
Ecaron:"\u011A",Ecirc:"\xCA",Ecy:"\u042D",Edot:"\u0116",Efr:"\u{1D508}",Egrave:"\xC8",Element:"\u2208",Emacr:"\u0112",EmptySmallSquare:"\u25FB",EmptyVerySmallSquare:"\
\u25AB",Eogon:"\u0118",Eopf:"\u{1D53C}",Epsilon:"\u0395",Equal:"\u2A75",EqualTilde:"\u2242",Equilibrium:"\u21CC",Escr:"\u2130",Esim:"\u2A73",Eta:"\u0397",Euml:"\
\xCB",Exists:"\u2203",ExponentialE:"\u2147",Fcy:"\u0424",Ffr:"\u{1D509}",FilledSmallSquare:"\u25FC",FilledVerySmallSquare:"\u25AA",Fopf:"\u{1D53D}",ForAll:"\u2200",
Fouriertrf:"\u2131",Fscr:"\u2131",GJcy:"\u0403",GT:">",Gamma:"\u0393",Gammad:"\u03DC",Gbreve:"\u011E",Gcedil:"\u0122",Gcirc:"\u011C",Gcy:"\u0413",Gdot:"\u0120",
Gfr:"\u{1D50A}",Gg:"\u22D9",Gopf:"\u{1D53E}",GreaterEqual:"\u2265",GreaterEqualLess:"\u22DB",GreaterFullEqual:"\u2267",GreaterGreater:"\u2AA2",GreaterLess:"\u2277",
GreaterSlantEqual:"\u2A7E",GreaterTilde:"\u2273",Gscr:"\u{1D4A2}",Gt:"\u226B",HARDcy:"\u042A",Hacek:"\u02C7",Hat:"^",Hcirc:"\u0124",Hfr:"\u210C",HilbertSpace:"\u210B",
Hopf:"\u210D",HorizontalLine:"\u2500",Hscr:"\u210B",Hstrok:"\u0126",HumpDownHump:"\u224E",HumpEqual:"\u224F",IEcy:"\u0415",IJlig:"\u0132",IOcy:"\u0401",Iacute:"\
\xCD",Icirc:"\xCE",Icy:"\u0418",Idot:"\u0130",Ifr:"\u2111",Igrave:"\xCC",Im:"\u2111",Imacr:"\u012A",ImaginaryI:"\u2148",Implies:"\u21D2",Int:"\u222C",Integral:"\
\u222B",Intersection:"\u22C2",InvisibleComma:"\u2063",InvisibleTimes:"\u2062",Iogon:"\u012E",Iopf:"\u{1D540}",Iota:"\u0399",Iscr:"\u2110",Itilde:"\u0128",Iukcy:"\
\u0406",Iuml:"\xCF",Jcirc:"\u0134",Jcy:"\u0419",Jfr:"\u{1D50D}",Jopf:"\u{1D541}",Jscr:"\u{1D4A5}",Jsercy:"\u0408",Jukcy:"\u0404",KHcy:"\u0425",KJcy:"\u040C",Kappa:"\
\u039A",Kcedil:"\u0136",Kcy:"\u041A",Kfr:"\u{1D50E}",Kopf:"\u{1D542}",Kscr:"\u{1D4A6}",LJcy:"\u0409",LT:"<",Lacute:"\u0139",Lambda:"\u039B",Lang:"\u27EA",Laplacetrf:"\
\u2112",Larr:"\u219E",Lcaron:"\u013D",Lcedil:"\u013B",Lcy:"\u041B",LeftAngleBracket:"\u27E8",LeftArrow:"\u2190",LeftArrowBar:"\u21E4",LeftArrowRightArrow:"\u21C6",
LeftCeiling:"\u2308",LeftDoubleBracket:"\u27E6",LeftDownTeeVector:"\u2961",LeftDownVector:"\u21C3",LeftDownVectorBar:"\u2959",LeftFloor:"\u230A",LeftRightArrow:"\
\u2194",LeftRightVector:"\u294E",LeftTee:"\u22A3",LeftTeeArrow:"\u21A4",LeftTeeVector:"\u295A",LeftTriangle:"\u22B2",LeftTriangleBar:"\u29CF",LeftTriangleEqual:"\
\u22B4",LeftUpDownVector:"\u2951",LeftUpTeeVector:"\u2960",LeftUpVector:"\u21BF",LeftUpVectorBar:"\u2958",LeftVector:"\u21BC",LeftVectorBar:"\u2952",Leftarrow:"\
\u21D0",Leftrightarrow:"\u21D4",LessEqualGreater:"\u22DA",LessFullEqual:"\u2266",LessGreater:"\u2276",LessLess:"\u2AA1",LessSlantEqual:"\u2A7D",LessTilde:"\u2272",
Lfr:"\u{1D50F}",Ll:"\u22D8",Lleftarrow:"\u21DA",Lmidot:"\u013F",LongLeftArrow:"\u27F5",LongLeftRightArrow:"\u27F7",LongRightArrow:"\u27F6",Longleftarrow:"\u27F8",
Longleftrightarrow:"\u27FA",Longrightarrow:"\u27F9",Lopf:"\u{1D543}",LowerLeftArrow:"\u2199",LowerRightArrow:"\u2198",Lscr:"\u2112",Lsh:"\u21B0",Lstrok:"\u0141",
Lt:"\u226A",Map:"\u2905",Mcy:"\u041C",MediumSpace:"\u205F",Mellintrf:"\u2133",Mfr:"\u{1D510}",MinusPlus:"\u2213",Mopf:"\u{1D544}",Mscr:"\u2133",Mu:"\u039C",NJcy:"\
\u040A",Nacute:"\u0143",Ncaron:"\u0147",Ncedil:"\u0145",Ncy:"\u041D",NegativeMediumSpace:"\u200B",NegativeThickSpace:"\u200B",NegativeThinSpace:"\u200B",NegativeVeryThinSpace:"\
\u200B",NestedGreaterGreater:"\u226B",NestedLessLess:"\u226A",NewLine:"\n",Nfr:"\u{1D511}",NoBreak:"\u2060",NonBreakingSpace:"\xA0",Nopf:"\u2115",Not:"\u2AEC",NotCongruent:"\
\u2262",NotCupCap:"\u226D",NotDoubleVerticalBar:"\u2226",NotElement:"\u2209",NotEqual:"\u2260",NotEqualTilde:"\u2242\u0338",NotExists:"\u2204",NotGreater:"\u226F",
NotGreaterEqual:"\u2271",NotGreaterFullEqual:"\u2267\u0338",NotGreaterGreater:"\u226B\u0338",NotGreaterLess:"\u2279",NotGreaterSlantEqual:"\u2A7E\u0338",NotGreaterTilde:"\
\u2275",NotHumpDownHump:"\u224E\u0338",NotHumpEqual:"\u224F\u0338",NotLeftTriangle:"\u22EA",NotLeftTriangleBar:"\u29CF\u0338",NotLeftTriangleEqual:"\u22EC",NotLess:"\
\u226E",NotLessEqual:"\u2270",NotLessGreater:"\u2278",NotLessLess:"\u226A\u0338",NotLessSlantEqual:"\u2A7D\u0338",NotLessTilde:"\u2274",NotNestedGreaterGreater:"\
\u2AA2\u0338",NotNestedLessLess:"\u2AA1\u0338",NotPrecedes:"\u2280",NotPrecedesEqual:"\u2AAF\u0338",NotPrecedesSlantEqual:"\u22E0",NotReverseElement:"\u220C",NotRightTriangle:"\
\u22EB",NotRightTriangleBar:"\u29D0\u0338",NotRightTriangleEqual:"\u22ED",NotSquareSubset:"\u228F\u0338",NotSquareSubsetEqual:"\u22E2",NotSquareSuperset:"\u2290\u0338",
NotSquareSupersetEqual:"\u22E3",NotSubset:"\u2282\u20D2",NotSubsetEqual:"\u2288",NotSucceeds:"\u2281",NotSucceedsEqual:"\u2AB0\u0338",NotSucceedsSlantEqual:"\u22E1",
NotSucceedsTilde:"\u227F\u0338",NotSuperset:"\u2283\u20D2",NotSupersetEqual:"\u2289",NotTilde:"\u2241",NotTildeEqual:"\u2244",NotTildeFullEqual:"\u2247",NotTildeTilde:"\
\u2249",NotVerticalBar:"\u2224",Nscr:"\u{1D4A9}",Ntilde:"\xD1",Nu:"\u039D",OElig:"\u0152",Oacute:"\xD3",Ocirc:"\xD4",Ocy:"\u041E",Odblac:"\u0150",Ofr:"\u{1D512}",
Ograve:"\xD2",Omacr:"\u014C",Omega:"\u03A9",Omicron:"\u039F",Oopf:"\u{1D546}",OpenCurlyDoubleQuote:"\u201C",OpenCurlyQuote:"\u2018",Or:"\u2A54",Oscr:"\u{1D4AA}",
Oslash:"\xD8",Otilde:"\xD5",Otimes:"\u2A37",Ouml:"\xD6",OverBar:"\u203E",OverBrace:"\u23DE",OverBracket:"\u23B4",OverParenthesis:"\u23DC",PartialD:"\u2202",Pcy:"\
\u041F",Pfr:"\u{1D513}",Phi:"\u03A6",Pi:"\u03A0",PlusMinus:"\xB1",Poincareplane:"\u210C",Popf:"\u2119",Pr:"\u2ABB",Precedes:"\u227A",PrecedesEqual:"\u2AAF",PrecedesSlantEqual:"\
\u227C",PrecedesTilde:"\u227E",Prime:"\u2033",Product:"\u220F",Proportion:"\u2237",Proportional:"\u221D",Pscr:"\u{1D4AB}",Psi:"\u03A8",QUOT:'"',Qfr:"\u{1D514}",
Qopf:"\u211A",Qscr:"\u{1D4AC}",RBarr:"\u2910",REG:"\xAE",Racute:"\u0154",Rang:"\u27EB",Rarr:"\u21A0",Rarrtl:"\u2916",Rcaron:"\u0158",Rcedil:"\u0156",Rcy:"\u0420",
Re:"\u211C",ReverseElement:"\u220B",ReverseEquilibrium:"\u21CB",ReverseUpEquilibrium:"\u296F",Rfr:"\u211C",Rho:"\u03A1",RightAngleBracket:"\u27E9",RightArrow:"\u2192",
RightArrowBar:"\u21E5",RightArrowLeftArrow:"\u21C4",RightCeiling:"\u2309",RightDoubleBracket:"\u27E7",RightDownTeeVector:"\u295D",RightDownVector:"\u21C2",RightDownVectorBar:"\
\u2955",RightFloor:"\u230B",RightTee:"\u22A2",RightTeeArrow:"\u21A6",RightTeeVector:"\u295B",RightTriangle:"\u22B3",RightTriangleBar:"\u29D0",RightTriangleEqual:"\
\u22B5",RightUpDownVector:"\u294F",RightUpTeeVector:"\u295C",RightUpVector:"\u21BE",RightUpVectorBar:"\u2954",RightVector:"\u21C0",RightVectorBar:"\u2953",Rightarrow:"\
\u21D2",Ropf:"\u211D",RoundImplies:"\u2970",Rrightarrow:"\u21DB",Rscr:"\u211B",Rsh:"\u21B1",RuleDelayed:"\u29F4",SHCHcy:"\u0429",SHcy:"\u0428",SOFTcy:"\u042C",Sacute:"\
\u015A",Sc:"\u2ABC",Scaron:"\u0160",Scedil:"\u015E",Scirc:"\u015C",Scy:"\u0421",Sfr:"\u{1D516}",ShortDownArrow:"\u2193",ShortLeftArrow:"\u2190",ShortRightArrow:"\
\u2192",ShortUpArrow:"\u2191",Sigma:"\u03A3",SmallCircle:"\u2218",Sopf:"\u{1D54A}",Sqrt:"\u221A",Square:"\u25A1",SquareIntersection:"\u2293",SquareSubset:"\u228F",
SquareSubsetEqual:"\u2291",SquareSuperset:"\u2290",SquareSupersetEqual:"\u2292",SquareUnion:"\u2294",Sscr:"\u{1D4AE}",Star:"\u22C6",Sub:"\u22D0",Subset:"\u22D0",
SubsetEqual:"\u2286",Succeeds:"\u227B",SucceedsEqual:"\u2AB0",SucceedsSlantEqual:"\u227D",SucceedsTilde:"\u227F",SuchThat:"\u220B",Sum:"\u2211",Sup:"\u22D1",Superset:"\
\u2283",SupersetEqual:"\u2287",Supset:"\u22D1",THORN:"\xDE",TRADE:"\u2122",TSHcy:"\u040B",TScy:"\u0426",Tab:"	",Tau:"\u03A4",Tcaron:"\u0164",Tcedil:"\u0162",Tcy:"\
\u0422",Tfr:"\u{1D517}",Therefore:"\u2234",Theta:"\u0398",ThickSpace:"\u205F\u200A",ThinSpace:"\u2009",Tilde:"\u223C",TildeEqual:"\u2243",TildeFullEqual:"\u2245",
TildeTilde:"\u2248",Topf:"\u{1D54B}",TripleDot:"\u20DB",Tscr:"\u{1D4AF}",Tstrok:"\u0166",Uacute:"\xDA",Uarr:"\u219F",Uarrocir:"\u2949",Ubrcy:"\u040E",Ubreve:"\u016C",
Ucirc:"\xDB",Ucy:"\u0423",Udblac:"\u0170",Ufr:"\u{1D518}",Ugrave:"\xD9",Umacr:"\u016A",UnderBar:"_",UnderBrace:"\u23DF",UnderBracket:"\u23B5",UnderParenthesis:"\
\u23DD",Union:"\u22C3",UnionPlus:"\u228E",Uogon:"\u0172",Uopf:"\u{1D54C}",UpArrow:"\u2191",UpArrowBar:"\u2912",UpArrowDownArrow:"\u21C5",UpDownArrow:"\u2195",UpEquilibrium:"\
\u296E",UpTee:"\u22A5",UpTeeArrow:"\u21A5",Uparrow:"\u21D1",Updownarrow:"\u21D5",UpperLeftArrow:"\u2196",UpperRightArrow:"\u2197",Upsi:"\u03D2",Upsilon:"\u03A5",
Uring:"\u016E",Uscr:"\u{1D4B0}",Utilde:"\u0168",Uuml:"\xDC",VDash:"\u22AB",Vbar:"\u2AEB",Vcy:"\u0412",Vdash:"\u22A9",Vdashl:"\u2AE6",Vee:"\u22C1",Verbar:"\u2016",
Vert:"\u2016",VerticalBar:"\u2223",VerticalLine:"|",VerticalSeparator:"\u2758",VerticalTilde:"\u2240",VeryThinSpace:"\u200A",Vfr:"\u{1D519}",Vopf:"\u{1D54D}",Vscr:"\
\u{1D4B1}",Vvdash:"\u22AA",Wcirc:"\u0174",Wedge:"\u22C0",Wfr:"\u{1D51A}",Wopf:"\u{1D54E}",Wscr:"\u{1D4B2}",Xfr:"\u{1D51B}",Xi:"\u039E",Xopf:"\u{1D54F}",Xscr:"\u{1D4B3}",
YAcy:"\u042F",YIcy:"\u0407",YUcy:"\u042E",Yacute:"\xDD",Ycirc:"\u0176",Ycy:"\u042B",Yfr:"\u{1D51C}",Yopf:"\u{1D550}",Yscr:"\u{1D4B4}",Yuml:"\u0178",ZHcy:"\u0416",
Zacute:"\u0179",Zcaron:"\u017D",Zcy:"\u0417",Zdot:"\u017B",ZeroWidthSpace:"\u200B",Zeta:"\u0396",Zfr:"\u2128",Zopf:"\u2124",Zscr:"\u{1D4B5}",aacute:"\xE1",abreve:"\
\u0103",ac:"\u223E",acE:"\u223E\u0333",acd:"\u223F",acirc:"\xE2",acute:"\xB4",acy:"\u0430",aelig:"\xE6",af:"\u2061",afr:"\u{1D51E}",agrave:"\xE0",alefsym:"\u2135",
aleph:"\u2135",alpha:"\u03B1",amacr:"\u0101",amalg:"\u2A3F",amp:"&",and:"\u2227",andand:"\u2A55",andd:"\u2A5C",andslope:"\u2A58",andv:"\u2A5A",ang:"\u2220",ange:"\
\u29A4",angle:"\u2220",angmsd:"\u2221",angmsdaa:"\u29A8",angmsdab:"\u29A9",angmsdac:"\u29AA",angmsdad:"\u29AB",angmsdae:"\u29AC",angmsdaf:"\u29AD",angmsdag:"\u29AE",
angmsdah:"\u29AF",angrt:"\u221F",angrtvb:"\u22BE",angrtvbd:"\u299D",angsph:"\u2222",angst:"\xC5",angzarr:"\u237C",aogon:"\u0105",aopf:"\u{1D552}",ap:"\u2248",apE:"\
\u2A70",apacir:"\u2A6F",ape:"\u224A",apid:"\u224B",apos:"'",approx:"\u2248",approxeq:"\u224A",aring:"\xE5",ascr:"\u{1D4B6}",ast:"*",asymp:"\u2248",asympeq:"\u224D",
atilde:"\xE3",auml:"\xE4",awconint:"\u2233",awint:"\u2A11",bNot:"\u2AED",backcong:"\u224C",backepsilon:"\u03F6",backprime:"\u2035",backsim:"\u223D",backsimeq:"\u22CD",
barvee:"\u22BD",barwed:"\u2305",barwedge:"\u2305",bbrk:"\u23B5",bbrktbrk:"\u23B6",bcong:"\u224C",bcy:"\u0431",bdquo:"\u201E",becaus:"\u2235",because:"\u2235",bemptyv:"\
\u29B0",bepsi:"\u03F6",bernou:"\u212C",beta:"\u03B2",beth:"\u2136",between:"\u226C",bfr:"\u{1D51F}",bigcap:"\u22C2",bigcirc:"\u25EF",bigcup:"\u22C3",bigodot:"\u2A00",
bigoplus:"\u2A01",bigotimes:"\u2A02",bigsqcup:"\u2A06",bigstar:"\u2605",bigtriangledown:"\u25BD",bigtriangleup:"\u25B3",biguplus:"\u2A04",bigvee:"\u22C1",bigwedge:"\
\u22C0",bkarow:"\u290D",blacklozenge:"\u29EB",blacksquare:"\u25AA",blacktriangle:"\u25B4",blacktriangledown:"\u25BE",blacktriangleleft:"\u25C2",blacktriangleright:"\
\u25B8",blank:"\u2423",blk12:"\u2592",blk14:"\u2591",blk34:"\u2593",block:"\u2588",bne:"=\u20E5",bnequiv:"\u2261\u20E5",bnot:"\u2310",bopf:"\u{1D553}",bot:"\u22A5",
bottom:"\u22A5",bowtie:"\u22C8",boxDL:"\u2557",boxDR:"\u2554",boxDl:"\u2556",boxDr:"\u2553",boxH:"\u2550",boxHD:"\u2566",boxHU:"\u2569",boxHd:"\u2564",boxHu:"\u2567",
boxUL:"\u255D",boxUR:"\u255A",boxUl:"\u255C",boxUr:"\u2559",boxV:"\u2551",boxVH:"\u256C",boxVL:"\u2563",boxVR:"\u2560",boxVh:"\u256B",boxVl:"\u2562",boxVr:"\u255F",
boxbox:"\u29C9",boxdL:"\u2555",boxdR:"\u2552",boxdl:"\u2510",boxdr:"\u250C",boxh:"\u2500",boxhD:"\u2565",boxhU:"\u2568",boxhd:"\u252C",boxhu:"\u2534",boxminus:"\
\u229F",boxplus:"\u229E",boxtimes:"\u22A0",boxuL:"\u255B",boxuR:"\u2558",boxul:"\u2518",boxur:"\u2514",boxv:"\u2502",boxvH:"\u256A",boxvL:"\u2561",boxvR:"\u255E",
boxvh:"\u253C",boxvl:"\u2524",boxvr:"\u251C",bprime:"\u2035",breve:"\u02D8",brvbar:"\xA6",bscr:"\u{1D4B7}",bsemi:"\u204F",bsim:"\u223D",bsime:"\u22CD",bsol:"\\",
bsolb:"\u29C5",bsolhsub:"\u27C8",bull:"\u2022",bullet:"\u2022",bump:"\u224E",bumpE:"\u2AAE",bumpe:"\u224F",bumpeq:"\u224F",cacute:"\u0107",cap:"\u2229",capand:"\
\u2A44",capbrcup:"\u2A49",capcap:"\u2A4B",capcup:"\u2A47",capdot:"\u2A40",caps:"\u2229\uFE00",caret:"\u2041",caron:"\u02C7",ccaps:"\u2A4D",ccaron:"\u010D",ccedil:"\
\xE7",ccirc:"\u0109",ccups:"\u2A4C",ccupssm:"\u2A50",cdot:"\u010B",cedil:"\xB8",cemptyv:"\u29B2",cent:"\xA2",centerdot:"\xB7",cfr:"\u{1D520}",chcy:"\u0447",check:"\
\u2713",checkmark:"\u2713",chi:"\u03C7",cir:"\u25CB",cirE:"\u29C3",circ:"\u02C6",circeq:"\u2257",circlearrowleft:"\u21BA",circlearrowright:"\u21BB",circledR:"\xAE",
circledS:"\u24C8",circledast:"\u229B",circledcirc:"\u229A",circleddash:"\u229D",cire:"\u2257",cirfnint:"\u2A10",cirmid:"\u2AEF",cirscir:"\u29C2",clubs:"\u2663",
clubsuit:"\u2663",colon:":",colone:"\u2254",coloneq:"\u2254",comma:",",commat:"@",comp:"\u2201",compfn:"\u2218",complement:"\u2201",complexes:"\u2102",cong:"\u2245",
congdot:"\u2A6D",conint:"\u222E",copf:"\u{1D554}",coprod:"\u2210",copy:"\xA9",copysr:"\u2117",crarr:"\u21B5",cross:"\u2717",cscr:"\u{1D4B8}",csub:"\u2ACF",csube:"\
\u2AD1",csup:"\u2AD0",csupe:"\u2AD2",ctdot:"\u22EF",cudarrl:"\u2938",cudarrr:"\u2935",cuepr:"\u22DE",cuesc:"\u22DF",cularr:"\u21B6",cularrp:"\u293D",cup:"\u222A",
cupbrcap:"\u2A48",cupcap:"\u2A46",cupcup:"\u2A4A",cupdot:"\u228D",cupor:"\u2A45",cups:"\u222A\uFE00",curarr:"\u21B7",curarrm:"\u293C",curlyeqprec:"\u22DE",curlyeqsucc:"\
\u22DF",curlyvee:"\u22CE",curlywedge:"\u22CF",curren:"\xA4",curvearrowleft:"\u21B6",curvearrowright:"\u21B7",cuvee:"\u22CE",cuwed:"\u22CF",cwconint:"\u2232",cwint:"\
\u2231",cylcty:"\u232D",dArr:"\u21D3",dHar:"\u2965",dagger:"\u2020",daleth:"\u2138",darr:"\u2193",dash:"\u2010",dashv:"\u22A3",dbkarow:"\u290F",dblac:"\u02DD",dcaron:"\
\u010F",dcy:"\u0434",dd:"\u2146",ddagger:"\u2021",ddarr:"\u21CA",ddotseq:"\u2A77",deg:"\xB0",delta:"\u03B4",demptyv:"\u29B1",dfisht:"\u297F",dfr:"\u{1D521}",dharl:"\
\u21C3",dharr:"\u21C2",diam:"\u22C4",diamond:"\u22C4",diamondsuit:"\u2666",diams:"\u2666",die:"\xA8",digamma:"\u03DD",disin:"\u22F2",div:"\xF7",divide:"\xF7",divideontimes:"\
\u22C7",divonx:"\u22C7",djcy:"\u0452",dlcorn:"\u231E",dlcrop:"\u230D",dollar:"$",dopf:"\u{1D555}",dot:"\u02D9",doteq:"\u2250",doteqdot:"\u2251",dotminus:"\u2238",
dotplus:"\u2214",dotsquare:"\u22A1",doublebarwedge:"\u2306",downarrow:"\u2193",downdownarrows:"\u21CA",downharpoonleft:"\u21C3",downharpoonright:"\u21C2",drbkarow:"\
\u2910",drcorn:"\u231F",drcrop:"\u230C",dscr:"\u{1D4B9}",dscy:"\u0455",dsol:"\u29F6",dstrok:"\u0111",dtdot:"\u22F1",dtri:"\u25BF",dtrif:"\u25BE",duarr:"\u21F5",
duhar:"\u296F",dwangle:"\u29A6",dzcy:"\u045F",dzigrarr:"\u27FF",eDDot:"\u2A77",eDot:"\u2251",eacute:"\xE9",easter:"\u2A6E",ecaron:"\u011B",ecir:"\u2256",ecirc:"\
\xEA",ecolon:"\u2255",ecy:"\u044D",edot:"\u0117",ee:"\u2147",efDot:"\u2252",efr:"\u{1D522}",eg:"\u2A9A",egrave:"\xE8",egs:"\u2A96",egsdot:"\u2A98",el:"\u2A99",elinters:"\
\u23E7",ell:"\u2113",els:"\u2A95",elsdot:"\u2A97",emacr:"\u0113",empty:"\u2205",emptyset:"\u2205",emptyv:"\u2205",emsp13:"\u2004",emsp14:"\u2005",emsp:"\u2003",
eng:"\u014B",ensp:"\u2002",eogon:"\u0119",eopf:"\u{1D556}",epar:"\u22D5",eparsl:"\u29E3",eplus:"\u2A71",epsi:"\u03B5",epsilon:"\u03B5",epsiv:"\u03F5",eqcirc:"\u2256",
eqcolon:"\u2255",eqsim:"\u2242",eqslantgtr:"\u2A96",eqslantless:"\u2A95",equals:"=",equest:"\u225F",equiv:"\u2261",equivDD:"\u2A78",eqvparsl:"\u29E5",erDot:"\u2253",
erarr:"\u2971",escr:"\u212F",esdot:"\u2250",esim:"\u2242",eta:"\u03B7",eth:"\xF0",euml:"\xEB",euro:"\u20AC",excl:"!",exist:"\u2203",expectation:"\u2130",exponentiale:"\
\u2147",fallingdotseq:"\u2252",fcy:"\u0444",female:"\u2640",ffilig:"\uFB03",fflig:"\uFB00",ffllig:"\uFB04",ffr:"\u{1D523}",filig:"\uFB01",fjlig:"fj",flat:"\u266D",
fllig:"\uFB02",fltns:"\u25B1",fnof:"\u0192",fopf:"\u{1D557}",forall:"\u2200",fork:"\u22D4",forkv:"\u2AD9",fpartint:"\u2A0D",frac12:"\xBD",frac13:"\u2153",frac14:"\
\xBC",frac15:"\u2155",frac16:"\u2159",frac18:"\u215B",frac23:"\u2154",frac25:"\u2156",frac34:"\xBE",frac35:"\u2157",frac38:"\u215C",frac45:"\u2158",frac56:"\u215A",
frac58:"\u215D",frac78:"\u215E",frasl:"\u2044",frown:"\u2322",fscr:"\u{1D4BB}",gE:"\u2267",gEl:"\u2A8C",gacute:"\u01F5",gamma:"\u03B3",gammad:"\u03DD",gap:"\u2A86",
gbreve:"\u011F",gcirc:"\u011D",gcy:"\u0433",gdot:"\u0121",ge:"\u2265",gel:"\u22DB",geq:"\u2265",geqq:"\u2267",geqslant:"\u2A7E",ges:"\u2A7E",gescc:"\u2AA9",gesdot:"\
\u2A80",gesdoto:"\u2A82",gesdotol:"\u2A84",gesl:"\u22DB\uFE00",gesles:"\u2A94",gfr:"\u{1D524}",gg:"\u226B",ggg:"\u22D9",gimel:"\u2137",gjcy:"\u0453",gl:"\u2277",
glE:"\u2A92",gla:"\u2AA5",glj:"\u2AA4",gnE:"\u2269",gnap:"\u2A8A",gnapprox:"\u2A8A",gne:"\u2A88",gneq:"\u2A88",gneqq:"\u2269",gnsim:"\u22E7",gopf:"\u{1D558}",grave:"\
`",gscr:"\u210A",gsim:"\u2273",gsime:"\u2A8E",gsiml:"\u2A90",gt:">",gtcc:"\u2AA7",gtcir:"\u2A7A",gtdot:"\u22D7",gtlPar:"\u2995",gtquest:"\u2A7C",gtrapprox:"\u2A86",
gtrarr:"\u2978",gtrdot:"\u22D7",gtreqless:"\u22DB",gtreqqless:"\u2A8C",gtrless:"\u2277",gtrsim:"\u2273",gvertneqq:"\u2269\uFE00",gvnE:"\u2269\uFE00",hArr:"\u21D4",
hairsp:"\u200A",half:"\xBD",hamilt:"\u210B",hardcy:"\u044A",harr:"\u2194",harrcir:"\u2948",harrw:"\u21AD",hbar:"\u210F",hcirc:"\u0125",hearts:"\u2665",heartsuit:"\
\u2665",hellip:"\u2026",hercon:"\u22B9",hfr:"\u{1D525}",hksearow:"\u2925",hkswarow:"\u2926",hoarr:"\u21FF",homtht:"\u223B",hookleftarrow:"\u21A9",hookrightarrow:"\
\u21AA",hopf:"\u{1D559}",horbar:"\u2015",hscr:"\u{1D4BD}",hslash:"\u210F",hstrok:"\u0127",hybull:"\u2043",hyphen:"\u2010",iacute:"\xED",ic:"\u2063",icirc:"\xEE",
icy:"\u0438",iecy:"\u0435",iexcl:"\xA1",iff:"\u21D4",ifr:"\u{1D526}",igrave:"\xEC",ii:"\u2148",iiiint:"\u2A0C",iiint:"\u222D",iinfin:"\u29DC",iiota:"\u2129",ijlig:"\
\u0133",imacr:"\u012B",image:"\u2111",imagline:"\u2110",imagpart:"\u2111",imath:"\u0131",imof:"\u22B7",imped:"\u01B5",in:"\u2208",incare:"\u2105",infin:"\u221E",
infintie:"\u29DD",inodot:"\u0131",int:"\u222B",intcal:"\u22BA",integers:"\u2124",intercal:"\u22BA",intlarhk:"\u2A17",intprod:"\u2A3C",iocy:"\u0451",iogon:"\u012F",
iopf:"\u{1D55A}",iota:"\u03B9",iprod:"\u2A3C",iquest:"\xBF",iscr:"\u{1D4BE}",isin:"\u2208",isinE:"\u22F9",isindot:"\u22F5",isins:"\u22F4",isinsv:"\u22F3",isinv:"\
\u2208",it:"\u2062",itilde:"\u0129",iukcy:"\u0456",iuml:"\xEF",jcirc:"\u0135",jcy:"\u0439",jfr:"\u{1D527}",jmath:"\u0237",jopf:"\u{1D55B}",jscr:"\u{1D4BF}",jsercy:"\
\u0458",jukcy:"\u0454",kappa:"\u03BA",kappav:"\u03F0",kcedil:"\u0137",kcy:"\u043A",kfr:"\u{1D528}",kgreen:"\u0138",khcy:"\u0445",kjcy:"\u045C",kopf:"\u{1D55C}",
kscr:"\u{1D4C0}",lAarr:"\u21DA",lArr:"\u21D0",lAtail:"\u291B",lBarr:"\u290E",lE:"\u2266",lEg:"\u2A8B",lHar:"\u2962",lacute:"\u013A",laemptyv:"\u29B4",lagran:"\u2112",
lambda:"\u03BB",lang:"\u27E8",langd:"\u2991",langle:"\u27E8",lap:"\u2A85",laquo:"\xAB",larr:"\u2190",larrb:"\u21E4",larrbfs:"\u291F",larrfs:"\u291D",larrhk:"\u21A9",
larrlp:"\u21AB",larrpl:"\u2939",larrsim:"\u2973",larrtl:"\u21A2",lat:"\u2AAB",latail:"\u2919",late:"\u2AAD",lates:"\u2AAD\uFE00",lbarr:"\u290C",lbbrk:"\u2772",lbrace:"\
{",lbrack:"[",lbrke:"\u298B",lbrksld:"\u298F",lbrkslu:"\u298D",lcaron:"\u013E",lcedil:"\u013C",lceil:"\u2308",lcub:"{",lcy:"\u043B",ldca:"\u2936",ldquo:"\u201C",
ldquor:"\u201E",ldrdhar:"\u2967",ldrushar:"\u294B",ldsh:"\u21B2",le:"\u2264",leftarrow:"\u2190",leftarrowtail:"\u21A2",leftharpoondown:"\u21BD",leftharpoonup:"\u21BC",
leftleftarrows:"\u21C7",leftrightarrow:"\u2194",leftrightarrows:"\u21C6",leftrightharpoons:"\u21CB",leftrightsquigarrow:"\u21AD",leftthreetimes:"\u22CB",leg:"\u22DA",
leq:"\u2264",leqq:"\u2266",leqslant:"\u2A7D",les:"\u2A7D",lescc:"\u2AA8",lesdot:"\u2A7F",lesdoto:"\u2A81",lesdotor:"\u2A83",lesg:"\u22DA\uFE00",lesges:"\u2A93",
lessapprox:"\u2A85",lessdot:"\u22D6",lesseqgtr:"\u22DA",lesseqqgtr:"\u2A8B",lessgtr:"\u2276",lesssim:"\u2272",lfisht:"\u297C",lfloor:"\u230A",lfr:"\u{1D529}",lg:"\
\u2276",lgE:"\u2A91",lhard:"\u21BD",lharu:"\u21BC",lharul:"\u296A",lhblk:"\u2584",ljcy:"\u0459",ll:"\u226A",llarr:"\u21C7",llcorner:"\u231E",llhard:"\u296B",lltri:"\
\u25FA",lmidot:"\u0140",lmoust:"\u23B0",lmoustache:"\u23B0",lnE:"\u2268",lnap:"\u2A89",lnapprox:"\u2A89",lne:"\u2A87",lneq:"\u2A87",lneqq:"\u2268",lnsim:"\u22E6",
loang:"\u27EC",loarr:"\u21FD",lobrk:"\u27E6",longleftarrow:"\u27F5",longleftrightarrow:"\u27F7",longmapsto:"\u27FC",longrightarrow:"\u27F6",looparrowleft:"\u21AB",
looparrowright:"\u21AC",lopar:"\u2985",lopf:"\u{1D55D}",loplus:"\u2A2D",lotimes:"\u2A34",lowast:"\u2217",lowbar:"_",loz:"\u25CA",lozenge:"\u25CA",lozf:"\u29EB",
lpar:"(",lparlt:"\u2993",lrarr:"\u21C6",lrcorner:"\u231F",lrhar:"\u21CB",lrhard:"\u296D",lrm:"\u200E",lrtri:"\u22BF",lsaquo:"\u2039",lscr:"\u{1D4C1}",lsh:"\u21B0",
lsim:"\u2272",lsime:"\u2A8D",lsimg:"\u2A8F",lsqb:"[",lsquo:"\u2018",lsquor:"\u201A",lstrok:"\u0142",lt:"<",ltcc:"\u2AA6",ltcir:"\u2A79",ltdot:"\u22D6",lthree:"\u22CB",
ltimes:"\u22C9",ltlarr:"\u2976",ltquest:"\u2A7B",ltrPar:"\u2996",ltri:"\u25C3",ltrie:"\u22B4",ltrif:"\u25C2",lurdshar:"\u294A",luruhar:"\u2966",lvertneqq:"\u2268\uFE00",
lvnE:"\u2268\uFE00",mDDot:"\u223A",macr:"\xAF",male:"\u2642",malt:"\u2720",maltese:"\u2720",map:"\u21A6",mapsto:"\u21A6",mapstodown:"\u21A7",mapstoleft:"\u21A4",
mapstoup:"\u21A5",marker:"\u25AE",mcomma:"\u2A29",mcy:"\u043C",mdash:"\u2014",measuredangle:"\u2221",mfr:"\u{1D52A}",mho:"\u2127",micro:"\xB5",mid:"\u2223",midast:"\
*",midcir:"\u2AF0",middot:"\xB7",minus:"\u2212",minusb:"\u229F",minusd:"\u2238",minusdu:"\u2A2A",mlcp:"\u2ADB",mldr:"\u2026",mnplus:"\u2213",models:"\u22A7",mopf:"\
\u{1D55E}",mp:"\u2213",mscr:"\u{1D4C2}",mstpos:"\u223E",mu:"\u03BC",multimap:"\u22B8",mumap:"\u22B8",nGg:"\u22D9\u0338",nGt:"\u226B\u20D2",nGtv:"\u226B\u0338",nLeftarrow:"\
\u21CD",nLeftrightarrow:"\u21CE",nLl:"\u22D8\u0338",nLt:"\u226A\u20D2",nLtv:"\u226A\u0338",nRightarrow:"\u21CF",nVDash:"\u22AF",nVdash:"\u22AE",nabla:"\u2207",nacute:"\
\u0144",nang:"\u2220\u20D2",nap:"\u2249",napE:"\u2A70\u0338",napid:"\u224B\u0338",napos:"\u0149",napprox:"\u2249",natur:"\u266E",natural:"\u266E",naturals:"\u2115",
nbsp:"\xA0",nbump:"\u224E\u0338",nbumpe:"\u224F\u0338",ncap:"\u2A43",ncaron:"\u0148",ncedil:"\u0146",ncong:"\u2247",ncongdot:"\u2A6D\u0338",ncup:"\u2A42",ncy:"\u043D",
ndash:"\u2013",ne:"\u2260",neArr:"\u21D7",nearhk:"\u2924",nearr:"\u2197",nearrow:"\u2197",nedot:"\u2250\u0338",nequiv:"\u2262",nesear:"\u2928",nesim:"\u2242\u0338",
nexist:"\u2204",nexists:"\u2204",nfr:"\u{1D52B}",ngE:"\u2267\u0338",nge:"\u2271",ngeq:"\u2271",ngeqq:"\u2267\u0338",ngeqslant:"\u2A7E\u0338",nges:"\u2A7E\u0338",
ngsim:"\u2275",ngt:"\u226F",ngtr:"\u226F",nhArr:"\u21CE",nharr:"\u21AE",nhpar:"\u2AF2",ni:"\u220B",nis:"\u22FC",nisd:"\u22FA",niv:"\u220B",njcy:"\u045A",nlArr:"\
\u21CD",nlE:"\u2266\u0338",nlarr:"\u219A",nldr:"\u2025",nle:"\u2270",nleftarrow:"\u219A",nleftrightarrow:"\u21AE",nleq:"\u2270",nleqq:"\u2266\u0338",nleqslant:"\
\u2A7D\u0338",nles:"\u2A7D\u0338",nless:"\u226E",nlsim:"\u2274",nlt:"\u226E",nltri:"\u22EA",nltrie:"\u22EC",nmid:"\u2224",nopf:"\u{1D55F}",not:"\xAC",notin:"\u2209",
notinE:"\u22F9\u0338",notindot:"\u22F5\u0338",notinva:"\u2209",notinvb:"\u22F7",notinvc:"\u22F6",notni:"\u220C",notniva:"\u220C",notnivb:"\u22FE",notnivc:"\u22FD",
npar:"\u2226",nparallel:"\u2226",nparsl:"\u2AFD\u20E5",npart:"\u2202\u0338",npolint:"\u2A14",npr:"\u2280",nprcue:"\u22E0",npre:"\u2AAF\u0338",nprec:"\u2280",npreceq:"\
\u2AAF\u0338",nrArr:"\u21CF",nrarr:"\u219B",nrarrc:"\u2933\u0338",nrarrw:"\u219D\u0338",nrightarrow:"\u219B",nrtri:"\u22EB",nrtrie:"\u22ED",nsc:"\u2281",nsccue:"\
\u22E1",nsce:"\u2AB0\u0338",nscr:"\u{1D4C3}",nshortmid:"\u2224",nshortparallel:"\u2226",nsim:"\u2241",nsime:"\u2244",nsimeq:"\u2244",nsmid:"\u2224",nspar:"\u2226",
nsqsube:"\u22E2",nsqsupe:"\u22E3",nsub:"\u2284",nsubE:"\u2AC5\u0338",nsube:"\u2288",nsubset:"\u2282\u20D2",nsubseteq:"\u2288",nsubseteqq:"\u2AC5\u0338",nsucc:"\u2281",
nsucceq:"\u2AB0\u0338",nsup:"\u2285",nsupE:"\u2AC6\u0338",nsupe:"\u2289",nsupset:"\u2283\u20D2",nsupseteq:"\u2289",nsupseteqq:"\u2AC6\u0338",ntgl:"\u2279",ntilde:"\
\xF1",ntlg:"\u2278",ntriangleleft:"\u22EA",ntrianglelefteq:"\u22EC",ntriangleright:"\u22EB",ntrianglerighteq:"\u22ED",nu:"\u03BD",num:"#",numero:"\u2116",numsp:"\
\u2007",nvDash:"\u22AD",nvHarr:"\u2904",nvap:"\u224D\u20D2",nvdash:"\u22AC",nvge:"\u2265\u20D2",nvgt:">\u20D2",nvinfin:"\u29DE",nvlArr:"\u2902",nvle:"\u2264\u20D2",
nvlt:"<\u20D2",nvltrie:"\u22B4\u20D2",nvrArr:"\u2903",nvrtrie:"\u22B5\u20D2",nvsim:"\u223C\u20D2",nwArr:"\u21D6",nwarhk:"\u2923",nwarr:"\u2196",nwarrow:"\u2196",
nwnear:"\u2927",oS:"\u24C8",oacute:"\xF3",oast:"\u229B",ocir:"\u229A",ocirc:"\xF4",ocy:"\u043E",odash:"\u229D",odblac:"\u0151",odiv:"\u2A38",odot:"\u2299",odsold:"\
\u29BC",oelig:"\u0153",ofcir:"\u29BF",ofr:"\u{1D52C}",ogon:"\u02DB",ograve:"\xF2",ogt:"\u29C1",ohbar:"\u29B5",ohm:"\u03A9",oint:"\u222E",olarr:"\u21BA",olcir:"\u29BE",
olcross:"\u29BB",oline:"\u203E",olt:"\u29C0",omacr:"\u014D",omega:"\u03C9",omicron:"\u03BF",omid:"\u29B6",ominus:"\u2296",oopf:"\u{1D560}",opar:"\u29B7",operp:"\
\u29B9",oplus:"\u2295",or:"\u2228",orarr:"\u21BB",ord:"\u2A5D",order:"\u2134",orderof:"\u2134",ordf:"\xAA",ordm:"\xBA",origof:"\u22B6",oror:"\u2A56",orslope:"\u2A57",
orv:"\u2A5B",oscr:"\u2134",oslash:"\xF8",osol:"\u2298",otilde:"\xF5",otimes:"\u2297",otimesas:"\u2A36",ouml:"\xF6",ovbar:"\u233D",par:"\u2225",para:"\xB6",parallel:"\
\u2225",parsim:"\u2AF3",parsl:"\u2AFD",part:"\u2202",pcy:"\u043F",percnt:"%",period:".",permil:"\u2030",perp:"\u22A5",pertenk:"\u2031",pfr:"\u{1D52D}",phi:"\u03C6",
phiv:"\u03D5",phmmat:"\u2133",phone:"\u260E",pi:"\u03C0",pitchfork:"\u22D4",piv:"\u03D6",planck:"\u210F",planckh:"\u210E",plankv:"\u210F",plus:"+",plusacir:"\u2A23",
plusb:"\u229E",pluscir:"\u2A22",plusdo:"\u2214",plusdu:"\u2A25",pluse:"\u2A72",plusmn:"\xB1",plussim:"\u2A26",plustwo:"\u2A27",pm:"\xB1",pointint:"\u2A15",popf:"\
\u{1D561}",pound:"\xA3",pr:"\u227A",prE:"\u2AB3",prap:"\u2AB7",prcue:"\u227C",pre:"\u2AAF",prec:"\u227A",precapprox:"\u2AB7",preccurlyeq:"\u227C",preceq:"\u2AAF",
precnapprox:"\u2AB9",precneqq:"\u2AB5",precnsim:"\u22E8",precsim:"\u227E",prime:"\u2032",primes:"\u2119",prnE:"\u2AB5",prnap:"\u2AB9",prnsim:"\u22E8",prod:"\u220F",
profalar:"\u232E",profline:"\u2312",profsurf:"\u2313",prop:"\u221D",propto:"\u221D",prsim:"\u227E",prurel:"\u22B0",pscr:"\u{1D4C5}",psi:"\u03C8",puncsp:"\u2008",
qfr:"\u{1D52E}",qint:"\u2A0C",qopf:"\u{1D562}",qprime:"\u2057",qscr:"\u{1D4C6}",quaternions:"\u210D",quatint:"\u2A16",quest:"?",questeq:"\u225F",quot:'"',rAarr:"\
\u21DB",rArr:"\u21D2",rAtail:"\u291C",rBarr:"\u290F",rHar:"\u2964",race:"\u223D\u0331",racute:"\u0155",radic:"\u221A",raemptyv:"\u29B3",rang:"\u27E9",rangd:"\u2992",
range:"\u29A5",rangle:"\u27E9",raquo:"\xBB",rarr:"\u2192",rarrap:"\u2975",rarrb:"\u21E5",rarrbfs:"\u2920",rarrc:"\u2933",rarrfs:"\u291E",rarrhk:"\u21AA",rarrlp:"\
\u21AC",rarrpl:"\u2945",rarrsim:"\u2974",rarrtl:"\u21A3",rarrw:"\u219D",ratail:"\u291A",ratio:"\u2236",rationals:"\u211A",rbarr:"\u290D",rbbrk:"\u2773",rbrace:"\
}",rbrack:"]",rbrke:"\u298C",rbrksld:"\u298E",rbrkslu:"\u2990",rcaron:"\u0159",rcedil:"\u0157",rceil:"\u2309",rcub:"}",rcy:"\u0440",rdca:"\u2937",rdldhar:"\u2969",
rdquo:"\u201D",rdquor:"\u201D",rdsh:"\u21B3",real:"\u211C",realine:"\u211B",realpart:"\u211C",reals:"\u211D",rect:"\u25AD",reg:"\xAE",rfisht:"\u297D",rfloor:"\u230B",
rfr:"\u{1D52F}",rhard:"\u21C1",rharu:"\u21C0",rharul:"\u296C",rho:"\u03C1",rhov:"\u03F1",rightarrow:"\u2192",rightarrowtail:"\u21A3",rightharpoondown:"\u21C1",rightharpoonup:"\
\u21C0",rightleftarrows:"\u21C4",rightleftharpoons:"\u21CC",rightrightarrows:"\u21C9",rightsquigarrow:"\u219D",rightthreetimes:"\u22CC",ring:"\u02DA",risingdotseq:"\
\u2253",rlarr:"\u21C4",rlhar:"\u21CC",rlm:"\u200F",rmoust:"\u23B1",rmoustache:"\u23B1",rnmid:"\u2AEE",roang:"\u27ED",roarr:"\u21FE",robrk:"\u27E7",ropar:"\u2986",
ropf:"\u{1D563}",roplus:"\u2A2E",rotimes:"\u2A35",rpar:")",rpargt:"\u2994",rppolint:"\u2A12",rrarr:"\u21C9",rsaquo:"\u203A",rscr:"\u{1D4C7}",rsh:"\u21B1",rsqb:"\
]",rsquo:"\u2019",rsquor:"\u2019",rthree:"\u22CC",rtimes:"\u22CA",rtri:"\u25B9",rtrie:"\u22B5",rtrif:"\u25B8",rtriltri:"\u29CE",ruluhar:"\u2968",rx:"\u211E",sacute:"\
\u015B",sbquo:"\u201A",sc:"\u227B",scE:"\u2AB4",scap:"\u2AB8",scaron:"\u0161",sccue:"\u227D",sce:"\u2AB0",scedil:"\u015F",scirc:"\u015D",scnE:"\u2AB6",scnap:"\u2ABA",
scnsim:"\u22E9",scpolint:"\u2A13",scsim:"\u227F",scy:"\u0441",sdot:"\u22C5",sdotb:"\u22A1",sdote:"\u2A66",seArr:"\u21D8",searhk:"\u2925",searr:"\u2198",searrow:"\
\u2198",sect:"\xA7",semi:";",seswar:"\u2929",setminus:"\u2216",setmn:"\u2216",sext:"\u2736",sfr:"\u{1D530}",sfrown:"\u2322",sharp:"\u266F",shchcy:"\u0449",shcy:"\
\u0448",shortmid:"\u2223",shortparallel:"\u2225",shy:"\xAD",sigma:"\u03C3",sigmaf:"\u03C2",sigmav:"\u03C2",sim:"\u223C",simdot:"\u2A6A",sime:"\u2243",simeq:"\u2243",
simg:"\u2A9E",simgE:"\u2AA0",siml:"\u2A9D",simlE:"\u2A9F",simne:"\u2246",simplus:"\u2A24",simrarr:"\u2972",slarr:"\u2190",smallsetminus:"\u2216",smashp:"\u2A33",
smeparsl:"\u29E4",smid:"\u2223",smile:"\u2323",smt:"\u2AAA",smte:"\u2AAC",smtes:"\u2AAC\uFE00",softcy:"\u044C",sol:"/",solb:"\u29C4",solbar:"\u233F",sopf:"\u{1D564}",
spades:"\u2660",spadesuit:"\u2660",spar:"\u2225",sqcap:"\u2293",sqcaps:"\u2293\uFE00",sqcup:"\u2294",sqcups:"\u2294\uFE00",sqsub:"\u228F",sqsube:"\u2291",sqsubset:"\
\u228F",sqsubseteq:"\u2291",sqsup:"\u2290",sqsupe:"\u2292",sqsupset:"\u2290",sqsupseteq:"\u2292",squ:"\u25A1",square:"\u25A1",squarf:"\u25AA",squf:"\u25AA",srarr:"\
\u2192",sscr:"\u{1D4C8}",ssetmn:"\u2216",ssmile:"\u2323",sstarf:"\u22C6",star:"\u2606",starf:"\u2605",straightepsilon:"\u03F5",straightphi:"\u03D5",strns:"\xAF",
sub:"\u2282",subE:"\u2AC5",subdot:"\u2ABD",sube:"\u2286",subedot:"\u2AC3",submult:"\u2AC1",subnE:"\u2ACB",subne:"\u228A",subplus:"\u2ABF",subrarr:"\u2979",subset:"\
\u2282",subseteq:"\u2286",subseteqq:"\u2AC5",subsetneq:"\u228A",subsetneqq:"\u2ACB",subsim:"\u2AC7",subsub:"\u2AD5",subsup:"\u2AD3",succ:"\u227B",succapprox:"\u2AB8",
succcurlyeq:"\u227D",succeq:"\u2AB0",succnapprox:"\u2ABA",succneqq:"\u2AB6",succnsim:"\u22E9",succsim:"\u227F",sum:"\u2211",sung:"\u266A",sup1:"\xB9",sup2:"\xB2",
sup3:"\xB3",sup:"\u2283",supE:"\u2AC6",supdot:"\u2ABE",supdsub:"\u2AD8",supe:"\u2287",supedot:"\u2AC4",suphsol:"\u27C9",suphsub:"\u2AD7",suplarr:"\u297B",supmult:"\
\u2AC2",supnE:"\u2ACC",supne:"\u228B",supplus:"\u2AC0",supset:"\u2283",supseteq:"\u2287",supseteqq:"\u2AC6",supsetneq:"\u228B",supsetneqq:"\u2ACC",supsim:"\u2AC8",
supsub:"\u2AD4",supsup:"\u2AD6",swArr:"\u21D9",swarhk:"\u2926",swarr:"\u2199",swarrow:"\u2199",swnwar:"\u292A",szlig:"\xDF",target:"\u2316",tau:"\u03C4",tbrk:"\u23B4",
tcaron:"\u0165",tcedil:"\u0163",tcy:"\u0442",tdot:"\u20DB",telrec:"\u2315",tfr:"\u{1D531}",there4:"\u2234",therefore:"\u2234",theta:"\u03B8",thetasym:"\u03D1",thetav:"\
\u03D1",thickapprox:"\u2248",thicksim:"\u223C",thinsp:"\u2009",thkap:"\u2248",thksim:"\u223C",thorn:"\xFE",tilde:"\u02DC",times:"\xD7",timesb:"\u22A0",timesbar:"\
\u2A31",timesd:"\u2A30",tint:"\u222D",toea:"\u2928",top:"\u22A4",topbot:"\u2336",topcir:"\u2AF1",topf:"\u{1D565}",topfork:"\u2ADA",tosa:"\u2929",tprime:"\u2034",
trade:"\u2122",triangle:"\u25B5",triangledown:"\u25BF",triangleleft:"\u25C3",trianglelefteq:"\u22B4",triangleq:"\u225C",triangleright:"\u25B9",trianglerighteq:"\
\u22B5",tridot:"\u25EC",trie:"\u225C",triminus:"\u2A3A",triplus:"\u2A39",trisb:"\u29CD",tritime:"\u2A3B",trpezium:"\u23E2",tscr:"\u{1D4C9}",tscy:"\u0446",tshcy:"\
\u045B",tstrok:"\u0167",twixt:"\u226C",twoheadleftarrow:"\u219E",twoheadrightarrow:"\u21A0",uArr:"\u21D1",uHar:"\u2963",uacute:"\xFA",uarr:"\u2191",ubrcy:"\u045E",
ubreve:"\u016D",ucirc:"\xFB",ucy:"\u0443",udarr:"\u21C5",udblac:"\u0171",udhar:"\u296E",ufisht:"\u297E",ufr:"\u{1D532}",ugrave:"\xF9",uharl:"\u21BF",uharr:"\u21BE",
uhblk:"\u2580",ulcorn:"\u231C",ulcorner:"\u231C",ulcrop:"\u230F",ultri:"\u25F8",umacr:"\u016B",uml:"\xA8",uogon:"\u0173",uopf:"\u{1D566}",uparrow:"\u2191",updownarrow:"\
\u2195",upharpoonleft:"\u21BF",upharpoonright:"\u21BE",uplus:"\u228E",upsi:"\u03C5",upsih:"\u03D2",upsilon:"\u03C5",upuparrows:"\u21C8",urcorn:"\u231D",urcorner:"\
\u231D",urcrop:"\u230E",uring:"\u016F",urtri:"\u25F9",uscr:"\u{1D4CA}",utdot:"\u22F0",utilde:"\u0169",utri:"\u25B5",utrif:"\u25B4",uuarr:"\u21C8",uuml:"\xFC",uwangle:"\
\u29A7",vArr:"\u21D5",vBar:"\u2AE8",vBarv:"\u2AE9",vDash:"\u22A8",vangrt:"\u299C",varepsilon:"\u03F5",varkappa:"\u03F0",varnothing:"\u2205",varphi:"\u03D5",varpi:"\
\u03D6",varpropto:"\u221D",varr:"\u2195",varrho:"\u03F1",varsigma:"\u03C2",varsubsetneq:"\u228A\uFE00",varsubsetneqq:"\u2ACB\uFE00",varsupsetneq:"\u228B\uFE00",
varsupsetneqq:"\u2ACC\uFE00",vartheta:"\u03D1",vartriangleleft:"\u22B2",vartriangleright:"\u22B3",vcy:"\u0432",vdash:"\u22A2",vee:"\u2228",veebar:"\u22BB",veeeq:"\
\u225A",vellip:"\u22EE",verbar:"|",vert:"|",vfr:"\u{1D533}",vltri:"\u22B2",vnsub:"\u2282\u20D2",vnsup:"\u2283\u20D2",vopf:"\u{1D567}",vprop:"\u221D",vrtri:"\u22B3",
vscr:"\u{1D4CB}",vsubnE:"\u2ACB\uFE00",vsubne:"\u228A\uFE00",vsupnE:"\u2ACC\uFE00",vsupne:"\u228B\uFE00",vzigzag:"\u299A",wcirc:"\u0175",wedbar:"\u2A5F",wedge:"\
\u2227",wedgeq:"\u2259",weierp:"\u2118",wfr:"\u{1D534}",wopf:"\u{1D568}",wp:"\u2118",wr:"\u2240",wreath:"\u2240",wscr:"\u{1D4CC}",xcap:"\u22C2",xcirc:"\u25EF",xcup:"\
\u22C3",xdtri:"\u25BD",xfr:"\u{1D535}",xhArr:"\u27FA",xharr:"\u27F7",xi:"\u03BE",xlArr:"\u27F8",xlarr:"\u27F5",xmap:"\u27FC",xnis:"\u22FB",xodot:"\u2A00",xopf:"\
\u{1D569}",xoplus:"\u2A01",xotime:"\u2A02",xrArr:"\u27F9",xrarr:"\u27F6",xscr:"\u{1D4CD}",xsqcup:"\u2A06",xuplus:"\u2A04",xutri:"\u25B3",xvee:"\u22C1",xwedge:"\u22C0",
yacute:"\xFD",yacy:"\u044F",ycirc:"\u0177",ycy:"\u044B",yen:"\xA5",yfr:"\u{1D536}",yicy:"\u0457",yopf:"\u{1D56A}",yscr:"\u{1D4CE}",yucy:"\u044E",yuml:"\xFF",zacute:"\
\u017A",zcaron:"\u017E",zcy:"\u0437",zdot:"\u017C",zeetrf:"\u2128",zeta:"\u03B6",zfr:"\u{1D537}",zhcy:"\u0436",zigrarr:"\u21DD",zopf:"\u{1D56B}",zscr:"\u{1D4CF}",
zwj:"\u200D",zwnj:"\u200C"};var own={}.hasOwnProperty;function decodeNamedCharacterReference(value){return own.call(characterEntities,value)?characterEntities[value]:false}function decodeNumericCharacterReference(value,base){const code2=Number.parseInt(value,base);if(code2<9||code2===11||code2>13&&code2<32||code2>126&&code2<160||code2>
55295&&code2<57344||code2>64975&&code2<65008||(code2&65535)===65535||(code2&65535)===65534||code2>1114111){return"\uFFFD"}return String.fromCodePoint(code2)}var characterEscapeOrReference=/\\([!-/:-@[-`{-~])|&(#(?:\d{1,7}|x[\da-f]{1,6})|[\da-z]{1,31});/gi;function decodeString(value){return value.replace(characterEscapeOrReference,
decode3)}function decode3($0,$1,$2){if($1){return $1}const head=$2.charCodeAt(0);if(head===35){const head2=$2.charCodeAt(1);const hex=head2===120||head2===88;return decodeNumericCharacterReference(
$2.slice(hex?2:1),hex?16:10)}return decodeNamedCharacterReference($2)||$0}init_spans();var ATTRIBUTE=/\b(href|src|srcset)=(?<=(?<!\\)<(?:a|img|source|video)\s(?:[^<>]{0,300}\s)?\w+=)(?:"([^"<>]+)"|'([^'<>]+)'|([^\s"'<>]+))/gi;var LINK_TEXT=/^[^<>]*>(?:(?!<a\b|\n\s*\n)[^])*?<\/a\s*>/i;
var LONGEST_LINK_TEXT=1e3;var WHOLE_VALUE=/(\S(?:[^]*\S)?)/g;var LISTED_IMAGE=/([^\s,](?:\S*[^\s,])?)[^,]*/g;var allLinksIn=oncePer(document=>[...document.links,...htmlLinksIn(document)].sort(byStart));var outerLinksIn=oncePer(document=>{const outer=[];for(const link of allLinksIn(
document))if(link.start>=(outer.at(-1)?.end??0))outer.push(link);return outer});function htmlLinksIn(document){return liveMatches(document,ATTRIBUTE).flatMap(({
match:[whole,name="",...values],...span})=>{const value=values.join("");const rest=name.toLowerCase()==="href"?document.text.slice(span.end,span.end+LONGEST_LINK_TEXT):
"";const end=span.end+(LINK_TEXT.exec(rest)?.[0].length??0);const urls=value.matchAll(name.toLowerCase()==="srcset"?LISTED_IMAGE:WHOLE_VALUE);return[...urls].flatMap(
({1:written="",index})=>{const start=span.start+whole.lastIndexOf(value)+index;const line=partAt(document.lines,start)?.line;const url=written.replace(/&#?\w+;/g,
reference=>decodeString(reference));return line===void 0?[]:[{...span,end,url,line,inHtml:{start,end:start+written.length}}]})})}function liveMatches({text,codeSpans,codeBlocks,comments},pattern){return[...text.matchAll(pattern)].filter(({index})=>![codeSpans,codeBlocks,comments].some(parts=>partAt(
parts,index))).map(match=>({match,start:match.index,end:match.index+match[0].length}))}init_spans();init_failure();var HAS_SCHEME=/^(?:[a-z][a-z\d+.-]*:|\/\/)/i;function linkedPath(url){const path2=url.replace(/[?#][^]*$/,"");if(path2===""||HAS_SCHEME.
test(path2))return void 0;return unlessItThrows(()=>decodeURIComponent(path2))??path2}function resolveFrom(file,path2){return import_node_path7.posix.join(path2.startsWith("/")?".":import_node_path7.posix.dirname(file),path2).replace(/\/$/,"")}function anchorKey(text){
return text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu,"")}var EXPLICIT_ANCHOR=/(?<=\b(?:id|name)=["']?|\{:? ?#)[^\s"'>}]+|(?<=<h[1-6]\b[^>]{0,200}>)[^<]+/gi;var anchorsOf=oncePer(({text,headings})=>{const keys=headings.flatMap(heading2=>[...new Set([heading2.text,heading2.text.replace(/:\w+:/g,"")].map(anchorKey))]);
const numbered2=[...groupBy(keys,key=>key).values()].flatMap(alike=>alike.map((key,repeats)=>repeats===0?key:`${key}${repeats}`));return new Set([...numbered2,...(text.
match(EXPLICIT_ANCHOR)??[]).map(anchorKey)])});function unwrapped(text){return text.replace(/(?! \S)\s+(?:(?<=[\r\n][ \t]{0,40})>[\s>]*)?/g," ")}function withoutCode(text){return text.replace(/`[^`]*`/g,"")}init_spans();var STATE_FILE=/(?:^|\/)state\.md$/i;var MENTION=/state\.md(?![\w-]*[a-z\d]|\.\w)/gi;var PATH_BEFORE=/(?:[^\s`'"\u201c\u2018\u00ab([|,;=\uff1a\uff0c\u3001\u3002\uff08\u300c]|\[[\w.]+\](?=\/)|\(\w+\)(?=\/))*$/;
var NOT_IN_REPOSITORY=/[*{}<>$%~\u2026]|\.\.\.|:\/|^www\./;var ABSENT_BEFORE=/\b(?:(?:not|never|\w+n['\u2019]t|no longer) (?:re-?)?(?:add|create|keep|maintain|have|use)|there is no|(?:generates|scaffolds)(?= an?\b))(?: an?| any| the)? [^\s,;:]*$/i;
var KIND_BEFORE=/\b(?:an?|each|every|any|their) [`*_]*$/i;var ABSENT_AFTER=/^[`*_]*,? \(?(?:files\b|if (?:it exists|present|there is one)|(?:in|of) (?:the|each|a) (?:target|user['\u2019]?s?) (?:project|repo))/i;
var IF_BEFORE=/\bif (?:an? )?\S*$/i;var EXISTS_AFTER=/^[`*_]* (?:file )?(?:exists|is present)/i;var NAMES_THE_ROOT=/^\$\{?(?:CLAUDE_PROJECT_DIR|PROJECT_ROOT|REPO_ROOT|GITHUB_WORKSPACE)\}?\//;
function findPointers(document){const linked=allLinksIn(document).flatMap(({url,line})=>{const path2=linkedPath(url);return path2!==void 0&&STATE_FILE.test(path2)?
[{readings:[path2],line,mayBeAbsent:false}]:[]});const pointers=[...linked,...mentions(document)].map(pointer=>({...pointer,readings:pointer.readings.filter(reading=>STATE_FILE.
test(reading)&&!NOT_IN_REPOSITORY.test(reading))}));return pointers.filter(({readings})=>readings.length>0).sort((left,right)=>left.line-right.line)}function mentions(document){
const{text,lines,comments,codeSpans}=document;return lines.flatMap(line=>[...slice(text,line).matchAll(MENTION)].flatMap(({0:name,index})=>{const offset=line.start+
index;if(partAt(outerLinksIn(document),offset)??partAt(comments,offset))return[];const before=PATH_BEFORE.exec(text.slice(Math.max(line.start,offset-200),offset))?.[0]??
"";const word2=(undecorated(before).replace(NAMES_THE_ROOT,"/")+name).replaceAll("\\_","_").replaceAll("\\","/");if(NOT_IN_REPOSITORY.test(word2))return[];const span=partAt(
codeSpans,offset)?.text;const readings=span?.includes(" ")&&span.endsWith(word2)?[span,word2]:[word2];return[{readings,line:line.line,mayBeAbsent:allowsAbsence(
text,offset,offset+name.length)}]}))}function allowsAbsence(text,start,end){const before=unwrapped(text.slice(Math.max(0,start-200),start));const after=unwrapped(
text.slice(end,end+200));const isConditional=IF_BEFORE.test(before)&&EXISTS_AFTER.test(after);return isConditional||ABSENT_BEFORE.test(before)||KIND_BEFORE.test(
before)||ABSENT_AFTER.test(after)}function undecorated(prefix){return prefix.replace(/^(?:[^/]*(?::(?![/\\])|[\u2013\u2014\u2190-\u2bff\u3040-\u9fff](?!\/)))?(?:\*{1,3}(?![*/])|_{1,2}(?=$|\.))?@?/,
"")}init_failure();init_words();var PLACES={defaultState:["/STATE.md","/.planning/STATE.md","/.planning/workstreams/*/STATE.md"],otherState:["STATE.md","{project,current,session}{_,-}state.md",
"active{,_,-}context.md","state/current.md"],alwaysLoaded:["{CLAUDE,CLAUDE.local,AGENTS,AGENTS.override,GEMINI}.md",".claude/rules/**/*.md",".cursor/rules/**/*.\
mdc",".github/copilot-instructions.md",".github/instructions/**/*.instructions.md"],otherAgents:["{AGENT,CRUSH,QWEN,WARP}.md",".{cursor,cline,windsurf,roo}rules",
".{agents,augment,devin,kilo,roo,windsurf}/rules/**/*.md",".roo/rules-*/**/*.md",".kiro/steering/*.md",".{clinerules,junie}/*.md","/HANDOFF.md","/memory-bank/*.\
md"],onDemand:[".{agents,claude,cline,codex,cursor,devin,gemini,github,kiro,opencode,windsurf}/skills/**/SKILL.md",".opencode/skill/**/SKILL.md",".{agents,claud\
e,codex,cursor,gemini,github,opencode}/{agent,agents,command,commands,prompts}/**/*.md",".{agents,clinerules}/workflows/**/*.md"],inPlugin:["/skills/**/SKILL.md",
"/{agents,commands}/**/*.md"]};var DEFAULT_PLACES=PLACES.defaultState.map(pattern=>pattern.slice(1));var isInDefaultPlace=matcher(PLACES.defaultState,"i");var hasStateFileName=matcher(
PLACES.otherState,"i");var isNamedState=matcher(["STATE.md"],"i");var isAlwaysLoaded=matcher(PLACES.alwaysLoaded);var isLoadedOnDemand=matcher(PLACES.onDemand);
var isLoadedFromPlugin=matcher(PLACES.inPlugin);var isInstructionFile=matcher([...PLACES.alwaysLoaded,...PLACES.otherAgents,...PLACES.onDemand]);var AGENT_FOLDERS=[
...PLACES.alwaysLoaded,...PLACES.otherAgents,...PLACES.onDemand].flatMap(pattern=>/^\.[^/]+\//.exec(pattern)?.[0]??[]);var AGENT_FOLDER_OR_FILE_NAME=new RegExp(
`(?:${toRegExp(AGENT_FOLDERS)}).*|/?[^/]*$`);function isTemplate(path2){return/(?:^|[/._-])(?:templates?|examples?|samples?|fixtures?|node_modules)[/._-]/i.test(path2)}function isSetAside(path2){const rest=path2.
replace(/(?:^|\/)(?:packages|services|apps|crates|libs)\/\w+-[\w-]+(?=\/)/,"");return isTemplate(rest)||/(?:^|[/._-])(?:archived?s?|backups?|vendor(?:ed)?|third[_-]?party|testdata)[/._-]/i.
test(rest)}function matcher(patterns,flags=""){const expression=new RegExp(`(?:${toRegExp(patterns)})$`,flags);return path2=>expression.test(path2)}function toRegExp(patterns){
const tokens={"**/":"(?:.+/)?","*":"[^/]+",".":"\\.","{":"(?:",",":"|","}":")"};const sources=patterns.map(pattern=>pattern.replace(/\*\*\/|[*.{,}]/g,token=>tokens[token]??
token));return sources.map(source=>source.startsWith("/")?`^${source.slice(1)}`:`(?:^|/)${source}`).join("|")}var BARE_NAME=/^(?:(?:README|CHANGELOG|ROADMAP|PROJECT|TODO|PLAN|CLAUDE|AGENTS)\/)*[^/]*$/;async function followPointers(snapshot,root,pointerFiles,found){const{
pointers,obstacles}=await readPointers(snapshot,pointerFiles,found);const files=new Set(found);const dangling=[];const stateFiles=[...snapshot.tracked().keys()].
filter(isNamedState);const bare=[];for(const pointer of pointers){const wanted=possiblePaths(pointer);const known=[...found,...stateFiles];const target=exactTarget(
snapshot,wanted,known)??targetByEnding(root,lastReading(pointer),known);if(target)files.add(target);else if(BARE_NAME.test(lastReading(pointer)))bare.push(pointer);else if(!pointer.
mayBeAbsent&&isRepositoryPath(lastReading(pointer),wanted)){dangling.push({wanted,failure:danglingFailure(pointer,[])})}}if(bare.length>0&&![...files].some(isNamedState)){
const candidates=stateFiles.filter(path2=>!isTemplate(path2));const unmet=bare.filter(({mayBeAbsent})=>!mayBeAbsent||candidates.length>0);if(candidates.length===
1&&candidates[0])files.add(candidates[0]);else dangling.push(...unmet.map(pointer=>({wanted:[],failure:danglingFailure(pointer,candidates)})))}const firstOfEach=dangling.
filter(({failure},index)=>dangling.findIndex(other=>other.failure.message===failure.message)===index);return{files:[...files],dangling:firstOfEach,obstacles}}async function readPointers(snapshot,files,found){
const pointers=[];const obstacles=[];const seen=new Set;for(const file of files){try{const realFile=await realPathIn(snapshot,file);const text=await leadsSomewhere(
snapshot,file)?await snapshot.readOrFail(file):void 0;if(text===void 0||seen.has(realFile))continue;if(LFS_POINTER.test(text))throw keptInLfs(file);if(!mayAddAnything(
text,found))continue;seen.add(realFile);for(const pointer of findPointers(await parseDocument(text,file,snapshot.cache))){pointers.push({...pointer,file,realFile})}}catch(error){
if(!(error instanceof Failure))throw error;const help=`${error.help} It may point at a state file that is not checked; if it does not, leave it out of \`pointer-\
files\`.`;obstacles.push(new Failure(error.code,error.message,help,error.place))}}return{pointers,obstacles}}function mayAddAnything(text,found){if(!found.some(
isNamedState))return/state\.md/i.test(text);return[...text.matchAll(/[/\\]state\.md/gi)].some(({0:name,index})=>{const word2=/[^\s`(@]*$/.exec(text.slice(Math.max(
0,index-200),index+name.length))?.[0];return!found.includes(word2??"")})}function lastReading({readings}){return readings.at(-1)??""}function possiblePaths({readings,
file,realFile}){const paths=readings.filter(reading=>reading.includes("/"));const resolved=paths.flatMap(path2=>[file,realFile,"."].map(from=>resolveFrom(from,path2)));
return[...new Set(resolved)].filter(path2=>!isOutside(path2))}function exactTarget(snapshot,wanted,known){const inAnyCase=path2=>known.includes(path2)?path2:known.
find(other=>other.toLowerCase()===path2.toLowerCase());return wanted.map(path2=>inAnyCase(path2)??(snapshot.hasFile(path2)?path2:void 0)).find(Boolean)}function targetByEnding(root,reading,known){
const endsAlike=path2=>["/"," "].some(edge=>`/${(0,import_node_path8.basename)(root)}/${path2}`.endsWith(edge+reading));const endings=new Set(reading.includes("\
/")?known.filter(endsAlike):[]);return endings.size===1?[...endings][0]:void 0}function isRepositoryPath(reading,wanted){return wanted.length>0&&!/^\/(?:home|Users|tmp|mnt|var|opt|root|workspaces?)\/|\w\.(?:md|com|org|io|dev)\//.
test(reading)}function danglingFailure(pointer,candidates){const{file,line}=pointer;const sends=`${code(file)} sends readers to ${code(lastReading(pointer))}`;if(candidates.
length>1){const message=`${sends}, which could be ${listOf(candidates.slice(0,5).map(code),"or")}.`;return new Failure("dangling-pointer",message,"Write the who\
le path there, or set `path` to the right one.",{path:file,line})}const help="Correct the path, commit the file, or remove the mention. If the file is kept out \
of git on purpose, or is not this project's, set `pointer-files: none`.";return new Failure("dangling-pointer",`${sends}, which does not exist.`,help,{path:file,
line})}function isTest(path2){return/(?:^|[/_.-])(?:tests?|spec|e2e|bench\w*)[/_.-]|Tests?[./]/.test(path2)}var SET_ASIDE="named like a template, an archive or vendored code";var cueAt=at=>(pattern,yes,no)=>({at,pattern,yes,no});var[heading,leadIn,statement,clause]=[cueAt("heading"),cueAt("lead-in"),cueAt("statement"),cueAt("clause")];
var r3=String.raw;var DATE=r3`\d{4}-\d\d-\d\d`;var MONTH2=r3`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)`;
var PRESENT_VERB=r3`(?:is|are|has|have|lives?|sits?|go|goes|comes?|gets?|stays?|belongs?|uses?|runs?|must|should)\b`;var NO_VERB=r3`(?:\W+(?!${PRESENT_VERB}|now\b)\w+){0,4}\W*?`;
var OBJECT=r3`(?:\W+(?:the|an?|any|all|old|legacy|unused|dead|stale|raw|plain|bare|separate|or|and|r?f|files?|folders?|scripts?))*[^\w:]*`;var GONE=r3`(?:(?:remov|delet|dropp|retir|renam|mov|replac|supersed|migrat|archiv|merg|consolidat|deprecat|fold)ed|got rid of)`;
var USED_TO=r3`(?<!\b(?:is|are|be|being|gets?)(?: \w+)? |[-\u2013\u2014:,(|][ *]*|^[^\w\u25ca]*)used to(?: \w+)?`;var TAMPER=r3`(?:edit|modif|chang|touch|skip|bypass|forget|remov|delet|break)`;
var BACKLOG=r3`(?:not (?:yet )?(?:implemented|working|done)|missing|known (?:issues|bugs)|limitations|gaps|roadmap|future|goals?|priorit\w+|next|to-?dos?|tasks|remaining|queued|pending|planned|deferred|tech(?:nical)? debt|challenges|work items)`;
var UNMERGED=r3`(?:pending|awaiting|awaits|(?:in|under|needs?|for) review|waiting (?:on|for)|blocked (?:by|on)|(?:is|are|remains?|still) open|open (?:pr|pull request)|unmerged|not (?:yet )?(?:been )?merged|(?:ready|needs?) to (?:be )?merged?|in flight)`;
var FOR_EXAMPLE=r3`\b(?:e\.g|such as|for example|for instance|like)\b(?:(?! (?:is|are) ).)*\u25ca`;var CONDITION=r3`(?:if|when|unless|while|until)`;var PHRASE_END=r3`[\s*]*(?:$|[-\u2013\u2014:.;(]|(?:with|for|that|which|so|containing|once|when|after|file|module|script|target|folder|directory|component)\b)`;
var CUES={log:[heading(r3`\b(?:history|change ?log|logs?|journal|archive)\b(?! (?!of\b|this\b|since\b|for\b|entries)[a-z])`,"Session log","Log levels"),heading(
r3`\b(?:shipped|completed|archived|previous|past|resolved|merged|(?<!of |when |re )(?:complete|done))\b`,"What was done","Definition of done")],"likely-log":[heading(
r3`^(?!.*\b(?:current|active)\b).*\b(?:changed|modified|recent(?:ly)?|decisions?|removed|deleted|retired|no longer|(?:migrating|upgrading) from|evolution|quick tasks|results|milestones?|sessions?(?! (?!notes|summary|recap|\d)[a-z]))\b`,
"Recent decisions","Session handling"),heading(r3`^\W*(?:\w+ )?changes(?<!making changes)(?:\W*$| (?:made|in|since|this|from)\b| \()|\d\d?[./]\d\d?[./]\d{4}`,"K\
ey changes","Making changes")],"feature-or-log":[heading(r3`^\W*(?:sessions|logs)\W*$`,"Sessions","Recent sessions")],"own-record":[heading(r3`\d|^\W*\w+\W*$|\bsessions? (?:log|history)|\b(?:chang|decision|version|releas|revision|updat|commit|progress|project|work|dev|task|sprint|phase|milestone|migrat|upgrad|refactor|incident|fix|bug|test|bench|experiment|note|summar|recap|last|evolution|shipped|complet|archived|previous|past|resolved|merged|done|added|modified|removed|deleted|retired|no longer)`,
"Release history","Payment history")],plan:[heading(r3`^\W*(?:\d+\W+)?(?:current (?:focus|work|tasks?|priorit)|focus|(?:up |what'?s )?next\b(?!\.?js)|now\b|block(?:ers?|ed|ing)|in[ -](?:progress|flight|review)|active work|to-? ?do|pending|open (?:prs?|pull|issues|items|work|tasks)|wip\b)`,
"Next Up","Next.js set-up"),heading(r3`^\W*(?:\d+\W+)?(?:(?:current |active )?sprint (?:goals?|tasks|backlog)|(?:immediate|upcoming|remaining|outstanding|planned|queued|backlog)\b|not (?:yet )?(?:implemented|started|built)|what'?s (?:left|missing|not)|action items|follow-?ups)`,
"Not yet built","What is built")],present:[heading(r3`^\W*(?:\d+\W+)?(?:current|status|state|where (?:we|things)|latest)\b`,"Status","Release status codes")],"p\
roject-status":[heading(r3`\b(?:(?:project|repo(?:sitory)?|current|production|implementation) (?:state|status)|state of (?:the )?(?:project|work|play)|where (?:we|things)|hand-?(?:off|over)|last shipped|known issues|open questions|recent (?:work|changes|progress)|current (?:phase|sprint|milestone|position))\b`,
"Where things stand","Where state is kept")],stage:[heading(r3`^\W*(?:\d+\W+)?(?:pending|blocked|queued|planned|in[ -](?:progress|flight|review))\W*$`,"Pending",
"Pending decisions")],"state-of-something":[heading(r3`^\W*(?:(?!(?:session|work(?:ing)?|the) state)[\w-]+ ){1,3}states?\W*$`,"Order state","Session state")],"p\
roject-in-other-language":[heading(r3`projekt|proyecto|projeto|projet\b|progetto|\u043f\u0440\u043e\u0435\u043a\u0442|\u9879\u76ee|\u5c08\u6848|\u30d7\u30ed\u30b8\u30a7\u30af\u30c8|\ud504\ub85c\uc81d\ud2b8`,"Projektstand","Pro\
jections")],"application-state":[heading(r3`\b(?:state (?:management|machines?|shape|tree)|redux|zustand|vuex|pinia|mobx|reducers?|useState|tfstate|(?:global|local|app(?:lication)?|client|server) state)\b`,
"State management","Project state")],"present-tense":[statement(r3`^(?!.*\b(?:was|were|had|now)\b)(?:.*\b${PRESENT_VERB}|\W*(?:see|read|edit)\b)`,"It lives here",
"It lived here")],"log-entry":[statement(r3`(?:^|[([|:,\u2014\u2013]|\s-|\b(?:on|in|of|since|at|until|by|\w+ed))[\s*_]*${DATE}|${DATE}\W*(?:$|[|:\u2014\u2013)]|- )`,"2026-0\
7-01: no keys","Dates such as 2030-01-31 are parsed"),statement(r3`^\W*(?:added|created|wrote|updated|fixed|built(?! (?:with|on|using))|implemented(?! (?:with|in|using))|changed|modified|shipped|landed|completed)\b(?!(?: (?!the |an? )[a-z]+){1,2} ${PRESENT_VERB})|^\W*[:\u2014\u2013]\W*[\w-]+ed the\b|^\W*phase \d[^:]*:`,
"Fixed the prices","Fixed prices are listed here")],"likely-entry":[statement(r3`^\W*(?:[a-z]+ ?#?)?\d+(?!\d| (?:sec|min|hour|day)\w* ${PRESENT_VERB})|#\d|\b\d\d?[/:]\d\d\b|${DATE}`,
"Session 3: keys","30 minutes is the limit"),statement(r3`\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|yester|to)day|tomorrow|tonight|morning|afternoon|evening|(?:last|this|next) (?:week|month|night|time))\b|\b${MONTH2}\.? \d|\d(?:st|nd|rd|th)? ${MONTH2}\b|^\W*(?:${MONTH2}|mon|tue|wed|thu|fri|sat|sun|(?:first|second|third|last|latest|previous|this) session)\b`,
"Ann, 3 March","It may expire"),statement(r3`(?:^|[:|;\u2014\u2013]|\s-|\b(?:I|we|then))\W*(?:\w{2,}[^e\W]ed|found|made|ran|did|got|took|spent|went|began|broke|built|(?:re)?wrote|split)\b|\b(?:was|were|had)\b`,
"Ann: traced the bug","Cookies are signed")],directions:[statement(r3`^\W*\w[\w*-]*(?: [\w*-]+){0,3}(?::| [-\u2013\u2014])\W*$|^[\s*]*[-\u2013\u2014:]\W*(?:\w+s|the|an?)\b|^\W*(?:run|use|tail)\b`,
"Cookie signing:","Debugging with Ann")],"old-column":[statement(r3`^\W*(?:removed|old|before|previous(?:ly)?|deprecated|legacy|instead of|don['\u2019]t|avoid)\b`,
"Old name","Name")],"sample-column":[statement(r3`\b(?:examples?|samples?|e\.g|for instance|looks like)\b|^\W*(?:good|bad|right|wrong|(?:in)?correct)\W*$`,"Exam\
ple name","Name")],printed:[heading(r3`\b(?:output|report|response|reply)(?: (?:format|template|example)s?)?\W*$(?<!build output\W*)`,"Report format","Report ge\
nerator"),leadIn(r3`\b(?:output|prints?|reports?|respond|reply)\b(?: (?:it|them|this|something|an?|the|your|\w+s|summary))*(?: (?:like|as|in|with)\b[\w ]{0,20})?\W*$(?<!\b(?:to|for|build) .*)`,
"It prints something like this:","To build the report:")],settled:[statement(r3`\b(?<!not |not yet |be |until |once |are |gets? |is )(?:resolved|unblocked|cleared)\b(?! (?:by|through|via|against|relative|from|at|\w+ ${PRESENT_VERB}))|\b(?:now|was|been|is) (?:resolved|unblocked)\b(?! (?:by|through|via|against|relative|from|at))|\bno longer\b`,
"No keys (resolved)","Aliases get resolved by the bundler")],advice:[statement(r3`^\W*(?:use|do|prefer|always|good|correct|right)\b`,"\u2705 Use the client","\u2705 \
The client")],past:[clause(r3`(?<!(?:the|an?|not|never|is|are|gets?) )\b(?:${GONE}|(?:ported|copied|derived|extracted|taken|adapted|forked) (?:\w+ )?from)\b(?!(?: \w+)? (?:(?:in)?to|by|with)\W*\u25ca)${NO_VERB}\u25ca`,
"We removed the old \u25CA","The loader was moved to \u25CA"),clause(r3`\b(?:formerly|previously|originally|${USED_TO}|was|were|had|lived|went by|(?:old|former|previous) (?:name|path|location)(?: is)?)\b(?! \w+ed (?:(?:in)?to|by|with)\W*\u25ca)${NO_VERB}\u25ca|\b(?:until|back in) (?:19|20)\d\d\b|\bhistorical\b.*\u25ca`,
"It used to be \u25CA","It was slow, and is now in \u25CA"),clause(r3`(?<!(?:the|an?|not|never|n['\u2019]t|and) )\b(?:(?:remov|delet|retir|renam|mov|replac|migrat|archiv|merg|deprecat)(?:e|es|ing)|drop(?:s|ping)?|split|removal of|rm|mv)\b${OBJECT}\u25ca|\b(?:and|then) (?:remove|delete|drop)${OBJECT}\u25ca|\b(?:mov|migrat|renam)\w+ .*\bfrom${OBJECT}\u25ca`,
"Delete the unused \u25CA","The delete button is in \u25CA"),clause(r3`\u25ca\W*(?:(?:\w+\W+){0,4}(?:is|are|be|been|got|now|also|already|since) )?(?:${GONE}|gone|obsolete)\b(?! (?!by|in|to|into|from|with|on|and|as|since|after|for|when)[a-z])`,
"\u25CA has been renamed","\u25CA - deleted accounts"),clause(r3`\u25ca\W*(?:\w+\W+){0,4}(?:${USED_TO}|was|were|went away|(?:not|n['\u2019]t) (?:yet )?exist|(?:at|in|on) (?:tag|commit|branch))\b|\u25ca\W{0,4}(?:\u2192|->|=>) *\W?[\w.-]*[/.]\w`,
"\u25CA was the entry point","\u25CA is the entry point"),leadIn(r3`\b(?:${GONE}|remove|delete|formerly|previously|were)\b${NO_VERB}:[*_]*$`,"We dropped these:",
"Dropped frames are counted by these:"),clause(r3`\b(?:elimin[a\u00e1]|borr[a\u00e1]|supprim|entfernt|gel\u00f6scht|removid)|\u0443\u0434\u0430\u043b|\u043f\u0435\u0440\u0435\u043d[\u0435\u0451]\u0441|\u5220\u9664|\u524a\u9664|\u79fb\u9664|\uc0ad\uc81c`,
"\u25CA wurde entfernt","\u25CA startet den Server")],"warned-against":[clause(r3`\b(?:(?:do|must|should|shall|may|can) ?(?:not|n['\u2019]t)|never|avoid|stop(?= \w+ing)|(?:stay|keep) (?:away|out|clear)|(?:nothing|no one|nobody|no \w+) (?:may|should|must))\b(?:\**:)?(?![*:]* (?:\w+ly |ever |hand-)?${TAMPER})(?:(?!\b(?:but|use|without|unless|except|outside|other than|before|only)\b.*\w.*\u25ca|\b(?:without|outside|except)\b)[^,:(\u2014\u2013]|(?<=(?:not|n['\u2019]t|never|ever) )use|, (?=\W*(?:or )?\W*\u25ca)|\((?=e\.g))*\u25ca`,
"Do not import from \u25CA","Do not edit \u25CA by hand"),clause(r3`(?:\b(?:not|no|(?<!(?:never|not|n['\u2019]t)\b.*)without|instead of|rather than|prefer\b.*\bover|former|any|bad|wrong|banned|forbidden)\b(?: \w+ing)?|\u274c(?: \w+){0,2})${OBJECT}\u25ca`,
"Prefer uv over \u25CA","No test runs outside \u25CA"),clause(r3`\u25ca\W*(?:\w+ ){0,2}(?:(?:must|should|may) ?(?:not|never|n['\u2019]t) (?:be (?!${TAMPER})|come back|exist)|(?:wo|does ?)n['\u2019o]t work|has no effect|(?:is|are) (?:\w+ )?(?:broken(?! (?:into|down|up|out))|ignored(?=\W*$)|unused|forbidden|banned|prohibited|discouraged|deprecated|off[ -]limits|not (?:allowed|permitted|to be used)))`,
"Importing \u25CA is forbidden","\u25CA must not be edited"),heading(r3`\banti-?patterns?\b|\bto avoid\b|^\W*(?:avoid|banned|forbidden|do not use|don['\u2019]t use)\b|^\W*(?:never|don['\u2019]ts?)\W*$`,
"Anti-patterns","Patterns"),leadIn(r3`^\W*(?:\u274c|(?:bad|wrong|avoid|incorrect|before|old|never use|do not use|don['\u2019]t use)\b[\w ]{0,12}\W*$)`,"Avoid these:",
"Before you push, run these:")],example:[clause(r3`\b(?:upstream|(?:(?:an)?other|separate) (?:repo|project)\w*|commit message|older (?:checkout|release|version)s?|releases before|branch +(?:still )?(?:uses|has)|in (?:the|our) (?!same |whole |main |git )[\w-]+ repo(?:sitory)?|(?:on|in) the +(?:\w+ )?branch|(?:generated|scaffolded|user['\u2019]?s?['\u2019]?|consumer|target|downstream) (?:app|project|repo)\w*|user['\u2019]s(?=(?: \w+)?\W*\u25ca)|home (?:folder|directory)|built-?in|detects?)\b.*\u25ca|\u25ca\W*(?:from|in) (?:the|each|a) (?:user['\u2019]s|target|generated) (?:app|project|repo)|\u25ca.*\bin (?:a separate|another|its own) repo`,
"In the infra repo, see \u25CA","In the repo, see \u25CA"),clause(r3`\b(?:writes|generates|creates?|adds|bring back|produces|outputs|emits|(?:writes?|saves?|copy|copies)\b.* to|(?:add|create|write)\b.* (?:named|called))\W*\u25ca|\u25ca\W*(?:(?:which |that )?is )?(?:created|generated|written) (?:at|on|when)\b`,
"The wizard writes \u25CA","Create keys with \u25CA"),clause(r3`\u25ca\W*(?:exists|is present|optional\)|(?:\w+\W+){0,4}if (?:it |they )?(?:exists?|present))`,"If \
\u25CA exists, run it","If it fails, run \u25CA"),clause(r3`\b(?:(?:snake|camel|kebab|pascal)[_ -]?case|prefix|suffix|naming|relative paths?)\b.*(?:\b(?:e\.g|like|such as|for example)|\()\W*\u25ca|\bnaming\W*\u25ca|\u25ca\W*naming\b`,
"Use snake_case, e.g. \u25CA","Use the helpers, e.g. \u25CA"),heading(r3`^\W*example\W*$`,"Example","Examples"),leadIn(r3`^\W*(?:(?:example|sample|expected) )?output\W*$|^\W*(?:for )?example\W*$`,
"Example:","Examples are in:")],"admits-loss":[statement(r3`\b(?:${GONE}|was|were|had|gone|went|dead|defunct|obsolete|missing|lost|past|former(?:ly)?|historic\w*|broken?|breaks|fail\w*|throws?|raises?|errors?|crash\w*|ignore[ds]|rejected|disabled|stopped|discontinued|useless|un(?:used|supported|available|defined|known|recogni[sz]ed)|not?|nothing|never|cannot|any ?more)\b|n['\u2019]t\b`,
"It only throws now","It only logs now")],"tells-of-change":[clause(r3`(?<!\b(?:is|are|be|gets?|the|an?) (?:\w+ly )?)\b(?:\w+[^\We]ed|took|made|(?:re)?wrote|split|cut|put|replaces|supersedes|instead of|now(?! (?:\w+ )?in\W*\u25ca))\b(?:(?!\b(?:is|are)\b).)*\u25ca|\u25ca\W*(?:\w+ed|became|into)\b`,
"Inlined \u25CA in its caller","Cached totals are stored in \u25CA")],"in-each":[clause(r3`\b(?:each|every|any|an?)(?: [\w-]+){1,2} (?:has|gets|keeps|holds|contains|needs|(?:may|can) (?:have|keep|hold|contain|include))\b.*\u25ca|\u25ca(?: \w+)? (?:of|in|inside) (?:each|every)\b`,
"Each plugin has a \u25CA folder","Each test is in \u25CA")],"own-copy":[clause(r3`\b(?:(?:its|their) own|(?:each|every) [\w-]+['\u2019]s|(?:each|every)(?: [\w-]+){1,2} (?:has|keeps|holds|contains|ships) an?)\W*\u25ca`,
"A plugin brings its own \u25CA","Each plugin has a test in \u25CA")],"hosted-name":[clause(r3`\b(?:image|repo(?:sitory)?|fork|branch|chart|clone|pull)(?: (?:is|called|named))*\W*\u25ca|\u25ca\W*(?:(?:docker |container )?image|repo(?:sitory)?|fork|branch|chart|on (?:github|gitlab|docker ?hub))\b`,
"Pull the image \u25CA","Images are drawn in \u25CA")],"working-folder":[clause(r3`(?:^\W*|[,:;(] ?|\b(?:then|works?|(?:run|execute)(?: [\w-]+){0,4}) +)(?:in|from|inside|within|under|(?:cd|go|switch|change)(?: (?:in)?to)?)(?: the(?: [\w-]+){0,2})?\W*\u25ca|^\W*\u25ca\W*(?:$|:)|^[\w ]*\(\u25ca\)\W*$`,
"From \u25CA, run the build","The build writes to \u25CA")],"in-passing":[heading(r3`\bmistakes\b`,"Common mistakes","Common tasks"),clause(FOR_EXAMPLE,"Use a h\
elper, e.g. \u25CA","Use the helper \u25CA"),clause(r3`(?:\b(?:no|not|never|nothing|previous|old|former|replaces|had|was|were)|n['\u2019]t)\b(?! (?:\w+ly |hand-)?${TAMPER})(?:(?!\b(?:use|but|so|is|are|see|in|without)\b).)*\u25ca`,
"It needs no separate \u25CA","It needs no key, so call \u25CA")],aside:[clause(FOR_EXAMPLE,"Pass a plan, e.g. \u25CA","Dates such as today are parsed in \u25CA"),
clause(r3`\((?![^()]*\b(?:see|in|from|to|via)\b[^()]*\u25ca)[^()]*[a-z]{2} [^()]*\u25ca`,"Read it (or else \u25CA)","Read it (see \u25CA)")],"other-repository":[statement(
r3`\b(?:standalone|separate|dedicated|external|another|its own|their own)\b(?: \S+){0,2} repo(?:sitory)?\b`,"Billing now has its own repo","Billing has its own \
folder in the repo")],sample:[clause(r3`(?:^\W*|\bfor )example\W*\u25ca|\be\.g\W*\u25ca`,"Example: \u25CA","The example is in \u25CA")],"to-read":[clause(r3`\b(?:see|read|refer|consult|follow|review|check|(?:documented|described|explained|detailed|defined) (?:in|at))\b.*\u25ca|\u25ca.*\b(?:for (?:\w+ ){0,3}(?:details|guid\w+)|before)\b`,
"Read \u25CA first","Update \u25CA too"),heading(r3`\b(?:docs|documentation|references?|reading|guides|pointers|see also)\b`,"Further reading","Generated files")],
hedged:[statement(r3`\b(?:was|were|had|did|went|began|became|came|took|got|once|until|ago|old(?:er|est)?|former(?:ly)?|original(?:ly)?|previous(?:ly)?|earlier|initially|back then|legacy|histor\w+|decisions?|adrs?|(?:19|20)\d\d|(?<!(?:is|are|be|get|gets|being|not)(?: \w+ly| now| also| all)? )(?:kept|held|made|lived|used to|started|called|named|contained|existed))\b`,
"We called it that","It is called at night"),statement(r3`\b(?:if|unless|instead|deprecated|obsolete|before|v\d+|versions? \d|releases?|branch(?:es)?)\b|[\u0370-\u1ffc\u3040-\ud7a3]`,
"Layout in v1","Layout")],folder:[clause(r3`\u25ca\W*(?:folder|directory)\b|\b(?:in|under|inside|into|folder|directory)\W*\u25ca(?!\W*(?:image|repo|module|package))`,
"Totals live under \u25CA","Pull the image \u25CA")],done:[statement(r3`\b(?:(?<!not |not yet |not been |not yet been |be |once |until |when |is )(?:merged|shipped|landed|released|closed)|done|fixed|resolved|completed?|finished|delivered|verified|reverted)\b|\u2705|\u2714|\u2713`,
"Tax, shipped","Tax, not yet shipped")],released:[statement(r3`\b(?:shipped|archived|released)\b`,"v1.0, shipped","v1.0 Shipping")],next:[statement(r3`^\W*(?:next(?:[ _]\w+){0,2}|up next|to-?do|resume(?: \w+)?|then)\W{0,3}:`,
"Next step: tax","Next.js serves it")],"open-status":[statement(r3`^\W*(?:open|to ?do|pending|planned|not started|in (?:progress|review|flight)|wip|draft|blocked|queued|next|active|awaiting\b.*|needs\b.*)\W*$`,
"In review","Reviewed")],unfinished:[statement(r3`\u23f3|\ud83d\udd04|\ud83d\udea7|\ud83d\udd1c|\u2b1c|\u2610|\ud83d\udd32|\b(?:not (?:yet )?(?:been )?(?:implemented|started|built|written|wired|modell?ed|supported|done|created|added|deployed|configured|set up|tested|available)|(?:no|none|not|\w+n['\u2019]t)\b[^.;]{0,60}\byet|to-?do\b(?! (?:list|app|item))|tbd|wip|in[ -]progress|stub(?:bed|s)?|placeholder|queued|planned|needs?|missing|remaining|pending|to be (?:done|added|implemented|built|written|created)|coming soon|next(?: up| steps?)?(?=\W*(?::|$))|currently running)\b`,
"Refunds are not implemented","It is a todo app")],backlog:[heading(r3`\b${BACKLOG}\b`,"Known gaps","Layout"),leadIn(r3`\b${BACKLOG}\b.*:\W*$`,"Still missing:",
"Missing keys are logged.")],"under-way":[statement(r3`^\W*(?:current(?: focus| work| priority| task)?|focus|now|next(?: \w+){0,2}|last action|stopped[ _]at|working on|in progress)\W{0,3}:|\b(?:current(?:ly)? (?:focus|running|working on|building|debugging)|right now|waiting for (?:ci|the build|review)|(?<!\bno |\bany )uncommitted|not (?:yet )?(?:committed|pushed)|unpushed)\b|\u23f3|^\W*status\W+running\b`,
"Working on: tax","There are no uncommitted files")],"next-steps":[heading(r3`^\W*(?:\d+\W+)?(?:next|up next|immediate|what'?s next|in progress)\b`,"Next steps",
"Steps")],"no-blocker":[statement(r3`^\W*(?:currently |there are |there is )*(?:no (?:\w+ ){0,3}(?:block\w*|issues|impediments)|none(?! of)|nothing|not blocked|n\/a|all clear|ningun[oa]|nenhuma?|aucun|keine)\b|^\W*(?:\u043d\u0435\u0442|\u65e0|\u7121|\u306a\u3057|\uc5c6\uc74c|kh\u00f4ng)|^[^:]{1,30}:\W+(?:none|n\/a|no (?:known )?blockers?)\W*$`,
"Legal: none","Vendor: no reply yet")],unmerged:[clause(r3`\b${UNMERGED}\b[^#]{0,40}\u25ca|\u25ca(?:(?!,[^,]*#\d).){0,60}?\b${UNMERGED}\b|\u25ca\W{1,4}open\b`,"\u25CA is in r\
eview","\u25CA adds reviews")],"described-as-open":[clause(r3`\u25ca\W{1,4}(?:which|that) (?:is|has|remains) (?:still )?(?:open|${UNMERGED})\b`,"It sits in \u25CA, whic\
h is open","It broke in \u25CA, which is large")],background:[clause(r3`\b(?:after|since|see|from|per|in|(?<!blocked )by|like|via|of|with|cf|refs?|following|follow-? ?ups?(?: (?:to|on|for))?|(?:builds?|building|based|left) on|context|unlike|related(?: to)?|(?:backport|cherry-pick|revert|monitor|deploy)\w*|that|which|qa|announce|ticket|roll(?:ing)? ?(?:out|back)|our|the(?= \u25ca)|similar to|behind|(?<!\b(?:wait\w*|prs?|requests?|reviews?|fix) )for)\W{1,4}(?:(?:the )?(?:prs?|issues?|pull requests?)\W{1,3})?(?:#\d+\W+(?:and )?)*\u25ca`,
"Follow-up to \u25CA","Waiting for \u25CA"),clause(r3`\u25ca\W+(?:after (?:the |its )?merg|post-merge|(?:broke|introduced|caused|skipped|left|changed)\b|(?:still )?(?:needs|requires) (?!.{0,20}\b(?:review|rebas|approv|merg|fix)))`,
"\u25CA needs a migration","\u25CA needs a rebase")],absent:[clause(r3`^(?!.*\b${CONDITION}\b.*\u25ca).*(?:\b(?:no|not yet (?:created|written|added):?)\W*\u25ca\W*(?:\w+ ){0,2}yet\b|\u25ca\W*(?:(?:does(?: not|n['\u2019]t) exist|is(?: not|n['\u2019]t) there) yet|(?:is |has )?not (?:yet (?:been )?(?:created|written)|(?:been )?(?:created|written) yet)|does not yet exist)\b)`,
"There is no \u25CA yet","If there is no \u25CA yet, make one")],"to-make":[clause(r3`(?:^|[:;,\u2013\u2014(\]]|\b(?:to|then|and|must|should|will))\W*(?:create|add|write|scaffold|generate|draft|author|introduce)(?: (?:an?|the|new|missing|initial))*(?: (?!to|in|for|from)[\w-]+)?(?: (?:file|module|script|page|doc|component|folder|directory|workflow|migration)s?(?: (?:at|as))?)?\W*\u25ca${PHRASE_END}`,
"Create a \u25CA script","Add \u25CA to the build")],"to-delete":[clause(r3`(?:^|[:;,\u2013\u2014(\]]|\b(?:to|then|and))\W*(?:delete|remove|drop)(?: (?:the|old|unused|legacy|dead|stale))*\W*\u25ca${PHRASE_END}`,
"Delete \u25CA","Remove \u25CA references from the wiki")],"none-yet":[statement(r3`^\W*(?:(?:there (?:are|is)|we have|(?:this|the) (?:project|repo\w*|codebase) has) )?(?:currently )?no (?:\w+ )?\w+ (?:exists? )?yet\W*$`,
"There are no tests yet","The parser has no tests yet")],awaited:[clause(r3`(?<!(?:found|discovered|noted|observed|seen|identified|added|introduced|surfaced|deferred) )\b(?:before|until|once|during|wait\w* (?:for|on)|blocked (?:by|on)|blocks|depends on|needed (?:for|by|in))(?: (?:starting|planning|implementing))? +\u25ca`,
"Keys are needed before \u25CA","Found during \u25CA")],"other-version":[clause(r3`\b(?:from|since|before|until|to|than|not|no|was|upgrad\w+|migrat\w+|bug|(?<!(?:written|built|runs?|based) )(?:in|on)|and|or)\W*\u25ca`,
"We upgraded from \u25CA","It is written in \u25CA")],chosen:[clause(r3`\b(?:e\.g|for example|such as|like|try|pass|set|override|if|when|with|use)\b(?<!(?:built|compiled|configured|runs?|(?:is|are) set) with|(?:is|are) set)\W*\u25ca`,
"Pass \u25CA to go faster","It is built with \u25CA")],"at-least":[clause(r3`\u25ca(?:\.x)?\+|\u25ca\W*(?:or|and) (?:later|newer|higher|above|up)\b|>=|\b(?:at least|minimum)\b`,
"It needs \u25CA or later","It needs \u25CA or Deno")],"one-of-several":[clause(r3`^\W*(?:if|when)\b|\bexample\b|\u25ca(?:\.x)?\W*(?:or|and|is|does|has|was|can)\b|\u25ca \w+ed (?!(?:in|by|with|for|via|to|on|at|as|and)\b)[a-z]|\u25ca[,/\u2013-] ?v?\d|\b(?:production|staging|branch|customers?|compatib\w+|supports?|against)\b`,
"It supports \u25CA","It is built with \u25CA")]};var LONGEST_READ=800;var patternOf=oncePer(cue=>new RegExp(cue.pattern,"i"));function says(meaning,text){const words=proseOf(text);return CUES[meaning].some(cue=>matches(
cue,words))}function proseOf(text){return withoutCode(unwrapped(text.slice(0,LONGEST_READ)))}function matches(cue,words){return patternOf(cue).test(words)}init_spans();init_outline();init_text();init_outline();init_spans();var NUMBERING=/^[^a-z\d]*(?:\d+(?:\.\d+)*[.):\s\ufe0f\u20e3]|(?:[ivx]+|[a-z])[.)]\s)/;var EMOJI_SHORTCODE=/:[a-z\d_+-]+:/g;function sectionKey(heading2){
const text=heading2.slice(0,300).toLowerCase().replace(EMOJI_SHORTCODE," ");const separators=/[^ -~]/.test(text)?/(?:[^\p{L}\p{N}\p{Mc}]|\u2139)+/gu:/[^a-z\d]+/g;
const words=source=>source.normalize().replace(separators," ").trim();const numbering=NUMBERING.exec(text)?.[0]??"";const isOnlyNumbering=/^(?:[\d ]*|[a-z]+)$/.
test(words(numbering));return isOnlyNumbering&&words(text.slice(numbering.length))||words(text)||text.trim()}function isHeadingOf(heading2,name){const wanted=`${sectionKey(
name)} `;const[,...others]=heading2.replace(/\(.*/,"").split(/[&/]| and /,3);return`${sectionKey(heading2)} `.startsWith(wanted)||others.some(other=>`${sectionKey(
other)} `===wanted)}function allSections({headings,bounds}){const sections=headings.map(heading2=>({heading:heading2,start:heading2.end,end:bounds.end}));const open=[];
for(const section of sections){for(let last=open.at(-1);last&&last.heading.depth>=section.heading.depth;last=open.at(-1)){last.end=section.heading.start;open.pop()}
open.push(section)}return sections}init_spans();init_spans();init_spans();function unescapeCell(source){return source.replaceAll("\\|","|")}var LABELLED=/^(\*\*|__|\*|_|)([^\s*_`:\uff1a|<[][^*`:\uff1a|<[]{0,48}?)(?:[:\uff1a]\1|\1[:\uff1a]|([:\uff1a]))(?=\s|$|(?<=[\uff1a*]))/;var VALUE_END=/<!--| [|\u00b7\u2022] (?:\*\*)?[A-Z][\w ]{0,30}(?::\*\*|\*\*:|:) /;var bodyFields=oncePer(document=>document.lines.flatMap(line=>{if(line.place==="row")return rowField(document,line)??[];return line.place==="paragraph"?lineField(
document,line)??[]:[]}));function lineField({text},{start,end,line}){const source=text.slice(start,end);const[prefix,emphasis="",label,unclosed]=LABELLED.exec(source)??[];if(prefix===void 0||
label===void 0)return void 0;const closing=unclosed&&source.endsWith(emphasis)?emphasis.length:0;const rest=source.slice(prefix.length,source.length-closing);const length=VALUE_END.
exec(rest)?.index??rest.length;const valueSpan=trimmed(text,{start:start+prefix.length,end:start+prefix.length+length});return{start,end,line,label,valueSpan,value:slice(
text,valueSpan),inTable:false}}function rowField({text,tables},{start,end,line}){const row=partAt(partAt(tables,start)?.rows??[],start);const[labelSpan,valueSpan,
...more]=row?.cells??[];if(!labelSpan||!valueSpan||more.length>0)return void 0;const label=slice(text,labelSpan).replace(/^[*_]+|[*_:\uff1a]+$/g,"");return{start,end,
line,label,valueSpan,value:unescapeCell(slice(text,valueSpan)),inTable:true}}init_spans();init_text();init_text();var PHASE_ID=String.raw`\d+[A-Z]?(?:\.\d+)*`;var PHASE_WORD="(?:[Pp]hase|PHASE|[Ff]ase|[Ff]aza|\u0424\u0430\u0437\u0430|\u042D\u0442\u0430\u043F|\u9636\u6BB5|\u968E\u6BB5|\u30D5\u30A7\u30FC\u30BA)";var LEADING_ID=new RegExp(
String.raw`^[*_\s[]*(?:${PHASE_WORD} ?)?(${PHASE_ID})(?![\w-]|\.\d)`);var NAMED_ID=new RegExp(String.raw`${PHASE_WORD} ?(${PHASE_ID})(?![\w-]|\.\d|\+)`,"g");function isReadByGsd(heading2){return["Current Position","Session Continuity"].some(name=>isHeadingOf(heading2,name))}init_spans();init_outline();init_spans();var DECORATION=/(?:<!--|<\/?\w[^>]*>|[\s*_"'`#>[{~]|[\u2190-\u2bff\udc00-\udfff\ud83c-\ud83e]|\ufe0f|\u200d)+/g;var CLAUSE_END=/(?:[.\u00b7\u2022|;,(\uff08\u3002\uff0c\uff1b\u2014\u2013/-]|(?:^|this)(?:file|document|doc|page|state(?:\.md)?|status)(?:was)?)$/i;
var OTHER_FILE=/(?:\w\.[a-z]{2,4}|\]\([^)]*\))[`*_)]*\s*[-\u2014\u2013,:(\uff08][\s*_]*$|\w\.md[`*_]*\s*$/i;var NAMES_THE_PROJECT=/^\W*(?:project|repo(?:sitory)?) ?[:\u2014\u2013]|\b(?:project|repo(?:sitory)?)\W*$/i;
var FOOTER_LINES=3;function firstSectionStart(document){const headings=document.headings.filter(heading2=>heading2.depth<BOLD_LINE_DEPTH);const titles=headings[0]?.
depth===1||headings.length===1?1:0;return headings[hasSubtitle(document,headings)?2:titles]?.start??Infinity}function hasSubtitle({text},[title,next,...sections]){
if(title?.depth!==1||!next||text.slice(title.end,next.start).trim()!=="")return false;const name=sectionKey(next.text);if(NAMES_THE_PROJECT.test(next.text)||` ${sectionKey(
title.text)} `.includes(` ${name} `))return true;return next.depth===1?sections.every(({depth})=>depth>1):(sections[0]?.depth??Infinity)<next.depth}function prominence(document){
const{headings,lines}=document;const lastHeading=headings.findLast(heading2=>heading2.depth<BOLD_LINE_DEPTH);const preambleEnd=Math.min(firstSectionStart(document),
lines[25]?.start??Infinity);const footerStart=Math.max(lines.at(-FOOTER_LINES)?.start??0,lastHeading?.end??0);return({start})=>start<preambleEnd||start>=footerStart}
function isAboutSomethingElse({text,items},line,labelStart,prominent){const before=text.slice(Math.max(line.start,labelStart-120),labelStart);const item=items[countBefore(
items,line.start+1)-1];const depth=item&&contains(item,line.start)?item.depth:0;const namesAFile=/(?<!state)\.md\b|\]\(/i.test(before);return before.split("~~").
length%2===0||depth>1||namesAFile&&(depth>0||!prominent||/^see\b/i.test(before))}function labelPosition(document,line,label,hasColon){const labelStart=line.start+
label.start;const before=document.text.slice(Math.max(line.start,labelStart-120),labelStart);const words=before.replace(DECORATION,"");const isTitle=line.place===
"heading"&&partAt(document.headings.slice(0,1),line.start)!==void 0;if(line.place==="heading"&&!isTitle&&(label.kind==="bare"||words!==""))return"none";if(/^[|(\uff08]?$/.
test(words))return"opens";if(isTitle)return"clause";if(OTHER_FILE.test(before)&&!/state\.md\W*$/i.test(before))return"none";const isCapitalised=/[^a-z\u0430-\u044f]/.test(
document.text.charAt(labelStart));return CLAUSE_END.test(words)||hasColon&&isCapitalised&&(label.kind!=="bare"||/\d$/.test(words))?"clause":"none"}function isOwnLine(document,line,prominent){
return prominent&&!isInListOfASection(document,line)}function isInAnEntry({items},line){return line.place==="row"||items.some(item=>contains(item,line.start))}function isInListOfASection({
items,headings},line){return countBefore(headings,line.start)>1&&items.some(item=>contains(item,line.start))}init_spans();var LANGUAGES2=[{sign:/update|modified|edited|revised|refreshed|activity|verified|reviewed|as[ _-]?of/,updated:["last[ _-]?(?:updated?|modified|edi\
ted|revised|refreshed)(?:[ _-]?(?:at|on|date|time))?","(?:updated|modified)[_-]?(?:at|on)|date[ _-]updated|update[ _-]date"],reviewed:["last[ _-]?(?:verified|re\
viewed)(?:[ _-]?(?:at|on|date))?|(?:verified|reviewed)[_-]?(?:at|on)"],asOf:["as[ _-]?of"],activity:["last[ _-]?activity(?:[ _-]?(?:at|date))?"],bare:["updated"]},
{sign:/tualiza|ltima/,updated:["(?:fecha de (?:la )?|data da )?\xFAltima (?:actualizaci\xF3n|atualiza\xE7\xE3o|modificaci\xF3n)","fecha de actualizaci\xF3n|data de\
 atualiza\xE7\xE3o|(?:actualizado por|atualizado pela) \xFAltima vez"],activity:["\xFAltima (?:actividad|atividade)"],bare:["actualizado|atualizado"]},{sign:/\u043d\u043e\u0432\u043b|\u043f\u043e\u0441\u043b\u0435\u0434\u043d/,
updated:["\u0434\u0430\u0442\u0430 (?:\u043F\u043E\u0441\u043B\u0435\u0434\u043D\u0435\u0433\u043E )?\u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D\u0438\u044F|\u043F\u043E\u0441\u043B\u0435\u0434\u043D\u0435\u0435 (?:\u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D\u0438\u0435|\u0438\u0437\u043C\u0435\u043D\u0435\u043D\u0438\u0435)|\u043F\u043E\u0441\u043B\u0435\u0434\u043D\u0438\u0439 \u0440\u0430\u0437 \u043E\u0431\u043D\u043E\u0432\u043B\u0451\u043D\u043E?|\u043E\u0441\u0442\u0430\u043D\u043D\u0454 \u043E\u043D\u043E\u0432\u043B\u0435\u043D\u043D\u044F"],
activity:["\u043F\u043E\u0441\u043B\u0435\u0434\u043D\u044F\u044F \u0430\u043A\u0442\u0438\u0432\u043D\u043E\u0441\u0442\u044C"],bare:["\u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D\u043E|\u043E\u0431\u043D\u043E\u0432\u043B\u0451\u043D"]},
{sign:/\u66f4\u65b0|\u6d3b|\u30a2\u30af\u30c6\u30a3\u30d3\u30c6\u30a3/,updated:["(?:\u6700[\u540E\u5F8C\u8FD1\u65B0\u7D42]|\u4E0A\u6B21)\u66F4\u65B0(?:\u65F6\u95F4|\u6642\u9593|\u65E5\u671F|\u65E5\u6642|\u65E5|\u4E8E|\u65BC)?|\u66F4\u65B0(?:\u65F6\u95F4|\u6642\u9593|\u65E5\u671F|\u65E5\u6642|\u65E5)"],
activity:["(?:\u6700[\u540E\u5F8C\u8FD1\u65B0\u7D42]|\u4E0A\u6B21)(?:\u6D3B\u52A8|\u6D3B\u52D5|\u30A2\u30AF\u30C6\u30A3\u30D3\u30C6\u30A3)\u65E5?"],bare:["\u66F4\u65B0[\u4E8E\u65BC\
]?"]},{sign:/p nh|t \u0111/,updated:["(?:l\u1EA7n )?c\u1EADp nh\u1EADt (?:l\u1EA7n cu\u1ED1i|cu\u1ED1i c\xF9ng|cu\u1ED1i|g\u1EA7n nh\u1EA5t|m\u1EDBi nh\u1EA5t)|ng\xE0y c\u1EADp nh\u1EADt"],
activity:["ho\u1EA1t \u0111\u1ED9ng (?:cu\u1ED1i c\xF9ng|cu\u1ED1i|g\u1EA7n nh\u1EA5t|g\u1EA7n \u0111\xE2y)"],bare:["c\u1EADp nh\u1EADt"]},{sign:/ jour/,updated:[
"derni\xE8re mise \xE0 jour"],bare:["mis \xE0 jour"]},{sign:/aktualisier/,updated:["zuletzt aktualisiert|letzte aktualisierung"],bare:["aktualisiert"]},{sign:/aggiorna/,
updated:["ultimo aggiornamento"],bare:["aggiornato"]},{sign:/\uc5c5\ub370\uc774\ud2b8|\uac31\uc2e0|\uc218\uc815/,updated:["(?:\uCD5C\uC885|\uB9C8\uC9C0\uB9C9|\uCD5C\uADFC) ?(?:\uC5C5\uB370\uC774\uD2B8|\uAC31\uC2E0|\uC218\uC815)\uC77C?"],
bare:["\uC5C5\uB370\uC774\uD2B8"]}];var LONGEST_SEARCH=1e4;var KINDS=["updated","reviewed","activity","bare","asOf"];function findLabels(text){const searched=text.
slice(0,LONGEST_SEARCH);const lowerCase=searched.toLowerCase();return LANGUAGES2.filter(({sign})=>sign.test(lowerCase)).flatMap(language=>[...searched.matchAll(
language.pattern??=patternOf2(language))]).map(match=>({kind:KINDS.find(kind=>match.groups?.[kind]!==void 0)??"bare",start:match.index,end:match.index+match[0].
length})).sort(byStart)}function wholeLabel(text){const[label]=text.length>80?[]:findLabels(text);if(!label)return void 0;const rest=text.slice(0,label.start)+text.
slice(label.end).replace(/\(.*\)/,"");return/[A-Za-z\u00c0-\u024f\u0400-\u04ff\u3040-\u9fff\uac00-\ud7a3]|\d\d/.test(rest)?void 0:label.kind}function patternOf2(language){const groups=KINDS.
flatMap(kind=>{const labels2=language[kind];return labels2?[`(?<${kind}>${withLooseAccents(labels2.join("|"))})`]:[]});return new RegExp(`(?<![a-z\u0430-\u044F\\d])(?:${groups.
join("|")})(?![a-z\u0430-\u044F\\d])`,"gi")}function withLooseAccents(pattern){return pattern.replace(/[\u00e0-\u00ff\u1e00-\u1eff\u0451]/g,letter=>`(?:${letter}|${letter.normalize(
"NFD").charAt(0)}[\\u0300-\\u036f]{0,2})`)}init_spans();var SIGN="[-+\u2212\u2013]";var HOURS=String.raw`(?:1[0-4]|0?\d)`;var MINUTES=String.raw`:?[0-5]\d`;var UNIVERSAL="(?:UTC|GMT|utc|gmt)";var OFFSET=[String.raw`${UNIVERSAL}${SIGN}${HOURS}(?:${MINUTES}|\.5)?`,
String.raw`(?:${UNIVERSAL} ${SIGN} ?|${SIGN})(?!\d{3}\b)${HOURS}${MINUTES}`,String.raw`(?:${UNIVERSAL} ${SIGN} ?|${SIGN})${HOURS}(?![^\s)*"',;]| [A-Za-z])`].join(
"|");var NAME=["MSK|WIB|WITA?|[CEMP]T|[CEW][AE]T","(?:[ABCEGHIJKMNP]|A[CEKW]|[CEW]E|NZ|SA)[SD]T","(?:AR|BR|CL|CO|HK|IC|MY|NP|PE|PH|PK|SG|TR)T","(?:Africa|Americ\
a|Asia|Australia|Europe|Pacific)/[A-Za-z_/]*[a-z](?:-[A-Za-z]+)*"].join("|");var ZONE=String.raw`(?:${OFFSET}|${UNIVERSAL}|Z|${NAME})(?![^\W_]|[:.]\d)`;function offsetMinutes(zone){
if(new RegExp(`^(?:Z|${UNIVERSAL})$`).test(zone))return 0;const[,sign,hours,minutes="0",half]=/([-+\u2212\u2013]) ?(\d\d?):?(\d\d)?(\.5)?$/.exec(zone)??[];if(sign===void 0)
return void 0;return(sign==="+"?1:-1)*(Number(hours)*60+(half?30:Number(minutes)))}var EMPHASIS="(?:[*_`]|</?(?:b|i|em|strong|code)>){0,4}";var SEPARATOR=String.raw`[T_]|${EMPHASIS},? +(?:at +|[-\u2013\u2014@\u00b7|] +)?[(~]?${EMPHASIS}`;var WORD_END=String.
raw`(?![^\W_])`;var MERIDIEM=String.raw` ?[AaPp](?:[Mm]${WORD_END}|\. ?[Mm]${WORD_END}\.?)`;var UNIT=String.raw` ?(?:hr?s?|Uhr|uur)${WORD_END}`;var UNTIL=" ?(?:\
[-\u2013\u2014~\u2192/]|->|to|until) ?";var CLOCK=String.raw`\d{1,2}(?:(?<hourMark>[:h\u6642\u65f6\u70b9]|\.(?=\d\d(?:${MERIDIEM}|${UNIT})))(?:\d\d|\d(?=\u5206))(?<minuteMark>\u5206|m(?:in)?(?![a-z]))?|(?=${MERIDIEM}))(?<seconds>:\d\d|\d\d?[\u79d2s])?(?:\.(?<fraction>\d{1,9}))?(?<meridiem>${MERIDIEM})?(?<unit>${UNIT})?`;
var TIME=new RegExp(String.raw`^(?<separator>${SEPARATOR})(?:\d{1,2}[-\u2013](?=[\d:]{1,5}${MERIDIEM}))?${CLOCK}`);var OTHER_CLOCK=CLOCK.replace(/\?<\w+>/g,"?:");var PART=`\
(?:${ZONE}|${OTHER_CLOCK})`;var FURTHER_PARTS=new RegExp(String.raw`^(?:[ /]?${ZONE}|${UNTIL}${OTHER_CLOCK}| ?\(${PART}(?:[ ,/]{1,3}${PART})*\))*`);var WRITTEN_ZONE=new RegExp(
String.raw` ?\((${ZONE})\)| ?(?<![A-Za-z])(${ZONE})|${OTHER_CLOCK}`,"g");var RANGE_END=/^(?:[-\u2013]| [-\u2013](?!0))\d\d?(?::\d\d|(?=\D|$))/;var PLAIN_GAP=new RegExp(
`^${EMPHASIS},? (?:on )?${EMPHASIS}$`);var WORDED_GAP=/^[^\d|:;.\r\n]*$/;var FIELD_OPENING=/[:\uff1a|][*_`]*$/;var FARTHEST_TIME=60;function timeOf(text,date){const after=timeAt(text,endWithWeekday(text,date));if(after)return after;const from=Math.max(0,date.start-FARTHEST_TIME);
return[...text.slice(from,date.end).matchAll(/ [*_`]*\d/g)].flatMap(({index})=>timeAt(text,from+index)??[]).find(time=>time.start>date.start?time.end<date.end:leadsUpTo(
text,time,date))}function leadsUpTo(text,time,date){const gap=text.slice(time.end,date.start);const opensField=FIELD_OPENING.test(text.slice(Math.max(0,time.start-
5),time.start));return PLAIN_GAP.test(gap)||opensField&&gap!==""&&WORDED_GAP.test(gap)&&findLabels(gap).length===0}function timeAt(text,start){const source=text.
slice(start,start+120);const{0:clock,groups={}}=TIME.exec(source)??{0:void 0};if(clock===void 0)return void 0;const{separator="",hourMark=":",minuteMark="",seconds="",
fraction="",meridiem,unit=""}=groups;const further=FURTHER_PARTS.exec(source.slice(clock.length))?.[0]??"";const zoned=separator==="T"||seconds?further:further.
replace(RANGE_END,"");const zones=[...zoned.matchAll(WRITTEN_ZONE)].flatMap(([written,inBrackets,zone=inBrackets])=>zone===void 0?[]:[{written:written.replace(/^(?=\w\w)/,
" "),offset:offsetMinutes(zone)}]);return{start,end:start+clock.length+further.length,separator,marks:[hourMark,minuteMark],seconds,fractionDigits:fraction.length,
meridiem,unit,zones}}function weekdayAfter(text,offset){const[,opening="",word2]=/^( ?[(\uff08])([^\s\d()\uff09]{1,3}|[A-Z][a-z]{2,5}day)[)\uff09]/.exec(text.slice(offset,offset+16))??[];const start=offset+
opening.length;return word2!==void 0&&calendarName("weekday",word2)?{start,end:start+word2.length}:void 0}function endWithWeekday(text,date){const weekday=weekdayAfter(
text,date.end);return weekday?weekday.end+1:date.end}function spanWithTime(text,date){const{start,end}=timeOf(text,date)??date;return{start:Math.min(start,date.
start),end:Math.max(end,endWithWeekday(text,date))}}var JOINER=/^(?:[\s*_"'`]|<\/?\w+>)*(?:\([a-z ]{1,20}\)[\s*_]*|by [\w@. -]{1,40}? (?=on ))?(?<colon>[:\uff1a=|]|[-\u2013\u2014](?=\s))?(?:[\s*_"'`[(~]|<\/?(?:b|i|em|strong|code|td|time)\b[^>]*>|[\u2600-\u27bf\udc00-\udfff\ud83c-\ud83e]|\ufe0f)*(?:(?:on|at|el|em|le|am|il|en) +)?/i;
var SENTENCE_GOES_ON=/^[*_]*[,:]?[*_]* [\w`*]/;var REMARK=/^[^.;\u00b7\u2022|<>\n]*?\b[a-z]{2}(?![\w *]*:)/i;var PROPERTY_OF_A_FILE=/^\W*(?:owner|author|maintainer|version|status|phase|created)\W*$|state\.md/i;
var LONGEST_VALUE=200;function dateCandidates(document){const isProminent=prominence(document);const inBody=[...document.lines.flatMap(line=>onLine(document,line,
isProminent(line))),...underHeadings(document),...underColumnHeaders(document)].map(candidate=>({...candidate,inFrontMatter:false,prominent:isProminent(candidate)}));
return[...inFrontMatter(document),...inBody.sort(byStart)]}function inFrontMatter({frontMatter,text}){return(frontMatter?.fields??[]).flatMap(({key,valueSpan,line})=>{
const name=key.replace(/^meta(?:data)?\./,"");const kind=wholeLabel(name);const value=kind&&readValue(text,{...valueSpan,line},kind==="bare"?"updated":kind);return value?
[{...value,inFrontMatter:true,prominent:true}]:[]})}function onLine(document,line,prominent){const source=slice(document.text,line);return findLabels(source).flatMap(
label=>{const labelStart=line.start+label.start;if(partAt(document.codeSpans,labelStart)||isAboutSomethingElse(document,line,labelStart,prominent))return[];const joiner=JOINER.
exec(source.slice(label.end,label.end+LONGEST_VALUE));const hasColon=joiner?.groups?.colon!==void 0;const position=labelPosition(document,line,label,hasColon);if(position===
"none"||position==="clause"&&isInAnEntry(document,line))return[];const isOrdinaryWord=(label.kind==="asOf"||label.kind==="bare"&&!(position==="opens"&&hasColon))&&
!isOwnLine(document,line,prominent);if(isOrdinaryWord)return[];const rest={start:line.start+label.end+(joiner?.[0].length??0),end:line.end,line:line.line};if(rest.
start>=rest.end)return onNextLine(document,line,label.kind,position==="opens"&&hasColon);const isField=position==="opens"&&/[:\uff1a|]/.test(joiner?.groups?.colon??
"")&&label.kind!=="bare";const value=isField?readValue(document.text,rest,label.kind):readLeadingDate(document.text,rest,label.kind);if(!value)return[];const after=document.
text.slice(spanWithTime(document.text,value).end,line.end).slice(0,LONGEST_VALUE);const datesSomethingElse=label.kind==="asOf"?SENTENCE_GOES_ON.test(after):label.
kind==="reviewed"&&(REMARK.test(after)||/\bby\b/i.test(document.text.slice(labelStart,value.start)));return datesSomethingElse?[]:[value]})}function onNextLine({
lines,text},line,kind,isField){const next=lines[countBefore(lines,line.start)+1];if(line.place==="heading"||line.place==="row")return[];const value=next?.line===
line.line+1?readLeadingDate(text,next,kind):void 0;if(value)return[value];return isField&&mustHoldADate(kind)?[{start:line.end,end:line.end,line:line.line,kind,
problem:"placeholder"}]:[]}function underHeadings({headings,lines,text}){return headings.flatMap(heading2=>{const kind=wholeLabel(heading2.text);const next=kind&&
lines[countBefore(lines,heading2.end)];const value=next?.place==="paragraph"&&kind&&(mustHoldADate(kind)?readValue:readLeadingDate)(text,next,kind);return value?
[value]:[]})}function underColumnHeaders({tables,text}){return tables.flatMap(({header,rows:[row,...others]})=>{if(!row||others.length>0||/(?<!state)\.md\b|\]\(/i.
test(slice(text,row)))return[];const[firstColumn="",subject=""]=[header,row].map(({cells:[cell]})=>cell&&slice(text,cell));if(!wholeLabel(firstColumn)&&![firstColumn,
subject].some(cell=>PROPERTY_OF_A_FILE.test(cell)))return[];return header.cells.flatMap((cell,column)=>{const kind=wholeLabel(slice(text,cell));const below=row.
cells[column];if(!kind||!below)return[];const place={...below,line:row.line};const unreadable2=mustHoldADate(kind)?{...place,problem:"unrecognised"}:void 0;const value=readLeadingDate(
text,place,kind)??unreadable2;return value?[{...value,kind:"bare"}]:[]})})}function readLeadingDate(text,part,kind){const opening=/^[\s*_"'`[]*/.exec(text.slice(
part.start,Math.min(part.end,part.start+20)))?.[0].length??0;const value=readDateAt(text.slice(0,part.end),part.start+opening);return value&&{...value,line:part.
line,kind}}function readValue(text,part,kind){const leading=readLeadingDate(text,part,kind);if(leading)return leading;const end=Math.min(part.end,part.start+LONGEST_VALUE);
const later=findDate(text.slice(part.start,end));const value=later&&readDateAt(text.slice(0,part.end),part.start+later.start);const second=value&&findDate(text.
slice(value.end,Math.max(value.end,end)));if(second)return{start:part.start,end,line:part.line,kind,problem:"unrecognised"};if(value)return{...value,line:part.line,
kind};const isColumnHeader=/\|\W*$/.test(text.slice(Math.max(0,part.start-40),part.start));return mustHoldADate(kind)&&!isColumnHeader?{start:part.start,end,line:part.
line,kind,problem:"unrecognised"}:void 0}function mustHoldADate(kind){return kind==="updated"||kind==="reviewed"}init_spans();var DETAILS_TAG=/<details[^>]{0,80}>|<\/details>|<summary[^>]{0,80}>(?=\s*((?:(?!<\/summary>|<\/?details)[^]){0,300}(?=<\/summary>)|.{0,300}))/g;var detailsBlocks=oncePer(
({text,codeSpans,codeBlocks,comments})=>{const blocks=[];const open=[];for(const{0:tag,1:summary,index}of text.matchAll(DETAILS_TAG)){if([codeSpans,codeBlocks,comments].
some(parts=>partAt(parts,index)))continue;const innermost=open.at(-1);if(tag.startsWith("<details")){const block={start:index,end:text.length,summary:"",isOpen:/\bopen\b/.
test(tag)};for(const list2 of[blocks,open])list2.push(block)}else if(innermost&&summary!==void 0){innermost.summary||=summary.replace(/<[^>]*>/g,"").trim()}else if(innermost){
innermost.end=index+tag.length;open.pop()}}const unclosed=new Set(open);for(const[index,block]of[...blocks.entries()].reverse()){if(unclosed.has(block))block.end=
blocks[index+1]?.end??block.end}return blocks});init_spans();var NAME_OF_THE_FILE=/^(?:(?:about(?: this)?|current|project|document|file) )*(?:state|status|meta|metadata|info|information|document|file|overview|summary|about)$/;
var MENTIONS_THE_FILE=/\b(?:this|here|doc(?:ument)?|state|status|read|keep|sessions?|source of truth|owner|author|maintain\w*|version|phase|created)\b|^\W*(?:file|page|v\d)/i;
var ENDS_IN_A_FIELD=/[:\uff1a][^:\uff1a]*[^\s.,(\u2014\u2013-]\s*$/;var MARKUP=/<[^<>]*>|[*_]/g;function namesTheFile(label){return wholeLabel(label)!==void 0||NAME_OF_THE_FILE.
test(sectionKey(label.replace(/\(.*/,"")))}function hasAnotherSubject(document,date){const line=partAt(document.lines,date.start);if(!line||line.place==="headin\
g"||line.place==="comment")return false;const isInSummary=document.text.slice(date.start,line.end).includes("</summary>");const folded=isInSummary?[]:detailsBlocks(
document).filter(block=>contains(block,date.start));const labels2=[...folded.map(({summary})=>summary),leadIns(document).get(line)??[]].flat();return!labels2.every(
namesTheFile)||followsAnotherSubject(document,date,line)}var leadIns=oncePer(({text,lines,items,tables})=>{const topItems=items.filter(({depth})=>depth===1);const found=new Map;
let leadIn2;let wasListed=false;for(const[index,line]of lines.entries()){const above=lines[index-1];const isAdjacent=above?.line===line.line-1;const isListed=(partAt(
topItems,line.start)??partAt(tables,line.start))!==void 0;if(above?.place==="heading"||!isListed&&!isAdjacent)leadIn2=void 0;else if(above?.place==="paragraph"&&
!wasListed){const label=slice(text,above).replace(MARKUP,"").trim();const isCaption=isListed&&isAdjacent&&/^[^:\uff1a.!?]{1,40}$/.test(label);if(isCaption||/[:\uff1a]$/.
test(label))leadIn2=label}if(leadIn2!==void 0)found.set(line,leadIn2);wasListed=isListed}return found});function followsAnotherSubject({text,lines},date,line){const label=findLabels(
text.slice(line.start,date.start)).at(-1);const before=text.slice(line.start,line.start+(label?.start??0)).replace(MARKUP,"");if(line.place==="row"||!new RegExp(
"\\p{L}","u").test(before)||ENDS_IN_A_FIELD.test(before))return false;const above=lines[countBefore(lines,line.start)-1];const isWrapped=above?.line===line.line-
1&&above.place==="paragraph"&&/^[a-z]/.test(before);return!MENTIONS_THE_FILE.test(isWrapped?`${slice(text,above)} ${before}`:before)}var THEMATIC_BREAK=/\n[ \t\r]*\n(?:-{3,}|\*{3,}|_{3,})[ \t\r]*\n/;var RANKS={updated:[0,2],bare:[1,5],reviewed:[3,7],activity:[4,6],asOf:[8,9]};function headerDate(document,isGsd){
const candidates=ownDates(document,isGsd);return(isGsd?newestGsdDate(candidates):void 0)??mostProminent(candidates)}function ownDates(document,isGsd){const candidates=dateCandidates(
document).filter(date=>isGsd&&date.kind==="activity"||!hasAnotherSubject(document,date));const sections=sectionsOf(document,candidates);const inSections=candidates.
filter(({start})=>start>=(sections[0]?.heading.start??Infinity));return candidates.filter(date=>{const headings=sections.filter(({heading:heading3,end})=>heading3.
start<=date.start&&date.start<=end).map(({heading:heading3})=>heading3);const[heading2,...subheadings]=headings;if(!heading2)return date.prominent||date.kind===
"updated"||isOnlyOfItsKind(date,candidates);if(date.prominent&&followsABreak(document,subheadings.at(-1)??heading2,date))return true;if(isGsd&&headings.some(({text})=>isReadByGsd(
text))&&date.kind==="activity")return true;if(subheadings.length>0)return false;if(isGsd&&(date.kind==="activity"||isReadByGsd(heading2.text)))return true;if(!isOnlyOfItsKind(
date,inSections))return false;return isAboutTheFile(document,heading2,date)||isClosingLine(document,heading2,date,candidates)})}function sectionsOf(document,dates){
const all=allSections(document);const bodyStart=firstSectionStart(document);const isBold=({heading:heading2})=>heading2.depth===BOLD_LINE_DEPTH;if(bodyStart<Infinity)
return all.filter(section=>section.heading.start>=bodyStart&&!isBold(section));return all.filter(section=>isBold(section)&&!dates.some(({line})=>line===section.
heading.line)).slice(1)}function isOnlyOfItsKind(date,dates){return dates.every(other=>other===date||other.kind!==date.kind)}function followsABreak({text},heading2,date){
return THEMATIC_BREAK.test(text.slice(heading2.end,date.start))}function isAboutTheFile({headings},heading2,date){const isTitle=heading2===headings[0];return isTitle||
contains(heading2,date.start)||isReadByGsd(heading2.text)||namesTheFile(heading2.text)}function isClosingLine({text,lines,items},heading2,date,candidates){const line=partAt(
lines,date.start);if(!line||!date.prominent||line.place==="row"||items.some(item=>contains(item,date.start)))return false;const dayOf2=other=>"day"in other?other.
day:void 0;return date.kind==="updated"&&line===lines.at(-1)&&/\S[ \t\r]*\n\s*\n[> ]*$/.test(text.slice(heading2.end,line.start).slice(-200))&&candidates.every(
other=>other.kind==="activity"||dayOf2(other)===dayOf2(date))}function isGsdDate({kind}){return kind==="updated"||kind==="activity"}function newestGsdDate(candidates){
let newest;for(const candidate of candidates){if("day"in candidate&&isGsdDate(candidate)&&candidate.day>(newest?.day??""))newest=candidate}return newest}function mostProminent(candidates){
const rank=({kind,prominent})=>RANKS[kind][prominent?0:1];return candidates.toSorted((left,right)=>rank(left)-rank(right))[0]}var TOOL_FOLDER=/(?:^|\/)(?:\.(?!github\/)[^/]+|memory[_-]?bank)\//i;var USUAL_SPELLING=/(?:^|\/)(?:[A-Z_-]+|activeContext)\.md$/;var SIGNS_NEEDED=2;var DEEPEST=3;
function isInLikelyPlace(path2){return!isSetAside(path2)&&(path2.split("/").length<=DEEPEST||isGsdFile(path2,void 0)&&!isTest(path2))}async function readsLikeStateFile(snapshot,path2){
if(isInDefaultPlace(path2)||isGsdFile(path2,void 0))return true;if(isLoadedOnDemand(path2))return false;const text=await snapshot.read(await realPathIn(snapshot,
path2));const document=text===void 0?void 0:await tryParseDocument(text,snapshot.cache);if(!document)return USUAL_SPELLING.test(path2);const{frontMatter}=document;
if(isGsdFile(path2,frontMatter)||frontMatterValue(frontMatter,STAMP_KEY)!==void 0)return true;return countSigns(path2,document)>=SIGNS_NEEDED}function countSigns(path2,document){
const headings=document.headings.map(({text})=>text);const[title=""]=headings;const aboutProgram=headings.filter(heading2=>says("application-state",heading2));if(says(
"application-state",title)||aboutProgram.length*4>headings.length)return 0;const aboutWork=headings.filter(heading2=>says("project-status",heading2)||says("plan",
heading2)&&!says("stage",heading2)&&!/next steps/i.test(heading2));if(says("state-of-something",title)&&!says("project-status",title))return aboutWork.length;const introduction=document.
text.slice(0,document.headings[1]?.start).slice(0,500);const isInOtherLanguage=says("project-in-other-language",title);const otherSigns=[!isNamedState(path2),TOOL_FOLDER.
test(path2)&&!(isNamedState(path2)&&isInstructionFile(path2)),isInOtherLanguage,(isInOtherLanguage?findDate(introduction):headerDate(document,false))!==void 0,document.
headings.filter(({depth,text})=>depth<=2&&findDate(text)).length>1,document.items.some(({lead})=>/^\[[ x]\] /i.test(slice(document.text,lead))),headings.some(heading2=>says(
"stage",heading2))];return aboutWork.length+otherSigns.filter(Boolean).length}async function discover({tree,settings},snapshot=snapshotOf(tree)){const{paths,pointerFiles,detect,exclude}=runSettings(settings);const sources=(await Promise.all(
pointerFiles.map(file=>filesMatching(snapshot,normal(file))))).flat();const follow=found2=>followPointers(snapshot,tree.root,sources,found2);const found=await(paths.
length>0?named(snapshot,paths,follow):unnamed(snapshot,detect,follow));const excluded=paths.length>0?[]:await filesAtOrUnder(snapshot,exclude);const isEmpty=found.
files.length+found.obstacles.length===0;return{dangling:[],leftOut:[],...found,files:[...new Set(found.files)].filter(path2=>!excluded.includes(path2)).sort(),searched:paths.
length>0?paths:DEFAULT_PLACES,uncheckedFiles:isEmpty&&!detect?[...snapshot.tracked().keys()].filter(isNamedState):[]}}async function filesAtOrUnder(snapshot,patterns){
const all=patterns.map(normal).flatMap(pattern=>[pattern,`${pattern}/**`]);return(await Promise.all(all.map(pattern=>filesMatching(snapshot,pattern)))).flat()}async function unnamed(snapshot,detect,follow){
const keepStateFiles=async paths=>{const answers=await Promise.all(paths.map(async path2=>!detect||readsLikeStateFile(snapshot,path2)));return paths.filter((_,index)=>answers[index])};
const candidates=detect?[...snapshot.tracked().keys()].filter(hasStateFileName):[];const found=[...inDefaultPlaces(snapshot),...await keepStateFiles(candidates.
filter(isInLikelyPlace))];const{files:reached,dangling,obstacles}=await follow(found);const files=[...found,...await keepStateFiles(reached.filter(path2=>!found.
includes(path2)))];const whyNot=path2=>{if(isInLikelyPlace(path2)||reached.includes(path2))return"does not read like a state file";return isSetAside(path2)?SET_ASIDE:
"more than two folders deep"};return{files,leftOut:candidates.filter(path2=>!files.includes(path2)).map(path2=>({path:path2,reason:whyNot(path2)})),dangling,obstacles:[
...obstacles,...dangling.map(({failure})=>failure)]}}async function named(snapshot,patterns,follow){const matches2=await Promise.all(patterns.map(pattern=>stateFilesMatching(
snapshot,pattern)));const files=matches2.flat();const unmatched=patterns.filter((_,index)=>matches2[index]?.length===0);const obstacles=unmatched.filter(pattern=>!isInDefaultPlace(
pattern)).map(noSuchFile);if(obstacles.length===unmatched.length)return{files,obstacles};const followed=await follow(files);const relevant=followed.dangling.filter(
({wanted})=>files.length===0||wanted.some(path2=>unmatched.includes(path2)));const pointedElsewhere=files.length===0&&followed.files.length>0;return{files,obstacles:pointedElsewhere?
unmatched.map(noSuchFile):[...obstacles,...followed.obstacles,...relevant.map(({failure})=>failure)]}}async function stateFilesMatching(snapshot,pattern){if(isOutside(
pattern))return[];if(snapshot.isFolder(pattern))return snapshot.entries(pattern).filter(isNamedState);const matches2=await filesMatching(snapshot,pattern);if(matches2.
length>0||!isInDefaultPlace(pattern))return matches2;return inDefaultPlaces(snapshot).filter(path2=>path2.toLowerCase()===pattern.toLowerCase())}async function filesMatching(snapshot,pattern){
if(snapshot.tracked().has(pattern)||snapshot.hasFile(pattern))return[pattern];if(!/[*?[{(]/.test(pattern))return[];const{globMatcher:globMatcher2}=await Promise.resolve().then(()=>(init_glob(),glob_exports));
return[...new Set([...snapshot.tracked().keys(),...inDefaultPlaces(snapshot)])].filter(globMatcher2(pattern))}function inDefaultPlaces(snapshot){const entries=folder=>snapshot.
entries(folder);const planning=entries(".").filter(path2=>/^\.planning$/i.test(path2));const workstreams=planning.flatMap(entries).filter(path2=>/\/workstreams$/i.
test(path2));const listed=[".",...planning,...workstreams.flatMap(entries)].flatMap(entries);return[...new Set([...snapshot.tracked().keys(),...listed].filter(isInDefaultPlace))]}
function normal(pattern){return import_node_path9.posix.normalize(pattern).replace(/^\/|\/$/g,"")}function noSuchFile(pattern){return new Failure("no-such-file",
`The path ${code(pattern)} ${isOutside(pattern)?"is outside the repository":"matches no file"}.`,"Correct `path`, or remove it to let statefresh discover the fi\
le. Letter case matters, and globs match tracked files.")}var import_node_fs9=require("node:fs");var import_node_path16=require("node:path");var import_node_fs7=require("node:fs");var import_node_path13=require("node:path");init_failure();init_text();init_words();var import_node_path12=require("node:path");var import_node_crypto2=require("node:crypto");function hashOf(text,length=12){return(0,import_node_crypto2.createHash)("sha256").update(text).digest("hex").slice(
0,length)}var version_default={version:"0.2.0"};var VERSION=version_default.version;var BUILD=true?"7d7c5b1792bfb1711b135311d20fe490":String(Math.random());init_words();var import_node_fs5=require("node:fs");var import_node_path10=require("node:path");init_failure();var import_node_fs4=require("node:fs");function namedFileText(file){return(0,import_node_fs4.statSync)(file,{throwIfNoEntry:false})?decodeText((0,import_node_fs4.readFileSync)(file)):void 0}function gitFoldersOf(root){return unlessItThrows(()=>{const entry2=(0,import_node_path10.join)(root,".git");const own2=(0,import_node_fs5.statSync)(entry2).isDirectory()?
entry2:(0,import_node_path10.resolve)(root,lineOf(entry2).replace(/^gitdir: /,""));const common=(0,import_node_path10.resolve)(own2,lineOf((0,import_node_path10.join)(
own2,"commondir")));return(0,import_node_fs5.statSync)((0,import_node_path10.join)(common,"objects")).isDirectory()?{own:own2,common}:void 0})}function lineOf(file){return namedFileText(file)?.trim()??""}var import_node_crypto3=require("node:crypto");var import_node_fs6=require("node:fs");var import_node_path11=require("node:path");init_failure();var MOST_TABLE_BYTES=8*1024*1024;var CHECKSUM_LENGTH=32;var ABANDONED_AFTER_MS=6e4;function readTable(file){const text=unlessItThrows(()=>{const stats=(0,import_node_fs6.lstatSync)(
file);return stats.isFile()&&stats.size<=MOST_TABLE_BYTES?(0,import_node_fs6.readFileSync)(file,"latin1"):void 0});const body=text?.slice(CHECKSUM_LENGTH)??"";const lines=text?.
startsWith(hashOf(body,CHECKSUM_LENGTH))?body.split("\n").slice(1):[];return new Map(lines.map(line=>[line.slice(0,line.indexOf(" ")),line.slice(line.indexOf(" ")+
1)]))}function writeTable(file,entries){let body="";for(const[key,json]of entries){const line=`
${key} ${json}`;if(CHECKSUM_LENGTH+body.length+line.length<=MOST_TABLE_BYTES)body+=line}const[folder,temporary]=[(0,import_node_path11.dirname)(file),`${file}.${(0,import_node_crypto3.randomUUID)()}\
.tmp`];unlessItThrows(()=>{const owner=(0,import_node_fs6.statSync)((0,import_node_path11.dirname)(folder)).uid;if(owner!==(process.getuid?.()??owner))return;(0,import_node_fs6.mkdirSync)(
folder,{recursive:true,mode:448});if(!(0,import_node_fs6.lstatSync)(folder).isDirectory())return;try{(0,import_node_fs6.writeFileSync)(temporary,hashOf(body,CHECKSUM_LENGTH)+
body,{flag:"wx"});(0,import_node_fs6.renameSync)(temporary,file)}finally{(0,import_node_fs6.rmSync)(temporary,{force:true})}removeAbandoned(folder)})}function removeAbandoned(folder){
for(const path2 of(0,import_node_fs6.readdirSync)(folder).map(name=>(0,import_node_path11.join)(folder,name))){if(path2.endsWith(".tmp")&&Date.now()-(0,import_node_fs6.lstatSync)(
path2).mtimeMs>ABANDONED_AFTER_MS)(0,import_node_fs6.rmSync)(path2)}}var CACHE_FOLDER="statefresh-cache";function openCache(root,env){const folders=env.STATEFRESH_NO_CACHE?void 0:gitFoldersOf(root);return folders?new DiskCache((0,import_node_path12.join)(
folders.common,CACHE_FOLDER)):NO_CACHE}var DiskCache=class{constructor(folder){this.folder=folder}folder;tables=new Map;get(name,key){const[{stored,used},id]=[this.
table(name),idOf(key)];const json=used.get(id)??stored.get(id);if(json===void 0)return void 0;used.set(id,json);return JSON.parse(json)}set(name,key,value){const table=this.
table(name);if(table.unsavedBytes>MOST_TABLE_BYTES)return;const[id,json]=[idOf(key),JSON.stringify(value).replace(/[\u0080-\uffff]/g,unicodeEscape)];if(json!==(table.
used.get(id)??table.stored.get(id)))table.unsavedBytes+=json.length;table.used.set(id,json)}save(){for(const[name,table]of this.tables){if(table.unsavedBytes===
0)continue;writeTable((0,import_node_path12.join)(this.folder,name),[...table.used,...[...table.stored].filter(([id])=>!table.used.has(id))]);table.unsavedBytes=
0}}table(name){return remember(this.tables,name,()=>({stored:readTable((0,import_node_path12.join)(this.folder,name)),used:new Map,unsavedBytes:0}))}};function idOf(key){
return hashOf(JSON.stringify([BUILD,process.version,key]),32)}async function openRepository(access,directory){if(!(0,import_node_fs7.existsSync)(directory)||!(0,import_node_fs7.statSync)(directory).isDirectory()){throw new Failure(
"no-repository",`${code(directory)} is not a folder.`,"Name a folder inside a git checkout.")}const args=["rev-parse","--show-toplevel","--show-prefix","--is-sh\
allow-repository","--verify","-q","HEAD"];const checkout=access.trustsCheckout?nearestCheckout(directory)??directory:void 0;const ask=options=>new Git(access,directory,
options).attempt(args);let trust=checkout===void 0?[]:["-c",`safe.directory=${checkout.replaceAll("\\","/")}`];let answer=await ask(trust);if(checkout!==void 0&&
answer.stderr.includes("--add safe.directory")){trust=[`--git-dir=${(0,import_node_path13.join)(checkout,".git")}`,`--work-tree=${checkout}`];answer=await ask(trust)}
const{exitCode,stdout,stderr}=answer;const[root,prefix,shallow,head]=stdout.toString().split("\n");if(exitCode>1||!root||prefix===void 0||!shallow)throw whyNotOpened(
directory,args,stderr);const git=new Git(access,(0,import_node_path13.resolve)(root),trust);if(!head)await git.text(["symbolic-ref","HEAD"]);const cache=openCache(
(0,import_node_path13.resolve)(root),access.env);const historyCache=shallow==="true"?NO_CACHE:cache;return{root:(0,import_node_path13.resolve)(root),prefix,head:nonEmpty(
head),isShallow:shallow==="true",git,blobs:new BlobReader(git),diffs:new DiffTree(git),graph:new CommitGraph(git,historyCache),touches:new Touches(git,historyCache),
cache,historyCache}}function whyNotOpened(directory,args,stderr){if(stderr.includes("dubious ownership")){const checkout=/repository at '(.*)'/.exec(stderr)?.[1]??
directory;return new Failure("git-failed",`git refuses to read ${code(checkout)}, because another user owns it.`,`If you trust it, run ${code(`git config --glob\
al --add safe.directory ${shellWord(checkout)}`)}.`)}if(!/not a git repository|must be run in a work tree/.test(stderr))return gitFailure(args,stderr);return new Failure(
"no-repository",`${code(directory)} is not inside a git work tree, so there is no history to measure against.`,"Run statefresh in a git checkout. In a workflow,\
 run `actions/checkout` first; in a container job, install git before it.")}init_config();init_failure();init_words();var import_node_fs8=require("node:fs");var import_node_path14=require("node:path");init_failure();init_words();var MOST_BYTES_READ=64*1024*1024;var WorkTree=class{constructor(root,tracked=new Map,repository,assumed,inputs){this.tracked=tracked;this.repository=
repository;this.assumed=assumed;this.inputs=inputs;this.root=import_node_fs8.realpathSync.native(root);this.cache=repository?.cache??NO_CACHE;this.activity=repository?.
git.activity??new Activity}tracked;repository;assumed;inputs;root;cache;activity;realFolders=new Map;ignoreRules=batched(async paths=>{const ignored=this.repository&&
await ignoredAmong(this.repository.git,paths);return paths.map(path2=>ignored?.has(path2)??false)});sparseEntries;untrackedPaths;ignoredPaths;withheldFiles;has(path2){
return this.tracked.has(path2)||this.isOnDisk(path2)}hasContent(path2){return this.tracked.get(path2)?.sparse===true||this.isOnDisk(path2)}isOnDisk(path2){return unlessItThrows(
()=>(0,import_node_fs8.lstatSync)(this.locate(path2),{throwIfNoEntry:false}))!==void 0}isRegularFile(path2){return unlessItThrows(()=>(0,import_node_fs8.lstatSync)(
this.locate(path2)).isFile())??false}isLink(path2){return unlessItThrows(()=>(0,import_node_fs8.lstatSync)(this.locate(path2)).isSymbolicLink())??false}linkTarget(path2){
const link=this.locate(path2);const target=this.isLink(path2)?unlessItThrows(()=>(0,import_node_fs8.readlinkSync)(link)):void 0;return target&&(toRepositoryPath(
this.root,(0,import_node_path14.resolve)((0,import_node_path14.dirname)(link),target))||".")}isFolder(path2){const stats=unlessItThrows(()=>(0,import_node_fs8.statSync)(
this.locate(path2),{throwIfNoEntry:false}));return stats?stats.isDirectory()&&!this.leadsAway(path2):this.leftOffDisk().has(path2)}leadsAway(path2){const realPath=this.
realPathOf(path2);return isOutside(realPath)||isGitsOwn(realPath)}realPathOf(path2){return unlessItThrows(()=>toRepositoryPath(this.root,import_node_fs8.realpathSync.
native(this.locate(path2)))||".")??path2}entries(folder){const names=this.isFolder(folder)?unlessItThrows(()=>(0,import_node_fs8.readdirSync)(this.locate(folder)))??
[]:[];const onDisk=names.map(name=>import_node_path14.posix.join(folder,name));return[...new Set([...onDisk,...this.leftOffDisk().get(folder)??[]])].sort()}untracked(){
this.inputs?.addUnknown();const listing=async()=>new Set(this.repository?await untrackedFiles(this.repository.git,"."):[]);return this.untrackedPaths??=listing()}ignored(){
this.inputs?.addUnknown();return this.ignoredPaths??=this.repository?ignoredEntries(this.repository.git):Promise.resolve([])}withheld(){return this.withheldFiles??=
this.findWithheld()}read(path2){return this.open(path2,false)}readLocal(path2){return this.open(path2,!this.tracked.has(path2))}async tryReadText(path2){return(await ifPossible(
this.read(path2)))?.text}async tryReadLocalText(path2){return(await ifPossible(this.readLocal(path2)))?.text}async scanner(mostBytes){const untracked2=await this.
untracked();const isReal=folder=>remember(this.realFolders,folder,()=>this.isOnDisk(folder)&&this.realPathOf(folder)===folder);return path2=>unlessItThrows(()=>{
if(!(this.tracked.has(path2)||untracked2.has(path2))||!isReal(import_node_path14.posix.dirname(path2)))return void 0;const stats=(0,import_node_fs8.lstatSync)(`${this.
root}/${path2}`);if(!stats.isFile())return void 0;const[bytes,file]=[Buffer.allocUnsafe(Math.min(stats.size,mostBytes)),(0,import_node_fs8.openSync)(`${this.root}\
/${path2}`,"r")];try{return bytes.subarray(0,(0,import_node_fs8.readSync)(file,bytes))}finally{(0,import_node_fs8.closeSync)(file)}})}async isIgnored(realPath){
return!this.tracked.has(realPath)&&this.matchesIgnoreRule(realPath)}matchesIgnoreRule(path2){this.inputs?.addUnknown();return this.ignoreRules.load(path2)}locate(path2){
const absolute=(0,import_node_path14.join)(this.root,path2);this.inputs?.add(absolute);return absolute}async findWithheld(){if(!this.repository)return new Map;const{
git}=this.repository;const withheld=await filtersOf(git,[...this.tracked.keys(),...await this.untracked()]);const overlooked=[...this.tracked].filter(([,entry2])=>entry2.
overlooked).map(([path2])=>path2);const paths=overlooked.filter(path2=>this.isRegularFile(path2));const ids=paths.length>0?await blobIdsOf(git,paths):[];for(const[
index,path2]of paths.entries()){if(this.tracked.get(path2)?.id!==ids[index])withheld.set(path2,"overlooked")}return withheld}async open(path2,mayBeIgnored){if(isOutside(
path2))throw unreadable(path2,"is outside the repository","Name a file inside the repository.");if(!this.has(path2))return void 0;const{bytes,realPath}=this.isOnDisk(
path2)?this.readFromDisk(path2):await this.readFromIndex(path2);if(!mayBeIgnored&&await this.isIgnored(realPath)){const typed=shellWord(typedFrom(this.repository?.
prefix??"",realPath));throw new Failure("untracked",`${code(realPath)} is ignored by git, so it has no history to measure, and may hold secrets.`,`If it belongs\
 in the repository, stop ignoring it, then add it with ${code(`git add ${typed}`)}.`)}const text=this.assumed?.get(path2)??decodeText(bytes);if(text===void 0){throw unreadable(
path2,"is not text","Save it as UTF-8, or as UTF-16 with a byte order mark.")}return{text,bytes,realPath,isOverlooked:this.tracked.get(realPath)?.overlooked}}leftOffDisk(){
if(this.sparseEntries)return this.sparseEntries;const paths=[];for(const[path2,{sparse}]of this.tracked)if(sparse)paths.push(path2);return this.sparseEntries=entriesByFolder(
paths)}readFromDisk(path2){try{const absolute=import_node_fs8.realpathSync.native(this.locate(path2));const realPath=toRepositoryPath(this.root,absolute);if(isGitsOwn(
realPath)){throw unreadable(path2,"is in git's own folder","Name a file of the work tree.")}if(isOutside(realPath)){throw unreadable(path2,"is reached through a\
 symlink that leaves the repository","Commit the file itself instead of the link.")}const stats=(0,import_node_fs8.statSync)(absolute);if(!stats.isFile())throw unreadable(
path2,"is not a regular file","Name a text file.");if(stats.size>MOST_BYTES_READ)throw unreadable(path2,"is over 64 MiB","Shorten it to under 2 MiB.");return{bytes:(0,import_node_fs8.readFileSync)(
absolute),realPath}}catch(error){const cause=systemCodeOf(error);if(error instanceof Failure||cause===void 0)throw error;if(cause==="ENOENT"||cause==="ELOOP"){throw unreadable(
path2,"is a broken symlink","Point it at a file in the repository.")}throw unreadable(path2,`cannot be read (${cause})`,"Check its permissions.")}}async readFromIndex(path2){
this.inputs?.addUnknown();const entry2=this.tracked.get(path2);const blob=entry2?.sparse&&entry2.kind==="file"?await this.repository?.blobs.at(INDEX,path2):void 0;
if(blob)return{bytes:blob.bytes,realPath:path2};throw unreadable(path2,"is tracked, but is not on disk",`Bring it back with ${code(`git restore ${shellWord(`:/${path2}`)}`)}\
, or remove it for good with ${code(`git rm ${shellWord(`:/${path2}`)}`)}.`)}};function unreadable(path2,cause,help){return new Failure("unreadable-file",`${code(
path2)} ${cause}.`,help,{path:path2})}async function openProject(invocation){return projectIn(await openRepository(invocation,invocation.directory),invocation)}async function projectIn(repository,invocation){
const tree=new WorkTree(repository.root,await trackedFiles(repository.git),repository,invocation.assumedFiles,invocation.inputs);return{...await openWorkspace(invocation,
tree,repository.prefix),repository}}async function openWithoutGit(invocation){const{directory}=invocation;if(!(0,import_node_fs9.existsSync)(directory))return void 0;
const root=nearestCheckout(directory)??directory;return openWorkspace(invocation,new WorkTree(root),toRepositoryPath(root,directory))}async function openWorkspace(invocation,tree,prefix){
const{given,now,rules,assumedConfig}=invocation;const parse2=async text=>(await Promise.resolve().then(()=>(init_config_file(),config_file_exports))).parseConfig(
text,rules);const path2=given.path?.map(typed=>fromTypedPath(tree.root,prefix,typed));const config=assumedConfig??await readConfig(tree,parse2);return{tree,now,
parseConfig:parse2,settings:{given:path2?{...given,path:path2}:given,config}}}function fromTypedPath(root,prefix,typed){const absolute=(0,import_node_path16.resolve)(
root,prefix,typed);const path2=toRepositoryPath(root,absolute);return(isOutside(path2)?throughLinkToRoot(root,absolute)??path2:path2)||"."}function throughLinkToRoot(root,absolute){
for(let folder=absolute;folder!==(0,import_node_path16.dirname)(folder);folder=(0,import_node_path16.dirname)(folder)){if((0,import_node_fs9.existsSync)(folder)&&
import_node_fs9.realpathSync.native(folder)===root)return toRepositoryPath(folder,absolute)}return void 0}async function readConfig(tree,parse2){const file=await tree.
readLocal(CONFIG_PATH).catch(error=>{const isUnreadable=error instanceof Failure&&error.code==="unreadable-file";throw isUnreadable?new Failure("invalid-setting\
s",error.message,error.help,error.place):error});if(file)return parse2(file.text);const misnamed=".statefresh.yaml";if(!tree.has(misnamed))return EMPTY_CONFIG;throw new Failure(
"invalid-settings",`${code(misnamed)} would be ignored.`,`Rename it to ${code(CONFIG_PATH)}.`,{path:misnamed})}function settingsFor(settings,path2,file,fitted){
const isGsd=isGsdFile(path2,void 0)||file!==void 0&&isGsdFile(file.realPath,readFrontMatter(file.text));return fileSettings(settings,path2,isGsd&&fitted!=="inst\
ructions"?"gsd":fitted)}var readConfigAt=oncePer(async({forkPoint},{repository,parseConfig:parseConfig2})=>{const text=await ifPossible(repository.blobs.textAt(forkPoint,CONFIG_PATH));
return text===void 0?void 0:ifPossible(parseConfig2(text))});init_failure();init_text();var TIME_LIMIT_MS=1500;var SILENCES={"no-repository":"not-own-git","git-failed":"git-failed","shallow-clone":"shallow",untracked:"uncommitted"};async function measureFacts(invocation,stampOnly){
let known={};try{const failures=[];const project=await collectFailure(failures,openProject({...invocation,deadline:Date.now()+TIME_LIMIT_MS}));if(!project)invocation.
inputs?.addUnknown();const workspace=project??await openWithoutGit(invocation);const found=workspace&&await nearestStateFile(workspace,invocation.directory);const file=found&&
await workspace.tree.readLocal(found.path);if(!file)return{distance:{silent:"no-file"}};const frontMatter=readFrontMatter(file.text);const value=key=>nonEmpty(frontMatterValue(
frontMatter,key)?.replace(/^(?:null|~)$/,""));known={path:found.path,milestone:value("milestone"),milestoneName:value("milestone_name"),status:value("status")};
if(!project)return{...known,distance:silenceOf(failures[0])};if(!found.isDiscovered)return{...known,distance:{silent:"not-own-git"}};return{...known,distance:await countFor(
project,found.path,file,value(STAMP_KEY),stampOnly)}}catch(error){invocation.inputs?.addUnknown();return{...known,distance:silenceOf(error)}}}function silenceOf(error){
return{silent:(error instanceof Failure?SILENCES[error.code]:void 0)??"unreadable-file",detail:messageOf(error)}}async function nearestStateFile(workspace,directory){
const{tree}=workspace;const{files}=await discover(workspace);const here=toRepositoryPath(tree.root,import_node_fs10.realpathSync.native(directory));const nested=here.
split("/").map((_,index,names)=>`${names.slice(0,index+1).join("/")}/.planning/STATE.md`).findLast(path3=>here!==""&&tree.isOnDisk(path3));if(nested!==void 0)return{
path:nested,isDiscovered:files.includes(nested)};const active=files.length>1?(await tree.tryReadLocalText(".planning/active-workstream"))?.trim():void 0;const score=path3=>{
const folder=import_node_path17.posix.dirname(path3);if(isAtOrUnder(here,folder))return 4+folder.length;return folder===`.planning/workstreams/${active??""}`?3:
folder===".planning"?2:Number(folder===".")};const[path2]=files.toSorted((left,right)=>score(right)-score(left));return path2===void 0?void 0:{path:path2,isDiscovered:true}}
async function countFor(project,path2,file,stamp,stampOnly){const{repository}=project;if((await subRepositories(project.tree,file.realPath)).length>0)return{silent:"\
sub-repos"};let fallback="no-stamp";if(stamp!==void 0){const reading=await readStamp(repository.git,stamp,"HEAD");if(reading.kind==="rewound")return{silent:"rew\
ound"};if(reading.kind==="behind"){return await isRangeProven(repository,stamp,"HEAD")?{commits:reading.commits}:{silent:"shallow"}}if(reading.kind==="unknown")
project.tree.inputs?.addUnknown();fallback=`${reading.kind}-stamp`}if(stampOnly)return{silent:fallback};const settings=settingsFor(project.settings,path2,file);
const[obstacle]=await historyObstacles(project,file.realPath,settings);if(obstacle)throw obstacle;const{commits,change}=await measureDistance(repository,void 0,
file,settings.counting);if(change?.verified===false)project.tree.inputs?.addUnknown();return{commits,fallback}}0&&(module.exports={measureFacts});
