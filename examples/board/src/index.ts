import { BasePlugin, type Html, html } from '@addons/plugin'
import { readTasks, type Task, writeTasks } from './tasks.js'

export class Board extends BasePlugin {
  constructor() {
    super()
    this.addCmd('add_task', {
      instruction: "Put a task on the user's board.",
      params: [{ name: 'title', type: 'str', required: true }],
      run: ({ title }) => {
        const task = this.#add(title)
        // This lights the dot on the rail, and an open board hears it.
        this.bus.emit('added', task)
        return task
      },
    })

    this.addView('tasks', {
      label: 'board.title',
      icon: 'SquareKanban',
      html: () => this.#render(),
      actions: {
        refresh: () => this.#render(),
        add: ({ title }) => {
          this.#add(String(title))
          return this.#render()
        },
        mark: ({ id, checked }) =>
          this.#change((tasks) =>
            tasks.map((task) => (task.id === id ? { ...task, done: checked === true } : task)),
          ),
        clear: () => this.#change((tasks) => tasks.filter(({ done }) => !done)),
      },
    })

    this.addRoute('GET', '/tasks', () => readTasks(this.dataDir))
  }

  #add(title: string): Task {
    const task = { id: crypto.randomUUID(), title, done: false }
    writeTasks(this.dataDir, [...readTasks(this.dataDir), task])
    return task
  }

  #change(change: (tasks: Task[]) => Task[]): Html {
    writeTasks(this.dataDir, change(readTasks(this.dataDir)))
    return this.#render()
  }

  #render(): Html {
    const tasks = readTasks(this.dataDir)
    const cards = tasks.map(
      ({ id, title, done }) => html`
        <label class="card">
          <input type="checkbox" data-action="mark" data-id="${id}" ${done && 'checked'}>
          <span>${title}</span>
        </label>`,
    )
    return html`
      <link rel="stylesheet" href="ui/board.css">
      <script src="ui/board.js"></script>
      <main>
        <h1>${this.trans('board.title')}</h1>
        <form class="row" data-action="add">
          <input name="title" required autocomplete="off"
            aria-label="${this.trans('board.new')}" placeholder="${this.trans('board.new')}">
          <button class="primary">${this.trans('board.add')}</button>
        </form>
        ${cards.length > 0 ? cards : html`<p class="muted">${this.trans('board.empty')}</p>`}
        ${tasks.some(({ done }) => done) && html`<p><button data-action="clear">${this.trans('board.clear')}</button></p>`}
      </main>`
  }
}
