import { COMMAND_NAMES, commandIn, splitLeadingFlags, type CommandName } from './arguments'
import type { Serve } from './mcp'
import { runProgram, type AddCommand } from './program'

export async function runCommands(args: string[], serve: Serve): Promise<void> {
  const loaders: Record<CommandName, () => Promise<AddCommand>> = {
    check: async () => (await import('./check')).addCheck,
    init: async () => (await import('./init')).addInit,
    calibrate: async () => (await import('./calibrate')).addCalibrate,
    touch: async () => (await import('./touch')).addTouch,
    sync: async () => (await import('./sync')).addSync,
    edit: async () => (await import('./edit')).addEdit,
    brief: async () => (await import('./brief')).addBrief,
    statusline: async () => (await import('./statusline')).addStatusline,
    mcp: async () => (await import('./mcp')).addMcp.bind(undefined, serve),
    map: async () => (await import('./map')).addMap,
    review: async () => (await import('./review')).addReview,
  }
  const named = commandIn(splitLeadingFlags(args).rest)
  await runProgram(args, await Promise.all((named ? [named] : COMMAND_NAMES).map((name) => loaders[name]())))
}
