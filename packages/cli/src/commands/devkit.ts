import { resolve } from 'node:path'
import { grantPermissions, listProjects, requestedPermissions } from '@addons/features/devkit'
import { devkitChoice, workspaceIn } from '../devkit.js'
import type { Session } from '../session.js'

/** `addons devkit on` */
export async function on(input: { agent?: string[] }, session: Session): Promise<unknown> {
  const [program, ...args] = input.agent ?? []
  await session.demandConsent(
    'Let models write add-ons and run them in a sandbox, without asking again?',
    'Switching the devkit on',
  )
  // The agent starts in the workspace, and not here.
  const command = program && /[\\/]/.test(program) ? resolve(program) : program
  await devkitChoice(await session.openHost({ start: false })).update((choice) => {
    choice.on = true
    choice.agent = command ? { command, args } : null
  })
  return status({}, session)
}

/** `addons devkit off` */
export async function off(_: object, session: Session): Promise<unknown> {
  await devkitChoice(await session.openHost({ start: false })).update((choice) => {
    choice.on = false
  })
  return status({}, session)
}

/** `addons devkit status` */
export async function status(_: object, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const { on, agent } = await devkitChoice(host).get()
  const workspace = workspaceIn(await session.home())
  const projects = await listProjects(host)
  session.print(`The devkit is ${on ? 'on' : 'off'}. Its workspace is ${workspace}`)
  if (agent) session.print(`Coding agent: ${[agent.command, ...(agent.args ?? [])].join(' ')}`)
  for (const { id, github } of projects) session.print(`Project: ${id} ${github ?? ''}`.trim())
  return { on, agent, workspace, projects }
}

/** `addons devkit grant` */
export async function grant({ id }: { id: string }, session: Session): Promise<unknown> {
  const permissions = await requestedPermissions(workspaceIn(await session.home()), id)
  const shown = JSON.stringify(permissions)
  await session.demandConsent(
    `Grant ${id}, and whatever code a model writes into it later, ${shown}?`,
    'The grant',
  )
  await grantPermissions(await session.openHost({ start: false }), id, permissions)
  session.print(`Granted ${shown}. It takes effect when the model next enables or reloads ${id}.`)
  return { permissions }
}
