name: briefing
description: Say what in the inbox needs attention today
steps:
  - id: urgent
    subagent: inbox-reader
    prompt: List the open items that are overdue or have a deadline.
  - id: plan
    subagent: inbox-reader
    depends_on: [urgent]
    prompt: "In three lines at most, say what to do first and why: {{steps.urgent.output}}"
