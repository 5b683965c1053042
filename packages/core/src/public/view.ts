export { declareViews, html, openView, unsafeHtml, type View, viewIn } from '../view/index.js'
