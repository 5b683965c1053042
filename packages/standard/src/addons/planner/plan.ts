const NUMBERED = /^[#* ]*(?:step )?\d+[.):]\**\s+/i
const BULLETED = /^[-*•]\s+/

/** The steps of a list, as models write them. What is indented under a step belongs to it. */
export function readPlan(text: string): string[] {
  const lines = text.split(/\r?\n/)
  const isIndented = (line: string): boolean => /^(\s{2}|\t)/.test(line)
  const marker = lines.some((line) => !isIndented(line) && NUMBERED.test(line))
    ? NUMBERED
    : BULLETED
  const steps: string[][] = []
  for (const line of lines) {
    if (!isIndented(line) && marker.test(line)) steps.push([line.replace(marker, '')])
    else if (isIndented(line) || BULLETED.test(line)) steps.at(-1)?.push(line)
  }
  return steps.map((step) => step.join('\n').trim()).filter(Boolean)
}
