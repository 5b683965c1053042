import { BasePlugin, html } from '@addons/plugin'

export default class Todo extends BasePlugin {
  // These last until the add-on stops. To keep them, write them under `this.dataDir`.
  items: string[] = []

  constructor() {
    super()

    // Values in an `html` template stay text, whatever they hold.
    const page = () => html`
      <h1>To do</h1>
      <ul>${this.items.map((item) => html`<li>${item}</li>`)}</ul>
      <form data-action="add">
        <input name="text" aria-label="New item" required />
        <button>Add</button>
      </form>
    `

    this.addView('todo', {
      label: '__title__',
      icon: 'ListTodo',
      html: page,
      actions: {
        // An action runs here, in the add-on. The HTML that it returns replaces the page.
        add: ({ text }) => {
          this.items.push(String(text))
          return page()
        },
      },
    })
  }
}
