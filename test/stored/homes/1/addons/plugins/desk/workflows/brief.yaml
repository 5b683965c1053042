name: brief
description: Draft, then publish
inputs:
  - { name: topic, required: true }
steps:
  - { id: draft, subagent: writer, prompt: "Draft {{inputs.topic}}" }
  - {
      id: publish,
      subagent: writer,
      depends_on: [draft],
      gate: human,
      prompt: "Publish {{steps.draft.output}}",
    }
