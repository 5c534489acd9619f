#!/usr/bin/env node
"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(
to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{
value:mod,enumerable:true}):target,mod));var import_node_fs=require("node:fs");var import_node_os=require("node:os");var import_node_path=require("node:path");var import_node_vm=require("node:vm");var BUILD_ID_LENGTH=17;
function loadWithCodeCache(dist,entry){const folder=(0,import_node_path.join)((0,import_node_os.tmpdir)(),`statefresh-cache-${process.getuid?.()??"user"}`);const isEnabled=!process.
env.NODE_DISABLE_COMPILE_CACHE&&isOursOrAbsent(folder);const loaded=new Map;const uncached=[];function load(id){if(!id.startsWith("./"))return require(id);const known=loaded.
get(id);if(known)return known.exports;const filename=(0,import_node_path.join)(dist,id);const source=(0,import_node_fs.readFileSync)(filename,"utf8");const[path,
buildId]=[`${id.slice(2)}-${process.version}-${process.arch}`,source.slice(-BUILD_ID_LENGTH)];const cachedData=isEnabled?readCache((0,import_node_path.join)(folder,
path),buildId):void 0;const script=new import_node_vm.Script(`(function (exports, module, require, __dirname) {${source}
})`,{filename,cachedData});if(isEnabled&&(!cachedData||script.cachedDataRejected))uncached.push({path,buildId,script});const module2={exports:{}};loaded.set(id,
module2);script.runInThisContext()(module2.exports,module2,load,dist);return module2.exports}async function save(){if(uncached.length===0||!isOursOrAbsent(folder))
return;await(await Promise.resolve().then(()=>__toESM(require("./save-code-cache.js"),1))).saveCodeCache(folder,uncached)}process.once("beforeExit",()=>void save().
catch(()=>void 0));load(entry)}function isOursOrAbsent(path){try{const stats=(0,import_node_fs.lstatSync)(path,{throwIfNoEntry:false});return!stats||!stats.isSymbolicLink()&&
(!process.getuid||stats.uid===process.getuid()&&(stats.mode&18)===0)}catch{return false}}function readCache(file,buildId){try{const bytes=(0,import_node_fs.readFileSync)(
file);const isOfThisBuild=bytes.subarray(-BUILD_ID_LENGTH).toString()===buildId;return isOfThisBuild&&isOursOrAbsent(file)?bytes.subarray(0,-BUILD_ID_LENGTH):void 0}catch{
return void 0}}loadWithCodeCache(__dirname,"./main.js");
// 7721964ef6702c75
