"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from===
"object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=
__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{
value:mod,enumerable:true}):target,mod));var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);var save_code_cache_exports={};__export(save_code_cache_exports,{saveCodeCache:()=>saveCodeCache});module.exports=__toCommonJS(save_code_cache_exports);var Failure=class extends Error{constructor(code2,message,help,place={}){super(message);this.code=code2;this.help=help;this.place=place}code;help;place};var Refusal=class extends Failure{};function systemCodeOf(error){return typeof error==="object"&&error!==null&&"code"in error?String(error.code):void 0}var INVISIBLE=/[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;function unicodeEscape(character){return`\\u${character.charCodeAt(0).toString(
16).padStart(4,"0")}`}function printable(text){return text.replace(INVISIBLE,character=>character==="	"?" ":unicodeEscape(character))}function truncate(text,length){
return text.length<=length?text:`${text.slice(0,length-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function longestBacktickRun(text){return(text.match(/`+/g)??[]).
reduce((longest,run)=>Math.max(longest,run.length),0)}function code(text){const shown=printable(truncate(text,300))||" ";const fence="`".repeat(longestBacktickRun(
shown)+1);return fence.length>1?`${fence} ${shown} ${fence}`:`${fence}${shown}${fence}`}var import_node_fs=require("node:fs");var import_node_path=require("node:path");function temporaryPath(file,pid){return(0,import_node_path.join)((0,import_node_path.dirname)(file),`.${(0,import_node_path.basename)(file)}.${pid}.tmp`)}function commitToDisk(transaction,file,bytes){
if(!bytes){transaction.confirm();(0,import_node_fs.rmSync)(file,{force:true});return}const temporary=temporaryPath(file,process.pid);const existing=(0,import_node_fs.statSync)(
file,{throwIfNoEntry:false});(0,import_node_fs.mkdirSync)((0,import_node_path.dirname)(file),{recursive:true});try{(0,import_node_fs.rmSync)(temporary,{force:true});
writeDurably(temporary,bytes,existing);transaction.confirm();if(existing)(0,import_node_fs.renameSync)(temporary,file);else placeWithoutOverwriting(temporary,file)}finally{
(0,import_node_fs.rmSync)(temporary,{force:true})}}function writeDurably(path2,bytes,model){const descriptor=(0,import_node_fs.openSync)(path2,"wx",model?.mode);
try{(0,import_node_fs.writeFileSync)(descriptor,bytes);if(model&&process.getuid?.()===0)(0,import_node_fs.fchownSync)(descriptor,model.uid,model.gid);if(model)(0,import_node_fs.fchmodSync)(
descriptor,model.mode);(0,import_node_fs.fsyncSync)(descriptor)}finally{(0,import_node_fs.closeSync)(descriptor)}}function placeWithoutOverwriting(temporary,file){
try{(0,import_node_fs.linkSync)(temporary,file)}catch(error){if(systemCodeOf(error)==="EEXIST")throw error;(0,import_node_fs.renameSync)(temporary,file)}}var import_node_fs2=require("node:fs");var import_node_path3=require("node:path");var import_node_path2=__toESM(require("node:path"),1);function toRepositoryPath(root,absolute,platform=import_node_path2.default){const relative=platform.relative(
root,absolute);return`${platform.isAbsolute(relative)?"../":""}${relative.split(platform.sep).join("/")}`}function isOutside(repositoryPath){return repositoryPath===
".."||repositoryPath.startsWith("../")}function realTarget(root,path2){const target=realPathOf((0,import_node_path3.resolve)(root,path2));const fromRoot=toRepositoryPath(realPathOf(root),target);if(!isOutside(
fromRoot)&&!fromRoot.toLowerCase().split("/").includes(".git"))return target;throw new Refusal("outside-repository",`${code(path2)} leads outside the work tree.`,
"Name a file inside it, or remove the symlink on the way.")}function realPathOf(path2){const exists=(0,import_node_fs2.lstatSync)(path2,{throwIfNoEntry:false})!==
void 0;return exists||(0,import_node_path3.dirname)(path2)===path2?import_node_fs2.realpathSync.native(path2):(0,import_node_path3.join)(realPathOf((0,import_node_path3.dirname)(
path2)),(0,import_node_path3.basename)(path2))}function readIfPresent(file){return(0,import_node_fs2.statSync)(file,{throwIfNoEntry:false})?(0,import_node_fs2.readFileSync)(
file):void 0}function sameBytes(left,right){return left&&right?left.equals(right):left===right}function refuseIfReadOnly(file,shownPath){const mode=(0,import_node_fs2.statSync)(
file,{throwIfNoEntry:false})?.mode;if(mode!==void 0&&(mode&146)===0){throw new Refusal("read-only",`${code(shownPath)} is read-only.`,"Make it writable, then tr\
y again.",{path:shownPath})}}var Transaction=class{constructor(path2,file,before,lock){this.path=path2;this.file=file;this.before=before;this.lock=lock}path;file;before;lock;confirm(){if(this.
lock?.isHeld()===false||!sameBytes(readIfPresent(this.file),this.before)){throw changedMeanwhile(this.path)}}};function writeFiles(root,intents){return withSystemFailures(
intents[0]?.path??".",()=>commitAll(root,intents,void 0))}function commitAll(root,intents,lock){const undo=[];for(const intent of intents){try{commitOne(root,intent,lock,undo)}catch(error){try{for(const step of undo.reverse())
step()}catch{throw new Failure("write-failed",`${code(intent.path)} could not be written, nor the write undone.`,"See what changed with `git status`.")}throw asFailure(
error,intent.path)}}}function commitOne(root,intent,lock,undo){const{path:path2}=intent;const file=realTarget(root,path2);const before=readIfPresent(file);const wanted=intent.
kind==="remove"?void 0:Buffer.from(intent.content);if(intent.kind==="create"&&before){throw new Refusal("already-exists",`${code(path2)} already exists.`,"Move \
it away, then try again.")}if(intent.kind==="replace"&&intent.expected&&!sameBytes(before,intent.expected))throw changedMeanwhile(path2);if(sameBytes(before,wanted))
return;refuseIfReadOnly(file,path2);commitToDisk(new Transaction(path2,file,before,lock),file,wanted);const achieved=readIfPresent(file);undo.push(()=>commitToDisk(
new Transaction(path2,file,achieved,void 0),file,before));if(!sameBytes(achieved,wanted)){throw new Refusal("not-verified",`${code(path2)} did not read back as \
it was written.`,"Check the disk, and whatever else writes this file.")}}function changedMeanwhile(path2){return new Refusal("changed-meanwhile",`Something else\
 changed ${code(path2)} during the write.`,"Its change was kept. Run the command again.",{path:path2})}async function withSystemFailures(path2,work){try{return await work()}catch(error){
throw asFailure(error,path2)}}function asFailure(error,path2){const cause=systemCodeOf(error);if(error instanceof Failure||cause===void 0)return error;const help=[
"ENOSPC","EDQUOT","EFBIG"].includes(cause)?"Free some disk space":"Check the path, and the permissions of its folder";return new Failure("write-failed",`${code(
path2)} could not be written (${cause}).`,`${help}, then try again.`,{path:path2})}function saveCodeCache(folder,compiled,runKind){process.umask(63);const contentOf=({script,buildId,runKinds})=>Buffer.concat([Buffer.from(`${[buildId,...runKinds,
runKind].join(" ")}
`),script.createCachedData()]);return writeFiles(folder,compiled.map(entry=>({kind:"replace",path:entry.path,content:contentOf(entry)})))}0&&(module.exports={saveCodeCache});
// 55178b2c05c6ae78
