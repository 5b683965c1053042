import {
  ADDON_TYPE,
  AddonError,
  APPROVE_SERVICE,
  andThen,
  askHost,
  assertEventName,
  assertFunction,
  assertKnownFields,
  BaseAddon,
  type Call,
  type CmdRequest,
  type CmdSyntax,
  COMMAND_POINT,
  type CommandData,
  type Ctx,
  declarationError,
  type Event,
  type EventName,
  type MaybePromise,
  MCP_SERVER_POINT,
  messageOf,
  type OptionSpec,
  plain,
  type Reply,
  STATE,
  switchOf,
  type Undo,
  writeLog,
} from '@addons/core/internal'
import { type CmdDefinition, checkDefinition } from './command-definition.js'
import { Execution, type Listener } from './execution.js'
import { COMMANDS, type CommandState, listen, syntaxOf } from './listen.js'
import { type McpServerDefinition, mcpServerData } from './mcp-server.js'
import { argumentsError, compileParams } from './params/compile.js'
import type { Params, Validation } from './params/types.js'
import { type ChatAdapter, declareChannel } from './surface/channels/declare.js'
import { type ChatCommandDefinition, declareChatCommand } from './surface/chat-commands/declare.js'
import {
  declareVerifier,
  declareWatchHook,
  type Verifier,
  type WatchHooks,
} from './surface/goals/declare.js'
import { type MediaRef, saveMedia } from './surface/media/declare.js'
import { declareSubagent, type SubagentDefinition } from './surface/subagents/declare.js'
import {
  addRoute,
  addView,
  type RouteHandler,
  type RouteMethod,
  type ViewDefinition,
} from './views.js'

/** An add-on that gives a model commands, changes prompts and reacts to events. */
export class BasePlugin extends BaseAddon {
  /** The specification's feature types. With `cmd.inline`, all its commands are inline. */
  type: string[] = []
  /** What `cmdAllowed` checks. A command with `run` adds itself. */
  allowedCmds: string[] = []

  /** Its commands, for the host that runs it. */
  readonly [COMMANDS]: CommandState = {
    syntax: new Map(),
    manual: new Map(),
    execution: new Execution(),
    hasOrdinary: false,
    publishes: false,
  }

  /** The manifest `type` that this base class serves. */
  get [ADDON_TYPE](): string {
    return 'plugin'
  }

  /** Declares a command that a model can call, and its switch, the option `cmd.<name>`. */
  addCmd<const P extends Params = readonly []>(
    name: string,
    definition: CmdDefinition<P> = {},
  ): Undo {
    checkDefinition(name, definition as CmdDefinition)
    const { instruction = '', params, effect = 'write', run, ...rest } = definition
    const {
      enabled = true,
      hidden,
      inline = this.type.includes('cmd.inline'),
      listed,
      timeout,
      ...display
    } = rest
    const { syntax, manual, execution } = this[COMMANDS]
    if (syntax.has(name))
      throw declarationError(`Command "${name}" is declared twice`, 'Rename one.')
    const { schema, validate } = compileParams(name, params)
    this.addOption(switchOf(name), 'cmd', { ...display, value: enabled })
    syntax.set(name, {
      instruction,
      params: Array.isArray(params) ? params : params ? schema : [],
      hidden,
    })
    this[COMMANDS].hasOrdinary ||= !this.type.includes('cmd.inline')
    if (run) this.allowedCmds.push(name)
    else manual.set(name, inline)

    const report = (error: unknown): void => writeLog(this, 'error', [error])
    const execute = (checked: Validation, call: Call): MaybePromise<Reply> => {
      if (checked.issues) throw argumentsError(name, checked.issues)
      const request = { cmd: name, params: checked.value as CmdRequest['params'] }
      if (effect !== 'destructive') return execution.execute(request, run, call, report)
      return askHost(this, APPROVE_SERVICE, { call: call.id, args: request.params }).then(() =>
        execution.execute(request, run, call, report),
      )
    }
    const data: CommandData = {
      name,
      description: instruction,
      parameters: schema,
      effect,
      timeout,
      hidden: hidden || undefined,
      inline: inline || undefined,
      listed: listed || undefined,
      manual: !run || undefined,
      validates: effect === 'destructive' || undefined,
    }
    return this.contribute(COMMAND_POINT, data, (args: unknown, call) =>
      andThen(validate(args ?? {}), (checked) => execute(checked, call)),
    )
  }

  /** Declares an MCP server, whose tools become this plugin's commands. */
  addMcpServer(name: string, definition: McpServerDefinition): Undo {
    return this.contribute(MCP_SERVER_POINT, mcpServerData(name, definition))
  }

  /** Declares a page on the console's rail, or with `slot: 'chat'` one in the place of its chat. */
  addView(id: string, definition: ViewDefinition): Undo {
    return addView(this, id, definition)
  }

  /** Answers requests under `/api/plugins/<id>`. In `path`, `:name` is a parameter and a final `*` the rest. */
  addRoute<Path extends string>(
    method: RouteMethod,
    path: Path,
    handler: RouteHandler<Path>,
  ): Undo {
    return addRoute(this, method, path, handler as RouteHandler)
  }

