addons.on('board.added', async () => {
  const draft = document.querySelector('[name=title]').value
  await addons.call('refresh')
  document.querySelector('[name=title]').value = draft
})
