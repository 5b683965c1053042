// `addons hash` as a whole process, beside the system's own tools on the same files.
import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const MIB = 1024 * 1024
const PRINT_PEAK = `data:text/javascript,process.on('exit', () =>
  process.getBuiltinModule('fs').writeSync(1, ' ' + process.resourceUsage().maxRSS))`

function addonFolder(dir) {
  mkdirSync(dir)
  writeFileSync(join(dir, 'manifest.json'), JSON.stringify({ id: 'hashed', version: '1.0.0' }))
  return dir
}

export default async function ({ scratch, cli, interleave, timeProcess }) {
  const ours = (dir) => () => timeProcess(process.execPath, [cli, 'hash', dir])

  const many = addonFolder(join(scratch, 'many'))
  const files = Array.from({ length: 5000 }, (_, index) => `${index % 50}/${index}.bin`)
  for (let folder = 0; folder < 50; folder++) mkdirSync(join(many, `${folder}`))
  for (const file of files) writeFileSync(join(many, file), randomBytes(2048))
  const small = await interleave({
    ours: ours(many),
    theirs: () => timeProcess('sha256sum', files, { cwd: many }),
  })

  const one = addonFolder(join(scratch, 'one'))
  const file = join(one, 'model.bin')
  const block = randomBytes(16 * MIB)
  for (let count = 0; count < 32; count++) appendFileSync(file, block)
  const large = await interleave(
    { ours: ours(one), theirs: () => timeProcess('openssl', ['dgst', '-sha256', file]) },
    3,
  )
  const printed = execFileSync(process.execPath, ['--import', PRINT_PEAK, cli, 'hash', one])
  const peak = Number(printed.toString().split(' ').at(-1)) / 1024

  const work = '`addons hash`, one 512 MiB file'
  return [
    {
      work: '`addons hash`, 5,000 files of 2 KiB',
      peer: '`sha256sum`',
      ...small,
      unit: 'ms',
      goal: 0.8,
    },
    { work, peer: '`openssl dgst`', ...large, unit: 'ms', goal: 0.8 },
    {
      work: `${work}: peak memory`,
      peer: 'the limit',
      ours: peak,
      theirs: 100,
      unit: 'MiB',
      goal: 1,
    },
  ]
}
