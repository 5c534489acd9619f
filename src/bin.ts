// The `statefresh` command. Compiling the bundles is a quarter of a short run, so V8's work is kept between runs.
import { loadWithCodeCache } from './cli/code-cache'

loadWithCodeCache(__dirname, './main.js')
