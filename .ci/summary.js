// Prints the closing line of a CI run. A skipped test counts as a failure, as does each failed check.
import { readFileSync } from 'node:fs'

const [file, testStatus, failedChecks] = process.argv.slice(2)
const { testResults = [] } = JSON.parse(readFileSync(file, 'utf8') || '{}')
const tests = testResults.flatMap((result) => result.assertionResults)

const notPassed = tests.filter(({ status }) => status !== 'passed')
for (const { status, fullName } of notPassed) console.log(`${status}: ${fullName}`)

// A build or a test file can fail with no failing test to show for it.
const failedTests = Math.max(notPassed.length, testStatus !== '0' || tests.length === 0 ? 1 : 0)
const failed = failedTests + Number(failedChecks)
console.log(`${tests.length - notPassed.length} passed, ${failed} failed`)
process.exitCode = failed === 0 ? 0 : 1
