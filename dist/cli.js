#!/usr/bin/env node
"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(
to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{
value:mod,enumerable:true}):target,mod));var import_node_fs=require("node:fs");var import_node_os=require("node:os");var import_node_path=require("node:path");var import_node_vm=require("node:vm");var BUILD_ID_LENGTH=17;
function loadWithCodeCache(dist,entry){const folder=(0,import_node_path.join)((0,import_node_os.tmpdir)(),`statefresh-cache-${process.getuid?.()??"user"}`);const isEnabled=!process.
env.NODE_DISABLE_COMPILE_CACHE&&isOursOrAbsent(folder);const loaded=new Map;const compiled=[];function load(id){if(!id.startsWith("./"))return require(id);const known=loaded.
get(id);if(known)return known.exports;const filename=(0,import_node_path.join)(dist,id);const source=(0,import_node_fs.readFileSync)(filename,"utf8");const[path,
buildId]=[`${id.slice(2)}-${process.version}-${process.arch}`,source.slice(-BUILD_ID_LENGTH).trim()];const cache=isEnabled?readCache((0,import_node_path.join)(folder,
path),buildId):void 0;const script=new import_node_vm.Script(`(function (exports, module, require, __dirname) {${source}
})`,{filename,cachedData:cache?.bytes});compiled.push({path,buildId,script,runKinds:cache&&!script.cachedDataRejected?cache.runKinds:[]});const module2={exports:{}};
loaded.set(id,module2);script.runInThisContext()(module2.exports,module2,load,dist);return module2.exports}async function save(){const runKind=`${loaded.size}-b\
undles-exit-${process.exitCode??0}`;const lacking=compiled.filter(({runKinds})=>!runKinds.includes(runKind));if(!isEnabled||lacking.length===0||!isOursOrAbsent(
folder))return;await(await Promise.resolve().then(()=>__toESM(require("./save-code-cache.js"),1))).saveCodeCache(folder,lacking,runKind)}const exit=()=>process.
exit();process.once("beforeExit",()=>void save().then(exit,exit));load(entry)}function isOursOrAbsent(path){try{const stats=(0,import_node_fs.lstatSync)(path,{throwIfNoEntry:false});
return!stats||!stats.isSymbolicLink()&&(!process.getuid||stats.uid===process.getuid()&&(stats.mode&18)===0)}catch{return false}}function readCache(file,buildId){
try{const content=(0,import_node_fs.readFileSync)(file);const headerEnd=content.indexOf("\n");const[madeBy,...runKinds]=content.toString("latin1",0,headerEnd).split(
" ");return madeBy===buildId&&isOursOrAbsent(file)?{runKinds,bytes:content.subarray(headerEnd+1)}:void 0}catch{return void 0}}loadWithCodeCache(__dirname,"./main.js");
// 34874a4517f374a1
