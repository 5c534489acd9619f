#!/usr/bin/env node
"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __esm=(fn,res,err)=>function __init(){if(err)throw err[0];try{return fn&&(res=(0,fn[__getOwnPropNames(fn)[0]])(fn=0)),res}catch(e){throw err=[e],e}};var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from===
"object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=
__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{
value:mod,enumerable:true}):target,mod));function systemCodeOf(error){return typeof error==="object"&&error!==null&&"code"in error?String(error.code):void 0}var Failure,Refusal;var init_failure=__esm({
"src/support/failure.ts"(){"use strict";Failure=class extends Error{constructor(code2,message,help,place={}){super(message);this.code=code2;this.help=help;this.
place=place}code;help;place};Refusal=class extends Failure{}}});function unicodeEscape(character){return`\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`}function printable(text){return text.replace(INVISIBLE,character=>character===
"	"?" ":unicodeEscape(character))}function truncate(text,length){return text.length<=length?text:`${text.slice(0,length-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}
function longestBacktickRun(text){return(text.match(/`+/g)??[]).reduce((longest,run)=>Math.max(longest,run.length),0)}function code(text){const shown=printable(
truncate(text,300))||" ";const fence="`".repeat(longestBacktickRun(shown)+1);return fence.length>1?`${fence} ${shown} ${fence}`:`${fence}${shown}${fence}`}var INVISIBLE;
var init_words=__esm({"src/support/words.ts"(){"use strict";INVISIBLE=/[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g}});function temporaryPath(file,pid){return(0,import_node_path.join)((0,import_node_path.dirname)(file),`.${(0,import_node_path.basename)(file)}.${pid}.tmp`)}function commitToDisk(transaction,file,bytes){
if(!bytes){transaction.confirm();(0,import_node_fs.rmSync)(file,{force:true});return}const temporary=temporaryPath(file,process.pid);const existing=(0,import_node_fs.statSync)(
file,{throwIfNoEntry:false});(0,import_node_fs.mkdirSync)((0,import_node_path.dirname)(file),{recursive:true});try{(0,import_node_fs.rmSync)(temporary,{force:true});
writeDurably(temporary,bytes,existing);transaction.confirm();if(existing)(0,import_node_fs.renameSync)(temporary,file);else placeWithoutOverwriting(temporary,file)}finally{
(0,import_node_fs.rmSync)(temporary,{force:true})}}function writeDurably(path2,bytes,model){const descriptor=(0,import_node_fs.openSync)(path2,"wx",model?.mode);
try{(0,import_node_fs.writeFileSync)(descriptor,bytes);if(model&&process.getuid?.()===0)(0,import_node_fs.fchownSync)(descriptor,model.uid,model.gid);if(model)(0,import_node_fs.fchmodSync)(
descriptor,model.mode);(0,import_node_fs.fsyncSync)(descriptor)}finally{(0,import_node_fs.closeSync)(descriptor)}}function placeWithoutOverwriting(temporary,file){
try{(0,import_node_fs.linkSync)(temporary,file)}catch(error){if(systemCodeOf(error)==="EEXIST")throw error;(0,import_node_fs.renameSync)(temporary,file)}}var import_node_fs,
import_node_path;var init_disk=__esm({"src/write/disk.ts"(){"use strict";import_node_fs=require("node:fs");import_node_path=require("node:path");init_failure()}});async function acquireLock(file,shownPath){const path2=`${file}.lock`;const deadline=Date.now()+GIVE_UP_MS;while(!createExclusively(path2,String(process.pid))){
const holder=holderOf(path2);if(Date.now()>deadline){const message=`Another writer (process ${holder?.pid??"unknown"}) has held the lock on ${code(shownPath)} f\
or over 30 s.`;throw new Refusal("locked",message,`Try again once it is done. If nothing is writing, delete ${code(`${shownPath}.lock`)}.`)}if(!holder||!isAbandoned(
holder)||!steal(file,holder))await(0,import_promises.setTimeout)(RETRY_MS*(.25+Math.random()))}const isHeld=()=>holderOf(path2)?.pid===process.pid;const release=()=>{
if(isHeld())(0,import_node_fs2.rmSync)(path2,{force:true})};return{isHeld,release}}function createExclusively(path2,body){try{(0,import_node_fs2.writeFileSync)(
path2,body,{flag:"wx"});return true}catch(error){if(systemCodeOf(error)==="EEXIST")return false;if((0,import_node_fs2.statSync)(path2,{throwIfNoEntry:false})?.size===
0)(0,import_node_fs2.rmSync)(path2,{force:true});throw error}}function holderOf(path2){let descriptor;try{descriptor=(0,import_node_fs2.openSync)(path2,"r");const{
ino,mtimeMs}=(0,import_node_fs2.fstatSync)(descriptor);const body=(0,import_node_fs2.readFileSync)(descriptor,"utf8").trim();return{pid:/^[1-9]\d{0,8}$/.test(body)?
Number(body):void 0,ageMs:Date.now()-mtimeMs,identity:`${ino} ${mtimeMs} ${body}`}}catch(error){if(systemCodeOf(error)==="ENOENT")return void 0;throw error}finally{
if(descriptor!==void 0)(0,import_node_fs2.closeSync)(descriptor)}}function isAbandoned({pid,ageMs}){return pid===void 0?ageMs>STEAL_UNSIGNED_AFTER_MS:ageMs>STEAL_LIVE_AFTER_MS||
!isAlive(pid)}function isAlive(pid){try{return process.kill(pid,0)}catch(error){return systemCodeOf(error)==="EPERM"}}function steal(file,holder){const[path2,claim]=[
`${file}.lock`,`${file}.lock.claim`];if(!createExclusively(claim,String(process.pid))){const thief=holderOf(claim);if(thief&&isAbandoned(thief)&&holderOf(claim)?.
identity===thief.identity)(0,import_node_fs2.rmSync)(claim,{force:true});return false}try{if(holderOf(path2)?.identity!==holder.identity)return false;if(holder.
pid!==void 0)(0,import_node_fs2.rmSync)(temporaryPath(file,holder.pid),{force:true});const stolen=`${path2}.${process.pid}.stolen`;(0,import_node_fs2.renameSync)(
path2,stolen);(0,import_node_fs2.rmSync)(stolen,{force:true});return true}catch(error){if(systemCodeOf(error)==="ENOENT")return false;throw error}finally{(0,import_node_fs2.rmSync)(
claim,{force:true})}}var import_node_fs2,import_promises,RETRY_MS,GIVE_UP_MS,STEAL_UNSIGNED_AFTER_MS,STEAL_LIVE_AFTER_MS;var init_lock=__esm({"src/write/lock.ts"(){
"use strict";import_node_fs2=require("node:fs");import_promises=require("node:timers/promises");init_failure();init_words();init_disk();RETRY_MS=200;GIVE_UP_MS=
3e4;STEAL_UNSIGNED_AFTER_MS=1e3;STEAL_LIVE_AFTER_MS=6e4}});function toRepositoryPath(root,absolute,platform=import_node_path2.default){const relative=platform.relative(root,absolute);return`${platform.isAbsolute(relative)?
"../":""}${relative.split(platform.sep).join("/")}`}function isOutside(repositoryPath){return repositoryPath===".."||repositoryPath.startsWith("../")}var import_node_path2;
var init_paths=__esm({"src/support/paths.ts"(){"use strict";import_node_path2=__toESM(require("node:path"),1)}});function realTarget(root,path2){const target=realPathOf((0,import_node_path3.resolve)(root,path2));const fromRoot=toRepositoryPath(realPathOf(root),target);if(!isOutside(
fromRoot)&&!fromRoot.toLowerCase().split("/").includes(".git"))return target;throw new Refusal("outside-repository",`${code(path2)} leads outside the work tree.`,
"Name a file inside it, or remove the symlink on the way.")}function realPathOf(path2){const exists=(0,import_node_fs3.lstatSync)(path2,{throwIfNoEntry:false})!==
void 0;return exists||(0,import_node_path3.dirname)(path2)===path2?import_node_fs3.realpathSync.native(path2):(0,import_node_path3.join)(realPathOf((0,import_node_path3.dirname)(
path2)),(0,import_node_path3.basename)(path2))}function readIfPresent(file){return(0,import_node_fs3.statSync)(file,{throwIfNoEntry:false})?(0,import_node_fs3.readFileSync)(
file):void 0}function sameBytes(left,right){return left&&right?left.equals(right):left===right}function refuseIfReadOnly(file,shownPath){const mode=(0,import_node_fs3.statSync)(
file,{throwIfNoEntry:false})?.mode;if(mode!==void 0&&(mode&146)===0){throw new Refusal("read-only",`${code(shownPath)} is read-only.`,"Make it writable, then tr\
y again.",{path:shownPath})}}var import_node_fs3,import_node_path3;var init_target=__esm({"src/write/target.ts"(){"use strict";import_node_fs3=require("node:fs");
import_node_path3=require("node:path");init_failure();init_paths();init_words()}});var executor_exports={};__export(executor_exports,{withLock:()=>withLock,writeFiles:()=>writeFiles});function writeFiles(root,intents){return withSystemFailures(
intents[0]?.path??".",()=>commitAll(root,intents,void 0))}function withLock(root,path2,work){return withSystemFailures(path2,async()=>{const file=realTarget(root,
path2);(0,import_node_fs4.mkdirSync)((0,import_node_path4.dirname)(file),{recursive:true});const lock=await acquireLock(file,path2);try{return await work(intents=>commitAll(
root,intents,lock))}finally{lock.release()}})}function commitAll(root,intents,lock){const undo=[];for(const intent of intents){try{commitOne(root,intent,lock,undo)}catch(error){
try{for(const step of undo.reverse())step()}catch{throw new Failure("write-failed",`${code(intent.path)} could not be written, nor the write undone.`,"See what \
changed with `git status`.")}throw asFailure(error,intent.path)}}}function commitOne(root,intent,lock,undo){const{path:path2}=intent;const file=realTarget(root,
path2);const before=readIfPresent(file);const wanted=intent.kind==="remove"?void 0:Buffer.from(intent.content);if(intent.kind==="create"&&before)throw new Refusal(
"already-exists",`${code(path2)} already exists.`,"Move it away, then try again.");if(intent.kind==="replace"&&intent.expected&&!sameBytes(before,intent.expected))
throw changedMeanwhile(path2);if(sameBytes(before,wanted))return;refuseIfReadOnly(file,path2);commitToDisk(new Transaction(path2,file,before,lock),file,wanted);
const achieved=readIfPresent(file);undo.push(()=>commitToDisk(new Transaction(path2,file,achieved,void 0),file,before));if(!sameBytes(achieved,wanted)){throw new Refusal(
"not-verified",`${code(path2)} did not read back as it was written.`,"Check the disk, and whatever else writes this file.")}}function changedMeanwhile(path2){return new Refusal(
"changed-meanwhile",`Something else changed ${code(path2)} during the write.`,"Its change was kept. Run the command again.",{path:path2})}async function withSystemFailures(path2,work){
try{return await work()}catch(error){throw asFailure(error,path2)}}function asFailure(error,path2){const cause=systemCodeOf(error);if(error instanceof Failure||
cause===void 0)return error;const help=["ENOSPC","EDQUOT","EFBIG"].includes(cause)?"Free some disk space":"Check the path, and the permissions of its folder";return new Failure(
"write-failed",`${code(path2)} could not be written (${cause}).`,`${help}, then try again.`,{path:path2})}var import_node_fs4,import_node_path4,Transaction;var init_executor=__esm(
{"src/write/executor.ts"(){"use strict";import_node_fs4=require("node:fs");import_node_path4=require("node:path");init_failure();init_words();init_disk();init_lock();
init_target();Transaction=class{constructor(path2,file,before,lock){this.path=path2;this.file=file;this.before=before;this.lock=lock}path;file;before;lock;confirm(){
if(this.lock?.isHeld()===false||!sameBytes(readIfPresent(this.file),this.before))throw changedMeanwhile(this.path)}}}});var import_node_fs5=require("node:fs");var import_node_os=require("node:os");var import_node_path5=require("node:path");var import_node_vm=require("node:vm");var BUILD_ID_LENGTH=17;
function loadWithCodeCache(dist,entry){const folder=(0,import_node_path5.join)((0,import_node_os.tmpdir)(),`statefresh-cache-${process.getuid?.()??"user"}`);const isEnabled=!process.
env.NODE_DISABLE_COMPILE_CACHE&&isOursOrAbsent(folder);const loaded=new Map;const uncached=[];function load(id){if(!id.startsWith("./"))return require(id);const known=loaded.
get(id);if(known)return known.exports;const filename=(0,import_node_path5.join)(dist,id);const source=(0,import_node_fs5.readFileSync)(filename,"utf8");const[path2,
buildId]=[`${id.slice(2)}-${process.version}-${process.arch}`,source.slice(-BUILD_ID_LENGTH)];const cachedData=isEnabled?readCache((0,import_node_path5.join)(folder,
path2),buildId):void 0;const script=new import_node_vm.Script(`(function (exports, module, require, __dirname) {${source}
})`,{filename,cachedData});if(isEnabled&&(!cachedData||script.cachedDataRejected))uncached.push({path:path2,buildId,script});const module2={exports:{}};loaded.set(
id,module2);script.runInThisContext()(module2.exports,module2,load,dist);return module2.exports}async function save(){if(uncached.length===0||!isOursOrAbsent(folder))
return;const{writeFiles:writeFiles2}=await Promise.resolve().then(()=>(init_executor(),executor_exports));process.umask(63);const contentOf=(script,buildId)=>Buffer.
concat([script.createCachedData(),Buffer.from(buildId)]);await writeFiles2(folder,uncached.map(({path:path2,buildId,script})=>({kind:"replace",path:path2,content:contentOf(
script,buildId)})))}process.once("beforeExit",()=>void save().catch(()=>void 0));load(entry)}function isOursOrAbsent(path2){try{const stats=(0,import_node_fs5.lstatSync)(
path2,{throwIfNoEntry:false});return!stats||!stats.isSymbolicLink()&&(!process.getuid||stats.uid===process.getuid()&&(stats.mode&18)===0)}catch{return false}}function readCache(file,buildId){
try{const bytes=(0,import_node_fs5.readFileSync)(file);const isOfThisBuild=bytes.subarray(-BUILD_ID_LENGTH).toString()===buildId;return isOfThisBuild&&isOursOrAbsent(
file)?bytes.subarray(0,-BUILD_ID_LENGTH):void 0}catch{return void 0}}loadWithCodeCache(__dirname,"./main.js");
// 2901f3759d68c8a9
