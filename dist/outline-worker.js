"use strict";var import_node_worker_threads=require("node:worker_threads");var BOLD_LINE_DEPTH=7;var MAX_NESTING=100;function slice(text,{start,end}){return text.slice(start,end)}function trimmed(text,part){const source=slice(text,part);const start=part.end-source.trimStart().length;return{...part,start,end:start+source.trim().length}}function linesOf(text,part={
start:0,end:text.length,line:1}){const lines=[];let start=part.start;for(const lineEnd of slice(text,part).matchAll(/\r\n?|\n/g)){lines.push({start,end:part.start+
lineEnd.index,line:part.line+lines.length});start=part.start+lineEnd.index+lineEnd[0].length}return[...lines,{start,end:part.end,line:part.line+lines.length}]}function byStart(left,right){return left.start-right.start}var import_parser=require("./markdown.js");var BOLD_LINE=/^[^\w*|]{0,8}(?:\d+[.)] )?(\*\*|__)((?:(?!\1).){1,200})\1[ :\uff1a]*(?:\(.{0,80}\):?)?\\?$/;function buildOutline(text){
try{const root=(0,import_parser.parseMarkdown)(text);return typeof root==="string"?root:new OutlineBuilder(text).build(root)}catch(error){if(error instanceof RangeError)
return"too-deep";throw error}}var OutlineBuilder=class{constructor(text){this.text=text}text;outline={headings:[],lines:[],items:[],tables:[],links:[],definitions:[],
codeSpans:[],codeBlocks:[],comments:[]};definitions=new Map;references=[];build(root){this.visit(root,0,0);for(const{identifier,...place}of this.references){this.
outline.links.push({...place,url:this.definitions.get(identifier)??"",label:identifier})}for(const parts of[this.outline.links,this.outline.lines])parts.sort(byStart);
return this.outline}visit(node,nesting,listDepth){if(nesting>MAX_NESTING)throw new RangeError("nested too deeply");this.record(node,nesting,listDepth);if(!("chi\
ldren"in node))return;const isList=node.type==="list";for(const child of node.children){if(child.type==="html")this.recordHtml(child,["root","blockquote","listI\
tem"].includes(node.type));else this.visit(child,nesting+Number(isList||node.type==="blockquote"),listDepth+Number(isList))}}record(node,nesting,listDepth){const{
outline}=this;switch(node.type){case"heading":outline.headings.push({...placeOf(node),depth:node.depth,text:visibleText(node).trim()});if(node.children.length>0)
this.recordLines(placeOfChildren(node.children),"heading");break;case"paragraph":this.recordParagraph(node,nesting===0);break;case"listItem":outline.items.push(
{...placeOf(node),depth:listDepth,lead:placeOf(node.children[0]??node)});break;case"table":this.recordTable(node);break;case"code":outline.codeBlocks.push(placeOf(
node));break;case"inlineCode":outline.codeSpans.push({...placeOf(node),text:node.value});break;case"link":case"image":outline.links.push({...placeOf(node),url:node.
url});break;case"linkReference":case"imageReference":this.references.push({...placeOf(node),identifier:node.identifier});break;case"definition":outline.definitions.
push({...placeOf(node),label:node.identifier,url:node.url});if(!this.definitions.has(node.identifier))this.definitions.set(node.identifier,node.url);break}}recordLines(part,place){
const lines=linesOf(this.text,part).map(line=>{const markers=/^[\s>]*/.exec(slice(this.text,line))?.[0].length??0;return trimmed(this.text,{...line,start:line.start+
markers})});for(const line of lines)if(line.start<line.end)this.outline.lines.push({...line,place});return lines}recordParagraph(node,isTopLevel){if(this.continueTable(
placeOf(node)))return;for(const line of this.recordLines(placeOf(node),"paragraph"))if(isTopLevel)this.recordBoldLine(line)}recordBoldLine(line){const text=BOLD_LINE.
exec(slice(this.text,line))?.[2];if(text)this.outline.headings.push({...line,depth:BOLD_LINE_DEPTH,text})}recordTable(node){const[header,...body]=node.children.
map(row=>this.rowAt(placeOf(row)));if(!header)return;const firstStray=body.findIndex(row=>!slice(this.text,row).includes("|"));const rows=firstStray===-1||header.
cells.length===1?body:body.slice(0,firstStray);const place=placeOf(node);const strays=body.slice(rows.length);const end=strays[0]?place.start+this.text.slice(place.
start,strays[0].start).trimEnd().length:place.end;this.outline.tables.push({...place,end,header,rows});for(const row of[header,...rows])this.recordLines(row,"ro\
w");for(const line of strays.flatMap(stray=>this.recordLines(stray,"paragraph")))this.recordBoldLine(line)}continueTable(paragraph){const table=this.outline.tables.
at(-1);if(!table||paragraph.start-table.end>500)return false;const between=this.text.slice(table.end,paragraph.start);if(between.replace(/<!--[^]*?-->/g,"").trim()!==
"")return false;const rows=linesOf(this.text,paragraph).map(line=>this.rowAt(line));const isRow=row=>this.text[row.start]==="|"||row.cells.length>1&&row.cells.length===
table.header.cells.length;if(!rows.every(isRow))return false;for(const row of rows)table.rows.push(row);table.end=paragraph.end;this.recordLines(paragraph,"row");
return true}rowAt(line){const row=trimmed(this.text,line);const source=slice(this.text,row);const pipes=[...source.matchAll(/\\.|\|/g)].filter(([token])=>token===
"|").map(({index})=>index);const edges=[...pipes[0]===0?[]:[-1],...pipes,...pipes.at(-1)===source.length-1?[]:[source.length]];const cells=edges.slice(1).map((end,index)=>{
return trimmed(this.text,{start:row.start+(edges[index]??0)+1,end:row.start+end})});return{...row,cells}}recordHtml(node,isBlock){const place=placeOf(node);let{
start:offset,line}=place;const take=end=>{const piece={start:offset,end,line};line+=linesOf(this.text,piece).length-1;offset=end;return piece};for(const match of slice(
this.text,place).matchAll(/<!--[^]*?(?:-->|$)/g)){const markup=take(place.start+match.index);const comment=take(offset+match[0].length);this.outline.comments.push(
comment);if(!isBlock)continue;this.recordMarkup(markup);this.recordLines(comment,"comment")}if(isBlock)this.recordMarkup(take(place.end))}recordMarkup(markup){if(/^\s*<(pre|script|style)\b/i.
test(slice(this.text,markup))){this.outline.codeBlocks.push(markup);return}for(const line of this.recordLines(markup,"paragraph")){const[,level,text]=/^<h([1-6])\b[^>]*>(.{1,300})<\/h\1>$/i.
exec(slice(this.text,line))??[];if(text)this.outline.headings.push({...line,depth:Number(level),text:text.replace(/<[^>]*>/g,"")})}}};function placeOf({position}){
return{start:position?.start.offset??0,end:position?.end.offset??0,line:position?.start.line??1}}function placeOfChildren(children){return children.map(placeOf).
reduce((first,last)=>({...first,end:last.end}))}function visibleText(node){if("children"in node)return node.children.map(visibleText).join("");return node.type===
"text"||node.type==="inlineCode"?node.value:""}import_node_worker_threads.parentPort?.on("message",text=>import_node_worker_threads.parentPort?.postMessage(buildOutline(text)));
