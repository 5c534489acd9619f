#!/usr/bin/env node
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/cli/arguments.ts
var COMMON_FLAGS = ["-C", "--now", "--format"];
function splitLeadingFlags(args) {
  let end = 0;
  for (let arg = args[0]; arg !== void 0; arg = args[end]) {
    if (COMMON_FLAGS.includes(arg)) end += 2;
    else if (COMMON_FLAGS.includes(arg.split("=", 1).join(""))) end += 1;
    else break;
  }
  return { leading: args.slice(0, end), rest: args.slice(end) };
}

// src/support/failure.ts
function systemCodeOf(error) {
  return typeof error === "object" && error !== null && "code" in error ? String(error.code) : void 0;
}

// src/cli/output-guard.ts
function guardOutput(exitCodeIfLost) {
  process.stdout.on("error", (error) => {
    if (systemCodeOf(error) === "EPIPE") return;
    process.stderr.on("error", () => void 0);
    process.stderr.write(
      `statefresh could not write its output (${systemCodeOf(error) ?? "unknown cause"}). Check where it is sent.
`
    );
    process.exit(exitCodeIfLost);
  });
}

// src/bin.ts
async function main(args) {
  const { leading, rest } = splitLeadingFlags(args);
  const isStatusline = rest[0] === "statusline" && !rest.some((arg) => arg === "--help" || arg === "-h");
  guardOutput(isStatusline ? 0 : 2);
  if (isStatusline) return (await Promise.resolve().then(() => __toESM(require("./statusline.js"), 1))).runStatusline([...leading, ...rest.slice(1)]);
  return (await Promise.resolve().then(() => __toESM(require("./program.js"), 1))).runProgram(
    args,
    async (session) => (await Promise.resolve().then(() => __toESM(require("./mcp.js"), 1))).serve(session)
  );
}
void main(process.argv.slice(2));
