import ts from 'typescript'

const CLAIM = /\/\/ (=>|throws) (.+)/

/** Turns `// => value` and `// throws E_CODE` into assertions, and fails if one is never reached. */
export function withAssertions(code: string) {
  const source = ts.createSourceFile('example.ts', code, ts.ScriptTarget.Latest, true)
  const claims: { start: number; end: number; check: string }[] = []
  const visit = (node: ts.Node) => {
    ts.forEachChild(node, visit)
    if (!ts.isExpressionStatement(node)) return
    const [, kind, value] = new RegExp(`^\\s*${CLAIM.source}`).exec(code.slice(node.end)) ?? []
    if (!kind) return
    const actual = node.expression.getText().replace(/^console\.log\(/, '(')
    const check =
      kind === '=>'
        ? `__assert.deepEqual(${actual}, ${value})`
        : `await __assert.rejects(async () => ${actual}, { code: '${value}' })`
    claims.push({ start: node.getStart(), end: node.end, check })
  }
  visit(source)
  if (claims.length !== code.split('\n').filter((line) => CLAIM.test(line)).length) {
    throw new Error('A "// =>" or "// throws" comment does not follow an expression statement')
  }
  const checked = claims.reduceRight(
    (text, { start, end, check }, index) =>
      `${text.slice(0, start)}{ ${check}; __reached.add(${index}) }${text.slice(end)}`,
    code,
  )
  return `import __assert from 'node:assert/strict'; const __reached = new Set(); ${checked}
    process.on('exit', (status) => status || __assert.equal(__reached.size, ${claims.length}, 'A claim was never reached'))`
}

/** The `addons` lines of a shell block, each with the text that its `# =>` comment expects. */
export function commandsIn(code: string) {
  return code.split('\n').flatMap((line) => {
    const words = line.match(/#.*|'[^']*'|"[^"]*"|\S+/g) ?? []
    const comment = words.at(-1)?.startsWith('#') ? words.pop() : undefined
    if (!words.includes('addons')) return []
    const [program, ...args] = words[0] === 'npx' ? words.slice(1) : words
    if (program !== 'addons' || args.some((word) => /^([|<>&;\\]|"?\$)/.test(word))) {
      throw new Error(`"${line}" needs a shell. Simplify it, or mark its block no-run`)
    }
    const expected = comment?.match(/^# => (.+)/)?.[1] ?? ''
    return { line, args: args.map((word) => word.replace(/^(['"])(.*)\1$/, '$2')), expected }
  })
}