  /** Declares a specialist that the model can delegate to, and that `host.runSubagent` runs. */
  addSubagent(definition: SubagentDefinition): Undo {
    return declareSubagent(this, definition)
  }

  /** Declares a command that the user types in a chat, as `/name`. */
  addChatCommand(name: string, definition: ChatCommandDefinition): Undo {
    return declareChatCommand(this, name, definition)
  }

  /** Connects a chat service, whose messages the model then answers. */
  addChannel(adapter: ChatAdapter): Undo {
    return declareChannel(this, adapter)
  }

  /** Declares a check of whether a goal is met, for watches to poll. */
  addVerifier(name: string, verify: Verifier): Undo {
    return declareVerifier(this, name, verify)
  }

  /** Hears what becomes of this plugin's watches. */
  addWatchHook(hooks: WatchHooks): Undo {
    return declareWatchHook(this, hooks)
  }

  /** Stores an image, a sound or a video, and gives a signed address that a chat shows inline. */
  saveMedia(data: Uint8Array, mime: string, meta?: Record<string, unknown>): Promise<MediaRef> {
    return saveMedia(this, data, mime, meta)
  }

  /**
   * Listens to one event. Changing `event.data` changes what happens next. With `guard`, a message
   * that this listener could not check is refused.
   */
  on<N extends EventName>(
    name: N,
    listener: (event: Event<N>) => unknown,
    options: { guard?: boolean } = {},
  ): Undo {
    assertKnownFields(`The listener for ${name}`, options, ['guard'])
    assertEventName(name)
    assertFunction(`The listener for ${name}`, listener)
    return listen(this, { name, hear: listener as Listener['hear'] }, options.guard)
  }

  /** Hears every event. Prefer `on`, with which the plugin need not run until it is wanted. */
  handle(_event: Event): MaybePromise<void> {}

  /** Runs before each call is answered. */
  cmdPrepare(_ctx: Ctx, _cmds: CmdRequest[]): MaybePromise<void> {}

  /** Answers the call that `ctx` belongs to, from its `CMD_EXECUTE` event or at any time after. */
  reply(response: Reply, ctx: Ctx | undefined, extraData?: Record<string, unknown>): void {
    if (!ctx) {
      throw new AddonError('E_COMMAND_FAILED', 'reply() was given no ctx', {
        hint: 'Pass the ctx of the CMD_EXECUTE event, which says what call is answered.',
      })
    }
    if (this[COMMANDS].execution.reply(ctx, extraData ? { ...extraData, ...response } : response))
      return
    writeLog(this, 'warn', ['reply() was ignored: no call with that ctx is waiting for an answer'])
  }

  /** Whether a command is declared and switched on. */
  hasCmd(name: string): boolean {
    return syntaxOf(this, name) !== undefined && this.getOptionValue(switchOf(name)) === true
  }

  /** A copy of a command's definition, to append to `event.data.cmd` in a syntax event. */
  getCmd(name: string): CmdSyntax {
    const syntax = syntaxOf(this, name)
    if (syntax) return plain({ cmd: name, ...syntax, enabled: this.hasCmd(name) })
    throw new AddonError('E_COMMAND_UNKNOWN', `There is no command "${name}"`, {
      hint: 'Declare it with addCmd(), and check hasCmd() first.',
    })
  }

  /** Whether `allowedCmds` lists a command. */
  cmdAllowed(name: string): boolean {
    return this.allowedCmds.includes(name)
  }

  /** Whether the app's Tools switch is on. */
  cmdExe(): boolean {
    return this.host.settings.get('tools')
  }

  /** Whether models get commands as native tools, and not as text. */
  isNativeCmd(): boolean {
    return this.host.settings.get('native_tools')
  }

  /** Whether `debug` writes anything. */
  isLog(): boolean {
    return this.host.settings.get('debug')
  }

  /** Every option's definition, with its current value. */
  get options(): Record<string, OptionSpec> {
    const names = [...this[STATE].linked("An option's value").values().keys()]
    return Object.fromEntries(names.map((name) => [name, this.getOption(name)]))
  }

  /** The same as `options`. */
  setup(): Record<string, OptionSpec> {
    return this.options
  }

  /** Shows the user a failure. */
  error(error: unknown): Promise<void> {
    return this.host.alert(messageOf(error))
  }

  /** Asks the app to open a web address. */
  openUrl(url: string): Promise<void> {
    return this.host.openUrl(url)
  }

  /** Runs ten times a second while the plugin is enabled. Keep it light. */
  onUpdate(): MaybePromise<void> {}

  /** Runs once a second while the plugin is enabled. */
  onPostUpdate(): MaybePromise<void> {}

  /** Runs when a started plugin stops. `enabled` is false if that is because it was disabled. */
  shutdown(_enabled: boolean): MaybePromise<void> {}

  /** Runs after `shutdown`, before what was passed to `defer`. */
  destroy(): MaybePromise<void> {}
}
