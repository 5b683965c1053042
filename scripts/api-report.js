// A package's API as one text: what each entry point exports, then each built declaration that those
// reach, without comments.
import { resolve, sep } from 'node:path'
import ts from 'typescript'
import { entriesOf, packages } from './packages.js'

const program = ts.createProgram(
  packages.flatMap(entriesOf).map(({ types }) => types),
  { module: ts.ModuleKind.NodeNext, types: [] },
)
const checker = program.getTypeChecker()
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed })

const targetOf = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
const isIn = (dir, node) => resolve(node.getSourceFile().fileName).startsWith(`${dir}${sep}types`)
const statementOf = (node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node)

function print(statement) {
  return printer
    .printNode(ts.EmitHint.Unspecified, statement, statement.getSourceFile())
    .replace(/^(export )?(default )?(declare )?/, '')
    .replace(/^ +(#private|private \w+.*);\n/gm, '')
    .replace(/import\(["']\.[^)]*\)\./g, '')
    .replace(/^ +/gm, (indent) => indent.slice(indent.length / 2))
    .replace(/;$/gm, '')
}

export function reportOf(owner) {
  const reached = new Map()
  const reach = (symbol) => {
    for (const declaration of targetOf(symbol).declarations ?? []) {
      const statement = statementOf(declaration)
      const isTopLevel = statement.parent && ts.isSourceFile(statement.parent)
      if (!isTopLevel || !isIn(owner.dir, statement) || reached.has(statement)) continue
      reached.set(statement, `${declaration.name?.text}\0${print(statement)}`)
      visit(statement)
    }
  }
  const visit = (node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)
    if (symbol) reach(symbol)
    ts.forEachChild(node, visit)
  }

  const lists = entriesOf(owner).map(({ specifier, types }) => {
    const file = program.getSourceFile(types)
    const module = checker.getSymbolAtLocation(file)
    const symbols = module ? checker.getExportsOfModule(module) : []
    for (const symbol of symbols) reach(symbol)
    const names = symbols.map((symbol) => {
      const [declaration] = targetOf(symbol).declarations
      const own = declaration.name?.text ?? symbol.name
      return own === symbol.name ? own : `${own} as ${symbol.name}`
    })
    const lines = `${names.sort().join(', ') || 'Nothing: it is run for its effect'}.`
    return `## ${specifier}\n\n${lines.replace(/(.{1,99})(?: |$)/g, '$1\n')}`
  })
  const declarations = [...reached.values()].sort().map((text) => text.split('\0')[1])
  return [
    `# The API of ${owner.fields.name}\n\nWritten by \`npm run api\`.\n`,
    ...lists,
    `## Declarations\n\n\`\`\`ts\n${declarations.join('\n')}\n\`\`\`\n`,
  ].join('\n')
}
