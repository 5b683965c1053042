// Prints the closing line of a CI run. A skipped test counts as a failure, as does each failed check.
// Arguments: the number of failed checks, then "<exit status>:<JSON report>" for each run of vitest.
import { existsSync, readFileSync } from 'node:fs'

const [failedChecks, ...runs] = process.argv.slice(2)
let passed = 0
let failed = Number(failedChecks)

for (const run of runs) {
  const [status, file] = run.split(/:(.*)/)
  const { testResults = [] } = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}
  const tests = testResults.flatMap((result) => result.assertionResults)
  const notPassed = tests.filter(({ status }) => status !== 'passed')
  for (const { status, fullName } of notPassed) console.log(`${status}: ${fullName}`)
  passed += tests.length - notPassed.length
  // A build or a test file can fail with no failing test to show for it.
  failed += Math.max(notPassed.length, status !== '0' || tests.length === 0 ? 1 : 0)
}

console.log(`${passed} passed, ${failed} failed`)
process.exitCode = failed === 0 ? 0 : 1
