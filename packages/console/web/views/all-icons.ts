// A module of its own, so that the icons are fetched only when an add-on names one.
export * from 'lucide-react'
